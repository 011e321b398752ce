//! What a project's texts need in order to be shown, and where each need arises.

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::wording::shown;
use pokelenny_pack::{Block, Body, Inline, Kind, RichText};

use crate::examine::{self, Examined};
use crate::project::{Document, OpponentFile, Project};
use crate::world;

/// A text's key in its file, and whose text it is.
#[derive(Clone)]
pub(crate) struct Place {
    key: String,
    subject: Option<Subject>,
}

impl Place {
    pub(crate) fn is_of_a_thing(&self) -> bool {
        matches!(self.subject, Some(Subject::Thing(_)))
    }
}

/// The needs of some texts.
#[derive(Default)]
pub(crate) struct Needs {
    /// Each character that is drawn and is not ASCII, where it first stands.
    pub(crate) chars: Vec<(char, Arc<Place>)>,
    seen: BTreeSet<char>,
    /// The words of scripts that leave no space between them.
    pub(crate) words: BTreeSet<String>,
    /// The characters of code.
    pub(crate) code: BTreeSet<char>,
    /// Each formula's source, and whether it is on display.
    pub(crate) formulas: Vec<(String, bool, Arc<Place>)>,
    /// Each picture's name.
    pub(crate) pictures: Vec<(String, Arc<Place>)>,
}

/// The needs of one of a project's files.
pub(crate) struct Surveyed<'a> {
    pub(crate) needs: Arc<Needs>,
    warn: Box<dyn Fn(&str) -> Diagnostic + 'a>,
}

impl Surveyed<'_> {
    /// A warning at `place`, which is one of this file's.
    pub(crate) fn warning(
        &self,
        place: &Place,
        code: &'static str,
        message: String,
        hint: &str,
    ) -> Diagnostic {
        let mut warning = (self.warn)(&place.key);
        (warning.code, warning.message, warning.hint) = (code, message, hint.to_owned());
        warning.subject.clone_from(&place.subject);
        warning
    }
}

/// The manifest, the Reaper's file and each opponent's.
pub(crate) fn of(project: &Project) -> Vec<Surveyed<'_>> {
    let (mut titles, mut reaper) = (Needs::default(), Needs::default());
    if let Some(manifest) = project.manifest() {
        #[cfg(feature = "typeset")]
        for message in super::words::translation(project).language.messages.values() {
            titles.add_text(message, &place("language", None));
        }
        titles.add_text(&manifest.title, &place("title", None));
        titles.add_text(&manifest.subtitle, &place("subtitle", None));
        for (index, map) in manifest.maps.iter().enumerate() {
            titles.add_text(
                &map.name,
                &place(&format!("maps.{index}.name"), Some(Subject::Map(map.id.clone()))),
            );
        }
        (0..world::sketches(project).len()).for_each(|map| titles.add_things(project, map));
        let rules =
            project.reaper().filter(|_| manifest.reaper).and_then(|it| serde_json::to_string(it).ok());
        reaper.add_text(&rules.unwrap_or_default(), &place("", None));
    }
    let settings = [
        Surveyed { needs: titles.into(), warn: Box::new(|key| project.manifest.warning("", key, "", "")) },
        Surveyed { needs: reaper.into(), warn: Box::new(|key| project.reaper.warning("", key, "", "")) },
    ];
    settings.into_iter().chain(project.opponent_documents().map(|it| opponent(project, it))).collect()
}

/// Every character in `survey` that is drawn and is not ASCII.
pub(crate) fn chars(survey: &[Surveyed]) -> BTreeSet<char> {
    survey.iter().flat_map(|it| it.needs.seen.iter().copied()).collect()
}

