//! Keeps a view inside its room, bounds and limits.

use crate::geometry::rect::Rect;
use glam::DVec2;

/// Where two walls disagree, the later one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Walls {
    pub room: Option<Rect>,
    pub bounds: Option<Rect>,
    pub limits: Option<Rect>,
}

impl Walls {
    pub const NONE: Self = Self {
        room: None,
        bounds: None,
        limits: None,
    };

    /// The centres open to a view that extends `reach` to each side. Walls closer together than
    /// the view leave only their middle.
    pub fn centres(&self, reach: DVec2) -> Rect {
        self.centres_with(reach, |open| open)
    }

    /// The same, with a say in what each wall leaves open.
    pub fn centres_with(&self, reach: DVec2, adjust: impl Fn(Rect) -> Rect) -> Rect {
        self.each().fold(Rect::EVERYWHERE, |open, wall| {
            let inset = wall.grown(-reach);
            let inside = adjust(Rect {
                min: inset.min.min(wall.centre()),
                max: inset.max.max(wall.centre()),
            });
            Rect {
                min: inside.nearest(open.min),
                max: inside.nearest(open.max),
            }
        })
    }

    /// The walls for a view that may be anywhere round a room that is smaller than it.
    pub fn loosened(mut self, reach: DVec2) -> Self {
        let loosened = |room: Rect| room.grown((2.0 * reach - room.size()).max(DVec2::ZERO));
        self.room = self.room.map(loosened);
        self
    }

    /// How many times larger such a view may grow and still fit. At least 1.
    pub fn room_to_grow(&self, reach: DVec2) -> f64 {
        let open = self.centres(reach).size();
        1.0 + (open / (2.0 * reach)).min_element()
    }

    /// Limits are the game's to move.
    pub fn shift(&mut self, by: DVec2) {
        for wall in [&mut self.room, &mut self.bounds].into_iter().flatten() {
            *wall = wall.moved(by);
        }
    }

    pub fn moved(mut self, by: DVec2) -> Self {
        self.shift(by);
        self.limits = self.limits.map(|limits| limits.moved(by));
        self
    }

    fn each(&self) -> impl Iterator<Item = Rect> {
        [self.room, self.bounds, self.limits].into_iter().flatten()
    }
}

/// One eased step from `wall` toward `wanted`. A side that closes in starts at the edge of `view`, so
/// it pushes the view at once but gently. A side that opens does so outright.
pub fn close_in(wall: Rect, wanted: Rect, view: Rect, share: f64) -> Rect {
    const ARRIVED: f64 = 0.01;
    let left_of = |gap: DVec2| {
        gap.map(|gap| gap * (1.0 - share))
            .map(|gap| if gap < ARRIVED { 0.0 } else { gap })
    };
    Rect {
        min: wanted.min - left_of(wanted.min - wall.min.max(view.min)),
        max: wanted.max + left_of(wall.max.min(view.max) - wanted.max),
    }
}
