//! Safe calls into `engine.js`.

#![allow(unsafe_code, reason = "calls into the worker's script")]

use std::time::Duration;

use crate::letters::{Incoming, Outgoing};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// The length of the next item in the inbox, or -1. Each letter is two: its JSON, and its bytes.
    safe fn port_peek() -> i32;
    fn port_take(into: *mut u8);
    fn port_post(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    fn port_random(into: *mut u8, length: usize);
    safe fn port_clock() -> f64;
    safe fn port_date() -> f64;
    #[link_name = "port_is_mac"]
    pub(crate) safe fn is_mac() -> bool;
}

pub(crate) fn post(letter: &Outgoing<'_>) {
    post_with(letter, &[]);
}

pub(crate) fn post_with(letter: &Outgoing<'_>, bytes: &[u8]) {
    let json = serde_json::to_vec(letter).unwrap_or_default();
    // SAFETY: each pointer and its length are one slice's, which the script copies before it returns.
    unsafe { port_post(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) }
}

/// The letters that have come, each with its bytes.
pub(crate) fn letters() -> impl Iterator<Item = (Incoming, Vec<u8>)> {
    std::iter::from_fn(|| take().zip(take()))
        .filter_map(|(json, bytes)| Some((serde_json::from_slice(&json).ok()?, bytes)))
}

fn take() -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(port_peek()).ok()?];
    // SAFETY: the script writes as many bytes as it has just said.
    unsafe { port_take(bytes.as_mut_ptr()) };
    Some(bytes)
}

/// The time since the worker began.
pub(crate) fn clock() -> Duration {
    Duration::from_secs_f64(port_clock() / 1e3)
}

/// The time since 1970.
pub(crate) fn date() -> Duration {
    Duration::from_millis(port_date() as u64)
}

/// `getrandom` calls this, as `.cargo/config.toml` tells it to. Its own way needs wasm-bindgen's loader.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(into: *mut u8, length: usize) -> Result<(), getrandom::Error> {
    // SAFETY: the caller gives room for that many bytes.
    unsafe { port_random(into, length) };
    Ok(())
}
