//! Lets each pane of a split screen feel the tremors near it.

use crate::runtime::globals::{AnyDirector, globals};
use followcam_core::director::shake::{Settings, Shake};
use followcam_core::director::tremor::{self, Tremor};
use followcam_core::views::split::Pane;
use glam::DVec2;
use std::cell::RefCell;
use std::rc::Rc;

pub struct PaneShakes {
    listener: Rc<TremorListener>,
    /// By player.
    shakes: Vec<(u64, Shake)>,
}

/// Keeps a frame's tremors, which are gone by the time that views are composed.
#[derive(Default)]
struct TremorListener(RefCell<Vec<Tremor>>);

impl Default for PaneShakes {
    fn default() -> Self {
        let listener = Rc::new(TremorListener::default());
        globals().directors.borrow_mut().push(listener.clone());
        Self {
            listener,
            shakes: Vec::new(),
        }
    }
}

impl PaneShakes {
    pub fn step(&mut self, panes: &[Pane], view: DVec2, world: Option<u64>, seconds: f64) {
        for pane in panes {
            if self.shake_of(pane).is_none() {
                // It carries on the shake of the picture that it has parted from.
                let shake = self.shakes.first().map(|(_, shake)| shake.clone());
                self.shakes.push((pane.player, shake.unwrap_or_default()));
            }
        }
        let mut heard = self.listener.0.borrow_mut();
        self.shakes.retain_mut(|(player, shake)| {
            let pane = panes.iter().find(|pane| pane.player == *player);
            pane.inspect(|pane| {
                let middle = pane.cell.iter().sum::<DVec2>() / pane.cell.len().max(1) as f64;
                let nearby = heard.iter().copied().filter(|it| Some(it.world) == world);
                shake.advance(&Settings::default(), seconds);
                let here = (pane.centre + middle).extend(0.0);
                tremor::feel(
                    shake,
                    tremor::auto_radius(view),
                    |to| here.distance(to),
                    nearby,
                );
            })
            .is_some()
        });
        heard.clear();
    }

    /// `distance` is how far full trauma throws it.
    pub fn sway(&self, pane: &Pane, distance: f64) -> DVec2 {
        let shake = self.shake_of(pane).filter(|shake| shake.is_active());
        shake.map_or(DVec2::ZERO, |shake| {
            let scale = globals().shake_scale();
            shake.jolt(&Settings::default(), distance, scale).sway
        })
    }

    fn shake_of(&self, pane: &Pane) -> Option<&Shake> {
        let found = self.shakes.iter().find(|(id, _)| *id == pane.player);
        found.map(|(_, shake)| shake)
    }
}

impl AnyDirector for TremorListener {
    fn end_frame(&self) {
        self.0
            .borrow_mut()
            .extend(globals().tremors.borrow().iter());
    }

    fn record_frame(&self) {}

    fn is_busy(&self) -> bool {
        false
    }
}
