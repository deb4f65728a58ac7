//! Zones change the shot while the target is inside one.

use crate::geometry::rect::Rect;
use crate::timing::tick::{Tick, smoothstep};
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
    /// How far each axis is locked, from 0 to 1, and the sum of the places times their shares of that.
    locked: DVec2,
    locked_at: DVec2,
}

impl Effect {
    pub fn lock(&self, centre: DVec2) -> DVec2 {
        centre * (1.0 - self.locked) + self.locked_at
    }

    pub fn locks(&self) -> bool {
        self.locked != DVec2::ZERO
    }
}

#[derive(Clone, Debug, Default)]
pub struct Zones {
    /// Each zone that has any say, and how far it has blended in. One that is gone fades out as it was.
    fading: Vec<(Zone, f64)>,
}

impl Zones {
    pub fn step(&mut self, inside: &[Zone], tick: Tick) -> Effect {
        let winner = winner(inside);
        if let Some(&zone) = winner {
            match self
                .fading
                .iter_mut()
                .find(|(known, _)| known.id == zone.id)
            {
                Some((known, _)) => *known = zone,
                None => self.fading.push((zone, 0.0)),
            }
        }
        self.fading.retain_mut(|(zone, progress)| {
            // One zone gives way to the next at that one's pace, so the shot never sags between them.
            let time = winner.map_or(zone.blend_time, |winner| winner.blend_time);
            let stride = if tick.is_cut || time == 0.0 {
                1.0
            } else {
                tick.seconds / time * (1.0 + 1e-9)
            };
            let wins = winner.is_some_and(|winner| winner.id == zone.id);
            *progress = (*progress + if wins { stride } else { -stride }).min(1.0);
            wins || *progress > 0.0
        });

        let total: f64 = self
            .fading
            .iter()
            .map(|(_, progress)| smoothstep(*progress))
            .sum();
        let mut effect = Effect {
            scale: 1.0,
            offset: DVec2::ZERO,
            locked: DVec2::ZERO,
            locked_at: DVec2::ZERO,
        };
        for (zone, progress) in &self.fading {
            let share = smoothstep(*progress) / total.max(1.0);
            let locked = DVec2::from(zone.locks) * share;
            effect.scale += (zone.scale - 1.0) * share;
            effect.offset += zone.offset * share;
            effect.locked += locked;
            effect.locked_at += (zone.rect.centre() + zone.offset) * locked;
        }
        effect
    }

    pub fn shift(&mut self, by: DVec2) {
        self.fading
            .iter_mut()
            .for_each(|(zone, _)| zone.rect = zone.rect.moved(by));
    }
}
