//! Finds the program that an exported game is made from.

use std::path::PathBuf;

use anyhow::Result;

use super::Godot;
use crate::platform::{Os, Platform};

impl Godot {
    /// The release template for this machine: Debian's, or one installed from the editor.
    pub fn release_template(&self) -> Result<Option<PathBuf>> {
        let Platform(os, cpu) = Platform::host()?;
        let cpu = cpu.godot_name();
        let (folder, file) = match os {
            Os::Linux => ("godot", format!("linux_release.{cpu}")),
            Os::Windows => ("Godot", format!("windows_release_{cpu}.exe")),
            Os::Mac => ("Godot", "macos.zip".into()),
        };
        let installed = dirs::data_dir().map(|data| {
            let templates = data.join(folder).join("export_templates");
            templates.join(release_name(&self.version)).join(file)
        });
        let debian = self.program.with_file_name("godot-template-release");
        Ok(installed
            .into_iter()
            .chain([debian])
            .find(|path| path.is_file()))
    }
}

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
