//! The Map tab: a level editor over the selected map, as the game draws it.
//!
//! A [`Level`] is the map, and the [`View`] all that the designer has chosen. `steering` turns the pointer into
//! gestures, and `inking` those into tiles; `acting` obeys buttons and keys; `picture` and `marks` draw.

mod acting;
mod camera;
mod cast;
mod cell;
mod clipboard;
mod dialogs;
mod gesture;
mod inking;
mod layers;
mod level;
mod marks;
mod overview;
mod palette;
mod picture;
mod reach;
mod reshape;
mod selecting;
mod shelf;
mod sidebar;
mod stamp;
mod standing;
mod steering;
mod target;
#[cfg(test)]
mod tests;
mod textures;
mod toolbar;
mod tools;
mod view;
mod walls;

use egui::{CentralPanel, Frame, Margin, Sense, SidePanel, TopBottomPanel, Ui, WidgetType};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::layouts;

use crate::document::Document;
use crate::platform::Chore;
use crate::questions::Form;
use crate::{problems, theme, widgets};
pub(crate) use dialogs::MapDialog;
use level::{Level, State, Which};
use overview::Overview;
use target::Target;
use textures::Textures;
pub(crate) use tools::shortcuts;
use view::View;

/// A level, or why it cannot be shown.
type Opened = Result<Level, Vec<Diagnostic>>;

/// What the tab remembers between frames.
#[derive(Default)]
pub(crate) struct MapTab {
    level: Option<Opened>,
    /// What was last opened, and at which revision of the document.
    tried: Option<(Which, u64)>,
    /// The level that will replace a patched one, with its revision.
    coming: Option<(u64, Chore<Opened>)>,
    view: View,
    overview: Overview,
}

impl MapTab {
    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document, form: &mut Form) {
        let which = self.refresh(document);
        match &mut self.level {
            Some(Ok(level)) => show(ui, document, level, (&mut self.view, &mut self.overview, form)),
            Some(Err(problems)) => unreadable(ui, document, which, problems),
            None => {}
        }
        let is_settled = |it: &Level| it.revision == document.revision() && it.state != State::Spoilt;
        match &self.level {
            Some(Ok(level)) if !is_settled(level) || level.which != self.view.which(document) => {
                ui.ctx().request_repaint()
            }
            Some(Ok(level))
                if level.state == State::Patched
                    && self.coming.as_ref().is_none_or(|it| it.0 != level.revision) =>
            {
                let chore = Chore::start(&*document.platform, ui.ctx(), Level::opening(document, which));
                self.coming = Some((level.revision, chore));
            }
            _ => {}
        }
    }

    /// Catches up with the project, and gives what is shown.
    fn refresh(&mut self, document: &Document) -> Which {
        let which = self.view.which(document);
        let is_known = self.tried.replace((which, document.revision())) == self.tried;
        let is_current = match &mut self.level {
            Some(Ok(level)) => level.which == which && level.catch_up(document),
            _ => is_known,
        };
        if !is_current {
            let new = Level::opening(document, which)();
            match (&self.level, &new) {
                (Some(Ok(old)), Ok(new)) => self.view.follow(old, new),
                _ => (self.view.textures, self.view.prop) = (Textures::default(), None),
            }
            (self.level, self.coming) = (Some(new), None);
        }
        // A gesture that is under way has dabs which the new level lacks.
        let coming =
            self.coming.as_ref().filter(|it| it.0 == document.revision() && self.view.gesture.is_none());
        if let Some(level) = coming.and_then(|it| it.1.take()) {
            (self.level, self.coming) = (Some(level), None);
        }
        which
    }
}

fn show(
    ui: &mut Ui,
    document: &mut Document,
    level: &mut Level,
    (view, overview, form): (&mut View, &mut Overview, &mut Form),
) {
    view.repair(level);
    view.textures.set_theme(level::theme_of(document.project(), level.which.map));
    view.take_keys(ui);
    let bar = Frame::new().fill(theme::PAPER).inner_margin(Margin::symmetric(10, 5));
    TopBottomPanel::top("map-tools").frame(bar).show_inside(ui, |ui| view.toolbar(ui, document, level));
    if !view.shows_world {
        let side = SidePanel::right("map-side").frame(widgets::sidebar()).default_width(304.0);
        side.width_range(284.0..=680.0).show_inside(ui, |ui| view.sidebar(ui, document, level, form));
        TopBottomPanel::bottom("map-view")
            .frame(bar)
            .show_inside(ui, |ui| view.view_bar(ui, document, level));
    }
    // An edit from a panel has outdated the level, and another on top of it would undo that one.
    let is_usable = |level: &Level, document: &Document| {
        level.revision == document.revision() && level.state != State::Spoilt
    };
    CentralPanel::default().frame(Frame::new().fill(theme::INK)).show_inside(ui, |ui| {
        if view.shows_world {
            view.shows_world = !overview.show(ui, document)
                && !widgets::pressed(ui, egui::Modifiers::NONE, egui::Key::Escape);
            return;
        }
        let response = ui.allocate_rect(ui.max_rect(), Sense::drag());
        let response = widgets::named(response, WidgetType::Other, "Map view");
        view.camera.frame(response.rect, &level.ground);
        if is_usable(level, document) {
            view.reveal(document, level);
            view.steer(ui, &response, document, level);
            view.take_drop(ui, &response, document, level);
        }
        view.draw(ui, document, level);
    });
    for action in std::mem::take(&mut view.asked) {
        if is_usable(level, document) {
            view.act(action, document, level);
        }
        ui.ctx().request_repaint();
    }
}

fn unreadable(ui: &mut Ui, document: &mut Document, which: Which, problems: &[Diagnostic]) {
    widgets::desk().show(ui, |ui| {
        widgets::callout(ui, theme::RED, |ui| {
            ui.heading("This map cannot be shown");
            for problem in problems.iter().filter(|it| it.is_error()).take(8) {
                ui.label(format!("{}: {}", problem.file.display(), problem.message));
                widgets::hint(ui, problems::advice(problem));
            }
            widgets::hint(ui, "It appears here as soon as its files are mended.");
            if let Target::Map(map) = which.target
                && document.project().maps()[map].differs()
                && ui.button("Back to the base map").clicked()
            {
                document.edit("go back to the base map", |project| layouts::reset(project, map));
            }
        });
    });
}
