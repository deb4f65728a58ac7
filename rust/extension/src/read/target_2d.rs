//! Where a 2D target is, what it stands on, and where the renderer draws it.

use super::body_2d::shapes_box;
use super::drawn::{Clocks, DrawnChain};
use super::footing_2d::FootingReader;
use super::target::TargetRef;
use super::warnings::Warnings;
use crate::convert::narrow_rect;
use crate::convert::{narrow, placed, usable, wide};
use crate::read::class_of::class_of;
use crate::tape;
use followcam_core::camera_2d::pixel_snap;
use followcam_core::camera_2d::snapshot::{Presence, Target};
use followcam_core::geometry::rect::Rect;
use followcam_core::timing::clock::Phase;
use glam::DVec2;
use godot::classes::CanvasItem;
use godot::prelude::*;

/// The renderer rounds the target's position in its parent, the parent's in its own, and so on.
struct Link {
    before: Vector2,
    now: Vector2,
    parent: Transform2D,
}

#[derive(Default)]
pub struct TargetReader {
    pub target: TargetRef<Node2D>,
    /// Where it was last located.
    pub position: DVec2,
    pub presence: Presence,
    /// Of a group with no leader: a checksum of its members, and one of them to take the pace from.
    pub group: Option<(u64, Gd<Node2D>)>,
    pub footing: FootingReader,
    /// The box round its collision shapes, from its position.
    extent: Option<Rect>,
    pub drawn: DrawnChain<CanvasItem>,
    snaps: bool,
    /// How far the world has been moved since the links were recorded.
    shifted: Vector2,
    links: Vec<Link>,
}

impl TargetReader {
    /// Returns whether it has moved, or `None` if its position is no number.
    pub fn locate(&mut self, phase: Option<Phase>, clocks: Clocks) -> Option<bool> {
        self.presence = Presence::Node;
        let handle = self.target.just_found()?;
        let node: &Node2D = class_of(handle);
        self.drawn.record(handle, phase, clocks);
        let position = match self.drawn.transform() {
            // Nothing is drawn during a tick.
            Some(_) if phase.is_some_and(Phase::is_physics) => self.position,
            Some(drawn) => usable(drawn.origin)?,
            None => usable(node.get_global_position())?,
        };
        Some(std::mem::replace(&mut self.position, position) != position)
    }

    /// Takes `position` in the target's place. Returns whether that is a move.
    pub fn stand_in(&mut self, presence: Presence, position: DVec2) -> bool {
        (self.presence, self.drawn) = (presence, DrawnChain::default());
        std::mem::replace(&mut self.position, position) != position
    }

    /// The node whose interpolation the camera matches.
    pub fn interpolated_node(&self) -> Option<&Gd<Node2D>> {
        match self.presence {
            Presence::Node => self.target.node(),
            Presence::Group => self
                .group
                .as_ref()
                .map(|(_, member)| member)
                .filter(|it| it.is_instance_valid()),
            Presence::Absent => None,
        }
    }

    /// The node whose world the camera looks at, which is the `camera` itself if there is no other.
    pub fn followed<'a>(&'a self, camera: &'a CanvasItem) -> &'a CanvasItem {
        let member = (self.presence == Presence::Group).then(|| self.interpolated_node());
        (member.flatten().or_else(|| self.target.present())).map_or(camera, |node| node)
    }

    /// For a cut or a shift, after which the target would be drawn on its way from where it was.
    pub fn reset_interpolation(&self) {
        if let Some(mut node) = self.interpolated_node().cloned() {
            node.reset_physics_interpolation();
        }
    }

    pub fn is_unmoved(&self) -> bool {
        let is_here = |node: &Node2D| wide(node.get_global_position()) == self.position;
        self.presence == Presence::Node
            && !self.drawn.is_mixed()
            && self
                .target
                .node()
                .is_some_and(|node| is_here(class_of(node)))
    }

