//! Which worksheets are read, and the tables of questions that they hold.

use std::borrow::Cow;

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::wording::quoted;

use super::gallery::Gallery;
use super::layout::Layout;
use super::terms::Terms;
use super::{beside, blocks, header, infer};
use crate::blackboard;
use crate::collector::Collector;
use crate::document::{COLUMNS, Grid, Row};
use crate::note::Note;
use crate::options::{Options, Role};

/// What a table's rows are.
#[derive(Clone, Default)]
pub(super) enum Shape {
    /// Questions, as its layout says.
    #[default]
    Questions,
    /// Blackboard's upload.
    Upload,
    Terms(Terms),
}

/// Rows of questions that share a layout.
pub(super) struct Table<'a> {
    /// The rows below its header.
    pub(super) rows: Cow<'a, [Row]>,
    pub(super) shape: Shape,
    pub(super) layout: Layout,
    /// The topic of a row that names none.
    pub(super) category: Option<&'a str>,
    /// How a message about it begins.
    pub(super) place: String,
    pub(super) gallery: &'a Gallery,
}

/// The tables of `grids`. What is guessed or passed over is announced, and a file with no table is refused.
pub(super) fn find<'a>(
    grids: &'a [Grid],
    gallery: &'a Gallery,
    options: &Options,
    out: &mut Collector,
) -> Result<Vec<Table<'a>>, Diagnostic> {
    check_columns(&options.columns, out)?;
    let mut chosen = choose(grids, options, out)?;
    chosen.retain(|&it| !Gallery::is_on(&grids[it]));
    let mut found: Vec<_> = chosen.iter().map(|&it| (&grids[it], parts(&grids[it], options))).collect();
    // Beside a worksheet of questions, two bare columns are more likely notes than terms.
    let is_guess = |it: &Found| matches!(&it.shape, Shape::Terms(terms) if terms.is_guessed);
    if found.iter().any(|(_, it)| !it.parts.is_empty() && matches!(it.shape, Shape::Questions)) {
        found.iter_mut().filter(|it| is_guess(&it.1)).for_each(|it| it.1.parts.clear());
    }
    let is_read = |grid: &Grid| !grid.hidden || chosen.len() == 1;
    let count = found.iter().filter(|(grid, found)| !found.parts.is_empty() && is_read(grid)).count();
    if count == 0 {
        return Err(no_table(grids, &chosen, out));
    }
    let (mut tables, is_named) = (Vec::new(), grids.iter().filter(|it| !Gallery::is_on(it)).count() > 1);
    for (grid, Found { parts, shape, layout, strays }) in found {
        let name = grid.name.as_deref().filter(|_| is_named);
        out.place = name.map(|it| format!("sheet {}: ", quoted(it))).unwrap_or_default();
        if parts.is_empty() && (!grid.rows.is_empty() || grid.has_loose_pictures) {
            let hint = "if it holds questions, give it headers, or read it with --sheet and --columns";
            out.offer(
                Fix::ChooseSheet,
                "unread-sheet",
                "shows no table of questions, and was not read",
                hint,
            );
        } else if !parts.is_empty() && !is_read(grid) {
            let hint = "to read it, name it with --sheet";
            out.offer(Fix::ChooseSheet, "unread-sheet", "is hidden, and was not read", hint);
        } else {
            if let Some(layout) = &layout {
                announce(grid, layout, parts.len(), out);
            }
            strays.into_iter().for_each(|line| out.note(Note::StrayLine, line));
            let category = name.filter(|_| count > 1);
            let table = |(rows, layout)| Table {
                rows,
                shape: shape.clone(),
                layout,
                category,
                place: out.place.clone(),
                gallery,
            };
            tables.extend(parts.into_iter().map(table));
        }
    }
    Ok(tables)
}

/// What a worksheet holds.
#[derive(Default)]
struct Found<'a> {
    /// Each table's rows, a question to a row, and their layout.
    parts: Vec<(Cow<'a, [Row]>, Layout)>,
    shape: Shape,
    /// The layout of its own columns, if it has a table.
    layout: Option<Layout>,
    /// The rows among its questions that belong to none.
    strays: Vec<usize>,
}

