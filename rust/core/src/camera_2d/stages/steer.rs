//! Asks the techniques whether the player is moving the view by hand.

use super::given::Given;
use crate::camera_2d::snapshot::Presence;
use crate::camera_2d::technique::{Controls, Steering, Techniques};
use crate::camera_2d::walls::Walls;

pub fn steer(
    given: &Given,
    scale: f64,
    walls: &Walls,
    is_with_player: bool,
    techniques: &mut impl Techniques,
) -> Steering {
    let placed = given
        .scene
        .placed_at
        .map(|at| at + given.scene.properties.shift(given.last));
    let target = &given.scene.target;
    let has_target = target.presence != Presence::Absent;
    // The player may grab a view that has only now been cut to its target.
    let cut_to =
        Some(target.position).filter(|_| given.tick.is_cut && has_target && !is_with_player);
    let controls = Controls {
        centre: placed.or(cut_to).unwrap_or(given.last.centre),
        has_target: has_target || given.scene.rail.is_some(),
        lens: given.lens,
        angle: given.angle,
        scale,
        walls,
        tick: given.tick,
    };
    let mut steering = None;
    techniques.each(|technique| steering = steering.or(technique.steer(&controls)));
    steering.unwrap_or(Steering {
        centre: None,
        scale: 1.0,
    })
}
