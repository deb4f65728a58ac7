//! Tests the entry point against a Godot that lacks classes, as a small export template does.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::package::require_line;
use super::report::Report;
use crate::files::{self, Files};
use crate::godot::{Godot, TIME_LIMIT};
use crate::platform::Platform;
use crate::workspace::{Workspace, compile_library};
use crate::{addon, process};

/// A name, the classes that Godot is to lack, and what the game must then do.
type Test = (&'static str, &'static str, fn(Command) -> Result<()>);

const TESTS: [Test; 2] = [
    (
        "small_template::follows_in_2d_when_3d_is_left_out",
        "Node3D,Camera3D,World3D",
        follows_without_3d,
    ),
    (
        "small_template::a_missing_method_is_named_and_the_game_goes_on",
        "Sprite2D",
        names_the_method,
    ),
];

pub fn run(workspace: &Workspace, godot: &Godot, addon: &Files, report: &mut Report) -> Result<()> {
    let tests = Vec::from_iter(TESTS.iter().filter(|test| report.selects(test.0)));
    if tests.is_empty() {
        return Ok(());
    }
    let project = workspace.scratch("small_template")?;
    let game = files::read(&workspace.path("tests/small_template"), &[".gdignore"])?;
    files::write_all(&project, &game)?;
    files::write(&project.join("project.godot"), b"config_version=5\n")?;

    // The stand-in takes the library's place in the addon, and loads the real one.
    let stand_in = compile_library(workspace.cargo().arg("build"), "small-template")?;
    let real = project.join(stand_in.file_name().context("a library has a name")?);
    let (library, mut addon) = (Platform::host()?.library(), addon.clone());
    files::write(&real, &addon[&library])?;
    addon.insert(library, std::fs::read(stand_in)?);
    files::write_all(&project.join(addon::FOLDER), &addon)?;
    addon::register(&project)?;

    for (name, left_out, test) in tests {
        let mut game = godot.headless(&project);
        game.env("FOLLOWCAM_LIBRARY", &real);
        game.env("FOLLOWCAM_LEFT_OUT", left_out);
        game.args(["--fixed-fps", "60", "--quit-after", "1000", "-s", "game.gd"]);
        report.record(name, test(game));
    }
    Ok(())
}

fn follows_without_3d(game: Command) -> Result<()> {
    let run = process::run_quietly(game, TIME_LIMIT)?;
    require_line(&run, "3D cameras can be made: false")?;
    require_line(&run, "The camera followed.")
}

fn names_the_method(game: Command) -> Result<()> {
    let run = process::run(game, TIME_LIMIT, |_| {})?;
    require_line(&run, "3D cameras can be made: true")?;
    require_line(&run, "Followcam needs Sprite2D.get_texture()")?;
    require_line(&run, "The camera followed.")?;
    let status = run.finished()?;
    ensure!(status.success(), "it ended with {status}");
    Ok(())
}
