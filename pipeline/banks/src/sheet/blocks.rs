//! Sheets that give each question a block of rows. Each block is folded into the one row that other sheets have.

use super::header::{Header, asks};
use super::keys::is_tick;
use super::layout::Layout;
use crate::cleaning::truth;
use crate::document::{COLUMNS, Cell, Kind, Picture, Row};
use crate::heading::{self, Heading};
use crate::key::Readings;
use crate::label::{Label, split_run};
use crate::options::Role;

/// The columns of a folded row of a test. Its choices follow.
const ROLES: [Role; 3] = [Role::Question, Role::Key, Role::Explanation];

/// A table with a row for each choice, under headers such as Question, Option and Correct.
///
/// A block's later rows have no prompt, or repeat it. Its key is a tick beside the right choice, or is written out.
pub(super) fn under_header(rows: &[Row], layout: &Layout) -> Option<(Vec<Row>, Layout)> {
    let (header, prompt) = (layout.header.as_ref()?, layout.column(Role::Question)?);
    let (choice, key) = choice_and_key(header)?;
    let continues = |above: &Row, row: &Row| {
        let text = row.text(prompt);
        !row.text(choice).is_empty() && (text.is_empty() || text == above.text(prompt))
    };
    let blocks: Vec<&[Row]> = rows.chunk_by(continues).collect();
    if blocks.iter().filter(|it| it.len() > 1).count() * 2 <= blocks.len() {
        return None;
    }
    let width = header.row.cells.len();
    let keys = || rows.iter().filter_map(|row| key.map(|it| row.text(it))).filter(|it| !it.is_empty());
    let are_ticks = keys().all(|it| is_tick(it) || it == "0" || truth(it).is_some());
    let fold = |block: &&[Row]| {
        let first =
            |column: usize| block.iter().filter_map(|it| it.cells.get(column)).find(|it| !it.text.is_empty());
        let mut row = Row {
            cells: (0..width).map(|it| first(it).cloned().unwrap_or_default()).collect(),
            written: None,
            ..block[0].clone()
        };
        let choices: Vec<_> =
            block.iter().filter(|it| !it.text(choice).is_empty()).take(COLUMNS / 4).collect();
        row.cells.extend(choices.iter().map(|it| it.cells[choice].clone()));
        row.pictures = block
            .iter()
            .zip(width..)
            .flat_map(|(row, column)| {
                row.pictures.iter().map(move |it| Picture {
                    column: if it.column == choice { column } else { it.column },
                    ..it.clone()
                })
            })
            .collect();
        row.pictures.dedup_by(|a, b| (a.column, &a.name) == (b.column, &b.name));
        row.hidden = block.iter().any(|it| it.hidden);
        if let Some(key) = key.filter(|_| are_ticks) {
            row.cells[key] = ticked(choices.iter().map(|it| is_tick(it.text(key))));
        }
        row
    };
    let rows: Vec<Row> = blocks.iter().map(fold).collect();
    let is_refilled = |role: &Role| matches!(role, Role::Choice | Role::Key | Role::Right);
    let mut roles: Vec<_> =
        layout.roles.iter().take(width).map(|it| if is_refilled(it) { Role::Ignore } else { *it }).collect();
    roles.resize(width, Role::Ignore);
    key.into_iter().for_each(|it| roles[it] = Role::Key);
    Some(with_choices(rows, roles))
}

/// The one column of choices, and the column of keys if there is one.
fn choice_and_key(header: &Header) -> Option<(usize, Option<usize>)> {
    let of = |wanted: fn(Heading) -> bool| header.columns(wanted);
    let (keys, answers) = (of(|it| matches!(it, Heading::Key(_))), of(|it| it == Heading::Answer));
    match (&of(|it| matches!(it, Heading::Choice(_) | Heading::Wrong))[..], &answers[..]) {
        (&[choice], _) => Some((choice, keys.first().or(answers.first()).copied())),
        ([], &[choice]) => Some((choice, keys.first().copied())),
        _ => None,
    }
}

/// A test as it would be printed: a question, its lettered choices on the rows below, and its key beside or after it.
///
/// Also gives the numbers of the rows that belong to no question.
pub(super) fn as_printed(rows: &[Row]) -> Option<(Vec<Row>, Layout, Vec<usize>)> {
    // In a text file whose lines differ in their number of cells, the separators are only punctuation.
    if rows.iter().any(|it| it.written != rows[0].written || it.written == Some(1)) {
        return None;
    }
    let mut blocks: Vec<Printed> = Vec::new();
    for row in rows {
        let cells: Vec<&Cell> = row.cells.iter().filter(|it| !it.text.is_empty()).collect();
        match blocks.last_mut().map(|it| (it.takes(&cells), it)) {
            Some((true, block)) => {
                block.row.pictures.extend(row.pictures.iter().cloned());
                block.row.hidden |= row.hidden;
            }
            _ => blocks.push(Printed::new(row, &cells)?),
        }
    }
    let is_question = |it: &Printed| {
        it.choices() > 0 || it.is_numbered || !it.row.text(1).is_empty() || asks(it.row.text(0))
    };
    let (questions, strays): (Vec<_>, Vec<_>) = blocks.into_iter().partition(is_question);
    let with_choices_count = questions.iter().filter(|it| it.choices() > 1).count();
    if 2 * with_choices_count <= questions.len() {
        return None;
    }
    let first = questions[0].row.number;
    let strays = strays.iter().map(|it| it.row.number).filter(|&it| it > first).collect();
    let are_keys_beside = questions
        .iter()
        .any(|it| it.choices() > 1 && Readings::new(&it.beside.text, &it.texts(), 0).fits_any());
    let fold = |Printed { mut row, ticks, beside, .. }| {
        if ticks.contains(&true) && row.text(1).is_empty() {
            row.cells[1] = ticked(ticks.into_iter());
        } else if are_keys_beside && row.text(1).is_empty() {
            row.cells[1] = beside;
        }
        row.pictures.iter_mut().for_each(|it| it.column = 0);
        row
    };
    let (rows, layout) = with_choices(questions.into_iter().map(fold).collect(), ROLES.into());
    Some((rows, layout, strays))
}

