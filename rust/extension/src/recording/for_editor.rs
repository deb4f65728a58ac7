//! Records a game that the panel's Record button has started.
//!
//! The editor's Stop button kills the game, so each frame goes to a file as soon as it is drawn.

use super::file::Summary;
use super::recorder::{List, Recorder};
use crate::read::shapes_3d::lineage;
use crate::runtime::globals::globals;
use crate::runtime::main_loop;
use crate::tape;
use godot::prelude::*;
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::rc::{Rc, Weak};

/// The environment variable that names a folder for the recordings.
const FOLDER: &str = "FOLLOWCAM_RECORD";

thread_local! {
    static LIST: RefCell<Weak<RefCell<Vec<u8>>>> = RefCell::default();
}

pub fn is_recording() -> bool {
    LIST.with_borrow(|it| it.strong_count() > 0)
}

pub fn record_if_asked() {
    if cfg!(not(without_editor))
        && std::env::var_os(FOLDER).is_some()
        && !godot::init::is_editor_hint()
    {
        globals().on_camera.set(Some(|camera| {
            // The level is ready only after the camera has entered the tree.
            let camera = camera.clone();
            tape::defer(move || _ = start(&camera));
        }));
    }
}

fn start(camera: &Gd<Node>) -> Option<()> {
    let camera = Some(camera)
        .filter(|it| !tape::is_on() && it.is_instance_valid() && it.is_inside_tree())?;
    let level = camera
        .get_tree()
        .get_current_scene()
        .filter(|it| lineage(camera.clone()).any(|above| above == *it))?;
    let path = Path::new(&std::env::var_os(FOLDER)?).join(format!("{}.list", level.instance_id()));
    let file = File::create_new(path).ok()?;
    let (list, written) = (List::default(), std::cell::Cell::new(0));
    let (shared, id) = (Rc::downgrade(&list), level.instance_id());
    LIST.set(shared.clone());
    main_loop::add_compositor(
        id,
        Rc::new(move || match shared.upgrade() {
            Some(list) => {
                _ = (&file).write_all(&list.borrow()[written.replace(list.borrow().len())..])
            }
            None => main_loop::unsubscribe(id),
        }),
    );
    Recorder::start(&level, list)
}

/// Empties the folder, and returns the longest of its recordings of that scene.
pub fn collect(folder: &str, scene: &str) -> Option<Vec<u8>> {
    let paths = fs::read_dir(folder)
        .ok()?
        .flatten()
        .map(|it| it.path())
        .filter(|it| it.extension().is_some_and(|it| it == "list"));
    let lists =
        paths.filter_map(|path| fs::read(&path).ok().inspect(|_| _ = fs::remove_file(&path)));
    let summarised = lists
        .map(|list| (Summary::of(&list), list))
        .filter(|it| it.0.scene == scene && it.0.frames > 0);
    let (summary, mut list) = summarised.max_by_key(|it| it.0.frames)?;
    list.truncate(summary.whole);
    Some(list)
}
