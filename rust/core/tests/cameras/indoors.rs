//! The judge watches a third-person camera in a house. This takes a hundredth of a playtest's time.

use crate::game_3d::{Game, RADIUS, TICK, behind};
use crate::house::{REACH, Runner, between, house};
use fastrand::Rng;
use followcam_core::camera_3d::bodies::chase;
use followcam_core::camera_3d::bodies::heading::Heading;
use followcam_core::camera_3d::bodies::orbit::Orbit;
use followcam_core::camera_3d::easing::Smoothing;
use followcam_core::camera_3d::lock_on::Duel;
use followcam_core::camera_3d::pose::LookTarget;
use followcam_core::camera_3d::steering::{self, Steering};
use followcam_core::camera_3d::walls::query::WallQuery;
use followcam_core::review::{self, Frame, Movement, Picture3D, Projection, Subject, View3D};
use followcam_core::timing::tick::{Step, Tick};
use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Orbit,
    LockOn,
    Leash,
}

pub struct Play {
    pub game: Game,
    steering: Steering,
    hero: Runner,
    random: Rng,
    /// The stick's tilt and the seconds that are left of it, if the player turns the camera.
    hand: Option<(DVec2, f64)>,
    interpolates: bool,
}

impl Play {
    pub fn new(kind: Kind, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut steering = Steering::default();
        steering.settings = steering::Settings {
            stick_sensitivity: 180.0,
            signs: DVec2::ONE,
            pitches: (-60.0, 80.0),
            shoulder: between(&mut random, -0.7, 0.7) * f64::from(random.f64() < 0.3),
            ..Default::default()
        };
        steering.orbit.pitch = between(&mut random, 5.0, 35.0);
        steering.orbit.distance = between(&mut random, 2.5, 7.0);
        steering.arrive(None);
        let mut game = match kind {
            Kind::Leash => Game::chase(chase::Settings {
                heading: Heading::Leash,
                follow_offset: dvec3(0.0, 2.0, 4.0),
                ..behind()
            }),
            _ => Game::orbit(steering.arm(), DVec3::ZERO),
        };
        if kind != Kind::Leash {
            game.parts.body::<Orbit>().auto_pivot = true;
        }
        game.level.solids = house(&mut random);
        let (hero, scene) = (Runner::new(random.fork()), &mut game.scene);
        scene.settings.smoothing =
            Smoothing::HalfLife(if kind == Kind::Leash { 0.18 } else { 0.06 });
        scene.settings.wall_steering = kind == Kind::Leash || seed % 4 != 3;
        scene.settings.keep_on_screen = true;
        (scene.settings.wall_radius, scene.lens.fov) =
            (Some(RADIUS), [60.0, 75.0][random.usize(..2)]);
        (scene.target.position, scene.target.figure.heights) =
            (hero.feet, Some([0.0, 2.0 * REACH.y]));
        scene.look_target = (kind == Kind::LockOn).then_some(LookTarget {
            id: 1,
            position: dvec3(12.0, 1.2, 6.5),
            radius: 0.0,
        });
        let mut play = Self {
            hand: (kind == Kind::Orbit && random.f64() < 0.7).then_some((DVec2::ZERO, 0.0)),
            interpolates: random.bool(),
            game,
            steering,
            hero,
            random,
        };
        for _ in 0..4 {
            play.game.cut();
            play.steer(1.0, Tick::CUT);
        }
        play.game.cut();
        play
    }

    pub fn frame(&mut self) -> Frame<Picture3D> {
        self.hero.step(&self.game.level.solids);
        let (target, fraction) = (&mut self.game.scene.target, f64::from(!self.interpolates));
        (target.position, target.rotation) =
            (self.hero.feet, DMat3::from_rotation_y(self.hero.heading));
        self.game.step(Step::of(TICK));
        if !self.interpolates {
            self.game.camera.arrive();
        }
        let tilt = self.steer(fraction, Tick::of(TICK));
        Frame {
            seconds: TICK,
            picture: self.picture(fraction),
            asked: Movement {
                turn: tilt.length() * self.steering.settings.stick_sensitivity * TICK,
                ..Movement::default()
            },
            ..Frame::default()
        }
    }

    /// Returns the stick's tilt.
    fn steer(&mut self, fraction: f64, tick: Tick) -> DVec2 {
        let (
            Game {
                scene,
                camera,
                level,
                ..
            },
            random,
        ) = (&mut self.game, &mut self.random);
        if let Some((tilt, left)) = self.hand.as_mut().filter(|_| !tick.is_cut) {
            *left -= TICK;
            if *left < 0.0 {
                let pitch = (20.0 - self.steering.orbit.pitch) / 120.0 + between(random, -0.1, 0.1);
                *tilt = dvec2(between(random, -1.0, 1.0), pitch) * f64::from(random.f64() < 0.4);
                *left = between(random, 0.3, 1.5);
            }
        }
        let (tilt, pose) = (self.hand.unwrap_or_default().0, camera.pose_at(fraction));
        let duel = pose.look.map(|_| Duel {
            pose: &pose,
            lens: &scene.lens,
            target_height: 2.0 * REACH.y,
            held_at: camera.held_at(scene),
        });
        self.steering.lock_on(duel, tick);
        self.steering.step(tilt, tick);
        if scene.arm.is_some_and(|it| it != self.steering.arm()) {
            scene.arm = Some(self.steering.arm());
            camera.look_for_walls(scene, Some(level), fraction);
        }
        tilt
    }

    fn picture(&mut self, fraction: f64) -> Picture3D {
        let Game {
            scene,
            camera,
            level,
            ..
        } = &mut self.game;
        let (shot, centre) = (
            camera.shot(scene, fraction),
            camera.drawn_target(fraction) + DVec3::Y * REACH.y,
        );
        let mut is_covered = |share: &f64| {
            level
                .ray(shot.position, centre + DVec3::Y * REACH.y * *share)
                .is_some()
        };
        Picture3D {
            is_covered: [0.0, 0.9, -0.8].iter().all(&mut is_covered),
            is_outside: level
                .solids
                .iter()
                .any(|it| it.distance(shot.position) < 0.02),
            view: View3D {
                eye: shot.position,
                rotation: shot.orientation,
                projection: Projection::Perspective(2.0 * shot.lens.spread()),
            },
            subject: Some(Subject {
                centre,
                reach: REACH,
                heading: self.hero.heading,
                is_airborne: self.hero.feet.y > 0.0,
            }),
            companions: Vec::from_iter(scene.look_target.map(|it| it.position)),
            may_come_in: !scene.settings.wall_steering,
        }
    }
}

#[test]
fn no_camera_loses_the_hero_or_enters_a_wall_and_few_have_any_fault() {
    const GAMES: u64 = 200;
    // The playtests ask for none. This house is more crowded than theirs, and the bot walks through the enemy.
    for (kind, most) in [(Kind::Orbit, 1), (Kind::Leash, 1), (Kind::LockOn, 4)] {
        let faulty = (0..GAMES).filter(|seed| {
            let mut play = Play::new(kind, *seed);
            let faults = review::judge_3d(&Vec::from_iter((0..1200).map(|_| play.frame())));
            let is_mild =
                |it: &review::Fault| matches!(it.kind, review::Kind::Pop | review::Kind::Restless);
            assert!(faults.iter().all(is_mild), "{kind:?} {seed}: {faults:?}");
            !faults.is_empty()
        });
        let faulty = Vec::from_iter(faulty);
        assert!(faulty.len() <= most, "{kind:?}: {faulty:?}");
    }
}
