//! A 3D camera, a target and a level of boxes, on a manual clock.

use followcam_core::camera_3d::bodies::chase::{self, Chase};
use followcam_core::camera_3d::bodies::orbit::Orbit;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::parts::Parts;
use followcam_core::camera_3d::pose::Arm;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::camera_3d::snapshot::Snapshot;
use followcam_core::camera_3d::walls::query::{Ball, Hit, WallId, WallQuery};
use followcam_core::timing::tick::Step;
use glam::{DQuat, DVec3, EulerRot, dvec3};

pub const TICK: f64 = 1.0 / 60.0;
pub const RADIUS: f64 = 0.2;

/// A new ChaseCamera3D.
pub fn behind() -> chase::Settings {
    chase::Settings {
        follow_offset: dvec3(0.0, 2.5, 6.0),
        look_offset: dvec3(0.0, 0.5, 0.0),
        max_turn_speed: Some(240_f64.to_radians()),
        ..chase::Settings::default()
    }
}

pub fn arm(yaw: f64, pitch: f64, distance: f64, shoulder: f64) -> Arm {
    Arm {
        rotation: DQuat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0),
        follows_up: true,
        distance,
        shoulder,
        roll: 0.0,
        zoom: 0.0,
        turns_itself: Default::default(),
        turn_left: None,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    least: DVec3,
    most: DVec3,
}

impl Solid {
    pub fn new(centre: DVec3, size: DVec3) -> Self {
        Self {
            least: centre - size / 2.0,
            most: centre + size / 2.0,
        }
    }

    pub fn distance(&self, point: DVec3) -> f64 {
        point.distance(point.clamp(self.least, self.most))
    }

    /// The share of the way at which it is entered.
    fn entry(&self, from: DVec3, to: DVec3) -> Option<f64> {
        let [a, b] = [self.least, self.most].map(|corner| (corner - from) / (to - from));
        let (enter, leave) = (a.min(b).max_element(), a.max(b).min_element());
        (enter <= leave && (0.0..=1.0).contains(&enter)).then_some(enter)
    }
}

#[derive(Default)]
pub struct Level {
    pub solids: Vec<Solid>,
    pub characters: Vec<Solid>,
    /// How many rays, sweeps and tests for touching it has answered.
    pub queries: usize,
    /// How far off the next sweep is, in metres. Each is off the other way from the last.
    pub sweep_error: f64,
}

impl WallQuery for Level {
    fn ray(&mut self, from: DVec3, to: DVec3) -> Option<Hit> {
        self.queries += 1;
        let entries = (self.solids.iter().zip(0..))
            .filter_map(|(solid, wall)| Some((solid.entry(from, to)?, solid, wall)));
        let (share, solid, wall) = entries.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let point = from.lerp(to, share);
        let outward = (point - solid.least.midpoint(solid.most)) / (solid.most - solid.least);
        let normal = DVec3::AXES[outward.abs().max_position()] * outward.signum();
        Some(Hit {
            wall,
            point,
            normal,
        })
    }

    fn sweep(&mut self, from: DVec3, to: DVec3, ball: Ball) -> Option<f64> {
        self.queries += 1;
        let (length, radius) = (from.distance(to), ball.radius(RADIUS));
        let contact = |solid: &Solid| {
            let room_at = |along: f64| solid.distance(from.move_towards(to, along)) - radius;
            let next = |along: &f64| Some(along + room_at(*along).max(0.02));
            let places =
                std::iter::successors(Some(0.0), next).take_while(|along| *along <= length);
            places
                .take(500)
                .find(|along| room_at(*along) < 0.0)
                .filter(|along| *along > 0.0)
        };
        let share = self.solids.iter().filter_map(contact).reduce(f64::min)? / length;
        self.sweep_error = -self.sweep_error;
        Some((share + self.sweep_error / length).clamp(0.0, 1.0))
    }

    fn touches(&mut self, centre: DVec3, ball: Ball) -> Option<WallId> {
        self.queries += 1;
        let is_near = |solid: &Solid| solid.distance(centre) < ball.radius(RADIUS);
        self.solids.iter().position(is_near).map(|it| it as WallId)
    }

    fn touches_character(&mut self, centre: DVec3) -> bool {
        (self.characters.iter()).any(|solid| solid.distance(centre) < RADIUS)
    }
}

#[derive(Default)]
pub struct Game {
    pub scene: Snapshot,
    pub parts: Parts,
    pub camera: Camera,
    pub level: Level,
}

impl Game {
    pub fn chase(settings: chase::Settings) -> Self {
        let mut game = Self::default();
        game.scene.motion_scale = 1.0;
        game.parts.body::<Chase>().given = settings;
        game
    }

    pub fn orbit(arm: Arm, pivot_offset: DVec3) -> Self {
        let mut game = Self::default();
        (game.scene.arm, game.scene.motion_scale) = (Some(arm), 1.0);
        game.parts.body::<Orbit>().pivot_offset = pivot_offset;
        game
    }

    /// Also has the camera avoid walls.
    pub fn add(&mut self, solid: Solid) {
        self.scene.settings.wall_radius = Some(RADIUS);
        self.level.solids.push(solid);
    }

    pub fn step(&mut self, step: Step) -> Shot3D {
        self.camera
            .step(&self.scene, &mut self.parts, Some(&mut self.level), step);
        self.camera.shot(&self.scene, 1.0)
    }

    pub fn cut(&mut self) -> Shot3D {
        self.step(Step::CUT)
    }

    /// The shot after the target has moved for that many ticks.
    pub fn run(&mut self, ticks: usize, velocity: DVec3) -> Shot3D {
        for _ in 0..ticks {
            self.scene.target.position += velocity * TICK;
            self.step(Step::of(TICK));
        }
        self.camera.shot(&self.scene, 1.0)
    }
}
