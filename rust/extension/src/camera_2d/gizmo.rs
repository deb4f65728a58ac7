//! Shows what the settings mean: always in the editor, and in a game with `debug_draw`.

use super::built_in::dead_zone;
use super::rig::Rig;
use super::technique::{Backdrop, Technique};
use crate::support::convert::{usable, wide};
use crate::support::inbox::Event;
use crate::support::sketch::{self, Sketch};
use crate::support::target::Sight;
use followcam_core::clock::Phase;
use followcam_core::confine::Walls;
use followcam_core::lens::{Lens, Pose};
use followcam_core::rect::Rect;
use followcam_core::tick::Tick;
use glam::DVec2;
use godot::classes::{Camera2D, ProjectSettings, SubViewport};
use godot::prelude::*;
use std::cell::Cell;

thread_local! {
    /// The lens of a camera in the scene being edited.
    static EDITED_LENS: Cell<Option<(InstanceId, Lens)>> = const { Cell::new(None) };
}

/// The lens that auto distances of a node in the level are shown for.
pub fn editor_lens(node: &Node) -> Lens {
    let is_open = |id| Gd::<Node>::try_from_instance_id(id).is_ok_and(|node| node.is_inside_tree());
    let of_camera = EDITED_LENS.get().filter(|(camera, _)| is_open(*camera));
    of_camera.map_or_else(
        || Lens {
            pixels: pixels_in_game(node),
            zoom: DVec2::ONE,
            offset: DVec2::ZERO,
            anchored_top_left: false,
        },
        |(_, lens)| lens,
    )
}

impl Rig {
    /// Only ever reads the scene. Polling notices every change, whichever node it is made on.
    pub(super) fn handle_in_editor(
        &mut self,
        camera: &mut Gd<Camera2D>,
        technique: &mut dyn Technique,
        event: Event,
    ) {
        if event != Event::Phase(Phase::Frame) {
            return;
        }
        let reading = self.screen.read_for(camera, pixels_in_game(camera), false);
        let lens = reading.lens;
        EDITED_LENS.set(Some((camera.instance_id(), lens)));
        technique.inspect(&lens, &mut self.warnings);

        self.subject.target.recheck();
        let sight = self.subject.target.look(camera, &mut self.warnings);
        if matches!(sight, Sight::Found | Sight::Switched) && self.subject.locate().is_some() {
            self.subject.restart();
            self.check_ground_lock();
        } else {
            self.subject.position = usable(camera.get_global_position()).unwrap_or_default();
        }
        self.check_likely_mistakes(camera, reading.easing.smoothing);

        let mut view = Pose {
            centre: self.subject.position + self.settings.follow_offset,
            scale: 1.0,
            angle: reading.angle.unwrap_or(0.0),
        };
        view.centre += reading.shift(view);
        let room = technique
            .room(&self.subject, &lens, Tick::CUT)
            .and_then(|place| place.room);
        view.scale = room.map_or(1.0, |room| room.scale);
        let walls = Walls {
            room: room.map(|room| room.rect),
            bounds: self.read_bounds().map(|(_, rect)| rect),
            limits: self.limits(camera, &reading),
        };
        view.centre = walls
            .centres(lens.reach(view.scale, view.angle))
            .nearest(view.centre)
            + lens.offset;
        let sketch = self.sketch(camera, technique, &lens, view, self.subject.position);
        if let Some(viewport) = camera.get_viewport() {
            self.overlay.show(camera, &viewport, sketch);
        }
        self.warnings.publish(camera);
    }

    pub(super) fn draw_debug(&mut self, camera: &Camera2D, technique: &dyn Technique) {
        let shown = self.settings.debug_draw.then(|| {
            let reading = self
                .screen
                .read(camera)
                .filter(|reading| reading.is_current)?;
            Some((reading.lens, self.view?, self.following?.now.goal))
        });
        let Some((lens, view, goal)) = shown.flatten() else {
            return self.overlay.clear();
        };
        let mut sketch = self.sketch(
            camera,
            technique,
            &lens,
            view,
            goal - self.settings.follow_offset,
        );
        let arm = lens.resolve(None, 3.0);
        sketch.cross(self.subject.position, arm, Color::WHITE);
        sketch.cross(goal, arm, sketch::GOAL);
        if let Some(viewport) = self.screen.viewport() {
            self.overlay.show(camera, viewport, sketch);
        }
    }

    fn sketch(
        &mut self,
        camera: &Camera2D,
        technique: &dyn Technique,
        lens: &Lens,
        view: Pose,
        anchor: DVec2,
    ) -> Sketch {
        let mut sketch = Sketch::default();
        let inside_margin = lens.view() * view.scale * (1.0 - 2.0 * self.settings.screen_margin);
        sketch.view(view.centre, inside_margin, view.angle, sketch::MARGIN);
        let reach = lens.view() * view.scale / 2.0;
        if let Some(dead_zone) = dead_zone(camera, reach) {
            let centre = view.centre - lens.offset;
            sketch.rect(
                Rect {
                    min: centre + dead_zone.min,
                    max: centre + dead_zone.max,
                },
                sketch::faint(sketch::GOAL),
            );
        }
        if self.settings.ground_lock {
            let side = DVec2::X * reach.x / 2.0;
            sketch.line(anchor - side, anchor + side, sketch::faint(sketch::GOAL));
        }
        if let Some((_, bounds)) = self.read_bounds() {
            sketch.rect(bounds, sketch::BOUNDS);
        }
        let backdrop = Backdrop {
            camera,
            lens,
            target: self.subject.position,
            view,
        };
        technique.sketch(&backdrop, &mut sketch);
        self.leans.sketch(&backdrop, &mut sketch);
        sketch
    }

    /// Settings that are valid, but probably not what was meant.
    fn check_likely_mistakes(&mut self, camera: &Camera2D, smoothing: bool) {
        if smoothing && self.settings.follow_rate > 0.0 {
            let advice = "is unused while Godot's own position smoothing is on. Set it to 0, or turn \
                `position_smoothing_enabled` off.";
            self.warnings.report("follow_rate", advice);
        }
        let project_snaps =
            project_setting("rendering/2d/snap/snap_2d_transforms_to_pixel").booleanize();
        let snaps = own_viewport(camera).map_or(project_snaps, |viewport| {
            viewport.is_snap_2d_transforms_to_pixel_enabled()
        });
        if self.settings.pixel_snap == Some(true) && !snaps {
            let advice = "is On, but sprites are drawn between pixels, so the target may shake. Turn on \
                the project setting `rendering/2d/snap/snap_2d_transforms_to_pixel`, or choose Auto.";
            self.warnings.report("pixel_snap", advice);
        }
    }
}

/// A SubViewport of the edited scene, as opposed to the editor's own.
fn own_viewport(node: &Node) -> Option<Gd<SubViewport>> {
    let viewport = node.get_viewport()?.try_cast::<SubViewport>().ok()?;
    viewport.is_part_of_edited_scene().then_some(viewport)
}

fn pixels_in_game(node: &Node) -> DVec2 {
    let number = |name| project_setting(name).try_to_relaxed::<f64>().unwrap_or(1.0);
    let pixels = match own_viewport(node) {
        Some(viewport) => wide(viewport.get_visible_rect().size),
        None => {
            let size = [
                "display/window/size/viewport_width",
                "display/window/size/viewport_height",
            ];
            DVec2::from(size.map(number)) / number("display/window/stretch/scale")
        }
    };
    pixels.max(DVec2::ONE)
}

fn project_setting(name: &str) -> Variant {
    ProjectSettings::singleton().get_setting(name)
}
