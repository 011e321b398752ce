//! Problems as data: what is wrong, where, and how to mend it.

use std::fmt;
use std::path::{Path, PathBuf};

use pokelenny_pack::Pos;
use serde::{Serialize, Serializer};

/// Whether a problem stops the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// Stops the build.
    Error,
    /// Worth a look.
    Warning,
}

/// The thing that a problem is about, so that the editor can go there. JSON has it as `kind:id`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// A map, by id.
    Map(String),
    /// An opponent, by id.
    Opponent(String),
    /// A question, by id.
    Question(String),
    /// A tile of the base map.
    Tile(Pos),
    /// A rule, by its key.
    Rule(String),
    /// A sign, a guide, a boss or a duellist, by id.
    Thing(String),
    /// A tile of the map with this id.
    MapTile(String, Pos),
}

impl Serialize for Subject {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&match self {
            Self::Map(id) => format!("map:{id}"),
            Self::Opponent(id) => format!("opponent:{id}"),
            Self::Question(id) => format!("question:{id}"),
            Self::Tile(pos) => format!("tile:{},{}", pos.x, pos.y),
            Self::Rule(key) => format!("rule:{key}"),
            Self::Thing(id) => format!("thing:{id}"),
            Self::MapTile(id, pos) => format!("map-tile:{id}:{},{}", pos.x, pos.y),
        })
    }
}

/// What would mend a problem. The command line words it as a flag or a key, and the editor as a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fix {
    /// Say what each column of a sheet holds.
    AssignColumns,
    /// Say how a bank's keys name their choices.
    ChooseKeyStyle,
    /// Say which worksheet to read.
    ChooseSheet,
    /// Say what stands between a sheet's cells.
    ChooseSeparator,
    /// Name a bank's text encoding.
    ChooseEncoding,
    /// Say how terms and their definitions are asked.
    ChoosePairStyle,
    /// Say which language of a bank to read.
    ChooseLanguage,
    /// Give the project a font that has its characters.
    ChooseFont,
    /// Mark the base map's walls, or clear some.
    EditWalls,
    /// Give an opponent another tile.
    MoveOpponent,
    /// Give a thing another tile.
    MoveThing,
    /// Mark where a map is left or entered.
    PlaceExit,
    /// Put an opponent on a map.
    AssignMap,
    /// Share the opponents out among the maps again.
    Rebalance,
    /// Let maps hold any number of opponents.
    AllowAnyMapSize,
    /// Put fewer opponents on each map.
    LowerOpponentsPerMap,
    /// Mark a question's right answer.
    MarkKey,
    /// Give questions ids of their own.
    RenewIds,
    /// Supply a question's missing picture, or take it out of the question.
    AddPicture,
}

/// One problem with a designer's input. It is boxed, so it is cheap to return as an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Diagnostic(Box<Details>);

/// The fields of a [`Diagnostic`], as `check --json` prints them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Details {
    /// Whether it stops the build.
    pub severity: Severity,
    /// The kind of problem, in `kebab-case`. Scripts rely on it.
    pub code: &'static str,
    /// The file at fault.
    #[serde(serialize_with = "lossy_path")]
    pub file: PathBuf,
    /// What is wrong.
    pub message: String,
    /// How to mend it, for somebody who has the files and the command line.
    pub hint: String,
    /// What would mend it, where that is something that a program can offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
    /// The line or row, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// What it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Subject>,
    /// What else it is about, where one warning stands for many.
    #[serde(skip)]
    pub others: Vec<Subject>,
}

fn lossy_path<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl Diagnostic {
    /// A problem that stops the build.
    pub fn error(
        code: &'static str,
        file: impl Into<PathBuf>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        let (file, message, hint) = (file.into(), message.into(), hint.into());
        let (severity, others) = (Severity::Error, Vec::new());
        Self(Box::new(Details {
            severity,
            code,
            file,
            message,
            hint,
            fix: None,
            line: None,
            subject: None,
            others,
        }))
    }

    /// A problem that is worth a look.
    pub fn warning(
        code: &'static str,
        file: impl Into<PathBuf>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        let mut diagnostic = Self::error(code, file, message, hint);
        diagnostic.severity = Severity::Warning;
        diagnostic
    }

    /// The same problem, at a line or row that counts from 1.
    #[must_use]
    pub fn at_line(mut self, line: impl Into<Option<usize>>) -> Self {
        self.line = line.into();
        self
    }

    /// The same problem, about `subject`.
    #[must_use]
    pub fn about(mut self, subject: Subject) -> Self {
        self.subject = Some(subject);
        self
    }

    /// The same problem, which `fix` would mend.
    #[must_use]
    pub fn fixed_by(mut self, fix: impl Into<Option<Fix>>) -> Self {
        self.fix = fix.into();
        self
    }

    /// Everything that it is about.
    pub fn subjects(&self) -> impl Iterator<Item = &Subject> {
        self.subject.iter().chain(&self.others)
    }

    /// Whether it stops the build.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl std::ops::Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl std::ops::DerefMut for Diagnostic {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{severity}[{}]: {}", self.code, self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}\n  fix: {}", self.message, self.hint)
    }
}

impl std::error::Error for Diagnostic {}
