//! For each purpose of a file or folder: how it is asked for, and what is done with it.

use std::path::{Path, PathBuf};

use pokelenny_pack::Results;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Kind, Store};
use pokelenny_pipeline::project::MANIFEST;

use super::message::Message;
use super::{hand_out, opening, report};
use crate::attach::{self, ends_in};
use crate::command::{Command, Purpose};
use crate::document::{Document, Tab};
use crate::platform::{FileRequest, Wanted};

const PICTURES: &[&str] = &["png", "jpg", "jpeg", "gif", "bmp", "webp", "svg"];
const SHEETS: &[&str] = &["png", "jpg", "jpeg", "gif", "bmp", "webp"];
const BANKS: &[&str] = &[
    "docx", "odt", "md", "html", "htm", "txt", "xlsx", "xlsm", "xls", "ods", "csv", "tsv", "gift", "xml",
    "json", "zip", "h5p", "imscc", "qti",
];
const FONTS: &[&str] = &["ttf", "otf", "ttc"];
const EXPORTS: &[(&str, &str)] = &[
    ("Excel workbook", "xlsx"),
    ("CSV sheet", "csv"),
    ("Moodle XML", "xml"),
    ("Moodle GIFT", "gift"),
    ("QTI, for Canvas", "zip"),
];
const REPORTS: &[(&str, &str)] = &[
    ("Web page, to read or print", "html"),
    ("Excel workbook", "xlsx"),
    ("CSV sheet", "csv"),
    ("JSON", "json"),
];

/// A file that is to be written is named after the `game`.
pub(super) fn request(purpose: &Purpose, folder: PathBuf, game: &str) -> FileRequest {
    let target = |end: &str, formats| Wanted::Target(attach::file_name(game) + end, formats);
    let (title, wanted) = match purpose {
        Purpose::Open => ("Open a project: choose its folder", Wanted::Folder),
        Purpose::OpenZip => ("Open a zipped project", Wanted::File("Zipped projects", &["zip"])),
        Purpose::SaveZip => ("Save the project as a zip", target(" project.zip", &[])),
        Purpose::NewFolder => ("Choose the folder to keep the project in", Wanted::Folder),
        Purpose::Import | Purpose::NewBank => {
            ("Choose your questions", Wanted::File("Question banks", BANKS))
        }
        Purpose::BaseMap | Purpose::OwnMap | Purpose::NewMap => {
            ("Choose a map", Wanted::File("Tiled maps", &["tmx", "tmj", "json"]))
        }
        Purpose::Portrait(_) => ("Choose a portrait", Wanted::File("Pictures", PICTURES)),
        Purpose::Picture | Purpose::PictureFor(_) => ("Choose a picture", Wanted::File("Pictures", PICTURES)),
        Purpose::Tileset => ("Choose a picture of tiles", Wanted::File("Pictures", SHEETS)),
        Purpose::Template => ("Save the template", Wanted::Target("Questions.xlsx".to_owned(), &[])),
        Purpose::Font | Purpose::NewFont => ("Choose a font", Wanted::File("Fonts", FONTS)),
        Purpose::SaveCopy => ("Save a copy: name its new folder", target(" copy", &[])),
        Purpose::Pack => ("Build pack", target(".pack", &[])),
        Purpose::WebPage => ("Export web page", target(".html", &[])),
        Purpose::Scorm(_) => ("Save the SCORM package", target(".zip", &[])),
        Purpose::Results => ("Choose results", Wanted::File("Results and zips", &["json", "zip", "txt"])),
        Purpose::ResultsFolder => ("Choose the folder that holds the results", Wanted::Folder),
        Purpose::Report => ("Save the report", target(" report.html", REPORTS)),
        Purpose::Export => ("Export questions", target(".xlsx", EXPORTS)),
    };
    FileRequest { title, folder, wanted }
}

pub(super) fn is_picture(path: &Path) -> bool {
    ends_in(path, PICTURES) || ends_in(path, &["heic", "avif"])
}

/// What is to be done with files that are dropped on the window. Only results are taken several at a time.
pub(super) fn dropped(store: &dyn Store, paths: Vec<PathBuf>, document: Option<&Document>) -> Vec<Command> {
    let is_results = |path: &PathBuf| {
        ends_in(path, &["json"]) && store.read(path).is_ok_and(|it| Results::from_bytes(&it).is_ok())
    };
    if document.is_some_and(|it| it.selection.tab == Tab::Class || paths.iter().any(is_results)) {
        return paths.into_iter().map(|path| Command::Use(Purpose::Results, path)).collect();
    }
    // A map comes with its tilesets, perhaps in a folder, and a test with its pictures.
    let map = document.filter(|it| it.selection.tab == Tab::Map).and_then(|_| map_among(store, &paths));
    let first = map.or_else(|| paths.iter().find(|it| !is_picture(it)).or(paths.first()).cloned());
    first.into_iter().map(|path| Command::Use(purpose_of(store, &path, document), path)).collect()
}

