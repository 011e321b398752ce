//! A sheet's rows as questions, once its layout is known.

use pokelenny_files::diagnostic::{Diagnostic, Fix};

use super::header::{Header, asks};
use super::keys::Keys;
use super::layout::Layout;
use super::list::List;
use super::tables::Table;
use crate::cleaning::{excerpt, fold, is_permanent_id};
use crate::collector::Collector;
use crate::document::{Kind, Row};
use crate::draft::{Draft, Field};
use crate::heading::Hint;
use crate::item::Item;
use crate::keyed::{self, Keyed};
use crate::label::Label;
use crate::markup::Markup;
use crate::note::Note;
use crate::options::{Options, Role};
use crate::reason::Reason;
use crate::table;

/// Folded types of question that have no one right choice, even where they list options.
const OTHER_TYPES: &[&str] =
    &["poll", "survey", "essay", "open", "short answer", "match", "order", "reorder", "draw", "word cloud"];

pub(super) fn read(table: &Table, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let &Table { rows, ref layout, category, .. } = table;
    let header = layout.header.as_ref();
    let width = header.and_then(|it| it.row.written);
    let reader = Reader {
        layout,
        category,
        is_export: header.is_some_and(Header::is_export),
        is_template: header.is_some_and(Header::is_template),
        trusts_ids: !options.columns.is_empty() && header.is_none(),
        // Where most rows are longer than the header, it is the header that is short.
        width: width
            .filter(|&width| rows.iter().filter(|it| it.cells.len() > width).count() * 2 <= rows.len()),
        usual_width: usual_width(rows),
        list: List::of(rows, layout),
        keys: Keys::of(rows, layout),
    };
    let questions: Vec<Keyed> =
        rows.iter().filter(|it| reader.is_item(it)).map(|it| reader.question(it, out)).collect();
    let hint = header.zip(layout.column(Role::Key)).map_or(Hint::None, |(it, key)| it.hint(key));
    let verdict = keyed::judge(&questions, options.key, hint, out)?;
    let has_keys =
        layout.column(Role::Key).or(layout.column(Role::Right)).is_some() || reader.keys.has_marks();
    if !has_keys && !questions.is_empty() {
        let hint = format!(
            "add one, or name it by changing {}: `key` names the right choice, and `right` is that choice itself",
            layout.flag()
        );
        out.offer(Fix::AssignColumns, "no-key-column", "no column says which choice is right", &hint);
    } else if verdict.fits_nothing()
        && !reader.keys.has_marks()
        && rows.iter().any(|it| reader.has_key_and_choices(it))
    {
        let hint =
            format!("if that column holds the right choice itself, change key to right in {}", layout.flag());
        out.offer(Fix::AssignColumns, "unknown-keys", "no key names one of its row's choices", &hint);
    }
    keyed::collect(questions, &verdict, out)
}

struct Reader<'a> {
    layout: &'a Layout,
    category: Option<&'a str>,
    is_export: bool,
    is_template: bool,
    trusts_ids: bool,
    /// The header's number of cells, in a text file.
    width: Option<usize>,
    /// The number of cells that most rows have, in a text file.
    usual_width: Option<usize>,
    list: Option<List>,
    keys: Keys,
}

