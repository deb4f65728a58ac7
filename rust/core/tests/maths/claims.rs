use crate::support::{Case, for_all};
use followcam_core::director::claims::{Claims, Handover, Presence};
use followcam_core::director::visits::{Crossing, Visits};
use followcam_core::director::zone_edges::ZoneEdges;
use glam::DVec3;

const CAMERAS: [u64; 5] = [0, 1, 2, 3, 4];
const ZONES: [Option<u64>; 3] = [None, Some(10), Some(11)];

/// Each camera has a target of its own, and zone 10 has camera 110.
struct Game {
    claims: Claims,
    visits: Visits,
    cameras: [Camera; 5],
    /// The test's own account: the activated cameras in order, and the zones' signals.
    order: Vec<u64>,
    heard: Vec<(u64, Crossing)>,
}

#[derive(Clone, Copy)]
struct Camera {
    priority: i64,
    presence: Presence,
    zone: Option<u64>,
    has_stood_there: bool,
}

fn handover(zone: u64) -> Handover {
    Handover {
        zone,
        camera: zone + 100,
        seconds: 0.6,
    }
}

impl Game {
    fn new(priorities: [i64; 5]) -> Self {
        let cameras = priorities.map(|priority| Camera {
            priority,
            presence: Presence::Here,
            zone: None,
            has_stood_there: false,
        });
        let (claims, visits, heard) = Default::default();
        let mut game = Self {
            claims,
            visits,
            cameras,
            order: vec![0],
            heard,
        };
        game.claims.start_with(0);
        game.draw_frame();
        game
    }

    fn draw_frame(&mut self) {
        self.claims.refresh(|id, standing| {
            let camera = self.cameras[id as usize];
            (standing.priority, standing.target) = (camera.priority, Some(id));
            standing.places = Vec::from_iter(camera.zone);
            standing.handover = camera.zone.map(handover);
            camera.presence
        });
        let hear = |zone, crossing| self.heard.push((zone, crossing));
        self.visits.update(0, &self.claims, |_| false, hear);
        self.claims.end_frame();
    }

    fn shown(&self) -> Option<u64> {
        self.claims.answer().map(|answer| answer.shown())
    }

    fn do_something(&mut self, case: &mut Case) {
        let id = case.pick(&CAMERAS[1..]);
        let camera = &mut self.cameras[id as usize];
        match case.pick(&[0, 0, 1, 2, 2, 3, 4, 5]) {
            0 if camera.presence == Presence::Here => {
                camera.has_stood_there = true;
                self.order.retain(|it| *it != id);
                self.order.push(id);
                self.claims.activate(id, 1.0);
            }
            1 => {
                self.order.retain(|it| *it != id);
                assert!(self.claims.deactivate(id));
            }
            2 => {
                let (camera, zone) = (
                    &mut self.cameras[case.pick(&CAMERAS) as usize],
                    case.pick(&ZONES),
                );
                if camera.presence == Presence::Here {
                    camera.has_stood_there &= std::mem::replace(&mut camera.zone, zone) == zone;
                }
            }
            3 => camera.presence = case.pick(&[Presence::Here, Presence::Away]),
            4 => {
                camera.presence = Presence::Freed;
                self.order.retain(|it| *it != id);
            }
            _ => {}
        }
    }

    fn by_the_rule(&self) -> Option<u64> {
        let camera = |id: u64| self.cameras[id as usize];
        let here = self
            .order
            .iter()
            .filter(|id| camera(**id).presence == Presence::Here);
        let holder = *here.max_by_key(|id| camera(**id).priority)?;
        let zone = camera(holder)
            .zone
            .filter(|_| !camera(holder).has_stood_there);
        Some(zone.map_or(holder, |zone| handover(zone).camera))
    }
}

#[test]
fn after_any_series_of_events_the_rule_says_who_has_the_view() {
    for_all(|case| {
        let mut game = Game::new(CAMERAS.map(|_| case.pick(&[0, 0, 0, 1, -1])));
        for _ in 0..60 {
            game.do_something(case);
            game.draw_frame();
            assert_eq!(game.shown(), game.by_the_rule());
        }
        for id in &CAMERAS[1..] {
            game.claims.deactivate(*id);
        }
        game.cameras[0].zone = None;
        game.draw_frame();
        assert_eq!(game.shown(), Some(0));
    });
}

#[test]
fn zones_hear_of_a_target_that_moves_and_not_of_a_change_of_camera() {
    let mut game = Game::new([0; 5]);
    (game.cameras[0].zone, game.cameras[1].zone) = (Some(10), Some(11));
    game.draw_frame();
    game.claims.activate(1, 1.0);
    game.draw_frame();
    assert_eq!(game.shown(), Some(1));
    game.claims.deactivate(1);
    game.draw_frame();
    assert_eq!(game.shown(), Some(110));
    game.cameras[0].zone = None;
    game.draw_frame();
    assert_eq!(
        game.heard,
        [(10, Crossing::Entered), (10, Crossing::Exited)]
    );
}

#[test]
fn a_sway_on_the_edge_of_two_zones_changes_the_camera_once() {
    let (mut edges, mut shown) = (ZoneEdges::default(), Vec::new());
    for x in [-1.0, -0.05, 0.05, -0.05, 0.05, -0.05, 0.05, -0.6] {
        let winner = Some(handover(if x < 0.0 { 10 } else { 11 }));
        let kept = edges.step(winner, (DVec3::X * x, 0.5), |zone, _| Some(handover(zone)));
        shown.extend(kept.map(|it| it.zone));
    }
    assert_eq!(shown, [10, 10, 11, 11, 11, 11, 11, 10]);
}
