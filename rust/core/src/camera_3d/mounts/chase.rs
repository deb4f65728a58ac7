//! A camera that trails its target and looks at it.

use super::gaze::Gaze;
use super::heading::{Bearing, Heading};
use crate::camera_3d::easing::Smoothing;
use crate::camera_3d::orientation::{direction, facing, level, turn_between, yaw_of};
use crate::camera_3d::pipeline::Given;
use crate::camera_3d::pose::Placement;
use crate::timing::tick::{Tick, smoothstep};
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::PI;

/// The share of its distance by which lag can bring a swinging camera nearer.
const MOST_SQUEEZE: f64 = 0.12;
/// Between these sines of its pitch at rest, a view takes its top from the heading instead of the sky.
const OVERHEAD: (f64, f64) = (0.77, 0.9);
/// The share of the view, from its middle, that a lock-on keeps the target in.
const LOCK_REACH: f64 = 0.75;
const FOV_RATE: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub follow_offset: DVec3,
    pub look_offset: DVec3,
    pub heading: Heading,
    /// `None` is no limit.
    pub max_turn_speed: Option<f64>,
    pub lock: Option<Lock>,
    pub looks_back: bool,
    /// The degrees that the field of view gains by that speed.
    pub fov_boost: f64,
    pub fov_boost_speed: f64,
}

/// What the camera is locked on to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lock {
    pub id: u64,
    pub position: DVec3,
}

impl Settings {
    /// Whether the camera goes round the target. If not, it eases to its place in a straight line.
    pub fn swings(&self) -> bool {
        match self.heading {
            Heading::Target => self.lock.is_some(),
            heading => heading != Heading::World,
        }
    }

