//! From a tremor source to the views that feel it, at the end of the frame.

use super::ViewportDirector;
use super::plain_cameras::PlainCameras;
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use followcam_core::director::tremor::Tremor;
use followcam_core::geometry::catalog::Entry;
use followcam_core::geometry::catalog::Slot;
use followcam_core::geometry::catalog::flattened_box;
use glam::DVec3;
use godot::prelude::*;
use std::rc::Rc;

/// A change made on another thread, handed to the main one.
pub const NOTIFICATION_RUMBLE: i32 = 0x0F0C_A100;

/// A continuous source. It registers itself when it changes, so a far one costs nothing.
pub struct Rumble {
    source: Gd<Node>,
    tremor: Tremor,
}

impl Rumble {
    /// `None` in a pause.
    pub fn tremor(&self) -> Option<Tremor> {
        (self.source.is_instance_valid()
            && self.source.is_inside_tree()
            && self.source.can_process())
        .then_some(self.tremor)
    }
}

/// What a tremor source keeps, in 2D and 3D.
pub struct Emitter<S: PlainCameras> {
    pub warnings: Warnings,
    /// Its own viewport has a director even if that has only plain cameras.
    director: Option<Rc<ViewportDirector<S>>>,
    slot: Option<Slot>,
}

impl<S: PlainCameras> Default for Emitter<S> {
    fn default() -> Self {
        Self {
            warnings: Warnings::default(),
            director: None,
            slot: None,
        }
    }
}

impl<S: PlainCameras> Emitter<S> {
    /// Returns the checked amount and radius.
    pub fn check(&mut self, source: &mut Node, amount: f64, radius: f64) -> (f64, Option<f64>) {
        if radius == 0.0 {
            self.warnings.report(
                "radius",
                "is 0, so no view feels this source. Set it above 0.",
            );
        }
        let checked = (
            self.warnings.amount("amount", amount),
            self.warnings.distance("radius", radius),
        );
        self.warnings.publish(source);
        checked
    }

    /// Only for a source in the tree, on the main thread.
    pub fn emit(
        &mut self,
        source: &Gd<Node>,
        position: DVec3,
        (amount, radius): (f64, Option<f64>),
        is_continuous: bool,
    ) {
        let Some(viewport) = source.get_viewport() else {
            return;
        };
        if !self.director.as_ref().is_some_and(|it| it.is_on(&viewport)) {
            self.director = Some(ViewportDirector::of(&viewport));
        }
        let Some(world) = S::world(&viewport) else {
            return;
        };
        let tremor = Tremor {
            world,
            position,
            amount,
            radius,
            is_continuous,
        };
        if !is_continuous {
            return globals().tremors.borrow_mut().push(tremor);
        }
        let area = flattened_box(position, DVec3::splat(radius.unwrap_or(0.0)));
        let item = Rumble {
            source: source.clone(),
            tremor,
        };
        globals()
            .rumbles
            .borrow_mut()
            .put(&mut self.slot, Some(Entry { world, area, item }));
    }

    /// Takes a continuous source out of the catalog.
    pub fn fall_silent(&mut self) {
        if self.slot.is_some() {
            globals().rumbles.borrow_mut().put(&mut self.slot, None);
        }
    }

    pub fn leave_tree(&mut self) {
        self.fall_silent();
        self.director = None;
    }
}
