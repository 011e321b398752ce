//! Whether a question has the pictures that it needs to be in play.

use pokelenny_pack::Body;

use super::assets::asset_path;
use crate::examine::{Examined, pictures_of};
use crate::project::Project;

/// The pictures of `body` that are missing or damaged. They keep its question out of play.
pub fn lacking_pictures(project: &Project, body: &Body) -> Vec<String> {
    pictures_of(body).into_iter().filter(|it| is_lacking(project, it)).collect()
}

/// Whether every picture of `question` can be shown.
pub(crate) fn has_pictures(project: &Project, question: &Examined) -> bool {
    !question.pictures.iter().any(|it| is_lacking(project, it))
}

fn is_lacking(project: &Project, name: &str) -> bool {
    #[cfg(feature = "typeset")]
    if super::rich::illustration(project, name).is_err() {
        return true;
    }
    is_missing(project, name)
}

pub(crate) fn is_missing(project: &Project, name: &str) -> bool {
    !asset_path(name).is_ok_and(|it| project.contains(&it))
}
