//! Lets the player move a view over the ground by hand, as in a strategy game.

use glam::{DQuat, DVec2, DVec3};

use crate::camera_2d::techniques::browse::{Gestures, Panning};
use crate::camera_3d::bounds::Bounds;
use crate::camera_3d::lens::Lens;
use crate::camera_3d::parts::Body;
use crate::camera_3d::pose::Pose;
use crate::camera_3d::snapshot::Context;
use crate::camera_3d::steering::Steering;
use crate::camera_3d::view::View;
use crate::timing::spring::Spring;
use crate::timing::tick::Tick;

/// The stiffness of the ride over hills.
const HEIGHT_RATE: f64 = 10.0;
/// The camera stays this share of its distance above the ground under it.
const CLEARANCE: f64 = 0.1;
/// Ground that is further away than so many times the size of the view is too near the horizon to hold.
const FURTHEST: f64 = 12.0;
/// A view that is flatter than the angle with this sine pans forward no faster.
const FLATTEST: f64 = 0.3;
/// The ground is looked for from so many metres up.
const SKY: f64 = 1e3;

/// Follows a target, until the player pans.
#[derive(Default)]
pub struct Browse {
    pub bounds: Option<Bounds>,
}

impl Body for Browse {
    fn anchor(&mut self, context: &Context) -> DVec3 {
        inside(self.bounds, context.scene.target.position, context.up())
    }
}

/// The level, as the player's hand meets it.
pub struct Map<'a> {
    /// The first ground on the way between two points.
    pub ground: &'a mut dyn FnMut(DVec3, DVec3) -> Option<DVec3>,
    pub bounds: Option<Bounds>,
    /// The last step's.
    pub pose: Pose,
    pub lens: Lens,
    pub pixels: DVec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub panning: Panning,
    /// The player has the view. With no target, that is always so.
    pub is_browsing: bool,
    /// `None` while the camera follows.
    pub focus: Option<DVec3>,
    climb: f64,
    /// The point of the ground that is held, and its place on screen.
    grip: Option<(DVec3, DVec2)>,
}

impl Hand {
    /// For a camera that the game has put at `position`: it looks at the ground along the line through there.
    pub fn put_at(&mut self, position: DVec3, steering: &Steering, map: &mut Map) {
        let (ahead, up) = (
            map.view(position, steering).orientation * DVec3::NEG_Z,
            map.up(),
        );
        let on_floor = || position + ahead * position.dot(up) / (-ahead.dot(up)).max(FLATTEST);
        let focus =
            (map.ground)(position - ahead * 0.01, position + ahead * SKY).unwrap_or_else(on_floor);
        let focus = inside(map.bounds, focus, up);
        *self = Self {
            focus: Some(map.under(focus).unwrap_or(focus)),
            climb: 0.0,
            grip: None,
            ..*self
        };
    }

    /// One frame. `turn` moves the steering on.
    pub fn step(
        &mut self,
        gestures: Gestures,
        has_target: bool,
        steering: &mut Steering,
        map: &mut Map,
        turn: impl FnOnce(&mut Steering),
    ) {
        let panned = self.panning.pixels(&gestures, map.pixels);
        self.is_browsing |= panned != DVec2::ZERO || gestures.dragged != DVec2::ZERO;
        let zoom = -gestures.wheeled - gestures.pinched;
        if has_target && !self.is_browsing {
            (self.focus, self.grip) = (None, None);
            steering.zoom_by_factor(zoom);
            return turn(steering);
        }
        let mut focus = self
            .focus
            .unwrap_or(map.pose.pivot + map.pose.detour.position);
        let view = map.view(focus, steering);
        let cursor = gestures.pivot.unwrap_or(map.pixels / 2.0);
        if self.grip.is_none_or(|_| !gestures.is_held)
            && (gestures.dragged != DVec2::ZERO || zoom != 0.0)
        {
            self.grip = map
                .ground_at(&view, cursor - gestures.dragged)
                .map(|point| (point, cursor));
        } else if gestures.is_held {
            self.grip = self.grip.map(|(point, _)| (point, cursor));
        }
        steering.zoom_by_factor(zoom);
        let (angles, was_zooming) = (steering.angles(), steering.is_zooming());
        turn(steering);
        self.grip.take_if(|_| steering.angles() != angles);

        let pan = map.along_ground(&view, panned);
        focus = self.ride(focus + pan, steering, map, Tick::of(gestures.seconds));
        let view = map.view(focus, steering);
        let held = self
            .grip
            .and_then(|(point, at)| Some(point + pan - map.on_level(&view, at, point)?));
        let wanted = focus + held.unwrap_or_else(|| map.along_ground(&view, -gestures.dragged));
        let focus = *self.focus.insert(inside(map.bounds, wanted, map.up()));
        // The grip slips at the bounds, so the way back starts at once.
        let goes_on = held.is_some() && (gestures.is_held || was_zooming);
        self.grip = self
            .grip
            .filter(|_| goes_on)
            .map(|(point, at)| (point + pan + focus - wanted, at));
    }

