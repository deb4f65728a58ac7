//! The Path2D in `rail`.

use super::footprint::is_same;
use super::node_ref::Resolved;
use super::warnings::Warnings;
use crate::convert::{number_of, usable};
use followcam_core::geometry::rail::Rail;
use followcam_core::geometry::rail_ride::Track;
use godot::classes::Path2D;
use godot::prelude::*;
use std::rc::Rc;

#[derive(Default)]
pub struct RailReader {
    path: Resolved<Path2D>,
    /// The curve's points and the path's axes when the rail was last built.
    built: Option<(PackedVector2Array, [Vector2; 2], Option<Rc<Rail>>)>,
    /// `rail_progress`, and whether the game has set it since the last step.
    pub progress: f64,
    pub is_progress_set: bool,
}

impl RailReader {
    pub fn read(
        &mut self,
        id: Option<InstanceId>,
        speed: f64,
        warnings: &mut Warnings,
    ) -> Option<Track> {
        self.path.point_at(id);
        let path = self.path.get().filter(|path| path.is_inside_tree())?;
        let points = path
            .get_curve()
            .map(|curve| curve.get_baked_points())
            .unwrap_or_default();
        let transform = path.get_global_transform();
        let axes = [transform.a, transform.b];
        self.built
            .take_if(|(known, known_axes, _)| !is_same(known, &points) || *known_axes != axes);
        let (_, _, rail) = self.built.get_or_insert_with(|| {
            let turned = points
                .as_slice()
                .iter()
                .map(|point| Some(usable(transform.basis_xform(*point))?.extend(0.0)));
            let rail = turned.collect::<Option<Vec<_>>>().and_then(Rail::new);
            (points, axes, rail.map(Rc::new))
        });
        let Some((rail, origin)) = rail.clone().zip(usable(transform.origin)) else {
            warnings.report_of(
                "rail",
                path,
                "has no length, so it is ignored. Give its curve two points in different places.",
            );
            return None;
        };
        let set_progress = self
            .is_progress_set
            .then(|| warnings.number("rail_progress", self.progress));
        Some(Track {
            id: number_of(id?),
            rail,
            origin: origin.extend(0.0),
            speed,
            set_progress,
        })
    }
}
