//! Puts the editor together, and lets the worker run its background work.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use egui::os::OperatingSystem;
use macroquad::miniquad::window::schedule_update;
use pokelenny_editor::platform::Step;
use pokelenny_editor::{Editor, run_on};
use pokelenny_pipeline::files::Memory;
use pokelenny_pipeline::project::Ids;
use pokelenny_pipeline::starter::{Recipe, draft_in};
use pokelenny_scenes::{sleepy, window_conf};

use crate::browser::Browser;
use crate::pane::Pane;
use crate::shelf::DATA;

static BROWSER: LazyLock<Arc<Browser>> = LazyLock::new(Arc::default);

pub(crate) fn start() {
    macroquad::Window::from_config(sleepy(window_conf("")), async {
        let ctx = egui::Context::default();
        ctx.set_os(if crate::port::is_mac() { OperatingSystem::Mac } else { OperatingSystem::Unknown });
        // The browser's own zoom has those keys.
        ctx.options_mut(|it| it.zoom_with_keyboard = false);
        let pane = Pane::open(BROWSER.clone(), ctx.clone());
        ctx.set_request_repaint_callback(|asked| {
            if asked.delay.is_zero() {
                schedule_update();
            }
        });
        let _rehearsal = BROWSER.agenda.add(rehearsal());
        run_on(pane, ctx, Editor::on(BROWSER.clone(), DATA.into())).await;
    });
}

/// A browser compiles code as it first runs, so a game is made and dropped while the teacher looks for their file.
fn rehearsal() -> Step {
    let mut pause = Some(Duration::from_millis(200));
    Box::new(move || {
        if pause.is_none() {
            let draft =
                draft_in(Arc::new(Memory::default()), Path::new("/"), Ids::seeded(0), &Recipe::default());
            draft.iter().for_each(|it| drop(pokelenny_pipeline::build(&it.project)));
        }
        pause.take()
    })
}

/// The milliseconds until a step of background work is due; infinite if all of it rests.
#[allow(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn editor_work_due() -> f64 {
    BROWSER.agenda.pause().map_or(f64::INFINITY, |it| it.as_secs_f64() * 1e3)
}

/// Takes the step that is due first. The worker calls this between frames.
#[allow(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn editor_work() {
    BROWSER.agenda.step();
}
