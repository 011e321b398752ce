//! Why a question cannot be asked.

use std::fmt;
use std::ops::RangeInclusive;

use crate::limits;
use crate::rich::{Block, Inline, RichText};
use crate::spelling::composed;

/// One reason that a question cannot be asked. It displays as a clause, such as "the prompt is empty".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Where it is.
    pub part: Part,
    /// What it is.
    pub flaw: Flaw,
}

/// A place in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The prompt.
    Prompt,
    /// The list of choices, items, pairs or gaps as a whole.
    List,
    /// One choice, item, pair, accepted answer or gap. Decoys count on from the pairs.
    Entry(usize),
    /// What is right.
    Key,
    /// A number's tolerance.
    Tolerance,
    /// A number's unit.
    Unit,
    /// The explanation.
    Explanation,
}

/// What is wrong. A `&str` names the thing, such as `choice`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It has no text.
    Empty(&'static str),
    /// It is past this many characters.
    TooLong(&'static str, usize),
    /// There are this many, which is outside the range.
    Count(&'static str, usize, RangeInclusive<usize>),
    /// This one is there twice.
    Repeated(&'static str, String),
    /// No choice is marked as right.
    NoKey,
    /// There is no answer to type.
    NoAnswer,
    /// This answer is nothing but wildcards.
    AcceptsAnything(String),
    /// Every stem has the same partner, and there is no other to pick.
    OnePartner,
    /// This should be a number, and is none or could be two.
    NotANumber(String),
    /// The tolerance is below zero.
    NegativeTolerance,
    /// The prompt marks the first number of gaps, and the task has the second.
    GapCount(usize, usize),
    /// A gap is marked where it cannot be filled.
    StrayGap,
    /// The gap at [`Part::Entry`] has this flaw.
    InGap(Box<Flaw>),
}

impl Fault {
    pub(crate) fn new(part: Part, flaw: Flaw) -> Self {
        Self { part, flaw }
    }

    /// The code of its diagnostic.
    pub fn code(&self) -> &'static str {
        self.flaw.words().0
    }

    /// How to mend it.
    pub fn hint(&self) -> String {
        self.flaw.words().2
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Part::Entry(index), Flaw::InGap(_)) = (self.part, &self.flaw) {
            write!(f, "gap {}: ", index + 1)?;
        }
        f.write_str(&self.flaw.words().1)
    }
}

impl Flaw {
    /// Its code, message and hint.
    fn words(&self) -> (&'static str, String, String) {
        let quoted = |text: &str| format!("\"{:.60}\"", text.replace(char::is_control, " "));
        let fixed = |code, message: &str, hint: &str| (code, message.to_owned(), hint.to_owned());
        match self {
            Self::Empty(what) => ("empty-text", format!("the {what} is empty"), format!("write the {what}")),
            Self::TooLong(what, most) => fixed(
                "limit",
                &format!("the {what} is longer than the limit of {most} characters"),
                "shorten it",
            ),
            Self::Count(what, count, range) => {
                let (least, most, plural) = (range.start(), range.end(), if *count == 1 { "" } else { "s" });
                let (code, past) = match *what {
                    "picture" => ("limit", format!("; the limit is {most}")),
                    _ if count > most => ("choice-count", format!("; the limit is {most}")),
                    _ => ("choice-count", String::new()),
                };
                (
                    code,
                    format!("it has {count} {what}{plural}{past}"),
                    format!("give it {least} to {most} {what}s"),
                )
            }
            Self::Repeated(what, text) => {
                let message = format!("the {what} {} is there twice", quoted(text));
                fixed("equal-choices", &message, "change or remove one of them")
            }
            Self::NoKey => fixed("missing-key", "no choice is marked as right", "mark the right choice"),
            Self::NoAnswer => fixed("missing-key", "it has no answer", "write the right answer"),
            Self::AcceptsAnything(text) => fixed(
                "missing-key",
                &format!("the answer {} accepts anything", quoted(text)),
                "write the right answer",
            ),
            Self::OnePartner => {
                fixed("equal-choices", "every pair has the same partner", "add a different partner")
            }
            Self::NotANumber(text) => {
                let message = format!("{} is not plainly one number", quoted(text));
                fixed("bad-number", &message, "write it like 1500, -2.5, 3/4 or 6.02e23, with no unit")
            }
            Self::NegativeTolerance => {
                fixed("bad-number", "the tolerance is below zero", "leave out its minus sign")
            }
            Self::GapCount(marked, answered) => {
                let message = format!(
                    "the number of gaps in the prompt is {marked}, but the answers are for {answered}"
                );
                fixed("bad-gap", &message, "give each <gap> in the prompt one answer, in order")
            }
            Self::StrayGap => {
                let hint = "remove the <gap>; only the prompt of a question with gaps can have one";
                fixed("bad-gap", "it has a gap that cannot be filled", hint)
            }
            Self::InGap(flaw) => flaw.words(),
        }
    }
}

pub(crate) fn too_long(what: &'static str, text: &str, most: usize) -> Option<Flaw> {
    (text.len() > most && text.chars().nth(most).is_some()).then_some(Flaw::TooLong(what, most))
}

/// What is wrong with a text that is shown. Its length is that of what a player reads.
pub(crate) fn text_fault(what: &'static str, text: &RichText, most: usize) -> Option<Flaw> {
    // Markup many times the limit is refused without being parsed.
    if text.markup().len() > 64 * most {
        return Some(Flaw::TooLong(what, most));
    }
    let mut length = 0;
    for inline in text.inlines() {
        match inline {
            Inline::Text { text, .. } => length += text.chars().count(),
            Inline::Formula { tex, .. }
                if let Some(flaw) = too_long("formula", &tex, limits::FORMULA_CHARS) =>
            {
                return Some(flaw);
            }
            Inline::Gap if what != "prompt" => return Some(Flaw::StrayGap),
            _ => length += 1,
        }
    }
    if length > most { Some(Flaw::TooLong(what, most)) } else { text.is_blank().then_some(Flaw::Empty(what)) }
}

pub(super) fn count_fault(what: &'static str, count: usize, range: RangeInclusive<usize>) -> Option<Fault> {
    (!range.contains(&count)).then(|| Fault::new(Part::List, Flaw::Count(what, count, range)))
}

/// The faults of a list whose entries a player must be able to tell apart.
pub(super) fn list_faults(
    what: &'static str,
    entries: &[RichText],
    range: RangeInclusive<usize>,
) -> Vec<Fault> {
    if let Some(fault) = count_fault(what, entries.len(), range) {
        return vec![fault];
    }
    let looks: Vec<_> = entries.iter().map(look).collect();
    let flaw = |(index, entry): (usize, &RichText)| {
        let repeat = || looks[..index].contains(&looks[index]).then(|| Flaw::Repeated(what, entry.plain()));
        Some(Fault::new(Part::Entry(index), text_fault(what, entry, limits::CHOICE_CHARS).or_else(repeat)?))
    };
    entries.iter().enumerate().filter_map(flaw).collect()
}

/// What `text` looks like: equal for two texts whose differences a player cannot see.
pub(super) fn look(text: &RichText) -> String {
    let markup = composed(text.markup());
    if !markup.contains("  ") && !markup.contains('\t') || !has_indentation(text) {
        return markup.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    markup.trim_end().to_owned()
}

fn has_indentation(text: &RichText) -> bool {
    let is_code = |it: &Inline| matches!(it, Inline::Text { style, .. } if style.code);
    text.markup().trim().contains('\n')
        || text.blocks().iter().any(|it| matches!(it, Block::Code(_)))
        || text.inlines().iter().any(is_code)
}
