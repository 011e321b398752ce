//! What a line begins with: a question's number, a choice's label, or a name such as `Answer:`.
//!
//! Every text that is given back is cut from the one that was given, so its formatting can be looked up.

use super::words::{EXPLANATION, KEY, NOTED, NUMBERED, is_unspaced};
use crate::cleaning::fold;
use crate::heading::{self, Heading};
use crate::label::Label;

pub(super) const TICKS: [char; 6] = ['✓', '✔', '✅', '☑', '☒', '√'];
const BOXES: [char; 9] = ['☐', '□', '❑', '▢', '◻', '⬜', '○', '◯', '❌'];
const BULLETS: [char; 9] = ['•', '-', '*', '+', '–', '◦', '▪', '·', '●'];

/// A number of two levels, such as 2.1, is kept as one: 2 of these, and 1.
const LEVEL: usize = 1_000_000;

/// How a number or a label is written. The items of one list are written alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) has_word: bool,
    pub(super) is_capital: bool,
    pub(super) has_bracket: bool,
    /// The sign after it, or a space.
    pub(super) stop: char,
}

/// The number with which `text` begins, in the digits of any script, and what follows.
pub(super) fn digits(text: &str) -> Option<(usize, &str)> {
    const ZEROS: [u32; 7] = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
    let value =
        |char: char| ZEROS.iter().find_map(|&it| u32::from(char).checked_sub(it).filter(|&it| it < 10));
    let (mut number, mut end) = (0, 0);
    for (count, char) in text.chars().enumerate() {
        let Some(digit) = value(char) else { break };
        if count == 6 {
            return None;
        }
        (number, end) = (10 * number + digit as usize, end + char.len_utf8());
    }
    (end > 0).then(|| (number, &text[end..]))
}

/// The sign after a number or a label, in its plainest form, and what follows.
pub(super) fn stop(text: &str) -> Option<(char, &str)> {
    let is_set_off =
        |it: &&str| ["- ", "– ", ") ", ": ", ". "].iter().any(|sign| it.starts_with(sign)) || *it == ":";
    let mut chars = text.strip_prefix(' ').filter(is_set_off).unwrap_or(text).chars();
    let stop = match chars.next()? {
        '.' | '．' | '。' => '.',
        ')' | '）' | ']' | '】' => ')',
        ':' | '：' => ':',
        '-' | '–' | '—' => '-',
        '\u{3000}' => '\t',
        sign @ ('、' | '/' | '\t') => sign,
        _ => return None,
    };
    let rest = chars.as_str();
    let doubled = rest.strip_prefix([')', '-']).filter(|it| ".)".contains(stop) && digits(it).is_none());
    let dashed = rest.strip_prefix(')').filter(|_| stop == '-');
    Some(dashed.map_or((stop, doubled.unwrap_or(rest)), |rest| (')', rest)))
}

/// A line that begins with a number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbered<'a> {
    pub(super) number: usize,
    pub(super) form: Form,
    /// What is written on the blank before it, as in `__B__ 1.`
    pub(super) filled: &'a str,
    pub(super) rest: &'a str,
    /// Whether it may as well be a quantity, as in `3 apples` and `2.5 m`.
    pub(super) is_weak: bool,
}

impl Numbered<'_> {
    /// Whether a list may start with it.
    pub(super) fn is_first(self) -> bool {
        self.number % LEVEL == 1
    }
}

