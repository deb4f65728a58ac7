//! `cargo xtask web-demo`: the sample project as a web page.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::godot::{Build, Godot};
use crate::platform::Platform;
use crate::workspace::Workspace;
use crate::{addon, export, files, package};

const FOLDER: &str = "dist/web-demo";

#[derive(clap::Args)]
pub struct Options {
    /// Take the addon from this zip, instead of building it
    #[arg(long)]
    zip: Option<PathBuf>,
    /// Then serve it to this machine's browser, until Ctrl+C
    #[arg(long)]
    serve: bool,
}

pub fn web_demo(workspace: &Workspace, options: Options) -> Result<()> {
    let godot = Godot::find(workspace)?;
    let template = godot.template(Platform::WEB, Build::Release)?;
    let zip = package::for_export(workspace, Platform::WEB, options.zip.as_deref())?;
    let game = files::read(&workspace.path("godot_project"), &[".godot", "addons"])?;
    let project = export::stage(workspace, "web-demo", &zip, &game)?;
    godot.import(&project)?;

    let folder = workspace.path(FOLDER);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    export::export(&godot, &project, &template, None, &folder)?;
    for notice in ["LICENSE", "THIRD_PARTY.txt"] {
        fs::copy(
            project.join(addon::FOLDER).join(notice),
            folder.join(notice),
        )?;
    }
    println!("Wrote {FOLDER}");

    if options.serve {
        let status = workspace
            .tool("browser")
            .arg("serve")
            .arg(folder)
            .status()?;
        ensure!(status.success(), "the server ended with {status}");
    }
    Ok(())
}
