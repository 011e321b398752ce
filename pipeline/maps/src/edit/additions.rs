//! Adding a layer, and moving or adding a point.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Pos;
use serde_json::json;

use super::paint::csv_rows;
use crate::data::{self, Area};
use crate::reading::Reading;
use crate::spawn;
use crate::splice::Splices;
use crate::syntax::{Element, Format, LAYERS};

pub(super) fn move_spawn(splices: &mut Splices, reading: &Reading, pos: Pos) -> Result<(), Diagnostic> {
    match spawn::marker(reading) {
        Some(marker) => move_object(splices, reading, marker.start, marker.cell, pos),
        None => add_point(splices, reading, ["spawn", ""], pos),
    }
}

/// Moves the object that starts at a byte from the cell that it marks to `pos`.
pub(super) fn move_object(
    splices: &mut Splices,
    reading: &Reading,
    start: usize,
    from: [i64; 2],
    pos: Pos,
) -> Result<(), Diagnostic> {
    let (document, cell, to) =
        (splices.document, reading.cell().map(f64::from), [pos.x, pos.y].map(f64::from));
    let object =
        document.root.at("object", start).ok_or_else(|| document.refusal("the object is no longer there"))?;
    // Moving by whole cells keeps its place within the cell, whatever its shape, alignment and layer offset.
    for (axis, name) in ["x", "y"].into_iter().enumerate() {
        let shift = (to[axis] - from[axis] as f64) * cell[axis];
        if shift != 0.0 {
            let moved = document.number(object, name)?.unwrap_or(0.0) + shift;
            splices.set(object, name, (moved * 1e6).round() / 1e6);
        }
    }
    Ok(())
}

/// Adds a point in the middle of a cell, on a layer of its own that is named after it.
pub(super) fn add_point(
    splices: &mut Splices,
    reading: &Reading,
    [name, class]: [&str; 2],
    pos: Pos,
) -> Result<(), Diagnostic> {
    let (origin, to) = ([reading.area.left, reading.area.top].map(f64::from), [pos.x, pos.y].map(f64::from));
    let [x, y] = [0, 1].map(|axis| (origin[axis] + to[axis] + 0.5) * f64::from(reading.cell()[axis]));
    let (layer_id, id) =
        (take_id(splices, "nextlayerid", LAYERS), take_id(splices, "nextobjectid", &["object"]));
    let layer = name[..1].to_uppercase() + &name[1..];
    let mut point = Element::new("object").with("id", id).with("name", name).with("type", class);
    point.attributes.retain(|it| !it.value.is_empty());
    let xml = Element::new("objectgroup").with("id", layer_id).with("name", &layer);
    let json = json!({
        "draworder": "topdown", "id": layer_id, "name": layer,
        "objects": [{
            "height": 0, "id": id, "name": name, "point": true, "rotation": 0, "type": class, "visible": true,
            "width": 0, "x": x, "y": y,
        }],
        "opacity": 1, "type": "objectgroup", "visible": true, "x": 0, "y": 0,
    });
    add_on_top(
        splices,
        xml.holding([point.with("x", x).with("y", y).holding([Element::new("point")])]),
        &json,
    )
}

pub(super) fn add_layer(
    splices: &mut Splices,
    area: Area,
    name: &str,
    visible: bool,
) -> Result<(), Diagnostic> {
    let id = take_id(splices, "nextlayerid", LAYERS);
    let name: String = name.chars().filter(|it| !it.is_control()).collect();
    let mut data = Element::new("data").with("encoding", "csv");
    let mut json = json!({
        "height": area.height, "id": id, "name": name, "opacity": 1, "type": "tilelayer", "visible": visible,
        "width": area.width, "x": 0, "y": 0,
    });
    if data::is_infinite(splices.document) {
        json["chunks"] = json!([]);
    } else {
        let gids = vec![0; area.len()];
        (data.text, json["data"]) = (csv_rows(&gids, area.width), json!(gids));
    }
    let mut xml = Element::new("layer").with("id", id).with("name", name);
    xml = xml.with("width", area.width).with("height", area.height).holding([data]);
    add_on_top(splices, if visible { xml } else { xml.with("visible", 0) }, &json)
}

/// An id that no element of the given kinds has. The map's counter of them moves past it.
fn take_id(splices: &mut Splices, counter: &str, kinds: &[&str]) -> u64 {
    let map = &splices.document.root;
    let number = |element: &Element, name| element.get(name)?.parse::<u32>().ok().map(u64::from);
    let taken =
        map.descendants().filter(|it| kinds.contains(&it.name.as_str())).filter_map(|it| number(it, "id"));
    let id = taken.map(|id| id + 1).chain(number(map, counter)).fold(1, u64::max);
    if map.get(counter).is_some() {
        splices.set(map, counter, id + 1);
    }
    id
}

fn add_on_top(splices: &mut Splices, xml: Element, json: &serde_json::Value) -> Result<(), Diagnostic> {
    let map = &splices.document.root;
    match splices.document.format {
        Format::Xml => splices.add_children(map, usize::MAX, &[xml]),
        Format::Json => splices.append_to(&splices.json(map)?, "layers", &json.to_string()),
    }
    Ok(())
}
