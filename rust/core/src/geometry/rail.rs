//! A line that a camera runs along. A 2D rail has z = 0.

use glam::DVec3;

const SEGMENTS_IN_A_BOX: usize = 32;

/// A place on a rail, as seen from a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    /// The distance from the rail's start.
    pub along: f64,
    /// The distance from the target.
    pub away: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rail {
    points: Vec<DVec3>,
    /// From the start to each point.
    distances: Vec<f64>,
    /// The least and greatest corner of each stretch, so that a search can skip the far ones.
    boxes: Vec<[DVec3; 2]>,
    is_loop: bool,
}

impl Rail {
    /// `None` if it has no length. A rail that ends where it starts is a loop.
    pub fn new(points: impl IntoIterator<Item = DVec3>) -> Option<Self> {
        let mut points: Vec<_> = points.into_iter().collect();
        points.dedup_by(|a, b| a.distance(*b) < 1e-9);
        let mut distances = vec![0.0];
        let mut length = 0.0;
        for pair in points.windows(2) {
            length += pair[0].distance(pair[1]);
            distances.push(length);
        }
        let [first, .., last] = points[..] else {
            return None;
        };
        let boxes = (0..points.len() - 1)
            .step_by(SEGMENTS_IN_A_BOX)
            .map(|start| {
                let stretch = points[start..].iter().take(SEGMENTS_IN_A_BOX + 1);
                stretch.fold([points[start]; 2], |[min, max], &point| {
                    [min.min(point), max.max(point)]
                })
            });
        Some(Self {
            boxes: boxes.collect(),
            is_loop: first.distance(last) <= 1e-6 * length,
            points,
            distances,
        })
    }

    pub fn length(&self) -> f64 {
        self.distances[self.segments()]
    }

    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    /// Brings a distance onto the rail: round again on a loop, or else no further than its ends.
    pub fn wrap(&self, distance: f64) -> f64 {
        if self.is_loop {
            distance.rem_euclid(self.length())
        } else {
            distance.clamp(0.0, self.length())
        }
    }

    pub fn point_at(&self, distance: f64) -> DVec3 {
        let distance = self.wrap(distance);
        let segment = self.segment_at(distance);
        let (start, end) = (self.points[segment], self.points[segment + 1]);
        if distance >= self.length() {
            return end;
        }
        start + (end - start).normalize() * (distance - self.distances[segment])
    }

    /// The distance along the rail of its point nearest to `target`.
    pub fn nearest(&self, target: DVec3) -> f64 {
        self.nearer_than(self.spot_on(0, target), target).along
    }

    /// The signed distance between two places, the shorter way round a loop.
    pub(super) fn way(&self, from: f64, to: f64) -> f64 {
        let laps = if self.is_loop {
            ((to - from) / self.length()).round()
        } else {
            0.0
        };
        to - from - laps * self.length()
    }

    /// The nearest spot on the whole rail. `known` wins a tie.
    pub(super) fn nearer_than(&self, known: Spot, target: DVec3) -> Spot {
        let mut best = known;
        for (index, &[min, max]) in self.boxes.iter().enumerate() {
            if target.clamp(min, max).distance_squared(target) < best.away * best.away {
                let stretch = (index * SEGMENTS_IN_A_BOX..self.segments()).take(SEGMENTS_IN_A_BOX);
                for spot in stretch.map(|segment| self.spot_on(segment, target)) {
                    if spot.away < best.away * (1.0 - 1e-12) {
                        best = spot;
                    }
                }
            }
        }
        best
    }

    /// Goes along the rail from a distance for as long as that gets nearer to `target`.
    pub(super) fn descend(&self, from: f64, target: DVec3) -> Spot {
        let (start, count) = (self.segment_at(self.wrap(from)), self.segments());
        let [forward, backward] = [1, count - 1].map(|stride| {
            let (mut segment, mut best) = (start, self.spot_on(start, target));
            loop {
                let next = (segment + stride) % count;
                let spot = self.spot_on(next, target);
                let crosses_ends = next.abs_diff(segment) > 1;
                if spot.away >= best.away || (crosses_ends && !self.is_loop) {
                    return best;
                }
                (segment, best) = (next, spot);
            }
        });
        if backward.away < forward.away {
            backward
        } else {
            forward
        }
    }

    fn segments(&self) -> usize {
        self.points.len() - 1
    }

    fn segment_at(&self, distance: f64) -> usize {
        self.distances[1..self.segments()].partition_point(|&start| start <= distance)
    }

    fn spot_on(&self, segment: usize, target: DVec3) -> Spot {
        let start = self.points[segment];
        let (direction, length) = (self.points[segment + 1] - start).normalize_and_length();
        let into = direction.dot(target - start).clamp(0.0, length);
        Spot {
            along: self.distances[segment] + into,
            away: target.distance(start + direction * into),
        }
    }
}
