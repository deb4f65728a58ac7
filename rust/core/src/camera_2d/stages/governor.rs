//! The last stage: the view gathers speed gradually, unless its goal has moved as fast.
//!
//! Walls, locks and the screen margin each hold a view back and then let it go. Each is smooth alone,
//! but where two meet, the view would start or turn at full speed.

use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::DVec2;

/// In lengths of the view's shorter side per second squared. A look-ahead starts about as briskly.
const ACCELERATION: f64 = 66.0;
/// A view that has fallen behind catches up at this multiple of the speed that left it behind.
const CATCH_UP: f64 = 1.2;

/// The share of that side which one step may go aside from the last.
const SHARPEST_TURN: f64 = 0.03;

/// What the view has been asked for in one step.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    /// Where the stages have put it.
    pub centre: DVec2,
    /// Where it would be with no easing and no walls.
    pub goal: DVec2,
    /// As much of the goal's move as the target's own accounts for.
    pub travel: f64,
    /// A sudden move of the goal is the game's or the player's, and not a bend in a rail.
    pub is_direct: bool,
    /// The length of its shorter side.
    pub size: f64,
    /// What a timed move needs, in pixels per second squared.
    pub acceleration: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Governor {
    goal: DVec2,
    /// The velocities of the goal and of the view.
    asked: DVec2,
    velocity: DVec2,
    /// From where the stages put the view to where it was shown.
    lag: DVec2,
    /// The most speed that the stages have asked for since the view fell behind.
    top_speed: f64,
}

impl Governor {
    /// The next centre after `shown`. `confine` may move a centre that lags behind.
    pub fn step(
        &mut self,
        shown: DVec2,
        demand: Demand,
        confine: impl FnOnce(DVec2) -> DVec2,
        tick: Tick,
    ) -> DVec2 {
        let asked = demand.goal - std::mem::replace(&mut self.goal, demand.goal);
        if tick.is_cut || demand.acceleration.is_infinite() {
            (self.velocity, self.asked, self.lag) = Default::default();
        }
        if tick.is_cut || tick.seconds == 0.0 {
            return match self.is_behind() {
                true => confine(demand.centre + self.lag),
                false => demand.centre,
            };
        }
        let (way, coasting) = (demand.centre - shown, self.velocity * tick.seconds);
        // A goal that was already moving while something held the view is no reason to start at speed.
        let change =
            asked - std::mem::replace(&mut self.asked, asked / tick.seconds) * tick.seconds;
        let most = demand.acceleration.max(ACCELERATION * demand.size) * tick.seconds.powi(2);
        if !self.is_behind() && way.distance_squared(coasting) <= most * most {
            self.velocity = way / tick.seconds;
            return demand.centre;
        }
        let explained = Rect::at(DVec2::ZERO)
            .including(coasting)
            .including(asked.clamp_length_max(demand.travel))
            .including(
                Rect::at(DVec2::ZERO)
                    .including(asked)
                    .nearest(coasting + change * f64::from(demand.is_direct)),
            )
            .nearest(way);
        let speed = (way + self.lag).length().max(asked.length()) / tick.seconds;
        self.top_speed = speed.max(self.top_speed * f64::from(self.is_behind()));
        let longest = most.max(CATCH_UP * self.top_speed * tick.seconds);
        let stride = explained.move_towards(way, most).clamp_length_max(longest);
        // A wall that stops one axis also turns the view, so it slows down for that.
        let sharpest = (SHARPEST_TURN * demand.size).max(most)
            + demand.travel.min(asked.length())
            + change.length() * f64::from(demand.is_direct);
        let stride = stride * (sharpest / turned_aside(stride, coasting)).min(1.0);
        let centre = match stride == way {
            true => demand.centre,
            false => confine(shown + stride),
        };
        // A push by a wall gives the view no speed.
        let stride = Rect::at(DVec2::ZERO)
            .including(stride)
            .nearest(centre - shown);
        (self.velocity, self.lag) = (stride / tick.seconds, centre - demand.centre);
        centre
    }

    pub fn is_behind(&self) -> bool {
        self.lag != DVec2::ZERO
    }

    pub fn shift(&mut self, by: DVec2) {
        self.goal += by;
    }
}

fn turned_aside(stride: DVec2, last: DVec2) -> f64 {
    last.try_normalize()
        .map_or(0.0, |ahead| ahead.perp_dot(stride).abs())
}
