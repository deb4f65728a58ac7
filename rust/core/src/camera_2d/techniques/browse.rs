//! Lets the player pan and zoom the view, as on a map.

use crate::camera_2d::lens::Distance;
use crate::camera_2d::technique::{Controls, Steering, Technique};
use crate::timing::tick::Tick;
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// In screen pixels, a second and from the edge.
    pub pan_speed: Distance,
    pub edge_margin: Distance,
    /// The least and the most that the player's zoom multiplies the game's by.
    pub zooms: (f64, f64),
    pub zoom_rate: f64,
}

/// What the player has done since the last step. Places are in the viewport's pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gestures {
    /// How far the world was dragged.
    pub dragged: DVec2,
    /// The logarithms of the zoom by the wheel, which is eased, and by a pinch, which is not.
    pub wheeled: f64,
    pub pinched: f64,
    /// What a zoom holds still.
    pub pivot: Option<DVec2>,
    /// The cursor, while it may scroll the view from an edge.
    pub hovering: Option<DVec2>,
    /// Keys and sticks, with a length of 1 at full tilt.
    pub stick: DVec2,
    /// Real time: a strategy game can slow its clock, or stop it.
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Browse {
    pub settings: Settings,
    pub gestures: Gestures,
    /// The player has the view. With no target, that is always so.
    pub is_browsing: bool,
    /// Logarithms of the player's zoom, and of the one that it is easing to.
    zoom: f64,
    zoom_goal: f64,
    /// The game asked for this zoom, so the cursor has no say in it.
    zooms_about_middle: bool,
}

impl Technique for Browse {
    fn steer(&mut self, controls: &Controls) -> Option<Steering> {
        let Controls { lens, angle, .. } = *controls;
        let gestures = std::mem::take(&mut self.gestures);
        let before = (-self.zoom).exp();
        self.ease_zoom(&gestures, controls);
        let scale = (-self.zoom).exp();

        let speed = self
            .settings
            .pan_speed
            .unwrap_or(lens.pixels.min_element() * 1.5);
        let tilt = (gestures.stick + self.edge_tilt(&gestures, lens.pixels)).clamp_length_max(1.0);
        let panned = tilt * speed * gestures.seconds - gestures.dragged;
        self.is_browsing |= panned != DVec2::ZERO;
        self.zooms_about_middle &= gestures.wheeled == 0.0 && gestures.pinched == 0.0;
        let pivot = gestures
            .pivot
            .filter(|_| !self.zooms_about_middle)
            .map_or(DVec2::ZERO, |pivot| pivot - lens.pixels / 2.0);
        let on_screen = panned * before + pivot * (before - scale);
        let centre = controls.centre + lens.to_world(on_screen, controls.scale, angle);
        Some(Steering {
            centre: Some(centre).filter(|_| self.is_browsing || !controls.has_target),
            scale,
        })
    }
}

impl Browse {
    /// What the player has multiplied the game's zoom by.
    pub fn zoom(&self) -> f64 {
        self.zoom_goal.exp()
    }

    pub fn ease_to_zoom(&mut self, zoom: f64) {
        (self.zoom_goal, self.zooms_about_middle) = (zoom.ln(), true);
    }

    fn ease_zoom(&mut self, gestures: &Gestures, controls: &Controls) {
        let room = controls
            .walls
            .room_to_grow(controls.lens.reach(controls.scale, controls.angle));
        let (least, most) = self.settings.zooms;
        let allowed = |zoom: f64| zoom.min(most.ln()).max(least.max(room.recip()).ln());
        self.zoom_goal = allowed(self.zoom_goal + gestures.wheeled + gestures.pinched);
        let tick = Tick {
            seconds: gestures.seconds,
            ..controls.tick
        };
        self.zoom = tick.ease(
            allowed(self.zoom + gestures.pinched),
            self.zoom_goal,
            self.settings.zoom_rate,
        );
    }

    fn edge_tilt(&self, gestures: &Gestures, pixels: DVec2) -> DVec2 {
        let margin = self
            .settings
            .edge_margin
            .unwrap_or(pixels.min_element() / 64.0);
        let cursor = gestures
            .hovering
            .filter(|at| margin > 0.0 && *at == at.clamp(DVec2::ZERO, pixels));
        cursor.map_or(DVec2::ZERO, |at| {
            DVec2::from(at.cmpge(pixels - margin - 1.0))
                - DVec2::from(at.cmple(DVec2::splat(margin)))
        })
    }
}
