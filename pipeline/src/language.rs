//! Choosing the language of a game's own words, and guessing it from the questions.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Inline;
pub use pokelenny_words::{SHIPPED, Shipped};
use pokelenny_words::{Translation, source, translate};
use serde_json::Value;
use whatlang::Lang;

use crate::media::words;
use crate::project::{LANGUAGES, Manifest, Project};

/// The questions that a guess looks at.
const SAMPLE: usize = 200;

const HEADING: &str = "\
### This game's own words, in Fluent. Change what follows each =, and keep what is in { braces }.
### A line that you delete is the game's own again.

";

/// The language that some questions seem to be in. It is shown as a sentence for their writer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// Its name in English.
    pub name: &'static str,
    /// Its tag, if the game comes in it.
    pub tag: Option<&'static str>,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match self.tag {
            Some(_) => "so the game is too",
            None => "which the game lacks, so its own words are in English",
        };
        write!(f, "The questions seem to be in {}, {outcome}.", self.name)
    }
}

/// The language of `items`, if that is plain and is not English.
///
/// Choices do not count, since a test of French may well ask in English. Nor do formulas and code.
pub fn guess<'a>(items: impl IntoIterator<Item = &'a Item>) -> Option<Guess> {
    let mut prose = BTreeSet::new();
    for item in items.into_iter().take(SAMPLE) {
        let body = item.body();
        for block in [&body.prompt, &body.explanation].into_iter().flat_map(|it| it.blocks()) {
            let is_code = matches!(block, pokelenny_pack::Block::Code(_));
            for inline in block.lines().into_iter().flatten().filter(|_| !is_code) {
                if let Inline::Text { text, style } = inline
                    && !style.code
                {
                    prose.extend(text.split_whitespace().map(|word| word.replace(is_arabic_mark, "")));
                }
            }
        }
    }
    // Each word counts once, so that a phrase which every question repeats does not pass for much evidence.
    let found =
        whatlang::detect(&Vec::from_iter(prose).join(" ")).filter(whatlang::Info::is_reliable)?.lang();
    let name = if found == Lang::Cmn { "Chinese" } else { found.eng_name() };
    let tag = SHIPPED.iter().find(|it| it.name == name).map(|it| it.tag);
    (found != Lang::Eng).then_some(Guess { name, tag })
}

/// Schoolbooks write the short vowels, which the detector has never seen.
fn is_arabic_mark(character: char) -> bool {
    matches!(character, '\u{640}' | '\u{64b}'..='\u{652}')
}

/// The tag of the project's language.
pub fn of(project: &Project) -> String {
    words::tag(project)
}

/// The tags of the languages that the project could have: those shipped, and those that it has a file for.
pub fn offered(project: &Project) -> Vec<String> {
    let own: BTreeSet<_> = words::files(project).filter_map(|(_, tag)| tag).chain([of(project)]).collect();
    let others = own.into_iter().filter(|tag| SHIPPED.iter().all(|it| it.tag != tag));
    SHIPPED.iter().map(|it| it.tag.to_owned()).chain(others).collect()
}

/// Gives the project the language with this tag or name, in memory.
///
/// Every role, line and map's name that is still as a new project has it, in any language, is put into this one.
pub fn set(project: &mut Project, name: &str) -> Result<(), Diagnostic> {
    let tag = words::read_tag(name)?;
    let mut known = Vec::from(SHIPPED.map(|it| translate(it.tag, &[])));
    known.push(Translation::clone(&words::translation(project)));
    project.transact(|project| {
        project.edit_manifest(|it| name_in(it, &tag))?;
        reword(project, &known)
    })
}

/// The project's file for its language. If it has none, it gets one in memory, with every line to be changed.
pub fn own_file(project: &mut Project) -> Result<PathBuf, Diagnostic> {
    let tag = of(project);
    if let Some((path, _)) = words::files(project).find(|(_, named)| named.as_ref() == Some(&tag)) {
        return Ok(path.to_owned());
    }
    let path = Path::new(LANGUAGES).join(format!("{tag}.ftl"));
    project.set_file(&path, Some((HEADING.to_owned() + &source(&tag)).into_bytes().into())).map(|()| path)
}

pub(crate) fn name_in(manifest: &mut Manifest, tag: &str) {
    manifest.language = (tag != "en").then(|| tag.to_owned());
    // An older release would build the game in English.
    manifest.format = manifest.format.max(if manifest.language.is_some() { 2 } else { 1 });
}

fn reword(project: &mut Project, known: &[Translation]) -> Result<(), Diagnostic> {
    let wanted = words::translation(project);
    let lines = known.iter().flat_map(|it| &it.starter).filter(|(_, line)| !line.trim().is_empty());
    let new: BTreeMap<_, _> = lines.map(|(id, line)| (line.as_str(), wanted.line(id))).collect();
    let reword = |text: &mut String| new.get(text.as_str()).into_iter().for_each(|&it| it.clone_into(text));

    project.edit_manifest(|manifest| {
        reword(&mut manifest.subtitle);
        for map in &mut manifest.maps {
            map.things.iter_mut().flat_map(|it| [&mut it.greeting, &mut it.parting]).for_each(reword);
            // A map's name may have a topic before its scenery, or a number after it.
            let id = format!("place-{}", map.theme);
            if let Some(old) =
                known.iter().filter_map(|it| it.starter.get(&id)).find(|it| map.name.contains(*it))
            {
                map.name = map.name.replacen(old, wanted.line(&id), 1);
            }
        }
    })?;
    for id in BTreeSet::from_iter(project.opponents().map(|it| it.id.clone())) {
        project.edit_opponent(&id, |it| {
            [&mut it.role, &mut it.greeting, &mut it.parting].into_iter().for_each(reword)
        })?;
    }
    let Some(mut rules) = project.reaper().and_then(|it| serde_json::to_value(it).ok()) else {
        return Ok(());
    };
    each_text(&mut rules, &reword);
    serde_json::from_value(rules).map_or(Ok(()), |rules| project.edit_reaper(|it| *it = rules))
}

fn each_text(value: &mut Value, change: &impl Fn(&mut String)) {
    match value {
        Value::String(text) => change(text),
        Value::Array(items) => items.iter_mut().for_each(|it| each_text(it, change)),
        Value::Object(fields) => fields.values_mut().for_each(|it| each_text(it, change)),
        _ => {}
    }
}
