//! What a designer can say about a bank whose content leaves something open.

use pokelenny_files::text::Encoding;

/// Settles what a bank's content does not. Whatever is left unset is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Reading a bank", about = None, long_about = None)]
#[group(id = "bank-options")]
#[non_exhaustive]
pub struct Options {
    /// The text encoding, such as utf-8, windows-1252 or shift_jis
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// How the key names the right choice
    #[arg(long, value_name = "STYLE")]
    pub key: Option<KeyStyle>,
    /// What each column holds, from the left, such as ignore,question,choice,choice,key
    #[arg(long, value_name = "ROLES", value_delimiter = ',', ignore_case = true, allow_hyphen_values = true)]
    pub columns: Vec<Role>,
    /// The row that holds the headers, from 1; 0 if there is none
    #[arg(long, value_name = "ROW")]
    pub header_row: Option<usize>,
    /// The one worksheet to read, by name or by number from 1
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The character between cells, or `tab`
    #[arg(long, value_name = "CHAR", value_parser = separator)]
    pub separator: Option<char>,
    /// How terms and their definitions are asked
    #[arg(long, value_name = "STYLE")]
    pub pairs: Option<PairStyle>,
    /// Show each definition, and ask for its term
    #[arg(long)]
    pub reverse: bool,
    /// The questions' language, such as fr; of a bank in several, the one to read
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
}

fn separator(text: &str) -> Result<char, String> {
    match (text, text.parse::<char>()) {
        ("tab" | "\\t", _) => Ok('\t'),
        (_, Ok(char)) if char.is_ascii() && !"\"\r\n".contains(char) => Ok(char),
        _ => Err("give one ASCII character, such as ; or |, or the word tab".to_owned()),
    }
}

/// How a key names the right choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum KeyStyle {
    /// A is the first choice
    Letter,
    /// 1 is the first choice
    Position,
    /// 0 is the first choice
    Index,
    /// The key repeats the choice
    Text,
}

impl KeyStyle {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Letter, Self::Position, Self::Index, Self::Text];

    /// Its name after `--key`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Letter => "letter",
            Self::Position => "position",
            Self::Index => "index",
            Self::Text => "text",
        }
    }
}

/// How terms and their definitions are asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum PairStyle {
    /// Pick the definition from among those of other terms
    #[default]
    Choose,
    /// Type the definition
    Type,
    /// Match a few terms with their definitions at once
    Match,
}

impl PairStyle {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Choose, Self::Type, Self::Match];

    /// Its name after `--pairs`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Choose => "choose",
            Self::Type => "type",
            Self::Match => "match",
        }
    }

    /// Its name in a menu.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Choose => "Choose the answer",
            Self::Type => "Type the answer",
            Self::Match => "Match them up",
        }
    }
}

/// What a sheet's column holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Role {
    /// Nothing that the game uses
    #[default]
    #[value(alias = "-", alias = "skip")]
    Ignore,
    /// The prompt
    #[value(alias = "prompt")]
    Question,
    /// One choice
    #[value(alias = "option", alias = "wrong")]
    Choice,
    /// The letter, position or text of the right choice
    #[value(alias = "answer")]
    Key,
    /// The right choice itself, where the other choices are all wrong
    #[value(alias = "correct")]
    Right,
    /// Why the answer is right
    Explanation,
    /// Who asks it
    Opponent,
    /// Its topic
    Category,
    /// Its permanent id, as `export` writes it
    Id,
    /// Its kind, such as "multiple choice" or "essay"
    Type,
    /// A picture that goes with it
    Picture,
    /// A text to read before it
    Passage,
    /// How far off a number may be
    Tolerance,
    /// A number's unit
    Unit,
    /// Which choices may move: all, keep_last or never
    Shuffle,
    /// Whether its text has tags, as `export` writes it
    Markup,
}

impl Role {
    /// Every role.
    pub const ALL: &[Self] = &[
        Self::Ignore,
        Self::Question,
        Self::Choice,
        Self::Key,
        Self::Right,
        Self::Explanation,
        Self::Opponent,
        Self::Category,
        Self::Id,
        Self::Type,
        Self::Picture,
        Self::Passage,
        Self::Tolerance,
        Self::Unit,
        Self::Shuffle,
        Self::Markup,
    ];

    /// Its name after `--columns`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ignore => "ignore",
            Self::Question => "question",
            Self::Choice => "choice",
            Self::Key => "key",
            Self::Right => "right",
            Self::Explanation => "explanation",
            Self::Opponent => "opponent",
            Self::Category => "category",
            Self::Id => "id",
            Self::Type => "type",
            Self::Picture => "picture",
            Self::Passage => "passage",
            Self::Tolerance => "tolerance",
            Self::Unit => "unit",
            Self::Shuffle => "shuffle",
            Self::Markup => "markup",
        }
    }

    /// Its name in a menu.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Ignore => "Ignore",
            Self::Question => "Question",
            Self::Choice => "Choice",
            Self::Key => "Key",
            Self::Right => "Right choice",
            Self::Explanation => "Explanation",
            Self::Opponent => "Opponent",
            Self::Category => "Category",
            Self::Id => "Id",
            Self::Type => "Type",
            Self::Picture => "Picture",
            Self::Passage => "Passage",
            Self::Tolerance => "Tolerance",
            Self::Unit => "Unit",
            Self::Shuffle => "Shuffle",
            Self::Markup => "Markup",
        }
    }
}
