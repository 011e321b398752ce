//! The form for the selected question.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use egui::{Context, Event, Key, Modifiers, Ui};
use pokelenny_pack::{Body, Bytes, Kind, Part, RichText, Task};
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::project::{OpponentFile, Project};

use super::actions::{self, prompt_id};
use super::fields::{Fields, Pen, heading};
use super::kinds::{self, gaps};
use super::moving::MoveMenu;
use super::pictures::{self, Arrival};
use super::player_view::PlayerView;
use super::writing::format::Format;
use super::writing::toolbar;
use crate::class::answers;
use crate::document::Document;
use crate::platform::Pasted;
use crate::widgets::{self, Side};
use crate::{attach, problems, theme};

#[derive(Default)]
pub(crate) struct Form {
    pub(super) pen: Pen,
    move_menu: MoveMenu,
    /// Pictures that wait for their question to be shown.
    arrivals: Arc<Mutex<Vec<Arrival>>>,
    pub(crate) player_view: PlayerView,
}

impl Form {
    /// Takes the formatting keys while a rich field has the focus. Elsewhere they mean other things.
    pub(crate) fn take_keys(&mut self, ctx: &Context) {
        if self.pen.field.is_some_and(|id| ctx.memory(|memory| memory.has_focus(id))) {
            self.pen.format = toolbar::keys(ctx).or(self.pen.format.take());
        }
    }

    /// Scales a picture in the background, and then puts it in the question that is selected now.
    pub(crate) fn receive(
        &self,
        document: &mut Document,
        source: PathBuf,
        bytes: Bytes,
        stands_for: Option<String>,
    ) {
        let (question, arrivals) =
            (document.selection.writing().cloned().unwrap_or_default(), self.arrivals.clone());
        let scale = move |project| {
            let picture = attach::scale_picture(project, &source, bytes, stands_for.as_deref())?;
            Ok(Arrival { question, picture, stands_for })
        };
        document.in_background("Scaling the picture…", scale, move |document, arrival| match arrival {
            Ok(arrival) => arrivals.lock().map_or((), |mut it| it.push(arrival)),
            Err(error) => document.fail("Could not add the picture", error),
        });
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        if widgets::pressed(ui, Modifiers::COMMAND, Key::Enter) {
            actions::add(ui.ctx(), document);
        }
        if let Some(id) = document.selection.question.clone() {
            answers::show(ui, document, &id);
        }
        let project = document.project().clone();
        let Some((opponent, index)) = actions::selected(&project, &document.selection) else {
            widgets::hint(
                ui,
                "This opponent has no questions yet. Add one, or move one here from another opponent.",
            );
            return;
        };
        let entry = &opponent.questions[index];
        let before = (entry.body(), entry.topic.clone());
        let (mut body, mut topic) = before.clone();
        // Nobody needs telling that a question which they have only just added is empty.
        let is_untouched = body.prompt.markup().is_empty() && body.task.summary().choices.concat().is_empty();
        let faults = if is_untouched { Vec::new() } else { body.faults() };
        self.take_up(&entry.id, &mut body, is_untouched);
        let replaced = self.take_picture(ui, document, &mut body.texts_mut());

        let mut fields = Fields::new(document.project(), &mut self.pen, &faults);
        fields.label = replaced.as_ref().map_or(fields.label, |_| attach::ADD_PICTURE);
        content(ui, &mut fields, &mut body, &mut topic);
        let unused = pictures::show(ui, document, &mut fields, &mut body.texts_mut()).or(replaced);
        offer_markup(ui, &mut fields, &mut body);
        let label = fields.label;
        self.redirect_format(ui);

        if (&body, &topic) != (&before.0, &before.1) {
            let write = |it: &mut OpponentFile| {
                it.questions[index].topic = topic;
                it.questions[index].set_body(body);
            };
            document.edit(label, |project| project.edit_opponent(&opponent.id, write));
            unused.into_iter().for_each(|name| attach::drop_picture(document, label, &name));
        }
        self.buttons(ui, document, opponent, index);
        let subject = Subject::Question(entry.id.clone());
        let others =
            document.problems().iter().filter(|it| !is_untouched && it.subjects().any(|it| *it == subject));
        // The form has shown these at their fields, and sooner.
        let is_shown = |code| SHOWN_AT_FIELDS.contains(&code) || faults.iter().any(|it| it.code() == code);
        others.filter(|it| !is_shown(it.code)).take(4).for_each(|it| problems::note(ui, it));
    }

    /// The form of a question that is in no project yet. `project` sets its formulas.
    pub(crate) fn show_draft(
        &mut self,
        ui: &mut Ui,
        project: &Project,
        id: &str,
        body: &mut Body,
        topic: &mut String,
    ) {
        self.take_keys(ui.ctx());
        let faults = body.faults();
        self.take_up(id, body, false);
        content(ui, &mut Fields::new(project, &mut self.pen, &faults), body, topic);
        self.redirect_format(ui);
    }

    /// Puts the picture of this name where the cursor was.
    pub(crate) fn insert_picture(&mut self, name: String) {
        self.pen.format = Some(Format::Picture(name));
    }

    /// Where the field that a format was meant for has gone, the prompt gets it.
    pub(super) fn redirect_format(&mut self, ui: &Ui) {
        if self.pen.format.is_some() {
            self.pen.field = None;
            ui.ctx().request_repaint();
        }
    }

    /// A question that has no formatting is literal until it is given some. A new one takes markup at once.
    fn take_up(&mut self, id: &str, body: &mut Body, is_untouched: bool) {
        if self.pen.question != id {
            self.pen = Pen { question: id.to_owned(), is_literal: !is_untouched, ..Pen::default() };
        }
        let is_literal =
            |text: &&mut RichText| text.as_literal().is_some_and(|it| RichText::literal(&it) == **text);
        self.pen.is_literal &= body.task.kind() != Kind::Gaps && body.texts_mut().iter().all(is_literal);
        self.pen.field.get_or_insert(prompt_id(id));
    }

