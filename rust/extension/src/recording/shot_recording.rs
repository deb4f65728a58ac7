//! The class that scripts use to record and review.

use super::file::{self, Summary};
use super::recorder::{self, List, Recorder};
use super::{for_editor, job};
use crate::read::warnings;
use godot::classes::PackedScene;
use godot::global::Error;
use godot::prelude::*;
use std::rc::Rc;

/// A recording of a play-through, for trying other camera settings against it.
///
/// It records how the targets moved, the player's camera input, and what your scripts did to the
/// cameras. It does not record the picture. [method review] can therefore show how the same play
/// looks with any camera.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct ShotRecording {
    list: List,
}

#[godot_api]
impl ShotRecording {
    /// Starts recording [param level], which is the root of your scene. The cameras snap to their targets as it starts.
    /// One recording is made at a time, and it stops by itself after 30 minutes or when the level is freed.
    #[func]
    fn start(&mut self, level: Option<Gd<Node>>) {
        let Some(level) = level.filter(|it| {
            it.is_inside_tree() && godot::init::is_main_thread() && !godot::init::is_editor_hint()
        }) else {
            return godot_warn!(
                "ShotRecording: `start()` records nothing, because its level is not in a running game's tree. Add the level first, and call it on the main thread."
            );
        };
        self.stop();
        // A review runs the game's `_ready`, which may start a recording.
        if super::reviewer::is_reviewing() {
            return;
        }
        if crate::tape::is_recording() && !for_editor::is_recording() {
            warnings::log(
                &level,
                "Another ShotRecording was still recording, and has been stopped. Call its `stop()` first.",
            );
        }
        self.list = List::default();
        Recorder::start(&level, self.list.clone());
    }

    /// Stops recording. You can then save or review it.
    #[func]
    fn stop(&mut self) {
        if self.is_recording() {
            recorder::stop();
        }
    }

    /// Returns `true` between [method start] and [method stop].
    #[func]
    fn is_recording(&self) -> bool {
        Rc::strong_count(&self.list) > 1
    }

    /// Saves what has been recorded so far, usually in a file that ends in `.shots`.
    #[func]
    fn save(&self, path: GString) -> Error {
        file::save(&path, &self.list.borrow())
    }

    /// Opens a saved recording. If it cannot, it logs why and returns `null`.
    #[func]
    fn open(path: GString) -> Option<Gd<Self>> {
        let list =
            file::open(&path).inspect_err(|why| godot_error!("ShotRecording: \"{path}\" {why}"));
        list.ok().map(Self::of)
    }

    /// The path of the scene that was recorded. It is empty for a level that has no file.
    #[func]
    fn get_scene_path(&self) -> GString {
        GString::from(&Summary::of(&self.list.borrow()).scene)
    }

    /// Runs the cameras of [param level] through the recorded play, or those of the recorded scene if it is `null`.
    /// Use it with `await`. It works on desktops only, and never changes your saved games.
    ///
    /// The result is a [Dictionary]. `views` has the view of each frame: its centre as a [Vector2], or its [Transform3D].
    /// `times` has the second at which each frame starts. `faults` has a `kind`, `time`, `duration` and `size` for each fault.
    /// `warnings` names the nodes that have been renamed or removed. `error` is empty unless the review failed.
    #[func]
    fn review(&self, level: Option<Gd<PackedScene>>) -> Signal {
        job::start(&self.list.borrow(), level, false)
    }

    /// Like [method review], with all that the editor's panel shows.
    #[func]
    fn _review_in_detail(&self, level: Option<Gd<PackedScene>>) -> Signal {
        job::start(&self.list.borrow(), level, true)
    }

    /// The longest play of [param scene] that a game has left in [param folder] for the editor's panel.
    #[func]
    fn _collect(folder: GString, scene: GString) -> Option<Gd<Self>> {
        for_editor::collect(&folder.to_string(), &scene.to_string()).map(Self::of)
    }
}

impl ShotRecording {
    fn of(list: Vec<u8>) -> Gd<Self> {
        Gd::from_object(Self {
            list: Rc::new(list.into()),
        })
    }
}

impl Drop for ShotRecording {
    fn drop(&mut self) {
        self.stop();
    }
}
