//! Writing gids into a layer, in the encoding that it has.

use std::collections::BTreeMap;

use pokelenny_files::diagnostic::Diagnostic;

use crate::data::{self, Area, Chunk, Encoding};
use crate::splice::Splices;
use crate::syntax::{Element, Format, Span};

/// The side of the chunks that Tiled makes.
const CHUNK: i32 = 16;

/// Sets `cells`, which are in Tiled's coordinates.
pub(super) fn paint(
    splices: &mut Splices,
    layer: &Element,
    cells: &BTreeMap<[i32; 2], u32>,
) -> Result<(), Diagnostic> {
    let document = splices.document;
    let data = layer.child("data").ok_or_else(|| document.refusal("the layer has no data"))?;
    let encoding = Encoding::of(document, data)?;
    let mut homeless = cells.clone();
    let pieces = data::pieces(document, layer)?;
    for (&(piece, area), old) in pieces.iter().zip(data::chunks(document, layer)?) {
        let mut new = old.gids.clone();
        for (cell, &gid) in cells.range([area.left, i32::MIN]..[area.left + area.width as i32, i32::MIN]) {
            if let Some(index) = area.index(*cell) {
                new[index] = gid;
                homeless.remove(cell);
            }
        }
        if new != old.gids {
            rewrite(splices, piece, encoding, &old.gids, &new);
        }
    }
    homeless.retain(|_, gid| *gid != 0);
    if homeless.is_empty() {
        return Ok(());
    }
    if !data::is_infinite(document) || pieces.iter().any(|(piece, _)| piece.name == "data") {
        return Err(document.refusal("the layer is smaller than the map"));
    }
    add_chunks(splices, data, encoding, &new_chunks(&homeless, data::origin(document, layer)?));
    Ok(())
}

fn rewrite(splices: &mut Splices, piece: &Element, encoding: Encoding, old: &[u32], new: &[u32]) {
    let Some(inside) = piece.inside.clone() else { return };
    let written = &splices.document.text[inside.clone()];
    let shifted = |span: Span| inside.start + span.start..inside.start + span.end;
    match tokens(written, encoding).filter(|tokens| tokens.len() == old.len()) {
        Some(tokens) => {
            for (index, token) in
                tokens.into_iter().enumerate().filter(|&(index, _)| old[index] != new[index])
            {
                splices.replace(shifted(token), text(encoding, &new[index..=index]));
            }
        }
        None => {
            let start = written.len() - written.trim_start().len();
            splices.replace(shifted(start..start + written.trim().len()), text(encoding, new));
        }
    }
}

/// Where each gid stands, if they are written one by one with no comments or escapes among them.
fn tokens(written: &str, encoding: Encoding) -> Option<Vec<Span>> {
    let span = |token: &str| {
        let start = token.as_ptr().addr() - written.as_ptr().addr();
        start..start + token.len()
    };
    match encoding {
        Encoding::Csv if !written.contains(['<', '&', '\\']) => {
            Some(written.split(',').flat_map(str::split_ascii_whitespace).map(span).collect())
        }
        Encoding::Elements => {
            let tags = written.split_inclusive('>').map(str::trim).filter(|it| !it.is_empty());
            tags.map(|it| (it.starts_with("<tile") && it.ends_with("/>")).then(|| span(it))).collect()
        }
        _ => None,
    }
}

pub(super) fn text(encoding: Encoding, gids: &[u32]) -> String {
    let tile = |&gid: &u32| if gid == 0 { "<tile/>".to_owned() } else { format!("<tile gid=\"{gid}\"/>") };
    match encoding {
        Encoding::Elements => gids.iter().map(tile).collect(),
        Encoding::Csv => gids.iter().map(u32::to_string).collect::<Vec<_>>().join(","),
        Encoding::Base64(compression) => compression.encode(gids),
    }
}

/// Chunks that hold `cells`, placed relative to their layer's `origin`.
fn new_chunks(cells: &BTreeMap<[i32; 2], u32>, origin: [i32; 2]) -> Vec<Chunk> {
    let mut chunks = BTreeMap::new();
    for (&[x, y], &gid) in cells {
        let cell = [x - origin[0], y - origin[1]];
        let [left, top] = cell.map(|it| it.div_euclid(CHUNK) * CHUNK);
        let area = Area { left, top, width: CHUNK as u32, height: CHUNK as u32 };
        let chunk = chunks.entry([top, left]).or_insert_with(|| Chunk { area, gids: vec![0; area.len()] });
        if let Some(index) = area.index(cell) {
            chunk.gids[index] = gid;
        }
    }
    chunks.into_values().collect()
}

/// New chunks go first, since Tiled lets the empty cells of a later chunk erase an earlier one's tiles.
fn add_chunks(splices: &mut Splices, data: &Element, encoding: Encoding, chunks: &[Chunk]) {
    match (splices.document.format, &data.inside) {
        (Format::Json, Some(inside)) => {
            let mut json: Vec<_> = chunks.iter().map(|it| json_chunk(it, encoding)).collect();
            json.extend(data.children.first().map(|_| String::new()));
            splices.insert(inside.start, json.join(","));
        }
        _ => splices.add_children(data, 0, &Vec::from_iter(chunks.iter().map(|it| xml_chunk(it, encoding)))),
    }
}

fn json_chunk(Chunk { area, gids }: &Chunk, encoding: Encoding) -> String {
    let data = match encoding {
        Encoding::Base64(compression) => serde_json::json!(compression.encode(gids)),
        _ => serde_json::json!(gids),
    };
    serde_json::json!({ "data": data, "height": area.height, "width": area.width, "x": area.left, "y": area.top }).to_string()
}

fn xml_chunk(Chunk { area, gids }: &Chunk, encoding: Encoding) -> Element {
    let chunk = Element::new("chunk").with("x", area.left).with("y", area.top);
    let chunk = chunk.with("width", area.width).with("height", area.height);
    match encoding {
        Encoding::Elements => chunk.holding(gids.iter().map(|gid| Element::new("tile").with("gid", gid))),
        Encoding::Csv => Element { text: csv_rows(gids, area.width), ..chunk },
        Encoding::Base64(compression) => Element { text: compression.encode(gids), ..chunk },
    }
}

/// CSV as Tiled lays it out, a row to a line.
pub(super) fn csv_rows(gids: &[u32], width: u32) -> String {
    let rows: Vec<_> = gids.chunks(width as usize).map(|row| text(Encoding::Csv, row)).collect();
    format!("\n{}\n", rows.join(",\n"))
}
