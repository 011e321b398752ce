//! The default device on Windows and macOS.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;
use crate::command::Command;

/// How long to wait before looking for a device again.
const RETRY: Duration = Duration::from_secs(1);

/// The mixer, and its rate. A later device is asked for the same.
type Shared = (Arc<Mutex<Mixer>>, u32);

/// Plays until the speaker is dropped, on whichever device is the default once the last has gone.
pub(super) fn run(commands: Receiver<Command>) -> Option<()> {
    let rate = cpal::default_host().default_output_device()?.default_output_config().ok()?.sample_rate();
    let shared = (Arc::new(Mutex::new(Mixer::new(commands, rate))), rate);
    // With no device, commands are still obeyed, so that they do not pile up.
    while play(&shared).is_none() && shared.0.lock().ok()?.fill(&mut []) {
        std::thread::sleep(RETRY);
    }
    Some(())
}

/// Plays until the speaker is dropped. It fails if there is no device, or the device goes.
fn play((mixer, sample_rate): &Shared) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config =
        cpal::StreamConfig { sample_rate: *sample_rate, ..device.default_output_config().ok()?.config() };
    let channels = usize::from(config.channels).max(1);
    let (mixer, mut block) = (mixer.clone(), Vec::new());
    let (finish, finished) = mpsc::channel();
    let fail = finish.clone();
    // Both systems mix in `f32`, whatever the hardware takes.
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        block.resize(samples.len() / channels, [0.0; 2]);
        if !mixer.lock().is_ok_and(|mut it| it.fill(&mut block)) {
            let _ = finish.send(Some(()));
        }
        samples.fill(0.0);
        for (speakers, &[left, right]) in samples.chunks_exact_mut(channels).zip(&block) {
            match speakers {
                [only] => *only = (left + right) / 2.0,
                _ => speakers[..2].copy_from_slice(&[left, right]),
            }
        }
    };
    let hear = move |error: cpal::Error| {
        if matches!(error.kind(), cpal::ErrorKind::DeviceNotAvailable | cpal::ErrorKind::StreamInvalidated) {
            let _ = fail.send(None);
        }
    };
    let stream = device.build_output_stream(config, fill, hear, None).ok()?;
    stream.play().ok()?;
    finished.recv().ok()?
}
