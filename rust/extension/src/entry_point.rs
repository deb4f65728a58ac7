//! What Godot loads when Followcam is an extension of its own.

mod small_templates;
mod used_classes;

use godot::classes::Os;
use godot::init::{ExtensionLibrary, InitStage, gdextension};
use godot::obj::Singleton;
use godot::sys;

struct Followcam;

#[gdextension(entry_symbol = followcam_init_bindings)]
unsafe impl ExtensionLibrary for Followcam {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            crate::register();
            panic_on_request();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            crate::unregister();
        }
    }
}

/// # Safety
/// Only Godot calls this, as the `entry_symbol` of the `.gdextension` file.
#[unsafe(no_mangle)]
unsafe extern "C" fn followcam_init(
    get_proc_address: sys::GDExtensionInterfaceGetProcAddress,
    library: sys::GDExtensionClassLibraryPtr,
    initialization: *mut sys::GDExtensionInitialization,
) -> sys::GDExtensionBool {
    // SAFETY: The arguments are Godot's, and the adapted interface keeps the contracts of its own.
    unsafe {
        used_classes::declare(get_proc_address, library);
        let get_proc_address = small_templates::adapt(get_proc_address);
        followcam_init_bindings(get_proc_address, library, initialization)
    }
}

/// Whether a panic can be caught depends on how a library was linked, so the package tests provoke
/// one in the very library that is shipped.
fn panic_on_request() {
    let arguments = Os::singleton().get_cmdline_user_args();
    let is_requested = arguments.contains("--followcam-test-panic");
    assert!(!is_requested, "this panic was asked for");
}
