//! Shake that comes from a place in the level.

use super::shake::Shake;
use glam::{DVec2, DVec3};

#[derive(Clone, Copy, Debug)]
pub struct Tremor {
    /// Only views of the same world feel it.
    pub world: u64,
    pub position: DVec3,
    /// The trauma at its very place.
    pub amount: f64,
    /// `None` for one that suits each view.
    pub radius: Option<f64>,
    /// It holds the trauma up for one frame, instead of adding to it.
    pub is_continuous: bool,
}

/// How far a tremor reaches on auto, for a view of this size: past its corners on any shape of screen.
pub fn auto_radius(view: DVec2) -> f64 {
    view.min_element() * 400.0 / 180.0
}

/// A close 3D camera also shows what is far behind its subject, so its auto radius is never less.
pub const LEAST_AUTO_RADIUS_3D: f64 = 25.0;

/// Has a view feel the tremors of one frame.
pub fn feel(
    shake: &mut Shake,
    auto_radius: f64,
    distance_to: impl Fn(DVec3) -> f64,
    tremors: impl Iterator<Item = Tremor>,
) {
    let mut rumble = 0.0;
    for tremor in tremors {
        let distance = distance_to(tremor.position);
        let radius = tremor.radius.unwrap_or(auto_radius);
        if distance < radius {
            let felt = tremor.amount * (1.0 - distance / radius);
            match tremor.is_continuous {
                true => rumble += felt,
                false => shake.add(felt),
            }
        }
    }
    shake.sustain(rumble);
}