pub(super) fn numbered(text: &str) -> Option<Numbered<'_>> {
    let (filled, text) = leading_blank(text.trim_start());
    let at = text.char_indices().take(20).find(|it| it.1.is_numeric())?.0;
    let (name, (mut number, mut after)) = (text[..at].trim_end(), digits(&text[at..])?);
    let has_bracket = ["(", "（", "["].contains(&name);
    let has_word = !name.is_empty() && !has_bracket;
    if has_word && !is_question_word(name) {
        return None;
    }
    let inner = after
        .strip_prefix('.')
        .and_then(digits)
        .filter(|it| it.0 < 100 && it.1.starts_with([' ', '\t', '.', ')']));
    if let Some((second, rest)) = inner.filter(|_| number < 100) {
        (number, after) = (number * LEVEL + second, rest);
    }
    after = after.trim_start_matches(['题', '題', '問', '번', 'º', '°']);
    let remarked = after.trim_start().strip_prefix('(').and_then(|it| it.split_once(')')).map(|it| it.1);
    after = remarked.filter(|it| has_word && it.starts_with([':', '.'])).unwrap_or(after);
    let is_apart = after.is_empty()
        || after.starts_with(char::is_whitespace)
        || (has_word && after.starts_with(is_unspaced));
    let (stop, rest) = stop(after).or(is_apart.then_some((' ', after)))?;
    let goes_on = match stop {
        '-' | '/' => digits(rest.trim_start()).is_some() || rest.starts_with(char::is_lowercase),
        ' ' => !has_word || (name.len() > 2 && rest.trim_start().starts_with(char::is_lowercase)),
        _ => "．.:".contains(stop) && digits(rest).is_some(),
    };
    if (has_bracket && stop != ')') || (has_word && goes_on && name.ends_with(['s', 'n']) && name.len() > 5) {
        return None;
    }
    let form = Form { has_word, has_bracket, stop, is_capital: false };
    Some(Numbered { number, form, filled, rest: rest.trim_start(), is_weak: goes_on || inner.is_some() })
}

fn is_question_word(name: &str) -> bool {
    let folded = fold(name);
    let word =
        [" no", " nr", " n", " number"].iter().find_map(|it| folded.strip_suffix(it)).unwrap_or(&folded);
    ["#", "№"].contains(&name) || NUMBERED.has(word) || heading::of(word) == Some(Heading::Question)
}

/// What is written on a blank or between brackets that begin `text`, and the rest.
pub(super) fn leading_blank(text: &str) -> (&str, &str) {
    let end = match text.chars().next() {
        Some('_') => {
            text.char_indices().take(40).take_while(|it| !it.1.is_numeric()).filter(|it| it.1 == '_').last()
        }
        Some('(' | '（') => {
            text.char_indices().take(12).take_while(|it| !it.1.is_numeric()).find(|it| ")）".contains(it.1))
        }
        _ => None,
    };
    let Some((blank, rest)) = end.map(|(at, sign)| text.split_at(at + sign.len_utf8())) else {
        return ("", text);
    };
    let filled = blank.trim_matches(|it: char| it.is_whitespace() || "_()（）".contains(it));
    // `(a) 3.` is a choice, and a blank has room in it.
    let is_label = !blank.starts_with('_') && !filled.is_empty() && !blank.contains(char::is_whitespace);
    if is_label || filled.chars().count() > 6 { ("", text) } else { (filled, rest.trim_start()) }
}

/// A line that is written as a choice.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Offered<'a> {
    /// None for one that has only a bullet or a box.
    pub(super) label: Option<Label>,
    pub(super) letter: &'a str,
    pub(super) form: Form,
    pub(super) bullet: Option<char>,
    /// Whether its box is ticked, if it has one.
    pub(super) ticked: Option<bool>,
    pub(super) rest: &'a str,
}

impl Offered<'_> {
    pub(super) fn index(self) -> Option<usize> {
        self.label?.index()
    }
}

pub(super) fn offered(text: &str) -> Option<Offered<'_>> {
    let mut choice = Offered { rest: text.trim_start(), ..Offered::default() };
    // Markdown numbers boxes as well.
    if let Some(item) = digits(choice.rest)
        .and_then(|it| it.1.strip_prefix(". "))
        .filter(|it| it.starts_with('[') && boxed(it).is_some())
    {
        choice.rest = item;
    }
    if let Some(rest) = choice.rest.strip_prefix(BULLETS) {
        let is_mark =
            choice.rest.starts_with(['*', '+']) && labelled(rest).is_some_and(|it| it.form.stop != ' ');
        if is_mark || rest.starts_with(char::is_whitespace) {
            (choice.bullet, choice.rest) = (choice.rest.chars().next(), rest.trim_start());
        }
    }
    let unboxed = |choice: &mut Offered| {
        if let Some((is_ticked, rest)) = boxed(choice.rest) {
            choice.ticked = Some(is_ticked);
            choice.rest = &choice.rest[choice.rest.len() - rest.len()..];
        }
    };
    unboxed(&mut choice);
    let is_listed = choice.bullet.is_some() || choice.ticked.is_some();
    if let Some(own) = labelled(choice.rest).filter(|it| !is_listed || !" -/".contains(it.form.stop)) {
        choice = Offered { bullet: choice.bullet, ticked: choice.ticked, ..own };
        unboxed(&mut choice);
    }
    (is_listed || choice.label.is_some()).then_some(choice)
}

