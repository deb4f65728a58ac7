//! The camera for isometric, top-down and side-on games.

use super::prelude::*;
use followcam_core::camera_3d::aims::at_subject::AtSubject;
use followcam_core::camera_3d::bodies::tracking::Tracking;

camera_3d! {
    /// Follows a target from a fixed angle. Use it for isometric, top-down and side-on games.
    ///
    /// Rotate the node to the angle that you want, and set [member target]. It works in perspective
    /// and orthogonal. The camera does not rotate with its parent, but your script can rotate it.
    TrackingCamera3D {
        /// How far the camera is from the target. An orthogonal camera only needs to be far enough
        /// away to clear the level.
        #[export(range = (0.0, 100.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 12.0)]
        distance: f64,
        /// Moves the point that the camera follows away from the target, along the world's axes.
        #[export]
        #[var(hint = NONE, hint_string = "suffix:m")]
        follow_offset: Vector3,
        /// The size of a box in which the target can move without moving the view. X is across the
        /// screen, Y is up, and Z is into the screen along the ground.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m"))]
        dead_zone: Vector3,

        /// The node that marks the edge of the level. The ground that you see stays inside the box
        /// around it, and a small level is centred. Assign a [CollisionShape3D], an [Area3D], a
        /// body, a mesh, a CSG shape or a [GridMap].
        ///
        /// Some of the outside shows if the target would otherwise leave the screen, as in a corner
        /// of an isometric level. A perspective camera that can see the horizon sees past any
        /// bounds.
        #[export_group(name = "Level Bounds")]
        #[export]
        bounds: NodeRef<Node>,
        /// How far the view may reach past [member bounds]. A negative margin keeps the view
        /// further in.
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
