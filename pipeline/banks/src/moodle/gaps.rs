//! Missing words that are picked or dragged: `[[2]]` is a gap for the second option, among those of its group.

use pokelenny_pack::{Gap, Gaps, Shuffle, Task, limits};

use crate::credit::{self, Answer};
use crate::draft::{Draft, Field, GAP};
use crate::markup::Markup;
use crate::note::Note;
use crate::reason::Reason;

/// The task of a prompt with these `options`, each with its group.
pub(super) fn task(draft: &mut Draft, options: &[(Field, String)], shuffle: Shuffle) -> Result<Task, Reason> {
    let source = draft.prompt.text.clone();
    let (mut rest, mut prompt, mut gaps) = (source.as_str(), String::new(), Vec::new());
    for _ in 0..=4 * limits::GAPS {
        let Some((before, number, after)) = next_gap(rest) else { break };
        let (word, group) = options.get(number.wrapping_sub(1)).ok_or(Reason::Malformed(
            "a gap has no answer: its number is not that of an option",
            "number the gaps from [[1]], in the order of the options",
        ))?;
        let answer = |(index, (text, _)): (usize, &(Field, String))| Answer {
            text: text.clone(),
            credit: if index + 1 == number { 100.0 } else { 0.0 },
            ..Answer::default()
        };
        let answers: Vec<Answer> =
            options.iter().enumerate().filter(|it| it.1.1 == *group).map(answer).collect();
        let list = credit::list(draft, &answers, shuffle)?;
        prompt.push_str(before);
        if list.choices.len() == 1 {
            draft.notes.insert(Note::FilledGap);
            let is_html = matches!(draft.prompt.markup, Markup::Html | Markup::HtmlLines | Markup::Markdown);
            let plain = draft.rich(word).plain();
            prompt.push_str(&if is_html { html_escape::encode_text(&plain) } else { plain.as_str().into() });
        } else {
            gaps.push(Gap::Single(list));
            prompt.push_str(GAP);
        }
        rest = after;
    }
    draft.prompt.text = prompt + rest;
    if gaps.is_empty() && draft.notes.contains(&Note::FilledGap) {
        return Err(Reason::Malformed(
            "none of its gaps has a wrong choice",
            "add wrong choices to each group",
        ));
    }
    Ok(Gaps::new(gaps).into())
}

/// The text before the first gap, the gap's number, and the text after it.
fn next_gap(text: &str) -> Option<(&str, usize, &str)> {
    text.match_indices('[').find_map(|(at, _)| {
        let inside = text[at..].strip_prefix("[[")?;
        let (digits, rest) = inside.split_at(inside.find(|it: char| !it.is_ascii_digit())?);
        Some((&text[..at], digits.parse().ok()?, rest.strip_prefix("]]")?))
    })
}
