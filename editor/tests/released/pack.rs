//! `pokelenny-pack`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::{Deref, RangeInclusive};

use pokelenny_pack::reaper::ReaperRules;
use pokelenny_pack::*;

use crate::macros::{Data, Serde};

items!(self { fn vorbis_headers_fit(&[u8], &[u8]) -> bool; fn is_safe_id(&str) -> bool; });

traits!(Image: Data + Default + Eq + Serde);
fields!(Image { width: u32, height: u32, rgba: Bytes });

traits!(Picture: Data + Copy + Ord + Hash);
places!(Picture {
    Title, Gate, Panel, PanelDark, PanelGold, Button, ButtonFocus, ButtonRight, ButtonWrong, Alert, Arrow,
    Book, Check, Clover, Coin, Cross, Heart, Lock, Pause, Shield, Sparkle, Star, Stopwatch, Sword, Trophy, ..
});
items!(Picture { const ALL: &[Picture]; });
calls!(Picture { @const fn name(it: Picture) -> &'static str; });

traits!(Rgb: Data + Copy + Default + Ord + TryFrom<String, Error = String> + Serde);
const _: fn([u8; 3]) -> Rgb = Rgb;
traits!(String: From<Rgb>);

traits!(Theme: Data + Default + Eq + Serde);
fields!(Theme {
    id: String, name: String, weather: Weather, light: Rgb, palette: Option<String>, backdrop: String, ..
});

traits!(Weather: Data + Copy + Default + Eq + Serde);
places!(Weather { Clear, Petals, Rain, Leaves, Sand, Mist, Fireflies, Snow, Sparkles, .. });

traits!(Bytes: Data + Default + Eq + From<Vec<u8>> + Deref<Target = [u8]> + AsRef<[u8]> + Serde);

traits!(PackError: Data + Eq + Error);
variants!(PackError { NotAPack, Newer(u32), Damaged(String), TooLarge, .. });

traits!(Map: Data + Default + Eq + Serde);
fields!(Map { id: String, name: String, theme: usize, opponents: Vec<Opponent>, .. });

traits!(Opponent: Data + Default + Eq + Serde);
fields!(Opponent {
    id: String, name: String, role: String, greeting: String, parting: String, look: Look,
    portrait: Option<String>, place: Pos, questions: Vec<Question>, ..
});

traits!(Question: Data + Default + Eq + Serde);
fields!(Question {
    id: String, prompt: String, choices: Vec<String>, answer: usize, explanation: String, shuffle: Shuffle, ..
});

traits!(Shuffle: Data + Copy + Default + Eq + Serde);
places!(Shuffle { All, KeepLast, Never });

traits!(FigureColors: Data + Default + Eq + Serde);
fields!(FigureColors {
    markers: Markers, skin: BTreeMap<String, Ramp>, hair: BTreeMap<String, Ramp>,
    clothes: BTreeMap<String, Ramp>, ..
});
items!(FigureColors { fn swaps(&FigureColors, &Look) -> Vec<(Rgb, Rgb)>; });

traits!(Look: Data + Default + Ord + Hash + Serde);
fields!(Look {
    skin: String, hair: String, hair_color: String, clothes: String, clothes_color: String,
    accessory: Option<String>, ..
});
items!(Look { fn sheets(&Look) -> Vec<String>; });

traits!(Markers: Data + Default + Eq + Serde);
fields!(Markers { skin: Ramp, hair: Ramp, clothes: Ramp, .. });

const _: fn(Ramp) -> [Rgb; 4] = |it| it;

traits!(Goal: Data + Copy + Eq + Serde);
places!(Goal { LastMap, EveryOpponent });

traits!(QuizRules: Data + Eq + Default + Serde);
fields!(QuizRules {
    max_hp: u32, wrong_answer_hp: u32, xp_rate_start: u32, xp_rate_step: u32, xp_rate_cap: u32,
    rates_per_level: u32, questions_per_encounter: u32, right_answers_to_win: u32, perfect_rates: u32,
    perfect_hp: u32, bonus_one_in: u32, bonus_rates: u32, bonus_hp: u32, opponents_per_map: u32, goal: Goal,
    ..
});
items!(QuizRules {
    fn rate(&QuizRules, u32) -> u64;
    fn threshold(&QuizRules, u32) -> u64;
    fn faults(&QuizRules) -> Vec<(&'static str, u32, RangeInclusive<u32>)>;
});

traits!(QuestionResult: Data + Default + Eq + Serde);
fields!(QuestionResult { id: String, prompt: String, opponent: String, attempts: u32, misses: u32, .. });
items!(QuestionResult { fn new(&Question, &Opponent, u32, u32) -> QuestionResult; });

traits!(Results: Data + Default + Eq + Serde);
fields!(Results {
    project: String, title: String, player: String, level: u32, xp: u32, questions: Vec<QuestionResult>, ..
});
items!(Results {
    fn new(&Pack, &str, u32, u32, Vec<QuestionResult>) -> Results;
    fn to_bytes(&Results) -> Vec<u8>;
    fn from_bytes(&[u8]) -> Result<Results, ResultsError>;
});

traits!(ResultsError: Data + Eq + Error);
variants!(ResultsError { Newer(u64), Damaged(String), .. });

traits!(Sound: Data + Copy + Ord + Hash);
places!(Sound {
    MusicTitle, MusicOverworld, MusicBattle, MusicReaper, Cursor, Confirm, Cancel, Bump, Challenge,
    Transition, Right, Wrong, Bonus, Perfect, Capture, Retreat, Heal, LevelUp, Gate, Locked, Cross, GameOver,
    Victory, Key, Accept, Refuse, Tick, Clash, Hit, Hurt, Critical, Coin, Buy, Boss, ..
});
items!(Sound { const ALL: &[Sound]; });
calls!(Sound { @const fn name(it: Sound) -> &'static str; });

traits!(Cell: Data + Copy + Default + Eq);
items!(Cell {
    const EMPTY: Cell;
    fn new(usize, [bool; 3]) -> Cell;
    fn tile(Cell) -> Option<usize>;
    fn flips(Cell) -> [bool; 3];
});

traits!(Frame: Data + Copy + Default + Eq + Serde);
fields!(Frame { atlas: usize, rect: [u32; 4], millis: u32 });

traits!(Layer: Data + Default + Serde);
fields!(Layer { above: bool, offset: [f32; 2], color: [f32; 4], cells: Vec<Cell> });

traits!(Pos: Data + Copy + Default + Ord + Hash + From<[u32; 2]> + Display + Serde);
traits!([u32; 2]: From<Pos>);
fields!(Pos { x: u32, y: u32 });
calls!(Pos { @const fn new(x: u32, y: u32) -> Pos; });

traits!(Tile: Data + Default + Eq + Serde);
fields!(Tile { offset: [i32; 2], frames: Vec<Frame> });

traits!(World: Data + Default + Serde);
fields!(World {
    width: u32, height: u32, tile_size: [u32; 2], atlases: Vec<Image>, tiles: Vec<Tile>,
    layers: Vec<Layer>, right_to_left: bool, bottom_to_top: bool, walkable: Vec<bool>, spawn: Pos,
    crossings: Vec<u32>, ..
});
items!(World {
    fn index(&World, Pos) -> Option<usize>;
    fn is_walkable(&World, Pos) -> bool;
    fn reachable(&World, Pos, &[Pos]) -> Vec<bool>;
});
calls!(World { fn neighbours(it: &World, pos: Pos) -> impl Iterator<Item = Pos>; });

traits!(Pack: Data + Default + Serde);
fields!(Pack {
    id: String, title: String, subtitle: String, quiz: QuizRules, reaper: Option<ReaperRules>,
    world: World, maps: Vec<Map>, themes: Vec<Theme>, player: Look, figure_colors: FigureColors,
    images: BTreeMap<String, Image>, sounds: BTreeMap<String, Bytes>, font: Option<Bytes>, ..
});
items!(Pack {
    const FORMAT: u32;
    fn has_signature(&[u8]) -> bool;
    fn to_bytes(&Pack) -> Result<Vec<u8>, PackError>;
    fn from_bytes(&[u8]) -> Result<Pack, PackError>;
    fn verify(&Pack) -> Result<(), PackError>;
});
calls!(Pack { fn opponents(it: &Pack) -> impl Iterator<Item = (usize, &Opponent)>; });

mod limits {
    use std::ops::RangeInclusive;

    use pokelenny_pack::limits::*;

    items!(self {
        const MAP_SIDE: u32;
        const LAYERS: usize;
        const GROUP_DEPTH: usize;
        const MAPS: usize;
        const OPPONENTS: usize;
        const QUESTIONS: usize;
        const CHOICES: RangeInclusive<usize>;
        const PROMPT_CHARS: usize;
        const CHOICE_CHARS: usize;
        const EXPLANATION_CHARS: usize;
        const NAME_CHARS: usize;
        const ID_CHARS: usize;
        const FILE_BYTES: usize;
        const UNPACKED_BYTES: usize;
        const IMAGE_SIDE: u32;
    });
}

mod reaper {
    use std::ops::{Index, IndexMut, RangeInclusive};

    use pokelenny_pack::reaper::*;

    use crate::macros::{Data, Serde};

    traits!(Recipe: Data + Copy + Eq);
    items!(Recipe { fn operands(&Recipe) -> &[u32]; fn keeps(&Recipe, &Condition) -> bool; });
    calls!(Recipe { fn for_each(operands: Span, visit: impl FnMut(u32, Recipe)); });

    traits!(ReaperRules: Data + Default + Eq + Serde);
    fields!(ReaperRules {
        player: Player, backdrop: String, operands: Span, enemy_roll_percent: Span, growth: Growth,
        boss_every: u32, coins: Coins, shop: Shop, enemies: Vec<Enemy>, bosses: Vec<Enemy>,
        conditions: Vec<Condition>, ..
    });
    items!(ReaperRules {
        fn images(&ReaperRules) -> Vec<&str>;
        fn faults(&ReaperRules) -> Vec<(String, String)>;
    });

    traits!(Span: Data + Copy + Default + Eq + From<[u32; 2]> + Serde);
    traits!([u32; 2]: From<Span>);
    fields!(Span { min: u32, max: u32 });
    items!(Span { fn range(Span) -> RangeInclusive<u32>; });

    traits!(Player: Data + Default + Eq + Serde);
    fields!(Player {
        name: String, art: String, hp: u32, damage_per_point: u32, early_strike_percent: u32,
        critical_percent: u32, shop_lines: Vec<String>, game_over_lines: Vec<String>, ..
    });

    traits!(Growth: Data + Default + Eq + Serde);
    fields!(Growth { hp_percent: u32, atk_percent: u32, targets_step: u32, targets_cap: u32, .. });

    traits!(Coins: Data + Default + Eq + Serde);
    fields!(Coins { enemy: u32, boss: u32, condition: u32, .. });

    traits!(Upgrade: Data + Copy + Ord + Serde);
    places!(Upgrade { Hp, Atk, Def, Luck, Time });
    items!(Upgrade { const ALL: [Upgrade; 5]; fn key(Upgrade) -> &'static str; });

    traits!(Shop: Data + Default + Eq + Index<Upgrade, Output = Offer> + IndexMut<Upgrade> + Serde);
    fields!(Shop { hp: Offer, atk: Offer, def: Offer, luck: Offer, time: Offer, heal: u32, .. });

    traits!(Offer: Data + Default + Eq + Serde);
    fields!(Offer { name: String, gain: u32, price: u32, price_step: u32, .. });

    traits!(Enemy: Data + Default + Eq + Serde);
    fields!(Enemy {
        id: String, name: String, art: String, greeting: String, parting: String, hp: u32, damage: u32,
        atk_percent: u32, def_percent: u32, seconds: u32, targets: Span, ..
    });

    traits!(Operator: Data + Copy + Ord + Serde);
    places!(Operator { Add, Subtract, Multiply, Divide });
    items!(Operator { const ALL: [Operator; 4]; fn sign(Operator) -> char; });

    traits!(Parity: Data + Copy + Default + Eq + Serde);
    places!(Parity { Any, Odd, Even });

    traits!(Condition: Data + Default + Eq + Serde);
    fields!(Condition {
        id: String, name: String, forbid: Vec<Operator>, require: Vec<Operator>, operands: Parity, ..
    });
    items!(Condition { fn allows(&Condition, &[u32], &[Operator]) -> bool; });
}

mod sheet {
    use pokelenny_pack::sheet::*;

    items!(self { const SIZE: [u32; 2]; const WALK_FRAME: [u32; 2]; const BATTLE: [u32; 4]; });
}
