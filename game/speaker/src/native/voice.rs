//! One sound that is playing, at the device's rate.

use pokelenny_pack::Bytes;

use crate::decoder::{Decoder, Frame};

/// A shorter loop is a buzz, and would spend all its time opening the file again.
const SHORTEST_LOOP_SECONDS: f64 = 0.05;

pub(super) struct Voice {
    decoder: Decoder,
    /// The file to open again at its end, if the sound loops.
    again: Option<Bytes>,
    /// Frames read since the file was last opened.
    read: u64,
    /// Four frames of the file in a row. The next output lies between the middle two.
    window: [Frame; 4],
    /// How far past `window[1]` that is, in frames of the file.
    offset: f64,
    /// Frames of the file to one of the device.
    step: f64,
    /// How many frames of the window are silence from after the end.
    past_end: usize,
}

impl Voice {
    pub(super) fn once(file: &Bytes, device_rate: u32) -> Option<Self> {
        let decoder = Decoder::open(file)?;
        let step = f64::from(decoder.rate()) / f64::from(device_rate);
        Some(Self { decoder, again: None, read: 0, window: [[0.0; 2]; 4], offset: 3.0, step, past_end: 0 })
    }

    pub(super) fn looped(file: &Bytes, device_rate: u32) -> Option<Self> {
        Some(Self { again: Some(file.clone()), ..Self::once(file, device_rate)? })
    }

    fn next_in_file(&mut self) -> Option<Frame> {
        if let Some(frame) = self.decoder.next() {
            self.read += 1;
            return Some(frame);
        }
        if (self.read as f64) < SHORTEST_LOOP_SECONDS * f64::from(self.decoder.rate()) {
            return None;
        }
        self.decoder = Decoder::open(self.again.as_ref()?)?;
        self.read = 1;
        self.decoder.next()
    }
}

impl Iterator for Voice {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        while self.offset >= 1.0 {
            self.offset -= 1.0;
            let frame = if self.past_end == 0 { self.next_in_file() } else { None };
            self.past_end += usize::from(frame.is_none());
            let [_, second, third, fourth] = self.window;
            self.window = [second, third, fourth, frame.unwrap_or_default()];
        }
        if self.past_end > 2 {
            return None;
        }
        let ([a, b, c, d], at) = (self.window, self.offset as f32);
        self.offset += self.step;
        Some([catmull_rom([a[0], b[0], c[0], d[0]], at), catmull_rom([a[1], b[1], c[1], d[1]], at)])
    }
}

/// The curve through four samples, `at` of the way from `b` to `c`. Straight lines would add a hiss.
fn catmull_rom([a, b, c, d]: [f32; 4], at: f32) -> f32 {
    b + 0.5 * at * (c - a + at * (2.0 * a - 5.0 * b + 4.0 * c - d + at * (3.0 * (b - c) + d - a)))
}
