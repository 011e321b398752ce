//! The start screen: make a project, open one, or go back to a recent one.

use egui::{
    Align, Button, CentralPanel, Context, FontId, Frame, Id, Layout, Margin, RichText, ScrollArea, SidePanel,
    TextureHandle, Ui, vec2,
};
use pokelenny_pack::Image;

use super::keeping::last_copy;
use super::recent::{Entry, Recent};
use crate::command::{Command, Destination, Purpose};
use crate::platform::Keeping;
use crate::{figures, theme, widgets};

const PICTURE: &[u8] = include_bytes!("../../../assets/art/title.png");

pub(super) fn show(ctx: &Context, recent: &Recent, keeping: Option<&Keeping>) {
    let frame = Frame::new().fill(theme::PAPER).inner_margin(Margin::symmetric(36, 28));
    SidePanel::left("start").frame(frame).exact_width(480.0).resizable(false).show(ctx, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.label(RichText::new("PokéLenny Editor").font(theme::bold(32.0)).color(theme::NAVY));
            ui.label(RichText::new("Turn your questions into a game.").size(17.0).color(theme::MUTED));
            ui.add_space(12.0);
            drop_zone(ui);
            other_ways(ui);
            ui.add_space(12.0);
            for (index, entry) in recent.present().enumerate() {
                if index == 0 {
                    widgets::caption(ui, "Recent projects");
                }
                let layout = Layout::right_to_left(Align::Center);
                ui.allocate_ui_with_layout(vec2(ui.available_width(), 44.0), layout, |ui| {
                    recent_row(ui, entry, keeping)
                });
            }
            if keeping.is_some() {
                widgets::hint(ui, "This page sends nothing anywhere: your questions stay on this computer.");
            }
        });
    });
    CentralPanel::default().frame(Frame::new().fill(theme::NAVY)).show(ctx, |ui| {
        if let Some(picture) = picture(ctx) {
            figures::cover(ui, &picture, ui.max_rect(), 0);
        }
    });
}

fn drop_zone(ui: &mut Ui) {
    if ui.input(|input| input.events.iter().any(|it| matches!(it, egui::Event::Paste(_)))) {
        Command::Paste.send(ui.ctx());
    }
    let frame = Frame::new().fill(theme::wash(theme::BLUE)).stroke((1.5, theme::BLUE)).corner_radius(10);
    frame.inner_margin(16).show(ui, |ui| {
        ui.label(RichText::new("Drop or paste your questions here").font(theme::bold(18.0)).color(theme::NAVY));
        widgets::hint(
            ui,
            "A test in Word, a spreadsheet, a word list, or a file from Moodle, Canvas, Quizlet, Kahoot and others.",
        );
        ui.columns_const(|[left, right]| {
            offer(left, widgets::primary("Choose a file…"), Command::Pick(Purpose::NewBank));
            offer(right, Button::new("Paste my questions…"), Command::Paste);
        });
    });
}

fn other_ways(ui: &mut Ui) {
    ui.add_space(4.0);
    ui.columns_const(|[left, right]| {
        offer(left, Button::new("Try an example"), Command::Example);
        offer(right, Button::new("Template workbook…"), Command::Pick(Purpose::Template));
        offer(left, Button::new("New empty project…"), Command::New);
        offer(right, Button::new("Open a project…"), Command::Pick(Purpose::Open));
    });
}

fn offer(ui: &mut Ui, button: Button<'_>, command: Command) {
    if ui.add_sized([ui.available_width(), 38.0], button).clicked() {
        command.send(ui.ctx());
    }
}

fn recent_row(ui: &mut Ui, entry: &Entry, keeping: Option<&Keeping>) {
    let name = format!("Delete {}", entry.title);
    if keeping.is_some() && widgets::icon_button(ui, true, egui_phosphor::regular::TRASH, &name).clicked() {
        Command::AskToDelete(entry.folder.clone()).send(ui.ctx());
    }
    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), egui::Sense::click());
    let lit = row.hovered() || row.has_focus();
    ui.painter().rect_filled(rect, 8, if lit { theme::SKY } else { theme::DESK });
    let (top, bottom) = rect.shrink2(vec2(12.0, 4.0)).split_top_bottom_at_fraction(0.5);
    widgets::paint_line(ui, top, &entry.title, theme::bold(14.0), theme::INK);
    let (note, color) = match keeping {
        _ if entry.has_lost_work => ("⚠ Has unsaved work to restore".to_owned(), theme::AMBER),
        Some(keeping) => (last_copy(ui.ctx(), keeping, entry.copied), theme::MUTED),
        None => (entry.folder.display().to_string(), theme::MUTED),
    };
    widgets::paint_line(ui, bottom, &note, FontId::proportional(12.0), color);
    if widgets::named(row, egui::WidgetType::Button, &entry.title).clicked() {
        Command::Leave(Destination::Project(entry.folder.clone())).send(ui.ctx());
    }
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
