//! Lets a camera blend from a split screen, and the split screen glide back.

use crate::read::viewport::{pixels, shot_of};
use crate::runtime::director::ViewportDirector;
use crate::runtime::rig_2d::plain_cameras::PlainCameras2D;
use crate::write::camera_2d::canvas_of;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::director::shot::Shot;
use followcam_core::timing::transition::Transition;
use godot::classes::Viewport;
use godot::prelude::*;

/// The camera's picture that a split screen is gliding back from.
pub type Arrival = Option<(Shot2D, Transition)>;

/// What a pane shows in place of its own `canvas`. The director hears of the pane that `outer` draws.
pub fn on_arrival(
    arrival: &mut Arrival,
    outer: &Gd<Viewport>,
    canvas: Transform2D,
    is_outers: bool,
) -> Transform2D {
    let size = pixels(outer);
    let Some(own) = shot_of(canvas, size) else {
        return canvas;
    };
    let mixed = |arrival: Arrival| arrival.map(|(from, it)| from.mix(own, it.share()));
    let director = ViewportDirector::<PlainCameras2D>::find(outer).filter(|_| is_outers);
    if let Some((from, seconds)) = director.and_then(|it| it.cover(mixed(*arrival).unwrap_or(own)))
    {
        *arrival = Some((from, Transition::new(seconds)));
    }
    mixed(*arrival).map_or(canvas, |shot| canvas_of(shot, size))
}
