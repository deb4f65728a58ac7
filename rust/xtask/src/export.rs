//! Makes a project out of the zip and some files, and exports it, as a user does.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::files::{self, Files};
use crate::godot::{Godot, TIME_LIMIT, Template};
use crate::platform::{Os, Platform};
use crate::workspace::Workspace;
use crate::{addon, package, process};

/// Writes a new project under `target/`, and returns its folder.
pub fn stage(workspace: &Workspace, name: &str, zip: &[u8], game: &Files) -> Result<PathBuf> {
    let project = workspace.scratch(name)?;
    package::unzip(zip, &project)?;
    files::write_all(&project, game)?;
    addon::register(&project)?;
    Ok(project)
}

/// Exports into `folder`, and returns the file that starts the game. On the web, `page` replaces
/// Godot's own HTML.
pub fn export(
    godot: &Godot,
    project: &Path,
    template: &Template,
    page: Option<&Path>,
    folder: &Path,
) -> Result<PathBuf> {
    let (export, start) = match template.platform.0 {
        Os::Windows => ("game.exe", "game.exe"),
        Os::Mac => ("game.app", "game.app/Contents/MacOS/game"),
        Os::Web => ("index.html", "index.html"),
        _ => ("game", "game"),
    };
    let presets = presets(template, page)?;
    files::write(&project.join("export_presets.cfg"), presets.as_bytes())?;
    let mut command = godot.headless(project);
    command.arg(format!("--export-{}", template.build));
    command.arg("game").arg(folder.join(export));
    process::run_quietly(command, TIME_LIMIT).context("the export failed")?;
    Ok(folder.join(start))
}

fn presets(template: &Template, page: Option<&Path>) -> Result<String> {
    let Platform(os, cpu) = template.platform;
    let (platform, architecture) = match os {
        Os::Linux => ("Linux", cpu.godot_name()),
        Os::Windows => ("Windows Desktop", cpu.godot_name()),
        // The official template holds no other.
        Os::Mac => ("macOS", "universal"),
        Os::Web => ("Web", cpu.godot_name()),
        Os::Android | Os::Ios => bail!("games for {} are not exported here", os.name()),
    };
    // A JSON string is also a string in Godot's configuration files.
    let path = serde_json::to_string(&template.path)?;
    let page = serde_json::to_string(page.unwrap_or(Path::new("")))?;
    // Scripts stay as text, under the names by which the test runner finds them.
    Ok(format!(
        r#"[preset.0]
name="game"
platform="{platform}"
runnable=true
export_filter="all_resources"
include_filter="*.txt"
exclude_filter=""
script_export_mode=0

[preset.0.options]
custom_template/debug={path}
custom_template/release={path}
binary_format/architecture="{architecture}"
application/bundle_identifier="org.example.game"
application/modify_resources=false
codesign/entitlements/disable_library_validation=true
debug/export_console_wrapper=0
variant/extensions_support=true
variant/thread_support=false
html/custom_html_shell={page}
"#
    ))
}
