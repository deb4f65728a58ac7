//! What the game has set on a Camera2D.

use super::warnings::Warnings;
use crate::convert::usable;
use crate::read::class_of::class_of;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::snapshot::Properties;
use followcam_core::geometry::rect::Rect;
use followcam_core::geometry::window::WHOLE;
use glam::{BVec2, DVec2};
use godot::builtin::Side;
use godot::classes::camera_2d::AnchorMode;
use godot::classes::{Camera2D, CanvasItem};
use godot::prelude::*;
use std::cell::OnceCell;

#[derive(Default)]
pub struct CameraReader {
    parent: Option<Gd<CanvasItem>>,
    limit_enabled: OnceCell<StringName>,
}

impl CameraReader {
    /// Call on entering the tree.
    pub fn attach(&mut self, camera: &Camera2D) {
        self.parent = camera
            .get_parent()
            .and_then(|parent| parent.try_cast().ok());
    }

    /// False under a parent whose transform is flat or NaN.
    pub fn can_move(&self) -> bool {
        self.parent.as_ref().is_none_or(|parent| {
            let transform = class_of::<CanvasItem>(parent).get_global_transform();
            transform.determinant().is_normal() && transform.origin.is_finite()
        })
    }

    /// `near` is roughly where the view is. A setting that would have no effect is not read.
    pub fn read(
        &self,
        camera: &Camera2D,
        lens: Lens,
        near: DVec2,
        has_follow_rate: bool,
        check: &mut Warnings,
    ) -> Properties {
        let angle = (!camera.is_ignoring_rotation()).then(|| angle_of(camera));
        let smooths_rotation = angle.is_some() && camera.is_rotation_smoothing_enabled();
        let smooths = camera.is_position_smoothing_enabled();
        Properties {
            lens,
            zoom_share: 1.0,
            angle,
            limits: self.limits(camera, near.abs() + lens.view()),
            limit_smoothed: (smooths || has_follow_rate) && camera.is_limit_smoothing_enabled(),
            drags: BVec2::new(
                camera.is_drag_horizontal_enabled(),
                camera.is_drag_vertical_enabled(),
            ),
            drag_shift: drag_shift(camera, &lens),
            smoothing: smooths.then(|| {
                check.amount(
                    "position_smoothing_speed",
                    camera.get_position_smoothing_speed().into(),
                )
            }),
            rotation_smoothing: smooths_rotation.then(|| {
                check.amount(
                    "rotation_smoothing_speed",
                    camera.get_rotation_smoothing_speed().into(),
                )
            }),
        }
    }

    /// `limit_*`, unless they are out of reach of a view that is so `far` from the origin, or `limit_enabled`
    /// is off. That property is newer than the API built against, and slow to read, so it is asked for last.
    fn limits(&self, camera: &Camera2D, far: DVec2) -> Option<Rect> {
        const UNTOUCHED: Rect = Rect {
            min: DVec2::splat(-1e7),
            max: DVec2::splat(1e7),
        };
        let corner = |x, y| DVec2::new(camera.get_limit(x).into(), camera.get_limit(y).into());
        let limits = Rect {
            min: corner(Side::LEFT, Side::TOP),
            max: corner(Side::RIGHT, Side::BOTTOM),
        };
        if limits == UNTOUCHED && far.max_element() < 5e6 {
            return None;
        }
        let enabled = camera.get(self.limit_enabled.get_or_init(|| "limit_enabled".into()));
        (enabled.is_nil() || enabled.booleanize()).then_some(limits)
    }
}

/// `zoom` and `offset` are the game's own, which the node may not hold just now.
pub fn lens_of(camera: &Camera2D, pixels: DVec2, (zoom, offset): (DVec2, DVec2)) -> Lens {
    let anchored_top_left = camera.get_anchor_mode() == AnchorMode::FIXED_TOP_LEFT;
    Lens {
        pixels,
        zoom,
        offset,
        anchored_top_left,
        window: WHOLE,
    }
}

pub fn angle_of(camera: &Camera2D) -> f64 {
    let angle = f64::from(camera.get_global_rotation());
    if angle.is_finite() { angle } else { 0.0 }
}

/// How far `drag_horizontal_offset` and `drag_vertical_offset` put the view from the camera.
fn drag_shift(camera: &Camera2D, lens: &Lens) -> DVec2 {
    let along = |offset: f32, if_negative: Side, if_positive: Side| match offset {
        0.0 => 0.0,
        ..0.0 => offset * camera.get_drag_margin(if_negative),
        _ => offset * camera.get_drag_margin(if_positive),
    };
    let share = Vector2::new(
        along(camera.get_drag_horizontal_offset(), Side::RIGHT, Side::LEFT),
        along(camera.get_drag_vertical_offset(), Side::BOTTOM, Side::TOP),
    );
    let share = usable(share).filter(|_| !lens.anchored_top_left);
    share.unwrap_or_default() * lens.pixels / 2.0
}

/// Where the target can go without moving a view that extends `reach` from its centre.
pub fn dead_zone(camera: &Camera2D, drags: BVec2, reach: DVec2) -> Rect {
    let corner = |x, y| {
        let share = usable(Vector2::new(
            camera.get_drag_margin(x),
            camera.get_drag_margin(y),
        ));
        DVec2::select(drags, share.unwrap_or_default() * reach, DVec2::ZERO)
    };
    Rect {
        min: -corner(Side::LEFT, Side::TOP),
        max: corner(Side::RIGHT, Side::BOTTOM),
    }
}
