//! Shaped rooms, and a camera that follows a target through them.

use crate::support::{Case, rect};
use followcam_core::geometry::rect::Rect;
use followcam_core::geometry::shape::{Confiner, Outline, Request};
use followcam_core::timing::tick::Tick;
use glam::{DVec2, dvec2};
use std::f64::consts::TAU;

/// Half of a 320 x 180 view.
pub const REACH: DVec2 = dvec2(160.0, 90.0);

pub fn points(pairs: &[(i32, i32)]) -> Vec<DVec2> {
    pairs
        .iter()
        .map(|&(x, y)| dvec2(x.into(), y.into()))
        .collect()
}

pub fn polygon(pairs: &[(i32, i32)]) -> Outline {
    Outline::new(points(pairs)).unwrap()
}

/// The union of rectangles, each as x, y, width and height.
pub fn rooms(rects: &[[f64; 4]]) -> Outline {
    let part = |&[x, y, width, height]: &[f64; 4]| Outline::of_rect(rect(x, y, width, height));
    let parts: Vec<_> = rects.iter().map(|rect| part(rect).unwrap()).collect();
    Outline::union(&parts).unwrap()
}

/// Each arm is exactly a view wide.
pub const L: [(i32, i32); 6] = [
    (0, 0),
    (960, 0),
    (960, 180),
    (320, 180),
    (320, 540),
    (0, 540),
];

pub fn circle(radius: f64, count: u32) -> impl Iterator<Item = DVec2> {
    (0..count)
        .map(move |index| DVec2::from_angle(TAU * f64::from(index) / f64::from(count)) * radius)
}

/// Corridors that the view fits all through, and the corners of a walk along them that stays
/// `clearance` from the walls. They may be slanted, cross each other and enclose pillars.
pub fn corridors(case: &mut Case, clearance: f64) -> (Outline, Vec<DVec2>) {
    let slants = case.flip();
    let mut from = DVec2::ZERO;
    let (mut parts, mut walk) = (Vec::new(), Vec::new());
    for _ in 0..2 + case.below(4) {
        let direction = if slants {
            DVec2::from_angle(case.between(0.0, TAU))
        } else {
            case.pick(&[DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y])
        };
        let to = from + (direction * case.between(30.0, 600.0)).round();
        let half = REACH + case.pick(&[0.0, 0.0, 8.0, 100.0]);
        let corner = half * DVec2::select((to - from).cmplt(DVec2::ZERO), -DVec2::ONE, DVec2::ONE);
        let side = corner.with_y(-corner.y);
        let hull = [
            from - corner,
            from + side,
            to + side,
            to + corner,
            to - side,
            from - side,
        ];
        parts.push(Outline::new(hull).unwrap());
        let mut offset =
            |room: DVec2| case.point(2.0).clamp(-DVec2::ONE, DVec2::ONE) * (room - clearance);
        walk.extend([from + offset(half), to + offset(half), to + offset(REACH)]);
        from = to;
    }
    (Outline::union(&parts).unwrap(), walk)
}

/// Whether a view shows more than 0.01 px of the outside, worked out without the code under test.
pub fn shows_outside(outline: &Outline, centre: DVec2, reach: DVec2) -> bool {
    let view = Rect::around(centre, reach - 0.01);
    let mut winding = 0.0;
    for ring in outline.rings() {
        for (&a, &b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let sides = view
                .corners()
                .map(|corner| (b - a).perp_dot(corner - a) > 0.0);
            if view.touches(Rect::at(a).including(b)) && sides.contains(&!sides[0]) {
                return true;
            }
            winding += (a - centre).angle_to(b - centre);
        }
    }
    winding.abs() < 1.0
}

/// The positions of a target that walks through `corners`, `stride` at a time.
pub fn walk(corners: &[DVec2], stride: f64) -> Vec<DVec2> {
    let mut positions = vec![corners[0]];
    for leg in corners.windows(2) {
        let steps = (leg[0].distance(leg[1]) / stride).ceil();
        positions
            .extend((1..=steps as u32).map(|step| leg[0].lerp(leg[1], f64::from(step) / steps)));
    }
    positions
}

pub fn there_and_back(corners: &[DVec2]) -> Vec<DVec2> {
    corners
        .iter()
        .chain(corners.iter().rev())
        .copied()
        .collect()
}

/// Eases, keeps the target on screen and confines, as a camera does.
pub struct Camera<'a> {
    pub outline: &'a Outline,
    pub confiner: Confiner,
    pub centre: DVec2,
    pub reach: DVec2,
    /// 0 locks the camera to its goal.
    pub rate: f64,
    pub lean: DVec2,
    pub keeps_on_screen: bool,
    pub within: Option<Rect>,
}

impl<'a> Camera<'a> {
    pub fn new(outline: &'a Outline, rate: f64) -> Self {
        Self {
            outline,
            confiner: Confiner::default(),
            centre: DVec2::ZERO,
            reach: REACH,
            rate,
            lean: DVec2::ZERO,
            keeps_on_screen: true,
            within: None,
        }
    }

    pub fn wanted(&self, target: DVec2, tick: Tick) -> DVec2 {
        let eased = tick.ease_point(self.centre, target + self.lean, self.rate);
        let kept = Rect::around(target, self.reach).nearest(eased);
        if self.keeps_on_screen { kept } else { eased }
    }

    /// Returns how far the view moved.
    pub fn step(&mut self, target: DVec2, tick: Tick) -> f64 {
        let request = Request {
            reach: self.reach,
            wanted: self.wanted(target, tick),
            goal: target + self.lean,
            target,
            to_ground: DVec2::ZERO,
            within: self.within,
        };
        let centre = self.confiner.step(self.outline, request, tick);
        std::mem::replace(&mut self.centre, centre).distance(centre)
    }

    pub fn shows(&self, target: DVec2) -> bool {
        Rect::around(self.centre, self.reach + 0.01).contains(target)
    }

    pub fn shows_outside(&self) -> bool {
        shows_outside(self.outline, self.centre, self.reach)
    }

    /// The longest step of a walk that must keep the target on screen and the outside off it.
    pub fn follow_inside(&mut self, positions: &[DVec2], tick: Tick) -> f64 {
        self.step(positions[0], Tick::CUT);
        positions.iter().fold(0.0, |longest, &target| {
            let step = self.step(target, tick);
            assert!(
                !self.shows_outside(),
                "outside at {} for {target}",
                self.centre
            );
            assert!(self.shows(target), "lost {target} at {}", self.centre);
            step.max(longest)
        })
    }
}
