//! Records which camera the game makes current, and what it does to a plain one.

use super::nodes::Nodes;
use super::{node_facts, settings};
use crate::read::class_of::class_of;
use crate::runtime::director::ViewportDirector;
use crate::runtime::director::member::Member;
use crate::runtime::rig_2d::plain_cameras::PlainCameras2D;
use crate::tape::deck;
use followcam_core::recording::{NodeId, Role, WORLD};
use godot::classes::{Camera2D, Camera3D, Viewport};
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

pub struct ViewWatch {
    /// That of the cameras, which may be inside the level.
    pub viewport: Gd<Viewport>,
    /// The current cameras, and the picture of a plain 2D one, as they were last seen.
    camera_2d: Option<Gd<Camera2D>>,
    camera_3d: Option<Gd<Camera3D>>,
    canvas: Transform2D,
    /// Tells whether that 2D camera is following, if it is one of ours.
    member: Option<Rc<RefCell<Member<PlainCameras2D>>>>,
    plain_cameras: Vec<NodeId>,
    /// Whether the tree has had any 2D camera, and any 3D one. Most games have only one kind to ask for.
    has_cameras: [bool; 2],
}

pub fn current_cameras(viewport: &Viewport) -> [Option<Gd<Node>>; 2] {
    [
        viewport.get_camera_2d().map(Gd::upcast),
        viewport.get_camera_3d().map(Gd::upcast),
    ]
}

impl ViewWatch {
    pub fn of(viewport: Gd<Viewport>) -> Self {
        Self {
            viewport,
            camera_2d: None,
            camera_3d: None,
            canvas: Transform2D::IDENTITY,
            member: None,
            plain_cameras: Vec::new(),
            has_cameras: [false; 2],
        }
    }

    /// Call for each node that is in the tree, or enters it.
    pub fn notice(&mut self, node: &Node) {
        for (has_any, class) in self.has_cameras.iter_mut().zip(["Camera2D", "Camera3D"]) {
            *has_any = *has_any || node.is_class(class);
        }
    }

    pub fn has_plain_cameras(&self) -> bool {
        !self.plain_cameras.is_empty()
    }

    /// Writes what has changed since the last look, as the game's doing.
    pub fn write(&mut self, nodes: &mut Nodes) {
        for camera in self.new_cameras().into_iter().flatten() {
            let number = self.meet(&camera, nodes);
            nodes.writer.put(number, Role::Call, "make_current", &[]);
        }
        self.plain_cameras.iter().for_each(|it| _ = nodes.poll(*it));
        // A replay has no frames, in which Godot would move it.
        if self.has_new_canvas() {
            nodes.writer.put(
                WORLD,
                Role::Call,
                "canvas",
                &node_facts::numbers_of_2d(self.canvas),
            );
        }
    }

    /// Takes what has changed since the last look as the cameras' doing.
    pub fn accept(&mut self, nodes: &mut Nodes) {
        if deck().has_switched.take() {
            for camera in self.new_cameras().into_iter().flatten() {
                self.meet(&camera, nodes);
            }
        }
        self.plain_cameras
            .iter()
            .for_each(|it| nodes.accept(*it, true));
        self.has_new_canvas();
    }

    /// Only a camera that follows nothing counts.
    fn has_new_canvas(&mut self) -> bool {
        self.camera_2d.is_some() && !self.is_following() && self.has_plain_camera_moved()
    }

    fn is_following(&self) -> bool {
        (self.member.as_ref()).is_some_and(|it| it.borrow().is_following)
    }

    #[cold]
    fn has_plain_camera_moved(&mut self) -> bool {
        if self.member.is_none()
            && let Some(camera) = &self.camera_2d
        {
            let director = ViewportDirector::find(&self.viewport);
            self.member = director.and_then(|it| it.member(camera.instance_id_unchecked()));
        }
        let now = (!self.is_following()).then(|| self.viewport.get_canvas_transform());
        now.is_some_and(|now| std::mem::replace(&mut self.canvas, now) != now)
    }

    /// Asking a camera whether it is current costs far less than asking the viewport which one is.
    fn new_cameras(&mut self) -> [Option<Gd<Node>>; 2] {
        let (viewport, mut new) = (&self.viewport, [None, None]);
        if self.has_cameras[0]
            && !self
                .camera_2d
                .as_ref()
                .is_some_and(|it| it.is_instance_valid() && class_of::<Camera2D>(it).is_current())
        {
            self.camera_2d = viewport.get_camera_2d();
            self.member = None;
            new[0] = self.camera_2d.clone().map(Gd::upcast);
        }
        let is_shown = |it: &Camera3D| it.is_current() && it.is_inside_tree();
        if self.has_cameras[1]
            && !self
                .camera_3d
                .as_ref()
                .is_some_and(|it| it.is_instance_valid() && is_shown(class_of(it)))
        {
            self.camera_3d = viewport.get_camera_3d();
            new[1] = self.camera_3d.clone().map(Gd::upcast);
        }
        new
    }

    fn meet(&mut self, camera: &Gd<Node>, nodes: &mut Nodes) -> NodeId {
        let number = nodes.watch(camera);
        if !settings::is_tunable(camera) && !self.plain_cameras.contains(&number) {
            self.plain_cameras.push(number);
            nodes.poll(number);
        }
        number
    }
}
