//! `cargo xtask test --on`: the tests that need no editor or picture, inside an exported game.

use std::path::Path;

use anyhow::{Context, Result};

use super::report::Report;
use super::{package, suites};
use crate::export;
use crate::files::{self, Files};
use crate::godot::{Build, Godot};
use crate::platform::Platform;
use crate::player::{self, Player};
use crate::workspace::Workspace;

/// Appended to `project.godot`.
const START_THE_RUNNER: &str = r#"
[application]
run/main_scene="res://runner/exported.tscn"

[editor_plugins]
enabled=PackedStringArray()
"#;

pub fn run(
    workspace: &Workspace,
    name: &str,
    zip: Option<&Path>,
    report: &mut Report,
) -> Result<()> {
    // Of a system's platforms, this machine's own if it is one.
    let (platforms, host) = (Platform::named(name)?, Platform::host()?);
    let platform = *platforms
        .iter()
        .find(|p| p.1 == host.1)
        .unwrap_or(&platforms[0]);
    // All that could be missing, before minutes of building.
    let player = Player::find(platform)?;
    let godot = Godot::find(workspace)?;
    let template = godot.template(platform, Build::Debug)?;
    godot.template(platform, Build::Release)?;
    println!("Godot {}", godot.version());
    let zip = crate::package::for_export(workspace, platform, zip)?;

    if package::is_selected(report) {
        package::run(workspace, &godot, &zip, platform, report)?;
    }
    let runs = suites::headless_runs(workspace, report);
    if runs.is_empty() {
        return Ok(());
    }
    let project = export::stage(
        workspace,
        "exported/project",
        &zip,
        &test_project(workspace)?,
    )?;
    godot.import(&project)?;
    let (page, folder) = (player.page(workspace), workspace.scratch("exported/game")?);
    let game = export::export(&godot, &project, &template, page.as_deref(), &folder)?;
    for (suite, fps) in runs {
        let title = format!("{suite} at {fps} fps on {}", platform.name());
        report.section(&title, |report| {
            let mut command = player.command(workspace, &game)?;
            command.args(["--fixed-fps", &fps.to_string()]);
            report.run_godot(
                &title,
                suites::with_suite(command, suite, fps),
                player::TIME_LIMIT,
            )
        });
    }
    Ok(())
}

fn test_project(workspace: &Workspace) -> Result<Files> {
    let mut project = files::read(&workspace.path("tests"), &[".godot", "addons"])?;
    let settings = project.get_mut("project.godot").context("no project")?;
    settings.extend(START_THE_RUNNER.bytes());
    Ok(project)
}
