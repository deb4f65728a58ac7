//! Starts another Godot to do a review, and waits for it without holding this one up.

use super::cast::is_in_project;
use super::file::Summary;
use super::reviewer::{DETAILS, FOLDER, LEVEL, LIST, LOG, RESULT, START, START_SCENE};
use godot::classes::{
    DisplayServer, Engine, Os, PackedScene, ProjectSettings, ResourceLoader, ResourceSaver,
};
use godot::global::{Error, bytes_to_var};
use godot::prelude::*;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

const FINISHED: &str = "finished";
const POLLED_ON: &str = "process_frame";
const PATIENCE: Duration = Duration::from_secs(300);
/// The level may be built from the game's saves, so those up to this size are copied for it.
const MOST_SAVED_BYTES: u64 = 32 << 20;
const NOT_SAVES: [&str; 4] = ["logs", "shader_cache", "vulkan", "objectdb_snapshots"];

struct Job {
    folder: PathBuf,
    child: Option<Child>,
    started: Instant,
}

/// Returns the signal that brings the result.
pub fn start(list: &[u8], level: Option<Gd<PackedScene>>, has_details: bool) -> Signal {
    let mut review = FollowcamReview::new_gd();
    let name = format!(
        "followcam-{}-{}",
        Os::singleton().get_process_id(),
        review.instance_id().to_i64().unsigned_abs()
    );
    review.bind_mut().job = Some(Job::start(&name, list, level, has_details));
    if let Some(mut tree) = Engine::singleton().get_main_loop() {
        tree.connect(POLLED_ON, &poller(&review));
    }
    Signal::from_object_signal(&review, FINISHED)
}

/// The connection is all that keeps the review alive.
fn poller(review: &Gd<FollowcamReview>) -> Callable {
    review.callable("poll").bind(&[review.to_variant()])
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = RefCounted)]
struct FollowcamReview {
    job: Option<Result<Job, String>>,
    base: Base<RefCounted>,
}

#[godot_api]
impl FollowcamReview {
    #[signal]
    fn finished(result: VarDictionary);

    #[func(gd_self)]
    fn poll(mut this: Gd<Self>, _alive: Gd<Self>) {
        let outcome = this.bind_mut().job.as_mut().and_then(|job| {
            job.as_mut()
                .map_or_else(|why| Some(Err(why.clone())), Job::outcome)
        });
        if let Some((outcome, mut tree)) = outcome.zip(Engine::singleton().get_main_loop()) {
            this.bind_mut().job = None;
            tree.disconnect(POLLED_ON, &poller(&this));
            this.emit_signal(FINISHED, vslice![announce(outcome)]);
        }
    }
}

fn announce(outcome: Result<VarDictionary, String>) -> VarDictionary {
    let result = outcome.unwrap_or_else(|why| failure(&why));
    let warnings = result
        .get("warnings")
        .and_then(|it| it.try_to::<PackedStringArray>().ok())
        .unwrap_or_default();
    // The panel shows them itself.
    if !result.contains_key("details") {
        warnings
            .as_slice()
            .iter()
            .for_each(|it| godot_warn!("ShotRecording: {it}"));
    }
    result
        .get("error")
        .filter(Variant::booleanize)
        .inspect(|why| godot_error!("ShotRecording: {why}"));
    result
}

pub fn failure(why: &str) -> VarDictionary {
    vdict! { "views" => &VarArray::new(), "times" => &PackedFloat64Array::new(), "faults" => &VarArray::new(), "warnings" => &PackedStringArray::new(), "error" => why }
}

fn recorded_scene(list: &[u8]) -> Result<Gd<PackedScene>, String> {
    let path = Summary::of(list).scene;
    let exists = is_in_project(&path) && ResourceLoader::singleton().exists(&path);
    let scene = exists.then(|| try_load(&path).ok()).flatten();
    scene.ok_or_else(|| format!("The recording is of the scene {path:?}, which is not in this project. Pass a scene to `review()`."))
}

