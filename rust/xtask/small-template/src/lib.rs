//! Stands between Godot and Followcam, and hides some of Godot's classes.
//!
//! A template that really lacks them takes many minutes to build. `$FOLLOWCAM_LIBRARY` is the library to
//! load, and `$FOLLOWCAM_LEFT_OUT` lists the classes, with commas between.

use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::transmute;
use std::sync::OnceLock;
use std::{env, ptr};

use libloading::Library;

type Pointer = *const c_void;
/// Equal StringNames hold the same address.
type Name = *const usize;

// The types of `gdextension_interface.h`.
type GetProcAddress = unsafe extern "C" fn(*const c_char) -> Pointer;
type Init = unsafe extern "C" fn(GetProcAddress, Pointer, Pointer) -> u8;
type NewName = unsafe extern "C" fn(*mut usize, *const c_char, u8);
type GetDestructor = unsafe extern "C" fn(u32) -> unsafe extern "C" fn(*mut usize);
type GetClassTag = unsafe extern "C" fn(Name) -> Pointer;
type GetMethodBind = unsafe extern "C" fn(Name, Name, i64) -> Pointer;

const TYPE_STRING_NAME: u32 = 21;
const GET_CLASS_TAG: &CStr = c"classdb_get_class_tag";
const GET_METHOD_BIND: &CStr = c"classdb_get_method_bind";

static GODOT: OnceLock<GetProcAddress> = OnceLock::new();
static FOLLOWCAM: OnceLock<Library> = OnceLock::new();

/// # Safety
/// Only Godot calls this, as the `entry_symbol` of the `.gdextension` file.
#[unsafe(no_mangle)]
unsafe extern "C" fn followcam_init(godot: GetProcAddress, library: Pointer, init: Pointer) -> u8 {
    GODOT.get_or_init(|| godot);
    let path = env::var_os("FOLLOWCAM_LIBRARY").expect("xtask sets it");
    // SAFETY: The library is Followcam, whose entry point has this type.
    unsafe {
        let followcam = FOLLOWCAM.get_or_init(|| Library::new(path).expect("it loads"));
        let entry = followcam.get::<Init>(b"followcam_init");
        entry.expect("it has an entry point")(get_proc_address, library, init)
    }
}

fn find(name: &CStr) -> Pointer {
    // SAFETY: Godot takes any C string.
    unsafe { GODOT.get().expect("Godot has started it")(name.as_ptr()) }
}

unsafe extern "C" fn get_proc_address(name: *const c_char) -> Pointer {
    // SAFETY: `name` is a C string.
    match unsafe { CStr::from_ptr(name) } {
        name if name == GET_CLASS_TAG => get_class_tag as GetClassTag as Pointer,
        name if name == GET_METHOD_BIND => get_method_bind as GetMethodBind as Pointer,
        name => find(name),
    }
}

unsafe fn is_left_out(class: Name) -> bool {
    let left_out = env::var("FOLLOWCAM_LEFT_OUT").expect("xtask sets it");
    // SAFETY: The types are those of Godot's header, and `class` is a live StringName.
    left_out.split(',').any(|text| unsafe {
        let new = transmute::<Pointer, NewName>(find(c"string_name_new_with_latin1_chars"));
        let destructor = transmute::<Pointer, GetDestructor>(find(c"variant_get_ptr_destructor"));
        let (text, mut name) = (CString::new(text).expect("it has no NUL"), 0);
        new(&mut name, text.as_ptr(), false.into());
        let is_same = name == *class;
        destructor(TYPE_STRING_NAME)(&mut name);
        is_same
    })
}

unsafe extern "C" fn get_class_tag(class: Name) -> Pointer {
    // SAFETY: The argument is passed on as it came.
    unsafe {
        match is_left_out(class) {
            true => ptr::null(),
            false => transmute::<Pointer, GetClassTag>(find(GET_CLASS_TAG))(class),
        }
    }
}

unsafe extern "C" fn get_method_bind(class: Name, method: Name, hash: i64) -> Pointer {
    // SAFETY: The arguments are passed on as they came.
    unsafe {
        match is_left_out(class) {
            true => ptr::null(),
            false => {
                transmute::<Pointer, GetMethodBind>(find(GET_METHOD_BIND))(class, method, hash)
            }
        }
    }
}
