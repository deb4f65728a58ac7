//! `cargo xtask bench`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use crate::godot::Godot;
use crate::install::install;
use crate::workspace::Workspace;
use crate::{addon, process};

const TIME_LIMIT: Duration = Duration::from_secs(1800);

pub fn bench(workspace: &Workspace) -> Result<ExitCode> {
    let godot = Godot::find(workspace)?;
    let tests = workspace.path("tests");
    // Built as users download it. Into `tests/` alone, so that nobody ships the counter.
    let build = ["build", "--profile=dist", "--features", "count-allocations"];
    install(&addon::for_host(workspace, &build)?, &tests)?;
    addon::register(&tests)?;
    godot.import(&tests)?;

    let mut command = godot.headless(&tests);
    command.args(["--fixed-fps", "60", "-s", "res://bench/run.gd"]);
    let run = process::run(command, TIME_LIMIT, |line| println!("{line}"))?;
    let status = run.finished()?;
    run.require_no_errors()?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
