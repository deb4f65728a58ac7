//! The ease stage: from the last view toward the goal, without losing the target.

use super::anchor::Anchor;
use super::given::Given;
use super::glide::Glide;
use crate::camera_2d::easing::BuiltInEasing;
use crate::camera_2d::lens::Pose;
use crate::camera_2d::motion::{Change, Stride};
use crate::camera_2d::technique::Haste;
use crate::geometry::angle::rotated;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::{BVec2, DVec2};

/// What a goal comes from. A camera with no easing would jump when that changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Target,
    Ground,
    /// Which rail, and how often the view has cut across to another arm of it.
    Rail(u64, u32),
    Player,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Easing {
    source: Source,
    goal: DVec2,
    /// Who is kept on screen, on the way from the last source's subject.
    subject: DVec2,
    goes_own_way: bool,
    goal_glide: Glide,
    subject_glide: Glide,
    /// The goal after the drag margins.
    dragged: DVec2,
    drag_shift: DVec2,
    /// From the goal to where the dead zone last left it, walls aside.
    held_back: DVec2,
    centre: DVec2,
    velocity: DVec2,
    /// The axes that have drag margins, and those that have no easing.
    drags: BVec2,
    is_locked: Option<BVec2>,
    mode_glide: Glide,
    /// From a new target back to where the view has eased to on its way from the old one.
    handover: DVec2,
    /// The same after a single step of the target.
    stepped: DVec2,
}

impl Easing {
    /// Godot's drag margins, then Godot's smoothing or else `follow_rate`.
    pub fn step(
        &mut self,
        given: &Given,
        anchor: &Anchor,
        (goal, haste): (Pose, Haste),
        open: Rect,
        engine: &mut dyn BuiltInEasing,
    ) -> DVec2 {
        let (properties, tick) = (&given.scene.properties, given.tick);
        let shift = properties.shift(goal);
        let mut aim = self.glide(given, anchor, goal.centre);
        let carried = anchor.ground_lock.map_or(DVec2::ZERO, |it| it.carried());
        let start = self.centre + carried;
        if properties.drags.any() && !tick.is_cut {
            // As in Godot, a new drag offset puts the camera there even inside the margins.
            let is_recentred = properties.drag_shift.cmpne(self.drag_shift);
            let from = DVec2::select(is_recentred, aim, self.dragged + carried);
            let (node, angle) = (from - shift, given.frame_angle());
            let to = if angle == 0.0 {
                aim - shift
            } else {
                node + rotated(aim - from, -angle)
            };
            aim = from + rotated(engine.drag(node, to) - node, angle);
        }
        (self.dragged, self.drag_shift) = (open.nearest(aim), properties.drag_shift);
        aim += (self.goal - aim) * haste.grip;
        self.held_back = aim - self.goal;
        if properties.limit_smoothed {
            aim = open.nearest(aim);
        }

        let share = shares(given, haste);
        self.trail_subject(given, share);
        let engine_share = given
            .scene
            .smoothing()
            .map(|speed| tick.linear_share(speed));
        let eased = if engine_share.map(DVec2::splat) == Some(share) && !tick.is_cut {
            shift + engine.smooth(start - shift, aim - shift, share.x, tick.seconds)
        } else {
            let has_arrived = start.cmpeq(aim) | share.cmpeq(DVec2::ONE);
            DVec2::select(has_arrived, aim, start * (1.0 - share) + aim * share)
        };
        eased + self.change_mode(given, eased)
    }

    /// An axis that loses its easing would lose all of its lag at once.
    fn change_mode(&mut self, given: &Given, eased: DVec2) -> DVec2 {
        let is_locked = given.ease_rates().cmpeq(DVec2::ZERO);
        if self
            .is_locked
            .replace(is_locked)
            .is_some_and(|was| was != is_locked)
        {
            let moved = match given.motion.stride {
                Stride::Lone(step) => step,
                _ => self.velocity * given.tick.seconds,
            };
            let back = self.centre + moved - eased;
            self.mode_glide = Glide::default();
            self.mode_glide
                .start(DVec2::select(is_locked, back, DVec2::ZERO));
        }
        self.mode_glide.step(given.tick)
    }

    fn glide(&mut self, given: &Given, anchor: &Anchor, goal: DVec2) -> DVec2 {
        let Given {
            scene,
            motion,
            tick,
            last,
            ..
        } = *given;
        let is_regrouped = motion
            .handover
            .is_some_and(|(change, _)| change == Change::Regroup);
        let is_new_source =
            std::mem::replace(&mut self.source, anchor.source) != anchor.source || is_regrouped;
        if is_new_source {
            // A glide from out of reach would be held back, and then let go at speed.
            let from = self.keep_on_screen(
                given,
                Pose {
                    centre: self.goal,
                    ..last
                },
            );
            self.goal_glide.start(from - goal);
        }
        let drags = scene.properties.drags;
        let loses_dead_zone = std::mem::replace(&mut self.drags, drags) & !drags;
        if loses_dead_zone.any() {
            let slack = DVec2::select(loses_dead_zone, self.held_back, DVec2::ZERO);
            self.goal_glide.start(self.goal_glide.left() + slack);
        }
        let went_own_way = std::mem::replace(&mut self.goes_own_way, anchor.goes_own_way);
        if is_regrouped || went_own_way != anchor.goes_own_way || went_own_way && is_new_source {
            self.subject_glide.start(self.subject() - anchor.subject);
            (self.handover, self.stepped) = Default::default();
        } else if let Some((_, back)) = motion.handover {
            self.handover += back;
        }
        self.subject = anchor.subject + self.subject_glide.step(tick);
        self.goal = goal + self.goal_glide.step(tick);
        self.goal
    }

