//! Draws the 2D world for each pane of a split screen.
//!
//! A view that fills its viewport lets that viewport draw the first pane. So a merged picture costs no
//! more than a camera's, and parallax, sound and the mouse work as they do with one.

use godot::classes::{CanvasLayer, Control, RenderingServer, Viewport};
use godot::prelude::*;

use crate::convert::narrow_rect;
use crate::read::canvas_layers::CanvasLayers;
use crate::runtime::rig_2d::plain_cameras::{camera_group, put_up};
use crate::runtime::views::arrival::{Arrival, on_arrival};
use crate::runtime::views::split::{Frame, ShownPane};
use crate::write::views::pane_parallax::PaneParallax;
use crate::write::views::pane_viewport::PaneViewport;
use crate::write::views::split_picture::SplitPicture;

pub struct Panes2D {
    outer: Gd<Viewport>,
    /// Kept for the next split.
    viewports: Vec<PaneViewport>,
    /// The part of the outer viewport that it and each open one frames.
    screens: Vec<Rect2>,
    layers: CanvasLayers,
    /// The layers that follow the outer viewport, which are kept under the other panes.
    lowered: Vec<Gd<CanvasLayer>>,
    /// The nodes that the engine scrolls, and those of them that each pane can scroll for itself.
    followers: Array<Gd<Node>>,
    liftable: Vec<(Gd<Node2D>, i32)>,
    parallax: Option<PaneParallax>,
    /// The canvas transform that the outer viewport has been given for the first pane, now and last.
    lent: Option<Transform2D>,
    last_lent: Option<Transform2D>,
    arrival: Arrival,
}

impl Panes2D {
    pub fn on(outer: &Gd<Viewport>) -> Self {
        Self {
            outer: outer.clone(),
            viewports: Vec::new(),
            screens: Vec::new(),
            layers: CanvasLayers::watch(outer),
            lowered: Vec::new(),
            followers: Array::new(),
            liftable: Vec::new(),
            parallax: None,
            lent: None,
            last_lent: None,
            arrival: None,
        }
    }

    /// Returns how far a glide back from a camera has come.
    pub fn draw(
        &mut self,
        view: &mut Gd<Control>,
        panes: &mut [ShownPane],
        picture: &SplitPicture,
        frame: &Frame,
    ) -> f64 {
        self.arrival.take_if(|(_, transition)| {
            transition.advance(frame.seconds);
            transition.is_finished()
        });
        if !frame.area.fills_viewport {
            self.give_back();
        }
        self.viewports.retain(PaneViewport::is_alive);
        self.notice_parallax();
        let is_split = panes.len() > 1 || !frame.area.fills_viewport;
        let mut layers = if is_split {
            self.layers.of(&self.outer)
        } else {
            Vec::new()
        };
        layers.retain(|it| {
            (it.get_layer() < 0 || it.is_following_viewport()) && !it.is_ancestor_of(&*view)
        });
        self.lower(
            layers
                .iter()
                .filter(|it| it.get_layer() >= 0)
                .cloned()
                .collect(),
        );

        self.screens = vec![self.outer.get_visible_rect()];
        for (index, pane) in panes.iter_mut().enumerate() {
            let is_outers = index == 0 && frame.area.fills_viewport;
            let screen = pane.area.from_viewport.affine_inverse() * narrow_rect(pane.area.pixels);
            pane.canvas = on_arrival(&mut self.arrival, &self.outer, pane.canvas, is_outers);
            if is_outers {
                put_up(&mut self.outer, pane.canvas);
                (self.lent, self.last_lent, self.screens[0]) =
                    (Some(pane.canvas), Some(pane.canvas), screen);
            } else if pane.cell.len() > 2 {
                let used = self.screens.len() - 1;
                self.viewports
                    .extend((used == self.viewports.len()).then(|| PaneViewport::under(view)));
                self.viewports[used].show(&self.outer, &pane.area, pane.canvas, &layers);
                picture.add_pane(&pane.cell, self.viewports[used].texture(), pane.area.pixels);
                self.screens.push(screen);
            }
        }
        self.viewports[self.screens.len() - 1..]
            .iter_mut()
            .for_each(PaneViewport::close);
        self.arrival
            .map_or(1.0, |(_, transition)| transition.share())
    }

    pub fn before_drawing(&mut self) {
        let current = self.outer.get_canvas_transform();
        if let Some(canvas) = self.lent.filter(|lent| *lent != current) {
            put_up(&mut self.outer, canvas);
        }
        let open = Vec::from_iter(self.viewports.iter().filter_map(PaneViewport::if_open));
        if open.is_empty() {
            return self.parallax = None;
        }
        let parallax = self
            .parallax
            .get_or_insert_with(|| PaneParallax::lift(&self.liftable));
        parallax.scroll(&self.outer, self.screens[0]);
        open.into_iter()
            .zip(&self.screens[1..])
            .for_each(|(viewport, screen)| parallax.scroll(viewport, *screen));
    }

    /// Hands the viewport back to the level's camera. Without one, the picture holds.
    pub fn stop(&mut self) {
        self.viewports.iter_mut().for_each(PaneViewport::close);
        (self.parallax, self.arrival) = (None, None);
        self.lower(Vec::new());
        self.give_back();
    }

    fn notice_parallax(&mut self) {
        let followers = self
            .outer
            .get_tree()
            .get_nodes_in_group(&camera_group(&self.outer));
        if followers != self.followers {
            (self.parallax, self.liftable) = (None, PaneParallax::choose(&followers));
            self.followers = followers;
        }
    }

    fn lower(&mut self, layers: Vec<Gd<CanvasLayer>>) {
        let (mut server, outer) = (RenderingServer::singleton(), self.outer.get_viewport_rid());
        let is_here = |it: &Gd<CanvasLayer>| {
            it.is_instance_valid() && it.get_viewport().as_ref() == Some(&self.outer)
        };
        for layer in std::mem::replace(&mut self.lowered, layers)
            .into_iter()
            .filter(is_here)
        {
            server.viewport_set_canvas_stacking(
                outer,
                layer.get_canvas(),
                layer.get_layer(),
                layer.get_index(),
            );
        }
        for (rank, layer) in (0..).zip(&self.lowered) {
            server.viewport_set_canvas_stacking(outer, layer.get_canvas(), 0, i32::MAX / 2 + rank);
        }
    }

    fn give_back(&mut self) {
        if self.lent.take().is_some()
            && let Some(mut camera) = self.outer.get_camera_2d()
        {
            camera.call_deferred("force_update_scroll", &[]);
        }
    }
}

impl Drop for Panes2D {
    /// The next scene may have no camera to put the picture right.
    fn drop(&mut self) {
        if self.outer.is_instance_valid() {
            self.stop();
            if self.last_lent == Some(self.outer.get_canvas_transform())
                && self.outer.get_camera_2d().is_none()
            {
                self.outer.set_canvas_transform(Transform2D::IDENTITY);
            }
        }
    }
}
