//! Writes down what the game does, while a recording is being made.

use super::facts::PolledStage;
use super::level::{descendants, restart_cameras, viewport_of};
use super::nodes::{LEVEL, Nodes};
use super::tree_watch::TreeWatch;
use super::view_watch::ViewWatch;
use super::wall_watch::WallWatch;
use super::{facts, settings, walls};
use crate::convert::node_numbered;
use crate::read::class_of::class_of;
use crate::read::warnings;
use crate::runtime::director::ViewportDirector;
use crate::runtime::globals::globals;
use crate::runtime::rig_2d::plain_cameras::PlainCameras2D;
use crate::runtime::rig_3d::plain_cameras::PlainCameras3D;
use crate::tape::clock::{self, Now};
use crate::tape::{self, Depth, Mode, News, Notice, SELDOM, deck};
use followcam_core::recording::{MOST_BYTES, Moment, NodeId, Role, WORLD};
use godot::classes::{Viewport, Window};
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

const LONGEST_SECONDS: f64 = 30.0 * 60.0;

/// The list so far, up to the last frame that was drawn.
pub type List = Rc<RefCell<Vec<u8>>>;

pub struct Recorder {
    nodes: Nodes,
    list: List,
    tree: Gd<SceneTree>,
    changes: TreeWatch,
    /// The level's own, and the same if it is a window.
    stage: (Gd<Viewport>, Option<Gd<Window>>),
    /// The level and the viewports were in the tree at the end of a frame, and nothing has left it since.
    is_in_tree: bool,
    now: Now,
    view: ViewWatch,
    walls: WallWatch,
    /// The moment that the cameras are at. It is written after all that they read there.
    open: Option<Moment>,
    /// The last phase, and its tick or frame. Each camera reports it.
    phase: Option<(Moment, u64)>,
    first_tick: u64,
    /// In this frame.
    has_seen_phase: bool,
    /// The cameras are at work, and whether the watched nodes have been looked at for that.
    is_sampled: Option<bool>,
    /// Each camera's number and those of its children, until the tree changes.
    families: Vec<(InstanceId, Vec<NodeId>)>,
    /// What the game has done something to, since the last moment.
    noticed: Vec<(InstanceId, Notice)>,
}

pub fn stop() {
    deck().mode.set(Mode::Off);
    deck().now.set(None);
    _ = deck().recorder.try_borrow_mut().map(|mut it| it.take());
}

impl Recorder {
    /// Only for a level that is in the tree.
    pub fn start(level: &Gd<Node>, list: List) -> Option<()> {
        let all = descendants(level);
        let mut recorder = Self {
            nodes: Nodes::of(level),
            list,
            tree: level.get_tree(),
            changes: TreeWatch::of(&level.get_tree(), &level.get_viewport()?),
            stage: (level.get_viewport()?, level.get_viewport()?.try_cast().ok()),
            view: ViewWatch::of(viewport_of(level, &all)?),
            walls: WallWatch::default(),
            is_in_tree: false,
            now: Now::default(),
            open: None,
            phase: None,
            first_tick: clock::ticks(),
            has_seen_phase: false,
            is_sampled: Some(true),
            families: Vec::new(),
            noticed: Vec::new(),
        };
        let whole_tree = recorder
            .tree
            .get_root()
            .into_iter()
            .flat_map(|it| descendants(&it.upcast()));
        whole_tree.for_each(|it| recorder.view.notice(&it));
        stop();
        restart_cameras(|| {
            deck().mode.set(Mode::Recording);
            recorder.write_start(&all);
            deck().recorder.replace(Some(Box::new(recorder)));
        });
        Some(())
    }

    fn write_start(&mut self, all: &[Gd<Node>]) {
        self.write_stage();
        self.nodes.writer.moment(Moment::Build);
        self.write_time();
        for node in all {
            if walls::is_solid(node) {
                self.walls.add(node, &mut self.nodes);
            } else if settings::is_placed(node) {
                let number = self.nodes.declare(node);
                self.nodes.poll(number);
            }
        }
        let cameras = globals().cameras.borrow().clone();
        cameras
            .into_iter()
            .for_each(|(id, _)| tape::Recorder::poll(self, id, Depth::All));
        let claimants = [
            ViewportDirector::<PlainCameras2D>::find(&self.view.viewport).map(|it| it.claimants()),
            ViewportDirector::<PlainCameras3D>::find(&self.view.viewport).map(|it| it.claimants()),
        ];
        for camera in claimants
            .into_iter()
            .flatten()
            .filter(|it| it.len() > 1)
            .flatten()
            .filter_map(node_numbered::<Node>)
        {
            let number = self.nodes.watch(&camera);
            self.nodes
                .writer
                .put(number, Role::Call, "make_current", &[]);
        }
        tape::note_switch();
        tape::Recorder::end(self);
        self.open = Some(Moment::Begin);
    }

