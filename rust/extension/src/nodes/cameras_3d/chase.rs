//! The camera for vehicles.

use super::prelude::*;
use crate::read::input::Name;
use followcam_core::camera_3d::aims::{at_subject::AtSubject, at_two::AtTwo};
use followcam_core::camera_3d::bodies::chase::{Chase, Settings};
use followcam_core::camera_3d::bodies::heading::Heading;
use followcam_core::camera_3d::orientation::is_plumb;
use std::cell::RefCell;

camera_3d! {
    /// Follows behind its target and looks at it. Use it for vehicles and rolling balls.
    ///
    /// Put it anywhere in the scene, and set [member target]. It picks a [member heading] that
    /// suits the target, and it avoids walls. While it follows, it ignores its parent's transform.
    ChaseCamera3D {
        /// Decides which side of the target is "behind". With Yaw, Velocity and Leash, the camera
        /// stays level and circles around the target when it turns.
        #[export]
        #[var(hint = ENUM, hint_string = "Target,Yaw,Velocity,Leash,Auto")]
        #[init(val = 4)]
        heading: i64,
        /// Where the camera sits relative to the target. X is to the right, Y is up, and +Z is
        /// behind. For a model that faces +Z, make Z negative. The target's scale is ignored.
        #[export]
        #[var(hint = NONE, hint_string = "suffix:m")]
        #[init(val = Vector3::new(0.0, 2.5, 6.0))]
        follow_offset: Vector3,
        /// Turn this off to keep the camera on the same side of the target in the world, however
        /// the target turns. This works only when [member heading] is Target or Auto.
        #[export]
        #[init(val = true)]
        rotate_with_target: bool,
        /// Moves the point that the camera looks at away from the target's origin.
        #[export]
        #[var(hint = NONE, hint_string = "suffix:m")]
        #[init(val = Vector3::new(0.0, 0.5, 0.0))]
        look_offset: Vector3,
        /// The fastest that the camera circles around the target, in degrees a second. 0 means no
        /// limit.
        #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
        #[init(val = 240.0)]
        max_turn_speed: f64,


        /// Widens the field of view by up to this many degrees as the target speeds up. To change
        /// the field of view from a script, set [member base_fov].
        #[export_group(name = "Speed")]
        #[export(range = (0.0, 60.0, 0.1, or_greater, or_less, suffix = "°"))]
        fov_boost: f64,
        /// The target's speed at which all of [member fov_boost] is added.
        #[export(range = (0.0, 100.0, 0.1, or_greater, suffix = "m/s"))]
        #[init(val = 30.0)]
        fov_boost_speed: f64,

        /// While this is on, the camera looks backward from in front of the target.
        #[export_group(name = "Look Back")]
        #[export]
        look_back: bool,
        /// An input action that looks backward while it is held.
        #[export]
        look_back_action: StringName,
    }
    half_life = 0.18
    avoid_walls = true
    keeps look_back_input: RefCell<Name> = |_| RefCell::default();
    api {
        /// The camera stays behind the target, and pitches and rolls with it. Use it for aircraft.
        #[constant]
        const HEADING_TARGET: i64 = 0;
        /// The camera stays behind the target, but does not pitch or roll with it. Use it for cars.
        #[constant]
        const HEADING_YAW: i64 = 1;
        /// The camera looks the way that the target travels. Use it for a rolling ball.
        #[constant]
        const HEADING_VELOCITY: i64 = 2;
        /// The target drags the camera along, as if on a leash. Use it for a character with no
        /// camera controls.
        #[constant]
        const HEADING_LEASH: i64 = 3;
        /// Uses Velocity for a [RigidBody3D] whose only shape is a sphere, Yaw for a
        /// [VehicleBody3D], and Target for anything else. A vehicle's front is the end with the
        /// steering wheels, or +Z if it has none.
        #[constant]
        const HEADING_AUTO: i64 = 4;
    }
}

impl Assembles for ChaseCamera3D {
    fn assemble(&self, reader: &mut Reader) {
        let (check, mut input) = (&mut reader.warnings, self.look_back_input.borrow_mut());
        input.copy(&self.look_back_action);
        let settings = Settings {
            follow_offset: check.vector_3d("follow_offset", self.follow_offset),
            look_offset: check.vector_3d("look_offset", self.look_offset),
            heading: match check.choice("heading", self.heading, 5) {
                Self::HEADING_YAW => Heading::Yaw,
                Self::HEADING_VELOCITY => Heading::Velocity,
                Self::HEADING_LEASH => Heading::Leash,
                _ if !self.rotate_with_target => Heading::World,
                Self::HEADING_AUTO => Heading::Auto,
                _ => Heading::Target,
            },
            max_turn_speed: unless_zero(
                check
                    .amount("max_turn_speed", self.max_turn_speed)
                    .to_radians(),
            ),
            looks_back: input.0.is_some()
                && input.strength(&self.base(), "look_back_action", check) > 0.5
                || self.look_back,
            fov_boost: check.number("fov_boost", self.fov_boost),
            fov_boost_speed: check.amount("fov_boost_speed", self.fov_boost_speed),
        };
        if self.target.id.is_some() && is_plumb(settings.follow_offset, settings.look_offset) {
            let advice = "puts the camera straight above, straight below or on the point that it looks at, so the camera cannot \
                tell which way is up. Give it some X or Z.";
            check.report("follow_offset", advice);
        }

        let parts = &mut reader.parts;
        parts.body::<Chase>().given = settings;
        match settings.heading {
            _ if settings.looks_back => parts.aim = None,
            Heading::World => _ = parts.aim::<AtSubject>(),
            _ => _ = parts.aim::<AtTwo>(),
        }
    }
}
