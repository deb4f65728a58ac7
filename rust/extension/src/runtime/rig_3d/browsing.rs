//! The part of a 3D camera that the player moves over a map, once a frame.

use followcam_core::camera_3d::bodies::browse::{Hand, Map};
use followcam_core::timing::tick::Tick;
use glam::DVec3;
use godot::classes::Camera3D;

use crate::read::rays::Rays;
use crate::read::solids_3d::moving_body;
use crate::read::spatial_3d::position;
use crate::read::viewport::pixels;
use crate::runtime::pan_input::PanInput;
use crate::runtime::rig_3d::picture::Dimension3D;
use crate::runtime::views::panes_3d::has_view;

#[derive(Default)]
pub struct Browser {
    pub hand: Hand,
    pub input: PanInput,
    pub ground_mask: u32,
}

impl Dimension3D {
    /// Returns the pivot, unless the camera follows its target. Only `is_frame` takes the player's input.
    pub fn browse(&mut self, node: &Camera3D, has_target: bool, is_frame: bool) -> Option<DVec3> {
        self.reader.browser.as_ref()?;
        let (aspect, reader) = (self.aspect(), &mut self.reader);
        let (browser, controls) = (reader.browser.as_mut()?, reader.controls.as_ref()?);
        let is_placed = self.camera.is_none() || self.writer.is_moved_by_game(node);
        let placed_at = (is_placed && (!has_target || browser.hand.is_browsing))
            .then(|| position(node))
            .flatten();
        if !is_frame && placed_at.is_none() {
            return browser.hand.focus;
        }

        let mut rays = Rays::of(node, browser.ground_mask);
        let pose = self
            .camera
            .as_ref()
            .map(|it| *it.pipeline().pose())
            .unwrap_or_default();
        (reader.bounds.wanted, reader.bounds.margin) = reader
            .own_bounds
            .flatten()
            .map_or((None, 0.0), |(id, margin)| (Some(id), margin));
        let map = &mut Map {
            ground: &mut |from, to| {
                rays.as_mut()?
                    .first_hit(from, to, |body| moving_body(body).is_some())
            },
            bounds: reader
                .bounds
                .read(pose.pivot, self.camera.is_none(), &mut reader.warnings),
            pose,
            lens: self.writer.lens.base(node, aspect),
            pixels: pixels(self.viewport.as_ref()?),
        };
        let controls = &mut *controls.borrow_mut();
        if let Some(position) = placed_at {
            browser.hand.put_at(position, &controls.steering, map);
        }
        if is_frame {
            let gestures = browser
                .input
                .take(node, has_view(node), 0.0, &mut reader.warnings);
            let tilt = controls.poll(
                has_view(node).then_some(node),
                gestures.seconds,
                &mut reader.warnings,
            );
            browser
                .hand
                .step(gestures, has_target, &mut controls.steering, map, |it| {
                    it.step(tilt, Tick::of(gestures.seconds))
                });
        }
        browser.hand.focus
    }
}