    /// The frame that the offsets of a camera that does not swing are in.
    fn rigid_frame(&self, given: &Given) -> DMat3 {
        match self.heading {
            Heading::World => DMat3::IDENTITY,
            _ => given.scene.target.rotation,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Chase {
    bearing: Bearing,
    gaze: Gaze,
    /// From the followed point to the camera in the last step, and that point.
    arm: DVec3,
    focus: DVec3,
    /// The share of `fov_boost_speed` that the target has, and that share eased.
    pace: (f64, f64),
    pub looks_back: bool,
}

impl Chase {
    pub fn starting_as(orientation: DQuat) -> Self {
        Self {
            gaze: Gaze::starting_as(orientation),
            ..Self::default()
        }
    }

    pub fn stop(&mut self) {
        self.bearing.stop();
    }

    pub fn shift(&mut self, by: DVec3) {
        self.focus += by;
    }

    /// The frame that the offsets are in, and the part of them that is eased as a position.
    pub fn trail(&self, settings: &Settings, given: &Given) -> (DMat3, Option<DVec3>) {
        if settings.swings() {
            (self.level_frame(given), None)
        } else {
            let frame = settings.rigid_frame(given);
            (frame, Some(frame * settings.follow_offset))
        }
    }

    /// The look point and the camera's place. `lag` is how far easing has left it behind `focus`.
    pub fn place(
        &mut self,
        settings: &Settings,
        given: &Given,
        focus: DVec3,
        mut lag: DVec3,
    ) -> (DVec3, Placement) {
        if settings.swings() {
            lag = self.without_squeeze(settings, given, lag);
        }
        self.turn(settings, given, focus, lag);
        let mut frame = match settings.swings() {
            true => self.level_frame(given),
            false => settings.rigid_frame(given),
        };
        (self.arm, self.focus) = (frame * settings.follow_offset + lag, focus);
        let mut ahead = -self.level_frame(given).z_axis;
        if settings.looks_back {
            let about_turn = DMat3::from_axis_angle(frame.y_axis, PI);
            (frame, lag, ahead) = (about_turn * frame, about_turn * lag, -ahead);
        }

        let position = focus + frame * settings.follow_offset + lag;
        let look_point = focus + frame * settings.look_offset;
        let back = match settings.lock.filter(|_| !settings.looks_back) {
            Some(lock) => lock_on(
                settings,
                given,
                position - look_point,
                position - lock.position,
            ),
            None => position - look_point,
        };
        let has_turned = std::mem::replace(&mut self.looks_back, settings.looks_back);
        let is_cut = given.tick.is_cut || has_turned != settings.looks_back;
        let tick = if is_cut { Tick::CUT } else { given.tick };
        let orientation = match top_of_screen(settings, given.up(), ahead, back) {
            Some(top) => self.gaze.look(back, top, tick),
            None => self.gaze.orientation(),
        };
        let placement = Placement {
            position,
            orientation,
        };
        (look_point, placement)
    }

    /// The degrees to add to the field of view.
    pub fn fov_boost(&mut self, settings: &Settings, given: &Given) -> f64 {
        if given.tick.is_cut || settings.fov_boost == 0.0 {
            self.pace.0 = 0.0;
        } else if let Some(travel) = given.travel {
            let full_speed = settings.fov_boost_speed.max(1e-3);
            self.pace.0 = (travel.velocity.length() / full_speed).min(1.0);
        }
        self.pace.1 = given.tick.ease(self.pace.1, self.pace.0, FOV_RATE);
        settings.fov_boost * self.pace.1 * given.scene.motion_scale
    }

    fn level_frame(&self, given: &Given) -> DMat3 {
        DMat3::from_quat(level(given.upright, self.bearing.yaw()))
    }

    /// A reversing target would else drive the camera over its own roof.
    fn without_squeeze(&self, settings: &Settings, given: &Given, lag: DVec3) -> DVec3 {
        let reach = settings.follow_offset.with_y(0.0);
        let Some(outward) = direction(self.level_frame(given) * reach) else {
            return lag;
        };
        let (inward, most) = ((-lag.dot(outward)).max(0.0), reach.length() * MOST_SQUEEZE);
        lag + outward * (inward - most * (inward / most).tanh())
    }

    fn turn(&mut self, settings: &Settings, given: &Given, focus: DVec3, lag: DVec3) {
        let Given { upright, tick, .. } = *given;
        let (rotation, mut smoothing) =
            (given.scene.target.rotation, given.scene.settings.smoothing);
        let limits = self.turn_limits(settings, given, lag);
        match (settings.heading, settings.lock) {
            (Heading::World, _) => self.bearing.aim(Some(0.0)),
            (_, Some(lock)) => {
                let away = yaw_of(focus - lock.position, upright);
                let faces_z = settings.follow_offset.z < 0.0;
                self.bearing
                    .aim(away.map(|yaw| yaw + if faces_z { PI } else { 0.0 }));
            }
            (Heading::Target | Heading::Yaw, _) => self.bearing.face(rotation, upright, tick),
            _ if tick.is_cut => self.bearing.start(rotation, upright),
            (Heading::Velocity, _) => {
                if let Some(travel) = given.travel {
                    self.bearing.trail(travel.velocity, upright);
                }
            }
            (Heading::Leash, _) => {
                let reach = self.level_frame(given) * settings.follow_offset;
                let dragged = swing(reach, reach + self.focus - focus, upright);
                self.bearing.aim(dragged.map(|by| self.bearing.yaw() + by));
                smoothing = Smoothing::default();
            }
        }
        self.bearing.turn(smoothing, limits, tick);
    }

    /// How far the heading may turn each way. A change of lag takes the camera round the target too,
    /// and so does more of a turn while lag has it nearer.
    fn turn_limits(&self, settings: &Settings, given: &Given, lag: DVec3) -> (f64, f64) {
        let Some(speed) = settings.max_turn_speed.filter(|_| settings.swings()) else {
            return (-PI, PI);
        };
        let most = (speed * given.tick.seconds).min(PI);
        let swing_after = |turn: f64| {
            let frame = level(given.upright, self.bearing.yaw() + turn);
            swing(
                self.arm,
                frame * settings.follow_offset + lag,
                given.upright,
            )
            .unwrap_or(turn)
        };
        let drift = swing_after(0.0);
        let limit = |way: f64| {
            let (drift, full) = (drift * way, swing_after(most * way) * way);
            let share = if full > most {
                (most - drift) / (full - drift).max(1e-12)
            } else {
                1.0
            };
            most * way * share.clamp(0.0, 1.0)
        };
        (limit(-1.0), limit(1.0))
    }
}

/// The turn about up from one arm to another.
fn swing(from: DVec3, to: DVec3, upright: DQuat) -> Option<f64> {
    Some(turn_between(yaw_of(from, upright)?, yaw_of(to, upright)?))
}

/// Looks at the locked point, as far as that keeps the look point in view.
fn lock_on(settings: &Settings, given: &Given, usual: DVec3, locked: DVec3) -> DVec3 {
    let (Some(usual), Some(locked)) = (direction(usual), direction(locked)) else {
        return usual;
    };
    let lens = &given.scene.lens;
    if !settings.swings() || lens.is_orthogonal() {
        return locked;
    }
    usual.rotate_towards(locked, (lens.spread().min_element() * LOCK_REACH).atan())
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
