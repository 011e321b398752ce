//! The forms of signs, guides, bosses and duellists.

use egui::{CollapsingHeader, Context, RichText, Ui};
use egui_phosphor::regular as icon;
use pokelenny_pack::{Thing, ThingKind};
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::project::ThingEntry;
use pokelenny_pipeline::things::{self, Placed};

use crate::command::Command;
use crate::document::{Document, Tab};
use crate::opponents::look;
use crate::questions::Form;
use crate::widgets::{self, Field, Side};
use crate::{attach, problems, theme};

pub(crate) fn kind_name(kind: ThingKind) -> String {
    widgets::sentence(kind.name())
}

pub(crate) fn kind_icon(kind: ThingKind) -> &'static str {
    match kind {
        ThingKind::Guide => icon::CHAT_CIRCLE_TEXT,
        ThingKind::Boss => icon::CROWN,
        ThingKind::Duellist => icon::CALCULATOR,
        _ => icon::SIGNPOST,
    }
}

pub(crate) fn kind_help(kind: ThingKind) -> &'static str {
    match kind {
        ThingKind::Guide => "Somebody who teaches before the questions, in pages of text.",
        ThingKind::Boss => {
            "Waits until the map's opponents are defeated, holds the gate, and asks what the player missed."
        }
        ThingKind::Duellist => "Fights one calculator duel. A win pays as three right answers.",
        _ => "Shows pages of text: the lesson before the questions.",
    }
}

/// What lists and tags call it.
pub(crate) fn title(thing: &ThingEntry) -> String {
    widgets::or(&thing.name, &kind_name(thing.kind)).to_owned()
}

/// Puts the cursor where a new thing is first written in.
pub(crate) fn begin_writing(ctx: &Context, id: &str) {
    widgets::focus(ctx, Field::id("Name", id));
}

/// The form as a page of its own.
pub(crate) fn as_page(ui: &mut Ui, document: &mut Document, form: &mut Form, thing: &ThingEntry) {
    widgets::split(ui, 0.52, |ui, side| match side {
        Side::Left => widgets::card(ui, |ui| {
            heading(ui, thing);
            words(ui, document, form, thing);
            ui.horizontal(|ui| {
                if ui.button("Show on the map").clicked() {
                    document.selection.tab = Tab::Map;
                }
                if ui.button(format!("Delete {}", thing.kind.name())).clicked() {
                    document.edit(&format!("delete the {}", thing.kind.name()), |project| {
                        things::remove(project, &thing.id)
                    });
                }
            });
        }),
        Side::Right if thing.kind.has_figure() => widgets::card(ui, |ui| figure(ui, document, thing)),
        Side::Right => {}
    });
}

/// The form beside the map.
pub(crate) fn in_column(ui: &mut Ui, document: &mut Document, form: &mut Form, thing: &Placed) {
    heading(ui, &thing.entry);
    if thing.object.is_some() {
        ui.label(title(&thing.entry));
        widgets::hint(
            ui,
            "It is an object of the Tiled map. Drag it here, and change what it says in Tiled.",
        );
        return problems::about(ui, document, &Subject::Thing(thing.entry.id.clone()));
    }
    words(ui, document, form, &thing.entry);
    if thing.entry.kind.has_figure() {
        CollapsingHeader::new("Look")
            .id_salt("look of a thing")
            .show_unindented(ui, |ui| figure(ui, document, &thing.entry));
    }
}

fn heading(ui: &mut Ui, thing: &ThingEntry) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(kind_icon(thing.kind)).font(theme::icons(20.0)));
        ui.heading(kind_name(thing.kind));
        if widgets::from_right(ui, |ui| ui.button("▶ Try it"))
            .on_hover_text("Play from beside it (F5)")
            .clicked()
        {
            Command::Play.send(ui.ctx());
        }
    });
    widgets::hint(ui, kind_help(thing.kind));
}

/// All but the look.
fn words(ui: &mut Ui, document: &mut Document, form: &mut Form, thing: &ThingEntry) {
    let (id, mut new) = (&thing.id, thing.clone());
    let mut label = format!("edit the {}", thing.kind.name());
    let order: &[_] =
        if thing.kind.has_pages() { &["Name", "Page 1"] } else { &["Name", "Greeting", "Parting line"] };
    widgets::enter_moves_on(ui, &Vec::from_iter(order.iter().map(|name| Field::id(name, id))));
    Field::new("Name", id)
        .example(if thing.kind.has_figure() { "" } else { "A heading, if it needs one" })
        .show(ui, &mut new.name);
    let mut unused = None;
    if thing.kind.has_pages() {
        let (own_label, picture) = form.pages(ui, document, id, &mut new.pages);
        (label, unused) = (own_label.to_owned(), picture);
    } else {
        Field::new("Greeting", id).rows(2).example("Said with the challenge").show(ui, &mut new.greeting);
        Field::new("Parting line", id).rows(2).example("Said when defeated").show(ui, &mut new.parting);
    }
    if thing.kind == ThingKind::Duellist {
        duel(ui, &mut new);
    }
    if new != *thing {
        document.edit(&label, |project| things::edit(project, id, |it| *it = new));
        unused.into_iter().for_each(|name| attach::drop_picture(document, &label, &name));
    }
    // Nobody needs telling that a sign which they have only just placed is empty.
    let subject = Subject::Thing(id.clone());
    let own = document.problems().iter().filter(|it| it.subject.as_ref() == Some(&subject));
    own.filter(|it| it.code != "empty-sign").take(4).for_each(|it| problems::note(ui, it));
}

fn duel(ui: &mut Ui, thing: &mut ThingEntry) {
    let old = (thing.targets.unwrap_or(Thing::TARGETS), thing.seconds.unwrap_or(Thing::SECONDS));
    let (mut targets, mut seconds) = old;
    widgets::caption(ui, "Numbers to make");
    ui.horizontal(|ui| {
        widgets::number(ui, "Lowest target", &mut targets.min, "");
        ui.label("to");
        widgets::number(ui, "Highest target", &mut targets.max, "");
    });
    widgets::caption(ui, "Time for a turn");
    widgets::number(ui, "Seconds for a turn", &mut seconds, " s");
    if (targets, seconds) != old {
        (thing.targets, thing.seconds) = (Some(targets), Some(seconds));
    }
}

fn figure(ui: &mut Ui, document: &mut Document, thing: &ThingEntry) {
    let Some(now) = things::look(document.project(), thing) else { return };
    look::preview(ui, document, &now, None, document.selection.map_index(document.project()).unwrap_or(0));
    if let Some(look) = look::picker(ui, document, &now) {
        document
            .edit("change the look", |project| things::edit(project, &thing.id, |it| it.look = Some(look)));
    }
}
