//! Giving a project's questions back as a bank's.

use std::path::Path;

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::store::Source;
use pokelenny_files::wording::quoted;

use crate::media;
use crate::project::Project;

/// A project's questions as a bank's items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The questions from north to south, with their pictures. An item's category is its topic, or else its map's name.
    pub items: Vec<Item>,
    /// A warning for each question that has no key, and so is left out.
    pub warnings: Vec<Diagnostic>,
}

/// Every question, for [`bank::export`](crate::bank::export). It fails if a file does not parse.
pub fn export(project: &Project) -> Result<Exported, Diagnostic> {
    project.require_readable()?;
    let mut exported = Exported::default();
    for (map, opponent) in project.in_order() {
        for question in &opponent.questions {
            let body = question.body();
            if !question.has_key() {
                let path = project.opponent_path(&opponent.id).unwrap_or(Path::new(""));
                let message = format!("{} is left out, because it has no key", quoted(&body.prompt.plain()));
                let warning = Diagnostic::warning("missing-key", path, message, "mark its right answer");
                exported.warnings.push(warning.about(Subject::Question(question.id.clone())));
                continue;
            }
            let picture =
                |name: String| Some((name.clone(), project.read(&media::asset_path(&name).ok()?).ok()?));
            let pictures = media::pictures_of(&body).into_iter().filter_map(picture).collect();
            let mut item = Item::new(body);
            (item.id, item.pictures) = (Some(question.id.clone()), pictures);
            item.opponent = Some(opponent.name.clone());
            item.opponent_role = Some(opponent.role.clone()).filter(|it| !it.is_empty());
            let topic = Some(&question.topic).filter(|it| !it.is_empty());
            item.category = topic.or(map.map(|index| &project.maps()[index].name)).cloned();
            item.line = exported.items.len() + 1;
            exported.items.push(item);
        }
    }
    Ok(exported)
}

impl Exported {
    /// How many of the items are in a file whose writing gave these warnings.
    pub fn written(&self, losses: &[Diagnostic]) -> usize {
        self.items.len().saturating_sub(losses.iter().filter(|it| it.code == "left-out").count())
    }
}
