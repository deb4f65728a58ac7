//! Works out each step's composition: it eases the subject to its place on screen, and keeps its dead zone.

use super::composition::{Composition, Mark};
use super::snapshot::Context;
use super::view::View;
use crate::geometry::window::WHOLE;
use crate::timing::spring::Spring;
use glam::{DQuat, DVec2, DVec3};

const RATE: f64 = 9.0;

/// In shares of the window, from its top left.
#[derive(Clone, Copy, Debug)]
pub struct ScreenPlace {
    pub position: DVec2,
    pub dead_zone: DVec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Composer {
    slid: Marker,
    turned: Marker,
    /// The view's rotation after the last step, which a dead zone holds.
    orientation: DQuat,
}

/// Eases one mark in, out and over to another subject.
#[derive(Clone, Copy, Debug, Default)]
struct Marker {
    mark: Mark,
    share: Spring,
    rest: [Spring; 2],
    slack: DVec2,
    topic: Option<Topic>,
    handover: (DVec3, Spring),
}

/// What the view is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// Whatever is in the middle of the picture.
    Middle,
    Target,
    LookTarget(u64),
}

/// That, and where it is.
pub type Subject = (Topic, DVec3);

impl Composer {
    /// `view` is not composed yet.
    pub fn step(
        &mut self,
        context: &Context,
        wanted: Option<ScreenPlace>,
        (subject, slides): (Subject, bool),
        view: &View,
    ) -> Composition {
        let window = context.scene.lens.window;
        let wanted = wanted.or((window != WHOLE).then_some(ScreenPlace {
            position: DVec2::splat(0.5),
            dead_zone: DVec2::ZERO,
        }));

        let [slid, turned] =
            [slides, !slides].map(|is_used| wanted.filter(|_| is_used).map(|it| (it, subject)));
        let last = self.slid.mark;
        let moved_on_screen = |point: DVec3| {
            let moved = view.orientation.inverse() * (point - last.point);
            last.place + moved.truncate() / view.lens.reach(view.depth().max(view.lens.near))
        };
        let held = View {
            orientation: self.orientation,
            ..*view
        };
        let composition = Composition {
            slid: self.slid.step(context, slid, moved_on_screen),
            turned: self
                .turned
                .step(context, turned, |point| held.place_of(point)),
        };
        self.orientation = composition.turned.turn(view, context.up());
        composition
    }

    pub fn is_idle(&self) -> bool {
        self.slid.share.value == 0.0 && self.turned.share.value == 0.0
    }

    pub fn shift(&mut self, by: DVec3) {
        self.slid.mark.point += by;
        self.turned.mark.point += by;
    }
}

impl Marker {
    /// `unfollowed` gives where a point would be on screen if the view did not follow it.
    fn step(
        &mut self,
        context: &Context,
        wanted: Option<(ScreenPlace, Subject)>,
        unfollowed: impl Fn(DVec3) -> DVec2,
    ) -> Mark {
        let (window, is_new) = (context.scene.lens.window, self.share.value == 0.0);
        let mut tick = context.tick;
        self.share
            .step(f64::from(wanted.is_some()), RATE, f64::MAX, tick);
        self.mark.share = self.share.value;
        let Some((
            ScreenPlace {
                position,
                dead_zone,
            },
            (topic, point),
        )) = wanted
        else {
            self.mark.point += context.motion.moved;
            return self.mark;
        };
        tick.is_cut |= is_new;
        self.mark.is_apart = matches!(topic, Topic::LookTarget(_));
        if self.topic.replace(topic) != Some(topic) {
            self.handover = (
                self.mark.point - point,
                Spring {
                    value: 1.0,
                    speed: 0.0,
                },
            );
        }
        self.handover.1.step(0.0, RATE, f64::MAX, tick);
        let point = point + self.handover.0 * self.handover.1.value;
        let last_rest = DVec2::from(self.rest.map(|it| it.value));
        for (rest, goal) in self.rest.iter_mut().zip(position.to_array()) {
            rest.step(goal, RATE, f64::MAX, tick);
        }
        let on_screen = |share: DVec2| (window.min + share * window.size()) * DVec2::new(2.0, -2.0);
        let reach = dead_zone * window.size();
        self.slack = match tick.is_cut {
            true => DVec2::ZERO,
            false => (unfollowed(point) - on_screen(last_rest)).clamp(-reach, reach),
        };
        (self.mark.point, self.mark.place) = (
            point,
            on_screen(self.rest.map(|it| it.value).into()) + self.slack,
        );
        self.mark
    }
}
