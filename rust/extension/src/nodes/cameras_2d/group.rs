//! Frames the target together with a second node, or with a group.

use super::prelude::*;
use crate::convert::{number_of, usable};
use crate::read::node_ref::{NodeList, Resolved};
use crate::read::own_parts::OwnParts;
use crate::read::target::TargetRef;
use crate::read::viewport::stretch;
use followcam_core::camera_2d::techniques::group::{Group, Member, Settings, middle};

macro_rules! with_framing {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident { $($members:tt)* } $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: GroupMembers {
                $($members)*
                /// The space that is left around the nodes in view. Half of it goes on each side. -1
                /// (auto) is about 0.8 of the view's shorter side.
                #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                padding: f64,
                /// Multiplies [member padding] on each axis.
                #[export(range = (0.0, 4.0, 0.01, or_greater))]
                #[init(val = Vector2::ONE)]
                padding_axes: Vector2,
                /// The width of the view when it is fully zoomed in, in world pixels. -1 (auto) is its
                /// width at the camera's own zoom.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                min_view: f64,
                /// The width of the view when it is fully zoomed out, in world pixels. The view also
                /// never zooms out past its room, bounds or limits. -1 (auto) is 1.875 times its width
                /// at the camera's own zoom. 0 stops it from zooming out.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                max_view: f64,
                /// The camera stops framing a node that is further than this from its target. It frames
                /// the node again once it is within 85% of this distance. -1 (auto) drops a node when
                /// it no longer fits on screen with the target.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                drop_distance: f64,
                /// How quickly the view zooms in and out. 0 zooms at once. If the camera has no
                /// smoothing, this also smooths its move when a node joins or leaves.
                #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
                #[init(val = 3.5)]
                zoom_rate: f64,
                /// Stops the zoom only at whole numbers, so that pixel art does not shimmer. A world
                /// pixel is then never smaller than a screen pixel. So start from a zoom of 2 or more,
                /// or use the `canvas_items` stretch mode.
                #[export]
                whole_zoom_steps: bool,
            }
            $($rest)*
        }

        impl Configures<GroupMembers> for $name {
            fn configure(&self, technique: &mut GroupMembers, check: &mut Warnings) {
                technique.whole_zoom_steps = self.whole_zoom_steps;
                technique.group.settings = Settings {
                    padding: check.distance("padding", self.padding),
                    min_view: check.distance("min_view", self.min_view),
                    max_view: check.distance("max_view", self.max_view),
                    drop_distance: check.distance("drop_distance", self.drop_distance),
                    zoom_rate: check.amount("zoom_rate", self.zoom_rate),
                    pixel_size: None,
                    target_weight: None,
                    padding_axes: Some(check.factors("padding_axes", self.padding_axes)),
                    is_leaderless: false,
                };
                self.list_members(technique, check);
            }
        }
    };
}

with_framing! {
    camera_2d,
    /// Keeps two nodes in view by moving between them and zooming.
    ///
    /// Set [member target] and [member second]. If they are too far apart, or [member second] is
    /// freed, the camera follows [member target] alone. For more than two nodes, use
    /// [GroupFraming2D].
    TwoTargetCamera2D {
        /// The other node to keep in view.
        #[export]
        second: NodeRef<Node2D>,
    }
    follow_rate = 4.5
}

with_framing! {
    lean_2d,
    /// Makes its parent camera keep a group of nodes in view.
    ///
    /// Add it as a child of any Followcam 2D camera, and list the nodes in [member targets]. The
    /// camera moves and zooms to show them along with its own target. If they do not all fit, it
    /// keeps its own target in view.
    GroupFraming2D {
        /// The nodes to keep in view, along with the camera's target. Empty and freed entries are
        /// ignored.
        #[export]
        targets: NodeList,
        /// Treats all the nodes alike, so the camera needs no target. The view stays in the middle
        /// of the group. Nodes that are too far apart to fit will leave the screen.
        #[export]
        leaderless: bool,
        /// How strongly each entry of [member targets] draws the view toward itself, in the same
        /// order. A missing weight is 1. A weight of 0 leaves that node out of the group.
        #[export]
        weights: PackedFloat32Array,
    }
}

#[godot_api(secondary)]
impl GroupFraming2D {
    /// Adds [param node] to [member targets], unless it is there already.
    #[func]
    pub fn add_target(&mut self, node: Option<Gd<Node2D>>) {
        node.inspect(|node| self.targets.add(node, &mut self.weights));
    }

    /// Sets the weight of [param node] in [member weights]. If the node is not in [member targets],
    /// it is added.
    #[func]
    pub fn set_weight(&mut self, node: Option<Gd<Node2D>>, weight: f32) {
        self.add_target(node.clone());
        let mut members = self.targets.numbered();
        if let Some((index, _)) = members.find(|(_, member)| Some(member) == node.as_ref()) {
            while self.weights.len() <= index {
                self.weights.push(1.0);
            }
            self.weights[index] = weight;
        }
    }

