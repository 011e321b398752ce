//! The whole world as one TMX file, for looking at in Tiled.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::Pos;

use super::data::{self, Compression, TILE_BITS};
use super::links::{self, Links};
use super::load::{Layout, Library};
use super::painted::MEMORY;
use super::reading::Reading;
use super::syntax::{Document, Element, LAYERS, XML_DECLARATION};

/// Cells in all the layers of a stitched map: 256 MiB of gids.
const CELLS: usize = 1 << 26;

/// Somebody or something, as a stitched map shows it.
#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    /// The index of its segment.
    pub segment: usize,
    /// Its name.
    pub name: &'a str,
    /// Its tile within the segment.
    pub place: Pos,
}

/// The map at `path` stacked `segments` times, with the spawn and the opponents as objects.
///
/// The result is to be written at `out_path`, from which it refers to the map's images.
pub fn stitched_tmx(
    source: &dyn Source,
    path: &Path,
    segments: usize,
    opponents: &[Standing],
    out_path: &Path,
) -> Result<Vec<u8>, Diagnostic> {
    let figures = Vec::from_iter(opponents.iter().map(|&it| (it, "opponent")));
    stitched_world(source, &vec![Layout { path, base: None }; segments], &figures, out_path)
}

/// The same for maps that may differ, with figures of any class.
pub fn stitched_world(
    source: &dyn Source,
    layouts: &[Layout],
    figures: &[(Standing, &str)],
    out_path: &Path,
) -> Result<Vec<u8>, Diagnostic> {
    let library = Library::default();
    let mut stitcher = Stitcher {
        source,
        out_path,
        parts: Vec::new(),
        segments: Vec::new(),
        size: [0; 2],
        tilesets: Vec::new(),
        free_gid: 1,
        ids: Cell::new(0),
        cells: Cell::new(0),
    };
    let mut known = BTreeMap::new();
    for &layout in layouts {
        let part = *known.entry(layout).or_insert(stitcher.parts.len());
        if part == stitcher.parts.len() {
            stitcher.add(library.read(&mut Links::new(source, layout.path), layout)?)?;
        }
        let area = stitcher.parts[part].reading.area;
        stitcher.segments.push(Segment { part, top: stitcher.size[1] });
        stitcher.size = [stitcher.size[0].max(area.width as usize), stitcher.size[1] + area.height as usize];
    }
    let spawn = layouts.first().and_then(|&it| library.sketch(source, it).loaded.world);
    let spawn = spawn.map(|it| (Standing { segment: 0, name: "spawn", place: it.spawn }, "spawn"));
    let mut text = format!("{XML_DECLARATION}\n");
    stitcher.map(spawn.iter().chain(figures))?.write_xml(0, &mut text);
    Ok(text.into_bytes())
}

/// A map that one segment or more show.
struct Part {
    reading: Reading,
    /// The stitched map's first gid for each of its tilesets.
    first_gids: Vec<u32>,
}

impl Part {
    fn gid(&self, gid: u32) -> u32 {
        let tile = self.reading.tilesets.find(gid);
        tile.map_or(0, |(set, id)| self.first_gids[set].saturating_add(id) | gid & !TILE_BITS)
    }
}

#[derive(Clone, Copy)]
struct Segment {
    part: usize,
    /// Its first row.
    top: usize,
}

/// Each segment that has some layer, with its element there.
type Sharers<'a> = Vec<(Segment, &'a Element)>;

struct Stitcher<'a> {
    source: &'a dyn Source,
    out_path: &'a Path,
    parts: Vec<Part>,
    segments: Vec<Segment>,
    /// Columns and rows.
    size: [usize; 2],
    /// The tilesets so far, each with its text and its first gid.
    tilesets: Vec<(Element, String, u32)>,
    free_gid: u32,
    ids: Cell<u32>,
    cells: Cell<usize>,
}

/// A childless copy with some attributes, and with its properties.
fn excerpt(element: &Element, names: &[&str]) -> Element {
    let attributes = names.iter().filter_map(|name| element.attribute(name)).cloned().collect();
    let mut properties = element.child("properties").cloned();
    properties.iter_mut().for_each(|it| it.children.retain(|it| it.get("name") != Some(MEMORY)));
    Element { attributes, ..Element::new(&element.name) }.holding(properties)
}

const STYLE: &[&str] = &["name", "visible", "opacity", "tintcolor", "offsetx", "offsety"];

