//! A question bank on its way in: what was read, what will be skipped, and the controls that settle doubts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ComboBox, Grid, Label, RichText, ScrollArea, Ui, WidgetType, vec2};
use pokelenny_pack::Bytes;
use pokelenny_pipeline::bank::{self, Bank, Item, KeyStyle, Options, Role, SheetPreview};
use pokelenny_pipeline::count;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;

use crate::questions::{kinds, outline};
use crate::widgets::sentence;
use crate::{problems, theme, widgets};

const ENCODINGS: [&str; 11] = [
    "UTF-8",
    "UTF-16LE",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "Shift_JIS",
    "GBK",
    "Big5",
    "EUC-KR",
];
const SEPARATORS: [(char, &str); 4] = [(',', "Comma"), (';', "Semicolon"), ('\t', "Tab"), ('|', "Bar")];
const KEY_STYLES: [(KeyStyle, &str); 4] = [
    (KeyStyle::Letter, "A letter: A, B, C"),
    (KeyStyle::Position, "A number: 1, 2, 3"),
    (KeyStyle::Index, "A number: 0, 1, 2"),
    (KeyStyle::Text, "The choice's text"),
];
const COLUMN_WIDTH: f32 = 116.0;
/// Rows of the sheet that are shown under the column menus.
const SAMPLE_ROWS: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Questions,
    Skipped,
    Warnings,
    Columns,
}

pub(crate) struct BankView {
    pub(super) path: PathBuf,
    bytes: Bytes,
    options: Options,
    sheet: Option<SheetPreview>,
    read: Result<Bank, Diagnostic>,
    page: Page,
}

impl BankView {
    pub(super) fn open(store: Arc<dyn Store>, path: &Path) -> Result<Self, Diagnostic> {
        let (bytes, options, read) = (store.read(path)?, Options::default(), Ok(Bank::default()));
        let mut view =
            Self { path: path.to_owned(), bytes, options, sheet: None, read, page: Page::Questions };
        view.read_again();
        if view.items().is_empty() {
            view.page = if view.read.as_ref().is_ok_and(|it| !it.skipped.is_empty()) {
                Page::Skipped
            } else {
                Page::Columns
            };
        }
        Ok(view)
    }

    pub(super) fn items(&self) -> &[Item] {
        self.read.as_ref().map_or(&[], |bank| &bank.items)
    }

    /// Turns to the menus that say how the file is read.
    pub(crate) fn show_settings(&mut self) {
        self.page = Page::Columns;
    }

    fn read_again(&mut self) {
        self.sheet = bank::preview(&self.path, &self.bytes, &self.options).ok().flatten();
        self.read = bank::read(&self.path, &self.bytes, &self.options);
    }

    /// `more` are warnings beyond the bank's own. Gives whether the items have changed.
    pub(super) fn show(&mut self, ui: &mut Ui, height: f32, more: &[Diagnostic]) -> bool {
        let nothing = Bank::default();
        let bank = self.read.as_ref().unwrap_or(&nothing);
        let warnings: Vec<_> = bank.warnings.iter().chain(more).collect();
        ui.horizontal(|ui| {
            for (page, name, color) in [
                (Page::Questions, format!("✔ {}", count(bank.items.len(), "question")), theme::GREEN),
                (
                    Page::Skipped,
                    format!("{} skipped", bank.skipped.len()),
                    alarm(bank.skipped.len(), theme::RED),
                ),
                (Page::Warnings, count(warnings.len(), "warning"), alarm(warnings.len(), theme::AMBER)),
                (
                    Page::Columns,
                    if self.sheet.is_some() { "Columns" } else { "Encoding" }.to_owned(),
                    theme::INK,
                ),
            ] {
                ui.selectable_value(
                    &mut self.page,
                    page,
                    RichText::new(name).font(theme::bold(13.0)).color(color),
                );
            }
        });
        let mut options = self.options.clone();
        let frame = egui::Frame::new().stroke((1.0, theme::LINE)).corner_radius(8).inner_margin(8);
        frame.show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false);
            let area = area.max_height(height).min_scrolled_height(height);
            match self.page {
                Page::Questions => questions(ui, area, &bank.items),
                Page::Skipped => {
                    notes(ui, area, &bank.skipped.iter().collect::<Vec<_>>(), "Nothing will be skipped.")
                }
                Page::Warnings => notes(ui, area, &warnings, "Nothing had to be guessed."),
                Page::Columns => drop(area.show(ui, |ui| self.settings(ui, &mut options))),
            }
        });
        let changed = std::mem::replace(&mut self.options, options) != self.options;
        if changed {
            self.read_again();
        }
        changed
    }

    fn settings(&self, ui: &mut Ui, options: &mut Options) {
        if let Err(error) = &self.read {
            widgets::callout(ui, theme::RED, |ui| problems::explain(ui, error, false));
        }
        let is_workbook = self.sheet.as_ref().is_some_and(|it| !it.sheets.is_empty());
        ui.horizontal_top(|ui| {
            if let Some(sheet) = &self.sheet {
                sheet_menus(ui, sheet, options);
            }
            if !is_workbook {
                let encodings =
                    ENCODINGS.iter().filter_map(|&name| Some((name.parse().ok()?, name.to_owned())));
                menu(ui, "Encoding", &mut options.encoding, encodings);
            }
        });
        if let Some(sheet) = &self.sheet {
            ScrollArea::horizontal().show(ui, |ui| columns(ui, sheet, options));
        }
    }
}

