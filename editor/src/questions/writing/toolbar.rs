//! The row of formatting buttons over a question's fields.

use egui::{Button, Context, Key, Modifiers, RichText, Ui, WidgetType, vec2};

use super::format::Format;
use super::formulas;
use crate::command::{Command, Purpose};
use crate::{theme, widgets};

/// Each style's name and format, and the key that switches it.
const STYLES: [(&str, Format, Option<Key>); 6] = [
    ("Bold", Format::Style("b", r"\mathbf{«x»}"), Some(Key::B)),
    ("Italic", Format::Style("i", r"\mathit{«x»}"), Some(Key::I)),
    ("Underline", Format::Style("u", r"\underline{«x»}"), Some(Key::U)),
    ("Raised", Format::Style("sup", "^{«2»}"), None),
    ("Lowered", Format::Style("sub", "_{«2»}"), None),
    ("Code", Format::Style("code", r"\texttt{«x»}"), None),
];
const BLOCKS: [(&str, Format); 4] = [
    ("Bulleted list", Format::List("ul")),
    ("Numbered list", Format::List("ol")),
    ("Table", Format::Table),
    ("Code block", Format::CodeBlock),
];

/// The format whose shortcut was pressed.
pub(crate) fn keys(ctx: &Context) -> Option<Format> {
    let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    let styles = STYLES.into_iter().map(|(_, format, key)| (format, key));
    styles.chain([(Format::Gap, Some(Key::G))]).find(|(_, key)| key.is_some_and(pressed)).map(|it| it.0)
}

/// Gives the format that was clicked.
pub(crate) fn show(ui: &mut Ui, has_gaps: bool) -> Option<Format> {
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 6.0;
        let faces = [
            RichText::new("B").font(theme::bold(14.0)),
            RichText::new("I").italics(),
            RichText::new("U").underline(),
            RichText::new("x²"),
            RichText::new("x₂"),
            RichText::new("‹›"),
        ];
        for (face, (name, format, key)) in faces.into_iter().zip(STYLES) {
            let tip = key.map_or(name.to_owned(), |key| format!("{name} (Ctrl+{})", key.name()));
            let button = ui.add(Button::new(face).min_size(vec2(27.0, 26.0)));
            if widgets::named(button, WidgetType::Button, name).on_hover_text(tip).clicked() {
                picked = Some(format);
            }
        }
        ui.add_space(5.0);
        let blocks = |ui: &mut Ui| {
            ui.set_width(150.0);
            BLOCKS.into_iter().filter(|(name, _)| ui.button(*name).clicked()).last().map(|it| it.1)
        };
        let menus = [menu(ui, "Insert", blocks), menu(ui, "Formula", formulas::menu)];
        picked = menus.into_iter().flatten().next().or(picked.take());
        if ui.button("Picture…").on_hover_text("Or drop one on the window, or paste one").clicked() {
            Command::Pick(Purpose::Picture).send(ui.ctx());
        }
        if has_gaps
            && ui
                .add(widgets::primary("Gap"))
                .on_hover_text("Make the selected words a gap (Ctrl+G)")
                .clicked()
        {
            picked = Some(Format::Gap);
        }
    });
    picked
}

fn menu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> Option<Format>) -> Option<Format> {
    let shown = ui.menu_button(format!("{name} ▾"), |ui| contents(ui).inspect(|_| ui.close_menu()));
    widgets::named(shown.response, WidgetType::Button, name);
    shown.inner.flatten()
}
