//! Writing tables for spreadsheets, in which text stays text.

use std::borrow::Cow;

use pokelenny_pack::Style;
use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatScript, FormatUnderline, Workbook, XlsxError,
};

/// Words that a spreadsheet takes, beside digits, as part of a date, a time or a number.
const MONTHS: &str = "january february march april may june july august september october november december \
    januar februar märz mai juni juli oktober dezember janvier février mars avril juin juillet août octobre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";
const UNITS: [&str; 7] = ["am", "pm", "a", "p", "e", "t", "z"];
const TRUTHS: [&str; 9] =
    ["true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "verdadeiro", "falso"];

/// The most UTF-16 units in a workbook's cell is 32,767, and a character takes up to two.
pub(crate) const CELL_CHARS: usize = 16_000;

/// What a cell holds.
#[non_exhaustive]
pub enum Cell {
    /// Text, whatever it looks like.
    Text(String),
    /// Text in stretches of one style. CSV keeps only the text.
    Styled(Vec<(String, Style)>),
    /// A whole number.
    Count(u64),
    /// A share from 0 to 1, shown in percent.
    Share(f64),
    /// A number, shown to two places.
    Decimal(f64),
}

/// One worksheet.
pub struct Table {
    /// Its name.
    pub name: &'static str,
    /// Each column's header, and its width in characters.
    pub columns: Vec<(String, u16)>,
    /// The rows below the headers.
    pub rows: Vec<Vec<Cell>>,
}

/// Whether a spreadsheet that opens a CSV file would turn `text` into a formula, a number, a date or a truth.
fn would_convert(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim();
    if text.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠']) {
        return true;
    }
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
    let mut words =
        text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).map(str::to_lowercase);
    let is_number = text.contains(|it: char| it.is_ascii_digit())
        && words.all(|it| UNITS.contains(&&*it) || is_month(&it));
    is_number || TRUTHS.iter().any(|it| it.eq_ignore_ascii_case(text))
}

/// `text` behind an apostrophe where it needs one to stay text. Apostrophes of its own do not count, so
/// that [`unguard`] can always take exactly one away.
fn guard(text: &str) -> Cow<'_, str> {
    if would_convert(text) { format!("'{}", text.trim()).into() } else { text.into() }
}

/// Undoes [`guard`].
pub(crate) fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|it| would_convert(it)).unwrap_or(text)
}

/// The tables one under another, with the byte order mark that makes Excel read UTF-8.
pub fn to_csv(tables: &[Table]) -> Vec<u8> {
    let write = || -> csv::Result<Vec<u8>> {
        let mut bytes = Vec::from("\u{feff}");
        for (index, table) in tables.iter().enumerate() {
            bytes.extend(if index > 0 { "\r\n" } else { "" }.bytes());
            // All text is quoted, or a spreadsheet that splits at semicolons would find formulas inside it.
            let mut builder = csv::WriterBuilder::new();
            builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::NonNumeric);
            let mut writer = builder.from_writer(&mut bytes);
            writer.write_record(table.columns.iter().map(|it| &it.0))?;
            for row in &table.rows {
                writer.write_record(row.iter().map(|cell| match cell {
                    Cell::Text(text) => guard(text).into_owned(),
                    Cell::Styled(runs) => {
                        guard(&runs.iter().map(|it| it.0.as_str()).collect::<String>()).into_owned()
                    }
                    Cell::Count(count) => count.to_string(),
                    Cell::Share(share) => format!("{:.0}%", share * 100.0),
                    Cell::Decimal(number) => format!("{number:.2}"),
                }))?;
            }
            writer.flush()?;
        }
        Ok(bytes)
    };
    write().expect("rows are as long as their header, and memory takes every write")
}

/// The tables as the worksheets of one workbook. The same tables give the same bytes.
pub fn to_xlsx(tables: &[Table]) -> Vec<u8> {
    to_xlsx_with(tables, |_| Ok(()))
}

/// The same, with whatever `finish` adds.
pub(crate) fn to_xlsx_with(
    tables: &[Table],
    finish: impl Fn(&mut Workbook) -> Result<(), XlsxError>,
) -> Vec<u8> {
    let write = || -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        workbook.set_properties(
            &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
        );
        tables.iter().try_for_each(|table| add_sheet(&mut workbook, table))?;
        finish(&mut workbook)?;
        workbook.save_to_buffer()
    };
    write().expect("cells and rows are cut to what a workbook holds")
}

fn add_sheet(workbook: &mut Workbook, table: &Table) -> Result<(), XlsxError> {
    const ROWS: usize = 1_048_575;
    let top = Format::new().set_align(FormatAlign::Top);
    let bold = Format::new().set_bold();
    let [percent, decimal] = ["0%", "0.00"].map(|it| top.clone().set_num_format(it));
    // With this format on the whole column, what a designer types later stays text too.
    let text = top.clone().set_num_format("@").set_text_wrap();
    let sheet = workbook.add_worksheet().set_name(table.name)?.set_freeze_panes(1, 0)?;
    for (column, (header, width)) in (0..).zip(&table.columns) {
        sheet.set_column_width(column, *width)?.write_string_with_format(0, column, header, &bold)?;
        if let Some(Cell::Text(_) | Cell::Styled(_)) =
            table.rows.first().and_then(|it| it.get(usize::from(column)))
        {
            sheet.set_column_format(column, &text)?;
        }
    }
    for (row, cells) in (1..).zip(table.rows.iter().take(ROWS)) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(value) => sheet.write_string_with_format(row, column, cell_text(value), &text)?,
                Cell::Styled(runs) => {
                    let fonts: Vec<_> = runs.iter().map(|it| font(it.1)).collect();
                    let runs: Vec<_> =
                        fonts.iter().zip(runs).map(|(font, it)| (font, it.0.as_str())).collect();
                    sheet.write_rich_string_with_format(row, column, &runs, &text)?
                }
                Cell::Count(count) => sheet.write_number_with_format(row, column, *count as f64, &top)?,
                Cell::Decimal(number) => sheet.write_number_with_format(row, column, *number, &decimal)?,
                Cell::Share(share) => sheet.write_number_with_format(row, column, *share, &percent)?,
            };
        }
    }
    Ok(())
}

fn font(style: Style) -> Format {
    let mut font = Format::new().set_font_script(match style {
        _ if style.raised => FormatScript::Superscript,
        _ if style.lowered => FormatScript::Subscript,
        _ => FormatScript::None,
    });
    font = if style.bold { font.set_bold() } else { font };
    font = if style.italic { font.set_italic() } else { font };
    font.set_underline(if style.underline { FormatUnderline::Single } else { FormatUnderline::None })
}

/// A workbook's text needs no guard, except where it would be taken for guarded when it is read back.
fn cell_text(text: &str) -> String {
    let text = if unguard(text.trim()) == text.trim() { text.into() } else { guard(text) };
    // The writer takes text between these tags for its own markup, unless a space follows.
    let space = (text.starts_with("<r>") && text.ends_with("</r>")).then_some(' ');
    text.chars().take(CELL_CHARS).chain(space).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_convert_is_guarded() {
        for text in [
            "=1+1", "+44", "-x", "@home", "1/2", "007", "1e5", "3 March", "Sep-2", "10:30 PM", "$5", "True",
            "'=a",
        ] {
            assert_eq!(guard(text), format!("'{text}"));
            assert_eq!(unguard(&guard(text)), text);
        }
    }

    #[test]
    fn ordinary_text_is_left_alone() {
        for text in ["Paris", "3 apples", "May", "'Tis true", "a = b", ""] {
            assert_eq!((&*guard(text), unguard(text)), (text, text));
        }
    }
}
