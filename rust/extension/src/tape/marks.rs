//! Finds the settings that a script has changed, by a number that stands for each value.
//!
//! A write cannot be intercepted, since a script on the node itself goes straight to ClassDB. Asking Godot for
//! every property would cost several cameras, so the fields are read directly.

use crate::read::class_of::class_of;
use godot::builtin::Side;
use godot::classes::{Camera2D, Camera3D};
use godot::prelude::*;

pub type Visit<'a> = &'a mut dyn FnMut(&'static str, u64);

/// A camera or a lean node.
pub trait Tunable {
    fn marks(&self, visit: Visit);
    fn sum_of_marks(&self) -> u64;
    /// Those of [`all`] as it first entered the tree, which are its scene's.
    fn first_marks(&mut self) -> &mut Vec<u64>;
}

/// Settings that the player or the camera moves on from the scene's value.
pub const MOVING: [&str; 6] = [
    "yaw",
    "pitch",
    "distance",
    "rail_progress",
    "browse_zoom",
    "browsing",
];

/// Declares a struct whose fields are settings. It needs a field `first_marks`.
macro_rules! tunable {
    (@list $(#[$($help:tt)*])* pub struct $name:ident {
        $($(#[$($attribute:tt)*])* $field:ident: $type:ty,)*
    }) => {
        #[godot_dyn]
        impl $crate::tape::marks::Tunable for $name {
            fn marks(&self, visit: $crate::tape::marks::Visit) {
                use $crate::tape::marks::{Marked as _, Unmarked as _};
                $(visit(stringify!($field), (&self.$field).mark());)*
            }

            fn sum_of_marks(&self) -> u64 {
                use $crate::tape::marks::{Marked as _, Unmarked as _};
                $crate::tape::marks::mix([$((&self.$field).mark()),*])
            }

            fn first_marks(&mut self) -> &mut Vec<u64> {
                &mut self.first_marks
            }
        }
    };
    ($($item:tt)*) => {
        $($item)*
        $crate::tape::marks::tunable!(@list $($item)*);
    };
}
pub(crate) use tunable;

pub trait Marked {
    fn mark(&self) -> u64;
}

/// A field that is no setting falls back on this.
pub trait Unmarked {
    fn mark(&self) -> u64 {
        0
    }
}

impl<T> Unmarked for &T {}

pub fn mix(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(1, |sum: u64, part| {
        (sum ^ part)
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            .rotate_left(29)
    })
}

macro_rules! marked {
    ($($type:ty: $mark:expr;)*) => {$(
        impl Marked for $type {
            fn mark(&self) -> u64 {
                let mark: fn(&Self) -> u64 = $mark;
                mark(self)
            }
        }
    )*};
}

marked! {
    bool: |it| (*it).into();
    i32: |it| it.cast_unsigned().into();
    i64: |it| it.cast_unsigned();
    f32: |it| it.to_bits().into();
    f64: |it| it.to_bits();
    Vector2: |it| mix([it.x.mark(), it.y.mark()]);
    Vector3: |it| mix([it.x.mark(), it.y.mark(), it.z.mark()]);
    Basis: |it| mix(it.rows.map(|row| row.mark()));
    StringName: |it| it.hash_u32().into();
    PackedFloat32Array: |it| mix(it.as_slice().iter().map(f32::mark));
}

/// A node with settings. A cast costs as much as several calls, so each is made once.
pub struct Settings {
    camera_2d: Option<Gd<Camera2D>>,
    camera_3d: Option<Gd<Camera3D>>,
    tunable: Option<DynGd<Node, dyn Tunable>>,
}

impl Settings {
    pub fn of(node: &Gd<Node>) -> Self {
        Self {
            camera_2d: node.clone().try_cast().ok(),
            camera_3d: node.clone().try_cast().ok(),
            tunable: node.clone().try_dynify().ok(),
        }
    }

    fn camera_2d(&self) -> Option<&Camera2D> {
        self.camera_2d.as_ref().map(class_of)
    }

    fn camera_3d(&self) -> Option<&Camera3D> {
        self.camera_3d.as_ref().map(class_of)
    }

    /// The place of the engine's camera, which a Followcam camera changes too.
    pub fn place(&self, visit: Visit) {
        if let Some(it) = self.camera_2d() {
            visit("position", it.get_position().mark());
        }
        if let Some(it) = self.camera_3d() {
            let transform = it.get_transform();
            visit("position", transform.origin.mark());
            visit("basis", transform.basis.mark());
        }
    }

    /// It stands for all of `lens`, in fewer calls.
    pub fn lens_mark(&self) -> Option<(Projection, f32, f32)> {
        let it = self.camera_3d().filter(|it| it.is_inside_tree())?;
        Some((
            it.get_camera_projection(),
            it.get_h_offset(),
            it.get_v_offset(),
        ))
    }

    /// The others that it changes, which is seldom.
    pub fn lens(&self, visit: Visit) {
        if let Some(it) = self.camera_2d() {
            visit("rotation", it.get_rotation().mark());
            visit("zoom", it.get_zoom().mark());
            visit("offset", it.get_offset().mark());
            visit("enabled", it.is_enabled().mark());
        }
        if let Some(it) = self.camera_3d() {
            visit("projection", it.get_projection().ord().mark());
            visit("fov", it.get_fov().mark());
            visit("size", it.get_size().mark());
            visit("near", it.get_near().mark());
            visit("far", it.get_far().mark());
            visit("h_offset", it.get_h_offset().mark());
            visit("v_offset", it.get_v_offset().mark());
            visit("frustum_offset", it.get_frustum_offset().mark());
            visit("keep_aspect", it.get_keep_aspect_mode().ord().mark());
        }
    }

    /// Those of the engine's camera that only the game changes.
    pub fn of_engine(&self, visit: Visit) {
        if let Some(camera) = self.camera_2d() {
            of_camera_2d(camera, visit);
        }
    }

    /// Those of our own class. The node must not be bound.
    pub fn fields(&self, visit: Visit) {
        if let Some(tunable) = &self.tunable {
            tunable.dyn_bind().marks(visit);
        }
    }
}

fn of_camera_2d(it: &Camera2D, visit: Visit) {
    visit("anchor_mode", it.get_anchor_mode().ord().mark());
    visit("ignore_rotation", it.is_ignoring_rotation().mark());
    visit("process_callback", it.get_process_callback().ord().mark());
    visit("limit_smoothed", it.is_limit_smoothing_enabled().mark());
    visit(
        "position_smoothing_enabled",
        it.is_position_smoothing_enabled().mark(),
    );
    visit(
        "position_smoothing_speed",
        it.get_position_smoothing_speed().mark(),
    );
    visit(
        "rotation_smoothing_enabled",
        it.is_rotation_smoothing_enabled().mark(),
    );
    visit(
        "rotation_smoothing_speed",
        it.get_rotation_smoothing_speed().mark(),
    );
    visit(
        "drag_horizontal_enabled",
        it.is_drag_horizontal_enabled().mark(),
    );
    visit(
        "drag_vertical_enabled",
        it.is_drag_vertical_enabled().mark(),
    );
    visit(
        "drag_horizontal_offset",
        it.get_drag_horizontal_offset().mark(),
    );
    visit("drag_vertical_offset", it.get_drag_vertical_offset().mark());
    let mut has_limits = false;
    for (side, limit, margin) in [
        (Side::LEFT, "limit_left", "drag_left_margin"),
        (Side::TOP, "limit_top", "drag_top_margin"),
        (Side::RIGHT, "limit_right", "drag_right_margin"),
        (Side::BOTTOM, "limit_bottom", "drag_bottom_margin"),
    ] {
        let at = it.get_limit(side);
        has_limits |= at.abs() != 10_000_000;
        visit(limit, at.mark());
        visit(margin, it.get_drag_margin(side).mark());
    }
    thread_local! {
        static LIMIT_ENABLED: &'static StringName = Box::leak(Box::new("limit_enabled".into()));
    }
    // It is slow to read, and matters only once a limit is set.
    visit(
        "limit_enabled",
        (!has_limits || LIMIT_ENABLED.with(|name| it.get(*name).booleanize())).mark(),
    );
}

pub fn all(node: &Gd<Node>, visit: Visit) {
    let settings = Settings::of(node);
    settings.place(visit);
    settings.lens(visit);
    settings.of_engine(visit);
    settings.fields(visit);
    MOVING
        .into_iter()
        .for_each(|name| visit(name, node.get(name).hash_u32().into()));
}

/// Call as a camera or a lean node enters the tree, when it is not bound.
pub fn note_first(node: &Gd<Node>) {
    let tunable = node
        .clone()
        .try_dynify::<dyn Tunable>()
        .ok()
        .filter(|_| !godot::init::is_editor_hint());
    if let Some(mut tunable) = tunable
        && tunable.dyn_bind_mut().first_marks().is_empty()
    {
        let mut marks = Vec::new();
        all(node, &mut |_, mark| marks.push(mark));
        *tunable.dyn_bind_mut().first_marks() = marks;
    }
}
