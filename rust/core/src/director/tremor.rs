//! Shake that comes from a place in the level.

use super::shake::Shake;
use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub struct Tremor {
    /// Only views of the same world feel it.
    pub world: u64,
    pub position: DVec3,
    /// The trauma at its very place.
    pub amount: f64,
    pub radius: f64,
    /// It holds the trauma up for one frame, instead of adding to it.
    pub is_continuous: bool,
}

/// Has a view feel the tremors of one frame.
pub fn feel(
    shake: &mut Shake,
    distance_to: impl Fn(DVec3) -> f64,
    tremors: impl Iterator<Item = Tremor>,
) {
    let mut rumble = 0.0;
    for tremor in tremors {
        let distance = distance_to(tremor.position);
        if distance < tremor.radius {
            let felt = tremor.amount * (1.0 - distance / tremor.radius);
            match tremor.is_continuous {
                true => rumble += felt,
                false => shake.add(felt),
            }
        }
    }
    shake.sustain(rumble);
}
