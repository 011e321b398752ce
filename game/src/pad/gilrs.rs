//! Gamepads on Windows and macOS.

use gilrs::{Axis, Button, Gamepad, Gilrs};

/// In the order of their bits.
const BUTTONS: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};
/// How far a stick is pushed before it counts.
const LEAN: f32 = 0.5;

/// Tells `hear` of the buttons that are down whenever they change, on any gamepad that is or gets plugged in.
pub(crate) fn watch(hear: impl Fn(u32) + Clone + Send + 'static) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let mut last = 0;
    loop {
        gilrs.next_event_blocking(None);
        let down = gilrs.gamepads().fold(0, |all, (_, pad)| all | buttons(&pad));
        if std::mem::replace(&mut last, down) != down {
            hear(down);
        }
    }
}

fn buttons(pad: &Gamepad) -> u32 {
    let bits = |flags: &[bool]| flags.iter().rev().fold(0_u32, |all, &flag| all << 1 | u32::from(flag));
    let (x, y) = (pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
    bits(&BUTTONS.map(|it| pad.is_pressed(it))) | bits(&[y > LEAN, y < -LEAN, x < -LEAN, x > LEAN]) << 12
}
