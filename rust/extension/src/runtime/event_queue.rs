//! Lets a camera call into the engine and into scripts, which may call back into the camera.
//!
//! Whatever arrives while a node's rig is at work waits in a queue.
//! <https://github.com/godot-rust/gdext/issues/338>

use super::director::awaiting;
use super::event::moment_of;
use super::event::{Call, Event, Notification};
use super::main_loop;
use super::rig::Rig;
use super::rig::dimension::Dimension;
use super::rig::frame_report::FrameReport;
use super::saved_values::SavedValues;
use super::signals::update_later;
use crate::editor::shows_previews;
use crate::read::class_of::{class_of, class_of_mut};
use crate::read::controls_3d::Nudge;
use crate::runtime::globals::{globals, is_main_thread};
use crate::runtime::rig::dimension::Common;
use crate::runtime::saved_values::disown_helpers;
use crate::tape::marks::Tunable;
use crate::tape::{self, Depth, News, Scope};
use followcam_core::timing::clock::Phase;
use godot::classes::notify::NodeNotification;
use godot::obj::{Bounds, WithBaseField};
use godot::prelude::*;
use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;

pub struct EventQueue<D: Dimension> {
    rig: Rc<RefCell<Rig<D>>>,
    waiting: VecDeque<Event>,
    saved_values: SavedValues,
    /// The sum of the marks of the node's fields, if a recording has seen just those.
    recorded_fields: Option<u64>,
}

impl<D: Dimension> EventQueue<D> {
    pub fn of(dimension: D) -> Self {
        Self {
            rig: Rc::new(RefCell::new(Rig::new(dimension))),
            waiting: VecDeque::new(),
            saved_values: SavedValues::default(),
            recorded_fields: None,
        }
    }

    /// `None` while the rig is at work.
    pub fn dimension(&self) -> Option<RefMut<'_, D>> {
        let rig = self.rig.try_borrow_mut().ok()?;
        Some(RefMut::map(rig, |rig| &mut rig.dimension))
    }

    /// For `on_get`.
    pub fn get_extra(
        &self,
        property: &StringName,
        node: impl FnOnce() -> Gd<D::Node>,
    ) -> Option<Variant> {
        if self.saved_values.is_sign_of_saving(property) {
            disown_helpers(node().upcast_ref::<Node>());
            return None;
        }
        let mut dimension = self.saved_values.is(property).then(|| self.dimension())??;
        let node = node();
        Some(dimension.own_values(&node).unwrap_or_default().to_variant())
    }

    pub fn report_frame(&self, node: &D::Node) -> FrameReport {
        let Some(mut dimension) = self.dimension() else {
            return FrameReport::default();
        };
        let mut frame_report = dimension.report_frame(node);
        let Common { link, rail, .. } = dimension.common();
        frame_report.is_cut |= link
            .member()
            .cut_in
            .is_some_and(|it| it + 1 == globals().frame());
        frame_report.is_shaken = link.is_shaking();
        frame_report.is_carried |= link.is_mixed() || rail.speed != 0.0 && rail.wanted.is_some();
        frame_report.subject = frame_report.subject.filter(|_| !frame_report.is_carried);
        frame_report
    }

    pub fn nudge(&self, nudge: Nudge) {
        self.dimension()
            .into_iter()
            .for_each(|mut it| it.nudge(nudge));
    }

    pub fn warnings(&self) -> PackedStringArray {
        let listed = self.dimension().map(|mut it| it.common().warnings.listed());
        listed.unwrap_or_default()
    }

    pub fn rail_progress(&self) -> f64 {
        (self.dimension()).map_or(0.0, |mut it| it.common().rail.progress)
    }

    pub fn set_rail_progress(&self, progress: f64) {
        if let Some(mut dimension) = self.dimension() {
            let rail = dimension.common().rail;
            (rail.progress, rail.is_progress_set) = (progress, true);
        }
    }
}

