//! Documents and workbooks that the library reads but does not write.

use std::io::{Cursor, Write};

use pokelenny_banks::Item;
use pokelenny_files::archive;

/// A test with automatic numbers and letters, and the right choices in bold.
pub(crate) fn word(items: &[Item]) -> Vec<u8> {
    const SPACE: &str = "xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\"";
    let paragraph = |level: u8, is_bold: bool, text: &str| {
        let run = |word| {
            format!(
                "<w:r><w:rPr><w:b w:val=\"{}\"/></w:rPr><w:t xml:space=\"preserve\">{word}</w:t></w:r>",
                u8::from(is_bold)
            )
        };
        let runs: String = text.split_inclusive(' ').map(run).collect();
        format!(
            "<w:p><w:pPr><w:numPr><w:ilvl w:val=\"{level}\"/><w:numId w:val=\"1\"/></w:numPr></w:pPr>{runs}</w:p>"
        )
    };
    let question = |item: &Item| {
        let choices =
            item.choices.iter().enumerate().map(|(index, it)| paragraph(1, index == item.answer, it));
        paragraph(0, false, &item.prompt) + &choices.collect::<String>()
    };
    let level = |(level, format, text)| {
        format!(
            "<w:lvl w:ilvl=\"{level}\"><w:start w:val=\"1\"/><w:numFmt w:val=\"{format}\"/><w:lvlText w:val=\"{text}\"/></w:lvl>"
        )
    };
    let numbering = format!(
        "<w:numbering {SPACE}><w:abstractNum w:abstractNumId=\"0\">{}</w:abstractNum>\
         <w:num w:numId=\"1\"><w:abstractNumId w:val=\"0\"/></w:num></w:numbering>",
        [(0, "decimal", "%1."), (1, "lowerLetter", "%2)")].map(level).concat()
    );
    let body: String = items.iter().map(question).collect();
    let document = format!("<w:document {SPACE}><w:body>{body}</w:body></w:document>");
    archive::write([("word/document.xml", document.as_bytes()), ("word/numbering.xml", numbering.as_bytes())])
}

fn open_document(kind: &str, body: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>"
    );
    let media_type = format!("application/vnd.oasis.opendocument.{kind}");
    archive::write([("mimetype", media_type.as_bytes()), ("content.xml", content.as_bytes())])
}

/// A test whose right choices have a star.
pub(crate) fn open_text(items: &[Item]) -> Vec<u8> {
    let question = |(item, number): (&Item, usize)| {
        let choice = |(index, (letter, text))| {
            format!("<text:p>{}{letter}) {text}</text:p>", if index == item.answer { "*" } else { "" })
        };
        let choices: String = ('a'..).zip(&item.choices).enumerate().map(choice).collect();
        format!("<text:p>{}. {}</text:p>{choices}", number % 100 + 1, item.prompt)
    };
    open_document("text", &items.iter().zip(0..).map(question).collect::<String>())
}

pub(crate) fn open_sheet(rows: &[Vec<String>]) -> Vec<u8> {
    let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let rows = rows
        .iter()
        .map(|it| format!("<table:table-row>{}</table:table-row>", it.iter().map(cell).collect::<String>()));
    open_document(
        "spreadsheet",
        &format!("<table:table table:name=\"Rivers\">{}</table:table>", rows.collect::<String>()),
    )
}

/// An `.xls` file with only the records that it must have: its one sheet's name, and a text for each cell.
pub(crate) fn old_workbook(rows: &[Vec<String>]) -> Vec<u8> {
    let record = |kind: u16, numbers: &[u16], text: &[u8]| {
        let head = [kind, (2 * numbers.len() + text.len()) as u16];
        head.iter()
            .chain(numbers)
            .flat_map(|it| it.to_le_bytes())
            .chain(text.iter().copied())
            .collect::<Vec<u8>>()
    };
    let (begin, end) = (|part| record(0x809, &[0x600, part, 0, 0, 0, 0, 0, 0], b""), record(0x0a, &[], b""));
    let globals =
        |start| [begin(0x05), record(0x85, &[start, 0, 0], b"\x06\x00Rivers"), end.clone()].concat();
    let mut stream = [globals(globals(0).len() as u16), begin(0x10)].concat();
    for (row, cells) in (0..).zip(rows) {
        for (column, text) in (0..).zip(cells) {
            stream.extend(record(
                0x204,
                &[row, column, 0, text.len() as u16],
                &[b"\0", text.as_bytes()].concat(),
            ));
        }
    }
    stream.extend(end);
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).expect("memory can be written");
    file.create_stream("Workbook").and_then(|mut it| it.write_all(&stream)).expect("memory can be written");
    file.into_inner().into_inner()
}
