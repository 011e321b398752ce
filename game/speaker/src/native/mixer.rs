//! Adds the music and the effects together.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::voice::Voice;
use crate::command::{Command, FADE_SECONDS, Volumes};
use crate::decoder::Frame;

/// More effects than this at once are noise, so the oldest gives way.
pub(super) const MOST_EFFECTS: usize = 12;
/// A change of volume is spread over this time, or it would click.
const GLIDE_SECONDS: f32 = 0.02;

pub(super) struct Mixer {
    commands: Receiver<Command>,
    rate: u32,
    volumes: Volumes,
    music: Option<Track>,
    fading: Vec<Track>,
    effects: Vec<Track>,
}

struct Track {
    voice: Voice,
    gain: f32,
}

impl Mixer {
    pub(super) fn new(commands: Receiver<Command>, rate: u32) -> Self {
        Self { commands, rate, volumes: Volumes::FULL, music: None, fading: Vec::new(), effects: Vec::new() }
    }

    /// Overwrites `frames` with what comes next. False once the speaker has been dropped.
    pub(super) fn fill(&mut self, frames: &mut [Frame]) -> bool {
        frames.fill([0.0; 2]);
        loop {
            match self.commands.try_recv() {
                Ok(command) => self.obey(command),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return false,
            }
        }
        let [glide, fade] = [GLIDE_SECONDS, FADE_SECONDS].map(|seconds| 1.0 / (seconds * self.rate as f32));
        let Volumes { music, effects } = self.volumes;
        self.music.take_if(|track| !track.add_to(frames, music, glide));
        self.fading.retain_mut(|track| track.add_to(frames, 0.0, fade * music.max(0.1)) && track.gain > 0.0);
        self.effects.retain_mut(|track| track.add_to(frames, effects, glide));
        for sample in frames.as_flattened_mut() {
            *sample = sample.clamp(-1.0, 1.0);
        }
        true
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Play(file) => {
                let gain = self.volumes.effects;
                self.effects.extend(Voice::once(&file, self.rate).map(|voice| Track { voice, gain }));
                if self.effects.len() > MOST_EFFECTS {
                    self.effects.remove(0);
                }
            }
            Command::LoopMusic(file) => {
                self.fading.extend(self.music.take());
                let voice = file.and_then(|file| Voice::looped(&file, self.rate));
                self.music = voice.map(|voice| Track { voice, gain: 0.0 });
            }
            Command::SetVolumes(volumes) => self.volumes = volumes,
        }
    }
}

impl Track {
    /// Adds its next frames, while its gain moves to `target` by `step` a frame. False once it has ended.
    fn add_to(&mut self, frames: &mut [Frame], target: f32, step: f32) -> bool {
        for frame in frames {
            let Some([left, right]) = self.voice.next() else { return false };
            self.gain += (target - self.gain).clamp(-step, step);
            frame[0] += left * self.gain;
            frame[1] += right * self.gain;
        }
        true
    }
}
