//! Looks straight at the `look_target`.

use crate::camera_3d::parts::{Aim, Eye};
use crate::camera_3d::snapshot::Context;
use glam::DVec3;

#[derive(Default)]
pub struct AtSubject;

impl Aim for AtSubject {
    fn look(&mut self, context: &Context, eye: &Eye) -> Option<DVec3> {
        Some(context.scene.look_target?.position - eye.position)
    }
}