    pub fn shift(&mut self, by: DVec3) {
        self.focus = self.focus.map(|focus| focus + by);
        self.grip = self.grip.map(|(point, at)| (point + by, at));
    }

    /// Eases to the height of the ground, and lifts the camera over a hill behind that.
    fn ride(&mut self, focus: DVec3, steering: &Steering, map: &mut Map, tick: Tick) -> DVec3 {
        let (up, view) = (map.up(), map.view(focus, steering));
        let mut rise_to_ground =
            |point: DVec3| map.under(point).map(|ground| (ground - point).dot(up));
        let least =
            rise_to_ground(view.position).map_or(f64::MIN, |rise| rise + CLEARANCE * view.depth());
        let mut height = Spring {
            value: 0.0,
            speed: self.climb,
        };
        height.step(
            rise_to_ground(focus).unwrap_or(0.0).max(least),
            HEIGHT_RATE,
            f64::MAX,
            tick,
        );
        self.climb = height.speed;
        focus + up * height.value.max(least - CLEARANCE * view.depth() / 2.0)
    }
}

impl Map<'_> {
    fn up(&self) -> DVec3 {
        self.pose.upright * DVec3::Y
    }

    fn view(&self, pivot: DVec3, steering: &Steering) -> View {
        let pose = Pose {
            pivot,
            upright: self.pose.upright,
            framing: self.pose.framing,
            ..Pose::default()
        };
        pose.view(Some(steering.arm()), &self.lens)
    }

    fn under(&mut self, point: DVec3) -> Option<DVec3> {
        let up = self.up() * SKY;
        (self.ground)(point + up, point - up)
    }

    fn ray(&self, view: &View, pixel: DVec2) -> (DVec3, DVec3, f64) {
        let (start, direction) =
            view.ray_through((pixel / self.pixels - 0.5) * DVec2::new(2.0, -2.0));
        (
            start,
            direction,
            view.depth() + FURTHEST * view.lens.reach(view.depth()).max_element(),
        )
    }

    fn ground_at(&mut self, view: &View, pixel: DVec2) -> Option<DVec3> {
        let (start, direction, furthest) = self.ray(view, pixel);
        (self.ground)(start, start + direction * furthest)
            .or_else(|| self.on_level(view, pixel, view.pivot))
    }

    /// What a pixel shows of the level plane through `point`.
    fn on_level(&self, view: &View, pixel: DVec2, point: DVec3) -> Option<DVec3> {
        let (start, direction, furthest) = self.ray(view, pixel);
        let way = (point - start).dot(self.up()) / direction.dot(self.up());
        let is_ahead = way > 0.0 || view.lens.is_orthogonal();
        (is_ahead && way.abs() < furthest).then(|| start + direction * way)
    }

    /// The level move that takes the middle of the view by so many pixels.
    fn along_ground(&self, view: &View, pixels: DVec2) -> DVec3 {
        let metres = pixels / self.pixels * 2.0 * view.lens.reach(view.depth());
        let [right, back] = [DVec3::X, DVec3::Z].map(|axis| view.orientation * axis);
        right * metres.x + right.cross(self.up()) * metres.y / back.dot(self.up()).max(FLATTEST)
    }
}

/// The height is free.
fn inside(bounds: Option<Bounds>, point: DVec3, up: DVec3) -> DVec3 {
    bounds.map_or(
        point,
        |Bounds {
             centre,
             rotation,
             reach,
             ..
         }| {
            let into: DQuat = rotation.inverse();
            let local = into * (point - centre);
            let mut excess = local - local.clamp(-reach, reach);
            excess[(into * up).abs().max_position()] = 0.0;
            point - rotation * excess
        },
    )
}
