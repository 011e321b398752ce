//! Sizes past which input is refused. Each is well above real use.

/// Tiles along either side of a map.
pub const MAP_SIDE: u32 = 1024;
/// Tiles in all the maps that differ from the base map.
pub const LAYOUT_TILES: usize = 1 << 22;
/// Tile layers in a map.
pub const LAYERS: usize = 64;
/// Depth of nested layer groups.
pub const GROUP_DEPTH: usize = 32;
/// Maps in a project.
pub const MAPS: usize = 1_000;
/// Opponents in a project.
pub const OPPONENTS: usize = 10_000;
/// Signs, guides, bosses and duellists in a project.
pub const THINGS: usize = 10_000;
/// Pages of a sign or a guide.
pub const PAGES: usize = 50;
/// Characters on one of those pages.
pub const PAGE_CHARS: usize = 4_000;
/// Seconds in a turn of a duel.
pub const TURN_SECONDS: std::ops::RangeInclusive<u32> = 1..=600;
/// Questions in a project.
pub const QUESTIONS: usize = 100_000;
/// Choices in a question, or items to put in order.
pub const CHOICES: std::ops::RangeInclusive<usize> = 2..=12;
/// Pairs to match, and decoys beside them.
pub const PAIRS: usize = 50;
/// Gaps in a prompt.
pub const GAPS: usize = 50;
/// Accepted answers to type, or choices in a gap's list.
pub const ACCEPTED: usize = 50;
/// Pictures in a question.
pub const PICTURES: usize = 16;
/// Characters in a formula.
pub const FORMULA_CHARS: usize = 2_000;
/// Characters in a prompt.
pub const PROMPT_CHARS: usize = 4_000;
/// Characters in a choice.
pub const CHOICE_CHARS: usize = 500;
/// Characters in a subtitle, or in a line that somebody says.
pub const LINE_CHARS: usize = 300;
/// Characters in an explanation.
pub const EXPLANATION_CHARS: usize = 4_000;
/// Characters in a title, a name or a role.
pub const NAME_CHARS: usize = 80;
/// Characters in an id.
pub const ID_CHARS: usize = 80;
/// Bytes in an input file.
pub const FILE_BYTES: usize = 64 << 20;
/// Bytes that an input file unpacks to.
pub const UNPACKED_BYTES: usize = 256 << 20;
/// Pixels along either side of an image.
pub const IMAGE_SIDE: u32 = 8_192;
