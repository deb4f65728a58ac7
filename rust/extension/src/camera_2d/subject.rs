//! Where a 2D target is, how it travels, and where the renderer draws it.

use crate::support::convert::{usable, wide};
use crate::support::node_ref::Resolved;
use crate::support::pacer::Step;
use crate::support::target::Target;
use followcam_core::ground_lock::Footing;
use followcam_core::look_ahead::Travel;
use followcam_core::pixel_snap;
use glam::DVec2;
use godot::classes::{CanvasItem, CharacterBody2D};
use godot::prelude::*;

/// The renderer rounds the target's position in its parent, the parent's in its own, and so on.
struct Link {
    before: Vector2,
    now: Vector2,
    parent: Transform2D,
}

#[derive(Default)]
pub struct Subject {
    pub target: Target<Node2D>,
    pub position: DVec2,
    /// Where it was at the last step and at the last regular one.
    stepped_at: DVec2,
    timed_at: DVec2,
    travel: Option<Travel>,
    /// The target, or the body that it is part of.
    body: Resolved<CharacterBody2D>,
    pub footing: Option<Footing>,
    links: Vec<Link>,
}

impl Subject {
    /// Returns whether it has moved, or `None` if its position is no number.
    pub fn locate(&mut self) -> Option<bool> {
        let position = usable(self.target.node()?.get_global_position())?;
        Some(std::mem::replace(&mut self.position, position) != position)
    }

    /// Whether it is where it was last located.
    pub fn is_unmoved(&self) -> bool {
        let is_here = |node: &Node2D| {
            node.is_inside_tree() && wide(node.get_global_position()) == self.position
        };
        self.target.node().is_some_and(|node| is_here(node))
    }

    pub fn jump(&self) -> DVec2 {
        self.position - self.stepped_at
    }

    /// Forgets how it got here.
    pub fn restart(&mut self) {
        self.stepped_at = self.position;
        self.timed_at = self.position;
        self.links.clear();
        let target = self.target.node().map(|node| node.clone().upcast::<Node>());
        let body = std::iter::successors(target, |node| node.get_parent())
            .find_map(|node| node.try_cast::<CharacterBody2D>().ok());
        self.body.point_at(body.map(|body| body.instance_id()));
    }

    pub fn has_body(&self) -> bool {
        self.body.get().is_some()
    }

    pub fn advance(&mut self, step: Step, ground_lock: bool) {
        self.stepped_at = self.position;
        self.travel = (step.game_seconds > 0.0).then(|| Travel {
            velocity: (self.position - self.timed_at) / step.game_seconds,
            seconds: step.game_seconds,
        });
        if step.is_regular {
            self.timed_at = self.position;
        }
        let body = ground_lock.then(|| self.body.get()).flatten();
        self.footing = body.and_then(|body| {
            Some(Footing {
                down: -usable(body.get_up_direction())?.try_normalize()?,
                is_on_floor: body.is_on_floor(),
            })
        });
    }

    /// Its own travel: a ride on a platform is none, and under `ground_lock` neither is a jump.
    pub fn travel(&self) -> Option<Travel> {
        let mut travel = self.travel?;
        if let Some(body) = self.body.get()
            && body.get_platform_velocity() != Vector2::ZERO
        {
            travel.velocity = usable(body.get_velocity())?;
        }
        if let Some(footing) = self.footing {
            travel.velocity = travel.velocity.reject_from_normalized(footing.down);
        }
        Some(travel)
    }

    /// Identifies the canvas that the target is drawn on.
    pub fn world(&self) -> Option<u64> {
        let node = self.target.node().filter(|node| node.is_inside_tree())?;
        Some(node.get_canvas().to_u64())
    }

    /// Notes the transforms that the renderer will interpolate and round.
    pub fn record_links(&mut self, starts_tick: bool) {
        let Some(target) = self.target.node().filter(|node| node.is_inside_tree()) else {
            return;
        };
        let mut item = Some(target.clone().upcast::<CanvasItem>());
        let mut depth = 0;
        while let Some(child) = item {
            let parent = child.get_parent().filter(|_| !child.is_set_as_top_level());
            item = parent.and_then(|parent| parent.try_cast().ok());
            let now = child.get_transform().origin;
            let known = self.links.get(depth);
            let link = Link {
                before: known.map_or(now, |link| if starts_tick { link.now } else { link.before }),
                now,
                parent: item
                    .as_ref()
                    .map_or(Transform2D::IDENTITY, |item| item.get_global_transform()),
            };
            match self.links.get_mut(depth) {
                Some(known) => *known = link,
                None => self.links.push(link),
            }
            depth += 1;
        }
        self.links.truncate(depth);
    }

    /// Where a snapping renderer draws the target, if that is known.
    pub fn snapped(&self, fraction: f64) -> Option<DVec2> {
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
        let sum = parts.reduce(|sum, part| sum + part)?;
        usable(sum).map(|_| pixel_snap::round(wide(sum)))
    }

    pub fn forget_links(&mut self) {
        self.links.clear();
    }
}
