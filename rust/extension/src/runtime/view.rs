//! One viewport's director, kept in step with the engine. It is no node, and users never see it.

use super::event::{Event, Turn};
use super::globals::{AnyView, globals};
use super::main_loop::real_frame_seconds;
use super::signals::emit_later;
use crate::convert::{node_numbered, number_of};
use followcam_core::director::shot::Shot;
use followcam_core::director::{Director, shake};
use godot::classes::Viewport;
use godot::prelude::*;
use std::any::Any;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

/// 2D or 3D, as a viewport shows it.
pub trait Space: 'static {
    type Shot: Shot;

    fn current_camera(viewport: &Viewport) -> Option<Gd<Node>>;

    /// What the engine is showing for a camera that has reported nothing.
    fn shot_on_screen(viewport: &Viewport) -> Option<Self::Shot>;
}

/// The current camera's say in how the blend and the shake run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub shake: shake::Settings,
    pub ignore_time_scale: bool,
}

pub struct View<S: Space> {
    viewport: Gd<Viewport>,
    state: RefCell<State<S>>,
}

pub struct State<S: Space> {
    pub director: Director<S::Shot>,
    pub pace: Pace,
    /// The current camera's own shot, if it makes its own.
    pub reported: Option<(InstanceId, S::Shot)>,
    /// A game that switches cameras while paused wants to see it, and may be awaiting the end.
    outlasts_pause: bool,
    advanced_in: Option<u64>,
    /// The director has changed the picture since it was last drawn.
    needs_redraw: bool,
}

impl<S: Space> View<S> {
    /// Made when first needed.
    pub fn of(viewport: &Gd<Viewport>) -> Rc<Self> {
        let mut views = globals().views.borrow_mut();
        let known = views.iter().find_map(|view| {
            let view = (view.clone() as Rc<dyn Any>).downcast::<Self>().ok()?;
            view.is_on(viewport).then_some(view)
        });
        known.unwrap_or_else(|| {
            let state = RefCell::new(State {
                director: Director::default(),
                pace: Pace::default(),
                reported: None,
                outlasts_pause: false,
                advanced_in: None,
                needs_redraw: false,
            });
            let view = Rc::new(Self {
                viewport: viewport.clone(),
                state,
            });
            views.push(view.clone());
            view
        })
    }

    pub fn is_on(&self, viewport: &Gd<Viewport>) -> bool {
        self.viewport.instance_id_unchecked() == viewport.instance_id_unchecked()
    }

    /// Never hold this across a call that can reach a camera.
    pub fn state(&self) -> RefMut<'_, State<S>> {
        self.state.borrow_mut()
    }

    /// For a blend in a level that has not been drawn yet: it starts from what the current camera
    /// would draw, and not at all if that is `incoming`.
    pub fn start_from_current(&self, incoming: InstanceId) {
        let current = S::current_camera(&self.viewport).map(|camera| camera.instance_id());
        if current == Some(incoming) {
            return self.state().director.record(None);
        }
        current.inspect(|id| _ = globals().tell(*id, Event::Turn(Turn::Settle)));
        self.follow_engine(current);
        self.record(current);
    }

    pub fn activate(&self, camera: &mut Gd<Node>, seconds: f64) {
        let mut state = self.state();
        let id = Some(number_of(camera.instance_id()));
        if state.director.active() != id {
            state.director.shake = shake::Shake::default();
        }
        state.director.activate(id, seconds);
        state.outlasts_pause = !camera.can_process();
        if !state.director.is_blending() {
            emit_later(camera, "blend_finished", None);
        }
    }

    /// Cuts short the blend to `camera`, if there is one.
    pub fn finish_blend(&self, camera: &mut Gd<Node>) {
        let director = &mut self.state().director;
        if director.is_blending() && director.active() == Some(number_of(camera.instance_id())) {
            director.finish_blend();
            emit_later(camera, "blend_finished", None);
        }
    }

    /// Moves the blend and the shake on, the first time that it is called in a frame.
    pub fn advance(&self, current: &Node) {
        let state = &mut *self.state();
        let was_blending = state.director.is_blending();
        let frame = Some(globals().main_loop.frame.get());
        if !state.director.is_busy()
            || std::mem::replace(&mut state.advanced_in, frame) == frame
            || !(current.can_process() || was_blending && state.outlasts_pause)
        {
            return;
        }
        let seconds = match state.pace.ignore_time_scale {
            true => real_frame_seconds(),
            false => current.get_process_delta_time(),
        };
        let seconds = if seconds.is_finite() {
            seconds.max(0.0)
        } else {
            0.0
        };
        state.director.advance(&state.pace.shake, seconds);
        state.needs_redraw = true;
        let active = state.director.active().and_then(node_numbered::<Node>);
        if let Some(mut camera) = active.filter(|_| was_blending && !state.director.is_blending()) {
            emit_later(&mut camera, "blend_finished", None);
        }
    }

    /// The game, or the engine, can make a camera current without the director.
    pub fn follow_engine(&self, current: Option<InstanceId>) {
        let director = &mut self.state().director;
        if director.active() != current.map(number_of) {
            director.activate(current.map(number_of), 0.0);
            director.shake = shake::Shake::default();
        }
    }

    fn record(&self, current: Option<InstanceId>) {
        let mut state = self.state();
        state.reported.take_if(|(id, _)| Some(*id) != current);
        let shot = state.reported.map(|(_, shot)| shot);
        state
            .director
            .record(shot.or_else(|| S::shot_on_screen(&self.viewport)));
    }
}

impl<S: Space> AnyView for View<S> {
    fn end_frame(&self) {
        if !self.viewport.is_instance_valid() {
            return;
        }
        let current = S::current_camera(&self.viewport);
        let id = current.as_ref().map(Gd::instance_id_unchecked);
        self.follow_engine(id);
        if let Some(current) = current {
            self.advance(&current);
            let needs_redraw = std::mem::take(&mut self.state().needs_redraw);
            if needs_redraw {
                globals().tell(current.instance_id(), Event::Turn(Turn::Redraw));
            }
        }
        self.record(id);
    }

    fn is_needed(&self, has_cameras: bool) -> bool {
        has_cameras
    }
}
