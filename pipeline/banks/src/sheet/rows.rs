//! A table's rows as entries: each question's cells, by what they are for.

use pokelenny_files::diagnostic::Fix;
use pokelenny_pack::{Kind as TaskKind, Shuffle};

use super::cells::{self, Wording};
use super::header::{Header, SAMPLE_ROWS, asks};
use super::keys::Keys;
use super::layout::Layout;
use super::list::List;
use super::marks::Marks;
use super::passages::{Passage, Passages};
use super::pictures::Pictures;
use super::slips::Slips;
use super::tables::Table;
use super::types::Type;
use crate::cleaning::{fold, is_permanent_id, truth};
use crate::collector::Collector;
use crate::document::{Cell, Kind, Picture, Row};
use crate::draft::{Draft, Field};
use crate::item::Item;
use crate::keyed::is_placeholder;
use crate::label::is_several;
use crate::markup::Markup;
use crate::note::Note;
use crate::options::{Options, Role};
use crate::reason::Reason;
use crate::source::{KeyFound, Source};
use crate::table;

/// A question as its row gave it.
pub(super) struct Entry {
    pub(super) draft: Draft,
    /// What its type says.
    pub(super) said: Option<Type>,
    /// Unused ones are empty, and keep their places.
    pub(super) choices: Vec<Field>,
    pub(super) key: Key,
}

/// How a row gives what is right.
pub(super) enum Key {
    Written(Field),
    /// The right choices themselves, apart from the wrong ones.
    Right(Vec<Field>),
    /// The indexes of the choices that are marked.
    Marked(Vec<usize>),
    /// The row cannot be used, whatever its key.
    Fault(Reason),
}

pub(super) fn read(table: &Table, options: &Options, out: &mut Collector) -> Vec<Entry> {
    let (rows, layout) = (&*table.rows, &table.layout);
    let (header, sample) = (layout.header.as_ref(), &rows[..rows.len().min(SAMPLE_ROWS)]);
    let looks: Vec<_> =
        sample.iter().filter_map(|it| layout.cell(it, Role::Question)).map(cells::whole).collect();
    let is_multiple = |row: &&Row| Type::of(layout.text(row, Role::Type)) == Some(Type::Multiple);
    let mut reader = Reader {
        table,
        layout,
        is_export: header.is_some_and(Header::is_export),
        is_template: header.is_some_and(Header::is_template),
        trusts_ids: !options.columns.is_empty() && header.is_none(),
        means_several: rows.iter().filter(is_multiple).any(|it| is_several(layout.text(it, Role::Key), 12)),
        wording: Wording {
            markup: Markup::Undeclared,
            drops_italics: 2 * looks.iter().filter(|it| it.italic).count() > looks.len(),
            drops_code: 2 * looks.iter().filter(|it| it.code).count() > looks.len(),
        },
        slips: Slips::of(rows, layout),
        list: List::of(rows, layout),
        keys: Keys::of(rows, layout),
        marks: Marks::default(),
    };
    let is_keyless =
        |row: &Row| layout.text(row, Role::Key).is_empty() && layout.text(row, Role::Right).is_empty();
    let picks = |row: &&Row| Type::of(layout.text(row, Role::Type)).is_none_or(Type::is_choice);
    let choices = sample.iter().filter(picks).filter_map(|row| Some((row, reader.choices(row).ok()?)));
    let (with_choices, choices): (Vec<_>, Vec<_>) =
        choices.filter(|it| it.1.iter().any(|it| !it.text.is_empty())).unzip();
    if !reader.is_export && !reader.keys.has_marks() && with_choices.into_iter().all(is_keyless) {
        reader.marks = Marks::of(&choices);
    }
    if let Some(name) = reader.marks.name() {
        let message = format!("no column has keys, so the choices {name} were taken as the right ones");
        out.offer(Fix::AssignColumns, "marked-key", &message, "if that is wrong, add a column of keys");
    }
    let (mut passages, mut entries) = (Passages::of(rows, layout), Vec::new());
    for row in rows {
        if !passages.begins(row) && reader.is_item(row) {
            entries.push(reader.entry(row, passages.before(row)));
        }
    }
    entries
}

