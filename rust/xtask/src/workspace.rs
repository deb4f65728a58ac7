//! The Cargo workspace: where things are, and how to build them.

use std::ffi::OsStr;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand};

pub struct Workspace(Metadata);

impl Workspace {
    pub fn locate() -> Result<Self> {
        Ok(Self(MetadataCommand::new().no_deps().exec()?))
    }

    /// A path in the repository.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.workspace_root.join(relative).into()
    }

    /// A place under `target/` for what is kept from run to run.
    pub fn target(&self, name: &str) -> PathBuf {
        self.0.target_directory.join("xtask").join(name).into()
    }

    /// An empty folder under `target/`. It stays afterwards, so that a failure can be looked into.
    pub fn scratch(&self, name: &str) -> Result<PathBuf> {
        let folder = self.target(name);
        if folder.exists() {
            fs::remove_dir_all(&folder)
                .with_context(|| format!("cannot empty {}", folder.display()))?;
        }
        fs::create_dir_all(&folder)?;
        Ok(folder)
    }

    pub fn packages_with_tests(&self) -> impl Iterator<Item = &str> {
        let packages = self.0.packages.iter();
        packages
            .filter(|package| package.targets.iter().any(|target| target.test))
            .map(|package| package.name.as_str())
    }

    pub fn cargo(&self) -> Command {
        self.cargo_like(env::var_os("CARGO").unwrap_or("cargo".into()))
    }

    /// A command that compiles and runs one of the crates in `rust/xtask`.
    pub fn tool(&self, name: &str) -> Command {
        let mut cargo = self.cargo();
        cargo.args(["run", "--quiet", "--package", name, "--"]);
        cargo
    }

    /// Cargo, or a program that wraps it.
    pub fn cargo_like(&self, program: impl AsRef<OsStr>) -> Command {
        let mut cargo = Command::new(program);
        cargo.current_dir(self.path(""));
        // `cargo run` sets these for xtask. Build scripts that watch them would run again.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                cargo.env_remove(name);
            }
        }
        cargo
    }
}

/// Has a cargo command build a package, and returns the path of its shared library.
pub fn compile_library(cargo: &mut Command, package: &str) -> Result<PathBuf> {
    let mut cargo = cargo
        .args(["--package", package])
        .arg("--message-format=json-render-diagnostics")
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start cargo")?;
    let messages = BufReader::new(cargo.stdout.take().expect("stdout is piped"));
    let mut library = None;
    for message in Message::parse_stream(messages) {
        if let Message::CompilerArtifact(artifact) = message? {
            library = shared_library(artifact, package).or(library);
        }
    }
    ensure!(cargo.wait()?.success(), "{package} did not compile");
    library.context("cargo built no shared library")
}

fn shared_library(artifact: Artifact, package: &str) -> Option<PathBuf> {
    let mut files = artifact.filenames.into_iter();
    files
        .find(|file| matches!(file.extension(), Some("so" | "dll" | "dylib" | "wasm")))
        .filter(|_| artifact.target.name == package.replace('-', "_"))
        .map(PathBuf::from)
}
