//! Sheets of terms and definitions.

use pokelenny_files::diagnostic::{Diagnostic, Fix};

use super::cells::{self, Wording};
use super::header::Header;
use super::layout::Layout;
use super::other_lists::{names_other_list, teaches};
use super::sample::Sample;
use crate::cleaning::fold;
use crate::collector::Collector;
use crate::document::{Cell, Row};
use crate::draft::Draft;
use crate::heading::{self, Heading};
use crate::markup::Markup;
use crate::note::Note;
use crate::options::{Options, Role};
use crate::source::Source;
use crate::terms::{self, Card, Side};

/// Where a sheet has its terms.
#[derive(Clone, Debug)]
pub(super) struct Terms {
    /// The index of the first row below any header.
    pub(super) first: usize,
    /// The columns of the term and of the definition.
    sides: [usize; 2],
    topic: Option<usize>,
    explanation: Option<usize>,
    /// Whether nothing but the look of its cells says that it is such a list.
    pub(super) is_guessed: bool,
}

/// Whether the designer has said that the bank is a list of terms.
pub(super) fn is_said(options: &Options) -> bool {
    options.pairs.is_some() || options.reverse
}

impl Terms {
    /// The list in `rows`, unless their `layout` as questions is the better reading.
    pub(super) fn find(rows: &[Row], layout: Option<&Layout>, options: &Options) -> Option<Self> {
        let is_sure = |it: &&Layout| !it.guessed || it.header.as_ref().is_some_and(Header::names_table);
        if let Some(layout) = layout.filter(is_sure) {
            return Self::of_answers(rows, layout, options);
        }
        let is_free = layout.is_none_or(|it| it.choices.is_empty() && is_said(options));
        Self::under_header(rows, options).or_else(|| Self::by_cells(rows, options).filter(|_| is_free))
    }

    /// Questions with answers and no choices are typed, unless they are cards: too long for that, or said to be.
    fn of_answers(rows: &[Row], layout: &Layout, options: &Options) -> Option<Self> {
        let sides =
            [layout.column(Role::Question)?, layout.column(Role::Key).or(layout.column(Role::Right))?];
        let sample = Sample::of(&rows[layout.first.min(rows.len())..]);
        let are_long =
            sample.0.len() >= 3 && sample.most(60, |it| it.text(sides[1]).split_whitespace().count() > 8);
        let is_list = layout.choices.is_empty()
            && layout.column(Role::Type).is_none()
            && (is_said(options) || are_long);
        let (topic, explanation) = (layout.column(Role::Category), layout.column(Role::Explanation));
        is_list.then_some(Self {
            first: layout.first,
            sides,
            topic,
            explanation,
            is_guessed: !is_said(options),
        })
    }

    fn under_header(rows: &[Row], options: &Options) -> Option<Self> {
        let at = match options.header_row {
            Some(number) => rows.iter().position(|it| it.number == number)?,
            // A title may have a second cell, but then an empty row parts it from the header.
            None => (0..rows.len().min(10)).find(|&at| {
                let is_top =
                    at == 0 || rows[at - 1].filled() < 2 || rows[at - 1].number + 1 < rows[at].number;
                is_top && Side::pair(rows[at].texts()).is_some()
            })?,
        };
        let header = &rows[at];
        let sides = Side::pair(header.texts())?;
        let column = |wanted: &dyn Fn(&str) -> bool| {
            (0..header.cells.len()).find(|it| !sides.contains(it) && wanted(header.text(*it)))
        };
        let explains =
            |it: &str| heading::of(it) == Some(Heading::Explanation) || fold(it).starts_with("example");
        let topic = column(&|it| heading::of(it) == Some(Heading::Category) || fold(it) == "deck");
        // "Date" and "Description" also head a diary, and a bank's statement.
        let is_guessed = sides.iter().all(|&it| Side::of(header.text(it)) == Some(Side::Either));
        let is_other = is_guessed && !is_said(options) && names_other_list(header);
        (!is_other).then(|| Self { first: at + 1, sides, topic, explanation: column(&explains), is_guessed })
    }

    fn by_cells(rows: &[Row], options: &Options) -> Option<Self> {
        let start = rows.partition_point(|it| it.number <= options.header_row.unwrap_or(0));
        let sample = Sample(rows[start..].iter().filter(|it| it.filled() > 1).take(200).collect());
        let is_number = |column: usize| column == 0 && sample.filled(2) > 0 && sample.counts_up(column);
        let is_used = |&it: &usize| sample.filled(it) * 2 > sample.0.len() && !is_number(it);
        let mut columns: Vec<_> = (0..sample.width()).filter(is_used).collect();
        let repeating = columns.iter().position(|&it| sample.repeats(it)).filter(|_| columns.len() == 3);
        let topic = repeating.map(|it| columns.remove(it));
        let sides = match columns[..] {
            [term, definition] => [term, definition],
            [term, definition, ..] if is_said(options) => [term, definition],
            _ => return None,
        };
        let top = start + rows[start..].iter().position(|it| it.filled() > 1)?;
        let has_header = options.header_row.is_none() && is_header(&sample, sides);
        let is_list =
            is_said(options) || (teaches(&sample, sides) && sample.0.len() * 3 >= rows.len().min(200) * 2);
        let first = if has_header { top + 1 } else { start };
        is_list.then_some(Self { first, sides, topic, explanation: None, is_guessed: !is_said(options) })
    }

