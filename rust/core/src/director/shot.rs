//! All that a director needs to know of a camera.

pub type CameraId = u64;

/// Where a camera wants the view, in 2D or 3D.
pub trait Shot: Copy {
    fn mix(self, to: Self, share: f64) -> Self;
}