/// Whether the box with which `text` begins is ticked, and what follows it.
fn boxed(text: &str) -> Option<(bool, &str)> {
    // A root sign looks like a tick.
    if let Some(rest) = text.strip_prefix(TICKS).filter(|_| !text.starts_with('√')) {
        return Some((true, rest.trim_start_matches([' ', '\t', '\u{fe0f}'])));
    } else if let Some(rest) = text.strip_prefix(BOXES) {
        return Some((false, rest.trim_start()));
    }
    let inside = text.strip_prefix(['[', '('])?;
    let end = inside.char_indices().take(8).find(|it| "])".contains(it.1))?.0;
    let (mark, rest) = (inside[..end].trim(), &inside[end + 1..]);
    let is_box = end > 0 && ["", "x", "X", "*", "✓", "✔"].contains(&mark);
    (is_box && (rest.starts_with(char::is_whitespace) || (rest.is_empty() && text.starts_with('['))))
        .then(|| (!mark.is_empty(), rest.trim_start()))
}

fn labelled(text: &str) -> Option<Offered<'_>> {
    let inside = text.strip_prefix(['(', '（', '[']).unwrap_or(text);
    let first = inside.chars().next()?;
    let (letter, after) = inside.split_at(first.len_utf8());
    let is_circled = matches!(first, '①'..='⑫' | 'Ⓐ'..='ⓩ');
    let is_spaced = is_circled || (first.is_uppercase() && after.starts_with(' '));
    let (stop, rest) = stop(after).or(is_spaced.then_some((if is_circled { ')' } else { ' ' }, after)))?;
    let has_bracket = inside.len() < text.len();
    let is_text = match stop {
        _ if has_bracket => stop != ')',
        // "e.g." and `a.sort()`
        '.' => {
            let is_short = rest.starts_with(char::is_alphabetic) && rest.chars().nth(1) == Some('.');
            is_short
                || (first.is_lowercase() && rest.starts_with(char::is_lowercase) && rest.contains(['(', '=']))
        }
        '-' | '/' => !rest.starts_with(' ') && first.is_ascii(),
        _ => false,
    };
    let label = (!is_text && (is_circled || first.is_alphabetic())).then(|| Label::of(letter))??;
    let form = Form { has_word: false, is_capital: first.is_uppercase(), has_bracket, stop };
    Some(Offered { label: Some(label), letter, form, rest: rest.trim_start(), ..Offered::default() })
}

/// What the name before a line's colon means, and what follows it.
pub(super) fn field(text: &str) -> Option<(Heading, &str)> {
    let text = text.trim_start_matches(|it: char| !it.is_alphanumeric()).trim_end();
    let head = &text[..text.floor_char_boundary(64)];
    let signed = head
        .char_indices()
        .find(|it| ":：】]".contains(it.1) || (it.1 == '=' && !text.starts_with(char::is_lowercase)))
        .map(|(at, sign)| (at, at + sign.len_utf8()));
    if let Some((meaning, end)) = signed.and_then(|(at, end)| Some((meaning(&text[..at])?, end))) {
        return Some((
            meaning,
            text[end..].trim_start_matches([':', '：']).trim_start().trim_start_matches("- "),
        ));
    }
    // Only a key is written with no colon: `Ans. B`, `Answer - Oak`, `The answer is B`.
    let dashed = [" - ", " – ", " — ", " → ", "/ ", "- "].iter().find_map(|it| head.split_once(it));
    let dotted = head.split_once(". ").filter(|it| (3..5).contains(&it.0.len()));
    let spaced = text
        .rsplit_once(' ')
        .filter(|it| it.0.len() < 40 && matches!(Label::of(it.1), Some(Label::Letter(_))));
    let shouted = text
        .split_once(' ')
        .filter(|it| it.0 == "ANSWER" && it.1.contains(char::is_lowercase) && it.1.len() < 12);
    [dashed, dotted, spaced, shouted, stated(head)].into_iter().flatten().find_map(|(name, rest)| {
        let start = rest.as_ptr().addr() - text.as_ptr().addr();
        meaning(name).filter(|&it| is_key(it)).map(|it| (it, text[start..].trim_start()))
    })
}

