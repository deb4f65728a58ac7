//! Connects any camera node, 2D or 3D, to the engine and to its rig. It only forwards.

/// `editor` is the module that takes the camera's events in the editor.
macro_rules! wire_camera {
    ($name:ident: $dimension:ty, $interface:ident, $notification:ident, editor = $editor:ident) => {
        #[godot_api]
        impl godot::classes::$interface for $name {
            fn on_notification(&mut self, what: godot::classes::notify::$notification) {
                self.notified(what.into());
            }

            fn on_get(&self, property: StringName) -> Option<Variant> {
                self.events.get_extra(&property, || self.base().clone())
            }

            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                self.set_extra(&property, &value)
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.events.warnings()
            }
        }

        #[godot_dyn]
        impl $crate::runtime::rig::frame_report::ReplayedCamera for $name {
            fn report_frame(&mut self) -> $crate::runtime::rig::frame_report::FrameReport {
                self.events.report_frame(&self.base())
            }

            fn nudge(&mut self, nudge: $crate::read::controls_3d::Nudge) {
                self.events.nudge(nudge);
            }
        }

        impl CameraNode for $name {
            type Dimension = $dimension;

            const PREVIEW: fn(&mut $dimension, &mut Gd<Self::Base>, Event) =
                $crate::editor::$editor::handle;

            fn events(&mut self) -> &mut EventQueue<$dimension> {
                &mut self.events
            }

            fn configure(&self, rig: &mut $crate::runtime::rig::Rig<$dimension>) {
                let common = $crate::runtime::rig::settings::CommonSettings {
                    target: self.target.id,
                    rail: self.rail.id,
                    rail_speed: self.rail_speed,
                    rail_offset: self.rail_offset,
                    safe_area: self.safe_area.id,
                    blend_curve: &self.blend_curve,
                    shot_priority: self.shot_priority,
                    shot_weight: self.shot_weight,
                    use_zones: self.use_zones,
                    shake_distance: self.shake_distance,
                    shake_roll: self.shake_roll,
                    shake_frequency: self.shake_frequency,
                    shake_time: self.shake_time,
                    auto_clock: self.auto_clock,
                    ignore_time_scale: self.ignore_time_scale,
                };
                common.copy_into(rig);
                self.configure_following(&mut rig.dimension);
            }
        }
    };
}

pub(super) use wire_camera;
