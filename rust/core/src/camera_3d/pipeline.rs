//! One step of every 3D camera: anchor, lean, frame, zone, ease, confine, place, fit, slide.

use super::bounds::Fence;
use super::easing::{Axes, Eased};
use super::mounts::Mount;
use super::mounts::chase::Chase;
use super::mounts::gaze::Gaze;
use super::orientation::{level, tip};
use super::pose::{Framing, Placement, Pose, View};
use super::shot::USUAL_DEPTH;
use super::slide::{Slide, Subject};
use super::snapshot::{Snapshot, Techniques, Travel};
use super::zones::Zones;
use crate::geometry::rail_ride::{RailRide, Track};
use crate::timing::tick::Tick;
use glam::{DMat3, DQuat, DVec3};

/// How fast the view follows a sudden change of up, in radians a second.
const TIP_SPEED: f64 = std::f64::consts::TAU;
/// The share of the view, from its middle, that leans keep the target in.
const LEAN_REACH: f64 = 0.85;
/// How fast the camera makes up a jump of the nearest point of its rail, in metres a second.
const RAIL_CATCH_UP: f64 = 10.0;

/// What one step hands to the next. It is never read back from the node, which may be a child of
/// its target.
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    /// The middle of the dead zone.
    anchor: DVec3,
    eased: Eased,
    /// The part of the eased goal that is a chase camera's offset, if that is eased as a position.
    trail: Option<DVec3>,
    /// What is left of the way from an earlier target. No limit on lag applies to it.
    handover: Eased,
    chase: Chase,
    zones: Zones,
    ride: RailRide,
    rail_gaze: Gaze,
    /// The last step's `Snapshot::dolly`.
    dolly: Option<DQuat>,
    slide: Slide,
    pose: Pose,
    view: View,
}

/// What is settled before the first stage.
pub struct Given<'a> {
    pub scene: &'a Snapshot,
    pub travel: Option<Travel>,
    pub upright: DQuat,
    pub tick: Tick,
}

impl Given<'_> {
    pub fn up(&self) -> DVec3 {
        self.upright * DVec3::Y
    }
}

impl Pipeline {
    /// `orientation` is kept for as long as the settings give no view.
    pub fn starting_as(orientation: DQuat) -> Self {
        Self {
            chase: Chase::starting_as(orientation),
            rail_gaze: Gaze::starting_as(orientation),
            view: View {
                orientation,
                ..View::default()
            },
            ..Self::default()
        }
    }

    /// Returns whether the result does not follow on from the one before.
    pub fn step(
        &mut self,
        scene: &Snapshot,
        travel: Option<Travel>,
        techniques: &mut Techniques,
        tick: Tick,
    ) -> bool {
        let kind = (self.chase.looks_back, self.pose.placement.is_some());
        let last_dolly = std::mem::replace(&mut self.dolly, scene.dolly);
        match scene.dolly.zip(techniques.track.as_ref()) {
            Some((rotation, track)) => {
                let is_turned = last_dolly.is_some_and(|last| last != rotation);
                self.ride_alone(track, is_turned.then_some(rotation), tick);
            }
            // There is nothing to ease from, so the slide takes the view to the new target.
            None if last_dolly.is_some() => self.follow(scene, None, techniques, Tick::CUT),
            None => self.follow(scene, travel, techniques, tick),
        }
        self.slide(scene, techniques, tick);
        kind != (self.chase.looks_back, self.pose.placement.is_some())
    }

    fn follow(
        &mut self,
        scene: &Snapshot,
        travel: Option<Travel>,
        techniques: &mut Techniques,
        tick: Tick,
    ) {
        let given = &Given {
            scene,
            travel,
            upright: self.tipped(scene, tick),
            tick,
        };
        let target = scene.target.position;
        let fence = scene.bounds.map(|bounds| bounds.fence(self.view));

        let anchor = self.anchor(given);
        let lean = self.lean(given, techniques);
        let centring = techniques.group.centre(target, self.view.orientation, tick);
        let (focus, scale) = self
            .zones
            .step(&techniques.zones, anchor + lean + centring, tick);
        let focus = confine(fence, focus, target);
        let lag = self.ease(given, focus, fence);
        self.place(given, focus, lag, techniques);
        self.fit(given, scale, techniques);
    }

