//! The result of a step, before walls.

use super::lens::{Lens, allowed_fov};
use super::orientation::{level, level_back, slerp, yaw_of};
use glam::{DQuat, DVec2, DVec3, FloatExt};

#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    /// A point that is known to be outside walls.
    pub target: DVec3,
    /// What the view is about. The camera turns round it, and zooms toward it.
    pub pivot: DVec3,
    /// Where the camera is, unless the arm is to place it for each frame.
    pub placement: Option<Placement>,
    /// The frame whose Y is up.
    pub upright: DQuat,
    pub framing: Framing,
    /// What is left of a jump that is being spread over time.
    pub detour: Placement,
    /// How far above the target the point is that walls must not hide. Its shapes have the last word.
    pub sight_height: f64,
    /// The camera turns with a target that is upside down.
    pub is_turned_over: bool,
    /// The camera goes round the pivot by itself, or at the player's wish.
    pub goes_round: bool,
    /// Walls may swing it round the target.
    pub may_swing: bool,
}

/// From the pivot to a camera that the player or the game can turn between steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arm {
    pub rotation: DQuat,
    /// The rotation is in the upright frame, and not the world's.
    pub follows_up: bool,
    pub distance: f64,
    /// How far to the right of the pivot the camera looks.
    pub shoulder: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub position: DVec3,
    pub orientation: DQuat,
}

/// How much more is shown than the game's own lens and distance would show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    /// The share that is added to the distance, or to the size of an orthogonal view.
    pub growth: f64,
    /// Added to the distance, and to the size of an orthogonal view.
    pub back_off: f64,
    pub widening: f64,
    /// From 0 to 1: how far a shifted lens is moved back to have the pivot in its middle.
    pub centring: f64,
    /// Degrees added to the field of view.
    pub fov_boost: f64,
}

/// A pose with the camera in its place.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub pivot: DVec3,
    pub position: DVec3,
    pub orientation: DQuat,
    pub lens: Lens,
}

impl Arm {
    /// The point that the camera looks at, and its place.
    pub fn place(&self, pivot: DVec3, upright: DQuat) -> (DVec3, Placement) {
        let orientation = self.orientation(upright);
        let pivot = pivot + orientation * DVec3::X * self.shoulder;
        let position = pivot + orientation * DVec3::Z * self.distance;
        (pivot, Placement::new(position, orientation))
    }

    /// The level frame whose X is the screen's right. It exists for a view straight down too.
    pub fn level_frame(&self, upright: DQuat) -> DQuat {
        let back = level_back(self.orientation(upright), upright);
        level(upright, yaw_of(back, upright).unwrap_or(0.0))
    }

    fn orientation(&self, upright: DQuat) -> DQuat {
        match self.follows_up {
            true => upright * self.rotation,
            false => self.rotation,
        }
    }
}

impl Placement {
    pub fn new(position: DVec3, orientation: DQuat) -> Self {
        Self {
            position,
            orientation,
        }
    }

    pub fn lerp(self, to: Self, share: f64) -> Self {
        let orientation = slerp(self.orientation, to.orientation, share);
        Self::new(self.position.lerp(to.position, share), orientation)
    }
}

impl View {
    /// How far ahead of the camera the pivot is.
    pub fn depth(&self) -> f64 {
        self.position.distance(self.pivot)
    }

    /// The share of `offset` that stays within the share `limit` of the view, for a point that is at
    /// `start` from the pivot.
    pub fn share_in_view(&self, start: DVec3, offset: DVec3, limit: f64) -> f64 {
        let [start, offset] = [start, offset].map(|it| self.orientation.inverse() * it);
        let [reach, spread] =
            [self.lens.reach(self.depth()), self.lens.spread()].map(|it| it * limit);
        let share = |side: f64| {
            let outward = |vector: DVec3| vector.truncate() * side + spread * vector.z;
            let (room, used) = ((reach - outward(start)).max(DVec2::ZERO), outward(offset));
            DVec2::select(used.cmpgt(room), room / used, DVec2::ONE).min_element()
        };
        share(1.0).min(share(-1.0))
    }
}

impl Pose {
    pub fn lerp(&self, to: &Self, share: f64) -> Self {
        if share >= 1.0 {
            return *to;
        }
        let (framing, end) = (self.framing, to.framing);
        let ends = self.placement.zip(to.placement);
        Self {
            target: self.target.lerp(to.target, share),
            pivot: self.pivot.lerp(to.pivot, share),
            placement: ends.map(|(from, to)| from.lerp(to, share)).or(to.placement),
            upright: slerp(self.upright, to.upright, share),
            framing: Framing {
                growth: framing.growth.lerp(end.growth, share),
                back_off: framing.back_off.lerp(end.back_off, share),
                widening: framing.widening.lerp(end.widening, share),
                centring: framing.centring.lerp(end.centring, share),
                fov_boost: framing.fov_boost.lerp(end.fov_boost, share),
            },
            detour: self.detour.lerp(to.detour, share),
            sight_height: self.sight_height.lerp(to.sight_height, share),
            ..*to
        }
    }

    pub fn shift(&mut self, by: DVec3) {
        self.target += by;
        self.pivot += by;
        if let Some(placement) = &mut self.placement {
            placement.position += by;
        }
    }

    /// `arm` and `lens` may be newer than the step, so a flick of the mouse shows at once.
    pub fn view(&self, arm: Option<Arm>, lens: &Lens) -> View {
        let (pivot, placed) = match self.placement {
            Some(placement) => (self.pivot, placement),
            None => arm.unwrap_or_default().place(self.pivot, self.upright),
        };
        let (framing, mut lens, mut position) = (self.framing, *lens, placed.position);
        if lens.is_orthogonal() {
            lens.size += (lens.size * framing.growth + framing.widening) * lens.size_share;
        } else {
            lens.fov = allowed_fov(lens.fov + framing.fov_boost);
            position += (position - pivot) * framing.growth;
        }
        position += placed.orientation * DVec3::Z * framing.back_off;
        let aside = placed.orientation
            * (lens.shift * -framing.centring * position.distance(pivot)).extend(0.0);
        View {
            pivot: pivot + aside,
            position: position + aside + self.detour.position,
            orientation: self.detour.orientation * placed.orientation,
            lens,
        }
    }
}
