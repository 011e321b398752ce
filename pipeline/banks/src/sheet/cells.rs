//! A cell as one of a question's texts: the styles that carry meaning, its code and its pictures.

use std::ops::Range;

use pokelenny_pack::{Block, Inline, Line, RichText, Style};

use crate::cleaning::plain_spaces;
use crate::document::{Cell, Picture};
use crate::draft::{Draft, Field};
use crate::label::Label;
use crate::markup::Markup;

/// The bold, italics, underline and code that all of `cell` has, but for a label such as `B.` before it.
pub(super) fn whole(cell: &Cell) -> Style {
    let mut style = Style::default();
    if !cell.is_plain() {
        let start = Label::split(&cell.text).map_or(0, |it| cell.text.len() - it.1.len());
        let rest = cell.part(start..cell.text.len());
        let all = |has: fn(&Style) -> bool| rest.runs().iter().all(|it| it.0.trim().is_empty() || has(&it.1));
        (style.bold, style.italic) = (all(|it| it.bold), all(|it| it.italic));
        (style.underline, style.code) = (all(|it| it.underline), all(|it| it.code));
    }
    style
}

/// How a row's cells become texts.
#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub(super) markup: Markup,
    /// Whether italics on a whole cell are the sheet's look, as bold and underline there always are.
    pub(super) drops_italics: bool,
    /// The same for a typewriter's font.
    pub(super) drops_code: bool,
}

impl Wording {
    pub(super) fn field(self, cell: &Cell) -> Field {
        let has_fence = self.markup == Markup::Undeclared && cell.text.contains("```");
        let is_plain = || self.runs(cell, 0..cell.text.len()).iter().all(|it| it.1 == Style::default());
        if self.markup == Markup::Rich || (!has_fence && (cell.is_plain() || is_plain())) {
            return Field::new(indented(cell), self.markup);
        }
        if whole(cell).code && !self.drops_code && cell.text.contains('\n') {
            return code(cell);
        }
        let (mut blocks, mut start) = (Vec::new(), 0);
        for (fenced, inside) in fences(&cell.text).into_iter().filter(|_| has_fence) {
            blocks.extend(self.running(cell, start..fenced.start));
            blocks.push(Block::Code(vec![Inline::plain(plain_spaces(&cell.text[inside]))]));
            start = fenced.end;
        }
        blocks.extend(self.running(cell, start..cell.text.len()));
        rich(&RichText::from_blocks(&blocks))
    }

    /// A row's choices. Where only their indentation tells them apart, they are code.
    pub(super) fn choices(self, cells: &[Cell]) -> Vec<Field> {
        let differs =
            |a: &Cell, b: &Cell| !a.text.is_empty() && a.text == b.text && a.indent.abs_diff(b.indent) > 1;
        if self.markup == Markup::Undeclared && cells.iter().any(|a| cells.iter().any(|b| differs(a, b))) {
            return cells
                .iter()
                .map(|it| if it.text.is_empty() { Field::default() } else { code(it) })
                .collect();
        }
        // One choice alone in italics would give the answer away.
        let is_lone = cells.iter().filter(|it| whole(it).italic).count() == 1;
        let wording = Self { drops_italics: self.drops_italics || is_lone, ..self };
        cells.iter().map(|it| wording.field(it)).collect()
    }

    fn running(self, cell: &Cell, range: Range<usize>) -> Option<Block> {
        let text = &cell.text[range.clone()];
        let start = range.start + text.len() - text.trim_start().len();
        let inlines = |(text, style): (String, Style)| match self.markup {
            Markup::Exact => vec![Inline::Text { text, style }],
            _ if style.code => vec![Inline::Text { text: plain_spaces(&text), style }],
            _ => Inline::with_formulas(&plain_spaces(&text), style),
        };
        let line: Line =
            self.runs(cell, start..start + text.trim().len()).into_iter().flat_map(inlines).collect();
        (!line.is_empty()).then_some(Block::Text(line))
    }

    /// The runs in a part of `cell`, less the sheet's look. Those that then look alike are one.
    fn runs(self, cell: &Cell, range: Range<usize>) -> Vec<(String, Style)> {
        let (look, mut runs) = (whole(cell), Vec::<(String, Style)>::new());
        for (text, mut style) in cell.runs_within(range) {
            style.bold &= !look.bold;
            style.underline &= !look.underline;
            style.italic &= !(look.italic && self.drops_italics);
            style.code &= !(look.code && self.drops_code);
            match runs.last_mut() {
                Some(last) if last.1 == style => last.0 += text,
                _ => runs.push((text.to_owned(), style)),
            }
        }
        runs
    }
}

/// All of `cell` as a block of code.
pub(super) fn code(cell: &Cell) -> Field {
    rich(&RichText::from_blocks(&[Block::Code(vec![Inline::plain(plain_spaces(&indented(cell)))])]))
}

pub(super) fn rich(text: &RichText) -> Field {
    Field::new(text.markup(), Markup::Rich)
}

fn indented(cell: &Cell) -> String {
    " ".repeat(cell.indent.into()) + &cell.text
}

/// Each block of code between lines of three backticks: where it is with them, and without.
fn fences(text: &str) -> Vec<(Range<usize>, Range<usize>)> {
    let marks: Vec<usize> = text.match_indices("```").map(|it| it.0).take(32).collect();
    let block = |pair: &[usize]| {
        let (language, code) = text[pair[0] + 3..pair[1]].split_once('\n')?;
        let start = pair[1] - code.len();
        (!language.trim().contains(' ')).then(|| (pair[0]..pair[1] + 3, start..start + code.trim_end().len()))
    };
    marks.chunks_exact(2).filter_map(block).collect()
}

/// `field` with `pictures` below its text.
pub(super) fn illustrated(field: Field, pictures: &[Picture], draft: &mut Draft) -> Field {
    if pictures.is_empty() {
        return field;
    }
    let mut blocks = draft.rich(&field).blocks();
    blocks.push(Block::Text(
        pictures.iter().map(|it| draft.picture(&it.name, it.bytes.clone(), &it.alt)).collect(),
    ));
    rich(&RichText::from_blocks(&blocks))
}
