//! A cell's value as the text that Excel shows.

use std::borrow::Cow;
use std::collections::HashMap;

use calamine::DataRef;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use crate::document::Kind;

/// Shows values as a spreadsheet does.
pub(crate) struct Formats {
    options: FormatOptions,
    /// By style; `None` is the general format.
    parsed: HashMap<usize, Option<NumberFormat>>,
}

impl Formats {
    pub(crate) fn new(has_1904_epoch: bool) -> Self {
        let date_system = if has_1904_epoch { DateSystem::Date1904 } else { DateSystem::Date1900 };
        Self { options: FormatOptions { date_system, ..FormatOptions::default() }, parsed: HashMap::new() }
    }

    pub(crate) fn show<'a>(
        &mut self,
        value: &'a DataRef,
        style: usize,
        format: Option<&calamine::NumberFormat>,
    ) -> (Cow<'a, str>, Kind) {
        let number = match value {
            DataRef::Empty => return ("".into(), Kind::Plain),
            DataRef::String(text) => return (text.into(), Kind::Plain),
            DataRef::SharedString(text) => return ((*text).into(), Kind::Plain),
            DataRef::Bool(value) => return (if *value { "TRUE" } else { "FALSE" }.into(), Kind::Plain),
            DataRef::Error(error) => return (error.to_string().into(), Kind::Error),
            DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                return (text.trim_end_matches('Z').trim_end_matches("T00:00:00").into(), Kind::Date);
            }
            DataRef::Int(number) => *number as f64,
            DataRef::Float(number) => *number,
            DataRef::DateTime(date) => date.as_f64(),
        };
        let format = self.parsed.entry(style).or_insert_with(|| format.and_then(parse)).as_ref();
        let is_date =
            matches!(value, DataRef::DateTime(_)) || format.is_some_and(NumberFormat::is_date_format);
        // The formatter's arithmetic overflows far beyond these, and the year 9999 ends at the first.
        let range = if is_date { 0.0..2_958_466.0 } else { -1e15..1e15 };
        // A spreadsheet rounds the decimal that was typed, and in binary 0.285 is a little less than that.
        let nudged =
            if is_date || number.fract() == 0.0 { number } else { number * (1.0 + 2.0 * f64::EPSILON) };
        let shown = format
            .filter(|_| range.contains(&number))
            .and_then(|it| it.try_format(nudged, &self.options).ok());
        match shown {
            Some(text) => {
                let kind = if is_date { Kind::Date } else { Kind::of_number(number, &text) };
                (text.into(), kind)
            }
            None if is_date => {
                match ssfmt::format(number.clamp(0.0, 2_958_465.0), "yyyy-mm-dd", &self.options) {
                    Ok(text) if range.contains(&number) => (text.into(), Kind::Date),
                    _ => ("#####".into(), Kind::Error),
                }
            }
            None => (general(number).into(), Kind::Plain),
        }
    }
}

fn parse(format: &calamine::NumberFormat) -> Option<NumberFormat> {
    let code = match format.format_id {
        // These two follow the reader's country, so the order that nobody misreads is used.
        Some(14) => "yyyy-mm-dd",
        Some(22) => "yyyy-mm-dd hh:mm",
        // Currency formats that a file may use without spelling them out.
        Some(5 | 6 | 42) if format.format_code == "General" => "$#,##0",
        Some(7 | 8 | 44) if format.format_code == "General" => "$#,##0.00",
        _ => &format.format_code,
    };
    let is_general = code.eq_ignore_ascii_case("general") || code == "@" || code.len() > 255;
    // The formatter overflows on a denominator of ten digits.
    let is_fine_fraction = code.split('/').skip(1).any(|it| it.matches(['?', '#', '0']).count() > 9);
    if is_general || is_fine_fraction { None } else { NumberFormat::parse(code).ok() }
}

/// Whole numbers in full, and others to the ten digits that a cell shows: `0.1 + 0.2` is `0.3`.
fn general(number: f64) -> String {
    let rounded =
        if number.fract() == 0.0 { number } else { format!("{number:.9e}").parse().unwrap_or(number) };
    if rounded == 0.0 || (1e-9..1e15).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        let text = format!("{rounded:E}");
        if text.contains("E-") { text } else { text.replace('E', "E+") }
    }
}
