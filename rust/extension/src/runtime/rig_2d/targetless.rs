//! Confines, blends or shakes a camera that has no target, and whose position is the engine's business.

use super::flow::{Flow, NodeState};
use super::space::Space2D;
use crate::convert::{usable, wide};
use crate::runtime::director::space::Space;
use followcam_core::camera_2d::shot::{Shot2D, confined};
use followcam_core::camera_2d::snapshot::{Bounds, Properties};
use followcam_core::director::shake::Jolt;
use godot::classes::Camera2D;

#[derive(Default)]
pub struct Targetless {
    space: Space2D,
}

impl Targetless {
    pub fn draw(&mut self, flow: &mut Flow, node: &mut Camera2D) {
        let (is_busy, bounds) = (flow.seat.is_busy(), flow.reader.bounds());
        let has_work = (is_busy || bounds.is_some()) && node.is_current();
        // The engine's interpolation would show a new `offset` a tick late. A blend or a shake does
        // without it, but bounds last too long for that, so there the picture is changed directly.
        let borrows = has_work && (is_busy || !flow.writer.loans.would_interpolate(node));
        match borrows {
            true => flow.writer.loans.take_interpolation(node),
            false => flow.give_back(node),
        }
        let state = has_work.then(|| flow.read_node(node)).flatten();
        match (state, flow.reader.viewport.get_mut()) {
            (Some(state), _) if borrows => by_offset(flow, node, &state, bounds.as_ref()),
            (Some(state), Some(viewport)) => {
                if let Some(own) = self.space.own_shot(viewport) {
                    let shot = confined(own, &state.properties.lens, bounds.as_ref());
                    self.space.show(viewport, shot, Jolt::default());
                }
            }
            (None, Some(viewport)) => self.space.give_back(viewport),
            (_, None) => {}
        }
    }
}

fn by_offset(flow: &mut Flow, node: &mut Camera2D, state: &NodeState, bounds: Option<&Bounds>) {
    let Properties { lens, angle, .. } = state.properties;
    let lent = wide(node.get_offset()) - lens.offset;
    let Some(centre) = usable(node.get_screen_center_position()).filter(|_| lent.is_finite())
    else {
        return;
    };
    let own = Shot2D {
        centre: centre - lent,
        zoom: lens.zoom,
        angle: angle.unwrap_or(0.0),
        on_whole_pixels: false,
    };
    let (shot, jolt) = flow.direct(state, confined(own, &lens, bounds));
    let shot = shot.jolted(jolt);
    flow.writer
        .loans
        .lend_offset(node, lens.offset + shot.centre - own.centre);
    flow.show(state, shot);
}
