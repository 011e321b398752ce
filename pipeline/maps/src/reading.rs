//! Reading a map through the `tiled` crate.
//!
//! That crate reads no JSON, refuses some ordinary files and aborts on some hostile ones. So it is given one
//! TMX text, rebuilt from checked values, with tilesets and templates written in. The gids stay outside,
//! because it would keep 16 bytes for each, which is 1 GiB for a map at the limits.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::json;
use pokelenny_pack::{World, limits};

use super::data::{self, Area, Chunk};
use super::links::Links;
use super::normal::{self, Kind};
use super::shelf::Shelf;
use super::syntax::{Attribute, Document, Element, quoted};
use super::tilesets::{Cutout, Tilesets};

/// A map that has been read.
pub(super) struct Reading {
    pub document: Document,
    /// The id of each layer and object here is the byte at which it starts in `document`.
    pub map: tiled::Map,
    pub tilesets: Tilesets,
    /// The gids of each tile layer, by that id.
    pub chunks: BTreeMap<u32, Vec<Chunk>>,
    /// The cells that make up the world.
    pub area: Area,
    /// The picture of each image layer, by that id, if it can be had.
    pub pictures: BTreeMap<u32, Cutout>,
}

impl Reading {
    /// A world of its size, with no layers and no walls.
    pub(super) fn open_world(&self) -> World {
        let mut world = World::default();
        [world.width, world.height] = [self.area.width, self.area.height];
        world.tile_size = [self.map.tile_width, self.map.tile_height];
        world.walkable = vec![true; self.area.len()];
        world
    }

    /// The width and height of a cell in pixels.
    pub(super) fn cell(&self) -> [f32; 2] {
        [self.map.tile_width as f32, self.map.tile_height as f32]
    }
}

pub(super) fn read(links: &mut Links, path: &Path) -> Result<Reading, Diagnostic> {
    let document = links.document(path, "map")?;
    of(links, &Shelf::default(), document)
}

/// Reads a map that has been parsed.
pub(super) fn of(links: &mut Links, shelf: &Shelf, document: Document) -> Result<Reading, Diagnostic> {
    let mut root = header(&document)?;
    let layers = tile_layers(&document)?;
    let (mut tilesets, mut cache) = (Tilesets::default(), tiled::DefaultResourceCache::new());
    let (shelved, known_problems) = (shelf.find(links, &document), links.diagnostics.len());
    let is_fresh = shelved.is_none();
    match shelved {
        Some(shelved) => tilesets = shelved,
        None => root.children.extend(tilesets.gather(links, &document)?),
    }
    for (index, (parsed, first_gid)) in tilesets.parsed.iter().zip(&tilesets.first_gids).enumerate() {
        cache.tilesets.insert(index.to_string().into(), parsed.clone());
        root.children.push(Element::new("tileset").with("firstgid", first_gid).with("source", index));
    }
    let is_sound = !tilesets.incomplete && links.diagnostics.len() == known_problems;
    let mut builder = Builder { links, document: &document, tilesets: &tilesets, templates: BTreeMap::new() };
    root.children.extend(builder.layers(&document.root, 0)?);

    let decode = |layer: &Element| Ok((layer.span.start as u32, data::chunks(&document, layer)?));
    let chunks = layers.into_iter().map(decode).collect::<Result<_, Diagnostic>>()?;
    let area = area(&document, &chunks)?;

    let mut text = String::new();
    root.write_xml(0, &mut text);
    let mut loader = tiled::Loader::with_cache_and_reader(cache, |_: &Path| io::Result::Ok(text.as_bytes()));
    let map = loader.load_tmx_map("map.tmx").map_err(|error| document.damaged(0, error.to_string()))?;
    tilesets.parsed = map.tilesets().to_vec();
    if is_fresh && is_sound {
        shelf.keep(&document, &tilesets);
    }
    // The game can do without a picture, so its absence is only a warning, for a layer that is shown.
    let image_layers = document.root.descendants().filter(|it| it.name == "imagelayer").take(limits::LAYERS);
    let picture = |it: &Element| {
        Some((it.span.start as u32, tilesets.picture(links, &document, it.child("image")?).ok()?))
    };
    let pictures = image_layers.filter_map(picture).collect();
    Ok(Reading { document, map, tilesets, chunks, area, pictures })
}

