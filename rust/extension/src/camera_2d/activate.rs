//! Takes over the viewport from another camera.

use super::built_in::skip_smoothing;
use super::picture::Picture;
use super::rig::Rig;
use super::technique::Technique;
use crate::support::emit_later;
use crate::support::inbox::settle_now;
use godot::classes::Camera2D;
use godot::prelude::*;

impl Rig {
    pub(super) fn activate(
        &mut self,
        camera: &mut Gd<Camera2D>,
        technique: &mut dyn Technique,
        seconds: f64,
    ) {
        if !self.is_in_tree {
            self.activate_on_entering = Some(seconds);
            return;
        }
        let seconds = self.warnings.amount("activate(seconds)", seconds);
        self.screen.find_viewport(camera);
        let is_paused = !camera.can_process();
        if is_paused {
            self.pacer.forget_last_frame();
        }
        let from = self.picture_on_screen(camera);
        camera.set_enabled(true);
        if !camera.is_current() {
            self.screen.take_interpolation(camera);
            camera.make_current();
            skip_smoothing(camera);
        }
        match from.filter(|_| seconds > 0.0) {
            Some(from) => self.effects.start_blend(from, seconds, is_paused),
            None => {
                self.effects.abandon_blend();
                emit_later(camera, "blend_finished", None);
            }
        }
        self.update(camera, technique, None);
    }

    /// The last drawn one, because if the old camera was freed in this frame, Godot has already moved
    /// on to another. In a level that has not been drawn yet, the one that its current camera would
    /// draw.
    fn picture_on_screen(&mut self, camera: &Gd<Camera2D>) -> Option<Picture> {
        if self.last_drawn.is_none()
            && let Some(mut current) = self.screen.viewport()?.get_camera_2d()
        {
            if current == *camera {
                return None;
            }
            settle_now(&mut current);
        }
        let canvas = self.last_drawn.or_else(|| self.screen.canvas())?;
        let lens = self.screen.read(camera)?.lens;
        Picture::of(canvas, lens.pixels, lens.zoom.signum())
    }
}
