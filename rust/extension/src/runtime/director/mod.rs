//! One viewport's director, kept in step with the engine. It is no node, and users never see it.

pub mod awaiting;
mod engine;
pub mod first_view;
mod frame;
pub mod link;
pub mod member;
pub mod plain_cameras;
pub mod requests;
mod shifts;
pub mod switching;
pub mod tremors;
pub mod visits;

use self::engine::EngineWatch;
use self::first_view::Offer;
use self::member::Member;
use self::plain_cameras::{IdleShot, PlainCameras};
use self::requests::Request;
use self::shifts::LastShift;
use super::globals::globals;
use super::main_loop;
use crate::convert::number_of;
use followcam_core::director::claims::{Answer, Claims};
use followcam_core::director::shot::CameraId;
use followcam_core::director::{Director, shake};
use followcam_core::geometry::catalog::Shortlist;
use followcam_core::views::split::Enclosure;
use godot::classes::Viewport;
use godot::prelude::*;
use std::any::Any;
use std::cell::{Cell, RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};

/// The current camera's say in how the blend and the shake run. A plain camera keeps the last one's.
#[derive(Clone, Copy, Debug, Default)]
pub struct DirectorSettings {
    pub shake: shake::Settings,
    pub ignore_time_scale: bool,
    pub ignores_pause: bool,
}

pub struct ViewportDirector<S: PlainCameras> {
    this: Weak<Self>,
    viewport: Gd<Viewport>,
    state: RefCell<State<S>>,
    plain: RefCell<S>,
    walls: RefCell<S::Walls>,
    /// A switch reaches the game's code, which may ask for another.
    is_settling: Cell<bool>,
}

pub type ShotOf<S> = <S as PlainCameras>::Shot;

#[derive(Default)]
struct State<S: PlainCameras> {
    core: Director<ShotOf<S>>,
    claims: Claims,
    answer: Option<Answer>,
    /// Followcam's cameras on this viewport.
    members: BTreeMap<CameraId, Rc<RefCell<Member<S>>>>,
    /// A member has changed its standing, or has come or gone.
    has_news: bool,
    requests: VecDeque<Request>,
    offers: Vec<Offer>,
    engine: EngineWatch,
    /// The frame of the game's last call for another camera, and the seconds that it asked for.
    asked: Option<(u64, f64)>,
    /// The length of the blend from a split screen, which takes as long to come back.
    cover_seconds: Option<f64>,
    /// The camera that the game last heard to have the view.
    announced: Option<CameraId>,
    settings: DirectorSettings,
    /// The current camera's own shot, and the picture without its shake.
    report: Option<(InstanceId, ShotOf<S>)>,
    steady: Option<ShotOf<S>>,
    /// A game that switches cameras while paused wants to see it, and may be awaiting the end.
    outlasts_pause: bool,
    /// The cameras in the picture that report no shots.
    watched: Vec<(CameraId, IdleShot<ShotOf<S>>)>,
    shift: LastShift,
    advanced_in: Option<u64>,
    /// The game was not paused in that frame.
    was_running: bool,
    rumbles: Shortlist,
    /// The director has changed the picture since it was last drawn.
    needs_redraw: bool,
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// Made when first needed.
    fn of(viewport: &Gd<Viewport>) -> Rc<Self> {
        Self::find(viewport).unwrap_or_else(|| {
            let director = Rc::new_cyclic(|this| Self {
                this: this.clone(),
                viewport: viewport.clone(),
                state: RefCell::default(),
                plain: RefCell::default(),
                walls: RefCell::default(),
                is_settling: Cell::new(false),
            });
            globals().directors.borrow_mut().push(director.clone());
            main_loop::request_frame_end();
            director
        })
    }

    pub fn find(viewport: &Gd<Viewport>) -> Option<Rc<Self>> {
        globals().directors.borrow().iter().find_map(|any| {
            let director = (any.clone() as Rc<dyn Any>).downcast::<Self>().ok()?;
            director.is_on(viewport).then_some(director)
        })
    }

    /// A split screen shows `shot` in this frame, in place of any camera's. Returns the picture that it
    /// should glide back from, and in how many seconds, if a camera has blended away from it.
    pub fn cover(&self, shot: S::Shot) -> Option<(S::Shot, f64)> {
        let state = &mut *self.state();
        state.core.cover = Some(shot);
        (state.steady.or(state.core.drawn())).zip(state.cover_seconds.take())
    }

    /// The picture without its shake, and the walls of the camera that has the view.
    pub fn steady_view(&self) -> (Option<S::Shot>, Option<Enclosure>) {
        let (current, state) = (self.current(), self.state());
        let enclosure = current.and_then(|it| state.member(number_of(it))?.enclosure.clone());
        (
            state.steady.filter(|_| state.core.shake.is_active()),
            enclosure,
        )
    }

    /// `None` for a camera that is not one of Followcam's.
    pub fn member(&self, camera: InstanceId) -> Option<Rc<RefCell<Member<S>>>> {
        self.state().members.get(&number_of(camera)).cloned()
    }

    /// The cameras that have a claim on the view, from the level's own to the latest.
    pub fn claimants(&self) -> Vec<CameraId> {
        self.state()
            .claims
            .with_a_say()
            .map(|it| it.camera)
            .collect()
    }

    /// Tells it from any other director.
    fn number(&self) -> u64 {
        self.this.as_ptr().addr() as u64
    }

    fn is_on(&self, viewport: &Gd<Viewport>) -> bool {
        self.viewport.instance_id_unchecked() == viewport.instance_id_unchecked()
    }

    /// Never hold this across a call that can reach a camera.
    fn state(&self) -> RefMut<'_, State<S>> {
        self.state.borrow_mut()
    }

    fn current(&self) -> Option<InstanceId> {
        self.viewport
            .is_instance_valid()
            .then(|| S::current_camera(&self.viewport))?
    }

    fn own_shot(&self, current: Option<InstanceId>) -> Option<S::Shot> {
        let mut state = self.state();
        state.report.take_if(|(camera, _)| Some(*camera) != current);
        state.report.map(|(_, shot)| shot).or_else(|| {
            self.viewport
                .is_instance_valid()
                .then(|| self.plain.borrow_mut().own_shot(&self.viewport))?
        })
    }
}

impl<S: PlainCameras> State<S> {
    fn member(&self, camera: CameraId) -> Option<RefMut<'_, Member<S>>> {
        self.members.get(&camera).map(|member| member.borrow_mut())
    }
}
