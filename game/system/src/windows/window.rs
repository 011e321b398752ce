//! A procedure that sees the window's messages before miniquad's does.

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::window::schedule_update;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::HiDpi::GetDpiForWindow;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging as system;
use windows_sys::w;

use super::process::wide;

const WAKE: u32 = system::WM_APP;
/// macroquad sleeps through these.
const WAKING: [u32; 8] = [
    WAKE,
    system::WM_CHAR,
    system::WM_CLOSE,
    system::WM_DPICHANGED,
    system::WM_DROPFILES,
    system::WM_IME_COMPOSITION,
    system::WM_KEYUP,
    system::WM_PAINT,
];

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// The program's window.
#[derive(Clone, Copy)]
pub struct Window(usize);

impl Window {
    /// Finds this thread's window whose title is `title`, and gives it the size that its screen's scale calls for.
    pub fn attach(title: &str) -> Option<Self> {
        let (title, mut window) = (wide(title), null_mut());
        // SAFETY: the strings end in a zero, and the procedure has the form that is asked for.
        unsafe {
            while system::GetWindowThreadProcessId(window, null_mut()) != GetCurrentThreadId() {
                window = system::FindWindowExW(null_mut(), window, w!("MINIQUADAPP"), title.as_ptr());
                (!window.is_null()).then_some(())?;
            }
            SetWindowSubclass(window, Some(procedure), 0, 0);
        }
        let window = Self(window.expose_provenance());
        window.fit();
        Some(window)
    }

    /// Asks for a frame, from any thread.
    pub fn wake(&self) {
        // SAFETY: a message to a window that has gone is dropped.
        unsafe { system::PostMessageW(self.handle(), WAKE, 0, 0) };
    }

    /// Changes its title.
    pub fn set_title(&self, title: &str) {
        // SAFETY: the string ends in a zero.
        unsafe { system::SetWindowTextW(self.handle(), wide(title).as_ptr()) };
    }

    /// The pixels to a point, on the screen where it is now.
    pub fn scale(&self) -> f32 {
        // SAFETY: it only reads a number.
        unsafe { GetDpiForWindow(self.handle()) }.max(system::USER_DEFAULT_SCREEN_DPI) as f32
            / system::USER_DEFAULT_SCREEN_DPI as f32
    }

    /// The files and folders that have been dropped on it since the last call.
    pub fn take_dropped(&self) -> Vec<PathBuf> {
        DROPPED.take()
    }

    fn handle(self) -> HWND {
        std::ptr::with_exposed_provenance_mut(self.0)
    }

    /// miniquad counts the first size in pixels, however small they are and however few the screen has.
    fn fit(self) {
        let [mut own, mut room] = [RECT::default(); 2];
        // SAFETY: each call fills in the rectangle that it is given.
        unsafe {
            system::GetWindowRect(self.handle(), &raw mut own);
            system::SystemParametersInfoW(system::SPI_GETWORKAREA, 0, (&raw mut room).cast(), 0);
        }
        let span = |length: i32, from: i32, to: i32| {
            let margin = (to - from - (length as f32 * self.scale()) as i32).max(0) / 2;
            (from + margin, to - margin)
        };
        let (left, right) = span(own.right - own.left, room.left, room.right);
        let (top, bottom) = span(own.bottom - own.top, room.top, room.bottom);
        place(self.handle(), RECT { left, top, right, bottom });
    }
}

fn place(window: HWND, RECT { left, top, right, bottom }: RECT) {
    let quietly = system::SWP_NOZORDER | system::SWP_NOACTIVATE;
    // SAFETY: it takes only numbers.
    unsafe { system::SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, quietly) };
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if WAKING.contains(&message) {
        schedule_update();
    }
    // SAFETY: each message's parameters are read as the system documents them.
    unsafe {
        match message {
            // miniquad reads whatever is dropped, and aborts at a folder.
            system::WM_DROPFILES => DROPPED.set(paths(first as HDROP)),
            system::WM_DPICHANGED => place(window, *(second as *const RECT)),
            _ => return DefSubclassProc(window, message, first, second),
        }
    }
    0
}

/// # Safety
/// `drop` came with `WM_DROPFILES`, and is not used again.
unsafe fn paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: each buffer has room for its name and a zero.
    unsafe {
        let path = |index| {
            let mut name = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, name.as_mut_ptr(), name.len() as u32);
            OsString::from_wide(&name[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
