//! Dialogs that size themselves to their content, and scroll when it is too long.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, RichText};

use super::{Layout, Sprite, Style, Ui, color};

const GAP: f32 = 8.0;
const BUTTON_HEIGHT: f32 = 44.0;
const ICON_COLUMN: f32 = 42.0;
/// The most characters that fit a button in a row of three.
const BRIEF_LABEL: usize = 26;

/// One piece of a card's content.
pub(crate) enum Block {
    /// Large pixel lettering.
    Headline(String, Color),
    /// Bold and centred.
    Heading(String),
    /// Bold.
    Strong(String),
    Text(String),
    Rich(RichText),
    /// Centred.
    Quote(String),
    /// Small, quiet and centred.
    Note(String),
    /// An icon with text beside it.
    Item(Picture, String),
    /// A label on the left and its value on the right.
    Row(String, String),
    /// Captioned pictures in rows of this many, each picture at most this tall.
    Gallery(Vec<(Sprite, String)>, usize, f32),
    /// A figure in front of scenery.
    Scene {
        backdrop: Sprite,
        figure: Sprite,
        tint: Color,
    },
    /// A bar that is filled to this share. The text beside it has to say the same.
    Bar(f32, Color),
    Rule,
}

/// A dialog in the middle of the screen.
pub(crate) struct Card<'a> {
    pub(crate) frame: Picture,
    pub(crate) width: f32,
    pub(crate) least_height: f32,
    pub(crate) blocks: Vec<Block>,
    pub(crate) buttons: &'a [&'a str],
    /// Buttons in a row; at most two on a narrow screen, and more on a short one.
    pub(crate) columns: usize,
}

impl<'a> Card<'a> {
    /// A plain card with its buttons in one row.
    pub(crate) fn new(blocks: Vec<Block>, buttons: &'a [&'a str]) -> Self {
        Self {
            frame: Picture::Panel,
            width: 580.0,
            least_height: 0.0,
            blocks,
            buttons,
            columns: buttons.len(),
        }
    }

    /// Dims the screen and draws the card. Returns the index of the button pressed.
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let are_brief = self.buttons.iter().all(|it| it.chars().count() <= BRIEF_LABEL);
        let (columns, width) = match self.columns.max(1) {
            2 if ui.is_short() && self.buttons.len() > 4 && are_brief => (3, self.width.max(640.0)),
            columns => (if ui.is_narrow() { columns.min(2) } else { columns }, self.width),
        };
        let (room, padding) = (ui.visible().inset(if ui.is_short() { 4.0 } else { 8.0 }), ui.margin(24.0));
        let footer = self.buttons.len().div_ceil(columns) as f32 * (BUTTON_HEIGHT + GAP);
        let width = width.min(room.w);
        let content = ui.blocks_height(&self.blocks, width - 2.0 * padding);
        let height = (content + footer + 2.0 * padding).max(self.least_height).min(room.h);
        let rise = 24.0 * (1.0 - ui.progress(ui.focus.age, 0.2));
        let rect = room.centered(width, height).offset(vec2(0.0, rise));
        ui.dim();
        ui.panel(self.frame, rect);
        let mut inner = rect.inset(padding);
        // Buttons that would leave the content too little room scroll with it.
        if content + footer > inner.h + 0.5 && footer > inner.h / 2.0 {
            return ui.scrolled(inner, content + footer, |ui, mut rest| {
                ui.blocks(&self.blocks, rest.cut_top(content));
                self.buttons(ui, columns, rest)
            });
        }
        let footer = inner.cut_bottom(footer);
        ui.scrolled(inner, content, |ui, rect| ui.blocks(&self.blocks, rect));
        self.buttons(ui, columns, footer)
    }

    fn buttons(&self, ui: &mut Ui, columns: usize, mut footer: Rect) -> Option<usize> {
        let rows = self.buttons.len().div_ceil(columns);
        footer.cut_top(GAP);
        if self.buttons.len() == 1 {
            footer = footer.centered(footer.w.min(240.0), footer.h);
        }
        let cell = |index: usize| {
            let in_row = columns.min(self.buttons.len() - index / columns * columns);
            footer.cell(1, rows, GAP, index / columns).cell(in_row, 1, GAP, index % columns)
        };
        // They share the size of the one that has least room.
        let labels = self.buttons.iter().enumerate();
        let size =
            labels.clone().fold(f32::INFINITY, |size, (at, it)| ui.button_label(it, size, cell(at)).0.size);
        labels.filter(|(at, label)| ui.sized_button(label, size, cell(*at))).fold(None, |_, (at, _)| Some(at))
    }
}

impl Ui {
    fn block_style(&self, block: &Block) -> Style {
        let body = Style::new(self.reading(17.0), color::INK);
        match block {
            Block::Heading(_) => {
                Style::new(self.reading(if self.is_short() { 18.0 } else { 21.0 }), color::INK)
                    .bold()
                    .centered()
            }
            Block::Quote(_) => body.centered(),
            Block::Gallery(items, ..) => {
                Style::new(if items.len() > 3 { 14.0 } else { self.reading(16.0) }, color::INK).centered()
            }
            Block::Strong(_) => body.bold(),
            Block::Note(_) => Style::new(self.reading(15.0), color::SLATE).centered(),
            _ => body,
        }
    }

