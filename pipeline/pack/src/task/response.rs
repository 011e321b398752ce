//! How a task is put to a player, what they give back, and what comes of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// What a player is shown of a task, and in which order. Every index is into the task's own lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Deal {
    /// The choices, items or partners, in the order shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offered: Vec<usize>,
    /// The stems or gaps that are asked, in the order shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<usize>,
    /// For each gap that is asked, the choices of its list in the order shown; none if it is typed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lists: Vec<Vec<usize>>,
}

/// What a player gives, finished or not. Every index is into the task's own lists, never into a [`Deal`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Response {
    /// One choice.
    Choice(usize),
    /// The choices that are ticked.
    Choices(BTreeSet<usize>),
    /// A word, a phrase or a number, as it was typed.
    Text(String),
    /// Every item, from first to last.
    Order(Vec<usize>),
    /// Stems, each with its partner.
    Pairs(BTreeMap<usize, usize>),
    /// Gaps, each with what fills it.
    Gaps(BTreeMap<usize, Filling>),
}

/// What a player puts in a gap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Filling {
    /// One from the gap's list.
    Choice(usize),
    /// What they typed.
    Text(String),
}

impl From<Filling> for Response {
    fn from(filling: Filling) -> Self {
        match filling {
            Filling::Choice(index) => Self::Choice(index),
            Filling::Text(text) => Self::Text(text),
        }
    }
}

/// The judgement on a response. A later variant outweighs an earlier one when parts are put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// It is right.
    Right,
    /// It is off only in its spelling, which earns one more try.
    Almost,
    /// It is wrong.
    Wrong,
    /// A number was asked for, and this is none. It costs nothing.
    NotANumber,
    /// Something is left empty, or it does not fit the task. It costs nothing.
    Unfinished,
}

impl Grade {
    pub(super) fn right_if(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }

    /// Whether the response counts as an answer at all.
    pub fn is_answer(self) -> bool {
        self <= Self::Wrong
    }
}

/// A task in plain text, as the `questions` command prints it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Everything that could be given, the key included.
    pub choices: Vec<String>,
    /// What is right.
    pub key: Vec<String>,
    /// For matching, the stem of each of `key`.
    pub stems: Vec<String>,
}

impl Summary {
    /// What is right, with each partner after its stem.
    pub fn key_lines(self) -> Vec<String> {
        if self.stems.is_empty() {
            return self.key;
        }
        self.stems.iter().zip(&self.key).map(|(stem, partner)| format!("{stem} → {partner}")).collect()
    }

    /// The summary of a task that offers nothing but its key.
    pub(super) fn of_key(key: Vec<String>) -> Self {
        Self { choices: key.clone(), key, stems: Vec::new() }
    }
}
