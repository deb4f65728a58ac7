//! Writes the extension's help, one XML file per class, into the folder given as the argument.
//!
//! `godot --doctool` lists an extension's members but leaves out the help that it registered.
//! This is a crate of its own so that xtask can start without the Godot bindings being built.

use std::path::PathBuf;
use std::{env, fs, io};

// Linking the crate is what registers its classes.
use followcam as _;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("usage: help-text FOLDER"));
    fs::create_dir_all(&folder)?;
    godot::docs::__gather_xml_docs()
        .enumerate()
        .try_for_each(|(index, xml)| fs::write(folder.join(format!("{index}.xml")), xml))
}
