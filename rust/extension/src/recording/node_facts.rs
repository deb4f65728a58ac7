//! What a recording holds of a node, each fact with how it is read and how it is put back.

use super::facts::Put;
use crate::convert::{narrow, wide};
use crate::read::class_of::class_of;
use crate::runtime::globals::globals;
use crate::tape::Numbers;
use followcam_core::recording::Fact;
use glam::DVec2;
use godot::classes::node::{PhysicsInterpolationMode, ProcessMode};
use godot::classes::{Camera2D, Camera3D, CanvasItem, Control};
use godot::prelude::*;

pub fn numbers_of_2d(transform: Transform2D) -> [f64; 6] {
    let Transform2D { a, b, origin } = transform;
    [origin.x, origin.y, a.x, a.y, b.x, b.y].map(f64::from)
}

pub fn transform_2d(numbers: &[f64]) -> Option<Transform2D> {
    let (origin, (a, b)) = <(DVec2, (DVec2, DVec2))>::read(&mut numbers.iter().copied())?;
    Some(Transform2D::from_cols(narrow(a), narrow(b), narrow(origin)))
}

/// A node as its own class. A cast costs as much as several calls, so it is made once.
pub enum Typed {
    Camera,
    Flat(Gd<Node2D>),
    Spatial(Gd<Node3D>),
    Control(Gd<Control>),
    Other,
}

impl Typed {
    pub fn of(node: &Gd<Node>) -> Self {
        match_class! { node.clone(),
            _ @ Camera2D => Self::Camera,
            _ @ Camera3D => Self::Camera,
            it @ Node2D => Self::Flat(it),
            it @ Node3D => Self::Spatial(it),
            it @ Control => Self::Control(it),
            _ => Self::Other,
        }
    }

    /// Its place in its parent, or in the world if that is not recorded.
    ///
    /// Its position and its axes are apart, since most nodes change only the first. Returns whether it may
    /// put its children anywhere else than its parent would.
    pub fn read_place(&self, is_global: bool, put: &mut impl Put) -> bool {
        match self {
            Self::Flat(it) => {
                let it: &Node2D = class_of(it);
                let transform = if is_global && it.is_inside_tree() {
                    it.get_global_transform()
                } else {
                    it.get_transform()
                };
                let numbers = numbers_of_2d(transform);
                put(Fact::Axes, &numbers[2..]);
                put(Fact::Position, &numbers[..2]);
                transform != Transform2D::IDENTITY
            }
            Self::Spatial(it) => {
                let it: &Node3D = class_of(it);
                let Transform3D { basis, origin } = if is_global && it.is_inside_tree() {
                    it.get_global_transform()
                } else {
                    it.get_transform()
                };
                put(
                    Fact::Axes,
                    basis
                        .rows
                        .map(|row| row.to_array().map(f64::from))
                        .as_flattened(),
                );
                put(Fact::Position, &origin.to_array().map(f64::from));
                (basis, origin) != (Basis::IDENTITY, Vector3::ZERO)
            }
            Self::Control(it) => {
                let rect = [it.get_position(), it.get_size()].map(|it| wide(it).to_array());
                put(Fact::Rect, rect.as_flattened());
                true
            }
            Self::Camera => true,
            Self::Other => false,
        }
    }

    pub fn read_visibility(&self, put: &mut impl Put) {
        if let Self::Flat(it) = self {
            put(Fact::Visible, &[class_of::<Node2D>(it).is_visible().into()]);
        }
    }

    /// Whether it takes no notice of its parent's transform.
    pub fn read_top_level(&self, put: &mut impl Put) {
        let is_top_level = match self {
            Self::Flat(it) => class_of::<CanvasItem>(it).is_set_as_top_level(),
            Self::Spatial(it) => class_of::<Node3D>(it).is_set_as_top_level(),
            Self::Control(it) => it.is_set_as_top_level(),
            Self::Camera | Self::Other => return,
        };
        put(Fact::TopLevel, &[is_top_level.into()]);
    }
}

/// The modes whose change makes a camera work, and so gets a look of its own.
pub fn read_state(node: &Node, put: &mut impl Put) {
    put(Fact::Doomed, &[node.is_queued_for_deletion().into()]);
    if globals().game_hold.borrow().strong_count() == 0 {
        put(Fact::ProcessMode, &[node.get_process_mode().ord().into()]);
    }
}

/// Whether the game lets a camera step. One that is asleep has turned that off by itself.
pub fn read_ticking(camera: &Gd<Node>, put: &mut impl Put) {
    let id = camera.instance_id_unchecked();
    let is_ticking = class_of::<Node>(camera).is_physics_processing()
        || globals().sleepers.borrow().contains_key(&id);
    put(Fact::Ticks, &[is_ticking.into()]);
}

pub fn read_interpolation(node: &Node, put: &mut impl Put) {
    let mode = node.get_physics_interpolation_mode();
    put(Fact::Interpolation, &[mode.ord().into()]);
}

pub fn write_node(node: &mut Gd<Node>, fact: Fact, numbers: &[f64]) -> Option<()> {
    let (first, mut parts) = (*numbers.first()?, numbers.iter().copied());
    let is_on = first != 0.0;
    match fact {
        Fact::Doomed if is_on => node.queue_free(),
        Fact::ProcessMode => node.set_process_mode(ProcessMode::try_from_ord(first as i32)?),
        Fact::Ticks
            if !globals()
                .sleepers
                .borrow()
                .contains_key(&node.instance_id()) =>
        {
            node.set_physics_process(is_on)
        }
        Fact::Interpolation => node
            .set_physics_interpolation_mode(PhysicsInterpolationMode::try_from_ord(first as i32)?),
        Fact::TopLevel => node.set("top_level", &is_on.to_variant()),
        Fact::Visible => node.set("visible", &is_on.to_variant()),
        _ => match_class! { node.clone(),
            mut it @ Node2D => {
                let (mut transform, first) = (it.get_transform(), narrow(DVec2::read(&mut parts)?));
                match fact {
                    Fact::Position => transform.origin = first,
                    Fact::Axes => (transform.a, transform.b) = (first, narrow(DVec2::read(&mut parts)?)),
                    _ => return None,
                }
                it.set_transform(transform);
            },
            mut it @ Node3D => {
                let (mut transform, first) = (it.get_transform(), Vector3::read(&mut parts)?);
                match fact {
                    Fact::Position => transform.origin = first,
                    Fact::Axes => transform.basis.rows = [first, Vector3::read(&mut parts)?, Vector3::read(&mut parts)?],
                    _ => return None,
                }
                it.set_transform(transform);
            },
            mut it @ Control => {
                let (position, size) = <(DVec2, DVec2)>::read(&mut parts).filter(|_| fact == Fact::Rect)?;
                it.set_position(narrow(position));
                it.set_size(narrow(size));
            },
            _ => {}
        },
    }
    Some(())
}
