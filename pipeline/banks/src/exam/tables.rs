//! What a table in a test is for: to list keys, to tick true or false, to lay out text, or to be looked at.

use super::line::Line;
use super::signs::{self, TICKS, is_key};
use super::truths;
use crate::cleaning::truth;
use crate::document::{Role, Table, Text};
use crate::heading::Heading;
use crate::label::Label;

/// A row's line, and its cells.
type Row = (usize, Vec<Text>);

/// The lines that say what `table` does, unless it only lays out its paragraphs.
pub(super) fn lines(table: &Table, is_among_keys: bool, is_last: bool) -> Option<Vec<Line>> {
    let rows: Vec<Row> = table.texts().collect();
    if let Some(lines) = keys(&rows, is_among_keys, is_last)
        .or_else(|| circled(&rows))
        .or_else(|| ticked(&rows))
        .or_else(|| boxes(&rows))
        .or_else(|| columns(&rows))
    {
        return Some(lines);
    }
    let cells = || rows.iter().flat_map(|it| &it.1).flat_map(|it| it.as_str().lines());
    let is_item = |text: &str| {
        signs::numbered(text).is_some_and(|it| !it.is_weak)
            || signs::offered(text)
                .is_some_and(|it| it.ticked.is_some() || (it.label.is_some() && it.form.stop != ' '))
            || signs::field(text).is_some_and(|it| is_key(it.0) && !it.1.is_empty())
    };
    let firsts = || rows.iter().filter_map(|it| Some((it.1.first()?.as_str(), it.1.get(1)?.as_str())));
    let is_lettered = rows.iter().all(|it| it.1.len() == 2) && firsts().map(|it| it.0).take(2).eq(["A", "B"]);
    let is_numbered = firsts().any(|(first, second)| number(first).is_some() && super::blanks::asks(second));
    if is_among_keys
        || is_lettered
        || is_numbered
        || rows.iter().all(|it| it.1.len() < 2)
        || cells().any(is_item)
    {
        return None;
    }
    let quoted: Vec<_> = rows.iter().take(8).map(|it| Text::joined(&it.1, " | ")).collect();
    let line = Line::new(rows.first()?.0, Text::joined(&quoted, " / "));
    Some(vec![Line { rows: rows.into_iter().map(|it| it.1).collect(), ..line }])
}

/// The number that `cell` holds and nothing else, as `3.` and `Question 3` do.
pub(super) fn number(cell: &str) -> Option<usize> {
    signs::numbered(cell).filter(|it| it.rest.is_empty()).map(|it| it.number)
}

fn is_letter(cell: &Text) -> bool {
    matches!(Label::of(cell.as_str()), Some(Label::Letter(_))) || truth(cell.as_str()).is_some()
}

/// A title, and a line for each key. Where there are keys for several versions, it has them all, and names no choice.
fn keys(rows: &[Row], is_among_keys: bool, is_last: bool) -> Option<Vec<Line>> {
    let entries = across(rows).or_else(|| down(rows))?;
    let top = rows.iter().take(2).flat_map(|it| it.1.iter().take(4));
    let is_named = top.into_iter().any(|it| signs::meaning(it.as_str()).is_some_and(is_key));
    let filled = || entries.iter().filter(|it| !it.key.is_empty());
    let are_letters =
        is_last && 2 * filled().filter(|it| is_letter(&it.key)).count() > filled().count().max(2);
    let is_short = filled().all(|it| !super::blanks::asks(it.key.as_str()));
    if filled().next().is_none() && (is_named || entries.len() > 4) {
        // It is for the pupil to fill in.
        return Some(Vec::new());
    } else if !(is_short && (is_among_keys || is_named || are_letters)) {
        return None;
    }
    let mut lines = vec![Line { role: Role::Heading, ..Line::new(rows[0].0, Text::plain("Answer key")) }];
    for Entry { line, number, key, remark } in filled() {
        let number = Text::plain(&format!("{}.", number.as_str().trim_end_matches(['.', ')', ':'])));
        lines.push(Line::new(*line, Text::joined([&number, key], " ")));
        lines
            .extend(remark.map(|it| Line::new(*line, Text::joined([&Text::plain("Explanation:"), it], " "))));
    }
    Some(lines)
}

struct Entry<'a> {
    line: usize,
    number: &'a Text,
    key: Text,
    remark: Option<&'a Text>,
}

