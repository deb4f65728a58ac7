//! Compiles the libraries that are shipped.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::toolchain::{self, ZIG};
use crate::platform::{Cpu, OLDEST_GLIBC, Os, Platform};
use crate::workspace::{Workspace, compile_library};

/// Lazy tables leave out the code that names every engine method, which players would download.
const WEB_FEATURES: [&str; 5] = [
    "--no-default-features",
    "--features=entry-symbol",
    "--features=godot/experimental-wasm",
    "--features=godot/experimental-wasm-nothreads",
    "--features=godot/lazy-function-tables",
];

pub fn compile(workspace: &Workspace, platform: Platform) -> Result<PathBuf> {
    let is_host = platform == Platform::host()?;
    let uses_zig = match (platform.0, platform.1) {
        // Also on the host: only zig can link against an older glibc than the machine's own.
        (Os::Linux, _) => toolchain::has_zig(),
        (Os::Mac, _) | (Os::Windows, Cpu::Arm64) => !is_host,
        _ => false,
    };
    let mut cargo = if uses_zig {
        workspace.cargo_like(ZIG)
    } else {
        workspace.cargo()
    };
    // Cargo silently leaves out LTO when it also builds the rlib.
    cargo.args(["rustc", "--profile", "dist", "--crate-type", "cdylib"]);

    let triple = platform.triple();
    if uses_zig && platform.0 == Os::Linux {
        cargo.arg(format!("--target={triple}.2.{OLDEST_GLIBC}"));
    } else if !is_host {
        cargo.arg(format!("--target={triple}"));
    }
    if !is_host && !toolchain::has_std(platform)? {
        cargo.arg("-Zbuild-std");
    }
    if platform.0 == Os::Web {
        cargo.args(WEB_FEATURES);
        // Most of the download is the glue of each property. The maths stays optimized for speed.
        cargo.arg("--config=profile.dist.package.followcam.opt-level='s'");
    }
    if platform.0 == Os::Android {
        let linker = toolchain::android_linker(platform.1).context("the NDK is missing")?;
        let target = triple.to_uppercase().replace('-', "_");
        cargo.env(format!("CARGO_TARGET_{target}_LINKER"), linker);
    }
    compile_library(&mut cargo, "followcam")
}

/// For this machine's target, so that it needs no other toolchain.
pub fn check_web_features(workspace: &Workspace) -> Result<()> {
    let mut cargo = workspace.cargo();
    cargo.args(["clippy", "--package", "followcam"]);
    cargo.args(WEB_FEATURES).args(["--", "--deny", "warnings"]);
    // What the build script says for the web.
    cargo.args(["--cfg", "without_editor"]);
    ensure!(cargo.status()?.success(), "the web build would fail");
    Ok(())
}
