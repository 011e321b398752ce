//! The world as it is kept from frame to frame, against the world drawn afresh.

use std::path::Path;
use std::time::{Duration, Instant};

use pokelenny_pack::Pack;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::driver::{OWN_PACK, PATIENCE, Window, shipped_pack, xdotool};

fn picture() -> Vec<u8> {
    let (display, screen) = x11rb::connect(None).unwrap();
    let root = display.setup().roots[screen].root;
    display.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, 1280, 800, u32::MAX).unwrap().reply().unwrap().data
}

fn resume(data: &Path) -> Window<'_> {
    let window = Window::open(data);
    window.press(&["Return"], "Overworld");
    window
}

/// Waits until `holds` says so of the last two pictures, and gives the later.
fn watch(holds: impl Fn(&[u8], &[u8]) -> bool) -> Vec<u8> {
    let (start, mut last) = (Instant::now(), picture());
    loop {
        // Longer than a map's name is shown.
        std::thread::sleep(Duration::from_secs(3));
        let before = std::mem::replace(&mut last, picture());
        if holds(&before, &last) {
            return last;
        }
        assert!(start.elapsed() < PATIENCE, "the picture never came right");
    }
}

#[test]
#[ignore = "needs a display and xdotool"]
fn walking_leaves_no_trace_among_tiles_that_overhang_and_let_light_through() {
    let (data, mut pack) = (tempfile::tempdir().unwrap(), Pack::clone(&shipped_pack()));
    for (index, layer) in pack.maps[0]
        .layout
        .map_or(&mut pack.world, |it| &mut pack.layouts[it])
        .layers
        .iter_mut()
        .enumerate()
        .skip(1)
    {
        (layer.above, layer.offset, layer.color[3]) = (index % 2 == 0, [3.0, -5.0], 0.5);
    }
    std::fs::write(data.path().join(OWN_PACK), pack.to_bytes().unwrap()).unwrap();
    let window = Window::open(data.path());
    window.press(&["Return"], "Name");
    window.press(&["Return"], "How to play");
    window.press(&["Return"], "Overworld");
    let mut save = window.save();
    drop(window);
    save["settings"]["reduced_motion"] = true.into();
    std::fs::write(data.path().join("pokelenny/save.json"), save.to_string()).unwrap();

    let window = resume(data.path());
    xdotool(&["key", "Down", "Right", "Down", "Left", "Left", "Down"]);
    window.expect_saved(|now| now["quiz"] != save["quiz"]);
    let walked = watch(|before, after| before == after);
    window.press(&["Escape"], "Pause");
    drop(window);

    let _window = resume(data.path());
    watch(|_, afresh| afresh == walked);
}
