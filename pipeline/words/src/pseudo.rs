//! A made-up language, for finding text that has too little room.

use pokelenny_pack::Language;

use crate::english::ENGLISH;
use crate::marks::{CASE, MARKS, OPEN};

/// English with every vowel doubled and accented, which is about a third longer.
pub fn pseudo() -> Language {
    let mut language = Language::default();
    language.tag = "en-XA".to_owned();
    for message in ENGLISH.iter().filter(|it| !it.id.starts_with("language-")) {
        let (mut text, mut is_name) = (String::new(), false);
        for character in message.template.chars() {
            is_name = if MARKS.contains(&character) { [OPEN, CASE].contains(&character) } else { is_name };
            text.push(character);
            let vowel = "aeiouAEIOU".find(character).filter(|_| !is_name);
            text.extend(vowel.and_then(|at| "áéíóúÁÉÍÓÚ".chars().nth(at)));
        }
        language.messages.insert(message.id.to_owned(), text);
    }
    language
}
