//! What cameras read from the player, and from parts of the game that a replay does not run.

use super::{Mode, deck, is_replaying, record};
use followcam_core::geometry::rect::Rect;
use followcam_core::recording::Role;
use glam::{DVec2, DVec3};
use godot::prelude::*;
use std::collections::HashMap;

/// The latest of each in a replay, by node and name.
#[derive(Default)]
pub struct Inputs {
    pub held: HashMap<Option<InstanceId>, HashMap<String, Vec<f64>>>,
    pub impulses: Vec<(Option<InstanceId>, String, Vec<f64>)>,
}

/// A value as numbers. Their order is part of the format.
pub trait Numbers: Sized {
    fn write(&self, numbers: &mut Vec<f64>);
    fn read(numbers: &mut impl Iterator<Item = f64>) -> Option<Self>;
}

/// `live` reads it from the game. A replay does that too if the recording does not have it.
pub fn input_of<T: Numbers>(node: Option<InstanceId>, name: &str, live: impl FnOnce() -> T) -> T {
    match deck().mode.get() {
        Mode::Off => live(),
        Mode::Recording => written(node, Role::Input, name, live()),
        Mode::Replaying => {
            let held = deck()
                .inputs
                .borrow()
                .held
                .get(&node)
                .and_then(|it| T::read(&mut it.get(name)?.iter().copied()));
            held.unwrap_or_else(live)
        }
    }
}

pub fn input<T: Numbers>(node: &Gd<impl GodotClass>, name: &str, live: impl FnOnce() -> T) -> T {
    input_of(Some(node.instance_id_unchecked()), name, live)
}

/// An input that is only good for this moment.
pub fn impulse<T: Numbers>(
    node: InstanceId,
    name: &str,
    live: impl FnOnce() -> Option<T>,
) -> Option<T> {
    if !is_replaying() {
        return live().map(|it| written(Some(node), Role::Impulse, name, it));
    }
    let waiting = deck()
        .inputs
        .borrow_mut()
        .impulses
        .extract_if(.., |it| it.0 == Some(node) && it.1 == name)
        .last();
    waiting
        .and_then(|it| T::read(&mut it.2.into_iter()))
        .or_else(live)
}

fn written<T: Numbers>(node: Option<InstanceId>, role: Role, name: &str, value: T) -> T {
    record(|it| {
        let mut numbers = deck().numbers.take();
        numbers.clear();
        value.write(&mut numbers);
        it.put(node, role, name, &numbers);
        deck().numbers.set(numbers);
    });
    value
}

impl Numbers for f64 {
    fn write(&self, numbers: &mut Vec<f64>) {
        numbers.push(*self);
    }

    fn read(numbers: &mut impl Iterator<Item = f64>) -> Option<Self> {
        numbers.next().filter(|it| it.abs() < crate::convert::HUGE)
    }
}

/// Each is stored as the numbers of another type.
macro_rules! stored_as {
    ($($type:ty as $parts:ty: $split:expr, $join:expr;)*) => {$(
        impl Numbers for $type {
            fn write(&self, numbers: &mut Vec<f64>) {
                let split: fn(Self) -> $parts = $split;
                split(*self).write(numbers);
            }

            fn read(numbers: &mut impl Iterator<Item = f64>) -> Option<Self> {
                <$parts>::read(numbers).map($join)
            }
        }
    )*};
}

stored_as! {
    bool as f64: f64::from, |it| it != 0.0;
    DVec2 as (f64, f64): DVec2::into, DVec2::from;
    DVec3 as (DVec2, f64): |it| (it.truncate(), it.z), |(xy, z)| xy.extend(z);
    Vector3 as DVec3: crate::convert::wide_3d, crate::convert::narrow_3d;
    Rect as (DVec2, DVec2): |it| (it.min, it.max), |(min, max)| Rect { min, max };
    Aabb as (Vector3, Vector3): |it| (it.position, it.size), |(at, size)| Aabb::new(at, size);
    Transform3D as ((Vector3, Vector3), (Vector3, Vector3)):
        |it| ((it.basis.rows[0], it.basis.rows[1]), (it.basis.rows[2], it.origin)),
        |((a, b), (c, origin))| Transform3D::new(Basis::from_rows(a, b, c), origin);
}

impl<A: Numbers, B: Numbers> Numbers for (A, B) {
    fn write(&self, numbers: &mut Vec<f64>) {
        self.0.write(numbers);
        self.1.write(numbers);
    }

    fn read(numbers: &mut impl Iterator<Item = f64>) -> Option<Self> {
        Some((A::read(numbers)?, B::read(numbers)?))
    }
}

impl<T: Numbers> Numbers for Option<T> {
    fn write(&self, numbers: &mut Vec<f64>) {
        self.is_some().write(numbers);
        self.iter().for_each(|it| it.write(numbers));
    }

    fn read(numbers: &mut impl Iterator<Item = f64>) -> Option<Self> {
        match bool::read(numbers)? {
            true => T::read(numbers).map(Some),
            false => Some(None),
        }
    }
}
