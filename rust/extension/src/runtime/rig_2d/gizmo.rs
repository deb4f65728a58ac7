//! Shows what the settings mean: always in the editor, and in a game with `debug_draw`.

use super::picture::Dimension2D;
use crate::read::camera_2d::dead_zone;
use crate::read::viewport::shot_of;
use crate::runtime::globals::globals;
use crate::write::sketch::{self, Sketch};
use followcam_core::camera_2d::lens::Pose;
use followcam_core::camera_2d::snapshot::Snapshot;
use followcam_core::geometry::rect::Rect;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::prelude::*;

/// `view` includes the game's offset, and `anchor` is the point that the camera follows.
pub fn sketch(
    dimension: &mut Dimension2D,
    node: &Camera2D,
    snapshot: &Snapshot,
    view: Pose,
    anchor: DVec2,
) -> Sketch {
    let (lens, drags) = (&snapshot.properties.lens, snapshot.properties.drags);
    let mut sketch = Sketch::default();
    let size = lens.view() * view.scale;
    let inside_margin = size * lens.window.size() * (1.0 - 2.0 * snapshot.settings.screen_margin);
    sketch.view(
        view.centre - lens.window_shift(view.scale, view.angle),
        inside_margin,
        view.angle,
        sketch::MARGIN,
    );
    if drags.any() {
        let (zone, centre) = (
            dead_zone(node, drags, size / 2.0),
            view.centre - lens.offset,
        );
        let zone = Rect {
            min: centre + zone.min,
            max: centre + zone.max,
        };
        sketch.rect(zone, sketch::faint(sketch::GOAL));
    }
    if dimension.reader.settings.ground_lock {
        let side = DVec2::X * size.x / 4.0;
        sketch.line(anchor - side, anchor + side, sketch::faint(sketch::GOAL));
    }
    if let Some(bounds) = &snapshot.bounds {
        sketch.patch(&bounds.patch, sketch::BOUNDS);
    }
    if let Some(track) = &snapshot.rail {
        const PIECES: u32 = 200;
        let at = |piece| {
            track.origin
                + track
                    .rail
                    .point_at(track.rail.length() * f64::from(piece) / f64::from(PIECES))
        };
        sketch.path(
            (0..=PIECES).map(|piece| at(piece).truncate()).collect(),
            sketch::GOAL,
        );
    }
    if let Some(scene) = dimension.reader.scene(node, snapshot) {
        dimension.techniques.sketch(&scene, view, &mut sketch);
    }
    sketch
}

/// What `debug_draw` shows, for a current camera that is following.
fn debug_sketch(dimension: &mut Dimension2D, node: &Camera2D) -> Option<Sketch> {
    let goal = dimension.camera.as_ref()?.pipeline().goal();
    let state = dimension.read_node(node).filter(|state| state.is_current)?;
    let shot = dimension
        .writer
        .left()
        .and_then(|(canvas, pixels)| shot_of(canvas, pixels))?;
    // In a pause, the camera has not noticed a target that has left the tree.
    if dimension
        .reader
        .target
        .target
        .present()
        .is_some_and(|target| !target.is_inside_tree())
    {
        return None;
    }
    let snapshot = dimension.reader.snapshot(node, state.properties);
    let lens = snapshot.properties.lens;
    let view = Pose {
        centre: shot.centre,
        scale: (lens.zoom.x / shot.zoom.x).abs(),
        angle: shot.angle,
    };
    let mut sketch = sketch(
        dimension,
        node,
        &snapshot,
        view,
        goal - snapshot.settings.follow_offset,
    );
    let on_screen = Rect::around(view.centre, lens.reach(view.scale, view.angle));
    for (_, entry) in globals()
        .level
        .zones
        .catalog()
        .in_world(node.get_canvas().to_u64())
    {
        if entry.area.touches(on_screen) {
            sketch.patch(&entry.item.item.patch, sketch::ZONE);
        }
    }
    let arm = lens.resolve(None, 3.0);
    sketch.cross(snapshot.target.position, arm, Color::WHITE);
    sketch.cross(goal, arm, sketch::GOAL);
    dimension.reader.zones = snapshot.zones;
    Some(sketch)
}

impl Dimension2D {
    /// Shows the guides and the caption of `debug_draw`, or takes them away.
    pub(super) fn draw_debug(&mut self, node: &mut Camera2D) {
        let is_wanted = self.reader.settings.debug_draw;
        let sketch = is_wanted.then(|| debug_sketch(self, node)).flatten();
        if sketch.is_some() || self.caption.is_shown() {
            let why = self
                .camera
                .as_ref()
                .filter(|_| sketch.is_some() && node.is_visible_in_tree())
                .map(|it| it.pipeline().account.text());
            self.caption
                .show(self.reader.viewport.get().map(|it| &**it).zip(why));
        }
        match sketch.zip(self.reader.viewport.get()) {
            Some((sketch, viewport)) => self.overlay.show(node, viewport, sketch),
            None => self.overlay.clear(),
        }
    }
}
