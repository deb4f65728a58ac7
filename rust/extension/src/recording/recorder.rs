//! Writes down what the game does, while a recording is being made.

use super::nodes::{LEVEL, Nodes};
use super::{facts, settings, walls};
use crate::convert::node_numbered;
use crate::read::warnings;
use crate::runtime::director::ViewportDirector;
use crate::runtime::event::{Call, Event};
use crate::runtime::globals::globals;
use crate::runtime::main_loop;
use crate::runtime::rig_2d::plain_cameras::PlainCameras2D;
use crate::runtime::rig_3d::plain_cameras::PlainCameras3D;
use crate::tape::{self, Mode, Notice, Scope, clock, deck};
use followcam_core::recording::{MOST_BYTES, Moment, NodeId, Role, WORLD};
use godot::classes::Viewport;
use godot::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

const LONGEST_SECONDS: f64 = 30.0 * 60.0;
/// A wall is looked at in every tick for so many ticks after it has moved, or has met a camera.
const WALL_TICKS: u64 = 120;
/// So many of the other walls are looked at in each tick.
const WALLS_IN_TURN: usize = 2;
const TREE_SIGNALS: [&str; 2] = ["node_added", "node_removed"];

/// The list so far, up to the last frame that was drawn.
pub type List = Rc<RefCell<Vec<u8>>>;

pub struct Recorder {
    nodes: Nodes,
    list: List,
    tree: Gd<SceneTree>,
    on_tree_change: Callable,
    /// That of the cameras, which may be inside the level.
    viewport: Gd<Viewport>,
    /// The moment that the cameras are at. It is written after all that they read there.
    open: Option<Moment>,
    /// The last phase, and its tick and frame. Each camera reports it.
    phase: Option<(Moment, u64, u64)>,
    first_tick: u64,
    /// The current 2D and 3D camera, and the picture of a plain 2D one, as the cameras left them.
    current: [Option<Gd<Node>>; 2],
    canvas: Transform2D,
    plain_cameras: Vec<NodeId>,
    /// What the game has done something to, since the last moment.
    noticed: Vec<(InstanceId, Notice)>,
    moved: Rc<RefCell<Vec<InstanceId>>>,
    walls: Vec<NodeId>,
    /// Those that are looked at in every tick, and until when.
    busy_walls: BTreeMap<NodeId, u64>,
}

/// Has every camera of the tree stop, and start afresh after `between`.
pub fn restart_cameras(between: impl FnOnce()) {
    let _scope = Scope::open(None);
    globals().tell_all(Event::Call(Call::Stop));
    between();
    globals().main_loop.last_frame_at.set(None);
    globals().tell_all(Event::Call(Call::Restart));
    main_loop::request_frame_end();
}

pub fn descendants(node: &Gd<Node>) -> Vec<Gd<Node>> {
    let mut all = vec![node.clone()];
    for index in 0.. {
        let Some(children) = all
            .get(index)
            .map(|it| it.get_children_ex().include_internal(true).done())
        else {
            break;
        };
        all.extend(children.iter_shared());
    }
    all
}

/// The level's own, unless all of its cameras are in one inside it.
pub fn viewport_of(level: &Gd<Node>, nodes: &[Gd<Node>]) -> Option<Gd<Viewport>> {
    let own = level.get_viewport();
    let used = Vec::from_iter(
        nodes
            .iter()
            .filter(|it| settings::is_camera(it) && settings::is_tunable(it))
            .filter_map(|it| it.get_viewport()),
    );
    used.first()
        .filter(|_| used.iter().all(|it| Some(it) != own.as_ref()))
        .cloned()
        .or(own)
}

pub fn current_cameras(viewport: &Viewport) -> [Option<Gd<Node>>; 2] {
    [
        viewport.get_camera_2d().map(Gd::upcast),
        viewport.get_camera_3d().map(Gd::upcast),
    ]
}

pub fn stop() {
    deck().mode.set(Mode::Off);
    _ = deck().recorder.try_borrow_mut().map(|mut it| it.take());
}

