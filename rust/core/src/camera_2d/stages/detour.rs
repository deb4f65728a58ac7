//! Takes a slide round the corners of an outline, where a straight line would show the outside.

use super::given::Given;
use crate::camera_2d::lens::Pose;
use crate::geometry::patch::Patch;
use crate::geometry::shape::{Confiner, Passage, Request};
use crate::timing::tick::{Tick, smoothstep};
use glam::DVec2;

/// In this last share of a slide, whatever is left of the detour fades.
pub const ARRIVAL: f64 = 0.2;
/// A view that was inside may be this share of its reach outside by now, if the game is zooming out.
const GROWTH: f64 = 0.05;

#[derive(Clone, Debug, Default)]
pub struct Detour {
    confiner: Confiner,
    /// Whether this slide begins and ends inside the outline, once it has begun.
    is_inside: Option<bool>,
    /// How far past the walls the slide began, and how much of that is left.
    first_overhang: DVec2,
    pub overhang: DVec2,
    /// The viewport's size in the last step.
    pixels: DVec2,
}

impl Detour {
    /// The centre for a slide that is at `straight`, with so much `progress` to its `end`. It was last
    /// `shown`. That and the end are past the walls by their overhangs.
    pub fn step(
        &mut self,
        given: &Given,
        bounds: &Patch,
        [shown, straight, end]: [Pose; 3],
        [shown_overhang, overhang]: [DVec2; 2],
        progress: f64,
    ) -> DVec2 {
        let Some(outline) = bounds.outline.as_deref() else {
            return straight.centre;
        };
        let request = |pose: Pose, overhang: DVec2| {
            let centre = pose.centre - overhang - bounds.origin;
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
            self.first_overhang = shown_overhang;
            let start = self
                .confiner
                .step(outline, request(shown, shown_overhang), Tick::CUT);
            let finish = end.centre - overhang - bounds.origin;
            // A turned view may have to end outside, and so may one that has to pass a narrow part.
            shown.angle == 0.0
                && outline.holds(finish, given.reach(end.scale) - 0.5)
                && (may_jump
                    || start.distance(shown.centre - shown_overhang - bounds.origin)
                        < GROWTH * given.reach(shown.scale).min_element())
                && Passage::exists(
                    outline,
                    given.reach(shown.scale.min(end.scale)),
                    [start, finish],
                )
        });
        if !is_inside {
            return straight.centre;
        }
        self.overhang = self.first_overhang * smoothstep(1.0 - progress);
        let request = request(straight, self.overhang);
        let centre =
            bounds.origin + self.overhang + self.confiner.step(outline, request, given.tick);
        let left = smoothstep((1.0 - progress) / ARRIVAL);
        let (faded, overhang) = (
            straight.centre.lerp(centre, left),
            overhang * (1.0 - left) + self.overhang,
        );
        let reach = given.reach(straight.scale);
        let origin = bounds.origin + overhang;
        let open = outline.open_within(
            faded - origin,
            reach,
            centre.distance(faded - overhang + self.overhang),
        );
        open.map_or(faded, |it| it + origin)
    }

    pub fn is_inside(&self) -> bool {
        self.is_inside == Some(true)
    }

    pub fn end(&mut self) {
        (self.is_inside, self.overhang) = (None, DVec2::ZERO);
    }
}
