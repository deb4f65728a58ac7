//! `cargo xtask package`: the zip that users download.

mod compile;
pub mod toolchain;

use std::fs::{self, File};
use std::io::{Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub use self::compile::check_web_features;
use crate::addon;
use crate::files::{self, Files};
use crate::platform::Platform;
use crate::workspace::Workspace;

type Libraries = Vec<(Platform, Vec<u8>)>;

#[derive(clap::Args)]
pub struct Options {
    /// With libraries for every platform; Android and iOS only if the NDK or Xcode is here
    #[arg(long)]
    all: bool,
    /// With libraries for this system (android) or platform (android.arm64). May be repeated
    #[arg(long, value_name = "NAME")]
    platform: Vec<String>,
    /// With the libraries of a zip that was built elsewhere. May be repeated
    #[arg(long, value_name = "ZIP")]
    with: Vec<PathBuf>,
}

pub fn package(workspace: &Workspace, options: Options) -> Result<()> {
    let mut given = Libraries::new();
    for path in &options.with {
        given.extend(libraries_in(path)?);
    }
    let mut named = Vec::new();
    for name in &options.platform {
        named.extend(Platform::named(name)?);
    }
    if named.is_empty() && options.with.is_empty() {
        named.push(Platform::host()?);
    }
    let mut platforms = Vec::new();
    for platform in Platform::ALL {
        if named.contains(&platform) {
            given.retain(|library| library.0 != platform);
            platforms.push(platform);
        } else if options.all && !given.iter().any(|library| library.0 == platform) {
            match toolchain::missing_kit(platform) {
                Some(kit) => println!("Leaving out {}, which needs {kit}", platform.name()),
                None => platforms.push(platform),
            }
        }
    }
    let name = concat!("dist/followcam-", env!("CARGO_PKG_VERSION"), ".zip");
    let archive = build(workspace, &platforms, given)?;
    files::write(&workspace.path(name), &archive)?;
    println!("Wrote {name}, {:.2} MB", archive.len() as f64 / 1e6);
    Ok(())
}

/// A zip that this machine's editor can export to `platform`: the one at `path`, or else a new one.
pub fn for_export(
    workspace: &Workspace,
    platform: Platform,
    path: Option<&Path>,
) -> Result<Vec<u8>> {
    let mut needed = vec![Platform::host()?, platform];
    needed.dedup();
    let Some(path) = path else {
        return build(workspace, &needed, Libraries::new());
    };
    let held = libraries_in(path)?;
    for platform in needed {
        ensure!(
            held.iter().any(|library| library.0 == platform),
            "{} has no library for {}. See `cargo xtask package --help`",
            path.display(),
            platform.name()
        );
    }
    Ok(fs::read(path)?)
}

fn build(
    workspace: &Workspace,
    platforms: &[Platform],
    mut libraries: Libraries,
) -> Result<Vec<u8>> {
    toolchain::require(platforms)?;
    for (platform, library) in &libraries {
        check(workspace, *platform, library)?;
    }
    for &platform in platforms {
        let library = fs::read(compile::compile(workspace, platform)?)?;
        check(workspace, platform, &library)?;
        libraries.push((platform, library));
    }
    zip(&addon::assemble(workspace, &libraries)?)
}

fn check(workspace: &Workspace, platform: Platform, library: &[u8]) -> Result<()> {
    let mut input = tempfile::tempfile()?;
    input.write_all(library)?;
    input.rewind()?;
    let name = platform.name();
    let mut command = workspace.tool("check-library");
    command.arg(&name).stdin(input);
    command.args((!toolchain::has_zig()).then_some("--any-glibc"));
    let status = command.status()?;
    ensure!(status.success(), "the library for {name} cannot be shipped");
    Ok(())
}

fn libraries_in(path: &Path) -> Result<Libraries> {
    let read = || {
        let mut archive = ZipArchive::new(File::open(path)?)?;
        let mut libraries = Libraries::new();
        for platform in Platform::ALL {
            let name = format!("{}/{}", addon::FOLDER, platform.library());
            if let Some(index) = archive.index_for_name(&name) {
                let mut library = Vec::new();
                archive.by_index(index)?.read_to_end(&mut library)?;
                libraries.push((platform, library));
            }
        }
        ensure!(!libraries.is_empty(), "it has no library of Followcam's");
        Ok(libraries)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The addon in the Asset Library's layout: unpacked in a project, it lands in its place.
pub fn zip(addon: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in addon {
        let path = format!("{}/{name}", addon::FOLDER);
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn unzip(zip: &[u8], project: &Path) -> Result<()> {
    Ok(ZipArchive::new(Cursor::new(zip))?.extract(project)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zip_gives_back_its_libraries_and_names_one_that_it_lacks() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("web.zip");
        let addon = files::of(&[("LICENSE", "1"), (&Platform::WEB.library(), "2")]);
        fs::write(&path, zip(&addon).unwrap()).unwrap();
        assert_eq!(libraries_in(&path).unwrap(), [(Platform::WEB, "2".into())]);

        let workspace = Workspace::locate().unwrap();
        let error = for_export(&workspace, Platform::WEB, Some(&path)).unwrap_err();
        let host = Platform::host().unwrap().name();
        assert!(error.to_string().contains(&host), "{error}");
    }

    #[test]
    fn the_zip_unpacks_into_the_addons_folder() {
        let archive = zip(&files::of(&[("LICENSE", "1"), ("bin/a.so", "2")])).unwrap();
        let project = tempfile::tempdir().unwrap();
        unzip(&archive, project.path()).unwrap();
        let expected = files::of(&[
            ("addons/followcam/LICENSE", "1"),
            ("addons/followcam/bin/a.so", "2"),
        ]);
        assert_eq!(files::read(project.path(), &[]).unwrap(), expected);
    }
}
