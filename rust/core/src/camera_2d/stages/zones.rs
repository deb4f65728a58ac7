//! Zones change the shot while the target is inside one.

use super::confine::Confinement;
use super::given::Given;
use super::headroom::Headroom;
use crate::camera_2d::technique::Area;
use crate::camera_2d::walls::Walls;
use crate::director::claims::Handover;
use crate::geometry::rect::Rect;
use crate::timing::fades::{Fades, Fading};
use crate::timing::tick::Tick;
use glam::{BVec2, DVec2};

#[derive(Clone, Copy, Debug)]
pub struct Zone {
    pub id: u64,
    /// The upright box round it.
    pub rect: Rect,
    pub priority: i64,
    /// The view's size in it, as a multiple of its size outside.
    pub scale: f64,
    pub offset: DVec2,
    pub locks: BVec2,
    pub blend_time: f64,
    /// The camera that it hands the view to.
    pub camera: Option<u64>,
}

impl Zone {
    pub fn handover(&self) -> Option<Handover> {
        self.camera.map(|camera| Handover {
            zone: self.id,
            camera,
            seconds: self.blend_time,
        })
    }
}

/// The highest priority wins, and then the smallest.
pub fn winner(zones: &[Zone]) -> Option<&Zone> {
    let area = |zone: &Zone| zone.rect.size().element_product();
    zones.iter().max_by(|a, b| {
        a.priority
            .cmp(&b.priority)
            .then(area(b).total_cmp(&area(a)))
            .then(a.id.cmp(&b.id))
    })
}

/// What the zones do to one step.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub scale: f64,
    pub offset: DVec2,
}

#[derive(Clone, Debug, Default)]
pub struct Zones {
    fading: Fades<Zone>,
    pub headroom: Headroom,
    /// The scale of the last step.
    scale: f64,
}

impl Fading for Zone {
    fn id(&self) -> u64 {
        self.id
    }

    fn blend_time(&self) -> f64 {
        self.blend_time
    }
}

impl Zones {
    /// With the scale of the `room` and the zones together, as far as the walls have space for it.
    pub fn enter(
        &mut self,
        given: &Given,
        confinement: &Confinement,
        area: &Area,
    ) -> (Effect, f64) {
        let within = |walls: Walls, scale: f64, wanted: f64| match wanted > 1.0 {
            true => wanted.min(walls.room_to_grow(given.reach(scale))),
            false => wanted,
        };
        let walls = confinement.walls;
        let room = area.room.as_ref().map_or(1.0, |room| room.scale);
        let room = if area.shows_whole_room {
            room
        } else {
            within(
                Walls {
                    room: None,
                    ..walls
                },
                1.0,
                room,
            )
        };
        let fitting = |wanted| confinement.room_to_grow(given, room, wanted);
        let zone = self.step(&given.scene.zones, fitting, given.tick);
        (zone, room * within(walls, room, zone.scale))
    }

    /// `fitting` gives as much of a wanted scale as there is room for.
    pub fn step(&mut self, inside: &[Zone], fitting: impl Fn(f64) -> f64, tick: Tick) -> Effect {
        self.fading.step(winner(inside), tick);
        let widest = self
            .fading
            .shares()
            .map(|(zone, _)| zone.scale)
            .fold(1.0, f64::max);
        let most = self
            .headroom
            .step(self.scale.max(1.0), widest, fitting, tick);
        let mut effect = Effect {
            scale: 1.0,
            offset: DVec2::ZERO,
        };
        for (zone, share) in self.fading.shares() {
            effect.scale += (zone.scale.min(most) - 1.0) * share;
            effect.offset += zone.offset * share;
        }
        self.scale = effect.scale;
        effect
    }

    /// `nearest` gives the centre nearest to a lock's own from which the view can show the target.
    /// A blend toward one that is out of reach would be held back, and then let go at speed.
    pub fn lock(&self, centre: DVec2, nearest: impl Fn(DVec2) -> DVec2) -> DVec2 {
        let locking = self.fading.shares().filter(|(zone, _)| zone.locks.any());
        locking.fold(centre, |locked, (zone, share)| {
            let place = nearest(DVec2::select(
                zone.locks,
                zone.rect.centre() + zone.offset,
                centre,
            ));
            locked + (place - centre) * DVec2::from(zone.locks) * share
        })
    }

    /// The most that a lock speeds up a view of this width by.
    pub fn acceleration(&self, width: f64) -> f64 {
        let locking = self.fading.shares().filter(|(zone, _)| zone.locks.any());
        let needs = locking.map(|(zone, _)| 6.0 * width / zone.blend_time.powi(2));
        needs.fold(0.0, f64::max)
    }

    pub fn locks(&self) -> bool {
        (self.fading.shares()).any(|(zone, share)| zone.locks.any() && share > 0.0)
    }

    pub fn shift(&mut self, by: DVec2) {
        self.fading
            .items_mut()
            .for_each(|zone| zone.rect = zone.rect.moved(by));
    }
}
