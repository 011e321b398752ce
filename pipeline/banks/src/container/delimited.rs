//! CSV and its kin, as people type them as well as how programs write them.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};
use std::path::Path;

use csv::{ByteRecord, Position, ReaderBuilder};
use pokelenny_files::diagnostic::Diagnostic;

use crate::document::{Budget, COLUMNS, Cell, Grid, Kind};

type Cells<'a> = Vec<(Cow<'a, str>, Kind)>;

/// The cells of `text`, which `separator` parts.
pub(crate) fn read(path: &Path, text: &str, separator: char) -> Result<Grid, Diagnostic> {
    Budget::admit_lines(path, text)?;
    let (mut grid, mut budget) = (Grid::default(), Budget::new(path));
    // The reader's separator is one byte, so a control character stands in for a longer one.
    let mark = if separator.is_ascii() { separator } else { '\u{1f}' };
    let text = without_padding(text, separator).replace(separator, &mark.to_string());
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(mark as u8);
    let (mut reader, mut record) = (builder.from_reader(Cursor::new(&text)), ByteRecord::new());
    let (mut start, mut number) = (0, 1);
    while reader.read_byte_record(&mut record).unwrap_or(false) {
        let raw = &text[start..reader.position().byte() as usize];
        let mut written = raw.trim_start_matches('\n');
        let blank_lines = raw.len() - written.len();
        let mut cells: Vec<_> = record.iter().map(|it| (String::from_utf8_lossy(it), Kind::Plain)).collect();
        if !is_regular(written, &cells) {
            budget.spend(0, written.len())?;
            (written, cells) = typed_row(&text[start + blank_lines..], mark);
            let mut next = Position::new();
            next.set_byte((start + blank_lines + written.len()) as u64);
            reader.seek_raw(SeekFrom::Start(next.byte()), next).expect("memory can be read from anywhere");
        }
        number += blank_lines;
        for (column, (cell, kind)) in cells.iter().enumerate() {
            grid.put(
                (number, column),
                Cell::new(&cell.replace(mark, &separator.to_string()), *kind),
                &mut budget,
            )?;
        }
        if let Some(row) = grid.rows.last_mut().filter(|it| it.number == number) {
            row.written = Some(cells.len());
        }
        number += written.matches('\n').count();
        start += blank_lines + written.len();
    }
    // The rule under a Markdown table's header.
    grid.rows.retain(|row| {
        !row.texts().all(|it| it.is_empty() || (it.contains("--") && it.trim_matches(['-', ':']).is_empty()))
    });
    Ok(grid)
}

/// Whether `cells` were `written` by the rules of CSV. The reader objects to nothing: it drops the quotes
/// from `"Hamlet" is by`, and lets an unclosed one swallow the rest of the file.
fn is_regular(written: &str, cells: &[(Cow<str>, Kind)]) -> bool {
    let after = |rest: &str, cell: &str| match rest.trim_start_matches(' ').starts_with('"') {
        true => Some(format!("\"{}\"", cell.replace('"', "\"\"")))
            .filter(|it| rest.starts_with(it))
            .map(|it| it.len()),
        false => Some(cell.len()),
    };
    !written.contains('"')
        || cells.iter().try_fold(0, |at, cell| Some(at + after(written.get(at..)?, &cell.0)? + 1)).is_some()
}

/// The first row of `text`, as it was typed, and its cells. It goes on below only if a quote closes there.
fn typed_row(text: &str, separator: char) -> (&str, Cells<'_>) {
    const MOST_LINES: usize = 16;
    let row = |end: usize| (&text[..end], typed_cells(&text[..end], separator));
    let is_closed = |(cell, kind): &(Cow<str>, Kind)| {
        *kind == Kind::Plain && !(cell.trim().starts_with('"') && cell.trim().contains('\n'))
    };
    let mut ends = text.match_indices('\n').map(|it| it.0 + 1).chain([text.len()]).take(MOST_LINES);
    let first = row(ends.next().unwrap_or_default());
    if first.1.iter().all(is_closed) {
        first
    } else {
        ends.map(row).find(|it| it.1.iter().all(is_closed)).unwrap_or(first)
    }
}

