//! Somewhere for Godot to open a window.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Result, ensure};

pub enum Display {
    Desktop,
    /// Started here rather than by `xvfb-run`, so that stopping a hung run stops Godot itself.
    Virtual {
        server: Child,
        name: String,
    },
}

impl Display {
    pub const MISSING: &str = "there is no display, and Xvfb (the package xvfb) is not installed";

    pub fn has_desktop() -> bool {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
    }

    /// The desktop, else a virtual display, else `None`.
    pub fn open() -> Result<Option<Self>> {
        if Self::has_desktop() {
            return Ok(Some(Self::Desktop));
        }
        let Ok(xvfb) = which::which("Xvfb") else {
            return Ok(None);
        };
        // With `-displayfd` it picks a free display, and prints the number when it is ready.
        let mut server = Command::new(xvfb)
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", "1920x1080x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().expect("stdout is piped")).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb ended with {}", server.wait()?);
        let name = format!(":{}", number.trim());
        Ok(Some(Self::Virtual { server, name }))
    }

    pub(super) fn attach(&self, command: &mut Command) {
        if let Self::Virtual { name, .. } = self {
            command.env("DISPLAY", name);
        }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        if let Self::Virtual { server, .. } = self {
            // Either fails only if the server has gone already.
            let _ = server.kill();
            let _ = server.wait();
        }
    }
}
