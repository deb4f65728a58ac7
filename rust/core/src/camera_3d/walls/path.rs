//! The way from the target to the camera, and how walls shorten it.
//!
//! Only the target is known to be outside walls. From there the way rises to the point of the target
//! that must be seen, and runs straight out to the camera. A camera that comes in along that line keeps
//! the target at the same place on screen, whatever shoulder, lag or lean has put it there.

use super::search::Line;
use crate::camera_3d::orientation::{arc, direction};
use crate::camera_3d::pose::{Arm, Pose};
use crate::camera_3d::view::View;
use glam::{DQuat, DVec2, DVec3, FloatExt};

/// A tilt takes the camera no lower and no higher than this, in radians.
const PITCHES: [f64; 2] = [-0.15, 1.4];
/// The share of the way to the edge of the view that a skid may take the target.
const ON_SCREEN: f64 = 0.95;
/// How far a body extends from its spine, as a share of the way from its waist to its shoulders.
const GIRTH: f64 = 0.4;
/// The share of the angle to the side of the view that looking back may take it.
const FURTHEST_ASIDE: f64 = 0.75;
/// The share of that angle from which the view turns after it.
const GLANCES_FROM: f64 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub target: DVec3,
    pub rise: DVec3,
    /// From there to the camera: back along the view, and across it.
    pub back: DVec3,
    pub side: DVec3,
    pub up: DVec3,
    /// How far down the view looks, in radians.
    pub pitch: f64,
    /// The screen's right, which a tilt turns about.
    right: DVec3,
    /// From the camera's node to its eye: `h_offset` and `v_offset`.
    shift: DVec3,
    /// The view's rotation, and how far it reaches to the right and up at a depth of 1.
    view: (DQuat, DVec2),
    /// An orbit swings only while it is locked on, and then looks part of the way back to the enemy.
    looks_back: bool,
}

/// What an eye that is not in its place must keep on screen.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub target: DVec3,
    /// Something is between the target and the eye's place.
    pub is_hidden: bool,
    /// Lower down on the target.
    waist: DVec3,
    orientation: DQuat,
    spread: DVec2,
}

/// The shares that have been taken off the path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Retraction {
    /// Off the rise, the side, the line's drop, and what is then left of the line.
    pub lowered: f64,
    pub centred: f64,
    pub levelled: f64,
    pub pulled_in: f64,
    /// How far the line has swung about up and tilted upward, in radians.
    pub turn: DVec2,
    /// How far the eye still is from the place that all this gives it.
    pub skid: DVec3,
    /// How far the view has turned about up to keep the target on screen meanwhile, in radians.
    pub glance: f64,
}

impl Path {
    pub fn of(pose: &Pose, view: &View, arm: Option<Arm>) -> Self {
        let up = pose.upright * DVec3::Y;
        let (target, rise) = (pose.target, up * pose.sight_height);
        let shift = view.orientation * view.lens.offset.extend(0.0);
        let whole = view.position + shift - target - rise;
        let axis = direction(view.position - view.pivot).unwrap_or_default();
        let back = axis * whole.dot(axis).max(0.0);
        // A camera that looks at the target's feet would else rise as it gave up its side.
        let above = direction(up - axis * up.dot(axis)).unwrap_or_default();
        let back = back + above * (whole - back).dot(above).min(0.0);
        Self {
            target,
            rise,
            back,
            side: whole - back,
            up,
            pitch: axis.dot(up).clamp(-1.0, 1.0).asin(),
            right: direction(up.cross(axis)).unwrap_or(view.orientation * DVec3::X),
            shift,
            view: (view.orientation, view.lens.spread()),
            looks_back: arm.is_some(),
        }
    }

    pub fn camera(&self) -> DVec3 {
        self.target + self.rise + self.back + self.side
    }

    /// The length that sizes such as a post's are measured in: the camera's radius, unless that is out
    /// of all proportion to its distance.
    pub fn unit(&self, radius: Option<f64>) -> f64 {
        let length = (self.back + self.side).length().max(1e-4);
        radius.unwrap_or(0.0).clamp(length / 60.0, length / 15.0)
    }

    /// The line that the camera is on, before it is pulled in.
    pub fn line(&self, retraction: Retraction) -> Option<Line> {
        let (from, arm) = self.start_and_arm(retraction);
        Line::between(from, from + arm)
    }

    /// Without any skid.
    pub fn eye(&self, retraction: Retraction) -> DVec3 {
        let (from, arm) = self.start_and_arm(retraction);
        from + arm * (1.0 - retraction.pulled_in)
    }

