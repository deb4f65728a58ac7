//! Nine cells with doors, ceilings and pillars, and a hero who runs and jumps through them.

use crate::game_3d::{Solid, TICK};
use fastrand::Rng;
use glam::{DVec2, DVec3, IVec2, dvec3};

const CELL: f64 = 12.0;
const HEIGHT: f64 = 3.2;
/// Half of the hero's size.
pub const REACH: DVec3 = dvec3(0.35, 0.9, 0.35);

pub fn between(random: &mut Rng, least: f64, most: f64) -> f64 {
    least + (most - least) * random.f64()
}

fn middle_of(cell: IVec2) -> DVec3 {
    dvec3(cell.x.into(), 0.0, cell.y.into()) * CELL
}

fn some_cell(random: &mut Rng) -> IVec2 {
    IVec2::new(random.i32(0..3), random.i32(0..3))
}

pub fn house(random: &mut Rng) -> Vec<Solid> {
    let mut solids = vec![Solid::new(dvec3(CELL, -0.5, CELL), dvec3(76.0, 1.0, 76.0))];
    let cells = |random: &mut Rng, count: usize| {
        let mut cells = Vec::from_iter((0..9).map(|it| middle_of(IVec2::new(it / 3, it % 3))));
        random.shuffle(&mut cells);
        cells.truncate(count * usize::from(random.f64() < 0.7));
        cells
    };
    for middle in cells(random, 4) {
        let across = [DVec3::X, DVec3::Z][random.usize(..2)];
        let (along, width) = (dvec3(1.0, 0.0, 1.0) - across, between(random, 1.4, 3.0));
        let door = middle + across * CELL / 2.0;
        let size = |length, height| across * 0.3 + along * length + DVec3::Y * height;
        for way in [-1.0, 1.0] {
            let at = door + along * way * (CELL + width) / 4.0 + DVec3::Y * HEIGHT / 2.0;
            solids.push(Solid::new(at, size((CELL - width) / 2.0, HEIGHT)));
        }
        solids.push(Solid::new(
            door + DVec3::Y * (HEIGHT - 0.4),
            size(width, 0.8),
        ));
    }
    for middle in cells(random, 2) {
        let height = [2.6, HEIGHT + 0.15][random.usize(..2)];
        solids.push(Solid::new(
            middle + DVec3::Y * height,
            dvec3(CELL, 0.3, CELL),
        ));
    }
    for middle in cells(random, 3) {
        let width = between(random, 0.3, 1.0);
        for [x, z] in [[-3.0, -3.0], [3.0, 3.0], [-3.0, 3.0]] {
            solids.push(Solid::new(
                middle + dvec3(x, HEIGHT / 2.0, z),
                dvec3(width, HEIGHT, width),
            ));
        }
    }
    solids
}

/// Goes from cell to cell by way of the doors.
pub struct Runner {
    pub feet: DVec3,
    pub heading: f64,
    velocity: DVec3,
    random: Rng,
    cell: IVec2,
    /// The next point is the last.
    route: Vec<DVec3>,
    speed: f64,
    patience: f64,
}

impl Runner {
    pub fn new(mut random: Rng) -> Self {
        let cell = some_cell(&mut random);
        Self {
            feet: middle_of(cell),
            heading: 0.0,
            velocity: DVec3::ZERO,
            random,
            cell,
            route: Vec::new(),
            speed: 0.0,
            patience: 0.0,
        }
    }

    pub fn step(&mut self, solids: &[Solid]) {
        let way = self.way();
        let run = self
            .velocity
            .with_y(0.0)
            .move_towards(way * self.speed, 40.0 * TICK);
        self.velocity = run.with_y(self.velocity.y - 22.0 * TICK);
        if way != DVec3::ZERO {
            if self.feet.y == 0.0 && self.random.f64() < 0.4 * TICK {
                self.velocity.y = 7.0;
            }
            let turn = DVec2::from_angle(self.heading).angle_to(DVec2::new(-way.z, -way.x));
            self.heading += turn * 0.15;
        }
        for axis in 0..3 {
            let next =
                (self.feet + DVec3::AXES[axis] * self.velocity * TICK).max(DVec3::MIN.with_y(0.0));
            let spine = [0.4, 0.9, 1.45].map(|height| next + DVec3::Y * height);
            match solids
                .iter()
                .any(|it| spine.iter().any(|at| it.distance(*at) < REACH.x))
            {
                true => self.velocity[axis] = 0.0,
                false => self.feet = next,
            }
        }
        self.velocity.y *= f64::from(self.feet.y > 0.0);
    }

    fn way(&mut self) -> DVec3 {
        if self.route.is_empty() {
            let (from, random) = (middle_of(self.cell), &mut self.random);
            let step = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y][random.usize(..4)];
            self.cell = (self.cell + step).clamp(IVec2::ZERO, IVec2::splat(2));
            let to = middle_of(self.cell);
            let spot = to + dvec3(between(random, -4.5, 4.5), 0.0, between(random, -4.5, 4.5));
            self.route = vec![spot, to, from.midpoint(to), from];
            (self.speed, self.patience) = (between(random, 3.0, 6.5), 3.0);
        }
        self.patience -= TICK;
        let toward = (self.route[self.route.len() - 1] - self.feet).with_y(0.0);
        let is_resting = toward.length() < 0.4 && self.route.len() == 1;
        if toward.length() < 0.4 && !is_resting || self.patience < 0.0 {
            self.route.pop();
            self.patience = between(&mut self.random, 2.0, 3.5);
        }
        toward.normalize_or_zero() * f64::from(!is_resting)
    }
}
