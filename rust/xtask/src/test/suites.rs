//! The suites that the scene runner in `tests/runner` runs inside Godot.

use crate::test::jobs::Job;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::report::Report;
use crate::godot::{Display, Godot};
use crate::workspace::Workspace;
use crate::{addon, files};

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Headless,
    /// The same, for tests that start another Godot and so cannot be exported to the web.
    Desktop,
    /// In a window, for tests that read pixels.
    Rendered,
    /// In the headless editor, on a copy of the test project. A plugin starts the runner.
    Editor,
    /// Headless, in a copy of the sample project.
    Gallery,
}

/// A folder in `tests/`, how it runs, and at which frame rates.
type Suite = (&'static str, Setting, &'static [u32]);

const SUITES: [Suite; 7] = [
    ("scene", Setting::Headless, &[60]),
    ("frame_rates", Setting::Headless, &[240, 144, 60, 30]),
    ("recording", Setting::Desktop, &[60, 144]),
    ("rendered", Setting::Rendered, &[60, 144]),
    ("editor", Setting::Editor, &[60]),
    ("gallery", Setting::Gallery, &[60]),
    // It reads `docs/`, so it must stay out of the headless suites, which are also exported.
    ("manual", Setting::Rendered, &[60]),
];

pub fn jobs(
    workspace: &Workspace,
    godot: &Godot,
    no_window: bool,
    report: &mut Report,
) -> Result<Vec<Job>> {
    let tests = workspace.path("tests");
    let (suites, mut jobs) = (selected(workspace, report), Vec::new());
    if !suites.is_empty() {
        godot.import(&tests)?;
    }
    for (folder, setting, rates) in suites {
        for &fps in rates {
            let (title, mut display) = (format!("{folder} at {fps} fps"), None);
            let command = match setting {
                Setting::Headless | Setting::Desktop => runner(godot.headless(&tests), folder, fps),
                Setting::Rendered if no_window => {
                    report.skip(&title, "--no-window was given");
                    continue;
                }
                Setting::Rendered => {
                    display = Display::open()?;
                    let Some(display) = &display else {
                        report.skip(&title, Display::MISSING);
                        continue;
                    };
                    runner(godot.rendering(&tests, display), folder, fps)
                }
                Setting::Editor => {
                    let project = stage_editor(workspace)?;
                    godot.import(&project)?;
                    let mut editor = godot.headless(&project);
                    editor.arg("--editor");
                    with_suite(editor, folder, fps)
                }
                Setting::Gallery => {
                    let project = stage_gallery(workspace)?;
                    godot.import(&project)?;
                    runner(godot.headless(&project), "gallery_tests", fps)
                }
            };
            jobs.push(Job {
                title,
                command,
                display,
            });
        }
    }
    Ok(jobs)
}

/// The folder and frame rate of each selected run that needs only the test project.
pub fn headless_runs(workspace: &Workspace, report: &Report) -> Vec<(&'static str, u32)> {
    let suites = selected(workspace, report).into_iter();
    suites
        .filter(|suite| suite.1 == Setting::Headless)
        .flat_map(|(folder, _, rates)| rates.iter().map(move |&fps| (folder, fps)))
        .collect()
}

fn selected(workspace: &Workspace, report: &Report) -> Vec<Suite> {
    let (tests, filter) = (workspace.path("tests"), report.filter.as_ref());
    let is_selected = |suite: &Suite| filter.is_none_or(|text| mentions(&tests, suite.0, text));
    SUITES.into_iter().filter(is_selected).collect()
}

/// Has `godot` run the tests in a folder of its project.
pub fn runner(mut godot: Command, folder: &str, fps: u32) -> Command {
    godot.args(["--fixed-fps", &fps.to_string(), "-s", "res://runner/run.gd"]);
    with_suite(godot, folder, fps)
}

pub fn with_suite(mut godot: Command, folder: &str, fps: u32) -> Command {
    godot.args([
        "--",
        &format!("--dir=res://{folder}"),
        &format!("--fps={fps}"),
    ]);
    godot
}

/// Whether a `file::test` in the folder could match. Starting Godot to find none takes seconds.
pub fn mentions(tests: &Path, folder: &str, filter: &str) -> bool {
    let scripts = files::read(&tests.join(folder), &[]).unwrap_or_default();
    scripts.iter().any(|(name, source)| {
        let path = format!("res://{folder}/{name}");
        let text = format!("{path} {}", String::from_utf8_lossy(source));
        let file = filter.split_once("::").map_or("", |(file, _)| file);
        path.ends_with(file) && filter.split(':').all(|part| text.contains(part))
    })
}

/// These tests save scenes, and the editor opens none from outside its project.
fn stage_editor(workspace: &Workspace) -> Result<PathBuf> {
    let project = workspace.scratch("editor")?;
    files::write_all(
        &project,
        &files::read(&workspace.path("tests"), &[".godot"])?,
    )?;
    addon::register(&project)?;
    Ok(project)
}

/// The sample project stays free of tests, since users copy from it.
fn stage_gallery(workspace: &Workspace) -> Result<PathBuf> {
    let project = workspace.scratch("gallery")?;
    for (from, to) in [
        ("godot_project", ""),
        ("tests/runner", "runner"),
        ("tests/gallery", "gallery_tests"),
    ] {
        let contents = files::read(&workspace.path(from), &[".godot", ".gdignore"])?;
        files::write_all(&project.join(to), &contents)?;
    }
    addon::register(&project)?;
    Ok(project)
}
