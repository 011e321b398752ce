//! Where a line may end.

use std::collections::BTreeSet;

use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// No word of a lexicon is looked for that has more characters.
const LONGEST_WORD: usize = 32;

/// How good a place is for the end of a line. The worst is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    /// Only where nothing else fits.
    Letter,
    /// Between words, in a script that leaves no space there.
    Word,
    /// After a space, or wherever else Unicode lets a line end.
    Space,
}

/// The break before each byte of `text`.
pub(super) fn breaks(text: &str, lexicon: &BTreeSet<String>) -> Vec<Break> {
    let mut breaks = vec![Break::Letter; text.len() + 1];
    let is_unspaced = |it: char| break_property(it.into()) == BreakClass::ComplexContext;
    for run in text.split(|it| !is_unspaced(it)).filter(|it| !it.is_empty()) {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        word_starts(run, lexicon).for_each(|at| breaks[start + at] = Break::Word);
    }
    for (at, _) in linebreaks(text) {
        breaks[at] = Break::Space;
    }
    // `6 × 10²³` is one number.
    for (at, sign) in text.match_indices(" × 10").filter(|it| text[..it.0].ends_with(char::is_numeric)) {
        breaks[at..at + sign.len()].fill(Break::Letter);
    }
    breaks
}

/// Where each word but the first begins, when `run` is read as the fewest words that leave the fewest letters over.
///
/// A dictionary is larger than all the rest of the text engine, so a pack has only the words of its own texts.
fn word_starts(run: &str, lexicon: &BTreeSet<String>) -> impl Iterator<Item = usize> {
    let edges: Vec<_> = run.char_indices().map(|(at, _)| at).chain([run.len()]).collect();
    // For each edge, the best reading of what follows it: letters left over, words, and the edge after the first.
    let mut best = vec![(0, 0, 0); edges.len()];
    let is_word = |from: usize, to: usize| lexicon.contains(&run[edges[from]..edges[to]]);
    for from in (0..edges.len() - 1).rev() {
        let ends = (from + 1..edges.len()).take(LONGEST_WORD).filter(|&to| is_word(from, to));
        let skipping = (best[from + 1].0 + 1, best[from + 1].1, from + 1);
        best[from] = ends.map(|to| (best[to].0, best[to].1 + 1, to)).fold(skipping, Ord::min);
    }
    let (mut starts, mut from) = (Vec::new(), 0);
    while from + 1 < edges.len() {
        let to = best[from].2;
        starts.extend((from > 0 && is_word(from, to)).then_some(edges[from]));
        from = to;
    }
    starts.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str, lexicon: &str) -> String {
        let breaks = breaks(text, &lexicon.split(' ').map(str::to_owned).collect());
        let bar = |at: usize| if breaks[at] == Break::Letter { "" } else { "|" };
        text.char_indices().map(|(at, character)| format!("{}{character}", bar(at))).collect()
    }

    #[test]
    fn chinese_and_japanese_break_between_characters_but_not_before_closing_marks() {
        assert_eq!(marked("水（H2O）は、何？", ""), "水|（H2O）|は、|何？");
    }

    #[test]
    fn a_number_keeps_its_power_of_ten() {
        assert_eq!(marked("is 6 × 10²³ or 6 × 7", ""), "is |6 × 10²³ |or |6 |× |7");
    }

    #[test]
    fn thai_breaks_between_the_words_of_the_lexicon() {
        let lexicon = "เมือง เมืองหลวง หลวง ของ ประเทศ ไทย คือ อะไร";
        assert_eq!(marked("(เมืองหลวงของประเทศไทยคืออะไร)", lexicon), "(เมืองหลวง|ของ|ประเทศ|ไทย|คือ|อะไร)");
        assert_eq!(
            marked("ตากลม", "ตาก ตา กลม"),
            "ตา|กลม",
            "the longest first word would leave letters over"
        );
        assert_eq!(marked("ของแมวคือ", lexicon), "ของแมว|คือ", "an unknown word stays whole");
    }
}
