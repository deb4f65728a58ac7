//! Turns an orbiting camera by the player's input, once a frame.

use super::orientation::turn_between;
use super::pose::Arm;
use crate::camera_3d::lens::Lens;
use crate::camera_3d::lock_on::Duel;
use crate::camera_3d::lock_on::LockOn;
use crate::timing::tick::Tick;
use glam::{DQuat, DVec2, EulerRot, FloatExt};

const ZOOM_RATE: f64 = 12.0;
const SHOULDER_RATE: f64 = 10.0;
/// A recentring ends this many degrees from its goal.
const CENTRED: f64 = 0.01;
/// A recentring that nobody asked for gains so many degrees a second in each second.
const RECENTER_GAIN: f64 = 720.0;
/// In metres.
const KNEE: f64 = 1.0;

/// The most degrees a second that the camera chases a moving target by itself: one that runs across
/// the view, and one that runs toward it. A hero who steers by the camera would else run in circles.
const CHASE_SPEED: (f64, f64) = (100.0, 50.0);

/// What the player changes, and the game may read and write. Angles are degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    pub yaw: f64,
    pub pitch: f64,
    pub distance: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// Degrees for each pixel, and for each second at full tilt.
    pub mouse_sensitivity: f64,
    pub stick_sensitivity: f64,
    pub stick_dead_zone: f64,
    /// -1 on an axis that is inverted, and else 1.
    pub signs: DVec2,
    /// The least and the most.
    pub pitches: (f64, f64),
    pub distances: (f64, f64),
    /// `None` goes all the way round.
    pub yaws: Option<(f64, f64)>,
    /// How quickly a turn by key or stick gets to its speed.
    pub turn_rate: f64,
    pub roll: f64,
    /// The share that one notch of the wheel adds to the distance.
    pub zoom_step: f64,
    /// The seconds without input after which it goes behind the target by itself.
    pub recenter_delay: Option<f64>,
    pub recenter_rate: f64,
    pub shoulder: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    pub settings: Settings,
    pub orbit: Orbit,
    /// The settings' shoulder, eased.
    pub shoulder: f64,
    /// The logarithm of the zoom that is still to come.
    zoom_left: f64,
    /// Added to the distance while it zooms, since no factor leads to 0 or away from it.
    knee: f64,
    /// The logarithm of the zoom so far, in an orthogonal view.
    zoomed: f64,
    is_orthogonal: bool,
    /// The field of view that play began with, and the share of it that is left.
    usual_fov: Option<f64>,
    narrowing: f64,
    tilt: DVec2,
    lock_on: Option<LockOn>,
    idle_for: f64,
    is_recentring: bool,
    /// In degrees a second.
    recenter_speed: f64,
    /// In radians, behind a target that stands.
    recenter_left: Option<f64>,
    /// The sum of the player's turns of the yaw and the pitch, which a blend shows at once.
    pub players_turn: DVec2,
}

impl Steering {
    /// For the game's own writes, which count as input.
    pub fn set_yaw(&mut self, yaw: f64) {
        (self.orbit.yaw, self.idle_for, self.is_recentring) = (yaw, 0.0, false);
    }

    pub fn set_distance(&mut self, distance: f64) {
        (self.orbit.distance, self.zoom_left) = (distance, 0.0);
    }

    /// `pixels` is to the right and down.
    pub fn move_mouse(&mut self, pixels: DVec2) {
        self.turn(pixels * self.settings.mouse_sensitivity);
    }

    /// Positive notches go further out. A distance that the game has put out of range only comes back.
    pub fn zoom(&mut self, notches: f64) {
        self.zoom_by_factor(notches * self.settings.zoom_step.ln_1p());
    }

    /// The same by the logarithm of a factor.
    pub fn zoom_by_factor(&mut self, factor: f64) {
        let (least, most) = self.settings.distances;
        if self.zoom_left == 0.0 {
            self.knee = KNEE * f64::from(least.min(self.orbit.distance) < 1e-3);
        }
        let to_reach = |limit: f64| {
            ((limit + self.knee).max(1e-3) / (self.orbit.distance + self.knee).max(1e-3)).ln()
        };
        self.zoom_left =
            (self.zoom_left + factor).clamp(to_reach(least).min(0.0), to_reach(most).max(0.0));
    }

    pub fn is_zooming(&self) -> bool {
        self.zoom_left != 0.0
    }

    /// A lens that the game has narrowed in play, as for a scope, slows the player's turns.
    pub fn look_through(&mut self, lens: &Lens) {
        self.is_orthogonal = lens.is_orthogonal();
        self.narrowing = (1.0 - lens.fov / *self.usual_fov.get_or_insert(lens.fov)).max(0.0);
    }

    /// Takes the turning over for one frame, or hands it back to the player where it is.
    pub fn lock_on(&mut self, duel: Option<Duel>, tick: Tick) {
        let Some(duel) = duel else {
            return self.lock_on = None;
        };
        let (angles, arm) = (self.angles().map(f64::to_radians), self.arm());
        let next = self
            .lock_on
            .get_or_insert(LockOn::new(angles.y))
            .step(angles, arm, duel, tick);
        self.set_yaw(next.x.to_degrees());
        self.orbit.pitch = next.y.to_degrees();
    }

    pub fn recenter(&mut self) {
        self.is_recentring = true;
    }

    /// For a cut.
    pub fn arrive(&mut self, behind: Option<f64>) {
        self.shoulder = self.settings.shoulder;
        if let Some(behind) = behind.filter(|_| std::mem::take(&mut self.is_recentring)) {
            self.orbit.yaw += turn_between(self.orbit.yaw.to_radians(), behind).to_degrees();
        }
    }

