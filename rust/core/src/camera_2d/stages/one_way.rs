//! Keeps a view from scrolling back.

use glam::DVec2;

use crate::camera_2d::stages::given::Given;
use crate::camera_2d::walls::Walls;

#[derive(Clone, Copy, Debug, Default)]
pub struct OneWay {
    furthest: Option<DVec2>,
}

impl OneWay {
    /// Bounds and limits win, and a room that is behind the view does not.
    pub fn hold(&self, given: &Given, centre: DVec2, walls: &Walls, scale: f64) -> DVec2 {
        let way = given.scene.settings.one_way;
        let lost = self
            .furthest
            .filter(|_| !given.tick.is_cut)
            .map_or(0.0, |furthest| (furthest - centre).dot(way));
        match lost > 0.0 {
            true => Walls {
                room: None,
                ..*walls
            }
            .centres(given.reach(scale))
            .nearest(centre + way * lost),
            false => centre,
        }
    }

    pub fn note(&mut self, given: &Given, shown: DVec2) {
        self.furthest = (given.scene.settings.one_way != DVec2::ZERO).then_some(shown);
    }

    pub fn shift(&mut self, by: DVec2) {
        self.furthest = self.furthest.map(|centre| centre + by);
    }
}
