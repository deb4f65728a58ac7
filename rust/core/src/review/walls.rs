//! How far a 2D view reaches beyond an outline. It shares no code with the cameras' own walls, so
//! that it can find their mistakes.

use super::track_2d::View2D;
use crate::geometry::rect::Rect;
use glam::DVec2;

/// An outline, with the box round it.
#[derive(Clone, Debug)]
pub struct Wall {
    points: Vec<DVec2>,
    pub rect: Rect,
}

impl Wall {
    /// `None` if the points enclose nothing.
    pub fn new(points: Vec<DVec2>) -> Option<Self> {
        let rect = Rect::enclosing(points.iter().copied()).filter(|_| points.len() >= 3)?;
        Some(Self { points, rect })
    }

    fn edges(&self) -> impl Iterator<Item = (DVec2, DVec2)> + Clone {
        let next = self.points.iter().cycle().skip(1);
        self.points.iter().copied().zip(next.copied())
    }

    pub fn contains(&self, point: DVec2) -> bool {
        let crosses = |(a, b): &(DVec2, DVec2)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        self.rect.contains(point) && self.edges().filter(crosses).count() % 2 == 1
    }

    /// How far the outside reaches into the view.
    pub fn depth_in(&self, view: View2D) -> f64 {
        let reach = view.size / 2.0;
        if !self.contains(view.centre) {
            return reach.min_element();
        }
        let depths = self
            .edges()
            .map(|(a, b)| depth_of_edge(view.local(a), view.local(b), reach));
        depths.fold(0.0, f64::max)
    }

    pub fn touches(&self, area: Rect) -> bool {
        let (centre, reach) = (area.centre(), area.size() / 2.0);
        let is_crossing = |(a, b)| depth_of_edge(a - centre, b - centre, reach) > 0.0;
        self.rect.touches(area) && (self.contains(centre) || self.edges().any(is_crossing))
    }

    /// Like [`Self::depth_in`], without what a view of the game's `own_size` cannot help showing.
    pub fn needless_depth_in(&self, view: View2D, own_size: DVec2, subject: DVec2) -> f64 {
        let own = View2D {
            size: view.size.min(own_size),
            ..view
        };
        // On an axis where the outline is too small, the view only has to cover it.
        let spare = (own.upright().size() - self.rect.size()).max(DVec2::ZERO) / 2.0;
        let trim = |view: View2D| match spare == DVec2::ZERO {
            true => view,
            false => View2D {
                centre: Rect::around(view.centre, spare).nearest(self.rect.centre()),
                size: view.upright().size() - 2.0 * spare,
                angle: 0.0,
            },
        };
        let depth = self.depth_in(trim(view));
        let size = trim(own).upright().size();
        let is_narrow = || {
            self.contains(subject) && !self.has_space(size, subject)
                || self.has_neck(size, view.upright().grown(DVec2::splat(self.slack())))
        };
        match depth > self.slack() && is_narrow() {
            true => 0.0,
            false => depth,
        }
    }

    fn slack(&self) -> f64 {
        self.rect.size().min_element() * 1e-5
    }

    /// Whether an inner corner in `area` faces a wall so near that a view of this size cannot pass.
    fn has_neck(&self, size: DVec2, area: Rect) -> bool {
        let corners = self.edges().zip(self.edges().cycle().skip(1));
        let mut near = corners.filter(|((_, corner), _)| area.contains(*corner));
        near.any(|((before, corner), (_, after))| {
            self.edges().any(|(a, b)| {
                let (from, span) = ((corner - a) / size, (b - a) / size);
                let gap = a.lerp(b, (from.dot(span) / span.dot(span)).clamp(0.0, 1.0)) - corner;
                gap.length() > self.slack()
                    && gap.abs().cmplt(size - self.slack()).all()
                    && [before, after]
                        .iter()
                        .all(|end| gap.dot((end - corner).normalize()) <= self.slack())
                    && self.contains(corner + gap / 2.0)
            })
        })
    }

    /// Whether an upright view of this size fits anywhere that it shows `point`. One that does can
    /// be pushed until it meets a corner of the outline, or the point, on each axis.
    fn has_space(&self, size: DVec2, point: DVec2) -> bool {
        let (reach, near) = (size / 2.0, Rect::around(point, size / 2.0 + self.slack()));
        let places = |axis: usize| {
            let corners = self.points.iter().chain([&point]).map(move |it| it[axis]);
            let centres = corners.flat_map(move |at| [at - reach[axis], at, at + reach[axis]]);
            centres.filter(move |at| (near.min[axis]..=near.max[axis]).contains(at))
        };
        let fits = |centre| {
            let angle = 0.0;
            self.depth_in(View2D {
                centre,
                size,
                angle,
            }) <= self.slack()
        };
        places(0).any(|x| places(1).any(|y| fits(DVec2::new(x, y))))
    }
}

/// How deep a segment goes into the box from `-reach` to `reach`. It is negative for a miss.
fn depth_of_edge(a: DVec2, b: DVec2, reach: DVec2) -> f64 {
    if a.min(b).cmpge(reach).any() || a.max(b).cmple(-reach).any() {
        return -1.0;
    }
    // The depth from each side is linear along the segment. The least of the four is greatest at
    // an end, or where two of them are equal.
    let sides = |at: DVec2| {
        [
            reach.x - at.x,
            reach.x + at.x,
            reach.y - at.y,
            reach.y + at.y,
        ]
    };
    let (from, to) = (sides(a), sides(b));
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    let crossings = pairs.map(|(i, j)| (from[i] - from[j]) / (from[i] - from[j] - to[i] + to[j]));
    let shares = crossings
        .into_iter()
        .filter(|share| (0.0..1.0).contains(share));
    let depth = |share| (reach - a.lerp(b, share).abs()).min_element();
    shares.chain([0.0, 1.0]).map(depth).fold(-1.0, f64::max)
}
