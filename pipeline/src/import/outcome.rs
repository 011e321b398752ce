//! What a designer decides about an import, and what it did.

use std::collections::{BTreeMap, BTreeSet};

use pokelenny_files::diagnostic::Diagnostic;

use crate::topics::Grouping;

/// What a designer has decided about an import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decisions {
    /// Whether to remove the questions that are [missing](Imported::missing) from the bank.
    pub remove_missing: bool,
    /// The ids of those to remove in any case.
    pub remove: BTreeSet<String>,
    /// By a question's id: whether the item that [resembles](Imported::resemblances) it is that question.
    pub is_same: BTreeMap<String, bool>,
    /// Whether the items may be a small part of what goes by the bank's name, as one worksheet or a paste is.
    pub is_part: bool,
    /// Where new opponents go.
    pub grouping: Grouping,
}

impl Decisions {
    pub(super) fn removes(&self, missing: &Mention) -> bool {
        self.remove_missing || self.remove.contains(&missing.id)
    }
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Questions that were new.
    pub added: usize,
    /// Questions that the project had, and that changed.
    pub updated: usize,
    /// Questions that the project had just so.
    pub unchanged: usize,
    /// Opponents who were made for the new questions.
    pub opponents: usize,
    /// Signs that were put up or changed, for its descriptions.
    pub signs: usize,
    /// What is worth a look, at the bank's own path.
    pub warnings: Vec<Diagnostic>,
    /// What became of each item.
    pub fates: Vec<Fate>,
    /// The items that are like a question of the project, but not word for word.
    pub resemblances: Vec<Resemblance>,
    /// Questions that went to another opponent, for their topic's sake.
    pub moved: Vec<Mention>,
    /// Questions and signs that came from this bank, and are no longer in it.
    pub missing: Vec<Mention>,
    /// How many of those were removed.
    pub removed: usize,
    /// The indices of the bank's left-out items that the project has as questions. Those are not missing.
    pub spared: BTreeSet<usize>,
}

/// What became of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is a new question.
    Added,
    /// It changed a question.
    Updated,
    /// The project had it just so.
    Unchanged,
}

/// A question or a sign of the project's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mention {
    /// Its permanent id.
    pub id: String,
    /// What it asks, in plain text.
    pub prompt: String,
}

/// An item that may be a question of the project's, reworded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resemblance {
    /// The item's index.
    pub item: usize,
    /// The question, as it was.
    pub question: Mention,
    /// Whether it was taken to be that question, and so has its id.
    pub is_same: bool,
    /// Whether the designer should have a look.
    pub is_doubtful: bool,
}
