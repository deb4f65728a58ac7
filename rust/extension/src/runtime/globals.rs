//! All the state that no node owns.

use super::director::awaiting::Awaits;
use super::event::Event;
use super::game_hold::GameHold;
use crate::read::level::Level;
use crate::read::motion_scale::{MOTION, MotionScale, SHAKE};
use crate::read::viewport::Upscaling;
use crate::runtime::director::tremors::Rumble;
use crate::runtime::views::panes_3d::Pane3D;
use crate::runtime::views::placement::Placement;
use crate::write::fade::FadedMesh;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::director::tremor::Tremor;
use followcam_core::director::visits::Visits;
use followcam_core::geometry::catalog::Catalog;
use godot::prelude::*;
use godot::prelude::{Gd, Node};
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

type CameraListener = fn(&Gd<Node>);

#[derive(Default)]
pub struct Globals {
    /// The cameras in the tree.
    pub cameras: RefCell<Vec<(InstanceId, Listener)>>,
    /// Those that hear nothing of the main loop. Each leaves `cameras` at the next end of a frame.
    pub sleepers: RefCell<HashMap<InstanceId, Option<Listener>>>,
    pub has_new_sleepers: Cell<bool>,
    /// One for each viewport and dimension that has such a camera.
    pub directors: RefCell<Vec<Rc<dyn AnyDirector>>>,
    /// Each puts a finished viewport on the screen, once its cameras are done with the frame.
    pub compositors: RefCell<Vec<(InstanceId, Compositor)>>,
    /// The viewports that are shown scaled up, by instance ID.
    pub upscaled: RefCell<Vec<(InstanceId, Upscaling)>>,
    /// The viewports that the views show.
    pub placements: RefCell<Vec<(InstanceId, Placement)>>,
    pub panes_3d: RefCell<Vec<Pane3D>>,
    /// Those that no view has felt yet.
    pub tremors: RefCell<Vec<Tremor>>,
    pub visits: RefCell<Visits>,
    pub awaits: RefCell<Awaits>,
    pub faded_meshes: RefCell<Vec<Weak<FadedMesh>>>,
    pub level: Level,
    pub rumbles: RefCell<Catalog<Rumble>>,
    /// The game has captured the mouse at some time, so a free cursor means a menu.
    pub has_captured_mouse: Cell<bool>,
    pub main_loop: MainLoop,
    motion_scale: MotionScale,
    shake_scale: MotionScale,
    pub game_hold: RefCell<Weak<GameHold>>,
    /// Hears of each camera that enters the tree.
    pub on_camera: Cell<Option<CameraListener>>,
    pub unread: RefCell<crate::editor::readers::Unread>,
    /// The lens of a camera in the scene being edited.
    pub edited_lens: Cell<Option<(InstanceId, Lens)>>,
    /// The camera and the screen that the panel has chosen, and what that camera shows.
    pub viewfinder: Cell<Option<(InstanceId, glam::DVec2)>>,
    pub viewfinders_picture: Cell<Option<godot::prelude::VarDictionary>>,
}

pub type Compositor = Rc<dyn Fn()>;
pub type Listener = Rc<dyn Fn(Event)>;

/// A 2D or a 3D director.
pub trait AnyDirector: Any {
    /// Runs after the cameras at the end of a frame, and again whenever they look again.
    fn end_frame(&self);

    /// Runs once the frame's picture is final.
    fn record_frame(&self);

    /// Whether it has work left, even if no camera sits in it.
    fn is_busy(&self) -> bool;
}

#[derive(Default)]
pub struct MainLoop {
    pub tree: RefCell<Option<Gd<SceneTree>>>,
    pub tick_end: Hook,
    pub frame_end: Hook,
    /// Changes with every frame, without a call into the engine.
    pub frame: Cell<u64>,
    /// The engine's number for the last frame whose picture was final.
    pub finished: Cell<Option<u64>>,
    /// When the last frame ended, counted in physics ticks, which time scale does not affect.
    pub last_frame_at: Cell<Option<f64>>,
    /// The game's code has run, or will, after the cameras' update at the end of the frame.
    pub needs_look: Cell<bool>,
    pub looks: Cell<u8>,
    /// Whether the tree has physics interpolation, once a camera has asked in this frame.
    pub interpolates: Cell<Option<bool>>,
    /// The same for the length of the frame's ticks.
    pub tick_seconds: Cell<Option<f64>>,
    pub look: OnceCell<Callable>,
}

impl MainLoop {
    pub fn forget_answers(&self) {
        self.interpolates.set(None);
        self.tick_seconds.set(None);
    }
}

#[derive(Default)]
pub struct Hook {
    pub is_armed: Cell<bool>,
    pub timeout: OnceCell<(StringName, Callable)>,
}

/// Only for the main thread.
pub fn globals() -> &'static Globals {
    thread_local! {
        // Never dropped: thread locals outlive the engine.
        static GLOBALS: &'static Globals = Box::leak(Box::default());
    }
    GLOBALS.with(|globals| *globals)
}

/// godot-rust's answer takes two atomic operations each time.
pub fn is_main_thread() -> bool {
    thread_local! {
        static IS_MAIN: bool = godot::init::is_main_thread();
    }
    IS_MAIN.with(|is_main| *is_main)
}

impl Globals {
    pub fn frame(&self) -> u64 {
        self.main_loop.frame.get()
    }

    pub fn motion_scale(&self) -> f64 {
        self.motion_scale.get(MOTION)
    }

    pub fn forget_scales(&self) {
        self.motion_scale.forget();
        self.shake_scale.forget();
    }

    pub fn shake_scale(&self) -> f64 {
        self.motion_scale() * self.shake_scale.get(SHAKE)
    }

    pub fn upscaling(&self, viewport: InstanceId) -> Option<Upscaling> {
        let upscaled = self.upscaled.borrow();
        upscaled
            .iter()
            .find(|(id, _)| *id == viewport)
            .map(|(_, upscaling)| *upscaling)
    }

    /// Returns whether there is such a camera.
    pub fn tell(&self, camera: InstanceId, event: Event) -> bool {
        let cameras = self.cameras.borrow();
        let listener = cameras.iter().find(|(id, _)| *id == camera).cloned();
        drop(cameras);
        let listener = listener
            .map(|(_, it)| it)
            .or_else(|| self.sleepers.borrow().get(&camera)?.clone());
        listener.map(|listener| listener(event)).is_some()
    }

    pub fn tell_all(&self, event: Event) {
        each(&self.cameras, |(_, listener)| listener(event));
    }
}

/// By index, because a visit to one item may add or remove others.
pub fn each<T: Clone>(items: &RefCell<Vec<T>>, visit: impl FnMut(T)) {
    let item_at = |index: usize| items.borrow().get(index).cloned();
    (0..).map_while(item_at).for_each(visit);
}
