//! What a workbook's fonts and colours mean.

/// Whether text in the font with this name is meant as code.
pub(super) fn is_for_code(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split([' ', '\''])
        .any(|it| ["mono", "monospace", "courier", "consolas", "menlo", "monaco", "code"].contains(&it))
}

/// A number for the colour `RRGGBB` or `AARRGGBB`: 0 for black, for white, and for what is no colour.
pub(super) fn colour(hex: &str) -> u32 {
    u32::from_str_radix(hex.trim_start_matches('#'), 16).map_or(0, tint)
}

/// The same, for a colour as a number.
pub(super) fn tint(argb: u32) -> u32 {
    Some(argb & 0xff_ffff).filter(|&it| it != 0xff_ffff).unwrap_or(0)
}
