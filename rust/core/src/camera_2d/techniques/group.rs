//! Chooses who is framed together with the target, and how closely.

use crate::camera_2d::lens::Distance;
use crate::camera_2d::stages::framing::{Pool, SMALLEST_VIEW, Stage};
use crate::camera_2d::technique::Technique;
use crate::geometry::angle::rotated;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::{DVec2, DVec3};

/// A dropped member must come back to this share of the drop distance.
const TAKE_BACK: f64 = 0.85;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub padding: Distance,
    /// Multiplies the padding on each axis. `None` is the same on both.
    pub padding_axes: Option<DVec2>,
    /// The camera follows the middle of the members, so none of them is ever dropped.
    pub is_leaderless: bool,
    /// That of the leader, if it is not 1.
    pub target_weight: Option<f64>,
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

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub id: u64,
    pub position: DVec2,
    /// Above 0.
    pub weight: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Group {
    pub settings: Settings,
    pub members: Vec<Member>,
    dropped: Vec<u64>,
    dropped_before: Vec<u64>,
}

impl Technique for Group {
    fn frame(&mut self, stage: &Stage, tick: Tick) -> Option<Pool> {
        if tick.is_cut {
            self.dropped.clear();
        }
        let view = stage.lens.view() * stage.scale;
        let (narrowest, widest) = self.settings.widths(view.x);
        let most = (widest / view.x).min(stage.room_to_grow());
        let mut range = ((narrowest / view.x).min(most), most);
        let pixel_size = self.settings.pixel_size.map(|size| size / stage.scale);
        if let Some(pixel_size) = pixel_size {
            range = whole_range(range, pixel_size);
        }
        let (span, members) = self.gather(
            stage,
            view * stage.lens.window.size() * range.1 * (1.0 - 2.0 * stage.margin),
        );
        Some(Pool {
            span,
            members,
            padding: self.settings.padding_axes.unwrap_or(DVec2::ONE)
                * stage.lens.resolve(self.settings.padding, 104.0),
            range,
            pixel_size,
            zoom_rate: self.settings.zoom_rate,
        })
    }
}

impl Group {
    /// The box round the target and the members that are close enough, and a checksum of those.
    fn gather(&mut self, stage: &Stage, largest_span: DVec2) -> (Rect, u64) {
        std::mem::swap(&mut self.dropped, &mut self.dropped_before);
        self.dropped.clear();
        let mut balance = Balance::default();
        if !self.settings.is_leaderless {
            balance.add(DVec2::ZERO, self.settings.target_weight.unwrap_or(1.0));
        }
        let mut checksum = 0_u64;
        for &Member {
            id,
            position,
            weight,
        } in &self.members
        {
            let apart = rotated(position - stage.anchor, -stage.angle);
            let was_dropped = self.dropped_before.binary_search(&id).is_ok();
            let allowed = if was_dropped { TAKE_BACK } else { 1.0 };
            let is_close = match self.settings.drop_distance {
                _ if self.settings.is_leaderless => true,
                Some(distance) => distance > 0.0 && apart.length() <= distance * allowed,
                None => apart.abs().cmple(largest_span * allowed).all(),
            };
            if is_close {
                balance.add(apart, weight);
                checksum = checksum.rotate_left(7).wrapping_add(id) | 1 << 63;
            } else {
                self.dropped.push(id);
            }
        }
        self.dropped.sort_unstable();
        (balance.span().unwrap_or(Rect::at(DVec2::ZERO)), checksum)
    }
}

/// The middle of a group with no leader, and a checksum of who is in it.
pub fn middle(members: &[Member]) -> Option<(DVec2, u64)> {
    let mut balance = Balance::default();
    members
        .iter()
        .for_each(|member| balance.add(member.position, member.weight));
    let checksum = members.iter().fold(0_u64, |sum, member| {
        sum.wrapping_add(member.id.rotate_left(17) ^ member.id)
    });
    Some((balance.span()?.centre(), checksum))
}

/// A box that holds every member, with its centre drawn toward the heavier ones.
#[derive(Default)]
struct Balance {
    tight: Option<Rect>,
    /// Sums of the positions with a count as Z, plain and weighted.
    plain: DVec3,
    weighted: DVec3,
}

impl Balance {
    fn add(&mut self, position: DVec2, weight: f64) {
        self.tight = Some(self.tight.unwrap_or(Rect::at(position)).including(position));
        self.plain += position.extend(1.0);
        self.weighted += position.extend(1.0) * weight;
    }

    fn span(&self) -> Option<Rect> {
        let [plain, weighted] = [self.plain, self.weighted].map(|sum| sum.truncate() / sum.z);
        let (tight, pull) = (self.tight?, weighted - plain);
        let centre = tight.nearest(tight.centre() + pull);
        Some(
            tight
                .including(2.0 * centre - tight.min)
                .including(2.0 * centre - tight.max),
        )
    }
}

/// Narrows a range of scales to whole steps. With none inside it, takes the next step in.
fn whole_range((least, most): (f64, f64), pixel_size: f64) -> (f64, f64) {
    let furthest = (pixel_size / most - 1e-6).ceil().max(1.0);
    let closest = (pixel_size / least + 1e-6).floor().max(furthest);
    (pixel_size / closest, pixel_size / furthest)
}
