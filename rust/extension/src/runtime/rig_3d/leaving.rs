//! A 3D camera as it stops following or leaves the tree, and as it comes back.

use super::occluders::Occluders;
use super::picture::Dimension3D;
use crate::read::spatial_3d::{basis_of, drawn_parent, inverse, orientation};
use crate::runtime::rig::dimension::Dimension;
use godot::classes::Camera3D;

impl Dimension3D {
    /// It then has nothing but its settings and the game's rotation.
    pub(super) fn forget_all(&mut self, node: &mut Camera3D) {
        if self.is_following() {
            let own = self.writer.own_rotation(node);
            self.stop_following(node);
            if self.reader.takes_rotation() && inverse(drawn_parent(node)).is_some() {
                node.set_global_basis(basis_of(own));
            }
        }
        if let Some(controls) = &self.reader.controls {
            controls.borrow_mut().steering.halt();
        }
        self.reader.walls.forget();
        (self.reader.parts, self.left_with, self.last_tick) = (Default::default(), None, None);
    }

    pub(super) fn leave(&mut self, node: &mut Camera3D) {
        let (own, shown) = (
            self.writer.own_rotation(node),
            orientation(node.get_basis()),
        );
        self.leave_at_own_shot(node);
        (self.reader.parts.techniques_of::<Occluders>()).for_each(|it| it.step(None, f64::MAX));
        self.give_back(node);
        self.left_with = Some((own, shown.unwrap_or(own), node.get_basis()));
    }

    /// The node has had the rotation of the picture, which a new parent may have changed again.
    pub(super) fn take_up_again(&mut self, node: &mut Camera3D) {
        self.plain.give_back(node);
        self.last_tick = None;
        if let Some((own, shown, local)) = self.left_with.take() {
            let is_shown = orientation(node.get_global_basis())
                .is_some_and(|now| now.dot(shown).abs() > 1.0 - 1e-10);
            if (is_shown || node.get_basis() == local) && inverse(drawn_parent(node)).is_some() {
                node.set_global_basis(basis_of(own));
            }
        }
        self.writer.take_over(node);
    }
}