/// The two sides of the verb in `The correct answer is B. It has leaves.`
fn stated(text: &str) -> Option<(&str, &str)> {
    const VERBS: [&str; 12] =
        [" is ", " es la ", " es ", " est ", " ist ", " é ", " è ", " adalah ", " là ", "是", "为", "は"];
    let (name, rest) = VERBS.iter().find_map(|it| text.split_once(it))?;
    let key = rest.trim_start_matches([' ', '(']);
    let (letter, after) = key.split_at_checked(1)?;
    let is_apart =
        after.is_empty() || after.starts_with(['.', ')', ',', '。', '，']) || after.starts_with(" (");
    let is_letter = matches!(Label::of(letter), Some(Label::Letter(_)));
    (is_letter && (is_apart || after.starts_with(" because "))).then_some((name, rest))
}

/// The number and the key in `Answer 3: Oak` or `A3. Oak`.
pub(super) fn numbered_key(text: &str) -> Option<(usize, &str)> {
    let at = text.char_indices().take(16).find(|it| it.1.is_numeric()).filter(|it| it.0 > 0)?.0;
    let (number, after) = digits(&text[at..])?;
    let (sign, key) = stop(after).filter(|it| it.1.starts_with(' ') || it.0 == ':')?;
    let is_named = text[..at].trim_end().chars().all(char::is_alphabetic)
        && (&text[..at] == "A" || meaning(&text[..at]) == Some(Heading::Answer));
    (is_named && sign != '/').then(|| (number, key.trim_start()))
}

/// `key` without a tick that only adorns it.
pub(super) fn without_ticks(key: &str) -> &str {
    let bare = key.trim_matches([' ', '✓', '✔', '✅', '👉', '\u{fe0f}']);
    if bare.is_empty() { key } else { bare }
}

/// `key` without the codes that a test bank prints after it, such as `PTS: 1`.
pub(super) fn without_codes(key: &str) -> &str {
    let mut gaps = key.match_indices([' ', '\t']).map(|it| it.0).take(64);
    let is_code = |at: &usize| {
        key[*at..]
            .split_once(':')
            .is_some_and(|it| it.0.trim().chars().all(|it| it.is_ascii_uppercase()) && NOTED.has(&fold(it.0)))
    };
    key[..gaps.find(is_code).unwrap_or(key.len())].trim_end()
}

pub(super) fn meaning(name: &str) -> Option<Heading> {
    let folded = fold(name);
    // "Answer the question:" and "Correct the sentence:" give no key.
    let is_task =
        || folded.split(' ').any(|it| matches!(heading::of(it), Some(Heading::Question | Heading::Text)));
    match heading::of(name) {
        _ if KEY.has(&folded) => Some(Heading::Answer),
        _ if NOTED.has(&folded) => Some(Heading::Unused),
        _ if EXPLANATION.has(&folded) => Some(Heading::Explanation),
        Some(meaning) if is_key(meaning) && is_task() => None,
        // A header may run its words together, but in prose `health` is not "alt H".
        Some(Heading::Choice(Some(_))) if folded.rsplit(' ').next().and_then(Label::of).is_none() => None,
        meaning => meaning,
    }
}

pub(super) fn is_key(heading: Heading) -> bool {
    matches!(heading, Heading::Answer | Heading::Key(_))
}
