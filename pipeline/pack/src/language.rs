//! The language of a game's own words.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What a pack carries of its language. The default is the game's own English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Language {
    /// Its BCP 47 tag, such as `pt-BR`; empty for English.
    pub tag: String,
    /// The template of each message that is not as in English, by id.
    pub messages: BTreeMap<String, String>,
    /// For each number below [`Self::TABLED`], its index in [`Self::PLURALS`] as a digit. Empty for English's rule.
    pub plurals: String,
}

impl Language {
    /// The names of the plural forms.
    pub const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    /// A larger number takes the form of the one from 100 to 199 that ends in the same two digits.
    pub const TABLED: u64 = 200;

    /// Its tag, which is never empty.
    pub fn tag(&self) -> &str {
        if self.tag.is_empty() { "en" } else { &self.tag }
    }

    /// The name of the plural form that `number` takes.
    pub fn plural(&self, number: u64) -> &'static str {
        let row = if number < Self::TABLED { number } else { 100 + number % 100 };
        let form = self.plurals.as_bytes().get(row as usize).map(|digit| digit.wrapping_sub(b'0'));
        let english = if number == 1 { "one" } else { "other" };
        form.and_then(|it| Self::PLURALS.get(usize::from(it))).map_or(english, |it| it)
    }

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