    /// Copies in a picture that has arrived. Gives the name of one that it replaces.
    pub(super) fn take_picture(
        &mut self,
        ui: &Ui,
        document: &mut Document,
        texts: &mut [&mut RichText],
    ) -> Option<String> {
        let is_textless_paste = ui.input(|input| input.events.contains(&Event::Paste(String::new())));
        if is_textless_paste && let Some(Pasted::Picture(bytes)) = document.platform.paste() {
            self.receive(document, "pasted.png".into(), bytes, None);
        }
        let is_due = |it: &mut Arrival| it.question == self.pen.question;
        let Arrival { picture, stands_for, .. } = self.arrivals.lock().ok()?.extract_if(.., is_due).next()?;
        document.end_gesture();
        document.edit(attach::ADD_PICTURE, |project| picture.put_in(project))?;
        let name = picture.name;
        let Some((old, alt)) = pictures::of(texts).into_iter().find(|it| Some(&it.0) == stands_for.as_ref())
        else {
            self.insert_picture(name);
            return None;
        };
        pictures::change(texts, &old, Some((&name, &alt)));
        Some(old)
    }

    fn buttons(&mut self, ui: &mut Ui, document: &mut Document, opponent: &OpponentFile, index: usize) {
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            if ui.button("Duplicate question").clicked() {
                actions::duplicate(ui.ctx(), document, index);
            }
            if let Some(to) = self.move_menu.show(ui, document.project(), &opponent.id) {
                actions::hand_over(document, &opponent.questions[index].id, &to);
            }
            if ui.button("Delete question").clicked() {
                actions::delete(document, index);
            }
        });
    }
}

/// The codes of the problems that the form finds for itself, beyond a question's faults.
const SHOWN_AT_FIELDS: [&str; 2] = ["bad-formula", "missing-picture"];

/// All that is typed or ticked.
fn content(ui: &mut Ui, fields: &mut Fields, body: &mut Body, topic: &mut String) {
    header(ui, fields, body, topic);
    prompt(ui, fields, body);
    kinds::show(ui, fields, body);
    heading(ui, "Explanation");
    let explanation = fields.field("Explanation").rows(2).example("Why it is right. Shown after the answer.");
    fields.rich(ui, explanation, &mut body.explanation);
    fields.faults(ui, Part::Explanation);
}

/// The kind and the topic.
fn header(ui: &mut Ui, fields: &mut Fields, body: &mut Body, topic: &mut String) {
    widgets::split(ui, 0.42, |ui, side| match side {
        Side::Left => {
            heading(ui, "Kind");
            let kinds = Kind::ALL.iter().map(|&it| (it, kinds::about(it).0));
            ui.spacing_mut().combo_width = ui.available_width();
            let menu = ui.scope(|ui| widgets::menu(ui, "Kind of question", body.task.kind(), kinds));
            menu.response.on_hover_text(kinds::about(body.task.kind()).1);
            if let Some(kind) = menu.inner {
                (*body, fields.label) = (with_kind(body, kind), "change the kind");
                fields.pen.is_literal &= kind != Kind::Gaps;
            }
        }
        Side::Right => {
            heading(ui, "Topic");
            fields.plain(ui, fields.field("Topic").example("Optional, such as Rivers"), topic);
        }
    });
}

/// With no answer and no blank to make a gap of, the designer is left to choose the first.
fn with_kind(body: &Body, kind: Kind) -> Body {
    let mut new = body.with_kind(kind);
    if let Task::Gaps(task) = &mut new.task
        && body.task.summary().choices.concat().is_empty()
        && !body.prompt.markup().contains("___")
    {
        task.gaps.clear();
        new.prompt = body.prompt.clone();
    }
    new
}

fn prompt(ui: &mut Ui, fields: &mut Fields, body: &mut Body) {
    let has_gaps = body.task.kind() == Kind::Gaps;
    let format = toolbar::show(ui, has_gaps).or(fields.pen.format.take());
    fields.pen.format = format.filter(|it| has_gaps || *it != Format::Gap);
    if fields.pen.format == Some(Format::Gap) {
        fields.pen.field = Some(prompt_id(&fields.pen.question));
    }
    heading(ui, "Question");
    let example = if has_gaps { "The Nile flows through Cairo." } else { "What do you want to ask?" };
    let old = body.prompt.clone();
    fields.rich(ui, fields.field("Question").rows(2).example(example), &mut body.prompt);
    fields.faults(ui, Part::Prompt);
    if let Task::Gaps(task) = &mut body.task
        && old != body.prompt
    {
        gaps::follow([old.markup(), body.prompt.markup()], task, &mut fields.pen.spare_gaps);
    }
}

/// Where a literal question has what would be a formula or a tag, offers to make it one.
fn offer_markup(ui: &mut Ui, fields: &mut Fields, body: &mut Body) {
    let as_markup = |text: &RichText| text.as_literal().map(RichText::from_markup).filter(|it| it != text);
    if fields.pen.is_literal && body.texts_mut().iter().any(|it| as_markup(it).is_some()) {
        widgets::callout(ui, theme::BLUE, |ui| {
            widgets::hint(
                ui,
                "Players see this question exactly as it is typed, with its $, \\ and < signs.",
            );
            if ui.button("Show them as formulas and formatting").clicked() {
                body.texts_mut().into_iter().for_each(|it| *it = as_markup(it).unwrap_or(it.clone()));
                (fields.pen.is_literal, fields.label) = (false, "format the text");
            }
        });
    }
}