    /// The way to a new target, or to where a single step has put it, is eased like any other gap.
    fn trail_subject(&mut self, given: &Given, share: DVec2) {
        match given.motion.stride {
            Stride::Lone(step) => self.stepped -= step,
            Stride::Repeated => self.stepped = DVec2::ZERO,
            Stride::Ordinary => {}
        }
        self.handover *= 1.0 - share;
        self.stepped *= 1.0 - share;
        if self.stepped != DVec2::ZERO {
            // No more than it takes, or a target that stays on screen could then walk off it.
            let zone = given.safe_zone(self.subject + self.handover, given.last.scale);
            let needed = given.last.centre - zone.keep(given.last.centre);
            self.stepped = Rect::at(DVec2::ZERO)
                .including(needed)
                .nearest(self.stepped);
        }
    }

    /// The point to keep on screen. A view on its way to a new subject is not hurried.
    pub fn subject(&self) -> DVec2 {
        self.subject + self.handover + self.stepped
    }

    /// Takes back as much of the lean and of the lag as would lose the subject.
    pub fn keep_up(
        &mut self,
        given: &Given,
        anchor: &Anchor,
        (pose, lean): (Pose, DVec2),
        open: Rect,
    ) -> DVec2 {
        let zone = given.safe_zone(self.subject(), pose.scale);
        let mut centre = zone.give_way(pose.centre, lean);
        if let Some(ground_lock) = anchor.ground_lock {
            let kept = ground_lock.keep_up(centre, &zone);
            // A dead zone goes along, or the view would go back to it on landing.
            let is_passed = ((kept - centre) * (kept - self.dragged)).cmpgt(DVec2::ZERO);
            (self.dragged, centre) = (DVec2::select(is_passed, kept, self.dragged), kept);
        }
        // Walls would turn a push along the axes of a turned view into a creep along themselves.
        let held = if pose.angle == 0.0 {
            Rect::EVERYWHERE
        } else {
            open
        };
        self.keep_within(given, Pose { centre, ..pose }, held)
    }

    pub fn keep_on_screen(&self, given: &Given, pose: Pose) -> DVec2 {
        self.keep_within(given, pose, Rect::EVERYWHERE)
    }

    /// The subject may be as far off as it would be from a view at rest that has its centre in `open`.
    fn keep_within(&self, given: &Given, pose: Pose, open: Rect) -> DVec2 {
        let subject = self.subject();
        let zone = given.safe_zone(subject, pose.scale);
        if !given.scene.settings.keep_on_screen || zone.excess(pose.centre) == DVec2::ZERO {
            return pose.centre;
        }
        let rest = open.nearest(subject + given.rest_shift(pose));
        zone.keep_or_rest(pose.centre, rest)
    }

    /// The next step eases on from here, so nothing winds up behind a wall.
    pub fn settle_at(&mut self, centre: DVec2, tick: Tick) {
        if tick.is_cut {
            self.velocity = DVec2::ZERO;
        } else if tick.seconds > 0.0 {
            self.velocity = (centre - self.centre) / tick.seconds;
        }
        self.centre = centre;
    }

    /// The player has put the view here.
    pub fn hand_to_player(&mut self, centre: DVec2) {
        *self = Self {
            source: Source::Player,
            goal: centre,
            subject: centre,
            goes_own_way: true,
            dragged: centre,
            centre,
            drag_shift: self.drag_shift,
            ..Self::default()
        };
    }

    pub fn follows_on_rail(&self) -> bool {
        matches!(self.source, Source::Rail(..)) && !self.goes_own_way
    }

    pub fn is_with_player(&self) -> bool {
        self.source == Source::Player
    }

    /// How far the dead zone holds the view back from its goal.
    pub fn slack(&self, open: Rect) -> DVec2 {
        DVec2::select(
            self.drags,
            self.dragged - open.nearest(self.goal),
            DVec2::ZERO,
        )
    }

    /// Where the view is heading, walls aside.
    pub fn goal(&self) -> DVec2 {
        self.goal
    }

    pub fn shift(&mut self, by: DVec2) {
        for point in [
            &mut self.goal,
            &mut self.subject,
            &mut self.dragged,
            &mut self.centre,
        ] {
            *point += by;
        }
    }
}

/// The share of the gap that closes on each axis.
fn shares(given: &Given, haste: Haste) -> DVec2 {
    let tick = given.tick;
    let own = given
        .ease_rates()
        .map(|rate| match given.scene.smoothing() {
            Some(_) => tick.linear_share(rate),
            None => tick.share(rate),
        });
    if own == DVec2::ONE {
        return own;
    }
    let hurried = |rate| if rate > 0.0 { tick.share(rate) } else { 0.0 };
    own.max(haste.least_rate.map(hurried))
}