impl Stitcher<'_> {
    fn next_id(&self) -> u32 {
        self.ids.set(self.ids.get() + 1);
        self.ids.get()
    }

    fn cell(&self) -> [f32; 2] {
        self.parts.first().map_or([1.0; 2], |it| it.reading.cell())
    }

    fn add(&mut self, reading: Reading) -> Result<(), Diagnostic> {
        let mut first_gids = Vec::new();
        for set in 0..reading.tilesets.first_gids.len() {
            let (holder, tileset) = reading.tilesets.definition(set, &reading.document);
            let mut tileset = tileset.clone();
            tileset.attributes.retain(|it| it.name != "source" && it.name != "firstgid");
            if !self.parts.is_empty() && self.cell() != reading.cell() {
                tileset.set("tilerendersize", "grid");
            }
            self.relink(&mut Links::new(self.source, &reading.document.path), holder, &mut tileset)?;
            let mut text = String::new();
            tileset.write_xml(0, &mut text);
            first_gids.push(self.tilesets.iter().find(|it| it.1 == text).map_or(self.free_gid, |it| it.2));
            if first_gids[set] == self.free_gid {
                self.tilesets.push((tileset.with("firstgid", self.free_gid), text, self.free_gid));
                self.free_gid = self.free_gid.saturating_add(reading.tilesets.count(set).max(1));
            }
        }
        self.parts.push(Part { reading, first_gids });
        Ok(())
    }

    fn map<'a>(
        &self,
        figures: impl Iterator<Item = &'a (Standing<'a>, &'a str)>,
    ) -> Result<Element, Diagnostic> {
        let root = |segment: &Segment| (*segment, &self.parts[segment.part].reading.document.root);
        let roots: Sharers = self.segments.iter().map(root).collect();
        let map = roots
            .first()
            .map_or(Element::new("map"), |it| excerpt(it.1, &["renderorder", "backgroundcolor"]));
        let map =
            self.sized(map.with("version", "1.8").with("orientation", "orthogonal").with("infinite", 0));
        let map = map.with("tilewidth", self.cell()[0]).with("tileheight", self.cell()[1]);
        let map = map.holding(self.tilesets.iter().map(|it| it.0.clone())).holding(self.layers(&roots)?);
        let layer = Element::new("objectgroup").with("id", self.next_id()).with("name", "Opponents");
        let map = map.holding([layer.holding(figures.map(|&(figure, class)| self.figure(figure, class)))]);
        let next = self.next_id();
        Ok(map.with("nextlayerid", next).with("nextobjectid", next))
    }

    fn sized(&self, element: Element) -> Element {
        element.with("width", self.size[0]).with("height", self.size[1])
    }

    fn relink(&self, links: &mut Links, holder: &Document, element: &mut Element) -> Result<(), Diagnostic> {
        if let Some(link) = element.attribute("source").filter(|_| element.name == "image") {
            let image = links.resolve(holder, link)?;
            element.set("source", relative(&image, links::folder(self.out_path)));
        }
        element.attributes.retain(|it| it.name != "template");
        element.children.iter_mut().try_for_each(|child| self.relink(links, holder, child))
    }

    /// The layers of some groups. Those that look alike become one, as long as that keeps each segment's order.
    fn layers(&self, groups: &Sharers) -> Result<Vec<Element>, Diagnostic> {
        let is_alike =
            |a: &Element, b: &Element| a.name == b.name && STYLE.iter().all(|it| a.get(it) == b.get(it));
        let mut shared: Vec<Sharers> = Vec::new();
        for &(segment, group) in groups {
            let mut next = 0;
            for layer in group.children.iter().filter(|it| LAYERS.contains(&it.name.as_str())) {
                match shared[next..].iter().position(|it| is_alike(it[0].1, layer)) {
                    Some(skipped) => next += skipped,
                    None => shared.insert(next, Vec::new()),
                }
                shared[next].push((segment, layer));
                next += 1;
            }
        }
        let mut layers = Vec::new();
        for sharers in &shared {
            let copy = || excerpt(sharers[0].1, STYLE).with("id", self.next_id());
            match sharers[0].1.name.as_str() {
                "layer" => layers.push(self.sized(copy()).holding([self.data(sharers)?])),
                "group" => layers.push(copy().holding(self.layers(sharers)?)),
                "imagelayer" => {
                    layers.extend(sharers.iter().filter_map(|&(segment, it)| self.image(segment, it)))
                }
                _ => layers.extend(
                    Some(copy().holding(self.scenery(sharers))).filter(|it| it.child("object").is_some()),
                ),
            }
        }
        Ok(layers)
    }

    fn data(&self, sharers: &Sharers) -> Result<Element, Diagnostic> {
        let [width, height] = self.size;
        self.cells.set(self.cells.get().saturating_add(width.saturating_mul(height)));
        if self.cells.get() > CELLS {
            let message = "the stitched map would unpack to more than the limit of 256 MiB";
            return Err(Diagnostic::error("limit", self.out_path, message, "build without `--tmx`"));
        }
        let mut gids = vec![0; width * height];
        for (segment, layer) in sharers {
            let part = &self.parts[segment.part];
            let (area, chunks) = (part.reading.area, part.reading.chunks.get(&(layer.span.start as u32)));
            let own = data::flatten(chunks.cloned().unwrap_or_default(), area);
            for (row, own) in gids.chunks_mut(width).skip(segment.top).zip(own.chunks(area.width as usize)) {
                row.iter_mut().zip(own).for_each(|(gid, &own)| *gid = part.gid(own));
            }
        }
        let data = Element { text: Compression::Zlib.encode(&gids), ..Element::new("data") };
        Ok(data.with("encoding", "base64").with("compression", "zlib"))
    }

    /// Moves the point that two attributes of `element` give from a segment's own map to its place here.
    fn moved(&self, segment: Segment, mut element: Element, names: [&str; 2]) -> Element {
        let reading = &self.parts[segment.part].reading;
        let shift = [-f64::from(reading.area.left), segment.top as f64 - f64::from(reading.area.top)];
        for (axis, name) in names.into_iter().enumerate() {
            let pixels: f64 = element.get(name).and_then(|it| it.trim().parse().ok()).unwrap_or(0.0);
            element.set(
                name,
                (pixels / f64::from(reading.cell()[axis]) + shift[axis]) * f64::from(self.cell()[axis]),
            );
        }
        element.with("id", self.next_id())
    }

    fn image(&self, segment: Segment, layer: &Element) -> Option<Element> {
        let reading = &self.parts[segment.part].reading;
        let sheet = &reading.tilesets.sheets[reading.pictures.get(&(layer.span.start as u32))?.sheet];
        let image =
            layer.child("image")?.clone().with("source", relative(&sheet.path, links::folder(self.out_path)));
        Some(self.moved(segment, excerpt(layer, STYLE), ["offsetx", "offsety"]).holding([image]))
    }

    fn scenery(&self, sharers: &Sharers) -> Vec<Element> {
        let mut objects = Vec::new();
        for &(segment, layer) in sharers {
            for object in layer.all("object") {
                let Some(gid) = object.get("gid").and_then(|it| it.trim().parse().ok()) else { continue };
                let copy = excerpt(object, &["x", "y", "width", "height", "rotation", "visible"]);
                objects.push(
                    self.moved(segment, copy, ["x", "y"]).with("gid", self.parts[segment.part].gid(gid)),
                );
            }
        }
        objects
    }

    fn figure(&self, Standing { segment, name, place }: Standing, class: &str) -> Element {
        let [width, height] = self.cell().map(|it| it as u64);
        let row = self.segments.get(segment).map_or(0, |it| it.top as u64) + u64::from(place.y);
        let name: String = name.chars().filter(|it| !it.is_control()).collect();
        let object = Element::new("object").with("id", self.next_id()).with("name", name).with("type", class);
        let object = object.with("x", u64::from(place.x) * width).with("y", row * height);
        object.with("width", width).with("height", height)
    }
}

/// The way from `folder` to `file`, as Tiled writes it.
#[expect(clippy::disallowed_methods, reason = "it touches no file, and Tiled starts from the disk's root")]
fn relative(file: &Path, folder: &Path) -> String {
    let absolute = |path: &Path| {
        links::tidy(&std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned()))
    };
    let (file, folder) = (absolute(file), absolute(folder));
    let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    // Paths on different drives share nothing, and the absolute one stays.
    let ups = folder.components().skip(shared).filter(|_| shared > 0).map(|_| Component::ParentDir);
    let path: PathBuf = ups.chain(file.components().skip(shared)).collect();
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
