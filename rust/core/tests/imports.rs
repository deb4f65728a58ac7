//! A file is easy to read only if it needs no file that needs it back.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The paths that each module under `folder` uses.
fn read(folder: &Path, module: &str, imports: &mut Imports) {
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let name = format!("{module}::{}", path.file_stem().unwrap().display());
        if path.is_dir() {
            read(&path, &name, imports);
        } else if !name.ends_with("::mod") {
            let source = fs::read_to_string(&path).unwrap();
            let paths = source.lines().filter_map(|it| it.strip_prefix("use "));
            let absolute = paths.map(|it| it.replacen("super", module, 1));
            imports.insert(name, absolute.collect());
        }
    }
}

#[test]
fn no_files_of_the_3d_camera_import_each_other() {
    let mut imports = Imports::new();
    read("src/camera_3d".as_ref(), "crate::camera_3d", &mut imports);
    assert!(imports.len() > 40, "only {} files", imports.len());

    let uses_none_of = |all: &Imports, paths: &BTreeSet<String>| {
        let is_in = |path: &String| all.keys().any(|it| path.starts_with(&format!("{it}::")));
        !paths.iter().any(is_in)
    };
    while let Some((leaf, _)) = imports.iter().find(|it| uses_none_of(&imports, it.1)) {
        imports.remove(&leaf.clone());
    }
    let left = Vec::from_iter(imports.keys());
    assert!(
        left.is_empty(),
        "these are in a circle, or use one: {left:#?}"
    );
}