fn alarm(number: usize, color: egui::Color32) -> egui::Color32 {
    if number == 0 { theme::MUTED } else { color }
}

fn questions(ui: &mut Ui, area: ScrollArea, items: &[Item]) {
    const HEIGHT: f32 = 36.0;
    area.show_rows(ui, HEIGHT, items.len(), |ui, rows| {
        for item in &items[rows] {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), egui::Sense::hover());
            let (top, bottom) = rect.split_top_bottom_at_fraction(0.5);
            let (body, small) = (item.body(), egui::FontId::proportional(12.5));
            let (prompt, kind) = (body.prompt.plain(), kinds::about(body.task.kind()).0);
            let kind_at = ui.painter().text(
                top.right_center(),
                egui::Align2::RIGHT_CENTER,
                kind,
                small.clone(),
                theme::BLUE,
            );
            widgets::paint_line(
                ui,
                top.with_max_x(kind_at.left() - 12.0),
                &prompt,
                egui::FontId::proportional(14.0),
                theme::INK,
            );
            widgets::paint_line(ui, bottom, &outline::answers(&body), small, theme::MUTED);
            widgets::named(response, WidgetType::Label, &format!("{kind}: {prompt}"));
        }
    });
}

fn notes(ui: &mut Ui, area: ScrollArea, notes: &[&Diagnostic], none: &str) {
    const HEIGHT: f32 = 36.0;
    if notes.is_empty() {
        return drop(area.show(ui, |ui| widgets::hint(ui, none)));
    }
    area.show_rows(ui, HEIGHT, notes.len(), |ui, rows| {
        for note in &notes[rows] {
            let text = note
                .line
                .map_or_else(|| sentence(&note.message), |row| format!("Row {row}: {}", note.message));
            ui.allocate_ui(vec2(ui.available_width(), HEIGHT), |ui| {
                ui.set_height(HEIGHT);
                widgets::from_right(ui, |ui| {
                    problems::mend_button(ui, note);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 1.0;
                        ui.add(Label::new(text).truncate());
                        let advice = RichText::new(problems::advice(note)).size(12.5).color(theme::MUTED);
                        ui.add(Label::new(advice).truncate());
                    });
                });
            });
        }
    });
}

/// A setting that is detected unless it is chosen. Gives whether it changed.
fn menu<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<T>,
    options: impl Iterator<Item = (T, String)>,
) -> bool {
    let options =
        [(None, "Automatic".to_owned())].into_iter().chain(options.map(|(it, name)| (Some(it), name)));
    let chosen = ui.vertical(|ui| {
        widgets::caption(ui, name);
        ui.add_space(-4.0);
        ui.spacing_mut().combo_width = 150.0;
        widgets::menu(ui, &format!("{name} menu"), value.clone(), options)
    });
    chosen.inner.map(|it| *value = it).is_some()
}

fn sheet_menus(ui: &mut Ui, sheet: &SheetPreview, options: &mut Options) {
    let other_cells = if sheet.sheets.is_empty() {
        menu(
            ui,
            "Separator",
            &mut options.separator,
            SEPARATORS.into_iter().map(|(it, name)| (it, name.into())),
        )
    } else {
        menu(
            ui,
            "Worksheet",
            &mut options.sheet,
            sheet.sheets.iter().map(|name| (name.clone(), name.clone())),
        )
    };
    if other_cells {
        (options.columns, options.header_row) = (Vec::new(), None);
    }
    let rows = sheet.rows.iter().map(|&(number, _)| (number, format!("Row {number}")));
    menu(ui, "Header row", &mut options.header_row, [(0, "None".to_owned())].into_iter().chain(rows));
    menu(ui, "The answer is", &mut options.key, KEY_STYLES.into_iter().map(|(it, name)| (it, name.into())));
}

fn columns(ui: &mut Ui, sheet: &SheetPreview, options: &mut Options) {
    let mut roles = sheet.roles.clone();
    let grid = Grid::new("columns").striped(true).spacing([6.0, 3.0]).min_col_width(0.0).min_row_height(18.0);
    grid.max_col_width(COLUMN_WIDTH).show(ui, |ui| {
        ui.label("");
        for (index, role) in roles.iter_mut().enumerate() {
            let menu = ComboBox::from_id_salt(index)
                .width(COLUMN_WIDTH)
                .height(420.0)
                .selected_text(role_name(*role));
            let shown = menu.show_ui(ui, |ui| {
                Role::ALL
                    .iter()
                    .for_each(|&option| drop(ui.selectable_value(role, option, role_name(option))));
            });
            widgets::named(shown.response, WidgetType::ComboBox, &format!("Column {}", index + 1));
        }
        ui.end_row();
        let from_header = sheet.rows.iter().skip_while(|(number, _)| Some(*number) < sheet.header_row);
        for (number, cells) in from_header.take(SAMPLE_ROWS) {
            ui.label(RichText::new(number.to_string()).size(12.0).color(theme::MUTED));
            let font = if Some(*number) == sheet.header_row {
                theme::bold(12.0)
            } else {
                egui::FontId::proportional(12.5)
            };
            for cell in cells {
                ui.add(Label::new(RichText::new(cell.replace('\n', " ")).font(font.clone())).truncate());
            }
            ui.end_row();
        }
    });
    if roles != sheet.roles {
        options.columns = roles;
    }
}

/// "Key" is the pipeline's word, which a teacher may not use.
fn role_name(role: Role) -> &'static str {
    if role == Role::Key { "Answer key" } else { role.label() }
}