fn parts<'a>(grid: &'a Grid, options: &Options) -> Found<'a> {
    let whole = |rows: &'a [Row], shape| Found {
        parts: vec![(rows.into(), Layout::default())],
        shape,
        ..Found::default()
    };
    if options.columns.is_empty() && blackboard::is_upload(&grid.rows) {
        return whole(&grid.rows, Shape::Upload);
    }
    let layout = usable_layout(grid, options);
    let may_be_printed =
        options.columns.is_empty() && layout.as_ref().is_none_or(|it| it.guessed || it.choices.is_empty());
    if let Some((rows, layout, strays)) = may_be_printed.then(|| blocks::as_printed(&grid.rows)).flatten() {
        return Found { parts: vec![(rows.into(), layout)], strays, ..Found::default() };
    } else if let Some(terms) = Terms::find(&grid.rows, layout.as_ref(), options) {
        return whole(&grid.rows[terms.first.min(grid.rows.len())..], Shape::Terms(terms));
    }
    let Some(top) = &layout else { return Found::default() };
    let folded = |rows: Cow<'a, [Row]>, layout: Layout| match blocks::under_header(&rows, &layout) {
        Some((rows, layout)) if options.columns.is_empty() => (rows.into(), layout),
        _ => (rows, layout),
    };
    let mut parts: Vec<_> = pasted(&grid.rows, top, options)
        .map(|(rows, layout)| folded(rows[layout.first.min(rows.len())..].into(), layout))
        .collect();
    // More tables of questions may stand side by side.
    let (mut edge, mut rows) = (top.edge, Cow::from(&grid.rows));
    while let Some(start) = edge.take().filter(|_| parts.len() < 16) {
        rows = beside::columns(&rows, start..COLUMNS).into();
        if let Some(next) = self::layout(&rows, options).filter(|it| !it.guessed) {
            edge = next.edge;
            parts.push(folded(rows[next.first..].to_vec().into(), next));
        }
    }
    Found { parts, layout, ..Found::default() }
}

/// The layout of `rows`, as far as `options` leave it open; `None` if no table of questions shows.
pub(super) fn layout(rows: &[Row], options: &Options) -> Option<Layout> {
    let lay_out = |rows: &[Row]| {
        let header = header::locate(rows, options.header_row);
        let declared = Layout::declared(rows, header, options);
        infer::complete(declared, rows, options)
    };
    let whole = lay_out(rows);
    options.columns.is_empty().then(|| beside::left(rows, whole.as_ref(), lay_out)).flatten().or(whole)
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
    // With no key, the right choices may be marked, or the type may need none.
    let has_key = match count(&[Role::Key, Role::Right]) {
        0 => count(&[Role::Choice, Role::Type]) > 0,
        keys => keys == 1,
    };
    if columns.is_empty() || (count(&[Role::Question]) == 1 && has_key) {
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
        let names: Vec<String> = names.iter().map(|it| quoted(it)).collect();
        let hint = format!("after --sheet, name one of {}", names.join(", "));
        out.error("unknown-sheet", &format!("has no worksheet {}", quoted(wanted)), &hint)
            .fixed_by(Fix::ChooseSheet)
    })
}

fn no_table(grids: &[Grid], chosen: &[usize], out: &Collector) -> Diagnostic {
    let rows = || chosen.iter().flat_map(|&index| &grids[index].rows);
    // A letter or a program has commas too, but not on nearly every line.
    let is_table = 3 * rows().filter(|it| it.filled() > 1).count() >= 2 * rows().count()
        || grids.iter().any(|it| it.name.is_some());
    match rows().find(|it| is_table && it.filled() > 1) {
        Some(row) => {
            let message = "holds no questions, or it is unclear which columns hold the question, the choices and the key";
            let hint = "add a header such as Question, A, B, C, D, Answer; or name the columns from the left, as in \
                --columns question,choice,choice,choice,key, or question,right,choice,choice where the right \
                choice has a column of its own; for terms and their definitions, add --pairs choose";
            out.error("unclear-columns", message, hint).at_line(row.number).fixed_by(Fix::AssignColumns)
        }
        None if rows().next().is_none() => {
            out.error("empty-bank", "is empty", "save or export the questions again")
        }
        None => {
            let mut error = out.no_questions();
            error.hint.push_str("; if it is a sheet with an unusual separator, name that with --separator");
            error.fixed_by(Fix::ChooseSeparator)
        }
    }
}

/// Says what was guessed, and what was passed over that might have been a question.
fn announce(grid: &Grid, layout: &Layout, tables: usize, out: &mut Collector) {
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
    if let Some(edge) = layout.edge.filter(|_| tables == 1) {
        let message = format!(
            "column {} is empty, so what stands beyond it was taken for another table, and not read",
            edge + 1
        );
        out.offer(
            Fix::AssignColumns,
            "unread-column",
            &message,
            "if it belongs to the questions, remove the empty column",
        );
    }
    if grid.has_loose_pictures {
        let hint = "anchor each picture to the cell of its question, and save the workbook as .xlsx or .ods";
        out.warn("loose-picture", "has a picture that belongs to no cell, which was left out", hint);
    }
    let above = grid.rows.iter().take_while(|row| header.is_some_and(|it| row.number < it.row.number));
    if let Some(row) = above.into_iter().find(|it| it.filled() > 3 && it.texts().any(header::asks)) {
        let message =
            format!("row {} looks like a question, but is above the header and was not read", row.number);
        out.warn("above-header", &message, "move the header to the top");
    }
}
