//! One viewport's director, kept in step with the engine. It is no node, and users never see it.

pub mod awaiting;
pub mod first_view;
mod frame;
pub mod link;
pub mod plain_cameras;
mod shifts;
mod switching;
pub mod tremors;
pub mod zone_visits;

use self::awaiting::Callers;
use self::plain_cameras::{IdleShot, PlainCameras};
use self::shifts::LastShift;
use super::globals::globals;
use super::main_loop;
use followcam_core::director::shot::CameraId;
use followcam_core::director::{Director, shake};
use godot::classes::Viewport;
use godot::prelude::*;
use std::any::Any;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

/// The current camera's say in how the blend and the shake run. A plain camera keeps the last one's.
#[derive(Clone, Copy, Debug, Default)]
pub struct DirectorSettings {
    pub shake: shake::Settings,
    pub ignore_time_scale: bool,
    pub ignores_pause: bool,
}

/// The current camera's own shot.
#[derive(Clone, Copy, Debug)]
struct Report<S> {
    camera: InstanceId,
    shot: S,
    /// It follows, so it will go on reporting once it is no longer current.
    is_following: bool,
}

struct ViewportDirector<S: PlainCameras> {
    viewport: Gd<Viewport>,
    state: RefCell<State<S::Shot>>,
    plain: RefCell<S>,
}

struct State<Shot> {
    core: Director<Shot>,
    settings: DirectorSettings,
    report: Option<Report<Shot>>,
    /// A game that switches cameras while paused wants to see it, and may be awaiting the end.
    outlasts_pause: bool,
    callers: Callers,
    /// The cameras in the blend that report no shots.
    watched: Vec<(CameraId, IdleShot<Shot>)>,
    /// The camera that has handed the view to a zone's, and will take it back.
    lender: Option<InstanceId>,
    /// The camera that is about to take the view from a zone's, which the engine started the level with.
    claimant: Option<InstanceId>,
    shift: LastShift,
    advanced_in: Option<u64>,
    /// The director has changed the picture since it was last drawn.
    needs_redraw: bool,
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// Made when first needed.
    fn of(viewport: &Gd<Viewport>) -> Rc<Self> {
        let mut all = globals().directors.borrow_mut();
        let known = all.iter().find_map(|any| {
            let director = (any.clone() as Rc<dyn Any>).downcast::<Self>().ok()?;
            director.is_on(viewport).then_some(director)
        });
        known.unwrap_or_else(|| {
            let (state, plain) = Default::default();
            let director = Rc::new(Self {
                viewport: viewport.clone(),
                state,
                plain,
            });
            all.push(director.clone());
            main_loop::request_frame_end();
            director
        })
    }

    fn is_on(&self, viewport: &Gd<Viewport>) -> bool {
        self.viewport.instance_id_unchecked() == viewport.instance_id_unchecked()
    }

    /// Never hold this across a call that can reach a camera.
    fn state(&self) -> RefMut<'_, State<S::Shot>> {
        self.state.borrow_mut()
    }

    fn current(&self) -> Option<InstanceId> {
        self.viewport
            .is_instance_valid()
            .then(|| S::current_camera(&self.viewport))?
    }

    fn own_shot(&self, current: Option<InstanceId>) -> Option<S::Shot> {
        let mut state = self.state();
        state
            .report
            .take_if(|report| Some(report.camera) != current);
        let reported = state.report.map(|report| report.shot);
        reported.or_else(|| {
            self.viewport
                .is_instance_valid()
                .then(|| self.plain.borrow_mut().own_shot(&self.viewport))?
        })
    }
}

impl<Shot> Default for State<Shot> {
    fn default() -> Self {
        Self {
            core: Director::default(),
            settings: DirectorSettings::default(),
            report: None,
            outlasts_pause: false,
            callers: Callers::default(),
            watched: Vec::new(),
            lender: None,
            claimant: None,
            shift: LastShift::default(),
            advanced_in: None,
            needs_redraw: false,
        }
    }
}
