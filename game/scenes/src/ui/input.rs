//! Keys, mouse and touch, as one press a frame, so that quick typing on a slow machine keeps its order.

use std::collections::VecDeque;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods};
use macroquad::prelude::*;

/// A press that travels further than this many points is a drag, not a click.
const DRAG_POINTS: f32 = 12.0;
/// How long a new screen ignores presses: longer than the pause within a double click, and shorter than reading.
const HOLD_OFF_SECONDS: f32 = 0.4;
/// X11 reports the character of a press before its key; the other platforms report it afterwards.
const CHARACTER_FIRST: bool = cfg!(target_os = "linux");

thread_local! {
    // macroquad never forgets a subscriber, so every play-test shares one.
    static SUBSCRIBER: usize = register_input_subscriber();
}

/// What the player did in one frame.
#[derive(Clone, Debug, Default)]
pub(crate) struct Input {
    /// The key pressed. Only arrows, paging and deleting keys repeat.
    pub(crate) key: Option<KeyCode>,
    /// Whether `key` is being held, not newly pressed.
    pub(crate) repeat: bool,
    pub(crate) shift: bool,
    /// The keys that are down, but for those held over from an earlier screen.
    pub(crate) held: Vec<KeyCode>,
    /// The character typed.
    pub(crate) character: Option<char>,
    /// Where a click or tap ended.
    pub(crate) click: Option<Vec2>,
    /// Where the pointer is, if it has just moved.
    pub(crate) hover: Option<Vec2>,
    /// Notches of the wheel; up is positive.
    pub(crate) wheel: f32,
    /// The drag under way, or the one that has just ended.
    pub(crate) drag: Option<Drag>,
}

/// A press that has travelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drag {
    /// Where it began.
    pub(crate) from: Vec2,
    pub(crate) at: Vec2,
    /// How far it has moved since the last frame.
    pub(crate) by: Vec2,
    /// Whether this is its first frame.
    pub(crate) is_new: bool,
    pub(crate) is_dropped: bool,
}

impl Input {
    pub(super) fn in_units(self, scale: f32) -> Self {
        let [click, hover] = [self.click, self.hover].map(|point| point.map(|it| it / scale));
        let drag =
            self.drag.map(|it| Drag { from: it.from / scale, at: it.at / scale, by: it.by / scale, ..it });
        Self { click, hover, drag, ..self }
    }

    /// Takes the key press if it is one of `keys`.
    pub(crate) fn take_key(&mut self, keys: &[KeyCode]) -> bool {
        self.key.take_if(|key| keys.contains(key)).is_some()
    }

    pub(crate) fn take_confirm(&mut self) -> bool {
        self.take_key(&[KeyCode::Enter, KeyCode::KpEnter, KeyCode::Space])
    }

    /// Takes any key or click, to skip an animation.
    pub(crate) fn take_any(&mut self) -> bool {
        self.take_key_or_character() | self.click.take().is_some()
    }

    pub(crate) fn take_key_or_character(&mut self) -> bool {
        self.key.take().is_some() | self.character.take().is_some()
    }
}

/// Collects the window's events.
#[derive(Default)]
pub(crate) struct InputQueue {
    presses: VecDeque<Input>,
    /// The pointer's movement since the last frame.
    motion: Input,
    /// Where the button went down, and whether it has been dragged since.
    press: Option<(Vec2, bool)>,
    pointer: Vec2,
    held: Vec<KeyCode>,
    /// Seconds until presses count again.
    deaf: f32,
    /// Whether a field is being typed in. A letter there is no stray press, however soon it comes.
    pub(crate) takes_text: bool,
}

impl InputQueue {
    /// A queue without whatever happened before now.
    pub(crate) fn new() -> Self {
        Self::default().collect();
        Self::default()
    }

    /// Takes in the window's events.
    pub(crate) fn collect(&mut self) {
        SUBSCRIBER.with(|&subscriber| repeat_all_miniquad_input(self, subscriber));
        self.held.retain(|&key| is_key_down(key));
    }

