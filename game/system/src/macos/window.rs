//! Waking the window, and naming it.

use std::path::PathBuf;

use dispatch2::DispatchQueue;
use macroquad::miniquad::window::{apple_view, dpi_scale, schedule_update};
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType, NSView};
use objc2_foundation::{NSPoint, NSString};

/// The program's window.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Window;

impl Window {
    /// miniquad's window, whatever its title.
    pub fn attach(_title: &str) -> Option<Self> {
        view().map(|_| Self)
    }

    /// Asks for a frame, from any thread.
    pub fn wake(&self) {
        DispatchQueue::main().exec_async(|| {
            schedule_update();
            // The event loop sleeps until there is an event, though it be one that means nothing.
            let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                NSEventType::ApplicationDefined, NSPoint::ZERO, NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
            );
            if let Some((main, event)) = MainThreadMarker::new().zip(event) {
                NSApplication::sharedApplication(main).postEvent_atStart(&event, false);
            }
        });
    }

    /// Changes its title.
    pub fn set_title(&self, title: &str) {
        view().and_then(|it| it.window()).inspect(|it| it.setTitle(&NSString::from_str(title)));
    }

    /// The pixels to a point, on the screen where it is now.
    pub fn scale(&self) -> f32 {
        dpi_scale()
    }

    /// Nothing, since macroquad reports dropped files here.
    pub fn take_dropped(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}

/// What miniquad draws in. Only the main thread may have it.
pub(super) fn view() -> Option<Retained<NSView>> {
    // SAFETY: miniquad's view is an `NSView`, and lasts as long as its window.
    MainThreadMarker::new().and_then(|_| unsafe { Retained::retain(apple_view().cast()) })
}
