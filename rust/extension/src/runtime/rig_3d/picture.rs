//! The one way through a 3D camera: read, step, direct, write.

use super::plain_cameras::PlainCameras3D;
use super::reader::Reader;
use crate::read::class_of::class_of;
use crate::read::spatial_3d::aspect_of;
use crate::read::walls_3d::WallReader;
use crate::runtime::director::link::DirectorLink;
use crate::runtime::views::panes_3d::has_view;
use crate::tape::clock;
use crate::write::camera_3d::Writer;
use crate::write::caption::Caption;
use crate::write::loans_3d::{Extent, LensLoans};
use crate::write::plain_camera_3d::PlainCamera;
use crate::write::sketch_3d::Overlay3D;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::lens::Lens;
use followcam_core::camera_3d::move_basis::MoveBasis;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::timing::pace::Hold;
use followcam_core::timing::tick::Step;
use glam::{DQuat, DVec3};
use godot::classes::{Camera3D, Viewport};
use godot::prelude::*;

pub struct Dimension3D {
    pub reader: Reader,
    /// `None` while the node is a plain Camera3D.
    pub camera: Option<Camera>,
    pub link: DirectorLink<PlainCameras3D>,
    pub writer: Writer,
    /// `None` outside the tree.
    pub viewport: Option<Gd<Viewport>>,
    /// Frames are drawn between the last two steps, as the target is.
    pub interpolates: bool,
    pub(super) caption: Caption,
    pub overlay: Overlay3D,
    /// The target's interpolation was reset after its move in this tick, so the camera's must be too.
    pub(super) skips_interpolation: bool,
    pub(super) last_tick: Option<u64>,
    /// The tick of the last step. After it there is nothing to interpolate.
    stepped_in: u64,
    /// How far its own turns are behind the frame.
    pub(super) hold: Hold,
    /// What was last put on the node, and whether that was more than the camera's own shot.
    shown: Option<Shot3D>,
    is_directed: bool,
    /// When a recording last asked.
    pub(super) was_lent: bool,
    /// As it left the tree: the game's rotation, the one on screen, and the node's basis in its parent.
    pub(super) left_with: Option<(DQuat, DQuat, Basis)>,
    pub(super) plain: PlainCamera,
    pub(super) move_basis: MoveBasis,
    /// The walls as the judge sees them, whether or not the camera avoids them.
    pub(super) judged_walls: WallReader,
}

impl Dimension3D {
    pub fn new(node: Gd<Camera3D>) -> Self {
        let mut reader = Reader::default();
        reader.rail.own_parts.0 = Some(node.clone().upcast());
        reader.bounds.own_parts.0 = Some(node.clone().upcast());
        Self {
            reader,
            camera: None,
            link: DirectorLink::of(node.upcast()),
            writer: Writer::default(),
            viewport: None,
            interpolates: false,
            caption: Caption::default(),
            overlay: Overlay3D::default(),
            skips_interpolation: false,
            last_tick: None,
            stepped_in: 0,
            hold: Hold::default(),
            shown: None,
            is_directed: false,
            was_lent: false,
            left_with: None,
            plain: PlainCamera::default(),
            move_basis: MoveBasis::default(),
            judged_walls: WallReader::default(),
        }
    }

    /// The frame whose Y is up, as the view has it.
    pub fn upright(&self) -> DQuat {
        let camera = self.camera.as_ref();
        camera.map_or(DQuat::IDENTITY, |camera| camera.pipeline().pose().upright)
    }

    /// Those that hold the lens now.
    pub fn lens_loans(&mut self) -> &mut LensLoans {
        match self.camera {
            Some(_) => &mut self.writer.lens,
            None => &mut self.plain.lens,
        }
    }

    pub fn set_base(&mut self, node: &mut Camera3D, extent: Extent, base: f32) {
        let mut warnings = std::mem::take(&mut self.reader.warnings);
        self.lens_loans()
            .set_base(node, extent, base, &mut warnings);
        self.reader.warnings = warnings;
    }

    fn start_following(&mut self, node: &mut Camera3D) {
        self.plain.give_back(node);
        self.camera = Some(Camera::starting_as(self.writer.own_rotation(node)));
    }

    /// For a camera that stops following in a blend or a shake.
    pub fn leave_at_own_shot(&mut self, node: &mut Camera3D) {
        if let Some(own) = self
            .own_shot()
            .filter(|_| self.is_directed && !self.writer.is_moved_by_game(node))
        {
            self.writer.show(node, &self.reader.scene.lens, &own, true);
        }
        (self.shown, self.is_directed) = (None, false);
    }

    pub fn follow(&mut self, node: &mut Camera3D, step: Step) {
        if self.camera.is_none() {
            self.start_following(node);
        }
        self.reader
            .safe_area
            .step(self.viewport.as_ref(), step.tick);
        self.reader.read(node, step.tick);
        if step.tick.is_cut {
            self.steer_for_cut(node, step);
        }
        self.read_node(node);
        let (Some(camera), reader) = (&mut self.camera, &mut self.reader) else {
            return;
        };
        if reader.step(camera, node, step) {
            self.shown = None;
        }
        if self.interpolates {
            self.stepped_in = clock::ticks();
        } else {
            camera.arrive();
        }
    }

    /// A lock-on goes by the pose, so that must be the cut's own.
    fn steer_for_cut(&mut self, node: &Camera3D, step: Step) {
        let locks_on = self.reader.scene.look_target.is_some() && self.reader.controls.is_some();
        for _ in 0..if locks_on { 3 } else { 1 } {
            self.read_node(node);
            if let Some(camera) = self.camera.as_mut().filter(|_| locks_on) {
                camera.step(&self.reader.scene, &mut self.reader.parts, None, step);
            }
            self.steer(None, [step.tick; 2]);
        }
    }

