//! Which worksheets are read, and the tables of questions that they hold.

use pokelenny_files::diagnostic::{Diagnostic, Fix};

use super::layout::Layout;
use super::{header, infer};
use crate::cleaning::{excerpt, fold};
use crate::collector::Collector;
use crate::document::{Grid, Row};
use crate::options::{Options, Role};

/// Folded headers of columns without which a prompt may make no sense.
const CONTEXTS: &[&str] = &["passage", "context", "scenario", "stimulus", "snippet", "code snippet", "code"];

/// Rows of questions that share a layout.
pub(super) struct Table<'a> {
    /// The rows below its header.
    pub(super) rows: &'a [Row],
    pub(super) layout: Layout,
    /// The topic of a row that names none.
    pub(super) category: Option<&'a str>,
    /// How a message about it begins.
    pub(super) place: String,
}

/// The tables of `grids`. What is guessed or passed over is announced, and a file with no table is refused.
pub(super) fn find<'a>(
    grids: &'a [Grid],
    options: &Options,
    out: &mut Collector,
) -> Result<Vec<Table<'a>>, Diagnostic> {
    check_columns(&options.columns, out)?;
    let chosen = choose(grids, options, out)?;
    let laid_out: Vec<_> =
        chosen.iter().map(|&it| (&grids[it], usable_layout(&grids[it], options))).collect();
    let is_read = |grid: &Grid| !grid.hidden || chosen.len() == 1;
    let count = laid_out.iter().filter(|(grid, layout)| layout.is_some() && is_read(grid)).count();
    if count == 0 {
        return Err(no_table(grids, &chosen, out));
    }
    let mut tables = Vec::new();
    for (grid, layout) in laid_out {
        let name = grid.name.as_deref().filter(|_| grids.len() > 1);
        out.place = name.map(|it| format!("sheet {}: ", excerpt(it))).unwrap_or_default();
        match layout {
            Some(_) if !is_read(grid) => {
                let hint = "to read it, name it with --sheet";
                out.offer(Fix::ChooseSheet, "unread-sheet", "is hidden, and was not read", hint);
            }
            Some(layout) => {
                announce(grid, &layout, out);
                tables.extend(pasted(&grid.rows, &layout, options).map(|(rows, layout)| Table {
                    rows: &rows[layout.first.min(rows.len())..],
                    layout,
                    category: name.filter(|_| count > 1),
                    place: out.place.clone(),
                }));
            }
            None if grid.rows.iter().filter(|it| it.filled() > 2).count() > 1 => {
                let hint = "if it holds questions, read it with --sheet and --columns";
                out.offer(
                    Fix::ChooseSheet,
                    "unread-sheet",
                    "shows no table of questions, and was not read",
                    hint,
                );
            }
            None => {}
        }
    }
    Ok(tables)
}

/// The layout of `rows`, as far as `options` leave it open; `None` if no table of questions shows.
pub(super) fn layout(rows: &[Row], options: &Options) -> Option<Layout> {
    let header = header::locate(rows, options.header_row);
    let declared = Layout::declared(rows, header, options);
    infer::complete(declared, rows, options)
}

/// Given columns apply only to a sheet that is wide enough for them, and so not to a page of notes.
pub(super) fn usable_layout(grid: &Grid, options: &Options) -> Option<Layout> {
    let needed =
        options.columns.iter().rposition(|it| matches!(it, Role::Question | Role::Key | Role::Right));
    let is_wide_enough = grid.rows.iter().any(|row| row.cells.len() > needed.unwrap_or(0));
    layout(&grid.rows, options).filter(|it| is_wide_enough && it.column(Role::Question).is_some())
}

/// The parts of a sheet into which others were pasted, each with its own header and order of columns.
fn pasted<'a>(rows: &'a [Row], top: &Layout, options: &Options) -> impl Iterator<Item = (&'a [Row], Layout)> {
    let mut ends = match (&top.header, top.column(Role::Question)) {
        (Some(header), Some(prompt)) if options.columns.is_empty() => header.successors(rows, prompt),
        _ => Vec::new(),
    };
    ends.push(rows.len());
    let mut start = 0;
    ends.into_iter().map(move |end| {
        let part = &rows[start..end];
        let own = (start > 0).then(|| layout(part, &Options::default())).flatten();
        start = end;
        (part, own.unwrap_or_else(|| top.clone()))
    })
}

fn check_columns(columns: &[Role], out: &Collector) -> Result<(), Diagnostic> {
    let count = |roles: &[Role]| columns.iter().filter(|it| roles.contains(it)).count();
    if columns.is_empty() || (count(&[Role::Question]) == 1 && count(&[Role::Key, Role::Right]) == 1) {
        return Ok(());
    }
    let message = "the columns need one question, and one key or right choice";
    Err(out
        .error("bad-columns", message, "for example, --columns question,choice,choice,choice,key")
        .fixed_by(Fix::AssignColumns))
}

/// The indexes of the sheets to look at.
pub(super) fn choose(grids: &[Grid], options: &Options, out: &Collector) -> Result<Vec<usize>, Diagnostic> {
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
            .fixed_by(Fix::ChooseSheet)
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
            out.error("unclear-columns", message, hint).at_line(row.number).fixed_by(Fix::AssignColumns)
        }
        None if rows().next().is_none() => {
            out.error("empty-bank", "is empty", "save or export the questions again")
        }
        None => {
            let hint = "use a sheet (CSV, xlsx or ods), GIFT, Aiken, Moodle XML or JSON; \
                if it is a sheet with an unusual separator, name that with --separator";
            out.error("unknown-format", "is in no format of question bank known here", hint)
                .fixed_by(Fix::ChooseSeparator)
        }
    }
}

/// Says what was guessed, and what was passed over that might have been a question.
fn announce(grid: &Grid, layout: &Layout, out: &mut Collector) {
    let header = layout.header.as_ref();
    if layout.guessed {
        let top = header.map(|it| format!(", with headers on row {}", it.row.number)).unwrap_or_default();
        let message = format!("the columns were told from their cells, as {}{top}", layout.flag());
        out.offer(
            Fix::AssignColumns,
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
    if let Some(row) = above.into_iter().find(|it| it.filled() > 3 && it.texts().any(header::asks)) {
        let message =
            format!("row {} looks like a question, but is above the header and was not read", row.number);
        out.warn("above-header", &message, "move the header to the top");
    }
}
