//! Which way a look-ahead leads, and how far. In 2D, Z is 0.

use glam::DVec3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub distance: f64,
    pub rate: f64,
    pub min_speed: f64,
    pub axes: DVec3,
    pub turn_distance: f64,
    pub hold: bool,
    pub time: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lead {
    goal: DVec3,
    /// Travel against the goal's direction so far, on the way to `turn_distance`.
    run_up: DVec3,
    /// The last velocity that counted.
    velocity: DVec3,
    /// The length of the last step, if it went against that. One such step alone is a server's correction.
    doubted: Option<f64>,
}

impl Lead {
    /// The offset that the camera eases toward.
    pub fn goal(&self, axes: DVec3) -> DVec3 {
        self.goal * axes
    }

    /// Drops any lead in a direction.
    pub fn give_up(&mut self, direction: DVec3) {
        self.goal -= direction * self.goal.dot(direction).max(0.0);
    }

    pub fn steer(&mut self, settings: &Settings, velocity: DVec3, seconds: f64) {
        let used_axes = settings.axes.cmpne(DVec3::ZERO);
        let velocity = DVec3::select(used_axes, velocity, DVec3::ZERO);
        let speed = velocity.length();
        let is_setback = velocity.dot(self.velocity) < 0.0 && seconds > 0.0;
        let seconds = match (is_setback, self.doubted.take()) {
            (true, None) => return self.doubted = Some(seconds),
            (true, Some(doubted)) => doubted + seconds,
            (false, _) => seconds,
        };
        self.velocity = velocity;

        if speed <= settings.min_speed {
            self.run_up = DVec3::ZERO;
            if !settings.hold {
                self.goal = DVec3::ZERO;
            }
            return;
        }
        if self.goal.dot(velocity) <= 0.0 {
            if self.run_up.dot(velocity) < 0.0 {
                self.run_up = DVec3::ZERO;
            }
            self.run_up += velocity * seconds;
            if self.run_up.length() < settings.turn_distance {
                return;
            }
        }
        let mut length = settings.distance;
        if settings.time > 0.0 {
            length = length.min(speed * settings.time);
        }
        self.goal = velocity / speed * length;
        self.run_up = DVec3::ZERO;
    }
}
