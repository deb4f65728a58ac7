//! Gets a Godot into the cache folder: Debian's on Debian, else the official one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::official;
use crate::platform::Platform;
use crate::workspace::Workspace;

pub fn fetch(workspace: &Workspace) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache folder")?;
    let home = cache.join("followcam").join("godot");
    let system = fs::read_to_string("/etc/os-release").unwrap_or_default();
    let script = workspace.path("rust/xtask/scripts/unpack-debian-godot");
    let is_debian = system.lines().any(|line| line == "ID=debian");
    fetch_into(&home, is_debian.then_some(&script), official::RELEASES)
}

fn fetch_into(home: &Path, debian_script: Option<&Path>, releases: &str) -> Result<PathBuf> {
    if let Some(script) = debian_script.filter(|_| !official::is_fetched(home)) {
        match unpack_debian(script, home) {
            Ok(program) => return Ok(program),
            Err(error) => eprintln!("{error:#}. Trying the official download."),
        }
    }
    official::fetch(releases, Platform::host()?, home)
}

fn unpack_debian(script: &Path, home: &Path) -> Result<PathBuf> {
    if !home.join("complete").exists() {
        eprintln!("Fetching Godot from Debian into {}", home.display());
        let status = Command::new("bash").arg(script).arg(home).status()?;
        ensure!(status.success(), "Unpacking Debian's Godot failed");
    }
    Ok(home.join("debian/usr/bin/godot"))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_official_download_stands_in_when_debian_fails_and_is_then_kept() {
        let home = tempfile::tempdir().unwrap();
        let script = home.path().join("unpack");
        fs::write(&script, "echo >> \"$1/tries\"; exit 1").unwrap();
        let releases = official::tests::serve(Platform::host().unwrap(), |_| {});
        for _ in 0..2 {
            let program = fetch_into(home.path(), Some(&script), &releases).unwrap();
            assert_eq!(fs::read(program).unwrap(), b"engine");
        }
        assert_eq!(fs::read(home.path().join("tries")).unwrap(), b"\n");
    }

    /// apt only reads these sources. Nothing is asked of their hosts.
    fn mirror_among(sources: &[&str]) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        let [list, config] = ["sources.list", "apt.conf"].map(|name| folder.path().join(name));
        let lines = sources.iter().map(|source| format!("deb {source} main\n"));
        fs::write(&list, String::from_iter(lines)).unwrap();
        let settings = format!("Dir::Etc {{ sourcelist {list:?}; sourceparts \"-\"; }};");
        fs::write(&config, settings).unwrap();
        let workspace = Workspace::locate().unwrap();
        let mut script = Command::new(workspace.path("rust/xtask/scripts/debian-mirror"));
        let output = script.env("APT_CONFIG", config).output().unwrap();
        let mirror = String::from_utf8(output.stdout).unwrap();
        output.status.success().then(|| mirror.trim().to_owned())
    }

    #[test]
    fn the_mirror_is_found_when_apt_names_a_suite() {
        let [vendor, security, debian] = [
            "http://vendor.invalid/apt stable",
            "http://mirror.invalid/debian-security stable-security",
            "http://mirror.invalid/debian stable",
        ];
        // Without apt, the script must fail rather than print nothing.
        let expected = which::which("apt-get").map(|_| "http://mirror.invalid/debian/");
        let found = mirror_among(&[vendor, security, debian]);
        assert_eq!(found.as_deref(), expected.ok());
        assert_eq!(mirror_among(&[security]), None);
    }
}
