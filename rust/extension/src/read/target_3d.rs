//! Reads a 3D camera's target.

use super::drawn::{Clocks, DrawnChain};
use super::footing_2d::{ON_FLOOR, ask_for_floor};
use super::node_ref::Resolved;
use super::shapes_3d::{figure, lineage};
use super::spatial_3d::rotation;
use super::target::TargetRef;
use super::warnings::Warnings;
use crate::convert::usable_3d;
use crate::read::class_of::class_of;
use crate::tape;
use followcam_core::camera_3d::snapshot::{Kind, Target};
use followcam_core::timing::clock::Phase;
use glam::DVec3;
use godot::classes::{CharacterBody3D, CollisionObject3D};
use godot::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

/// A body's shapes are read again after this many steps, since it may crouch or grow.
pub const STEPS_PER_READ: u32 = 15;

#[derive(Default)]
pub struct TargetReader {
    pub target: TargetRef<Node3D>,
    pub drawn: DrawnChain<Node3D>,
    pub seen: Target,
    /// The node that knows whether the target is on a floor, the same if a script answers for it, and
    /// that script's last answer.
    floor_knower: Resolved<Node3D>,
    walker: Resolved<Node3D>,
    is_on_floor: Rc<Cell<bool>>,
    /// What `seen` was made from.
    transform: Option<Transform3D>,
    /// The target whose shapes were read, and the steps since.
    measured: (Option<InstanceId>, u32),
    last_kind: Kind,
}

impl TargetReader {
    /// Returns whether the target has moved, or `None` if its position is no number. A turn on the
    /// spot counts only if the camera `heeds_turns`.
    pub fn locate(
        &mut self,
        phase: Option<Phase>,
        clocks: Clocks,
        heeds_turns: bool,
    ) -> Option<bool> {
        let node = self.target.just_found()?;
        self.drawn.record(node, phase, clocks);
        let transform = self.drawn.transform();
        let transform =
            transform.unwrap_or_else(|| class_of::<Node3D>(node).get_global_transform());
        let before = self.seen;
        self.seen.position = usable_3d(transform.origin)?;
        if self.transform.replace(transform).map(|last| last.basis) != Some(transform.basis) {
            self.seen.rotation = rotation(transform.basis).unwrap_or(before.rotation);
        }
        let has_turned = heeds_turns && before.rotation != self.seen.rotation;
        Some(has_turned || before.position != self.seen.position)
    }

    /// A cheap check for the end of a frame.
    pub fn is_unmoved(&self) -> bool {
        self.target.present().is_some_and(|node| {
            let (id, node) = (node.instance_id_unchecked(), class_of::<Node3D>(node));
            Some(id) == self.target.wanted
                && node.is_inside_tree()
                && Some(node.get_global_transform()) == self.transform
        })
    }

    pub fn read_figure(&mut self, is_cut: bool) {
        let Some(node) = self.target.present() else {
            return;
        };
        let (id, steps) = (
            Some(node.instance_id_unchecked()),
            (self.measured.1 + 1) % STEPS_PER_READ,
        );
        let is_new = std::mem::replace(&mut self.measured, (id, steps)).0 != id;
        // A mesh that bobs inside its body would have another height each time.
        let is_due = steps == 0 && node.clone().try_cast::<CollisionObject3D>().is_ok();
        if (is_cut || is_new || is_due) && node.is_inside_tree() {
            let mut figure = tape::input(node, "figure", || figure(node));
            // Just after a teleport, Godot has a vehicle's wheels in the wrong places.
            let is_confirmed =
                !is_cut && std::mem::replace(&mut self.last_kind, figure.kind) == figure.kind;
            if !(is_new || is_confirmed || godot::init::is_editor_hint()) {
                figure.kind = self.seen.figure.kind;
            }
            self.seen.figure = figure;
        }
    }

    /// For `ground_lock`, if that is on.
    pub fn read_floor(&mut self, ground_lock: bool, warnings: &mut Warnings) {
        let target = self.target.present().filter(|_| ground_lock);
        let known = self
            .floor_knower
            .get()
            .filter(|it| target.is_some_and(|target| *it == target || it.is_ancestor_of(target)));
        let walker = known.cloned().or_else(|| {
            lineage(target?.clone().upcast())
                .find(|it| it.has_method(ON_FLOOR))?
                .try_cast()
                .ok()
        });
        self.floor_knower
            .point_at(walker.as_ref().map(Gd::instance_id));
        if target.is_some() && walker.is_none() {
            let advice = "needs to know when the target is on the floor, so it is ignored. Follow a \
                CharacterBody3D or a child of one, give the target an `is_on_floor()` method, or turn it off.";
            warnings.report("ground_lock", advice);
        }
        let body = walker.map(|node| node.try_cast::<CharacterBody3D>());
        let scripted = body.as_ref().and_then(|body| body.as_ref().err());
        self.walker.point_at(scripted.map(Gd::instance_id));
        self.seen.is_on_floor =
            body.map(|it| it.map_or(self.is_on_floor.get(), |it| footing(&it).0));
    }

    /// What asks the target's script. It may free anything, so it must run while no camera is at work.
    pub fn floor_question(&self) -> Option<impl FnOnce() + use<>> {
        Some(ask_for_floor(
            self.walker.get()?.clone().upcast(),
            self.is_on_floor.clone(),
        ))
    }

    /// A ride on a platform is not travel.
    pub fn read_platform(&mut self) {
        let body = self.target.node().cloned();
        let body = body.and_then(|node| node.try_cast::<CharacterBody3D>().ok());
        self.seen.velocity_on_platform = body.and_then(|it| footing(&it).1);
    }
}

/// Whether it is on a floor, and its own velocity while a platform carries it.
pub fn footing(body: &Gd<CharacterBody3D>) -> (bool, Option<DVec3>) {
    tape::input(body, "footing", || {
        let body: &CharacterBody3D = class_of(body);
        (
            body.is_on_floor(),
            (body.get_platform_velocity() != Vector3::ZERO)
                .then(|| usable_3d(body.get_velocity()))
                .flatten(),
        )
    })
}