/// Keys that stand below their numbers.
fn across(rows: &[Row]) -> Option<Vec<Entry<'_>>> {
    let is_numbers = |row: &Row| {
        let cells = row.1.iter().skip(1).filter(|it| !it.is_empty());
        let numbers: Vec<_> = cells.map_while(|it| number(it.as_str())).collect();
        numbers.len() > 1 && numbers.is_sorted_by(|a, b| a + 1 == *b)
    };
    let (mut entries, mut rest) = (Vec::new(), &rows[rows.iter().take(2).position(is_numbers)?..]);
    while let [top, below @ ..] = rest {
        let count = below.iter().skip(1).position(is_numbers).map_or(below.len(), |it| it + 1);
        let is_points =
            |row: &&Row| row.1.first().is_some_and(|it| signs::meaning(it.as_str()) == Some(Heading::Unused));
        let versions: Vec<_> = below[..count].iter().filter(|it| !is_points(it)).take(8).collect();
        for (column, cell) in top.1.iter().enumerate().filter(|it| number(it.1.as_str()).is_some()) {
            let keys = versions.iter().filter_map(|it| it.1.get(column)).filter(|it| !it.is_empty());
            let line = versions.first().map_or(top.0, |it| it.0);
            entries.push(Entry { line, number: cell, key: Text::joined(keys, " // "), remark: None });
        }
        rest = &below[count..];
    }
    Some(entries)
}

/// Keys that stand beside their numbers, perhaps in several pairs of columns.
fn down(rows: &[Row]) -> Option<Vec<Entry<'_>>> {
    let is_entry = |row: &Row| row.1.len() > 1 && number(row.1[0].as_str()).is_some();
    let (header, body) = rows.split_at(rows.iter().take(3).position(is_entry)?);
    let meanings: Vec<_> =
        header.last().iter().flat_map(|it| &it.1).map(|it| signs::meaning(it.as_str())).collect();
    let named: Vec<_> = (1..meanings.len()).filter(|&it| meanings[it].is_some_and(is_key)).collect();
    let why = meanings.iter().position(|it| *it == Some(Heading::Explanation));
    let first = &body[0].1;
    let is_further = |it: &Text| number(it.as_str()) > number(first[0].as_str());
    let are_pairs =
        named.len() != 1 && first.len() % 2 == 0 && first.iter().step_by(2).skip(1).all(is_further);
    let mut entries = Vec::new();
    for (line, cells) in body.iter().filter(|it| is_entry(it)) {
        for cells in cells.chunks(if are_pairs { 2 } else { cells.len() }) {
            let key = match named[..] {
                [column] => cells.get(column).cloned().unwrap_or_default(),
                _ => {
                    let is_version = |it: &&Text| {
                        is_letter(it) || (number(it.as_str()).is_some() && !is_letter(&cells[1]))
                    };
                    Text::joined(
                        cells.get(1).into_iter().chain(cells.iter().skip(2).filter(is_version)),
                        " // ",
                    )
                }
            };
            let remark = why.and_then(|it| cells.get(it)).filter(|it| !it.is_empty());
            entries.extend(number(cells[0].as_str()).map(|_| Entry {
                line: *line,
                number: &cells[0],
                key,
                remark,
            }));
        }
    }
    Some(entries)
}

/// Statements, each with a cross in the column for true or in that for false.
fn ticked(rows: &[Row]) -> Option<Vec<Line>> {
    let ((_, header), body) = rows.split_first()?;
    let [_, .., yes, no] = &header[..] else { return None };
    let words = truths::pair_of(yes.as_str(), no.as_str())?;
    let mut lines = Vec::new();
    for (count, (line, cells)) in (1..).zip(body) {
        let [statement @ .., yes, no] = &cells[..] else { continue };
        let own = statement
            .first()
            .and_then(|it| signs::numbered(it.as_str()))
            .filter(|it| !it.is_weak || it.rest.is_empty());
        let text = statement.iter().rfind(|it| !it.is_empty())?;
        let text =
            own.filter(|it| !it.rest.is_empty()).map_or_else(|| text.clone(), |it| text.piece(it.rest));
        let number = Text::plain(&format!("{}.", own.map_or(count, |it| it.number)));
        lines.push(Line::new(*line, Text::joined([&number, &text], " ")));
        for (word, cell) in words.iter().zip([yes, no]) {
            let is_ticked =
                cell.as_str().contains(TICKS) || cell.as_str().contains(['x', 'X', '×', '✗', '+', '*']);
            lines.push(Line::new(
                *line,
                Text::plain(&format!("{} {word}", if is_ticked { '☒' } else { '☐' })),
            ));
        }
    }
    Some(lines)
}

