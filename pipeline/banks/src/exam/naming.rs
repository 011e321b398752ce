//! Which choices a written key names: `B`, `b) Oak`, `Oak`, `A and C`, `B (it has leaves)`, `1-c, 2-a`.

use super::question::Choice;
use super::signs::{self, digits};
use super::words::LETTER;
use super::{pools, truths};
use crate::cleaning::{fold, tidy, truth};
use crate::heading;
use crate::key::{find_labelled, find_text};
use crate::label::{Label, is_several, listed, unconfuse};
use crate::reason::Reason;

/// A question's choices, as a key could name them.
pub(super) struct Names<'a> {
    choices: &'a [Choice],
    texts: Vec<String>,
    /// Whether the test's keys are labels, so that one that is also a choice's text is a label too.
    are_labels: bool,
}

/// The label that `key` is: `b)`, `Option B`, `Letra B`.
pub(super) fn label(key: &str) -> Option<Label> {
    let counted = || digits(key).filter(|it| it.1.is_empty() && it.0 < 100).map(|it| Label::Number(it.0));
    let is_named =
        key.rsplit_once(' ').is_some_and(|it| it.0.len() > 2 && it.0.chars().all(char::is_alphabetic));
    let worded = || {
        key.rsplit_once(' ')
            .filter(|it| it.0.len() < 16 && LETTER.has(&fold(it.0)))
            .and_then(|it| Label::of(it.1))
    };
    Label::of(key.trim_end_matches('。'))
        .or_else(counted)
        .or_else(worded)
        .or_else(|| heading::label(key).filter(|_| is_named))
}

/// `key` parted before what may be a remark on it, in each way that it can be.
pub(super) fn remarked(key: &str) -> impl Iterator<Item = (&str, &str)> {
    const SIGNS: [&str; 17] = [
        " · ",
        " | ",
        " because ",
        "\t",
        "\n",
        " (",
        "（",
        " [",
        " - ",
        " – ",
        " — ",
        ". ",
        ") ",
        ": ",
        ", ",
        "。",
        "，",
    ];
    let mut ends: Vec<_> = SIGNS.iter().filter_map(|it| key.find(it)).filter(|&it| it > 0).collect();
    ends.sort_unstable_by(|a, b| b.cmp(a));
    ends.into_iter().map(|at| {
        let remark =
            key[at..].trim_start_matches(|it: char| it.is_whitespace() || "-–—.):,。，·|".contains(it));
        let inside = remark.strip_prefix(['(', '（', '[']).and_then(|it| it.strip_suffix([')', '）', ']']));
        (key[..at].trim_end(), inside.unwrap_or(remark))
    })
}

/// The parts of `a) Oak b) Elm` or `1. Oak, 2. Elm`, if it has several.
pub(super) fn parts(key: &str) -> Option<Vec<(Label, &str)>> {
    fn head(text: &str) -> Option<(Label, &str)> {
        let lettered =
            signs::offered(text).filter(|it| it.form.stop != ' ').and_then(|it| Some((it.label?, it.rest)));
        lettered.or_else(|| {
            signs::numbered(text).filter(|it| !it.is_weak).map(|it| (Label::Number(it.number), it.rest))
        })
    }
    let (mut last, mut parts) = (head(key).filter(|_| key.len() < 4_000)?, Vec::new());
    for (at, gap) in key.match_indices([' ', '\n', '\t', ';', '；']) {
        let from = key.len() - last.1.len();
        let follows = |it: &(Label, &str)| matches!((last.0, it.0), (Label::Letter(a), Label::Letter(b)) | (Label::Number(a), Label::Number(b)) if a < b && b < a + 4);
        // In "(unlike option d)" no part begins.
        let is_aside = || key[from..at].rfind('(') > key[from..at].rfind(')');
        if let Some(next) = head(&key[at + gap.len()..]).filter(|it| at > from && follows(it) && !is_aside())
        {
            parts.push((last.0, key[from..at].trim_end_matches([',', ';', ' ', '\t'])));
            last = next;
        }
    }
    parts.push(last);
    (parts.len() > 1).then_some(parts)
}

/// The letters and numbers of `1-c, 2-a` or `A2 B1`, if it has nothing else.
pub(super) fn labels(mut key: &str) -> Option<Vec<Label>> {
    let mut labels = Vec::new();
    while let Some(at) = key.find(char::is_alphanumeric).filter(|_| labels.len() < 128) {
        let letter = || {
            let (letter, rest) = key[at..].split_at(key[at..].ceil_char_boundary(1));
            Some((Label::of(letter).filter(|_| !rest.starts_with(char::is_lowercase))?, rest))
        };
        let (label, rest) = digits(&key[at..]).map(|it| (Label::Number(it.0), it.1)).or_else(letter)?;
        labels.push(label);
        key = rest;
    }
    Some(labels)
}

impl<'a> Names<'a> {
    pub(super) fn new(choices: &'a [Choice], are_labels: bool) -> Self {
        Self { choices, texts: choices.iter().map(|it| tidy(&it.text().written(""))).collect(), are_labels }
    }

