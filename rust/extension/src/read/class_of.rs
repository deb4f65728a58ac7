//! A quicker way to the methods of a node that is called in every frame.

use godot::obj::{Bounds, bounds::DeclEngine};
use godot::prelude::*;

/// The same as `upcast_ref`, which looks the class's name up under a global lock and so costs more than
/// a call. Each method still checks that the node is alive.
pub fn class_of<T: GodotClass + Bounds<Declarer = DeclEngine>>(node: &Gd<impl Inherits<T>>) -> &T {
    assert_eq!(size_of_val(node), size_of::<T>());
    // SAFETY: godot-rust gives each engine class the layout of a `Gd`, and `upcast_ref` is this cast.
    unsafe { &*std::ptr::from_ref(node).cast() }
}

pub fn class_of_mut<T: GodotClass + Bounds<Declarer = DeclEngine>>(node: &mut Gd<T>) -> &mut T {
    assert_eq!(size_of_val(node), size_of::<T>());
    // SAFETY: As above.
    unsafe { &mut *std::ptr::from_mut(node).cast() }
}
