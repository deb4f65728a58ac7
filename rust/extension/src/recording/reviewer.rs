//! The main scene of the process that does a review. It builds the level, stops its scripts, and replays.

use super::cast::silence;
use super::job::failure;
use super::level::descendants;
use super::replay::{Replay, set_stage};
use super::settings::is_tunable;
use godot::classes::node::ProcessMode;
use godot::classes::{Engine, Os, PackedScene, ProjectSettings};
use godot::global::var_to_bytes;
use godot::prelude::*;
use std::fs;
use std::path::PathBuf;

/// The environment variables that give the job's folder, and ask for the panel's details.
pub const FOLDER: &str = "FOLLOWCAM_REVIEW";
pub const DETAILS: &str = "FOLLOWCAM_REVIEW_DETAILS";
/// The files in that folder.
pub const LIST: &str = "list";
pub const LEVEL: &str = "level.scn";
pub const START: &str = "start.tscn";
pub const RESULT: &str = "result";
pub const LOG: &str = "log";
pub const START_SCENE: &str =
    "[gd_scene format=3]\n[node name=\"FollowcamReviewer\" type=\"FollowcamReviewer\"]\n";

/// Tile maps, CSG shapes and deferred calls have built the level after so many ticks.
const TICKS_TO_BUILD: u8 = 4;

/// The web and phones cannot start a second Godot. A constant `None` keeps the replay out of their libraries.
fn folder() -> Option<PathBuf> {
    let folder = cfg!(not(without_editor)).then(|| std::env::var_os(FOLDER));
    folder.flatten().map(PathBuf::from)
}

pub fn is_reviewing() -> bool {
    folder().is_some()
}

/// An exported game takes no scene from its command line.
pub fn take_over() {
    if let Some(folder) = folder() {
        let start = folder.join(START).to_string_lossy().replace('\\', "/");
        ProjectSettings::singleton().set_setting("application/run/main_scene", &start.to_variant());
    }
}

#[derive(GodotClass)]
#[class(init, internal, base = Node)]
struct FollowcamReviewer {
    list: Vec<u8>,
    level: Option<Gd<Node>>,
    ticks: u8,
    base: Base<Node>,
}

#[godot_api]
impl INode for FollowcamReviewer {
    fn ready(&mut self) {
        self.base_mut().set_physics_process_priority(i32::MIN);
        self.base_mut().set_process_mode(ProcessMode::ALWAYS);
    }

    fn physics_process(&mut self, _delta: f64) {
        let Some(folder) = folder() else {
            return;
        };
        self.ticks += 1;
        let outcome = match self.ticks {
            1 => self.build(&folder).err().map(Err),
            // Godot's own smoothing goes by the length of the next tick.
            TICKS_TO_BUILD => return Engine::singleton().set_time_scale(1.0),
            ..TICKS_TO_BUILD => None,
            _ if self.base().get_physics_process_delta_time() == 0.0 && self.ticks < u8::MAX => {
                None
            }
            _ => Some(self.review()),
        };
        if let Some(outcome) = outcome {
            let bytes = var_to_bytes(&outcome.unwrap_or_else(|why| failure(&why)).to_variant());
            // Renamed, so that it is never seen half written.
            let draft = folder.join("draft");
            _ = fs::write(&draft, bytes.as_slice())
                .and_then(|()| fs::rename(draft, folder.join(RESULT)));
            // A proper exit would run the game's code again.
            Os::singleton().kill(Os::singleton().get_process_id());
        }
    }
}

impl FollowcamReviewer {
    fn build(&mut self, folder: &std::path::Path) -> Result<(), String> {
        let mut tree = self.base().get_tree();
        let mut root = tree.get_root().ok_or("There is no window.")?;
        self.list = fs::read(folder.join(LIST)).map_err(|it| it.to_string())?;
        set_stage(&self.list, &mut root).map_err(|it| format!("The recording {}", it.advice()))?;
        let scene = try_load::<PackedScene>(&*folder.join(LEVEL).to_string_lossy()).ok();
        let mut level = scene
            .and_then(|it| it.instantiate())
            .ok_or("The scene cannot be loaded. Check that it runs by itself.")?;
        level.set_scene_file_path(&super::file::Summary::of(&self.list).scene.replace('\0', ""));
        Engine::singleton().set_time_scale(0.0);
        let own = self.base_mut().clone();
        {
            let _unbound = self.base_mut();
            root.add_child(&level);
            tree.set_current_scene(&level);
        }
        for mut node in descendants(&root.upcast())
            .into_iter()
            .filter(|it| *it != own && !is_tunable(it))
        {
            node.set_process(false);
            node.set_physics_process(false);
            if ["Timer", "AnimationMixer", "Area2D", "Area3D"]
                .iter()
                .any(|it| node.is_class(*it))
            {
                node.set_block_signals(true);
                node.set_process_internal(false);
                node.set_physics_process_internal(false);
            }
        }
        tree.get_processed_tweens()
            .iter_shared()
            .for_each(|mut it| it.kill());
        self.level = Some(level);
        Ok(())
    }

    fn review(&mut self) -> Result<VarDictionary, String> {
        // A panic has ended the first try. The parent shows the log.
        let Some(level) = self.level.take() else {
            return Err(fs::read_to_string(folder().unwrap_or_default().join(LOG))
                .unwrap_or_default()
                + "The review has failed.");
        };
        let level = Some(level)
            .filter(|it| it.is_instance_valid() && it.is_inside_tree())
            .ok_or("The scene freed or replaced itself as it started.")?;
        let root = level.get_tree().get_root().ok_or("There is no window.")?;
        let list = std::mem::take(&mut self.list);
        let _unbound = self.base_mut();
        silence(&root.clone().upcast());
        let has_details = std::env::var_os(DETAILS).is_some_and(|it| !it.is_empty());
        Replay::run(&list, &level, root, has_details)
            .map_err(|it| format!("The recording {}", it.advice()))
    }
}
