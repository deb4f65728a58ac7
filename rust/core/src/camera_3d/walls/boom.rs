//! The way from the target to the camera, in three legs that each give way to walls.
//!
//! Only the target is known to be outside them. From there the way rises to the height of the point
//! that the camera turns about, goes across to it, and runs out to the camera.

use super::query::{Ball, WallQuery};
use super::search::{Line, Search};
use super::sight::{RETURN_RATE, Sight};
use crate::camera_3d::orientation::arc;
use crate::camera_3d::pose::{Pose, View};
use crate::timing::tick::Tick;
use glam::{DVec3, FloatExt};

/// The first two legs stop this many radii short, so that the last has room to run along a wall.
const CLEARANCE: [f64; 2] = [1.5, 2.0];
const LEVEL_RATE: f64 = 10.0;
/// A path that has moved by less than this many units has the same walls.
const SAME_PLACE: f64 = 1.25;

#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub target: DVec3,
    /// Where the last leg starts.
    pub root: DVec3,
    pub camera: DVec3,
    pub up: DVec3,
    /// The camera turns with a target that is upside down.
    pub is_turned_over: bool,
}

impl Path {
    pub fn of(pose: &Pose, view: &View) -> Self {
        let up = pose.upright * DVec3::Y;
        // A pivot ahead of the target may be behind a wall that is in nobody's way.
        let reach = (view.position - view.pivot).reject_from_normalized(up);
        let ahead = (pose.target - view.pivot).dot(reach) / reach.length_squared().max(1e-9);
        let is_ahead = (0.0..1.0).contains(&ahead) && reach.length() >= view.depth() / 4.0;
        let root = view
            .pivot
            .lerp(view.position, if is_ahead { ahead } else { 0.0 });
        Self {
            target: pose.target,
            root: pose
                .sight_offset
                .map_or(root, |offset| pose.target + offset),
            camera: view.position,
            up,
            is_turned_over: pose.is_turned_over,
        }
    }

    /// The length that sizes such as a post's are measured in: the camera's radius, unless that is out
    /// of all proportion to its distance.
    fn unit(&self, radius: Option<f64>) -> f64 {
        let length = self.root.distance(self.camera).max(1e-4);
        radius.unwrap_or(0.0).clamp(length / 60.0, length / 15.0)
    }

    fn distance(&self, other: &Self) -> f64 {
        (self.root.distance(other.root)).max(self.camera.distance(other.camera))
    }

    fn legs(&self) -> [DVec3; 2] {
        let rise = (self.root - self.target).project_onto_normalized(self.up);
        [rise, self.root - self.target - rise]
    }

    fn arm(&self, levelled: f64) -> DVec3 {
        let arm = self.camera - self.root;
        arm - self.up * arm.dot(self.up).min(0.0) * levelled
    }
}

/// The share that has been taken off each leg, and off the last one's drop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Retraction {
    legs: [f64; 2],
    pulled_in: f64,
    levelled: f64,
}

impl Retraction {
    pub fn lerp(self, to: Self, share: f64) -> Self {
        if share >= 1.0 {
            return to;
        }
        Self {
            legs: [0, 1].map(|leg| self.legs[leg].lerp(to.legs[leg], share)),
            pulled_in: self.pulled_in.lerp(to.pulled_in, share),
            levelled: self.levelled.lerp(to.levelled, share),
        }
    }

