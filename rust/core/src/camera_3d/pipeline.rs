//! One step of every 3D camera: anchor, lean, frame, zone, ease, confine, place, aim, fit, slide.

mod without_target;

use super::follower::{Follower, LEAN_REACH};
use super::gaze::Gaze;
use super::ground_lock::GroundLock;
use super::motion::Motion;
use super::orientation::tip;
use super::parts::{Body, Eye, Parts};
use super::pose::{Placement, Pose};
use super::slide::Slide;
use super::snapshot::{Context, Driver, Snapshot};
use super::view::View;
use super::zones::Zones;
use crate::account::{Account, Cause, Effect};
use crate::camera_3d::composer::{Composer, ScreenPlace, Topic};
use crate::camera_3d::easing::Smoothing;
use crate::camera_3d::pose::Framing;
use crate::geometry::rail_ride::RailRide;
use crate::geometry::window::WHOLE;
use crate::timing::tick::Tick;
use glam::{DQuat, DVec3};

/// What one step hands to the next. It is never read back from the node, which may be a child of
/// its target.
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    pub(super) follower: Follower,
    ground_lock: GroundLock,
    zones: Zones,
    ride: RailRide,
    gaze: Gaze,
    slide: Slide,
    composer: Composer,
    /// The last step's `Eye::focus` and `Snapshot::driver`.
    focus: DVec3,
    driver: Driver,
    pose: Pose,
    view: View,
    pub account: Account,
}

impl Pipeline {
    /// `orientation` is kept for as long as the settings give no view.
    pub fn starting_as(orientation: DQuat) -> Self {
        let mut pipeline = Self::default();
        (pipeline.gaze, pipeline.view.orientation) = (Gaze::starting_as(orientation), orientation);
        pipeline
    }

    /// Returns whether the result does not follow on from the one before.
    pub fn step(
        &mut self,
        scene: &Snapshot,
        motion: Motion,
        parts: &mut Parts,
        tick: Tick,
    ) -> bool {
        self.account.clear();
        let (mut last, was_placed) = (self.view, self.pose.placement);
        let last_driver = std::mem::replace(&mut self.driver, scene.driver);
        // A view that followed nothing has nothing to ease from, so the slide takes it to its new target.
        let mut own_tick = tick;
        own_tick.is_cut |= last_driver != Driver::Target && scene.follows();
        let context = &Context {
            scene,
            motion,
            view: &last,
            upright: tip(self.pose.upright, scene.settings.up, own_tick),
            tick: own_tick,
        };
        let eye = match scene.driver {
            Driver::Target => self.follow(context, parts),
            Driver::Rail(rotation) => {
                self.ride_alone(context, last_driver.rails_rotation().zip(Some(rotation)))
            }
            Driver::Player(pivot) => {
                self.rest_on(context, pivot);
                return false;
            }
        };
        self.view = self.pose.view(scene.arm, &scene.lens);
        if let (Some(track), Some(from), Some(to)) = (&scene.track, was_placed, self.pose.placement)
        {
            // A slide must not undo this step's scrolling.
            let scrolled = (track.speed * tick.seconds).abs();
            last.position += (to.position - from.position).clamp_length_max(scrolled);
        }
        let views = (&last, &self.view);
        if let Some(detour) = self.slide.step(scene, &self.pose, views, tick) {
            self.pose.detour = detour;
            self.view = self.pose.view(scene.arm, &scene.lens);
        }
        eye.has_jumped || was_placed.is_some() != self.pose.placement.is_some()
    }

