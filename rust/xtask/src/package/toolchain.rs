//! The tools that build for each platform, and how to get those that are missing.

use std::env::{self, consts};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::platform::{Cpu, Os, Platform};

pub const ZIG: &str = "cargo-zigbuild";
pub const MINGW: &str = "x86_64-w64-mingw32-gcc";
pub const GET_MINGW: &str = "MinGW-w64: apt-get install gcc-mingw-w64-x86-64";
/// The oldest Android that Godot 4.3 runs on.
const ANDROID_API: u32 = 21;

pub fn has_zig() -> bool {
    which::which(ZIG).is_ok()
}

pub fn has_std(platform: Platform) -> Result<bool> {
    let mut rustc = Command::new("rustc");
    rustc.args(["--print", "target-libdir", "--target", &platform.triple()]);
    let folder = String::from_utf8(rustc.output()?.stdout)?;
    Ok(Path::new(folder.trim()).is_dir())
}

pub fn android_linker(cpu: Cpu) -> Option<PathBuf> {
    let ndk = PathBuf::from(env::var_os("ANDROID_NDK_HOME")?);
    let host = consts::OS.replace("macos", "darwin");
    let folder = ndk.join(format!("toolchains/llvm/prebuilt/{host}-x86_64/bin"));
    let target = Platform(Os::Android, cpu).triple();
    let target = target.replace("armv7", "armv7a");
    which::which(folder.join(format!("{target}{ANDROID_API}-clang"))).ok()
}

/// The phone maker's own kit, if the platform needs one that this machine lacks.
pub fn missing_kit(Platform(os, cpu): Platform) -> Option<&'static str> {
    match os {
        Os::Android if android_linker(cpu).is_none() => Some(
            "the Android NDK: get it from https://developer.android.com/ndk and set ANDROID_NDK_HOME",
        ),
        Os::Ios if which::which("xcrun").is_err() => Some("Xcode, on a Mac"),
        _ => None,
    }
}

fn missing_linker(platform: Platform) -> Option<&'static str> {
    let (program, advice) = match (platform.0, platform.1) {
        (Os::Android | Os::Ios, _) => return missing_kit(platform),
        (Os::Windows, Cpu::X86_64) => (MINGW, GET_MINGW),
        (Os::Web, _) => (
            "emcc",
            "Emscripten 4: see https://emscripten.org/docs/getting_started/downloads.html",
        ),
        (Os::Linux | Os::Windows | Os::Mac, _) => {
            (ZIG, "zig: pip install cargo-zigbuild ziglang==0.15.2")
        }
    };
    which::which(program).is_err().then_some(advice)
}

/// Names all that is missing at once, rather than after minutes of building for other platforms.
pub fn require(platforms: &[Platform]) -> Result<()> {
    let host = Platform::host()?;
    let builds_std = env::var_os("RUSTC_BOOTSTRAP").is_some();
    let (mut missing, mut targets) = (Vec::new(), Vec::new());
    for &platform in platforms.iter().filter(|&&other| other != host) {
        let linker = missing_linker(platform).map(String::from);
        missing.extend(linker.filter(|advice| !missing.contains(advice)));
        if !builds_std && !has_std(platform)? {
            targets.push(platform.triple());
        }
    }
    if !targets.is_empty() {
        let targets = targets.join(" ");
        missing.push(format!("Rust targets: rustup target add {targets}"));
    }
    ensure!(
        missing.is_empty(),
        "this build needs\n  {}\nSee docs/platforms.md",
        missing.join("\n  ")
    );
    Ok(())
}
