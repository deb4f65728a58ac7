//! Puts a step's figures into the camera's account.

use super::stages::given::Given;
use super::walls::Walls;
use crate::account::{Account, Cause, Effect};
use glam::DVec2;

/// Where the view stood after each stage, or what that stage added.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stages {
    pub anchor: DVec2,
    pub zone_offset: DVec2,
    pub framing: DVec2,
    /// All leans together, before and after the screen margin.
    pub leans: [DVec2; 2],
    pub goal: DVec2,
    pub slack: DVec2,
    pub eased: DVec2,
    pub kept: DVec2,
    pub locked: DVec2,
    pub confined: DVec2,
    pub peeking: DVec2,
    pub peek: DVec2,
    pub shown: DVec2,
    /// The view's size as rooms and zones have it, and in the end.
    pub scales: [f64; 2],
}

impl Stages {
    pub fn explain(&self, given: &Given, walls: &Walls, account: &mut Account) {
        let scene = given.scene;
        let mut note = |cause, by| account.note(cause, Effect::Pixels(by));
        let anchor = match scene.rail {
            Some(_) => Cause::new("Rail", "rail"),
            None => Cause::new("Ground lock", "ground_lock"),
        };
        let smoothing = if scene.smoothing().is_some() {
            "position_smoothing_speed"
        } else {
            "follow_rate"
        };
        let drags = match self.slack {
            DVec2 { x: ..0.0, .. } => "drag_right_margin",
            DVec2 { x: 0.0, y: ..0.0 } => "drag_bottom_margin",
            DVec2 { x: 0.0, .. } => "drag_top_margin",
            _ => "drag_left_margin",
        };
        let wall = match (walls.room, walls.bounds) {
            (Some(_), _) => Cause::new("Room", "room_size"),
            (_, Some(_)) => Cause::new("Bounds", "bounds"),
            _ if scene.settings.one_way != DVec2::ZERO => Cause::new("One way", "one_way"),
            _ => Cause::new("Limits", "limit_*"),
        };
        note(anchor, self.anchor - scene.target.position);
        note(
            Cause::new("Offset", "follow_offset"),
            scene.settings.follow_offset,
        );
        note(
            Cause::new("Zone", "offset"),
            self.zone_offset + self.locked - self.kept,
        );
        note(Cause::new("Group framing", "padding"), self.framing);
        note(
            Cause::new("Screen margin", "screen_margin"),
            self.leans[1] - self.leans[0] - self.framing,
        );
        note(Cause::new("Dead zone", drags), self.slack);
        note(
            Cause::new("Smoothing", smoothing),
            self.eased - self.goal - self.slack,
        );
        note(
            Cause::new("Keeping the target on screen", "keep_on_screen"),
            self.kept - self.eased,
        );
        note(wall, self.confined - self.locked);
        note(Cause::asked("Peek", "peek_distance"), self.peek);
        note(
            Cause::new("Transition", "slide_time"),
            self.shown - self.peeking,
        );
        let [of_level, scale] = self.scales;
        account.note(
            Cause::new("Room or zone zoom", "zoom"),
            Effect::Zoom(of_level.recip()),
        );
        account.note(
            Cause::new("Group zoom", "max_view"),
            Effect::Zoom(of_level / scale),
        );
    }
}
