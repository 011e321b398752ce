//! Letting the window sleep while the game rests, and waking it for a gamepad.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use macroquad::conf::Conf;
use macroquad::miniquad::window::schedule_update;
use pokelenny_scenes::{App, Flow};
use pokelenny_system::Window;

use crate::pad;

/// macroquad sleeps through the close button and through being uncovered, so it is woken this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(500);
/// Where nothing can wake the window, a resting game draws this often. A key may then wait as long.
const DOZE: Duration = Duration::from_millis(100);
/// On macOS, miniquad keeps step with the screen only in a window that never sleeps.
const SLEEPS: bool = !cfg!(target_os = "macos");

/// `conf`, for a window that draws only when it is asked to or something happens.
pub(crate) fn sleepy(conf: Conf) -> Conf {
    if SLEEPS { pokelenny_scenes::sleepy(conf) } else { conf }
}

pub(crate) struct Pace {
    /// Each change of the gamepad's buttons. A frame takes one, so that the shortest press counts.
    changes: Receiver<u32>,
    can_sleep: bool,
}

impl Pace {
    pub(crate) fn start(window: Option<Window>) -> Self {
        let (waker, (sender, changes)) = (window.filter(|_| SLEEPS).map(Arc::new), mpsc::channel());
        let can_sleep = waker.is_some();
        if let Some(waker) = waker.clone() {
            thread::spawn(move || {
                loop {
                    thread::sleep(LONGEST_SLEEP);
                    waker.wake();
                }
            });
        }
        let hear = move |buttons| {
            // Nobody listens once the window has closed.
            let _ = sender.send(buttons);
            waker.iter().for_each(|it| it.wake());
        };
        thread::spawn(move || pad::watch(hear));
        Self { changes, can_sleep }
    }

    /// Runs a frame of `app`, and asks for the next unless the window may sleep.
    pub(crate) fn frame(&self, app: &mut App) -> Flow {
        let patience = if app.is_resting() && !self.can_sleep { DOZE } else { Duration::ZERO };
        if let Ok(buttons) = self.changes.recv_timeout(patience) {
            app.hold_buttons(buttons);
        }
        let flow = app.frame();
        if !(app.is_resting() && self.can_sleep) {
            schedule_update();
        }
        flow
    }
}
