//! Serves a web export to this machine, and can play it in headless Chromium.

use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};
use std::time::Duration;
use std::{fs, future};

use anyhow::{Context, Result, bail};
use axum::routing::{get, post};
use axum::{Json, Router};
use clap::Parser;
use tokio::net::TcpListener;
use tokio::process::Command;
use tokio::sync::mpsc;
use tower_http::services::ServeDir;

#[derive(Parser)]
enum Task {
    /// Serve the folder until stopped
    Serve { folder: PathBuf },
    /// Play a game that was exported with page.html, and pass on its output and exit code
    Play {
        folder: PathBuf,
        chromium: PathBuf,
        seconds_allowed: u64,
        /// For Godot
        #[arg(last = true)]
        arguments: Vec<String>,
    },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    match Task::parse() {
        Task::Serve { folder } => {
            println!("Open {}", serve(&folder, Router::new()).await?);
            future::pending().await
        }
        Task::Play {
            folder,
            chromium,
            seconds_allowed,
            arguments,
        } => {
            let limit = Duration::from_secs(seconds_allowed);
            let game = tokio::time::timeout(limit, play(&folder, &chromium, arguments));
            game.await.context("the game hung")?
        }
    }
}

/// Returns the address of the folder's page.
async fn serve(folder: &Path, routes: Router) -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = format!("http://{}/", listener.local_addr()?);
    let site = routes.fallback_service(ServeDir::new(folder));
    tokio::spawn(axum::serve(listener, site).into_future());
    Ok(address)
}

async fn play(folder: &Path, chromium: &Path, arguments: Vec<String>) -> Result<ExitCode> {
    let (exit, mut exits) = mpsc::unbounded_channel();
    let on_exit = move |Json(code): Json<u8>| async move { exit.send(code).unwrap_or(()) };
    let routes = Router::new()
        .route("/arguments", get(|| async { Json(arguments) }))
        .route(
            "/print",
            post(|text: String| async move { println!("{text}") }),
        )
        .route("/exit", post(on_exit));
    let address = serve(folder, routes).await?;

    let profile = tempfile::tempdir_in(folder)?;
    let log = folder.join("chromium.log");
    let mut command = Command::new(chromium);
    command.args([
        "--headless",
        "--no-first-run",
        // WebGL without a graphics card.
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-sync",
    ]);
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        command.arg("--no-sandbox");
    }
    let mut browser = command
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(address)
        .stdout(Stdio::null())
        .stderr(fs::File::create(&log)?)
        .kill_on_drop(true)
        .spawn()
        .with_context(|| format!("cannot start {}", chromium.display()))?;

    tokio::select! {
        Some(code) = exits.recv() => Ok(code.into()),
        status = browser.wait() => bail!("Chromium ended with {}: see {}", status?, log.display()),
    }
}
