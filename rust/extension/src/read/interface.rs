//! Whether the game's interface has the keys or the cursor, which are then not the camera's.

use godot::builtin::Side;
use godot::classes::control::MouseFilter;
use godot::classes::{Control, Viewport};
use godot::prelude::*;

/// The node's viewport, and those that show it.
fn viewports(node: &Node) -> impl Iterator<Item = Gd<Viewport>> + use<> {
    std::iter::successors(node.get_viewport(), |it| it.get_parent()?.get_viewport())
}

/// A text field has every key. A menu has the `ui_` actions that move round it.
pub fn has_action(camera: &Node, action: &StringName) -> bool {
    let is_menu = |control: &Gd<Control>| {
        ["Range", "ItemList", "Tree"]
            .iter()
            .any(|class| control.is_class(*class))
            || [Side::LEFT, Side::TOP, Side::RIGHT, Side::BOTTOM]
                .iter()
                .any(|side| control.find_valid_focus_neighbor(*side).is_some())
    };
    viewports(camera)
        .filter_map(|it| it.gui_get_focus_owner())
        .any(|control| {
            control.is_class("LineEdit")
                || control.is_class("TextEdit")
                || action.begins_with("ui_") && is_menu(&control)
        })
}

/// A viewport hears nothing more of a cursor that rests on a Control, or beside its container.
pub fn has_cursor(camera: &Node) -> bool {
    let mut holder: Option<Gd<Control>> = None;
    for viewport in viewports(camera) {
        let hovered = viewport.gui_get_hovered_control();
        let is_on_holder = |holder: &Gd<Control>| {
            hovered.as_ref().is_some_and(|it| {
                it == holder || it.is_class("FollowcamInputRelay") && holder.is_ancestor_of(it)
            })
        };
        let is_taken = match holder.filter(|it| it.get_mouse_filter() != MouseFilter::IGNORE) {
            Some(holder) => !is_on_holder(&holder),
            None => hovered.is_some_and(stops_cursor),
        };
        if is_taken {
            return true;
        }
        holder = viewport
            .get_parent()
            .filter(|it| it.is_class("SubViewportContainer") || it.is_class("CrispPixelView"))
            .map(Gd::cast);
        if holder.is_none() {
            break;
        }
    }
    false
}

fn stops_cursor(control: Gd<Control>) -> bool {
    std::iter::successors(Some(control), |it| it.get_parent_control())
        .any(|it| it.get_mouse_filter() == MouseFilter::STOP)
}
