//! The encodings of Open Trivia DB.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;

use crate::draft::Draft;
use crate::markup::{Markup, has_formatting};

/// Open Trivia DB encodes all of a question's texts in one of four ways, and does not say which.
pub(super) fn decode(draft: &mut Draft, choices: &mut [String]) {
    let prompt = &draft.prompt.text;
    let is_url_safe =
        |text: &String| text.bytes().all(|it| it.is_ascii_alphanumeric() || b"%+-_.~*!'()".contains(&it));
    let all = || choices.iter().chain([prompt]);
    let has_words =
        prompt.matches('+').count() >= 2 && prompt.bytes().filter(u8::is_ascii_lowercase).count() >= 6;
    let decode: fn(&str) -> Option<String> =
        if !prompt.is_empty() && all().all(|it| from_base64(it).is_some()) {
            from_base64
        } else if all().all(is_url_safe)
            && (from_url(prompt).is_some_and(|it| it.len() < prompt.len()) || has_words)
        {
            from_url
        } else {
            // It writes every `<` as an entity, so a file with tags only has its fields' names.
            let has_tags = all().any(|it| has_formatting(it));
            draft.prompt.markup = if has_tags { Markup::Undeclared } else { Markup::Entities };
            draft.item.category =
                draft.item.category.take().map(|it| html_escape::decode_html_entities(&it).into_owned());
            return;
        };
    draft.prompt.markup = Markup::Plain;
    for text in choices.iter_mut().chain([&mut draft.prompt.text]).chain(&mut draft.item.category) {
        if let Some(decoded) = decode(text) {
            *text = decoded;
        }
    }
}

fn from_base64(text: &str) -> Option<String> {
    let decoded = String::from_utf8(STANDARD.decode(text.trim()).ok()?).ok()?;
    decoded.chars().all(|it| !it.is_control() || it.is_whitespace()).then_some(decoded)
}

/// A real plus is always `%2B`, so one that is left stands for a space.
fn from_url(text: &str) -> Option<String> {
    percent_decode_str(&text.replace('+', " ")).decode_utf8().ok().map(String::from)
}
