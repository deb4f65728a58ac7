//! Gets a Godot into the cache folder: Debian's on Debian, else the official one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::platform::{OFFICIAL_GODOT, Platform};
use crate::workspace::Workspace;

pub fn fetch(workspace: &Workspace) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache folder")?;
    let home = cache.join("followcam").join("godot");
    let system = fs::read_to_string("/etc/os-release").unwrap_or_default();
    let script = workspace.path("rust/xtask/scripts/unpack-debian-godot");
    let is_debian = system.lines().any(|line| line == "ID=debian");
    let mut download = workspace.tool("download");
    fetch_into(&home, is_debian.then_some(&script), &mut download)
}

/// `download` takes `home` as its last argument.
fn fetch_into(
    home: &Path,
    debian_script: Option<&Path>,
    download: &mut Command,
) -> Result<PathBuf> {
    let official = home.join(OFFICIAL_GODOT);
    if !official.exists() {
        match debian_script.map(|script| unpack_debian(script, home)) {
            Some(Ok(program)) => return Ok(program),
            Some(Err(error)) => eprintln!("{error:#}. Trying the official download."),
            None => {}
        }
        eprintln!("Building the program that downloads Godot");
        ensure!(
            download.arg(home).status()?.success(),
            "the download failed"
        );
    }
    Ok(official.join(Platform::host()?.official_godot()?.1))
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
        let (_, name) = Platform::host().unwrap().official_godot().unwrap();
        for _ in 0..2 {
            // A second download would fail, since the folder is there.
            let mut download = Command::new("sh");
            download.args(["-c", r#"mkdir "$3/$1" && printf engine > "$3/$1/$2""#]);
            download.args(["download", OFFICIAL_GODOT, &name]);
            let program = fetch_into(home.path(), Some(&script), &mut download).unwrap();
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