/// The cells of a row that was typed by hand: one that opens with a quote runs on until its quotes close.
fn typed_cells(line: &str, separator: char) -> Cells<'_> {
    let (mut pieces, mut cells) = (line.split(separator).take(COLUMNS), Vec::new());
    while let Some(first) = pieces.next() {
        let mut cell = first.to_owned();
        let mut open = first.trim_start().strip_prefix('"').map_or(0, |rest| 1 + opened(rest));
        if open > 0 {
            let Some(last) = pieces.clone().position(|piece| {
                open += opened(piece);
                open <= 0
            }) else {
                cells.push((first.into(), Kind::OpenQuote));
                continue;
            };
            pieces.by_ref().take(last + 1).for_each(|piece| cell += &format!("{separator}{piece}"));
        }
        let inside = cell.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        // In `"Cat" or "dog"` the first quote closes before another opens.
        let is_whole = |inside: &&str| {
            inside
                .split_once('"')
                .is_none_or(|(before, after)| before.ends_with([' ', '(', '\\']) || after.starts_with('"'))
        };
        let unquoted = inside.filter(is_whole).map(|it| it.replace("\\\"", "\"").replace("\"\"", "\""));
        cells.push((unquoted.unwrap_or(cell).into(), Kind::Plain));
    }
    cells
}

/// How many more quotations `text` opens than it closes. One opens where a word begins.
fn opened(text: &str) -> isize {
    let text = text.replace("\\\"", "").replace("\"\"", "");
    let opens = |at: usize| (at == 0 || text[..at].ends_with([' ', '('])) && at + 1 < text.trim_end().len();
    text.match_indices('"').map(|(at, _)| if opens(at) { 1 } else { -1 }).sum()
}

/// A spreadsheet that took another character for the separator pads the lines with that one, the first too.
/// Where it ends other cells as well, as it does lines of code, it is text.
fn without_padding(text: &str, separator: char) -> Cow<'_, str> {
    let lines = || text.lines().filter(|it| !it.is_empty()).take(200);
    let is_padding = |&pad: &char| {
        let padded = lines().filter(|it| it.ends_with(pad)).count();
        let ends_cells = lines().any(|it| it.trim_end_matches(pad).contains(&format!("{pad}{separator}")));
        let pads_first = lines().next().is_some_and(|it| it.contains(pad));
        pad != separator && padded * 2 > lines().count() && pads_first && !ends_cells
    };
    let Some(pad) = [',', ';'].into_iter().find(is_padding) else { return text.into() };
    let mut trimmed = String::with_capacity(text.len());
    for line in text.lines() {
        trimmed.extend([line.trim_end_matches(pad), "\n"]);
    }
    trimmed.into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn cells(text: &str) -> Vec<Vec<String>> {
        let grid = read(Path::new("a.csv"), text, ',').unwrap();
        grid.rows.iter().map(|row| row.texts().map(str::to_owned).collect()).collect()
    }

    #[test]
    fn quotes_are_read_as_they_were_meant() {
        for (text, first) in [
            (r#""a ""b"", c",z"#, r#"a "b", c"#),
            (r#"  "a, b" , z"#, "a, b"),
            (r#""Hello, world" is what?,z"#, r#""Hello, world" is what?"#),
            (r#""Who said "no, never" once?",z"#, r#"Who said "no, never" once?"#),
            (r#""Who said \"no\"",z"#, r#"Who said "no""#),
            (r#"A 5" nail,z"#, r#"A 5" nail"#),
            ("\"two\nlines\",z", "two\nlines"),
            (" \"two,\nlines\" , \"z\"", "two,\nlines"),
        ] {
            assert_eq!(cells(text), [[first, "z"]], "{text}");
        }
    }

    #[test]
    fn an_unclosed_quote_spoils_only_its_cell() {
        assert_eq!(cells("\"a,b\nc,\"d\"\n"), [["\"a", "b"], ["c", "d"]]);
        let grid = read(Path::new("a.csv"), "\"x\ny\",z\n\n\"a,b", ',').unwrap();
        assert_eq!((grid.rows[1].number, grid.rows[1].cells[0].kind), (4, Kind::OpenQuote));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn well_formed_csv_is_never_second_guessed(row in prop::collection::vec("[a\"\\\\(,][a \"\\\\(,\n]{0,6}[a\"\\\\,]", 1..4)) {
            let quoted: Vec<String> = row.iter().map(|it| format!("\"{}\"", it.replace('"', "\"\""))).collect();
            prop_assert_eq!(cells(&quoted.join(",")), [row]);
        }
    }
}
