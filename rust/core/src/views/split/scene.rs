//! What a split screen knows of its players in one step.

use glam::DVec2;

use crate::geometry::rect::Rect;
use crate::views::split::fence::Fenced;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub id: u64,
    pub position: DVec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// No two have the same ID.
    pub players: &'a [Player],
    /// The whole screen's size in world pixels.
    pub view: DVec2,
    /// The box round the level, and a number that tells other bounds from the same ones changed.
    pub bounds: Option<(u64, Rect)>,
    /// One for each player, unless all have the same plain box for their walls.
    pub fenced: &'a [Fenced],
}

impl Scene<'_> {
    /// Whether so long a move in one step is a jump to another place.
    pub fn is_teleport(view: DVec2, moved: DVec2) -> bool {
        moved.length() > view.min_element() / 2.0
    }

    pub(super) fn screen(&self) -> Rect {
        Rect::around(DVec2::ZERO, self.view / 2.0)
    }

    pub(super) fn position_of(&self, id: u64) -> Option<DVec2> {
        let player = self.players.iter().find(|player| player.id == id);
        player.map(|player| player.position)
    }
}
