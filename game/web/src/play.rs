//! Opens the page's pack, and runs the game.

use std::cell::RefCell;
use std::sync::Arc;

use macroquad::window::next_frame;
use pokelenny_pack::Pack;
use pokelenny_scenes::{App, Flow, window_conf};

use crate::host::Browser;
use crate::page;

thread_local! {
    // A hidden page gets no more frames, so saving then has to reach the game from outside its loop.
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

pub(crate) fn start() {
    match Pack::from_bytes(&page::pack()) {
        Ok(pack) => macroquad::Window::from_config(window_conf(&pack.title), play(pack)),
        Err(error) => page::stop(&error.to_string()),
    }
}

async fn play(pack: Pack) {
    let host = Box::new(Browser::new(&pack.id));
    APP.set(Some(App::new(Arc::new(pack), host, page::seed())));
    while APP.with_borrow_mut(|app| app.as_mut().map(frame)) == Some(Flow::Continue) {
        next_frame().await;
    }
}

fn frame(app: &mut App) -> Flow {
    app.hold_buttons(page::page_buttons());
    let flow = app.frame();
    page::page_rest(app.is_resting());
    flow
}

/// The page calls this when it is hidden, which may be the last that it hears before it is closed.
#[allow(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn save_now() {
    between_frames(App::close);
}

/// The page calls this when its outlet wants to know how the player stands.
#[allow(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn report_now(room: usize) {
    between_frames(|app| serde_json::to_vec(&app.report(room)).iter().for_each(|it| page::report(it)));
}

fn between_frames(act: impl FnOnce(&mut App)) {
    APP.with(|app| {
        // The game is in mid-frame if a panic has stopped it.
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            act(app);
        }
    });
}
