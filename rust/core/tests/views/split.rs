use crate::support::{Case, for_all, rect};
use approx::assert_abs_diff_eq;
use followcam_core::geometry::rect::Rect;
use followcam_core::views::split::{Pane, Player, Scene, SplitScreen};
use glam::{DVec2, dvec2};

const VIEW: DVec2 = dvec2(640.0, 360.0);
/// No glide moves a picture faster, in screen widths a second.
const GLIDE_SPEED: f64 = 3.5;

struct Game {
    screen: SplitScreen,
    players: Vec<Player>,
    bounds: Option<(u64, Rect)>,
    view: DVec2,
    frame: f64,
}

impl Game {
    fn with(positions: &[DVec2]) -> Self {
        let players = (0..).zip(positions);
        let mut game = Self {
            screen: SplitScreen::default(),
            players: players
                .map(|(id, &position)| Player { id, position })
                .collect(),
            bounds: None,
            view: VIEW,
            frame: 1.0 / 60.0,
        };
        game.step();
        game
    }

    fn random(case: &mut Case, count: usize) -> Self {
        let positions: Vec<_> = (0..count).map(|_| case.point(150.0)).collect();
        let mut game = Self::with(&[]);
        game.view = case.pick(&[VIEW, dvec2(320.0, 180.0), dvec2(400.0, 700.0)]);
        game.frame = 1.0 / case.pick(&[30.0, 60.0, 144.0]);
        game.players = Self::with(&positions).players;
        let level = Rect::around(DVec2::ZERO, case.point(600.0).abs() + 360.0);
        game.bounds = case.flip().then_some((1, level));
        game.step();
        game
    }

    /// Returns how far the picture of any player has moved.
    fn step(&mut self) -> f64 {
        let centres = |game: &Self| -> Vec<_> {
            let pane = |player: &Player| game.pane(player.id).map(|pane| pane.centre);
            game.players.iter().map(pane).collect()
        };
        let before = centres(self);
        let scene = Scene {
            fenced: &[],
            players: &self.players,
            view: self.view,
            bounds: self.bounds,
        };
        self.screen.step(&scene, self.frame);
        let moves = before.into_iter().zip(centres(self));
        moves
            .filter_map(|(from, to)| Some(from?.distance(to?)))
            .fold(0.0, f64::max)
    }

    /// Returns the fastest that any picture has moved.
    fn settle(&mut self) -> f64 {
        let steps = (0..(0.7 / self.frame) as usize).map(|_| self.step());
        steps.fold(0.0, f64::max) / self.frame
    }

    fn run(&mut self, velocities: &[DVec2]) -> f64 {
        for (player, velocity) in self.players.iter_mut().zip(velocities) {
            let level = self.bounds.map_or(Rect::EVERYWHERE, |(_, rect)| rect);
            player.position = level.nearest(player.position + velocity * self.frame);
        }
        self.step() / self.frame
    }

    fn pane(&self, id: u64) -> Option<&Pane> {
        match self.screen.panes() {
            [shared] => Some(shared),
            panes => panes.iter().find(|pane| pane.player == id),
        }
    }

    fn seat(&self, index: usize) -> DVec2 {
        let player = self.players[index];
        player.position - self.pane(player.id).unwrap().centre
    }

    #[track_caller]
    fn assert_all_are_shown(&self) {
        for (index, player) in self.players.iter().enumerate() {
            let (seat, cell) = (self.seat(index), &self.pane(player.id).unwrap().cell);
            let is_inside = |(from, to): (DVec2, DVec2)| (to - from).perp_dot(seat - from) > -1e-3;
            assert!(
                cell.len() > 2 && edges(cell).all(is_inside),
                "{seat} in {cell:?}"
            );
        }
        let covered: f64 = self
            .screen
            .panes()
            .iter()
            .map(|pane| area(&pane.cell))
            .sum();
        assert_abs_diff_eq!(covered, self.view.element_product(), epsilon = 1e-3);
    }

    fn area_beyond_bounds(&self) -> f64 {
        let parts = self.screen.panes().iter().flat_map(|it| &it.beyond_bounds);
        parts.map(|part| area(part)).sum()
    }
}

fn edges(corners: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    (0..corners.len()).map(|i| (corners[i], corners[(i + 1) % corners.len()]))
}

fn area(corners: &[DVec2]) -> f64 {
    edges(corners)
        .map(|(from, to)| from.perp_dot(to) / 2.0)
        .sum()
}

fn velocities(case: &mut Case, count: usize) -> Vec<DVec2> {
    let velocity = |_| DVec2::from_angle(case.angle()) * case.pick(&[0.0, 100.0, 900.0, -900.0]);
    (0..count).map(velocity).collect()
}

#[test]
fn two_players_share_a_picture_up_to_half_a_screen_apart() {
    for (apart, panes) in [((320.0, 0.0), 1), ((321.0, 0.0), 2), ((0.0, 181.0), 2)] {
        let game = Game::with(&[DVec2::ZERO, apart.into()]);
        assert_eq!(game.screen.panes().len(), panes);
        assert!(game.screen.dividers().iter().all(|it| it.opening < 0.03));
    }
}

#[test]
fn two_players_are_shown_in_bounds_and_no_picture_pops() {
    for_all(|case| {
        let mut game = Game::random(case, 2);
        for _ in 0..6 {
            let velocities = velocities(case, 2);
            for _ in 0..20 {
                let speed = game.run(&velocities);
                assert!(speed <= 900.0 * 1.35, "{speed}");
                game.assert_all_are_shown();
                assert_eq!(game.area_beyond_bounds(), 0.0);
                for line in game.screen.dividers() {
                    let along = (line.ends[1] - line.ends[0]).normalize();
                    assert_abs_diff_eq!(
                        along.dot(game.seat(1) - game.seat(0)),
                        0.0,
                        epsilon = 0.01
                    );
                }
            }
        }
    });
}

