//! Tells "Detect from Project" which of the engine's classes an export template must keep.

use crate::read::classes::USED;
use godot::prelude::*;
use godot::sys::{self, GodotFfi};

type Callback = unsafe extern "C" fn(sys::GDExtensionTypePtr);
type Register = unsafe extern "C" fn(sys::GDExtensionClassLibraryPtr, Callback);

/// Godot has had this since 4.5, which is newer than the API built against.
///
/// # Safety
/// The arguments are what Godot passed to the entry point.
pub unsafe fn declare(
    get_proc_address: sys::GDExtensionInterfaceGetProcAddress,
    library: sys::GDExtensionClassLibraryPtr,
) {
    let name = c"editor_register_get_classes_used_callback";
    // SAFETY: `Register` is the type that Godot's header declares for that name.
    unsafe {
        if let Some(found) = get_proc_address.and_then(|find| find(name.as_ptr())) {
            std::mem::transmute::<unsafe extern "C" fn(), Register>(found)(library, list);
        }
    }
}

unsafe extern "C" fn list(names: sys::GDExtensionTypePtr) {
    let used: PackedStringArray = USED
        .iter()
        .flat_map(|it| it.iter())
        .map(|it| GString::from(*it))
        .collect();
    // SAFETY: Godot passes a live PackedStringArray to fill.
    unsafe { used.move_return_ptr(names, sys::PtrcallType::Standard) }
}
