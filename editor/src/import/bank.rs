//! A question bank on its way in: its items to look at and mend, its warnings, and how it is read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Color32, Context, RichText, ScrollArea, TextEdit, Ui, WidgetType};
use pokelenny_pack::Bytes;
use pokelenny_pipeline::diagnostic::{Diagnostic, Fix};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{count, media};

use super::entries::{Choice, Entries, Entry, State};
use super::list::{List, Tags};
use super::reading::Reading;
use super::studio::Studio;
use super::{detail, settings};
use crate::platform::Platform;
use crate::questions::{Form, PlayerView};
use crate::{problems, theme, widgets};

/// That of a dialog which shows one.
pub(super) const WIDTH: f32 = 1_190.0;
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Text,
    Items,
    Changes,
    Warnings,
    Settings,
}

/// What would come of the bank, as far as that is known.
#[derive(Default)]
pub(super) struct Outlook<'a> {
    pub(super) warnings: &'a [Diagnostic],
    pub(super) tags: Option<&'a Tags>,
    /// A page of what it does to the project's questions: its name, its colour and its contents.
    pub(super) changes: Option<(String, Color32, Contents<'a>)>,
}

type Contents<'a> = &'a mut dyn FnMut(&mut Ui);

pub(crate) struct BankView {
    pub(super) reading: Reading,
    /// Rises whenever what would be imported changes.
    pub(super) revision: u64,
    /// Rises whenever it is read, so that no field's state passes to another item.
    readings: u64,
    entries: Entries,
    studio: Studio,
    page: Page,
    list: List,
    form: Form,
}

impl BankView {
    /// Its items are shown with the art of `project`, or else of a new one.
    pub(crate) fn new(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        reading: Reading,
        project: Option<&Project>,
    ) -> Result<Self, Diagnostic> {
        platform.working("Reading the questions…");
        let studio = Studio::new(platform, ctx, &reading.path, project)?;
        let (entries, list, form) = Default::default();
        let mut view =
            Self { reading, revision: 0, readings: 0, entries, studio, page: Page::Items, list, form };
        view.read_again();
        if view.entries.all.is_empty() {
            view.page = if view.reading.pasted.is_some() { Page::Text } else { Page::Settings };
        }
        Ok(view)
    }

    /// The same bank, with all that was done to it, on its way into `project` instead.
    pub(crate) fn bound_for(mut self, project: &Project) -> Self {
        self.studio.move_to(project);
        self.read_again();
        self
    }

    /// Looks again, now that there may be more.
    pub(crate) fn find_fonts(&mut self) {
        self.studio.prepare(&self.entries);
        self.revision += 1;
    }

    pub(super) fn has_items(&self) -> bool {
        self.entries.all.iter().any(Entry::is_taken)
    }

    /// Whether the designer has done more than a stray key should throw away.
    pub(super) fn has_work(&self) -> bool {
        self.entries.all.iter().any(Entry::is_mended) || self.reading.pasted.is_some() && self.readings > 1
    }

    /// Its path, what is to be imported, and the missing pictures that have been supplied for that.
    pub(super) fn offer(&self) -> (PathBuf, Choice, BTreeMap<String, Bytes>) {
        let (choice, mut pictures) = (self.entries.choice(), self.studio.supplied.clone());
        pictures.retain(|name, _| {
            choice.bank.items.iter().any(|it| media::pictures_of(&it.body()).contains(name))
        });
        (self.reading.path.clone(), choice, pictures)
    }

    /// Turns to the control that would mend a problem.
    pub(crate) fn turn_to(&mut self, fix: Option<Fix>) {
        let is_with_items =
            matches!(fix, Some(Fix::AddPicture | Fix::MarkKey | Fix::ChoosePairStyle | Fix::ChooseLanguage));
        self.page = if is_with_items { Page::Items } else { Page::Settings };
    }

    /// Takes a picture for the selected item: for the one that it lacks, or else as a new one.
    pub(crate) fn take_picture(
        &mut self,
        source: &Path,
        bytes: Bytes,
        stands_for: Option<String>,
    ) -> Result<(), Diagnostic> {
        self.studio.verify_picture(source, &bytes)?;
        let Some(entry) = self.entries.listed.get(self.list.row).map(|&it| &mut self.entries.all[it]) else {
            return Ok(());
        };
        if let Some(name) = stands_for.or_else(|| entry.lacking.first().cloned()) {
            self.studio.supplied.insert(name, bytes);
            self.studio.prepare(&self.entries);
            self.find_pictures();
        } else {
            let name = format!(
                "{:08x}-{}",
                crc32fast::hash(&bytes),
                source.file_name().unwrap_or_default().display()
            );
            entry.item.pictures.insert(name.clone(), bytes);
            self.form.insert_picture(name);
        }
        self.revision += 1;
        Ok(())
    }

