//! Turns an orbit so that it looks past its target at an enemy.

use glam::{DVec2, DVec3, FloatExt};

use crate::camera_3d::lens::Lens;
use crate::camera_3d::orientation::turn_between;
use crate::camera_3d::pose::{Arm, Pose};
use crate::timing::spring::Spring;
use crate::timing::tick::Tick;
use crate::timing::tick::smoothstep;

/// The line of sight passes the target's spine by this share of its height.
const CLEARANCE: f64 = 0.4;
/// The sine of the widest angle at the enemy that this may take.
const WIDEST: f64 = 0.85;
/// The stiffness of a turn, and its strongest pull in radians per second squared.
const SPRING: (f64, f64) = (10.0, 36.0);
/// The view keeps pace with a bearing that turns by up to so many radians a second, and eases after a faster one.
const FASTEST: f64 = 4.0;
/// It gathers that pace at so many radians per second squared.
const GAIN: f64 = 40.0;
/// The bearing of an enemy who is very near swings to and fro. So the view keeps pace with it less and
/// less between these distances, in clearances.
const CLINCH: (f64, f64) = (0.5, 2.0);
/// The pitch at rest, in radians: the least, and the most as a share of the angle to the top of the view.
const PITCHES: (f64, f64) = (0.1, 0.55);
/// Looking further up than this would put the camera under the floor.
const LOWEST_PITCH: f64 = -0.15;

/// A camera that a wall holds within so many of the target's heights turns more and more to the enemy alone.
const CORNERED: f64 = 1.5;
/// It forgets that wall at so many of those heights a second. Under a ceiling, a lower pitch lets the
/// camera out and that raises the pitch, so it would else nod for ever.
const LET_OUT: f64 = 0.4;

/// What a lock-on goes by in one frame.
#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub pose: &'a Pose,
    pub lens: &'a Lens,
    pub target_height: f64,
    /// How far from the pivot a wall holds the camera, if one does.
    pub held_at: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct LockOn {
    /// The player's pitch when it began.
    own_pitch: f64,
    speeds: DVec2,
    /// How fast it last turned with the bearing.
    pace: f64,
    /// How far from the pivot a wall has lately held the camera.
    held_at: Option<f64>,
    /// The enemy, and the yaws that looked past each side of the target in the last frame.
    last: Option<(u64, [f64; 2])>,
}

impl LockOn {
    pub fn new(own_pitch: f64) -> Self {
        Self {
            own_pitch,
            speeds: DVec2::ZERO,
            pace: 0.0,
            held_at: None,
            last: None,
        }
    }

    /// The next yaw and pitch after `angles`, in radians.
    pub fn step(&mut self, angles: DVec2, arm: Arm, duel: Duel, tick: Tick) -> DVec2 {
        let pose = duel.pose;
        let Some(enemy) = pose.look else {
            return angles;
        };
        let outside = pose.outside(Some(arm));
        let pivot = pose
            .eyes
            .map_or(pose.pivot, |eyes| eyes.point.lerp(pose.pivot, outside));
        let [to_enemy, to_target] =
            [enemy.position, pose.target].map(|it| pose.upright.inverse() * (it - pivot));
        let reach = DVec2::new(arm.distance * angles.y.cos(), arm.shoulder * outside);
        let [at_enemy, at_target] = [level(to_enemy), level(to_target) * outside];
        let clearance = CLEARANCE * duel.target_height * outside;
        let yaws = yaws_past(at_enemy, at_target, reach, clearance);
        let clearances = at_enemy.distance(at_target) / clearance.max(1e-9);
        let heed = smoothstep(f64::inverse_lerp(CLINCH.0, CLINCH.1, clearances));
        let last = std::mem::replace(&mut self.last, yaws.map(|yaws| (enemy.id, yaws)));

        let (mut yaw, mut gap, pace) = (angles.x, 0.0, self.pace);
        if let Some(yaws) = yaws {
            // The nearer one is on the side that the camera is on, so it never crosses behind the target.
            let gaps = yaws.map(|goal| turn_between(yaw, goal).abs());
            let side = usize::from(gaps[1] < gaps[0] - 1e-6);
            if let Some((_, before)) = last.filter(|(id, _)| *id == enemy.id) {
                let seconds = tick.seconds.max(1.0 / 60.0);
                let (least, most) = (
                    pace.min(0.0) - GAIN * seconds,
                    pace.max(0.0) + GAIN * seconds,
                );
                let pace = (heed * turn_between(before[side], yaws[side]) / seconds)
                    .clamp(least.max(-FASTEST), most.min(FASTEST));
                yaw += pace * seconds;
                if tick.seconds > 0.0 {
                    self.pace = pace;
                }
            }
            gap = turn_between(yaw, yaws[side]);
        }
        let let_out = self
            .held_at
            .filter(|_| !tick.is_cut)
            .map(|it| it + LET_OUT * duel.target_height * tick.seconds);
        let let_out = let_out.filter(|it| *it < arm.distance);
        self.held_at = duel.held_at.into_iter().chain(let_out).reduce(f64::min);
        // A camera that a wall keeps from backing off has to look up instead.
        let distance = self.held_at.map_or(arm.distance, |it| it.min(arm.distance));
        let outside = self.held_at.map_or(outside, |it| {
            outside.min(smoothstep(it / (CORNERED * duel.target_height)))
        });
        let rise = to_enemy.y.atan2(level(to_enemy).length() + distance);
        let steepest = if duel.lens.is_orthogonal() {
            self.own_pitch
        } else {
            PITCHES.1 * duel.lens.spread().y.atan()
        };
        let from_outside = (self.own_pitch.max(PITCHES.0).min(steepest) - rise).max(LOWEST_PITCH);
        let goal = DVec2::new(yaw + gap, (-rise).lerp(from_outside, outside));
        DVec2::from([(0, yaw), (1, angles.y)].map(|(axis, value)| {
            let mut spring = Spring {
                value,
                speed: self.speeds[axis],
            };
            spring.step(goal[axis], SPRING.0, SPRING.1, tick);
            self.speeds[axis] = spring.speed;
            spring.value
        }))
    }
}

/// On the ground, where a vector's angle is its yaw.
fn level(point: DVec3) -> DVec2 {
    DVec2::new(point.z, point.x)
}

/// The yaws from which the enemy is seen `clearance` to the right and to the left of the target.
/// Points are from the pivot, and `reach` is the way to the camera at a yaw of 0.
/// There are none for an enemy straight overhead.
fn yaws_past(enemy: DVec2, target: DVec2, reach: DVec2, clearance: f64) -> Option<[f64; 2]> {
    let (toward, apart) = (target - enemy).normalize_and_length();
    (apart > clearance / 2.0 + 1e-4).then(|| {
        [1.0, -1.0].map(|side: f64| {
            let sight =
                DVec2::from_angle((clearance / apart).min(WIDEST).asin() * side).rotate(toward);
            let nearest = enemy.reject_from_normalized(sight);
            let beyond = (reach.length_squared() - nearest.length_squared())
                .max(reach.length_squared() / 4.0)
                .max(1e-8)
                .sqrt();
            (nearest + sight * beyond).to_angle() - reach.y.atan2(reach.x.max(1e-6))
        })
    })
}
