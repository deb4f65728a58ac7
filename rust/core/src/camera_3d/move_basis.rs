//! The heading that a game steers its hero by.

use super::orientation::turn_between;

/// A camera that the player turns and that takes over within this many radians is simply followed.
const CARRIED_ON: f64 = 0.6;

/// The camera that is shown. Angles are radians.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub camera: u64,
    pub yaw: f64,
    /// The sum of the player's turns of it.
    pub players_turn: f64,
}

/// Keeps its direction across a change of camera until the target stops. Else a hero who walks into a
/// shot from the front would turn round and walk out again.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveBasis {
    /// The camera and the yaw when it was last asked.
    last: Option<(u64, f64)>,
    /// The yaw that is held, less the player's turns.
    held: Option<f64>,
}

impl MoveBasis {
    pub fn yaw(&mut self, shown: Shown, is_moving: bool) -> f64 {
        if let Some((_, yaw)) = self.last.filter(|(camera, _)| *camera != shown.camera) {
            let carries_on =
                shown.players_turn != 0.0 && turn_between(yaw, shown.yaw).abs() < CARRIED_ON;
            self.held = (!carries_on).then_some(yaw - shown.players_turn);
        }
        self.held.take_if(|_| !is_moving);
        let yaw = self
            .held
            .map_or(shown.yaw, |held| held + shown.players_turn);
        self.last = Some((shown.camera, yaw));
        yaw
    }
}
