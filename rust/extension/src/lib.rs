//! Follow cameras for Godot 4.

#[cfg(feature = "entry-point")]
struct Followcam;

#[cfg(feature = "entry-point")]
#[godot::init::gdextension(entry_symbol = followcam_init)]
unsafe impl godot::init::ExtensionLibrary for Followcam {}
