//! Frames the target together with a second node, or with a group.

use super::prelude::*;
use crate::convert::{number_of, usable};
use crate::read::node_ref::{NodeList, Resolved};
use crate::read::viewport::stretch;
use followcam_core::camera_2d::techniques::group::{Group, Member, Settings};

macro_rules! with_framing {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident { $($members:tt)* } $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: GroupMembers {
                $($members)*
                /// Added to the distance between those in view, half on each side. -1 (auto) is 104/128
                /// of the view's shorter side.
                #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
                #[init(val = -1.0)]
                padding: f64,
                /// The narrowest that the view gets. -1 (auto) is its width at the camera's own zoom.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
                #[init(val = -1.0)]
                min_view: f64,
                /// The widest that the view gets, as far as rooms, bounds and limits have space. -1 (auto)
                /// is 1.875 times its width at the camera's own zoom, and 0 is that width.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
                #[init(val = -1.0)]
                max_view: f64,
                /// A node further from the camera's target is left out, until it is back within 85% of
                /// this. -1 (auto) is when the two no longer fit inside the screen margin.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
                #[init(val = -1.0)]
                drop_distance: f64,
                /// How quickly the zoom eases. 0 means at once. On a camera with no easing of its own, it
                /// also eases the position when a node joins or leaves.
                #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
                #[init(val = 3.5)]
                zoom_rate: f64,
                /// For pixel art: the zoom rests only where a world pixel covers a whole number of screen
                /// pixels. It cannot zoom out past one to one, so start from a zoom of 2 or more, or use
                /// the `canvas_items` stretch mode.
                #[export]
                whole_zoom_steps: bool,
            }
            $($rest)*
        }

        impl Configures<GroupMembers> for $name {
            fn configure(&self, technique: &mut GroupMembers, check: &mut Warnings) {
                self.list_members(technique);
                technique.whole_zoom_steps = self.whole_zoom_steps;
                technique.group.settings = Settings {
                    padding: check.distance("padding", self.padding),
                    min_view: check.distance("min_view", self.min_view),
                    max_view: check.distance("max_view", self.max_view),
                    drop_distance: check.distance("drop_distance", self.drop_distance),
                    zoom_rate: check.amount("zoom_rate", self.zoom_rate),
                    pixel_size: None,
                };
            }
        }
    };
}

with_framing! {
    camera_2d,
    /// Keeps two nodes in view by moving between them and zooming.
    ///
    /// Set [member target] and [member second]. When they are too far apart, or [member second] is
    /// freed, it eases back to [member target] alone. [member Camera2D.zoom] reads the zoom on screen,
    /// and [member base_zoom] is the one that it starts from. For more nodes, use [GroupFraming2D].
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
    /// Add it as a child of any Followcam 2D camera. It frames the camera's target and
    /// [member targets] as [TwoTargetCamera2D] frames two. When not all fit, the camera's own target
    /// stays visible.
    GroupFraming2D {
        /// The nodes to keep in view beside the camera's target. Empty and freed entries are ignored.
        #[export]
        targets: NodeList,
    }
}

#[godot_api(secondary)]
impl GroupFraming2D {
    /// Adds [param node] to [member targets], unless it is there already.
    #[func]
    pub fn add_target(&mut self, node: Option<Gd<Node2D>>) {
        node.inspect(|node| self.targets.add(node));
    }

    /// Takes [param node] out of [member targets].
    #[func]
    pub fn remove_target(&mut self, node: Option<Gd<Node2D>>) {
        node.inspect(|node| self.targets.remove(node));
    }
}

impl TwoTargetCamera2D {
    fn list_members(&self, framing: &mut GroupMembers) {
        framing.second.point_at(self.second.id);
    }
}

impl GroupFraming2D {
    fn list_members(&self, framing: &mut GroupMembers) {
        framing.list = Some(self.targets.clone());
    }
}

#[derive(Default)]
pub struct GroupMembers {
    group: Group,
    whole_zoom_steps: bool,
    second: Resolved<Node2D>,
    list: Option<NodeList>,
}

impl SceneTechnique for GroupMembers {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.group
    }

    fn read(&mut self, scene: &Scene, warnings: &mut Warnings) {
        let Group {
            settings, members, ..
        } = &mut self.group;
        if settings
            .min_view
            .zip(settings.max_view)
            .is_some_and(|(min, max)| min > max)
        {
            let advice =
                "is above `max_view`, so the view stays that wide. Lower it, or raise `max_view`.";
            warnings.report("min_view", advice);
        }
        if godot::init::is_editor_hint() && self.list.is_none() && self.second.get().is_none() {
            warnings.report("second", "is empty. Assign the other node to keep in view.");
        }
        let pixel_size = || scene.lens.zoom.x.abs() * stretch(scene.viewport);
        settings.pixel_size = self.whole_zoom_steps.then(pixel_size);

        let member = |node: &Gd<Node2D>| {
            let position = node
                .is_inside_tree()
                .then(|| usable(node.get_global_position()))??;
            Some(Member {
                id: number_of(node.instance_id_unchecked()),
                position,
            })
        };
        let listed = self.list.iter().flat_map(NodeList::living);
        let listed = listed.filter(|node| Some(node.instance_id_unchecked()) != scene.target_id);
        members.clear();
        members.extend(self.second.get().and_then(member));
        members.extend(listed.filter_map(|node| member(&node)));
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
