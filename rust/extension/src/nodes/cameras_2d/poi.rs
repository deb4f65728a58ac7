//! Leans toward the members of a group, and toward `PoiMarker2D`s.

use super::prelude::*;
use crate::read::points::{self, PointReader};
use followcam_core::camera_2d::techniques::poi::{Field, Poi, Settings};
use followcam_core::geometry::rect::Rect;

macro_rules! with_poi {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: NearbyPoints {
                /// The group of the nodes that draw the view. Nodes that are hidden, in another world
                /// or not a [Node2D] are ignored. Every [PoiMarker2D] also draws the view, with its own
                /// settings. For hundreds of points, markers are much faster than a group.
                #[export]
                #[init(val = "camera_poi".into())]
                group: StringName,
                /// How far the view moves toward a point, as a fraction of the distance to it. 0.5 puts
                /// the view halfway between the target and the point. A negative value pushes the view
                /// away.
                #[export(range = (-1.0, 1.0, 0.01, or_greater, or_less))]
                #[init(val = 0.6)]
                pull: f64,
                /// A point pulls in full when the target is this close to it. -1 (auto) is about 0.2 of
                /// the view's shorter side.
                #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                near: f64,
                /// A point starts to pull when the target is this close to it. Keep this well above
                /// [member near]. -1 (auto) is about half of the view's shorter side.
                #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                far: f64,
            }
            $($rest)*
        }

        impl Configures<NearbyPoints> for $name {
            fn configure(&self, technique: &mut NearbyPoints, check: &mut Warnings) {
                technique.reader.group.copy(&self.group);
                technique.settings = points::checked(self.pull, self.near, self.far, check);
            }
        }
    };
}

with_poi! {
    camera_2d,
    /// Moves the view toward points of interest as the target comes near them.
    ///
    /// Add nodes to [member group], or place [PoiMarker2D] nodes in the level. If several points
    /// are near, their pulls add up. The view never moves past the points, and always keeps the
    /// target on screen.
    PoiCamera2D
    follow_rate = 3.5
}

with_poi! {
    lean_2d,
    /// Makes its parent camera move toward points of interest.
    ///
    /// Add it as a child of any Followcam 2D camera. It works like [PoiCamera2D].
    PoiLean2D
}

#[derive(Default)]
pub struct NearbyPoints {
    poi: Poi,
    settings: Settings,
    reader: PointReader,
    gizmo_reader: PointReader,
}

impl SceneTechnique for NearbyPoints {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.poi
    }

    fn read(&mut self, scene: &Scene, warnings: &mut Warnings) {
        let field @ Field { near, far, .. } = self.settings.resolve(scene.lens);
        points::check_rings(near, far, warnings);
        // Under `ground_lock`, the pull is felt at ground level, which is somewhere in view.
        let slack = scene
            .target
            .ground_lock()
            .map_or(DVec2::ZERO, |_| scene.lens.view());
        let (area, found) = (
            Rect::around(scene.target.position, slack),
            &mut self.poi.points,
        );
        found.clear();
        self.reader.members(scene, field, area, found);
        self.reader.markers(scene, area, found);
    }

    fn sketch(&mut self, scene: &Scene, view: Pose, sketch: &mut Sketch) {
        let (reader, mut found) = (&mut self.gizmo_reader, Vec::new());
        reader.group.0.clone_from(&self.reader.group.0);
        let field = self.settings.resolve(scene.lens);
        if godot::init::is_editor_hint() {
            // Each marker draws its own rings there.
            reader.members(scene, field, Rect::EVERYWHERE, &mut found);
        } else {
            let on_screen = Rect::around(view.centre, scene.lens.reach(view.scale, view.angle));
            reader.members(scene, field, on_screen, &mut found);
            reader.markers(scene, on_screen, &mut found);
            found
                .retain(|(position, field)| on_screen.distance_to(Rect::at(*position)) < field.far);
        }
        found
            .into_iter()
            .for_each(|(position, field)| sketch.field(position, field));
    }
}
