//! OpenDocument spreadsheets. They store each cell's displayed text, which `calamine` discards for numbers.

use std::collections::HashSet;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::archive::{MOST_SHEETS, too_many_sheets};
use crate::document::{Budget, COLUMNS, Document, Grid, Kind};
use crate::xml::{Element, Token, Tokens};

pub(crate) fn read(path: &Path, content: &str) -> Result<Document, Diagnostic> {
    let (mut tokens, mut budget) = (Tokens::new(path, content), Budget::new(path));
    let (mut grids, mut number) = (Vec::new(), 1_usize);
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    while let Some(token) = tokens.next()? {
        let Token::Open(element) = token else { continue };
        match (element.name(), grids.last_mut()) {
            ("style", _) => style = element.attribute("name"),
            ("table-properties", _) if element.attribute("display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take());
            }
            ("table", _) => {
                if grids.len() == MOST_SHEETS {
                    return Err(too_many_sheets(path));
                }
                let hidden = element.attribute("style-name").is_some_and(|it| hidden_styles.contains(&it));
                grids.push(Grid {
                    name: Some(element.attribute("name").unwrap_or_default()),
                    hidden,
                    rows: Vec::new(),
                });
                number = 1;
            }
            ("table-row", Some(grid)) => {
                let end = number.saturating_add(count(&element, "number-rows-repeated"));
                let cells = row(&mut tokens, &mut budget)?;
                // Files end with a million empty rows, written as one.
                for number in (number..end).take_while(|_| !cells.is_empty()) {
                    for (column, text, kind) in &cells {
                        grid.put((number, *column), text, *kind, &mut budget)?;
                    }
                }
                number = end;
            }
            _ => {}
        }
    }
    Ok(Document { grids })
}

fn count(element: &Element, attribute: &str) -> usize {
    element.attribute(attribute).and_then(|it| it.parse().ok()).unwrap_or(1)
}

/// The cells of the open row that have text, with their columns.
fn row(tokens: &mut Tokens, budget: &mut Budget) -> Result<Vec<(usize, String, Kind)>, Diagnostic> {
    let (depth, mut cells, mut column) = (tokens.depth(), Vec::new(), 0_usize);
    budget.spend(1, 0)?;
    while let Some(token) = tokens.next()? {
        match token {
            Token::Open(element) => {
                let end = column.saturating_add(count(&element, "number-columns-repeated"));
                let (text, kind) = cell(&element, tokens)?;
                budget.spend(1, 0)?;
                if !text.trim().is_empty() && element.name() == "table-cell" {
                    for column in column..end.min(COLUMNS) {
                        budget.spend(0, if column + 1 < end { text.len() } else { 0 })?;
                        cells.push((column, text.clone(), kind));
                    }
                }
                column = end;
            }
            Token::Close if tokens.depth() < depth => break,
            Token::Close | Token::Text(_) => {}
        }
    }
    Ok(cells)
}

fn cell(element: &Element, tokens: &mut Tokens) -> Result<(String, Kind), Diagnostic> {
    let (depth, mut text) = (tokens.depth(), String::new());
    // Only paragraphs directly in the cell are its text; comments and drawings have their own.
    let mut in_paragraph = false;
    while let Some(token) = tokens.next()? {
        match token {
            Token::Open(inner) if tokens.depth() == depth + 1 => {
                in_paragraph = inner.name() == "p";
                text.extend((in_paragraph && !text.is_empty()).then_some('\n'));
            }
            Token::Open(inner) if in_paragraph => match inner.name() {
                "s" => text.extend(std::iter::repeat_n(' ', count(&inner, "c").min(16))),
                "tab" => text.push('\t'),
                "line-break" => text.push('\n'),
                _ => {}
            },
            Token::Text(run) if in_paragraph && tokens.depth() > depth => text.push_str(&run),
            Token::Close if tokens.depth() < depth => break,
            _ => {}
        }
    }
    let value_type = element.attribute("value-type");
    let has_formula = || element.attribute("formula").is_some();
    let kind = match value_type.as_deref() {
        Some("date" | "time") => Kind::Date,
        _ if text.starts_with('#') && has_formula() => Kind::Error,
        _ => Kind::Plain,
    };
    if text.is_empty() && value_type.is_some() {
        let values = ["string-value", "value", "boolean-value", "date-value", "time-value"];
        text = values.iter().find_map(|it| element.attribute(it)).unwrap_or_default();
    }
    Ok((text, kind))
}