    fn write_stage(&mut self) {
        let polled = PolledStage::of(&self.tree, &self.stage.0);
        self.nodes.polled = polled;
        let put = &mut |fact, numbers: &[f64]| self.nodes.writer.put_fact(WORLD, fact, numbers);
        facts::read_stage(polled, &self.stage.0, self.stage.1.as_deref(), put);
    }

    fn write_time(&mut self) {
        let is_phase = self.open.is_some_and(|it| it != Moment::Deferred);
        let is_first = is_phase && !std::mem::replace(&mut self.has_seen_phase, true);
        let put = &mut |fact, numbers: &[f64]| self.nodes.writer.put_fact(WORLD, fact, numbers);
        let world = (class_of(&self.tree), class_of(&self.stage.0));
        facts::read_time(world, (self.open, is_first), &mut self.now, put);
    }

    /// A node signals that it leaves the tree before it is freed, so most frames need not ask.
    fn is_undisturbed(&self) -> bool {
        self.is_in_tree && !self.changes.has_moved()
    }

    fn is_alive(&self) -> bool {
        self.is_undisturbed()
            || self.nodes.level().is_instance_valid()
                && self.view.viewport.is_instance_valid()
                && self.stage.0.is_instance_valid()
    }

    /// The places of all that the cameras may read, once for each moment.
    fn sample(&mut self) {
        if self.is_sampled.replace(true) != Some(true) {
            self.nodes
                .sample_watched(self.open.is_none() || globals().frame().is_multiple_of(SELDOM));
            self.walls.write_busy(&mut self.nodes);
        }
    }

    fn note_tree_changes(&mut self) {
        for id in self.changes.take_moved() {
            self.families.clear();
            self.is_in_tree = false;
            if let Ok(node) = Gd::<Node>::try_from_instance_id(id) {
                self.view.notice(&node);
            }
            if let Some(number) = self.nodes.number(id).filter(|it| *it != LEVEL) {
                self.nodes.note_parent(number);
            }
        }
    }

    /// `None` for a camera that is no part of this play.
    fn family_of(&mut self, camera: InstanceId) -> Option<Vec<NodeId>> {
        self.nodes.get(LEVEL)?;
        let node = Gd::<Node>::try_from_instance_id(camera)
            .ok()
            .filter(|it| it.is_inside_tree() && self.is_in_play(it))?;
        let mut family = vec![self.nodes.watch(&node)];
        let children = (0..node.get_child_count()).filter_map(|it| node.get_child(it));
        family.extend(
            children
                .filter(settings::is_tunable)
                .map(|it| self.nodes.declare(&it)),
        );
        Some(family)
    }

    fn look_at(&mut self, id: InstanceId, notice: Notice) -> Option<()> {
        let node = Gd::<Node>::try_from_instance_id(id)
            .ok()
            .filter(|it| it.is_inside_tree() && self.is_in_play(it))?;
        let number = Some(self.nodes.declare(&node)).filter(|it| *it != WORLD)?;
        if notice == Notice::Wall {
            self.walls.keep_busy(number);
            return self.nodes.sample_wall(number, true).map(drop);
        }
        self.nodes.sample_line(number);
        (notice != Notice::Place).then(|| self.nodes.poll(number).map(drop))?
    }

    fn is_in_play(&self, node: &Gd<Node>) -> bool {
        self.nodes.number(node.instance_id()).is_some()
            || self.nodes.level().is_ancestor_of(node)
            || node.get_viewport().as_ref() == Some(&self.view.viewport)
    }

    fn finish_frame(&mut self) {
        self.nodes.writer.moment(Moment::Drawn);
        self.has_seen_phase = false;
        let mut list = self.list.borrow_mut();
        list.append(&mut self.nodes.writer.bytes);
        let seconds = || (clock::ticks() - self.first_tick) as f64 / clock::ticks_per_second();
        if globals().frame().is_multiple_of(SELDOM) && seconds() >= LONGEST_SECONDS
            || list.len() > MOST_BYTES / 8 * 7
        {
            warnings::log(
                self.nodes.level(),
                "The recording has stopped, because it has reached its limit of 30 minutes or 224 MB. What it has so far is kept. Record a shorter play.",
            );
            stop();
        }
    }

