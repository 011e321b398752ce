//! One player's save as text of a limited length, for a platform to keep.
//!
//! It is `1:` and then, deflated and in Base64, the file that carries a player. Where that is too long, the run and its
//! history follow the file as a digest, after a zero byte.

#[cfg(test)]
mod tests;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use pokelenny_pack::{Pack, limits};
use pokelenny_rules::quiz::{Detail, History, Run};

use crate::roster;
use crate::save::Save;

const FORMAT: u32 = 1;
/// A whole save deflates to about a tenth, so one that is longer than this many times the room is not tried.
const BEST_RATIO: usize = 20;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Newer,
    Damaged,
}

/// As much of `save`, whose run is `run`, as fits in `room` characters. None if not even the player's place does.
pub(crate) fn write(save: &Save, run: &Run, room: usize) -> Option<String> {
    let file = |save: &Save| roster::to_bytes(Some(&run.pack().id), save, &[]);
    let fit = |bytes: Vec<u8>| {
        let packed = (bytes.len() / BEST_RATIO <= room).then(|| compress_to_vec_zlib(&bytes, 6))?;
        Some(format!("{FORMAT}:{}", BASE64_STANDARD_NO_PAD.encode(packed))).filter(|it| it.len() <= room)
    };
    fit(file(save)).or_else(|| {
        let mut less = Save { history: History::default(), ..save.clone() };
        let steps = [
            (Detail::Questions, true),
            (Detail::Questions, false),
            (Detail::Opponents, false),
            (Detail::Place, false),
        ];
        steps.into_iter().find_map(|(detail, keeps_extras)| {
            if !keeps_extras {
                less.drop_extras();
            }
            let (saved, tables) = run.digest(detail);
            less.quiz = save.quiz.is_some().then_some(saved);
            fit([file(&less), vec![0], tables].concat())
        })
    })
}

/// The save in what [`write`] gave. `pack` may have been corrected since.
pub(crate) fn read(pack: &Pack, text: &str) -> Result<Save, Unreadable> {
    let (format, packed) = text.split_once(':').ok_or(Unreadable::Damaged)?;
    if format.parse().is_ok_and(|it: u32| it > FORMAT) {
        return Err(Unreadable::Newer);
    }
    let packed = BASE64_STANDARD_NO_PAD.decode(packed).map_err(|_| Unreadable::Damaged)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, limits::FILE_BYTES).map_err(|_| Unreadable::Damaged)?;
    let mut parts = bytes.splitn(2, |&it| it == 0);
    let (file, tables) = (parts.next().unwrap_or_default(), parts.next());
    let why = || if roster::Roster::parse(file).is_err() { Unreadable::Newer } else { Unreadable::Damaged };
    let mut save = roster::traveller(&pack.id, file).map_err(|_| why())?;
    if let Some((run, tables)) = save.quiz.as_mut().zip(tables) {
        save.history = run.expand(pack, tables).ok_or(Unreadable::Damaged)?;
    }
    Ok(save)
}
