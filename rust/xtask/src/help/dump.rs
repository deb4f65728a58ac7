//! Asks Godot for the classes of the addon and of the engine.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::class::Class;
use super::page::Api;
use crate::files::{self, Files};
use crate::godot::{Godot, TIME_LIMIT};
use crate::install::install;
use crate::workspace::Workspace;
use crate::{addon, process};

pub fn dump(workspace: &Workspace, godot: &Godot, addon: &Files) -> Result<Api> {
    let project = workspace.scratch("help/project")?;
    files::write(&project.join("project.godot"), b"config_version=5\n")?;
    let doctool = |folder: &Path, flags: &[&str]| -> Result<Vec<Class>> {
        let mut command = godot.headless(&project);
        command.arg("--doctool").arg(folder).args(flags);
        process::run_quietly(command, TIME_LIMIT).context("Godot could not list its classes")?;
        let documents = files::read(folder, &[])?.into_values();
        documents
            .map(|xml| Class::parse(str::from_utf8(&xml)?))
            .collect()
    };
    let engine = doctool(&workspace.scratch("help/engine")?, &[])?;

    // Godot merges the help that it finds in the folder with the members that really exist.
    let folder = workspace.scratch("help/addon")?;
    let mut help_text = workspace.tool("help-text");
    let status = help_text.arg(folder.join("doc_classes")).status()?;
    ensure!(status.success(), "help-text ended with {status}");
    install(addon, &project)?;
    addon::register(&project)?;
    let mut ours = doctool(&folder, &["--gdextension-docs"])?;
    ours.retain(|class| !class.name.starts_with("Followcam"));
    ensure!(!ours.is_empty(), "the extension has no classes");
    for class in &mut ours {
        // The Inspector lists some of Camera2D's settings a second time, and Godot's own help covers those.
        let base = engine.iter().find(|it| it.name == class.inherits);
        let is_godots = |name: &str| base.is_some_and(|it| it.entry("member", name).is_some());
        class
            .entries
            .retain(|it| it.overrides.is_some() || it.kind != "member" || !is_godots(&it.name));
    }

    // The manifest lists the icons in the order in which a reader should meet the classes.
    let manifest = str::from_utf8(&addon[addon::MANIFEST])?;
    let position = |class: &Class| manifest.find(&format!("\n{} = ", class.name));
    ours.sort_by_key(|class| position(class).unwrap_or(usize::MAX));
    Ok(Api { ours, engine })
}
