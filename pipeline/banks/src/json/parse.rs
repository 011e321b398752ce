//! JSON's values, within the limits, and the line of each object.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;
use serde_json::Value;

use crate::collector::{Collector, too_many_questions};

/// Values in a file. In memory each takes some fifty times the two bytes that can write it.
const MOST_VALUES: usize = 30 * limits::QUESTIONS;
const MOST_OBJECTS: usize = 6 * limits::QUESTIONS;

/// Whether `text` begins as JSON does. GIFT may begin with `[html]` or `{=`.
pub(crate) fn is_json(text: &str) -> bool {
    let mut chars = after_comments(text).chars().filter(|it| !it.is_whitespace());
    matches!(
        (chars.next(), chars.next()),
        (Some('{'), Some('"' | '}' | '\'')) | (Some('['), Some('{' | '[' | ']' | '"'))
    )
}

fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with("//") {
        rest = rest.split_once('\n').map_or("", |it| it.1).trim_start();
    }
    rest
}

/// The values in `text`, and the line of each object in the order in which they open.
///
/// There are several values where each line has one, as `questions` prints them.
pub(crate) fn values(text: &str, out: &Collector) -> Result<(Vec<Value>, Vec<usize>), Diagnostic> {
    let json = after_comments(text);
    let lines_before = text[..text.len() - json.len()].matches('\n').count();
    let lines = object_lines(json, lines_before + 1).ok_or_else(|| too_many_questions(out.path))?;
    let values = serde_json::Deserializer::from_str(json).into_iter::<Value>().take(MOST_OBJECTS);
    let values = values.collect::<Result<_, _>>().map_err(|error| {
        let hint = "mend it there; a comma after the last item and a missing quote are the usual causes";
        out.error("bad-json", &format!("is not valid JSON: {error}"), hint)
            .at_line(lines_before + error.line())
    })?;
    Ok((values, lines))
}

/// The line of each object in the order in which they open; `None` if there are too many values to parse.
fn object_lines(json: &str, mut line: usize) -> Option<Vec<usize>> {
    let (mut lines, mut values, mut in_string, mut escaped) = (Vec::new(), 0, false, false);
    for byte in json.bytes() {
        match byte {
            b'\n' => line += 1,
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' => lines.push(line),
            b',' | b'[' => values += 1,
            _ => {}
        }
        if values > MOST_VALUES || lines.len() > MOST_OBJECTS {
            return None;
        }
    }
    Some(lines)
}

pub(super) fn objects_in(value: &Value) -> usize {
    match value {
        Value::Array(values) => values.iter().map(objects_in).sum(),
        Value::Object(object) => 1 + object.values().map(objects_in).sum::<usize>(),
        _ => 0,
    }
}
