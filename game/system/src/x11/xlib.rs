//! The parts of Xlib that an input method needs. They are loaded at run time, so building needs no `-dev` package.

#![allow(unsafe_code, reason = "calls into libX11")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

use libloading::Library;

/// A display, an input method or an input context.
pub(crate) type Handle = *mut c_void;

/// `XKeyEvent`, padded to the size of any `XEvent`. Of another event, only `kind` means anything.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Event {
    pub(crate) kind: c_int,
    serial: c_ulong,
    is_sent: c_int,
    display: usize,
    windows: [c_ulong; 3],
    pub(crate) time: c_ulong,
    pointer: [c_int; 4],
    pub(crate) state: c_uint,
    pub(crate) code: c_uint,
    padding: [c_long; 16],
}

/// `XIMCallback`.
#[repr(C)]
pub(crate) struct Callback(pub(crate) Handle, pub(crate) extern "C" fn(Handle, Handle, Handle));

macro_rules! functions {
    ($($field:ident = $name:literal: fn $parameters:tt $(-> $result:ty)?;)*) => {
        /// The functions are valid for as long as the library is kept.
        pub(crate) struct Xlib {
            $(pub(crate) $field: unsafe extern "C" fn $parameters $(-> $result)?,)*
            _library: Library,
        }

        // SAFETY: miniquad has loaded the library already, and the types are those of `X11/Xlib.h`.
        pub(crate) static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(|| unsafe {
            let library = Library::new("libX11.so.6").ok()?;
            Some(Xlib { $($field: *library.get($name).ok()?,)* _library: library })
        });
    };
}

functions! {
    supports_locale = "XSupportsLocale": fn() -> c_int;
    set_modifiers = "XSetLocaleModifiers": fn(*const c_char) -> *const c_char;
    open_display = "XOpenDisplay": fn(*const c_char) -> Handle;
    detect_repeats = "XkbSetDetectableAutoRepeat": fn(Handle, c_int, *mut c_int) -> c_int;
    select_input = "XSelectInput": fn(Handle, c_ulong, c_long) -> c_int;
    pending = "XPending": fn(Handle) -> c_int;
    next_event = "XNextEvent": fn(Handle, *mut Event) -> c_int;
    filter_event = "XFilterEvent": fn(*mut Event, c_ulong) -> c_int;
    refresh_keyboard = "XRefreshKeyboardMapping": fn(*mut Event) -> c_int;
    open_method = "XOpenIM": fn(Handle, Handle, *const c_char, *const c_char) -> Handle;
    set_method_values = "XSetIMValues": fn(Handle, ...) -> *const c_char;
    create_context = "XCreateIC": fn(Handle, ...) -> Handle;
    set_context_values = "XSetICValues": fn(Handle, ...) -> *const c_char;
    nested_list = "XVaCreateNestedList": fn(c_int, ...) -> Handle;
    set_focus = "XSetICFocus": fn(Handle);
    unset_focus = "XUnsetICFocus": fn(Handle);
    reset = "Xutf8ResetIC": fn(Handle) -> Handle;
    lookup = "Xutf8LookupString": fn(Handle, *mut Event, *mut u8, c_int, *mut c_ulong, *mut c_int) -> c_int;
    free = "XFree": fn(Handle) -> c_int;
}

unsafe extern "C" {
    pub(crate) fn setlocale(category: c_int, name: *const c_char) -> *const c_char;
}
