//! The editor's help: checks it, and writes `docs/reference.md` from it.

mod bbcode;
mod class;
mod dump;
mod page;
#[cfg(test)]
mod tests;

use std::fs;

use anyhow::{Result, ensure};

use crate::addon;
use crate::files::{self, Files};
use crate::godot::Godot;
use crate::workspace::Workspace;

const PAGE: &str = "docs/reference.md";

/// The reference page. Fails if any help is missing or would not render.
pub fn render(workspace: &Workspace, godot: &Godot, addon: &Files) -> Result<String> {
    page::render(&dump::dump(workspace, godot, addon)?)
}

pub fn reference(workspace: &Workspace, check: bool) -> Result<()> {
    let godot = Godot::find(workspace)?;
    let addon = addon::for_host(workspace, &["build"])?;
    let page = render(workspace, &godot, &addon)?;
    let path = workspace.path(PAGE);
    if check {
        let current = fs::read_to_string(path).is_ok_and(|written| written == page);
        ensure!(
            current,
            "{PAGE} is out of date: run `cargo xtask reference`"
        );
    } else {
        files::write(&path, page.as_bytes())?;
    }
    println!("{PAGE} is current");
    Ok(())
}