    /// Ignores presses for a moment, and whatever is held down until it is released.
    pub(crate) fn hold_off(&mut self) {
        *self = Self { pointer: self.pointer, deaf: HOLD_OFF_SECONDS, ..Self::default() };
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        self.deaf -= seconds;
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.deaf <= 0.0
    }

    pub(crate) fn push(&mut self, press: Input) {
        if self.is_listening() || (self.takes_text && press.character.is_some_and(|it| it != ' ')) {
            self.presses.push_back(press);
        }
    }

    pub(crate) fn next(&mut self) -> Input {
        let Input { hover, wheel, drag, .. } = std::mem::take(&mut self.motion);
        self.motion.drag =
            drag.filter(|it| !it.is_dropped).map(|it| Drag { by: Vec2::ZERO, is_new: false, ..it });
        let held = if self.is_listening() { self.held.clone() } else { Vec::new() };
        Input { hover, wheel, drag, held, ..self.presses.pop_front().unwrap_or_default() }
    }
}

impl EventHandler for InputQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        use KeyCode::{Backspace, Delete, Down, Left, PageDown, PageUp, Right, Up};
        let repeats = [Up, Down, Left, Right, PageUp, PageDown, Backspace, Delete].contains(&key);
        let is_shortcut = modifiers.ctrl || modifiers.alt || modifiers.logo;
        if !repeat {
            self.held.push(key);
        }
        if !is_shortcut && (!repeat || (repeats && self.presses.is_empty() && self.held.contains(&key))) {
            let typed =
                self.presses.pop_back_if(|it| CHARACTER_FIRST && it.character.is_some() && it.key.is_none());
            self.push(Input { key: Some(key), repeat, shift: modifiers.shift, ..typed.unwrap_or_default() });
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // Windows reports AltGr as Ctrl+Alt.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        // macOS reports arrows and function keys as characters of the private use area.
        if repeat || is_shortcut || character.is_control() || ('\u{e000}'..='\u{f8ff}').contains(&character) {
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
        let before = std::mem::replace(&mut self.pointer, vec2(x, y));
        self.motion.hover = Some(self.pointer);
        if let Some((start, dragged)) = &mut self.press {
            let is_new = !*dragged || self.motion.drag.is_some_and(|it| it.is_new);
            *dragged |= start.distance(self.pointer) > DRAG_POINTS * screen_dpi_scale();
            let by = self.motion.drag.map_or(Vec2::ZERO, |it| it.by) + self.pointer - before;
            if *dragged {
                self.motion.drag =
                    Some(Drag { from: *start, at: self.pointer, by, is_new, is_dropped: false });
            }
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        // A notch is 1 on X11 and about 120 elsewhere, where touchpads send fractions of it.
        self.motion.wheel += if cfg!(target_os = "linux") { y } else { y / 120.0 };
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.motion.drag.iter_mut().for_each(|drag| drag.is_dropped = true);
            self.pointer = vec2(x, y);
            self.motion.hover = Some(self.pointer);
            self.press = self.is_listening().then_some((self.pointer, false));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.motion.drag.iter_mut().for_each(|drag| drag.is_dropped = true);
            if let Some((_, false)) = self.press.take() {
                self.push(Input { click: Some(vec2(x, y)), ..Input::default() });
            }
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
    fn a_key_held_over_counts_only_once_it_is_pressed_again() {
        let mut queue = InputQueue::default();
        press(&mut queue, KeyCode::Down, false);
        queue.hold_off();
        queue.wait(10.0);
        assert_eq!((press(&mut queue, KeyCode::Down, true), queue.next().held), (None, vec![]));
        press(&mut queue, KeyCode::Down, false);
        assert_eq!(press(&mut queue, KeyCode::Down, true), Some(KeyCode::Down));
    }
}
