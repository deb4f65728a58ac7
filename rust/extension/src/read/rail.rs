//! The Path2D or Path3D in `rail`.

use super::footprint::is_same;
use super::node_ref::Resolved;
use super::warnings::Warnings;
use crate::convert::{number_of, usable_3d};
use crate::read::own_parts::Carried;
use followcam_core::geometry::rail::Rail;
use followcam_core::geometry::rail_ride::Track;
use godot::classes::{Path2D, Path3D};
use godot::meta::PackedElement;
use godot::prelude::*;
use std::rc::Rc;

/// Either kind of path. A 2D one lies in the plane where Z is 0.
pub trait Path: Inherits<Node> {
    type Point: PackedElement + Copy;

    /// Its curve's points, and its transform in the world.
    fn shape(path: &Gd<Self>) -> (PackedArray<Self::Point>, Transform3D);

    fn in_3d(point: Self::Point) -> Vector3;
}

pub struct RailReader<P: Path> {
    pub wanted: Option<InstanceId>,
    pub speed: f64,
    pub offset: f64,
    pub is_waiting: bool,
    /// `rail_progress`, and whether the game has set it since the last step.
    pub progress: f64,
    pub is_progress_set: bool,
    pub own_parts: Carried,
    path: Resolved<P>,
    edition: u32,
    built: Option<Built<P::Point>>,
}

/// The rail, and what it was made from.
struct Built<Point: PackedElement> {
    points: PackedArray<Point>,
    basis: Basis,
    rail: Option<Rc<Rail>>,
}

impl<P: Path> Default for RailReader<P> {
    fn default() -> Self {
        Self {
            wanted: None,
            speed: 0.0,
            offset: 0.0,
            is_waiting: false,
            progress: 0.0,
            is_progress_set: false,
            own_parts: Carried::default(),
            path: Resolved::default(),
            edition: 0,
            built: None,
        }
    }
}

impl<P: Path> RailReader<P> {
    pub fn read(&mut self, warnings: &mut Warnings) -> Option<Track> {
        self.path.point_at(self.wanted);
        let path = self
            .path
            .get()
            .filter(|path| path.upcast_ref::<Node>().is_inside_tree())?;
        self.own_parts.refuse("rail", path, warnings)?;
        let (points, Transform3D { basis, origin }) = P::shape(path);
        let old = self
            .built
            .take_if(|built| !is_same(&built.points, &points) || built.basis != basis);
        self.edition = self
            .edition
            .wrapping_add(old.is_some_and(|old| old.basis == basis).into());
        let built = self.built.get_or_insert_with(|| {
            let turned = points
                .as_slice()
                .iter()
                .map(|point| usable_3d(basis * P::in_3d(*point)));
            let rail = turned
                .collect::<Option<Vec<_>>>()
                .and_then(Rail::new)
                .map(Rc::new);
            Built {
                points,
                basis,
                rail,
            }
        });
        let Some((rail, origin)) = built.rail.clone().zip(usable_3d(origin)) else {
            let advice =
                "has no length, so it is ignored. Give its curve two points in different places.";
            warnings.report_of("rail", path, advice);
            return None;
        };
        let set_progress = self
            .is_progress_set
            .then(|| warnings.number("rail_progress", self.progress));
        Some(Track {
            id: number_of(path.instance_id_unchecked()),
            rail,
            origin,
            edition: self.edition,
            speed: self.speed,
            offset: self.offset,
            is_waiting: self.is_waiting,
            set_progress,
        })
    }
}

impl Path for Path2D {
    type Point = Vector2;

    fn shape(path: &Gd<Self>) -> (PackedVector2Array, Transform3D) {
        let points = path.get_curve().map(|curve| curve.get_baked_points());
        let Transform2D { a, b, origin } = path.get_global_transform();
        let [a, b, origin] = [a, b, origin].map(Self::in_3d);
        (
            points.unwrap_or_default(),
            Transform3D::from_cols(a, b, Vector3::BACK, origin),
        )
    }

    fn in_3d(point: Vector2) -> Vector3 {
        Vector3::new(point.x, point.y, 0.0)
    }
}

impl Path for Path3D {
    type Point = Vector3;

    fn shape(path: &Gd<Self>) -> (PackedVector3Array, Transform3D) {
        let points = path.get_curve().map(|curve| curve.get_baked_points());
        (points.unwrap_or_default(), path.get_global_transform())
    }

    fn in_3d(point: Vector3) -> Vector3 {
        point
    }
}
