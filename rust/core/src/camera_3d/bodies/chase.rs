//! A camera that trails its target and looks at it.

use super::heading::{Bearing, Heading};
use crate::camera_3d::easing::Smoothing;
use crate::camera_3d::orientation::{direction, facing, level, turn_between, yaw_of};
use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::{Context, Kind};
use crate::timing::tick::smoothstep;
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::PI;

/// The share of its distance by which lag can bring a camera that goes round nearer.
const MOST_SQUEEZE: f64 = 0.12;
/// Between these sines of its pitch at rest, a view takes its top from the heading instead of the sky.
const OVERHEAD: (f64, f64) = (0.77, 0.9);
const FOV_RATE: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub follow_offset: DVec3,
    pub look_offset: DVec3,
    pub heading: Heading,
    /// `None` is no limit.
    pub max_turn_speed: Option<f64>,
    pub looks_back: bool,
    /// The degrees that the field of view gains by that speed.
    pub fov_boost: f64,
    pub fov_boost_speed: f64,
}

impl Settings {
    /// Puts a heading that suits the target in place of auto.
    fn suited_to(mut self, kind: Kind) -> Self {
        self.heading = match (self.heading, kind) {
            (Heading::Auto, Kind::Other) => Heading::Target,
            (Heading::Auto, Kind::Ball) => Heading::Velocity,
            (Heading::Auto, Kind::Vehicle { faces_z }) => {
                // A game that has made the Z negative has put the camera behind already.
                if faces_z && self.follow_offset.z > 0.0 {
                    self.follow_offset *= DVec3::new(-1.0, 1.0, -1.0);
                    self.look_offset *= DVec3::new(-1.0, 1.0, -1.0);
                }
                Heading::Yaw
            }
            (heading, _) => heading,
        };
        self
    }
}

#[derive(Default)]
pub struct Chase {
    /// As the node has them, and as they hold for this target.
    pub given: Settings,
    settings: Settings,
    bearing: Bearing,
    /// From the followed point to the camera in the last step.
    arm: DVec3,
    /// The share of `fov_boost_speed` that the target has, and that share eased.
    pace: (f64, f64),
    looked_back: bool,
}

impl Body for Chase {
    fn anchor(&mut self, Context { scene, .. }: &Context) -> DVec3 {
        self.settings = self.given.suited_to(scene.target.figure.kind);
        scene.target.position
    }

    /// A camera that does not go round the target eases to its place in a straight line.
    fn easing(&self, context: &Context) -> (DMat3, Option<DVec3>) {
        let frame = self.frame(context);
        let offset = (!self.goes_round(context)).then(|| frame * self.settings.follow_offset);
        (frame, offset)
    }

    fn place(&mut self, context: &Context, eye: &mut Eye) {
        let (settings, goes_round) = (self.settings, self.goes_round(context));
        let mut lag = eye.lag;
        if goes_round {
            lag = self.without_squeeze(context, lag);
        }
        self.turn(context, eye, lag);
        let (mut frame, mut ahead) = (self.frame(context), -self.level_frame(context).z_axis);
        self.arm = frame * settings.follow_offset + lag;
        if settings.looks_back {
            let about_turn = DMat3::from_axis_angle(frame.y_axis, PI);
            (frame, lag, ahead) = (about_turn * frame, about_turn * lag, -ahead);
        }

        eye.position = eye.focus + frame * settings.follow_offset + lag;
        eye.pivot = eye.focus + frame * settings.look_offset;
        eye.top = top_of_screen(&settings, context.up(), ahead, eye.position - eye.pivot);
        eye.has_jumped = settings.looks_back != self.looked_back;
        self.looked_back = settings.looks_back;
        eye.pose.sight_height = (eye.pivot - eye.focus).dot(context.up());
        eye.pose.goes_round = goes_round;
        eye.pose.may_swing =
            settings.heading == Heading::Leash && context.scene.look_target.is_none();
        eye.pose.framing.fov_boost = self.fov_boost(context);
        eye.pose.is_turned_over = settings.heading == Heading::Target
            && context.scene.target.rotation.y_axis.dot(context.up()) < 0.0;
    }

    fn distance(&self) -> Option<f64> {
        Some(self.given.follow_offset.length())
    }

    fn heeds_turns(&self) -> bool {
        matches!(self.settings.heading, Heading::Target | Heading::Yaw)
    }
}

impl Chase {
    fn goes_round(&self, context: &Context) -> bool {
        match self.settings.heading {
            Heading::Target => context.scene.look_target.is_some(),
            heading => heading != Heading::World,
        }
    }

    /// The frame that the offsets are in.
    fn frame(&self, context: &Context) -> DMat3 {
        match self.settings.heading {
            _ if self.goes_round(context) => self.level_frame(context),
            Heading::World => DMat3::IDENTITY,
            _ => context.scene.target.rotation,
        }
    }

