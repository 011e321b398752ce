//! The game's own words, in a project's language.

use std::path::Path;
use std::sync::Arc;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::text::decode;
use pokelenny_files::wording::{quoted, shown};
use pokelenny_pack::{Language, Pack, Question, RichText};
use pokelenny_words::{SHIPPED, Translation, say, tag_of, translate};

use crate::project::{LANGUAGES, MANIFEST, Project};

/// Most formats of bank give a true-or-false question no choices, so their readers supply these.
const SUPPLIED: [&str; 2] = ["True", "False"];

/// The tag that is meant by `name`.
pub(crate) fn read_tag(name: &str) -> Result<String, Diagnostic> {
    tag_of(name).ok_or_else(|| {
        let hint =
            format!("use one of {}, or another tag such as it or pt-PT", SHIPPED.map(|it| it.tag).join(", "));
        Diagnostic::error("bad-language", MANIFEST, format!("{} is not a language's tag", quoted(name)), hint)
    })
}

/// The tag of the project's language. A name that makes no sense has its own error.
pub(crate) fn tag(project: &Project) -> String {
    project.manifest().and_then(|it| tag_of(it.language.as_ref()?)).unwrap_or_else(|| "en".to_owned())
}

/// Each of the project's Fluent files, and the language that it is named after.
pub(crate) fn files(project: &Project) -> impl Iterator<Item = (&Path, Option<String>)> {
    let is_fluent = |path: &&Path| {
        path.starts_with(LANGUAGES) && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ftl"))
    };
    let named = |path: &Path| tag_of(path.file_stem()?.to_str()?);
    project.paths().filter(is_fluent).map(move |path| (path, named(path)))
}

/// The files that the project's language takes lines from: for `pt-BR`, `pt.ftl` and then `pt-BR.ftl`.
pub(crate) fn files_in_use(project: &Project) -> Vec<&Path> {
    let tag = tag(project) + "-";
    let serving = files(project).filter_map(|(path, named)| Some((named? + "-", path)));
    let mut serving: Vec<_> = serving.filter(|(named, _)| tag.starts_with(named)).collect();
    serving.sort();
    serving.into_iter().map(|(_, path)| path).collect()
}

/// The project's language, with its own lines.
pub(crate) fn translation(project: &Project) -> Arc<Translation> {
    let (tag, paths) = (tag(project), files_in_use(project));
    project.remember("words", format!("{tag} {paths:?}"), |source| {
        let (mut own, mut problems) = (Vec::new(), Vec::new());
        for &path in &paths {
            match source.read(path).and_then(|bytes| decode(path, &bytes, None)) {
                Ok(decoded) => {
                    problems.extend(decoded.warning);
                    own.push((path.to_owned(), shown(&decoded.text)));
                }
                Err(error) => problems.push(error),
            }
        }
        let mut translation = translate(&tag, &own);
        translation.problems.extend(problems);
        Arc::new(translation)
    })
}

/// Gives `pack` the project's language.
pub(crate) fn furnish(project: &Project, pack: &mut Pack) {
    pack.language = translation(project).language.clone();
    let questions = pack.maps.iter_mut().flat_map(|it| &mut it.opponents).flat_map(|it| &mut it.questions);
    translate_truths(&pack.language, questions);
}

/// Puts the choices that a reader supplied into `language`.
pub(crate) fn translate_truths<'a>(language: &Language, questions: impl Iterator<Item = &'a mut Question>) {
    if language.messages.is_empty() {
        return;
    }
    let words = ["answer-true", "answer-false"].map(|id| say(language, id, &[]));
    for question in questions.filter(|it| it.choices == SUPPLIED) {
        let mut body = question.body().into_owned();
        for text in body.texts_mut() {
            if let Some(at) = SUPPLIED.iter().position(|it| *it == text.markup()) {
                *text = RichText::literal(&words[at]);
            }
        }
        question.set_body(body);
    }
}
