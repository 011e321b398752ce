//! Output through Web Audio. The browser decodes; `speaker.js` is the other half of this module.

#![allow(unsafe_code, reason = "calls into the page")]

use pokelenny_pack::Bytes;

use crate::command::{Command, FADE_SECONDS, Volumes};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn speaker_load(bytes: *const u8, length: usize) -> u32;
    safe fn speaker_play(sound: u32);
    safe fn speaker_loop_music(sound: u32);
    safe fn speaker_fade_music(seconds: f32);
    safe fn speaker_set_volumes(music: f32, effects: f32);
}

pub(crate) struct Output {
    /// The files that the page has been given, with its numbers for them.
    loaded: Vec<(Bytes, u32)>,
}

impl Output {
    pub(crate) fn open() -> Option<Self> {
        speaker_set_volumes(Volumes::FULL.music, Volumes::FULL.effects);
        Some(Self { loaded: Vec::new() })
    }

    pub(crate) fn send(&mut self, command: Command) {
        match command {
            Command::Play(file) => speaker_play(self.load(file)),
            Command::LoopMusic(file) => {
                speaker_fade_music(FADE_SECONDS);
                if let Some(file) = file {
                    speaker_loop_music(self.load(file));
                }
            }
            Command::SetVolumes(volumes) => speaker_set_volumes(volumes.music, volumes.effects),
        }
    }

    fn load(&mut self, file: Bytes) -> u32 {
        if let Some((_, sound)) = self.loaded.iter().find(|(known, _)| *known == file) {
            return *sound;
        }
        // SAFETY: the page copies these bytes before it returns.
        let sound = unsafe { speaker_load(file.as_ptr(), file.len()) };
        self.loaded.push((file, sound));
        sound
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        speaker_fade_music(FADE_SECONDS);
    }
}
