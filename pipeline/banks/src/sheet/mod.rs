//! Sheets: text with separators, and workbooks. Plain ones and vendors' templates go the same way.

mod delimited;
mod grid;
mod header;
mod infer;
mod keys;
mod layout;
mod list;
pub(super) mod ods;
mod rows;
pub(super) mod workbook;
mod xlsx;

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

pub(super) use grid::Grid;
use layout::Layout;

use super::cleaning::{excerpt, fold};
use super::collector::Collector;
use super::{Options, Preview, Role};

const PREVIEW_ROWS: usize = 50;

/// Folded headers of columns without which a prompt may make no sense.
const CONTEXTS: &[&str] = &["passage", "context", "scenario", "stimulus", "snippet", "code snippet", "code"];

/// The sheet in `text`.
pub(super) fn from_text(path: &Path, text: &str, options: &Options) -> Result<Grid, Diagnostic> {
    let mut grid = delimited::read(path, text, options.separator)?;
    if header::find(&grid.rows).is_none() && options.header_row.unwrap_or(0) == 0 {
        infer::align_last_cells(&mut grid.rows);
    }
    Ok(grid)
}

/// Splits each worksheet into which a CSV file was opened as a single column.
pub(super) fn unwrap_columns(path: &Path, grids: Vec<Grid>) -> Result<Vec<Grid>, Diagnostic> {
    let has_table = |grid: &Grid| header::find(&grid.rows).is_some();
    grids
        .into_iter()
        .map(|grid| Ok(delimited::unwrap(path, &grid)?.filter(has_table).unwrap_or(grid)))
        .collect()
}

/// How many questions `grid` seems to hold.
pub(super) fn evidence(grid: &Grid) -> usize {
    let Some(layout) = Layout::of(&grid.rows, &Options::default()) else { return 0 };
    let has_answer = |row: &&grid::Row| match layout.column(Role::Key) {
        Some(key) if layout.header.is_none() => layout.key_fits(row, key),
        _ => row.filled() > 2,
    };
    let count = grid.rows[layout.first..].iter().filter(has_answer).count();
    // A few lines of any text split into something like a question.
    if layout.guessed && count * 2 <= grid.rows.len() { 0 } else { count }
}

/// Reads every visible worksheet that holds questions, or the one that `options` name.
pub(super) fn read(grids: &[Grid], options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    check_columns(&options.columns, out)?;
    let chosen = choose(grids, options, out)?;
    let laid_out: Vec<_> =
        chosen.iter().map(|&index| (&grids[index], layout_of(&grids[index], options))).collect();
    let is_read = |grid: &Grid| !grid.hidden || chosen.len() == 1;
    let tables = laid_out.iter().filter(|(grid, layout)| layout.is_some() && is_read(grid)).count();
    if tables == 0 {
        return Err(no_table(grids, &chosen, out));
    }
    for (grid, layout) in &laid_out {
        let name = grid.name.as_deref().filter(|_| grids.len() > 1);
        out.place = name.map(|it| format!("sheet {}: ", excerpt(it))).unwrap_or_default();
        match layout {
            Some(_) if !is_read(grid) => {
                out.warn("unread-sheet", "is hidden, and was not read", "to read it, name it with --sheet")
            }
            Some(layout) => {
                announce(grid, layout, out);
                read_tables(&grid.rows, layout, name.filter(|_| tables > 1), options, out)?;
            }
            None if grid.rows.iter().filter(|it| it.filled() > 2).count() > 1 => {
                let hint = "if it holds questions, read it with --sheet and --columns";
                out.warn("unread-sheet", "shows no table of questions, and was not read", hint);
            }
            None => {}
        }
    }
    Ok(())
}

/// Reads a sheet into which another may have been pasted, with its own header and order of columns.
fn read_tables(
    rows: &[grid::Row],
    layout: &Layout,
    category: Option<&str>,
    options: &Options,
    out: &mut Collector,
) -> Result<(), Diagnostic> {
    let mut starts = match (&layout.header, layout.column(Role::Question)) {
        (Some(header), Some(prompt)) if options.columns.is_empty() => header.successors(rows, prompt),
        _ => Vec::new(),
    };
    starts.push(rows.len());
    rows::read(&rows[..starts[0]], layout, category, options, out)?;
    for pair in starts.windows(2) {
        let table = &rows[pair[0]..pair[1]];
        let own = Layout::of(table, &Options::default());
        rows::read(table, own.as_ref().unwrap_or(layout), category, options, out)?;
    }
    Ok(())
}

/// Given columns apply only to a sheet that is wide enough for them, and so not to a page of notes.
fn layout_of(grid: &Grid, options: &Options) -> Option<Layout> {
    let needed =
        options.columns.iter().rposition(|it| matches!(it, Role::Question | Role::Key | Role::Right));
    let is_wide_enough = grid.rows.iter().any(|row| row.cells.len() > needed.unwrap_or(0));
    Layout::of(&grid.rows, options).filter(|it| is_wide_enough && it.column(Role::Question).is_some())
}

