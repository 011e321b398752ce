//! Turning the open project, saved or not, into something to play.

use std::path::Path;
use std::sync::Arc;

use pokelenny_pack::{Pack, Pos};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::web;
use pokelenny_pipeline::{bank, count, zipped};

use super::message::Message;
use crate::document::Document;

/// A game that the window is asked to run.
pub(crate) struct PlayTest {
    pub(crate) pack: Arc<Pack>,
    pub(crate) map: usize,
    /// An index into that map's opponents.
    pub(crate) opponent: Option<usize>,
    /// The tile of the thing to start beside.
    pub(crate) thing: Option<Pos>,
}

/// The game as it stands, from the selected opponent, thing or map.
pub(super) fn play_test(document: &mut Document) -> Option<PlayTest> {
    document.await_chores();
    // Building a draft here is quicker than waiting for the checks of an earlier edit to end.
    let pack = document
        .current_draft()
        .cloned()
        .map_or_else(|| pokelenny_pipeline::build_draft(document.project()).map(Arc::new), Ok);
    let pack = pack.map_err(|error| document.fail("The game cannot start", error)).ok()?;
    let map =
        document.selection.map_index(document.project()).filter(|&it| it < pack.maps.len()).unwrap_or(0);
    let selected = document.selection.opponent.as_ref();
    let opponent = pack.maps[map].opponents.iter().position(|it| Some(&it.id) == selected);
    let thing = pack.maps[map]
        .things
        .iter()
        .find(|it| Some(&it.id) == document.selection.thing.as_ref())
        .map(|it| it.place);
    Some(PlayTest { pack, map, opponent, thing })
}

/// The finished pack, or the errors that stand in its way.
pub(super) fn finished(project: &Project) -> Result<Pack, Vec<Diagnostic>> {
    let built = pokelenny_pipeline::build(project);
    built.pack.ok_or_else(|| built.diagnostics.into_iter().filter(Diagnostic::is_error).collect())
}

pub(super) fn write_pack(document: &Document, path: &Path) -> Result<Message, Vec<Diagnostic>> {
    let refused = |error: pokelenny_pack::PackError| {
        vec![Diagnostic::error("bad-pack", path, error.to_string(), "make the project smaller")]
    };
    write(document, path, &finished(document.project())?.to_bytes().map_err(refused)?)
        .map_err(|error| vec![error])?;
    let name = path.file_name().unwrap_or_default().display();
    let text =
        format!("The game is in {}.\n\nPlayers open it with: pokelenny --pack \"{name}\"", path.display());
    Ok(Message::new("The pack is ready", text))
}

pub(super) fn write_page(document: &Document, path: &Path) -> Result<Message, Vec<Diagnostic>> {
    let pack = finished(document.project())?;
    pokelenny_pipeline::guard_output(document.project(), path).map_err(|error| vec![error])?;
    let written = document
        .platform
        .web_runtime()
        .and_then(|runtime| web::write_in(&*document.platform.store(), &pack, &runtime, path));
    let megabytes = written.map_err(|error| vec![error])? as f64 / 1e6;
    let text = format!(
        "The whole game is in {} ({megabytes:.1} MB).\n\nSend that one file to your players, or put it on any \
         website. It opens in a browser, even offline.",
        path.display()
    );
    Ok(Message::new("The web page is ready", text))
}

pub(super) fn write_package(
    document: &Document,
    edition: web::Edition,
    path: &Path,
) -> Result<Message, Vec<Diagnostic>> {
    let pack = finished(document.project())?;
    let bytes =
        document.platform.web_runtime().and_then(|runtime| web::package(&pack, &runtime, edition, path));
    bytes.and_then(|bytes| write(document, path, &bytes)).map_err(|error| vec![error])?;
    let text = format!(
        "It is in {}.\n\nAdd it to your course as a SCORM package, without unpacking it. The platform then keeps each \
         learner's progress, score and answers.",
        path.display()
    );
    Ok(Message::new("The package is ready", text))
}

pub(super) fn write_questions(document: &Document, path: &Path) -> Result<Message, Vec<Diagnostic>> {
    let export = || {
        let (format, mut exported) =
            (bank::Format::of(path)?, pokelenny_pipeline::export(document.project())?);
        let (bytes, losses) = bank::export_with_warnings(&exported.items, format, path);
        exported.warnings.extend(losses);
        write(document, path, &bytes).map(|()| exported)
    };
    let exported = export().map_err(|error| vec![error])?;
    let text = format!(
        "Wrote {} to {}.\n\nEdit that file and import it again, and each question is updated in its place.",
        count(exported.written(&exported.warnings), "question"),
        path.display()
    );
    Ok(Message::new("The questions are exported", text).with(exported.warnings))
}

pub(super) fn write_project(document: &mut Document, path: &Path) -> Result<(), Diagnostic> {
    document.platform.working("Packing the project…");
    document.refresh_paintings();
    document.platform.store().write(path, &zipped::write(document.project(), path)?)?;
    document.tell(format!("The project is in {}", path.display()));
    Ok(())
}

pub(super) fn write_template(store: &dyn Store, path: &Path) -> Result<Message, Diagnostic> {
    store.write(path, &bank::template())?;
    let text = format!(
        "{} shows how to write every kind of question.\n\nPut your own in place of the examples, and then import it.",
        path.display()
    );
    Ok(Message::new("The template is saved", text))
}

/// Never over one of the project's own files.
pub(super) fn write(document: &Document, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    pokelenny_pipeline::guard_output(document.project(), path)?;
    document.platform.store().write(path, bytes)
}
