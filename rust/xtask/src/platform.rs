//! The platforms that the addon has a library for.

use std::env::consts;

use anyhow::{Context, Result, bail, ensure};

/// The minor version of the oldest glibc 2 that the Linux libraries run on.
pub const OLDEST_GLIBC: u32 = 28;
/// The Godot that is downloaded when there is no other.
pub const OFFICIAL_GODOT: &str = "4.6.3-stable";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Os {
    Linux,
    Windows,
    Mac,
    Web,
    Android,
    Ios,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cpu {
    X86_64,
    Arm64,
    Arm32,
    Wasm32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform(pub Os, pub Cpu);

impl Platform {
    pub const WEB: Self = Self(Os::Web, Cpu::Wasm32);

    pub const ALL: [Self; 11] = [
        Self(Os::Linux, Cpu::X86_64),
        Self(Os::Linux, Cpu::Arm64),
        Self(Os::Windows, Cpu::X86_64),
        Self(Os::Windows, Cpu::Arm64),
        Self(Os::Mac, Cpu::X86_64),
        Self(Os::Mac, Cpu::Arm64),
        Self::WEB,
        Self(Os::Android, Cpu::Arm64),
        Self(Os::Android, Cpu::Arm32),
        Self(Os::Android, Cpu::X86_64),
        Self(Os::Ios, Cpu::Arm64),
    ];

    pub fn host() -> Result<Self> {
        let (os, cpu) = (consts::OS, consts::ARCH);
        Self::ALL
            .into_iter()
            .find(|Self(o, c)| o.name() == os && c.rust_name() == cpu)
            .with_context(|| format!("Followcam is not built for {os} on {cpu}"))
    }

    /// The platforms that a user means by `android`, or by `android.arm64`.
    pub fn named(name: &str) -> Result<Vec<Self>> {
        let matches = |platform: &Self| platform.0.name() == name || platform.name() == name;
        let platforms = Vec::from_iter(Self::ALL.into_iter().filter(matches));
        let known = Self::ALL.map(Self::name).join(", ");
        ensure!(!platforms.is_empty(), "{name} is not one of {known}");
        Ok(platforms)
    }

    pub fn name(self) -> String {
        format!("{}.{}", self.0.name(), self.1.godot_name())
    }

    /// Where the library is inside the addon.
    pub fn library(self) -> String {
        let name = self.name();
        match self.0 {
            Os::Linux | Os::Android => format!("bin/libfollowcam.{name}.so"),
            Os::Windows => format!("bin/followcam.{name}.dll"),
            Os::Mac | Os::Ios => format!("bin/libfollowcam.{name}.dylib"),
            Os::Web => format!("bin/followcam.{name}.nothreads.wasm"),
        }
    }

    /// The archive of Godot's official release, and the program inside it.
    pub fn official_godot(self) -> Result<(String, String)> {
        let Self(os, cpu) = self;
        let stem = format!("Godot_v{OFFICIAL_GODOT}");
        Ok(match os {
            Os::Linux => {
                let program = format!("{stem}_linux.{}", cpu.godot_name());
                (format!("{program}.zip"), program)
            }
            Os::Windows => {
                let system = match cpu {
                    Cpu::Arm64 => "windows_arm64",
                    _ => "win64",
                };
                let program = format!("{stem}_{system}_console.exe");
                (format!("{stem}_{system}.exe.zip"), program)
            }
            Os::Mac => (
                format!("{stem}_macos.universal.zip"),
                "Godot.app/Contents/MacOS/Godot".into(),
            ),
            Os::Web | Os::Android | Os::Ios => bail!("the tests need a desktop"),
        })
    }

    /// Rust's name for it, when it is not the machine that compiles.
    pub fn triple(self) -> String {
        let system = match (self.0, self.1) {
            (Os::Linux, _) => "unknown-linux-gnu",
            (Os::Windows, Cpu::X86_64) => "pc-windows-gnu",
            (Os::Windows, _) => "pc-windows-gnullvm",
            (Os::Mac, _) => "apple-darwin",
            (Os::Web, _) => "unknown-emscripten",
            (Os::Android, Cpu::Arm32) => "linux-androideabi",
            (Os::Android, _) => "linux-android",
            (Os::Ios, _) => "apple-ios",
        };
        format!("{}-{system}", self.1.rust_name())
    }
}

impl Os {
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::Mac => "macos",
            Self::Web => "web",
            Self::Android => "android",
            Self::Ios => "ios",
        }
    }
}

impl Cpu {
    pub fn rust_name(self) -> &'static str {
        match self {
            Self::X86_64 => "x86_64",
            Self::Arm64 => "aarch64",
            Self::Arm32 => "armv7",
            Self::Wasm32 => "wasm32",
        }
    }

    pub fn godot_name(self) -> &'static str {
        match self {
            Self::X86_64 => "x86_64",
            Self::Arm64 => "arm64",
            Self::Arm32 => "arm32",
            Self::Wasm32 => "wasm32",
        }
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn a_name_is_a_system_or_one_platform() {
        assert_eq!(Platform::named("web").unwrap(), [Platform::WEB]);
        assert_eq!(Platform::named("android").unwrap().len(), 3);
        let one = Platform::named("windows.arm64").unwrap();
        assert_eq!(one, [Platform(Os::Windows, Cpu::Arm64)]);
        let error = Platform::named("win").unwrap_err();
        assert!(error.to_string().contains("windows.x86_64"), "{error}");
    }

    #[test]
    fn rust_knows_every_triple() {
        let mut rustc = Command::new("rustc");
        let output = rustc.args(["--print", "target-list"]).output().unwrap();
        let known = String::from_utf8(output.stdout).unwrap();
        for triple in Platform::ALL.map(Platform::triple) {
            assert!(known.lines().any(|line| line == triple), "{triple}");
        }
    }
}