/// Statements, each with the words for true and false beside it.
fn circled(rows: &[Row]) -> Option<Vec<Line>> {
    let statement = |(count, (line, cells)): (usize, &Row)| {
        let [statement @ .., yes, no] = &cells[..] else { return None };
        truths::pair_of(yes.as_str(), no.as_str())?;
        let text = with_labels(statement).pop()?;
        let is_labelled = signs::numbered(text.as_str()).is_some_and(|it| !it.is_weak)
            || signs::offered(text.as_str()).is_some_and(|it| it.form.stop != ' ');
        let number = Text::plain(&if is_labelled { String::new() } else { format!("{count}.") });
        Some(Line::new(*line, Text::joined([&Text::joined([&number, &text], " "), yes, no], "  ").trimmed()))
    };
    (1..).zip(rows).map(statement).collect()
}

/// Choices, each with a cell beside it that is ticked or empty.
fn boxes(rows: &[Row]) -> Option<Vec<Line>> {
    let is_tick = |cell: &Text| {
        cell.as_str().chars().count() == 1 && (cell.as_str().contains(TICKS) || cell.as_str() == "X")
    };
    let choice = |(line, cells): &Row| {
        let (mark, text) = match &cells[..] {
            [mark, text] | [text, mark] if mark.is_empty() || is_tick(mark) => (mark, text),
            _ => return None,
        };
        Some(Line::new(
            *line,
            Text::joined([&Text::plain(if mark.is_empty() { "☐" } else { "☒" }), text], " "),
        ))
    };
    rows.iter().flat_map(|it| &it.1).any(is_tick).then(|| rows.iter().map(choice).collect())?
}

/// A column of numbered items beside one of lettered items, as the first above the second.
fn columns(rows: &[Row]) -> Option<Vec<Line>> {
    let (mut numbered, mut lettered) = (Vec::new(), Vec::new());
    for (index, (line, cells)) in rows.iter().enumerate() {
        let before = numbered.len() + lettered.len();
        for text in with_labels(cells).iter().flat_map(|cell| cell.as_str().lines().map(|it| cell.piece(it)))
        {
            let line = Line::new(*line, text);
            if line.numbered().is_some_and(|it| !it.is_weak) {
                numbered.push(line);
            } else if let Some(own) =
                line.numbered().filter(|it| it.number == numbered.len() + 1 && it.form.stop == ' ')
            {
                let number = Text::plain(&format!("{}.", own.number));
                numbered
                    .push(Line::new(line.number, Text::joined([&number, &line.text.piece(own.rest)], " ")));
            } else if line.offered().is_some_and(|it| it.index() == Some(lettered.len())) {
                lettered.push(line);
            } else if index > 0 && line.as_str().contains(char::is_alphanumeric) {
                return None;
            }
        }
        if before == 0 && numbered.is_empty() != lettered.is_empty() {
            return None;
        }
    }
    (numbered.len() > 1 && lettered.len() > 1).then(|| [numbered, lettered].concat())
}

/// The cells that show something. One that is only a number or a letter is joined to the next.
fn with_labels(cells: &[Text]) -> Vec<Text> {
    let mut cells = cells.iter().filter(|it| !it.is_empty());
    let mut joined = Vec::new();
    while let Some(cell) = cells.next() {
        let next = as_label(cell).and_then(|label| Some(Text::joined([&label, cells.next()?], " ")));
        joined.push(next.unwrap_or_else(|| cell.clone()));
    }
    joined
}

/// `cell` with a stop after it, if it is only a number or a letter.
pub(super) fn as_label(cell: &Text) -> Option<Text> {
    let text = cell.as_str().trim();
    let is_label = number(text).is_some() || matches!(Label::of(text), Some(Label::Letter(_)));
    let stop = if text.ends_with(char::is_alphanumeric) { "." } else { "" };
    is_label.then(|| Text::joined([&cell.trimmed(), &Text::plain(stop)], ""))
}
