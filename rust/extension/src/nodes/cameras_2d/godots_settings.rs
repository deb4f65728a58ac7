//! Camera2D's smoothing and drag margins are listed again in the Follow group, where people look for them.
//!
//! These pass each on to the engine. Only Camera2D's own entry is saved.

use super::prelude::{Dimension2D, EventQueue};
use crate::convert::HUGE;

pub trait EngineSetting: Sized {
    /// The nearest value that leaves Camera2D's view finite.
    fn survivable(self) -> Option<Self>;
}

impl EngineSetting for bool {
    fn survivable(self) -> Option<Self> {
        Some(self)
    }
}

impl EngineSetting for f32 {
    fn survivable(self) -> Option<Self> {
        (!self.is_nan()).then(|| self.clamp(-HUGE as f32, HUGE as f32))
    }
}

/// Camera2D reads these settings itself, so a bad one has to be stopped as it is written.
pub fn checked<T: EngineSetting>(
    events: &EventQueue<Dimension2D>,
    setter: &'static str,
    value: T,
) -> Option<T> {
    let value = value.survivable();
    if let (None, Some(mut dimension)) = (&value, events.dimension()) {
        let advice = "was set to NaN, so it stays as it was. Set it to a number.";
        (dimension.reader.warnings).report(setter.trim_start_matches("_set_"), advice);
    }
    value
}

/// Declares a camera's methods, with these beside them. godot-rust finds accessors only in the first block.
macro_rules! godots_settings {
    ($name:ident: $($own:tt)*) => {
        super::godots_settings::godots_settings! { @with $name { $($own)* }
            _get_position_smoothing_enabled, _set_position_smoothing_enabled: bool =
                is_position_smoothing_enabled, set_position_smoothing_enabled;
            _get_position_smoothing_speed, _set_position_smoothing_speed: f32 =
                get_position_smoothing_speed, set_position_smoothing_speed;
            _get_drag_horizontal_enabled, _set_drag_horizontal_enabled: bool =
                is_drag_horizontal_enabled, set_drag_horizontal_enabled;
            _get_drag_vertical_enabled, _set_drag_vertical_enabled: bool =
                is_drag_vertical_enabled, set_drag_vertical_enabled;
            _get_drag_left_margin, _set_drag_left_margin: f32 =
                get_drag_margin, set_drag_margin[LEFT];
            _get_drag_top_margin, _set_drag_top_margin: f32 =
                get_drag_margin, set_drag_margin[TOP];
            _get_drag_right_margin, _set_drag_right_margin: f32 =
                get_drag_margin, set_drag_margin[RIGHT];
            _get_drag_bottom_margin, _set_drag_bottom_margin: f32 =
                get_drag_margin, set_drag_margin[BOTTOM];
        }
    };
    (@with $name:ident { $($own:tt)* }
        $($get:ident, $set:ident: $type:ident = $read:ident, $write:ident $([$side:ident])?;)*
    ) => {
        $crate::nodes::declare_calls::camera_calls! { $name:
            $($own)*

            $(
                #[func]
                fn $get(&self) -> $type {
                    self.base().$read($(godot::builtin::Side::$side)?)
                }

                #[func]
                fn $set(&mut self, value: $type) {
                    let value = super::godots_settings::checked(&self.events, stringify!($set), value);
                    if let Some(value) = value {
                        self.base_mut().$write($(godot::builtin::Side::$side,)? value);
                    }
                }
            )*
        }
    };
}
pub(super) use godots_settings;