    /// The choices that `key` names, in its order, and what else it says.
    pub(super) fn named<'k>(&self, key: &'k str) -> Result<(Vec<usize>, &'k str), Reason> {
        let unknown = || Reason::UnknownKey(key.chars().take(200).collect());
        if key.len() > 8_000 {
            return Err(unknown());
        } else if let Some(found) = self.all(key) {
            return Ok((found, ""));
        } else if key.contains(" // ") {
            let hint = "keep only the keys of this version in the table";
            return Err(Reason::Malformed("the table of keys has several for it", hint));
        } else if is_several(key, self.choices.len()) {
            return Err(Reason::SeveralRight);
        }
        let closed = || {
            key.split_once([')', '.', '、', '．'])
                .filter(|it| it.0.chars().count() == 1 && it.1.chars().nth(1) != Some('.'))
        };
        let (found, remark) =
            remarked(key).chain(closed()).find_map(|it| Some((self.all(it.0)?, it.1))).ok_or_else(unknown)?;
        // In `B (or C)` and `B) Elm`, where B is Oak, the remark takes the key back.
        let words = remark.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let cites = |it: &str| {
            self.choices.iter().enumerate().any(|(at, own)| {
                own.letter.as_str().eq_ignore_ascii_case(it) && it != "a" && !found.contains(&at)
            })
        };
        let is_hedged = words.clone().count() <= 3 && words.clone().any(cites) && !remark.contains(':');
        let is_listed = key.strip_suffix(remark).is_some_and(|it| it.trim_end().ends_with([',', '，']))
            && words.clone().take(2).any(cites);
        let is_hedged = is_hedged
            || is_listed
            || (words.clone().nth(1).is_some()
                && words.clone().all(|it| Label::of(it).is_some_and(|it| matches!(it, Label::Letter(_)))));
        match find_text(remark, &self.texts) {
            Some(at) if found == [at] => Ok((found, "")),
            None if !is_hedged && parts(key).is_none() => Ok((found, remark)),
            _ => Err(unknown()),
        }
    }

    fn all(&self, key: &str) -> Option<Vec<usize>> {
        let each =
            |keys: Vec<&str>| keys.into_iter().map(|it| self.one(it.trim())).collect::<Option<Vec<_>>>();
        let is_either = key.contains('/');
        let lettered = || {
            let is_word = key.chars().all(char::is_lowercase) && !key.chars().is_sorted();
            let is_run = key.chars().all(char::is_alphanumeric) && key.chars().count() <= self.choices.len();
            let run = is_run.then(|| key.matches(|_| true).collect());
            let found = listed(key).or(run).filter(|_| !is_word && !is_either)?;
            found.into_iter().map(|it| self.labelled(it, label(it)?)).collect::<Option<Vec<_>>>()
        };
        let worded = || {
            ["\n", ";", ",", "→", ">", " - ", " and "]
                .iter()
                .filter(|it| key.contains(**it))
                .find_map(|it| each(key.splitn(64, it).collect()))
        };
        let in_parts = || {
            parts(key)?
                .into_iter()
                .map(|(label, text)| {
                    self.labelled("", label).filter(|&it| find_text(text, &self.texts) == Some(it))
                })
                .collect()
        };
        let found: Vec<usize> =
            self.one(key).map(|it| vec![it]).or_else(lettered).or_else(in_parts).or_else(worded)?;
        (!found.is_empty() && (1..found.len()).all(|at| !found[..at].contains(&found[at]))).then_some(found)
    }

    fn one(&self, key: &str) -> Option<usize> {
        if let Some(at) = pools::named(key, self.choices) {
            return Some(at);
        }
        let by_text = find_text(key, &self.texts).or_else(|| self.by_truth(key));
        let Some(label) = label(key) else { return by_text.or_else(|| find_labelled(key, &self.texts)) };
        match (self.labelled(key, label), by_text, label) {
            (Some(at), Some(other), _) if at != other && !self.are_labels => None,
            (Some(at), ..) => Some(at),
            // A number could be a position as well as a choice's text.
            (None, Some(at), Label::Number(number))
                if self.are_labels && (1..=self.texts.len()).contains(&number) =>
            {
                (at + 1 == number).then_some(at)
            }
            (None, ..) => by_text,
        }
    }

    fn by_truth(&self, key: &str) -> Option<usize> {
        let [yes, no] = &self.texts[..] else { return None };
        let pair = truths::pair_of(yes, no)?;
        truths::side(key, pair).or(truth(key).map(|it| it.1))
    }

    /// The one choice with this `label`, which is `written` so. Letters also count choices that have none.
    pub(super) fn labelled(&self, written: &str, label: Label) -> Option<usize> {
        let letters = || self.choices.iter().map(|it| it.letter.as_str());
        let label = Label::of(unconfuse(written, letters()))
            .filter(|_| !letters().any(|it| it == written))
            .unwrap_or(label);
        let is_exact = letters().any(|it| !it.is_empty() && it == written);
        let is_it = |at: &usize| match (self.choices[*at].label, label) {
            _ if is_exact => self.choices[*at].letter.as_str() == written,
            (None | Some(Label::Number(_)), Label::Letter(index)) => *at == index,
            (own, _) => own == Some(label),
        };
        let mut found = (0..self.choices.len()).filter(is_it);
        found.next().filter(|_| found.next().is_none())
    }
}
