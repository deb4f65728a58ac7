//! The viewport that a Camera2D draws on.

use crate::convert::{narrow, usable, wide};
use followcam_core::camera_2d::shot::Shot2D;
use glam::DVec2;
use godot::classes::window::ContentScaleMode;
use godot::classes::{Camera2D, Viewport, Window};
use godot::prelude::*;

/// How a viewport that is shown scaled up wants its cameras to behave.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Upscaling {
    /// The pixels on each side that are rendered but not shown.
    pub border: f64,
    /// The target keeps still on the screen, at the price of the scenery's smoothness.
    pub holds_target: bool,
}

#[derive(Default)]
pub struct ViewportRef {
    viewport: Option<Gd<Viewport>>,
    is_custom: bool,
}

impl ViewportRef {
    /// Camera2D keeps a dangling pointer to a freed `custom_viewport`, so once that is gone it is
    /// not asked again until it is current, which proves that it has a living one.
    pub fn find(&mut self, camera: &Camera2D) {
        if self.is_custom && self.get().is_none() && !camera.is_current() {
            return;
        }
        let custom = camera.get_custom_viewport();
        let custom = custom.and_then(|node| node.try_cast::<Viewport>().ok());
        self.is_custom = custom.is_some();
        self.viewport = custom.or_else(|| camera.get_viewport());
    }

    /// For the editor, which draws every camera's gizmos where the node is.
    pub fn use_own(&mut self, camera: &Camera2D) {
        self.viewport = camera.get_viewport();
    }

    /// Notices a new `custom_viewport`. Only for a current camera.
    pub fn refresh(&mut self, camera: &Camera2D) {
        if self.is_custom || camera.get_custom_viewport().is_some() {
            self.find(camera);
        }
    }

    pub fn get(&self) -> Option<&Gd<Viewport>> {
        let viewport = self.viewport.as_ref();
        viewport.filter(|viewport| !self.is_custom || viewport.is_instance_valid())
    }

    pub fn get_mut(&mut self) -> Option<&mut Gd<Viewport>> {
        self.get()?;
        self.viewport.as_mut()
    }
}

pub fn pixels(viewport: &Viewport) -> DVec2 {
    wide(viewport.get_visible_rect().size).max(DVec2::ONE)
}

/// The size that a window's game was made for, however the player has resized it.
pub fn design_pixels(window: &Window) -> Option<DVec2> {
    let size = window.get_content_scale_size().to_vector2() / window.get_content_scale_factor();
    usable(size).filter(|size| size.min_element() >= 1.0)
}

/// How many rendered pixels one of the viewport's pixels covers.
pub fn stretch(viewport: &Gd<Viewport>) -> f64 {
    let window = viewport.clone().try_cast::<Window>();
    if window.is_ok_and(|window| window.get_content_scale_mode() == ContentScaleMode::VIEWPORT) {
        return 1.0;
    }
    let stretch = f64::from(viewport.get_final_transform().a.length());
    if stretch.is_normal() { stretch } else { 1.0 }
}

/// The shot that a canvas transform draws.
pub fn shot_of(canvas: Transform2D, pixels: DVec2) -> Option<Shot2D> {
    if !canvas.determinant().is_normal() {
        return None;
    }
    let to_world = canvas.affine_inverse();
    let (across, down) = (usable(to_world.a)?, usable(to_world.b)?);
    let mirror = across.perp_dot(down).signum();
    Some(Shot2D::plain(
        usable(to_world * narrow(pixels / 2.0))?,
        DVec2::new(across.length(), down.length() * mirror).recip(),
        across.to_angle(),
    ))
}

/// The upright box round the part of the world that a viewport shows, less a `border` of pixels.
pub fn view_rect(viewport: &Viewport, border: f64) -> Rect2 {
    let canvas = viewport.get_canvas_transform();
    if !canvas.determinant().is_normal() {
        return Rect2::default();
    }
    canvas.affine_inverse() * viewport.get_visible_rect().grow(-border as real)
}
