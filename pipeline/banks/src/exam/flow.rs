//! A document as the lines of a test, in reading order.

use super::blanks::{are_points, asks, is_rule, with_blanks};
use super::line::Line;
use super::words::CLOSING;
use super::{cuts, headings, signs, tables};
use crate::cleaning::fold;
use crate::document::{Paragraph, Part, Role, Table, Text};

/// What is cut from a longer line is far past every limit on a question.
const MOST_BYTES: usize = 1 << 16;

pub(super) fn lines(parts: &[Part]) -> Vec<Line> {
    let mut flow = Flow::default();
    for (index, part) in parts.iter().enumerate() {
        match part {
            Part::Paragraph(paragraph) => flow.paragraph(paragraph, None),
            Part::Table(table) => {
                match tables::lines(table, flow.is_among_keys, parts[index + 1..].iter().all(is_trailer)) {
                    Some(lines) => flow.lines.extend(lines),
                    None => flow.cells(table),
                }
            }
        }
    }
    // A test that is all in a typewriter's font is no code.
    let typed = flow.lines.iter().filter(|it| it.text.is_all(|it| it.style.code)).count();
    if 10 * typed > 9 * flow.lines.len() {
        flow.lines.iter_mut().for_each(|it| it.text.reformat(|it| it.style.code = false));
    }
    let mut lines = cuts::parted(flow.lines);
    unhead(&mut lines);
    lines
}

/// A heading's style is often left on a picture, a key or a row of choices.
fn unhead(lines: &mut [Line]) {
    for at in 0..lines.len() {
        let line = &lines[at];
        let is_choice = || {
            let index = line.offered()?.index()?;
            let is_before = lines.get(at + 1).is_some_and(|it| it.is_choice(index + 1));
            Some(is_before || lines[at.checked_sub(1)?].is_choice(index.checked_sub(1)?))
        };
        let is_key = || line.key().is_some_and(|it| !it.is_empty());
        if line.role == Role::Heading && (line.is_exhibit() || is_key() || is_choice() == Some(true)) {
            lines[at].role = Role::Text;
        }
    }
}

/// Whether `part` could stand below a test's last table without being a part of any question.
fn is_trailer(part: &Part) -> bool {
    matches!(part, Part::Paragraph(it) if it.label.is_empty() && !asks(it.text.as_str()) && signs::offered(it.text.as_str()).is_none())
}

#[derive(Default)]
struct Flow {
    lines: Vec<Line>,
    after_blank: bool,
    /// Whether a title of keys has come since the last choice.
    is_among_keys: bool,
}

impl Flow {
    /// Adds the lines of `paragraph`. The `label` from the cell before it begins the first.
    fn paragraph(&mut self, paragraph: &Paragraph, label: Option<Text>) {
        let (number, role) = (paragraph.line, paragraph.role);
        self.after_blank |= paragraph.after_blank;
        if role == Role::Code {
            let code = &paragraph.text;
            let text = code.slice(0..code.as_str().trim_end().floor_char_boundary(MOST_BYTES));
            if !paragraph.label.is_empty() {
                self.lines.push(Line::new(number, Text::plain(&paragraph.label)));
            }
            return self.lines.push(Line { role, ..Line::new(number, text) });
        }
        let shown = paragraph.shown();
        let shown = with_ruled_blanks(label.map(|it| Text::joined([&it, &shown], " ")).unwrap_or(shown));
        let mut start = 0;
        for piece in shown.as_str().split('\n') {
            let range = start..start + piece.trim_end().floor_char_boundary(MOST_BYTES);
            start += piece.len() + 1;

            if range.is_empty() || is_rule(piece) || is_closing(piece) {
                self.after_blank = true;
                continue;
            }
            // Marks of direction would hide a label, but indentation may be a program's.
            let text = if piece.starts_with([' ', '\t']) && !piece.contains(['\u{200e}', '\u{200f}']) {
                shown.slice(range)
            } else {
                shown.part(range)
            };
            let line =
                Line { role, after_blank: std::mem::take(&mut self.after_blank), ..Line::new(number, text) };
            self.is_among_keys = headings::is_of_keys(&line) || (self.is_among_keys && !line.is_choice(1));
            self.lines.push(line);
        }
    }

    /// Adds the paragraphs of a table that only lays them out.
    fn cells(&mut self, table: &Table) {
        for row in &table.rows {
            let is_tally = |cell: &[Paragraph]| matches!(cell, [only] if are_points(&format!("{}.", only.text.as_str().trim())));
            let is_numbered =
                row.iter().flatten().next().is_some_and(|it| tables::number(it.shown().as_str()).is_some());
            let row = row
                .split_last()
                .filter(|it| is_numbered && it.1.len() > 1 && is_tally(it.0))
                .map_or(&row[..], |it| it.1);
            let mut cells = row.iter().filter(|it| !it.is_empty()).peekable();
            let mut label = None;
            while let Some(cell) = cells.next() {
                if let ([only], None, Some(_)) = (&cell[..], &label, cells.peek()) {
                    label = tables::as_label(&only.shown());
                    if label.is_some() {
                        continue;
                    }
                }
                cell.iter().for_each(|it| self.paragraph(it, label.take()));
            }
        }
    }
}

/// Whether `line` only ends the paper. A bare `end` may be a program's.
fn is_closing(line: &str) -> bool {
    let is_bare = !line.contains(char::is_uppercase) && line.is_ascii();
    line.len() < 60
        && !is_bare
        && !line.trim_start().starts_with("- ")
        && CLOSING.has(&fold(line))
        && line.trim() != "End"
}

/// `text` with underscores for the blanks that were made by underlining spaces.
fn with_ruled_blanks(text: Text) -> Text {
    let is_blank =
        |run: &str| run.trim().is_empty() && !run.contains('\n') && (run.len() > 2 || run.contains('\t'));
    let ruled = text.runs().filter(|it| it.1.style.underline && is_blank(it.0));
    let ranges: Vec<_> = ruled.filter_map(|it| text.offset(it.0).map(|at| at..at + it.0.len())).collect();
    if ranges.is_empty() { text } else { with_blanks(&text, &ranges) }
}
