//! The platforms that the addon has a library for.

use std::env::consts;

use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Os {
    Linux,
    Windows,
    Mac,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cpu {
    X86_64,
    Arm64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform(pub Os, pub Cpu);

impl Platform {
    pub const ALL: [Self; 5] = [
        Self(Os::Linux, Cpu::X86_64),
        Self(Os::Linux, Cpu::Arm64),
        Self(Os::Windows, Cpu::X86_64),
        Self(Os::Mac, Cpu::X86_64),
        Self(Os::Mac, Cpu::Arm64),
    ];

    pub fn host() -> Result<Self> {
        let (os, cpu) = (consts::OS, consts::ARCH);
        Self::ALL
            .into_iter()
            .find(|Self(o, c)| o.name() == os && c.rust_name() == cpu)
            .with_context(|| format!("Followcam is not built for {os} on {cpu}"))
    }

    /// Godot's feature tags: the library's key in the `.gdextension` file.
    pub fn tags(self) -> String {
        format!("{}.{}", self.0.name(), self.1.godot_name())
    }

    /// Where the library is inside the addon.
    pub fn library(self) -> String {
        let tags = self.tags();
        match self.0 {
            Os::Linux => format!("bin/libfollowcam.{tags}.so"),
            Os::Windows => format!("bin/followcam.{tags}.dll"),
            Os::Mac => format!("bin/libfollowcam.{tags}.dylib"),
        }
    }
}

impl Os {
    fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::Mac => "macos",
        }
    }
}

impl Cpu {
    pub fn rust_name(self) -> &'static str {
        match self {
            Self::X86_64 => "x86_64",
            Self::Arm64 => "aarch64",
        }
    }

    pub fn godot_name(self) -> &'static str {
        match self {
            Self::X86_64 => "x86_64",
            Self::Arm64 => "arm64",
        }
    }
}
