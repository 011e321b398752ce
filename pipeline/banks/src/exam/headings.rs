//! The lines that stand above questions: a section's heading, an instruction, and the title of the keys.

use super::blanks::{asks, bracketed, has_blank};
use super::line::Line;
use super::signs::{self, digits, is_key};
use super::truths;
use super::words::{FORM, INSTRUCTION, KEY_LIST, ORDINAL, SECTION};
use crate::cleaning::fold;
use crate::document::Role;
use crate::heading::Heading;
use crate::sheet::Type;

/// What numbers a section, such as `Part B` or `二、`, and what follows it.
pub(super) fn marker(text: &str) -> Option<(&str, &str)> {
    const HAN: &str = "一二三四五六七八九十";
    let is_roman = |it: &str| (1..5).contains(&it.len()) && it.chars().all(|it| "IVX".contains(it));
    let word = |text: &str| {
        text.find(|it: char| it.is_whitespace() || ".:：、．)-–—/".contains(it)).unwrap_or(text.len())
    };
    let (first, after) = text.split_at(word(text));
    let is_counted = |it: &str| {
        it.starts_with('第') && ["部分", "章", "单元", "节", "卷"].iter().any(|end| it.ends_with(end))
    };
    let end = if is_roman(first) || (!first.is_empty() && first.chars().all(|it| HAN.contains(it))) {
        signs::stop(after).map(|_| first.len())?
    } else if is_counted(first) {
        first.len()
    } else {
        let second = after.strip_prefix(' ').filter(|_| first.len() < 24).map(|it| &it[..word(it)])?;
        let is_letter = second.chars().count() == 1 && !second.starts_with(char::is_lowercase);
        let is_count =
            || is_roman(second) || is_letter || digits(second).is_some() || ORDINAL.has(&fold(second));
        (SECTION.has(&fold(first)) && is_count()).then_some(first.len() + 1 + second.len())?
    };
    let (marker, after) = text.split_at(end);
    match signs::stop(after) {
        Some((_, rest)) => Some((marker, rest.trim_start())),
        None => Some((marker, after.trim_start_matches([' ', '—'])))
            .filter(|it| !it.1.starts_with(char::is_lowercase)),
    }
}

/// Whether `line` is a heading wherever it stands.
pub(super) fn is_plain(line: &Line) -> bool {
    let is_topic = || line.field().is_some_and(|it| it.0 == Heading::Category && !it.1.is_empty());
    line.prose().is_some_and(|it| line.role == Role::Heading || marker(it).is_some() || is_topic())
}

/// Whether `line` is short, and no sentence.
pub(super) fn could_be(line: &Line) -> bool {
    line.prose().is_some_and(|text| {
        let text = bracketed(text).map_or(text, |it| it.0.trim_end());
        let is_short = text.chars().count() <= 60 && text.split_whitespace().count() <= 8;
        let is_sentence =
            text.ends_with(['.', '!', ',', ';', '。']) || text.starts_with(char::is_lowercase) || asks(text);
        is_short
            && !is_sentence
            && text.contains(char::is_alphabetic)
            && !text.contains(['=', '{'])
            && !is_form(line)
    })
}

/// Whether `line` has the look of a heading.
pub(super) fn stands_out(line: &Line) -> bool {
    let text = line.as_str();
    let is_shouted =
        || text.chars().filter(|it| it.is_uppercase()).count() > 4 && !text.contains(char::is_lowercase);
    could_be(line)
        && (line.text.is_all(|it| it.style.bold || it.style.underline)
            || is_shouted()
            || is_kind(&name(text)))
}

/// Whether a section's `name` says only what kind of questions it has.
pub(super) fn is_kind(name: &str) -> bool {
    Type::of(name.strip_suffix('s').unwrap_or(name)).or(Type::of(name)).is_some()
        || (name.len() < 30 && truths::named_in(&fold(name)).is_some())
}

/// What a heading calls its section, without its number, its points and its instructions.
pub(super) fn name(text: &str) -> String {
    let text = text.trim();
    let field = signs::field(text).filter(|it| it.0 == Heading::Category).map(|it| ("", it.1));
    let lettered = || signs::offered(text).filter(|it| it.form.stop != ' ').map(|it| it.rest);
    let counted = || signs::numbered(text).filter(|it| !it.is_weak).map(|it| it.rest);
    let (marker, rest) =
        marker(text).or(field).unwrap_or_else(|| ("", lettered().or_else(counted).unwrap_or(text)));
    let told = [". ", ": ", " – ", " - "]
        .iter()
        .filter_map(|it| rest.split_once(it))
        .filter(|it| it.1.ends_with('.') || INSTRUCTION.begin(&fold(it.1)));
    let end = ["(", "（", "[", "。", "\t"]
        .iter()
        .filter_map(|it| rest.find(it))
        .chain(told.map(|it| it.0.len()))
        .min()
        .unwrap_or(rest.len());
    let name = rest[..end].trim_end_matches([' ', '.', ':', '：']);
    let name =
        if name.is_empty() || (name.chars().count() > 60 && !marker.is_empty()) { marker } else { name };
    name.chars().filter(|&it| it != crate::document::OBJECT).take(80).collect()
}

pub(super) fn is_instruction(line: &Line) -> bool {
    line.prose()
        .is_some_and(|it| it.len() < 300 && INSTRUCTION.begin(&fold(marker(it).map_or(it, |it| it.1))))
}

/// Whether `line` is where a pupil writes a name or a date.
pub(super) fn is_form(line: &Line) -> bool {
    let text = line.as_str();
    let name = &text[..text.find([':', '：', '_', '…', '.']).unwrap_or(text.len())];
    (has_blank(text) || text.contains([':', '：'])) && name.len() < 30 && FORM.begin(&fold(name))
}

/// Whether `line` could be the title of a list of keys.
pub(super) fn is_of_keys(line: &Line) -> bool {
    let Some(text) = line.prose().filter(|it| it.len() < 120 && !asks(it)) else { return false };
    let is_item =
        line.numbered().is_some_and(|it| !it.is_weak) || line.offered().is_some_and(|it| it.form.stop != ' ');
    if (is_item && line.role != Role::Heading) || line.key().is_some_and(|it| !it.is_empty()) {
        return false;
    }
    let folded = fold(text);
    let is_told = || INSTRUCTION.begin(&folded) && !KEY_LIST.begin(&folded);
    let is_of_kind = || marker(text).is_some_and(|it| !KEY_LIST.begin(&fold(it.1))) || is_kind(text);
    let is_titled =
        KEY_LIST.are_in(&folded) && folded.split(' ').count() <= 10 && !is_told() && !is_of_kind();
    is_titled
        || (text.len() < 40
            && signs::meaning(text).is_some_and(is_key)
            && crate::cleaning::truth(text).is_none())
}
