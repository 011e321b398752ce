//! Finding a sheet's header, and giving its columns their roles.

use crate::cleaning::fold;
use crate::document::Row;
use crate::heading::{self, Heading, Hint};
use crate::label::Label;
use crate::options::{KeyStyle, Role};

/// How many rows of titles and instructions may stand above a header.
const MOST_TITLES: usize = 40;

/// How many rows are weighed to tell what a column holds.
pub(super) const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) row: Row,
    /// The index of the first row below it.
    pub(super) end: usize,
    headings: Vec<Option<Heading>>,
}

/// The header on the row with that `number`, or where none is given, the one that shows.
pub(super) fn locate(rows: &[Row], number: Option<usize>) -> Option<Header> {
    match number {
        Some(number) => rows.iter().position(|it| it.number == number).map(|index| Header::at(rows, index)),
        None => find(rows),
    }
}

/// The first row that names the columns of a table of questions.
pub(super) fn find(rows: &[Row]) -> Option<Header> {
    let candidates = (0..rows.len().min(MOST_TITLES)).filter(|&index| rows[index].filled() >= 2);
    let mut header = candidates.map(|index| Header::at(rows, index)).find(Header::names_table)?;
    let Some(below) = rows.get(header.end).map(|_| Header::at(rows, header.end)) else { return Some(header) };
    // A row of group names, such as "Question" and "Answers", may stand above the real header.
    if below.names_table() && header.labels() < 2 && below.labels() >= 2 {
        return Some(below);
    }
    // "Choices" merged over several columns, with "A", "B" and "C" under it.
    let prompt = header.headings.iter().position(|it| matches!(it, Some(Heading::Question | Heading::Text)));
    if header.labels() == 0 && below.labels() >= 2 && prompt.is_some_and(|it| below.row.text(it).is_empty()) {
        header.headings.resize(header.headings.len().max(below.headings.len()), None);
        for (upper, lower) in header.headings.iter_mut().zip(below.headings) {
            *upper = lower.or(*upper);
        }
        header.end += 1;
    }
    Some(header)
}

/// Whether `text` ends as a question does.
pub(super) fn asks(text: &str) -> bool {
    text.ends_with(['?', '？', '؟'])
}

/// Whether `texts` are one word with different letters or numbers, such as `R1`, `R2`, `R3`.
pub(super) fn is_series(texts: &[String]) -> bool {
    let parts = |text: &String| {
        let (at, _) = text.char_indices().next_back()?;
        Some((text[..at].to_lowercase(), Label::of(&text[at..])?))
    };
    let parts: Option<Vec<_>> = texts.iter().map(parts).collect();
    let is_step = |pair: &[(String, Label)]| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1;
    parts.is_some_and(|it| it.len() >= 2 && it.windows(2).all(is_step))
}

impl Header {
    pub(super) fn at(rows: &[Row], index: usize) -> Self {
        let row = rows[index].clone();
        let mut headings: Vec<_> = row.texts().map(heading::of).collect();
        // A header with words of its own, such as "Question in French", counts among known ones only.
        let is_likely = headings.iter().flatten().count() >= 2 || is_wordy_header(&row);
        if is_likely && !row.texts().any(asks) {
            let strict = headings.clone();
            for (heading, text) in headings.iter_mut().zip(row.texts()).filter(|it| it.0.is_none()) {
                *heading = heading::of_start(text).filter(|it| fills_gap(*it, &strict));
            }
        }
        // "Correct answer 1" is the key where more such follow it, and not a mark beside the first choice.
        let numbered = |column: usize, digit| {
            heading::of(row.text(column).strip_suffix(digit)?).filter(|it| matches!(it, Heading::Key(_)))
        };
        for (column, heading) in headings.iter_mut().enumerate() {
            *heading = numbered(column + 1, '2').and(numbered(column, '1')).or(*heading);
        }
        Self { row, end: index + 1, headings }
    }

    pub(super) fn known(&self) -> usize {
        self.headings.iter().flatten().count()
    }

    pub(super) fn is_unknown(&self, column: usize) -> bool {
        self.heading(column).is_none()
    }

    pub(super) fn heading(&self, column: usize) -> Option<Heading> {
        self.headings.get(column).copied().flatten()
    }

    pub(super) fn columns(&self, wanted: impl Fn(Heading) -> bool) -> Vec<usize> {
        (0..self.headings.len()).filter(|&it| self.heading(it).is_some_and(&wanted)).collect()
    }

    fn labels(&self) -> usize {
        self.columns(|it| matches!(it, Heading::Choice(Some(_)) | Heading::Wrong)).len()
    }

