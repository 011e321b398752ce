//! The characters that players may type, beyond those in a game's text.

use std::collections::BTreeSet;

use skrifa::MetadataProvider;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::face;

/// `used`, and whatever else `font` has of their scripts. Of Han that is nothing, since it has tens of
/// thousands of characters, and of Hangul it is the letters and the 2,350 common syllables.
pub fn with_alphabets(font: &[u8], used: &BTreeSet<char>) -> BTreeSet<char> {
    let mut scripts: Vec<_> = used.iter().map(UnicodeScript::script).collect();
    if scripts.iter().any(|it| matches!(it, Script::Hiragana | Script::Katakana)) {
        scripts.extend([Script::Hiragana, Script::Katakana]);
    }
    scripts.retain(|it| !matches!(it, Script::Common | Script::Inherited | Script::Unknown));
    scripts.sort_unstable_by_key(|it| it.as_iso15924_tag());
    scripts.dedup();
    let belongs = |char: &char| match char.script() {
        Script::Han => false,
        // Nobody types the hundreds of circled and squared words.
        Script::Common if char.to_string().nfkd().ne([*char]) => false,
        Script::Hangul => scripts.contains(&Script::Hangul) && is_common_hangul(*char),
        _ => char.script_extension().iter().any(|it| scripts.contains(&it)),
    };
    let all = face::first(font).into_iter().flat_map(|it| it.charmap().mappings());
    all.filter_map(|(code, _)| char::from_u32(code)).filter(belongs).chain(used.iter().copied()).collect()
}

/// Whether it is in KS X 1001, whose characters are the upper half of EUC-KR.
fn is_common_hangul(char: char) -> bool {
    let text = char.to_string();
    encoding_rs::EUC_KR.encode(&text).0.iter().all(|&byte| byte >= 0xa1)
}
