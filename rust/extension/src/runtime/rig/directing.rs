//! A camera's dealings with its director: it asks for the view, gets it, and says where its target is.

use super::Rig;
use super::dimension::{Common, Dimension};
use crate::convert::number_of;
use crate::runtime::director::member::BoundsRef;
use crate::runtime::director::requests::Request;
use crate::runtime::director::switching::Arrival;
use crate::runtime::event::Update;
use followcam_core::director::zone_edges::ZoneEdges;

impl<D: Dimension> Rig<D> {
    pub(super) fn activate(&mut self, node: &mut D::Node, seconds: f64) {
        if self.join_director(node) {
            crate::tape::note_switch();
            D::enable(node);
            self.publish(false);
            let Common { link, warnings, .. } = self.common();
            let seconds = warnings.amount("activate(seconds)", seconds);
            link.request(Request::Activate(link.id(), seconds));
        }
    }

    pub(super) fn take_view(&mut self, node: &mut D::Node, arrival: Option<Arrival>) {
        let Some(arrival) = arrival else {
            return self.dimension.make_current(node);
        };
        let shown = self.common().link.steady_shot().filter(|_| arrival.is_new);
        let base = D::as_node(node);
        let is_stopped = !(base.can_process() && base.is_physics_processing());
        let is_paused = base.get_tree_or_null().is_some_and(|tree| tree.is_paused());
        self.runs_in_pause = is_paused && !base.can_process();
        let has_new_bounds = arrival.bounds.is_some_and(|bounds| self.inherit(bounds));
        // A camera that takes no steps has missed whatever the game has changed since its last.
        if (is_stopped || has_new_bounds) && !arrival.was_seen {
            self.timer.cut(D::as_node(node));
        }
        self.dimension.make_current(node);
        self.update(node, Update::Activated { is_stopped });
        if let Some(shown) = shown {
            self.dimension.carry_on(node, shown, arrival.was_seen);
        }
        if arrival.has_blend {
            let Common { link, warnings, .. } = self.common();
            link.shape_blend(warnings);
        }
        self.redraw(node);
    }

    /// For a new `shot_weight` or `shot_priority`, which counts also between steps and in a pause.
    pub(super) fn reweigh(&mut self, node: &mut D::Node) {
        let Common { link, warnings, .. } = self.dimension.common();
        let weight = warnings.number("shot_weight", self.weight).clamp(0.0, 1.0);
        if let Some(bounds) = link.set_weight(weight) {
            if self.inherit(bounds) || !D::as_node(node).can_process() {
                self.timer.cut(D::as_node(node));
            }
            self.redraw(node);
        }
        self.publish(false);
    }

    /// Returns whether that changes the bounds of a camera that has none of its own.
    pub(super) fn inherit(&mut self, bounds: Option<BoundsRef>) -> bool {
        let Common {
            link,
            inherited_bounds,
            ..
        } = self.common();
        let last = std::mem::replace(inherited_bounds, bounds);
        last != bounds && link.member().bounds == last
    }

    pub(super) fn publish(&mut self, is_cut: bool) {
        let (standing, is_following) = (&mut self.standing, self.dimension.is_following());
        standing.places.clear();
        let winner = is_following
            .then(|| self.dimension.places(&mut standing.places))
            .flatten();
        if is_cut || !is_following {
            self.zone_edges = ZoneEdges::default();
        }
        standing.handover = (winner.is_some() || self.zone_edges.is_holding())
            .then(|| (self.zone_edges).step(winner, self.dimension.sway(), D::handover_at))
            .flatten();
        let Common { link, target, .. } = self.dimension.common();
        standing.target = target.wanted.map(number_of);
        link.publish(standing, is_cut);
        self.dimension.share_walls();
    }
}
