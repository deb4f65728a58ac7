//! Does what a user does with the zip: unpack, open, export, play.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use super::report::Report;
use crate::godot::{Godot, TIME_LIMIT};
use crate::platform::{Os, Platform};
use crate::process::{self, Run};
use crate::workspace::Workspace;
use crate::{addon, files};

const OPENS: &str = "package::opens_in_a_new_project_without_complaint";
const FOLLOWS: &str = "package::follows_in_an_exported_game";

pub fn is_selected(report: &Report) -> bool {
    report.selects(OPENS) || report.selects(FOLLOWS)
}

pub fn run(workspace: &Workspace, godot: &Godot, zip: &[u8], report: &mut Report) -> Result<()> {
    let project = workspace.scratch("package/project")?;
    ZipArchive::new(Cursor::new(zip))?.extract(&project)?;
    let game = files::read(&workspace.path("tests/package"), &[".gdignore"])?;
    files::write_all(&project, &game)?;
    // Under its real name, the project in `tests/` would warn of a project inside it.
    fs::rename(project.join("project.cfg"), project.join("project.godot"))?;
    addon::register(&project)?;
    let opened = godot.import(&project).and_then(require_no_warnings);
    report.record(OPENS, opened);

    if report.selects(FOLLOWS) {
        match godot.release_template()? {
            Some(template) => {
                let output = workspace.scratch("package/export")?;
                report.record(
                    FOLLOWS,
                    export_and_play(godot, &project, &template, &output),
                );
            }
            None => report.skip(FOLLOWS, "this Godot's export templates are not installed"),
        }
    }
    Ok(())
}

fn export_and_play(godot: &Godot, project: &Path, template: &Path, output: &Path) -> Result<()> {
    let Platform(os, cpu) = Platform::host()?;
    let (platform, export, program) = match os {
        Os::Linux => ("Linux", "game", "game"),
        Os::Windows => ("Windows Desktop", "game.exe", "game.exe"),
        Os::Mac => ("macOS", "game.app", "game.app/Contents/MacOS/game"),
    };
    let architecture = cpu.godot_name();
    // A JSON string is also a string in Godot's configuration files.
    let template = serde_json::to_string(template)?;
    let presets = format!(
        r#"[preset.0]
name="game"
platform="{platform}"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
custom_template/release={template}
binary_format/architecture="{architecture}"
application/bundle_identifier="org.example.game"
application/modify_resources=false
codesign/entitlements/disable_library_validation=true
"#
    );
    files::write(&project.join("export_presets.cfg"), presets.as_bytes())?;
    let mut command = godot.headless(project);
    command.args(["--export-release", "game"]);
    command.arg(output.join(export));
    process::run_quietly(command, TIME_LIMIT).context("the export failed")?;

    let mut game = Command::new(output.join(program));
    game.current_dir(output);
    game.args(["--headless", "--fixed-fps", "60", "--quit-after", "1000"]);
    let run = process::run_quietly(game, TIME_LIMIT).context("the game failed")?;
    let followed = run.lines.iter().any(|line| line == "The camera followed.");
    ensure!(followed, "the game said: {}", run.lines.join("\n"));
    require_no_warnings(run)
}

fn require_no_warnings(run: Run) -> Result<()> {
    match run.lines.iter().find(|line| line.contains("WARNING:")) {
        Some(line) => bail!("it logged \"{line}\""),
        None => Ok(()),
    }
}
