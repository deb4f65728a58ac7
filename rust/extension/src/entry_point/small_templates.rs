//! Lets the library load in an export template that was built without some of the engine.
//!
//! godot-rust looks up every method of every engine class as it loads, and panics at the first that
//! is missing. Its own lazy tables are not thread-safe. So it is given an interface in which a
//! method is looked up when it is first called, whichever classes the nodes use.
//! <https://github.com/godot-rust/gdext/issues/489>

use std::ffi::{CStr, c_char};
use std::mem::transmute;
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};

use godot::builtin::StringName;
use godot::global::godot_error;
use godot::sys::{self, GodotFfi};

type AnyFunction = unsafe extern "C" fn();
type Name = sys::GDExtensionConstStringNamePtr;

/// Godot's own functions.
struct Engine {
    get_proc_address: unsafe extern "C" fn(*const c_char) -> Option<AnyFunction>,
    get_method_bind: sys::GDExtensionInterfaceClassdbGetMethodBind,
    ptrcall: sys::GDExtensionInterfaceObjectMethodBindPtrcall,
    call: sys::GDExtensionInterfaceObjectMethodBindCall,
    get_class_tag: sys::GDExtensionInterfaceClassdbGetClassTag,
    register_class: sys::GDExtensionInterfaceClassdbRegisterExtensionClass3,
}

static ENGINE: OnceLock<Engine> = OnceLock::new();

const GET_METHOD_BIND: &CStr = c"classdb_get_method_bind";
const PTRCALL: &CStr = c"object_method_bind_ptrcall";
const CALL: &CStr = c"object_method_bind_call";
const GET_CLASS_TAG: &CStr = c"classdb_get_class_tag";
/// The version that godot-rust calls at the API level of Godot 4.3.
const REGISTER_CLASS: &CStr = c"classdb_register_extension_class3";

/// The interface to give godot-rust. A Godot that lacks part of it is left for godot-rust to refuse.
///
/// # Safety
/// `original` is what Godot passed to the entry point.
pub unsafe fn adapt(
    original: sys::GDExtensionInterfaceGetProcAddress,
) -> sys::GDExtensionInterfaceGetProcAddress {
    // SAFETY: The caller's promise.
    let Some(engine) = (unsafe { Engine::load(original?) }) else {
        return original;
    };
    ENGINE.get_or_init(|| engine);
    Some(get_proc_address)
}

impl Engine {
    #[expect(clippy::missing_transmute_annotations, reason = "the fields give them")]
    unsafe fn load(
        get_proc_address: unsafe extern "C" fn(*const c_char) -> Option<AnyFunction>,
    ) -> Option<Self> {
        // SAFETY: Each field has the type that Godot's header declares for that name.
        unsafe {
            let find = |name: &CStr| get_proc_address(name.as_ptr());
            Some(Self {
                get_proc_address,
                get_method_bind: transmute(find(GET_METHOD_BIND)?),
                ptrcall: transmute(find(PTRCALL)?),
                call: transmute(find(CALL)?),
                get_class_tag: transmute(find(GET_CLASS_TAG)?),
                register_class: transmute(find(REGISTER_CLASS)?),
            })
        }
    }
}

fn engine() -> &'static Engine {
    ENGINE.get().expect("`adapt` has run")
}

unsafe extern "C" fn get_proc_address(name: *const c_char) -> Option<AnyFunction> {
    // The casts check each stand-in against the type of the function that it replaces.
    let stand_ins = [
        (
            GET_METHOD_BIND,
            get_method_bind as sys::GDExtensionInterfaceClassdbGetMethodBind as *const (),
        ),
        (
            PTRCALL,
            ptrcall as sys::GDExtensionInterfaceObjectMethodBindPtrcall as *const (),
        ),
        (
            CALL,
            call as sys::GDExtensionInterfaceObjectMethodBindCall as *const (),
        ),
        (
            REGISTER_CLASS,
            register_class as sys::GDExtensionInterfaceClassdbRegisterExtensionClass3 as *const (),
        ),
    ];
    // SAFETY: `name` is a C string, and the caller casts a function back to its own type.
    unsafe {
        let wanted = CStr::from_ptr(name);
        match stand_ins.into_iter().find(|entry| entry.0 == wanted) {
            Some((_, function)) => Some(transmute::<*const (), AnyFunction>(function)),
            None => (engine().get_proc_address)(name),
        }
    }
}

