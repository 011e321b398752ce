//! Moodle's names for categories and for the formats of texts.

use pokelenny_pack::limits;

use crate::markup::Markup;

/// The last name in a path such as `$course$/top/Science/Plants`, where `//` is a slash within a name.
pub(crate) fn category(path: &str) -> Option<String> {
    let path = path.trim().replace("//", "\0");
    let name = path.rsplit('/').next()?.trim().replace('\0', "/");
    let is_root = name == "top" || (name.starts_with('$') && name.ends_with('$'));
    (!is_root).then(|| name.chars().take(limits::CHOICE_CHARS).collect())
}

/// The path that [`category`] reads as `name`.
pub(crate) fn category_path(name: Option<&str>) -> String {
    name.unwrap_or("top").replace('/', "//").replace(['\n', '\r'], " ")
}

/// The markup that Moodle means by a format's name, for `text`.
pub(crate) fn markup(format: &str, text: &str) -> Option<Markup> {
    match format {
        "html" => Some(Markup::Html),
        "plain" | "plain_text" => Some(Markup::Plain),
        "markdown" => Some(Markup::Markdown),
        // People leave this default on for text such as `vector<int>`, which HTML would swallow.
        "moodle" | "moodle_auto_format"
            if text.contains("</") || text.contains("<br") || text.contains("<img ") =>
        {
            Some(Markup::HtmlLines)
        }
        "moodle" | "moodle_auto_format" => Some(Markup::Undeclared),
        _ => None,
    }
}
