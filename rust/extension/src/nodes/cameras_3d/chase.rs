//! The camera for vehicles.

use super::prelude::*;
use crate::read::input::Name;
use followcam_core::camera_3d::aims::{at_subject::AtSubject, at_two::AtTwo};
use followcam_core::camera_3d::bodies::chase::{Chase, Settings};
use followcam_core::camera_3d::bodies::heading::Heading;
use followcam_core::camera_3d::orientation::looking_at;
use std::cell::RefCell;

camera_3d! {
    /// A camera that trails its target and looks at it, for vehicles and rolling balls.
    ///
    /// Set [member target] and it follows, wherever it is in the tree. It picks a [member heading] that
    /// suits the target, and it avoids walls. While it follows it is [member Node3D.top_level], so its
    /// parent's transform does not count.
    ChaseCamera3D {
        /// What "behind" means. With Yaw, Velocity and Leash the camera stays level, and a
        /// turn takes it round the target at its distance.
        #[export]
        #[var(hint = ENUM, hint_string = "Target,Yaw,Velocity,Leash,Auto")]
        #[init(val = 4)]
        heading: i64,
        /// Where the camera sits, in the frame of its [member heading]: X right, Y up, +Z behind. The
        /// target's scale does not count.
        #[export]
        #[var(hint = NONE, hint_string = "suffix:m")]
        #[init(val = Vector3::new(0.0, 2.5, 6.0))]
        follow_offset: Vector3,
        /// When this is off and [member heading] is Target or Auto, [member follow_offset] and
        /// [member look_offset] are in world axes.
        #[export]
        #[init(val = true)]
        rotate_with_target: bool,
        /// From the target to the point that the camera looks at.
        #[export]
        #[var(hint = NONE, hint_string = "suffix:m")]
        #[init(val = Vector3::new(0.0, 0.5, 0.0))]
        look_offset: Vector3,
        /// The fastest that the camera goes round the target, in degrees a second. 0 is no limit.
        #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
        #[init(val = 240.0)]
        max_turn_speed: f64,


        /// The degrees that [member Camera3D.fov] gains at [member fov_boost_speed]. That property
        /// reads the angle on screen, and writing it sets the angle at rest.
        #[export_group(name = "Speed")]
        #[export(range = (0.0, 60.0, 0.1, or_greater, or_less, suffix = "°"))]
        fov_boost: f64,
        /// The target's speed at which all of [member fov_boost] is added.
        #[export(range = (0.0, 100.0, 0.1, or_greater, suffix = "m/s"))]
        #[init(val = 30.0)]
        fov_boost_speed: f64,

        /// Cuts to the view from the front while it is on.
        #[export_group(name = "Look Back")]
        #[export]
        look_back: bool,
        /// An input action that does the same while it is held.
        #[export]
        look_back_action: StringName,
    }
    half_life = 0.18
    avoid_walls = true
    keeps look_back_input: RefCell<Name> = |_| RefCell::default();
    api {
        /// Behind the target in its own frame, pitching and rolling with it. For aircraft.
        #[constant]
        const HEADING_TARGET: i64 = 0;
        /// Behind the target's nose, ignoring its pitch and roll. For cars.
        #[constant]
        const HEADING_YAW: i64 = 1;
        /// Behind the target's direction of travel. For a rolling ball.
        #[constant]
        const HEADING_VELOCITY: i64 = 2;
        /// Dragged along, so it turns only when the target goes past it.
        #[constant]
        const HEADING_LEASH: i64 = 3;
        /// Velocity for a [RigidBody3D] whose only shape is a sphere. Yaw for a [VehicleBody3D], whose
        /// front is the end with the steering wheels, or else +Z. Target for anything else.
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
            looks_back: input.strength(&self.base(), "look_back_action", check) > 0.5
                || self.look_back,
            fov_boost: check.number("fov_boost", self.fov_boost),
            fov_boost_speed: check.amount("fov_boost_speed", self.fov_boost_speed),
        };
        if self.target.id.is_some()
            && looking_at(settings.follow_offset, settings.look_offset).is_none()
        {
            let advice = "is on, straight above or straight below the look point, so the camera cannot \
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