    /// The node is drawn in its new place at once, and not on its way there.
    pub fn draw_shifted(&mut self, node: &mut Camera3D, by: DVec3) {
        if let Some(camera) = &mut self.camera {
            camera.shift_origin(by);
            camera.arrive();
            (self.writer.engine_interpolates, self.shown) = (false, None);
            self.draw(node);
        }
    }

    /// Returns whether the camera had to move.
    pub fn look_for_walls(&mut self, node: &Camera3D) -> bool {
        let fraction = self.fraction();
        let (Some(camera), reader) = (&mut self.camera, &mut self.reader) else {
            return false;
        };
        reader.look_for_walls(camera, node, fraction)
    }

    /// Whether the player or the game has turned the camera since it was placed.
    pub fn is_turned(&mut self, node: &Camera3D) -> bool {
        self.reader.is_turned(|| self.writer.own_rotation(node))
    }

    /// Shows the step that has just been taken, or leaves that to the frame.
    pub fn draw_step(&mut self, node: &mut Camera3D, is_cut: bool, is_in_tick: bool) {
        if !(self.interpolates && is_in_tick) {
            (self.writer.engine_interpolates, self.shown) = (false, None);
            return self.show(node, is_in_tick);
        }
        // Between ticks, only steps move a chase camera. So Godot can interpolate it, and scripts in
        // the tick read that tick's transform, as they do on any other node.
        let is_chase = self.reader.scene.arm.is_none();
        let is_directed = self.link.is_busy() && has_view(node);
        match &self.camera {
            Some(camera) if is_chase && !is_directed => {
                let scene = &self.reader.scene;
                let carries_on = self.writer.engine_interpolates && self.shown.is_some();
                let start = (!carries_on).then(|| camera.shot(scene, 0.0));
                let shot = self.shown.insert(camera.shot(scene, 1.0));
                self.writer.head_for(node, &scene.lens, shot, start);
                self.is_directed = false;
            }
            _ => {
                (self.writer.engine_interpolates, self.shown) = (false, None);
                if is_cut {
                    self.show(node, true);
                }
            }
        }
    }

    /// Brings the picture up to date between steps.
    pub fn draw(&mut self, node: &mut Camera3D) {
        if self.camera.is_none() {
            return self.draw_plain(node);
        }
        // Where the game has put the node holds until the next step, which a stopped camera never takes.
        let is_moved = self.shown.is_some() && self.writer.is_moved_by_game(node);
        if is_moved && !self.is_lent() && !self.link.is_busy() {
            return;
        }
        self.read_node(node);
        if self.is_turned(node) {
            self.look_for_walls(node);
            self.turn_target();
        }
        self.show(node, clock::is_in_tick());
    }

    pub fn values_to_save(&mut self, node: &Camera3D) -> Option<VarDictionary> {
        match self.own_shot() {
            Some(mut shot) => {
                if self.reader.takes_rotation() {
                    shot.orientation = self.writer.own_rotation(node);
                }
                self.writer.own_values(node, &shot)
            }
            None => self.plain.own_values(node),
        }
    }

    pub fn own_shot(&self) -> Option<Shot3D> {
        let mut shot = self
            .camera
            .as_ref()?
            .shot(&self.reader.scene, self.fraction());
        self.reader.name_subject(&mut shot);
        Some(shot)
    }

    /// Whether the node holds anything that must be kept up to date, or given back, on each frame.
    pub fn is_lent(&self) -> bool {
        self.is_directed
            || self.plain.is_borrowed()
            || self.writer.lens.is_out()
            || self.writer.lens.is_changing()
    }

    fn show(&mut self, node: &mut Camera3D, is_in_tick: bool) {
        let Some(own) = self.own_shot() else {
            return;
        };
        let shot = self.direct(node, own).unwrap_or(own);
        let was_directed = std::mem::replace(&mut self.is_directed, shot != own);
        let (writer, lens) = (&mut self.writer, &self.reader.scene.lens);
        let is_engines = writer.engine_interpolates && !self.is_directed && !was_directed;
        if !is_engines && (self.shown.replace(shot) != Some(shot) || writer.engine_interpolates) {
            writer.show(node, lens, &shot, is_in_tick);
        } else if writer.lens.is_changing() {
            writer.lens.lend(node, lens, &shot.lens);
        }
    }

    pub fn give_back(&mut self, node: &mut Camera3D) {
        self.link.stop_reporting();
        self.plain.give_back(node);
        self.writer.give_back(node);
    }

    fn read_node(&mut self, node: &Camera3D) {
        let lens = Lens {
            window: self.reader.safe_area.window.rect(),
            ..self.writer.lens.base(node, self.aspect())
        };
        self.reader
            .controls
            .iter()
            .for_each(|it| it.borrow_mut().steering.look_through(&lens));
        self.reader.scene.lens = lens;
        self.reader.read_aim(|| self.writer.own_rotation(node));
    }

    pub(super) fn aspect(&self) -> f64 {
        self.viewport
            .as_ref()
            .filter(|it| it.is_instance_valid())
            .map(class_of)
            .map_or(1.0, aspect_of)
    }

    /// How far the picture is from the step before the last to the last.
    pub(super) fn fraction(&self) -> f64 {
        if !self.interpolates {
            return 1.0;
        }
        match clock::ticks() == self.stepped_in && !clock::is_in_tick() {
            true => clock::fraction(),
            false => 1.0,
        }
    }
}
