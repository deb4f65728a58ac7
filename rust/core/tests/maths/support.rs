//! The reference view and tick, and seeded random cases.

use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::technique::Context;
use followcam_core::geometry::rect::Rect;
use followcam_core::timing::tick::Tick;
use glam::{DVec2, dvec2};

/// The documented figures are for this tick and this view.
pub const TICK: Tick = Tick::of(1.0 / 60.0);
pub const LENS: Lens = lens(128.0, 128.0, 1.0);

pub const fn lens(width: f64, height: f64, zoom: f64) -> Lens {
    Lens {
        pixels: dvec2(width, height),
        zoom: DVec2::splat(zoom),
        offset: DVec2::ZERO,
        anchored_top_left: false,
        window: followcam_core::geometry::window::WHOLE,
    }
}

/// What a lean sees of a target at rest at the origin.
pub const fn context(lens: &Lens, tick: Tick) -> Context<'_> {
    Context {
        position: DVec2::ZERO,
        travel: None,
        flight: None,
        descent: None,
        is_new_target: false,
        lens,
        angle: 0.0,
        scale: 1.0,
        tick,
        frame_angle: 0.0,
    }
}

pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect {
        min: dvec2(x, y),
        max: dvec2(x + width, y + height),
    }
}

/// The result of the last of `count` steps.
pub fn after<T>(count: usize, mut step: impl FnMut() -> T) -> T {
    (0..count).map(|_| step()).last().unwrap()
}

/// The corners of a view in the world, worked out without the code under test.
pub fn view_corners(centre: DVec2, lens: &Lens, scale: f64, angle: f64) -> [DVec2; 4] {
    let half = lens.pixels / lens.zoom * scale / 2.0;
    [half, -half, half.with_x(-half.x), half.with_y(-half.y)]
        .map(|corner| centre + DVec2::from_angle(angle).rotate(corner))
}

/// Runs a property on the same 300 cases every time.
pub fn for_all(property: impl Fn(&mut Case)) {
    for seed in 0..300 {
        let rng = fastrand::Rng::with_seed(seed);
        property(&mut Case { seed, rng });
    }
}

pub struct Case {
    seed: u64,
    rng: fastrand::Rng,
}

impl Drop for Case {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("failed with seed {}", self.seed);
        }
    }
}

impl Case {
    pub fn flip(&mut self) -> bool {
        self.rng.bool()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.rng.usize(..count)
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.rng.f64()
    }

    pub fn point(&mut self, reach: f64) -> DVec2 {
        dvec2(self.between(-reach, reach), self.between(-reach, reach))
    }

    /// Often exactly 0, which takes a short cut.
    pub fn angle(&mut self) -> f64 {
        self.between(-7.0, 7.0) * self.pick(&[0.0, 1.0, 1.0])
    }

    pub fn rect(&mut self, reach: f64) -> Rect {
        Rect::at(self.point(reach)).including(self.point(reach))
    }

    /// May be stretched, mirrored and offset.
    pub fn lens(&mut self) -> Lens {
        Lens {
            pixels: (self.point(200.0) + 300.0).round(),
            zoom: (self.point(1.0) + 1.5) * self.point(1.0).signum(),
            offset: self.point(10.0),
            anchored_top_left: self.flip(),
            window: followcam_core::geometry::window::WHOLE,
        }
    }

    /// Any rate, time or length that the extension's checks let through.
    pub fn extreme(&mut self) -> f64 {
        self.pick(&[0.0, 5e-324, 1e-160, 1e-12, 1e-5, 0.3, 1.0, 70.0, 1e6, 1e12])
    }

    pub fn extreme_number(&mut self) -> f64 {
        self.extreme() * self.pick(&[-1.0, 1.0])
    }

    pub fn extreme_distance(&mut self) -> Option<f64> {
        self.flip().then(|| self.extreme())
    }

    pub fn extreme_point(&mut self) -> DVec2 {
        dvec2(self.extreme_number(), self.extreme_number())
    }

    pub fn extreme_tick(&mut self) -> Tick {
        let tick = Tick::of(self.extreme());
        self.pick(&[Tick::CUT, TICK, tick, tick])
    }

    pub fn extreme_lens(&mut self) -> Lens {
        let mut side = || self.pick(&[1.0, 127.0, 16_384.0]);
        let pixels = dvec2(side(), side());
        let mut zoom = || self.pick(&[1e-4, -1.0, 3.0, 1e4]);
        Lens {
            pixels,
            zoom: dvec2(zoom(), zoom()),
            offset: self.extreme_point(),
            anchored_top_left: self.flip(),
            window: followcam_core::geometry::window::WHOLE,
        }
    }
}
