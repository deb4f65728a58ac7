//! Spreads over time the jump that new bounds, a new rail, a lock-on or a target for a dolly would cause.

use super::mounts::Mount;
use super::pose::{Placement, View};
use super::snapshot::{Snapshot, Techniques};
use crate::timing::tick::Tick;
use crate::timing::transition::Transition;

const SLIDE_TIME: f64 = 0.55;

/// All that makes the view jump when it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Subject {
    bounds: Option<u64>,
    rail: Option<u64>,
    lock: Option<u64>,
    swings: bool,
    is_dolly: bool,
}

impl Subject {
    pub fn of(scene: &Snapshot, techniques: &Techniques) -> Self {
        let chase = match &scene.mount {
            Mount::Chase(chase) => Some(chase),
            _ => None,
        };
        Self {
            bounds: scene.bounds.map(|bounds| bounds.id),
            rail: techniques.track.as_ref().map(|track| track.id),
            lock: chase.and_then(|chase| chase.lock).map(|lock| lock.id),
            swings: chase.is_some_and(|chase| chase.swings()),
            is_dolly: scene.dolly.is_some(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Slide {
    subject: Subject,
    running: Option<(Placement, Transition)>,
}

impl Slide {
    /// Starts a slide from the `last` view if the subject is new.
    pub fn notice(&mut self, subject: Subject, last: &View, now: &View) {
        let mut before = std::mem::replace(&mut self.subject, subject);
        // Losing the target causes no jump, so a rail keeps its pace.
        before.is_dolly |= subject.is_dolly;
        if subject != before {
            // A lock-on starts at speed, and must not drop the step that the target has just made.
            let keeps_up =
                (before.bounds, before.rail, subject.rail) == (subject.bounds, None, None);
            let step = (now.pivot - last.pivot) * f64::from(keeps_up);
            let detour = Placement {
                position: last.position + step - now.position,
                orientation: (last.orientation * now.orientation.inverse()).normalize(),
            };
            self.running = Some((detour, Transition::new(SLIDE_TIME)));
        }
    }

    /// What is left of the jump.
    pub fn step(&mut self, tick: Tick) -> Option<Placement> {
        self.running.take_if(|(_, transition)| {
            transition.advance(tick.seconds);
            tick.is_cut || transition.is_finished()
        });
        let (detour, transition) = self.running?;
        Some(detour.lerp(Placement::default(), transition.share()))
    }
}
