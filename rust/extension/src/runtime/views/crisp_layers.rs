//! Decides which of a crisp view's layers are drawn at the screen's resolution.

use godot::classes::{CanvasLayer, SubViewport};
use godot::prelude::*;

use crate::read::canvas_layers::CanvasLayers;
use crate::runtime::rig_2d::plain_cameras::camera_group;
use crate::write::views::crisp_picture::CrispPicture;
use crate::write::views::lifted::choose;

/// The nodes that the engine scrolls, and each CanvasLayer with its number of children.
type Backdrop = (Array<Gd<Node>>, Vec<(InstanceId, i32)>);

#[derive(Default)]
pub struct CrispLayers {
    /// The view's own Parallax2D children. The oldest API that this is built against has no such class.
    pub own: Vec<Gd<Node2D>>,
    watch: Option<CanvasLayers>,
    /// What the last choice was made from.
    chosen_from: Option<Backdrop>,
    /// The game's own picture is opaque, and has been made transparent.
    pub needs_background: bool,
}

impl CrispLayers {
    pub fn update(&mut self, game: &mut Gd<SubViewport>, picture: &mut CrispPicture) {
        let followers = game.get_tree().get_nodes_in_group(&camera_group(game));
        let (viewport, has_parallax) = (
            game.clone().upcast(),
            followers.iter_shared().any(|it| it.is_class("Parallax2D")),
        );
        let layers = if has_parallax {
            self.watch
                .get_or_insert_with(|| CanvasLayers::watch(&viewport))
                .of(&viewport)
        } else {
            Vec::new()
        };
        let mark = |it: &Gd<CanvasLayer>| (it.instance_id(), it.get_child_count());
        let now = Some((followers.clone(), layers.iter().map(mark).collect()));
        if now == self.chosen_from {
            return;
        }
        self.chosen_from = now;
        let own = self
            .own
            .iter()
            .filter(|it| it.is_instance_valid())
            .map(|it| (it.clone().upcast(), it.get_index() > game.get_index()));
        let (in_front, behind): (Vec<_>, Vec<_>) = own.partition(|it| it.1);
        let inside = choose(&followers, &layers);
        self.needs_background = behind.is_empty()
            && (self.needs_background
                || inside.iter().any(|it| !it.1) && !game.has_transparent_background());
        if self.needs_background {
            game.set_transparent_background(true);
        }
        picture.lift([behind, inside, in_front].concat());
    }

    pub fn forget(&mut self) {
        self.chosen_from = None;
    }
}
