//! Dead keys and input methods. miniquad's view knows neither, so an unseen text view takes the typing in a field.

use std::ptr::{self, NonNull};

use block2::RcBlock;
use macroquad::miniquad::window::schedule_update;
use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{
    NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSTextInputClient, NSTextView, NSView,
};
use objc2_foundation::{NSPoint, NSRect, NSSize, NSString};

use super::window::view;

/// The characters that stand for arrows and function keys.
const FUNCTION_KEYS: std::ops::RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// Composes the text that is typed in a field.
pub struct Composer {
    view: Retained<NSView>,
    field: Retained<NSTextView>,
    _monitor: Option<Retained<AnyObject>>,
}

impl Composer {
    /// For miniquad's window.
    pub fn attach() -> Option<Self> {
        let view = view()?;
        let frame = NSRect::new(NSPoint::ZERO, NSSize::new(400.0, 18.0));
        let field = NSTextView::initWithFrame(NSTextView::alloc(view.mtm()), frame);
        field.setAlphaValue(0.0);
        field.setHidden(true);
        field.setEnabledTextCheckingTypes(0);
        view.addSubview(&field);
        let (game, text) = (view.clone(), field.clone());
        // SAFETY: the system passes a live event.
        let route = RcBlock::new(move |event: NonNull<NSEvent>| {
            match divert(unsafe { event.as_ref() }, &game, &text) {
                true => ptr::null_mut(),
                false => event.as_ptr(),
            }
        });
        let mouse = NSEventMask::LeftMouseDown | NSEventMask::LeftMouseDragged | NSEventMask::LeftMouseUp;
        let events = mouse | NSEventMask::KeyDown | NSEventMask::KeyUp | NSEventMask::FlagsChanged;
        // SAFETY: the block returns its event, or none.
        let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(events, &route) };
        Some(Self { view, field, _monitor: monitor })
    }

    /// Takes typing for the cursor that is this many points from the top left, or with none gives the keys back.
    pub fn point_at(&self, cursor: Option<[f64; 2]>) {
        if let Some([x, y]) = cursor {
            let top = self.view.bounds().size.height - y;
            self.field.setFrameOrigin(NSPoint::new(x, top - self.field.frame().size.height));
        }
        if self.field.isHidden() == cursor.is_some() {
            self.field.setHidden(cursor.is_none());
            let responder: &NSView = if cursor.is_some() { &self.field } else { &self.view };
            self.view.window().inspect(|it| _ = it.makeFirstResponder(Some(responder)));
        }
    }

    /// What has been typed since it was last finished, and whether it is finished now.
    pub fn take(&self) -> (String, bool) {
        let (text, is_finished) = (self.field.string().to_string(), !self.field.hasMarkedText());
        if is_finished && !text.is_empty() {
            self.field.setString(&NSString::new());
        }
        (text, is_finished)
    }
}

/// Hands miniquad's `view` an event that is not typing, which `field` would swallow. Gives whether it has.
fn divert(event: &NSEvent, view: &NSView, field: &NSTextView) -> bool {
    schedule_update();
    if field.isHidden() || event.window(view.mtm()) != view.window() {
        return false;
    }
    let is_over_field = || {
        let (at, area) = (event.locationInWindow(), field.frame());
        (area.min().x..area.max().x).contains(&at.x) && (area.min().y..area.max().y).contains(&at.y)
    };
    match event.r#type() {
        NSEventType::KeyDown if !field.hasMarkedText() && !is_typing(event) => view.keyDown(event),
        NSEventType::KeyUp => view.keyUp(event),
        NSEventType::FlagsChanged => view.flagsChanged(event),
        NSEventType::LeftMouseDown if is_over_field() => view.mouseDown(event),
        NSEventType::LeftMouseDragged => view.mouseDragged(event),
        NSEventType::LeftMouseUp => {
            view.mouseUp(event);
            return false;
        }
        _ => return false,
    }
    true
}

/// A dead key has no characters.
fn is_typing(key: &NSEvent) -> bool {
    let characters = key.characters().map(|it| it.to_string()).unwrap_or_default();
    !key.modifierFlags().intersects(NSEventModifierFlags::Command | NSEventModifierFlags::Control)
        && !characters.contains(|it: char| it.is_control() || FUNCTION_KEYS.contains(&it))
}