    /// Only the place on the rail changes, unless the game has `turned` the camera.
    fn ride_alone(&mut self, track: &Track, turned: Option<DQuat>, tick: Tick) {
        let last = self.pose.placement.unwrap_or(Placement {
            position: self.view.position,
            orientation: self.view.orientation,
        });
        let depth = Some(last.position.distance(self.pose.pivot)).filter(|depth| *depth > 0.0);
        let placement = Placement {
            position: self.ride.step(track, None, RAIL_CATCH_UP, tick),
            orientation: turned.unwrap_or(last.orientation),
        };
        let ahead = placement.orientation * DVec3::NEG_Z * depth.unwrap_or(USUAL_DEPTH);
        (self.pose.pivot, self.pose.placement) = (placement.position + ahead, Some(placement));
        self.pose.detour = Placement::default();
        self.rail_gaze = Gaze::starting_as(placement.orientation);
    }

    fn tipped(&self, scene: &Snapshot, tick: Tick) -> DQuat {
        match tick.is_cut {
            true if scene.settings.up == DVec3::Y => DQuat::IDENTITY,
            true => tip(self.pose.upright, scene.settings.up, f64::INFINITY),
            false => tip(
                self.pose.upright,
                scene.settings.up,
                TIP_SPEED * tick.seconds,
            ),
        }
    }

    fn anchor(&mut self, given: &Given) -> DVec3 {
        let (target, upright) = (given.scene.target.position, given.upright);
        self.anchor = match &given.scene.mount {
            Mount::Tracking(it) if !given.tick.is_cut => it.drag(self.anchor, target, upright),
            _ => target,
        };
        self.anchor
            + match &given.scene.mount {
                Mount::Chase(_) => DVec3::ZERO,
                Mount::Orbit(orbit) => upright * orbit.pivot_offset,
                Mount::Tracking(tracking) => tracking.follow_offset,
            }
    }

    /// The sum of the leads, as far as it keeps the target on screen.
    fn lean(&self, given: &Given, Techniques { leads, .. }: &mut Techniques) -> DVec3 {
        if leads.is_empty() {
            return DVec3::ZERO;
        }
        let Given { scene, upright, .. } = *given;
        let travel = given.travel.map(|travel| Travel {
            velocity: upright.inverse()
                * scene.target.velocity_on_platform.unwrap_or(travel.velocity),
            ..travel
        });
        leads.retain(|lead| !lead.is_spent());
        let leads = leads.iter_mut().map(|lead| lead.lean(travel, given.tick));
        let (sum, view) = (upright * leads.sum::<DVec3>(), &self.view);
        let seen = view.orientation.inverse() * -sum;
        sum * view.lens.share_in_view(seen, view.depth(), LEAN_REACH) * scene.motion_scale
    }

    /// Returns how far behind its goal that leaves the camera.
    fn ease(&mut self, given: &Given, focus: DVec3, fence: Option<Fence>) -> DVec3 {
        let Given {
            scene,
            upright,
            tick,
            ..
        } = *given;
        let (settings, level_axes) = (&scene.settings, DMat3::from_quat);
        let (frame, trail) = match &scene.mount {
            Mount::Chase(chase) => self.chase.trail(chase, given),
            _ if settings.ease_axes == DVec3::ONE => (DMat3::IDENTITY, None),
            Mount::Orbit(orbit) => (level_axes(level(upright, orbit.yaw)), None),
            Mount::Tracking(tracking) => (level_axes(tracking.frame(upright)), None),
        };
        if trail.is_some() != self.trail.is_some() {
            self.eased.position += trail.unwrap_or_default() - self.trail.unwrap_or_default();
        }
        self.trail = trail;

        let (goal, rates) = (focus + trail.unwrap_or_default(), settings.ease_axes);
        let axes = if rates == DVec3::ONE {
            Axes::EVEN
        } else {
            Axes { frame, rates }
        };
        self.eased.ease_along(goal, settings.smoothing, axes, tick);
        if let Some(most) = settings.max_lag {
            self.eased.tether(goal, most);
        }
        if self.handover.position != DVec3::ZERO {
            self.handover
                .ease_along(DVec3::ZERO, settings.smoothing, axes, tick);
        }
        // The next step eases on from inside the bounds, so nothing winds up behind them.
        let pivot = self.eased.position + self.handover.position;
        self.eased.position += confine(fence, pivot, scene.target.position) - pivot;
        self.eased.position - goal
    }