    pub fn apply(&self, path: &Path, view: &mut View) {
        let ([rise, across], arm) = (path.legs(), path.arm(self.levelled));
        let shift = -rise * self.legs[0] - across * self.legs[1];
        view.pivot += shift;
        view.position = path.root + shift + arm * (1.0 - self.pulled_in);
        if self.levelled > 0.0 {
            view.orientation = arc(path.arm(0.0), arm) * view.orientation;
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Boom {
    /// The share that has been taken off each of the first two legs, and how long each may be.
    legs: [(f64, Option<f64>); 2],
    sight: Sight,
    levelled: f64,
    is_buried: bool,
    /// There was a cut while the engine could not be asked.
    owes_cut: bool,
    /// The path that the engine was last asked about.
    searched: Option<Path>,
}

impl Boom {
    pub fn retraction(&self) -> Retraction {
        Retraction {
            legs: self.legs.map(|(share, _)| share),
            pulled_in: self.sight.pulled_in,
            levelled: self.levelled,
        }
    }

    /// Without a radius it lets the camera out. Without `walls` it goes by what it last found.
    /// Returns how far the camera had to come in at once.
    pub fn step(
        &mut self,
        path: &Path,
        radius: Option<f64>,
        walls: Option<&mut dyn WallQuery>,
        mut tick: Tick,
    ) -> f64 {
        let unit = path.unit(radius);
        let mut search = radius.zip(walls).map(|(radius, walls)| Search {
            walls,
            radius,
            unit,
            up: path.up,
            clear: None,
        });
        if tick.is_cut || self.owes_cut && search.is_some() {
            // A cut is made again at the end of its frame, where its tick's findings still hold.
            let has_moved = |last: Path| last.distance(path) >= SAME_PLACE * unit;
            if search.is_some() || self.searched.is_none_or(has_moved) {
                *self = Self::default();
            }
            (tick, self.owes_cut) = (Tick::CUT, search.is_none());
        }
        if search.is_some() {
            self.searched = Some(*path);
        } else if radius.is_none() {
            self.forget_walls();
        }

        let (mut joints, mut jump) = ([path.target; 3], 0.0);
        for (index, leg) in path.legs().into_iter().enumerate() {
            let (share, longest) = &mut self.legs[index];
            if let Some(search) = &mut search {
                *longest = longest_leg(search, joints[index], leg, index);
            }
            let least = longest.map_or(0.0, |longest| (1.0 - longest / leg.length()).max(0.0));
            jump += (least - *share).max(0.0) * leg.length();
            *share = tick.ease(*share, least, RETURN_RATE).max(least);
            joints[index + 1] = joints[index] + leg * (1.0 - *share);
        }
        let [_, head, root] = joints;

        if let Some(search) = &mut search {
            self.is_buried = is_buried(search, path);
        }
        self.levelled = tick.ease(self.levelled, f64::from(self.is_buried), LEVEL_RATE);
        let arm = path.arm(self.levelled);
        let line = Line::between(root, root + arm);
        match (&line, &mut search) {
            (Some(line), Some(search)) => self.sight.look(search, line, head),
            (Some(_), None) => {}
            (None, _) => self.sight.forget_walls(),
        }
        jump += self.sight.step(arm.length().max(1e-9), unit, tick);
        if let Some((search, line)) = search.as_mut().zip(line) {
            jump += self.sight.skip_characters(search, &line) + self.escape(search, head, line);
        }
        jump
    }

    /// Easing may have taken the camera into something, and a shoulder in a pillar leaves it no room
    /// at all. Returns how far it had to move to be clear.
    fn escape(&mut self, search: &mut Search, head: DVec3, line: Line) -> f64 {
        let mut jump = 0.0;
        for from in [line.from, head] {
            let camera = line.at(line.length * (1.0 - self.sight.pulled_in));
            if search.touches(camera, Ball::Core).is_none() {
                break;
            }
            if from != line.from {
                self.legs[1] = (1.0, Some(0.0));
            }
            self.sight.look(search, &Line { from, ..line }, head);
            jump +=
                from.distance(line.from) + self.sight.step(line.length, search.unit, Tick::of(0.0));
        }
        jump
    }

    fn forget_walls(&mut self) {
        self.legs.iter_mut().for_each(|leg| leg.1 = None);
        self.sight.forget_walls();
        self.is_buried = false;
    }
}

fn longest_leg(search: &mut Search, from: DVec3, leg: DVec3, index: usize) -> Option<f64> {
    let (line, clearance) = (
        Line::between(from, from + leg)?,
        CLEARANCE[index] * search.radius,
    );
    let hit = line.along(search.ray(&line, 0.0, line.length + clearance)?.point);
    // A shoulder may pass through a post, because the camera is not there.
    let stops = index == 0 || search.is_wall(&line, hit - search.radius, from);
    stops.then_some((hit - clearance).max(0.0))
}

/// Whether a target on its back has the camera's place under the ground. Coming in along the line
/// would then end inside the target.
fn is_buried(search: &mut Search, path: &Path) -> bool {
    let drop = (path.target - path.camera).dot(path.up);
    let down = Line::between(path.target, path.target - path.up * drop);
    let down = down.filter(|_| path.is_turned_over && drop > 0.0);
    down.is_some_and(|down| search.ray(&down, 0.0, drop + search.radius).is_some())
}
