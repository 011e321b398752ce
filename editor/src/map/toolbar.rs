//! The bars above and below the map, and the buttons that ask for actions.

use egui::{Button, Color32, Label, RichText, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::level::Level;
use super::target::Target;
use super::tools::{Action, Tool};
use super::view::View;
use super::{reach, standing};
use crate::document::Document;
use crate::{theme, widgets};

impl View {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, document: &Document, level: &Level) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            let tools = Tool::GROUPS.map(|group| Vec::from_iter(group.iter().map(|&it| Action::Use(it))));
            for group in tools {
                group.into_iter().for_each(|action| self.icon(ui, action, 30.0, document, level));
                ui.add(egui::Separator::default().spacing(9.0));
            }
            for action in [Action::FlipAcross, Action::FlipOver] {
                self.icon(ui, action, 30.0, document, level);
            }
            widgets::from_right(ui, |ui| {
                let about = Action::Overview.about();
                self.control(
                    ui,
                    Action::Overview,
                    Button::new(format!("{} {}", about.icon, about.name)),
                    document,
                    level,
                );
                ui.add_space(8.0);
                self.scope(ui, document, level);
            });
        });
    }

    /// Whom painting is for. It is laid out from the right.
    fn scope(&mut self, ui: &mut Ui, document: &Document, level: &Level) {
        if !self.can(Action::SwitchScope, document, level) {
            return;
        }
        for (name, is_for_all) in [("All maps", true), ("This map", false)] {
            let is_on = (level.which.target == Target::Base) == is_for_all;
            let button = ui.add(if is_on { lit(Button::new(name)) } else { Button::new(name) });
            if button.on_hover_ui(|ui| Self::tooltip(ui, Action::SwitchScope)).clicked() && !is_on {
                self.asked.push(Action::SwitchScope);
            }
        }
    }

    pub(super) fn view_bar(&mut self, ui: &mut Ui, document: &Document, level: &Level) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            for (action, color) in [(Action::ShowWalls, reach::WALL), (Action::ShowReach, reach::UNREACHABLE)]
            {
                let place = ui.scope(|ui| self.small_button(ui, action, document, level)).response.rect;
                ui.painter().circle(place.right_top() + vec2(-5.0, 5.0), 3.0, color, Stroke::NONE);
            }
            ui.add_space(10.0);
            let quiet =
                |text: String| Label::new(RichText::new(text).size(13.0).color(theme::MUTED)).truncate();
            widgets::from_right(ui, |ui| {
                for action in [Action::Fit, Action::ZoomIn, Action::ZoomOut] {
                    self.small_button(ui, action, document, level);
                }
                let place = self.hover.and_then(|cell| level.pos(cell));
                ui.add_sized([76.0, 26.0], quiet(place.map_or_else(String::new, |pos| pos.to_string())));
                let help = match standing::waiting(document, level).filter(|_| self.tool == Tool::Move) {
                    _ if self.floating.is_some() => "Click to put the copy down. Esc drops it.".to_owned(),
                    Some(figure) => format!("Click the map to place {}.", figure.name),
                    None => self.tool.about().help.to_owned(),
                };
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.add(quiet(help)));
            });
        });
    }

    /// A button that shows only its action's icon.
    pub(super) fn small_button(&mut self, ui: &mut Ui, action: Action, document: &Document, level: &Level) {
        self.icon(ui, action, 26.0, document, level);
    }

    /// A button as wide as its place, with its action's icon, name and keys.
    pub(super) fn wide_button(&mut self, ui: &mut Ui, action: Action, document: &Document, level: &Level) {
        let about = action.about();
        let keys = RichText::new(ui.ctx().format_shortcut(&about.keys)).size(12.0).color(theme::MUTED);
        let button = Button::new(format!("{}  {}", about.icon, about.name)).shortcut_text(keys);
        self.control(ui, action, button.min_size(vec2(ui.available_width(), 28.0)), document, level);
    }

    fn icon(&mut self, ui: &mut Ui, action: Action, side: f32, document: &Document, level: &Level) {
        ui.scope(|ui| {
            ui.spacing_mut().button_padding = Vec2::splat(0.18 * side);
            let quiet = &mut ui.visuals_mut().widgets.inactive;
            (quiet.weak_bg_fill, quiet.bg_stroke.color) = (Color32::TRANSPARENT, Color32::TRANSPARENT);
            let face = RichText::new(action.about().icon).font(theme::icons(0.64 * side));
            self.control(ui, action, Button::new(face).min_size(Vec2::splat(side)), document, level);
        });
    }

    fn control(&mut self, ui: &mut Ui, action: Action, button: Button, document: &Document, level: &Level) {
        let (is_on, can) = (self.is_on(action), self.can(action, document, level));
        let response = ui.add_enabled(can, if is_on { lit(button) } else { button });
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, can, is_on, action.about().name));
        let tooltip = |ui: &mut Ui| Self::tooltip(ui, action);
        if response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.asked.push(action);
        }
    }

    fn is_on(&self, action: Action) -> bool {
        match action {
            Action::Use(tool) => tool == self.tool && !self.shows_world,
            Action::Overview => self.shows_world,
            Action::ShowWalls => self.shown().walls,
            Action::ShowReach => self.shown().reach,
            Action::DimLayers => self.dim_others,
            _ => false,
        }
    }

    pub(super) fn tooltip(ui: &mut Ui, action: Action) {
        let about = action.about();
        ui.horizontal(|ui| {
            ui.label(RichText::new(about.name.trim_end_matches('…')).font(theme::bold(14.0)));
            widgets::badge(ui, &ui.ctx().format_shortcut(&about.keys), theme::BLUE);
        });
        widgets::hint(ui, about.help);
    }
}

/// The look of a button that is on. egui's own has square corners.
pub(super) fn lit(button: Button) -> Button {
    button.fill(theme::SKY).stroke(Stroke::new(1.0, theme::BLUE))
}
