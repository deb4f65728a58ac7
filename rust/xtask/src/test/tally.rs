//! Counts tests from what their runners print.

use std::fmt;
use std::ops::AddAssign;

use anyhow::{Context, Result, ensure};

use crate::process::Run;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl Tally {
    pub fn ran(self) -> usize {
        self.passed + self.failed
    }

    /// Reads the scene runner's last line, `N passed, N failed`, which may go on `, N skipped`.
    pub fn from_summary(line: &str) -> Option<Self> {
        let (line, skipped) = match line.strip_suffix(" skipped") {
            Some(counts) => counts.rsplit_once(", ")?,
            None => (line, "0"),
        };
        let (passed, failed) = line.strip_suffix(" failed")?.split_once(" passed, ")?;
        Some(Self {
            passed: passed.parse().ok()?,
            failed: failed.parse().ok()?,
            skipped: skipped.parse().ok()?,
        })
    }

    /// Adds a run of the scene runner. An error is a fault beyond its failed tests.
    pub fn add_godot_run(&mut self, run: &Run, may_be_empty: bool) -> Result<()> {
        let count = |start| run.lines.iter().filter(|l| l.starts_with(start)).count();
        let summary = run.lines.iter().rev().find_map(|l| Self::from_summary(l));
        let tally = summary.unwrap_or(Self {
            passed: count("PASS "),
            failed: count("FAIL "),
            skipped: count("SKIP "),
        });
        *self += tally;

        let status = run.finished()?;
        summary.with_context(|| format!("it ended early, with {status}"))?;
        ensure!(tally.ran() > 0 || may_be_empty, "it ran no test");
        let expected_failure = tally.failed > 0 || tally.ran() == 0;
        ensure!(
            status.success() || (expected_failure && status.code() == Some(1)),
            "it ended with {status}"
        );
        // A failed test has shown its own errors.
        if tally.failed == 0 {
            run.require_no_errors()?;
        }
        Ok(())
    }

    /// Adds a run of `cargo test`. An error is a fault beyond its failed tests.
    pub fn add_cargo_run(&mut self, run: &Run) -> Result<()> {
        let results = run.lines.iter().filter(|l| l.starts_with("test result: "));
        let words: Vec<_> = results.flat_map(|line| line.split(' ')).collect();
        let sum = |label| {
            let counts = words.windows(2).filter(|pair| pair[1] == label);
            counts.flat_map(|pair| pair[0].parse::<usize>()).sum()
        };
        let tally = Self {
            passed: sum("passed;"),
            failed: sum("failed;"),
            skipped: sum("ignored;"),
        };
        *self += tally;
        let status = run.finished()?;
        ensure!(
            status.success() || tally.failed > 0,
            "cargo ended with {status}"
        );
        Ok(())
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed)?;
        if self.skipped > 0 {
            write!(f, ", {} skipped", self.skipped)?;
        }
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::process::run_shell;

    fn godot(script: &str, may_be_empty: bool) -> (String, bool) {
        let mut tally = Tally::default();
        let result = tally.add_godot_run(&run_shell(script), may_be_empty);
        (tally.to_string(), result.is_ok())
    }

    #[test]
    fn failed_tests_are_counted_once() {
        let counted = godot("echo ERROR: x; echo 3 passed, 2 failed; exit 1", false);
        assert_eq!(counted, ("3 passed, 2 failed".into(), true));
    }

    #[test]
    fn skipped_tests_are_counted() {
        let summary = "3 passed, 0 failed, 6 skipped";
        assert_eq!(
            godot(&format!("echo {summary}"), false),
            (summary.into(), true)
        );
    }

    #[test]
    fn a_run_whose_tests_pass_can_still_be_at_fault() {
        let passing = "echo PASS a::b; echo 1 passed, 0 failed";
        assert!(godot(passing, false).1);
        for script in [
            format!("{passing}; echo SCRIPT ERROR: late"),
            format!("echo thread main panicked at lib.rs; {passing}"),
            format!("{passing}; exit 1"),
            format!("{passing}; kill -KILL $$"),
            format!("{passing}; exec sleep 600"),
            "echo PASS a::b".into(),
        ] {
            let expected = ("1 passed, 0 failed".into(), false);
            assert_eq!(godot(&script, true), expected, "{script}");
        }
    }

    #[test]
    fn a_suite_may_be_empty_only_under_a_filter() {
        assert!(godot("echo 0 passed, 0 failed; exit 1", true).1);
        assert!(!godot("echo 0 passed, 0 failed", false).1);
    }

    #[test]
    fn cargo_results_add_up_and_a_compile_error_is_a_fault() {
        let line = "echo 'test result: FAILED. 2 passed; 1 failed; 3 ignored; 0 measured'";
        let mut tally = Tally::default();
        let run = run_shell(&format!("{line}; {line}; exit 101"));
        tally.add_cargo_run(&run).unwrap();
        assert_eq!(tally.to_string(), "4 passed, 2 failed, 6 skipped");
        tally.add_cargo_run(&run_shell("exit 101")).unwrap_err();
    }
}
