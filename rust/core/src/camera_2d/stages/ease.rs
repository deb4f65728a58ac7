//! The ease stage: from the last view toward the goal, without losing the target.

use super::anchor::Anchor;
use super::given::Given;
use crate::camera_2d::easing::BuiltInEasing;
use crate::camera_2d::lens::Pose;
use crate::camera_2d::motion::Change;
use crate::camera_2d::safe_zone::SafeZone;
use crate::geometry::rect::Rect;
use crate::timing::transition::Transition;
use glam::{BVec2, DVec2};

const GLIDE_TIME: f64 = 0.55;

/// What a goal comes from. A camera with no easing would jump when that changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Target,
    Rail(u64),
    Player,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Easing {
    source: Source,
    goal: DVec2,
    /// From the goal back to the last source's, while that fades, and what is left of it.
    glide: Option<(DVec2, Transition)>,
    gliding: DVec2,
    /// The goal after the drag margins.
    dragged: DVec2,
    drag_shift: DVec2,
    centre: DVec2,
    /// From a new target back to where the view has eased to on its way from the old one.
    handover: DVec2,
}

impl Easing {
    /// Godot's drag margins, then Godot's smoothing or else `follow_rate`.
    pub fn step(
        &mut self,
        given: &Given,
        source: Source,
        goal: Pose,
        open: Rect,
        engine: &mut dyn BuiltInEasing,
    ) -> DVec2 {
        let (properties, tick) = (&given.scene.properties, given.tick);
        let shift = properties.shift(goal);
        let mut aim = self.glide(given, source, goal.centre);
        if properties.drags.any() && !tick.is_cut {
            // As in Godot, a new drag offset puts the camera there even inside the margins.
            let is_recentred = properties.drag_shift.cmpne(self.drag_shift);
            let from = DVec2::select(is_recentred, aim, self.dragged);
            aim = from + (engine.drag(from - shift, aim - shift) - (from - shift));
        }
        (self.dragged, self.drag_shift) = (open.nearest(aim), properties.drag_shift);
        if properties.limit_smoothed {
            aim = self.dragged;
        }

        let share = shares(given);
        let handover = given
            .motion
            .handover
            .filter(|(change, _)| *change != Change::Regroup);
        self.handover =
            (self.handover + handover.map_or(DVec2::ZERO, |(_, back)| back)) * (1.0 - share);
        if properties.smoothing.is_some() && share.x == share.y && !tick.is_cut {
            return shift + engine.smooth(self.centre - shift, aim - shift, share.x, tick.seconds);
        }
        let has_arrived = self.centre.cmpeq(aim) | share.cmpeq(DVec2::ONE);
        DVec2::select(has_arrived, aim, self.centre * (1.0 - share) + aim * share)
    }

    fn glide(&mut self, &Given { motion, tick, .. }: &Given, source: Source, goal: DVec2) -> DVec2 {
        let is_regrouped = motion
            .handover
            .is_some_and(|(change, _)| change == Change::Regroup);
        if std::mem::replace(&mut self.source, source) != source || is_regrouped {
            self.glide = Some((self.goal - goal, Transition::new(GLIDE_TIME)));
        }
        self.glide.take_if(|(_, transition)| {
            transition.advance(tick.seconds);
            tick.is_cut || transition.is_finished()
        });
        self.gliding = self.glide.map_or(DVec2::ZERO, |(back, transition)| {
            back * (1.0 - transition.share())
        });
        self.goal = goal + self.gliding;
        self.goal
    }

    /// Where the subject counts as on screen. A view on its way to a new one is not hurried.
    pub fn safe_zone(&self, given: &Given, anchor: &Anchor, scale: f64) -> SafeZone {
        given.safe_zone(anchor.subject + self.handover + self.gliding, scale)
    }

    pub fn keep_on_screen(&self, given: &Given, anchor: &Anchor, pose: Pose, lean: DVec2) -> DVec2 {
        let zone = self.safe_zone(given, anchor, pose.scale);
        let mut centre = zone.give_way(pose.centre, lean);
        if let Some(ground_lock) = anchor.ground_lock {
            centre = ground_lock.keep_up(centre, &zone);
        }
        if given.scene.settings.keep_on_screen {
            zone.keep(centre)
        } else {
            centre
        }
    }

    /// The next step eases on from here, so nothing winds up behind a wall.
    pub fn settle_at(&mut self, centre: DVec2) {
        self.centre = centre;
    }

    /// The player has put the view here.
    pub fn hand_to_player(&mut self, centre: DVec2) {
        *self = Self {
            source: Source::Player,
            goal: centre,
            dragged: centre,
            centre,
            drag_shift: self.drag_shift,
            ..Self::default()
        };
    }

    pub fn is_with_player(&self) -> bool {
        self.source == Source::Player
    }

    /// Where the view is heading, walls aside.
    pub fn goal(&self) -> DVec2 {
        self.goal
    }

    pub fn shift(&mut self, by: DVec2) {
        for point in [&mut self.goal, &mut self.dragged, &mut self.centre] {
            *point += by;
        }
    }
}

/// The share of the gap that closes on each axis.
fn shares(
    &Given {
        scene,
        motion,
        tick,
        lens,
        ..
    }: &Given,
) -> DVec2 {
    let (settings, is_on_floor) = (
        &scene.settings,
        scene.target.footing.is_some_and(|it| it.is_on_floor),
    );
    let down = scene
        .target
        .footing
        .map_or(DVec2::Y, |footing| footing.down);
    let is_falling = !is_on_floor && motion.velocity.dot(down) > lens.resolve(None, 4.0);
    let vertical = BVec2::new(down.x.abs() > down.y.abs(), down.x.abs() <= down.y.abs());
    let fall = DVec2::select(
        vertical & BVec2::splat(is_falling),
        DVec2::splat(settings.fall_ease),
        DVec2::ONE,
    );
    (settings.ease_axes * fall).map(|factor| match scene.properties.smoothing {
        Some(speed) => tick.linear_share(speed * factor),
        None => tick.share(settings.follow_rate * factor),
    })
}
