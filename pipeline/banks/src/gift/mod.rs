//! Moodle's GIFT.

mod blocks;

use pokelenny_files::diagnostic::Diagnostic;

use blocks::{Block, Blocks, SPECIAL, braces, split_at, unescaped};

use super::cleaning::is_permanent_id;
use super::collector::Collector;
use super::draft::{Draft, Field};
use super::item::Item;
use super::markup::Markup;
use super::moodle;
use super::reason::Reason;

/// Begins the comment in which an export names a question's opponent.
const OPPONENT: &str = "opponent:";

/// How many GIFT questions `text` seems to hold.
pub(super) fn evidence(text: &str) -> usize {
    let is_gift = |block: &Block| {
        let has_title = block.text.trim_start().starts_with("::");
        braces(&block.text).into_iter().any(|it| has_title || is_answers(&block.text[it]))
    };
    Blocks::new(text).filter(is_gift).count()
}

pub(super) fn read(text: &str, out: &mut Collector) -> Result<(), Diagnostic> {
    for block in Blocks::new(text) {
        let source = block.text.trim();
        let (title, source) =
            source.strip_prefix("::").and_then(|it| split_at(it, "::")).unwrap_or(("", source));
        if source.trim().is_empty() {
            continue;
        }
        let mut draft = Draft { item: identity(&block), ..Draft::default() };
        let answer = question(source.trim(), &mut draft);
        if draft.prompt.text.trim().is_empty() {
            draft.prompt.text = unescape(title);
        }
        out.add(draft, answer)?;
    }
    Ok(())
}

/// The id, opponent and category that the lines before a question give it.
fn identity(block: &Block) -> Item {
    let opponent =
        block.comments.iter().find_map(|it| it.strip_prefix(OPPONENT)).map(|it| unescape(it.trim()));
    let id =
        block.comments.iter().find_map(|it| it.split_once("[id:")?.1.split_once(']')).map(|it| it.0.trim());
    let id = id.filter(|it| opponent.is_some() || is_permanent_id(it)).map(str::to_owned);
    Item { id, opponent, category: moodle::category(block.category), line: block.line, ..Item::default() }
}

/// Fills in `draft` from a question without its title.
fn question(source: &str, draft: &mut Draft) -> Result<usize, Reason> {
    let (markup, source) = declared_markup(source, Markup::Undeclared);
    let markup = if markup == Markup::Plain && draft.item.id.is_some() { Markup::Exact } else { markup };
    draft.prompt = Field::new(unescape(source), markup);
    let pairs = braces(source);
    let lists: Vec<_> = pairs.iter().filter(|&it| is_answers(&source[it.clone()])).collect();
    let inside = match (&lists[..], pairs.last()) {
        ([inside], _) => *inside,
        ([], Some(inside)) => inside,
        ([], None) if split_at(source, "{").is_some() => {
            return Err(Reason::Malformed(
                "its answers have no closing }",
                "add the }, and write any other brace as \\{",
            ));
        }
        ([], None) => {
            return Err(Reason::Malformed("it has no answers", "add them in braces: {=right ~wrong}"));
        }
        _ => return Err(Reason::kind("a question with several gaps")),
    };
    let (before, after) = (&source[..inside.start - 1], &source[inside.end + 1..]);
    let body = source[inside.clone()].trim();
    let (body, general) = split_at(body, "####").unwrap_or((body, ""));
    let field = |text: &str| {
        let (own, text) = declared_markup(text.trim(), markup);
        Field::new(unescape(text), if markup == Markup::Exact { markup } else { own })
    };
    let statement = true_or_false(body);
    draft.prompt.text = unescape(&prompt(before, after, statement.is_none()));
    let (answer, feedback) = if let Some((is_true, feedback)) = statement {
        draft.choices = ["True", "False"].map(field).into();
        // The first feedback is for a wrong answer, so it is the one that explains.
        let (wrong, right) = split_at(feedback, "#").unwrap_or((feedback, ""));
        (usize::from(!is_true), if wrong.trim().is_empty() { right } else { wrong })
    } else {
        let answers = answers(body.trim())?;
        draft.choices = answers.iter().map(|it| field(it.text)).collect();
        let index = moodle::full_credit(&answers.iter().map(|it| it.credit).collect::<Vec<_>>())?;
        (index, answers[index].feedback)
    };
    draft.explanation = field(if general.trim().is_empty() { feedback } else { general });
    Ok(answer)
}

/// The text around the answers, with a gap where they stand within a sentence.
fn prompt(before: &str, after: &str, has_gap: bool) -> String {
    let after = if after.trim_start().starts_with("//") { "" } else { after.trim_end() };
    let has_words = after.contains(char::is_alphanumeric);
    let ends_sentence =
        after.trim_start().starts_with(['.', '?', '!']) && !before.trim_end().ends_with(['.', '?', '!', ':']);
    match (has_gap, has_words) {
        (true, _) if has_words || ends_sentence => format!("{before}_____{after}"),
        (false, true) => format!("{before}{after}"),
        _ => before.to_owned(),
    }
}

fn declared_markup(text: &str, inherited: Markup) -> (Markup, &str) {
    let declared = || {
        let (name, rest) = text.strip_prefix('[')?.split_once(']')?;
        Some((moodle::markup(name)?, rest))
    };
    declared().unwrap_or((inherited, text))
}

fn is_answers(body: &str) -> bool {
    body.trim_start().starts_with(['=', '~', '#']) || true_or_false(body).is_some()
}

