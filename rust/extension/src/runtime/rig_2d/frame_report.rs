//! What a 2D camera says of a drawn frame.

use super::picture::Dimension2D;
use crate::runtime::rig::frame_report::{FrameReport, In2D};
use crate::tape::clock;
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::rect::Rect;
use followcam_core::geometry::window::WHOLE;
use followcam_core::review::Subject;
use glam::DVec2;
use godot::classes::Camera2D;

/// Walls that are further off than this are no walls.
const FAR: f64 = 9e6;

impl Dimension2D {
    pub(super) fn frame_report(&mut self, node: &Camera2D) -> Option<FrameReport> {
        let properties = self.read_node(node)?.properties;
        let (camera, reader) = (self.camera.as_ref()?, &mut self.reader);
        let (pipeline, seen) = (
            camera.pipeline(),
            reader.target.read(false, None, &mut reader.warnings),
        );
        let position = camera.drawn_target(if self.interpolates {
            clock::fraction()
        } else {
            1.0
        });
        let body = seen.extent.unwrap_or(Rect::at(DVec2::ZERO)).moved(position);
        let target = reader
            .target
            .target
            .present()
            .filter(|it| it.is_inside_tree())
            .map(|it| {
                let subject = Subject {
                    centre: body.centre().extend(0.0),
                    reach: body.size().extend(0.0) / 2.0,
                    heading: pipeline.result().pose.angle,
                    is_airborne: seen.footing.is_some_and(|it| !it.is_on_floor),
                };
                (it.instance_id(), subject)
            });
        let bounds = pipeline.bounds().map(|bounds| {
            let mut patch = bounds.patch.clone();
            // The top of a solid level gives way.
            patch.rect.min.y -= FAR * f64::from(bounds.is_solid);
            patch
        });
        let limits = properties
            .limits
            .filter(|it| !it.encloses(Rect::around(DVec2::ZERO, DVec2::splat(FAR))));
        let mut companions = Vec::new();
        self.techniques.list_companions(&mut companions);
        Some(FrameReport {
            subject: target.map(|it| it.1),
            target,
            companions,
            account: pipeline.account.clone(),
            is_cut: pipeline.result().is_cut,
            is_carried: self.subject.is_steered,
            in_2d: In2D {
                drawn: position,
                walls: bounds
                    .into_iter()
                    .chain(
                        limits
                            .filter(|_| properties.limit_smoothing().is_none())
                            .map(Patch::from),
                    )
                    .collect(),
                room: pipeline
                    .area()
                    .room
                    .as_ref()
                    .map(|it| (it.id, it.patch.clone())),
                slide_seconds: pipeline.area().slide_time,
                own_size: Some(properties.lens.view()),
                free: Some(properties.lens.window).filter(|it| *it != WHOLE),
                offset: properties.lens.offset,
                border: reader.upscaling().unwrap_or_default().border,
            },
            ..FrameReport::default()
        })
    }
}