#[test]
fn a_group_is_shown_in_every_frame_and_comes_to_rest_in_bounds() {
    for_all(|case| {
        let count = 3 + case.below(4);
        let mut game = Game::random(case, count);
        let outward = velocities(case, count);
        for way in [1.0, -1.0] {
            let velocities: Vec<_> = outward.iter().map(|velocity| velocity * way).collect();
            for _ in 0..30 {
                let speed = game.run(&velocities);
                assert!(
                    speed < 900.0 + GLIDE_SPEED * game.view.max_element(),
                    "{speed}"
                );
                game.assert_all_are_shown();
            }
        }
        game.settle();
        assert!(count > 4 || game.area_beyond_bounds() == 0.0);
    });
}

#[test]
fn a_fixed_layout_holds_wherever_its_players_go() {
    let mut game = Game::with(&rect(-900.0, -900.0, 1800.0, 1800.0).corners());
    for _ in 0..200 {
        game.run(&[DVec2::X * 900.0, DVec2::NEG_X * 900.0]);
        let seats = [0, 1, 2, 3].map(|index| game.seat(index));
        assert_eq!(seats, rect(-160.0, -90.0, 320.0, 180.0).corners());
    }
}

#[test]
fn joining_and_leaving_glide() {
    for_all(|case| {
        let count = 1 + case.below(4);
        let mut game = Game::random(case, count);
        let reach = case.pick(&[50.0, 350.0]);
        let position = case.point(reach);
        game.players.push(Player { id: 9, position });
        // The newcomer has had no picture of their own.
        game.step();
        assert!(game.settle() < GLIDE_SPEED * game.view.max_element());
        game.assert_all_are_shown();
        game.players.remove(case.below(count + 1));
        assert!(game.settle() < GLIDE_SPEED * game.view.max_element());
        game.assert_all_are_shown();
        assert!(game.screen.panes().len() <= count);
    });
}

#[test]
fn a_pane_grows_from_nothing_and_shrinks_to_nothing() {
    let mut game = Game::with(&[DVec2::ZERO]);
    let position = dvec2(5000.0, 900.0);
    game.players.push(Player { id: 1, position });
    let mut last = 1.0;
    for frame in 0..80 {
        game.players.truncate(if frame < 40 { 2 } else { 1 });
        game.step();
        let share = area(&game.pane(0).unwrap().cell) / VIEW.element_product();
        assert_abs_diff_eq!(share, last, epsilon = 0.05);
        assert!(frame != 39 || (share - 0.5).abs() < 1e-9);
        last = share;
    }
    assert_eq!(game.screen.panes().len(), 1);
}

#[test]
fn close_players_stay_merged_while_others_join_and_leave() {
    let mut game = Game::with(&[dvec2(0.0, 0.0), dvec2(50.0, 0.0)]);
    for frame in 0..60 {
        match frame {
            5 => game.players.push(Player {
                id: 7,
                position: dvec2(-90.0, 40.0),
            }),
            20 => _ = game.players.remove(0),
            _ => {}
        }
        assert!(game.run(&[dvec2(30.0, 0.0), dvec2(0.0, -20.0)]) < 300.0);
        assert_eq!(game.screen.panes().len(), 1);
    }
}

#[test]
fn a_teleport_past_the_partner_turns_the_line_and_spares_their_picture() {
    let mut game = Game::with(&[DVec2::ZERO, dvec2(2000.0, 0.0)]);
    game.players[1].position.x = -2000.0;
    for _ in 0..40 {
        let before = game.seat(0);
        game.step();
        game.assert_all_are_shown();
        assert!(game.seat(0).distance(before) < 20.0);
        assert!(game.seat(0).distance(game.seat(1)) > 150.0);
    }
    assert_eq!(game.seat(0), dvec2(160.0, 0.0));
}

#[test]
fn it_cuts_when_everyone_teleports() {
    let mut game = Game::with(&[DVec2::ZERO, dvec2(2000.0, 0.0)]);
    game.players[0].position = dvec2(9000.0, 0.0);
    game.players[1].position = dvec2(9040.0, 0.0);
    game.step();
    assert_eq!(
        (game.screen.panes().len(), game.seat(0)),
        (1, dvec2(-20.0, 0.0))
    );
}

#[test]
fn new_bounds_are_slid_to_and_a_small_level_is_centred() {
    let mut game = Game::with(&[DVec2::ZERO, dvec2(20.0, 0.0)]);
    game.bounds = Some((1, rect(-10.0, -10.0, 400.0, 200.0)));
    assert!(game.settle() < 900.0);
    assert_eq!(game.screen.panes().len(), 1);
    assert_eq!(game.screen.panes()[0].centre, dvec2(190.0, 90.0));
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let mut game = Game::with(&[]);
        for _ in 0..12 {
            let positions: Vec<_> = (0..case.below(6)).map(|_| case.extreme_point()).collect();
            game.players = Game::with(&positions).players;
            game.view = case.pick(&[VIEW, dvec2(1e-3, 1e7), DVec2::ONE]);
            game.frame = case.extreme();
            let level = Rect::at(case.extreme_point()).including(case.extreme_point());
            game.bounds = case.flip().then(|| (case.below(2) as u64, level));
            game.step();
            for pane in game.screen.panes() {
                assert!(pane.centre.is_finite() && pane.cell.iter().all(|it| it.is_finite()));
            }
        }
    });
}
