//! The running total of a test command, and its closing line.

use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::Result;

use super::tally::Tally;
use crate::process;

#[derive(Default)]
pub struct Report {
    pub filter: Option<String>,
    pub tally: Tally,
    /// Repeated at the end, where they are not lost among the passes.
    notes: Vec<String>,
}

impl Report {
    pub fn new(filter: Option<String>) -> Self {
        Self {
            filter,
            ..Self::default()
        }
    }

    pub fn selects(&self, name: &str) -> bool {
        self.filter.as_ref().is_none_or(|text| name.contains(text))
    }

    /// Runs a part of the tests. If it breaks down, that is one failure and the rest go on.
    pub fn section(&mut self, title: &str, body: impl FnOnce(&mut Self) -> Result<()>) {
        println!("\n== {title}");
        if let Err(error) = body(self) {
            self.record(title, Err(error));
        }
    }

    pub fn record(&mut self, name: &str, result: Result<()>) {
        match result {
            Ok(()) => {
                self.tally.passed += 1;
                println!("PASS {name}");
            }
            Err(error) => {
                self.tally.failed += 1;
                println!("FAIL {name}: {error:#}");
                self.notes.push(format!("FAIL {name}"));
            }
        }
    }

    pub fn skip(&mut self, name: &str, reason: &str) {
        self.tally.skipped += 1;
        let note = format!("SKIP {name}: {reason}");
        println!("{note}");
        self.notes.push(note);
    }

    /// Runs Godot with the scene runner. `command` ends with the runner's own arguments.
    pub fn run_godot(&mut self, title: &str, mut command: Command, limit: Duration) -> Result<()> {
        self.narrow(&mut command);
        let mut is_warning = false;
        let run = process::run(command, limit, |line| {
            self.show(title, line, &mut is_warning)
        })?;
        self.tally.add_godot_run(&run, self.filter.is_some())
    }

    /// Has the scene runner skip what the filter leaves out.
    pub fn narrow(&self, command: &mut Command) {
        command.args(self.filter.iter().map(|text| format!("--filter={text}")));
    }

    /// Shows and counts a finished run of the scene runner.
    pub fn add_run(&mut self, title: &str, run: &process::Run) -> Result<()> {
        let mut is_warning = false;
        run.lines
            .iter()
            .for_each(|line| self.show(title, line, &mut is_warning));
        self.tally.add_godot_run(run, self.filter.is_some())
    }

    fn show(&mut self, title: &str, line: &str, is_warning: &mut bool) {
        // Many are provoked on purpose. The runner repeats any other under its test's failure.
        *is_warning = line.starts_with("WARNING: ") || *is_warning && line.starts_with(' ');
        if line.starts_with("FAIL ") || line.starts_with("SKIP ") {
            self.notes.push(format!("{line} ({title})"));
        }
        if !line.is_empty() && !*is_warning && Tally::from_summary(line).is_none() {
            println!("{line}");
        }
    }

    /// Counts a finished run of the scene runner, and shows all that it printed but its passes.
    pub fn add_failures(&mut self, _title: &str, run: &process::Run) -> Result<()> {
        for line in &run.lines {
            match Tally::from_summary(line) {
                Some(tally) => println!("{} of {} seeds", tally.passed, tally.ran()),
                None if line.is_empty() || line.starts_with("PASS ") => {}
                None => println!("{line}"),
            }
        }
        self.tally.add_godot_run(run, false)
    }

    pub fn run_cargo(&mut self, mut command: Command, limit: Duration) -> Result<()> {
        command.arg("--").args(&self.filter);
        let run = process::run(command, limit, |line| {
            if line.ends_with("... FAILED") {
                self.notes.push(line.into());
            }
            if !line.is_empty() && !line.starts_with("test result: ") {
                println!("{line}");
            }
        })?;
        self.tally.add_cargo_run(&run)
    }

    pub fn close(self) -> ExitCode {
        println!();
        for note in &self.notes {
            println!("{note}");
        }
        if self.tally.ran() == 0 {
            println!("No test ran.");
        }
        println!("{}", self.tally);
        if self.tally.failed == 0 && self.tally.passed > 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}
