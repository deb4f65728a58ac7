//! Takes a slide round the corners of an outline, where a straight line would show the outside.

use super::given::Given;
use crate::camera_2d::lens::Pose;
use crate::geometry::patch::Patch;
use crate::geometry::shape::{Confiner, Passage, Request};
use crate::timing::tick::{Tick, smoothstep};
use glam::DVec2;

/// In this last share of a slide, whatever is left of the detour fades.
pub const ARRIVAL: f64 = 0.2;

#[derive(Clone, Debug, Default)]
pub struct Detour {
    confiner: Confiner,
    /// Whether this slide begins and ends inside the outline, once it has begun.
    is_inside: Option<bool>,
    /// The viewport's size in the last step.
    pixels: DVec2,
}

impl Detour {
    /// The centre for a slide that is at `straight`, with so much `progress` to its `end`, which is past
    /// the walls by `overhang`. It was last `shown`.
    pub fn step(
        &mut self,
        given: &Given,
        bounds: &Patch,
        [shown, straight, end]: [Pose; 3],
        overhang: DVec2,
        progress: f64,
    ) -> DVec2 {
        let Some(outline) = bounds.outline.as_deref() else {
            return straight.centre;
        };
        let request = |pose: Pose| {
            let centre = pose.centre - bounds.origin;
            Request {
                reach: given.reach(pose.scale),
                wanted: centre,
                goal: centre,
                target: centre,
                to_ground: DVec2::ZERO,
                within: None,
            }
        };
        // A view of another size may not have the same way, and jumps inside if it was there.
        let is_resized =
            std::mem::replace(&mut self.pixels, given.lens.pixels) != given.lens.pixels;
        let may_jump = self.is_inside.take_if(|_| is_resized) == Some(true);
        let is_inside = *self.is_inside.get_or_insert_with(|| {
            let start = self.confiner.step(outline, request(shown), Tick::CUT);
            let finish = end.centre - overhang - bounds.origin;
            // A turned view may have to end outside, and so may one that has to pass a narrow part.
            shown.angle == 0.0
                && outline.holds(finish, given.reach(end.scale) - 0.5)
                && (may_jump || start.distance(shown.centre - bounds.origin) < 1.0)
                && Passage::exists(
                    outline,
                    given.reach(shown.scale.min(end.scale)),
                    [start, finish],
                )
        });
        if !is_inside {
            return straight.centre;
        }
        let centre = bounds.origin + self.confiner.step(outline, request(straight), given.tick);
        let left = smoothstep((1.0 - progress) / ARRIVAL);
        let (faded, overhang) = (straight.centre.lerp(centre, left), overhang * (1.0 - left));
        let reach = given.reach(straight.scale);
        let origin = bounds.origin + overhang;
        let open = outline.open_within(faded - origin, reach, centre.distance(faded - overhang));
        open.map_or(faded, |it| it + origin)
    }

    pub fn is_inside(&self) -> bool {
        self.is_inside == Some(true)
    }

    pub fn end(&mut self) {
        self.is_inside = None;
    }
}