    /// Whether it names enough to be a header, and not a question whose choices happen to be A, B and C.
    pub(super) fn names_table(&self) -> bool {
        let has = |wanted: fn(Heading) -> bool| self.headings.iter().flatten().any(|&it| wanted(it));
        let has_key = has(|it| matches!(it, Heading::Key(_) | Heading::Answer));
        let has_prompt = has(|it| it == Heading::Question) || (has(|it| it == Heading::Text) && has_key);
        let is_question = self.row.texts().any(|it| asks(it) && heading::of(it).is_none() && it.len() > 20);
        let mostly_known = self.known() * 2 > self.row.filled();
        let has_choices = self.labels() >= 2;
        match has_prompt {
            true if !has_key && !has_choices => {
                has(|it| it == Heading::Type) && self.known() == self.row.filled()
            }
            true => mostly_known || !is_question,
            false => has_key && has_choices && !is_question,
        }
    }

    /// The indexes of later rows that head a table, each in another way than the one before it.
    pub(super) fn successors(&self, rows: &[Row], prompt: usize) -> Vec<usize> {
        const MOST: usize = 200;
        let (name, mut current) = (self.row.text(prompt), &self.row);
        let mut found = Vec::new();
        let named =
            (self.end..rows.len()).filter(|&it| rows[it].texts().any(|it| it.eq_ignore_ascii_case(name)));
        for index in named.filter(|_| !name.is_empty()).take(MOST) {
            let (row, header) = (&rows[index], Self::at(rows, index));
            let is_header =
                header.names_table() && header.labels() >= 2 && header.known() * 4 >= row.filled() * 3;
            if is_header && !row.texts().any(asks) && !current.texts().eq(row.texts()) {
                found.push(index);
                current = row;
            }
        }
        found
    }

    /// The role of each column. `rows` settle which of two like headers is meant.
    pub(super) fn roles(&self, rows: &[Row]) -> Vec<Role> {
        let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
        let size = |column: usize| rows.iter().map(|it| it.text(column).len()).sum::<usize>();
        let filled = |column: usize| rows.iter().filter(|it| !it.text(column).is_empty()).count();
        let fullest =
            |heading| self.columns(|it| it == heading).into_iter().rev().max_by_key(|&it| filled(it));
        // "Question" may head the numbers, and "Text" the questions.
        let is_wordy = |&column: &usize| size(column) > 3 * filled(column);
        let prompts =
            [self.columns(|it| it == Heading::Question), self.columns(|it| it == Heading::Text)].concat();
        let prompt = prompts.iter().copied().find(is_wordy).or(prompts.first().copied());

        let (wrong, answers) =
            (self.columns(|it| it == Heading::Wrong), self.columns(|it| it == Heading::Answer));
        let keys = self.columns(|it| matches!(it, Heading::Key(_)));
        let mut choices = if wrong.is_empty() { self.choice_columns() } else { wrong.clone() };
        let lacks_first = self.slots(&choices).is_some_and(|it| it.first() == Some(&None));
        let answers_are_choices =
            (choices.is_empty() && answers.len() > 1) || (lacks_first && !keys.is_empty());
        if answers_are_choices {
            choices.extend(&answers);
        }
        let keys = keys.into_iter().chain(answers.into_iter().filter(|_| !answers_are_choices));
        let key = keys.rev().max_by_key(|&it| filled(it) * 2 > rows.len());

        // "Code" may head ids, and "Text" what is to be read first.
        let is_passage = |&column: &usize| match self.heading(column) {
            Some(Heading::Text) if Some(column) < prompt => {
                rows.iter().any(|it| it.text(column).contains(". "))
            }
            Some(Heading::Text) => Some(column) != prompt && size(column) > 150 * filled(column),
            _ => rows.iter().any(|it| it.text(column).contains([' ', '(', '\n', '。'])),
        };
        let passage =
            self.columns(|it| matches!(it, Heading::Passage | Heading::Text)).into_iter().find(is_passage);
        let unit = key
            .and_then(|key| (0..self.headings.len()).find(|&it| self.holds_units(it, key, &choices, rows)));
        let topics = self.columns(|it| it == Heading::Category).into_iter().filter(|&it| Some(it) != unit);
        let topic = topics.rev().max_by_key(|&it| filled(it));

        let mut roles = vec![Role::Ignore; self.headings.len()];
        choices.into_iter().for_each(|column| roles[column] = Role::Choice);
        for (column, role) in [
            (prompt, Role::Question),
            (key, if wrong.is_empty() { Role::Key } else { Role::Right }),
            (fullest(Heading::Explanation), Role::Explanation),
            (fullest(Heading::Opponent), Role::Opponent),
            (topic, Role::Category),
            (fullest(Heading::Id), Role::Id),
            (fullest(Heading::Type), Role::Type),
            (fullest(Heading::Picture), Role::Picture),
            (passage, Role::Passage),
            (unit, Role::Unit),
            (fullest(Heading::Tolerance), Role::Tolerance),
            (fullest(Heading::Shuffle), Role::Shuffle),
            (fullest(Heading::Markup), Role::Markup),
        ] {
            column.into_iter().for_each(|column| roles[column] = role);
        }
        roles
    }

