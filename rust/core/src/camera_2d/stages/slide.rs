//! A timed move from where the view was to where the pipeline now puts it.

use crate::camera_2d::lens::Pose;
use crate::camera_2d::safe_zone::SafeZone;
use crate::geometry::rect::Rect;
use crate::timing::tick::{Tick, smoothstep};
use crate::timing::transition::Transition;
use glam::{DVec2, DVec3};

/// Positions and speeds here are the centre, with the scale as Z.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    from: Pose,
    transition: Transition,
    /// The way that it would go in its whole time at the speed that it started with.
    momentum: DVec3,
    /// It is chosen once, since an end that moves past the start would otherwise make the view jump.
    haste: Option<DVec3>,
    last: DVec3,
    velocity: DVec3,
    /// Once it must keep up with the target: how far outside the margin that may be at the start.
    slack: Option<DVec2>,
    must_keep_up: bool,
    /// How far it has been hurried on, for each share of the way that is left.
    hurried: DVec2,
}

/// The target, which a slide should not lose.
pub struct Quarry {
    pub zone: SafeZone,
    pub velocity: DVec2,
    pub view: DVec2,
}

fn flat(pose: Pose) -> DVec3 {
    pose.centre.extend(pose.scale)
}

impl Slide {
    /// It takes over the speed of a slide that it interrupts.
    pub fn new(from: Pose, seconds: f64, interrupted: Option<Self>) -> Self {
        let velocity = interrupted.map_or(DVec3::ZERO, |slide| slide.velocity);
        Self {
            from,
            transition: Transition::new(seconds),
            momentum: velocity * seconds,
            haste: None,
            last: flat(from),
            velocity,
            slack: None,
            must_keep_up: interrupted.is_some(),
            hurried: DVec2::ZERO,
        }
    }

    /// For a target that is on its way out of view, however slowly.
    pub fn keep_up(&mut self) {
        self.must_keep_up = true;
    }

    /// The pose on the way to `to`, which may move, or `None` once it has arrived.
    pub fn step(&mut self, to: Pose, quarry: Option<Quarry>, tick: Tick) -> Option<Pose> {
        self.transition.advance(tick.seconds);
        if tick.is_cut || self.transition.is_finished() {
            return None;
        }
        let mut pose = self.from.lerp(to, self.transition.share());
        if self.momentum != DVec3::ZERO {
            let [from, to] = [self.from, to].map(flat);
            let haste = *self.haste.get_or_insert(haste(to - from, self.momentum));
            let time = (haste * self.transition.progress()).min(DVec3::ONE);
            let at = from
                + (to - from) * time.map(smoothstep)
                + self.momentum / haste * time * (1.0 - time) * (1.0 - time);
            (pose.centre, pose.scale) = (at.truncate(), at.z.max(from.z.min(to.z) / 2.0));
        }
        if let Some(quarry) = quarry {
            pose.centre = self.kept_up(pose.centre, to.centre, &quarry, tick);
        }
        if tick.seconds > 0.0 {
            self.velocity = (flat(pose) - self.last) / tick.seconds;
        }
        self.last = flat(pose);
        Some(pose)
    }

    /// The most that it speeds up by on its way to `to`.
    pub fn acceleration(&self, to: DVec2) -> f64 {
        6.0 * self.from.centre.distance(to) / self.transition.seconds().powi(2)
    }

    pub fn progress(&self) -> f64 {
        self.transition.progress()
    }

    /// Takes its start along with a room that moves.
    pub fn shift(&mut self, by: DVec2) {
        self.from.centre += by;
        self.last += by.extend(0.0);
    }

    /// Hurries on for a target that would cross the whole view before the slide is over.
    fn kept_up(&mut self, centre: DVec2, end: DVec2, quarry: &Quarry, tick: Tick) -> DVec2 {
        let crossed = quarry.velocity.abs() * self.transition.seconds();
        self.must_keep_up |= crossed.cmpgt(quarry.view).any();
        if !self.must_keep_up {
            return centre;
        }
        let left = 1.0 - self.transition.share();
        let slack = self.slack.get_or_insert_with(|| {
            let outside = quarry.zone.excess(centre).abs() - quarry.velocity.abs() * tick.seconds;
            outside.max(DVec2::ZERO) / left
        });
        let kept = (quarry.zone.grown(*slack * left)).keep(centre + self.hurried * left);
        let kept = Rect::at(centre).including(end).nearest(kept);
        self.hurried = (kept - centre) / left.max(f64::EPSILON);
        kept
    }
}

/// How many times sooner a smoothstep must arrive on each axis, or it would overshoot its `way`.
fn haste(way: DVec3, momentum: DVec3) -> DVec3 {
    let is_too_fast = (momentum * way).cmpge(DVec3::ZERO) & momentum.abs().cmpgt(3.0 * way.abs());
    DVec3::select(
        is_too_fast,
        (momentum / (3.0 * way)).abs().min(DVec3::splat(1e3)),
        DVec3::ONE,
    )
}