    /// Takes [param node] out of [member targets].
    #[func]
    pub fn remove_target(&mut self, node: Option<Gd<Node2D>>) {
        node.inspect(|node| self.targets.remove(node, &mut self.weights));
    }
}

impl TwoTargetCamera2D {
    fn list_members(&self, framing: &mut GroupMembers, _check: &mut Warnings) {
        framing.second.point_at(self.second.id);
    }
}

impl GroupFraming2D {
    fn list_members(&self, framing: &mut GroupMembers, check: &mut Warnings) {
        framing.list = Some(self.targets.clone());
        framing.group.settings.is_leaderless = self.leaderless;
        framing.weights.clear();
        let weights = self.weights.as_slice().iter();
        framing
            .weights
            .extend(weights.map(|weight| check.amount("weights", (*weight).into())));
    }
}

#[derive(Default)]
pub struct GroupMembers {
    group: Group,
    whole_zoom_steps: bool,
    second: Resolved<Node2D>,
    list: Option<NodeList>,
    weights: Vec<f64>,
    own_parts: OwnParts,
}

impl GroupMembers {
    /// Returns any one of them. The target counts only in a group that has no leader.
    fn gather(&mut self, camera: &Node, target: Option<&Gd<Node2D>>) -> Option<Gd<Node2D>> {
        let Group {
            settings, members, ..
        } = &mut self.group;
        let mut any = None;
        members.clear();
        self.own_parts.begin();
        let mut add = |node: &Gd<Node2D>, weight: f64| {
            if let Some(position) =
                (weight > 0.0 && node.is_inside_tree() && !self.own_parts.has(camera, node))
                    .then(|| usable(node.get_global_position()))
                    .flatten()
            {
                members.push(Member {
                    id: number_of(node.instance_id_unchecked()),
                    position,
                    weight,
                });
                any.get_or_insert_with(|| node.clone());
            }
        };
        self.second.get().inspect(|second| add(second, 1.0));
        let mut target_weight = 1.0;
        for (index, node) in self.list.iter().flat_map(NodeList::numbered) {
            let weight = self.weights.get(index).copied().unwrap_or(1.0);
            match Some(&node) == target {
                true => target_weight = weight,
                false => add(&node, weight),
            }
        }
        target
            .filter(|_| settings.is_leaderless)
            .inspect(|target| add(target, target_weight));
        settings.target_weight = Some(target_weight).filter(|weight| *weight > 0.0);
        any
    }
}

impl SceneTechnique for GroupMembers {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.group
    }

    fn list_companions(&self, places: &mut Vec<glam::DVec3>) {
        places.extend(self.group.members.iter().map(|it| it.position.extend(0.0)));
    }

    fn can_lead(&self) -> bool {
        true
    }

    fn lead(&mut self, camera: &Node, target: &TargetRef<Node2D>) -> Option<Lead> {
        if !self.group.settings.is_leaderless {
            return None;
        }
        let member = self.gather(camera, target.present())?;
        let (position, members) = middle(&self.group.members)?;
        Some(Lead::Group(position, members, member))
    }

    fn read(&mut self, scene: &Scene, warnings: &mut Warnings) {
        let settings = &mut self.group.settings;
        if settings
            .min_view
            .zip(settings.max_view)
            .is_some_and(|(min, max)| min > max)
        {
            let advice =
                "is above `max_view`, so the view cannot zoom. Lower it, or raise `max_view`.";
            warnings.report("min_view", advice);
        }
        if godot::init::is_editor_hint() && self.list.is_none() && self.second.get().is_none() {
            warnings.report("second", "is empty. Assign the other node to keep in view.");
        }
        let pixel_size = || scene.lens.zoom.x.abs() * stretch(scene.viewport);
        settings.pixel_size = self.whole_zoom_steps.then(pixel_size);
        self.gather(scene.camera, scene.target_reader.target.present());
        if self.own_parts.any() {
            let (setting, advice) = match self.list {
                Some(_) => (
                    "targets",
                    "has the camera or one of its children, which it would chase forever, so that is ignored. Take it out.",
                ),
                None => (
                    "second",
                    "is the camera or one of its children, which it would chase forever, so it is ignored. Assign a node outside the camera.",
                ),
            };
            warnings.report(setting, advice);
        }
    }

    fn sketch(&mut self, scene: &Scene, view: Pose, sketch: &mut Sketch) {
        let (size, settings) = (scene.lens.view(), self.group.settings);
        let (narrowest, widest) = settings.widths(size.x);
        let faint = sketch::faint(sketch::FRAMING);
        sketch.view(
            view.centre,
            size * narrowest / size.x,
            view.angle,
            sketch::FRAMING,
        );
        sketch.view(view.centre, size * widest / size.x, view.angle, faint);
        if let Some(distance) = settings.drop_distance {
            sketch.ring(scene.target.position, DVec2::splat(distance), faint);
        }
    }
}
