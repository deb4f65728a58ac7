//! Lets the player pan and zoom the view, as on a map.

use crate::camera_2d::lens::Distance;
use crate::camera_2d::technique::{Controls, Steering, Technique};
use crate::timing::tick::Tick;
use glam::DVec2;

/// How quickly a finger's earlier speed is forgotten, and a glide slows before a wall.
const FINGER_RATE: f64 = 30.0;
const BRAKE_RATE: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Panning {
    /// In screen pixels, a second and from the edge.
    pub speed: Distance,
    pub edge_margin: Distance,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub panning: Panning,
    /// The seconds in which a flick loses about two thirds of its speed.
    pub inertia: f64,
    /// The least and the most that the player's zoom multiplies the game's by.
    pub zooms: (f64, f64),
    pub zoom_rate: f64,
}

/// What the player has done since the last step. Places are in the viewport's pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gestures {
    /// How far the world was dragged.
    pub dragged: DVec2,
    /// A button or a finger holds the world, and whether that is a finger.
    pub is_held: bool,
    pub is_touched: bool,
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
    /// That of a finger, and then of the glide after it, in world pixels a second.
    velocity: DVec2,
}

impl Technique for Browse {
    fn steer(&mut self, controls: &Controls) -> Option<Steering> {
        let Controls { lens, angle, .. } = *controls;
        let gestures = std::mem::take(&mut self.gestures);
        let before = (-self.zoom).exp();
        self.ease_zoom(&gestures, controls);
        let scale = (-self.zoom).exp();

        let pushed = self.settings.panning.pixels(&gestures, lens.pixels);
        let panned = pushed - gestures.dragged;
        self.is_browsing |= panned != DVec2::ZERO;
        self.zooms_about_middle &= gestures.wheeled == 0.0 && gestures.pinched == 0.0;
        let pivot = gestures
            .pivot
            .filter(|_| !self.zooms_about_middle)
            .map_or(DVec2::ZERO, |pivot| pivot - lens.pixels / 2.0);
        let on_screen = panned * before + pivot * (before - scale);
        let has_stopped = controls.tick.is_cut
            || pushed != DVec2::ZERO
            || controls.has_target && !self.is_browsing;
        let glided = self.glide(&gestures, controls, scale, has_stopped);
        let centre = controls.centre + lens.to_world(on_screen, controls.scale, angle) + glided;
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

    /// How far a flick takes the view in this step.
    fn glide(
        &mut self,
        gestures: &Gestures,
        controls: &Controls,
        scale: f64,
        has_stopped: bool,
    ) -> DVec2 {
        let (Controls { lens, angle, .. }, tick, scale) = (
            *controls,
            Tick::of(gestures.seconds),
            controls.scale * scale,
        );
        let (inertia, is_by_mouse) = (
            self.settings.inertia,
            gestures.is_held && !gestures.is_touched,
        );
        if has_stopped || is_by_mouse || inertia == 0.0 {
            self.velocity = DVec2::ZERO;
        } else if gestures.is_touched && tick.seconds > 0.0 {
            let now = lens.to_world(-gestures.dragged, scale, angle) / tick.seconds;
            self.velocity = self.velocity.lerp(now, tick.share(FINGER_RATE));
        } else if !gestures.is_touched && self.velocity != DVec2::ZERO {
            let (open, braking) = (
                controls.walls.centres(lens.reach(scale, angle)),
                BRAKE_RATE.max(inertia.recip()),
            );
            self.velocity = (open.nearest(controls.centre + self.velocity / braking)
                - controls.centre)
                * braking;
            let lost = self.velocity * tick.share(inertia.recip());
            self.velocity -= lost;
            if self.velocity.length() < lens.resolve(None, 1.0) * scale {
                self.velocity = DVec2::ZERO;
            }
            return lost * inertia;
        }
        DVec2::ZERO
    }
}

impl Panning {
    /// How far keys, a stick and the edges of a screen of this `size` pan in one step.
    pub fn pixels(&self, gestures: &Gestures, size: DVec2) -> DVec2 {
        let margin = self.edge_margin.unwrap_or(size.min_element() / 64.0);
        let cursor = gestures
            .hovering
            .filter(|at| margin > 0.0 && *at == at.clamp(DVec2::ZERO, size));
        let edge = cursor.map_or(DVec2::ZERO, |at| {
            DVec2::from(at.cmpge(size - margin - 1.0)) - DVec2::from(at.cmple(DVec2::splat(margin)))
        });
        (gestures.stick + edge).clamp_length_max(1.0)
            * self.speed.unwrap_or(size.min_element() * 1.5)
            * gestures.seconds
    }
}
