//! Confines, blends or shakes a camera that has no target, and whose position is the engine's business.

use super::picture::{Dimension2D, NodeState};
use crate::convert::{usable, wide};
use crate::runtime::director::plain_cameras::PlainCameras;
use followcam_core::camera_2d::shot::{Shot2D, confined};
use followcam_core::camera_2d::snapshot::{Bounds, Properties};
use followcam_core::director::shake::Jolt;
use godot::classes::Camera2D;

impl Dimension2D {
    pub(super) fn draw_without_target(&mut self, node: &mut Camera2D) {
        let (is_busy, bounds) = (self.link.is_busy(), self.reader.bounds());
        let has_work = (is_busy || bounds.is_some()) && node.is_current();
        // The engine's interpolation would show a new `offset` a tick late. A blend or a shake does
        // without it, but bounds last too long for that, so there the picture is changed directly.
        let borrows = has_work && (is_busy || !self.writer.loans.would_interpolate(node));
        match borrows {
            true => self.writer.loans.take_interpolation(node),
            false => self.give_back(node),
        }
        let state = has_work.then(|| self.read_node(node)).flatten();
        match (state, self.reader.viewport.get_mut()) {
            (Some(state), _) if borrows => self.draw_by_offset(node, &state, bounds.as_ref()),
            (Some(state), Some(viewport)) => {
                if let Some(own) = self.plain.own_shot(viewport) {
                    let shot = confined(own, &state.properties.lens, bounds.as_ref());
                    self.plain.show(viewport, shot, Jolt::default());
                }
            }
            (None, Some(viewport)) => self.plain.give_back(viewport),
            (_, None) => {}
        }
    }

    fn draw_by_offset(&mut self, node: &mut Camera2D, state: &NodeState, bounds: Option<&Bounds>) {
        let Properties { lens, angle, .. } = state.properties;
        let lent = wide(node.get_offset()) - lens.offset;
        let Some(centre) = usable(node.get_screen_center_position()).filter(|_| lent.is_finite())
        else {
            return;
        };
        let own = Shot2D::plain(centre - lent, lens.zoom, angle.unwrap_or(0.0));
        let (shot, jolt) = self.direct(state, confined(own, &lens, bounds));
        let shot = shot.jolted(jolt);
        self.writer
            .loans
            .lend_offset(node, lens.offset + shot.centre - own.centre);
        self.show(state, shot);
    }
}
