//! What users get: the files of `addons/followcam`, with libraries.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::files::{self, Files};
use crate::platform::Platform;
use crate::workspace::{Workspace, compile_library};

/// Where the addon is, in the repository, in the zip and in a Godot project.
pub const FOLDER: &str = "addons/followcam";
pub const MANIFEST: &str = "followcam.gdextension";

/// The addon with the given libraries, and a manifest that lists no others.
pub fn assemble(workspace: &Workspace, libraries: &[(Platform, Vec<u8>)]) -> Result<Files> {
    let mut addon = files::read(&workspace.path(FOLDER), &["bin", ".DS_Store"])?;
    for (platform, library) in libraries {
        addon.insert(platform.library(), library.clone());
    }
    let manifest = addon.get(MANIFEST).context("the addon has no manifest")?;
    let manifest = without_absent_libraries(str::from_utf8(manifest)?, &addon);
    addon.insert(MANIFEST.into(), manifest.into());
    Ok(addon)
}

fn without_absent_libraries(manifest: &str, addon: &Files) -> String {
    let absent = |path: &str| path.starts_with("bin/") && !addon.contains_key(path);
    manifest
        .split_inclusive('\n')
        .filter(|line| !line.split('"').nth(1).is_some_and(absent))
        .collect()
}

/// The addon for this machine, compiled with `cargo ARGUMENTS`.
pub fn for_host(workspace: &Workspace, arguments: &[&str]) -> Result<Files> {
    let host = Platform::host()?;
    let library = compile_library(workspace.cargo().args(arguments), "followcam")?;
    assemble(workspace, &[(host, fs::read(library)?)])
}

/// Has Godot load the extension at start-up, as it does once a project has been imported.
///
/// A headless import that finds a documented extension part-way through aborts at exit:
/// <https://github.com/godotengine/godot/issues/111048>
pub fn register(project: &Path) -> Result<()> {
    let line = format!("res://{FOLDER}/{MANIFEST}\n");
    files::write(&project.join(".godot/extension_list.cfg"), line.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(addon: &Files) -> Vec<&str> {
        let manifest = str::from_utf8(&addon[MANIFEST]).unwrap();
        let lines = manifest.lines();
        lines.filter(|line| line.contains("\"bin/")).collect()
    }

    #[test]
    fn the_manifest_lists_exactly_the_libraries_in_the_addon() {
        let workspace = Workspace::locate().unwrap();
        for platforms in [&Platform::ALL[..], &Platform::ALL[2..3]] {
            let libraries: Vec<_> = platforms.iter().map(|&p| (p, Vec::new())).collect();
            let addon = assemble(&workspace, &libraries).unwrap();
            let line = |&p: &Platform| {
                let variant = if p == Platform::WEB { ".nothreads" } else { "" };
                format!("{}{variant} = \"{}\"", p.name(), p.library())
            };
            assert_eq!(listed(&addon), Vec::from_iter(platforms.iter().map(line)));
            let held = addon.keys().filter(|name| name.starts_with("bin/"));
            assert_eq!(held.count(), platforms.len());
        }
    }

    #[test]
    fn the_addon_has_every_icon_that_it_lists() {
        let addon = assemble(&Workspace::locate().unwrap(), &[]).unwrap();
        let quoted = str::from_utf8(&addon[MANIFEST]).unwrap().split('"');
        let icons = quoted.filter(|text| text.starts_with("icons/"));
        let missing: Vec<_> = icons.filter(|icon| !addon.contains_key(*icon)).collect();
        assert!(missing.is_empty(), "missing: {missing:?}");
    }

    #[test]
    fn the_addon_carries_the_licence_and_names_every_crate_linked_into_it() {
        let workspace = Workspace::locate().unwrap();
        let addon = assemble(&workspace, &[]).unwrap();
        assert!(addon["LICENSE"] == fs::read(workspace.path("LICENSE")).unwrap());

        let tree = "tree --package followcam --edges normal,no-proc-macro --prefix none";
        let output = workspace.cargo().args(tree.split(' ')).output().unwrap();
        let crates = String::from_utf8(output.stdout).unwrap();
        assert!(crates.contains("godot"), "cargo tree failed");
        let notices = str::from_utf8(&addon["THIRD_PARTY.txt"]).unwrap();
        let words: Vec<_> = notices.split([' ', ',', ')', '\n']).collect();
        for name in crates.lines().filter_map(|line| line.split(' ').next()) {
            let named = name.starts_with("followcam") || words.contains(&name);
            assert!(named, "THIRD_PARTY.txt does not name {name}");
        }
    }
}
