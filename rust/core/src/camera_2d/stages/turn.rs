//! The view's angle: the target's, or else the node's.

use crate::camera_2d::snapshot::Snapshot;
use crate::geometry::angle::lerp_angle;
use crate::timing::tick::Tick;

/// In radians.
const ARRIVED: f64 = 1e-4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Turning {
    /// Kept until a view that no longer turns with its target has eased back.
    speed: Option<f64>,
}

impl Turning {
    pub fn step(&mut self, scene: &Snapshot, last: f64, tick: Tick) -> f64 {
        self.speed = scene.heading.map(|it| it.speed).or(self.speed);
        let Some(speed) = self.speed else {
            return scene.properties.eased_angle(last, tick);
        };
        let to = scene
            .heading
            .map(|it| it.angle)
            .or(scene.properties.angle)
            .unwrap_or(0.0);
        let angle = lerp_angle(last, to, tick.linear_share(speed));
        if (angle - to).abs() > ARRIVED {
            return angle;
        }
        self.speed.take_if(|_| scene.heading.is_none());
        to
    }

    pub fn is_with_target(&self) -> bool {
        self.speed.is_some()
    }
}
