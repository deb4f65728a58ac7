//! The peek stage. It starts from the confined view, or a floor or a dead zone would swallow it.

use super::confine::Confinement;
use super::given::Given;
use crate::camera_2d::lens::Pose;
use crate::geometry::rect::Rect;
use glam::DVec2;

/// A longer way round a corner is gone as fast as a peek of this share of the view starts.
const LONGEST_WAY: f64 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Peeking {
    offset: DVec2,
    /// The move across the peek that lines the view up with a shaft.
    aside: DVec2,
    /// Where the confined view was in the last step.
    centre: DVec2,
    rate: f64,
}

impl Peeking {
    /// The view's centre.
    pub fn step(
        &mut self,
        given: &Given,
        confinement: &Confinement,
        (view, subject): (Pose, DVec2),
        (goal, rate): (DVec2, Option<f64>),
    ) -> DVec2 {
        let moved = view.centre - std::mem::replace(&mut self.centre, view.centre);
        if [self.offset, self.aside, goal] == [DVec2::ZERO; 3] {
            return view.centre;
        }
        self.rate = rate.unwrap_or(self.rate);
        if self.offset != DVec2::ZERO {
            // The view is in the shaft, and stays lined up with it.
            self.aside -= DVec2::select(self.aside.cmpne(DVec2::ZERO), moved, DVec2::ZERO);
        }
        let (reach, zone) = (
            given.reach(view.scale),
            given.safe_zone(subject, view.scale),
        );
        let goal = zone.cap(view.centre, goal);
        let body = given.scene.target.extent.unwrap_or(Rect::at(DVec2::ZERO));
        let mut asides = confinement.outlines().filter_map(|(outline, origin)| {
            outline.line_up(
                view.centre - origin,
                reach,
                goal,
                body.moved(subject - origin),
            )
        });
        self.advance(given, goal, asides.next().unwrap_or_default());

        let moves = [self.aside, zone.cap(view.centre, self.offset)];
        let centre = moves.into_iter().fold(view.centre, |from, by| {
            confinement
                .outlines()
                .fold(from + by, |wanted, (outline, origin)| {
                    origin + outline.move_view(from - origin, reach, wanted - from)
                })
        });
        confinement.open(reach).nearest(centre)
    }

    pub fn offset(&self) -> DVec2 {
        self.offset + self.aside
    }

    pub fn shift(&mut self, by: DVec2) {
        self.centre += by;
    }

    /// Lines up before it goes into a shaft, and comes out before it goes back.
    fn advance(&mut self, &Given { lens, tick, .. }: &Given, goal: DVec2, aside: DVec2) {
        let (along, across) = (self.offset.distance(goal), self.aside.distance(aside));
        let way = (along + across).min(along.max(lens.view().min_element() * LONGEST_WAY));
        // The least speed makes it arrive exactly, which easing alone never does.
        let least = lens.resolve(None, 8.0) * tick.seconds;
        let stride = match tick.share(self.rate) {
            1.0 => along + across,
            share => (way * share).max(least),
        };
        let spent_across = if aside == DVec2::ZERO {
            (stride - along).max(0.0)
        } else {
            stride.min(across)
        };
        self.aside = self.aside.move_towards(aside, spent_across);
        self.offset = self.offset.move_towards(goal, stride - spent_across);
    }
}
