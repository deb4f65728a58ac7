//! What a director needs of 2D or 3D, and of cameras that are not Followcam's.

use followcam_core::director::shake::Jolt;
use followcam_core::director::shot::{CameraId, Shot};
use glam::DVec3;
use godot::classes::Viewport;
use godot::prelude::*;

/// Gives the shot that a camera which is not current would have now.
pub type IdleShot<S> = Box<dyn FnMut(&Viewport) -> Option<S>>;

/// Each director has one, to remember what it has done to a plain camera's picture.
pub trait PlainCameras: Default + 'static {
    type Shot: Shot;
    type Walls: BlendWalls<Shot = Self::Shot>;

    fn current_camera(viewport: &Viewport) -> Option<InstanceId>;

    /// Asking a camera costs far less than asking its viewport which one is current.
    fn is_current(&mut self, camera: InstanceId) -> bool;

    /// Whether `camera` could be made current on `viewport`.
    fn is_on(camera: &Gd<Node>, viewport: &Gd<Viewport>) -> bool;

    fn is_enabled(_camera: &Gd<Node>) -> bool {
        true
    }

    /// The camera that the engine turns to when the current one is disabled.
    fn engines_pick(_viewport: &Viewport) -> Option<InstanceId> {
        None
    }

    fn is_a_zones_camera(camera: CameraId) -> bool;

    fn make_current(plain_camera: Gd<Node>);

    /// The same number as that world's tremors have.
    fn world(viewport: &Viewport) -> Option<u64>;

    /// Keeps a camera that reports no shots live in a blend. It was last `drawn` so, if ever.
    fn watch(camera: Gd<Node>, drawn: Option<Self::Shot>) -> IdleShot<Self::Shot>;

    /// The current camera's own shot, without whatever `show` has done to it.
    fn own_shot(&mut self, viewport: &Viewport) -> Option<Self::Shot>;

    /// How far full trauma throws that shot, on auto.
    fn shake_distance(viewport: &Viewport, shot: Self::Shot) -> f64;

    /// How far from that shot a tremor is felt, on auto.
    fn tremor_radius(viewport: &Viewport, shot: Self::Shot) -> f64;

    /// The centre and the radius of a ball round all that a tremor's distance is measured to.
    fn extent(shot: Self::Shot) -> (DVec3, f64);

    /// Shows another picture than the plain current camera's own.
    fn show(&mut self, viewport: &mut Viewport, shot: Self::Shot, jolt: Jolt);

    /// Undoes `show`. The camera may no longer be current, or there.
    fn give_back(&mut self, viewport: &mut Viewport);
}

/// The walls that a blend and a shake keep to: those of any camera that has a part in the picture.
pub trait BlendWalls: Default {
    type Shot: Shot;
    /// What one camera says of its walls.
    type Own: Default;

    /// `first` wins where the two differ.
    fn join(first: Self::Own, second: &Self::Own) -> Self::Own;

    fn with<R>(
        &mut self,
        viewport: &Gd<Viewport>,
        walls: &Self::Own,
        work: impl FnOnce(&mut <Self::Shot as Shot>::Level<'_>) -> R,
    ) -> R;
}
