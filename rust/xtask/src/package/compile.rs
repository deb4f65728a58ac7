//! Compiles the libraries that are shipped.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::library::OLDEST_GLIBC;
use crate::platform::{Os, Platform};
use crate::workspace::{Workspace, compile_extension};

const ZIG: &str = "cargo-zigbuild";

pub fn has_zig() -> bool {
    which::which(ZIG).is_ok()
}

pub fn compile(workspace: &Workspace, platform: Platform) -> Result<PathBuf> {
    let triple = triple(platform);
    let pinned = format!("{triple}.2.{OLDEST_GLIBC}");
    let zig = || workspace.cargo_like(ZIG);
    let (mut cargo, arguments) = match platform.0 {
        // Also on the host: only zig can link against an older glibc than the machine's own.
        Os::Linux if has_zig() => (zig(), vec!["--target", &pinned]),
        _ if platform == Platform::host()? => (workspace.cargo(), vec![]),
        Os::Linux | Os::Mac => (zig(), vec!["--target", &triple]),
        Os::Windows if has_std(&triple)? => (workspace.cargo(), vec!["--target", &triple]),
        Os::Windows => (workspace.cargo(), vec!["--target", &triple, "-Zbuild-std"]),
    };
    // Cargo silently leaves out LTO when it also builds the rlib.
    cargo.args(["rustc", "--profile", "dist", "--crate-type", "cdylib"]);
    compile_extension(cargo.args(arguments))
}

/// Names what is missing at once, rather than after minutes of building for other platforms.
pub fn require_cross_toolchain() -> Result<()> {
    let mut missing = Vec::new();
    if !has_zig() {
        missing.push(ZIG.to_owned());
    }
    let host = Platform::host()?;
    for platform in Platform::ALL.into_iter().filter(|&other| other != host) {
        let (triple, windows) = (triple(platform), platform.0 == Os::Windows);
        let builds_std = windows && env::var_os("RUSTC_BOOTSTRAP").is_some();
        if !builds_std && !has_std(&triple)? {
            missing.push(format!("the Rust target {triple}"));
        }
        if windows && which::which("x86_64-w64-mingw32-gcc").is_err() {
            missing.push("MinGW-w64".into());
        }
    }
    let missing = missing.join(", ");
    ensure!(
        missing.is_empty(),
        "--all needs {missing}. See docs/building.md"
    );
    Ok(())
}

fn triple(Platform(os, cpu): Platform) -> String {
    let system = match os {
        Os::Linux => "unknown-linux-gnu",
        Os::Windows => "pc-windows-gnu",
        Os::Mac => "apple-darwin",
    };
    format!("{}-{system}", cpu.rust_name())
}

fn has_std(triple: &str) -> Result<bool> {
    let mut rustc = Command::new("rustc");
    rustc.args(["--print", "target-libdir", "--target", triple]);
    let folder = String::from_utf8(rustc.output()?.stdout)?;
    Ok(Path::new(folder.trim()).is_dir())
}
