//! Moodle's Aiken: a prompt, lettered choices, and `ANSWER: B`.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Single;

use super::collector::Collector;
use super::draft::{Draft, Field};
use super::heading::{self, Heading};
use super::item::Item;
use super::key::{find_labelled, find_text};
use super::label::{Label, is_several, split_run, unconfuse};
use super::markup::Markup;
use super::note::Note;
use super::reason::Reason;

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    after_blank: bool,
}

impl<'a> Line<'a> {
    /// Its letter's index and its text, if it is written as a choice.
    fn choice(self) -> Option<(usize, &'a str)> {
        let text = self.text.trim_start();
        let text = text.strip_prefix('(').unwrap_or(text);
        let (at, stop) = text.char_indices().nth(1).filter(|it| ").:．）、".contains(it.1))?;
        let Label::Letter(index) = Label::of(&text[..at])? else { return None };
        let rest = &text[at + stop.len_utf8()..];
        let is_abbreviation = ["e.g.", "i.e.", "a.m."].iter().any(|it| text.starts_with(it));
        (!is_abbreviation).then_some((index, rest.trim()))
    }

    /// The heading before its colon, and the text after it.
    fn headed(self) -> Option<(Heading, &'a str)> {
        let text = self.text.trim();
        let colon = text.char_indices().take(32).find(|it| ":：=".contains(it.1));
        let (name, rest) = match colon {
            Some((at, colon)) => (&text[..at], &text[at + colon.len_utf8()..]),
            None => text.split_once(' ').filter(|it| it.0 == "ANSWER")?,
        };
        Some((heading::of(name)?, rest.trim()))
    }

    fn key(self) -> Option<&'a str> {
        self.headed().filter(|it| matches!(it.0, Heading::Answer | Heading::Key(_))).map(|it| {
            // What is left of a bold "**Answer:**".
            it.1.strip_prefix("** ").unwrap_or(it.1)
        })
    }

    /// Whether it begins with a question's number, as `12.` or `Q12:` do.
    fn is_numbered(self) -> bool {
        let text = self.text.trim_start().trim_start_matches("Question ").trim_start_matches('Q');
        let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        rest.len() < text.len() && [". ", ") ", ": "].iter().any(|it| rest.starts_with(it))
    }

    fn is_choice(self, index: usize) -> bool {
        self.choice().is_some_and(|it| it.0 == index)
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // A spreadsheet that saves the file as CSV pads every line alike.
    let filled = || text.lines().map(str::trim_end).filter(|it| !it.is_empty());
    let padding = [',', ';'].into_iter().find(|&it| filled().all(|line| line.ends_with(it)));
    let mut after_blank = false;
    text.lines().enumerate().filter_map(move |(index, text)| {
        let text = text.trim_end().trim_end_matches(|it| Some(it) == padding);
        let bold = text.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
        let text = bold.filter(|it| !it.is_empty() && !it.contains("**")).unwrap_or(text);
        let line = Line { number: index + 1, text, after_blank };
        after_blank = text.is_empty();
        (!after_blank).then_some(line)
    })
}

/// How many Aiken questions `text` seems to hold.
pub(super) fn evidence(text: &str) -> usize {
    let pairs = lines(text).zip(lines(text).skip(1));
    pairs
        .filter(|(line, next)| {
            line.is_choice(0) && (next.is_choice(1) || next.is_choice(2) || next.key().is_some())
        })
        .count()
}

#[derive(Default)]
struct Question<'a> {
    line: usize,
    prompt: String,
    /// Each choice's letter and text.
    choices: Vec<(usize, String)>,
    /// The first character of each line of choices.
    letters: Vec<&'a str>,
    /// Whether its lines hold several choices each.
    in_runs: bool,
    has_number: bool,
    key: Option<&'a str>,
    has_other_key: bool,
    explanation: &'a str,
}

pub(super) fn read(text: &str, out: &mut Collector) -> Result<(), Diagnostic> {
    let mut question = Question::default();
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let next = lines.peek().copied();
        if question.take(line, next, out) {
            continue;
        }
        std::mem::take(&mut question).finish(out)?;
        // "C. elegans is a:" is a prompt, because choice A follows it.
        let is_prompt =
            next.is_some_and(|it| it.is_choice(0)) || (line.choice().is_none() && line.key().is_none());
        if is_prompt {
            question = Question {
                line: line.number,
                prompt: line.text.to_owned(),
                has_number: line.is_numbered(),
                ..Question::default()
            };
        } else {
            out.note(Note::StrayLine, line.number);
        }
    }
    question.finish(out)
}

