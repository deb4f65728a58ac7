//! What every lean node does, in 2D and 3D.

use crate::editor::lean_placement;
use crate::tape::marks::note_first;
use godot::classes::notify::NodeNotification;
use godot::obj::WithBaseField;
use godot::prelude::*;

pub fn notified(lean: &mut impl WithBaseField<Base = Node>, what: NodeNotification) {
    lean_placement::check(&lean.base(), what);
    if what == NodeNotification::ENTER_TREE {
        note_first(&lean.base_mut());
    }
}
