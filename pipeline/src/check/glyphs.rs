//! Text that the game's fonts cannot show.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use ab_glyph::{Font, FontRef};
use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_files::wording::{list, shown};

use super::parsed::Parsed;
use crate::media;
use crate::project::Project;

/// Scripts whose letters join, reorder or run from right to left.
const SHAPED: [(&str, RangeInclusive<char>); 19] = [
    ("Hebrew", '\u{0590}'..='\u{05ff}'),
    ("Arabic", '\u{0600}'..='\u{06ff}'),
    ("Syriac", '\u{0700}'..='\u{074f}'),
    ("Thaana", '\u{0780}'..='\u{07bf}'),
    ("Devanagari", '\u{0900}'..='\u{097f}'),
    ("Bengali", '\u{0980}'..='\u{09ff}'),
    ("Gurmukhi", '\u{0a00}'..='\u{0a7f}'),
    ("Gujarati", '\u{0a80}'..='\u{0aff}'),
    ("Odia", '\u{0b00}'..='\u{0b7f}'),
    ("Tamil", '\u{0b80}'..='\u{0bff}'),
    ("Telugu", '\u{0c00}'..='\u{0c7f}'),
    ("Kannada", '\u{0c80}'..='\u{0cff}'),
    ("Malayalam", '\u{0d00}'..='\u{0d7f}'),
    ("Sinhala", '\u{0d80}'..='\u{0dff}'),
    ("Thai or Lao", '\u{0e00}'..='\u{0eff}'),
    ("Tibetan", '\u{0f00}'..='\u{0fff}'),
    ("Myanmar", '\u{1000}'..='\u{109f}'),
    ("Khmer", '\u{1780}'..='\u{17ff}'),
    ("Mongolian", '\u{1800}'..='\u{18af}'),
];

/// Gathers each fault's characters, and keeps a warning at the place where it was first met.
struct Survey<'a> {
    fonts: Vec<FontRef<'a>>,
    seen: BTreeSet<char>,
    missing: Vec<char>,
    first_missing: Option<Diagnostic>,
    first_shaped: BTreeMap<&'static str, Diagnostic>,
}

pub(super) fn check(project: &Project, opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    // A font that cannot be used has its own error.
    let Ok(own) = media::font(project) else { return };
    let fonts = own.as_deref().into_iter().chain([dejavu::sans::regular()]);
    let fonts = fonts.filter_map(|bytes| FontRef::try_from_slice(bytes).ok()).collect();
    let mut survey = Survey {
        fonts,
        seen: BTreeSet::new(),
        missing: Vec::new(),
        first_missing: None,
        first_shaped: BTreeMap::new(),
    };
    survey.settings(project);
    opponents.iter().for_each(|&it| survey.opponent(it));

    if let Some(mut warning) = survey.first_missing {
        let named = survey.missing.iter().map(|&it| format!("{it} (U+{:04X})", u32::from(it)));
        (warning.code, warning.message) =
            ("missing-character", format!("the font lacks {}", list(named, 40)));
        warning.hint =
            "they will not show: reword the text, or put a font that has them in assets and name it \
            in assets/project.json, as in \"font\": \"NotoSansJP-Regular.otf\""
                .to_owned();
        problems.push(warning.fixed_by(Fix::ChooseFont));
    }
    for (script, mut warning) in survey.first_shaped {
        warning.code = "needs-shaping";
        warning.message =
            format!("{script} text needs shaping, and the game sets letters one by one from the left");
        warning.hint = "play-test it: it may be unjoined, misplaced or backwards, in any font".to_owned();
        problems.push(warning);
    }
}

impl Survey<'_> {
    fn settings(&mut self, project: &Project) {
        let Some(manifest) = project.manifest() else { return };
        let at = |key: &str| project.manifest.warning("", key, "", "");
        self.text(&manifest.title, || at("title"));
        self.text(&manifest.subtitle, || at("subtitle"));
        for (index, map) in manifest.maps.iter().enumerate() {
            self.text(&map.name, || at(&format!("maps.{index}.name")).about(Subject::Map(map.id.clone())));
        }
        let reaper =
            project.reaper().filter(|_| manifest.reaper).and_then(|it| serde_json::to_string(it).ok());
        self.text(&reaper.unwrap_or_default(), || project.reaper.warning("", "", "", ""));
    }

    fn opponent(&mut self, Parsed { file, document }: Parsed) {
        let at = |key: &str| document.warning("", key, "", "");
        let lines = [
            ("name", &file.name),
            ("role", &file.role),
            ("greeting", &file.greeting),
            ("parting", &file.parting),
        ];
        for (key, text) in lines {
            self.text(text, || at(key).about(Subject::Opponent(file.id.clone())));
        }
        for (index, question) in file.questions.iter().enumerate() {
            let choices = question.choices.iter().map(|it| ("choices", it));
            for (key, text) in [("prompt", &question.prompt), ("explanation", &question.explanation)]
                .into_iter()
                .chain(choices)
            {
                self.text(text, || {
                    at(&format!("questions.{index}.{key}")).about(Subject::Question(question.id.clone()))
                });
            }
        }
    }

    /// `here` gives a warning that so far says only where `text` is.
    fn text(&mut self, text: &str, here: impl Fn() -> Diagnostic) {
        if text.is_ascii() {
            return;
        }
        for char in shown(text).chars().filter(|&it| is_drawn(it) && self.seen.insert(it)) {
            if self.fonts.iter().all(|font| font.glyph_id(char).0 == 0) {
                self.missing.push(char);
                self.first_missing.get_or_insert_with(&here);
            }
            if let Some((script, _)) = SHAPED.iter().find(|(_, range)| range.contains(&char)) {
                self.first_shaped.entry(script).or_insert_with(&here);
            }
        }
    }
}

fn is_drawn(char: char) -> bool {
    let is_invisible = matches!(char, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    !(char.is_ascii() || char.is_control() || char.is_whitespace() || is_invisible)
}