    /// Call when it is a new target, or may have a new place in the tree.
    pub fn restart(&mut self) {
        self.links.clear();
        self.drawn.restart();
        self.position = self
            .drawn
            .transform()
            .and_then(|drawn| usable(drawn.origin))
            .unwrap_or(self.position);
        let shaped = self.footing.restart(self.target.node());
        self.extent = shaped
            .filter(|node| node.is_inside_tree())
            .and_then(|node: Gd<Node2D>| {
                let shapes = tape::input(&node, "shapes", || {
                    placed(shapes_box(&node)?, Transform2D::IDENTITY)
                })?;
                Some(
                    placed(narrow_rect(shapes), node.get_global_transform())?.moved(-self.position),
                )
            });
    }

    /// It looks for the floor under a falling target as far as `looks_below`.
    pub fn read(
        &mut self,
        ground_lock: bool,
        looks_below: Option<f64>,
        warnings: &mut Warnings,
    ) -> Target {
        let mut target = Target {
            position: self.position,
            presence: self.presence,
            has_ground_lock: ground_lock,
            ..Target::default()
        };
        if self.presence != Presence::Node {
            return target;
        }
        target.extent = self.extent;
        self.footing.read(&mut target, looks_below);
        if ground_lock && target.footing.is_none() && self.target.present().is_some() {
            let advice = "needs to know when the target is on the floor, so it is ignored. Follow a \
                CharacterBody2D or a child of one, give the target an `is_on_floor()` method, or turn it off.";
            warnings.report("ground_lock", advice);
        }
        target
    }

    /// Notes the transforms that the renderer will interpolate and round.
    pub fn record_links(&mut self, starts_tick: bool) {
        self.snaps = true;
        let Some(target) = self.target.node().filter(|node| node.is_inside_tree()) else {
            return;
        };
        let mut item = Some(target.clone().upcast::<CanvasItem>());
        let (mut depth, mut drawn) = (0, self.drawn.locals());
        while let Some(child) = item {
            let parent = child.get_parent().filter(|_| !child.is_set_as_top_level());
            item = parent.and_then(|parent| parent.try_cast().ok());
            let now = drawn.next().unwrap_or_else(|| child.get_transform()).origin;
            let known = self.links.get(depth);
            let mut link = Link {
                before: known.map_or(now, |link| if starts_tick { link.now } else { link.before }),
                now,
                parent: item
                    .as_ref()
                    .map_or(Transform2D::IDENTITY, |item| item.get_global_transform()),
            };
            // Whichever link took the shift was not drawn on its way there.
            let moved = link.parent.basis_xform(link.now - link.before);
            if moved.distance_to(self.shifted) < moved.length() / 2.0
                && link.parent.determinant().is_normal()
            {
                link.before += link.parent.affine_inverse().basis_xform(self.shifted);
            }
            match self.links.get_mut(depth) {
                Some(known) => *known = link,
                None => self.links.push(link),
            }
            depth += 1;
        }
        self.links.truncate(depth);
        self.shifted = Vector2::ZERO;
    }

    /// Where a snapping renderer draws the target, if that is known.
    pub fn snapped(&self, fraction: f64) -> Option<DVec2> {
        if self.presence != Presence::Node {
            return self.snaps.then_some(self.position);
        }
        let parts = self.links.iter().map(|link| {
            // In single precision, to fall on the same side of a half pixel as the renderer does.
            let local = if fraction < 1.0 {
                link.before + (link.now - link.before) * fraction as real
            } else {
                link.now
            };
            link.parent
                .basis_xform((local + Vector2::splat(0.5)).floor())
        });
        let sum = parts.reduce(|sum, part| sum + part)? + self.shifted;
        usable(sum).map(|_| pixel_snap::round(wide(sum)))
    }

    /// The game has moved the world, or is about to.
    pub fn shift(&mut self, by: DVec2) {
        self.position += by;
        self.shifted += narrow(by);
        self.drawn = DrawnChain::default();
    }

    pub fn forget_links(&mut self) {
        self.snaps = false;
        self.links.clear();
    }
}
