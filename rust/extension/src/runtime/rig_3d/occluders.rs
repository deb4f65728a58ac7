//! Fades what is between a 3D camera and its target.

use super::picture::Dimension3D;
use crate::convert::narrow_3d;
use crate::read::spatial_3d::inverse;
use crate::runtime::signals::emit_later;
use crate::runtime::views::panes_3d::has_view;
use crate::write::fade::FadedMesh;
use followcam_core::camera_3d::parts::Technique;
use followcam_core::timing::tick::Tick;
use glam::DVec3;
use godot::classes::{Camera3D, GeometryInstance3D};
use godot::prelude::*;
use std::ops::ControlFlow;
use std::rc::Rc;

/// The target fades when the camera is within this share of its height from its shoulders.
const TOO_NEAR: f64 = 0.4;
/// A mesh's box counts as so many metres larger, so that it has faded when it gets in the way.
const MARGIN: real = 0.2;
/// In metres, for a target that has no shapes.
const USUAL_HEIGHT: f64 = 2.0;

#[derive(Default)]
pub struct Occluders {
    /// The OccluderFade3D, and whether it is at work.
    pub node: Option<InstanceId>,
    pub is_on: bool,
    pub group: StringName,
    pub opacity: f64,
    pub fade_time: f64,
    pub fades_target: bool,
    faded: Vec<Faded>,
}

struct Faded {
    node: InstanceId,
    meshes: Vec<Rc<FadedMesh>>,
    is_in_the_way: bool,
    share: f64,
}

/// The line from the current camera to its target's shoulders.
pub struct Sight<'a> {
    pub ends: [DVec3; 2],
    pub target: &'a Gd<Node3D>,
    pub height: f64,
}

impl Technique for Occluders {
    fn release(&mut self) {
        self.is_on = false;
    }

    fn is_spent(&self) -> bool {
        !self.is_on && self.faded.is_empty()
    }
}

impl Dimension3D {
    pub(super) fn fade_occluders(&mut self, node: &Camera3D, tick: Tick) {
        if self
            .reader
            .parts
            .techniques_of::<Occluders>()
            .next()
            .is_none()
        {
            return;
        }
        let (shot, reader) = (self.own_shot().filter(|_| has_view(node)), &mut self.reader);
        let sight = shot
            .zip(reader.target.target.present())
            .and_then(|(shot, target)| {
                let [feet, head] = reader
                    .target
                    .seen
                    .figure
                    .heights
                    .unwrap_or([0.0, USUAL_HEIGHT]);
                let (ends, height) = ([shot.eye(), shot.subject?.point], head - feet);
                Some(Sight {
                    ends,
                    target,
                    height,
                })
            });
        let seconds = if tick.is_cut { f64::MAX } else { tick.seconds };
        (reader.parts.techniques_of::<Occluders>()).for_each(|it| it.step(sight.as_ref(), seconds));
    }
}

impl Occluders {
    pub fn step(&mut self, sight: Option<&Sight>, seconds: f64) {
        let found = sight
            .filter(|_| self.is_on)
            .map(|it| self.in_the_way(it))
            .unwrap_or_default();
        for node in &found {
            if self.faded.iter().all(|it| it.node != node.instance_id()) {
                let mut meshes = Vec::new();
                _ = each_mesh(node, &mut |mesh| {
                    meshes.push(FadedMesh::of(mesh));
                    ControlFlow::Continue(())
                });
                let (node, is_in_the_way, share) = (node.instance_id(), false, 0.0);
                self.faded.push(Faded {
                    node,
                    meshes,
                    is_in_the_way,
                    share,
                });
            }
        }
        let stride = seconds / self.fade_time.max(f64::MIN_POSITIVE);
        self.faded.retain_mut(|faded| {
            let is_found = found.iter().any(|it| it.instance_id() == faded.node);
            if std::mem::replace(&mut faded.is_in_the_way, is_found) != is_found {
                announce(self.node, faded.node, is_found);
            }
            faded.share = (faded.share + if is_found { stride } else { -stride }).clamp(0.0, 1.0);
            let opacity = 1.0 + (self.opacity - 1.0) * faded.share;
            faded
                .meshes
                .iter()
                .for_each(|mesh| mesh.set_opacity(opacity));
            is_found || faded.share > 0.0
        });
    }

    fn in_the_way(&self, sight: &Sight) -> Vec<Gd<Node>> {
        let ([eye, subject], target) = (
            sight.ends.map(narrow_3d),
            sight.target.clone().upcast::<Node>(),
        );
        let mut crosses = |mesh: Gd<GeometryInstance3D>| {
            let place = mesh.get_global_transform();
            let into = inverse(place).filter(|_| mesh.is_visible_in_tree());
            let reach = mesh
                .get_aabb()
                .grow(MARGIN / place.basis.get_scale().abs().length());
            match into.is_some_and(|it| {
                reach.contains_point(it * eye) || reach.intersects_segment(it * eye, it * subject)
            }) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let members = target.get_tree().get_nodes_in_group(&self.group);
        let members = members.iter_shared().filter(|it| *it != target);
        let mut found = Vec::from_iter(members.filter(|it| each_mesh(it, &mut crosses).is_break()));
        let is_too_near = sight.ends[0].distance(sight.ends[1]) < sight.height * TOO_NEAR;
        found.extend((self.fades_target && is_too_near).then_some(target));
        found
    }
}

/// What a camera carries, such as a weapon, is left out.
fn each_mesh(
    node: &Gd<Node>,
    visit: &mut impl FnMut(Gd<GeometryInstance3D>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if let Ok(mesh) = node.clone().try_cast::<GeometryInstance3D>() {
        visit(mesh)?;
    }
    let children = node.get_children();
    (children.iter_shared().filter(|it| !it.is_class("Camera3D")))
        .try_for_each(|it| each_mesh(&it, visit))
}

fn announce(fader: Option<InstanceId>, node: InstanceId, is_in_the_way: bool) {
    let find = |id| Gd::<Node>::try_from_instance_id(id).ok();
    if let Some((mut fader, node)) = fader.and_then(find).zip(find(node)) {
        emit_later(
            &mut fader,
            "occluder_changed",
            [node.to_variant(), is_in_the_way.to_variant()],
        );
    }
}
