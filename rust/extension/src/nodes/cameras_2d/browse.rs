//! Lets the player pan and zoom the view, as on a map.

use super::prelude::*;
use crate::read::target::TargetRef;
use crate::runtime::pan_input::PanInput;
use crate::tape;
use followcam_core::camera_2d::techniques::browse::Panning;
use followcam_core::camera_2d::techniques::browse::{Browse, Settings};
use std::any::Any;

camera_2d! {
    /// Lets the player pan and zoom over a map, as in a strategy game.
    ///
    /// The player pans by dragging, with keys or a stick, or by moving the cursor to the screen's
    /// edge. The wheel and a pinch zoom. The camera needs no target, and you can move the view by
    /// setting its position. With a target, it follows until the player pans.
    ///
    /// It ignores input that your UI has handled. To stop the wheel from zooming through a Control,
    /// turn off that Control's [member Control.mouse_force_pass_scroll_events].
    BrowseCamera2D: BrowseInput {
        /// Turns on when the player pans. Turn it off to make the view glide back to
        /// [member target] and follow it.
        #[var(get, set, usage_flags = [EDITOR])]
        browsing: PhantomVar<bool>,
        /// The mouse buttons that drag the map.
        #[export(flags = (Left = 1, Right = 2, Middle = 4))]
        #[init(val = 7)]
        drag_buttons: i64,
        /// How fast keys, a stick and the screen's edges pan, in screen pixels a second. -1 (auto)
        /// is 1.5 times the screen's shorter side.
        #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px/s,auto=-1"))]
        #[init(val = -1.0)]
        pan_speed: f64,
        /// The view pans while the cursor is this close to the screen's edge. -1 (auto) is 1/64 of
        /// the screen's shorter side, and 0 turns edge scrolling off.
        #[export(range = (-1.0, 128.0, 1.0, or_greater, suffix = "px,auto=-1"))]
        #[init(val = -1.0)]
        edge_margin: f64,
        /// How long the view keeps gliding after a flick of the finger. It loses about two thirds
        /// of its speed in this time. 0 stops it at once.
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
        #[init(val = 0.3)]
        inertia: f64,
        /// How far the player has zoomed in, as a multiple of [member base_zoom]. If you set it,
        /// the view zooms there smoothly.
        #[var(get, set, usage_flags = [EDITOR])]
        browse_zoom: PhantomVar<f64>,
        /// The lowest [member browse_zoom]. The player also cannot zoom out beyond the bounds.
        #[export(range = (0.05, 1.0, 0.001, or_greater))]
        #[init(val = 0.25)]
        min_zoom: f64,
        /// The highest [member browse_zoom].
        #[export(range = (1.0, 20.0, 0.001, or_less))]
        #[init(val = 4.0)]
        max_zoom: f64,
        /// One notch of the wheel multiplies the zoom by this. 1 turns the wheel off.
        #[export(range = (1.0, 2.0, 0.001, or_greater))]
        #[init(val = 1.2)]
        zoom_step: f64,
        /// How quickly the zoom follows the wheel. 0 zooms at once.
        #[export(range = (0.0, 30.0, 0.01, or_greater, suffix = "/s"))]
        #[init(val = 12.0)]
        zoom_rate: f64,

        /// The input action that pans left.
        #[export_group(name = "Keys and Gamepad")]
        #[export]
        #[init(val = "ui_left".into())]
        pan_left: StringName,
        /// The input action that pans right.
        #[export]
        #[init(val = "ui_right".into())]
        pan_right: StringName,
        /// The input action that pans up.
        #[export]
        #[init(val = "ui_up".into())]
        pan_up: StringName,
        /// The input action that pans down.
        #[export]
        #[init(val = "ui_down".into())]
        pan_down: StringName,
    }
    follow_rate = 6.0
    api {
        #[func]
        fn get_browsing(&self) -> bool {
            self.with_browse(|browse| browse.is_browsing)
        }

        #[func]
        fn set_browsing(&mut self, browsing: bool) {
            tape::wrote(self.base().instance_id(), "browsing", browsing);
            self.with_browse(|browse| browse.is_browsing = browsing);
        }

        #[func]
        fn get_browse_zoom(&self) -> f64 {
            self.with_browse(|browse| browse.zoom())
        }

        #[func]
        fn set_browse_zoom(&mut self, zoom: f64) {
            tape::wrote(self.base().instance_id(), "browse_zoom", zoom);
            let zoom = self.events.dimension().map_or(1.0, |mut it| it.reader.warnings.zoom("browse_zoom", zoom));
            self.with_browse(|browse| browse.ease_to_zoom(zoom));
        }
    }
}

impl BrowseCamera2D {
    fn with_browse<R: Default>(&self, action: impl FnOnce(&mut Browse) -> R) -> R {
        let mut dimension = self.events.dimension();
        let own = dimension
            .as_mut()
            .and_then(|it| (&mut *it.techniques.own as &mut dyn Any).downcast_mut());
        own.map(|input: &mut BrowseInput| action(&mut input.browse))
            .unwrap_or_default()
    }
}

impl Configures<BrowseInput> for BrowseCamera2D {
    fn configure(&self, technique: &mut BrowseInput, check: &mut Warnings) {
        let zooms = (
            check.zoom("min_zoom", self.min_zoom),
            check.zoom("max_zoom", self.max_zoom),
        );
        if zooms.0 > zooms.1 {
            check.report(
                "min_zoom",
                "is above `max_zoom`, so the zoom cannot change. Lower it, or raise `max_zoom`.",
            );
        }
        technique.browse.settings = Settings {
            panning: Panning {
                speed: check.distance("pan_speed", self.pan_speed),
                edge_margin: check.distance("edge_margin", self.edge_margin),
            },
            inertia: check.amount("inertia", self.inertia),
            zooms,
            zoom_rate: check.amount("zoom_rate", self.zoom_rate),
        };
        let mut reader = technique.input.reader.borrow_mut();
        (reader.buttons, reader.notch) = (
            self.drag_buttons,
            check.zoom("zoom_step", self.zoom_step).ln(),
        );
        technique.input.stick.set_actions([
            &self.pan_left,
            &self.pan_right,
            &self.pan_up,
            &self.pan_down,
        ]);
    }
}

#[derive(Default)]
pub struct BrowseInput {
    browse: Browse,
    input: PanInput,
}

impl SceneTechnique for BrowseInput {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.browse
    }

    fn enter_tree(&mut self, camera: &mut Camera2D) {
        self.input.listen(camera);
    }

    fn lead(&mut self, _camera: &Node, _target: &TargetRef<Node2D>) -> Option<Lead> {
        Some(Lead::Player {
            is_steering: self.browse.is_browsing,
        })
    }

    fn read(&mut self, scene: &Scene, warnings: &mut Warnings) {
        self.browse.gestures = self.input.take(
            scene.camera,
            scene.camera.is_current(),
            scene.border,
            warnings,
        );
    }

    fn sketch(&mut self, scene: &Scene, view: Pose, sketch: &mut Sketch) {
        let (least, most) = self.browse.settings.zooms;
        sketch.view(
            view.centre,
            scene.lens.view() / most,
            view.angle,
            sketch::FRAMING,
        );
        sketch.view(
            view.centre,
            scene.lens.view() / least,
            view.angle,
            sketch::faint(sketch::FRAMING),
        );
    }
}
