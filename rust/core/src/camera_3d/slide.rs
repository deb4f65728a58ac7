//! Spreads over time the jump that new bounds, a new rail, a lock-on or a target for a dolly would cause.

use super::pose::Placement;
use super::snapshot::Snapshot;
use super::view::View;
use crate::camera_3d::pose::Pose;
use crate::timing::tick::Tick;
use crate::timing::transition::Transition;

const SLIDE_TIME: f64 = 0.55;

/// All that makes the view jump when it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Setup {
    bounds: Option<u64>,
    rail: Option<u64>,
    look_target: Option<u64>,
    goes_round: bool,
    is_dolly: bool,
    is_with_player: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Slide {
    setup: Setup,
    running: Option<(Placement, Transition)>,
}

impl Slide {
    /// For a view that the player has taken hold of.
    pub fn give_way(&mut self) {
        (self.setup.is_with_player, self.running) = (true, None);
    }

    /// What is left of the jump from the `last` view at the time of a change.
    pub fn step(
        &mut self,
        scene: &Snapshot,
        pose: &Pose,
        (last, now): (&View, &View),
        tick: Tick,
    ) -> Option<Placement> {
        let setup = Setup {
            bounds: scene.bounds.map(|bounds| bounds.id),
            rail: scene.track.as_ref().map(|track| track.id),
            // A lock-on that turns the arm eases by itself.
            look_target: pose
                .placement
                .and(scene.look_target)
                .map(|subject| subject.id),
            goes_round: pose.goes_round,
            is_with_player: false,
            is_dolly: scene.driver.is_rail(),
        };
        let before = std::mem::replace(&mut self.setup, setup);
        // Losing the target causes no jump, so a rail keeps its pace.
        if setup != before && (!setup.is_dolly || setup.rail != before.rail) {
            // A lock-on starts at speed, and must not drop the step that the target has just made.
            let keeps_up = (before.bounds, before.rail, setup.rail) == (setup.bounds, None, None)
                && !before.is_with_player;
            let step = (now.pivot - last.pivot) * f64::from(keeps_up);
            let turn = (last.orientation * now.orientation.inverse()).normalize();
            let detour = Placement::new(last.position + step - now.position, turn);
            self.running = Some((detour, Transition::new(SLIDE_TIME)));
        }
        self.running.take_if(|(_, transition)| {
            transition.advance(tick.seconds);
            tick.is_cut || transition.is_finished()
        });
        let (detour, transition) = self.running?;
        Some(detour.lerp(Placement::default(), transition.share()))
    }
}