fn header(document: &Document) -> Result<Element, Diagnostic> {
    let map = &document.root;
    if let Some(orientation) =
        map.get("orientation").filter(|it| !it.trim().eq_ignore_ascii_case("orthogonal"))
    {
        let message = format!("the map is {}, and only orthogonal maps are supported", quoted(orientation));
        let hint = "use a map with a square grid (in Tiled, Orientation: Orthogonal)";
        return Err(Diagnostic::error("map-orientation", &document.path, message, hint));
    }
    let orders = Kind::OneOf(&["right-down", "right-up", "left-down", "left-up"]);
    let kept = [("tilewidth", Kind::Side), ("tileheight", Kind::Side), ("renderorder", orders)];
    let header = normal::with_properties(normal::copy(document, map, &kept)?, normal::properties(map));
    Ok(header.with("version", "1.10").with("orientation", "orthogonal").with("width", 0).with("height", 0))
}

/// The tile layers, once it is known that they fit the limits.
pub(super) fn tile_layers(document: &Document) -> Result<Vec<&Element>, Diagnostic> {
    if !data::is_infinite(document) {
        data::size(document, &document.root)?;
    }
    let layers: Vec<_> = document.root.descendants().filter(|it| it.name == "layer").collect();
    if let Some(extra) = layers.get(limits::LAYERS) {
        let message = format!("the map has {} tile layers; the limit is 64", layers.len());
        return Err(document.past_limit(extra.span.start, message, "merge some layers in Tiled"));
    }
    let mut cells = 0;
    for layer in &layers {
        cells += data::pieces(document, layer)?.iter().map(|(_, area)| area.len() as u64).sum::<u64>();
        if cells > data::CELLS as u64 {
            let message = "the map has more cells than the limit of 64 layers of 1,024 × 1,024";
            return Err(document.past_limit(layer.span.start, message, "make the map smaller in Tiled"));
        }
    }
    Ok(layers)
}

/// A finite map's own size, or the bounds of an infinite map's tiles.
fn area(document: &Document, chunks: &BTreeMap<u32, Vec<Chunk>>) -> Result<Area, Diagnostic> {
    let mut area = Area::default();
    if data::is_infinite(document) {
        let cells = chunks.values().flatten().flat_map(Chunk::tiles).map(|([x, y], _)| [x, y, x, y]);
        let bounds = cells.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        if let Some([left, top, right, bottom]) = bounds {
            area = Area { left, top, width: right.abs_diff(left) + 1, height: bottom.abs_diff(top) + 1 };
        }
    } else {
        [area.width, area.height] = data::size(document, &document.root)?;
    }
    if area.width.max(area.height) > limits::MAP_SIDE {
        return Err(data::too_large(document, &document.root, [area.width.into(), area.height.into()]));
    }
    if area.len() == 0 {
        return Err(Diagnostic::error(
            "bad-map",
            &document.path,
            "the map has no tiles",
            "paint some in Tiled",
        ));
    }
    Ok(area)
}

const LAYER: &[(&str, Kind)] = &[
    ("name", Kind::Text),
    ("class", Kind::Text),
    ("mode", Kind::Text),
    ("visible", Kind::Flag),
    ("opacity", Kind::Real),
    ("tintcolor", Kind::Color),
    ("offsetx", Kind::Real),
    ("offsety", Kind::Real),
    ("parallaxx", Kind::Real),
    ("parallaxy", Kind::Real),
];

const OBJECT: &[(&str, Kind)] = &[
    ("name", Kind::Text),
    ("type", Kind::Text),
    ("class", Kind::Text),
    ("visible", Kind::Flag),
    ("gid", Kind::Count),
    ("x", Kind::Real),
    ("y", Kind::Real),
    ("width", Kind::Real),
    ("height", Kind::Real),
    ("rotation", Kind::Real),
];

// An object carries these as properties. The designer's own have their names in lower case.
/// For an object from a template, the `objectalignment` of the template's tileset.
pub(super) const ALIGNMENT: &str = "Alignment";
/// Its gid, as the map counts them.
pub(super) const GID: &str = "Gid";
/// Its id in Tiled.
pub(super) const ID: &str = "Id";

struct Builder<'a, 'b> {
    links: &'a mut Links<'b>,
    document: &'a Document,
    tilesets: &'a Tilesets,
    /// Each template's object, by its path as the map writes it.
    templates: BTreeMap<String, Plain>,
}

