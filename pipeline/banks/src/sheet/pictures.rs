//! Which of a question's texts each picture of its row goes with.

use super::layout::Layout;
use crate::cleaning::fold;
use crate::document::{Cell, Picture, Row};
use crate::heading::Heading;
use crate::options::Role;

const ENDINGS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "webp", "svg", "bmp"];

/// Words by which a prompt shows that a file's name is itself the choice.
const ABOUT_FILES: &str =
    "file files filename name named path format extension url link archivo arquivo fichier datei";

#[derive(Default)]
pub(super) struct Pictures {
    pub(super) prompt: Vec<Picture>,
    /// For each of the layout's choices.
    pub(super) choices: Vec<Vec<Picture>>,
    pub(super) explanation: Vec<Picture>,
}

impl Pictures {
    /// Those that lie on `row` or are named in it. `choices` that are only the names of pictures are emptied.
    pub(super) fn of(row: &Row, layout: &Layout, choices: &mut [Cell], may_guess: bool) -> Self {
        let mut pictures = Self { choices: vec![Vec::new(); choices.len()], ..Self::default() };
        let choice_at = |column: usize| match layout.header.as_ref().and_then(|it| it.heading(column)) {
            Some(Heading::PictureOf(label)) => label.index(),
            _ => {
                layout.choices.iter().position(|it| *it == Some(column)).filter(|_| layout.choices.len() > 1)
            }
        };
        let is_for_pictures = |column: usize| {
            layout.roles.get(column) == Some(&Role::Picture)
                || (choice_at(column).is_some() && !layout.choices.contains(&Some(column)))
        };
        let cells = row.texts().enumerate().filter(|it| it.1.contains(['.', '/']) && is_for_pictures(it.0));
        let named = cells.flat_map(|(column, text)| names(text).into_iter().map(move |it| named(it, column)));
        // One picture alone over the choices only lies there, and would give the answer away.
        let is_lone = row.pictures.iter().filter(|it| choice_at(it.column).is_some()).count() == 1;
        let lying = row.pictures.iter().filter(|it| layout.edge.is_none_or(|edge| it.column <= edge));
        for picture in lying.cloned().chain(named) {
            let choice = choice_at(picture.column).filter(|_| !is_lone || is_for_pictures(picture.column));
            match choice.and_then(|it| pictures.choices.get_mut(it)) {
                Some(choice) => choice.push(picture),
                None if layout.column(Role::Explanation) == Some(picture.column) => {
                    pictures.explanation.push(picture)
                }
                None => pictures.prompt.push(picture),
            }
        }
        let is_about_files = || {
            fold(layout.text(row, Role::Question))
                .split(' ')
                .any(|word| ABOUT_FILES.split(' ').any(|it| it == word))
        };
        if may_guess
            && choices.iter().all(|it| it.text.is_empty() || is_picture_file(&it.text))
            && !is_about_files()
        {
            for (choice, shown) in
                choices.iter_mut().zip(&mut pictures.choices).filter(|it| !it.0.text.is_empty())
            {
                shown.push(self::named(&std::mem::take(choice).text, 0));
            }
        }
        pictures
    }
}

fn named(name: &str, column: usize) -> Picture {
    Picture { column, name: name.replace('\\', "/"), ..Picture::default() }
}

/// The files that a cell lists, or its whole text if that is one address.
fn names(text: &str) -> Vec<&str> {
    let names: Vec<_> =
        text.split(['\n', ';', ',', '|']).map(str::trim).filter(|it| !it.is_empty()).take(32).collect();
    if names.iter().all(|it| is_picture_file(it)) {
        names
    } else if text.eq_ignore_ascii_case("n/a") {
        Vec::new()
    } else {
        vec![text]
    }
}

fn is_picture_file(text: &str) -> bool {
    let is_ending = |ending: &str| ENDINGS.iter().any(|it| it.eq_ignore_ascii_case(ending));
    text.rsplit_once('.').is_some_and(|(stem, ending)| {
        is_ending(ending) && stem.ends_with(|it: char| it.is_alphanumeric() || it == ')')
    })
}