struct Reader<'a> {
    table: &'a Table<'a>,
    layout: &'a Layout,
    is_export: bool,
    is_template: bool,
    trusts_ids: bool,
    /// Whether the type "multiple" is used for questions with several right choices.
    means_several: bool,
    wording: Wording,
    slips: Slips<'a>,
    list: Option<List>,
    keys: Keys,
    marks: Marks,
}

impl Reader<'_> {
    /// Whether `row` is meant as a question, unlike padding, a repeated header or a template's instructions.
    fn is_item(&self, row: &Row) -> bool {
        let choices = || self.layout.choices.iter().flatten().map(|&it| row.text(it));
        let is_padding = [Role::Question, Role::Right].iter().all(|&it| self.layout.text(row, it).is_empty())
            && choices().all(str::is_empty);
        let repeats_header = self.layout.header.as_ref().is_some_and(|it| it.row.texts().eq(row.texts()));
        let instructs = self.is_template && choices().any(|it| fold(it).starts_with("text for option"));
        !(is_padding || repeats_header || instructs)
    }

    fn entry(&self, row: &Row, passage: Option<Passage>) -> Entry {
        let mut draft = Draft { item: self.item(row), ..Draft::default() };
        let markup = match self.layout.text(row, Role::Markup).to_lowercase().as_str() {
            "tags" => Markup::Rich,
            "html" => Markup::Html,
            "markdown" => Markup::Markdown,
            _ if self.is_export && draft.item.id.is_some() => Markup::Exact,
            _ => Markup::Undeclared,
        };
        draft.exported = matches!(markup, Markup::Exact | Markup::Rich);
        draft.shuffle = shuffle(self.layout.text(row, Role::Shuffle));
        let wording = Wording { markup, ..self.wording };
        let said = match Type::of(self.layout.text(row, Role::Type)) {
            Some(Type::Multiple) if self.means_several || draft.exported => {
                Some(Type::Exactly(TaskKind::Multiple))
            }
            said => said,
        };
        draft.prompt = wording.field(&self.cell(row, self.layout.column(Role::Question)));
        draft.explanation = wording.field(&self.explanation(row));
        let (mut cells, mut fault) =
            self.choices(row).map_or_else(|it| (Vec::new(), Some(it)), |it| (it, None));
        fault = fault.or_else(|| self.fault(row, &cells, said, &mut draft));
        let key = fault.map_or_else(|| self.key(row, &mut cells, said, wording), Key::Fault);

        let may_guess = !draft.exported && self.layout.column(Role::Right).is_none();
        let pictures = Pictures::of(row, self.layout, &mut cells, may_guess);
        let choices = wording.choices(&cells).into_iter().zip(&pictures.choices);
        let choices = choices.map(|(field, shown)| cells::illustrated(field, shown, &mut draft)).collect();
        draft.explanation = cells::illustrated(draft.explanation.clone(), &pictures.explanation, &mut draft);
        draft.below =
            pictures.prompt.iter().map(|it| draft.picture(&it.name, it.bytes.clone(), &it.alt)).collect();
        if let Some(Passage { cell, is_code, own_row, is_guessed }) = passage {
            let text =
                if is_code && !cell.text.contains("```") { cells::code(cell) } else { wording.field(cell) };
            let shown: &[Picture] = own_row.map_or(&[], |it| &it.pictures);
            let text = cells::illustrated(text, shown, &mut draft);
            draft.passage = draft.rich(&text);
            draft.notes.extend(is_guessed.then_some(Note::SharedPassage));
        }
        draft.item.pictures.extend(self.table.gallery.named_in(row));
        let is_guessed = self.layout.guessed.then(|| "its columns were told from their cells".to_owned());
        draft.item.doubts.extend(is_guessed);
        draft.notes.extend(row.hidden.then_some(Note::HiddenRow));
        Entry { draft, said, choices, key }
    }

    /// Everything about the question in `row` but its content.
    fn item(&self, row: &Row) -> Item {
        let name = |role| Some(self.cell(row, self.layout.column(role)).text).filter(|it| !it.is_empty());
        let id = self.layout.text(row, Role::Id);
        let is_ours = self.is_export || self.trusts_ids;
        let id = Some(if is_ours { table::unguard(id) } else { id });
        Item {
            id: id.filter(|it| !it.is_empty() && (is_ours || is_permanent_id(it))).map(str::to_owned),
            opponent: name(Role::Opponent),
            category: name(Role::Category).or(self.table.category.map(str::to_owned)),
            line: row.number,
            source: Source::of_row(row.number, row.texts()),
            key_found: self.marks.found().unwrap_or(KeyFound::Column),
            ..Item::default()
        }
    }

    /// The cell of `row` in `column`, without the apostrophe by which an export keeps it text.
    fn cell(&self, row: &Row, column: Option<usize>) -> Cell {
        let Some(cell) = column.and_then(|it| row.cells.get(it)) else { return Cell::default() };
        let is_guarded = self.is_export && table::unguard(&cell.text) != cell.text;
        if is_guarded { cell.part(1..cell.text.len()) } else { cell.clone() }
    }

    fn choices(&self, row: &Row) -> Result<Vec<Cell>, Reason> {
        let cells: Vec<Cell> = self.layout.choices.iter().map(|&it| self.cell(row, it)).collect();
        match (&self.list, &cells[..]) {
            (Some(list), [cell]) => list.split(cell),
            (_, [first, others @ ..])
                if is_placeholder(&first.text)
                    && !others.is_empty()
                    && others.iter().all(|it| it.text == first.text) =>
            {
                Ok(Vec::new())
            }
            _ => Ok(cells),
        }
    }

    /// In a text file, an explanation in the last column runs to the end of its row, commas and all.
    fn explanation(&self, row: &Row) -> Cell {
        let width =
            self.layout.header.as_ref().and_then(|it| it.row.written).filter(|_| self.layout.edge.is_none());
        match self.layout.column(Role::Explanation) {
            Some(column) if width == Some(column + 1) && row.cells.len() > column + 1 => {
                Cell::new(&row.texts().skip(column).collect::<Vec<_>>().join(", "), Kind::Plain)
            }
            column => self.cell(row, column),
        }
    }

    fn key(&self, row: &Row, choices: &mut [Cell], said: Option<Type>, wording: Wording) -> Key {
        let texts: Vec<String> = choices.iter().map(|it| it.text.clone()).collect();
        let has_choices = texts.iter().any(|it| !it.is_empty());
        let column = self.layout.column(Role::Right).or(self.layout.column(Role::Key));
        let mut keys: Vec<Cell> =
            column.iter().chain(self.keys.further()).map(|&it| self.cell(row, Some(it))).collect();
        keys.retain(|it| !it.text.is_empty());
        let is_typed = matches!(said, Some(Type::Short | Type::Exactly(TaskKind::Typed | TaskKind::Gaps)));
        let plain = |text: &str| Field::new(text, wording.markup);
        match &keys[..] {
            // In Quizizz the options of a blank to fill in are all right, but not everybody writes them so.
            [_] if self.is_template && is_typed && texts.iter().filter(|it| !it.is_empty()).count() > 1 => {
                Key::Fault(Reason::Malformed(
                    "it is to be typed, and it is unclear whether all its options are right or only its key",
                    "leave the key empty if all are right; otherwise make it a multiple choice",
                ))
            }
            _ if self.keys.has_marks() && has_choices => Key::Marked(self.keys.marked(row)),
            [] if self.marks.name().is_some() && has_choices && said.is_none_or(Type::is_choice) => {
                Key::Marked(self.marks.take(choices))
            }
            [] => Key::Written(Field::default()),
            [key] if !has_choices => match self.keys.plain(&key.text, &texts).filter(|_| !is_typed) {
                Some(truth) => Key::Written(plain(truth)),
                None if said.is_none() && self.keys.is_short_answer(&key.text) => {
                    match asks(self.layout.text(row, Role::Question)) {
                        true => Key::Written(plain(&format!("{} {{typed}}", key.text))),
                        false => Key::Fault(Reason::Malformed(
                            "its key could be true or false, or a letter to type",
                            "write true or false in full, or give it the type typed",
                        )),
                    }
                }
                None => Key::Written(self.answer(row, key, wording)),
            },
            _ if !has_choices || self.layout.column(Role::Right).is_some() => {
                let wording =
                    Wording { drops_italics: !choices.iter().any(|it| cells::whole(it).italic), ..wording };
                Key::Right(keys.iter().map(|it| wording.field(it)).collect())
            }
            [key] => Key::Written(match self.keys.plain(&key.text, &texts) {
                Some(label) => plain(label),
                None => key_of(key, choices, wording),
            }),
            _ => Key::Written(plain(&keys.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" | "))),
        }
    }

    /// An answer to type, with what the columns of tolerances and units add to it.
    fn answer(&self, row: &Row, key: &Cell, wording: Wording) -> Field {
        let mut field = wording.field(key);
        if key.kind == Kind::Whole {
            field.text = key.text.replace([',', '.'], "");
        }
        let [tolerance, unit] =
            [Role::Tolerance, Role::Unit].map(|it| self.cell(row, self.layout.column(it)));
        let margin = tolerance.text.trim_start_matches(['±', '+', '/', '-', ' ']);
        if key.text.contains(char::is_numeric) && !(margin.is_empty() && unit.text.is_empty()) {
            let (sign, unit) = (if margin.is_empty() { "" } else { " ± " }, wording.field(&unit));
            field.text = format!("{}{sign}{margin} {} {{number}}", field.text, unit.text);
            field.markup = if unit.markup == Markup::Rich { unit.markup } else { field.markup };
        }
        field
    }

    /// Why `row` cannot be used, whatever its key. Lesser doubts about its cells are noted.
    fn fault(&self, row: &Row, choices: &[Cell], said: Option<Type>, draft: &mut Draft) -> Option<Reason> {
        let texts: Vec<String> = choices.iter().map(|it| it.text.clone()).collect();
        let by_hand = if self.is_export || self.list.is_some() { &[][..] } else { &texts };
        if let Some(reason) = self.slips.fault(row, by_hand) {
            return Some(reason);
        }
        if self.keys.disagree(row, &texts) {
            return Some(Reason::Malformed("its two keys name different choices", "make them agree"));
        }
        if [Role::Question, Role::Key]
            .iter()
            .all(|&it| self.layout.cell(row, it).is_some_and(|it| it.is_copy))
        {
            let hint = "put all its choices on one row";
            return Some(Reason::Malformed(
                "its question and its key are merged with those of the row above",
                hint,
            ));
        }
        if said == Some(Type::Keyless) {
            return Some(Reason::of_type(self.layout.text(row, Role::Type)));
        }
        let is_typed = texts.iter().all(String::is_empty);
        for (cell, role) in row.cells.iter().zip(&self.layout.roles) {
            draft.notes.insert(match (cell.kind, role) {
                (Kind::Formula, Role::Question | Role::Choice | Role::Key | Role::Right) => {
                    let hint = "open the workbook in a spreadsheet and save it; or, if that is text, format its cell as text";
                    return Some(Reason::Malformed("it has a formula whose result was not saved", hint));
                }
                (Kind::OpenQuote, _) => Note::OpenQuote,
                (Kind::Date, Role::Choice | Role::Right) => Note::Date,
                (Kind::Date, Role::Key) if is_typed => Note::Date,
                (Kind::Error, Role::Key) if is_typed => Note::CellError,
                (Kind::Error, Role::Question | Role::Choice | Role::Right | Role::Explanation) => Note::CellError,
                (Kind::Struck, Role::Question | Role::Choice | Role::Right | Role::Explanation) => Note::StruckOut,
                _ => continue,
            });
        }
        None
    }
}

/// A key that repeats a choice's letters, but not what is raised or lowered in it, is that choice.
fn key_of(key: &Cell, choices: &[Cell], wording: Wording) -> Field {
    let mut same = choices.iter().filter(|it| it.text == key.text && key.text.len() > 2 && key.is_plain());
    wording.field(same.next().filter(|_| same.next().is_none()).unwrap_or(key))
}

fn shuffle(text: &str) -> Option<Shuffle> {
    match fold(text).as_str() {
        "all" | "1" => Some(Shuffle::All),
        "keep last" => Some(Shuffle::KeepLast),
        "never" | "none" | "0" => Some(Shuffle::Never),
        _ => truth(text).map(|it| [Shuffle::All, Shuffle::Never][it.1]),
    }
}
