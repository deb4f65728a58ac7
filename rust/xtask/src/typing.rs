//! `cargo xtask check-types`: has Godot confirm that the GDScript users copy from is fully typed.

use anyhow::{Context, Result, ensure};

use crate::godot::{Godot, TIME_LIMIT};
use crate::workspace::Workspace;
use crate::{addon, files, install, process};

/// Appended to `project.godot`. Godot exempts `addons/` unless told otherwise.
const STRICT: &str = "
[debug]
gdscript/warnings/enable=true
gdscript/warnings/untyped_declaration=2
gdscript/warnings/directory_rules={}
gdscript/warnings/exclude_addons=false
";

/// Loads the scripts named after `--`. Unlike `--check-only`, this knows the project's autoloads.
const LOADER: &str = "extends SceneTree
func _initialize() -> void:
	for path: String in OS.get_cmdline_user_args():
		ResourceLoader.load(path, \"\", ResourceLoader.CACHE_MODE_IGNORE)
	quit()
";

pub fn check(workspace: &Workspace) -> Result<()> {
    let godot = Godot::find(workspace)?;
    install::build_into_projects(workspace, false)?;
    let mut sample = files::read(&workspace.path("godot_project"), &[".godot"])?;
    // Scripts from elsewhere in the repository are checked as part of the sample project.
    let elsewhere = [".git", "target", "dist", "tests", "godot_project", "bin"];
    for (name, source) in files::read(&workspace.path(""), &elsewhere)? {
        if name.ends_with(".gd") {
            sample.entry(name).or_insert(source);
        }
    }
    let scripts = sample.keys().filter(|name| name.ends_with(".gd"));
    let scripts: Vec<_> = scripts.map(|name| format!("res://{name}")).collect();
    ensure!(!scripts.is_empty(), "found no GDScript to check");

    let project = workspace.scratch("typing")?;
    files::write_all(&project, &sample)?;
    addon::register(&project)?;
    godot.import(&project)?;
    let settings = [&sample["project.godot"], STRICT.as_bytes()].concat();
    files::write(&project.join("project.godot"), &settings)?;
    files::write(&project.join("load_scripts.gd"), LOADER.as_bytes())?;
    let load = |scripts: &[String]| {
        let mut command = godot.headless(&project);
        command
            .args(["-s", "res://load_scripts.gd", "--"])
            .args(scripts);
        command
    };

    // A Godot that names its settings differently would otherwise pass everything.
    files::write(&project.join("untyped.gd"), b"var untyped = 1\n")?;
    let control = process::run(load(&["res://untyped.gd".into()]), TIME_LIMIT, |_| {})?;
    let caught = control
        .lines
        .iter()
        .any(|line| line.contains("no static type"));
    ensure!(
        caught,
        "Godot accepted an untyped script, so this check is broken"
    );

    process::run_quietly(load(&scripts), TIME_LIMIT).context("a script is not fully typed")?;
    println!("{} scripts are fully typed", scripts.len());
    Ok(())
}