impl<'a> Question<'a> {
    /// Adds `line` if it belongs to this question.
    fn take(&mut self, line: Line<'a>, next: Option<Line>, out: &mut Collector) -> bool {
        let expected = self.choices.last().map_or(0, |it| it.0 + 1);
        let before_choices = next.is_some_and(|it| it.is_choice(0));
        if self.prompt.is_empty() {
            return false;
        }
        if let Some((Heading::Explanation, text)) = line.headed().filter(|_| expected > 0 && !before_choices)
        {
            self.explanation = text;
        } else if let Some(key) =
            line.key().filter(|_| self.key.is_none() && (expected > 0 || !before_choices))
        {
            self.key = Some(key);
        } else if let Some(key) =
            line.key().filter(|it| expected > 0 && !line.after_blank && Label::of(it).is_some())
        {
            self.has_other_key |= self.key != Some(key);
        } else if self.key.is_some() {
            return false;
        } else if let Some((index, text)) = line.choice().filter(|_| !before_choices) {
            self.add_choices(line, (index, text), next);
        } else if let Some((_, choice)) = self.choices.last_mut() {
            let wraps =
                !line.after_blank && next.is_some_and(|it| it.is_choice(expected) || it.key().is_some());
            if !wraps {
                return false;
            }
            *choice = format!("{choice} {}", line.text.trim());
        } else if (line.after_blank || (line.is_numbered() && before_choices && !self.has_number))
            && !self.leads_into(line)
        {
            out.note(Note::StrayLine, self.line);
            (self.line, self.prompt, self.has_number) =
                (line.number, line.text.to_owned(), line.is_numbered());
        } else {
            self.has_number |= line.is_numbered();
            self.prompt.push('\n');
            self.prompt.push_str(line.text);
        }
        true
    }

    /// Adds the choice on `line`, or all of them where it has several, as a printed test does.
    fn add_choices(&mut self, line: Line<'a>, (index, text): (usize, &str), next: Option<Line>) {
        let start = line.text.trim_start().trim_start_matches('(');
        let letter = &start[..start.chars().next().map_or(0, char::len_utf8)];
        // Straight after A, the Cyrillic letter that looks like a B is one.
        let index = if letter == "В" && self.choices.len() == 1 { 1 } else { index };
        self.letters.push(letter);
        // In "D. John E. Smith" there is one choice, so only a question's first line can start the habit.
        let is_run =
            (self.in_runs || self.choices.is_empty()) && !next.is_some_and(|it| it.is_choice(index + 1));
        let run = split_run(line.text.trim()).filter(|_| is_run);
        self.in_runs |= run.is_some();
        self.choices.extend((index..).zip(run.unwrap_or(vec![text]).into_iter().map(str::to_owned)));
    }

    /// Whether the paragraph so far introduces `line`, rather than being a title above it.
    fn leads_into(&self, line: Line) -> bool {
        let is_code = line.text.contains(['=', '(', '{', ';']) && !line.text.ends_with('?');
        let is_statement = Label::split(line.text).is_some() || line.text.starts_with("I.");
        self.prompt.ends_with(':') || (self.prompt.ends_with('?') && (is_code || is_statement))
    }

    fn finish(self, out: &mut Collector) -> Result<(), Diagnostic> {
        if self.choices.is_empty() && self.key.is_none() {
            if !self.prompt.is_empty() {
                out.note(Note::StrayLine, self.line);
            }
            return Ok(());
        }
        let answer = self.answer();
        let field = |text: &str| Field::new(text, Markup::Undeclared);
        let mut draft = Draft {
            prompt: field(&self.prompt),
            explanation: field(self.explanation),
            item: Item { line: self.line, ..Item::default() },
            ..Draft::default()
        };
        let choices: Vec<_> = self.choices.iter().map(|it| draft.rich(&field(&it.1))).collect();
        draft.offer_choices(choices.clone(), false);
        out.add(draft, answer.map(|key| Single::new(choices, key).into()))
    }

    fn answer(&self) -> Result<usize, Reason> {
        if self.choices.len() < 2 {
            return Err(Reason::TooFewChoices);
        }
        let key = self.key.filter(|it| !it.is_empty()).ok_or(Reason::NoKey)?;
        let is_choice = |text: &&str| self.choices.iter().any(|it| it.1 == *text);
        if self.has_other_key || split_run(key).is_some_and(|it| it.iter().all(is_choice)) {
            return Err(Reason::SeveralRight);
        }
        let key = unconfuse(key, self.letters.iter().copied());
        let texts: Vec<String> = self.choices.iter().map(|it| it.1.clone()).collect();
        let lettered = |label| {
            let mut found = (0..texts.len()).filter(|&it| Label::Letter(self.choices[it].0) == label);
            found.next().filter(|_| found.next().is_none())
        };
        let answer = match (Label::of(key), Label::split(key)) {
            (Some(label @ Label::Letter(_)), _) => lettered(label),
            _ if is_several(key, texts.len()) && !texts.iter().any(|it| it == key) => {
                return Err(Reason::SeveralRight);
            }
            (_, Some((label, rest))) => {
                lettered(label).filter(|&it| find_text(rest, &texts).is_none_or(|at| at == it))
            }
            // A number could be a position as well as a choice's text.
            (Some(_), _) => {
                find_text(key, &texts).filter(|_| key.parse().is_ok_and(|it: usize| it > texts.len()))
            }
            (None, None) => find_text(key, &texts).or_else(|| find_labelled(key, &texts)),
        };
        answer.ok_or_else(|| Reason::UnknownKey(key.to_owned()))
    }
}