    fn block_height(&mut self, block: &Block, width: f32) -> f32 {
        let style = self.block_style(block);
        match block {
            Block::Headline(..) if self.is_short() => 40.0,
            Block::Headline(..) => 64.0,
            Block::Heading(text)
            | Block::Strong(text)
            | Block::Text(text)
            | Block::Quote(text)
            | Block::Note(text) => self.text_height(text, style, width),
            Block::Item(_, text) => self.text_height(text, style, width - ICON_COLUMN).max(30.0),
            Block::Row(label, value) => {
                let value_width = self.value_width(value, style, width);
                let heights = [
                    self.text_height(label, style, width - value_width),
                    self.text_height(value, style.bold(), value_width),
                ];
                heights[0].max(heights[1]) - style.line_height() + style.size * 1.1
            }
            Block::Gallery(items, columns, height) => {
                let columns = self.gallery_columns(items, *columns, style, width);
                let width = (width + GAP) / columns as f32 - GAP;
                let tallest =
                    items.iter().map(|(_, text)| self.text_height(text, style, width)).fold(0.0, f32::max);
                items.len().div_ceil(columns) as f32 * (self.picture_height(*height) + tallest + 1.5 * GAP)
                    - GAP
            }
            Block::Scene { figure, .. } => {
                self.fitted(figure, vec2(width, self.picture_height(220.0))).y + 2.0 * GAP
            }
            Block::Rich(text) => self.rich_size(text, style, width).y,
            Block::Bar(..) => 18.0,
            Block::Rule => 2.0,
        }
    }

    fn picture_height(&self, roomy: f32) -> f32 {
        if self.is_short() { (roomy * 0.45).max(48.0) } else { roomy }
    }

    /// The part of a row of this `width` that its `value` gets.
    fn value_width(&mut self, value: &str, style: Style, width: f32) -> f32 {
        (self.text_width(value, style.bold()) + 12.0).min(width * 0.55)
    }

    /// At most `columns`, and fewer if a word of a caption would be split.
    fn gallery_columns(
        &mut self,
        items: &[(Sprite, String)],
        columns: usize,
        caption: Style,
        width: f32,
    ) -> usize {
        let word = items.iter().map(|(_, text)| self.word_width(text, caption)).fold(0.0, f32::max);
        columns.min(((width + GAP) / (word + GAP + 1.0)) as usize).max(1)
    }

    pub(crate) fn blocks_height(&mut self, blocks: &[Block], width: f32) -> f32 {
        blocks.iter().map(|block| self.block_height(block, width) + GAP).sum()
    }

    fn gallery(
        &mut self,
        items: &[(Sprite, String)],
        columns: usize,
        height: f32,
        caption: Style,
        rect: Rect,
    ) {
        let (columns, height) =
            (self.gallery_columns(items, columns, caption, rect.w), self.picture_height(height));
        let rows = items.len().div_ceil(columns);
        for (row, items) in items.chunks(columns).enumerate() {
            let strip = rect.cell(1, rows, GAP, row);
            let strip = strip.centered((strip.w + GAP) * items.len() as f32 / columns as f32 - GAP, strip.h);
            for (column, (sprite, text)) in items.iter().enumerate() {
                let mut cell = strip.cell(items.len(), 1, GAP, column);
                self.stand(sprite, cell.cut_top(height), WHITE);
                cell.cut_top(GAP / 2.0);
                self.paragraph(text, caption, cell);
            }
        }
    }

    /// Draws `blocks` from the top of `rest`, for a pale panel.
    pub(crate) fn blocks(&mut self, blocks: &[Block], mut rest: Rect) {
        for block in blocks {
            let style = self.block_style(block);
            let mut rect = rest.cut_top(self.block_height(block, rest.w));
            rest.cut_top(GAP);
            match block {
                Block::Headline(text, color) => self.headline(text, *color, rect),
                Block::Heading(text) | Block::Strong(text) => {
                    _ = self.heading(|ui| ui.paragraph(text, style, rect))
                }
                Block::Text(text) | Block::Quote(text) | Block::Note(text) => {
                    self.paragraph(text, style, rect);
                }
                Block::Item(icon, text) => {
                    self.icon(*icon, rect.cut_left(ICON_COLUMN).point() + 15.0, 26.0);
                    self.label(text, style, rect.centered(rect.w, rect.h + 0.1));
                }
                Block::Row(label, value) => self.together(|ui| {
                    let mut rect =
                        rect.centered(rect.w, rect.h + style.line_height() - style.size * 1.1 + 0.1);
                    let right = rect.cut_right(ui.value_width(value, style, rect.w));
                    ui.label(label, style, rect);
                    ui.label(value, style.bold().right(), right);
                }),
                Block::Gallery(items, columns, height) => self.gallery(items, *columns, *height, style, rect),
                Block::Scene { backdrop, figure, tint } => {
                    self.fill(rect, color::INK);
                    self.cover(backdrop, rect.inset(2.0), 0.8);
                    self.fill(rect.inset(2.0), color::HAZE);
                    self.stand(figure, rect.inset(GAP), *tint);
                }
                Block::Rich(text) => _ = self.rich(text, style, rect),
                Block::Bar(share, color) => self.bar(rect, *share, *color),
                Block::Rule => self.fill(rect, color::SLATE.with_alpha(0.25)),
            }
        }
    }
}
