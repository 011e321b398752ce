//! Laying rich text out: running text, code, lists and tables.

use macroquad::prelude::{Rect, vec2};
use pokelenny_pack::{Block, Inline, Line};

use super::font::Fonts;
use super::inlines::{CODE_SIZE, Kind, Reader};
use super::lines::{self, SHADE, Setting};
use super::paragraph::is_rtl;
use super::sheet::{Ink, Sheet};

/// The room between two blocks, and that inside a cell or a block of code, in ems.
const SPACING: f32 = 0.35;
const PADDING: [f32; 2] = [0.45, 0.25];
/// Code and tables shrink through these sizes, rather than break a line of the one or a word of the other.
const SHRINKING: [f32; 4] = [1.0, 0.9, 0.8, 0.72];
/// The strength of a table's rules, and of the arrow on a line of code that goes on.
const FAINT: f32 = 0.45;

pub(super) struct Composer<'a> {
    fonts: &'a mut Fonts,
    reader: Reader<'a>,
    /// The direction of what has no letter of its own to go by.
    rtl: bool,
}

/// The direction of the words of `lines`, code apart.
fn direction<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Option<bool> {
    let words = lines.into_iter().flatten().filter_map(|inline| match inline {
        Inline::Text { text, style } if !style.code => Some(text.as_str()),
        _ => None,
    });
    is_rtl(&words.collect::<Vec<_>>().join(" "))
}

pub(super) fn compose(fonts: &mut Fonts, reader: Reader, blocks: &[Block], setting: Setting) -> Sheet {
    let prose = blocks.iter().filter(|block| !matches!(block, Block::Code(_)));
    let mut composer = Composer { fonts, reader, rtl: direction(prose.flat_map(Block::lines)) == Some(true) };
    let mut sheet = Sheet::default();
    for block in blocks {
        let part = match block {
            Block::Code(line) => composer.code(line, setting),
            Block::List { numbered, items } => composer.list(*numbered, items, setting),
            Block::Table(rows) => composer.table(rows, setting),
            _ => composer.running(
                &block.lines().into_iter().flatten().cloned().collect::<Line>(),
                setting,
                None,
            ),
        };
        if sheet.size.y > 0.0 && part.size.y > 0.0 {
            sheet.size.y += SPACING * setting.em;
        }
        sheet.append(part);
    }
    sheet
}

