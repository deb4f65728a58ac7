//! Finds Godot, fetching it if need be, and starts it.

mod display;
mod fetch;
mod template;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

pub use display::Display;
pub use template::{Build, Missing, Template};

use crate::platform::Platform;
use crate::process::{self, Run};
use crate::workspace::Workspace;

/// For a run that takes seconds when all is well.
pub const TIME_LIMIT: Duration = Duration::from_secs(300);

/// The oldest Godot 4.x that loads the addon.
const ADDON_MINOR: u32 = 3;
/// The oldest Godot 4.x that runs the tests, which catch errors with a `Logger`.
const TESTS_MINOR: u32 = 5;

pub struct Godot {
    program: PathBuf,
    /// As in `4.6.3.stable.official.7d41c59c4`.
    version: String,
}

impl Godot {
    pub fn find(workspace: &Workspace) -> Result<Self> {
        if let Some(name) = env::var_os("GODOT").filter(|name| !name.is_empty()) {
            let program = which::which(&name).map_err(anyhow::Error::from);
            return program
                .and_then(|program| Self::at(program, ADDON_MINOR))
                .with_context(|| format!("cannot use GODOT={}", name.display()));
        }
        let on_path = ["godot", "godot4", "Godot"]
            .into_iter()
            .flat_map(which::which_all)
            .flatten()
            .find_map(|program| Self::at(program, TESTS_MINOR).ok());
        match on_path {
            Some(godot) => Ok(godot),
            None => fetch::fetch(workspace)
                .and_then(|program| Self::at(program, TESTS_MINOR))
                .context(format!(
                    "found no Godot and could not fetch one. Install Godot 4.{TESTS_MINOR} or newer \
                     from https://godotengine.org/download, then put it on PATH as `godot` or set \
                     GODOT to the program's path"
                )),
        }
    }

    fn at(program: PathBuf, oldest_minor: u32) -> Result<Self> {
        let mut command = Command::new(&program);
        command.arg("--version");
        let mut lines = process::run(command, Duration::from_secs(60), |_| {})?.lines;
        lines.retain(|line| minor_version(line).is_some_and(|minor| minor >= oldest_minor));
        let version = lines
            .pop()
            .with_context(|| format!("it is not Godot 4.{oldest_minor} or newer"))?;
        Ok(Self { program, version })
    }

    pub fn version(&self) -> &str {
        &self.version
    }

    pub fn template(&self, platform: Platform, build: Build) -> Result<Template> {
        template::find(&self.program, &self.version, platform, build)
    }

    pub fn command(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("--no-header").arg("--path").arg(project);
        command
    }

    pub fn headless(&self, project: &Path) -> Command {
        let mut command = self.command(project);
        command.arg("--headless");
        command
    }

    /// A run that draws, with the renderer that also works without a graphics card.
    pub fn rendering(&self, project: &Path, display: &Display) -> Command {
        let mut command = self.command(project);
        command.args(["--rendering-driver", "opengl3", "--audio-driver", "Dummy"]);
        // With its cache on, Mesa's software renderer can crash.
        command.env("MESA_SHADER_CACHE_DISABLE", "true");
        display.attach(&mut command);
        command
    }

    /// Imports assets and finds `class_name`s, which a game run does not do for itself.
    pub fn import(&self, project: &Path) -> Result<Run> {
        let mut command = self.headless(project);
        command.arg("--import");
        process::run_quietly(command, TIME_LIMIT)
            .with_context(|| format!("Godot could not import {}", project.display()))
    }
}

fn minor_version(version: &str) -> Option<u32> {
    version.strip_prefix("4.")?.split('.').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_godot_4_has_a_minor_version() {
        assert_eq!(minor_version("4.6.3.stable.official.7d41c59c4"), Some(6));
        assert_eq!(minor_version("4.10.stable.mono"), Some(10));
        assert_eq!(minor_version("3.6.stable"), None);
        assert_eq!(minor_version("command not found"), None);
    }
}
