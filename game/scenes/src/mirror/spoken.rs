//! Rich text as plain words, for a name or a voice.

use pokelenny_pack::{Inline, RichText};
use pokelenny_words::tr;

use super::formula;

pub(super) fn text(text: &RichText) -> String {
    let words = |inline| match &inline {
        Inline::Formula { tex, .. } => vec![Inline::plain(formula::readable(tex))],
        Inline::Picture { alt, .. } => vec![Inline::plain(format!(" {} ", picture(alt)))],
        Inline::Gap => vec![Inline::plain(gap())],
        _ => vec![inline],
    };
    text.flat_map(words).plain().trim().to_owned()
}

/// What stands for a picture with this `alt` text.
pub(super) fn picture(alt: &str) -> &str {
    if alt.trim().is_empty() { tr!("mirror-picture") } else { alt.trim() }
}

pub(super) fn gap() -> String {
    format!("({})", tr!("mirror-gap"))
}

#[cfg(test)]
mod tests {
    use pokelenny_pack::Block;

    use super::*;

    #[test]
    fn pictures_formulas_and_gaps_become_words() {
        let line = vec![
            Inline::Picture { file: "a.png".to_owned(), alt: "A square".to_owned() },
            Inline::plain("has area "),
            Inline::Formula { tex: r"\frac{x^2}{2}".to_owned(), display: false },
            Inline::plain(" in "),
            Inline::Gap,
        ];
        assert_eq!(text(&RichText::from_blocks(&[Block::Text(line)])), "A square has area x²/2 in (blank)");
    }
}
