//! Keys, mouse, touch and gamepad, as one press a frame, so that quick typing on a slow machine keeps its order.

use std::collections::VecDeque;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::{
    KeyCode, MouseButton, Vec2, is_key_down, is_simulating_mouse_with_touch, screen_dpi_scale, vec2,
};

use super::input::{Drag, Input};
use super::pad::Pad;
use crate::entry::Keystroke;
use crate::gpu;

/// A press that travels further than this many points is a drag, not a click.
const DRAG_POINTS: f32 = 12.0;
/// How long a new screen ignores presses: longer than the pause within a double click, and shorter than reading.
const HOLD_OFF_SECONDS: f32 = 0.4;
/// X11 reports the character of a press before its key; the other platforms report it afterwards.
const CHARACTER_FIRST: bool = cfg!(target_os = "linux");
/// The mouse's number among the fingers.
const MOUSE: u64 = u64::MAX;
const REPEATING: [KeyCode; 8] = {
    use KeyCode::{Backspace, Delete, Down, Left, PageDown, PageUp, Right, Up};
    [Up, Down, Left, Right, PageUp, PageDown, Backspace, Delete]
};

thread_local! {
    // macroquad never forgets a subscriber, so every play-test shares one.
    static SUBSCRIBER: usize = register_input_subscriber();
}

/// A finger or the mouse's button, while it is down.
struct Contact {
    id: u64,
    from: Vec2,
    at: Vec2,
    is_dragging: bool,
}

/// Collects the window's events.
#[derive(Default)]
pub(crate) struct InputQueue {
    presses: VecDeque<Input>,
    /// The pointer's movement since the last frame.
    motion: Input,
    /// Each makes its own click, however they overlap. One at a time may drag.
    contacts: Vec<Contact>,
    held: Vec<KeyCode>,
    pad: Pad,
    /// What stands in for the window's keys, while the host has an input method on.
    keystrokes: Option<VecDeque<Keystroke>>,
    /// Whether a key has gone to that method since the last frame.
    is_composing: bool,
    /// Seconds until presses count again.
    deaf: f32,
    /// Pixels in a point.
    density: f32,
    /// Whether touches come as the mouse too.
    is_touch_repeated: bool,
    /// Whether a field is being typed in. A letter there is no stray press, however soon it comes.
    pub(crate) takes_text: bool,
    /// Whether the player is free to walk. Nor is a step a stray press.
    pub(crate) takes_steps: bool,
}

/// Whether a press could be the second half of one that ended a screen.
fn could_be_stray(press: &Input) -> bool {
    use KeyCode::{Enter, Escape, KpEnter, Space};
    press.click.is_some() || matches!(press.key, Some(Enter | KpEnter | Space | Escape))
}

fn is_shortcut(modifiers: KeyMods) -> bool {
    modifiers.ctrl || modifiers.alt || modifiers.logo
}

fn is_paste(key: KeyCode, modifiers: KeyMods) -> bool {
    // Windows reports AltGr as Ctrl+Alt.
    (key == KeyCode::V && is_shortcut(modifiers) && !modifiers.alt)
        || (key == KeyCode::Insert && modifiers.shift)
}

impl InputQueue {
    /// A queue without whatever happened before now.
    pub(crate) fn new() -> Self {
        if gpu::has_window() {
            Self::default().collect(None);
        }
        Self::default()
    }

    /// Takes in the window's events, with any `keystrokes` in place of its keys. Returns whether those hid a key.
    pub(crate) fn collect(&mut self, keystrokes: Option<Vec<Keystroke>>) -> bool {
        self.keystrokes = keystrokes.map(VecDeque::from);
        (self.density, self.is_touch_repeated) = (screen_dpi_scale(), is_simulating_mouse_with_touch());
        SUBSCRIBER.with(|&subscriber| repeat_all_miniquad_input(self, subscriber));
        self.keystrokes.take().into_iter().flatten().for_each(|it| self.keystroke(it));
        self.held.retain(|&key| is_key_down(key));
        std::mem::take(&mut self.is_composing)
    }

