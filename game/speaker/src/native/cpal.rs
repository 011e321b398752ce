//! The default device on Windows and macOS.

use std::sync::mpsc::{self, Receiver};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;
use crate::command::Command;

/// Plays until the speaker is dropped.
pub(super) fn run(commands: Receiver<Command>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    let mut mixer = Mixer::new(commands, config.sample_rate);
    let mut block = Vec::new();
    let (finish, finished) = mpsc::channel();
    // Both systems mix in `f32`, whatever the hardware takes.
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        block.resize(samples.len() / channels, [0.0; 2]);
        if !mixer.fill(&mut block) {
            let _ = finish.send(());
        }
        samples.fill(0.0);
        for (speakers, &[left, right]) in samples.chunks_exact_mut(channels).zip(&block) {
            match speakers {
                [only] => *only = (left + right) / 2.0,
                _ => speakers[..2].copy_from_slice(&[left, right]),
            }
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    finished.recv().ok()
}