    /// Asks the list in `rows`, which are those below any header. A row of one cell may head the rows below it.
    pub(super) fn read(
        &self,
        rows: &[Row],
        topic: Option<&str>,
        options: &Options,
        out: &mut Collector,
    ) -> Result<(), Diagnostic> {
        if self.is_guessed {
            let line = rows.iter().find(|it| it.filled() > 1).map_or(1, |it| it.number);
            let message =
                format!("from line {line} on, it was taken for a list of terms and their definitions");
            let hint = "to ask it in another way, add --pairs type, --pairs match or --reverse";
            out.offer(Fix::ChoosePairStyle, "guessed-pairs", &message, hint);
        }
        let stands_alone = |row: &Row| row.filled() == 1 && row.pictures.is_empty();
        let is_heading = |at: usize| {
            let follows_gap = at == 0 || rows[at - 1].number + 1 < rows[at].number;
            let is_marked = |it: &Cell| it.text.ends_with(':') || it.is_wide || cells::whole(it).bold;
            stands_alone(&rows[at]) && (follows_gap || rows[at].cells.iter().any(is_marked))
        };
        let is_spaced =
            (1..rows.len()).filter(|&it| rows[it - 1].number + 1 < rows[it].number).count() * 2 > rows.len();
        let has_sections = (0..rows.len()).filter(|&it| is_heading(it)).nth(1).is_some();
        let (mut cards, mut topic) = (Vec::new(), topic);
        // A title such as "French - Unit 4" has a dash too, but no list goes on below it.
        let has_title =
            self.is_guessed && rows.len() > 4 && stands_alone(&rows[1]) && is_heading(2) && !is_spaced;
        for (at, row) in rows.iter().enumerate() {
            if at == 0 && has_title && !stands_alone(row) {
                out.note(Note::StrayLine, row.number);
            } else if stands_alone(row) && (cards.is_empty() || is_heading(at)) {
                let name = row.texts().find(|it| !it.is_empty()).filter(|it| has_sections && it.len() < 200);
                topic = name.map(|it| it.trim_end_matches(':')).or(topic);
                // With an empty line above every row, this may as well be a term that lacks its definition.
                if !cards.is_empty() && (is_spaced || name.is_none()) {
                    out.note(Note::StrayLine, row.number);
                }
            } else {
                cards.push(self.card(row, topic));
            }
        }
        terms::ask(cards, options, out)
    }

    fn card(&self, row: &Row, topic: Option<&str>) -> Card {
        let wording = Wording { markup: Markup::Undeclared, drops_italics: true, drops_code: false };
        let field = |column: usize| row.cells.get(column).map(|it| wording.field(it)).unwrap_or_default();
        let mut draft = Draft { prompt: field(self.sides[0]), ..Draft::default() };
        let topic = self.topic.map(|it| row.text(it)).filter(|it| !it.is_empty()).or(topic);
        (draft.item.line, draft.item.category) = (row.number, topic.map(str::to_owned));
        draft.item.source = Source::of_row(row.number, row.texts());
        draft.explanation = self.explanation.map(field).unwrap_or_default();
        draft.notes.extend(row.hidden.then_some(Note::HiddenRow));
        let [term, definition] = [false, true].map(|is_definition| {
            let pictures = row.pictures.iter().filter(|it| (it.column == self.sides[1]) == is_definition);
            let pictures: Vec<_> = pictures.cloned().collect();
            cells::illustrated(field(self.sides[usize::from(is_definition)]), &pictures, &mut draft)
        });
        Card::new(draft, &term, &definition)
    }
}

/// Whether the first row stands out from the others, by its capitals or its bold.
fn is_header(sample: &Sample, sides: [usize; 2]) -> bool {
    let Some((top, rest)) = sample.0.split_first().filter(|it| it.1.len() >= 3) else { return false };
    let is_bold =
        |row: &Row| sides.iter().all(|&it| row.cells.get(it).is_some_and(|it| cells::whole(it).bold));
    let has_capital = |row: &Row, column: usize| row.text(column).starts_with(char::is_uppercase);
    let is_name = |&column: &usize| has_capital(top, column) && top.text(column).split(' ').count() <= 2;
    (is_bold(top) && !rest.iter().any(|it| is_bold(it)))
        || (sides.iter().all(is_name) && !rest.iter().any(|row| sides.iter().any(|&it| has_capital(row, it))))
}
