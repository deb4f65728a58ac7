//! What a Camera2D would show if it were current. Godot does not evaluate one that is not.

use super::camera_2d::{CameraReader, lens_of};
use super::warnings::Warnings;
use crate::convert::usable;
use crate::tape::clock;
use followcam_core::camera_2d::lens::Pose;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::camera_2d::walls::Walls;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::prelude::*;

pub struct IdleCamera {
    camera: Gd<Camera2D>,
    reader: CameraReader,
    drawn: Option<Shot2D>,
    /// How far its smoothing or drag margins had it behind, which stays so.
    lag: Option<DVec2>,
    /// The tick in which it was last read, its position then, and its step in that tick.
    last: Option<(u64, DVec2, DVec2)>,
}

impl IdleCamera {
    pub fn new(camera: Gd<Camera2D>, drawn: Option<Shot2D>) -> Self {
        let mut idle = Self {
            camera,
            reader: CameraReader::default(),
            drawn,
            lag: None,
            last: None,
        };
        idle.drawn_position();
        idle
    }

    pub fn shot(&mut self, pixels: DVec2) -> Option<Shot2D> {
        let position = self.drawn_position()?;
        let zoom = usable(self.camera.get_zoom())?;
        let lens = lens_of(
            &self.camera,
            pixels,
            (zoom, usable(self.camera.get_offset())?),
        );
        let properties = self.reader.read(
            &self.camera,
            lens,
            position,
            false,
            &mut Warnings::default(),
        );
        let angle = properties.angle.unwrap_or(0.0);
        let mut centre = position
            + properties.shift(Pose {
                angle,
                ..Pose::default()
            });
        let lags = properties.smoothing.is_some() || properties.drags.any();
        if let Some(drawn) = self.drawn.filter(|_| lags) {
            centre += *self.lag.get_or_insert(drawn.centre - lens.offset - centre);
        }
        let walls = Walls {
            limits: properties.limits,
            ..Walls::NONE
        };
        centre = walls.centres(lens.reach(1.0, angle)).nearest(centre) + lens.offset;
        Some(Shot2D::plain(centre, zoom, angle))
    }

    fn drawn_position(&mut self) -> Option<DVec2> {
        let camera =
            Some(&self.camera).filter(|it| it.is_instance_valid() && it.is_inside_tree())?;
        let position = usable(camera.get_global_position())?;
        if !camera.is_physics_interpolated_and_enabled() {
            return Some(position);
        }
        // In the middle of a tick, the camera may not have made that tick's move yet.
        let tick = clock::ticks().saturating_sub(clock::is_in_tick().into());
        let step = match self.last {
            // A longer way is a teleport, or the whole world has been shifted.
            Some((then, was, _)) if tick > then && position.distance(was) < 100.0 => {
                (position - was) / (tick - then) as f64
            }
            last => last.map_or(DVec2::ZERO, |(_, _, step)| step),
        };
        self.last = Some((tick, position, step));
        Some(position - step * (1.0 - clock::fraction()))
    }
}
