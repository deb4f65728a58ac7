//! Builds, tests and packages Followcam: `cargo xtask --help`.

mod addon;
mod bench;
mod demo;
mod export;
mod files;
mod godot;
mod help;
mod install;
mod package;
mod player;
mod process;
mod test;
mod typing;
mod web_demo;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xtask::platform;

use crate::workspace::Workspace;

/// Builds, tests and packages Followcam.
///
/// Godot is $GODOT, else the one on PATH, else it is fetched.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the addon and run the sample project; with no display, a scripted walk through it
    Demo,
    /// Run the Rust tests, then the tests in Godot
    Test(test::Options),
    /// Leave a complete addon for this machine in addons/followcam
    Build {
        /// Optimise the library
        #[arg(long)]
        release: bool,
    },
    /// Build the addon and put it into a Godot project
    Install {
        /// The folder that holds project.godot
        path: PathBuf,
    },
    /// Write the zip that users download into dist/
    Package(package::Options),
    /// Export the sample project as a web page, into dist/web-demo
    WebDemo(web_demo::Options),
    /// Run clippy on the extension with the web build's features. Needs no web toolchain
    CheckWeb,
    /// Write docs/reference.md from the editor's help
    Reference {
        /// Only check that it is current
        #[arg(long)]
        check: bool,
    },
    /// Check that every GDScript outside tests/ is fully typed
    CheckTypes,
    /// Measure what the cameras cost per frame
    Bench,
    /// Play a long hostile game against every node
    Soak {
        /// How long to play, in physics ticks
        #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
        ticks: u64,
        /// Replay the game that has this seed
        #[arg(long, allow_negative_numbers = true)]
        seed: Option<i64>,
    },
    /// Have bots play generated levels, and judge the camera on every frame
    Playtest(test::playtests::Options),
    /// Take the pictures in docs/images from the sample project
    Pictures,
    /// Take the pictures of the editor in docs/images, and record tuning.gif
    EditorPictures,
    /// Record docs/images/demo.gif from the sample project
    Gif,
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> Result<ExitCode> {
    let workspace = &Workspace::locate()?;
    match task {
        Task::Test(options) => return Ok(test::test(workspace, options)),
        Task::Soak { ticks, seed } => return test::soak(workspace, ticks, seed),
        Task::Playtest(options) => return test::playtests::playtest(workspace, &options),
        Task::Bench => return bench::bench(workspace),
        Task::Demo => demo::demo(workspace)?,
        Task::Pictures => demo::pictures(workspace)?,
        Task::EditorPictures => demo::editor_pictures(workspace)?,
        Task::Gif => demo::gif(workspace)?,
        Task::Package(options) => package::package(workspace, options)?,
        Task::WebDemo(options) => web_demo::web_demo(workspace, options)?,
        Task::CheckWeb => package::check_web_features(workspace)?,
        Task::Reference { check } => help::reference(workspace, check)?,
        Task::CheckTypes => typing::check(workspace)?,
        Task::Build { release } => {
            install::build_into_projects(workspace, release)?;
            println!("Built {}", workspace.path(addon::FOLDER).display());
        }
        Task::Install { path } => {
            // Before the build, which takes minutes.
            install::require_project(&path)?;
            install::install(&addon::for_host(workspace, &["build", "--release"])?, &path)?;
            println!("Installed {}", path.join(addon::FOLDER).display());
        }
    }
    Ok(ExitCode::SUCCESS)
}
