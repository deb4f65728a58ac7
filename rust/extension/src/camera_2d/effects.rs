//! Shake and the blend between cameras. They change the picture, never the camera's state.

use super::picture::Picture;
use crate::support::{emit_later, motion_scale};
use followcam_core::lens::{Lens, Pose};
use followcam_core::shake::{self, Shake};
use followcam_core::transition::Transition;
use glam::DVec2;
use godot::prelude::*;

struct Blend {
    transition: Transition,
    /// The size of a screen pixel in the world, which can differ between the axes.
    pixel: DVec2,
    began_in_pause: bool,
}

#[derive(Default)]
pub struct Effects {
    pub shake: Shake,
    blend: Option<Blend>,
}

impl Effects {
    pub fn are_active(&self) -> bool {
        self.shake.is_active() || self.blend.is_some()
    }

    pub fn start_blend(&mut self, from: Picture, seconds: f64, began_in_pause: bool) {
        let pose = Pose {
            centre: from.centre,
            scale: 1.0,
            angle: from.angle,
        };
        self.blend = Some(Blend {
            transition: Transition::new(pose, seconds),
            pixel: from.zoom.abs().recip(),
            began_in_pause,
        });
    }

    /// A game that switches cameras while paused wants to see it, and may be awaiting the end.
    pub fn outlast_pause(&self) -> bool {
        self.blend
            .as_ref()
            .is_some_and(|blend| blend.began_in_pause)
    }

    pub fn finish_blend(&mut self, camera: &mut Node) {
        if self.blend.take().is_some() {
            emit_later(camera, "blend_finished", None);
        }
    }

    pub fn abandon_blend(&mut self) {
        self.blend = None;
    }

    pub fn advance(&mut self, camera: &mut Node, shake: &shake::Settings, seconds: f64) {
        self.shake.advance(shake, seconds);
        if let Some(blend) = &mut self.blend {
            blend.transition.advance(seconds);
            if blend.transition.is_finished() {
                self.finish_blend(camera);
            }
        }
    }

    /// Returns the blended picture, and the shake to add to it.
    pub fn apply(
        &self,
        mut picture: Picture,
        shake: &shake::Settings,
        lens: &Lens,
    ) -> (Picture, DVec2) {
        if let Some(Blend {
            transition, pixel, ..
        }) = &self.blend
        {
            let pose = transition.toward(Pose {
                centre: picture.centre,
                scale: 1.0,
                angle: picture.angle,
            });
            // Linear in the view's size, which keeps it inside any bounds that hold both ends.
            let pixel = pixel.lerp(picture.zoom.abs().recip(), transition.share());
            picture.zoom = pixel.recip().copysign(picture.zoom);
            (picture.centre, picture.angle) = (pose.centre, pose.angle);
        }
        let mut offset = DVec2::ZERO;
        if self.shake.is_active() {
            offset = self.shake.offset(shake, lens) * motion_scale::get();
        }
        (picture, offset)
    }
}
