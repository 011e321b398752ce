//! Opening the window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::Conf as WindowConf;

const NO_WINDOW: &str = "no window can be opened, because there is no display or it has no OpenGL; \
                         run this on a desktop, or under `xvfb-run`";

/// The window that the game wants.
pub fn window_conf(title: &str) -> Conf {
    Conf {
        miniquad_conf: WindowConf {
            window_title: title.replace('\0', ""),
            window_width: 1280,
            window_height: 800,
            high_dpi: true,
            ..WindowConf::default()
        },
        // Every draw call reserves this much; the default has room for vertices that it has no indices for.
        draw_call_vertex_capacity: 3_400,
        ..Conf::default()
    }
}

/// `conf`, for a window that draws only when it is asked to or something happens.
pub fn sleepy(mut conf: Conf) -> Conf {
    conf.miniquad_conf.platform.blocking_event_loop = true;
    conf.update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    });
    conf
}

/// Runs `program` in a desktop window, or says plainly why there can be none.
///
/// miniquad panics where the display, its libraries or OpenGL are missing. Only a panic before `program`
/// starts is taken for that, and kept quiet.
pub fn open_window(conf: Conf, program: impl Future<Output = ()> + 'static) -> Result<(), String> {
    let has_opened = Arc::new(AtomicBool::new(false));
    let (for_hook, for_program) = (Arc::clone(&has_opened), Arc::clone(&has_opened));
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if for_hook.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            for_program.store(true, Ordering::Relaxed);
            program.await;
        });
    }));
    match outcome {
        Ok(()) => Ok(()),
        Err(cause) if has_opened.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(_) => Err(NO_WINDOW.to_owned()),
    }
}
