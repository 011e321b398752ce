//! The letters and numbers that name choices: `B`, `(b)`, `2.0`, `Option 2`, `B) Paris`.

use unicode_normalization::UnicodeNormalization;

/// The letters that label choices. The last is the Cyrillic letter that is typed for a Latin C, at C's index.
const ALPHABETS: &[&str] = &[
    "abcdefghijkl",
    "абвгд",
    "αβγδε",
    "أبجد",
    "ا",
    "אבגד",
    "กขคงจ",
    "アイウエオ",
    "कखगघ",
    "가나다라",
    "abс",
];

/// What a key or a choice is labelled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// A letter, as its index in the alphabet.
    Letter(usize),
    /// A number, which may count from 0 or from 1.
    Number(usize),
}

impl Label {
    /// The label that `text` is, with any brackets or stop around it.
    pub(super) fn of(text: &str) -> Option<Self> {
        if text.len() > 32 {
            return None;
        }
        let plain: String = text.nfkc().flat_map(char::to_lowercase).collect();
        let bare = plain.trim_start_matches(['(', '[', '"', '\'', ' ']);
        let bare = bare.trim_end_matches([')', ']', '"', '\'', ' ', '.', ',', ';', ':', '번']);
        match bare.parse::<char>() {
            Ok(letter) if letter.is_alphabetic() => {
                ALPHABETS.iter().find_map(|it| it.chars().position(|it| it == letter)).map(Self::Letter)
            }
            _ if bare.starts_with(|it: char| it.is_ascii_digit()) => {
                let number: f64 = bare.parse().ok()?;
                (number.fract() == 0.0 && number <= 100.0).then_some(Self::Number(number as usize))
            }
            _ => None,
        }
    }

    /// The label that begins `B) Paris` or `2. Paris`, and the text after it.
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        let (at, stop) = text.char_indices().take(4).find(|it| ").:-–．、）".contains(it.1))?;
        let (label, rest) = (&text[..at], &text[at + stop.len_utf8()..]);
        // Without a space, "2.5", "B.C." and "a-b" are whole answers.
        let is_set_apart = rest.starts_with(char::is_whitespace) || ")、）".contains(stop);
        let rest = rest.trim_start();
        (is_set_apart && !rest.is_empty()).then_some((Self::of(label)?, rest))
    }

    /// Its index, where numbers count from 1.
    pub(super) fn index(self) -> Option<usize> {
        match self {
            Self::Letter(index) => Some(index),
            Self::Number(number) => number.checked_sub(1),
        }
    }
}

/// Takes `A) `, `B) ` and so on off `choices` if each has its own, since the game shuffles and labels them.
pub(super) fn strip_labels(choices: &mut [String]) {
    let unlabelled = |(index, choice): (usize, &String)| match Label::split(choice) {
        _ if choice.is_empty() => Some(String::new()),
        // "1 - x" and "(a) + 1" are sums, and "1 : 2" is a ratio.
        Some((Label::Number(_), rest)) if choice.contains(':') && rest.parse::<f64>().is_ok() => None,
        Some((label, rest))
            if label.index() == Some(index)
                && !choice[..choice.len() - rest.len()].contains(['-', '–'])
                && !rest.starts_with(['+', '*', '/', '=']) =>
        {
            Some(rest.to_owned())
        }
        _ => None,
    };
    let Some(plain) = choices.iter().enumerate().map(unlabelled).collect::<Option<Vec<_>>>() else { return };
    // In "1. Weltkrieg" and "2. Weltkrieg" the numbers are all that tells the choices apart.
    let are_ordinals = choices.first().is_some_and(|it| it.starts_with("1."))
        && plain.get(1).is_some_and(|it| *it == plain[0]);
    if !are_ordinals {
        choices.clone_from_slice(&plain);
    }
}

/// The choices in `A) Oak B) Elm`, without their labels, if there are several. The first may have any letter.
pub(super) fn split_run(text: &str) -> Option<Vec<&str>> {
    const MOST: usize = 8;
    let open = if text.starts_with('(') { "(" } else { "" };
    let first = text[open.len()..].chars().next().filter(char::is_ascii_alphabetic)?;
    let after = &text[open.len() + 1..];
    let stop = [")", ". ", ": ", "->", "、", "．"].into_iter().find(|it| after.starts_with(it))?;
    let (mut rest, mut parts) = (&after[stop.len()..], Vec::new());
    let is_gap = |it: char| it.is_whitespace() || ",;|".contains(it);
    for letter in (first..).skip(1).take(MOST) {
        let label = format!("{open}{letter}{stop}");
        let mut places = rest.match_indices(label.as_str()).map(|it| it.0);
        let Some(at) = places.find(|&at| rest[..at].ends_with(is_gap)) else { break };
        parts.push(rest[..at].trim_end_matches(is_gap).trim_start());
        rest = &rest[at + label.len()..];
    }
    parts.push(rest.trim());
    (parts.len() > 1).then_some(parts)
}

/// Which letter `key` is, where a Latin B and a Cyrillic В look alike but are the second and the third.
///
/// The first of `others` that only one of the two alphabets has decides.
pub(super) fn unconfuse<'a, 'b>(key: &'a str, mut others: impl Iterator<Item = &'b str>) -> &'a str {
    if !["B", "В"].contains(&key.trim_end_matches([')', '.'])) {
        return key;
    }
    let decides = |other: &str| match other.trim_end_matches([')', '.']).to_lowercase().as_str() {
        "c" | "d" | "с" => Some("B"),
        "б" | "г" => Some("В"),
        _ => None,
    };
    others.find_map(decides).unwrap_or(key)
}

/// Whether `key` lists several labels, as `1,3`, `A & C` and `AC` do.
pub(super) fn is_several(key: &str, choices: usize) -> bool {
    let is_label = |part: &str| Label::of(part).and_then(Label::index).is_some_and(|it| it < choices);
    let parts = key.split(|it: char| !it.is_alphanumeric()).filter(|it| !["", "and", "or"].contains(it));
    let is_ascending = key.as_bytes().is_sorted_by(|a, b| a < b);
    let is_run = key.len() > 1
        && is_ascending
        && key.bytes().all(|it| (b'A'..).take(choices.clamp(6, 12)).any(|letter| letter == it));
    is_run || (parts.clone().nth(1).is_some() && parts.clone().all(is_label))
}

/// The labels that `key` lists, in its order, if it is nothing else: `1,3`, `C > A > B`, `A and C` or `AC`.
pub(super) fn listed(key: &str) -> Option<Vec<&str>> {
    const ANDS: [&str; 8] = ["", "and", "und", "et", "y", "и", "和", "dan"];
    let mut labels: Vec<_> =
        key.split(|it: char| !it.is_alphanumeric()).filter(|it| !ANDS.contains(it)).take(64).collect();
    if let [run] = labels[..]
        && run.len() <= 12
        && run.bytes().all(|it| it.is_ascii_alphabetic())
    {
        labels = (0..run.len()).map(|at| &run[at..=at]).collect();
    }
    (labels.len() > 1 && labels.iter().all(|it| Label::of(it).is_some())).then_some(labels)
}
