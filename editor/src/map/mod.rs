//! The Map tab: the selected map as the game draws it, its figures, and tools that paint the base map.

mod base;
mod camera;
mod cell;
mod gesture;
mod overlay;
mod palette;
mod picture;
mod sidebar;
mod stamp;
mod standing;
mod steering;
#[cfg(test)]
mod tests;
mod textures;
mod toolbar;
mod view;
mod walls;

use egui::{CentralPanel, Frame, Margin, Sense, SidePanel, TopBottomPanel, Ui, WidgetType};
use pokelenny_pipeline::diagnostic::Diagnostic;

use crate::document::Document;
use crate::{problems, theme, widgets};
use base::Base;
use gesture::Tool;
use textures::Textures;
use view::View;

/// What the tab remembers between frames.
#[derive(Default)]
pub(crate) struct MapTab {
    /// The base map, or why it cannot be shown.
    base: Option<Result<Base, Vec<Diagnostic>>>,
    /// The document's revision when `base` last caught up with it.
    revision: u64,
    view: View,
}

impl MapTab {
    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        self.refresh(document);

        match &mut self.base {
            Some(Ok(base)) => self.view.show(ui, document, base),
            Some(Err(problems)) => unreadable(ui, problems),
            None => {}
        }
        if document.revision() != self.revision {
            ui.ctx().request_repaint();
        }
    }

    /// Catches up with the project.
    fn refresh(&mut self, document: &Document) {
        let is_unchanged = std::mem::replace(&mut self.revision, document.revision()) == document.revision();
        if is_unchanged || matches!(&self.base, Some(Ok(base)) if base.is_current(document)) {
            return;
        }
        let new = Base::open(document);
        match (&self.base, &new) {
            (Some(Ok(old)), Ok(new)) => self.view.follow(old, new),
            _ => self.view.textures = Textures::default(),
        }
        self.base = Some(new);
    }
}

impl View {
    fn show(&mut self, ui: &mut Ui, document: &mut Document, base: &mut Base) {
        self.repair(base);
        let revision = document.revision();
        let bar = Frame::new().fill(theme::PAPER).inner_margin(Margin::symmetric(12, 7));
        TopBottomPanel::top("map-tools").frame(bar).show_inside(ui, |ui| self.toolbar(ui, document));
        TopBottomPanel::bottom("map-view").frame(bar).show_inside(ui, |ui| self.view_bar(ui, document, base));
        if self.tool != Tool::Move {
            let side = SidePanel::right("map-side").frame(widgets::sidebar()).default_width(320.0);
            side.width_range(260.0..=680.0).show_inside(ui, |ui| self.sidebar(ui, document, base));
        }
        CentralPanel::default().frame(Frame::new().fill(theme::INK)).show_inside(ui, |ui| {
            let response = ui.allocate_rect(ui.max_rect(), Sense::drag());
            let response = widgets::named(response, WidgetType::Other, "Map view");
            self.camera.frame(response.rect, base.world());
            self.reveal(document, base);
            // An edit from the bars has outdated `base`, and another on top of it would undo that one.
            if document.revision() == revision {
                self.steer(ui, &response, document, base);
                self.take_drop(ui, &response, document, base);
            }
            self.draw(ui, document, base);
        });
    }
}

fn unreadable(ui: &mut Ui, problems: &[Diagnostic]) {
    widgets::desk().show(ui, |ui| {
        widgets::callout(ui, theme::RED, |ui| {
            ui.heading("The base map cannot be shown");
            for problem in problems.iter().filter(|it| it.is_error()).take(8) {
                ui.label(format!("{}: {}", problem.file.display(), problem.message));
                widgets::hint(ui, problems::advice(problem));
            }
            widgets::hint(ui, "It appears here as soon as its files are mended.");
        });
    });
}
