//! The whole world as one TMX file, for looking at in Tiled.

use std::path::{Component, Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::Pos;

use super::data::{self, Compression};
use super::links::{self, Links};
use super::load::load;
use super::reading::{self, Reading};
use super::syntax::{Document, Element, XML_DECLARATION};

/// Cells in all the layers of a stitched map: 256 MiB of gids.
const CELLS: usize = 1 << 26;

/// An opponent, as a stitched map shows it.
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
    let mut links = Links::new(source, path);
    let reading = reading::read(&mut links, path)?;
    if reading.area.len().saturating_mul(segments).saturating_mul(reading.chunks.len()) > CELLS {
        let message = "the stitched map would unpack to more than the limit of 256 MiB";
        return Err(Diagnostic::error("limit", out_path, message, "build without `--tmx`"));
    }
    let mut stitcher =
        Stitcher { reading: &reading, links, segments, out_folder: links::folder(out_path), ids: 0 };
    let mut map = stitcher.map()?;
    let layer = Element::new("objectgroup").with("id", stitcher.next_id()).with("name", "Opponents");
    let spawn =
        load(source, path).world.map(|it| (Standing { segment: 0, name: "spawn", place: it.spawn }, "spawn"));
    let figures = spawn.into_iter().chain(opponents.iter().map(|&it| (it, "opponent")));
    let objects: Vec<_> = figures.map(|(figure, class)| stitcher.figure(figure, class)).collect();
    map.children.push(layer.holding(objects));
    let next = stitcher.next_id();
    let mut text = format!("{XML_DECLARATION}\n");
    map.with("nextlayerid", next).with("nextobjectid", next).write_xml(0, &mut text);
    Ok(text.into_bytes())
}

struct Stitcher<'a> {
    reading: &'a Reading,
    links: Links<'a>,
    segments: usize,
    out_folder: &'a Path,
    ids: u32,
}

/// A childless copy with some attributes, and with its properties.
fn excerpt(element: &Element, names: &[&str]) -> Element {
    let attributes = names.iter().filter_map(|name| element.attribute(name)).cloned().collect();
    Element { attributes, ..Element::new(&element.name) }.holding(element.child("properties").cloned())
}

impl Stitcher<'_> {
    fn next_id(&mut self) -> u32 {
        self.ids += 1;
        self.ids
    }

    fn sized(&self, element: Element) -> Element {
        let area = self.reading.area;
        element.with("width", area.width).with("height", area.height as usize * self.segments)
    }

    fn map(&mut self) -> Result<Element, Diagnostic> {
        let Reading { document, map, tilesets, .. } = self.reading;
        let root = excerpt(&document.root, &["renderorder", "backgroundcolor"]);
        let root = root.with("version", "1.8").with("orientation", "orthogonal").with("infinite", 0);
        let mut root = self.sized(root).with("tilewidth", map.tile_width).with("tileheight", map.tile_height);
        for (set, &first_gid) in tilesets.first_gids.iter().enumerate() {
            let (holder, tileset) = tilesets.definition(set, document);
            let mut tileset = tileset.clone().with("firstgid", first_gid);
            tileset.attributes.retain(|it| it.name != "source");
            self.relink(holder, &mut tileset)?;
            root.children.push(tileset);
        }
        Ok(root.holding(self.layers(&document.root)))
    }

    fn relink(&mut self, holder: &Document, element: &mut Element) -> Result<(), Diagnostic> {
        if let Some(link) = element.attribute("source").filter(|_| element.name == "image") {
            let image = self.links.resolve(holder, link)?;
            element.set("source", relative(&image, self.out_folder));
        }
        element.attributes.retain(|it| it.name != "template");
        element.children.iter_mut().try_for_each(|child| self.relink(holder, child))
    }

    fn layers(&mut self, parent: &Element) -> Vec<Element> {
        let mut layers = Vec::new();
        for layer in parent.children.iter().filter(|it| matches!(it.name.as_str(), "group" | "layer")) {
            let copy = excerpt(layer, &["name", "visible", "opacity", "tintcolor", "offsetx", "offsety"]);
            let copy = copy.with("id", self.next_id());
            layers.push(match self.reading.chunks.get(&(layer.span.start as u32)) {
                Some(chunks) => {
                    let gids = data::flatten(chunks.clone(), self.reading.area).repeat(self.segments);
                    let text = Compression::Zlib.encode(&gids);
                    let data = Element { text, ..Element::new("data") };
                    self.sized(copy).holding([data.with("encoding", "base64").with("compression", "zlib")])
                }
                None => copy.holding(self.layers(layer)),
            });
        }
        layers
    }

    fn figure(&mut self, Standing { segment, name, place }: Standing, class: &str) -> Element {
        let [width, height] = [self.reading.map.tile_width, self.reading.map.tile_height].map(u64::from);
        let row = segment as u64 * u64::from(self.reading.area.height) + u64::from(place.y);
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
