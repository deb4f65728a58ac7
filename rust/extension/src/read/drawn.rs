//! Where the renderer draws a target that is moved on both clocks, such as a head that is animated on
//! each frame, on a body that is interpolated between ticks.

use crate::read::class_of::class_of;
use crate::tape::clock;

use followcam_core::timing::clock::Phase;
use godot::classes::CanvasItem;
use godot::prelude::*;
use std::ops::Mul;

/// CanvasItem or Node3D.
pub trait Spatial: Inherits<Node> {
    type Transform: Copy + Default + Mul<Output = Self::Transform>;

    fn local_transform(node: &Gd<Self>) -> Self::Transform;

    fn is_top_level(node: &Gd<Self>) -> bool;

    fn interpolate(from: &Self::Transform, to: &Self::Transform, fraction: real)
    -> Self::Transform;
}

/// What decides whether a target can be on both clocks.
#[derive(Clone, Copy, Default)]
pub struct Clocks {
    pub tree_interpolates: bool,
    pub moves_per_frame: bool,
}

struct Link<T: Spatial> {
    id: InstanceId,
    is_interpolated: bool,
    /// At the start of the last tick, and when last seen.
    before: T::Transform,
    now: T::Transform,
}

/// The target and its ancestors, while some of them are interpolated and some are not.
pub struct DrawnChain<T: Spatial> {
    links: Vec<Link<T>>,
}

impl<T: Spatial> Default for DrawnChain<T> {
    fn default() -> Self {
        Self { links: Vec::new() }
    }
}

impl<T: Spatial> DrawnChain<T> {
    pub fn is_mixed(&self) -> bool {
        !self.links.is_empty()
    }

    /// Forgets where the links were, as after a teleport.
    pub fn restart(&mut self) {
        self.links
            .iter_mut()
            .for_each(|link| link.before = link.now);
    }

    /// Call in every phase. An interpolated target that moves only in ticks costs one call.
    pub fn record<U>(&mut self, target: &Gd<U>, phase: Option<Phase>, clocks: Clocks)
    where
        U: Inherits<T> + Inherits<Node>,
    {
        match clocks.tree_interpolates
            && (clocks.moves_per_frame || !class_of::<Node>(target).is_physics_interpolated())
        {
            true => self.record_links(target.clone().upcast(), phase),
            false => self.links.clear(),
        }
    }

    fn record_links(&mut self, target: Gd<T>, phase: Option<Phase>) {
        let parent = |node: &Gd<T>| {
            let parent = node
                .upcast_ref::<Node>()
                .get_parent()
                .filter(|_| !T::is_top_level(node));
            parent?.try_cast::<T>().ok()
        };
        let mut depth = 0;
        for node in std::iter::successors(Some(target), parent) {
            let (id, now) = (node.instance_id_unchecked(), T::local_transform(&node));
            let known = self.links.get(depth).filter(|link| link.id == id);
            let link = Link {
                id,
                is_interpolated: node
                    .upcast_ref::<Node>()
                    .is_physics_interpolated_and_enabled(),
                before: known.map_or(now, |link| {
                    if phase == Some(Phase::Tick) {
                        link.now
                    } else {
                        link.before
                    }
                }),
                now,
            };
            match self.links.get_mut(depth) {
                Some(known) => *known = link,
                None => self.links.push(link),
            }
            depth += 1;
        }
        let interpolated = self.links[..depth]
            .iter()
            .filter(|link| link.is_interpolated)
            .count();
        self.links.truncate(if (1..depth).contains(&interpolated) {
            depth
        } else {
            0
        });
    }

    /// Each link's transform in its parent as it is drawn in this frame, from the target up.
    pub fn locals(&self) -> impl Iterator<Item = T::Transform> {
        let fraction = self.is_mixed().then(clock::fraction);
        self.links.iter().map(
            move |link| match fraction.filter(|_| link.is_interpolated) {
                Some(fraction) => T::interpolate(&link.before, &link.now, fraction as real),
                None => link.now,
            },
        )
    }

    /// The target's transform in the world as it is drawn, if that differs from its own.
    pub fn transform(&self) -> Option<T::Transform> {
        self.locals().reduce(|child, parent| parent * child)
    }
}

impl Spatial for CanvasItem {
    type Transform = Transform2D;

    fn local_transform(node: &Gd<Self>) -> Transform2D {
        node.get_transform()
    }

    fn is_top_level(node: &Gd<Self>) -> bool {
        node.is_set_as_top_level()
    }

    fn interpolate(from: &Transform2D, to: &Transform2D, fraction: real) -> Transform2D {
        let origin = from.origin.lerp(to.origin, fraction);
        let turns = (from.a, from.b) != (to.a, to.b) && from.determinant() * to.determinant() > 0.0;
        Transform2D {
            origin,
            ..if turns {
                from.interpolate_with(to, fraction)
            } else {
                *to
            }
        }
    }
}
