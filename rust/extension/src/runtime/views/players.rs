//! The cameras of a split screen, each on a viewport of its own.
//!
//! A 2D camera gets a *stage*: a viewport that is never drawn, and whose transform says what the
//! camera wants shown. A 3D camera gets a viewport that draws its pane.

use followcam_core::geometry::rect::Rect;
use glam::DVec2;
use godot::classes::node::InternalMode;
use godot::classes::sub_viewport::UpdateMode;
use godot::classes::{
    Camera2D, Camera3D, ClassDb, Control, RenderingServer, SubViewport, Viewport,
};
use godot::prelude::*;

use crate::convert::narrow;
use crate::read::spatial_3d::position;
use crate::read::target::stays_in_game;
use crate::read::viewport::pixels;
use crate::read::warnings::Warnings;
use crate::runtime::director::member::BoundsRef;
use crate::runtime::event::{Call, Event, Update};
use crate::runtime::globals::globals;
use crate::runtime::views::panes_3d::{Pane3D, pane_where};
use crate::runtime::views::placement::{DesignSize, Placement, place};
use crate::runtime::views::split::Settings;
use crate::write::views::pane_viewport::LONGEST_SIDE;

/// The camera is given back when this is dropped.
pub struct Player {
    pub camera: Gd<Node>,
    pub viewport: Gd<SubViewport>,
    /// The last target that the camera had.
    pub target: Option<InstanceId>,
    /// The view has made the camera, for one of its `targets`.
    is_default: bool,
    lent_bounds: Option<BoundsRef>,
    is_placed: bool,
}

/// Makes `players` those of the settings, in their order.
pub fn update(
    players: &mut Vec<Player>,
    view: &mut Gd<Control>,
    settings: &Settings,
    warnings: &mut Warnings,
) {
    let mut known = std::mem::take(players);
    known.retain(|it| it.camera.is_instance_valid() && it.viewport.is_instance_valid());
    let mut take = |is_it: &dyn Fn(&Player) -> bool| {
        known
            .iter()
            .position(is_it)
            .map(|index| known.remove(index))
    };
    let cameras = checked_cameras(settings, warnings);
    for camera in &cameras {
        let found = take(&|it| it.camera == *camera);
        // Two views cannot share a camera.
        let is_free = || {
            pane_where(|it| it.camera == camera.instance_id()).is_none()
                && camera
                    .clone()
                    .try_cast::<Camera2D>()
                    .map_or(true, |it| it.get_custom_viewport().is_none())
        };
        if found.is_none() && !is_free() {
            warnings.report_of("cameras", camera, "is shown on another viewport already, so it is ignored. Give each view its own cameras.");
            continue;
        }
        let mut player = found.unwrap_or_else(|| Player::new(view, camera.clone(), false));
        let target = camera
            .get("target")
            .try_to::<Gd<Node>>()
            .ok()
            .map(|it| it.instance_id());
        player.target = target.or(player.target.filter(|it| !it.lookup_validity()));
        players.push(player);
    }
    let is_3d = cameras.first().is_some_and(|it| it.is_class("Camera3D"));
    for target in settings
        .targets
        .living()
        .filter(|it| !is_3d && it.is_inside_tree() && it.get_global_position().is_finite())
    {
        let id = Some(target.instance_id());
        if players.iter().all(|it| it.target != id) {
            let player = take(&|it| it.is_default && it.target == id).or_else(|| {
                let mut player = Player::new(view, default_camera(&target)?, true);
                player.target = id;
                Some(player)
            });
            players.extend(player);
        }
    }
}

pub fn checked_cameras(settings: &Settings, warnings: &mut Warnings) -> Vec<Gd<Node>> {
    let mut cameras: Vec<Gd<Node>> = Vec::new();
    for camera in settings.cameras.living().filter(|it| it.is_inside_tree()) {
        let is_like_first =
            |class| camera.is_class(class) && cameras.first().is_none_or(|it| it.is_class(class));
        if !["Camera2D", "Camera3D"].into_iter().any(is_like_first) {
            warnings.report_of("cameras", &camera, "is not a camera of the same kind as the first, so it is ignored. List only 2D cameras, or only 3D ones.");
        } else if !cameras.contains(&camera) {
            cameras.push(camera);
        }
    }
    cameras
}

fn default_camera(target: &Gd<Node2D>) -> Option<Gd<Node>> {
    let mut camera: Gd<Node> = ClassDb::singleton()
        .instantiate("TrackingCamera2D")
        .try_to()
        .ok()?;
    camera.set("mode", &0.to_variant());
    camera.set("target", &target.to_variant());
    Some(camera)
}

impl Player {
    fn new(view: &mut Gd<Control>, camera: Gd<Node>, is_default: bool) -> Self {
        let mut viewport = SubViewport::new_alloc();
        viewport.set_disable_input(true);
        viewport.set_size(Vector2i::splat(2));
        viewport.set_update_mode(UpdateMode::DISABLED);
        view.add_child_ex(&viewport)
            .internal(InternalMode::BACK)
            .done();
        Self {
            camera,
            viewport,
            target: None,
            is_default,
            lent_bounds: None,
            is_placed: false,
        }
    }

    pub fn is_3d(&self) -> bool {
        self.camera.is_class("Camera3D")
    }