impl Reader<'_> {
    /// Whether `row` is meant as a question, unlike padding, a repeated header or a template's instructions.
    fn is_item(&self, row: &Row) -> bool {
        let prompt = self.layout.text(row, Role::Question);
        let choices = || self.layout.choices.iter().flatten().map(|&it| row.text(it));
        let is_padding = prompt.is_empty()
            && choices().all(str::is_empty)
            && self.layout.text(row, Role::Right).is_empty();
        let repeats_header = self.layout.header.as_ref().is_some_and(|it| it.row.texts().eq(row.texts()));
        let instructs = self.is_template && choices().any(|it| fold(it).starts_with("text for option"));
        !(is_padding || repeats_header || instructs)
    }

    fn has_key_and_choices(&self, row: &Row) -> bool {
        !self.layout.text(row, Role::Key).is_empty()
            && self.layout.choices.iter().flatten().any(|&it| !row.text(it).is_empty())
    }

    fn question(&self, row: &Row, out: &mut Collector) -> Keyed {
        let id = self.layout.text(row, Role::Id);
        let is_ours = self.is_export || self.trusts_ids;
        let id = Some(if is_ours { table::unguard(id) } else { id })
            .filter(|it| !it.is_empty() && (is_ours || is_permanent_id(it)));
        let unguard = |text: &str| if self.is_export { table::unguard(text) } else { text }.to_owned();
        let text = |role| unguard(self.layout.text(row, role));
        let name = |role| Some(text(role)).filter(|it| !it.is_empty());
        let markup = if self.is_export && id.is_some() { Markup::Exact } else { Markup::Undeclared };
        let mut draft = Draft {
            prompt: Field::new(text(Role::Question), markup),
            explanation: Field::new(unguard(&self.explanation(row)), markup),
            item: Item {
                id: id.map(str::to_owned),
                opponent: name(Role::Opponent),
                category: name(Role::Category).or(self.category.map(str::to_owned)),
                line: row.number,
                ..Item::default()
            },
            ..Draft::default()
        };
        if text(Role::Picture).contains(['.', '/']) {
            draft.show_picture(text(Role::Picture).trim(), None);
        }
        let mut choices: Vec<String> = self.layout.choice_texts(row).iter().map(|it| unguard(it)).collect();
        match self.list.as_ref().map(|it| it.split(&choices.concat())) {
            Some(Ok(parts)) => choices = parts,
            Some(Err(reason)) => return Keyed::settled(draft, &[], Err(reason)),
            None => {}
        }
        match self.fault(row, &choices, out) {
            Some(reason) => Keyed::settled(draft, &[], Err(reason)),
            None if self.layout.column(Role::Right).is_some() => {
                Keyed::by_right(draft, &text(Role::Right), &choices)
            }
            None if self.keys.has_marks() => Keyed::settled(draft, &choices, self.keys.marked(row)),
            None => match self.keys.plain(&text(Role::Key), &choices) {
                Ok(key) => Keyed::by_key(draft, &choices, key),
                Err(reason) => Keyed::settled(draft, &[], Err(reason)),
            },
        }
    }

    /// Why `row` cannot be used, whatever its key. Lesser doubts about its cells are noted.
    fn fault(&self, row: &Row, choices: &[String], out: &mut Collector) -> Option<Reason> {
        if self.width.is_some_and(|width| row.cells.len() > width) && !self.overflows_harmlessly(row) {
            return Some(Reason::Malformed(
                "it has more cells than the header",
                "put quotes around a cell that holds the separator",
            ));
        }
        if self.has_slipped(row, choices) {
            return Some(Reason::Malformed(
                "its cells do not line up with the other rows'",
                "put quotes around a cell that holds the separator, and leave an empty cell for an unused choice",
            ));
        }
        if self.keys.has_second_answer(row) {
            return Some(Reason::SeveralRight);
        }
        if self.keys.disagree(row, choices) {
            return Some(Reason::Malformed("its two keys name different choices", "make them agree"));
        }
        let kind = self.layout.text(row, Role::Type);
        let folded = fold(kind);
        // In Quizizz the options of a blank to fill in are all right.
        let is_blank =
            folded.starts_with("fill") && (self.is_template || choices.iter().all(String::is_empty));
        let is_type =
            |name: &&str| folded.strip_prefix(name).is_some_and(|rest| ["", "ing", " ended"].contains(&rest));
        if is_blank || OTHER_TYPES.iter().any(is_type) {
            return Some(Reason::Kind(format!("a question of the type {}", excerpt(kind))));
        }
        for (cell, role) in row.cells.iter().zip(&self.layout.roles) {
            match (cell.kind, role) {
                (Kind::Formula, Role::Question | Role::Choice | Role::Key | Role::Right) => {
                    let hint = "open the workbook in a spreadsheet and save it; or, if that is text, format its cell as text";
                    return Some(Reason::Malformed("it has a formula whose result was not saved", hint));
                }
                (Kind::OpenQuote, _) => out.note(Note::OpenQuote, row.number),
                (Kind::Date, Role::Choice | Role::Right) => out.note(Note::Date, row.number),
                (Kind::Error, Role::Question | Role::Choice | Role::Right | Role::Explanation) => {
                    out.note(Note::CellError, row.number)
                }
                _ => {}
            }
        }
        None
    }

    /// Whether a typed row has gained or lost a cell, although something that could be a key is in its place.
    fn has_slipped(&self, row: &Row, choices: &[String]) -> bool {
        let (Some(written), Some(key), [first, .., last]) =
            (row.written, self.layout.column(Role::Key), choices)
        else {
            return false;
        };
        let prompt = self.layout.text(row, Role::Question);
        let ends_prompt = asks(first)
            && first.starts_with(char::is_lowercase)
            && prompt.ends_with(char::is_alphanumeric)
            && !choices[1..].iter().any(|it| asks(it));
        let has_extra_choice = self.layout.header.is_none()
            && self.layout.guessed
            && self.usual_width == Some(written - 1)
            && written == key + 1;
        let key_is_last_choice = self.usual_width.or(self.width).is_some_and(|it| written < it)
            && matches!(
                (Label::of(last), Label::of(row.text(key))),
                (Some(Label::Number(1..=6)), Some(Label::Number(_)))
            )
            && first.parse::<f64>().is_err();
        !self.is_export && self.list.is_none() && (ends_prompt || has_extra_choice || key_is_last_choice)
    }

    /// A key where it belongs, and none further on, shows that nothing before it has slipped to the right.
    fn overflows_harmlessly(&self, row: &Row) -> bool {
        let Some(key) = self.layout.column(Role::Key) else { return false };
        let is_last =
            self.layout.roles[key + 1..].iter().all(|it| !matches!(it, Role::Question | Role::Choice));
        let is_key = |column| Label::of(row.text(column)).is_some() || self.layout.key_fits(row, column);
        is_last && self.layout.key_fits(row, key) && !(key + 1..row.cells.len()).any(is_key)
    }

    /// In a text file, an explanation in the last column runs to the end of its row, commas and all.
    fn explanation(&self, row: &Row) -> String {
        let Some(column) = self.layout.column(Role::Explanation) else { return String::new() };
        let is_last = self.layout.header.as_ref().is_some_and(|it| it.row.written == Some(column + 1));
        row.texts().skip(column).take(if is_last { usize::MAX } else { 1 }).collect::<Vec<_>>().join(", ")
    }
}

fn usual_width(rows: &[Row]) -> Option<usize> {
    let mut widths: Vec<usize> =
        rows.iter().filter(|it| it.filled() > 2).filter_map(|it| it.written).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).find(|it| it.len() * 4 >= widths.len() * 3).map(|it| it[0])
}
