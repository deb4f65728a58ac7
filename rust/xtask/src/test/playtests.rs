//! The playtests in `tests/playtests`: bots play generated levels, and the judge sees every frame.

use super::jobs::{self, Job};
use std::collections::BTreeMap;
use std::num::NonZero;
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};

use super::report::Report;
use super::suites;
use crate::godot::{Display, Godot};
use crate::install;
use crate::workspace::Workspace;

/// A folder in `tests/playtests`.
struct Games {
    name: &'static str,
    /// `cargo xtask test` plays the seeds below this.
    fixed_seeds: u32,
    /// It plays these too, which each meet a rare case.
    rare_seeds: &'static [u32],
    has_3d_physics: bool,
}

const GAMES: &[Games] = &[
    Games {
        name: "2d",
        fixed_seeds: 64,
        rare_seeds: &[
            198, 226, 252, 290, 301, 396, 435, 516, 528, 595, 623, 634, 904, 1090, 1429, 1450,
            1458, 1674, 1692, 1909, 2604, 3239, 3329, 3453, 4003, 4208, 4243, 4298, 5077, 5197,
            5325, 5435, 6039, 6080, 6153, 7002, 7162, 7329, 9232, 9235, 9509, 9720, 9743, 9766,
            9806, 9976, 10029, 10042, 10131, 10854, 13684, 13854, 14100, 16069, 16881, 17000,
            17419, 18914, 19475, 19704, 22204, 22800, 22837, 23562, 23972, 24396, 25604,
        ],
        has_3d_physics: false,
    },
    Games {
        name: "3d",
        fixed_seeds: 14,
        rare_seeds: &[
            38, 89, 187, 235, 251, 259, 285, 318, 387, 408, 694, 823, 936, 955, 1140, 1197, 1291,
            1317, 1390, 1613, 1755, 1945, 3587, 4343, 4920, 5725, 5915, 6288, 6320, 6515,
        ],
        has_3d_physics: true,
    },
];

/// Starting Godot costs as much as a few seeds.
const SEEDS_TO_A_PROCESS: usize = 125;
/// Up to this many seeds take less time to play than an optimized library takes to build.
const FEW_SEEDS: u32 = 300;

#[derive(clap::Args)]
pub struct Options {
    /// Play only these games: 2d or 3d
    games: Option<String>,
    /// How many seeds to play, of each kind of game
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// The first seed to play
    #[arg(long, default_value_t = 0)]
    from: u32,
    /// Play only these seeds, and print the frames around each one's first fault
    #[arg(long, value_delimiter = ',', conflicts_with_all = ["seeds", "from"])]
    seed: Vec<u32>,
    /// Show the play in a window
    #[arg(long, requires = "seed")]
    window: bool,
    /// Play each failing seed again without each of its features, and name those that the fault needs
    #[arg(long, conflicts_with = "window")]
    shrink: bool,
    /// Leave these features out of every seed
    #[arg(long, value_name = "FEATURE", value_delimiter = ',')]
    without: Vec<String>,
    /// How many Godots play at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZero<usize>>,
}

/// What Godot fixes as it starts. A seed always gets the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Engine {
    fps: u32,
    has_jolt: bool,
}

struct Batch {
    games: &'static Games,
    engine: Engine,
    seeds: Vec<u32>,
}

impl Games {
    fn batches(&'static self, seeds: impl IntoIterator<Item = u32>) -> Vec<Batch> {
        let mut by_engine = BTreeMap::<_, Vec<_>>::new();
        for seed in seeds {
            let engine = Engine {
                fps: [60, 60, 60, 144, 60, 60, 30][seed as usize % 7],
                has_jolt: self.has_3d_physics && seed % 2 == 1,
            };
            by_engine.entry(engine).or_default().push(seed);
        }
        let split = |(&engine, seeds): (&Engine, &Vec<u32>)| {
            let batch = |seeds: &[u32]| Batch {
                games: self,
                engine,
                seeds: seeds.to_vec(),
            };
            Vec::from_iter(seeds.chunks(SEEDS_TO_A_PROCESS).map(batch))
        };
        by_engine.iter().flat_map(split).collect()
    }

