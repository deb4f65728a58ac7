//! The inspector's field for a distance that can be auto, which is saved as -1.

use godot::classes::control::SizeFlags;
use godot::classes::{
    CheckBox, EditorProperty, EditorSpinSlider, HBoxContainer, IEditorProperty, VBoxContainer,
};
use godot::prelude::*;

/// Marks such a property's range hint. Godot ignores it.
pub const AUTO_HINT: &str = "auto=-1";
const AUTO: f64 = -1.0;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorProperty)]
pub struct FollowcamAutoProperty {
    /// One for a number, or one for each axis.
    rows: Vec<(Gd<CheckBox>, Gd<EditorSpinSlider>)>,
    base: Base<EditorProperty>,
}

impl FollowcamAutoProperty {
    /// `range` is the property's hint: the least, the most, the step, and then options.
    pub fn create(has_axes: bool, range: &str) -> Gd<Self> {
        let most = range
            .split(',')
            .nth(1)
            .and_then(|most| most.parse().ok())
            .unwrap_or(1024.0);
        let suffix = range
            .split(',')
            .find_map(|option| option.strip_prefix("suffix:"))
            .unwrap_or_default();
        let (mut field, mut column) = (Self::new_alloc(), VBoxContainer::new_alloc());
        for axis in if has_axes { &["x", "y"][..] } else { &[""] } {
            let (mut tick_box, mut number) = (CheckBox::new_alloc(), EditorSpinSlider::new_alloc());
            tick_box
                .set_tooltip_text("Auto: it suits the size of the view. In a script, that is -1.");
            number.set_max(most);
            number.set_allow_greater(true);
            number.set_step(0.01);
            number.set_value_no_signal(most / 16.0);
            number.set_suffix(suffix);
            number.set_label(*axis);
            number.set_flat(true);
            number.set_h_size_flags(SizeFlags::EXPAND_FILL);
            tick_box.connect("toggled", &field.callable("_on_edited"));
            number.connect("value_changed", &field.callable("_on_edited"));

            let mut row = HBoxContainer::new_alloc();
            row.add_child(&tick_box);
            row.add_child(&number);
            column.add_child(&row);
            field.bind_mut().rows.push((tick_box, number));
        }
        field.add_child(&column);
        field
    }
}

#[godot_api]
impl FollowcamAutoProperty {
    #[func]
    fn _on_edited(&mut self, _value: Variant) {
        let values = self.rows.iter().map(|(tick_box, number)| {
            if tick_box.is_pressed() {
                AUTO
            } else {
                number.get_value()
            }
        });
        let value = match Vec::from_iter(values)[..] {
            [x, y] => Vector2::new(x as real, y as real).to_variant(),
            [value, ..] => value.to_variant(),
            [] => return,
        };
        let property = self.base().get_edited_property();
        self.base_mut().emit_changed(&property, &value);
    }
}

#[godot_api]
impl IEditorProperty for FollowcamAutoProperty {
    fn update_property(&mut self) {
        let property = self.base().get_edited_property();
        let Some(value) = self
            .base_mut()
            .get_edited_object()
            .map(|node| node.get(&property))
        else {
            return;
        };
        let pair = value
            .try_to::<Vector2>()
            .map(|pair| [pair.x, pair.y].map(f64::from));
        let values = pair.unwrap_or_else(|_| [value.try_to().unwrap_or(AUTO); 2]);
        for ((tick_box, number), value) in self.rows.iter_mut().zip(values) {
            let is_auto = value < 0.0;
            let text = format!("{} Auto", number.get_label());
            tick_box.set_pressed_no_signal(is_auto);
            tick_box.set_text(if is_auto { text.trim() } else { "" });
            number.set_visible(!is_auto);
            if !is_auto {
                number.set_value_no_signal(value);
            }
        }
    }
}
