//! Chooses the view's centre for one step in a shaped outline.

use super::funnel::Funnel;
use super::narrows;
use super::open_space::OpenSpace;
use super::request::Request;
use super::route::{Destination, Route, holds};
use crate::geometry::rect::Rect;
use glam::DVec2;

/// A target this share of a reach into a wall still counts as inside: feet sink into floors.
const SUNK: f64 = 0.125;

/// How far the view may move in this step.
#[derive(Clone, Copy, Debug)]
pub struct Strides {
    pub usual: f64,
    /// If the target would otherwise be off screen.
    pub urgent: f64,
    /// The view is getting smaller, so a way that is closed to it may soon be open.
    pub is_shrinking: bool,
}

pub struct Planner<'a> {
    space: OpenSpace<'a>,
    funnel: &'a mut Funnel,
    request: Request,
    /// Recent centres, from which the funnel judges whether a corner is in the view's way.
    noted: [DVec2; 2],
    /// The target, or the nearest point to it that the outline, the goal and other walls can show.
    subject: DVec2,
    is_subject_inside: bool,
    destination: Destination,
}

impl<'a> Planner<'a> {
    pub fn new(
        space: OpenSpace<'a>,
        funnel: &'a mut Funnel,
        request: Request,
        noted: [DVec2; 2],
    ) -> Self {
        let Request { reach, within, .. } = request;
        let in_view = Rect::around(request.goal, reach).nearest(request.target);
        let allowed = within.map_or(in_view, |within| within.grown(reach).nearest(in_view));
        let subject = space.outline.nearest(allowed);
        Self {
            space,
            funnel,
            request,
            noted,
            subject,
            is_subject_inside: subject.distance(allowed) <= SUNK * space.reach.min_element(),
            destination: Destination {
                within,
                // Easing that lets the target off screen is the game's choice.
                showing_target: space.showing(subject).including(request.wanted),
                wanted: request.wanted,
            },
        }
    }

    /// The centre for a view that need not get there through open space.
    pub fn rest(&mut self) -> DVec2 {
        let Request { reach, wanted, .. } = self.request;
        let (space, subject) = (self.space, self.subject);
        let mut open = space.nearest_showing(subject, wanted);
        if open.is_none() && !self.is_subject_inside {
            let room = narrows::cross_section(space.outline, subject, reach);
            open = narrows::nearest_hall(&space, room, subject, wanted).map(|(hall, _)| hall);
        }
        let Some(open) = open else {
            return narrows::centre(&space, reach, subject, wanted);
        };
        self.noted[0] = open;
        let (end, showing) = (self.route_from(open).end(), self.destination.showing_target);
        let loses_target = holds(showing, open) && !holds(showing, end);
        if loses_target { open } else { end }
    }

    /// Moves through open space if that can show the target, and otherwise glides over the walls.
    pub fn advance(&mut self, from: DVec2, was_open: bool, strides: Strides) -> DVec2 {
        let Strides { usual, urgent, .. } = strides;
        // Hurrying would not bring a target that is outside on screen.
        let urgent = if self.is_subject_inside {
            urgent
        } else {
            usual
        };
        // The view may have grown into a wall, or a wall may have moved.
        let start = was_open.then(|| self.space.nearest_showing(from, from));
        let start = start
            .flatten()
            .filter(|start| start.distance(from) <= urgent);
        let showing = self.destination.showing_target;
        let may_wait =
            strides.is_shrinking && !holds(self.space.showing(self.subject), self.request.wanted);
        let route = start.and_then(|start| {
            (self.route_to_subject(start)).or_else(|| may_wait.then(|| self.route_from(start)))
        });
        if let Some(route) = route {
            return route.travel(&self.space, showing, usual, urgent);
        }
        let rest = self.rest();
        let glided = Route::straight(from, rest).point_at(usual);
        Route::straight(glided, showing.including(rest).nearest(glided)).point_at(urgent - usual)
    }

    fn route_from(&mut self, start: DVec2) -> Route {
        let centres = [self.noted[0], self.noted[1], self.request.goal];
        let ground = match self.request.to_ground {
            DVec2::ZERO => self.subject,
            down => self.space.outline.nearest(self.subject + down),
        };
        self.funnel.gather(&self.space, ground, &centres);
        Route::find(&self.space, self.funnel, start, &self.destination)
    }

    /// `None` if the view cannot get to show the target without showing the outside.
    fn route_to_subject(&mut self, start: DVec2) -> Option<Route> {
        let route = self.route_from(start);
        let showing_target = self.space.showing(self.subject);
        if !self.is_subject_inside || holds(showing_target, route.end()) {
            return Some(route);
        }
        let to_subject = Destination {
            showing_target,
            wanted: self.space.nearest_showing(self.subject, route.end())?,
            ..self.destination
        };
        self.funnel.gather(&self.space, self.subject, &[]);
        let detour = Route::find(&self.space, self.funnel, start, &to_subject);
        let only_lags = holds(self.destination.showing_target, route.end());
        holds(showing_target, detour.end()).then_some(if only_lags { route } else { detour })
    }
}