    /// Drops every move that is under way.
    pub fn halt(&mut self) {
        (self.zoom_left, self.tilt, self.lock_on) = (0.0, DVec2::ZERO, None);
        (self.idle_for, self.is_recentring, self.recenter_speed) = (0.0, false, 0.0);
    }

    /// Whether a frame with no stick input would change nothing.
    pub fn is_at_rest(&self) -> bool {
        let recentres = self.is_recentring || self.settings.recenter_delay.is_some();
        !recentres
            && self.lock_on.is_none()
            && self.tilt == DVec2::ZERO
            && self.zoom_left == 0.0
            && self.shoulder == self.settings.shoulder
    }

    /// How much of a stick's tilt counts.
    pub fn past_dead_zone(&self, stick: DVec2) -> DVec2 {
        let dead_zone = self.settings.stick_dead_zone;
        stick.normalize_or_zero()
            * ((stick.length().min(1.0) - dead_zone) / (1.0 - dead_zone)).max(0.0)
    }

    /// `tilt` is to the right and down.
    pub fn step(&mut self, tilt: DVec2, tick: Tick) {
        let settings = self.settings;
        self.idle_for += tick.seconds;
        self.tilt = DVec2::from(
            [0, 1].map(|axis| tick.ease(self.tilt[axis], tilt[axis], settings.turn_rate)),
        );
        self.turn(self.tilt * settings.stick_sensitivity * tick.seconds);
        let left = tick.ease(self.zoom_left, 0.0, ZOOM_RATE);
        if left != self.zoom_left {
            let factor = std::mem::replace(&mut self.zoom_left, left) - left;
            let distance = (self.orbit.distance + self.knee).max(1e-3) * factor.exp() - self.knee;
            self.orbit.distance = if distance < 1e-6 { 0.0 } else { distance };
            self.zoomed += factor * f64::from(self.is_orthogonal);
        }
        self.shoulder = tick.ease(self.shoulder, settings.shoulder, SHOULDER_RATE);
    }

    /// `behind` is the yaw that is behind the target.
    pub fn step_recentring(&mut self, behind: Option<f64>, is_moving: bool, tick: Tick) {
        let settings = self.settings;
        let last_speed = std::mem::take(&mut self.recenter_speed);
        self.recenter_left = None;
        if let Some(behind) = behind.filter(|_| self.is_recentring || self.is_overdue()) {
            let gap = turn_between(self.orbit.yaw.to_radians(), behind).to_degrees();
            self.is_recentring &= gap.abs() > CENTRED;
            let toward = (gap.abs() / 90.0 - 1.0).max(0.0);
            let most = match is_moving && !self.is_recentring {
                true => CHASE_SPEED.0.lerp(CHASE_SPEED.1, toward) * tick.seconds,
                false => f64::INFINITY,
            };
            let most = match self.is_recentring || settings.recenter_rate <= 0.0 {
                true => most,
                false => most.min((last_speed + RECENTER_GAIN * tick.seconds) * tick.seconds),
            };
            let turn = (gap * tick.share(settings.recenter_rate)).clamp(-most, most);
            self.orbit.yaw += turn;
            self.recenter_left = (!is_moving).then(|| (gap - turn).abs().to_radians());
            self.recenter_speed = if tick.seconds > 0.0 {
                turn.abs() / tick.seconds
            } else {
                last_speed
            };
        }
    }

    fn is_overdue(&self) -> bool {
        self.settings
            .recenter_delay
            .is_some_and(|delay| self.idle_for > delay)
    }

    pub fn arm(&self) -> Arm {
        let (yaw, pitch) = (self.yaw().to_radians(), self.pitch().to_radians());
        Arm {
            roll: self.settings.roll.to_radians(),
            zoom: self.zoomed,
            rotation: DQuat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0),
            follows_up: true,
            turns_itself: self.lock_on.is_some() || self.is_overdue(),
            turn_left: self.recenter_left.filter(|_| self.is_overdue()),
            distance: self.orbit.distance,
            shoulder: self.shoulder,
        }
    }

    /// The game's yaw, within the limits.
    pub fn yaw(&self) -> f64 {
        within_yaws(self.orbit.yaw, self.settings.yaws)
    }

    /// The game's pitch, within the limits.
    fn pitch(&self) -> f64 {
        let (least, most) = self.settings.pitches;
        self.orbit.pitch.clamp(least, most)
    }

    /// Looking right takes the camera to the left, and looking down takes it up.
    fn turn(&mut self, degrees: DVec2) {
        if degrees != DVec2::ZERO && self.lock_on.is_none() {
            let degrees = degrees * self.settings.signs * (1.0 - self.narrowing);
            let angles = self.angles() + DVec2::new(-degrees.x, degrees.y);
            self.turn_to(
                angles.with_x(
                    self.settings
                        .yaws
                        .map_or(angles.x, |(least, most)| angles.x.clamp(least, most)),
                ),
            );
        }
    }

    /// The yaw and the pitch.
    pub fn angles(&self) -> DVec2 {
        DVec2::new(self.yaw(), self.pitch())
    }

    pub fn turn_to(&mut self, angles: DVec2) {
        let before = self.angles();
        self.set_yaw(angles.x);
        self.orbit.pitch = angles.y;
        self.orbit.pitch = self.pitch();
        self.players_turn += self.angles() - before;
    }
}

/// The nearest allowed heading, in degrees.
pub fn within_yaws(yaw: f64, limits: Option<(f64, f64)>) -> f64 {
    let Some((least, most)) = limits.filter(|(least, most)| !(*least..=*most).contains(&yaw))
    else {
        return yaw;
    };
    let middle = least.midpoint(most);
    (middle + turn_between(middle.to_radians(), yaw.to_radians()).to_degrees())
        .min(most)
        .max(least)
}
