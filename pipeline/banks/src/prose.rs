//! Which recogniser reads what in a document of paragraphs and tables.

use pokelenny_files::diagnostic::Diagnostic;

use crate::collector::Collector;
use crate::document::{Budget, Document, Part, Role, Table, Text};
use crate::exam::Test;
use crate::heading::{self, Heading};
use crate::options::Options;
use crate::sheet;

pub(super) fn read(document: Document, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let is_sheet = |it: &Part| matches!(it, Part::Table(table) if has_question_columns(table) || !options.columns.is_empty());
    let (sheets, parts): (Vec<_>, Vec<_>) = document.parts.into_iter().partition(is_sheet);
    let (sheets, rest) = (Document::of(sheets), Document::of(parts));
    let test = Some(Test::of(&rest.parts)).filter(Test::is_one);
    if !sheets.parts.is_empty() {
        sheet::read(&as_worksheets(&sheets, out)?, options, out)?;
    }
    match test {
        Some(test) => {
            drop(rest);
            test.collect(document.is_plain, out)
        }
        None if sheets.parts.is_empty() => read_otherwise(&rest, options, out),
        None => Ok(()),
    }
}

/// A document that is no test may have a table with no headers, or a list of terms.
fn read_otherwise(document: &Document, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let mut tables = as_worksheets(document, out)?;
    if tables.grids.is_empty() {
        // Each paragraph stays on the line of its number, by which messages name it.
        let (mut text, mut line) = (String::new(), 1);
        for paragraph in document.paragraphs().filter(|it| it.role == Role::Text) {
            text.extend(std::iter::repeat_n('\n', paragraph.line.saturating_sub(line)));
            let shown = paragraph.text.written("");
            line = line.max(paragraph.line) + shown.matches('\n').count();
            text.push_str(&shown);
        }
        tables = sheet::from_list(out.path, &text, options)?.unwrap_or_default();
    }
    sheet::read(&tables, options, out).map_err(|error| match error.code {
        "unclear-columns" | "unknown-format" | "empty-bank" => out.no_questions(),
        _ => error,
    })
}

fn as_worksheets(document: &Document, out: &Collector) -> Result<Document, Diagnostic> {
    let mut budget = Budget::new(out.path);
    let grids = document.tables().map(|it| it.grid(&mut budget)).collect::<Result<_, _>>()?;
    Ok(Document { grids, ..Document::default() })
}

/// Whether `table` has a question to a row, below headers. In a table of keys, the questions are only numbers.
fn has_question_columns(table: &Table) -> bool {
    let rows: Vec<_> = table.texts().take(4).map(|it| it.1).collect();
    rows.windows(2).take(2).any(|pair| {
        let headings: Vec<_> = pair[0].iter().map(|it| heading::of(it.as_str())).collect();
        let is_prompt = |(heading, cell): (&Option<Heading>, &Text)| {
            *heading == Some(Heading::Question)
                && cell.as_str().chars().filter(|it| it.is_alphabetic()).count()
                    + cell.as_str().matches(['?', '=', '+']).count() * 9
                    > 8
        };
        headings.iter().zip(&pair[1]).any(is_prompt)
            && headings
                .iter()
                .any(|it| matches!(it, Some(Heading::Answer | Heading::Key(_) | Heading::Choice(_))))
    })
}
