//! The start screen: make a project, open one, or go back to a recent one.

use egui::{
    CentralPanel, Context, FontId, Frame, Id, RichText, ScrollArea, SidePanel, TextureHandle, Ui, vec2,
};
use pokelenny_pack::Image;

use super::recent::{Entry, Recent};
use crate::command::{Command, Destination, Purpose};
use crate::{figures, theme, widgets};

const PICTURE: &[u8] = include_bytes!("../../../assets/art/title.png");

pub(super) fn show(ctx: &Context, recent: &Recent) {
    let frame = Frame::new().fill(theme::PAPER).inner_margin(36);
    SidePanel::left("start").frame(frame).exact_width(480.0).resizable(false).show(ctx, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.label(RichText::new("PokéLenny Editor").font(theme::bold(32.0)).color(theme::NAVY));
            ui.label(RichText::new("Turn your questions into a game.").size(17.0).color(theme::MUTED));
            ui.add_space(20.0);
            choices(ui);
            ui.add_space(20.0);
            for (index, entry) in recent.present().enumerate() {
                if index == 0 {
                    widgets::caption(ui, "Recent projects");
                }
                if recent_row(ui, entry) {
                    Command::Leave(Destination::Project(entry.folder.clone())).send(ui.ctx());
                }
            }
        });
    });
    CentralPanel::default().frame(Frame::new().fill(theme::NAVY)).show(ctx, |ui| {
        if let Some(picture) = picture(ctx) {
            figures::cover(ui, &picture, ui.max_rect(), 0);
        }
    });
}

fn choices(ui: &mut Ui) {
    let size = vec2(ui.available_width(), 44.0);
    if ui.add_sized(size, widgets::primary("New project from my questions…")).clicked() {
        Command::Pick(Purpose::NewBank).send(ui.ctx());
    }
    widgets::hint(
        ui,
        "A test in Word, a spreadsheet, a word list, or a file from Moodle, Canvas, Quizlet, Kahoot and others. \
         You can drop it on this window.",
    );
    if ui.link("No sheet yet? Save a template to fill in…").clicked() {
        Command::Pick(Purpose::Template).send(ui.ctx());
    }
    ui.add_space(6.0);
    if ui.input(|input| input.events.iter().any(|it| matches!(it, egui::Event::Paste(_)))) {
        Command::Paste.send(ui.ctx());
    }
    for (name, command) in [
        ("Paste my questions…", Command::Paste),
        ("New empty project…", Command::New),
        ("Open a project…", Command::Pick(Purpose::Open)),
    ] {
        if ui.add_sized(size, egui::Button::new(name)).clicked() {
            command.send(ui.ctx());
        }
    }
}

fn recent_row(ui: &mut Ui, entry: &Entry) -> bool {
    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), egui::Sense::click());
    let lit = row.hovered() || row.has_focus();
    ui.painter().rect_filled(rect, 8, if lit { theme::SKY } else { theme::DESK });
    let (top, bottom) = rect.shrink2(vec2(12.0, 4.0)).split_top_bottom_at_fraction(0.5);
    widgets::paint_line(ui, top, &entry.title, theme::bold(14.0), theme::INK);
    let (note, color) = match entry.has_lost_work {
        true => ("⚠ Has unsaved work to restore".to_owned(), theme::AMBER),
        false => (entry.folder.display().to_string(), theme::MUTED),
    };
    widgets::paint_line(ui, bottom, &note, FontId::proportional(12.0), color);
    widgets::named(row, egui::WidgetType::Button, &entry.title).clicked()
}

fn picture(ctx: &Context) -> Option<TextureHandle> {
    let id = Id::new("start picture");
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let picture = image::load_from_memory(PICTURE).ok().map(|it| {
            let (width, height) = (it.width(), it.height());
            figures::upload(ctx, &Image { width, height, rgba: it.into_rgba8().into_raw().into() })
        });
        ctx.data_mut(|data| data.insert_temp(id, picture.clone()));
        picture
    })
}
