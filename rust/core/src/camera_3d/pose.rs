//! The result of a step, before walls.

use super::composition::Composition;
use super::lens::{Lens, allowed_fov};
use super::orientation::{level, level_back, slerp, yaw_of};
use super::view::View;
use crate::timing::tick::smoothstep;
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
    /// The camera stays where the game has put it, so neither walls nor framing may move it.
    pub is_fixed: bool,
    /// Where a first-person view is.
    pub eyes: Option<Eyes>,
    /// Where the `look_target` is.
    pub look: Option<LookTarget>,
    pub composition: Composition,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LookTarget {
    pub id: u64,
    /// The middle of its shapes, and half of their longest side.
    pub position: DVec3,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Eyes {
    pub point: DVec3,
    /// An arm that is shorter than this gives up its lag and its shoulder, and moves to the eyes.
    pub near: f64,
}

/// From the pivot to a camera that the player or the game can turn between steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arm {
    pub rotation: DQuat,
    /// The rotation is in the upright frame, and not the world's.
    pub follows_up: bool,
    /// It is turning by itself, as when it recentres or locks on, so the walls on its way can be foreseen.
    pub turns_itself: bool,
    /// How many radians of that turn are left, if it is known where it ends.
    pub turn_left: Option<f64>,
    pub distance: f64,
    /// How far to the right of the pivot the camera looks.
    pub shoulder: f64,
    /// About the view's own axis, in radians.
    pub roll: f64,
    /// The logarithm of what the player's zoom multiplies an orthogonal view's size by.
    pub zoom: f64,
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

impl Arm {
    /// How far apart the two would put the camera.
    pub fn gap_to(&self, other: &Self) -> f64 {
        let [from, to] =
            [self, other].map(|it| it.rotation * DVec3::new(it.shoulder, 0.0, it.distance));
        from.distance(to)
    }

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
            eyes: to.eyes.map(|end| Eyes {
                point: self.eyes.unwrap_or(end).point.lerp(end.point, share),
                ..end
            }),
            look: to.look.map(|end| {
                let from = self.look.filter(|it| it.id == end.id).unwrap_or(end);
                LookTarget {
                    position: from.position.lerp(end.position, share),
                    ..end
                }
            }),
            composition: self.composition.lerp(to.composition, share),
            ..*to
        }
    }

    pub fn shift(&mut self, by: DVec3) {
        self.target += by;
        self.pivot += by;
        self.composition.shift(by);
        self.eyes.iter_mut().for_each(|eyes| eyes.point += by);
        self.look.iter_mut().for_each(|look| look.position += by);
        if let Some(placement) = &mut self.placement {
            placement.position += by;
        }
    }

    /// From 0 in first person to 1 in third person.
    pub fn outside(&self, arm: Option<Arm>) -> f64 {
        self.eyes.zip(arm).map_or(1.0, |(eyes, arm)| {
            smoothstep(arm.distance / eyes.near.max(1e-6))
        })
    }

    /// The view that meets the walls.
    pub fn slid_view(&self, arm: Option<Arm>, lens: &Lens) -> View {
        let view = self.view(arm, lens);
        let slide = self.composition.slid.slide(&view);
        if slide == DVec2::ZERO {
            return view;
        }
        let aside = view.orientation * slide.extend(0.0) * self.outside(arm);
        View {
            pivot: view.pivot + aside,
            position: view.position + aside,
            ..view
        }
    }

    fn place_on(&self, mut arm: Arm, lens: &Lens) -> (DVec3, Placement) {
        let outside = self.outside(Some(arm));
        let eyes = self.eyes.filter(|_| outside < 1.0);
        arm.shoulder *= outside;
        if lens.is_orthogonal() && arm.zoom < 0.0 {
            // Coming closer would only cut into the scenery.
            arm.distance /= arm.zoom.exp();
        }
        arm.place(
            eyes.map_or(self.pivot, |eyes| eyes.point.lerp(self.pivot, outside)),
            self.upright,
        )
    }

    /// `arm` and `lens` may be newer than the step, so a flick of the mouse shows at once.
    pub fn view(&self, arm: Option<Arm>, lens: &Lens) -> View {
        let (pivot, placed) = match self.placement {
            Some(placement) => (self.pivot, placement),
            None => self.place_on(arm.unwrap_or_default(), lens),
        };
        let (framing, mut lens, mut position) = (self.framing, *lens, placed.position);
        if lens.is_orthogonal() {
            let factor = (1.0 + framing.growth) * arm.map_or(1.0, |arm| arm.zoom.exp());
            lens.size += (lens.size * (factor - 1.0) + framing.widening) * lens.size_share;
        } else {
            lens.fov = allowed_fov(lens.fov + framing.fov_boost);
            position += (position - pivot) * framing.growth;
        }
        position += placed.orientation * DVec3::Z * framing.back_off;
        let aside = match lens.shift * -framing.centring {
            DVec2::ZERO => DVec3::ZERO,
            shift => placed.orientation * (shift * position.distance(pivot)).extend(0.0),
        };
        View {
            pivot: pivot + aside,
            position: position + aside + self.detour.position,
            orientation: self.detour.orientation * placed.orientation,
            lens,
        }
    }
}
