//! A table of something else beside the questions. An empty column parts the two.

use super::header::{self, SAMPLE_ROWS};
use super::layout::Layout;
use crate::document::Row;
use crate::heading::Heading;
use crate::options::Role;

/// The layout of only the left-hand table, if `whole` takes in another one, or was spoilt by it.
///
/// `lay_out` gives the layout of some rows.
pub(super) fn left(
    rows: &[Row],
    whole: Option<&Layout>,
    lay_out: impl Fn(&[Row]) -> Option<Layout>,
) -> Option<Layout> {
    let top = whole.filter(|it| it.header.is_some()).map_or(0, |it| it.first.saturating_sub(1));
    let sample = &rows[..rows.len().min(top + SAMPLE_ROWS)];
    let width = sample.iter().map(|it| it.cells.len()).max()?;
    let is_empty = |column: usize| rows[top..].iter().all(|it| it.text(column).is_empty());
    let edges = (2..width).filter(|&it| is_empty(it) && !is_empty(it - 1)).take(4);
    edges.into_iter().find_map(|edge| {
        let roles_beyond = whole.map_or(&[][..], |it| it.roles.get(edge..).unwrap_or_default());
        let has_questions = header::find(&columns(sample, edge..width)).is_some();
        if whole.is_some() && roles_beyond.iter().all(|it| *it == Role::Ignore) && !has_questions {
            return None;
        }
        let left = lay_out(&columns(sample, 0..edge))
            .filter(|it| it.column(Role::Key).or(it.column(Role::Right)).is_some())?;
        let is_apart = match whole.and_then(|it| it.header.as_ref().filter(|it| it.names_table())) {
            _ if has_questions => true,
            // Under headers, an empty column may only be a margin.
            Some(header) => {
                let is_foreign = |&it: &usize| {
                    !header.row.text(it).is_empty()
                        && header.heading(it).is_none_or(|it| it == Heading::Unused)
                };
                let is_shorter = sample[top..].iter().any(|it| it.cells.len() <= edge);
                let goes_on =
                    |it: &Role| matches!(it, Role::Explanation | Role::Choice | Role::Key | Role::Right);
                (edge..width).any(|it| is_foreign(&it)) && is_shorter && !roles_beyond.iter().any(goes_on)
            }
            None => !roles_beyond.iter().any(|it| matches!(it, Role::Question | Role::Choice | Role::Key)),
        };
        is_apart.then_some(Layout { edge: Some(edge), ..left })
    })
}

/// What `rows` have in these columns.
pub(super) fn columns(rows: &[Row], range: std::ops::Range<usize>) -> Vec<Row> {
    let part = |row: &Row| {
        let mut cells: Vec<_> = row.cells.iter().take(range.end).skip(range.start).cloned().collect();
        cells.truncate(cells.iter().rposition(|it| !it.text.is_empty()).map_or(0, |it| it + 1));
        let mut pictures: Vec<_> =
            row.pictures.iter().filter(|it| range.contains(&it.column)).cloned().collect();
        pictures.iter_mut().for_each(|it| it.column -= range.start);
        Row { number: row.number, cells, written: None, hidden: row.hidden, pictures }
    };
    rows.iter().map(part).collect()
}
