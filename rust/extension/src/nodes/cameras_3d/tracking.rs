//! The camera for isometric, top-down and side-on games.

use super::prelude::*;
use followcam_core::camera_3d::aims::at_subject::AtSubject;
use followcam_core::camera_3d::bodies::tracking::Tracking;

camera_3d! {
    /// Follows a target from a fixed angle, for isometric, top-down and side-on games.
    ///
    /// Turn the node to the angle that you want, in perspective or orthogonal, and set [member target].
    /// It keeps the rotation that it has in the world when it starts, whatever its parent does later,
    /// and takes any that the game gives it in play.
    TrackingCamera3D {
        /// How far back from the target the camera is. An orthogonal view needs only enough to clear
        /// the level.
        #[export(range = (0.0, 100.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 12.0)]
        distance: f64,
        /// Added to the target's position, in world axes.
        #[export]
        #[var(hint = NONE, hint_string = "suffix:m")]
        follow_offset: Vector3,
        /// The size of a box in which the target moves without moving the view: across the screen,
        /// upward, and into the screen along the ground.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m"))]
        dead_zone: Vector3,

        /// Keeps what is seen of the ground, or of a side view's stage, inside the box round a
        /// [CollisionShape3D], an [Area3D] or body with one, a mesh, a CSG shape or a [GridMap]. A
        /// smaller level is centred. A slanted view shows as much of the outside as it takes to keep
        /// the target on screen. Where the bounds are the level itself, and not an area or a loose shape,
        /// their top gives way to a target that stands on it. A grid's cells are read again when the
        /// target nears their edge, and on [method snap].
        #[export_group(name = "Level Bounds")]
        #[export]
        bounds: NodeRef<Node>,
        /// How far past [member bounds] the view may reach. Negative values keep it further in.
        #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = "m"))]
        bounds_margin: f64,
    }
    half_life = 0.15
    avoid_walls = false
    api {}
}

impl Assembles for TrackingCamera3D {
    fn assemble(&self, reader: &mut Reader) {
        let (check, body) = (&mut reader.warnings, reader.parts.body::<Tracking>());
        let sides = self.dead_zone.to_array();
        body.dead_zone = sides.map(|it| check.amount("dead_zone", it.into())).into();
        body.follow_offset = check.vector_3d("follow_offset", self.follow_offset);
        reader.scene.arm.get_or_insert_default().distance = check.amount("distance", self.distance);
        let margin = check.number("bounds_margin", self.bounds_margin);
        reader.parts.aim::<AtSubject>();
        reader.own_bounds = Some(self.bounds.id.zip(Some(margin)));
    }
}
