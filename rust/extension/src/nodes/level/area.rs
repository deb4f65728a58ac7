//! What regions and zones both do: check their shape, register it, and draw it in the editor.

use crate::editor::{areas, readers, shows_previews};
use crate::read::footprint::Footprint;
use crate::read::level::{Directory, Placeable};
use crate::read::warnings::Warnings;
use crate::runtime::registration::Registration;
use godot::classes::notify::CanvasItemNotification;
use godot::obj::WithBaseField;
use godot::prelude::*;

/// What `area_2d!` declares.
pub trait AreaParts: WithBaseField<Base = Node2D> {
    const CLASS: &str;

    fn parts(
        &mut self,
    ) -> (
        Vector2,
        &PackedVector2Array,
        &mut Registration,
        &mut Warnings,
    );
}

pub trait Area: AreaParts {
    type Item: Placeable + 'static;
    const COLOR: Color;
    const KIND: readers::Kind;

    fn directory() -> &'static Directory<Self::Item>;

    fn item(&mut self, footprint: Footprint, id: InstanceId) -> Self::Item;

    fn register(&mut self) {
        let mut node = self.base().clone();
        let (size, outline, registration, warnings) = self.parts();
        if !registration.is_due(&mut node) {
            return;
        }
        let footprint = Footprint::of(size, outline, warnings);
        let item = self.item(footprint, node.instance_id());
        let (_, outline, registration, warnings) = self.parts();
        let has_area = registration.put(Self::directory(), &node, Some(item));
        if !registration.is_on_canvas() {
            return;
        }
        if !has_area {
            let advice = "gives this node no area, so it is ignored. Make both sides, and the node's \
                scale, more than 0.";
            warnings.report("size", advice);
        }
        if shows_previews() {
            areas::check_placement(&node, Self::CLASS, !outline.is_empty(), warnings);
            readers::check(Self::KIND, warnings);
            node.queue_redraw();
        }
        warnings.publish(&mut node);
    }

    fn notified(&mut self, what: CanvasItemNotification) {
        let mut node = self.base().clone();
        let (size, outline, registration, warnings) = self.parts();
        if shows_previews() && what == CanvasItemNotification::ENTER_CANVAS {
            node.set_process_internal(true);
        }
        // Nothing tells an area of a change to the scene's cameras.
        let is_outdated = shows_previews()
            && what == CanvasItemNotification::INTERNAL_PROCESS
            && readers::is_unread(Self::KIND) != readers::is_reported(Self::KIND, warnings);
        if what == CanvasItemNotification::DRAW && shows_previews() {
            areas::draw(&mut node, areas::corners(size, outline), Self::COLOR);
        }
        if registration.notified(Self::directory, &mut node, what) || is_outdated {
            self.register();
        }
    }
}