    fn level_frame(&self, context: &Context) -> DMat3 {
        DMat3::from_quat(level(context.upright, self.bearing.yaw()))
    }

    /// The degrees to add to the field of view.
    fn fov_boost(&mut self, context: &Context) -> f64 {
        if context.tick.is_cut || self.settings.fov_boost == 0.0 {
            self.pace.0 = 0.0;
        } else if let Some(travel) = context.motion.travel {
            let full_speed = self.settings.fov_boost_speed.max(1e-3);
            self.pace.0 = (travel.velocity.length() / full_speed).min(1.0);
        }
        self.pace.1 = context.tick.ease(self.pace.1, self.pace.0, FOV_RATE);
        self.settings.fov_boost * self.pace.1 * context.scene.motion_scale
    }

    /// A reversing target would else drive the camera over its own roof.
    fn without_squeeze(&self, context: &Context, lag: DVec3) -> DVec3 {
        let reach = self.settings.follow_offset.with_y(0.0);
        let Some(outward) = direction(self.level_frame(context) * reach) else {
            return lag;
        };
        let (inward, most) = ((-lag.dot(outward)).max(0.0), reach.length() * MOST_SQUEEZE);
        lag + outward * (inward - most * (inward / most).tanh())
    }

    fn turn(&mut self, context: &Context, eye: &Eye, lag: DVec3) {
        let (scene, upright, tick) = (context.scene, context.upright, context.tick);
        let (settings, rotation) = (self.settings, scene.target.rotation);
        let (limits, mut smoothing) = (self.turn_limits(context, lag), scene.settings.smoothing);
        if context.motion.has_stopped {
            self.bearing.stop();
        }
        match (settings.heading, scene.look_target) {
            (Heading::World, _) => self.bearing.aim(Some(0.0)),
            (_, Some(lock)) => {
                let away = yaw_of(eye.focus - lock.position, upright);
                let faces_z = settings.follow_offset.z < 0.0;
                self.bearing
                    .aim(away.map(|yaw| yaw + if faces_z { PI } else { 0.0 }));
            }
            (Heading::Target | Heading::Yaw | Heading::Auto, _) => {
                self.bearing.face(rotation, upright, tick)
            }
            _ if tick.is_cut => self.bearing.start(rotation, upright),
            (Heading::Velocity, _) => {
                if let Some(travel) = context.motion.travel {
                    self.bearing.trail(travel, upright);
                }
            }
            (Heading::Leash, _) => {
                let reach = self.level_frame(context) * settings.follow_offset;
                let dragged = swing(reach, reach + eye.last_focus - eye.focus, upright);
                self.bearing.aim(dragged.map(|by| self.bearing.yaw() + by));
                smoothing = Smoothing::default();
            }
        }
        self.bearing.turn(smoothing, limits, tick);
    }

    /// How far the heading may turn each way. A change of lag takes the camera round the target too,
    /// and so does more of a turn while lag has it nearer.
    fn turn_limits(&self, context: &Context, lag: DVec3) -> (f64, f64) {
        let settings = &self.settings;
        let Some(speed) = settings.max_turn_speed.filter(|_| self.goes_round(context)) else {
            return (-PI, PI);
        };
        let most = (speed * context.tick.seconds).min(PI);
        let swing_after = |turn: f64| {
            let arm = level(context.upright, self.bearing.yaw() + turn) * settings.follow_offset;
            swing(self.arm, arm + lag, context.upright).unwrap_or(turn)
        };
        let drift = swing_after(0.0);
        let limit = |way: f64| {
            let (drift, full) = (drift * way, swing_after(most * way) * way);
            let share = (most - drift) / (full - drift).max(1e-12);
            most * way
                * if full > most {
                    share.clamp(0.0, 1.0)
                } else {
                    1.0
                }
        };
        (limit(-1.0), limit(1.0))
    }
}

/// The turn about up from one arm to another.
fn swing(from: DVec3, to: DVec3, upright: DQuat) -> Option<f64> {
    Some(turn_between(yaw_of(from, upright)?, yaw_of(to, upright)?))
}

/// Seen from overhead, the sky says little about which way up the picture is, and the least lag
/// would spin it. So such a camera goes by its heading. `None` keeps the last view.
fn top_of_screen(settings: &Settings, up: DVec3, ahead: DVec3, back: DVec3) -> Option<DVec3> {
    let at_rest = direction(settings.follow_offset - settings.look_offset);
    let Some(at_rest) = at_rest.filter(|rest| rest.y.abs() > OVERHEAD.0) else {
        return Some(up);
    };
    let inward = match direction(at_rest.with_y(0.0)) {
        Some(outward) => ahead * outward.z - ahead.cross(up) * outward.x,
        None => facing(back, up).map(|_| ahead)?,
    };
    let share = smoothstep((at_rest.y.abs() - OVERHEAD.0) / (OVERHEAD.1 - OVERHEAD.0));
    Some(up.lerp(inward * at_rest.y.signum(), share))
}
