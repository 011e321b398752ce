//! OpenDocument spreadsheets. They store each cell's displayed text, which `calamine` discards for numbers.

mod cell;
mod styles;

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::archive::{MOST_SHEETS, too_many_sheets};
use super::xml::{Element, Tokens};
use crate::document::{Area, Budget, COLUMNS, Document, Grid, Picture};
use cell::Content;
pub(super) use cell::count;
pub(super) use styles::Styles;

/// The worksheets in `content`. `fetch` gives the picture that a link names.
pub(super) fn read(
    path: &Path,
    content: &str,
    mut fetch: impl FnMut(&str) -> Picture,
) -> Result<Document, Diagnostic> {
    let (mut tokens, mut budget) = (Tokens::new(path, content), Budget::new(path));
    let (mut grids, mut styles) = (Vec::new(), Styles::default());
    while let Some(element) = tokens.next_within(0)? {
        match element.name() {
            "style" => styles.read(&element, &mut tokens)?,
            "table" if grids.len() == MOST_SHEETS => return Err(too_many_sheets(path)),
            "table" => grids.push(table(&element, &mut tokens, &styles, &mut fetch, &mut budget)?),
            _ => {}
        }
    }
    Ok(Document { grids, ..Document::default() })
}

fn table(
    element: &Element,
    tokens: &mut Tokens,
    styles: &Styles,
    fetch: &mut dyn FnMut(&str) -> Picture,
    budget: &mut Budget,
) -> Result<Grid, Diagnostic> {
    let name = Some(element.attribute("name").unwrap_or_default());
    let mut grid = Grid {
        name,
        hidden: styles.of(element, "style-name").is_some_and(|it| it.hides == Some(true)),
        ..Grid::default()
    };
    let (depth, mut number) = (tokens.depth(), 1_usize);
    // The look of each column's cells that name no style.
    let (mut columns, mut merged) = (Vec::new(), Vec::new());
    while let Some(element) = tokens.next_within(depth)? {
        match element.name() {
            "image" => grid.has_loose_pictures = true,
            "table-column" => {
                let end =
                    columns.len().saturating_add(count(&element, "number-columns-repeated")).min(COLUMNS);
                columns.resize(end, styles.of(&element, "default-cell-style-name").unwrap_or_default());
            }
            "table-row" => {
                let (inside, mut column) = (tokens.depth(), 0_usize);
                let rows = number..number.saturating_add(count(&element, "number-rows-repeated"));
                let mut pictures = Vec::new();
                budget.spend(1, 0)?;
                while let Some(element) = tokens.next_within(inside)? {
                    let look = styles.of(&element, "style-name").or(columns.get(column).copied());
                    let Content { cell, shown } =
                        cell::read(&element, tokens, look.unwrap_or_default(), styles, fetch)?;
                    let end = column.saturating_add(count(&element, "number-columns-repeated"));
                    budget.spend(1 + 16 * shown.len(), 0)?;
                    pictures.extend(shown.into_iter().map(|it| Picture { column, ..it }));
                    // Files end with a million empty rows, written as one.
                    let is_seen =
                        !cell.text.is_empty() && element.name() == "table-cell" && column < end.min(COLUMNS);
                    for number in rows.clone().take_while(|_| is_seen) {
                        (column..end.min(COLUMNS))
                            .try_for_each(|it| grid.put((number, it), cell.clone(), budget))?;
                    }
                    let [down, across] =
                        ["number-rows-spanned", "number-columns-spanned"].map(|it| count(&element, it));
                    merged.extend((down > 1 || across > 1).then(|| Area {
                        rows: number..number.saturating_add(down),
                        columns: column..column.saturating_add(across),
                    }));
                    column = end;
                }
                let is_hidden = element.attribute("visibility").is_some_and(|it| it != "visible");
                grid.rows_mut(rows.clone()).iter_mut().for_each(|it| it.hidden = is_hidden);
                pictures.into_iter().for_each(|it| grid.hang(number, it));
                number = rows.end;
            }
            _ => {}
        }
    }
    merged.iter().try_for_each(|area| grid.merge(area, budget))?;
    Ok(grid)
}