    /// "Unit" may be a course's. A number's is short, and stands only beside a number that has no choices.
    fn holds_units(&self, column: usize, key: usize, choices: &[usize], rows: &[Row]) -> bool {
        let is_unit = |row: &Row| {
            let unit = row.text(column);
            row.text(key).trim_start_matches(['-', '−', '.']).starts_with(char::is_numeric)
                && choices.iter().all(|&it| row.text(it).is_empty())
                && !unit.split(' ').any(|it| it.parse::<f64>().is_ok())
                && (unit.chars().count() <= 6 || !self.columns(|it| it == Heading::Tolerance).is_empty())
        };
        ["unit", "units", "unidad", "unidade", "unite", "einheit"]
            .contains(&fold(self.row.text(column)).as_str())
            && rows.iter().all(|it| it.text(column).is_empty() || is_unit(it))
    }

    fn choice_columns(&self) -> Vec<usize> {
        let labelled = self.columns(|it| matches!(it, Heading::Choice(Some(_))));
        // Next to "Option 1" and "Option 2", a column headed "A" is something else.
        let named: Vec<usize> =
            labelled.iter().copied().filter(|&it| Label::of(self.row.text(it)).is_none()).collect();
        let all = self.columns(|it| matches!(it, Heading::Choice(_)));
        let columns = [named, labelled].into_iter().find(|it| it.len() >= 2).unwrap_or(all);
        // Where every choice is there again, in another language, the first of each is read.
        let twins =
            |column: usize| columns.iter().filter(move |&&it| self.heading(it) == self.heading(column));
        let firsts: Vec<usize> =
            columns.iter().copied().filter(|&it| twins(it).next() == Some(&it)).collect();
        let is_translated = firsts.len() >= 2 && firsts.iter().all(|&it| twins(it).count() >= 2);
        if is_translated { firsts } else { columns }
    }

    /// `columns` in the places that their headers' letters or numbers give them, if each has its own.
    pub(super) fn slots(&self, columns: &[usize]) -> Option<Vec<Option<usize>>> {
        const MOST: usize = 100;
        let from_zero = self.counts_from_zero();
        let mut slots = Vec::new();
        for &column in columns {
            let slot = match self.heading(column)? {
                Heading::Choice(Some(Label::Number(number))) if from_zero => number,
                Heading::Choice(Some(label)) => label.index()?,
                Heading::Answer => 0,
                _ => return None,
            };
            slots.resize(slots.len().max(slot + 1), None);
            if slot >= MOST || slots[slot].replace(column).is_some() {
                return None;
            }
        }
        Some(slots)
    }

    fn counts_from_zero(&self) -> bool {
        self.choice_columns()
            .iter()
            .any(|&it| self.heading(it) == Some(Heading::Choice(Some(Label::Number(0)))))
    }

    /// What the header says about the keys in `column`.
    pub(super) fn hint(&self, column: usize) -> Hint {
        match self.heading(column) {
            _ if self.counts_from_zero() => Hint::Style(KeyStyle::Index),
            Some(Heading::Key(hint)) if hint != Hint::None => hint,
            _ if self.is_template() => Hint::Style(KeyStyle::Position),
            _ => Hint::None,
        }
    }

    fn has(&self, start: &str) -> bool {
        self.row.texts().any(|it| fold(it).starts_with(start))
    }

    /// Whether this is Kahoot's, Blooket's or Quizizz's header. All three number their keys from 1.
    pub(super) fn is_template(&self) -> bool {
        let is_quizizz =
            self.has("question text") && (self.has("question type") || self.has("time in seconds"));
        (self.has("answer 1") && (self.has("correct answer s") || self.has("time limit")))
            || (self.has("option 1") && is_quizizz)
    }

    /// Whether `export` wrote this header.
    pub(super) fn is_export(&self) -> bool {
        self.has("id") && self.has("choice a") && self.has("answer letter")
    }
}

/// Whether most cells begin with a header's words, as in "Question en", "Option A en", "Option B en".
fn is_wordy_header(row: &Row) -> bool {
    let is_choice =
        |text: &&str| text.len() > 5 && matches!(heading::of_start(text), Some(Heading::Choice(Some(_))));
    row.texts().filter(is_choice).count() >= 2
        && row.texts().any(|it| it.len() < 40 && heading::of_start(it) == Some(Heading::Question))
}

/// Whether a loosely read `heading` supplies something that the exactly read ones lack.
fn fills_gap(heading: Heading, strict: &[Option<Heading>]) -> bool {
    let has = |wanted: &dyn Fn(Heading) -> bool| strict.iter().flatten().any(|&it| wanted(it));
    match heading {
        Heading::Key(_) | Heading::Answer => !has(&|it| matches!(it, Heading::Key(_) | Heading::Answer)),
        Heading::Wrong => !has(&|it| matches!(it, Heading::Choice(_))),
        Heading::Choice(Some(_)) | Heading::Question | Heading::Explanation => !has(&|it| it == heading),
        _ => false,
    }
}
