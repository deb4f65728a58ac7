//! Describes the library on standard input, and fails if it cannot be shipped.
//!
//! The arguments are its platform, and `--any-glibc` if it may need this machine's glibc.

mod library;
mod rules;

use std::env;
use std::io::{self, Read};

use anyhow::{Context, Result};
use xtask::platform::{OLDEST_GLIBC, Platform};

use crate::library::Library;

fn main() -> Result<()> {
    let name = env::args()
        .nth(1)
        .context("usage: check-library PLATFORM")?;
    let platform = Platform::named(&name)?[0];
    let may_need_any_glibc = env::args().any(|argument| argument == "--any-glibc");
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;

    let library = Library::read(&bytes)?;
    println!("{name}: {library}");
    rules::check(
        &library,
        platform,
        (!may_need_any_glibc).then_some(OLDEST_GLIBC),
    )?;
    if library.glibc > Some(OLDEST_GLIBC) {
        println!("Install cargo-zigbuild for a library that runs on glibc 2.{OLDEST_GLIBC}.");
    }
    Ok(())
}
