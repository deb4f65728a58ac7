//! From a tremor source to the views that feel it, at the end of the frame.

use super::ViewportDirector;
use super::plain_cameras::PlainCameras;
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use followcam_core::director::tremor::Tremor;
use glam::DVec3;
use godot::prelude::*;
use std::rc::Rc;

/// A sub-thread's frame, handed to the main thread.
pub const NOTIFICATION_RUMBLE: i32 = 0x0F0C_A100;

/// What a tremor source keeps, in 2D and 3D.
pub struct Emitter<S: PlainCameras> {
    pub warnings: Warnings,
    /// Its own viewport has a director even if that has only plain cameras.
    director: Option<Rc<ViewportDirector<S>>>,
}

impl<S: PlainCameras> Default for Emitter<S> {
    fn default() -> Self {
        Self {
            warnings: Warnings::default(),
            director: None,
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
        source: &Node,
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
        if let Some(world) = S::world(&viewport) {
            globals().tremors.borrow_mut().push(Tremor {
                world,
                position,
                amount,
                radius,
                is_continuous,
            });
        }
    }

    pub fn leave_tree(&mut self) {
        self.director = None;
    }
}
