//! The anchor stage: the point that the camera follows. A rail wins over the ground, and the ground
//! over the target itself.

use super::ease::Source;
use super::given::Given;
use super::ground_lock::GroundLock;
use crate::camera_2d::snapshot::Presence;
use crate::geometry::rail_ride::RailRide;
use glam::{DVec2, DVec3};

#[derive(Clone, Copy, Debug, Default)]
pub struct Anchor {
    pub position: DVec2,
    /// Who must stay on screen: the target, unless the camera goes its own way.
    pub subject: DVec2,
    pub goes_own_way: bool,
    pub source: Source,
    /// The ground lock, if it has the last word on the height.
    pub ground_lock: Option<GroundLock>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Anchoring {
    ground_lock: GroundLock,
    pub ride: RailRide,
    shortcuts: u32,
}

impl Anchoring {
    pub fn step(&mut self, given: &Given) -> Anchor {
        let Given {
            scene,
            motion,
            last,
            tick,
            ..
        } = *given;
        let target = scene.target.position;
        if motion.handover.is_some() || scene.target.ground_lock().is_none() {
            self.ground_lock = GroundLock::default();
        }
        let on_ground = scene.target.ground_lock().map(|footing| {
            let shift = given.rest_shift(last);
            let zone = given.safe_zone(target, last.scale);
            self.ground_lock
                .anchor((target, &motion), footing, shift, &zone, tick)
        });
        let position = on_ground.unwrap_or(target);
        let Some(track) = &scene.rail else {
            self.ride = RailRide::default();
            return Anchor {
                position,
                subject: target,
                source: on_ground.map_or(Source::Target, |_| Source::Ground),
                goes_own_way: false,
                ground_lock: on_ground.map(|_| self.ground_lock),
            };
        };
        let followed = (scene.target.presence != Presence::Absent).then(|| position.extend(0.0));
        let catch_up_speed = given.lens.view().max_element();
        let mut position = self
            .ride
            .step(track, followed, catch_up_speed, tick)
            .truncate();
        let loses_target = |turn: DVec3| {
            given.safe_zone(target, last.scale).excess(turn.truncate()) != DVec2::ZERO
        };
        if self.ride.detour(track).is_some_and(loses_target) {
            position = self.ride.cut_across(track).truncate();
            self.shortcuts = self.shortcuts.wrapping_add(1);
        }
        let follows = followed.is_some() && track.speed == 0.0 && !self.ride.is_away();
        if follows {
            position = given.within_turn(target, position, last.scale);
        }
        Anchor {
            position,
            subject: if follows { target } else { position },
            source: Source::Rail(track.id, self.shortcuts),
            goes_own_way: !follows,
            ground_lock: None,
        }
    }

    pub fn shift(&mut self, by: DVec2) {
        self.ground_lock.shift(by);
    }
}
