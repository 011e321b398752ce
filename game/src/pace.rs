//! Letting the window sleep while the game rests, and waking it for a gamepad.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::window::schedule_update;
#[cfg(target_os = "linux")]
use pokelenny_keyboard::Waker;
use pokelenny_scenes::{App, Flow};

use crate::pad;

/// macroquad sleeps through the close button and through being uncovered, so it is woken this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(500);
/// Where nothing can wake the window, a resting game draws this often. A key may then wait as long.
const DOZE: Duration = Duration::from_millis(100);

/// Stands in for the waker on systems other than X11.
#[cfg(not(target_os = "linux"))]
enum Waker {}

#[cfg(not(target_os = "linux"))]
impl Waker {
    fn attach(_title: &str) -> Option<Self> {
        None
    }

    fn wake(&self) {}
}

/// `conf`, for a window that draws only when it is asked to or something happens.
pub(crate) fn sleepy(mut conf: Conf) -> Conf {
    conf.miniquad_conf.platform.blocking_event_loop = cfg!(target_os = "linux");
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

pub(crate) struct Pace {
    /// Each change of the gamepad's buttons. A frame takes one, so that the shortest press counts.
    changes: Receiver<u32>,
    can_sleep: bool,
}

impl Pace {
    /// For the open window whose title is `title`.
    pub(crate) fn attach(title: &str) -> Self {
        let (waker, (sender, changes)) = (Waker::attach(title).map(Arc::new), mpsc::channel());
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
