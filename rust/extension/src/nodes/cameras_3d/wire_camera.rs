//! Connects the shared properties of a 3D camera node to the engine and to its rig.

use crate::read::walls_3d::{self, RADII};
use crate::read::warnings::Warnings;
use glam::DVec3;
use godot::prelude::*;

macro_rules! wire_camera_3d {
    ($name:ident) => {
        #[godot_api]
        impl godot::classes::ICamera3D for $name {
            fn on_notification(&mut self, what: godot::classes::notify::Node3DNotification) {
                self.notified(what.into());
            }

            fn on_get(&self, property: StringName) -> Option<Variant> {
                let mut rig = self
                    .own_values
                    .is(&property)
                    .then(|| self.inbox.rig_mut())??;
                Some(
                    rig.flow
                        .own_values(&self.base())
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

        #[godot_dyn]
        impl FollowCamera3D for $name {}

        impl CameraNode for $name {
            type Rig = Rig;

            fn inbox(&mut self) -> &mut Inbox<Rig> {
                &mut self.inbox
            }

            fn configure(&self, rig: &mut Rig) {
                use followcam_core::camera_3d::{easing::Smoothing, snapshot::Settings};
                use $crate::nodes::cameras_3d::wire_camera::{ease_axes, up, walls};

                let (reader, seat) = (&mut rig.flow.reader, &mut rig.flow.seat);
                let mount = self.mount(reader);
                reader.set_mount(mount);
                let check = &mut reader.warnings;
                reader.target.target.wanted = self.target.id;
                reader.walls.settings = self
                    .avoid_walls
                    .then(|| walls(self.collision_mask, self.collision_radius, check));
                reader.scene.settings = Settings {
                    smoothing: match check.choice("smoothing", self.smoothing, 2) {
                        Self::SMOOTHING_HALF_LIFE => {
                            Smoothing::HalfLife(check.amount("half_life", self.half_life))
                        }
                        _ => Smoothing::Spring(check.amount("smooth_time", self.smooth_time)),
                    },
                    ease_axes: ease_axes(self.ease_axes, check),
                    max_lag: unless_zero(check.amount("max_lag", self.max_lag)),
                    up: up(self.up_direction, check),
                    teleport_distance: unless_zero(
                        check.amount("teleport_distance", self.teleport_distance),
                    ),
                    wall_radius: reader.walls.settings.map(|walls| walls.radius),
                };
                reader.rail.wanted = self.rail.id;
                reader.rail.speed = check.number("rail_speed", self.rail_speed);
                reader.debug_draw = self.debug_draw;
                if seat.blend_curve != self.blend_curve {
                    seat.blend_curve.clone_from(&self.blend_curve);
                }
                seat.pace.shake = followcam_core::director::shake::Settings {
                    distance: check.distance("shake_distance", self.shake_distance),
                    roll: check.number("shake_roll", self.shake_roll).to_radians(),
                    frequency: check.amount("shake_frequency", self.shake_frequency),
                    time: check.amount("shake_time", self.shake_time),
                };
                rig.set_timing(self.auto_clock, self.ignore_time_scale);
            }

            fn end_frame_quietly(rig: &mut Rig, camera: &Gd<Camera3D>) -> bool {
                rig.end_frame_quietly(camera)
            }

            fn handle(rig: &mut Rig, camera: &mut Gd<Camera3D>, event: Event) {
                if godot::init::is_editor_hint() {
                    $crate::editor::camera_3d::handle(rig, camera, event);
                } else {
                    rig.handle(camera, event);
                }
            }
        }
    };
}

pub(super) use wire_camera_3d;

pub fn ease_axes(axes: Vector3, check: &mut Warnings) -> DVec3 {
    DVec3::from(
        axes.to_array()
            .map(|axis| check.amount("ease_axes", axis.into())),
    )
}

pub fn up(direction: Vector3, check: &mut Warnings) -> DVec3 {
    let unit = crate::convert::usable_3d(direction).and_then(DVec3::try_normalize);
    unit.unwrap_or_else(|| {
        let advice = "is 0 or NaN, so it counts as straight up. Set it to a direction.";
        check.report("up_direction", advice);
        DVec3::Y
    })
}

pub fn walls(mask: i64, radius: f64, check: &mut Warnings) -> walls_3d::Settings {
    if mask as u32 == 0 {
        let advice = "has no layers, so `avoid_walls` does nothing. Tick the layer of the walls.";
        check.report("collision_mask", advice);
    }
    walls_3d::Settings {
        mask: mask as u32,
        radius: check
            .amount("collision_radius", radius)
            .clamp(RADII.0, RADII.1),
    }
}