    fn follow(&mut self, context: &Context, parts: &mut Parts) -> Eye {
        let Context { scene, tick, .. } = *context;
        let (body, target) = (&mut parts.body, scene.target.position);
        let fence = scene.bounds.map(|bounds| {
            let mut view = *context.view;
            view.lens.offset += self.pose.composition.slid.slide(&view);
            bounds.fence(view)
        });
        let (head, up) = (context.target_ends()[1], context.up());
        let confine = |pivot| fence.map_or(pivot, |it| it.confine(pivot, target, head, up));

        let anchor = body.anchor(context);
        let [mut lean, mut sway, mut frame] = [DVec3::ZERO; 3];
        for (_, technique) in &mut parts.techniques {
            let own = technique.lean(context);
            lean += own;
            sway += own * f64::from(technique.sways_eyes());
            let framed = technique.frame(context);
            frame += framed;
            self.account
                .note(technique.cause(), Effect::Metres(own + framed));
        }
        lean *= context.view.share_in_view(DVec3::ZERO, -lean, LEAN_REACH) * scene.motion_scale;
        let grounded = anchor + self.ground_lock.step(context, anchor);
        let (zoned, growth) = self.zones.step(&scene.zones, grounded + lean + frame, tick);
        let focus = confine(zoned);
        // On a rail the body's own place does not count, or a turn on the spot would move the camera.
        let (axes, offset) = body.easing(context);
        let easing = (axes, offset.filter(|_| scene.track.is_none()));
        let (lag, handover) = (self.follower).step(context, (focus, lean), easing, confine);

        let smoothing = if matches!(scene.settings.smoothing, Smoothing::HalfLife(_)) {
            "half_life"
        } else {
            "smooth_time"
        };
        for (name, setting, by) in [
            ("Ground lock", "ground_lock", grounded - anchor),
            ("Zone", "offset", zoned - grounded - lean - frame),
            ("Bounds", "bounds", focus - zoned),
            ("Smoothing lags by", smoothing, lag + handover),
        ] {
            self.account
                .note(Cause::new(name, setting), Effect::Metres(by));
        }
        let mut eye = self.eye(context, focus + handover, lag);
        (eye.pose.target, eye.pose.framing.growth) = (target + handover, growth);
        eye.pose.sight_height = (anchor - target).dot(context.up());
        (eye.sway, eye.pose.look) = (sway * scene.motion_scale, scene.look_target);
        body.place(context, &mut eye);
        self.ride.place(context, &mut eye);
        let aimed = parts.aim.as_mut().and_then(|aim| aim.look(context, &eye));
        self.pose = self.aim(context, &eye, aimed);

        for (_, technique) in &mut parts.techniques {
            let view = self.pose.view(scene.arm, &scene.lens);
            technique.fit(context, &view, &mut self.pose.framing);
        }
        if self.pose.is_fixed && !scene.lens.is_orthogonal() {
            self.pose.framing = Framing::default();
        }
        self.compose(context, parts.screen_place, &eye, anchor);
        eye
    }

    fn compose(
        &mut self,
        context: &Context,
        wanted: Option<ScreenPlace>,
        eye: &Eye,
        anchor: DVec3,
    ) {
        let scene = context.scene;
        if wanted.is_none() && scene.lens.window == WHOLE && self.composer.is_idle() {
            return;
        }
        let view = self.pose.view(scene.arm, &scene.lens);
        let is_on_arm = self.pose.placement.is_none();
        let followed = if is_on_arm { eye.pivot } else { eye.focus };
        // A safe area alone moves the middle of the picture, whatever is there.
        let subject = match (wanted, scene.look_target) {
            (None, _) => (
                Topic::Middle,
                view.position - view.orientation * DVec3::Z * view.depth(),
            ),
            (Some(_), Some(look)) => (Topic::LookTarget(look.id), look.position),
            (Some(_), None) if self.pose.is_fixed => (Topic::Target, eye.pivot),
            (Some(_), None) => (
                Topic::Target,
                followed + scene.target.middle(context.up()) - anchor,
            ),
        };
        let slides =
            scene.lens.is_orthogonal() || is_on_arm && !matches!(subject.0, Topic::LookTarget(_));
        self.pose.composition = self
            .composer
            .step(context, wanted, (subject, slides), &view);
    }

    /// The camera at the end of its arm, before its body has had a say.
    fn eye(&mut self, context: &Context, focus: DVec3, lag: DVec3) -> Eye {
        let (arm, upright) = (context.scene.arm, context.upright);
        Eye {
            focus,
            last_focus: std::mem::replace(&mut self.focus, focus),
            lag,
            pivot: focus + lag,
            sway: DVec3::ZERO,
            position: arm.map_or(focus, |arm| arm.place(focus + lag, upright).1.position),
            is_on_arm: arm.is_some(),
            top: Some(context.up()),
            has_jumped: false,
            pose: Pose {
                upright,
                ..Pose::default()
            },
        }
    }

    fn aim(&mut self, context: &Context, eye: &Eye, aimed: Option<DVec3>) -> Pose {
        let back = aimed.map_or(eye.position - eye.pivot, |ahead| -ahead);
        let mut tick = context.tick;
        tick.is_cut |= eye.has_jumped;
        let placement = (aimed.is_some() || !eye.is_on_arm)
            .then(|| Placement::new(eye.position, self.gaze.look(back, eye.top, tick)));
        let shoulders = context.scene.target.figure.shoulders();
        Pose {
            sight_height: shoulders.unwrap_or(eye.pose.sight_height),
            pivot: eye.pivot,
            placement,
            ..eye.pose
        }
    }

    pub fn shift(&mut self, by: DVec3) {
        self.focus += by;
        self.follower.shift(by);
        self.composer.shift(by);
        self.zones.shift(by);
        self.pose.shift(by);
        self.view.pivot += by;
        self.view.position += by;
    }

    pub fn ride(&self) -> &RailRide {
        &self.ride
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn pose(&self) -> &Pose {
        &self.pose
    }
}