fn opponent<'a>(project: &Project, document: &'a Document<OpponentFile>) -> Surveyed<'a> {
    let needs = project.remember_of("needs", &document.path, || {
        let mut needs = Needs::default();
        let Some(file) = &document.value else { return Arc::new(needs) };
        let lines = [
            ("name", &file.name),
            ("role", &file.role),
            ("greeting", &file.greeting),
            ("parting", &file.parting),
        ];
        for (key, text) in lines {
            needs.add_text(text, &place(key, Some(Subject::Opponent(file.id.clone()))));
        }
        for (index, Examined { question, .. }) in examine::questions(project, document).iter().enumerate() {
            let subject = || Some(Subject::Question(question.id.clone()));
            needs.add_body(question.body().into_owned(), |key| {
                place(&format!("questions.{index}.{key}"), subject())
            });
        }
        Arc::new(needs)
    });
    Surveyed { needs, warn: Box::new(|key| document.warning("", key, "", "")) }
}

fn place(key: &str, subject: Option<Subject>) -> Arc<Place> {
    Arc::new(Place { key: key.to_owned(), subject })
}

impl Needs {
    /// The needs of questions that stand nowhere.
    pub(super) fn of(bodies: &[Body]) -> Self {
        let mut needs = Self::default();
        bodies.iter().for_each(|body| needs.add_body(body.clone(), |key| place(key, None)));
        needs
    }

    fn add_things(&mut self, project: &Project, map: usize) {
        for (slot, world::Placed { entry, .. }) in world::of(project, map).iter().enumerate() {
            let at = |key: &str| {
                place(&format!("maps.{map}.things.{slot}.{key}"), Some(Subject::Thing(entry.id.clone())))
            };
            for (key, text) in
                [("name", &entry.name), ("greeting", &entry.greeting), ("parting", &entry.parting)]
            {
                self.add_text(text, &at(key));
            }
            for (index, page) in entry.pages.iter().enumerate() {
                self.add_rich(&RichText::from_markup(page.as_str()), || at(&format!("pages.{index}")));
            }
        }
    }

    fn add_body(&mut self, mut body: Body, at: impl Fn(&str) -> Arc<Place>) {
        self.add_rich(&take(&mut body.prompt), || at("prompt"));
        self.add_rich(&take(&mut body.explanation), || at("explanation"));
        for text in body.texts_mut() {
            self.add_rich(&take(text), || at("choices"));
        }
        // What is left of the task is plain: answers to type, and units.
        if body.task.kind() != Kind::Single {
            self.add_text(&serde_json::to_string(&body.task).unwrap_or_default(), &at(""));
        }
    }

    fn add_rich(&mut self, text: &RichText, place: impl FnOnce() -> Arc<Place>) {
        // Most texts of most games need nothing.
        if text.markup().bytes().all(|it| it.is_ascii() && !b"<$\\".contains(&it)) {
            return;
        }
        let place = place();
        for block in text.blocks() {
            for inline in block.lines().into_iter().flatten() {
                match inline {
                    Inline::Text { text, style } => {
                        self.add_text(text, &place);
                        if style.code || matches!(block, Block::Code(_)) {
                            self.code.extend(shown(text).chars());
                        }
                    }
                    Inline::Formula { tex, display } => {
                        self.add_text(tex, &place);
                        self.formulas.push((tex.clone(), *display, place.clone()));
                    }
                    Inline::Picture { file, alt } => {
                        self.add_text(alt, &place);
                        self.pictures.push((file.clone(), place.clone()));
                    }
                    _ => {}
                }
            }
        }
    }

    fn add_text(&mut self, text: &str, place: &Arc<Place>) {
        #[cfg(feature = "typeset")]
        self.words.extend(pokelenny_typeset::unspaced_words(&shown(text)).map(str::to_owned));
        let new = drawn(text).into_iter().filter(|&char| self.seen.insert(char));
        self.chars.extend(new.map(|char| (char, place.clone())));
    }
}

/// The characters of `text` that need a glyph, other than ASCII.
pub(crate) fn drawn(text: &str) -> Vec<char> {
    let is_invisible = |char| matches!(char, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    shown(text).chars().filter(|&it| !(it.is_ascii() || it.is_whitespace() || is_invisible(it))).collect()
}