/// A camera node. Its *rig* is all that it keeps beside its properties.
pub trait CameraNode:
    Tunable
    + WithBaseField<Base: Inherits<Node> + Bounds<Declarer = godot::obj::bounds::DeclEngine>>
    + Bounds<Declarer = godot::obj::bounds::DeclUser>
{
    type Dimension: Dimension<Node = Self::Base>;

    /// What takes the camera's events in the editor, in place of its rig.
    const PREVIEW: fn(&mut Self::Dimension, &mut Gd<Self::Base>, Event);

    fn events(&mut self) -> &mut EventQueue<Self::Dimension>;

    /// Copies the node's settings into the rig.
    fn configure(&self, rig: &mut Rig<Self::Dimension>);

    /// For `on_set`.
    fn set_extra(&mut self, property: &StringName, value: &Variant) -> bool {
        if matches!(value.try_to(), Ok(false)) && *property == Self::Dimension::SWITCH {
            self.called(Call::SwitchOff);
        }
        let is_ours = self.events().saved_values.is(property);
        if is_ours {
            SavedValues::restore(self.base_mut().upcast_mut::<Node>(), value);
        }
        is_ours
    }

    fn notified(&mut self, notification: i32) {
        if notification == i32::from(NodeNotification::PREDELETE) {
            return awaiting::hand_over_listeners(&self.base().clone().upcast());
        }
        let Some(event) = Event::from_notification(notification) else {
            return;
        };
        match event {
            Event::Notification(Notification::EnteredTree) => self.start(),
            Event::Notification(Notification::InterpolationReset)
                if tape::is_recording() && tape::deck().depth.get() == 0 =>
            {
                self.record("reset_physics_interpolation", &[])
            }
            Event::Notification(Notification::LeftTree) => {
                main_loop::unsubscribe(self.base().instance_id());
                SavedValues::unlist(self.base_mut().upcast_mut::<Node>());
            }
            _ => {}
        }
        self.post(event);
    }

    fn called(&mut self, call: Call) {
        let mut is_needless = || {
            call == Call::FinishCut
                && !self
                    .events()
                    .rig
                    .try_borrow_mut()
                    .is_ok_and(|mut it| it.is_cutting())
        };
        if let Some((method, arguments)) = call
            .recorded()
            .filter(|_| tape::is_recording())
            .filter(|_| !is_needless())
        {
            self.record(method, &arguments.to_array());
        }
        self.post(Event::Call(call));
    }

    /// Writes a call down, after the settings that the game has changed before it.
    fn record(&mut self, method: &str, arguments: &[f64]) {
        let id = self.base().instance_id();
        self.events().recorded_fields = None;
        let _unbound = self.base_mut();
        tape::record(|it| {
            it.begin(None);
            it.poll(id, Depth::All);
        });
        tape::call(id, method, arguments);
    }

    /// For the setter of a `base_` property, which also changes the one that it is the base of.
    fn set_base(
        &mut self,
        setting: &str,
        value: impl ToGodot,
        action: impl FnOnce(&mut Self::Dimension, &mut Gd<Self::Base>),
    ) {
        let (rig, id) = (self.events().rig.clone(), self.base().instance_id());
        self.events().recorded_fields = None;
        if let Ok(mut rig) = rig.try_borrow_mut() {
            let mut node = self.base_mut();
            tape::record(|it| {
                it.begin(None);
                it.poll(id, Depth::All);
            });
            tape::wrote(id, setting, value);
            action(&mut rig.dimension, &mut node);
            tape::record(|it| it.accept(id, News::Settings));
        }
    }

    fn post(&mut self, event: Event) {
        let waiting = &mut self.events().waiting;
        if matches!(event, Event::Call(_)) || !waiting.contains(&event) {
            waiting.push_back(event);
        }
        // A sub-thread process group or a loading thread. Cameras work on the main thread alone.
        if !is_main_thread() {
            let mut node = self.base_mut();
            if node.upcast_ref::<Node>().is_inside_tree() {
                update_later(node.upcast_mut::<Node>());
            }
            return;
        }
        let rig = self.events().rig.clone();
        let Ok(mut rig) = rig.try_borrow_mut() else {
            return;
        };
        let phase = event.phase();
        let mut poll = tape::is_recording().then(|| self.depth_to_poll(phase));
        let mut scope = None;
        let is_only_a_phase = phase.is_some() && self.events().waiting.len() == 1;
        // Only those waiting now: a script that answers each with a call would never let the queue empty.
        for _ in 0..self.events().waiting.len() {
            if let Some(event) = self.events().waiting.pop_front() {
                self.configure(&mut rig);
                let mut node = self.base_mut();
                if let Some(depth) = poll.take() {
                    scope = Some(Scope::open(phase.map(moment_of)));
                    tape::record(|it| it.poll(node.instance_id_unchecked(), depth));
                }
                if shows_previews() {
                    Self::PREVIEW(&mut rig.dimension, &mut node, event);
                } else if !godot::init::is_editor_hint() {
                    rig.handle(class_of_mut(&mut node), event);
                }
            }
        }
        if scope.is_some() {
            let id = rig.common().link.id();
            let news = match rig.dimension.take_news() {
                _ if globals().frame().is_multiple_of(tape::UNUSED_SETTINGS) => News::Settings,
                News::Place if !is_only_a_phase => News::Loans,
                news => news,
            };
            let _unbound = (news == News::Settings).then(|| self.base_mut());
            tape::record(|it| it.accept(id, news));
        }
        if let Some(director) = rig.common().link.take_requests() {
            drop(rig);
            let _lets_the_director_in = self.base_mut();
            director.settle();
        }
    }

    /// Here the node is bound already. For a recording to bind it again would cost as much as all the rest.
    fn depth_to_poll(&mut self, phase: Option<Phase>) -> Depth {
        let fields = Some(self.sum_of_marks());
        let is_same = std::mem::replace(&mut self.events().recorded_fields, fields) == fields;
        match (phase, is_same) {
            (None, _) => Depth::All,
            (_, true) => Depth::Quickest,
            (_, false) => Depth::Quick,
        }
    }

    fn start(&mut self) {
        let (camera, rig) = (self.to_gd(), self.events().rig.clone());
        let mut base = self.base_mut();
        if godot::init::is_editor_hint() {
            return base.upcast_mut::<Node>().set_process(true);
        }
        base.upcast_mut::<Node>().set_physics_process(true);
        SavedValues::list(base.upcast_mut::<Node>());
        let (id, node) = (camera.instance_id(), base.clone());
        tape::marks::note_first(&node.clone().upcast());
        globals()
            .on_camera
            .get()
            .inspect(|it| it(&node.clone().upcast()));
        // `emit_signal` would allocate on every frame.
        let view_updated = Signal::from_object_signal(&node, "view_updated").to_variant();
        let emit = StringName::from("emit");
        let listener = move |event| {
            // With the node unbound, so that a handler can do anything to it.
            if event == Event::ViewUpdated {
                view_updated.call(&emit, &[]);
                return;
            }
            let is_quiet = event == Event::FRAME_END
                && rig
                    .try_borrow_mut()
                    .is_ok_and(|mut rig| rig.end_frame_quietly(class_of::<Self::Base>(&node)));
            if !is_quiet {
                camera.clone().bind_mut().post(event);
            }
        };
        main_loop::subscribe(id, Rc::new(listener));
    }
}

/// After the target, wherever that is in the tree.
pub fn run_late(node: &mut Node) {
    const PRIORITY: i32 = 100;
    node.set_process_priority(PRIORITY);
    node.set_physics_process_priority(PRIORITY);
}
