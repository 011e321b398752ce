//! Pictures and formulas that cannot be shown, and fonts that may not be shared.

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::wording::quoted;

use super::glyphs;
use crate::media::{self, survey};
use crate::project::Project;

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    for file in survey::of(project) {
        for (tex, display, place) in &file.needs.formulas {
            if let Err(error) = media::formula(project, tex, *display) {
                let message = format!("the formula {} cannot be typeset: {error}", quoted(tex));
                problems.push(file.warning(
                    place,
                    "bad-formula",
                    message,
                    "mend it; until then it is shown as its source",
                ));
            }
        }
        for (name, place) in &file.needs.pictures {
            match media::illustration(project, name) {
                // That has a warning of its own.
                Err(error) if matches!(error.code, "missing-file" | "outside-project") => {}
                Err(error) => {
                    let line = error.line.map(|it| format!(", line {it}")).unwrap_or_default();
                    let outcome = if place.is_of_a_thing() {
                        "a picture is not shown"
                    } else {
                        "the question is kept out of play"
                    };
                    let message = format!("{outcome}: {}{line}: {}", error.file.display(), error.message);
                    problems.push(file.warning(place, "bad-picture", message, &error.hint));
                }
                Ok(_) => problems.extend(lettering(project, name)),
            }
        }
    }
    for (path, _) in
        media::usable_fonts(project).iter().filter(|it| !pokelenny_typeset::font::may_embed(&it.1))
    {
        let message = "the font's licence flags forbid putting it inside a game";
        let hint = "use a free font, such as one of Noto, unless you have its maker's permission";
        problems.push(Diagnostic::warning("font-licence", path, message, hint).fixed_by(Fix::ChooseFont));
    }
}

/// Text in a drawing that no font can show.
fn lettering(project: &Project, name: &str) -> Option<Diagnostic> {
    let chars = Some(media::chars_in_picture(project, name)).filter(|it| !it.is_empty())?;
    let lacking = Some(media::lacking(project, chars.into_iter().collect())).filter(|it| !it.is_empty())?;
    let (message, hint) = glyphs::words(&Vec::from_iter(lacking));
    Some(
        Diagnostic::warning("missing-character", media::asset_path(name).ok()?, message, hint)
            .fixed_by(Fix::ChooseFont),
    )
}
