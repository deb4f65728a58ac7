//! One step of a split screen: who is in it, where they are seated, and their panes.

use super::cell;
use super::glide::Glide;
use super::pane::{Divider, Pane, Sheet, are_one};
use super::seating::{Huddle, fixed_slots};
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use crate::views::split::fence::Fences;
use crate::views::split::scene::{Player, Scene};
use glam::DVec2;

/// A group that has a fixed layout must come this much closer to merge, so that it does not flicker.
const MERGE_SLACK: f64 = 0.85;
/// The share of the screen that a gliding seat keeps from its edges and, at a wall, from other panes.
const MARGIN: f64 = 0.06;

#[derive(Clone, Debug, Default)]
pub struct SplitScreen {
    members: Vec<Member>,
    /// One for each member, as are the panes.
    seats: Vec<DVec2>,
    panes: Vec<Pane>,
    dividers: Vec<Divider>,
    is_merged: bool,
    has_fixed_layout: bool,
    glide: Glide,
    bounds: Option<u64>,
    /// What was on screen when the bounds were replaced, and the glide from there.
    old_walls: Option<(Rect, Glide)>,
    fences: Fences,
}

#[derive(Clone, Copy, Debug, Default)]
struct Member {
    player: u64,
    position: DVec2,
    /// The position, kept inside the walls.
    place: DVec2,
    /// Its seat in the fixed layout, as a share of the screen.
    slot: DVec2,
    /// Its seat when the glide started, and the way there from its goal.
    start: DVec2,
    gap: DVec2,
    is_new: bool,
    /// Once its player has gone: the seat off the screen to which its pane withdraws.
    exit: Option<DVec2>,
}

impl SplitScreen {
    /// One while merged, and none without players.
    pub fn panes(&self) -> &[Pane] {
        let count = if self.is_merged { 1 } else { self.panes.len() };
        &self.panes[..count]
    }

    pub fn dividers(&self) -> &[Divider] {
        &self.dividers
    }

    pub fn step(&mut self, scene: &Scene, seconds: f64) {
        let carries_on = |member: &Member| member.travel(scene).is_some();
        let is_cut = !self.members.iter().any(carries_on);
        if is_cut {
            *self = Self::default();
        }
        if scene.players.is_empty() {
            return;
        }
        let has_new_bounds = self.notice_bounds(scene);
        let walls = self.walls(scene, seconds);
        let has_jumped = self.follow(scene, walls);
        let has_new_members = self.update_members(scene, walls);
        let open = walls.grown(scene.view / -2.0);
        let tick = Tick { seconds, is_cut };
        let present = self
            .members
            .iter()
            .filter(|it| it.exit.is_none())
            .map(|it| it.place);
        let shared = (!scene.fenced.is_empty()).then(|| {
            self.fences.share(
                scene.fenced,
                present,
                (scene.view, !self.has_fixed_layout),
                tick,
            )
        });
        let has_new_layout =
            self.choose_layout(scene, open, shared.map(|it| it.is_some()), has_new_members);
        let huddle = shared
            .flatten()
            .map_or_else(|| self.huddle(scene, open, 1.0), Huddle::around);
        if !is_cut && (has_new_bounds || has_jumped || has_new_members || has_new_layout) {
            self.start_glide(scene, &huddle);
        }
        self.glide.advance(seconds);
        if self.glide.is_over() {
            self.drop_leavers();
        }
        self.seat(scene, &huddle);
        self.cut_panes(scene, walls);
        let split = if self.is_merged { 0 } else { self.panes.len() };
        self.fences
            .hold(scene.fenced, &mut self.panes[..split], tick);
    }

    fn notice_bounds(&mut self, scene: &Scene) -> bool {
        let bounds = scene.bounds.map(|(id, _)| id);
        let is_new = bounds != std::mem::replace(&mut self.bounds, bounds);
        if is_new {
            let panes = self.panes().iter();
            let shown = panes.flat_map(|pane| pane.cell.iter().map(|point| point + pane.centre));
            self.old_walls = Rect::enclosing(shown).map(|shown| (shown, Glide::start(&[])));
        }
        is_new
    }

    /// At least a screen large, which centres a smaller level.
    fn walls(&mut self, scene: &Scene, seconds: f64) -> Rect {
        let Some((_, rect)) = scene.bounds else {
            return Rect::EVERYWHERE;
        };
        let mut walls = rect.grown((scene.view - rect.size()).max(DVec2::ZERO) / 2.0);
        if let Some((shown, glide)) = &mut self.old_walls {
            glide.advance(seconds);
            walls.min += (shown.min - walls.min).min(DVec2::ZERO) * glide.share_left();
            walls.max += (shown.max - walls.max).max(DVec2::ZERO) * glide.share_left();
        }
        walls
    }

    /// Moves the seats as the players move on their pictures, which go on at the players' mean
    /// pace. That is where a glide starts. Returns whether anyone has teleported.
    fn follow(&mut self, scene: &Scene, walls: Rect) -> bool {
        let travels = self.members.iter().filter_map(|it| it.travel(scene));
        let pace = travels.clone().sum::<DVec2>() / travels.count().max(1) as f64;
        let mut has_jumped = false;
        for (member, seat) in self.members.iter_mut().zip(&mut self.seats) {
            let Some(position) = scene.position_of(member.player) else {
                continue;
            };
            let place = walls.nearest(position);
            match member.travel(scene) {
                Some(_) if self.is_merged => *seat += place - member.place - pace,
                Some(_) => {}
                None => has_jumped = true,
            }
            (member.position, member.place) = (position, place);
        }
        has_jumped
    }