    fn keystroke(&mut self, Keystroke { key, text, modifiers, repeat }: Keystroke) {
        let repeats = key.is_some_and(|it| REPEATING.contains(&it)) && self.presses.is_empty();
        if key.is_some_and(|it| is_paste(it, modifiers)) {
            self.push(Input { is_paste: !repeat, ..Input::default() });
        } else if !is_shortcut(modifiers) && (!repeat || repeats) {
            let typed = Input::typing(text.trim_matches(char::is_control));
            if key.is_some() || typed.character.is_some() {
                self.push(Input { key, repeat, shift: modifiers.shift, ..typed });
            }
        }
    }

    /// Takes in the gamepad's `buttons`, `seconds` after it last did.
    pub(crate) fn collect_pad(&mut self, buttons: u32, seconds: f32) {
        for (key, repeat) in self.pad.update(buttons, seconds) {
            if !repeat || (REPEATING.contains(&key) && self.presses.is_empty()) {
                self.push(Input { key: Some(key), repeat, is_pad: true, ..Input::default() });
            }
        }
    }

    /// Ignores presses for a moment, and whatever is held down until it is released.
    pub(crate) fn hold_off(&mut self) {
        (self.presses, self.motion, self.contacts, self.held) = Default::default();
        self.pad.let_go();
        self.deaf = HOLD_OFF_SECONDS;
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        self.deaf -= seconds;
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.deaf <= 0.0
    }

    /// Queues a press. One in the mirror always counts, since it names what it is meant for.
    pub(crate) fn push(&mut self, press: Input) {
        let is_typing = self.takes_text && (press.is_paste || press.character.is_some_and(|it| it != ' '));
        let is_walking = self.takes_steps && !could_be_stray(&press);
        if self.is_listening() || is_typing || is_walking || press.focused.is_some() {
            self.presses.push_back(press);
        }
    }

    pub(crate) fn next(&mut self) -> Input {
        let Input { hover, wheel, drag, .. } = std::mem::take(&mut self.motion);
        self.motion.drag =
            drag.filter(|it| !it.is_dropped).map(|it| Drag { by: Vec2::ZERO, is_new: false, ..it });
        let counts = self.is_listening() || self.takes_steps;
        let held = self.held.iter().copied().chain(self.pad.held()).filter(|_| counts).collect();
        Input { hover, wheel, drag, held, ..self.presses.pop_front().unwrap_or_default() }
    }

    fn touch_down(&mut self, id: u64, at: Vec2) {
        self.lift(id);
        self.motion.hover = Some(at);
        if self.is_listening() {
            self.contacts.push(Contact { id, from: at, at, is_dragging: false });
        }
    }

    fn slide(&mut self, id: u64, at: Vec2) {
        let may_drag = self.contacts.iter().all(|it| it.id == id || !it.is_dragging);
        let Some(contact) = self.contacts.iter_mut().find(|it| it.id == id && may_drag) else { return };
        let is_new = !contact.is_dragging || self.motion.drag.is_some_and(|it| it.is_new);
        let by =
            self.motion.drag.map_or(Vec2::ZERO, |it| it.by) + at - std::mem::replace(&mut contact.at, at);
        contact.is_dragging |= contact.from.distance(at) > DRAG_POINTS * self.density.max(1.0);
        if contact.is_dragging {
            self.motion.drag = Some(Drag { from: contact.from, at, by, is_new, is_dropped: false });
        }
    }

    /// Ends a contact. Returns whether it was a click.
    fn lift(&mut self, id: u64) -> bool {
        let Some(index) = self.contacts.iter().position(|it| it.id == id) else { return false };
        let was_dragging = self.contacts.remove(index).is_dragging;
        self.motion.drag.iter_mut().for_each(|drag| drag.is_dropped |= was_dragging);
        !was_dragging
    }

    fn touch_up(&mut self, id: u64, at: Vec2) {
        if self.lift(id) {
            self.push(Input { click: Some(at), ..Input::default() });
        }
    }
}

