//! What is made of a class's results: a report, and a game of what it missed.

use std::path::Path;
use std::sync::Arc;

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::{count, report};

use super::hand_out;
use super::message::Message;
use crate::attach;
use crate::command::{Command, Destination};
use crate::document::{Document, Findings};

/// The findings by the keys as they are now.
fn findings(document: &mut Document) -> Result<Arc<Findings>, Vec<Diagnostic>> {
    document.settle();
    document.results.findings().ok_or_else(Vec::new)
}

pub(super) fn write(document: &mut Document, path: &Path) -> Result<Message, Vec<Diagnostic>> {
    let findings = findings(document)?;
    let bytes = report::Format::of(path).map(|format| report::render(&findings.analysis, format));
    bytes.and_then(|bytes| hand_out::write(document, path, &bytes)).map_err(|error| vec![error])?;
    let text = format!(
        "The report on {} is in {}.",
        count(findings.analysis.players.len(), "player"),
        path.display()
    );
    Ok(Message::new("The report is saved", text))
}

/// Makes the game in a new folder beside the project's.
pub(super) fn review(document: &mut Document) -> Message {
    let project = document.project().clone();
    let name = format!("{} review", project.root().file_name().unwrap_or_default().display());
    let folder = attach::free_path(&**project.store(), &project.root().with_file_name(""), &name);
    let created = match findings(document).and_then(|it| report::review(&it.analysis, &project, &folder)) {
        Ok(created) => created,
        Err(errors) => return Message::failure("Could not make the game", errors),
    };
    let questions = created.project.opponents().map(|it| it.questions.len()).sum();
    let text = format!(
        "It asks the {} that the class found hardest, until each is answered rightly.\n\nIt is a project of its own, \
         in {}. Open it to hand it out.",
        count(questions, "question"),
        attach::place(&*document.platform, &folder)
    );
    let doubts = created.warnings.into_iter().filter(|it| it.code == "doubtful-key").collect();
    Message::new("The game is ready", text)
        .with(doubts)
        .offering("Open it", Command::Leave(Destination::Project(folder)))
}
