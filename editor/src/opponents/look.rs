//! Choosing a figure's parts and colours by their pictures.

use std::collections::BTreeMap;

use egui::{
    Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use pokelenny_pack::{Look, Ramp, Rgb};

use crate::document::Document;
use crate::figures::{self, Pose};
use crate::{theme, widgets};

/// The figure as a battle on the map at `map` shows it, and as it walks.
pub(crate) fn preview(ui: &mut Ui, document: &Document, look: &Look, portrait: Option<&str>, map: usize) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 216.0), Sense::hover());
    let project = document.project();
    let theme =
        project.themes().iter().find(|it| project.maps().get(map).is_some_and(|map| map.theme == it.id));
    ui.painter().rect_filled(rect, 8, theme::SKY);
    if let Some(backdrop) = theme.and_then(|it| figures::image(ui.ctx(), document, &it.backdrop)) {
        figures::cover(ui, &backdrop, rect, 8);
    }
    let painter = ui.painter_at(rect);
    let standing = |share: f32, size: Vec2| {
        let feet = pos2(rect.left() + rect.width() * share, rect.bottom() - 10.0);
        Rect::from_min_size((feet - vec2(size.x / 2.0, size.y)).round(), size)
    };
    if let Some(picture) = portrait.and_then(|name| figures::portrait(ui, document, name)) {
        let size = picture.size_vec2() * (176.0 / picture.size_vec2().max_elem());
        egui::Image::new(&picture).paint_at(ui, standing(0.32, size));
    } else {
        figures::paint(&painter, document, look, Pose::Battle, standing(0.3, Pose::Battle.size() * 2.0));
    }
    for (row, share) in [(0, 0.66), (2, 0.78), (3, 0.9)] {
        let pose = Pose::Facing(row);
        figures::paint(&painter, document, look, pose, standing(share, pose.size() * 2.0));
    }
}

/// Gives the new look once something is picked.
pub(crate) fn picker(ui: &mut Ui, document: &Document, look: &Look) -> Option<Look> {
    let colors = document.project().figure_colors().cloned().unwrap_or_default();
    let mut picker = Picker { document, look, picked: None };
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    picker.colors(ui, "Skin", &colors.skin, |look, name| look.skin = name.to_owned());
    picker.parts(ui, "Hair", "hair", Pose::Head, |look, name| look.hair = name.to_owned());
    picker.colors(ui, "Hair colour", &colors.hair, |look, name| look.hair_color = name.to_owned());
    picker.parts(ui, "Clothes", "clothes", Pose::Body, |look, name| look.clothes = name.to_owned());
    picker.colors(ui, "Clothes colour", &colors.clothes, |look, name| look.clothes_color = name.to_owned());
    picker.parts(ui, "Accessory", "accessories", Pose::Head, |look, name| {
        look.accessory = (name != NO_ACCESSORY).then(|| name.to_owned());
    });
    picker.picked
}

const NO_ACCESSORY: &str = "none";

/// Sets one part or colour of a look.
type Wear = fn(&mut Look, &str);

struct Picker<'a> {
    document: &'a Document,
    look: &'a Look,
    picked: Option<Look>,
}

impl Picker<'_> {
    fn colors(&mut self, ui: &mut Ui, title: &str, ramps: &BTreeMap<String, Ramp>, wear: Wear) {
        let shade = |ramp: &Ramp| {
            let Rgb([red, green, blue]) = ramp[2];
            Color32::from_rgb(red, green, blue)
        };
        let mut shades: Vec<_> = ramps.iter().map(|(name, ramp)| (name, shade(ramp))).collect();
        // From light to dark, which reads better than by name.
        shades.sort_by_key(|(_, it)| {
            std::cmp::Reverse(2 * u32::from(it.r()) + 5 * u32::from(it.g()) + u32::from(it.b()))
        });
        ui.horizontal_wrapped(|ui| {
            ui.allocate_ui(vec2(106.0, 28.0), |ui| {
                ui.set_width(106.0);
                widgets::caption(ui, title)
            });
            for (name, color) in shades {
                let (response, _) = self.option(ui, title, name, Vec2::splat(28.0), wear);
                ui.painter().circle(response.rect.center(), 10.0, color, Stroke::new(1.0, theme::MUTED));
            }
        });
    }

    fn parts(&mut self, ui: &mut Ui, title: &str, folder: &str, pose: Pose, wear: Wear) {
        let document = self.document;
        let mut names = document.project().figure_parts(folder);
        if folder == "accessories" {
            names.insert(0, NO_ACCESSORY);
        }
        ui.add_space(4.0);
        widgets::caption(ui, title);
        ui.horizontal_wrapped(|ui| {
            for name in names {
                let (response, mut look) = self.option(ui, title, name, pose.size() + Vec2::splat(4.0), wear);
                // A hat would hide the hair that is being chosen.
                look.accessory.take_if(|_| folder != "accessories");
                figures::paint(ui.painter(), document, &look, pose, response.rect.shrink(2.0));
            }
        });
    }

    /// The frame of one option, and the look that it would give.
    fn option(&mut self, ui: &mut Ui, title: &str, name: &str, size: Vec2, wear: Wear) -> (Response, Look) {
        let mut look = self.look.clone();
        wear(&mut look, name);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let (selected, name) = (look == *self.look, name.replace('_', " "));
        let lit = selected || response.hovered() || response.has_focus();
        let stroke = if selected { Stroke::new(2.0, theme::BLUE) } else { Stroke::NONE };
        ui.painter().rect(rect, 7, if lit { theme::SKY } else { theme::DESK }, stroke, StrokeKind::Inside);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, selected, format!("{title}: {name}"))
        });
        if response.clicked() {
            self.picked = Some(look.clone());
        }
        (response.on_hover_text(widgets::sentence(&name)), look)
    }
}
