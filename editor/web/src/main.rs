//! The editor in a browser. `cargo web-editor` builds it into a page.
//!
//! It runs in a worker where it can, so that the page stays alive through long work. `page/engine.js` starts it there, and the
//! other scripts in `page` have the input, the storage and the files. The two sides exchange [`letters`].

#[cfg(target_arch = "wasm32")]
mod agenda;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod chooser;
#[cfg(target_arch = "wasm32")]
mod input;
#[cfg(target_arch = "wasm32")]
mod letters;
#[cfg(target_arch = "wasm32")]
mod pane;
#[cfg(target_arch = "wasm32")]
mod port;
#[cfg(target_arch = "wasm32")]
mod shelf;
#[cfg(target_arch = "wasm32")]
mod start;

#[cfg(target_arch = "wasm32")]
fn main() {
    start::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("This program runs only in a browser. Build it with `cargo web-editor`.");
    std::process::ExitCode::FAILURE
}
