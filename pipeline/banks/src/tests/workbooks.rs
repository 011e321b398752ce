//! Excel and OpenDocument workbooks.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};

use super::*;

const HEADER: [&str; 4] = ["Question", "Answer", "A", "B"];

fn add_sheet<'a>(workbook: &'a mut Workbook, name: &str, rows: &[[&str; 4]]) -> &'a mut Worksheet {
    let sheet = workbook.add_worksheet().set_name(name).unwrap();
    sheet.write_row_matrix(0, 0, rows.iter().copied()).unwrap()
}

/// A workbook of one question, whose right choice `write` puts in C2.
fn with_choice(write: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    write(add_sheet(&mut workbook, "Quiz", &[HEADER, ["Which?", "A", "", "other"]]));
    workbook.save_to_buffer().unwrap()
}

pub(super) const SHEET: &str = "xl/worksheets/sheet1.xml";

/// `workbook` with its part `name` changed by `edit`.
pub(super) fn edited(workbook: &[u8], name: &str, edit: impl Fn(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let parts: Vec<_> =
        unzip(workbook).into_iter().map(|it| if it.0 == name { (it.0, edit(it.1)) } else { it }).collect();
    zip(
        &parts.iter().map(|it| (it.0.as_str(), it.1.as_slice())).collect::<Vec<_>>(),
        CompressionMethod::Stored,
    )
}

pub(super) fn with_number(number: f64, code: &str) -> Vec<u8> {
    with_choice(|sheet| {
        sheet.write_number_with_format(1, 2, number, &Format::new().set_num_format(code)).unwrap();
    })
}

#[test]
fn numbers_are_read_as_they_are_shown() {
    for (number, code, text) in [
        (17.0, "General", "17"),
        (0.1 + 0.2, "General", "0.3"),
        (-2.5, "General", "-2.5"),
        (6.02e23, "General", "6.02E+23"),
        (0.25, "0%", "25%"),
        (0.285, "0%", "29%"),
        (1.005, "0.00", "1.01"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0.00", "2.50"),
        (1500.0, "\"$\"#,##0.00", "$1,500.00"),
        (1500.0, "#,##0\\ [$€-407]", "1,500 €"),
        (12.0, "_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\);_(\"$\"* \"-\"??_);_(@_)", "$12.00"),
        (0.75, "# ?/?", "3/4"),
        (0.75, "?/??????????", "0.75"),
        (7.0, "000", "007"),
        (5.0, "0\" cm\"", "5 cm"),
        (3e8, "0.00E+00", "3.00E+08"),
        (6.02e23, "0.00E+00", "6.02E+23"),
        (3e12, "#,##0", "3,000,000,000,000"),
    ] {
        let bank = read(with_number(number, code));
        assert_eq!((answers(&bank), bank.warnings.len()), (vec![text], 0), "{code}");
    }
}

#[test]
fn the_commas_of_a_whole_number_only_group_its_digits() {
    let format = Format::new().set_num_format("#,##0");
    let bytes = sheet_cells::workbook(&["Question|Answer", "Metres?"], |it| {
        it.write_with_format(1, 1, 1500, &format)
    });
    assert_eq!(bodies(&read(bytes)), ["Metres? | #1500"]);
}

#[test]
fn a_date_is_warned_of_and_is_never_a_serial_number() {
    let date = ExcelDateTime::from_ymd(2024, 1, 2).unwrap();
    for (format, text) in [
        (Format::new().set_num_format("d-mmm"), "2-Jan"),
        (Format::new().set_num_format_index(14), "2024-01-02"),
    ] {
        let bank = read(with_choice(|sheet| {
            sheet.write_datetime_with_format(1, 2, &date, &format).unwrap();
        }));
        assert_eq!((answers(&bank), warnings(&bank)), (vec![text], vec!["date-cell"]));
    }
}

#[test]
fn booleans_and_formulas_give_what_they_show() {
    let boolean = with_choice(|sheet| {
        sheet.write_boolean(1, 2, true).unwrap();
    });
    assert_eq!(answers(&read(boolean)), ["TRUE"]);
    let formula = |result: &str| {
        with_choice(|sheet| {
            sheet.write_formula(1, 2, Formula::new("=6*7").set_result(result)).unwrap();
        })
    };
    assert_eq!(answers(&read(formula("42"))), ["42"]);
    assert_eq!(warnings(&read(formula("#NAME?"))), ["error-cell"]);
    let unsaved = edited(&formula("42"), SHEET, |xml| {
        String::from_utf8_lossy(&xml).replace("<v>42</v>", "<v></v>").into()
    });
    assert_skipped(&read(unsaved), &[(2, "formula whose result was not saved")]);
}

#[test]
fn kahoots_template_has_its_header_on_row_8() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_column(
            1,
            1,
            ["Quiz template", "Add questions, at least two answer alternatives, and a time limit."],
        )
        .unwrap();
    let header =
        ["Question - max 120 characters", "Answer 1 - max 75 characters", "Answer 2 - max 75 characters"];
    sheet
        .write_row(7, 1, header)
        .unwrap()
        .write_row(7, 4, ["Time limit (sec) – 5, 10", "Correct answer(s) - choose one"])
        .unwrap();
    sheet
        .write_column(8, 0, 1..=100)
        .unwrap()
        .write(8, 1, "One? ")
        .unwrap()
        .write_row(8, 2, [2, 1, 20, 2])
        .unwrap();
    let bank = read(workbook.save_to_buffer().unwrap());
    assert_eq!(
        (shown(&bank), bank.items[0].line, bank.skipped.len()),
        (vec!["One? | 2 | *1".to_owned()], 9, 0)
    );
}

#[test]
fn every_visible_sheet_of_questions_is_read() {
    let mut workbook = Workbook::new();
    add_sheet(&mut workbook, "Notes", &[["Fill in the next sheets.", "", "", ""]]);
    add_sheet(&mut workbook, "Rivers", &[HEADER, ["Wet?", "B", "Gobi", "Nile"]]);
    add_sheet(&mut workbook, "Old", &[HEADER, ["Old?", "A", "Rome", "Dubai"]]).set_hidden(true);
    add_sheet(&mut workbook, "Trees", &[HEADER, ["Tall?", "Oak", "Oak", "Moss"], ["Keyless?", "", "a", "b"]]);
    let bytes = workbook.save_to_buffer().unwrap();
    let bank = read(&bytes);
    assert_eq!((answers(&bank), warnings(&bank)), (vec!["Nile", "Oak"], vec!["unread-sheet"; 2]));
    assert_eq!(bank.items[1].category.as_deref(), Some("Trees"));
    assert_skipped(&bank, &[(3, "sheet \"Trees\": ")]);
    assert_eq!(answers(&read_with(&bytes, "--sheet old").unwrap()), ["Rome"]);
    assert_eq!(answers(&read_with(&bytes, "--sheet 2").unwrap()), ["Nile"]);
    assert!(read_with(&bytes, "--sheet Lakes").unwrap_err().hint.contains("\"Rivers\""));
    assert_eq!(crate::preview(Path::new("a"), &bytes, &Options::default()).unwrap().unwrap().sheet, 1);
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let bytes = with_choice(|sheet| {
        sheet.write(1, 2, "this").unwrap().write(1_048_575, 16_383, "far").unwrap();
    });
    assert_eq!(answers(&read(bytes)), ["this"]);
}

/// An OpenDocument table's content, with a header and then `rows`.
pub(super) fn ods_content(rows: &str) -> String {
    let header =
        HEADER.map(|it| format!("<table:table-cell><text:p>{it}</text:p></table:table-cell>")).concat();
    format!(
        "<office:document-content><table:table table:name=\"Quiz\"><table:table-row>{header}</table:table-row>{rows}\
         </table:table></office:document-content>"
    )
}

pub(super) fn ods(content: &[u8]) -> Vec<u8> {
    zip(
        &[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", content)],
        CompressionMethod::Stored,
    )
}

pub(super) const ODS_ROWS: &str = r#"
    <table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
    <table:table-row>
      <table:table-cell><office:annotation><text:p>A note</text:p></office:annotation>
        <text:p>A <text:s/><text:span>quarter</text:span> &amp;</text:p><text:p>no more?</text:p></table:table-cell>
      <table:table-cell table:number-columns-repeated="2" office:value-type="percentage" office:value="0.25"><text:p>25%</text:p></table:table-cell>
      <table:table-cell office:value-type="date" office:date-value="2024-01-04"><text:p>4 Jan</text:p></table:table-cell>
    </table:table-row>
    <table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;

#[test]
fn an_opendocument_sheet_gives_its_displayed_text() {
    let bank = read(ods(ods_content(ODS_ROWS).as_bytes()));
    assert_eq!(shown(&bank), ["A  quarter &\nno more? | *25% | 4 Jan"]);
    assert_eq!((bank.items[0].line, warnings(&bank)), (5, vec!["date-cell"]));
}
