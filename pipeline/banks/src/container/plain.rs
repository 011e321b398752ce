//! Plain text, of which each line is a paragraph.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use crate::document::{Document, Paragraph, Text, Writer};

pub(super) fn read(path: &Path, text: &str) -> Result<Document, Diagnostic> {
    // A spreadsheet that saves the file as CSV pads every line alike.
    let filled = || text.lines().map(str::trim_end).filter(|it| !it.is_empty());
    let padding = [',', ';'].into_iter().find(|&it| filled().all(|line| line.ends_with(it)));
    let mut writer = Writer::new(path);
    for (line, text) in (1..).zip(text.lines()) {
        let text = Text::plain(text.trim_end().trim_end_matches(|it| Some(it) == padding));
        writer.add(Paragraph { line, text, ..Paragraph::default() })?;
    }
    Ok(Document { is_plain: true, ..Document::of(writer.finish()) })
}