/// A question of a printed test, as far as it has been read.
struct Printed {
    row: Row,
    is_numbered: bool,
    /// What stands beside its prompt: its key, or something else, such as its level.
    beside: Cell,
    /// Whether each choice has a tick beside it.
    ticks: Vec<bool>,
}

impl Printed {
    fn new(row: &Row, cells: &[&Cell]) -> Option<Self> {
        let at = (0..cells.len()).max_by_key(|&it| cells[it].text.len())?;
        let (prompt, number) = (cells[at], number_length(&cells[at].text));
        let is_numbered = number > 0 || cells[..at].iter().any(|it| it.text.starts_with(char::is_numeric));
        // A number beside it may as well be its points.
        let is_key = |it: &&&Cell| !it.text.contains(char::is_numeric);
        let beside = cells[at + 1..].iter().find(is_key).map(|&it| it.clone()).unwrap_or_default();
        let cells = vec![prompt.part(number..prompt.text.len()), Cell::default(), Cell::default()];
        Some(Self {
            row: Row { cells, written: None, ..row.clone() },
            is_numbered,
            beside,
            ticks: Vec::new(),
        })
    }

    fn choices(&self) -> usize {
        self.ticks.len()
    }

    fn texts(&self) -> Vec<String> {
        self.row.texts().skip(ROLES.len()).map(str::to_owned).collect()
    }

    /// Takes a row that goes on with this question: more of its prompt or choices, its key or its explanation.
    fn takes(&mut self, cells: &[&Cell]) -> bool {
        let named = match cells {
            [name, value] => Some((name.text.as_str(), (*value).clone())),
            [cell] => cell
                .text
                .split_once([':', '：'])
                .and_then(|it| Some((it.0, cell.parts([it.1.trim()]).pop()?))),
            _ => None,
        };
        match named.and_then(|(name, value)| Some((heading::of(name)?, value))) {
            Some((Heading::Key(_) | Heading::Answer, key)) => self.row.cells[1] = key,
            Some((Heading::Explanation, text)) => self.row.cells[2] = text,
            _ => return self.takes_choices(cells) || self.takes_prompt(cells),
        }
        true
    }

    fn takes_choices(&mut self, mut cells: &[&Cell]) -> bool {
        let before = self.choices();
        while let [cell, rest @ ..] = cells {
            let is_next = |label: Label| label == Label::Letter(self.choices());
            let starts = Label::split(&cell.text).filter(|it| is_next(it.0));
            let (choices, rest) = match (starts, split_run(&cell.text), rest) {
                (Some(_), Some(run), _) => (cell.parts(run), rest),
                (Some((_, text)), None, _) => (
                    vec![cell.part(cell.text.len() - text.len()..cell.text.len()).in_colours(cell.colours)],
                    rest,
                ),
                (None, _, [text, rest @ ..]) if Label::of(&cell.text).is_some_and(is_next) => {
                    (vec![(*text).clone()], rest)
                }
                _ if self.choices() == before => return false,
                _ => {
                    match self.ticks.last_mut() {
                        Some(tick) if is_tick(&cell.text) => *tick = true,
                        _ if self.row.text(1).is_empty() && Label::of(&cell.text).is_some() => {
                            self.row.cells[1] = (*cell).clone()
                        }
                        _ => {}
                    }
                    (Vec::new(), rest)
                }
            };
            self.ticks.extend(choices.iter().map(|_| false));
            self.row.cells.extend(choices);
            cells = rest;
        }
        true
    }

    fn takes_prompt(&mut self, cells: &[&Cell]) -> bool {
        let ([cell], true) = (cells, self.is_numbered && self.choices() == 0) else { return false };
        let prompt = &self.row.cells[0];
        if number_length(&cell.text) > 0 || prompt.text.len() > 1 << 14 {
            return false;
        }
        let start = format!("\n{}", " ".repeat(cell.indent.into()));
        let runs = [prompt.runs(), vec![(start.as_str(), Default::default())], cell.runs()].concat();
        self.row.cells[0] = Cell::styled(&runs, prompt.kind);
        true
    }
}

/// The length of the `12. ` with which `text` begins; 0 if it has none.
fn number_length(text: &str) -> usize {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let after = [". ", ") ", "、", "．"].iter().find_map(|it| rest.strip_prefix(it));
    after.filter(|_| rest.len() < text.len()).map_or(0, |it| text.len() - it.len())
}

/// The key that names the ticked choices, in words that can be no choice's own.
fn ticked(ticks: impl Iterator<Item = bool>) -> Cell {
    let letters: Vec<String> =
        ('A'..='L').zip(ticks).filter(|it| it.1).map(|it| format!("({})", it.0)).collect();
    Cell::new(&letters.join(" "), Kind::Plain)
}

/// `rows` with their layout: these `roles`, and then choices.
fn with_choices(rows: Vec<Row>, mut roles: Vec<Role>) -> (Vec<Row>, Layout) {
    roles.resize(rows.iter().map(|it| it.cells.len()).max().unwrap_or(0).max(roles.len()), Role::Choice);
    let mut layout = Layout { roles, ..Layout::default() };
    layout.order_choices();
    (rows, layout)
}
