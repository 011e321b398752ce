//! Sheets that have all of a question's choices in one cell. With a column each, a choice is never split.

use super::layout::Layout;
use crate::cleaning::fold;
use crate::document::{Cell, Row};
use crate::label::{Label, split_run};
use crate::options::Role;
use crate::reason::Reason;

/// More parts than this are not looked for.
const MOST: usize = 100;

/// How a column lists its choices.
pub(super) struct List {
    /// What parts them, in a cell that has neither brackets nor labels.
    separator: &'static str,
    /// How many most rows have, where commas part them.
    usual: Option<usize>,
}

impl List {
    pub(super) fn of(rows: &[Row], layout: &Layout) -> Option<Self> {
        let [Some(column)] = layout.choices[..] else { return None };
        let name = fold(layout.header.as_ref()?.row.text(column));
        if !(name.ends_with('s') || name.ends_with("en") || layout.column(Role::Key).is_some()) {
            return None;
        }
        let cells: Vec<&str> = rows.iter().map(|it| it.text(column)).filter(|it| !it.is_empty()).collect();
        let most =
            |holds: &dyn Fn(&str) -> bool| cells.iter().filter(|it| holds(it)).count() * 2 > cells.len();
        // A comma with a space after it comes first, so that "1,000, 2,000" is two numbers.
        let separator =
            ["\n", "||", "|", ";", ", ", ","].into_iter().find(|&mark| most(&|it| it.contains(mark)));
        let separator = separator.or(most(&|it| self_described(it).is_some()).then_some("\n"))?;
        let with = |count: usize| cells.iter().filter(|it| it.split(separator).count() == count).count();
        let usual = (2..16).find(|&count| with(count) * 4 >= cells.len() * 3);
        Some(Self { separator, usual: usual.filter(|_| separator.starts_with(',')) })
    }

    /// The choices in `cell`, each in the styles that it has there.
    pub(super) fn split(&self, cell: &Cell) -> Result<Vec<Cell>, Reason> {
        Ok(cell.parts(self.texts(&cell.text)?.iter().map(String::as_str)))
    }

    fn texts(&self, cell: &str) -> Result<Vec<String>, Reason> {
        if let Some(parts) = self_described(cell) {
            return Ok(parts);
        }
        let separator = if self.separator == ", " && !cell.contains(", ") { "," } else { self.separator };
        let parts: Vec<String> = cell.split(separator).take(MOST).map(str::to_owned).collect();
        if self.usual.is_some_and(|usual| parts.len() > usual) {
            return Err(Reason::Malformed(
                "its choices have more commas than the other rows' have",
                "give each choice a column of its own",
            ));
        }
        Ok(parts)
    }
}

/// The choices in a cell whose brackets or labels show where each one starts.
fn self_described(cell: &str) -> Option<Vec<String>> {
    if let Some(parts) = serde_json::from_str(cell).ok().filter(|it: &Vec<String>| it.len() <= MOST) {
        return Some(parts);
    }
    let inside = |open: char, close: char| cell.strip_prefix(open)?.strip_suffix(close);
    // "[1]|[2]" is two choices, each with brackets of its own.
    let is_list = |list: &&str| list.starts_with(['"', '\'']) || !list.contains(']');
    if let Some(list) = inside('[', ']').filter(is_list) {
        return Some(unquote(list));
    }
    if let Some(pairs) = inside('{', '}').and_then(|it| by_label(&unquote(it))) {
        return Some(pairs);
    }
    // With a choice a line, "A. Lincoln or B. Franklin" is one choice.
    let is_run = !cell.contains('\n') && cell.trim_start_matches('(').starts_with(['A', 'a']);
    Some(split_run(cell).filter(|_| is_run)?.into_iter().map(str::to_owned).collect())
}

/// The texts of `A:Oak` and `B:Elm`, each in the place that its label gives it.
fn by_label(pairs: &[String]) -> Option<Vec<String>> {
    let mut choices = Vec::new();
    for pair in pairs {
        let (label, text) = pair.split_once(':')?;
        let index = Label::of(label)?.index().filter(|&it| it < MOST)?;
        choices.resize(choices.len().max(index + 1), String::new());
        text.clone_into(&mut choices[index]);
    }
    Some(choices)
}

/// The items of a list as JSON or Python prints it: `"a", "b"`, `'a', "it's"`, `1, 2` or `'A': 'a'`.
fn unquote(list: &str) -> Vec<String> {
    let mut chars = list.chars();
    let (mut parts, mut quote) = (vec![String::new()], None);
    while let (Some(char), Some(part)) = (chars.next(), parts.last_mut()) {
        match (char, quote) {
            ('"' | '\'', None) if part.trim_end().chars().next_back().is_none_or(|it| it == ':') => {
                quote = Some(char);
            }
            (_, Some(open)) if char == open => quote = None,
            ('\\', Some(_)) => part.extend(chars.next()),
            (',', None) => parts.push(String::new()),
            (_, None) if char.is_whitespace() && part.ends_with([' ', ':']) => {}
            _ => part.push(char),
        }
        if parts.len() > MOST {
            break;
        }
    }
    parts
}