impl EventHandler for InputQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        if let Some(keystrokes) = &mut self.keystrokes {
            // The window's key only marks a keystroke's place among the clicks.
            self.is_composing = true;
            return keystrokes.pop_front().into_iter().for_each(|it| self.keystroke(it));
        }
        if self.takes_text && is_paste(key, modifiers) {
            return self.push(Input { is_paste: !repeat, ..Input::default() });
        }
        if !repeat {
            self.held.push(key);
        }
        let repeats = REPEATING.contains(&key) && self.presses.is_empty() && self.held.contains(&key);
        if !is_shortcut(modifiers) && (!repeat || repeats) {
            let typed =
                self.presses.pop_back_if(|it| CHARACTER_FIRST && it.character.is_some() && it.key.is_none());
            self.push(Input { key: Some(key), repeat, shift: modifiers.shift, ..typed.unwrap_or_default() });
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // Windows reports AltGr as Ctrl+Alt.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        // macOS reports arrows and function keys as characters of the private use area.
        let is_text = !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character);
        if repeat || is_shortcut || !is_text || self.keystrokes.is_some() {
            return;
        }
        match self
            .presses
            .back_mut()
            .filter(|it| !CHARACTER_FIRST && it.key.is_some() && it.character.is_none())
        {
            Some(press) => press.character = Some(character),
            None => self.push(Input { character: Some(character), ..Input::default() }),
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // A sleeping window is woken by a movement far outside it.
        if x.min(y) > -10_000.0 {
            self.motion.hover = Some(vec2(x, y));
            self.slide(MOUSE, vec2(x, y));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        // A notch is 1 on X11 and about 120 elsewhere, where touchpads send fractions of it.
        self.motion.wheel += if cfg!(target_os = "linux") { y } else { y / 120.0 };
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.touch_down(MOUSE, vec2(x, y));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.touch_up(MOUSE, vec2(x, y));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        match phase {
            _ if self.is_touch_repeated => {}
            TouchPhase::Started => self.touch_down(id, vec2(x, y)),
            TouchPhase::Moved => self.slide(id, vec2(x, y)),
            TouchPhase::Ended => self.touch_up(id, vec2(x, y)),
            TouchPhase::Cancelled => _ = self.lift(id),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(queue: &mut InputQueue, key: KeyCode, repeat: bool) -> Option<KeyCode> {
        queue.key_down_event(key, KeyMods::default(), repeat);
        queue.next().key
    }

    #[test]
    fn a_new_screen_ignores_presses_for_a_moment() {
        let mut queue = InputQueue::default();
        queue.key_down_event(KeyCode::Enter, KeyMods::default(), false);
        queue.hold_off();
        assert_eq!(press(&mut queue, KeyCode::Enter, false), None);
        queue.mouse_button_down_event(MouseButton::Left, 1.0, 1.0);
        queue.wait(HOLD_OFF_SECONDS);
        queue.mouse_button_up_event(MouseButton::Left, 1.0, 1.0);
        assert_eq!(queue.next().click, None, "the click began too early");
        assert_eq!(press(&mut queue, KeyCode::Enter, false), Some(KeyCode::Enter));
    }

    #[test]
    fn the_world_takes_steps_at_once_and_nothing_else() {
        let mut queue = InputQueue { takes_steps: true, ..InputQueue::default() };
        queue.hold_off();
        assert_eq!(press(&mut queue, KeyCode::Down, false), Some(KeyCode::Down));
        assert_eq!(press(&mut queue, KeyCode::Enter, false), None);
    }

    #[test]
    fn a_key_held_over_counts_only_once_it_is_pressed_again() {
        let mut queue = InputQueue::default();
        press(&mut queue, KeyCode::Down, false);
        queue.hold_off();
        queue.wait(10.0);
        assert_eq!((press(&mut queue, KeyCode::Down, true), queue.next().held), (None, vec![]));
        press(&mut queue, KeyCode::Down, false);
        assert_eq!(press(&mut queue, KeyCode::Down, true), Some(KeyCode::Down));
    }

    #[test]
    fn touches_that_overlap_are_each_a_click() {
        use TouchPhase::{Cancelled, Ended, Moved, Started};
        let mut queue = InputQueue::default();
        let touches =
            [(Started, 1), (Started, 2), (Moved, 1), (Ended, 1), (Started, 3), (Ended, 2), (Cancelled, 3)];
        for (phase, id) in touches {
            queue.touch_event(phase, id, 100.0 * id as f32, 5.0);
        }
        let clicks = [(); 3].map(|()| queue.next().click.map(|it| it.x));
        assert_eq!(clicks, [Some(100.0), Some(200.0), None]);
    }
}
