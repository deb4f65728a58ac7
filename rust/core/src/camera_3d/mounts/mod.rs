//! What the three cameras differ in: how each stands to the point that it follows.

pub mod chase;
pub mod gaze;
pub mod heading;
pub mod orbit;
pub mod tracking;

use super::pose::Placement;
use glam::{DQuat, DVec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mount {
    Chase(chase::Settings),
    Orbit(orbit::Settings),
    Tracking(tracking::Settings),
}

impl Mount {
    /// The point that the camera looks at, and its place. A chase camera is placed by its steps.
    pub fn place(&self, pivot: DVec3, upright: DQuat) -> (DVec3, Placement) {
        let (pivot, orientation, distance) = match self {
            Self::Chase(_) => (pivot, upright, 0.0),
            Self::Orbit(orbit) => {
                let orientation = orbit.orientation(upright);
                let shoulder = orientation * DVec3::X * orbit.shoulder;
                (pivot + shoulder, orientation, orbit.distance)
            }
            Self::Tracking(tracking) => (pivot, tracking.rotation, tracking.distance),
        };
        let placement = Placement {
            position: pivot + orientation * DVec3::Z * distance,
            orientation,
        };
        (pivot, placement)
    }
}
