//! One step of every 2D camera: area, anchor, lean, frame, ease, confine, slide, steady, govern.

mod showing;

use super::easing::BuiltInEasing;
use super::explain::Stages;
use super::keyframe::{Keyframe, SUDDEN};
use super::lens::Pose;
use super::motion::Motion;
use super::snapshot::{Bounds, Snapshot};
use super::stages::anchor::{Anchor, Anchoring};
use super::stages::confine::Confinement;
use super::stages::ease::Easing;
use super::stages::framing::{Frame, Framing, Pool, Stage};
use super::stages::given::Given;
use super::stages::goal::goal;
use super::stages::governor::Governor;
use super::stages::leans::Leans;
use super::stages::new_walls::NewWalls;
use super::stages::overhang::overhang;
use super::stages::peek::Peeking;
use super::stages::steadier::Steadier;
use super::stages::steer::steer;
use super::stages::zones::Zones;
use super::technique::{Area, Techniques};
use crate::account::Account;
use crate::camera_2d::stages::one_way::OneWay;
use crate::camera_2d::stages::turn::Turning;
use crate::geometry::rail_ride::RailRide;

use crate::timing::tick::Tick;
use crate::views::split::Enclosure;
use glam::DVec2;

/// What one step hands to the next. It is never read back from the node, which may be a child of
/// its target.
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    zones: Zones,
    anchoring: Anchoring,
    leans: Leans,
    framing: Framing,
    easing: Easing,
    confinement: Confinement,
    peek: Peeking,
    new_walls: NewWalls,
    steadier: Steadier,
    governor: Governor,
    one_way: OneWay,
    turning: Turning,
    /// The view before any peek, and before any slide.
    confined: Pose,
    peeking: Pose,
    result: Keyframe,
    /// How far that view extends from its centre.
    reach: DVec2,
    /// The viewport's size in the last step.
    pixels: DVec2,
    pub account: Account,
}

impl Pipeline {
    pub fn step(
        &mut self,
        scene: &Snapshot,
        motion: Motion,
        techniques: &mut impl Techniques,
        engine: &mut dyn BuiltInEasing,
        tick: Tick,
    ) {
        let (lens, last) = (&scene.properties.lens, self.confined);
        let angle = self.turning.step(scene, last.angle, tick);
        let given = &Given {
            scene,
            lens,
            motion,
            last,
            angle,
            tick,
        };

        // Area.
        let last_pixels = std::mem::replace(&mut self.pixels, lens.pixels);
        let is_resized = last_pixels != lens.pixels;
        (self.zones.headroom.may_jump, self.framing.headroom.may_jump) = (is_resized, is_resized);
        let last_walls = self.confinement.walls;
        let mut cuts = self.find_walls(given, techniques);
        // A view that is suddenly larger may have no way from where it was to where it fits.
        if (lens.pixels * SUDDEN).cmpgt(last_pixels).any() && !self.is_sliding() {
            cuts |= self.confinement.start_afresh();
        }
        let (zone, scale) = self
            .zones
            .enter(given, &self.confinement, &self.new_walls.area);

        // Anchor, lean and frame, which make the goal.
        let (walls, is_with_player) = (self.confinement.walls, self.easing.is_with_player());
        let steering = steer(given, scale, &walls, is_with_player, techniques);
        let anchor = self.anchoring.step(given);
        self.account.clear();
        let leaning = self
            .leans
            .step(given, &anchor, techniques, &mut self.account);
        let frame = self.frame(given, &anchor, scale * steering.scale, techniques);
        let (mut view, lean) = goal(given, &anchor, zone.offset, frame, leaning.offset);
        let mut stages = Stages {
            anchor: anchor.position,
            zone_offset: zone.offset,
            framing: frame.lean,
            leans: [leaning.offset, lean],
            goal: view.centre,
            scales: [scale, view.scale / steering.scale],
            ..Stages::default()
        };

        // Ease and confine, unless the player is moving the view by hand.
        let open = self.confinement.walls.centres(given.reach(view.scale));
        let (mut wanted, mut goal) = (view, view.centre);
        if let Some(centre) = steering.centre {
            wanted.centre = centre;
            view.centre = self.confinement.step(given, wanted, centre, centre);
            self.easing.hand_to_player(view.centre);
        } else {
            wanted.centre = self
                .easing
                .step(given, &anchor, (view, leaning.haste), open, engine);
            let eased = self.easing.keep_up(given, &anchor, (wanted, lean), open);
            (stages.slack, stages.eased, stages.kept) =
                (self.easing.slack(open), wanted.centre, eased);
            let on_screen = |centre| self.easing.keep_on_screen(given, Pose { centre, ..view });
            let lock = |centre| {
                on_screen(self.zones.lock(centre, |at| {
                    open.nearest(on_screen(given.within_turn(
                        self.easing.subject(),
                        at,
                        view.scale,
                    )))
                }))
            };
            wanted.centre = match self.zones.locks() {
                true => lock(open.nearest(eased)),
                false => eased,
            };
            goal = lock(self.easing.goal());
            view.centre = self.confinement.step(given, wanted, goal, anchor.subject);
            view.centre = self.one_way.hold(given, view.centre, &walls, view.scale);
            let settled = if self.zones.locks() {
                open.nearest(eased)
            } else {
                view.centre
            };
            self.easing.settle_at(settled, tick);
            (stages.locked, stages.confined) = (wanted.centre, view.centre);
        }
        self.confined = view;

        // Overhang and peek, which start from there and do not feed back.
        let subject = self.easing.subject();
        let overhang = match steering.centre {
            None => overhang(given, &self.easing, view, &self.confinement.walls),
            Some(_) => DVec2::ZERO,
        };
        let seen = (view, subject - overhang);
        self.peeking = Pose {
            centre: self.peek.step(given, &self.confinement, seen, leaning.peek) + overhang,
            ..view
        };

        // Slide, steady and govern.
        let is_steered = steering.centre.is_some();
        let before = self.result;
        self.slide(given, overhang, is_steered, tick.is_cut || cuts);
        // The view goes along at once with the player's hand, and with walls that the game moves.
        let is_moved = is_steered || walls != last_walls && !self.is_sliding();
        self.steady(given, &before, goal, is_moved);
        self.govern(given, &before, is_moved);
        self.keep_one_way(given);
        self.reach = given.reach(self.result.pose.scale);

        (stages.peek, stages.peeking, stages.shown) = (
            self.peek.offset(),
            self.peeking.centre,
            self.result.pose.centre,
        );
        match steering.centre {
            None if scene.settings.is_explained => {
                stages.explain(given, &self.confinement.walls, &mut self.account)
            }
            _ => self.account.clear(),
        }
    }

