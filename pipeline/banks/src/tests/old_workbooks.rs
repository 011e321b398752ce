//! Excel 97–2003 workbooks.

use super::*;

/// Saved by LibreOffice. Its shared texts take several records, and its keys are marked by bold and by a fill.
pub(super) const WORKBOOK: &[u8] = include_bytes!("styled.xls");

#[test]
fn cells_are_read_as_they_are_shown() {
    let bank = read(WORKBOOK);
    assert_eq!(
        bodies(&bank)[3..],
        [
            "Atoms in a mole? | 6 × 10<sup>3</sup> | *6 × 10<sup>23</sup>",
            "A quarter? | *25% | 40%",
            "Wet? | Gobi | *Nile",
            "Dry? | *Gobi | Nile",
        ]
    );
    assert_eq!(warnings(&bank), ["unread-sheet", "marked-key", "marked-key", "hidden-row"]);
    assert_eq!(bank.items[6].category.as_deref(), Some("Filled"));
}

#[test]
fn a_cut_workbook_is_refused() {
    assert!(read_with(&WORKBOOK[..WORKBOOK.len() / 2], "").is_err());
}
