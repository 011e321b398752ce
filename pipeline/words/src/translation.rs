//! A language, from the shipped Fluent files and a project's own.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use icu_locale_core::LanguageIdentifier;
use icu_plurals::PluralRules;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{nearest, quoted};
use pokelenny_pack::Language;

use crate::english::ENGLISH;
use crate::fluent::{Catalog, Fault, line_of};
use crate::marks::STARTER;
use crate::shipped::{SHIPPED, Shipped};

/// All that the game says in one language.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Translation {
    /// What a pack carries of it.
    pub language: Language,
    /// The lines that are written into a project, by what follows `starter-` in their ids.
    pub starter: BTreeMap<String, String>,
    /// The ids of the messages that no file translates.
    pub untranslated: Vec<String>,
    /// What is wrong in the files. A message that is at fault stays in English.
    pub problems: Vec<Diagnostic>,
}

impl Translation {
    /// One of [`Self::starter`]. An unknown one is empty.
    pub fn line(&self, id: &str) -> &str {
        self.starter.get(id).map_or("", String::as_str)
    }
}

/// The language `tag`: English, the shipped language over that, and then each of a project's `own` files.
pub fn translate(tag: &str, own: &[(PathBuf, String)]) -> Translation {
    let (mut catalog, mut english, mut faults) = (Catalog::default(), Catalog::default(), Vec::new());
    english.add(SHIPPED[0].files(), &mut faults);
    let ids = catalog.add(SHIPPED[0].files(), &mut faults);
    let shipped = Shipped::of(tag).filter(|it| *it != SHIPPED[0]);
    let mut given =
        BTreeSet::from_iter(catalog.add(shipped.into_iter().flat_map(Shipped::files), &mut faults));

    let mut translation = Translation::default();
    for (path, text) in own {
        for id in catalog.add([text.as_str()], &mut faults) {
            given.insert(id);
            translation.problems.extend(unknown(id, &ids, path).map(|it| it.at_line(line_of(id, text))));
        }
    }
    for &id in &ids {
        let original = english.template(id).map(|it| it.text).unwrap_or_default();
        let text = checked(&catalog, id).map_err(|fault| faults.push(fault)).ok();
        // The same words take another language's plural rule, once that language has given them.
        let text = text.filter(|it| given.contains(id) || *it != original);
        match id.strip_prefix(STARTER) {
            Some(id) => _ = translation.starter.insert(id.to_owned(), text.unwrap_or(original)),
            None => translation.language.messages.extend(text.map(|it| (id.to_owned(), it))),
        }
        if !given.contains(id) && Shipped::of(tag) != Some(SHIPPED[0]) {
            translation.untranslated.push(id.to_owned());
        }
    }
    if tag != "en" {
        (translation.language.tag, translation.language.plurals) = (tag.to_owned(), plurals(tag));
    }
    translation.problems.extend(faults.into_iter().filter_map(|fault| located(fault, own)));
    translation
}

/// The template of `id`, unless it needs what the game does not give.
fn checked<'a>(catalog: &Catalog<'a>, id: &'a str) -> Result<String, Fault<'a>> {
    let template = catalog.template(id)?;
    let known = ENGLISH.binary_search_by_key(&id, |it| it.id).map_or(&[][..], |at| ENGLISH[at].variables);
    if let Some(&stranger) = template.variables.iter().find(|&name| !known.iter().any(|it| it == name)) {
        let hint = match known {
            [] => "take it out".to_owned(),
            known => format!("use only ${}", known.join(", $")),
        };
        return Err(Fault::new(stranger, format!("\"{id}\" has no variable ${stranger}"), hint));
    }
    if id == "language-direction" && !["ltr", "rtl"].contains(&template.text.as_str()) {
        let message = format!("{} is not a direction", quoted(&template.text));
        return Err(Fault::new(catalog.place(id), message, "write ltr or rtl"));
    }
    Ok(template.text)
}

fn unknown(id: &str, known: &[&str], path: &Path) -> Option<Diagnostic> {
    (!known.contains(&id)).then(|| {
        let hint = match nearest(id, known.iter().copied()) {
            Some(meant) => format!("change it to \"{meant}\""),
            None => "take it out, or begin it with - if other lines use it".to_owned(),
        };
        Diagnostic::warning("unknown-message", path, format!("the game has no message {}", quoted(id)), hint)
    })
}

/// A fault that lies in a shipped file comes of something that the project's own have changed.
fn located(fault: Fault, own: &[(PathBuf, String)]) -> Option<Diagnostic> {
    let found = own.iter().find_map(|(path, text)| Some((path, Some(line_of(fault.at, text)?))));
    let (path, line) = found.or(own.last().map(|(path, _)| (path, None)))?;
    Some(Diagnostic::error("bad-message", path, fault.message, fault.hint).at_line(line))
}

/// CLDR's rule as a table, so that the game needs none.
fn plurals(tag: &str) -> String {
    let language = LanguageIdentifier::try_from_str(tag).ok();
    let rules = language.and_then(|it| PluralRules::try_new_cardinal((&it).into()).ok());
    let digit = |number| Some(char::from(b'0' + rules.as_ref()?.category_for(number) as u8));
    (0..Language::TABLED).filter_map(digit).collect()
}
