//! Runs the sample project: to play it, or to make the manual's pictures.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::godot::{Display, Godot, TIME_LIMIT};
use crate::workspace::Workspace;
use crate::{install, process};

const GIF: &str = "docs/images/demo.gif";
/// Software rendering is slow.
const RECORDING_TIME_LIMIT: Duration = Duration::from_secs(1200);

fn prepare(workspace: &Workspace) -> Result<(Godot, PathBuf)> {
    let godot = Godot::find(workspace)?;
    let project = workspace.path("godot_project");
    install::build_into_projects(workspace, false)?;
    godot.import(&project)?;
    Ok((godot, project))
}

pub fn demo(workspace: &Workspace) -> Result<()> {
    let (godot, project) = prepare(workspace)?;
    if Display::has_desktop() {
        let status = godot.command(&project).status()?;
        ensure!(status.success(), "Godot ended with {status}");
    } else {
        println!("There is no display, so the demo plays a scripted walk.");
        let mut command = godot.headless(&project);
        command.args(["--fixed-fps", "60", "--", "--walk"]);
        process::run_aloud(command, TIME_LIMIT).context("the walk failed")?;
    }
    Ok(())
}

pub fn pictures(workspace: &Workspace) -> Result<()> {
    let folder = workspace.path("docs/images");
    fs::create_dir_all(&folder)?;
    let argument = format!("--pictures={}", folder.display());
    record(workspace, &["--fixed-fps", "60", "--", &argument])
}

pub fn gif(workspace: &Workspace) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let movie = folder.path().join("frame.png").display().to_string();
    let arguments = [
        "--fixed-fps",
        "30",
        "--write-movie",
        &movie,
        "--",
        "--record",
    ];
    record(workspace, &arguments)?;

    let mut encode = workspace.tool("encode-gif");
    let status = encode.arg(folder.path()).arg(GIF).status()?;
    ensure!(status.success(), "encode-gif ended with {status}");
    Ok(())
}

fn record(workspace: &Workspace, arguments: &[&str]) -> Result<()> {
    let display = Display::open()?.context(Display::MISSING)?;
    let (godot, project) = prepare(workspace)?;
    let mut command = godot.rendering(&project, &display);
    command.args(arguments);
    process::run_aloud(command, RECORDING_TIME_LIMIT).context("the recording failed")?;
    Ok(())
}
