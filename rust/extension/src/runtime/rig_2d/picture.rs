//! The one way through a 2D camera: read, step, direct, write.

use super::plain_cameras::PlainCameras2D;
use super::reader::Reader;
use super::room_signals::RoomSignals;
use super::subject::Subject;
use super::technique::SceneTechnique;
use super::technique_list::TechniqueList;
use crate::convert::{narrow, narrow_rect};
use crate::read::camera_2d::{angle_of, dead_zone, lens_of};
use crate::read::class_of::{class_of, class_of_mut};
use crate::read::viewport::{Upscaling, pixels};
use crate::runtime::director::link::DirectorLink;
use crate::tape::clock;
use crate::write::built_in_easing::{EngineEasing, Switches};
use crate::write::camera_2d::Writer;
use crate::write::caption::Caption;
use crate::write::loans::stop_engine_updates;
use crate::write::sketch::Overlay;
use followcam_core::camera_2d::camera::{Camera, Drawing};
use followcam_core::camera_2d::easing::{BuiltInEasing, NoEasing, PlainEasing};
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::camera_2d::snapshot::Properties;
use followcam_core::director::shake::Jolt;
use followcam_core::geometry::rect::Rect;
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use glam::DVec2;
use godot::classes::{Camera2D, Viewport};
use godot::prelude::*;

pub struct Dimension2D {
    pub reader: Reader,
    pub techniques: TechniqueList,
    /// `None` while the node is a plain Camera2D.
    pub camera: Option<Camera>,
    pub link: DirectorLink<PlainCameras2D>,
    pub writer: Writer,
    /// Frames are drawn between the last two steps, as the target is.
    pub interpolates: bool,
    pub(super) caption: Caption,
    pub overlay: Overlay,
    /// The picture is right for this frame, unless the game has changed something.
    pub(super) is_drawn: bool,
    pub(super) subject: Subject,
    pub(super) rooms: RoomSignals,
    /// For the picture of a camera that has no target.
    pub(super) plain: PlainCameras2D,
    /// What the last picture was drawn with, and the same as a recording last heard of it.
    pub(super) drawn: Option<Properties>,
    pub(super) recorded: Option<Properties>,
}

/// The camera node, as read for one update.
#[derive(Clone, Copy, Debug)]
pub struct NodeState {
    pub properties: Properties,
    pub is_current: bool,
    can_move: bool,
    /// The viewport's whole size, of which the lens has what is shown.
    pixels: DVec2,
    upscaling: Option<Upscaling>,
}

impl Dimension2D {
    pub fn with(node: Gd<Camera2D>, technique: impl SceneTechnique) -> Self {
        let mut reader = Reader::default();
        reader.rail.own_parts.0 = Some(node.clone().upcast());
        reader.bounds.own_parts.0 = Some(node.clone().upcast());
        Self {
            reader,
            techniques: TechniqueList::with(technique),
            camera: None,
            link: DirectorLink::of(node.upcast()),
            writer: Writer::default(),
            interpolates: false,
            caption: Caption::default(),
            overlay: Overlay::default(),
            is_drawn: false,
            subject: Subject::default(),
            rooms: RoomSignals::default(),
            plain: PlainCameras2D::default(),
            drawn: None,
            recorded: None,
        }
    }

    pub fn view_rect(&self, node: &Camera2D) -> Rect2 {
        let rect = node.is_inside_tree().then(|| self.reader.view_rect());
        rect.unwrap_or_default()
    }

    pub fn steady_view_rect(&self, node: &Camera2D) -> Rect2 {
        let steady = self.link.steady_shot().filter(|_| self.link.is_shaking());
        let Some((shot, viewport)) = steady.zip(self.reader.viewport.get()) else {
            return self.view_rect(node);
        };
        let shown = pixels(viewport) - 2.0 * self.reader.upscaling().unwrap_or_default().border;
        narrow_rect(Rect::around(shot.centre, shot.reach(shown)))
    }

    pub fn base_zoom(&mut self, node: &Camera2D) -> Vector2 {
        narrow(self.writer.loans.bases(node).0)
    }

    pub fn set_base_zoom(&mut self, node: &mut Camera2D, zoom: Vector2) {
        (self.writer.loans).set_base_zoom(node, zoom, &mut self.reader.warnings);
    }

    /// `None` once its viewport is gone.
    pub fn read_node(&mut self, node: &Camera2D) -> Option<NodeState> {
        let is_current = node.is_current();
        if is_current {
            self.reader.viewport.refresh(node);
        }
        let viewport = self.reader.viewport.get()?;
        self.link.join(viewport);
        let (pixels, upscaling) = (pixels(class_of(viewport)), self.reader.upscaling());
        let shown = (pixels - 2.0 * upscaling.unwrap_or_default().border).max(DVec2::ONE);
        let lens = lens_of(node, shown, self.writer.loans.bases(node));
        Some(NodeState {
            properties: Properties {
                zoom_share: self.writer.loans.zoom_share(),
                ..self.reader.properties(node, lens)
            },
            is_current,
            can_move: self.reader.node.can_move(),
            pixels,
            upscaling,
        })
    }