/// The key of a true/false question, and its feedback.
fn true_or_false(body: &str) -> Option<(bool, &str)> {
    let (word, feedback) = split_at(body, "#").unwrap_or((body, ""));
    let is = |names: [&str; 2]| names.iter().any(|it| word.trim().eq_ignore_ascii_case(it));
    (is(["t", "true"]) || is(["f", "false"])).then(|| (is(["t", "true"]), feedback))
}

struct Answer<'a> {
    text: &'a str,
    credit: f64,
    feedback: &'a str,
}

fn answers(body: &str) -> Result<Vec<Answer<'_>>, Reason> {
    let marks = marks(body);
    if body.is_empty() {
        return Err(Reason::kind("an essay question"));
    } else if body.starts_with('#') {
        return Err(Reason::kind("a numeric question"));
    } else if !marks.iter().any(|&at| body[at..].starts_with('~')) {
        return Err(Reason::kind(if body.contains("->") {
            "a matching question"
        } else {
            "a short-answer question"
        }));
    } else if marks[0] != 0 {
        return Err(Reason::Malformed("its first answer has no mark", "begin each answer with = or ~"));
    }
    let ends = marks.iter().skip(1).copied().chain([body.len()]);
    Ok(marks.iter().zip(ends).take(64).map(|(&start, end)| answer(&body[start..end])).collect())
}

fn answer(source: &str) -> Answer<'_> {
    let (mark, rest) = source.split_at(1);
    let weighted = || {
        let (weight, rest) = rest.trim_start().strip_prefix('%')?.split_once('%')?;
        Some((weight.trim().replace(',', ".").parse().ok()?, rest))
    };
    let (credit, rest) = weighted().unwrap_or((if mark == "=" { 100.0 } else { 0.0 }, rest));
    // Authors seldom escape the sign in C# and F#.
    let is_sharp =
        |at: usize| rest[..at].ends_with(['C', 'F']) && !rest[..at - 1].ends_with(char::is_alphanumeric);
    let is_name = |at: usize| {
        is_sharp(at) && (rest[at + 1..].trim().is_empty() || rest[at + 1..].trim().starts_with('#'))
    };
    let is_entity = |at: usize| {
        let code = rest[at + 1..].trim_start_matches('x');
        let after = code.trim_start_matches(|it: char| it.is_ascii_hexdigit());
        rest[..at].ends_with('&') && after.len() < code.len() && after.starts_with(';')
    };
    let split = unescaped(rest).find(|&(at, byte)| byte == b'#' && !is_name(at) && !is_entity(at));
    let (text, feedback) = split.map_or((rest, ""), |(at, _)| (&rest[..at], &rest[at + 1..]));
    Answer { text, credit, feedback }
}

/// Where each answer starts. With an answer a line, the `=` in `~x = 2` is text although it is not escaped.
fn marks(body: &str) -> Vec<usize> {
    let starts_line = |at: usize| at == 0 || body.as_bytes()[at - 1] == b'\n';
    let all = || unescaped(body).filter(|it| b"=~".contains(&it.1));
    let one_a_line = all().filter(|it| starts_line(it.0)).count() >= 2;
    let mut in_feedback = false;
    let is_mark = |&(at, byte): &(usize, u8)| {
        in_feedback = !starts_line(at) && (in_feedback || byte == b'#');
        let is_set_apart =
            || body[..at].ends_with(' ') && (byte == b'~' || !body[at + 1..].starts_with([' ', '=']));
        b"=~".contains(&byte) && (!one_a_line || starts_line(at) || (!in_feedback && is_set_apart()))
    };
    unescaped(body).filter(is_mark).map(|it| it.0).collect()
}

/// Unescapes once, from the left, so `\\n` is a backslash and an n.
fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(char) = chars.next() {
        let escaped = chars.next_if(|&next| char == '\\' && (next == 'n' || SPECIAL.contains(next)));
        plain.push(escaped.map_or(char, |it| if it == 'n' { '\n' } else { it }));
    }
    plain
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for char in text.chars().filter(|&it| it != '\r') {
        if char == '\n' || SPECIAL.contains(char) {
            escaped.push('\\');
        }
        escaped.push(if char == '\n' { 'n' } else { char });
    }
    escaped
}

/// `items` as GIFT. Ids and opponents go in comments, and ids where Moodle looks for them.
pub(super) fn write(items: &[Item]) -> String {
    let mut lines = Vec::new();
    let mut category = None;
    for item in items {
        if item.category != category {
            category.clone_from(&item.category);
            let name = category.as_deref().unwrap_or("top").replace('/', "//").replace(['\n', '\r'], " ");
            lines.push(format!("$CATEGORY: {name}\n"));
        }
        lines.extend(item.id.iter().map(|id| format!("// [id:{}]", id.replace(['\n', '\r'], " "))));
        lines.push(format!("// {OPPONENT} {}", escape(item.opponent.as_deref().unwrap_or_default())));
        lines.push(format!("[plain]{} {{", escape(&item.prompt)));
        for (index, choice) in item.choices.iter().enumerate() {
            // A leading format keeps "%50%" from being a weight, and "[html]" from being a format.
            let format = if choice.trim_start().starts_with(['%', '[']) { "[plain]" } else { "" };
            lines.push(format!(
                "    {}{format}{}",
                if index == item.answer { '=' } else { '~' },
                escape(choice)
            ));
        }
        if !item.explanation.is_empty() {
            lines.push(format!("    ####[plain]{}", escape(&item.explanation)));
        }
        lines.push("}\n".to_owned());
    }
    lines.join("\n")
}
