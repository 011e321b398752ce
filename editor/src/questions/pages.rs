//! The pages of a sign or a guide, which are written as a question's text is.

use egui::{Ui, WidgetType};
use pokelenny_pack::{RichText, limits};

use super::fields::{Fields, Pen, small_button};
use super::form::Form;
use super::pictures;
use super::writing::toolbar;
use crate::attach;
use crate::document::Document;
use crate::widgets::{self, Field};

impl Form {
    /// The pages of the thing with an id. Gives what completes "Undo …", and the name of a picture that was taken out.
    pub(crate) fn pages(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        id: &str,
        pages: &mut Vec<String>,
    ) -> (&'static str, Option<String>) {
        if self.pen.question != id {
            self.pen = Pen { question: id.to_owned(), ..Pen::default() };
        }
        self.pen.field.get_or_insert(Field::id("Page 1", id));
        let mut texts = Vec::from_iter(pages.iter().map(RichText::from_markup));
        texts.resize(texts.len().max(1), RichText::default());
        let before = texts.clone();
        let replaced = self.take_picture(ui, document, &mut Vec::from_iter(&mut texts));

        let mut fields = Fields::new(document.project(), &mut self.pen, &[]);
        fields.label = replaced.as_ref().map_or("write the page", |_| attach::ADD_PICTURE);
        fields.pen.format = toolbar::show(ui, false).or(fields.pen.format.take());
        list(ui, &mut fields, &mut texts);
        let unused = pictures::show(ui, document, &mut fields, &mut Vec::from_iter(&mut texts)).or(replaced);
        let label = fields.label;
        self.redirect_format(ui);
        if texts != before {
            *pages = texts.iter().map(|it| it.markup().to_owned()).collect();
        }
        (label, unused)
    }
}

fn list(ui: &mut Ui, fields: &mut Fields, texts: &mut Vec<RichText>) {
    let (mut removed, mut raised, has_several) = (None, None, texts.len() > 1);
    for (index, text) in texts.iter_mut().enumerate() {
        let name = format!("Page {}", index + 1);
        ui.horizontal(|ui| {
            widgets::caption(ui, &name);
            widgets::from_right(ui, |ui| {
                if has_several && small_button(ui, "✕", &format!("Remove page {}", index + 1)) {
                    removed = Some(index);
                }
                if index > 0 && small_button(ui, "↑", &format!("Move page {} earlier", index + 1)) {
                    raised = Some(index);
                }
            });
        });
        ui.add_space(-8.0);
        let field =
            fields.field(&name).rows(4).example("What the player should know. Shift+Enter breaks a line.");
        fields.rich(ui, field, text);
    }
    let add = ui.add_enabled(texts.len() < limits::PAGES, egui::Button::new("+ Page"));
    if widgets::named(add, WidgetType::Button, "Add a page").clicked() {
        texts.push(RichText::default());
        widgets::focus(ui.ctx(), fields.field(&format!("Page {}", texts.len())).id);
        fields.label = "add a page";
    } else if let Some(index) = removed {
        texts.remove(index);
        fields.label = "remove the page";
    } else if let Some(index) = raised {
        texts.swap(index - 1, index);
        fields.label = "move the page";
    }
}
