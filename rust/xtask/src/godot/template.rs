//! Finds the program that an exported game is made from.

use std::path::{self, Path, PathBuf};
use std::{env, fmt};

use anyhow::{Result, bail, ensure};

use crate::platform::{Os, Platform};

#[derive(Clone, Copy)]
pub enum Build {
    /// Reports a script's errors, which the test runner relies on.
    Debug,
    Release,
}

pub struct Template {
    pub path: PathBuf,
    pub platform: Platform,
    pub build: Build,
}

/// The error for a template that is not installed, which a test may skip for.
#[derive(Debug)]
pub struct Missing(String);

/// The template that `$GODOT_TEMPLATE_<SYSTEM>` names, else the official one, else Debian's.
pub fn find(editor: &Path, version: &str, platform: Platform, build: Build) -> Result<Template> {
    let template = |path| Template {
        path,
        platform,
        build,
    };
    let variable = format!("GODOT_TEMPLATE_{}", platform.0.name().to_uppercase());
    if let Some(path) = env::var_os(&variable).filter(|path| !path.is_empty()) {
        let path = path::absolute(path)?;
        ensure!(path.is_file(), "{variable}={} is no file", path.display());
        return Ok(template(path));
    }

    let (release, file) = (release_name(version), official_name(platform, build)?);
    let host = Platform::host()?;
    let folder = if host.0 == Os::Linux {
        "godot"
    } else {
        "Godot"
    };
    let official = dirs::data_dir().map(|data| {
        let templates = data.join(folder).join("export_templates");
        templates.join(&release).join(&file)
    });
    let debian = editor.with_file_name(format!("godot-template-{build}"));
    let mut places = official
        .into_iter()
        .chain((platform == host).then_some(debian));
    let missing = Missing(format!(
        "the export template {file} of Godot {release} is not installed. Get it in the editor, \
         under Editor > Manage Export Templates, or set {variable} to the path of another"
    ));
    Ok(template(places.find(|path| path.is_file()).ok_or(missing)?))
}

fn official_name(Platform(os, cpu): Platform, build: Build) -> Result<String> {
    let cpu = cpu.godot_name();
    Ok(match os {
        Os::Linux => format!("linux_{build}.{cpu}"),
        Os::Windows => format!("windows_{build}_{cpu}.exe"),
        Os::Mac => "macos.zip".into(),
        Os::Web => format!("web_dlink_nothreads_{build}.zip"),
        Os::Android | Os::Ios => bail!("games for {} are not exported here", os.name()),
    })
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Debug => "debug",
            Self::Release => "release",
        })
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Missing {}

/// The numbers, the status, and `mono` if it is there.
fn release_name(version: &str) -> String {
    let parts: Vec<_> = version.split('.').collect();
    let is_number = |part: &&&str| part.parse::<u32>().is_ok();
    let length = parts.iter().take_while(is_number).count() + 1;
    let length = length + usize::from(parts.get(length) == Some(&"mono"));
    parts[..length.min(parts.len())].join(".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_template_is_named_with_both_ways_to_get_one() {
        let platform = Platform::ALL.into_iter().find(|p| p.0 == Os::Mac).unwrap();
        let found = find(Path::new("godot"), "4.0.dev.x", platform, Build::Debug);
        let message = found.err().unwrap().downcast::<Missing>().unwrap().0;
        for words in ["macos.zip", "Manage Export", "GODOT_TEMPLATE_MACOS"] {
            assert!(message.contains(words), "{message}");
        }
    }

    #[test]
    fn templates_are_filed_under_the_version_without_its_build() {
        assert_eq!(
            release_name("4.6.3.stable.official.7d41c59"),
            "4.6.3.stable"
        );
        assert_eq!(
            release_name("4.5.rc1.mono.official.876b290"),
            "4.5.rc1.mono"
        );
    }
}
