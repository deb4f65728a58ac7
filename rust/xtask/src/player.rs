//! Runs an exported game on this machine, whichever platform it was made for.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::package::toolchain::{GET_MINGW, MINGW};
use crate::platform::{Os, Platform};
use crate::process;
use crate::workspace::Workspace;

/// For a whole suite, in an emulator or an unoptimised template.
pub const TIME_LIMIT: Duration = Duration::from_secs(3600);

pub enum Player {
    Native,
    Wine(PathBuf),
    Qemu(PathBuf),
    Chromium(PathBuf),
}

impl Player {
    pub fn find(platform: Platform) -> Result<Self> {
        let host = Platform::host()?;
        let tool = |name: &str, package: &str| {
            let advice = || format!("this needs {name}: apt-get install {package}");
            which::which(name).ok().with_context(advice)
        };
        Ok(match (platform.0, host.0) {
            _ if platform == host => Self::Native,
            // The export is universal.
            (Os::Mac, Os::Mac) => Self::Native,
            (Os::Web, _) => {
                let name = env::var("CHROMIUM").unwrap_or("chromium".into());
                Self::Chromium(tool(&name, "chromium, or set CHROMIUM to a Chrome's path")?)
            }
            (Os::Windows, Os::Linux) if platform.1 == host.1 => {
                ensure!(which::which(MINGW).is_ok(), "this needs {GET_MINGW}");
                Self::Wine(tool("wine", "wine wine64")?)
            }
            (Os::Linux, Os::Linux) => {
                let name = format!("qemu-{}", platform.1.rust_name());
                Self::Qemu(tool(&name, "qemu-user")?)
            }
            _ => bail!("{} cannot run games for {}", host.name(), platform.name()),
        })
    }

    /// The HTML that a game must be exported with, so that its output and exit code reach us.
    pub fn page(&self, workspace: &Workspace) -> Option<PathBuf> {
        matches!(self, Self::Chromium(_)).then(|| workspace.path("rust/xtask/browser/page.html"))
    }

    /// A command that runs the game without drawing. Godot's arguments can be added to it.
    pub fn command(&self, workspace: &Workspace, game: &Path) -> Result<Command> {
        let folder = game.parent().context("a game is in a folder")?;
        let mut command = match self {
            Self::Native => Command::new(game),
            Self::Wine(wine) => under_wine(workspace, wine, folder)?,
            Self::Qemu(qemu) => Command::new(qemu),
            Self::Chromium(chromium) => {
                let mut command = workspace.tool("browser");
                // It stops Chromium, which would outlive it if it were killed.
                let limit = (TIME_LIMIT.as_secs() - 300).to_string();
                command.arg("play").arg(folder).arg(chromium).arg(limit);
                // The web has no headless display.
                command.args(["--", "--disable-render-loop", "--audio-driver", "Dummy"]);
                return Ok(command);
            }
        };
        if !matches!(self, Self::Native) {
            command.arg(game);
        }
        command.current_dir(folder).arg("--headless");
        Ok(command)
    }
}

fn under_wine(workspace: &Workspace, wine: &Path, folder: &Path) -> Result<Command> {
    let library = folder.join("bcryptprimitives.dll");
    if !library.exists() {
        let mut compiler = Command::new(MINGW);
        compiler.arg(workspace.path("rust/xtask/wine/bcryptprimitives.c"));
        compiler.args(["-shared", "-ladvapi32", "-o"]).arg(library);
        process::run_quietly(compiler, TIME_LIMIT).context("cannot build Wine's missing DLL")?;
    }
    let mut command = Command::new(wine);
    command.env("WINEPREFIX", workspace.target("wine"));
    command.env("WINEDEBUG", "-all");
    // Or a new prefix would offer to download .NET and a browser.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    Ok(command)
}
