//! `cargo xtask test` and `cargo xtask soak`.

mod report;
mod suites;
mod tally;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use self::report::Report;
use crate::godot::Godot;
use crate::workspace::Workspace;
use crate::{addon, process};

/// Includes compiling the tests.
const CARGO_TIME_LIMIT: Duration = Duration::from_secs(1800);

pub fn test(workspace: &Workspace, filter: Option<String>) -> ExitCode {
    let mut report = Report::new(filter);
    // One at a time: together, their features would merge and the Godot bindings be built twice.
    for package in workspace.packages_with_tests() {
        report.section(package, |report| {
            let mut cargo = workspace.cargo();
            cargo.args(["test", "--no-fail-fast", "--package", package]);
            report.run_cargo(cargo, CARGO_TIME_LIMIT)
        });
    }
    report.section("Godot", |report| {
        let godot = Godot::find(workspace)?;
        println!("Godot {}", godot.version());
        addon::build(workspace, false)?;
        suites::run(workspace, &godot, report)
    });
    report.close()
}

pub fn soak(workspace: &Workspace, ticks: u64, seed: Option<i64>) -> Result<ExitCode> {
    let godot = Godot::find(workspace)?;
    let tests = workspace.path("tests");
    addon::build(workspace, false)?;
    godot.import(&tests)?;
    let mut command = suites::runner(godot.headless(&tests), "scene", 60);
    command.arg(format!("--ticks={ticks}"));
    command.args(seed.map(|seed| format!("--seed={seed}")));
    let mut report = Report::new(Some("hostile".into()));
    report.section("soak", |report| {
        report.run_godot("soak", command, process::UNLIMITED)
    });
    Ok(report.close())
}
