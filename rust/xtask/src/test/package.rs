//! Does what a user does with the zip: unpack, open, export, play.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::report::Report;
use crate::godot::{Build, Godot, Missing, TIME_LIMIT};
use crate::platform::Platform;
use crate::player::Player;
use crate::process::{self, Run};
use crate::workspace::Workspace;
use crate::{export, files};

const OPENS: &str = "package::opens_in_a_new_project_without_complaint";
const FOLLOWS: &str = "package::follows_in_an_exported_game";
const SURVIVES: &str = "package::a_panic_is_logged_and_the_game_goes_on";

/// A test that runs the exported game.
type Play = fn(Command) -> Result<()>;

pub fn is_selected(report: &Report) -> bool {
    [OPENS, FOLLOWS, SURVIVES]
        .iter()
        .any(|name| report.selects(name))
}

pub fn run(
    workspace: &Workspace,
    godot: &Godot,
    zip: &[u8],
    platform: Platform,
    report: &mut Report,
) -> Result<()> {
    let mut game = files::read(&workspace.path("tests/package"), &[".gdignore"])?;
    // Under its real name, the project in `tests/` would warn of a project inside it.
    let settings = game.remove("project.cfg").context("no project.cfg")?;
    game.insert("project.godot".into(), settings);
    let project = export::stage(workspace, "package/project", zip, &game)?;
    let opened = godot.import(&project).and_then(require_no_warnings);
    report.record(OPENS, opened);

    let mut tests: Vec<(_, Play)> = vec![(FOLLOWS, follows), (SURVIVES, survives_a_panic)];
    tests.retain(|test| report.selects(test.0));
    if tests.is_empty() {
        return Ok(());
    }
    let template = match godot.template(platform, Build::Release) {
        Err(error) if error.is::<Missing>() => {
            for (name, _) in tests {
                report.skip(name, &error.to_string());
            }
            return Ok(());
        }
        template => template?,
    };
    let player = Player::find(platform)?;
    let (page, folder) = (player.page(workspace), workspace.scratch("package/export")?);
    let game = export::export(godot, &project, &template, page.as_deref(), &folder)?;
    for (name, test) in tests {
        report.record(name, start(workspace, &player, &game).and_then(test));
    }
    Ok(())
}

fn start(workspace: &Workspace, player: &Player, game: &Path) -> Result<Command> {
    let mut command = player.command(workspace, game)?;
    command.args(["--fixed-fps", "60", "--quit-after", "1000"]);
    Ok(command)
}

fn follows(game: Command) -> Result<()> {
    let run = process::run_quietly(game, TIME_LIMIT).context("the game failed")?;
    require_line(&run, "The camera followed.")?;
    require_no_warnings(run)
}

fn survives_a_panic(mut game: Command) -> Result<()> {
    game.args(["--", "--followcam-test-panic"]);
    let run = process::run(game, TIME_LIMIT, |_| {})?;
    require_line(&run, "this panic was asked for")?;
    require_line(&run, "The camera followed.")?;
    let status = run.finished()?;
    ensure!(status.success(), "it ended with {status}");
    Ok(())
}

pub fn require_line(run: &Run, text: &str) -> Result<()> {
    let is_there = run.lines.iter().any(|line| line.contains(text));
    ensure!(is_there, "no \"{text}\" in:\n{}", run.lines.join("\n"));
    Ok(())
}

fn require_no_warnings(run: Run) -> Result<()> {
    match run.lines.iter().find(|line| line.contains("WARNING:")) {
        Some(line) => bail!("it logged \"{line}\""),
        None => Ok(()),
    }
}
