//! The bar along the top: the File menu, undo, the tabs, and Play.

use egui::{Button, Color32, Context, Frame, Margin, Rect, RichText, Stroke, TopBottomPanel, Ui, vec2};
use pokelenny_pipeline::web::Edition;

use crate::command::{Command, Destination, Purpose};
use crate::document::{Document, Tab};
use crate::{theme, widgets};

pub(super) fn show(ctx: &Context, document: &mut Document) {
    let is_browser = document.platform.keeping().is_some();
    let frame = Frame::new().fill(theme::NAVY).inner_margin(Margin::symmetric(12, 8));
    TopBottomPanel::top("top bar").frame(frame).show_separator_line(false).show(ctx, |ui| {
        on_navy(ui);
        ui.horizontal(|ui| {
            menu(ui, "File", if is_browser { BROWSER_MENU } else { FILE_MENU });
            history(ui, document);
            ui.add_space(10.0);
            for tab in Tab::ALL {
                if tab_button(ui, tab, document.selection.tab == tab) {
                    document.selection.tab = tab;
                }
            }
            widgets::from_right(ui, |ui| actions(ui, document.is_unsaved(), is_browser));
        });
    });
}

/// Groups of items.
type Menu = &'static [&'static [(&'static str, Command)]];

const QUESTIONS: &[(&str, Command)] = &[
    ("Import questions…", Command::Pick(Purpose::Import)),
    ("Paste questions…", Command::Paste),
    ("Export questions…", Command::Pick(Purpose::Export)),
    ("Save a template sheet…", Command::Pick(Purpose::Template)),
];

/// A browser keeps Ctrl+N for itself, so a new project begins at the start screen.
const BROWSER_MENU: Menu = &[
    &[
        ("All projects", Command::Leave(Destination::Start)),
        ("Open a saved copy…", Command::Pick(Purpose::Open)),
    ],
    &[("Save a copy as a file", Command::Save)],
    QUESTIONS,
    &[("Keyboard shortcuts", Command::Help)],
];

const FILE_MENU: Menu = &[
    &[
        ("New project…", Command::New),
        ("Open project…", Command::Pick(Purpose::Open)),
        ("Open a zipped project…", Command::Pick(Purpose::OpenZip)),
    ],
    &[
        ("Save project", Command::Save),
        ("Save a copy…", Command::Pick(Purpose::SaveCopy)),
        ("Save as a zip…", Command::Pick(Purpose::SaveZip)),
    ],
    QUESTIONS,
    &[("Keyboard shortcuts", Command::Help)],
    &[("Close project", Command::Leave(Destination::Start)), ("Quit", Command::Leave(Destination::Quit))],
];

const SHARE_MENU: Menu = &[
    &[("Export web page…", Command::Pick(Purpose::WebPage)), ("Host for my class…", Command::Host)],
    &[
        ("SCORM 1.2, for a learning platform…", Command::Pick(Purpose::Scorm(Edition::Scorm12))),
        ("SCORM 2004…", Command::Pick(Purpose::Scorm(Edition::Scorm2004))),
    ],
    &[("Build pack…", Command::Pick(Purpose::Pack))],
];

fn on_navy(ui: &mut Ui) {
    let style = ui.style_mut();
    style.spacing.interact_size.y = 30.0;
    style.spacing.item_spacing.x = 6.0;
    let widgets = &mut style.visuals.widgets;
    let lit = theme::SLATE.lerp_to_gamma(Color32::WHITE, 0.15);
    widgets.noninteractive.weak_bg_fill = theme::NAVY;
    for (state, fill, border) in [
        (&mut widgets.inactive, theme::SLATE, theme::SLATE),
        (&mut widgets.hovered, lit, lit),
        (&mut widgets.active, lit, theme::GOLD),
        (&mut widgets.open, lit, lit),
    ] {
        (state.weak_bg_fill, state.bg_stroke, state.fg_stroke.color) =
            (fill, Stroke::new(1.0, border), theme::PAPER);
    }
}

fn menu(ui: &mut Ui, name: &str, groups: Menu) {
    ui.menu_button(name, |ui| {
        ui.set_min_width(230.0);
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for (name, command) in *group {
                if ui.add(Button::new(*name).shortcut_text(command.shortcut(ui.ctx()))).clicked() {
                    command.clone().send(ui.ctx());
                    ui.close_menu();
                }
            }
        }
    });
}

fn history(ui: &mut Ui, document: &Document) {
    let buttons = [("↶ Undo", Command::Undo), ("↷ Redo", Command::Redo)];
    for ((text, command), label) in buttons.into_iter().zip(document.history_labels()) {
        let name = text.trim_start_matches(|it: char| !it.is_ascii_alphabetic());
        let tip = format!("{name}: {} ({})", label.unwrap_or_default(), command.shortcut(ui.ctx()));
        let text = if ui.ctx().screen_rect().width() < 1100.0 {
            text.trim_end_matches(name).trim_end()
        } else {
            text
        };
        let button = ui.add_enabled(label.is_some(), Button::new(text));
        if widgets::named(button, egui::WidgetType::Button, name).on_hover_text(tip).clicked() {
            command.send(ui.ctx());
        }
    }
}

fn tab_button(ui: &mut Ui, tab: Tab, open: bool) -> bool {
    let button = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        let quiet = &mut ui.visuals_mut().widgets.inactive;
        (quiet.weak_bg_fill, quiet.bg_stroke.color) = (theme::NAVY, theme::NAVY);
        ui.button(RichText::new(tab.name()).color(if open { theme::GOLD } else { theme::PAPER }))
    });
    let rect = button.inner.rect;
    if open {
        let mark = Rect::from_min_size(rect.left_bottom() + vec2(6.0, 2.0), vec2(rect.width() - 12.0, 4.0));
        ui.painter().rect_filled(mark, 2, theme::GOLD);
    }
    button.inner.clicked()
}

fn actions(ui: &mut Ui, unsaved: bool, is_browser: bool) {
    let play =
        Button::new(RichText::new("▶ Play").font(theme::bold(14.0)).color(theme::INK)).fill(theme::GOLD);
    if ui.add(play).on_hover_text("Try the game from the selected map or opponent (F5)").clicked() {
        Command::Play.send(ui.ctx());
    }
    menu(ui, "Hand out", SHARE_MENU);
    let (name, tip) = match is_browser {
        true => ("Save a copy", "Download the project as one file, which opens here and on the desktop"),
        false => (if unsaved { "● Save" } else { "✔ Saved" }, "There is unsaved work"),
    };
    let tip = format!("{tip} ({})", Command::Save.shortcut(ui.ctx()));
    let save = Button::new(name).min_size(vec2(84.0, 0.0));
    if ui.add_enabled(unsaved || is_browser, save).on_hover_text(tip).clicked() {
        Command::Save.send(ui.ctx());
    }
}