    /// With the skid.
    pub fn shown_eye(&self, retraction: Retraction) -> DVec3 {
        self.eye(retraction) + retraction.skid
    }

    pub fn sighting(&self, retraction: Retraction, is_hidden: bool) -> Sighting {
        Sighting {
            is_hidden,
            waist: self.target + self.rise / 2.0,
            target: self.start_and_arm(retraction).0,
            orientation: self.look_back(retraction) * self.rotation(retraction.turn) * self.view.0,
            spread: self.view.1,
        }
    }

    /// As much of a turn as leaves the camera between level and overhead.
    pub fn allowed(&self, turn: DVec2) -> DVec2 {
        let [least, most] = PITCHES.map(|limit| limit - self.pitch);
        turn.with_y(turn.y.clamp(least.min(0.0), most.max(0.0)))
    }

    pub fn shorten(&self, retraction: Retraction, view: &mut View) {
        let ((from, arm), left) = (self.start_and_arm(retraction), 1.0 - retraction.pulled_in);
        let mut turn = self.rotation(retraction.turn);
        if retraction.levelled > 0.0 {
            turn = arc(
                turn * (self.back + self.side * (1.0 - retraction.centred)),
                arm,
            ) * turn;
        }
        let position = from + arm * left - turn * self.shift + retraction.skid;
        view.pivot = position + turn * (view.pivot - view.position) * left;
        (view.position, view.orientation) = (
            position,
            self.look_back(retraction) * turn * view.orientation,
        );
    }

    /// The glance that shows the target from `eye` as well as from its place, or else just inside the view.
    pub fn glance_from(&self, eye: DVec3, mut retraction: Retraction) -> f64 {
        retraction.glance = 0.0;
        let seen = self.sighting(retraction, false);
        let [in_place, now] = [self.eye(retraction), eye].map(|it| {
            let way = seen.orientation.inverse() * (seen.target - it);
            way.x.atan2(-way.z)
        });
        let most = in_place.abs().max(GLANCES_FROM * self.view.1.x.atan());
        now.clamp(-most, most) - now
    }

    fn look_back(&self, Retraction { turn, glance, .. }: Retraction) -> DQuat {
        let swing = turn.x * f64::from(self.looks_back);
        if swing == 0.0 && glance == 0.0 {
            return DQuat::IDENTITY;
        }
        let most = (FURTHEST_ASIDE * self.view.1.x.atan()).max(1e-6);
        DQuat::from_axis_angle(self.up, glance - most * (swing / most).tanh())
    }

    fn rotation(&self, turn: DVec2) -> DQuat {
        if turn == DVec2::ZERO {
            return DQuat::IDENTITY;
        }
        let turn = self.allowed(turn);
        DQuat::from_axis_angle(self.up, turn.x) * DQuat::from_axis_angle(self.right, -turn.y)
    }

    fn start_and_arm(&self, retraction: Retraction) -> (DVec3, DVec3) {
        let arm = self.back + self.side * (1.0 - retraction.centred);
        let drop = self.up * arm.dot(self.up).min(0.0) * retraction.levelled;
        (
            self.target + self.rise * (1.0 - retraction.lowered),
            self.rotation(retraction.turn) * (arm - drop),
        )
    }
}

impl Sighting {
    /// Whether the target is on screen from `eye`, or no further off than from either of its `places`.
    pub fn is_kept(&self, eye: DVec3, places: [DVec3; 2]) -> bool {
        let on_screen = |way: DVec3, girth: f64| {
            let seen = self.orientation.inverse() * way;
            (seen.truncate().abs() - girth) / (-seen.z).max(1e-6)
        };
        let girth = GIRTH * self.target.distance(self.waist);
        let [a, b] = places.map(|it| on_screen(self.target - it, 0.0));
        let most = a.max(b).max(self.spread * ON_SCREEN) + 1e-3;
        [self.target, self.waist]
            .iter()
            .any(|it| on_screen(it - eye, girth).cmple(most).all())
    }
}

impl Retraction {
    pub fn lerp(self, to: Self, share: f64) -> Self {
        if share >= 1.0 {
            return to;
        }
        Self {
            lowered: self.lowered.lerp(to.lowered, share),
            centred: self.centred.lerp(to.centred, share),
            levelled: self.levelled.lerp(to.levelled, share),
            pulled_in: self.pulled_in.lerp(to.pulled_in, share),
            turn: self.turn.lerp(to.turn, share),
            skid: self.skid.lerp(to.skid, share),
            glance: self.glance.lerp(to.glance, share),
        }
    }
}
