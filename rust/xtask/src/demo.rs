//! Runs the sample project: to play it, or to make the manual's pictures.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::godot::{Display, Godot, TIME_LIMIT};
use crate::workspace::Workspace;
use crate::{addon, files, install, process};

const IMAGES: &str = "docs/images";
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
    let folder = workspace.path(IMAGES);
    fs::create_dir_all(&folder)?;
    let argument = format!("--pictures={}", folder.display());
    record(workspace, &["--fixed-fps", "60", "--", &argument])
}

/// The pictures of the editor, and the README's animation.
pub fn editor_pictures(workspace: &Workspace) -> Result<()> {
    let (godot, _) = prepare(workspace)?;
    // A copy, because the editor saves its layout, and the tour changes settings.
    let project = workspace.scratch("pictures")?;
    files::write_all(
        &project,
        &files::read(&workspace.path("godot_project"), &[".godot"])?,
    )?;
    addon::register(&project)?;
    godot.import(&project)?;
    let (display, frames) = (
        Display::open()?.context(Display::MISSING)?,
        tempfile::tempdir()?,
    );
    let mut editor = godot.rendering(&project, &display);
    editor.args([
        "--editor",
        "--single-window",
        "-s",
        "res://tour/editor.gd",
        "--",
    ]);
    editor.arg(workspace.path(IMAGES)).arg(frames.path());
    // An editor that runs a script logs errors of its own, so only its exit code counts.
    let status =
        process::run(editor, RECORDING_TIME_LIMIT, |line| println!("{line}"))?.finished()?;
    ensure!(status.success(), "the editor ended with {status}");
    encode(workspace, frames.path(), "tuning.gif")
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

    encode(workspace, folder.path(), "demo.gif")
}

fn encode(workspace: &Workspace, frames: &Path, name: &str) -> Result<()> {
    let gif = workspace.path(IMAGES).join(name);
    let status = workspace.tool("encode-gif").arg(frames).arg(gif).status()?;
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
