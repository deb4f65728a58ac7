//! The frame stage: leans and zooms to hold everyone that the camera's groups have pooled.

use super::glide::Glide;
use super::headroom::Headroom;
use crate::camera_2d::lens::Lens;
use crate::camera_2d::walls::Walls;
use crate::geometry::angle::rotated;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::DVec2;

/// The next whole zoom step in must have this much room to spare.
const STEP_IN_SPARE: f64 = 1.05;
/// With `min_view` at 0, members on one spot would zoom in without end.
pub const SMALLEST_VIEW: f64 = 1.0 / 16.0;

/// What the camera has settled before framing starts.
#[derive(Clone, Copy, Debug)]
pub struct Stage<'a> {
    pub anchor: DVec2,
    pub lens: &'a Lens,
    pub angle: f64,
    pub margin: f64,
    /// The view's scale without framing: a room's zoom.
    pub scale: f64,
    pub walls: &'a Walls,
}

impl Stage<'_> {
    /// How many times larger the walls let the view grow.
    pub fn room_to_grow(&self) -> f64 {
        self.walls
            .room_to_grow(self.lens.reach(self.scale, self.angle))
    }
}

/// Those who must be in view.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    /// The box round them and the anchor, from the anchor, in screen axes.
    pub span: Rect,
    /// A checksum of who they are, to notice a change. 0 is nobody.
    pub members: u64,
    pub padding: DVec2,
    /// The least and the most that the stage's scale may be multiplied by.
    pub range: (f64, f64),
    /// With whole zoom steps: the screen pixels that a world pixel covers at the stage's scale.
    pub pixel_size: Option<f64>,
    pub zoom_rate: f64,
}

impl Pool {
    /// One box round both, with the more generous of each setting. A group with nobody in view has
    /// no say.
    pub fn join(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        let (Some(a), Some(b)) = (a, b) else {
            return a.or(b);
        };
        Some(match (a.members, b.members) {
            (0, 1..) => b,
            (1.., 0) => a,
            _ => Self {
                span: a.span.including(b.span.min).including(b.span.max),
                members: a.members.wrapping_add(b.members) | (a.members & 1 << 63),
                padding: a.padding.max(b.padding),
                range: (a.range.0.max(b.range.0), a.range.1.max(b.range.1)),
                pixel_size: a.pixel_size.or(b.pixel_size),
                zoom_rate: a.zoom_rate.max(b.zoom_rate),
            },
        })
    }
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    frame: Frame,
    /// The jumps of the lean and of the wanted scale that a change of members would cause.
    lean_glide: Glide,
    scale_glide: Glide,
    wanted_scale: Option<f64>,
    pub headroom: Headroom,
    members: u64,
    /// The last pool's, to ease back with once there is none.
    zoom_rate: f64,
    whole_step: Option<f64>,
}

impl Framing {
    /// `fitting` gives as much of a wanted scale as there is room for.
    pub fn step(
        &mut self,
        pool: Option<Pool>,
        stage: &Stage,
        fitting: impl Fn(f64) -> f64,
        tick: Tick,
    ) -> Frame {
        if tick.is_cut {
            self.whole_step = None;
        }
        let (goal, members) = match pool {
            Some(pool) => (self.fit(&pool, stage), pool.members),
            None if self.frame == Frame::default() => return self.frame,
            None => (Frame::default(), 0),
        };
        self.zoom_rate = pool.map_or(self.zoom_rate, |pool| pool.zoom_rate);
        if members != std::mem::replace(&mut self.members, members) && self.zoom_rate > 0.0 {
            let last = self.wanted_scale.unwrap_or(1.0);
            self.lean_glide.start(self.frame.lean - goal.lean);
            self.scale_glide.start(DVec2::X * (last - goal.scale));
        }
        let wanted = (goal.scale + self.scale_glide.step(tick).x).max(SMALLEST_VIEW / 2.0);
        self.wanted_scale = Some(wanted);
        let most = self.headroom.step(self.frame.scale, wanted, fitting, tick);
        // Walls do not wait for the easing. The slide to new ones covers the difference.
        let scale = tick.ease(self.frame.scale, wanted.min(most), self.zoom_rate);
        self.frame = Frame {
            lean: goal.lean + self.lean_glide.step(tick),
            scale: scale.min(most).min(stage.room_to_grow()),
        };
        self.frame
    }

    fn fit(&mut self, pool: &Pool, stage: &Stage) -> Frame {
        let mut lean = DVec2::ZERO;
        let mut needed = 1.0;
        if pool.members != 0 {
            // A group belongs in the middle of the screen, whichever corner the camera is held by.
            let scale = stage.scale * self.frame.scale;
            let anchor_shift = stage.lens.anchor_shift(scale, stage.angle);
            lean = rotated(pool.span.centre(), stage.angle) - anchor_shift;
            let view = stage.lens.free_view() * stage.scale;
            needed = ((pool.span.size() + pool.padding) / view).max_element();
        }
        if let Some(pixel_size) = pool.pixel_size {
            let spare = if pool.members == 0 {
                1.0
            } else {
                STEP_IN_SPARE
            };
            needed = self.on_whole_step(needed.max(SMALLEST_VIEW / 2.0), pixel_size, spare);
        }
        Frame {
            lean,
            scale: needed.clamp(pool.range.0, pool.range.1),
        }
    }

    /// Steps out as soon as the group needs it, and back in only with room to spare.
    fn on_whole_step(&mut self, needed: f64, pixel_size: f64, spare: f64) -> f64 {
        let step_for = |scale: f64| (pixel_size / scale + 1e-6).floor().max(1.0);
        let last = self.whole_step.unwrap_or(f64::INFINITY);
        let step = last.clamp(step_for(needed * spare), step_for(needed));
        pixel_size / *self.whole_step.insert(step)
    }
}
