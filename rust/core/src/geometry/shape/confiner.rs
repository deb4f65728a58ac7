//! Keeps one camera's view inside an outline from step to step, with the target on screen.

use super::funnel::Funnel;
use super::half_plane::ROUNDING;
use super::narrows::centres_in;
use super::open_space::OpenSpace;
use super::outline::Outline;
use super::planner::{Planner, Strides};
use super::request::Request;
use super::route::holds;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::DVec2;

/// The most that walls speed the view up to, as a multiple of the target's speed.
const USUAL_PACE: f64 = 4.0;
/// The same when the target would otherwise leave the screen.
const URGENT_PACE: f64 = 16.0;
/// Reaches a second on top of that, so that the view also arrives once the target has stopped.
const SETTLING_SPEED: f64 = 1.5;
/// A view that a corner lets go catches up at no more than this many reaches a second, which is about
/// as fast as a slide between rooms, or at this multiple of the target's speed the same way.
const CATCH_UP: (f64, f64) = (5.0, 2.0);
/// The reaches a second that the view may gain in each second, on top of the target's speed.
const ACCELERATION: f64 = 120.0;
/// How quickly corners take note of where the view is. At once, they would overshoot on every step.
const NOTING_RATE: f64 = 12.0;

#[derive(Clone, Copy, Debug)]
struct Step {
    request: Request,
    centre: DVec2,
    speed: f64,
    is_open: bool,
    /// Where the view was and wanted to be when the target, goal or size last changed. Corners
    /// judge the view by these, since one that reacted to its own push could shake it for ever.
    noted: [DVec2; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Confiner {
    last: Option<Step>,
    /// Kept only for its buffers.
    funnel: Funnel,
}

impl Confiner {
    /// The view's centre. The first step is taken as a cut.
    pub fn step(&mut self, outline: &Outline, request: Request, tick: Tick) -> DVec2 {
        let Request { reach, wanted, .. } = request;
        let space = OpenSpace::new(outline, reach);
        let last = self.last.filter(|_| !tick.is_cut);
        let noted = match last {
            Some(last) if request.is_still_since(&last.request) => last.noted,
            Some(last) => [(0, last.centre), (1, wanted)]
                .map(|(i, now)| last.noted[i].lerp(now, tick.share(NOTING_RATE))),
            None => [wanted; 2],
        };
        let (centre, shown) = if let Some(room) = outline.as_rect() {
            let centre = centres_in(room, reach).nearest(wanted);
            (centre, centre)
        } else {
            let mut planner = Planner::new(space, &mut self.funnel, request, noted);
            let centre = match last {
                Some(last) => {
                    let strides = last.strides(&request, tick);
                    let centre = planner.advance(last.centre, last.is_open, strides);
                    match last.calmer_stride(&request, centre, tick) {
                        Some(usual) => {
                            planner.advance(last.centre, last.is_open, Strides { usual, ..strides })
                        }
                        None => centre,
                    }
                }
                None => planner.rest(),
            };
            let is_as_wanted = (centre - wanted).abs().cmplt(DVec2::splat(ROUNDING));
            let exact = DVec2::select(is_as_wanted, wanted, centre);
            (centre, space.flush(exact, reach))
        };
        self.last = Some(Step {
            request,
            centre,
            speed: last.map_or(0.0, |last| match tick.seconds > 0.0 {
                true => last.centre.distance(centre) / tick.seconds,
                false => last.speed,
            }),
            is_open: space.is_open(centre),
            noted,
        });
        request.within.map_or(shown, |within| within.nearest(shown))
    }

    /// Confines a frame that is drawn between two steps, where a straight line may cut a corner.
    /// While the steps themselves have to show the outside, it leaves the frame alone.
    pub fn between_steps(&self, outline: &Outline, centre: DVec2, reach: DVec2) -> DVec2 {
        let inside = self.last.filter(|last| {
            let within = last.request.within;
            last.is_open && within.is_none_or(|within| holds(within, last.centre))
        });
        let open = inside.and_then(|last| {
            // A view that has outgrown its corridor fits only somewhere else.
            let furthest = last.centre.distance(centre) + 2.0 * last.request.reach.distance(reach);
            outline.open_within(centre, reach, furthest + 1.0)
        });
        open.unwrap_or(centre)
    }

    /// Carries on as before when the outline and every later request are moved `by` this much.
    pub fn shift(&mut self, by: DVec2) {
        if let Some(last) = &mut self.last {
            last.centre += by;
            last.noted = last.noted.map(|centre| centre + by);
            last.request.wanted += by;
            last.request.goal += by;
            last.request.target += by;
        }
    }
}

impl Step {
    /// A shorter stride, if the one to `centre` only rushes to where the view wants to be.
    fn calmer_stride(&self, next: &Request, centre: DVec2, tick: Tick) -> Option<f64> {
        let (way, length) = (centre - self.centre).normalize_and_length();
        let gain = self.centre.distance(next.wanted) - centre.distance(next.wanted);
        let is_same_size = next.reach == self.request.reach;
        let calm = (CATCH_UP.0 * next.reach.max_element() * tick.seconds)
            .max(CATCH_UP.1 * (next.target - self.request.target).dot(way))
            .max(self.request.wanted.distance(next.wanted));
        (is_same_size && gain > length / 2.0 && length > calm).then_some(calm)
    }

    fn strides(&self, next: &Request, tick: Tick) -> Strides {
        let walked = next.target.distance(self.request.target);
        let grown = next.reach.distance(self.request.reach);
        let settling = SETTLING_SPEED * next.reach.max_element() * tick.seconds;
        // No plain clamp moves further than this, so the speed limit never makes one lag.
        let [changed, asked] =
            [self.request.wanted, self.centre].map(|at| at.distance(next.wanted));
        let pushed = next
            .within
            .map_or(0.0, |within| within.distance_to(Rect::at(self.centre)));
        let unhindered = changed.min(asked) + pushed;
        let [usual, urgent] = [USUAL_PACE, URGENT_PACE]
            .map(|pace| unhindered.max(pace * walked + settling) + pace * grown);
        let speed = self.speed + ACCELERATION * next.reach.min_element() * tick.seconds;
        let gathered = unhindered.max(speed * tick.seconds + walked) + grown;
        // It is too late to keep a target on screen that was off it already.
        let was_shown = holds(
            Rect::around(self.centre, self.request.reach),
            self.request.target,
        );
        Strides {
            usual: usual.min(gathered),
            urgent: if was_shown {
                urgent
            } else {
                urgent.min(gathered)
            },
            is_shrinking: next.reach.cmplt(self.request.reach).all(),
        }
    }
}
