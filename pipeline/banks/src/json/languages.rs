//! A bank that has each text in several languages. One is kept, and the rest of the reader sees only that.
//!
//! A language is told by its tag: as a field's name (`"fr": …`), at the end of one (`question_fr`), or as the
//! `language` of a question.

use std::mem::take;

use pokelenny_files::diagnostic::Fix;
use pokelenny_files::wording::quoted;
use serde_json::{Map, Value};

use super::fields::TRANSLATION;
use super::parse::objects_in;
use crate::collector::Collector;

const TAGS: &str = "af ar bg bn ca cs cy da de el en es et eu fa fi fr ga gl gu he hi hr hu hy id it ja ka kk km kn ko lt \
    lv mk ml mr ms nb ne nl nn no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh";

/// Leaves only one language in `values`, and in `lines` only those of the objects that are left.
pub(super) fn pick(values: &mut [Value], lines: &mut Vec<usize>, wanted: Option<&str>, out: &mut Collector) {
    let (mut tags, mut own) = (Vec::new(), Vec::new());
    values.iter().for_each(|it| gather(it, &mut tags, &mut own));
    if tags.is_empty() && own.len() > 1 {
        tags = own;
    }
    let Some(first) = tags.first() else { return };
    let asked = wanted.map(|it| it.to_lowercase().replace('_', "-"));
    let found = asked.as_deref().and_then(|asked| {
        tags.iter().find(|it| *it == asked).or_else(|| tags.iter().find(|it| primary(it) == primary(asked)))
    });
    let chosen = found.unwrap_or(first).clone();
    if found.is_none() && tags.len() > 1 {
        let lacks = wanted.map(|it| format!(", but not in {}", quoted(it))).unwrap_or_default();
        let message =
            format!("is in several languages ({}){lacks}, and was read in {chosen}", tags.join(", "));
        let hint = format!("to read another, name it, as in --language {}", tags[1]);
        out.offer(Fix::ChooseLanguage, "several-languages", &message, &hint);
    }
    let mut picker = Picker { chosen, tags: &tags, lines: take(lines).into_iter(), kept: Vec::new() };
    values.iter_mut().for_each(|it| *it = picker.value(take(it)));
    *lines = picker.kept;
    out.set_languages(if tags.len() > 1 { tags } else { Vec::new() });
}

fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// `name` as a tag in small letters, if it is one such as `fr` or `pt_BR`.
fn tag(name: &str) -> Option<String> {
    let (language, region) = name.split_once(['-', '_']).unwrap_or((name, "AA"));
    let is_region = ["Hans", "Hant"].contains(&region)
        || (region.len() == 2 && region.bytes().all(|it| it.is_ascii_alphabetic()));
    let is_tag =
        language.len() == 2 && is_region && TAGS.split(' ').any(|it| it.eq_ignore_ascii_case(language));
    is_tag.then(|| name.to_lowercase().replace('_', "-"))
}

/// What a field's name says besides its language, and that language.
fn split<'a>(name: &'a str, value: &Value) -> Option<(&'a str, String)> {
    let (stem, ending) = name.split_at_checked(name.len().checked_sub(2)?)?;
    let is_apart = stem.ends_with(['_', '-']) || ending.starts_with(char::is_uppercase);
    let ended = || Some((stem.trim_end_matches(['_', '-']), tag(ending).filter(|_| is_apart)?));
    let (stem, tag) = tag(name).map(|it| ("", it)).or_else(ended)?;
    // An "id" or a "no" is more often a number than Indonesian or Norwegian.
    let is_text = value.as_str().map_or(value.is_array() || value.is_object(), |it| {
        it.contains(' ')
            || (it.len() > 2 && it.starts_with(char::is_uppercase) && it.chars().all(char::is_alphabetic))
    });
    (is_text || !["id", "no"].contains(&tag.as_str())).then_some((stem, tag))
}

/// For each field of `object` that is one of several translations, its stem and its language.
fn translations(object: &Map<String, Value>) -> Vec<Option<(String, String)>> {
    let all: Vec<_> = object.iter().take(256).map(|(name, value)| split(name, value)).collect();
    let is_one = |(stem, tag): &(&str, String)| {
        all.iter().flatten().any(|it| it.0 == *stem && it.1 != *tag)
            || (object.len() == 1 && stem.is_empty() && tag != "id")
    };
    all.iter().map(|it| it.clone().filter(is_one).map(|(stem, tag)| (stem.to_owned(), tag))).collect()
}

/// The language that `object` says that it is in.
fn own_language(object: &Map<String, Value>) -> Option<String> {
    ["language", "lang", "locale"].iter().find_map(|it| tag(object.get(*it)?.as_str()?))
}

fn gather(value: &Value, tags: &mut Vec<String>, own: &mut Vec<String>) {
    let add = |list: &mut Vec<String>, tag: String| {
        list.extend((list.len() < 100 && !list.contains(&tag)).then_some(tag))
    };
    match value {
        Value::Array(values) => values.iter().for_each(|it| gather(it, tags, own)),
        Value::Object(object) => {
            translations(object).into_iter().flatten().for_each(|it| add(tags, it.1));
            own_language(object).into_iter().for_each(|it| add(own, it));
            object.values().for_each(|it| gather(it, tags, own));
        }
        _ => {}
    }
}

struct Picker<'a> {
    chosen: String,
    tags: &'a [String],
    lines: std::vec::IntoIter<usize>,
    kept: Vec<usize>,
}

impl Picker<'_> {
    fn value(&mut self, value: Value) -> Value {
        match value {
            Value::Array(values) => values.into_iter().map(|it| self.value(it)).collect(),
            Value::Object(object) => self.object(object),
            other => other,
        }
    }

    fn pass_over(&mut self, value: &Value) {
        self.lines.by_ref().take(objects_in(value)).for_each(drop);
    }

    fn object(&mut self, object: Map<String, Value>) -> Value {
        let (line, named) = (self.lines.next(), translations(&object));
        if named.iter().all(Option::is_none)
            && own_language(&object).is_some_and(|it| it != self.chosen && self.tags.contains(&it))
        {
            object.values().for_each(|it| self.pass_over(it));
            return Value::Null;
        }
        // A text that was not translated is read in the first language that it has.
        let is_kept = |(stem, tag): &(String, String)| {
            let mut same = named.iter().flatten().filter(|it| it.0 == *stem);
            same.clone().find(|it| it.1 == self.chosen).or(same.next()).is_some_and(|it| it.1 == *tag)
        };
        let kept: Vec<_> = named.iter().map(|it| it.as_ref().is_none_or(is_kept)).collect();
        let is_only_text =
            !named.is_empty() && named.iter().all(|it| it.as_ref().is_some_and(|it| it.0.is_empty()));
        self.kept.extend(line.filter(|_| !is_only_text));
        let mut left = Map::new();
        for (index, (name, value)) in object.into_iter().enumerate() {
            if kept.get(index) == Some(&false) {
                self.pass_over(&value);
                continue;
            }
            let name = match named.get(index).and_then(Option::as_ref) {
                Some((stem, _)) if stem.is_empty() => {
                    if value.is_object() { TRANSLATION } else { "text" }.to_owned()
                }
                Some((stem, _)) => stem.clone(),
                None => name,
            };
            left.insert(name, self.value(value));
        }
        if is_only_text { left.into_iter().next().map(|it| it.1).unwrap_or_default() } else { left.into() }
    }
}
