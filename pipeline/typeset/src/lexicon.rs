//! Finding the words of scripts that leave no space between them, by ICU's dictionaries.

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use unicode_script::{Script, UnicodeScript};

/// The words of Thai, Lao, Khmer and Burmese in `text`.
pub fn unspaced_words(text: &str) -> impl Iterator<Item = &str> {
    let is_unspaced = |it: char| {
        !it.is_ascii() && matches!(it.script(), Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar)
    };
    text.split(move |it| !is_unspaced(it)).filter(|run| !run.is_empty()).flat_map(|run| {
        let ends =
            Vec::from_iter(LineSegmenter::new_dictionary(LineBreakOptions::default()).segment_str(run));
        Vec::from_iter(ends.windows(2).map(|it| &run[it[0]..it[1]]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thai_is_parted_into_words_and_other_scripts_are_left_alone() {
        let words = Vec::from_iter(unspaced_words("H2O 水 แมวกินปลาที่บ้าน?"));
        assert_eq!(words, ["แมว", "กิน", "ปลา", "ที่", "บ้าน"]);
    }
}
