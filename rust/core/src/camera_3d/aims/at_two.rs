//! Looks at the `look_target`, as far as that keeps the pivot in view.

use crate::camera_3d::orientation::direction;
use crate::camera_3d::parts::{Aim, Eye};
use crate::camera_3d::snapshot::Context;
use glam::DVec3;

/// The share of the view, from its middle, that the pivot stays in.
const REACH: f64 = 0.75;

#[derive(Default)]
pub struct AtTwo;

impl Aim for AtTwo {
    fn look(&mut self, Context { scene, .. }: &Context, eye: &Eye) -> Option<DVec3> {
        let to_subject = direction(scene.look_target?.position - eye.position)?;
        if scene.lens.is_orthogonal() {
            return Some(to_subject);
        }
        let widest =
            ((scene.lens.spread() * scene.lens.window.size()).min_element() * REACH).atan();
        Some(direction(eye.pivot - eye.position)?.rotate_towards(to_subject, widest))
    }
}
