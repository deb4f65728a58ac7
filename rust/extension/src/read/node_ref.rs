//! Exported references to nodes that the game may free at any time.
//!
//! An exported `Option<Gd<T>>` panics once its node is freed, in the generated getter too. No upstream
//! report of that is known.

use crate::tape::marks::{Marked, mix};

use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::property::{Export, Var};
use std::marker::PhantomData;

/// Reads as null once its node is freed.
pub struct NodeRef<T> {
    pub id: Option<InstanceId>,
    class: PhantomData<T>,
}

impl<T> Default for NodeRef<T> {
    fn default() -> Self {
        Self {
            id: None,
            class: PhantomData,
        }
    }
}

impl<T: Inherits<Node>> GodotConvert for NodeRef<T> {
    type Via = Option<Gd<T>>;

    fn godot_shape() -> GodotShape {
        Self::Via::godot_shape()
    }
}

impl<T: Inherits<Node>> Var for NodeRef<T> {
    type PubType = Option<Gd<T>>;

    fn var_get(field: &Self) -> Self::Via {
        Gd::try_from_instance_id(field.id?).ok()
    }

    fn var_set(field: &mut Self, node: Self::Via) {
        field.id = node.map(|node| node.instance_id_unchecked());
    }

    fn var_pub_get(field: &Self) -> Self::PubType {
        Self::var_get(field)
    }

    fn var_pub_set(field: &mut Self, node: Self::PubType) {
        Self::var_set(field, node);
    }
}

impl<T: Inherits<Node>> Export for NodeRef<T> {
    fn as_node_class() -> Option<godot::meta::ClassId> {
        Some(T::class_id())
    }
}

/// The node behind a [`NodeRef`], looked up only when the reference changes.
pub struct Resolved<T: GodotClass> {
    id: Option<InstanceId>,
    node: Option<Gd<T>>,
}

impl<T: GodotClass> Default for Resolved<T> {
    fn default() -> Self {
        Self {
            id: None,
            node: None,
        }
    }
}

impl<T: GodotClass> Resolved<T> {
    pub fn id(&self) -> Option<InstanceId> {
        self.id
    }

    /// Returns whether that is a change.
    pub fn point_at(&mut self, id: Option<InstanceId>) -> bool {
        let changed = self.id != id;
        if changed {
            self.id = id;
            self.node = id.and_then(|id| Gd::try_from_instance_id(id).ok());
        }
        changed
    }

    pub fn get(&self) -> Option<&Gd<T>> {
        self.node.as_ref().filter(|node| node.is_instance_valid())
    }

    /// For a caller that has had it from `get`, and has run none of the game's code since.
    pub fn again(&self) -> Option<&Gd<T>> {
        self.node.as_ref()
    }
}

/// An array of nodes whose entries may be empty or freed. It is shared with scripts, so
/// `targets.append(node)` works, and it accepts an untyped array too.
pub struct NodeList<T: Inherits<Node> = Node2D>(Array<Option<Gd<T>>>);

impl<T: Inherits<Node>> Default for NodeList<T> {
    fn default() -> Self {
        Self(Array::new())
    }
}

impl<T: Inherits<Node>> Clone for NodeList<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Inherits<Node>> NodeList<T> {
    pub fn living(&self) -> impl Iterator<Item = Gd<T>> {
        living(&self.0)
    }

    /// The same, each with its index.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, Gd<T>)> {
        let entries = AnyArray::iter_shared(&self.0).enumerate();
        entries.filter_map(|(index, entry)| Some((index, entry.try_to().ok()?)))
    }

    /// Changes the array in place, since the game may hold it too. `beside` has a number for each of
    /// its first entries, and stays in step.
    pub fn add(&mut self, node: &Gd<T>, beside: &mut PackedFloat32Array) {
        if !self.0.contains(Some(node)) {
            // Now and then, so that a long game does not collect freed entries.
            if self.writable().len().is_power_of_two() {
                self.retain(beside, |_| true);
            }
            self.0.push(Some(node));
        }
    }

    pub fn remove(&mut self, node: &Gd<T>, beside: &mut PackedFloat32Array) {
        self.retain(beside, |other| other != node);
    }

    /// Also clears out entries that are empty or freed.
    fn retain(&mut self, beside: &mut PackedFloat32Array, keep: impl Fn(&Gd<T>) -> bool) {
        let mut array = AnyArray::clone(self.writable());
        for index in (0..array.len()).rev() {
            if !array.at(index).try_to().is_ok_and(|node| keep(&node)) {
                array.remove(index);
                if index < beside.len() {
                    beside.remove(index);
                }
            }
        }
    }

    /// A script's constant cannot be changed, so it is copied.
    fn writable(&mut self) -> &AnyArray {
        if self.0.is_read_only() {
            self.0 = self.0.duplicate_shallow();
        }
        &self.0
    }
}

/// The entries that are such nodes, read as variants because a typed read panics on a freed one.
pub fn living<T: Inherits<Node>>(array: &AnyArray) -> impl Iterator<Item = Gd<T>> {
    array.iter_shared().filter_map(|entry| entry.try_to().ok())
}

impl<T: Inherits<Node>> GodotConvert for NodeList<T> {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        Array::<Option<Gd<T>>>::godot_shape()
    }
}

impl<T: Inherits<Node>> Var for NodeList<T> {
    type PubType = AnyArray;

    /// Freed entries read as null. Godot would follow their dangling pointers to save or copy a scene.
    fn var_get(field: &Self) -> AnyArray {
        let mut list = field.clone();
        for (index, entry) in AnyArray::iter_shared(&field.0).enumerate() {
            if entry.get_type() == VariantType::OBJECT && !entry.booleanize() {
                list.writable();
                list.0.set(index, None::<&Gd<T>>);
            }
        }
        AnyArray::clone(&list.0)
    }

    fn var_set(field: &mut Self, array: AnyArray) {
        field.0 = array
            .try_cast_array()
            .unwrap_or_else(|untyped| living(&untyped).map(Some).collect());
    }

    fn var_pub_get(field: &Self) -> AnyArray {
        Self::var_get(field)
    }

    fn var_pub_set(field: &mut Self, array: AnyArray) {
        Self::var_set(field, array);
    }
}

impl<T: Inherits<Node>> Export for NodeList<T> {}

impl<T> Marked for NodeRef<T> {
    fn mark(&self) -> u64 {
        self.id.map_or(0, |id| id.to_i64().mark())
    }
}

impl<T: Inherits<Node>> Marked for NodeList<T> {
    fn mark(&self) -> u64 {
        mix(self
            .living()
            .map(|it| it.instance_id_unchecked().to_i64().mark()))
    }
}