    fn read_again(&mut self) {
        self.reading.read_again();
        let before = std::mem::take(&mut self.entries);
        if let Ok(bank) = &mut self.reading.read {
            self.entries = Entries::take(bank, before);
        }
        self.find_pictures();
        self.entries.sort();
        self.studio.prepare(&self.entries);
        (self.revision, self.readings, self.list) = (self.revision + 1, self.readings + 1, List::default());
    }

    fn find_pictures(&mut self) {
        let missing = self.studio.missing(&self.entries.wanting_pictures());
        self.entries.note_missing(&missing);
    }

    /// Fills the dialog, but for the height that it needs `below`.
    pub(super) fn show(&mut self, ui: &mut Ui, below: f32, Outlook { warnings, tags, changes }: Outlook) {
        self.studio.poll(ui.ctx());
        let mut options = self.reading.options.clone();
        // The list has these, item by item.
        let is_general = |it: &&Diagnostic| it.fix != Some(Fix::AddPicture);
        let own = self.reading.read.iter().flat_map(|it| &it.warnings);
        let warnings = Vec::from_iter(own.chain(warnings).filter(is_general).cloned());
        ui.horizontal(|ui| {
            self.tabs(ui, warnings.len(), changes.as_ref().map(|it| (it.0.clone(), it.1)));
            widgets::from_right(ui, |ui| settings::quick(ui, &self.reading, &mut options));
        });
        let height =
            (ui.ctx().screen_rect().height() - ui.min_rect().height() - below - 90.0).clamp(120.0, 640.0);
        let mut is_edited = false;
        egui::Frame::new().stroke((1.0, theme::LINE)).corner_radius(8).inner_margin(8).show(ui, |ui| {
            ui.set_min_size(egui::vec2(ui.available_width(), height));
            let area = area(self.page as u8, height);
            match (self.page, changes) {
                (Page::Text, _) => is_edited = area.show(ui, |ui| self.text(ui, height)).inner,
                (Page::Changes, Some((.., contents))) => area.show(ui, contents).inner,
                (Page::Warnings, _) => area.show(ui, |ui| notes(ui, &warnings)).inner,
                (Page::Settings, _) => {
                    area.show(ui, |ui| settings::show(ui, &self.reading, &mut options)).inner
                }
                _ if self.entries.all.is_empty() => settings::refusal(ui, &self.reading),
                _ => self.items(ui, height, tags.unwrap_or(&Tags::new())),
            }
        });
        if std::mem::replace(&mut self.reading.options, options) != self.reading.options || is_edited {
            self.read_again();
        }
    }

    fn tabs(&mut self, ui: &mut Ui, warnings: usize, changes: Option<(String, Color32)>) {
        let [skipped, lacking, unsure] =
            [State::Skipped, State::LacksPicture, State::Unsure].map(|it| self.entries.count(it));
        let parts = [
            (skipped, "skipped"),
            (lacking + unsure, "to check"),
            (self.entries.count(State::LeftOut), "left out"),
        ];
        let parts = parts.iter().filter(|it| it.0 > 0).map(|(number, what)| format!(", {number} {what}"));
        let items = count(self.entries.taken(), "question") + &String::from_iter(parts);
        let color = match (skipped, lacking + unsure) {
            (0, 0) if self.has_items() => theme::GREEN,
            (0, 1..) => theme::AMBER,
            _ => theme::RED,
        };
        let settings = if self.reading.sheet.is_some() { "Columns" } else { "How it is read" };
        let tabs = [
            (Page::Text, self.reading.pasted.as_ref().map(|_| ("Your text".to_owned(), theme::INK))),
            (Page::Items, Some((items, color))),
            (Page::Changes, changes),
            (
                Page::Warnings,
                Some((count(warnings, "warning"), if warnings == 0 { theme::MUTED } else { theme::AMBER })),
            ),
            (Page::Settings, Some((settings.to_owned(), theme::INK))),
        ];
        for (page, (name, color)) in tabs.into_iter().filter_map(|(page, it)| Some((page, it?))) {
            ui.selectable_value(
                &mut self.page,
                page,
                RichText::new(name).font(theme::bold(13.0)).color(color),
            );
        }
    }

