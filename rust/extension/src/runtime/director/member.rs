//! What a director knows of one of Followcam's cameras, without having to ask it.

use super::plain_cameras::{BlendWalls, PlainCameras};
use followcam_core::director::claims::Standing;
use followcam_core::views::split::Enclosure;
use godot::prelude::*;

/// A node that is a camera's `bounds`, and its `bounds_margin`.
pub type BoundsRef = (InstanceId, f64);

#[derive(Default)]
pub struct Member<S: PlainCameras> {
    pub standing: Standing,
    /// It follows, so it reports its shots also while it is not current.
    pub is_following: bool,
    /// Whether a frame has been drawn since it entered the tree.
    pub has_seen_a_frame: bool,
    /// The last frame in which it cut to its target.
    pub cut_in: Option<u64>,
    pub walls: <S::Walls as BlendWalls>::Own,
    pub bounds: Option<BoundsRef>,
    /// In 2D, for a split screen.
    pub enclosure: Option<Enclosure>,
}
