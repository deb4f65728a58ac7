//! The Path3D that a 3D camera has as its `rail`.

use super::footprint::is_same;
use super::node_ref::Resolved;
use super::warnings::Warnings;
use crate::convert::{number_of, usable_3d};
use followcam_core::geometry::rail::Rail;
use followcam_core::geometry::rail_ride::Track;
use godot::classes::Path3D;
use godot::prelude::*;
use std::rc::Rc;

#[derive(Default)]
pub struct RailReader {
    pub wanted: Option<InstanceId>,
    pub speed: f64,
    /// `rail_progress`, and whether the game has set it since the last step.
    pub progress: f64,
    pub is_progress_set: bool,
    path: Resolved<Path3D>,
    /// The curve's points and the path's basis when the rail was last built.
    built: Option<(PackedVector3Array, Basis, Option<Rc<Rail>>)>,
}

impl RailReader {
    pub fn read(&mut self, warnings: &mut Warnings) -> Option<Track> {
        let is_progress_set = std::mem::take(&mut self.is_progress_set);
        self.path.point_at(self.wanted);
        let path = self.path.get().filter(|path| path.is_inside_tree())?;
        let points = path
            .get_curve()
            .map(|curve| curve.get_baked_points())
            .unwrap_or_default();
        let Transform3D { basis, origin } = path.get_global_transform();
        self.built
            .take_if(|(known, known_basis, _)| !is_same(known, &points) || *known_basis != basis);
        let (_, _, rail) = self.built.get_or_insert_with(|| {
            let turned = points
                .as_slice()
                .iter()
                .map(|point| usable_3d(basis * *point));
            let rail = turned.collect::<Option<Vec<_>>>().and_then(Rail::new);
            (points, basis, rail.map(Rc::new))
        });
        let Some((rail, origin)) = rail.clone().zip(usable_3d(origin)) else {
            let advice =
                "has no length, so it is ignored. Give its curve two points in different places.";
            warnings.report_of("rail", path, advice);
            return None;
        };
        Some(Track {
            id: number_of(path.instance_id_unchecked()),
            rail,
            origin,
            speed: self.speed,
            set_progress: is_progress_set.then(|| warnings.number("rail_progress", self.progress)),
        })
    }
}