    fn place(&mut self, given: &Given, focus: DVec3, lag: DVec3, techniques: &Techniques) {
        let (handover, mut framing) = (self.handover.position, Framing::default());
        let mut target = given.scene.target.position + handover;
        let (mut pivot, mut placement) = (focus + lag + handover, None);
        let followed = pivot;
        if let Mount::Chase(chase) = &given.scene.mount {
            // A camera that does not swing looks at a new target at once.
            let unseen = if chase.swings() {
                DVec3::ZERO
            } else {
                handover
            };
            let placed = self
                .chase
                .place(chase, given, focus + handover - unseen, lag + unseen);
            (pivot, placement, target) = (placed.0, Some(placed.1), target - unseen);
            framing.fov_boost = self.chase.fov_boost(chase, given);
        }
        if techniques.track.is_none() {
            self.ride = RailRide::default();
        }
        if let Some(track) = &techniques.track {
            let position = self
                .ride
                .step(track, Some(followed), RAIL_CATCH_UP, given.tick);
            let orientation = self
                .rail_gaze
                .look(position - pivot, given.up(), given.tick);
            placement = Some(Placement {
                position,
                orientation,
            });
        }
        self.pose = Pose {
            target,
            pivot,
            placement,
            upright: given.upright,
            framing,
            detour: Placement::default(),
        };
    }

    /// A zone's scale comes first, so that a group still fits.
    fn fit(&mut self, &Given { scene, tick, .. }: &Given, scale: f64, techniques: &mut Techniques) {
        self.pose.framing.scale = scale;
        let view = || self.pose.view(&scene.mount, &scene.lens);
        let fitted = techniques.group.fit(scene.target.position, view, tick);
        (self.pose.framing.back_off, self.pose.framing.widening) = fitted;
    }

    /// From wherever the view was, when it has new bounds, a new rail or something new to look at.
    fn slide(&mut self, scene: &Snapshot, techniques: &Techniques, tick: Tick) {
        let last = std::mem::replace(&mut self.view, self.pose.view(&scene.mount, &scene.lens));
        self.slide
            .notice(Subject::of(scene, techniques), &last, &self.view);
        if let Some(detour) = self.slide.step(tick) {
            self.pose.detour = detour;
            self.view = self.pose.view(&scene.mount, &scene.lens);
        }
    }

    /// The way to a new target is eased, whatever limits there are on lag.
    pub fn switch_target(&mut self, jump: DVec3) {
        self.anchor += jump;
        self.eased.position += jump;
        self.handover.position -= jump;
    }

    pub fn shift(&mut self, by: DVec3) {
        self.anchor += by;
        self.eased.position += by;
        self.chase.shift(by);
        self.zones.shift(by);
        self.pose.shift(by);
        self.view.pivot += by;
        self.view.position += by;
    }

    pub fn stop(&mut self) {
        self.eased.stop();
        self.handover.stop();
        self.chase.stop();
    }

    pub fn ride(&self) -> &RailRide {
        &self.ride
    }

    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    /// The middle of the dead zone.
    pub fn anchor_point(&self) -> DVec3 {
        self.anchor
    }
}

fn confine(fence: Option<Fence>, pivot: DVec3, target: DVec3) -> DVec3 {
    fence.map_or(pivot, |fence| fence.confine(pivot, target))
}