    /// Returns whether anyone has joined or left.
    fn update_members(&mut self, scene: &Scene, walls: Rect) -> bool {
        let mut has_changed = false;
        for (member, seat) in self.members.iter_mut().zip(&self.seats) {
            let has_gone = scene.position_of(member.player).is_none();
            if has_gone != member.exit.is_some() {
                (member.exit, has_changed) = (has_gone.then_some(*seat), true);
            }
        }
        if self.is_merged {
            self.drop_leavers();
        }
        for &Player { id, position } in scene.players {
            if self.members.iter().all(|member| member.player != id) {
                let place = walls.nearest(position);
                let first = self.members.first().zip(self.seats.first());
                let seat = first.map_or(DVec2::ZERO, |(first, seat)| seat + place - first.place);
                self.seats.push(seat);
                self.members.push(Member {
                    player: id,
                    position,
                    place,
                    is_new: !(self.is_merged && scene.screen().contains(seat)),
                    ..Member::default()
                });
                has_changed = true;
            }
        }
        has_changed
    }

    fn drop_leavers(&mut self) {
        let mut stays = self.members.iter().map(|member| member.exit.is_none());
        self.seats.retain(|_| stays.next() == Some(true));
        self.members.retain(|member| member.exit.is_none());
    }

    fn places(&self) -> impl Iterator<Item = DVec2> + Clone {
        let present = self.members.iter().filter(|member| member.exit.is_none());
        present.map(|member| member.place)
    }

    fn huddle(&self, scene: &Scene, open: Rect, slack: f64) -> Huddle {
        Huddle::of(self.places(), scene.view, open, slack)
    }

    /// Returns whether it has changed.
    fn choose_layout(
        &mut self,
        scene: &Scene,
        open: Rect,
        can_share: Option<bool>,
        has_new_members: bool,
    ) -> bool {
        let was_fixed = self.has_fixed_layout;
        let huddle = self.huddle(scene, open, if was_fixed { MERGE_SLACK } else { 1.0 });
        let are_apart =
            || scene.players.len() > 2 && !are_one(self.places().map(|place| huddle.centre(place)));
        self.has_fixed_layout = can_share.map_or_else(are_apart, |it| !it);
        if self.has_fixed_layout && (has_new_members || !was_fixed) {
            let present = self.members.iter_mut().zip(&self.seats);
            let (members, seats): (Vec<_>, Vec<DVec2>) =
                present.filter(|(member, _)| member.exit.is_none()).unzip();
            for (member, slot) in members.into_iter().zip(fixed_slots(&seats, scene.view)) {
                member.slot = slot;
            }
        }
        self.has_fixed_layout != was_fixed
    }

    fn goal(&self, member: &Member, scene: &Scene, huddle: &Huddle) -> DVec2 {
        member.exit.unwrap_or_else(|| match self.has_fixed_layout {
            true => member.slot * scene.view,
            false => member.place - huddle.centre(member.place),
        })
    }

    fn start_glide(&mut self, scene: &Scene, huddle: &Huddle) {
        let all = self.members.iter().zip(&self.seats);
        let seated = all.clone().filter(|(member, _)| !member.is_new);
        let seated: Vec<_> = seated.map(|(_, seat)| *seat).collect();
        let staying = all.filter(|(member, _)| member.exit.is_none());
        let goals: Vec<_> = staying
            .map(|(it, _)| self.goal(it, scene, huddle))
            .collect();
        let mut ways = Vec::new();
        for i in 0..self.members.len() {
            let (mut member, seat) = (self.members[i], self.seats[i]);
            member.exit = (member.exit).map(|_| cell::off_screen(seat, &goals, scene.screen()));
            let goal = self.goal(&member, scene, huddle);
            member.start = match member.is_new {
                true => cell::off_screen(goal, &seated, scene.screen()),
                false => seat,
            };
            member.gap = member.start - goal;
            ways.push((goal, member.gap));
            self.members[i] = member;
        }
        self.glide = Glide::start(&ways);
    }

    fn seat(&mut self, scene: &Scene, huddle: &Huddle) {
        let safe = scene.screen().grown(scene.view * -MARGIN);
        for i in 0..self.members.len() {
            self.members[i].is_new = false;
            let member = &self.members[i];
            let goal = self.goal(member, scene, huddle);
            let allowed = safe.including(goal).including(member.start);
            self.seats[i] = allowed.nearest(goal + self.glide.gap(member.gap));
        }
    }

    fn cut_panes(&mut self, scene: &Scene, walls: Rect) {
        let sheet = Sheet {
            seats: &self.seats,
            screen: scene.screen(),
            walls,
            margin: MARGIN * scene.view.min_element() * self.glide.bulge(),
        };
        self.panes.resize_with(self.members.len(), Pane::default);
        for (i, (pane, member)) in self.panes.iter_mut().zip(&self.members).enumerate() {
            pane.player = member.player;
            sheet.cut(pane, i, member.place);
        }
        let seated = self.members.iter().zip(&self.seats);
        self.is_merged = are_one(seated.map(|(member, seat)| member.place - seat));
        self.dividers.clear();
        if self.is_merged {
            let seats = &self.seats[..1];
            Sheet { seats, ..sheet }.cut(&mut self.panes[0], 0, self.members[0].place);
        } else {
            self.dividers.extend(sheet.dividers(&self.panes));
        }
    }
}

impl Member {
    /// How far its player has come since the last step, unless they have gone or teleported.
    fn travel(&self, scene: &Scene) -> Option<DVec2> {
        let moved = scene.position_of(self.player)? - self.position;
        (!Scene::is_teleport(scene.view, moved)).then_some(moved)
    }
}
