//! Puts the addon into a Godot project, completely or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::addon;
use crate::files::{self, Files};
use crate::platform::Platform;
use crate::workspace::Workspace;

pub fn require_project(project: &Path) -> Result<()> {
    ensure!(
        project.join("project.godot").is_file(),
        "{} is not a Godot project: it has no project.godot",
        project.display()
    );
    Ok(())
}

pub fn install(addon: &Files, project: &Path) -> Result<()> {
    require_project(project)?;
    let place = project.join(addon::FOLDER);
    // Hidden, so that an open editor does not import it, and close by, so that renaming works.
    let addons = project.join("addons");
    fs::create_dir_all(&addons).with_context(|| format!("cannot create {}", addons.display()))?;
    let staging = tempfile::Builder::new()
        .prefix(".followcam")
        .tempdir_in(addons)?;
    let (new, old) = (staging.path().join("new"), staging.path().join("old"));

    let replacing = place.is_dir();
    if replacing {
        // Godot's `.uid` and `.import` files stay, as does anything that the user put there.
        // Libraries go: one from another version must not end up in an export.
        files::write_all(&new, &files::read(&place, &["bin"])?)?;
    }
    files::write_all(&new, addon)?;

    let problem = || format!("cannot replace {}. Is it open in Godot?", place.display());
    if replacing {
        fs::rename(&place, &old).with_context(problem)?;
    }
    let moved = fs::rename(&new, &place);
    if moved.is_err() && replacing && fs::rename(&old, &place).is_err() {
        let kept = staging.keep().join("old");
        return moved.with_context(|| format!("the old addon is in {}", kept.display()));
    }
    moved.with_context(problem)
}

/// Completes `addons/followcam` and copies it into the repository's two Godot projects.
pub fn build_into_projects(workspace: &Workspace, release: bool) -> Result<Files> {
    let profile = if release { "release" } else { "dev" };
    let addon = addon::for_host(workspace, &["build", "--profile", profile])?;
    let library = Platform::host()?.library();
    files::write(
        &workspace.path(addon::FOLDER).join(&library),
        &addon[&library],
    )?;
    for project in ["godot_project", "tests"].map(|name| workspace.path(name)) {
        if project.join("project.godot").exists() {
            install(&addon, &project)?;
            addon::register(&project)?;
        }
    }
    Ok(addon)
}

/// Puts an optimized library into the test project, and returns that project's folder.
///
/// It is what that Cargo `profile` builds, but for a counter of allocations. So it goes nowhere else.
pub fn optimized_into_tests(workspace: &Workspace, profile: &str) -> Result<PathBuf> {
    let tests = workspace.path("tests");
    let build = [
        "rustc",
        // Cargo silently leaves out LTO when it also builds the rlib.
        "--crate-type=cdylib",
        "--profile",
        profile,
        "--features",
        "count-allocations",
    ];
    install(&addon::for_host(workspace, &build)?, &tests)?;
    addon::register(&tests)?;
    Ok(tests)
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: [(&str, &str); 5] = [
        ("project.godot", ""),
        ("addons/other/plugin.gd", "theirs"),
        ("addons/followcam/LICENSE", "old"),
        ("addons/followcam/followcam.gdextension.uid", "uid://a"),
        ("addons/followcam/bin/old.so", "old"),
    ];

    fn project(entries: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        files::write_all(folder.path(), &files::of(entries)).unwrap();
        folder
    }

    #[test]
    fn a_folder_that_is_no_project_is_refused_by_name() {
        let folder = project(&[]);
        let error = install(&files::of(&[("LICENSE", "")]), folder.path()).unwrap_err();
        assert!(error.to_string().contains(folder.path().to_str().unwrap()));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn an_upgrade_replaces_our_files_and_keeps_all_others() {
        let game = project(&GAME);
        let addon = files::of(&[("LICENSE", "new"), ("bin/new.so", "new")]);
        install(&addon, game.path()).unwrap();
        let expected = files::of(&[
            GAME[0],
            GAME[1],
            GAME[3],
            ("addons/followcam/LICENSE", "new"),
            ("addons/followcam/bin/new.so", "new"),
        ]);
        assert_eq!(files::read(game.path(), &[]).unwrap(), expected);
    }

    #[test]
    fn a_failure_part_way_leaves_the_old_addon_whole() {
        let game = project(&GAME);
        let unwritable = files::of(&[("LICENSE", "new"), ("LICENSE/under-a-file", "")]);
        install(&unwritable, game.path()).unwrap_err();
        assert_eq!(files::read(game.path(), &[]).unwrap(), files::of(&GAME));
    }
}
