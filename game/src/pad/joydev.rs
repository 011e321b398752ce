//! Linux's joystick devices, read as plain files. gilrs would need udev's headers to build.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::thread;
use std::time::Duration;

const RESCAN: Duration = Duration::from_secs(1);
/// The kernel's codes for buttons, each with its bit. The last two are a plain joystick's.
const BUTTONS: [(usize, u32); 14] = [
    (0x130, 0),
    (0x131, 1),
    (0x134, 2),
    (0x133, 3),
    (0x136, 4),
    (0x137, 5),
    (0x13a, 8),
    (0x13b, 9),
    (0x220, 12),
    (0x221, 13),
    (0x222, 14),
    (0x223, 15),
    (0x120, 0),
    (0x121, 1),
];
/// The codes of the left stick's axes and the direction pad's, each with the bit for its negative end.
const AXES: [(usize, u32); 4] = [(0x00, 14), (0x01, 12), (0x10, 14), (0x11, 12)];
/// A device numbers the buttons that it has from this code upwards.
const FIRST_BUTTON: usize = 0x120;
/// How far a stick is pushed before it counts.
const LEAN: i16 = i16::MAX / 2;

/// Tells `hear` of the buttons that are down whenever they change, on any gamepad that is or gets plugged in.
pub(crate) fn watch(hear: impl Fn(u32) + Clone + Send + 'static) {
    let mut readers = BTreeMap::<_, thread::JoinHandle<_>>::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        let names = fs::read_dir("/dev/input").into_iter().flatten().flatten().map(|it| it.file_name());
        for name in names.filter(|it| it.as_encoded_bytes().starts_with(b"js")) {
            readers.entry(name).or_insert_with_key(|name| {
                let (device, hear) = (Path::new("/dev/input").join(name), hear.clone());
                let about = Path::new("/sys/class/input").join(name).join("device/capabilities");
                thread::spawn(move || {
                    let [keys, axes] = ["key", "abs"].map(|it| fs::read_to_string(about.join(it)).ok());
                    read(File::open(device).ok()?, &keys?, &axes?, hear)
                })
            });
        }
        thread::sleep(RESCAN);
    }
}

/// The codes in a bitmap as sysfs writes it: words in hexadecimal, from the highest.
fn codes(bitmap: &str) -> impl Iterator<Item = usize> {
    let words = bitmap.split_whitespace().rev().map(|it| usize::from_str_radix(it, 16).unwrap_or(0));
    let bits = words.flat_map(|word| (0..usize::BITS).map(move |bit| word >> bit & 1 == 1));
    bits.enumerate().filter_map(|(code, is_set)| is_set.then_some(code))
}

/// Follows the `events` of a device that has these `keys` and `axes`, until it is unplugged.
fn read(mut events: impl Read, keys: &str, axes: &str, hear: impl Fn(u32)) -> Option<()> {
    let bit = |table: &[(usize, u32)], code| table.iter().find(|it| it.0 == code).map(|it| it.1);
    let buttons: Vec<_> = codes(keys).filter(|&it| it >= FIRST_BUTTON).map(|it| bit(&BUTTONS, it)).collect();
    let axes: Vec<_> = codes(axes).map(|it| bit(&AXES, it)).collect();
    // Some mice, and a laptop's accelerometer, pass for joysticks.
    buttons.iter().find(|it| **it == Some(0))?;
    let (mut event, mut held, mut last) = ([0; 8], BTreeMap::new(), 0);
    while events.read_exact(&mut event).is_ok() {
        // The top bit of its kind marks the state that a device is found in.
        let [.., low, high, kind, number] = event;
        let (value, is_button) = (i16::from_ne_bytes([low, high]), kind & 1 == 1);
        let Some(Some(bit)) = if is_button { &buttons } else { &axes }.get(usize::from(number)) else {
            continue;
        };
        let ends = if is_button { [value != 0, false] } else { [value < -LEAN, value > LEAN] };
        held.insert((is_button, number), (u32::from(ends[0]) | u32::from(ends[1]) << 1) << bit);
        let down = held.values().fold(0, |all, it| all | it);
        if std::mem::replace(&mut last, down) != down {
            hear(down);
        }
    }
    hear(0);
    Some(())
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn heard(keys: &str, events: &[(u8, u8, i16)]) -> Vec<u32> {
        let bytes = |&(kind, number, value): &(u8, u8, i16)| {
            [&[0; 4][..], &value.to_ne_bytes(), &[kind, number]].concat()
        };
        let (bytes, heard) = (events.iter().flat_map(bytes).collect::<Vec<_>>(), RefCell::new(Vec::new()));
        read(bytes.as_slice(), keys, "3003f\n", |down| heard.borrow_mut().push(down));
        heard.into_inner()
    }

    #[test]
    fn an_xbox_pads_events_become_the_standard_buttons() {
        let trigger_at_rest = (0x82, 2, -i16::MAX);
        let events = [
            trigger_at_rest,
            (1, 0, 1),
            (1, 0, 0),
            (1, 7, 1),
            (2, 7, i16::MAX),
            (2, 0, -900),
            (2, 0, -30_000),
        ];
        let expected = [1, 0, 1 << 9, 1 << 9 | 1 << 13, 1 << 9 | 1 << 13 | 1 << 14, 0];
        assert_eq!(heard("7cdb000000000000 0 0 0 0\n", &events), expected);
    }

    #[test]
    fn a_mouse_that_passes_for_a_joystick_is_left_alone() {
        assert_eq!(heard("1f0000 0 0 0 0\n", &[(2, 0, i16::MAX)]), [0_u32; 0]);
    }
}