    /// `None` for a node that the recording has not met.
    fn number_of(&self, node: Option<InstanceId>) -> Option<NodeId> {
        node.map_or(Some(WORLD), |it| self.nodes.number(it))
    }
}

impl tape::Recorder for Recorder {
    fn begin(&mut self, moment: Option<Moment>) {
        if !self.is_alive() {
            return stop();
        }
        let phase = match moment {
            Some(Moment::Tick) => {
                self.now.ticks = clock::ticks();
                Some((Moment::Tick, self.now.ticks))
            }
            Some(Moment::Frame) => Some((Moment::Frame, globals().frame())),
            _ => None,
        };
        if phase.is_some() && std::mem::replace(&mut self.phase, phase) == phase {
            return self.is_sampled = Some(true);
        }
        if !(self.is_undisturbed() || self.nodes.level().is_inside_tree()) {
            return;
        }
        self.open.take().inspect(|it| self.nodes.writer.moment(*it));
        if moment == Some(Moment::Drawn) {
            return self.finish_frame();
        }
        (self.open, self.is_sampled) = (moment, Some(false));
        self.write_time();
        // The cameras need not ask for it again.
        deck().now.set(moment.and(Some(self.now)));
        self.note_tree_changes();
        // At the end of most frames, the cameras find that nothing has moved and do no work.
        if moment != Some(Moment::FrameEnd)
            || self.view.has_plain_cameras()
            || !globals().placements.borrow().is_empty()
        {
            self.sample();
        }
        for (id, notice) in std::mem::take(&mut self.noticed) {
            self.look_at(id, notice);
        }
        match moment {
            Some(Moment::Tick) => self.walls.write_next(&mut self.nodes),
            Some(Moment::FrameEnd) => {
                self.is_in_tree = self.is_in_tree
                    || self.view.viewport.is_inside_tree() && self.stage.0.is_inside_tree();
                let polled = || PolledStage::of(class_of(&self.tree), class_of(&self.stage.0));
                if self.changes.take_resize()
                    || globals().frame().is_multiple_of(SELDOM) && polled() != self.nodes.polled
                {
                    self.write_stage();
                }
            }
            None => self.write_stage(),
            _ => {}
        }
        self.view.write(&mut self.nodes);
    }

    fn end(&mut self) {
        deck().now.set(None);
        if self.is_sampled.take().is_some() && self.is_alive() {
            self.view.accept(&mut self.nodes);
        }
    }

    fn poll(&mut self, camera: InstanceId, depth: Depth) {
        if self.is_sampled == Some(false) {
            self.sample();
        }
        self.note_tree_changes();
        let known = self.families.iter().position(|it| it.0 == camera);
        let index = known.unwrap_or_else(|| {
            let family = self.family_of(camera).unwrap_or_default();
            self.families.push((camera, family));
            self.families.len() - 1
        });
        // Only the first of the family is the camera.
        let depths = std::iter::once(depth).chain(std::iter::repeat(Depth::Quick));
        let polls = self.families[index]
            .1
            .iter()
            .zip(depths)
            .map(|(it, depth)| self.nodes.poll_to(*it, depth));
        // A new target replaces the old one in another way if that is being freed.
        if polls.fold(false, |any, it| any | (it == Some(true))) {
            self.nodes.sample_watched(true);
        }
    }

    fn accept(&mut self, camera: InstanceId, news: News) {
        if let Some(number) = self.nodes.number(camera) {
            self.nodes.accept(number, news > News::Place);
            if news == News::Settings {
                self.nodes.poll(number);
            }
        }
    }

    fn put(&mut self, node: Option<InstanceId>, role: Role, name: &str, numbers: &[f64]) {
        self.number_of(node)
            .inspect(|it| _ = self.nodes.writer.put(*it, role, name, numbers));
    }

    fn put_value(&mut self, node: Option<InstanceId>, role: Role, name: &str, value: &Variant) {
        self.number_of(node)
            .inspect(|it| self.nodes.put_value(*it, role, name, value, None));
    }

    fn notice(&mut self, node: InstanceId, notice: Notice) {
        match deck().depth.get() > 0 && notice != Notice::Changed && self.nodes.get(LEVEL).is_some()
        {
            true => _ = self.look_at(node, notice),
            false => self.noticed.push((node, notice)),
        }
    }
}
