//! Runs a program with a time limit, and reads what it prints as it goes.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// A limit that is never reached.
pub const UNLIMITED: Duration = Duration::MAX;

pub struct Run {
    /// `None` if the program was stopped at the time limit.
    pub status: Option<ExitStatus>,
    /// Standard output and standard error, in the order written.
    pub lines: Vec<String>,
}

pub fn run(mut command: Command, limit: Duration, mut on_line: impl FnMut(&str)) -> Result<Run> {
    let (reader, writer) = io::pipe()?;
    let mut child = command
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    // It holds the pipe's writing end, which would keep the reader waiting.
    drop(command);

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(line))
    });

    let start = Instant::now();
    let mut lines = Vec::new();
    while start.elapsed() < limit {
        match receiver.recv_timeout(limit.saturating_sub(start.elapsed())) {
            Ok(bytes) => {
                let line = String::from_utf8_lossy(&bytes).trim_end().to_owned();
                on_line(&line);
                lines.push(line);
            }
            Err(mpsc::RecvTimeoutError::Timeout) => break,
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                let status = Some(child.wait()?);
                return Ok(Run { status, lines });
            }
        }
    }
    child.kill()?;
    child.wait()?;
    let status = None;
    Ok(Run { status, lines })
}

/// Runs a program that should log no error, showing its output.
pub fn run_aloud(command: Command, limit: Duration) -> Result<Run> {
    let run = run(command, limit, |line| println!("{line}"))?;
    run.require_clean()?;
    Ok(run)
}

/// Runs a program that should log no error, showing its output only if it does.
pub fn run_quietly(command: Command, limit: Duration) -> Result<Run> {
    let run = run(command, limit, |_| {})?;
    run.require_clean()
        .inspect_err(|_| println!("{}", run.lines.join("\n")))?;
    Ok(run)
}

impl Run {
    pub fn finished(&self) -> Result<ExitStatus> {
        self.status
            .context("it hung, and was stopped at the time limit")
    }

    /// Godot exits with 0 after a script error or a Rust panic, so the output must be read too.
    pub fn require_no_errors(&self) -> Result<()> {
        let is_error = |line: &&String| line.contains("ERROR:") || line.contains("panicked at");
        // A test that provokes an error says so.
        let expected = || {
            self.lines
                .iter()
                .filter_map(|line| line.strip_prefix("EXPECTED "))
        };
        let is_unexpected = |line: &&String| !expected().any(|words| line.contains(words));
        match self.lines.iter().filter(is_error).find(is_unexpected) {
            Some(line) => bail!("it logged \"{line}\""),
            None => Ok(()),
        }
    }

    pub fn require_clean(&self) -> Result<()> {
        let status = self.finished()?;
        self.require_no_errors()?;
        ensure!(status.success(), "it ended with {status}");
        Ok(())
    }
}

#[cfg(all(test, unix))]
pub fn run_shell(script: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]);
    run(shell, Duration::from_secs(3), |_| {}).unwrap()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn both_streams_are_read_in_order() {
        let run = run_shell("echo 1; echo 2 >&2; printf '3\\377'");
        assert_eq!(run.lines, ["1", "2", "3\u{fffd}"]);
        run.require_clean().unwrap();
    }

    #[test]
    fn a_hang_is_stopped_and_its_output_kept() {
        let run = run_shell("echo started; exec sleep 600");
        assert!(run.status.is_none());
        assert_eq!(run.lines, ["started"]);
    }
}
