//! A camera's place on a rail: nearest its target, scrolling by itself, or where the game puts it.

use super::rail::Rail;
use super::rail_follower::RailFollower;
use crate::timing::spring::Spring;
use crate::timing::tick::Tick;
use glam::DVec3;
use std::rc::Rc;

/// Progress that the game has set holds for this long, so that an animation is not fought between
/// its frames.
const HOLD_TIME: f64 = 0.1;

/// How quickly the view slides to where an edit has put its rail.
const EDIT_RATE: f64 = 12.0;
/// The same for a new offset.
const OFFSET_RATE: f64 = 6.0;

#[derive(Clone, Debug)]
pub struct Track {
    /// Tells another rail from the same one moved.
    pub id: u64,
    /// Its points are measured from `origin`.
    pub rail: Rc<Rail>,
    pub origin: DVec3,
    /// Changes when a point of it is edited.
    pub edition: u32,
    pub speed: f64,
    /// How far along it the camera is ahead of its target.
    pub offset: f64,
    /// Its camera has no part in the game yet, so it does not scroll.
    pub is_waiting: bool,
    /// What the game has set the progress to since the last step.
    pub set_progress: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RailRide {
    id: Option<u64>,
    progress: f64,
    held_for: f64,
    offset: Spring,
    follower: RailFollower,
    is_at_end: bool,
    is_away: bool,
    /// The rail's edition and length in the last step, and the point of it that was ridden.
    last: Option<(u32, f64, DVec3)>,
    /// What is left of the way back to the rail as it was. It is eased twice, so as to start gently.
    edited: [DVec3; 2],
}

impl RailRide {
    /// Its point in the world. `catch_up_speed` is about a view's width a second.
    pub fn step(
        &mut self,
        track: &Track,
        target: Option<DVec3>,
        catch_up_speed: f64,
        tick: Tick,
    ) -> DVec3 {
        if self.id.replace(track.id) != Some(track.id) {
            *self = Self {
                id: self.id,
                offset: Spring {
                    value: track.offset,
                    speed: 0.0,
                },
                ..Self::default()
            };
        }
        self.follow_edit(track, tick);
        self.offset.step(track.offset, OFFSET_RATE, f64::MAX, tick);
        self.held_for = if tick.is_cut {
            0.0
        } else {
            self.held_for - tick.seconds
        };
        if let Some(progress) = track.set_progress {
            self.progress = progress;
            self.held_for = if tick.is_cut { 0.0 } else { HOLD_TIME };
        }
        let (length, target) = (
            track.rail.length(),
            target.map(|target| target - track.origin),
        );
        match target {
            Some(target) if track.speed == 0.0 && self.held_for <= 0.0 => {
                let nearest = self
                    .follower
                    .step(&track.rail, target, catch_up_speed, tick);
                self.progress = self.ahead_of(nearest, track);
                self.is_away &= self.follower.is_behind();
            }
            _ => {
                self.is_away = true;
                let seconds = if track.is_waiting { 0.0 } else { tick.seconds };
                self.progress = (self.progress + track.speed * seconds).clamp(0.0, length);
                self.follower.place(
                    self.progress - self.offset.value,
                    target.unwrap_or_default(),
                );
            }
        }
        let to_go = if track.speed > 0.0 {
            length - self.progress
        } else {
            self.progress
        };
        if track.speed != 0.0 {
            self.is_at_end = to_go < 1e-6;
        }
        let point = track.rail.point_at(self.progress);
        self.last = Some((track.edition, length, point));
        track.origin + point + self.edited[1]
    }

    /// Keeps its place in the world when points are added to the rail, moved or dropped.
    fn follow_edit(&mut self, track: &Track, tick: Tick) {
        if let Some((_, length, point)) = self.last.filter(|last| last.0 != track.edition) {
            let rail = &track.rail;
            let miss = |along: f64| point - rail.point_at(along);
            // A rail may pass the same place twice, so an unchanged distance from either end comes first.
            let places = [self.progress, self.progress + rail.length() - length];
            let kept = places
                .into_iter()
                .find(|along| miss(*along).length() < 1e-6 * length);
            let along = rail.wrap(kept.unwrap_or_else(|| rail.nearest(point)));
            self.follower.renumber(along - self.progress);
            (self.progress, self.edited) = (along, self.edited.map(|gap| gap + miss(along)));
        }
        if self.edited != [DVec3::ZERO; 2] {
            let [first, second] = &mut self.edited;
            *first = first.map(|gap| tick.ease(gap, 0.0, EDIT_RATE));
            *second = *first + (*second - *first).map(|gap| tick.ease(gap, 0.0, EDIT_RATE));
        }
    }

    fn ahead_of(&self, nearest: f64, track: &Track) -> f64 {
        if self.offset.value == 0.0 {
            nearest
        } else {
            track.rail.wrap(nearest + self.offset.value)
        }
    }

    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// The far end of its way round a bend, while it is catching up with a target on another arm.
    pub fn detour(&self, track: &Track) -> Option<DVec3> {
        let halfway = self
            .follower
            .detour(&track.rail)
            .filter(|_| !self.is_away)?;
        Some(track.origin + track.rail.point_at(halfway))
    }

    /// Skips that way. Returns its new point in the world.
    pub fn cut_across(&mut self, track: &Track) -> DVec3 {
        self.progress = self
            .follower
            .arrive()
            .map_or(self.progress, |it| self.ahead_of(it, track));
        track.origin + track.rail.point_at(self.progress)
    }

    /// Whether it is going its own way, or is not yet back with its target.
    pub fn is_away(&self) -> bool {
        self.is_away
    }

    /// Whether it has scrolled as far as it can.
    pub fn is_at_end(&self) -> bool {
        self.is_at_end
    }
}
