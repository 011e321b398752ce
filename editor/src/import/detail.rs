//! One item of a bank: the lines that it came from, what is doubtful about it, and the controls that mend it.

use egui::{Frame, Label, RichText, ScrollArea, Ui};
use pokelenny_pack::{Body, Typed};
use pokelenny_pipeline::project::Project;

use super::entries::{Entry, State};
use super::list::look;
use crate::command::{Command, Purpose};
use crate::questions::{Form, remove_picture};
use crate::widgets::sentence;
use crate::{theme, widgets};

/// The box over a skipped item's form keeps this height, so that no tick moves as the item is mended.
const TWO_LINES: f32 = 34.0;

/// The lines of the file, in at most this `height`, and how the key was found in them.
pub(super) fn source(ui: &mut Ui, entry: &Entry, height: f32) {
    let source = &entry.item.source;
    ui.horizontal(|ui| {
        widgets::from_right(ui, |ui| {
            match entry.skip {
                None => widgets::badge(ui, entry.item.key_found.label(), theme::BLUE),
                Some(_) if entry.is_mended() => widgets::badge(ui, "Mended here", theme::GREEN),
                Some(ref skip) if skip.lacks_key => widgets::badge(ui, "No key found", theme::RED),
                Some(_) => widgets::badge(ui, "Not understood", theme::RED),
            };
            let place = if source.place.is_empty() { "your file" } else { &source.place };
            let caption = RichText::new(format!("In {place}")).font(theme::bold(12.0)).color(theme::MUTED);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(caption).truncate())
            });
        });
    });
    let frame =
        Frame::new().fill(egui::Color32::WHITE).stroke((1.0, theme::LINE)).corner_radius(6).inner_margin(6);
    frame.show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt(("source", entry.item.line)).auto_shrink(false);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = 14.0;
            if source.is_empty() {
                widgets::hint(ui, format!("It begins on line {}.", entry.item.line));
            }
            for (number, line) in source.lines() {
                ui.horizontal_top(|ui| {
                    ui.label(
                        RichText::new(format!("{number:>3}")).monospace().size(12.0).color(theme::MUTED),
                    );
                    ui.add(Label::new(RichText::new(line).monospace().size(12.0)).wrap());
                });
            }
        });
    });
}

/// What needs a look, over the item's form. Gives whether anything was changed.
pub(super) fn mend(ui: &mut Ui, form: &mut Form, project: &Project, id: &str, entry: &mut Entry) -> bool {
    let mut changed = concerns(ui, entry);
    let Some(before) = entry.body().map(|it| it.into_owned()).filter(|_| !entry.is_left_out) else {
        return changed;
    };
    let (mut body, mut topic) = (before.clone(), entry.item.category.clone().unwrap_or_default());
    form.show_draft(ui, project, id, &mut body, &mut topic);
    if body != before {
        entry.set_body(body);
        changed = true;
    }
    let topic = Some(topic).filter(|it| !it.is_empty());
    changed |= std::mem::replace(&mut entry.item.category, topic) != entry.item.category;
    if entry.is_mended() && ui.button("Put it back as it was read").clicked() {
        entry.restore();
        changed = true;
    }
    changed
}

/// Gives whether one was answered.
fn concerns(ui: &mut Ui, entry: &mut Entry) -> bool {
    let (state, color) = (entry.state(), look(entry.state()).1);
    match state {
        State::Ready if entry.skip.is_some() => widgets::callout(ui, color, |ui| {
            ui.set_min_height(TWO_LINES);
            ui.label("Mended: it will be in the game.");
            false
        }),
        State::Ready => false,
        State::LeftOut => {
            widgets::callout(ui, color, |ui| ui.label("This item stays out of the game."));
            false
        }
        State::Skipped => widgets::callout(ui, color, |ui| skipped(ui, entry)),
        State::LacksPicture => widgets::callout(ui, color, |ui| missing_picture(ui, entry)),
        State::Unsure => widgets::callout(ui, color, |ui| {
            entry.item.doubts.iter().for_each(|it| drop(ui.label(format!("{}.", sentence(it)))));
            entry.is_confirmed = ui.button("It is right as it is").clicked();
            entry.is_confirmed
        }),
    }
}

fn skipped(ui: &mut Ui, entry: &mut Entry) -> bool {
    ui.set_min_height(TWO_LINES);
    let Some(skip) = entry.skip.as_ref().filter(|_| !entry.is_mended()) else {
        ui.label("It is skipped until what is marked below is mended.");
        return false;
    };
    let advice = match skip.draft {
        Some(_) if skip.lacks_key => "Give the right answer below.".to_owned(),
        Some(_) => "Mend it below.".to_owned(),
        None => format!("In the file, {}.", skip.hint),
    };
    ui.label(format!("Skipped: {}. {advice}", skip.reason));
    let is_begun = skip.draft.is_none() && ui.button("Write it as a question here").clicked();
    if is_begun {
        entry.set_body(Body::new(pokelenny_pack::RichText::literal(&entry.item.prompt), Typed::new([""])));
    }
    is_begun
}

fn missing_picture(ui: &mut Ui, entry: &mut Entry) -> bool {
    let name = entry.lacking[0].clone();
    ui.label(format!("The picture {name:.80} was not found. The question is not asked without it."));
    let buttons = ui
        .horizontal_wrapped(|ui| ["Add the picture…", "It is not needed"].map(|it| ui.button(it).clicked()));
    let [add, remove] = buttons.inner;
    if add {
        Command::Pick(Purpose::PictureFor(name.clone())).send(ui.ctx());
    }
    if let Some(mut body) = entry.body().filter(|_| remove).map(|it| it.into_owned()) {
        remove_picture(&mut body, &name);
        entry.set_body(body);
    }
    remove
}
