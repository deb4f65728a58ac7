//! What differs between systems: whether the editor's code is built, and what the linker must be told.

use std::env;

fn main() {
    let folder = env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    let unwinding = format!("{folder}/web_unwinding.s");
    let system = env::var("CARGO_CFG_TARGET_OS").expect("cargo sets it");
    // Games are not edited on these, and their players download every byte.
    println!("cargo::rustc-check-cfg=cfg(without_editor)");
    if matches!(system.as_str(), "emscripten" | "android" | "ios") {
        println!("cargo::rustc-cfg=without_editor");
    }
    // A game that links this crate as a dependency is unaffected by these.
    let arguments: &[&str] = match system.as_str() {
        // Room for the signature, and on iOS the longer name, that Godot's export adds.
        "macos" | "ios" => &["-Wl,-headerpad_max_install_names"],
        // Newer devices have 16 KB pages, and Google Play refuses a library that would not load there.
        "android" => &["-Wl,-z,max-page-size=16384"],
        // Above -O1, Emscripten runs Binaryen, which must then know every feature that Rust uses.
        "emscripten" => &["-sSIDE_MODULE=2", "-O1", "-mexception-handling", &unwinding],
        _ => &[],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg={argument}");
    }
    println!("cargo::rerun-if-changed=web_unwinding.s");
}
