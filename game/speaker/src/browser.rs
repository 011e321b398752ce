//! Output through Web Audio. The browser decodes what it can; `speaker.js` is the other half of this module.

#![allow(unsafe_code, reason = "calls into the page")]

use std::cell::RefCell;

use pokelenny_pack::Bytes;

use crate::command::{Command, FADE_SECONDS, Volumes};
use crate::decoder::Decoder;

/// A sound that is decoded here ends after this many frames, which are twelve minutes of a CD.
const MOST_FRAMES: usize = 32_000_000;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn speaker_load(sound: usize, bytes: *const u8, length: usize);
    fn speaker_decoded(sound: usize, samples: *const u8, length: usize, rate: u32);
    safe fn speaker_play(sound: usize);
    safe fn speaker_loop_music(sound: usize);
    safe fn speaker_fade_music(seconds: f32);
    safe fn speaker_set_volumes(music: f32, effects: f32);
}

thread_local! {
    /// The files that the page has been given. Each one's index is its name there.
    static LOADED: RefCell<Vec<Bytes>> = const { RefCell::new(Vec::new()) };
}

pub(crate) struct Output;

impl Output {
    pub(crate) fn open() -> Option<Self> {
        speaker_set_volumes(Volumes::FULL.music, Volumes::FULL.effects);
        Some(Self)
    }

    pub(crate) fn send(&mut self, command: Command) {
        match command {
            Command::Play(file) => speaker_play(load(file)),
            Command::LoopMusic(file) => {
                speaker_fade_music(FADE_SECONDS);
                if let Some(file) = file {
                    speaker_loop_music(load(file));
                }
            }
            Command::SetVolumes(volumes) => speaker_set_volumes(volumes.music, volumes.effects),
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        speaker_fade_music(FADE_SECONDS);
    }
}

fn load(file: Bytes) -> usize {
    LOADED.with_borrow_mut(|loaded| {
        loaded.iter().position(|it| *it == file).unwrap_or_else(|| {
            // SAFETY: the page copies these bytes before it returns.
            unsafe { speaker_load(loaded.len(), file.as_ptr(), file.len()) };
            loaded.push(file);
            loaded.len() - 1
        })
    })
}

/// The page calls this for a file that its browser cannot decode, and gets left and right samples by turns.
#[unsafe(no_mangle)]
extern "C" fn speaker_decode(sound: usize) {
    let Some(decoder) = LOADED.with_borrow(|loaded| Decoder::open(loaded.get(sound)?)) else { return };
    let (rate, frames) = (decoder.rate(), Vec::from_iter(decoder.take(MOST_FRAMES)));
    // SAFETY: the page copies these bytes before it returns.
    unsafe { speaker_decoded(sound, frames.as_ptr().cast(), size_of_val(&frames[..]), rate) };
}
