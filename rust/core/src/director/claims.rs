//! Which camera has the view. The answer is worked out afresh from the standing claims, so no series
//! of events can leave it wrong.
//!
//! 1. The *claims* are the cameras that the game has activated and not released, in order. At the
//!    bottom is the level's own camera. One that is out of the tree has no say, but keeps its place.
//! 2. The *holder* is the last claim of the highest priority.
//! 3. If the holder's target stands in a zone that has a camera, that camera is shown, unless the
//!    target has stood there since the holder was activated.

use super::shot::CameraId;

/// A zone, or a region of a room.
pub type PlaceId = u64;

/// A zone that has a camera, and the seconds that the blend to it and back takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handover {
    pub zone: PlaceId,
    pub camera: CameraId,
    pub seconds: f64,
}

/// What a camera says of itself. A plain camera has the default.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub priority: i64,
    pub target: Option<u64>,
    /// Where its target is.
    pub places: Vec<PlaceId>,
    pub handover: Option<Handover>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Here,
    Disabled,
    /// Out of the tree, or on another viewport.
    Away,
    Freed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    /// The engine started the level with it.
    Level,
    /// With the length of the blend that was asked for.
    Activated(f64),
    /// The game has switched it off. It is only gone back to when no other claim is left.
    SwitchedOff,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub camera: CameraId,
    pub standing: Standing,
    origin: Origin,
    presence: Presence,
    /// The places that the target has stood in since the camera was activated.
    stood_in: Vec<PlaceId>,
    /// It was activated in this frame, in which the game may still place its target.
    is_new: bool,
    has_seen_a_frame: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub holder: CameraId,
    pub handover: Option<Handover>,
}

#[derive(Clone, Debug, Default)]
pub struct Claims(Vec<Claim>);

impl Answer {
    pub fn shown(&self) -> CameraId {
        self.handover.map_or(self.holder, |it| it.camera)
    }
}

impl PartialEq for Standing {
    /// One place at a time. `==` on lists calls `memcmp`, which with AVX-512 is slow on an empty one.
    fn eq(&self, other: &Self) -> bool {
        let rest = |it: &Self| (it.priority, it.target, it.handover);
        rest(self) == rest(other) && self.places.iter().eq(&other.places)
    }
}

impl Standing {
    /// Without allocating, which the derived `clone_from` would do.
    pub fn copy_from(&mut self, other: &Self) {
        (self.priority, self.target, self.handover) =
            (other.priority, other.target, other.handover);
        self.places.clone_from(&other.places);
    }
}

impl Claim {
    fn new(camera: CameraId, origin: Origin) -> Self {
        Self {
            camera,
            standing: Standing::default(),
            origin,
            presence: Presence::Here,
            stood_in: Vec::new(),
            is_new: false,
            has_seen_a_frame: false,
        }
    }

    fn has_a_say(&self) -> bool {
        self.presence == Presence::Here && self.origin != Origin::SwitchedOff
    }

    pub fn has_stood_in(&self, place: PlaceId) -> bool {
        self.is_new || self.stood_in.contains(&place)
    }
}

impl Claims {
    /// `read` fills in a camera's standing. Call it before asking for the answer.
    pub fn refresh(&mut self, mut read: impl FnMut(CameraId, &mut Standing) -> Presence) {
        self.0.retain_mut(|claim| {
            claim.presence = read(claim.camera, &mut claim.standing);
            let Standing {
                places, handover, ..
            } = &claim.standing;
            let all = || places.iter().copied().chain(handover.map(|it| it.zone));
            if claim.is_new {
                claim.stood_in.clear();
                claim.stood_in.extend(all());
            } else if claim.presence == Presence::Here {
                claim.stood_in.retain(|place| all().any(|it| it == *place));
            }
            claim.presence != Presence::Freed
        });
    }

    /// Call once a frame's picture is final.
    pub fn end_frame(&mut self) {
        for claim in &mut self.0 {
            (claim.is_new, claim.has_seen_a_frame) = (false, true);
        }
    }

    pub fn answer(&self) -> Option<Answer> {
        let holder = self.with_a_say().max_by_key(|it| it.standing.priority)?;
        let Standing {
            priority,
            target,
            handover,
            ..
        } = holder.standing;
        // A cutscene that outranks its target's usual camera outranks that target's zones too.
        let outranks = |it: &Claim| it.standing.target == target && it.standing.priority < priority;
        let handover = handover
            .filter(|it| !holder.has_stood_in(it.zone) && it.camera != holder.camera)
            .filter(|_| !self.with_a_say().any(outranks));
        Some(Answer {
            holder: holder.camera,
            handover,
        })
    }