impl Job {
    fn start(
        name: &str,
        list: &[u8],
        level: Option<Gd<PackedScene>>,
        has_details: bool,
    ) -> Result<Self, String> {
        if !Os::singleton().has_feature("pc") {
            return Err(
                "A review needs a desktop. Save the recording, and review it there.".into(),
            );
        }
        if list.is_empty() {
            return Err(
                "The recording is empty. Call `start()`, and play for at least a frame.".into(),
            );
        }
        let level = level.map_or_else(|| recorded_scene(list), Ok)?;
        let folder = std::env::temp_dir().join(name);
        let explain = |error| format!("The review could not start: {error}.");
        fs::create_dir(&folder).map_err(explain)?;
        let mut job = Self {
            folder,
            child: None,
            started: Instant::now(),
        };
        job.spawn(list, &level, has_details).map_err(explain)?;
        Ok(job)
    }

    fn spawn(&mut self, list: &[u8], level: &Gd<PackedScene>, has_details: bool) -> io::Result<()> {
        let (os, folder) = (Os::singleton(), &self.folder);
        fs::write(folder.join(LIST), list)?;
        fs::write(folder.join(START), START_SCENE)?;
        if !level.can_instantiate()
            || ResourceSaver::singleton()
                .save_ex(level)
                .path(&*folder.join(LEVEL).to_string_lossy())
                .done()
                != Error::OK
        {
            return Err(io::Error::other("the scene is empty, or cannot be saved"));
        }
        let mut command = Command::new(os.get_executable_path().to_string());
        command
            .args(["--headless", "--fixed-fps", "60"])
            .env(FOLDER, folder)
            .env_remove("FOLLOWCAM_RECORD");
        if os.has_feature("editor") {
            command
                .arg("--path")
                .arg(
                    ProjectSettings::singleton()
                        .globalize_path("res://")
                        .to_string(),
                )
                .arg(folder.join(START));
        }
        command.env(DETAILS, if has_details { "yes" } else { "" });
        // The level's scripts run in the child, and may write a save.
        let (variable, below) = match std::env::consts::OS {
            "windows" => ("APPDATA", ""),
            "macos" => ("HOME", "Library/Application Support"),
            _ => ("XDG_DATA_HOME", ""),
        };
        let (saves, home) = (
            PathBuf::from(os.get_user_data_dir().to_string()),
            folder.join("home"),
        );
        let own_part = saves
            .strip_prefix(os.get_data_dir().to_string())
            .map_err(io::Error::other)?;
        copy_saves(&saves, &home.join(below).join(own_part), &mut {
            MOST_SAVED_BYTES
        })?;
        let log = fs::File::create(folder.join(LOG))?;
        self.child = Some(
            command
                .env(variable, home)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(log)
                .spawn()?,
        );
        Ok(())
    }

    /// `None` while it is at work.
    fn outcome(&mut self) -> Option<Result<VarDictionary, String>> {
        let has_ended = !matches!(self.child.as_mut()?.try_wait(), Ok(None));
        if let Ok(bytes) = fs::read(self.folder.join(RESULT)) {
            return Some(
                bytes_to_var(&bytes.into())
                    .try_to()
                    .map_err(|_| "The review's result cannot be read.".into()),
            );
        }
        if has_ended || self.started.elapsed() > PATIENCE {
            let log = fs::read_to_string(self.folder.join(LOG)).unwrap_or_default();
            let last = Vec::from_iter(log.lines().take(6)).join("\n");
            return Some(Err(format!(
                "The review ended without a result. Check that the scene runs by itself, and does not quit or hang in `_ready()`.\n{last}"
            )));
        }
        // With no screen to wait for, frames would take a core from the child.
        if DisplayServer::singleton().get_name() == "headless" {
            std::thread::sleep(Duration::from_millis(2));
        }
        None
    }
}

fn copy_saves(from: &Path, to: &Path, bytes_left: &mut u64) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|it| !NOT_SAVES.iter().any(|name| it.file_name() == *name))
    {
        let (kind, to) = (entry.metadata()?, to.join(entry.file_name()));
        if kind.is_dir() {
            copy_saves(&entry.path(), &to, bytes_left)?;
        } else if kind.is_file() && kind.len() <= *bytes_left {
            *bytes_left -= kind.len();
            // One that the game has locked is left out.
            _ = fs::copy(entry.path(), to);
        }
    }
    Ok(())
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            _ = child.kill().and_then(|()| child.wait());
        }
        _ = fs::remove_dir_all(&self.folder);
    }
}
