//! What a worksheet holds besides its cells' values and styles.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::rc::Rc;

use pokelenny_files::diagnostic::Diagnostic;

use super::runs::{self, Run, Shared};
use super::{links, pictures};
use crate::container::archive::Archive;
use crate::container::xml::{Element, Tokens};
use crate::document::{Area, Budget, COLUMNS, Picture};

/// A worksheet with none of these in its text has no extras, and is spared a second reading.
const SIGNS: [&str; 9] = ["rPr", "hidden=", "mergeCell", "drawing ", "vm=", "<f>", "<f ", ":f>", ":f "];

/// EMUs in a point of a row's height, and in a character of a column's width.
const EMUS: [f64; 2] = [12_700.0, 66_675.0];
const USUAL_SIZE: [f64; 2] = [15.0, 9.0];

/// A row from 1, and a column from 0.
type Place = (usize, usize);

#[derive(Default)]
pub(super) struct Extras {
    pub(super) runs: BTreeMap<Place, Rc<[Run]>>,
    pub(super) formulas: BTreeMap<Place, String>,
    /// The cells whose value is a picture.
    pub(super) picture_cells: BTreeSet<Place>,
    /// Each picture, with its row.
    pub(super) pictures: Vec<(usize, Picture)>,
    pub(super) has_loose_pictures: bool,
    pub(super) hidden_rows: Vec<usize>,
    pub(super) merged: Vec<Area>,
    /// The heights of rows and the widths of columns, by their indexes from 0.
    sizes: [BTreeMap<usize, f64>; 2],
}

impl Extras {
    /// Those of the worksheet in `part`.
    pub(super) fn read(
        archive: &mut Archive,
        part: &str,
        shared: &Shared,
        in_cells: &BTreeMap<String, Picture>,
        budget: &mut Budget,
    ) -> Result<Self, Diagnostic> {
        let (text, mut extras) = (archive.text(part), Self::default());
        if shared.is_empty() && !SIGNS.iter().any(|it| text.contains(it)) {
            return Ok(extras);
        }
        let mut tokens = Tokens::new(archive.path, &text);
        let (mut at, mut next_column, mut is_shared, mut drawing) = ((0, 0), 0, false, None);
        while let Some(element) = tokens.next_within(0)? {
            let mut picture = None;
            match element.name() {
                "col" => {
                    extras.size(1, number(&element, "min")..=number(&element, "max").min(COLUMNS), &element)
                }
                "row" => {
                    (at.0, next_column) =
                        (Some(number(&element, "r")).filter(|&it| it > 0).unwrap_or(at.0 + 1), 0);
                    extras.size(0, at.0..=at.0, &element);
                    let is_hidden = matches!(element.attribute("hidden").as_deref(), Some("1" | "true"));
                    extras.hidden_rows.extend(is_hidden.then_some(at.0));
                }
                "c" => {
                    at = element.attribute("r").and_then(|it| place(&it)).unwrap_or((at.0, next_column));
                    (next_column, is_shared) = (at.1 + 1, element.attribute("t").as_deref() == Some("s"));
                    picture = element.attribute("vm").and_then(|it| in_cells.get(&it).cloned());
                }
                "v" if is_shared => {
                    let runs = tokens.text()?.trim().parse().ok().and_then(|it| shared.get(&it));
                    extras.runs.extend(runs.map(|it| (at, Rc::clone(it))));
                }
                "is" => extras.runs.extend(runs::read(&mut tokens)?.map(|it| (at, it))),
                "f" => {
                    let formula = tokens.text()?;
                    picture = shown_by(&formula, in_cells);
                    extras.formulas.extend((!formula.is_empty()).then(|| (at, format!("={formula}"))));
                }
                "mergeCell" => extras.merged.extend(element.attribute("ref").and_then(|it| area(&it))),
                "drawing" => drawing = element.attribute("id"),
                // Its `row`, `col` and `f` are those of controls and charts.
                "extLst" | "controls" | "oleObjects" => drop(tokens.text()?),
                _ => {}
            }
            if let Some(picture) = picture.filter(|_| extras.picture_cells.insert(at)) {
                budget.spend(16, picture.alt.len())?;
                extras.pictures.push((at.0, Picture { column: at.1, ..picture }));
            }
        }
        if let Some(drawing) = links::of(archive, part)?.get(&drawing.unwrap_or_default()) {
            for drawn in pictures::drawn(archive, drawing)? {
                budget.spend(16, drawn.picture.alt.len())?;
                extras.lay(drawn);
            }
        }
        Ok(extras)
    }

    fn size(&mut self, axis: usize, numbers: RangeInclusive<usize>, element: &Element) {
        if let Some(size) = element.attribute(["ht", "width"][axis]).and_then(|it| it.parse::<f64>().ok()) {
            self.sizes[axis].extend(numbers.map(|it| (it.saturating_sub(1), size)));
        }
    }

    /// A picture that is dragged into a cell often begins at the very end of the one before.
    fn lay(&mut self, drawn: pictures::Drawn) {
        self.has_loose_pictures |= drawn.corner.is_none();
        let Some(corner) = drawn.corner else { return };
        let [row, column] = [0, 1].map(|axis| {
            let (index, offset) = corner[axis];
            let size = self.sizes[axis].get(&index).unwrap_or(&USUAL_SIZE[axis]) * EMUS[axis];
            index.saturating_add(usize::from(offset > 0.75 * size && offset <= size))
        });
        self.pictures.push((row.saturating_add(1), Picture { column, ..drawn.picture }));
    }
}

fn number(element: &Element, attribute: &str) -> usize {
    element
        .attribute(attribute)
        .and_then(|it| it.parse::<u32>().ok())
        .map_or(0, |it| it.min(1 << 24) as usize)
}

/// The picture of `DISPIMG("id", 1)` or `IMAGE("address")`.
fn shown_by(formula: &str, in_cells: &BTreeMap<String, Picture>) -> Option<Picture> {
    let (function, arguments) = formula.trim_start_matches("_xlfn.").split_once("(\"")?;
    let name = arguments.split('"').next()?;
    match function {
        "DISPIMG" => in_cells.get(name).cloned(),
        "IMAGE" => Some(Picture { name: name.to_owned(), ..Picture::default() }),
        _ => None,
    }
}

/// The cell that `B7` names.
fn place(name: &str) -> Option<Place> {
    let (letters, row) =
        name.split_at(name.find(|it: char| !it.is_ascii_uppercase()).filter(|it| (1..=3).contains(it))?);
    let column = letters.bytes().fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
    Some((row.parse::<u32>().ok()?.min(1 << 24) as usize, column - 1))
}

/// The cells that `A2:B7` names.
fn area(name: &str) -> Option<Area> {
    let (first, last) = name.split_once(':')?;
    let (first, last) = (place(first)?, place(last)?);
    Some(Area { rows: first.0..last.0 + 1, columns: first.1..last.1 + 1 })
}
