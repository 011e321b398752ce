//! `pokelenny-speaker`.

use pokelenny_pack::Bytes;
use pokelenny_speaker::*;

use crate::macros::Auto;

items!(self { const PAGE_SCRIPT: &str; });

traits!(Speaker: Auto);
items!(Speaker {
    fn open() -> Speaker;
    fn silent() -> Speaker;
    fn play(&mut Speaker, &Bytes);
    fn loop_music(&mut Speaker, Option<&Bytes>);
    fn set_volumes(&mut Speaker, f32, f32);
});
