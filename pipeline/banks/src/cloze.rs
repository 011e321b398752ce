//! Moodle's cloze fields, such as `{1:SA:=on}`: gaps that are written in a prompt with their answers.

use html_escape::decode_html_entities;
use pokelenny_pack::{Gap, Gaps, Shuffle, Task, limits};

use crate::credit::{self, Answer, MOST_ANSWERS};
use crate::draft::{Draft, Field, GAP};
use crate::markup::Markup;
use crate::reason::Reason;

/// The long name of each type of field, and its short one. Letters after either choose a variant.
const TYPES: [(&str, &str); 5] = [
    ("SHORTANSWER", "SA"),
    ("MW", "SA"),
    ("NUMERICAL", "NM"),
    ("MULTICHOICE", "MC"),
    ("MULTIRESPONSE", "MR"),
];

/// One field.
pub(super) struct Cloze<'a> {
    /// Its type's short name, such as `SAC` or `MCVS`.
    kind: String,
    answers: &'a str,
}

/// The type of the field that `text` is the inside of, and its answers.
pub(super) fn head(text: &str) -> Option<(String, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(':')?;
    let (name, rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_alphabetic() && it != '_')?);
    let name = name.to_ascii_uppercase().replace('_', "");
    let long = TYPES.iter().find_map(|(long, short)| Some(format!("{short}{}", name.strip_prefix(long)?)));
    Some((long.unwrap_or(name), rest.strip_prefix(':')?)).filter(|it| !it.0.is_empty())
}

/// `text` with a [`GAP`] for each of its fields, and those fields.
pub(super) fn split(mut text: &str) -> (String, Vec<Cloze<'_>>) {
    let (mut prompt, mut fields) = (String::new(), Vec::new());
    while let Some((before, rest)) = text.split_once('{').filter(|_| fields.len() <= limits::GAPS) {
        prompt.push_str(before);
        text = rest;
        if let Some((kind, rest)) = head(rest) {
            let mut parts = parts(rest, '}');
            let answers = parts.next().unwrap_or_default();
            fields.push(Cloze { kind, answers: if answers.len() < rest.len() { answers } else { "" } });
            text = rest.get(answers.len() + 1..).unwrap_or_default();
            prompt.push_str(GAP);
        } else {
            prompt.push('{');
        }
    }
    (prompt + text, fields)
}

/// The task of a prompt with these `fields`.
pub(super) fn task(draft: &mut Draft, fields: &[Cloze]) -> Result<Task, Reason> {
    let mut gaps = Vec::new();
    for field in fields {
        let answers = field.answers(draft.prompt.markup);
        let shuffle = if field.kind.ends_with('S') { Shuffle::All } else { Shuffle::Never };
        if fields.len() == 1 {
            credit::explain(draft, &answers);
        }
        gaps.push(match field.kind.as_str() {
            _ if field.answers.trim().is_empty() => {
                return Err(Reason::Malformed(
                    "a gap has no answer, or no closing }",
                    "write it like {1:SA:=Nile}",
                ));
            }
            "SA" | "SAC" => Gap::Typed(credit::typed(&answers, field.kind == "SAC")?),
            "NM" => Gap::Number(credit::number(&answers)?),
            kind if kind.starts_with("MC") => Gap::Single(credit::list(draft, &answers, shuffle)?),
            kind if kind.starts_with("MR") && fields.len() == 1 => {
                let text = draft.prompt.text.replace(GAP, "_____");
                draft.prompt.text = text;
                return credit::choice(draft, &answers, Some(true), shuffle);
            }
            kind if kind.starts_with("MR") => {
                let why = "one of its gaps takes several choices at once";
                return Err(Reason::Malformed(why, "make that gap a question of its own"));
            }
            kind => return Err(Reason::Kind(format!("a cloze question with a gap of the type {kind:.20}"))),
        });
    }
    Ok(Gaps::new(gaps).into())
}

impl Cloze<'_> {
    fn answers(&self, markup: Markup) -> Vec<Answer> {
        // Moodle decodes entities and then reads HTML, so an export writes each of that HTML's `&` as `&#38;`.
        let html = |text: &str| Field::new(unescaped(text).replace("&#38;", "&"), markup);
        let plain = |text: &str| decode_html_entities(&unescaped(text)).into_owned();
        let answer = |source: &str| {
            let source = source.trim_start();
            let right = source.strip_prefix('=').map(|it| (100.0, it));
            let (credit, rest) = right.or_else(|| credit::weighted(source)).unwrap_or((0.0, source));
            let text = parts(rest, '#').next().unwrap_or_default();
            let feedback = html(rest.get(text.len() + 1..).unwrap_or_default());
            let text = match self.kind.as_str() {
                "NM" => Field::new(plain(text).replace(',', "."), Markup::Plain),
                "SA" | "SAC" => Field::new(plain(text), Markup::Plain),
                _ => html(text),
            };
            Answer { text, credit, feedback }
        };
        parts(self.answers, '~').filter(|it| !it.trim().is_empty()).take(MOST_ANSWERS).map(answer).collect()
    }
}

/// Splits at each `sign` that is neither escaped nor the `#` of an entity.
fn parts(text: &str, sign: char) -> impl Iterator<Item = &str> {
    let mut before = ' ';
    text.split(move |char| {
        let before = std::mem::replace(&mut before, char);
        char == sign && before != '\\' && (char, before) != ('#', '&')
    })
}

fn unescaped(text: &str) -> String {
    ["}", "#", "~", "/", "\""]
        .iter()
        .fold(text.to_owned(), |text, sign| text.replace(&format!("\\{sign}"), sign))
}

/// An answer, plain or in HTML, as it is written in a field. Moodle decodes its entities.
pub(super) fn escaped(answer: &str, is_html: bool) -> String {
    let is_sign = |it: char| "&#~{}%\\".contains(it) || (!is_html && "<>".contains(it));
    let sign = |(at, it): (usize, char)| match is_sign(it) || (at, it) == (0, '=') {
        true => format!("&#{};", u32::from(it)),
        false => it.into(),
    };
    answer.char_indices().map(sign).collect()
}
