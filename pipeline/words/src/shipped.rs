//! The languages that come with the game, and their names.

use icu_locale_core::LanguageIdentifier;
use include_dir::{Dir, include_dir};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// A language that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shipped {
    /// Its BCP 47 tag.
    pub tag: &'static str,
    /// Its name in English.
    pub name: &'static str,
    /// What its speakers call it.
    pub own_name: &'static str,
}

/// English, and then the languages that a model has translated it into.
pub const SHIPPED: [Shipped; 8] = [
    Shipped { tag: "en", name: "English", own_name: "English" },
    Shipped { tag: "ar", name: "Arabic", own_name: "العربية" },
    Shipped { tag: "zh", name: "Chinese", own_name: "中文" },
    Shipped { tag: "fr", name: "French", own_name: "Français" },
    Shipped { tag: "de", name: "German", own_name: "Deutsch" },
    Shipped { tag: "hi", name: "Hindi", own_name: "हिन्दी" },
    Shipped { tag: "pt", name: "Portuguese", own_name: "Português" },
    Shipped { tag: "es", name: "Spanish", own_name: "Español" },
];

impl Shipped {
    /// The one that serves for `tag`, as `pt` does for `pt-BR`.
    pub fn of(tag: &str) -> Option<Self> {
        SHIPPED.into_iter().find(|it| tag.split('-').next() == Some(it.tag))
    }

    /// Its Fluent files, in the order of their names.
    pub(crate) fn files<'a>(self) -> impl Iterator<Item = &'a str> {
        let files = FOLDERS.get_dir(self.tag).into_iter().flat_map(Dir::files);
        files.filter(|it| it.path().extension() == Some("ftl".as_ref())).filter_map(|it| it.contents_utf8())
    }
}

/// The tag that is meant by `name`, such as `pt_br`, `Spanish` or `español`.
pub fn tag_of(name: &str) -> Option<String> {
    let name = name.trim().to_lowercase();
    match SHIPPED.iter().find(|it| [it.name, it.own_name].iter().any(|it| it.to_lowercase() == name)) {
        Some(shipped) => Some(shipped.tag.to_owned()),
        None => LanguageIdentifier::try_from_str(&name.replace('_', "-")).ok().map(|it| it.to_string()),
    }
}

/// Every line of the game as one Fluent file: in the language `tag` if that is shipped, and otherwise in English.
pub fn source(tag: &str) -> String {
    Vec::from_iter(Shipped::of(tag).unwrap_or(SHIPPED[0]).files()).join("\n")
}