    pub fn is_for(&self, node: InstanceId) -> bool {
        self.target == Some(node) || self.camera.instance_id_unchecked() == node
    }

    pub fn has_left(&self) -> bool {
        self.target
            .is_some_and(|id| !Gd::try_from_instance_id(id).is_ok_and(stays_in_game))
    }

    /// Gives a 2D camera a screen of `size`, which is `shown` there in `outer`.
    pub fn stage(
        &mut self,
        outer: &Gd<Viewport>,
        size: DVec2,
        shown: Option<Rect>,
        (zoom, bounds): (DVec2, Option<BoundsRef>),
    ) {
        let (id, size) = (
            self.camera.instance_id(),
            narrow(size.max(DVec2::splat(2.0))).to_vector2i(),
        );
        let design = DesignSize::default().of(outer).or(Some(pixels(outer)));
        place(
            self.viewport.instance_id(),
            Some(Placement { shown, design }),
        );
        let is_changed = self.viewport.get_size_2d_override() != size || self.lent_bounds != bounds;
        self.viewport.set_size_2d_override(size);
        self.viewport
            .set_snap_2d_transforms_to_pixel(outer.is_snap_2d_transforms_to_pixel_enabled());
        if self.is_default {
            let node = bounds.and_then(|(id, _)| Gd::<Node>::try_from_instance_id(id).ok());
            self.camera.set("bounds", &node.to_variant());
            self.camera
                .set("bounds_margin", &bounds.map_or(0.0, |it| it.1).to_variant());
            if self.camera.get("base_zoom") != narrow(zoom).to_variant() {
                self.camera.set("base_zoom", &narrow(zoom).to_variant());
            }
        }
        if !std::mem::replace(&mut self.is_placed, true) {
            self.viewport.set_world_2d(outer.find_world_2d().as_ref());
            match self.is_default {
                true => self.viewport.add_child(&self.camera),
                false => move_2d(&self.camera, &self.viewport.clone().upcast()),
            }
            globals().tell(id, Event::Call(Call::ChangeViewport));
        }
        if std::mem::replace(&mut self.lent_bounds, bounds) != bounds && !self.is_default {
            globals().tell(id, Event::Call(Call::Inherit(bounds)));
            globals().tell(id, Event::Call(Call::FinishCut));
        }
        if is_changed {
            globals().tell(id, Event::Update(Update::Redraw));
        }
    }

    /// Has a 3D camera draw a pane of so many `pixels`, which is `shown` there in `outer`.
    pub fn render(
        &mut self,
        outer: &Gd<Viewport>,
        pixels: DVec2,
        shown: Option<Rect>,
        index: usize,
    ) -> Option<()> {
        const LIKE_OUTER: [&str; 10] = [
            "msaa_3d",
            "screen_space_aa",
            "use_taa",
            "use_debanding",
            "use_occlusion_culling",
            "mesh_lod_threshold",
            "scaling_3d_mode",
            "scaling_3d_scale",
            "positional_shadow_atlas_size",
            "use_hdr_2d",
        ];
        let (camera, id) = (
            self.camera.clone().try_cast::<Camera3D>().ok()?,
            self.camera.instance_id(),
        );
        position(&camera)?;
        place(
            self.viewport.instance_id(),
            Some(Placement {
                shown,
                design: None,
            }),
        );
        self.viewport.set_size(
            narrow(pixels.clamp(DVec2::splat(2.0), DVec2::splat(LONGEST_SIDE))).to_vector2i(),
        );
        if !std::mem::replace(&mut self.is_placed, true) {
            LIKE_OUTER
                .into_iter()
                .for_each(|it| self.viewport.set(it, &outer.get(it)));
            self.viewport.set_world_3d(camera.get_world_3d().as_ref());
            self.viewport.set_update_mode(UpdateMode::ALWAYS);
        }
        RenderingServer::singleton()
            .viewport_attach_camera(self.viewport.get_viewport_rid(), camera.get_camera_rid());
        if pane_where(|it| it.camera == id && it.index == index).is_none() {
            globals().panes_3d.borrow_mut().retain(|it| it.camera != id);
            globals().panes_3d.borrow_mut().push(Pane3D {
                camera: id,
                viewport: self.viewport.clone().upcast(),
                index,
            });
            globals().tell(id, Event::Call(Call::ChangeViewport));
        }
        Some(())
    }
}

/// Camera2D tells neither viewport of a change while it is enabled. Any node that is no viewport sends it back to its own.
fn move_2d(camera: &Gd<Node>, viewport: &Gd<Node>) {
    if let Ok(mut camera) = camera.clone().try_cast::<Camera2D>() {
        crate::tape::note_switch();
        camera.set_enabled(false);
        camera.set_custom_viewport(viewport);
        camera.set_enabled(true);
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let id = self.camera.instance_id_unchecked();
        place(self.viewport.instance_id_unchecked(), None);
        globals().panes_3d.borrow_mut().retain(|it| it.camera != id);
        if self.camera.is_instance_valid() {
            if !self.is_default && self.is_placed {
                move_2d(&self.camera, &self.camera);
                globals().tell(id, Event::Call(Call::ChangeViewport));
            } else if self.is_default {
                self.camera.queue_free();
            }
        }
        if self.viewport.is_instance_valid() {
            self.viewport.queue_free();
        }
    }
}