    /// The room comes from the target's position, so no lean shows the next one early. Returns whether
    /// the view cuts to a new one.
    fn find_walls(&mut self, given: &Given, techniques: &mut impl Techniques) -> bool {
        let mut area = None;
        techniques.each(|technique| {
            let offered = technique.area(given);
            area = area.take().or(offered);
        });
        let area = area.unwrap_or(Area {
            slide_time: self.area().slide_time,
            ..Area::default()
        });
        let are_new = self.new_walls.notice(given, area, self.result.pose);
        self.confinement
            .set_walls(given, &self.new_walls.area, are_new, self.result.pose);
        are_new[0] && self.area().slide_time == 0.0
    }

    fn frame(
        &mut self,
        given: &Given,
        anchor: &Anchor,
        scale: f64,
        techniques: &mut impl Techniques,
    ) -> Frame {
        let Given {
            scene,
            lens,
            angle,
            tick,
            ..
        } = *given;
        let stage = Stage {
            anchor: anchor.position,
            lens,
            angle,
            margin: scene.settings.screen_margin,
            scale,
            walls: &self.confinement.walls,
        };
        let mut pool = None;
        techniques.each(|technique| pool = Pool::join(pool, technique.frame(&stage, tick)));
        let fitting = |wanted| self.confinement.room_to_grow(given, scale, wanted);
        let frame = self.framing.step(pool, &stage, fitting, tick);
        let scale = match scene.properties.zoom_share {
            1.0 => frame.scale * scale,
            share => (frame.scale * scale).powf(share),
        };
        Frame { scale, ..frame }
    }

    /// Without a target, this is all that a step does.
    pub fn slide_on(&mut self, tick: Tick) {
        self.result.pose = self.new_walls.slide_on(self.peeking, None, tick);
    }

    /// Takes on a change to the bounds that it is already inside. Other bounds wait for a step.
    pub fn follow_bounds(&mut self, bounds: Option<Bounds>) {
        if let (Some(wall), Some(bounds)) = (&mut self.result.walls.bounds, bounds)
            && let Some(known) = self
                .new_walls
                .bounds
                .as_mut()
                .filter(|known| (known.id, known.edition) == (bounds.id, bounds.edition))
        {
            (*wall, known.is_interpolated) = (bounds.patch.rect, bounds.is_interpolated);
        }
    }

    /// Turns the view without easing.
    pub fn turn(&mut self, by: f64) {
        for pose in [&mut self.confined, &mut self.peeking, &mut self.result.pose] {
            pose.angle += by;
        }
    }

    /// Carries on as before in a world that has been moved.
    pub fn shift(&mut self, by: DVec2) {
        self.zones.shift(by);
        self.anchoring.shift(by);
        self.easing.shift(by);
        self.confinement.shift(by);
        self.peek.shift(by);
        self.new_walls.shift(by);
        self.steadier.shift(by);
        self.governor.shift(by);
        self.one_way.shift(by);
        self.result.shift(by);
        self.confined.centre += by;
        self.peeking.centre += by;
    }

    pub fn turns_with_target(&self) -> bool {
        self.turning.is_with_target()
    }

    pub fn result(&self) -> &Keyframe {
        &self.result
    }

    pub fn confinement(&self) -> &Confinement {
        &self.confinement
    }

    pub fn bounds(&self) -> Option<&Bounds> {
        self.new_walls.bounds.as_ref()
    }

    /// The walls that a pane of a split screen keeps to: the room, or else the bounds, or else the limits.
    pub fn enclosure(&self) -> Option<Enclosure> {
        self.confinement.enclosure(self.area(), self.bounds())
    }

    pub fn area(&self) -> &Area {
        &self.new_walls.area
    }

    pub fn ride(&self) -> &RailRide {
        &self.anchoring.ride
    }

    /// Where the view is heading, walls aside.
    pub fn goal(&self) -> DVec2 {
        self.easing.goal()
    }

    pub fn is_sliding(&self) -> bool {
        self.new_walls.is_sliding()
    }
}
