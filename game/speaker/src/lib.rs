//! Plays a pack's music and effects: Ogg Vorbis or WAV, at any rate.
//!
//! Nothing here fails or blocks. Where there is no sound device, or a file cannot be decoded, there is silence.

#[cfg(target_arch = "wasm32")]
mod browser;
mod command;
mod decoder;
#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(target_arch = "wasm32")]
use browser::Output;
use command::{Command, Volumes};
#[cfg(not(target_arch = "wasm32"))]
use native::Output;
use pokelenny_pack::Bytes;

/// The script that a page runs after miniquad's loader, and before a wasm program that uses this crate.
pub const PAGE_SCRIPT: &str = include_str!("speaker.js");

/// The sound output. Dropping it stops all that it plays.
pub struct Speaker {
    output: Option<Output>,
    music: Option<Bytes>,
    volumes: Volumes,
}

impl Speaker {
    /// Plays on the default device, which is opened in the background.
    pub fn open() -> Self {
        Self { output: Output::open(), ..Self::silent() }
    }

    /// Plays nothing, and touches no device.
    pub fn silent() -> Self {
        Self { output: None, music: None, volumes: Volumes::FULL }
    }

    /// Plays an effect once, over whatever else is playing.
    pub fn play(&mut self, file: &Bytes) {
        if self.volumes.effects > 0.0 {
            self.send(Command::Play(file.clone()));
        }
    }

    /// Fades the music out, and loops `file` in its place. Naming what already plays changes nothing, so
    /// this may be called on every frame.
    pub fn loop_music(&mut self, file: Option<&Bytes>) {
        if self.music.as_ref() != file {
            self.music = file.cloned();
            self.send(Command::LoopMusic(file.cloned()));
        }
    }

    /// Sets both volumes, as factors on the samples: from 0 (silent) to 1 (as recorded, and as at first).
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        let volumes = Volumes { music: gain(music), effects: gain(effects) };
        if self.volumes != volumes {
            self.volumes = volumes;
            self.send(Command::SetVolumes(volumes));
        }
    }

    fn send(&mut self, command: Command) {
        if let Some(output) = &mut self.output {
            output.send(command);
        }
    }
}

/// `clamp` would let a NaN through.
fn gain(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(1.0) } else { 0.0 }
}
