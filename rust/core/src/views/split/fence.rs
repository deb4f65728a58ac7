//! Holds pictures inside rooms and shaped bounds.
//!
//! Such walls can put two players who are far apart at the same place on screen, where no line could
//! part them. So these players either share one picture, or have fixed panes.

use glam::DVec2;

use crate::camera_2d::stages::glide::Glide;
use crate::camera_2d::walls::Walls;
use crate::geometry::patch::Patch;
use crate::geometry::rect::Rect;
use crate::geometry::shape::{Confiner, Request};
use crate::timing::tick::Tick;
use crate::views::split::pane::Pane;

/// A shared picture holds the players who are within this share of the screen from its middle, and
/// takes them back within the second. Each may be nearly a quarter of the screen from its camera's centre.
const REACH: (f64, f64) = (0.27, 0.255);

/// The walls of one player's camera.
#[derive(Clone, Debug, PartialEq)]
pub struct Enclosure {
    /// Tells other walls, which are slid to, from the same ones changed.
    pub id: u64,
    pub patch: Patch,
    pub is_room: bool,
}

#[derive(Clone, Debug)]
pub struct Fenced {
    pub player: u64,
    pub enclosure: Option<Enclosure>,
    /// Where the player is, as opposed to the middle of its camera's picture.
    pub subject: DVec2,
}

#[derive(Clone, Debug, Default)]
pub struct Fences {
    shared: Fence,
    panes: Vec<(u64, Fence)>,
}

#[derive(Clone, Debug, Default)]
struct Fence {
    id: Option<u64>,
    confiner: Confiner,
    glide: Glide,
    last: Option<DVec2>,
}

impl Fences {
    /// The centre of one picture that shows all `places`, if there is one.
    pub fn share(
        &mut self,
        players: &[Fenced],
        places: impl Iterator<Item = DVec2> + Clone,
        (view, was_shared): (DVec2, bool),
        mut tick: Tick,
    ) -> Option<DVec2> {
        let id = |it: &Fenced| it.enclosure.as_ref().map(|it| it.id);
        let first = players
            .first()
            .filter(|first| players.iter().all(|it| id(it) == id(first)))?;
        let subjects = Rect::enclosing(players.iter().map(|it| it.subject))?;
        let middle = Rect::enclosing(places.clone())?.centre();
        tick.is_cut |= !was_shared;
        let centre = self.shared.hold(
            first.enclosure.as_ref(),
            Rect::around(middle, view / 2.0),
            subjects.centre(),
            tick,
        );
        let reach = view * if was_shared { REACH.0 } else { REACH.1 };
        let rest = centre - self.shared.glide.left();
        (players.len() == 1 || { places }.all(|place| (place - rest).abs().cmple(reach).all()))
            .then_some(centre)
    }

    /// Moves each pane's picture until its own part of the screen is inside its player's walls.
    pub fn hold(&mut self, players: &[Fenced], panes: &mut [Pane], tick: Tick) {
        self.panes
            .retain(|(player, _)| panes.iter().any(|it| it.player == *player));
        for pane in panes {
            let Some((fenced, cell)) = players
                .iter()
                .find(|it| it.player == pane.player)
                .zip(Rect::enclosing(pane.cell.iter().copied()))
            else {
                continue;
            };
            let known = self
                .panes
                .iter()
                .position(|(player, _)| *player == pane.player);
            let index = known.unwrap_or(self.panes.len());
            self.panes
                .extend(known.is_none().then(|| (pane.player, Fence::default())));
            pane.centre = self.panes[index].1.hold(
                fenced.enclosure.as_ref(),
                cell.moved(pane.centre),
                fenced.subject,
                tick,
            ) - cell.centre();
        }
    }
}

impl Fence {
    /// The centre of a view that wants to show that part of the world.
    fn hold(
        &mut self,
        enclosure: Option<&Enclosure>,
        view: Rect,
        target: DVec2,
        tick: Tick,
    ) -> DVec2 {
        let (wanted, reach) = (view.centre(), (view.size() / 2.0).max(DVec2::ONE));
        let is_new = std::mem::replace(&mut self.id, enclosure.map(|it| it.id)) != self.id;
        let open = Walls {
            bounds: enclosure.map(|it| it.patch.rect),
            ..Walls::NONE
        }
        .centres(reach);
        let shaped = enclosure.and_then(|it| Some((it.patch.outline.as_ref()?, it.patch.origin)));
        let centre = shaped.map_or(open.nearest(wanted), |(outline, origin)| {
            let request = Request {
                reach,
                wanted: wanted - origin,
                goal: wanted - origin,
                target: target - origin,
                to_ground: DVec2::ZERO,
                within: Some(open.moved(-origin)),
            };
            origin
                + self
                    .confiner
                    .step(outline, request, if is_new { Tick::CUT } else { tick })
        });
        if is_new {
            self.glide.start(self.last.unwrap_or(wanted) - centre);
        }
        *self.last.insert(centre + self.glide.step(tick))
    }
}
