//! `cargo xtask package`: the zip that users download.

mod compile;
mod library;

use std::fs;
use std::io::{Cursor, Write};

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::library::{Library, OLDEST_GLIBC};
use crate::addon;
use crate::files::{self, Files};
use crate::platform::Platform;
use crate::workspace::Workspace;

pub fn package(workspace: &Workspace, all: bool) -> Result<()> {
    let platforms = if all {
        compile::require_cross_toolchain()?;
        Platform::ALL.to_vec()
    } else {
        vec![Platform::host()?]
    };
    let oldest_glibc = compile::has_zig().then_some(OLDEST_GLIBC);
    let mut libraries = Vec::new();
    for platform in platforms {
        let path = compile::compile(workspace, platform)?;
        let library = Library::read(&fs::read(&path)?)?;
        println!("{}: {library}", platform.tags());
        library
            .check(platform, oldest_glibc)
            .with_context(|| format!("{} cannot be shipped", path.display()))?;
        if library.glibc > Some(OLDEST_GLIBC) {
            println!("Install cargo-zigbuild for a library that runs on glibc 2.{OLDEST_GLIBC}.");
        }
        libraries.push((platform, path));
    }
    let name = concat!("dist/followcam-", env!("CARGO_PKG_VERSION"), ".zip");
    let archive = zip(&addon::assemble(workspace, &libraries)?)?;
    files::write(&workspace.path(name), &archive)?;
    println!("Wrote {name}, {:.2} MB", archive.len() as f64 / 1e6);
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zip_unpacks_into_the_addons_folder() {
        let archive = zip(&files::of(&[("LICENSE", "1"), ("bin/a.so", "2")])).unwrap();
        let project = tempfile::tempdir().unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
        archive.extract(project.path()).unwrap();
        let expected = files::of(&[
            ("addons/followcam/LICENSE", "1"),
            ("addons/followcam/bin/a.so", "2"),
        ]);
        assert_eq!(files::read(project.path(), &[]).unwrap(), expected);
    }
}
