//! Frames the target together with a second node, or with a group.

use crate::camera_2d::{Backdrop, Configures, Context, Lean, Technique, camera_2d, lean_2d};
use crate::support::convert::usable;
use crate::support::node_ref::{NodeList, NodeRef, Resolved};
use crate::support::sketch::{self, Sketch};
use crate::support::warnings::Warnings;
use followcam_core::framing::{self, Frame, Settings, Stage};
use followcam_core::lens::Lens;
use glam::DVec2;
use godot::classes::window::ContentScaleMode;
use godot::classes::{Camera2D, Viewport, Window};
use godot::prelude::*;

macro_rules! with_framing {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident { $($members:tt)* } $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: Framing {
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

        impl Configures<Framing> for $name {
            fn configure_technique(&self, technique: &mut Framing, check: &mut Warnings) {
                self.list_members(technique);
                technique.whole_zoom_steps = self.whole_zoom_steps;
                technique.settings = Settings {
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
    /// and writing it sets the zoom that auto values start from. For more nodes, use [GroupFraming2D].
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
        node.inspect(|node| self.targets.replace(node, true));
    }

    /// Takes [param node] out of [member targets].
    #[func]
    pub fn remove_target(&mut self, node: Option<Gd<Node2D>>) {
        node.inspect(|node| self.targets.replace(node, false));
    }
}

impl TwoTargetCamera2D {
    fn list_members(&self, framing: &mut Framing) {
        framing.second.point_at(self.second.id);
    }
}

impl GroupFraming2D {
    fn list_members(&self, framing: &mut Framing) {
        framing.group = Some(self.targets.clone());
    }
}

#[derive(Default)]
pub struct Framing {
    settings: Settings,
    whole_zoom_steps: bool,
    second: Resolved<Node2D>,
    group: Option<NodeList>,
    state: framing::Framing,
}

fn stage<'a>(context: &Context<'a>) -> Stage<'a> {
    let reach = context.lens.reach(context.room_scale, context.angle);
    Stage {
        lens: context.lens,
        angle: context.angle,
        margin: context.margin,
        scale: context.room_scale,
        room_to_grow: context.walls.room_to_grow(reach),
        camera_eases: context.camera_eases,
    }
}

fn framed(frame: Frame) -> Lean {
    Lean {
        offset: DVec2::ZERO,
        frame: Some(frame),
    }
}

/// How many rendered pixels one of the viewport's pixels covers.
fn stretch(viewport: &Gd<Viewport>) -> f64 {
    let window = viewport.clone().try_cast::<Window>();
    if window.is_ok_and(|window| window.get_content_scale_mode() == ContentScaleMode::VIEWPORT) {
        return 1.0;
    }
    let stretch = f64::from(viewport.get_final_transform().a.length());
    if stretch.is_normal() { stretch } else { 1.0 }
}

impl Technique for Framing {
    fn inspect(&self, _lens: &Lens, warnings: &mut Warnings) {
        if let (Some(min), Some(max)) = (self.settings.min_view, self.settings.max_view)
            && min > max
        {
            let advice =
                "is above `max_view`, so the view stays that wide. Lower it, or raise `max_view`.";
            warnings.report("min_view", advice);
        }
        if godot::init::is_editor_hint() && self.group.is_none() && self.second.get().is_none() {
            warnings.report("second", "is empty. Assign the other node to keep in view.");
        }
    }

    fn lean(&mut self, context: &Context) -> Lean {
        let place = |node: &Gd<Node2D>| {
            let position = node
                .is_inside_tree()
                .then(|| usable(node.get_global_position()))??;
            let id = node.instance_id_unchecked().to_i64().cast_unsigned();
            Some((id, position - context.position))
        };
        let target = context.subject.target.wanted;
        let group = self.group.iter().flat_map(NodeList::living);
        let group = group.filter(|node| Some(node.instance_id_unchecked()) != target);
        let others = self.second.get().and_then(place).into_iter();
        let others = others.chain(group.filter_map(|node| place(&node)));
        let pixel_size = || context.lens.zoom.x.abs() * stretch(context.viewport);
        self.settings.pixel_size = self.whole_zoom_steps.then(pixel_size);
        framed(
            self.state
                .step(&self.settings, &stage(context), others, context.tick),
        )
    }

    fn rest(&mut self, context: &Context) -> Lean {
        let frame = self
            .state
            .let_go(&self.settings, &stage(context), context.tick);
        if frame == Frame::default() {
            Lean::default()
        } else {
            framed(frame)
        }
    }

    fn sketch(&self, backdrop: &Backdrop, sketch: &mut Sketch) {
        let (size, view) = (backdrop.lens.view(), backdrop.view);
        let (narrowest, widest) = self.settings.widths(size.x);
        sketch.view(
            view.centre,
            size * narrowest / size.x,
            view.angle,
            sketch::FRAMING,
        );
        sketch.view(
            view.centre,
            size * widest / size.x,
            view.angle,
            sketch::faint(sketch::FRAMING),
        );
        if let Some(distance) = self.settings.drop_distance {
            sketch.ring(
                backdrop.target,
                DVec2::splat(distance),
                sketch::faint(sketch::FRAMING),
            );
        }
    }
}
