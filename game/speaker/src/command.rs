//! What a speaker and its output have in common.

use pokelenny_pack::Bytes;

/// How long a piece of music takes to fade when another replaces it.
pub(crate) const FADE_SECONDS: f32 = 0.3;

/// Factors on the samples, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Volumes {
    pub(crate) music: f32,
    pub(crate) effects: f32,
}

impl Volumes {
    pub(crate) const FULL: Self = Self { music: 1.0, effects: 1.0 };
}

/// What a speaker asks of its output.
#[derive(Debug)]
pub(crate) enum Command {
    Play(Bytes),
    LoopMusic(Option<Bytes>),
    SetVolumes(Volumes),
}