fn map_among(store: &dyn Store, paths: &[PathBuf]) -> Option<PathBuf> {
    let within = paths.iter().filter(|it| !store.exists(&it.join(MANIFEST))).flat_map(|it| store.list(it));
    paths.iter().cloned().chain(within.flatten().map(|it| it.path)).find(|it| ends_in(it, &["tmx", "tmj"]))
}

/// A file of no known kind is read as questions, so that one such as a PDF gets the reader's advice.
fn purpose_of(store: &dyn Store, path: &Path, document: Option<&Document>) -> Purpose {
    match document {
        _ if store.kind(path) == Some(Kind::Folder) || path.ends_with(MANIFEST) => Purpose::Open,
        _ if opening::is_zipped(store, path) => Purpose::OpenZip,
        Some(it) if it.selection.tab == Tab::Map && ends_in(path, &["tmx", "tmj"]) => Purpose::OwnMap,
        Some(it) if it.selection.tab == Tab::Map && it.selection.writing().is_none() && is_picture(path) => {
            Purpose::Tileset
        }
        Some(_) if is_picture(path) => Purpose::Picture,
        Some(_) => Purpose::Import,
        None => purpose_in_new_project(path),
    }
}

pub(super) fn purpose_in_new_project(path: &Path) -> Purpose {
    let kinds = [(&["tmx", "tmj"][..], Purpose::NewMap), (FONTS, Purpose::NewFont)];
    kinds.into_iter().find(|it| ends_in(path, it.0)).map_or(Purpose::NewBank, |it| it.1)
}

/// `path` with `end` as its extension, unless it has one. "Unit 3.2" has none worth the name.
pub(super) fn ending(path: &Path, end: &str) -> PathBuf {
    let has_one = path.extension().is_some_and(|it| it.to_string_lossy().starts_with(char::is_alphabetic));
    if has_one { path.to_owned() } else { path.with_added_extension(end) }
}

/// What was made of a map that has come in, if there is anything to say.
fn settled(warnings: Vec<Diagnostic>) -> Option<Message> {
    let text = "The Walls tool of the Map tab shows what was taken for walls, and lets you pick otherwise.";
    (!warnings.is_empty()).then(|| Message::new("The map is in the project", text.to_owned()).with(warnings))
}

/// Reads the file into the project, or writes the project to it. Gives what there is to say.
pub(super) fn run(document: &mut Document, purpose: &Purpose, path: &Path) -> Option<Message> {
    document.end_gesture();
    let with = |end| ending(path, end);
    let (failure, outcome) = match purpose {
        Purpose::Pack => ("Could not build the pack", hand_out::write_pack(document, &with("pack"))),
        Purpose::WebPage => ("Could not export the web page", hand_out::write_page(document, &with("html"))),
        Purpose::Export => {
            ("Could not export the questions", hand_out::write_questions(document, &with("xlsx")))
        }
        Purpose::Scorm(edition) => {
            ("Could not save the package", hand_out::write_package(document, *edition, &with("zip")))
        }
        Purpose::Report => ("Could not save the report", report::write(document, &with("html"))),
        Purpose::Results | Purpose::ResultsFolder => {
            document.results.add(path.to_owned());
            document.selection.tab = Tab::Class;
            return None;
        }
        Purpose::SaveCopy => {
            let done = Message::new("The copy is saved", format!("It is in {}.", path.display()));
            let copied = document.project().copy_to(&*document.platform.store(), path);
            ("Could not save the copy", copied.map(|()| done).map_err(|error| vec![error]))
        }
        Purpose::Portrait(id) => {
            attach::portrait(document, id, path);
            return None;
        }
        Purpose::Font => return attach::font(document, Some(path)).and(None),
        Purpose::BaseMap => return attach::map(document, None, path).and_then(settled),
        Purpose::OwnMap => {
            let map = document.selection.map_index(document.project())?;
            return attach::map(document, Some(map), path).and_then(settled);
        }
        _ => return None,
    };
    Some(outcome.unwrap_or_else(|errors| Message::failure(failure, errors)))
}
