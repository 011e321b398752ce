//! The pictures of a question or a sign: how they arrive, their alt text, and taking them out.

use egui::{Sense, Ui, Vec2, vec2};
use pokelenny_pack::{Body, Inline, RichText};

use super::fields::{Fields, heading};
use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::{attach, figures, theme};

/// A picture that has been chosen, dropped or pasted, and is scaled.
pub(super) struct Arrival {
    /// The id of the question or the thing that it is for.
    pub(super) question: String,
    pub(super) picture: attach::Scaled,
    /// The name of the missing picture that it is, if it is not a new one.
    pub(super) stands_for: Option<String>,
}

/// The name and alt text of each picture, once each.
pub(super) fn of(texts: &[&mut RichText]) -> Vec<(String, String)> {
    let mut pictures = Vec::new();
    for inline in texts.iter().flat_map(|it| it.inlines()) {
        if let Inline::Picture { file, alt } = inline
            && pictures.iter().all(|(known, _)| *known != file)
        {
            pictures.push((file, alt));
        }
    }
    pictures
}

/// Gives every use of the picture `name` another name and alt text, or takes it out.
pub(super) fn change(texts: &mut [&mut RichText], name: &str, new: Option<(&str, &str)>) {
    let new = new.map(|(file, alt)| Inline::Picture { file: file.to_owned(), alt: alt.to_owned() });
    for text in texts {
        **text = text.flat_map(|it| match &it {
            Inline::Picture { file, .. } if file == name => Vec::from_iter(new.clone()),
            _ => vec![it],
        });
    }
}

pub(crate) fn remove_picture(body: &mut Body, name: &str) {
    change(&mut body.texts_mut(), name, None);
}

/// A row for each picture. Gives the name of one that was taken out.
pub(super) fn show(
    ui: &mut Ui,
    document: &Document,
    fields: &mut Fields,
    texts: &mut [&mut RichText],
) -> Option<String> {
    let (pictures, mut removed) = (of(texts), None);
    if !pictures.is_empty() {
        heading(ui, "Pictures, with alt text for players who cannot see them");
    }
    for (number, (name, alt)) in (1..).zip(pictures) {
        let is_missing = !fields.project.contains(&attach::asset(&name));
        ui.horizontal_top(|ui| {
            thumbnail(ui, document, &name);
            ui.vertical(|ui| {
                let mut typed = alt.clone();
                let field = fields.field(&format!("Alt text {number}")).example("What the picture shows");
                fields.plain(ui, field, &mut typed);
                if typed != alt {
                    change(texts, &name, Some((&name, &typed)));
                }
                ui.horizontal_wrapped(|ui| {
                    let (replace, remove) = if is_missing {
                        ("Add the picture…", "It is not needed")
                    } else {
                        ("Replace…", "Remove picture")
                    };
                    if ui.button(replace).clicked() {
                        Command::Pick(Purpose::PictureFor(name.clone())).send(ui.ctx());
                    }
                    if ui.button(remove).clicked() {
                        change(texts, &name, None);
                        (removed, fields.label) = (Some(name.clone()), "remove the picture");
                    }
                });
            });
        });
    }
    removed
}

fn thumbnail(ui: &mut Ui, document: &Document, name: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(80.0, 60.0), Sense::hover());
    response.on_hover_text(name);
    let Some(texture) = figures::illustration(ui, document, name) else {
        ui.painter().rect_filled(rect, 6, theme::wash(theme::RED));
        ui.painter().text(
            rect.center(),
            egui::Align2::CENTER_CENTER,
            "Missing",
            theme::bold(12.0),
            theme::RED,
        );
        return;
    };
    ui.painter().rect_filled(rect, 6, theme::DESK);
    let size: Vec2 = texture.size_vec2() * (rect.size() / texture.size_vec2()).min_elem();
    egui::Image::new(&texture).paint_at(ui, egui::Rect::from_center_size(rect.center(), size));
}
