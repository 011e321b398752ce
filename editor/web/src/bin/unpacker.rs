//! Unpacks the editor's program in its page. Browsers themselves unpack only gzip, with which the page would be half
//! as large again. `page/engine.js` calls this, and the task in `web_editor.rs` packs.

#![cfg_attr(target_arch = "wasm32", allow(unsafe_code, reason = "the page calls these by their names"))]

/// Gives the page room for `length` bytes, for as long as this program lasts.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// Fills `size` bytes at `into` from a stream of LZMA2, and gives whether it could.
///
/// # Safety
/// Each pointer came from its own call of [`room`], with that length.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(from: *const u8, length: usize, into: *mut u8, size: usize) -> bool {
    use std::io::Read;
    // SAFETY: the caller's promise.
    let (from, into) =
        unsafe { (std::slice::from_raw_parts(from, length), std::slice::from_raw_parts_mut(into, size)) };
    lzma_rust2::Lzma2Reader::new(from, size as u32, None).read_exact(into).is_ok()
}

fn main() {}
