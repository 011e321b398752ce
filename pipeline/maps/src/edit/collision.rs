//! Making a tile of a tileset block, or not.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::json::Json;

use crate::splice::Splices;
use crate::syntax::{Element, Format};

const JSON_PROPERTY: &str = r#"{"name":"collides","type":"bool","value":true}"#;

/// Changes a tile that now does the opposite of `blocks`.
pub(super) fn set(splices: &mut Splices, tileset: &Element, id: u32, blocks: bool) -> Result<(), Diagnostic> {
    let tile = tileset.all("tile").find(|it| id_of(it) == Some(id));
    if let Some(property) = tile.and_then(|it| it.property("collides")) {
        let is_number = matches!(property.get("type"), Some("int" | "float"));
        match property.inside.clone().filter(|_| property.get("value").is_none() && !property.text.is_empty())
        {
            Some(text) => splices.replace(text, blocks.to_string()),
            None if is_number => splices.set(property, "value", u8::from(blocks)),
            None => splices.set(property, "value", blocks),
        }
    } else if blocks {
        match splices.document.format {
            Format::Xml => add_in_xml(splices, tileset, tile, id),
            Format::Json => add_in_json(splices, &splices.json(tileset)?, tile, id),
        }
    }
    if let Some(shapes) = tile.and_then(|it| it.child("objectgroup")).filter(|_| !blocks) {
        let mut spans = shapes.all("object").map(|it| it.span.clone());
        if let Some(first) = spans.next() {
            splices.replace(first.start..spans.last().map_or(first.end, |last| last.end), "");
        }
    }
    Ok(())
}

fn id_of(tile: &Element) -> Option<u32> {
    tile.get("id")?.trim().trim_end_matches(".0").parse().ok()
}

fn add_in_xml(splices: &mut Splices, tileset: &Element, tile: Option<&Element>, id: u32) {
    let property = Element::new("property").with("name", "collides").with("type", "bool").with("value", true);
    let properties = Element::new("properties").holding([property]);
    match (tile, tile.and_then(|it| it.child("properties"))) {
        (_, Some(others)) => splices.add_children(others, usize::MAX, &properties.children),
        (Some(tile), None) => splices.add_children(tile, 0, &[properties]),
        (None, None) => {
            // Tiled keeps tiles in the order of their ids, and before the wang sets.
            let comes_later =
                |it: &Element| it.name == "wangsets" || (it.name == "tile" && id_of(it) > Some(id));
            let index = tileset.children.iter().position(comes_later).unwrap_or(usize::MAX);
            splices.add_children(
                tileset,
                index,
                &[Element::new("tile").with("id", id).holding([properties])],
            );
        }
    }
}

fn add_in_json(splices: &mut Splices, tileset: &Json, tile: Option<&Element>, id: u32) {
    let tiles = tileset.get("tiles");
    if tileset.get("tileproperties").is_some() || tiles.is_some_and(|it| !it.members().is_empty()) {
        return add_in_old_json(splices, tileset, id);
    }
    let is_the_tile = |it: &&Json| tile.is_some_and(|tile| tile.span == it.span);
    let Some(tile) = tiles.and_then(|it| it.items().iter().find(is_the_tile)) else {
        return splices.append_to(
            tileset,
            "tiles",
            &format!(r#"{{"id":{id},"properties":[{JSON_PROPERTY}]}}"#),
        );
    };
    match tile.get("properties").filter(|it| !it.members().is_empty()) {
        Some(table) => splices.append(table, r#""collides":true"#),
        None => splices.append_to(tile, "properties", JSON_PROPERTY),
    }
}

/// Before Tiled 1.2, the properties of tiles were a table by id, and their types another.
fn add_in_old_json(splices: &mut Splices, tileset: &Json, id: u32) {
    for (key, member) in
        [("tileproperties", r#""collides":true"#), ("tilepropertytypes", r#""collides":"bool""#)]
    {
        let table = tileset.get(key);
        match (table, table.and_then(|it| it.get(&id.to_string()))) {
            (_, Some(of_tile)) => splices.append(of_tile, member),
            (Some(table), None) => splices.append(table, &format!(r#""{id}":{{{member}}}"#)),
            (None, None) => splices.append(tileset, &format!(r#""{key}":{{"{id}":{{{member}}}}}"#)),
        }
    }
}