/// What godot-rust holds in place of Godot's method bind. It is never freed.
struct LazyMethod {
    // Not `StringName`s, which Godot would report as leaked.
    class: Box<str>,
    name: Box<str>,
    hash: sys::GDExtensionInt,
    bind: AtomicPtr<()>,
}

impl LazyMethod {
    fn bind(&self) -> Option<sys::GDExtensionMethodBindPtr> {
        let known = self.bind.load(Ordering::Acquire);
        if known.is_null() {
            self.look_up()
        } else {
            Some(known.cast_const().cast())
        }
    }

    /// Threads that race here store the same answer.
    #[cold]
    fn look_up(&self) -> Option<sys::GDExtensionMethodBindPtr> {
        let [class, name] = [&*self.class, &*self.name].map(StringName::from);
        // SAFETY: Both names outlive the call, and ClassDB has a lock of its own.
        let bind =
            unsafe { (engine().get_method_bind)(class.sys().cast(), name.sys().cast(), self.hash) };
        if bind.is_null() {
            godot_error!("Followcam needs {class}.{name}(), which this build of Godot lacks.");
            return None;
        }
        self.bind.store(bind.cast_mut().cast(), Ordering::Release);
        Some(bind)
    }
}

unsafe extern "C" fn get_method_bind(
    class: Name,
    name: Name,
    hash: sys::GDExtensionInt,
) -> sys::GDExtensionMethodBindPtr {
    // SAFETY: Both are live names, and godot-rust has its built-in types before it asks for methods.
    let text = |name: Name| unsafe { StringName::new_from_sys(name.cast()) }.to_string();
    let method = LazyMethod {
        class: text(class).into(),
        name: text(name).into(),
        hash,
        bind: AtomicPtr::default(),
    };
    Box::into_raw(Box::new(method)).cast_const().cast()
}

/// A missing method leaves `result` at the default that the caller gave it.
unsafe extern "C" fn ptrcall(
    method: sys::GDExtensionMethodBindPtr,
    object: sys::GDExtensionObjectPtr,
    arguments: *const sys::GDExtensionConstTypePtr,
    result: sys::GDExtensionTypePtr,
) {
    // SAFETY: Every method comes from `get_method_bind`. The rest is passed on as it came.
    unsafe {
        if let Some(bind) = (*method.cast::<LazyMethod>()).bind() {
            (engine().ptrcall)(bind, object, arguments, result);
        }
    }
}

unsafe extern "C" fn call(
    method: sys::GDExtensionMethodBindPtr,
    object: sys::GDExtensionObjectPtr,
    arguments: *const sys::GDExtensionConstVariantPtr,
    count: sys::GDExtensionInt,
    result: sys::GDExtensionUninitializedVariantPtr,
    error: *mut sys::GDExtensionCallError,
) {
    // SAFETY: As in `ptrcall`. godot-rust always passes an `error`, and reads no result after one.
    unsafe {
        match (*method.cast::<LazyMethod>()).bind() {
            Some(bind) => (engine().call)(bind, object, arguments, count, result, error),
            None => (*error).error = sys::GDEXTENSION_CALL_ERROR_INVALID_METHOD,
        }
    }
}

/// A class whose base was left out, as Camera3D is from a 2D template, becomes an abstract one that
/// nothing can create. Godot would otherwise log errors at the start and the end of every game.
unsafe extern "C" fn register_class(
    library: sys::GDExtensionClassLibraryPtr,
    class: Name,
    base: Name,
    info: *const sys::GDExtensionClassCreationInfo3,
) {
    let engine = engine();
    // SAFETY: The arguments are valid for the call, and Godot copies what it keeps.
    unsafe {
        if !(engine.get_class_tag)(base).is_null() {
            return (engine.register_class)(library, class, base, info);
        }
        let inert = sys::GDExtensionClassCreationInfo3 {
            is_abstract: true.into(),
            is_exposed: false.into(),
            create_instance_func: None,
            recreate_instance_func: None,
            ..ptr::read(info)
        };
        let object = StringName::from("Object");
        (engine.register_class)(library, class, object.sys().cast(), &inert);
    }
}