    /// The length of the blend for a change of answer that no call has made.
    pub fn seconds_between(&self, last: Answer, next: Answer) -> f64 {
        if last.holder == next.holder {
            return next.handover.or(last.handover).map_or(0.0, |it| it.seconds);
        }
        match self.find(next.holder).map(|claim| claim.origin) {
            Some(Origin::Activated(seconds)) if self.has_a_say(last.holder) => seconds,
            _ => 0.0,
        }
    }

    /// Puts the camera that the engine has chosen at the bottom.
    pub fn start_with(&mut self, camera: CameraId) {
        self.remove(camera);
        self.0.insert(0, Claim::new(camera, Origin::Level));
    }

    /// Makes `camera` the level's own, in the place of one that the game never meant to have the view.
    pub fn replace(&mut self, unmeant: CameraId, camera: CameraId) {
        self.remove(camera);
        if let Some(claim) = self.find_mut(unmeant) {
            *claim = Claim::new(camera, Origin::Level);
        }
    }

    pub fn activate(&mut self, camera: CameraId, seconds: f64) {
        // A cut before the first frame only says which camera the level starts with.
        let takes_over = |it: &Claim| it.has_seen_a_frame || seconds > 0.0 && it.camera != camera;
        let is_new = self.with_a_say().any(takes_over);
        let mut claim = (self.remove(camera)).unwrap_or_else(|| Claim::new(camera, Origin::Level));
        (claim.origin, claim.is_new) = (Origin::Activated(seconds), is_new);
        self.0.push(claim);
    }

    /// Returns false if the camera has the view and stays, because there is none to go back to.
    pub fn deactivate(&mut self, camera: CameraId) -> bool {
        let is_holder = self.answer().is_some_and(|it| it.holder == camera);
        if is_holder && self.with_a_say().count() == 1 {
            let can_return = |it: &&mut Claim| it.camera != camera && it.presence != Presence::Away;
            let Some(earlier) = self.0.iter_mut().rev().find(can_return) else {
                return self.answer().is_some_and(|it| it.shown() != camera);
            };
            (earlier.origin, earlier.presence) = (Origin::Level, Presence::Here);
        }
        self.turn_down_zone_of(camera);
        self.remove(camera);
        true
    }

    /// For `current = false` and `enabled = false` on the camera that is shown.
    pub fn switch_off(&mut self, camera: CameraId) {
        self.turn_down_zone_of(camera);
        if let Some(claim) = self.find_mut(camera) {
            claim.origin = Origin::SwitchedOff;
        }
    }

    /// Where no claim has a say, goes back to the last camera that was switched off and can be shown.
    /// That is never the one that is `leaving`.
    pub fn fall_back(&mut self, leaving: Option<CameraId>) {
        let can_return =
            |it: &&mut Claim| it.presence == Presence::Here && Some(it.camera) != leaving;
        if self.answer().is_none()
            && let Some(claim) = self.0.iter_mut().rfind(can_return)
        {
            claim.origin = Origin::Level;
        }
    }

    pub fn with_a_say(&self) -> impl DoubleEndedIterator<Item = &Claim> + Clone {
        self.0.iter().filter(|claim| claim.has_a_say())
    }

    pub fn has_a_say(&self, camera: CameraId) -> bool {
        self.find(camera).is_some_and(Claim::has_a_say)
    }

    /// The earliest first, wherever they are.
    pub fn cameras(&self) -> impl DoubleEndedIterator<Item = CameraId> {
        self.0.iter().map(|claim| claim.camera)
    }

    pub fn contains(&self, camera: CameraId) -> bool {
        self.find(camera).is_some()
    }

    pub fn level_camera(&self) -> Option<CameraId> {
        let claim = self.with_a_say().find(|it| it.origin == Origin::Level);
        claim.map(|claim| claim.camera)
    }

    /// Whether the answer cannot change until the only camera does.
    pub fn is_settled(&self) -> bool {
        matches!(&self.0[..], [only] if only.has_a_say() && only.standing.handover.is_none())
    }

    /// If `camera` is shown for a zone, the holder has the view until its target has left that zone.
    fn turn_down_zone_of(&mut self, camera: CameraId) {
        if let Some(Answer { holder, handover }) = self.answer()
            && let Some(handover) = handover.filter(|it| it.camera == camera)
            && let Some(claim) = self.find_mut(holder)
        {
            claim.stood_in.push(handover.zone);
        }
    }

    fn find(&self, camera: CameraId) -> Option<&Claim> {
        self.0.iter().find(|claim| claim.camera == camera)
    }

    fn find_mut(&mut self, camera: CameraId) -> Option<&mut Claim> {
        self.0.iter_mut().find(|claim| claim.camera == camera)
    }

    fn remove(&mut self, camera: CameraId) -> Option<Claim> {
        let index = self.0.iter().position(|claim| claim.camera == camera)?;
        Some(self.0.remove(index))
    }
}