impl Composer<'_> {
    /// Each paragraph takes its own direction, unless `rtl` gives one to all.
    fn running(&mut self, line: &[Inline], setting: Setting, rtl: Option<bool>) -> Sheet {
        let mut sheet = Sheet::default();
        let paragraphs = self.reader.read(line, setting);
        let is_alone = paragraphs.len() == 1;
        for (kind, paragraph) in paragraphs {
            let rtl = rtl.or_else(|| is_rtl(&paragraph.prose())).unwrap_or(self.rtl);
            // A choice that is only a picture or a formula lines up with the others.
            let align = if kind == Kind::Running || is_alone { setting.align } else { 0.5 };
            sheet.append(lines::set(self.fonts, &paragraph, Setting { align, ..setting }, rtl, 0.0));
        }
        sheet
    }

    /// What `line` would be, leaving its gaps to be read again.
    fn trial(&mut self, line: &[Inline], setting: Setting) -> Sheet {
        let reader = self.reader;
        let sheet = self.running(line, setting, None);
        self.reader = reader;
        sheet
    }

    fn word(&mut self, text: &str, setting: Setting, rtl: bool) -> Sheet {
        self.running(&[Inline::plain(text)], Setting { width: f32::INFINITY, ..setting }, Some(rtl))
    }

    fn code(&mut self, line: &[Inline], outer: Setting) -> Sheet {
        let padding = (vec2(PADDING[0], PADDING[1]) * outer.em).round();
        let sized = |share: f32| Setting {
            em: outer.em * CODE_SIZE * share,
            mono: true,
            bold: false,
            align: 0.0,
            width: outer.width - 2.0 * padding.x,
        };
        let fits =
            |it: &Setting| self.trial(line, Setting { width: f32::INFINITY, ..*it }).size.x <= it.width;
        let setting = SHRINKING.map(sized).into_iter().find(fits).unwrap_or(sized(SHRINKING[2]));
        let (mut text, space) = (Sheet::default(), self.word("0", setting, false).size.x);
        for (_, paragraph) in self.reader.read(line, setting) {
            let spaces = paragraph.text.len() - paragraph.text.trim_start_matches(' ').len();
            let hang = ((spaces + 2) as f32 * space).min((setting.width / 2.0).floor());
            let mut lines = lines::set(self.fonts, &paragraph, setting, false, hang);
            for baseline in lines.lines.iter().skip(1).map(|it| it.baseline).collect::<Vec<_>>() {
                // A hook shows that the line goes on from the one above.
                let (hair, side) = (setting.hair(), (0.4 * setting.em).round());
                let (x, y) = (hang - (1.5 * space).round(), baseline - 2.0 * side);
                let hook = [Rect::new(x, y, hair, side), Rect::new(x, y + side, space, hair)];
                lines.marks.extend(hook.map(|it| (it, Ink::Fill(FAINT))));
            }
            text.append(lines);
        }
        let size = text.size + 2.0 * padding;
        let (mut sheet, width) =
            (Sheet::sized(size), if outer.width.is_finite() { outer.width } else { size.x });
        sheet.marks.push((Rect::new(0.0, 0.0, width, size.y), Ink::Fill(SHADE)));
        sheet.place(text, padding);
        sheet
    }

    fn list(&mut self, numbered: bool, items: &[Line], outer: Setting) -> Sheet {
        let rtl = direction(items).unwrap_or(self.rtl);
        let marker = |number: usize| if numbered { format!("{number}.") } else { "•".to_owned() };
        let space = (0.45 * outer.em).round();
        let indent = self.word(&marker(items.len()), outer, rtl).size.x + 2.0 * space;
        let setting = Setting { width: outer.width - indent, align: 0.0, ..outer };
        let mut sheet = Sheet::default();
        for (index, item) in items.iter().enumerate() {
            let (text, marker) =
                (self.running(item, setting, Some(rtl)), self.word(&marker(index + 1), outer, rtl));
            let baseline = |it: &Sheet| it.lines.first().map(|line| line.baseline);
            let drop = baseline(&text).zip(baseline(&marker)).map_or(0.0, |(text, marker)| text - marker);
            let mut row = Sheet::sized(vec2(indent + text.size.x, text.size.y.max(marker.size.y)));
            let [marker_x, text_x] = match rtl && outer.width.is_finite() {
                true => [setting.width.round() + space, 0.0],
                false => [indent - space - marker.size.x, indent],
            };
            row.place(marker, vec2(marker_x, drop));
            row.place(text, vec2(text_x, 0.0));
            sheet.append(row);
        }
        sheet
    }

    /// The least and the most width that each column can use, without its padding.
    fn columns(&mut self, rows: &[Vec<Line>], setting: Setting) -> Vec<[f32; 2]> {
        let mut columns = vec![[0.0_f32; 2]; rows.iter().map(Vec::len).max().unwrap_or(0)];
        let reader = self.reader;
        for row in rows {
            for (cell, [least, most]) in row.iter().zip(&mut columns) {
                let sheet = self.running(cell, setting, None);
                (*least, *most) = (least.max(sheet.longest_word), most.max(sheet.size.x));
            }
        }
        self.reader = reader;
        columns
    }

    /// The largest type in which no word is split, and each column's width.
    fn fit_table(&mut self, rows: &[Vec<Line>], outer: Setting) -> (Setting, Vec<f32>) {
        let mut fit = (outer, Vec::new());
        for share in SHRINKING {
            let setting = Setting { em: outer.em * share, align: 0.0, ..outer };
            let columns = self.columns(rows, setting);
            let room =
                outer.width - setting.hair() - columns.len() as f32 * 2.0 * (PADDING[0] * setting.em).round();
            let [least, most] = [0, 1].map(|end| columns.iter().map(|it| it[end]).sum::<f32>());
            let width = |[narrow, wide]: [f32; 2]| match room {
                _ if most <= room => wide,
                _ if least <= room => narrow + (wide - narrow) * (room - least) / (most - least),
                _ => narrow * room / least,
            };
            fit = (setting, columns.into_iter().map(|it| width(it).floor().max(0.0)).collect());
            if least <= room {
                break;
            }
        }
        fit
    }

    fn table(&mut self, rows: &[Vec<Line>], outer: Setting) -> Sheet {
        let rtl = direction(rows.iter().flatten()).unwrap_or(self.rtl);
        let (setting, widths) = self.fit_table(rows, outer);
        let (hair, padding) = (setting.hair(), (vec2(PADDING[0], PADDING[1]) * setting.em).round());
        let whole = widths.iter().map(|width| width + 2.0 * padding.x).sum::<f32>();
        let left = outer.left(whole + hair, rtl);
        // The x of each upright rule, in the order in which the columns are read.
        let mut edges = vec![if rtl { left + whole } else { left }];
        for width in &widths {
            edges.push(edges[edges.len() - 1] + (width + 2.0 * padding.x) * if rtl { -1.0 } else { 1.0 });
        }
        let rule = |y: f32| (Rect::new(left, y, whole + hair, hair), Ink::Fill(FAINT));
        let mut sheet = Sheet::sized(vec2(whole + hair, hair));
        sheet.marks.push(rule(0.0));
        for row in rows {
            let (top, mut height) = (sheet.size.y, setting.em);
            for (column, cell) in row.iter().enumerate() {
                let text = self.running(cell, Setting { width: widths[column], ..setting }, Some(rtl));
                height = height.max(text.size.y);
                sheet.place(text, vec2(edges[column].min(edges[column + 1]), top) + padding);
            }
            height = (height + 2.0 * padding.y).round();
            sheet.marks.extend(edges.iter().map(|&x| (Rect::new(x, top, hair, height), Ink::Fill(FAINT))));
            sheet.marks.push(rule(top + height));
            sheet.size.y += height + hair;
        }
        sheet
    }
}
