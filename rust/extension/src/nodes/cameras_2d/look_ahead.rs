//! Leads the target in its direction of travel.

use super::prelude::*;
use followcam_core::camera_2d::techniques::look_ahead::{LookAhead, Settings};

macro_rules! with_look_ahead {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: LookAhead {
                /// How far the view looks ahead of the target. -1 (auto) is a quarter of the view's
                /// shorter side.
                #[export(range = (-1.0, 512.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                lead_distance: f64,
                /// How quickly the view moves ahead, and comes back. 0 moves it at once.
                #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
                #[init(val = 3.4)]
                lead_rate: f64,
                /// A target that is slower than this counts as standing still. -1 (auto) is 1/32 of the
                /// view's shorter side a second.
                #[export(range = (-1.0, 256.0, 1.0, or_greater, suffix = "px/s,auto=-1"))]
                #[init(val = -1.0)]
                min_speed: f64,
                /// Multiplies the look-ahead on each axis. (1, 0) looks ahead only sideways, and does
                /// so in full on a slope or in a fall.
                #[export(range = (0.0, 1.0, 0.01, or_greater))]
                #[init(val = Vector2::ONE)]
                lead_axes: Vector2,
                /// How far the target must travel before the view moves ahead or changes sides. Set it
                /// so that a short tap on a key does not swing the view.
                #[export(range = (0.0, 128.0, 1.0, or_greater, suffix = "px"))]
                turn_distance: f64,
                /// Keeps the view ahead after the target stops.
                #[export]
                hold_lead: bool,
                /// Makes the look-ahead grow with the target's speed, which suits vehicles. The view
                /// shows where the target will be in this many seconds, up to [member lead_distance]. 0
                /// turns this off.
                #[export(range = (0.0, 2.0, 0.0001, or_greater, suffix = "s"))]
                lead_time: f64,
            }
            $($rest)*
        }

        impl Configures<LookAhead> for $name {
            fn configure(&self, technique: &mut LookAhead, check: &mut Warnings) {
                technique.settings = Settings {
                    distance: check.distance("lead_distance", self.lead_distance),
                    rate: check.amount("lead_rate", self.lead_rate),
                    min_speed: check.distance("min_speed", self.min_speed),
                    axes: check.vector("lead_axes", self.lead_axes),
                    turn_distance: check.amount("turn_distance", self.turn_distance),
                    hold: self.hold_lead,
                    time: check.amount("lead_time", self.lead_time),
                };
            }
        }
    };
}

with_look_ahead! {
    camera_2d,
    /// Shows more of where the target is going.
    ///
    /// The view moves ahead while the target travels, and comes back when it stops. It does not
    /// look up in a jump, and it looks down only in a long fall. A [CharacterBody2D] that rides a
    /// moving platform counts as standing still. If you give the camera smoothing, at least 70% of
    /// the look-ahead still shows.
    LookAheadCamera2D
    follow_rate = 0.0
}

with_look_ahead! {
    lean_2d,
    /// Makes its parent camera show more of where the target is going.
    ///
    /// Add it as a child of any Followcam 2D camera. It works like [LookAheadCamera2D].
    LookAheadLean2D
}

impl SceneTechnique for LookAhead {
    fn technique(&mut self) -> &mut dyn Technique {
        self
    }

    fn read(&mut self, scene: &Scene, _warnings: &mut Warnings) {
        scene.needs_drop.update(|needs| needs || self.leads_fall());
    }

    fn sketch(&mut self, scene: &Scene, _view: Pose, sketch: &mut Sketch) {
        let reach = self.settings.axes * self.settings.distance(scene.lens);
        sketch.ring(scene.target.position, reach, sketch::LEAN);
    }
}
