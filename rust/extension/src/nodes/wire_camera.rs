//! Connects any camera node, 2D or 3D, to the engine and to its rig.

/// `editor` is the module that takes the camera's events in the editor.
macro_rules! wire_camera {
    ($name:ident: $base:ty, $interface:ident, $notification:ident, editor = $editor:ident) => {
        #[godot_api]
        impl godot::classes::$interface for $name {
            fn on_notification(&mut self, what: godot::classes::notify::$notification) {
                self.notified(what.into());
            }

            fn on_get(&self, property: StringName) -> Option<Variant> {
                let mut rig = self
                    .own_values
                    .is(&property)
                    .then(|| self.inbox.rig_mut())??;
                Some(
                    rig.own_values(&self.base())
                        .unwrap_or_default()
                        .to_variant(),
                )
            }

            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                let is_ours = self.own_values.is(&property);
                if is_ours {
                    OwnValues::restore(&mut self.base_mut(), &value);
                }
                is_ours
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.inbox
                    .rig()
                    .map(|rig| rig.flow.reader.warnings.listed())
                    .unwrap_or_default()
            }
        }

        impl CameraNode for $name {
            type Rig = Rig;

            fn inbox(&mut self) -> &mut Inbox<Rig> {
                &mut self.inbox
            }

            fn configure(&self, rig: &mut Rig) {
                let (reader, seat) = (&mut rig.flow.reader, &mut rig.flow.seat);
                let check = &mut reader.warnings;
                reader.target.target.wanted = self.target.id;
                reader.rail.wanted = self.rail.id;
                reader.rail.speed = check.number("rail_speed", self.rail_speed);
                if seat.blend_curve != self.blend_curve {
                    seat.blend_curve.clone_from(&self.blend_curve);
                }
                seat.pace = $crate::runtime::director::Pace {
                    shake: followcam_core::director::shake::Settings {
                        distance: check.distance("shake_distance", self.shake_distance),
                        roll: check.number("shake_roll", self.shake_roll).to_radians(),
                        frequency: check.amount("shake_frequency", self.shake_frequency),
                        time: check.amount("shake_time", self.shake_time),
                    },
                    ignore_time_scale: self.ignore_time_scale,
                };
                self.configure_following(rig);
            }

            fn end_frame_quietly(rig: &mut Rig, camera: &Gd<$base>) -> bool {
                rig.end_frame_quietly(camera)
            }

            fn handle(rig: &mut Rig, camera: &mut Gd<$base>, event: Event) {
                if $crate::editor::shows_previews() {
                    $crate::editor::$editor::handle(rig, camera, event);
                } else if !godot::init::is_editor_hint() {
                    rig.handle(camera, event);
                }
            }
        }
    };
}

pub(super) use wire_camera;
