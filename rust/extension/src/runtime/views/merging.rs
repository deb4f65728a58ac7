//! Lays out a split screen whose panes merge, from the shots of its players' cameras.

use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::geometry::angle::{lerp_angle, rotated};
use followcam_core::timing::tick::smoothstep;
use followcam_core::views::split::{
    Enclosure, Fenced, Pane, Player as PlayerPlace, Scene, SplitScreen,
};
use glam::DVec2;
use godot::prelude::*;

use crate::convert::{narrow, number_of, usable};
use crate::read::viewport::{pixels, shot_of};
use crate::runtime::director::ViewportDirector;
use crate::runtime::rig_2d::plain_cameras::PlainCameras2D;
use crate::runtime::views::players::Player;
use crate::runtime::views::split::{Frame, Layout, ShownPane};

/// A pane has its own camera's zoom and angle once its picture is this share of the screen from the others.
const APART: f64 = 0.25;

/// What one camera wants.
struct WantedView {
    id: u64,
    steady: Shot2D,
    shaken: Shot2D,
    enclosure: Option<Enclosure>,
    subject: DVec2,
}

/// Each camera frames its player for half of the screen's width and height. That much fits in a
/// shared picture, and in a pane of any slant.
pub fn lay_out(screen: &mut SplitScreen, players: &mut [Player], frame: &Frame) -> Option<Layout> {
    let (area, size) = (&frame.area, frame.area.pixels.size() / frame.area.density());
    let stage = |player: &mut Player| {
        player.stage(
            &frame.outer,
            (size / 4.0).round() * 2.0,
            None,
            frame.defaults,
        );
        wanted_by(player)
    };
    let wanted = Vec::from_iter(
        players
            .iter_mut()
            .filter(|it| !it.has_left())
            .filter_map(stage),
    );
    let zoom = wanted
        .iter()
        .map(|it| it.steady.zoom.abs())
        .reduce(DVec2::min)?;
    let first = wanted[0].enclosure.as_ref();
    let has_one_box = wanted.iter().all(|it| it.enclosure.as_ref() == first)
        && first.is_none_or(|it| !it.is_room && it.patch.outline.is_none());
    let fenced = wanted.iter().filter(|_| !has_one_box).map(|it| Fenced {
        player: it.id,
        enclosure: it.enclosure.clone(),
        subject: it.subject,
    });
    let view = size / zoom;
    screen.step(
        &Scene {
            players: &Vec::from_iter(wanted.iter().map(|it| PlayerPlace {
                id: it.id,
                position: it.steady.centre,
            })),
            view,
            bounds: first
                .filter(|_| has_one_box)
                .map(|it| (it.id, it.patch.rect)),
            fenced: &Vec::from_iter(fenced),
        },
        frame.seconds,
    );

    let to_pixels = |point: &DVec2| area.pixels.centre() + point / view * area.pixels.size();
    let middle = area.from_viewport.affine_inverse() * narrow(area.pixels.centre());
    let panes = screen.panes();
    let shown = panes.iter().map(|pane| {
        let sharing = wanted
            .iter()
            .filter(|it| panes.len() == 1 || it.id == pane.player);
        let others = panes.iter().filter(|it| it.player != pane.player);
        let apart = others
            .map(|it| it.centre.distance(pane.centre))
            .reduce(f64::min)
            .unwrap_or(0.0);
        let own = smoothstep(apart / (APART * view.min_element()));
        ShownPane {
            players: sharing.clone().map(|it| it.id).collect(),
            cell: pane.cell.iter().map(to_pixels).collect(),
            area: *area,
            canvas: canvas_of_pane(
                pane,
                sharing,
                (zoom, if wanted.len() == 1 { 1.0 } else { own }),
            )
            .translated(middle),
        }
    });
    Some(Layout {
        panes: shown.collect(),
        masks: panes
            .iter()
            .flat_map(|it| &it.beyond_bounds)
            .map(|part| part.iter().map(to_pixels).collect())
            .collect(),
        lines: screen
            .dividers()
            .iter()
            .map(|it| (it.ends.each_ref().map(to_pixels), it.opening))
            .collect(),
    })
}

fn wanted_by(player: &Player) -> Option<WantedView> {
    let viewport = player.viewport.clone().upcast();
    let shaken = shot_of(
        player.viewport.get_canvas_transform(),
        pixels(&player.viewport),
    )?;
    let (steady, enclosure) = ViewportDirector::<PlainCameras2D>::find(&viewport)
        .map(|it| it.steady_view())
        .unwrap_or_default();
    let target = player
        .target
        .and_then(|id| Gd::<Node2D>::try_from_instance_id(id).ok());
    let subject = target
        .and_then(|it| usable(it.get_global_position()))
        .unwrap_or(shaken.centre);
    Some(WantedView {
        id: number_of(player.camera.instance_id()),
        steady: steady.unwrap_or(shaken),
        shaken,
        enclosure,
        subject,
    })
}

/// From the world to the middle of the screen. The share `own` of the camera's zoom and angle is added about its place there.
fn canvas_of_pane<'a>(
    pane: &Pane,
    sharing: impl Iterator<Item = &'a WantedView>,
    (zoom, own): (DVec2, f64),
) -> Transform2D {
    let sway = |it: &WantedView| it.shaken.centre - it.steady.centre;
    let most_shaken = sharing.max_by(|a, b| sway(a).length().total_cmp(&sway(b).length()));
    let (pivot, sway, own_zoom, angle) =
        most_shaken.map_or((pane.centre, DVec2::ZERO, zoom, 0.0), |it| {
            (
                it.steady.centre,
                sway(it),
                zoom.lerp(it.steady.zoom.abs(), own),
                lerp_angle(0.0, it.steady.angle, own) + it.shaken.angle - it.steady.angle,
            )
        });
    let to_screen = |vector| rotated(vector, -angle) * own_zoom;
    let [a, b] = DVec2::AXES.map(|axis| narrow(to_screen(axis)));
    Transform2D::from_cols(
        a,
        b,
        narrow((pivot - pane.centre) * zoom - to_screen(pivot + sway)),
    )
}
