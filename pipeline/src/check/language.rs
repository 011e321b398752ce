//! A project's language, and its own Fluent files.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{count, list};
use pokelenny_words::Shipped;

use crate::media::words;
use crate::project::{LANGUAGES, Project};

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    let Some(manifest) = project.manifest() else { return };
    if let Some(Err(error)) = manifest.language.as_deref().map(words::read_tag) {
        return problems.push(error.at_line(project.manifest.line("language")));
    }
    let (tag, translation) = (words::tag(project), words::translation(project));
    problems.extend(translation.problems.iter().cloned());
    let in_use = words::files_in_use(project);
    let lacking = &translation.untranslated;
    if Shipped::of(&tag).is_none() && !lacking.is_empty() {
        problems.push(match in_use.last() {
            Some(&path) => {
                let message = format!(
                    "English stands in for {}: {}",
                    count(lacking.len(), "message"),
                    list(lacking, 8)
                );
                Diagnostic::warning("not-translated", path, message, "add a line for each")
            }
            None => {
                let message =
                    format!("the game does not come in \"{tag}\", so its own words stay in English");
                let hint =
                    format!("run `pokelenny-pipeline language {tag}`, and translate {LANGUAGES}/{tag}.ftl");
                project.manifest.warning("not-translated", "language", message, hint)
            }
        });
    }
    if let Some((path, named)) = words::files(project).next().filter(|_| in_use.is_empty()) {
        let hint = match named {
            Some(named) => {
                format!("set the project's \"language\" to \"{named}\", or name the file {tag}.ftl")
            }
            None => format!("name the file after its language's tag, such as {tag}.ftl"),
        };
        let message = format!("the game does not use this file, since its language is \"{tag}\"");
        problems.push(Diagnostic::warning("unused-words", path, message, hint));
    }
}
