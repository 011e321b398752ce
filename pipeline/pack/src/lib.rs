//! A pack is one file with everything that a PokéLenny game needs.
//!
//! This crate holds its types and converts them to and from bytes. It touches no file. A pack that
//! [`Pack::from_bytes`] accepts has passed every index check, so its users may index without checking.

#[macro_use]
mod named;

mod art;
mod blocks;
mod body;
mod bytes;
mod codec;
mod content;
mod figure;
mod grid;
mod id;
mod indexed;
mod integrity;
mod language;
pub mod limits;
mod pack;
mod quiz;
pub mod reaper;
mod rekind;
mod results;
mod rich;
mod shuffle;
mod sound;
pub mod spelling;
mod stack;
mod task;
mod thing;
mod typeset;
mod vorbis;
mod world;

pub use art::{Image, Picture, Rgb, Theme, Weather};
pub use body::{Body, PlainView};
pub use bytes::Bytes;
pub use codec::PackError;
pub use content::{Map, Opponent, Question};
pub use figure::{FigureColors, Look, Markers, Ramp, sheet};
pub use id::is_safe_id;
pub use language::Language;
pub use pack::Pack;
pub use quiz::{Goal, Preset, QuizRules};
pub use results::{Progress, QuestionResult, ResponseCount, Results, ResultsError};
pub use rich::{Block, Inline, Line, RichText, Style};
pub use shuffle::Shuffle;
pub use sound::Sound;
pub use task::{
    Deal, Fault, Filling, Flaw, Gap, Gaps, Grade, Kind, Matching, Multiple, Number, Order, Pair, Part,
    Response, Single, Summary, Task, Typed, grade,
};
pub use thing::{Thing, ThingKind};
pub use typeset::{Formula, Illustration, Shape, Step};
pub use vorbis::vorbis_headers_fit;
pub use world::{Cell, Crossing, Frame, Layer, Pos, Tile, World};
