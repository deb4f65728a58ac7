//! Puts the subject somewhere else than in the middle of the screen.
//!
//! A camera that keeps its heading slides across its view, before it meets walls. Any other turns,
//! afterwards. Both are done for each frame, so the subject is exactly in its place.

use glam::{DQuat, DVec2, DVec3, FloatExt};

use crate::camera_3d::orientation::slerp;
use crate::camera_3d::pose::View;
use crate::camera_3d::snapshot::Context;
use crate::geometry::window::WHOLE;
use crate::timing::spring::Spring;
use crate::timing::tick::smoothstep;

const RATE: f64 = 9.0;
/// A view that walls turn by so many radians is not composed. It may be looking straight down, or have
/// its target at the edge already.
const GIVEN_UP_AT: f64 = 0.7;

/// In shares of the window, from its top left.
#[derive(Clone, Copy, Debug)]
pub struct ScreenPlace {
    pub position: DVec2,
    pub dead_zone: DVec2,
}

/// A point of the world, and where it belongs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    point: DVec3,
    /// From -1 to 1, to the right and up.
    place: DVec2,
    /// How much of the way there the view goes.
    share: f64,
    /// The point is a `look_target`, and no part of the camera's own target.
    is_apart: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Composition {
    pub slid: Mark,
    pub turned: Mark,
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

impl Mark {
    /// How far the camera moves to the right and up.
    pub fn slide(&self, view: &View) -> DVec2 {
        if self.share == 0.0 {
            return DVec2::ZERO;
        }
        let (seen, lens) = (view.seen(self.point), &view.lens);
        let depth = (-seen.z).max(0.0);
        (seen.truncate() - self.place * lens.reach(depth) - lens.shift * depth) * self.share
    }

    /// For a view that walls have moved, and turned by so many radians. They keep the target in its
    /// place on screen, and aiming at its feet from close by would turn the camera straight down.
    pub fn carried(mut self, from: &View, to: &View, turn: f64) -> Self {
        self.share *= 1.0 - smoothstep(turn / GIVEN_UP_AT);
        let seen = from.orientation.inverse() * (self.point - from.position);
        match self.is_apart {
            true => self,
            false => Self {
                point: to.position + to.orientation * seen,
                ..self
            },
        }
    }

    /// The camera's rotation. It turns about `up` and then pitches, so the horizon stays level.
    pub fn turn(&self, view: &View, up: DVec3) -> DQuat {
        if self.share == 0.0 || view.lens.is_orthogonal() {
            return view.orientation;
        }
        let wanted = (self.place * view.lens.spread() + view.lens.shift)
            .extend(-1.0)
            .normalize();
        let eye = view.position + view.orientation * view.lens.offset.extend(0.0);
        let Some(to_point) = (self.point - eye).try_normalize() else {
            return view.orientation;
        };
        let own_up = view.orientation.inverse() * up;
        // First the pitch that gives that place of the screen the point's height.
        let (cosine, sine) = (
            own_up.y * wanted.y + own_up.z * wanted.z,
            own_up.z * wanted.y - own_up.y * wanted.z,
        );
        let height = (to_point.dot(up) - own_up.x * wanted.x) / cosine.hypot(sine).max(1e-9);
        let pitch = height.clamp(-1.0, 1.0).asin() - cosine.atan2(sine);
        let pitched = view.orientation * DQuat::from_rotation_x(pitch);
        let [from, to] = [pitched * wanted, to_point].map(|it| it.reject_from_normalized(up));
        let turned =
            DQuat::from_axis_angle(up, from.cross(to).dot(up).atan2(from.dot(to))) * pitched;
        slerp(view.orientation, turned.normalize(), self.share)
    }

    fn lerp(self, to: Self, share: f64) -> Self {
        let from = if self.share == 0.0 {
            Self { share: 0.0, ..to }
        } else {
            self
        };
        let to = if to.share == 0.0 {
            Self { share: 0.0, ..from }
        } else {
            to
        };
        Self {
            point: from.point.lerp(to.point, share),
            place: from.place.lerp(to.place, share),
            share: from.share.lerp(to.share, share),
            is_apart: to.is_apart,
        }
    }
}

impl Composition {
    pub fn lerp(self, to: Self, share: f64) -> Self {
        Self {
            slid: self.slid.lerp(to.slid, share),
            turned: self.turned.lerp(to.turned, share),
        }
    }

    pub fn shift(&mut self, by: DVec3) {
        self.slid.point += by;
        self.turned.point += by;
    }
}
