//! Fonts that cannot be used, and text that the others cannot show.

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::wording::list;

use crate::media::{self, survey};
use crate::project::Project;

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    problems.extend(media::fallback_fonts(project).into_iter().filter_map(|(_, font)| font.err()));
    // A font that cannot be used has its own error.
    if media::font(project).is_err() {
        return;
    }
    let survey = survey::of(project);
    let mut lacking = media::lacking(project, survey::chars(&survey));
    let all =
        survey.iter().flat_map(|file| file.needs.chars.iter().map(move |(char, place)| (*char, file, place)));
    let found: Vec<_> = all.filter(|(char, ..)| lacking.remove(char)).collect();
    if let Some((_, file, place)) = found.first() {
        let (message, hint) = words(&Vec::from_iter(found.iter().map(|it| it.0)));
        problems.push(file.warning(place, "missing-character", message, &hint).fixed_by(Fix::ChooseFont));
    }
}

/// The message and the hint for characters that no font has.
pub(super) fn words(lacking: &[char]) -> (String, String) {
    let named = lacking.iter().map(|&it| format!("{it} (U+{:04X})", u32::from(it)));
    let hint = "they will not show: reword the text, or put a font that has them in assets/fonts".to_owned();
    #[cfg(feature = "typeset")]
    let hint = match Vec::from_iter(pokelenny_typeset::font::suggested(&lacking.iter().copied().collect())) {
        free if free.is_empty() => hint,
        free => format!("{hint}, such as {}", list(free, 8)),
    };
    (format!("the font lacks {}", list(named, 40)), hint)
}