impl Recorder {
    /// Only for a level that is in the tree.
    pub fn start(level: &Gd<Node>, list: List) -> Option<()> {
        let (all, moved) = (
            descendants(level),
            Rc::<RefCell<Vec<InstanceId>>>::default(),
        );
        let heard = moved.clone();
        let on_tree_change = Callable::from_fn("followcam", move |arguments: &[&Variant]| {
            heard.borrow_mut().extend(
                arguments
                    .first()
                    .filter(|_| tape::is_recording())
                    .and_then(|it| it.object_id()),
            );
        });
        let mut recorder = Self {
            nodes: Nodes::of(level),
            list,
            tree: level.get_tree(),
            on_tree_change,
            viewport: viewport_of(level, &all)?,
            open: None,
            phase: None,
            first_tick: clock::ticks(),
            current: [None, None],
            canvas: Transform2D::IDENTITY,
            plain_cameras: Vec::new(),
            noticed: Vec::new(),
            moved,
            walls: Vec::new(),
            busy_walls: BTreeMap::new(),
        };
        TREE_SIGNALS
            .iter()
            .for_each(|it| _ = recorder.tree.connect(*it, &recorder.on_tree_change));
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
                let number = self.nodes.declare(node);
                self.nodes.sample_wall(
                    number,
                    node.get_class() != "StaticBody3D" && node.is_class("PhysicsBody3D"),
                );
                self.walls.push(number);
                self.busy_walls.extend(
                    node.is_class("AnimatableBody3D")
                        .then_some((number, self.first_tick + WALL_TICKS)),
                );
            } else if settings::is_placed(node) {
                let number = self.nodes.declare(node);
                self.nodes.poll(number);
            }
        }
        let cameras = globals().cameras.borrow().clone();
        cameras
            .into_iter()
            .for_each(|(id, _)| tape::Recorder::poll(self, id));
        let claimants = [
            ViewportDirector::<PlainCameras2D>::find(&self.viewport).map(|it| it.claimants()),
            ViewportDirector::<PlainCameras3D>::find(&self.viewport).map(|it| it.claimants()),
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
        tape::Recorder::end(self);
        self.open = Some(Moment::Begin);
    }

    fn write_stage(&mut self) {
        if let Some(viewport) = self.nodes.level().get_viewport() {
            facts::read_stage(&self.tree, &viewport, &mut |name, numbers| {
                _ = self.nodes.writer.put(WORLD, Role::Fact, name, numbers)
            });
        }
    }

    fn write_time(&mut self) {
        let level = self.nodes.level().clone();
        facts::read_time(&self.tree, &level, &mut |name, numbers| {
            _ = self.nodes.writer.put(WORLD, Role::Fact, name, numbers)
        });
    }

    /// A camera that the game has made current, and what it has done to a plain one.
    fn write_view(&mut self) {
        let current = current_cameras(&self.viewport);
        for camera in current
            .iter()
            .flatten()
            .filter(|it| !self.current.contains(&Some((*it).clone())))
        {
            let number = self.nodes.watch(camera);
            self.nodes
                .writer
                .put(number, Role::Call, "make_current", &[]);
        }
        for index in 0..self.plain_cameras.len() {
            self.nodes.poll(self.plain_cameras[index]);
        }
        // A replay has no frames, in which Godot would move it.
        if ViewportDirector::<PlainCameras2D>::find(&self.viewport)
            .is_none_or(|it| !it.has_follower())
            && current[0].is_some()
            && self.viewport.get_canvas_transform() != self.canvas
        {
            self.canvas = self.viewport.get_canvas_transform();
            self.nodes.writer.put(
                WORLD,
                Role::Call,
                "canvas",
                &facts::numbers_of_2d(self.canvas),
            );
        }
        self.current = current;
    }

    fn write_walls(&mut self) {
        let tick = clock::ticks();
        for turn in (0..WALLS_IN_TURN).filter(|_| !self.walls.is_empty()) {
            let number = self.walls[(tick as usize * WALLS_IN_TURN + turn) % self.walls.len()];
            let is_static = self.nodes.get(number).is_some_and(|it| {
                !it.node.is_class("PhysicsBody3D") || it.node.is_class("StaticBody3D")
            });
            // Crowds are no walls, so those that no camera has met are kept only roughly in place.
            if (is_static || tick.is_multiple_of(7))
                && self.nodes.sample_wall(number, false) == Some(true)
                && is_static
            {
                self.busy_walls.insert(number, tick + WALL_TICKS);
            }
        }
    }

    fn write_busy_walls(&mut self) {
        let tick = clock::ticks();
        self.busy_walls.retain(|number, until| {
            if self.nodes.sample_wall(*number, false) == Some(true)
                && self
                    .nodes
                    .get(*number)
                    .is_some_and(|it| !it.node.is_class("CharacterBody3D"))
            {
                *until = tick + WALL_TICKS;
            }
            *until >= tick
        });
    }

    fn look_at(&mut self, id: InstanceId, notice: Notice) -> Option<()> {
        let node = Gd::<Node>::try_from_instance_id(id)
            .ok()
            .filter(|it| it.is_inside_tree() && self.is_in_play(it))?;
        let number = Some(self.nodes.declare(&node)).filter(|it| *it != WORLD)?;
        if notice == Notice::Wall {
            self.busy_walls.insert(number, clock::ticks() + WALL_TICKS);
            return self.nodes.sample_wall(number, true).map(drop);
        }
        self.nodes.sample_line(number);
        (notice != Notice::Place).then(|| self.nodes.poll(number))?
    }

    fn is_in_play(&self, node: &Gd<Node>) -> bool {
        self.nodes.number(node.instance_id()).is_some()
            || self.nodes.level().is_ancestor_of(node)
            || node.get_viewport().as_ref() == Some(&self.viewport)
    }

    fn finish_frame(&mut self) {
        self.nodes.writer.moment(Moment::Drawn);
        let mut list = self.list.borrow_mut();
        list.append(&mut self.nodes.writer.bytes);
        let seconds = (clock::ticks() - self.first_tick) as f64 / clock::ticks_per_second();
        if seconds >= LONGEST_SECONDS || list.len() > MOST_BYTES / 8 * 7 {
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
        if !(self.nodes.get(LEVEL).is_some() && self.viewport.is_instance_valid()) {
            return stop();
        }
        let phase = moment
            .filter(|it| matches!(it, Moment::Tick | Moment::Frame))
            .map(|it| (it, clock::ticks(), clock::frames()));
        if phase.is_some() && std::mem::replace(&mut self.phase, phase) == phase
            || !self.nodes.level().is_inside_tree()
        {
            return;
        }
        self.open.take().inspect(|it| self.nodes.writer.moment(*it));
        if moment == Some(Moment::Drawn) {
            return self.finish_frame();
        }
        self.write_time();
        for id in self.moved.take() {
            self.nodes
                .number(id)
                .filter(|it| *it != LEVEL)
                .inspect(|it| self.nodes.note_parent(*it));
        }
        self.nodes.sample_watched(moment != Some(Moment::Frame));
        for (id, notice) in std::mem::take(&mut self.noticed) {
            self.look_at(id, notice);
        }
        match moment {
            Some(Moment::Tick) => self.write_walls(),
            Some(Moment::FrameEnd) => self.write_stage(),
            _ => {}
        }
        self.write_busy_walls();
        self.write_view();
        self.open = moment;
    }

    fn end(&mut self) {
        if !self.viewport.is_instance_valid() || self.nodes.get(LEVEL).is_none() {
            return;
        }
        (self.current, self.canvas) = (
            current_cameras(&self.viewport),
            self.viewport.get_canvas_transform(),
        );
        for camera in self
            .current
            .iter()
            .flatten()
            .filter(|it| !settings::is_tunable(it))
        {
            let number = self.nodes.watch(camera);
            if !self.plain_cameras.contains(&number) {
                self.plain_cameras.push(number);
                self.nodes.poll(number);
            }
        }
        for number in &self.plain_cameras {
            self.nodes.accept(*number);
        }
    }

    fn poll(&mut self, camera: InstanceId) {
        let Some(node) = Gd::<Node>::try_from_instance_id(camera).ok().filter(|it| {
            self.nodes.get(LEVEL).is_some() && it.is_inside_tree() && self.is_in_play(it)
        }) else {
            return;
        };
        let number = self.nodes.watch(&node);
        self.nodes.poll(number);
        for lean in (0..node.get_child_count())
            .filter_map(|it| node.get_child(it))
            .filter(settings::is_tunable)
        {
            let number = self.nodes.declare(&lean);
            self.nodes.poll(number);
        }
    }

    fn accept(&mut self, camera: InstanceId) {
        self.nodes
            .number(camera)
            .inspect(|it| self.nodes.accept(*it));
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

impl Drop for Recorder {
    fn drop(&mut self) {
        if self.tree.is_instance_valid() {
            TREE_SIGNALS
                .iter()
                .for_each(|it| self.tree.disconnect(*it, &self.on_tree_change));
        }
    }
}
