//! Wakes the sleeping event loop when egui wants a frame: now, after a delay, or from another thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use macroquad::miniquad::window::schedule_update;

use super::display::Display;

/// Where nothing can wake the loop, it sleeps this long between frames while it waits.
const NAP: Duration = Duration::from_millis(50);
/// The time between nudges for [`LIVELY`] after a frame, and from then on.
const BEATS: [Duration; 2] = [Duration::from_millis(10), Duration::from_millis(100)];
const LIVELY: Duration = Duration::from_secs(1);

pub(crate) struct Alarm(Option<Sender<Duration>>);

impl Alarm {
    pub(crate) fn new(ctx: &egui::Context, display: Option<Display>) -> Self {
        Self(display.map(|display| {
            let (main_thread, waker) = (thread::current().id(), display.clone());
            ctx.set_request_repaint_callback(move |_| {
                if thread::current().id() != main_thread {
                    waker.wake();
                }
            });
            let (sender, delays) = mpsc::channel();
            thread::spawn(move || ring(&delays, &display));
            sender
        }))
    }

    /// Asks for a frame after `delay`, in place of any earlier request. `Duration::MAX` is never.
    pub(crate) fn set(&self, delay: Duration) {
        match &self.0 {
            _ if delay.is_zero() => schedule_update(),
            Some(sender) if sender.send(delay).is_ok() => {}
            _ if delay == Duration::MAX => {}
            _ => {
                thread::sleep(delay.min(NAP));
                schedule_update();
            }
        }
    }
}

/// miniquad waits for one event more than it finds pending, so input that arrives while it draws would lie
/// unhandled until the next. Steady nudges, which draw nothing, are that next event.
fn ring(delays: &Receiver<Duration>, display: &Display) {
    let (mut last_frame, mut delay) = (Instant::now(), Duration::MAX);
    loop {
        match delays.recv_timeout(BEATS[usize::from(last_frame.elapsed() > LIVELY)]) {
            Ok(next) => (last_frame, delay) = (Instant::now(), next),
            Err(RecvTimeoutError::Timeout) if last_frame.elapsed() >= delay => {
                display.wake();
                delay = Duration::MAX;
            }
            Err(RecvTimeoutError::Timeout) => display.nudge(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
