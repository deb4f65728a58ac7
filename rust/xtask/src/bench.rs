//! `cargo xtask bench`, which measures the build that users download.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use crate::godot::Godot;
use crate::workspace::Workspace;
use crate::{install, process};

const TIME_LIMIT: Duration = Duration::from_secs(1800);

pub fn bench(workspace: &Workspace) -> Result<ExitCode> {
    let godot = Godot::find(workspace)?;
    let tests = install::optimized_into_tests(workspace, "dist")?;
    godot.import(&tests)?;

    let mut command = godot.headless(&tests);
    command.args(["--fixed-fps", "60", "-s", "res://bench/run.gd"]);
    let run = process::run(command, TIME_LIMIT, |line| println!("{line}"))?;
    let status = run.finished()?;
    run.require_no_errors()?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
