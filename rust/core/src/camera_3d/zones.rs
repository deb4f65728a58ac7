//! Zones change the shot while the target is inside one.

use crate::director::claims::Handover;
use crate::timing::fades::{Fades, Fading};
use crate::timing::tick::Tick;
use glam::{BVec3, DVec3};

#[derive(Clone, Copy, Debug)]
pub struct Zone {
    pub id: u64,
    pub centre: DVec3,
    pub volume: f64,
    pub priority: i64,
    /// The camera's distance in it, as a multiple of its distance outside.
    pub scale: f64,
    pub offset: DVec3,
    pub locks: BVec3,
    pub blend_time: f64,
    /// The camera that it hands the view to.
    pub camera: Option<u64>,
}

impl Fading for Zone {
    fn id(&self) -> u64 {
        self.id
    }

    fn blend_time(&self) -> f64 {
        self.blend_time
    }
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
    zones.iter().max_by(|a, b| {
        let by_size = b.volume.total_cmp(&a.volume);
        a.priority
            .cmp(&b.priority)
            .then(by_size)
            .then(a.id.cmp(&b.id))
    })
}

#[derive(Clone, Debug, Default)]
pub struct Zones(Fades<Zone>);

impl Zones {
    /// Where the zones take the point that is followed, and the share that they add to the distance.
    pub fn step(&mut self, inside: &[Zone], focus: DVec3, tick: Tick) -> (DVec3, f64) {
        self.0.step(winner(inside), tick);
        let (mut point, mut growth) = (focus, 0.0);
        for (zone, share) in self.0.shares() {
            point += (DVec3::select(zone.locks, zone.centre, focus) + zone.offset - focus) * share;
            growth += (zone.scale - 1.0) * share;
        }
        (point, growth)
    }

    pub fn shift(&mut self, by: DVec3) {
        self.0.items_mut().for_each(|zone| zone.centre += by);
    }
}
