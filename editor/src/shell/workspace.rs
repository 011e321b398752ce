//! The window while a project is open: the bars, the open tab and the problems.

use egui::{Button, CentralPanel, Context, Frame, Label, Margin, RichText, SidePanel, TopBottomPanel, Ui};
use pokelenny_pack::Bytes;
use pokelenny_pipeline::count;

use super::gesture::Gestures;
use super::hosting::Hosting;
use super::{keeping, top_bar};
use crate::class::ClassTab;
use crate::document::{Document, Tab};
use crate::map::MapTab;
use crate::opponents::tree::Tree;
use crate::questions::{Form, Table};
use crate::rules::RulesTab;
use crate::{opponents, problems, settings, theme, widgets};

pub(super) struct Workspace {
    pub(super) document: Document,
    /// The status bar's line, and the revision that it was said at. The next edit outdates it.
    pub(super) news: (String, u64),
    pub(super) problems_open: bool,
    was_checked: bool,
    gestures: Gestures,
    /// The project's fonts as egui has them.
    fonts: Vec<Bytes>,
    tree: Tree,
    pub(super) form: Form,
    table: Table,
    map: MapTab,
    rules: RulesTab,
    class: ClassTab,
}

impl Workspace {
    pub(super) fn new(document: Document) -> Self {
        Self {
            problems_open: false,
            document,
            news: (String::new(), 0),
            was_checked: false,
            gestures: Gestures::default(),
            fonts: Vec::new(),
            tree: Tree::default(),
            form: Form::default(),
            table: Table::default(),
            map: MapTab::default(),
            rules: RulesTab::default(),
            class: ClassTab::default(),
        }
    }

    /// Catches up with the background and the input. Call it before anything consumes keys.
    pub(super) fn prepare(&mut self, ctx: &Context) {
        self.document.poll();
        // A project that comes with errors shows them.
        if self.document.checked_revision() > 0 && !std::mem::replace(&mut self.was_checked, true) {
            self.problems_open |= self.document.problems().first().is_some_and(|it| it.is_error());
        }
        if self.gestures.begins(ctx) {
            self.document.end_gesture();
        }
        self.form.take_keys(ctx);
        if let Some(fonts) = self.document.draft().map(|it| it.font.iter().chain(&it.fonts))
            && fonts.clone().ne(&self.fonts)
        {
            self.fonts = fonts.cloned().collect();
            theme::set_fonts(ctx, &self.fonts);
        }
    }

    /// A browser's project was last saved as a file at the date `copied`.
    pub(super) fn show(&mut self, ctx: &Context, hosting: Option<&mut Hosting>, copied: Option<u64>) {
        top_bar::show(ctx, &mut self.document);
        let bar = Frame::new().fill(theme::PAPER).inner_margin(Margin::symmetric(12, 5));
        TopBottomPanel::bottom("status")
            .frame(bar)
            .show(ctx, |ui| ui.horizontal(|ui| self.status(ui, hosting, copied)));
        if self.problems_open {
            let panel = TopBottomPanel::bottom("problems").frame(bar).resizable(true).default_height(150.0);
            panel.height_range(60.0..=400.0).show(ctx, |ui| problems::list::show(ui, &mut self.document));
        }
        let (tab, document) = (self.document.selection.tab, &mut self.document);
        if matches!(tab, Tab::Opponents | Tab::Map) {
            let panel = SidePanel::left("tree").frame(widgets::sidebar()).default_width(284.0);
            panel.width_range(284.0..=420.0).show(ctx, |ui| self.tree.show(ui, document));
        }
        // The other tabs have panels of their own, which reach the edges.
        let margin = if matches!(tab, Tab::Opponents | Tab::Class | Tab::Project) { 12 } else { 0 };
        CentralPanel::default().frame(widgets::desk().inner_margin(margin)).show(ctx, |ui| match tab {
            Tab::Opponents => opponents::show(ui, document, &mut self.form),
            Tab::Questions => self.table.show(ui, document, &mut self.form),
            Tab::Map => self.map.show(ui, document, &mut self.form),
            Tab::Rules => self.rules.show(ui, document),
            Tab::Class => self.class.show(ui, document),
            Tab::Project => settings::show(ui, document),
        });
    }

    fn status(&mut self, ui: &mut Ui, hosting: Option<&mut Hosting>, copied: Option<u64>) {
        let (summary, color) = problems::list::summary(&self.document);
        let arrow = if self.problems_open { "▾" } else { "▸" };
        let text = RichText::new(format!("{arrow} Problems: {summary}")).font(theme::bold(13.0)).color(color);
        if ui.add(Button::new(text).fill(theme::wash(color))).clicked() {
            self.problems_open = !self.problems_open;
        }
        hosting.into_iter().for_each(|it| it.status(ui));
        if let Some(keeping) = self.document.platform.keeping() {
            let kept = if keeping.trouble.is_none() { "✔ Kept in this browser · " } else { "" };
            let text = kept.to_owned() + &keeping::last_copy(ui.ctx(), &keeping, copied);
            let color = if copied.is_some() { theme::MUTED } else { theme::AMBER };
            ui.label(RichText::new(text).size(13.0).color(color)).on_hover_text(
                "A browser may forget what it keeps. A copy is yours for good, and opens anywhere.",
            );
        }
        let project = self.document.project();
        let (opponents, questions) = project
            .opponents()
            .fold((0, 0), |(opponents, questions), it| (opponents + 1, questions + it.questions.len()));
        let totals =
            [count(project.maps().len(), "map"), count(opponents, "opponent"), count(questions, "question")];
        widgets::from_right(ui, |ui| {
            ui.label(RichText::new(totals.join(" · ")).size(13.0).color(theme::MUTED));
            let news = Some(self.news.0.as_str()).filter(|_| self.news.1 == self.document.revision());
            if let Some(news) = self.document.doing().or(news) {
                let layout = egui::Layout::left_to_right(egui::Align::Center);
                ui.with_layout(layout, |ui| ui.add(Label::new(news).truncate()));
            }
        });
    }
}
