//! CSV and its kin, as people type them as well as how programs write them.
//!
//! The `csv` crate would drop the quotes from `"Hamlet" is by`, split `a, "b, c"` in three, and let one
//! unclosed quote swallow the rest of the file, all in silence. So cells are split here.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::grid::{Budget, Grid, Kind};
use super::{header, infer};

const COMMON: [char; 4] = ['\t', ';', ',', '|'];
const RARE: [char; 10] = [':', '~', '^', '#', '$', '@', '*', '§', '，', '；'];

/// How much of a file is split with each separator to choose among them.
const SAMPLE_BYTES: usize = 1 << 16;

/// The sheet in `text`, split at `separator` or else at the character that gives the best table.
pub(super) fn read(path: &Path, text: &str, separator: Option<char>) -> Result<Grid, Diagnostic> {
    let (declared, text) = declared_separator(text);
    let separator = separator.or(declared).unwrap_or_else(|| detect(path, text));
    let grid = split(path, text, separator)?;
    // A spreadsheet that opened the file with the wrong separator saves each line as one quoted cell.
    Ok(unwrap(path, &grid)?.unwrap_or(grid))
}

/// The table within a sheet that has a whole line of CSV in each cell of its first column.
pub(super) fn unwrap(path: &Path, grid: &Grid) -> Result<Option<Grid>, Diagnostic> {
    if grid.rows.is_empty() || grid.rows.iter().any(|it| it.cells.len() > 1) {
        return Ok(None);
    }
    let text = grid.rows.iter().map(|it| it.text(0).replace('\n', " ")).collect::<Vec<_>>().join("\n");
    let mut inner = split(path, &text, detect(path, &text))?;
    inner.rows.iter_mut().for_each(|row| row.number = grid.rows[row.number - 1].number);
    Ok(Some(Grid { name: grid.name.clone(), hidden: grid.hidden, ..inner }))
}

/// Excel's `sep=;` line. Its line end stays, so that lines keep their numbers.
fn declared_separator(text: &str) -> (Option<char>, &str) {
    let declared = || {
        let end = text.find('\n')?;
        let separator = text[..end].trim_start_matches('"').strip_prefix("sep=")?.chars().next()?;
        Some((Some(separator), &text[end..]))
    };
    declared().unwrap_or((None, text))
}

fn detect(path: &Path, text: &str) -> char {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let merit = |separator: char| {
        let grid = split(path, sample, separator).unwrap_or_default();
        let mut widths = BTreeMap::new();
        for row in grid.rows.iter().filter(|it| it.filled() > 1) {
            *widths.entry(row.written).or_insert(0) += 1;
        }
        let (width, rows) = widths.into_iter().max_by_key(|it| it.1).unwrap_or_default();
        let headings = header::find(&grid.rows).map_or(0, |it| it.known());
        let has_table = headings > 0 || infer::layout(&grid.rows).is_some();
        (headings, has_table, COMMON.contains(&separator), rows, width)
    };
    let candidates = COMMON.into_iter().chain(RARE).filter(|&it| sample.contains(it));
    candidates.rev().max_by_key(|&it| merit(it)).unwrap_or(',')
}

fn split(path: &Path, text: &str, separator: char) -> Result<Grid, Diagnostic> {
    let (mut grid, mut budget) = (Grid::default(), Budget::new(path));
    let text = without_padding(text, separator);
    let (mut rest, mut line) = (&*text, 1);
    while !rest.is_empty() {
        let (number, mut column) = (line, 0);
        loop {
            let (cell, after) = next_cell(rest, separator);
            if !cell.is_empty() {
                line += cell.matches('\n').count();
            }
            grid.put((number, column), &cell, Kind::Plain, &mut budget)?;
            column += 1;
            rest = after.strip_prefix([separator, '\n']).unwrap_or(after);
            if !after.starts_with(separator) {
                break;
            }
        }
        line += 1;
        if let Some(row) = grid.rows.last_mut().filter(|it| it.number == number) {
            row.written = Some(column);
        }
    }
    // The rule under a Markdown table's header.
    grid.rows.retain(|row| {
        !row.texts().all(|it| it.is_empty() || (it.contains("--") && it.trim_matches(['-', ':']).is_empty()))
    });
    Ok(grid)
}

/// A spreadsheet that took another character for the separator pads the lines with that one.
fn without_padding(text: &str, separator: char) -> Cow<'_, str> {
    let lines = || text.lines().filter(|it| !it.is_empty()).take(200);
    let is_padding = |&pad: &char| {
        let padded = lines().filter(|it| it.ends_with(pad)).count();
        pad != separator && padded * 2 > lines().count()
    };
    let Some(pad) = [',', ';'].into_iter().find(is_padding) else { return text.into() };
    let mut trimmed = String::with_capacity(text.len());
    for line in text.lines() {
        trimmed.extend([line.trim_end_matches(pad), "\n"]);
    }
    trimmed.into()
}

/// The first cell of `text`, and the rest from the separator or line end after it.
fn next_cell(text: &str, separator: char) -> (Cow<'_, str>, &str) {
    let bare_until = |from: usize| {
        let end = text[from..].find([separator, '\n']).map_or(text.len(), |it| from + it);
        (Cow::Borrowed(&text[..end]), &text[end..])
    };
    let Some(inside) = skip_spaces(text, separator).strip_prefix('"') else { return bare_until(0) };
    match quoted(inside, separator) {
        Quoted::Cell(cell, rest) => (cell.into(), rest),
        Quoted::Quotation(length) => bare_until(text.len() - inside.len() + length),
    }
}

fn skip_spaces(text: &str, separator: char) -> &str {
    if separator == ' ' { text } else { text.trim_start_matches(' ') }
}

enum Quoted<'a> {
    /// The cell, and what follows it.
    Cell(String, &'a str),
    /// The opening quote is part of the text, and so are this many bytes after it.
    Quotation(usize),
}

/// Reads what follows a cell's opening quote.
fn quoted(inside: &str, separator: char) -> Quoted<'_> {
    const MOST_INNER_QUOTES: usize = 16;
    let (mut cell, mut from, mut inner) = (String::new(), 0, 0);
    while let Some(at) = inside[from..].find('"').map(|it| from + it) {
        let (run, after) = (&inside[from..at], &inside[at + 1..]);
        let rest = skip_spaces(after, separator);
        let ends_cell = rest.is_empty() || rest.starts_with([separator, '\n']);
        let is_within = inner % 2 == 1;
        from = at + 1;
        if is_within && run.contains('\n') {
            break;
        } else if after.starts_with('"') && !is_within {
            from += 1;
            cell.extend([run, "\""]);
        } else if ends_cell && !is_within {
            return Quoted::Cell(cell + run, rest);
        } else if (is_within || run.ends_with([' ', '(', '\\']))
            && inner < MOST_INNER_QUOTES
            && !run.contains('\n')
        {
            // A quotation within the cell, whose quotes were not doubled.
            inner += 1;
            cell.extend([run.strip_suffix('\\').unwrap_or(run), "\""]);
        } else {
            return Quoted::Quotation(if inside[..at].contains('\n') { 0 } else { at });
        }
    }
    Quoted::Quotation(0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn cells(text: &str) -> Vec<Vec<String>> {
        let grid = split(Path::new("a.csv"), text, ',').unwrap();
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
        ] {
            assert_eq!(cells(text), [[first, "z"]], "{text}");
        }
    }

    #[test]
    fn an_unclosed_quote_spoils_only_its_cell() {
        assert_eq!(cells("\"a,b\nc,\"d\"\n"), [["\"a", "b"], ["c", "d"]]);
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