    /// The same for a camera that is following, and is about to step or hold.
    pub fn read_for(&mut self, node: &Camera2D, phase: Option<Phase>) -> Option<NodeState> {
        let state = self.read_node(node);
        match (&state, &mut self.camera) {
            (None, _) => self.rooms.release_game(),
            (Some(state), Some(camera)) if !phase.is_some_and(Phase::is_physics) => {
                camera.catch_up_with_rotation(&state.properties);
            }
            _ => {}
        }
        state
    }

    pub fn follow(&mut self, node: &mut Camera2D, state: &NodeState, step: Step) {
        self.reader
            .safe_area
            .step(self.reader.viewport.get(), step.tick);
        let lens = Lens {
            window: self.reader.safe_area.window.rect(),
            ..state.properties.lens
        };
        let snapshot = self.reader.snapshot(
            node,
            Properties {
                lens,
                ..state.properties
            },
        );
        self.reader.fill(&mut self.techniques, node, &snapshot);
        if self.reader.snaps_to_pixels() {
            self.reader.target.record_links(step.is_regular);
        } else {
            self.reader.target.forget_links();
        }

        let camera = self.camera.get_or_insert_with(|| {
            self.writer.loans.take_interpolation(node);
            stop_engine_updates(node);
            Camera::default()
        });
        // Godot evaluates only the current camera.
        let easing: &mut dyn BuiltInEasing = if state.is_current && state.can_move {
            &mut EngineEasing {
                camera: node,
                switches: Switches::of(&state.properties),
                smoothed_to: &mut self.writer.smoothed_to,
            }
        } else if self.link.is_in_picture() {
            let Properties { lens, drags, .. } = state.properties;
            let reach = lens.view() * camera.pipeline().result().pose.scale / 2.0;
            &mut PlainEasing {
                dead_zone: dead_zone(node, drags, reach),
            }
        } else {
            &mut NoEasing
        };
        camera.step(&snapshot, &mut self.techniques, easing, step);
        if !self.interpolates {
            camera.arrive();
        }
        if snapshot.rail.is_some() {
            let rail = &mut self.reader.rail;
            (rail.progress, rail.is_progress_set) = (camera.pipeline().ride().progress(), false);
        }
        self.reader.zones = snapshot.zones;
    }

    /// Brings a following camera's picture up to date.
    pub fn draw(&mut self, node: &mut Camera2D, state: &NodeState) {
        let Some(camera) = &mut self.camera else {
            return;
        };
        let mut fraction = 1.0;
        if self.interpolates {
            fraction = clock::fraction();
        }
        let own = camera.shot(Drawing {
            properties: &state.properties,
            fraction,
            snapped_target: self.reader.target.snapped(fraction),
            shows_fractions: state.upscaling.is_some(),
        });
        let (shot, jolt) = self.direct(state, own);
        self.writer
            .place(node, &state.properties, state.can_move, [own, shot], jolt);
        self.show(state, shot.jolted(jolt));
        self.is_drawn = true;
        self.subject.note_position(node);
    }

    pub fn give_back(&mut self, node: &mut Camera2D) {
        self.link.stop_reporting();
        self.writer.give_back(node);
    }

    /// Whether the game has changed the zoom, the offset or the viewport's size since the last draw.
    pub fn has_new_lens(&mut self, node: &Camera2D) -> bool {
        (self.writer.left().is_some() || self.camera.is_some() && self.link.is_mixed_in())
            && self.read_node(node).map(|state| state.properties.lens)
                != self.drawn.map(|it| it.lens)
    }

    /// Whether the game has changed something that the picture depends on.
    pub fn is_stale(&mut self, node: &Camera2D) -> bool {
        let Some(camera) = &self.camera else {
            return true;
        };
        let is_disturbed = match (self.writer.left(), self.reader.viewport.get()) {
            (Some(left), Some(viewport)) => {
                let viewport: &Viewport = class_of(viewport);
                left != (viewport.get_canvas_transform(), pixels(viewport))
            }
            _ => node.is_current(),
        };
        let bounds = camera.pipeline().result().walls.bounds;
        is_disturbed
            || camera
                .node_angle()
                .is_some_and(|angle| angle != angle_of(node))
            || bounds.is_some() && self.reader.bounds().map(|now| now.patch.rect) != bounds
    }

    pub fn direct(&mut self, state: &NodeState, shot: Shot2D) -> (Shot2D, Jolt) {
        if !state.is_current {
            self.link.report(shot);
            return (shot, Jolt::default());
        }
        let auto_shake = || Shot2D::shake_distance(state.properties.lens.view());
        self.link.direct(shot, auto_shake)
    }

    pub fn show(&mut self, state: &NodeState, shot: Shot2D) {
        self.drawn = Some(state.properties);
        match self.reader.viewport.get_mut().filter(|_| state.is_current) {
            Some(viewport) => self.writer.show(class_of_mut(viewport), state.pixels, shot),
            None => self.writer.stop_showing(),
        }
    }
}
