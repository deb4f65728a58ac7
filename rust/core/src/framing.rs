//! Frames the target together with others, by leaning and zooming.

use crate::lens::{Distance, Lens, rotated};
use crate::rect::Rect;
use crate::tick::Tick;
use glam::DVec2;

/// A dropped member must come back to this share of the drop distance.
const TAKE_BACK: f64 = 0.85;
/// The next whole zoom step in must have this much room to spare.
const STEP_IN_SPARE: f64 = 1.05;
/// With `min_view` at 0, members on one spot would zoom in without end.
const SMALLEST_VIEW: f64 = 1.0 / 16.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub padding: Distance,
    pub min_view: Distance,
    pub max_view: Distance,
    pub drop_distance: Distance,
    pub zoom_rate: f64,
    /// With whole zoom steps: the screen pixels that a world pixel covers at the game's zoom.
    pub pixel_size: Option<f64>,
}

impl Settings {
    /// The narrowest and widest view, for a camera whose own view is `width` wide.
    pub fn widths(&self, width: f64) -> (f64, f64) {
        let widest = match self.max_view {
            None => width * 1.875,
            Some(0.0) => width,
            Some(typed) => typed.max(width * SMALLEST_VIEW),
        };
        match self.min_view {
            None => (width.min(widest), widest),
            Some(typed) => (typed.max(width * SMALLEST_VIEW), widest.max(typed)),
        }
    }
}

/// What the camera has settled before framing starts.
#[derive(Clone, Copy, Debug)]
pub struct Stage<'a> {
    pub lens: &'a Lens,
    pub angle: f64,
    pub margin: f64,
    /// The view's scale without framing: a room's zoom.
    pub scale: f64,
    /// How many times larger than that the walls let the view grow.
    pub room_to_grow: f64,
    /// The camera eases its position, so a change of members needs no easing here.
    pub camera_eases: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub lean: DVec2,
    /// Multiplies the stage's scale.
    pub scale: f64,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            lean: DVec2::ZERO,
            scale: 1.0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Framing {
    frame: Frame,
    /// What is left of the jump that the last change of members would have caused.
    carry: DVec2,
    /// A checksum of the members in view, to notice such a change.
    members: u64,
    dropped: Vec<u64>,
    dropped_before: Vec<u64>,
    whole_step: f64,
}

impl Framing {
    /// `others` are each an identity and a position relative to the target.
    pub fn step(
        &mut self,
        settings: &Settings,
        stage: &Stage,
        others: impl Iterator<Item = (u64, DVec2)>,
        tick: Tick,
    ) -> Frame {
        if tick.is_cut {
            self.dropped.clear();
            self.whole_step = f64::INFINITY;
        }
        let view = stage.lens.view() * stage.scale;
        let (narrowest, widest) = settings.widths(view.x);
        let most = (widest / view.x).min(stage.room_to_grow);
        let mut range = ((narrowest / view.x).min(most), most);
        let pixel_size = settings.pixel_size.map(|size| size / stage.scale);
        if let Some(pixel_size) = pixel_size {
            range = whole_range(range, pixel_size);
        }

        let largest_span = view * range.1 * (1.0 - 2.0 * stage.margin);
        let (span, members) = self.gather(settings, stage.angle, largest_span, others);
        let mut lean = DVec2::ZERO;
        let mut needed = 1.0;
        if members != 0 {
            // A group belongs in the middle of the screen, whichever corner the camera is held by.
            let scale = stage.scale * self.frame.scale;
            let anchor_shift = stage.lens.anchor_shift(scale, stage.angle);
            lean = rotated(span.centre(), stage.angle) - anchor_shift;
            let padding = stage.lens.resolve(settings.padding, 104.0);
            needed = ((span.size() + padding) / view).max_element();
        }
        if let Some(pixel_size) = pixel_size {
            let spare = if members == 0 { 1.0 } else { STEP_IN_SPARE };
            needed = self.on_whole_step(needed.max(SMALLEST_VIEW / 2.0), pixel_size, spare);
        }
        let scale = needed.clamp(range.0, range.1);
        self.ease(Frame { lean, scale }, members, settings, stage, tick)
    }

    /// Eases back to the camera's own view.
    pub fn let_go(&mut self, settings: &Settings, stage: &Stage, tick: Tick) -> Frame {
        self.ease(Frame::default(), 0, settings, stage, tick)
    }

    /// The box, in screen axes, round the target and the others that are close enough.
    fn gather(
        &mut self,
        settings: &Settings,
        angle: f64,
        largest_span: DVec2,
        others: impl Iterator<Item = (u64, DVec2)>,
    ) -> (Rect, u64) {
        std::mem::swap(&mut self.dropped, &mut self.dropped_before);
        self.dropped.clear();
        let mut span = Rect::at(DVec2::ZERO);
        let mut members = 0_u64;
        for (id, apart) in others {
            let apart = rotated(apart, -angle);
            let was_dropped = self.dropped_before.binary_search(&id).is_ok();
            let allowed = if was_dropped { TAKE_BACK } else { 1.0 };
            let is_close = match settings.drop_distance {
                Some(distance) => distance > 0.0 && apart.length() <= distance * allowed,
                None => apart.abs().cmple(largest_span * allowed).all(),
            };
            if is_close {
                span = span.including(apart);
                members = members.rotate_left(7).wrapping_add(id) | 1 << 63;
            } else {
                self.dropped.push(id);
            }
        }
        self.dropped.sort_unstable();
        (span, members)
    }

    /// Steps out as soon as the group needs it, and back in only with room to spare.
    fn on_whole_step(&mut self, needed: f64, pixel_size: f64, spare: f64) -> f64 {
        let step_for = |scale: f64| (pixel_size / scale + 1e-6).floor().max(1.0);
        self.whole_step = self
            .whole_step
            .clamp(step_for(needed * spare), step_for(needed));
        pixel_size / self.whole_step
    }

    fn ease(
        &mut self,
        goal: Frame,
        members: u64,
        settings: &Settings,
        stage: &Stage,
        tick: Tick,
    ) -> Frame {
        let last = self.frame;
        if members != self.members && !stage.camera_eases {
            self.carry = last.lean - goal.lean;
        }
        self.members = members;
        self.carry = self
            .carry
            .map(|axis| tick.ease(axis, 0.0, settings.zoom_rate));
        self.frame = Frame {
            lean: goal.lean + self.carry,
            scale: tick.ease(last.scale, goal.scale, settings.zoom_rate),
        };
        self.frame
    }
}

/// Narrows a range of scales to whole steps. With none inside it, takes the next step in.
fn whole_range((least, most): (f64, f64), pixel_size: f64) -> (f64, f64) {
    let furthest = (pixel_size / most - 1e-6).ceil().max(1.0);
    let closest = (pixel_size / least + 1e-6).floor().max(furthest);
    (pixel_size / closest, pixel_size / furthest)
}
