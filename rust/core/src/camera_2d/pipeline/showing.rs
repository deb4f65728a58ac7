//! The last stages, which go from the view that was shown toward the one that the others have made.

use super::Pipeline;
use crate::camera_2d::keyframe::Keyframe;
use crate::camera_2d::stages::given::Given;
use crate::camera_2d::stages::governor::Demand;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::DVec2;

/// The seconds ahead of its target that a view hurries for.
const FORESIGHT: f64 = 0.05;

impl Pipeline {
    pub(super) fn slide(&mut self, given: &Given, overhang: DVec2, is_steered: bool, is_cut: bool) {
        let (Given { scene, lens, .. }, shown, subject) =
            (given, self.result.pose, self.easing.subject());
        let on_screen = || given.safe_zone(subject, shown.scale);
        let keeps = scene.settings.keep_on_screen && !is_steered && !self.is_sliding();
        let is_arriving = self.result.walls.room.is_none() && self.governor.is_behind();
        let overhangs = Rect::at(overhang)
            .including(self.result.overhang)
            .including(DVec2::ZERO);
        let shown_inside = shown.centre - self.result.overhang;
        self.result = Keyframe {
            pose: self.new_walls.step(
                given,
                [shown, self.peeking],
                [self.result.overhang, overhang],
                on_screen,
            ),
            walls: self.new_walls.reached(self.confinement.walls),
            overhang,
            cuts_corners: self.new_walls.cuts_corners(overhang),
            view: lens.view(),
            kept: keeps.then_some((subject, scene.settings.screen_margin)),
            is_cut,
        };
        self.result
            .walls
            .room
            .take_if(|_| is_arriving && !self.result.is_cut);
        if self.is_sliding() {
            self.result.hold_slide(given.lens, overhangs);
            let (in_boxes, in_outline) = (self.result.overhang, self.new_walls.overhang());
            self.result.overhang =
                DVec2::select(in_boxes.abs().cmplt(in_outline.abs()), in_outline, in_boxes);
        }
        // A view that was in a narrow part, or has outgrown its part, takes its time to come in.
        let reach = given.reach(self.result.pose.scale);
        self.result.cuts_corners |=
            !self.result.is_cut && !self.confinement.can_hold(shown_inside, [self.reach, reach]);
    }

    pub(super) fn keep_one_way(&mut self, given: &Given) {
        if given.scene.settings.one_way != DVec2::ZERO {
            let Keyframe {
                pose, walls, kept, ..
            } = &mut self.result;
            pose.centre = self.one_way.hold(given, pose.centre, walls, pose.scale);
            (walls.room, *kept) = (None, None);
        }
        self.one_way.note(given, self.result.pose.centre);
    }

    pub(super) fn steady(&mut self, given: &Given, before: &Keyframe, goal: DVec2, is_moved: bool) {
        // A slide starts from the view as it was shown, which has the steadier's part in it.
        if self.new_walls.has_begun_slide {
            self.steadier.reset();
        }
        let pose = self.result.pose;
        // Upright walls hold a view of one size without any fits.
        let may_wobble =
            pose.scale != 1.0 || pose.angle != 0.0 || self.confinement.outlines().next().is_some();
        if self.result.is_cut || !(may_wobble || self.steadier.is_at_work()) {
            return self.steadier.reset();
        }
        let reach = given.lens.reach(pose.scale, pose.angle);
        let is_free = |centre: DVec2| {
            let walls = self.result.walls.moved(self.result.overhang);
            let confined =
                (self.result).confine(&self.confinement, before, centre, reach, given.lens);
            let mut outlines = self.confinement.outlines();
            confined.abs_diff_eq(centre, 0.01)
                && walls.centres(reach).including(pose.centre).nearest(centre) == centre
                && outlines.all(|(outline, origin)| outline.holds(centre - origin, reach))
        };
        let size = given.lens.view().min_element() * pose.scale;
        let goal = goal + self.peek.offset();
        let may_hold = !(is_moved || self.is_sliding() || self.result.cuts_corners);
        self.result.pose.centre =
            self.steadier
                .step([pose.centre, goal], (size, may_hold), is_free, given.tick);
    }

    pub(super) fn govern(&mut self, given: &Given, before: &Keyframe, is_moved: bool) {
        let pose = self.result.pose;
        // In a slide the pose has yet to reach the step's angle.
        let reach = given.lens.reach(pose.scale, pose.angle);
        let size = given.lens.view() * pose.scale;
        let slide = self.new_walls.acceleration(self.peeking.centre);
        let (urgency, seconds) = (self.urgency(given, before), given.tick.seconds);
        let demand = Demand {
            centre: pose.centre,
            goal: self.easing.goal() + self.peek.offset(),
            // Together they add no more to a step than the target's own move accounts for.
            travel: (1.5 * given.motion.velocity.length() - urgency * seconds) * seconds,
            is_direct: !self.easing.follows_on_rail(),
            size: size.min_element(),
            acceleration: match is_moved {
                true => f64::INFINITY,
                false => slide + self.zones.acceleration(size.max_element()) + urgency,
            },
        };
        let confine = |centre| {
            self.result
                .confine(&self.confinement, before, centre, reach, given.lens)
        };
        // A cut gives the view no speed.
        let tick = if self.result.is_cut {
            Tick::CUT
        } else {
            given.tick
        };
        self.result.pose.centre = self
            .governor
            .step(before.pose.centre, demand, confine, tick);
    }

    /// The acceleration that a view may add on its way round a corner, where it would otherwise lose its target.
    fn urgency(&self, given: &Given, before: &Keyframe) -> f64 {
        if !self.governor.is_behind() || self.confinement.outlines().next().is_none() {
            return 0.0;
        }
        let soon = self.easing.subject() + given.motion.steady_velocity * FORESIGHT;
        let zone = given.safe_zone(soon, self.result.pose.scale);
        let [shown, wanted] = [before, &self.result].map(|it| zone.excess(it.pose.centre).length());
        match shown > 0.0 && shown > wanted - 0.5 && given.tick.seconds > 0.0 {
            true => given.motion.steady_velocity.length() / given.tick.seconds,
            false => 0.0,
        }
    }
}
