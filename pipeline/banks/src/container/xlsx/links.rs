//! How a workbook's parts name one another.

use std::collections::BTreeMap;

use pokelenny_files::archive::joined;
use pokelenny_files::diagnostic::Diagnostic;

use crate::container::archive::Archive;
use crate::container::xml::Tokens;

/// The parts that `part` links to, by their ids. A link that leaves the workbook stays as it is written.
pub(super) fn of(archive: &mut Archive, part: &str) -> Result<BTreeMap<String, String>, Diagnostic> {
    let (folder, file) = part.rsplit_once('/').unwrap_or(("", part));
    let text = archive.text(format!("{folder}/_rels/{file}.rels").trim_start_matches('/'));
    let (mut tokens, mut links) = (Tokens::new(archive.path, &text), BTreeMap::new());
    while let Some(link) = tokens.next_within(0)? {
        if let (Some(id), Some(target)) = (link.attribute("Id"), link.attribute("Target")) {
            let is_outside = link.attribute("TargetMode").as_deref() == Some("External");
            links.insert(id, if is_outside { target } else { joined(folder, &target) });
        }
    }
    Ok(links)
}

/// Each worksheet's part, by the worksheet's name.
pub(super) fn worksheets(archive: &mut Archive, main: &str) -> Result<BTreeMap<String, String>, Diagnostic> {
    let (mut links, text) = (of(archive, main)?, archive.text(main));
    let (mut tokens, mut parts) = (Tokens::new(archive.path, &text), BTreeMap::new());
    while let Some(sheet) = tokens.next_within(0)? {
        let part = sheet.attribute("id").filter(|_| sheet.name() == "sheet").and_then(|it| links.remove(&it));
        parts.extend(sheet.attribute("name").zip(part));
    }
    Ok(parts)
}
