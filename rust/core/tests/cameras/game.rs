//! A target, a camera and a clock, in place of the engine.

use followcam_core::camera_2d::camera::{Camera, Drawing};
use followcam_core::camera_2d::easing::PlainEasing;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::camera_2d::snapshot::{Properties, Settings, Snapshot};
use followcam_core::camera_2d::technique::Technique;
use followcam_core::geometry::rect::Rect;
use followcam_core::timing::tick::Step;
use glam::{DVec2, dvec2};

pub const TICK: f64 = 1.0 / 60.0;

pub struct Game {
    pub scene: Snapshot,
    pub techniques: Vec<Box<dyn Technique>>,
    pub dead_zone: Rect,
    pub camera: Camera,
    has_started: bool,
}

impl Game {
    /// A locked camera on a target at the origin.
    pub fn new(width: f64, height: f64) -> Self {
        let lens = Lens {
            pixels: dvec2(width, height),
            zoom: DVec2::ONE,
            offset: DVec2::ZERO,
            anchored_top_left: false,
            window: followcam_core::geometry::window::WHOLE,
        };
        let settings = Settings {
            screen_margin: 0.05,
            ..Settings::default()
        };
        Self {
            scene: Snapshot::new(settings, Properties::plain(lens)),
            techniques: Vec::new(),
            dead_zone: Rect::at(DVec2::ZERO),
            camera: Camera::default(),
            has_started: false,
        }
    }

    pub fn with(mut self, technique: impl Technique + 'static) -> Self {
        self.techniques.push(Box::new(technique));
        self
    }

    pub fn step(&mut self, step: Step) -> Shot2D {
        self.has_started = true;
        let easing = &mut PlainEasing {
            dead_zone: self.dead_zone,
        };
        self.camera
            .step(&self.scene, &mut self.techniques, easing, step);
        self.shot(1.0)
    }

    pub fn shot(&mut self, fraction: f64) -> Shot2D {
        let properties = &self.scene.properties;
        self.camera.shot(Drawing {
            properties,
            fraction,
            snapped_target: None,
            shows_fractions: false,
        })
    }

    /// The view's centre after each tick of a walk.
    pub fn walk(&mut self, velocity: DVec2, ticks: usize) -> Vec<DVec2> {
        if !self.has_started {
            self.step(Step::CUT);
        }
        let mut tick = || {
            self.scene.target.position += velocity * TICK;
            self.step(Step::of(TICK)).centre
        };
        (0..ticks).map(|_| tick()).collect()
    }

    /// The same, after one jump.
    pub fn jump(&mut self, to: DVec2, ticks: usize) -> Vec<DVec2> {
        self.walk(DVec2::ZERO, 0);
        self.scene.target.position = to;
        self.walk(DVec2::ZERO, ticks)
    }

    pub fn settle(&mut self) -> DVec2 {
        self.walk(DVec2::ZERO, 900)[899]
    }

    pub fn view(&mut self) -> Rect {
        let shot = self.shot(1.0);
        Rect::around(
            shot.centre,
            self.scene.properties.lens.pixels / shot.zoom / 2.0,
        )
    }
}

pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect {
        min: dvec2(x, y),
        max: dvec2(x + width, y + height),
    }
}

pub fn largest_step(path: &[DVec2]) -> f64 {
    path.windows(2)
        .map(|pair| pair[0].distance(pair[1]))
        .fold(0.0, f64::max)
}
