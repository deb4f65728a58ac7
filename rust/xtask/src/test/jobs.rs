//! Runs several Godots at once, and counts each as it finishes.

use super::report::Report;
use crate::godot::Display;
use crate::process::{self, Run};
use anyhow::Result;
use std::num::NonZero;
use std::process::Command;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(1800);

pub struct Job {
    pub title: String,
    pub command: Command,
    /// It stays open for as long as the job runs.
    pub display: Option<Display>,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// They start in the order given, `at_once` at a time.
pub fn run(
    jobs: Vec<Job>,
    at_once: usize,
    report: &mut Report,
    count: fn(&mut Report, &str, &Run) -> Result<()>,
) {
    let (waiting, (sender, finished)) = (Mutex::new(jobs.into_iter()), mpsc::channel());
    let next = || waiting.lock().ok()?.next();
    let desktop = Mutex::new(());
    let play = |job: Job| {
        // Two windows on one desktop would fight over the mouse.
        let _turn = matches!(job.display, Some(Display::Desktop)).then(|| desktop.lock());
        (job.title, process::run(job.command, TIME_LIMIT, |_| {}))
    };
    thread::scope(|scope| {
        for sender in vec![sender; at_once] {
            scope.spawn(move || {
                std::iter::from_fn(next).try_for_each(|job| sender.send(play(job)).ok())
            });
        }
        for (title, run) in finished {
            report.section(&title, |report| count(report, &title, &run?));
        }
    });
}