impl Builder<'_, '_> {
    fn layers(&mut self, parent: &Element, depth: usize) -> Result<Vec<Element>, Diagnostic> {
        if depth > limits::GROUP_DEPTH {
            let message = "groups are nested past the limit of 32 deep";
            return Err(self.document.past_limit(parent.span.start, message, "flatten the groups in Tiled"));
        }
        let mut layers = Vec::new();
        for layer in &parent.children {
            let children = match layer.name.as_str() {
                "layer" | "imagelayer" => Vec::new(),
                "group" => self.layers(layer, depth + 1)?,
                "objectgroup" => layer.all("object").map(|it| self.object(it)).collect::<Result<_, _>>()?,
                _ => continue,
            };
            let copy = normal::copy(self.document, layer, LAYER)?.holding(children);
            let copy = copy.with("id", layer.span.start).with("width", 0).with("height", 0);
            layers.push(normal::with_properties(copy, normal::properties(layer)));
        }
        Ok(layers)
    }

    fn object(&mut self, object: &Element) -> Result<Element, Diagnostic> {
        let own = Plain::of(self.document, object)?;
        let Plain { mut element, shape, mut properties } = match object.attribute("template") {
            Some(link) => self.templated(own, link)?,
            None => own,
        };
        properties.extend(element.get("gid").map(|it| normal::property(GID, it)));
        properties.extend(object.get("id").map(|it| normal::property(ID, it)));
        element.set("id", object.span.start);
        Ok(normal::with_properties(element, properties).holding(shape))
    }

    fn templated(&mut self, own: Plain, link: &Attribute) -> Result<Plain, Diagnostic> {
        if !self.templates.contains_key(&link.value) {
            let path = self.links.resolve(self.document, link)?;
            self.templates.insert(link.value.clone(), template(self.links, self.tilesets, path)?);
        }
        let mut merged = self.templates[&link.value].clone();
        // Many objects multiply a template's size, so each copy is paid for.
        let parts = [&merged.element].into_iter().chain(&merged.shape).chain(&merged.properties);
        let size = parts.flat_map(|it| &it.attributes).map(|it| 1 + it.value.len() / 32).sum();
        json::spend(&mut self.links.items_left, size).map_err(|fault| self.document.explain(fault))?;
        if own.element.get("gid").is_some() {
            merged.properties.retain(|it| it.get("name") != Some(ALIGNMENT));
        }
        own.element.attributes.iter().for_each(|it| merged.element.set(&it.name, &it.value));
        merged.properties.extend(own.properties);
        Ok(Plain { shape: own.shape.or(merged.shape), ..merged })
    }
}

/// What the game needs of an object.
#[derive(Clone)]
struct Plain {
    /// Its place, its size and its names.
    element: Element,
    shape: Option<Element>,
    properties: Vec<Element>,
}

impl Plain {
    fn of(document: &Document, object: &Element) -> Result<Self, Diagnostic> {
        let mut element = normal::copy(document, object, OBJECT)?;
        if let Some(class) = element.get("class").map(str::to_owned) {
            element.set("type", class);
        }
        let mut properties =
            Vec::from_iter(object.child("text").map(|it| normal::property("text", &it.text)));
        properties.extend(normal::properties(object));
        Ok(Self { element, shape: normal::shape(document, object)?, properties })
    }
}

fn template(links: &mut Links, tilesets: &Tilesets, path: PathBuf) -> Result<Plain, Diagnostic> {
    let document = links.document(&path, "template")?;
    let object =
        document.root.child("object").ok_or_else(|| document.damaged(0, "the template has no object"))?;
    if let Some(link) = object.attribute("template") {
        let hint = "remove the `template` of its object";
        let error = Diagnostic::error("bad-map", path, "a template cannot itself use a template", hint);
        return Err(error.at_line(document.line(link.span.start)));
    }
    let mut plain = Plain::of(&document, object)?;
    let gid = plain.element.get("gid").and_then(|it| it.parse::<u32>().ok());
    plain.element.attributes.retain(|it| !["x", "y", "gid"].contains(&it.name.as_str()));
    // Its gid counts in the template's own tileset, which the map may not have.
    let Some(gid) = gid else { return Ok(plain) };
    let mut alignment = "bottomleft".to_owned();
    if let Some((entry, link)) =
        document.root.child("tileset").and_then(|it| Some((it, it.attribute("source")?)))
    {
        let path = links.resolve(&document, link)?;
        if let Some(own) = links.document(&path, "tileset")?.root.get("objectalignment") {
            alignment = own.chars().take(20).collect();
        }
        let id = gid.wrapping_sub(document.number(entry, "firstgid")?.unwrap_or(1));
        plain
            .properties
            .extend(tilesets.first_gid_of(&path).map(|it| normal::property(GID, id.wrapping_add(it))));
    }
    plain.properties.push(normal::property(ALIGNMENT, alignment));
    Ok(plain)
}
