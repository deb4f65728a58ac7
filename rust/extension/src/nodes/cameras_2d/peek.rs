//! Looks up or down while the player holds a direction at rest.

use super::prelude::*;
use crate::read::input::Name;
use followcam_core::camera_2d::techniques::peek::{Peeking, Settings};

lean_2d! {
    /// Lets the player look up and down by holding a direction while standing still.
    ///
    /// Add it as a child of any Followcam 2D camera. The view stays inside its room and bounds, and
    /// keeps the target on screen. If the target stands at the edge of a shaft, the view slides
    /// sideways to look down it.
    PeekLean2D: PeekInput {
        /// How far the view moves. -1 (auto) is about 0.3 of the view's shorter side.
        #[export(range = (-1.0, 512.0, 1.0, or_greater, suffix = "px,auto=-1"))]
        #[init(val = -1.0)]
        peek_distance: f64,
        /// How long the player must hold a direction before the view moves.
        #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "s"))]
        #[init(val = 0.5)]
        peek_delay: f64,
        /// How quickly the view moves out, and comes back. 0 moves it at once.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
        #[init(val = 8.0)]
        peek_rate: f64,
        /// The input action that looks up.
        #[export]
        #[init(val = "ui_up".into())]
        peek_up: StringName,
        /// The input action that looks down.
        #[export]
        #[init(val = "ui_down".into())]
        peek_down: StringName,
        /// Lets your script peek in any direction on the screen. A length of 1 looks the full
        /// distance. It is added to the two actions.
        #[export(range = (-1.0, 1.0, 0.01))]
        peek_vector: Vector2,
    }
}

impl Configures<PeekInput> for PeekLean2D {
    fn configure(&self, technique: &mut PeekInput, check: &mut Warnings) {
        technique.peeking.settings = Settings {
            distance: check.distance("peek_distance", self.peek_distance),
            delay: check.amount("peek_delay", self.peek_delay),
            rate: check.amount("peek_rate", self.peek_rate),
        };
        technique.vector = check.vector("peek_vector", self.peek_vector);
        technique.up.copy(&self.peek_up);
        technique.down.copy(&self.peek_down);
    }
}

#[derive(Default)]
pub struct PeekInput {
    peeking: Peeking,
    vector: DVec2,
    up: Name,
    down: Name,
}

impl SceneTechnique for PeekInput {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.peeking
    }

    fn read(&mut self, scene: &Scene, warnings: &mut Warnings) {
        // Rounded, because a stick that is held sideways is also tilted a little up or down.
        let held = self.down.strength(scene.camera, "peek_down", warnings)
            - self.up.strength(scene.camera, "peek_up", warnings);
        self.peeking.held = self.vector + DVec2::Y * f64::from(held.round());
    }

    fn sketch(&mut self, scene: &Scene, view: Pose, sketch: &mut Sketch) {
        let size = scene.lens.view() * view.scale;
        for way in [-1.0, 1.0] {
            let edge = view.centre
                + DVec2::Y * way * (size.y / 2.0 + self.peeking.settings.distance(scene.lens));
            let side = DVec2::X * size.x / 4.0;
            sketch.line(edge - side, edge + side, sketch::faint(sketch::LEAN));
        }
    }
}
