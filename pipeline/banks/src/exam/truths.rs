//! True and false, as words, initials and signs.

use super::words::{holds, is_unspaced};
use crate::cleaning::{TRUTHS, fold, truth};

/// The words for true and for false.
pub(super) type Pair = [&'static str; 2];

const SIGNS: [&str; 2] = ["√✓✔✅○⭕", "×✗✘✕❌╳"];

/// The pair of which `folded` text has both words, as "True or false?" does.
pub(super) fn named_in(folded: &str) -> Option<Pair> {
    static FOLDED: std::sync::LazyLock<Vec<[String; 2]>> =
        std::sync::LazyLock::new(|| TRUTHS.iter().map(|it| it.map(fold)).collect());
    FOLDED.iter().position(|pair| pair.iter().all(|it| holds(folded, it))).map(|it| TRUTHS[it])
}

/// The pair that these two words or initials are, in this order.
pub(super) fn pair_of(yes: &str, no: &str) -> Option<Pair> {
    let is_alike = yes.chars().count().min(2) == no.chars().count().min(2);
    let mut pairs =
        TRUTHS.iter().filter(|it| is_alike && side(yes, **it) == Some(0) && side(no, **it) == Some(1));
    // `V` and `F` are the initials of several languages, so they stand for the words of none.
    match (pairs.next()?, pairs.next()) {
        (_, Some(_)) if yes.len() == 1 => Some([if yes.eq_ignore_ascii_case("v") { "V" } else { "R" }, "F"]),
        (pair, _) => Some(*pair),
    }
}

/// Which of `pair` a key names, by its word, its initial or a sign.
pub(super) fn side(key: &str, pair: Pair) -> Option<usize> {
    let key = Some(key.trim_end_matches(['.', '。', '\u{fe0f}']))
        .filter(|it| (1..24).contains(&it.len()))?
        .to_lowercase();
    let is_initial = key.chars().count() == 1;
    let names = |word: &str| {
        if is_initial { word.to_lowercase().starts_with(&key) } else { word.to_lowercase() == key }
    };
    match pair.map(names) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => SIGNS.iter().position(|it| is_initial && it.contains(&key)),
    }
}

/// The choices that a key belongs to, and its index among them. `said` is the pair that the test speaks of.
pub(super) fn of(key: &str, said: Option<Pair>, prompt: &str) -> Option<(Pair, usize)> {
    let by_sign = || {
        let pair = if prompt.contains(is_unspaced) { ["正确", "错误"] } else { TRUTHS[0] };
        SIGNS.iter().position(|it| key.chars().count() == 1 && it.contains(key)).map(|it| (pair, it))
    };
    // Alone, `F` may be fluorine.
    let by_word = || truth(key.trim_end_matches('。')).filter(|_| key.len() > 1 || said.is_some());
    said.and_then(|pair| Some((pair, side(key, pair)?))).or_else(by_word).or_else(by_sign)
}
