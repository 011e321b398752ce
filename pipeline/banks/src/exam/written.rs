//! A question with no choices, and the answer that is written out for it: true or false, words, a number or gaps.

use pokelenny_pack::{Kind, RichText, Single, Task};

use super::blanks::{blanks, bracketed};
use super::line::Line;
use super::naming::{label, labels, remarked};
use super::rich;
use super::truths::{self, Pair};
use super::words::OPEN;
use crate::cleaning::fold;
use crate::document::Text;
use crate::draft::{Draft, Field};
use crate::keyed::open_task;
use crate::label::{Label, is_several};
use crate::markup::Markup;
use crate::note::Note;
use crate::reason::Reason;
use crate::sheet::Gapped;

/// What is asked by `prompt`, which `draft` already shows, and what else `key` says.
pub(super) fn task<'k>(
    draft: &mut Draft,
    prompt: &str,
    key: &'k Text,
    said: Option<Pair>,
) -> Result<(Task, &'k str), Reason> {
    let whole = without_prompt(key.as_str(), prompt);
    let ways = || [(whole, "")].into_iter().chain(remarked(whole));
    let is_statement = said.is_some() || blanks(prompt).is_empty();
    let truth = ways()
        .find_map(|(key, remark)| Some((truths::of(key, said, prompt).filter(|_| is_statement)?, remark)));
    if let Some(((pair, index), remark)) = truth {
        return Ok((Single::new(pair.map(RichText::literal).into(), index).into(), remark));
    }
    let folded = fold(&whole[..whole.floor_char_boundary(200)]);
    let is_open = OPEN.has(&folded) && (folded != "open" || whole.starts_with(['(', '[']));
    if is_open
        || (OPEN.begin(&folded) && folded.contains(' ') && !folded.starts_with("open"))
        || whole.chars().all(|it| "-–—?/ ".contains(it))
    {
        return Err(Reason::kind("an open question, with no fixed answer"));
    }
    let is_letter = |key: &str| {
        matches!(label(key), Some(Label::Letter(0..5)))
            && !["a", "à", "e", "é", "а", "в"].contains(&key) | blanks(prompt).is_empty()
    };
    if whole.contains(" // ")
        || is_letter(whole)
        || (is_several(whole, 0) && blanks(prompt).is_empty())
        || Label::split(whole).is_some_and(|it| matches!(it.0, Label::Letter(0..5)) && whole.contains(')'))
    {
        return Err(Reason::Malformed(
            "its key looks like a choice's letter, but no choices were found",
            "begin each choice with its letter, as in a) or A.",
        ));
    }
    if labels(whole).is_some_and(|it| {
        it.len() > 3 && it.chunks(2).all(|it| matches!(it, [Label::Number(_), Label::Letter(_)]))
    }) && whole.contains([',', ';'])
    {
        let hint = "number the items 1., 2. and letter their partners a), b)";
        return Err(Reason::Malformed(
            "its key pairs numbers with letters, but no such lists were found",
            hint,
        ));
    }
    let (answer, remark) = without_remark(whole);
    let mut text = key.piece(answer);
    text.reformat(|it| [it.style.bold, it.style.italic, it.style.underline, it.style.code] = [false; 4]);
    let mut field = rich::field(&[Line::new(0, text)], Markup::Plain, draft);
    if blanks(prompt).len() > 1 {
        let gapped = Gapped::of(&draft.rich(&draft.prompt.clone()));
        if field.markup == Markup::Plain && gapped.answers_in(&RichText::literal(&field.text)).is_none() {
            field.text = [" / ", " - ", " – ", " … ", " and ", "  "]
                .iter()
                .fold(field.text, |text, it| text.replace(it, ";"));
        }
        let task = gapped.task(&draft.rich(&field), &[], false)?;
        draft.prompt = Field::new(gapped.prompt.markup(), Markup::Rich);
        return Ok((task.into(), remark));
    }
    if field.text.contains('\n') {
        return Err(Reason::kind("an open question, with a model answer"));
    }
    // A slash also stands in fractions and units.
    let has_digits = field.text.contains(char::is_numeric);
    field.text = [" / ", " or ", " OR "]
        .iter()
        .filter(|_| !has_digits)
        .fold(field.text, |text, it| text.replace(it, " | "));
    let task = open_task(draft, &field, None)?;
    let is_long = task.kind() == Kind::Typed && answer.split_whitespace().count() > 4;
    draft.notes.extend(is_long.then_some(Note::LongAnswer));
    Ok((task, remark))
}

/// What `key` adds, where it repeats the prompt or fills its one blank.
fn without_prompt<'k>(key: &'k str, prompt: &str) -> &'k str {
    let (before, after) = match &blanks(prompt)[..] {
        [blank] => (&prompt[..blank.start], prompt[blank.end..].trim_end_matches('.')),
        _ => (prompt, ""),
    };
    let rest = key.strip_prefix(before).and_then(|it| it.trim_end_matches('.').strip_suffix(after));
    rest.map(|it| it.trim_start_matches([' ', '\t', '–', ':']).trim_start_matches("- "))
        .filter(|it| !it.is_empty() && before.len() + after.len() > 8)
        .unwrap_or(key)
}

/// An answer without its full stop, and the remark after it.
fn without_remark(key: &str) -> (&str, &str) {
    let key = key.trim_end_matches('。');
    let key =
        key.strip_suffix('.').filter(|it| !it.contains('.') || it.ends_with(char::is_numeric)).unwrap_or(key);
    let is_remark = |it: &(&str, &str)| {
        it.0.len() > 1
            && (it.0.ends_with(' ') || key.ends_with('）'))
            && !it.0.trim_end().ends_with(['+', '-', '*', '×', '/', '=', ')'])
    };
    let dashed = || {
        [" – ", " — ", " - "]
            .iter()
            .find_map(|it| key.split_once(it))
            .filter(|it| it.1.split(' ').filter(|it| it.len() > 1).count() > 3)
    };
    bracketed(key)
        .filter(is_remark)
        .or_else(dashed)
        .or_else(|| key.split_once('\t'))
        .map_or((key, ""), |it| (it.0.trim_end(), it.1))
}