    fn folder(&self) -> String {
        format!("playtests/{}", self.name)
    }
}

impl Batch {
    fn title(&self) -> String {
        let physics = if self.engine.has_jolt { " on Jolt" } else { "" };
        format!(
            "{} at {} fps{physics}",
            self.games.folder(),
            self.engine.fps
        )
    }

    fn job(&self, mut godot: Command) -> Job {
        if self.engine.has_jolt {
            // The test project chooses its physics by this feature tag.
            godot.env("GODOT_EDITOR_CUSTOM_FEATURES", "jolt");
        }
        let seeds = Vec::from_iter(self.seeds.iter().map(u32::to_string));
        let mut command = suites::runner(godot, &self.games.folder(), self.engine.fps);
        command.arg(format!("--seeds={}", seeds.join(",")));
        Job {
            title: self.title(),
            command,
            display: None,
        }
    }
}

/// The part of `cargo xtask test`.
pub fn fixed_seeds(workspace: &Workspace, godot: &Godot, report: &Report) -> Vec<Job> {
    let (tests, filter) = (workspace.path("tests"), report.filter.as_ref());
    let is_selected =
        |games: &&Games| filter.is_none_or(|text| suites::mentions(&tests, &games.folder(), text));
    let batches = GAMES
        .iter()
        .filter(is_selected)
        .flat_map(|it| it.batches((0..it.fixed_seeds).chain(it.rare_seeds.iter().copied())));
    batches
        .map(|batch| batch.job(godot.headless(&tests)))
        .collect()
}

pub fn playtest(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let is_chosen = |it: &&Games| options.games.as_ref().is_none_or(|name| name == it.name);
    let chosen = GAMES.iter().filter(is_chosen);
    let batches: Vec<_> = chosen
        .flat_map(|it| it.batches(options.chosen_seeds()))
        .collect();
    ensure!(
        !batches.is_empty(),
        "there are no such games: give 2d or 3d"
    );
    ensure!(
        !options.window || Display::has_desktop(),
        "there is no display for a window"
    );

    let (godot, tests) = (Godot::find(workspace)?, workspace.path("tests"));
    if options.seed.is_empty() && options.seeds > FEW_SEEDS {
        install::optimized_into_tests(workspace, "release")?;
    } else {
        install::build_into_projects(workspace, false)?;
    }
    let job = |batch: &Batch| {
        let mut start = godot.headless(&tests);
        if options.window {
            start = godot.rendering(&tests, &Display::Desktop);
            start.args(["--debug-collisions", "--resolution", "1280x720"]);
        }
        let mut job = batch.job(start);
        job.command.args(options.for_the_games());
        job
    };

    let mut report = Report::new(None);
    jobs::run(
        batches.iter().map(job).collect(),
        options.jobs(),
        &mut report,
        Report::add_failures,
    );
    Ok(report.close())
}

impl Options {
    fn chosen_seeds(&self) -> Vec<u32> {
        let range = self.from..self.from.saturating_add(self.seeds);
        match self.seed.is_empty() {
            true => range.collect(),
            false => self.seed.clone(),
        }
    }

    fn jobs(&self) -> usize {
        match self.window {
            true => 1,
            false => self.jobs.map_or_else(jobs::cores, NonZero::get),
        }
    }

    fn for_the_games(&self) -> [String; 4] {
        [
            "--filter=test_seed".into(),
            format!("--trace={}", !self.seed.is_empty()),
            format!("--shrink={}", self.shrink),
            format!("--without={}", self.without.join(",")),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_seed_is_played_once_and_on_the_engine_that_it_gets_alone() {
        for games in GAMES {
            let mut played = Vec::new();
            for batch in games.batches(0..1000) {
                for seed in batch.seeds {
                    assert!(games.batches([seed])[0].engine == batch.engine);
                    played.push(seed);
                }
            }
            played.sort_unstable();
            assert_eq!(played, Vec::from_iter(0..1000));
        }
    }
}
