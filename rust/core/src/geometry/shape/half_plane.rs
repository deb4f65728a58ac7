//! Finds the nearest point of a convex region that is given as half-planes.

use crate::geometry::rect::Rect;
use glam::DVec2;

/// Lengths under this are rounding errors.
pub const ROUNDING: f64 = 1e-6;

/// The points that lie at least `offset` along the unit vector `normal`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HalfPlane {
    pub normal: DVec2,
    pub offset: f64,
}

impl HalfPlane {
    pub fn through(point: DVec2, normal: DVec2) -> Self {
        let offset = normal.dot(point);
        Self { normal, offset }
    }

    pub fn sides_of(rect: Rect) -> [Self; 4] {
        [
            Self::through(rect.min, DVec2::X),
            Self::through(rect.max, DVec2::NEG_X),
            Self::through(rect.min, DVec2::Y),
            Self::through(rect.max, DVec2::NEG_Y),
        ]
    }

    /// How far inside `point` is. Negative outside.
    pub fn clearance(self, point: DVec2) -> f64 {
        self.normal.dot(point) - self.offset
    }

    pub fn advanced(self, by: f64) -> Self {
        let offset = self.offset + by;
        Self { offset, ..self }
    }
}

const CAPACITY: usize = 48;

/// An intersection of half-planes, and its point nearest to `wanted`. It never allocates.
#[derive(Clone, Debug)]
pub struct ConvexRegion {
    planes: [HalfPlane; CAPACITY],
    count: usize,
    wanted: DVec2,
    nearest: DVec2,
}

impl ConvexRegion {
    pub fn everywhere(wanted: DVec2) -> Self {
        Self {
            planes: [HalfPlane::default(); CAPACITY],
            count: 0,
            wanted,
            nearest: wanted,
        }
    }

    pub fn nearest(&self) -> DVec2 {
        self.nearest
    }

    /// Returns false and changes nothing if the cut would leave no region, or is one too many.
    pub fn cut(&mut self, plane: HalfPlane) -> bool {
        let planes = &self.planes[..self.count];
        let nearest = nearest_after(planes, plane, self.wanted, self.nearest);
        let Some(nearest) = nearest.filter(|_| self.count < CAPACITY) else {
            return false;
        };
        self.planes[self.count] = plane;
        self.count += 1;
        self.nearest = nearest;
        true
    }

    /// Cuts as deep as earlier cuts allow. A larger `pull` finds that depth more exactly, but
    /// goes further along an almost parallel side to gain little.
    pub fn cut_toward(&mut self, plane: HalfPlane, pull: f64) {
        if self.cut(plane) {
            return;
        }
        let planes = &self.planes[..self.count];
        let lure = self.nearest + plane.normal * pull;
        let deepest = (0..planes.len()).try_fold(lure, |nearest, index| {
            nearest_after(&planes[..index], planes[index], lure, nearest)
        });
        if let Some(deepest) = deepest {
            self.cut(HalfPlane::through(deepest, plane.normal));
        }
    }

    /// Whether a region would be left after all of these cuts.
    pub fn survives(&mut self, mut planes: impl Iterator<Item = HalfPlane>) -> bool {
        let before = (self.count, self.nearest);
        let survives = planes.all(|plane| self.cut(plane));
        (self.count, self.nearest) = before;
        survives
    }

    /// Runs `explore` with one more cut, if that leaves a region, and then takes the cut back.
    pub fn with_cut(&mut self, plane: HalfPlane, explore: impl FnOnce(&mut Self)) {
        let before = (self.count, self.nearest);
        if self.cut(plane) {
            explore(self);
        }
        (self.count, self.nearest) = before;
    }
}

/// If a new half-plane excludes the old nearest point, the new one lies on its border.
fn nearest_after(planes: &[HalfPlane], new: HalfPlane, wanted: DVec2, old: DVec2) -> Option<DVec2> {
    const SLACK: f64 = ROUNDING / 16.0;
    if new.clearance(old) >= -SLACK {
        return Some(old);
    }
    let foot = wanted - new.normal * new.clearance(wanted);
    let along = new.normal.perp();
    let (mut least, mut most) = (f64::NEG_INFINITY, f64::INFINITY);
    for plane in planes {
        let (gain, clearance) = (plane.normal.dot(along), plane.clearance(foot));
        if gain > 1e-9 {
            least = least.max(-clearance / gain);
        } else if gain < -1e-9 {
            most = most.min(-clearance / gain);
        } else if clearance < -SLACK {
            return None;
        }
    }
    (least <= most + SLACK).then(|| foot + along * least.max(0.0).min(most))
}