    /// Gives whether it was edited.
    fn text(&mut self, ui: &mut Ui, height: f32) -> bool {
        const EXAMPLE: &str = "Paste a test or a list of terms here, or type one:\n\n\
            1. Which river flows through Cairo?\nA) Congo\nB) Nile\nC) Niger\nAnswer: B";
        let Some(text) = &mut self.reading.pasted else { return false };
        let example = RichText::new(EXAMPLE).color(theme::MUTED.gamma_multiply(0.7));
        let field = TextEdit::multiline(text).code_editor().hint_text(example).desired_width(f32::INFINITY);
        let field = ui.add(field.min_size(egui::vec2(0.0, height)));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        widgets::named(field, WidgetType::TextEdit, "Pasted text").changed()
    }

    fn items(&mut self, ui: &mut Ui, height: f32, tags: &Tags) {
        let width = ui.available_width() - 2.0 * ui.spacing().item_spacing.x;
        let column = |ui: &mut Ui, share: f32, contents: &mut dyn FnMut(&mut Ui)| {
            ui.vertical(|ui| {
                ui.set_width((width * share).floor());
                contents(ui);
            });
        };
        ui.horizontal_top(|ui| {
            column(ui, 0.25, &mut |ui| self.list.show(ui, area("list", height), &self.entries, tags));
            let index = self.entries.listed[self.list.row];
            column(ui, 0.37, &mut |ui| {
                area("shown", height).show(ui, |ui| self.compare(ui, index, height)).inner
            });
            column(ui, 0.38, &mut |ui| self.mend(ui, index, height));
        });
    }

    /// An item's lines, over the battle screen that they give.
    fn compare(&mut self, ui: &mut Ui, index: usize, height: f32) {
        const CAPTIONS: f32 = 92.0;
        const FEWEST_LINES: f32 = 64.0;
        let entry = &self.entries.all[index];
        let width =
            ui.available_width().min((height - CAPTIONS - FEWEST_LINES).max(160.0) / PlayerView::height(1.0));
        detail::source(ui, entry, (height - CAPTIONS - PlayerView::height(width)).max(FEWEST_LINES));
        if entry.body().is_some() {
            ui.set_max_width(width);
            self.studio.show(ui, entry.current());
        }
    }

    fn mend(&mut self, ui: &mut Ui, index: usize, height: f32) {
        let next = self.entries.next_in_need(self.list.row);
        let entry = &mut self.entries.all[index];
        let (mut changed, was_mended) = (false, entry.is_mended());
        ui.horizontal(|ui| {
            changed = ui.checkbox(&mut entry.is_left_out, "Leave it out").changed();
            if let Some(next) = next
                && widgets::from_right(ui, |ui| ui.button("Next that needs a look ▸").clicked())
            {
                self.list.row = next;
            }
        });
        let id = format!("item {index} of reading {}", self.readings);
        area(&id, height - 36.0).show(ui, |ui| {
            changed |= detail::mend(ui, &mut self.form, &self.studio.project, &id, entry);
        });
        if was_mended && !entry.is_mended() {
            self.find_pictures();
        }
        if changed {
            self.revision += 1;
            ui.ctx().request_repaint();
        }
    }
}

fn area(salt: impl std::hash::Hash, height: f32) -> ScrollArea {
    ScrollArea::vertical().id_salt(salt).auto_shrink(false).max_height(height).min_scrolled_height(height)
}

fn notes(ui: &mut Ui, warnings: &[Diagnostic]) {
    if warnings.is_empty() {
        widgets::hint(ui, "Nothing had to be guessed.");
    }
    for warning in warnings.iter().take(MOST_WARNINGS) {
        let mut warning = warning.clone();
        if let Some(line) = warning.line {
            warning.message = format!("line {line}: {}", warning.message);
        }
        problems::note(ui, &warning);
    }
    if warnings.len() > MOST_WARNINGS {
        widgets::hint(ui, format!("…and {} more", warnings.len() - MOST_WARNINGS));
    }
}
