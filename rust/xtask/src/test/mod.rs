//! `cargo xtask test`, `cargo xtask playtest` and `cargo xtask soak`.

mod exported;
mod jobs;
mod package;
pub mod playtests;
mod report;
mod small_template;
mod suites;
mod tally;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};

use self::report::Report;
use crate::godot::Godot;
use crate::platform::Platform;
use crate::workspace::Workspace;
use crate::{help, install, process};

const HELP: &str = "help::is_complete_and_renders";
/// Includes compiling the tests.
const CARGO_TIME_LIMIT: Duration = Duration::from_secs(1800);

#[derive(clap::Args)]
pub struct Options {
    /// Run only the tests whose name contains this
    filter: Option<String>,
    /// Run the package, scene and frame-rate tests in a game exported to web, windows or linux.arm64
    #[arg(long, value_name = "PLATFORM")]
    on: Option<String>,
    /// Give the package tests, and --on, this zip instead of building one
    #[arg(long)]
    zip: Option<PathBuf>,
    /// Skip the tests that draw, on a machine that has a desktop but no OpenGL 3
    #[arg(long)]
    no_window: bool,
}

pub fn test(workspace: &Workspace, options: Options) -> ExitCode {
    let mut report = Report::new(options.filter);
    if let Some(name) = &options.on {
        report.section(name, |report| {
            exported::run(workspace, name, options.zip.as_deref(), report)
        });
        return report.close();
    }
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
        let addon = install::build_into_projects(workspace, false)?;
        if report.selects(HELP) {
            report.record(HELP, help::render(workspace, &godot, &addon).map(drop));
        }
        if package::is_selected(report) {
            let zip = match options.zip {
                Some(path) => {
                    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?
                }
                None => crate::package::zip(&addon)?,
            };
            package::run(workspace, &godot, &zip, Platform::host()?, report)?;
        }
        small_template::run(workspace, &godot, &addon, report)?;
        let mut jobs = suites::jobs(workspace, &godot, options.no_window, report)?;
        jobs.extend(playtests::fixed_seeds(workspace, &godot, report));
        jobs.iter_mut()
            .for_each(|job| report.narrow(&mut job.command));
        jobs::run(jobs, jobs::cores(), report, Report::add_run);
        Ok(())
    });
    report.close()
}

pub fn soak(workspace: &Workspace, ticks: u64, seed: Option<i64>) -> Result<ExitCode> {
    let godot = Godot::find(workspace)?;
    let tests = install::optimized_into_tests(workspace, "release")?;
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
