//! Folders as values: read one, change it in memory, write it somewhere else.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Contents by relative path, with `/` between the parts on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Reads every file under `folder`, except what is in or under an entry named in `skip`.
pub fn read(folder: &Path, skip: &[&str]) -> Result<Files> {
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1);
    let mut files = Files::new();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !skip.iter().any(|name| entry.file_name() == *name))
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path();
            let problem = || format!("cannot read {}", path.display());
            let name = path.strip_prefix(folder)?.to_str().with_context(problem)?;
            let contents = fs::read(path).with_context(problem)?;
            files.insert(name.replace(std::path::MAIN_SEPARATOR, "/"), contents);
        }
    }
    Ok(files)
}

pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    files
        .iter()
        .try_for_each(|(name, contents)| write(&folder.join(name), contents))
}

/// Writes by rename: overwriting a library in place crashes a Godot that has it loaded.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.parent().context("a file needs a folder")?;
    let replace = || {
        fs::create_dir_all(folder)?;
        // A temporary folder, because a temporary file would keep its owner-only permissions.
        let staging = tempfile::tempdir_in(folder)?;
        let new = staging.path().join("new");
        fs::write(&new, contents)?;
        fs::rename(new, path)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
pub fn of(entries: &[(&str, &str)]) -> Files {
    let entry = |&(name, text): &(&str, &str)| (name.into(), text.into());
    entries.iter().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_reads_back_without_what_is_skipped() {
        let folder = tempfile::tempdir().unwrap();
        let written = of(&[("a/b c.txt", "1"), (".godot/cache/x", "2")]);
        write_all(folder.path(), &written).unwrap();
        assert_eq!(read(folder.path(), &[]).unwrap(), written);
        let kept = read(folder.path(), &[".godot"]).unwrap();
        assert_eq!(kept, of(&[("a/b c.txt", "1")]));
    }

    #[test]
    #[cfg(unix)]
    fn whoever_has_the_old_file_open_keeps_its_contents() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("library");
        write(&path, b"old").unwrap();
        let open = fs::File::open(&path).unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(std::io::read_to_string(open).unwrap(), "old");
        assert_eq!(fs::read(path).unwrap(), b"new");
    }
}
