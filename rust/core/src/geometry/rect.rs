//! An axis-aligned rectangle.

use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

impl Rect {
    /// Finite, so that its centre and size are numbers.
    pub const EVERYWHERE: Self = Self {
        min: DVec2::splat(-1e18),
        max: DVec2::splat(1e18),
    };

    pub fn at(point: DVec2) -> Self {
        Self::around(point, DVec2::ZERO)
    }

    pub fn around(centre: DVec2, reach: DVec2) -> Self {
        Self {
            min: centre - reach,
            max: centre + reach,
        }
    }

    pub fn enclosing(points: impl IntoIterator<Item = DVec2>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = Self::at(points.next()?);
        Some(points.fold(first, Self::including))
    }

    pub fn including(self, point: DVec2) -> Self {
        Self {
            min: self.min.min(point),
            max: self.max.max(point),
        }
    }

    pub fn grown(self, by: DVec2) -> Self {
        Self {
            min: self.min - by,
            max: self.max + by,
        }
    }

    pub fn moved(self, by: DVec2) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }

    pub fn lerp(self, to: Self, share: f64) -> Self {
        Self {
            min: self.min + (to.min - self.min) * share,
            max: self.max + (to.max - self.max) * share,
        }
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    pub fn corners(self) -> [DVec2; 4] {
        let Self { min, max } = self;
        [min, min.with_x(max.x), max, min.with_y(max.y)]
    }

    /// The far edges are outside, so that a point belongs to one of two rooms that touch.
    pub fn contains(self, point: DVec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn encloses(self, other: Self) -> bool {
        other.min.cmpge(self.min).all() && other.max.cmple(self.max).all()
    }

    pub fn touches(self, other: Self) -> bool {
        other.max.cmpge(self.min).all() && other.min.cmple(self.max).all()
    }

    pub fn nearest(self, point: DVec2) -> DVec2 {
        point.max(self.min).min(self.max)
    }

    pub fn distance_to(self, other: Self) -> f64 {
        let apart = (other.min - self.max).max(self.min - other.max);
        apart.max(DVec2::ZERO).length()
    }
}
