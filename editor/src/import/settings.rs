//! The controls that say how a bank is read.

use egui::{ComboBox, Grid, Label, RichText, ScrollArea, Ui, WidgetType};
use pokelenny_pipeline::bank::{KeyStyle, Options, PairStyle, Role, SheetPreview};
use pokelenny_pipeline::diagnostic::Fix;

use super::reading::Reading;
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

/// What stays in view, from the right: the settings that are a matter of taste, or why a paste is refused.
pub(super) fn quick(ui: &mut Ui, reading: &Reading, options: &mut Options) {
    if let (Some(text), Err(error)) = (&reading.pasted, &reading.read)
        && !text.trim().is_empty()
    {
        let refusal = RichText::new(widgets::sentence(&error.message)).size(13.0).color(theme::RED);
        ui.add(Label::new(refusal).truncate());
    } else if reading.has_pairs {
        ui.checkbox(&mut options.reverse, "Ask the other way round");
        let styles = PairStyle::ALL.iter().map(|&it| (it, it.label()));
        ui.spacing_mut().combo_width = 160.0;
        options.pairs = widgets::menu(ui, "How pairs are asked", options.pairs.unwrap_or_default(), styles)
            .or(options.pairs);
    }
    if let Some(languages) = reading.read.as_ref().ok().map(|it| &it.languages).filter(|it| it.len() > 1) {
        let tags = languages.iter().map(|it| (Some(it.clone()), format!("Language: {it}")));
        let tags = [(None, "Language: automatic".to_owned())].into_iter().chain(tags);
        if let Some(language) = widgets::menu(ui, "Language of the bank", options.language.clone(), tags) {
            options.language = language;
        }
    }
}

/// Why the bank gives no items.
pub(super) fn refusal(ui: &mut Ui, reading: &Reading) {
    match &reading.read {
        Err(error) => widgets::callout(ui, theme::RED, |ui| problems::explain(ui, error, false)),
        Ok(_) => drop(widgets::hint(ui, "It holds no questions.")),
    }
}

pub(super) fn show(ui: &mut Ui, reading: &Reading, options: &mut Options) {
    if reading.read.is_err() {
        refusal(ui, reading);
    }
    ui.horizontal_top(|ui| {
        if let Some(sheet) = &reading.sheet {
            sheet_menus(ui, sheet, options);
        }
        if reading.sheet.is_some() || options.key.is_some() || reading.asks_for(Fix::ChooseKeyStyle) {
            menu(
                ui,
                "The answer is",
                &mut options.key,
                KEY_STYLES.into_iter().map(|(it, name)| (it, name.into())),
            );
        }
        if reading.is_text_file() {
            let encodings = ENCODINGS.iter().filter_map(|&name| Some((name.parse().ok()?, name.to_owned())));
            menu(ui, "Encoding", &mut options.encoding, encodings);
        }
    });
    if let Some(sheet) = &reading.sheet {
        ScrollArea::horizontal().show(ui, |ui| columns(ui, sheet, options));
    } else if reading.read.is_ok() && !reading.is_text_file() {
        widgets::hint(ui, "There is nothing to set for this kind of file.");
    }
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
