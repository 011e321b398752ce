//! Texts whose gaps are written between stars: `The sky is *blue/azure:a colour*`.

use html_escape::decode_html_entities;

use crate::credit::MOST_ANSWERS;
use crate::draft::GAP;

/// `text` with a [`GAP`] for each starred stretch, and what each accepts, without its tip and its feedback.
pub(super) fn split(text: &str) -> (String, Vec<String>) {
    let (mut prompt, mut gaps, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, after)) = rest.split_once('*').filter(|_| gaps.len() < MOST_ANSWERS)
        && let Some((inside, after)) = after.split_once('*')
    {
        let end = [":", "\\+", "\\-"].iter().filter_map(|it| inside.find(it)).min().unwrap_or(inside.len());
        let answer: String = inside[..end].split(['<', '>']).step_by(2).collect();
        prompt.extend([before, if inside.is_empty() { "*" } else { GAP }]);
        gaps.extend((!inside.is_empty()).then(|| decode_html_entities(&answer).replace('\u{a0}', " ")));
        rest = after;
    }
    (prompt + rest, gaps)
}
