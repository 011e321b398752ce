//! Anki's "Notes in plain text". The lines that begin it say what its columns hold.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Gap, Gaps, Task};

use super::ask::ask;
use super::card::Card;
use crate::blanks;
use crate::collector::Collector;
use crate::container::delimited;
use crate::credit::MOST_ANSWERS;
use crate::document::Row;
use crate::draft::{Draft, Field, GAP};
use crate::markup::Markup;
use crate::options::Options;
use crate::reason::Reason;
use crate::source::Source;

const SETTINGS: [&str; 11] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "if matches",
    "notetype column",
    "deck column",
    "tags column",
    "guid column",
];

/// The name and the value of a line such as `#html:true`.
fn setting(line: &str) -> Option<(&'static str, &str)> {
    let (name, value) = line.trim_start_matches('"').strip_prefix('#')?.split_once(':')?;
    let name = SETTINGS.into_iter().find(|it| it.eq_ignore_ascii_case(name.trim()))?;
    // A spreadsheet pads these lines like any other.
    Some((
        name,
        Some(value.trim_matches([' ', '"', '\t', ',', ';'])).filter(|it| !it.is_empty()).unwrap_or(value),
    ))
}

pub(crate) fn is_export(text: &str) -> bool {
    text.trim_start().lines().next().and_then(setting).is_some()
}

pub(crate) fn read(text: &str, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let top: Vec<_> = text
        .split_inclusive('\n')
        .take_while(|it| it.trim().is_empty() || it.starts_with("# ") || setting(it).is_some())
        .collect();
    let said = |name: &str| {
        top.iter().filter_map(|it| setting(it.trim_end_matches('\n'))).find(|it| it.0 == name).map(|it| it.1)
    };
    let notes = "\n".repeat(top.len()) + &text[top.iter().map(|it| it.len()).sum::<usize>()..];
    let separator = separator(said("separator"), &notes);
    let column = |name: &str| said(name)?.parse::<usize>().ok()?.checked_sub(1);
    let (deck, others) =
        (column("deck column"), SETTINGS.map(|it| column(it).filter(|_| it.ends_with(" column"))));
    let fields: Vec<usize> = (0..).filter(|it| !others.contains(&Some(*it))).take(2).collect();
    let markup = match said("html").map(str::to_lowercase).as_deref() {
        Some("true") => Markup::HtmlLines,
        Some(_) => Markup::Plain,
        None => Markup::Undeclared,
    };
    let mut cards = Vec::new();
    for row in &delimited::read(out.path, &notes, options.separator.unwrap_or(separator))?.rows {
        let mut draft = draft(row, deck.map(|it| row.text(it)).or(said("deck")));
        let [front, back] = [0, 1].map(|it| Field::new(silent(row.text(fields[it])), markup));
        if front.text.contains("{{c1::") {
            (draft.prompt, draft.explanation) = (front, back);
            let task = cloze(&mut draft);
            out.add(draft, task)?;
        } else {
            cards.push(Card::new(draft, &front, &back));
        }
    }
    ask(cards, options, out)
}

/// The separator that was `said`, unless a spreadsheet has since saved the `notes` with another.
fn separator(said: Option<&str>, notes: &str) -> char {
    const NAMES: [(&str, char); 6] =
        [("tab", '\t'), ("semicolon", ';'), ("pipe", '|'), ("comma", ','), ("colon", ':'), ("space", ' ')];
    let named = |said: &str| {
        NAMES.iter().find(|it| it.0.eq_ignore_ascii_case(said)).map(|it| it.1).or(said.parse().ok())
    };
    let first = notes.trim_start().lines().next().unwrap_or_default();
    let said = said.and_then(named).filter(|&it| notes.contains(it));
    said.or_else(|| NAMES[..4].iter().map(|it| it.1).find(|&it| first.contains(it))).unwrap_or('\t')
}

fn draft(row: &Row, deck: Option<&str>) -> Draft {
    let mut draft = Draft::default();
    let topic = deck.and_then(|it| it.rsplit("::").next()).filter(|it| *it != "Default" && it.len() < 1_000);
    (draft.item.line, draft.item.category) = (row.number, topic.map(str::to_owned));
    draft.item.source = Source::of_row(row.number, row.texts());
    draft
}

/// `text` without the recordings that say it aloud.
fn silent(text: &str) -> String {
    let mut pieces = text.split("[sound:");
    let first = pieces.next().unwrap_or_default();
    [first].into_iter().chain(pieces.map(|it| it.split_once(']').map_or(it, |it| it.1))).collect()
}

/// The gaps in `The {{c1::Nile::a river}} flows north`. A hint stays beside its gap.
fn cloze(draft: &mut Draft) -> Result<Task, Reason> {
    let Field { text, markup, .. } = draft.prompt.clone();
    let mut pieces = text.split("{{c");
    let (mut prompt, mut gaps) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for piece in pieces.take(MOST_ANSWERS) {
        let (inside, rest) =
            piece.split_once("::").and_then(|it| it.1.split_once("}}")).ok_or(Reason::Malformed(
                "one of its gaps is within another, or is not closed",
                "write each like {{c1::Nile}}",
            ))?;
        let (answer, hint) =
            inside.split_once("::").map_or((inside, String::new()), |it| (it.0, format!(" ({})", it.1)));
        let answer = crate::answer::typed([draft.rich(&Field::new(answer, markup))])?;
        gaps.push(Gap::Typed(blanks::typed(answer.accepted, false)?));
        prompt.extend([GAP, &hint, rest]);
    }
    draft.prompt.text = prompt;
    Ok(Gaps::new(gaps).into())
}