fn check_columns(columns: &[Role], out: &Collector) -> Result<(), Diagnostic> {
    let count = |roles: &[Role]| columns.iter().filter(|it| roles.contains(it)).count();
    if columns.is_empty() || (count(&[Role::Question]) == 1 && count(&[Role::Key, Role::Right]) == 1) {
        return Ok(());
    }
    let message = "the columns need one question, and one key or right choice";
    Err(out.error("bad-columns", message, "for example, --columns question,choice,choice,choice,key"))
}

/// The indexes of the sheets to look at.
fn choose(grids: &[Grid], options: &Options, out: &Collector) -> Result<Vec<usize>, Diagnostic> {
    let names: Vec<&str> = grids.iter().filter_map(|it| it.name.as_deref()).collect();
    let Some(wanted) = options.sheet.as_deref().filter(|_| !names.is_empty()) else {
        return Ok((0..grids.len()).collect());
    };
    let by_name = names.iter().position(|it| it.trim().to_lowercase() == wanted.trim().to_lowercase());
    let by_number = wanted.parse::<usize>().ok().filter(|it| (1..=names.len()).contains(it)).map(|it| it - 1);
    by_name.or(by_number).map(|index| vec![index]).ok_or_else(|| {
        let names: Vec<String> = names.iter().map(|it| excerpt(it)).collect();
        let hint = format!("after --sheet, name one of {}", names.join(", "));
        out.error("unknown-sheet", &format!("has no worksheet {}", excerpt(wanted)), &hint)
    })
}

fn no_table(grids: &[Grid], chosen: &[usize], out: &Collector) -> Diagnostic {
    let rows = || chosen.iter().flat_map(|&index| &grids[index].rows);
    match rows().find(|it| it.filled() > 1) {
        Some(row) => {
            let message = "it is unclear which columns hold the question, the choices and the key";
            let hint = "add a header such as Question, A, B, C, D, Answer; or name the columns from the left, as in \
                --columns question,choice,choice,choice,key, or question,right,choice,choice where the right \
                choice has a column of its own";
            out.error("unclear-columns", message, hint).at_line(row.number)
        }
        None if rows().next().is_none() => {
            out.error("empty-bank", "is empty", "save or export the questions again")
        }
        None => {
            let hint = "use a sheet (CSV, xlsx or ods), GIFT, Aiken, Moodle XML or JSON; \
                if it is a sheet with an unusual separator, name that with --separator";
            out.error("unknown-format", "is in no format of question bank known here", hint)
        }
    }
}

/// Says what was guessed, and what was passed over that might have been a question.
fn announce(grid: &Grid, layout: &Layout, out: &mut Collector) {
    let header = layout.header.as_ref();
    if layout.guessed {
        let top = header.map(|it| format!(", with headers on row {}", it.row.number)).unwrap_or_default();
        let message = format!("the columns were told from their cells, as {}{top}", layout.flag());
        out.warn(
            "guessed-columns",
            &message,
            "if that is wrong, give --columns or --header-row, or add headers",
        );
    }
    for (column, name) in header.iter().flat_map(|it| it.row.texts().enumerate()) {
        let has_text = || grid.rows[layout.first..].iter().any(|it| it.text(column).contains([' ', '(']));
        let is_unread = layout.roles.get(column).is_none_or(|it| *it == Role::Ignore);
        if is_unread && CONTEXTS.contains(&fold(name).as_str()) && has_text() {
            let hint = "if the questions need it, put its text into their own cells";
            out.warn("unread-column", &format!("the column {} was not read", excerpt(name)), hint);
        }
    }
    let above = grid.rows.iter().take_while(|row| header.is_some_and(|it| row.number < it.row.number));
    if let Some(row) = above.into_iter().find(|it| it.filled() > 3 && it.texts().any(infer::asks)) {
        let message =
            format!("row {} looks like a question, but is above the header and was not read", row.number);
        out.warn("above-header", &message, "move the header to the top");
    }
}

pub(super) fn preview(grids: &[Grid], options: &Options, out: &Collector) -> Result<Preview, Diagnostic> {
    let chosen = choose(grids, options, out)?;
    let merit = |&index: &usize| {
        let grid = &grids[index];
        (!grid.hidden, layout_of(grid, options).is_some(), grid.rows.iter().any(|it| it.filled() > 2))
    };
    let Some(sheet) = chosen.into_iter().rev().max_by_key(merit) else { return Ok(Preview::default()) };
    let layout = Layout::of(&grids[sheet].rows, options).unwrap_or_default();
    let rows = &grids[sheet].rows[..grids[sheet].rows.len().min(PREVIEW_ROWS)];
    let width = rows.iter().map(|it| it.cells.len()).max().unwrap_or(0);
    Ok(Preview {
        sheets: grids.iter().filter_map(|it| it.name.clone()).collect(),
        sheet,
        rows: rows
            .iter()
            .map(|row| (row.number, (0..width).map(|it| row.text(it).to_owned()).collect()))
            .collect(),
        header_row: layout.header.map(|it| it.row.number),
        roles: (0..width).map(|it| layout.roles.get(it).copied().unwrap_or_default()).collect(),
    })
}
