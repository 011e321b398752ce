//! A map's tilesets: which pixels a gid shows, and whether it blocks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use image::RgbaImage;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::picture;
use pokelenny_pack::Bytes;
use tiled::{FillMode, TileRenderSize};

use super::data::TILE_BITS;
use super::links::Links;
use super::normal::{self, Kind};
use super::syntax::{Document, Element, quoted};

/// Tilesets in a map.
const TILESETS: usize = 1_000;
/// Tiles in a tileset: the largest image, cut into tiles of 8 pixels.
pub(super) const TILES: u64 = 1 << 20;

const ALIGNMENTS: &[&str] =
    &["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

const TILESET: &[(&str, Kind)] = &[
    ("name", Kind::Text),
    ("tilewidth", Kind::Pixels),
    ("tileheight", Kind::Pixels),
    ("margin", Kind::Pixels),
    ("spacing", Kind::Pixels),
    ("tilerendersize", Kind::OneOf(&["grid"])),
    ("fillmode", Kind::OneOf(&["preserve-aspect-fit"])),
    ("objectalignment", Kind::OneOf(ALIGNMENTS)),
];

/// An image file, which is decoded only when it is needed.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub path: PathBuf,
    pub bytes: Bytes,
    pub size: [u32; 2],
    /// Its pixels, where they are worth keeping for the next stroke of a brush.
    pub kept: Arc<OnceLock<Arc<RgbaImage>>>,
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, &self.bytes) == (&other.path, &other.bytes)
    }
}

/// A part of a [`Sheet`], and the size at which it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cutout {
    pub sheet: usize,
    /// Left, top, width and height. It lies within the sheet and is not empty.
    pub rect: [u32; 4],
    pub transparent: Option<[u8; 3]>,
    pub size: [u32; 2],
}

/// A tile: the index of its tileset, and its id there.
pub(super) type TileId = (usize, u32);

/// Where a tileset is defined.
#[derive(Clone)]
enum Home {
    /// In the map, as the child with this index.
    Embedded(usize),
    File(Arc<Document>),
}

/// The tilesets of a map, in the order of their first gids.
#[derive(Clone, Default)]
pub(super) struct Tilesets {
    pub first_gids: Vec<u32>,
    homes: Vec<Home>,
    /// Each as the `tiled` crate read it. An image's source there is an index into `sheets`.
    pub parsed: Vec<Arc<tiled::Tileset>>,
    pub sheets: Vec<Sheet>,
    sheet_by_path: BTreeMap<PathBuf, usize>,
    /// Whether an image is missing or unreadable. It has been reported.
    pub incomplete: bool,
}

impl Tilesets {
    /// Reads the tilesets of `map`, and returns them for the `tiled` crate.
    pub(super) fn gather(&mut self, links: &mut Links, map: &Document) -> Result<Vec<Element>, Diagnostic> {
        let entries = map.root.children.iter().enumerate().filter(|(_, it)| it.name == "tileset");
        let numbered = entries.map(|(index, it)| Ok((map.required::<u32>(it, "firstgid")?, index, it)));
        let mut entries = numbered.collect::<Result<Vec<_>, Diagnostic>>()?;
        if let Some((.., extra)) = entries.get(TILESETS) {
            let message = "the map is past the limit of 1,000 tilesets";
            return Err(map.past_limit(extra.span.start, message, "remove those that it does not use"));
        }
        entries.sort_by_key(|&(first_gid, ..)| first_gid);
        let mut tilesets = Vec::new();
        for (first_gid, index, entry) in entries {
            if !(1..=TILE_BITS).contains(&first_gid) {
                return Err(
                    map.damaged(entry.span.start, format!("a tileset cannot start at gid {first_gid}"))
                );
            }
            let path = entry.attribute("source").map(|link| links.resolve(map, link)).transpose()?;
            let file = path.map(|path| links.document(&path, "tileset")).transpose()?;
            let (document, element) = file.as_ref().map_or((map, entry), |file| (file, &file.root));
            tilesets.push(self.tileset(links, document, element)?.with("firstgid", first_gid));
            self.first_gids.push(first_gid);
            self.homes.push(file.map_or(Home::Embedded(index), |file| Home::File(Arc::new(file))));
        }
        Ok(tilesets)
    }

    fn tileset(
        &mut self,
        links: &mut Links,
        document: &Document,
        tileset: &Element,
    ) -> Result<Element, Diagnostic> {
        if let Some(count) = document.number::<u64>(tileset, "tilecount")?.filter(|&it| it > TILES) {
            let message = format!("a tileset has {count} tiles; the limit is 1,048,576");
            return Err(document.past_limit(
                tileset.span.start,
                message,
                "mend its `tilecount`, or split it",
            ));
        }
        // Like Tiled, we count tiles and columns in the image itself.
        let mut copy = normal::copy(document, tileset, TILESET)?.with("tilecount", 0).with("columns", 0);
        if let Some(image) = tileset.child("image") {
            normal::copy(document, tileset, &[("tilewidth", Kind::Side), ("tileheight", Kind::Side)])?;
            copy.children.extend(self.image(links, document, image)?);
        }
        for side in ["tilewidth", "tileheight"] {
            copy.set(side, copy.get(side).unwrap_or("0").to_owned());
        }
        if let Some(offset) = tileset.child("tileoffset") {
            let given = normal::copy(document, offset, &[("x", Kind::Shift), ("y", Kind::Shift)])?;
            let along = |axis| given.get(axis).unwrap_or("0");
            copy.children.push(Element::new("tileoffset").with("x", along("x")).with("y", along("y")));
        }
        let mut ids = BTreeSet::new();
        for tile in tileset.all("tile") {
            let id: u32 = document.required(tile, "id")?;
            if !ids.insert(id) {
                return Err(document.damaged(tile.span.start, format!("the tileset lists tile {id} twice")));
            }
            copy.children.push(self.tile(links, document, tile)?.with("id", id));
        }
        Ok(copy)
    }

    fn tile(
        &mut self,
        links: &mut Links,
        document: &Document,
        tile: &Element,
    ) -> Result<Element, Diagnostic> {
        let part = ["x", "y", "width", "height"].map(|name| (name, Kind::Pixels));
        let mut copy = normal::copy(document, tile, &part)?;
        copy.attributes
            .extend(normal::copy(document, tile, &[("type", Kind::Text), ("class", Kind::Text)])?.attributes);
        copy = normal::with_properties(copy, normal::properties(tile));
        if let Some(image) = tile.child("image") {
            copy.children.extend(self.image(links, document, image)?);
        }
        if tile.child("objectgroup").is_some_and(|it| it.child("object").is_some()) {
            copy.children.push(Element::new("objectgroup"));
        }
        if let Some(animation) = tile.child("animation") {
            let frame = |frame| {
                let id: u32 = document.required(frame, "tileid")?;
                let millis: u32 = document.required(frame, "duration")?;
                Ok(Element::new("frame").with("tileid", id).with("duration", millis))
            };
            let frames = animation.all("frame").map(frame).collect::<Result<Vec<_>, Diagnostic>>()?;
            copy.children.push(Element::new("animation").holding(frames));
        }
        Ok(copy)
    }

    /// An image that cannot be had is reported and left out, so that one pass finds them all.
    fn image(
        &mut self,
        links: &mut Links,
        document: &Document,
        image: &Element,
    ) -> Result<Option<Element>, Diagnostic> {
        let copy = normal::copy(document, image, &[("trans", Kind::Color)])?;
        let index = match self.sheet(links, document, image) {
            Ok(index) => index,
            Err(error) if matches!(error.code, "limit" | "bad-map") => return Err(error),
            Err(error) => {
                links.report(error.code, || error.clone());
                self.incomplete = true;
                return Ok(None);
            }
        };
        let Sheet { path, size: [width, height], .. } = &self.sheets[index];
        if let Some(stated) = document.number::<u32>(image, "width")?.filter(|it| ![0, *width].contains(it)) {
            links.report("image-size", || {
                let name = quoted(&path.file_name().unwrap_or_default().to_string_lossy());
                let message = format!("{name} is {width} pixels wide, but the tileset was made for {stated}");
                let hint = "check that it is the right image, then open and save the tileset in Tiled";
                Diagnostic::warning("image-size", &document.path, message, hint)
            });
        }
        Ok(Some(copy.with("source", index).with("width", width).with("height", height)))
    }

    fn sheet(
        &mut self,
        links: &mut Links,
        document: &Document,
        image: &Element,
    ) -> Result<usize, Diagnostic> {
        let Some(link) = image.attribute("source").filter(|it| !it.value.starts_with("data:")) else {
            let hint = "save the image as a PNG beside the map, and choose that in the tileset's properties";
            let error = Diagnostic::error("bad-map", &document.path, "a tileset's image is not a file", hint);
            return Err(error.at_line(document.line(image.span.start)));
        };
        let path = links.resolve(document, link)?;
        if let Some(&index) = self.sheet_by_path.get(&path) {
            return Ok(index);
        }
        let bytes = links.read(&path)?;
        let size = picture::size(&path, &bytes)?;
        self.sheet_by_path.insert(path.clone(), self.sheets.len());
        self.sheets.push(Sheet { path, bytes, size, kept: Arc::default() });
        Ok(self.sheets.len() - 1)
    }

    /// The file and the element that define a tileset of `map`.
    pub(super) fn definition<'a>(&'a self, set: usize, map: &'a Document) -> (&'a Document, &'a Element) {
        match &self.homes[set] {
            Home::Embedded(index) => (map, &map.root.children[*index]),
            Home::File(file) => (file, &file.root),
        }
    }

    /// The whole of an image layer's picture.
    pub(super) fn picture(
        &mut self,
        links: &mut Links,
        map: &Document,
        image: &Element,
    ) -> Result<Cutout, Diagnostic> {
        let color = image.get("trans").and_then(|it| it.trim().parse::<tiled::Color>().ok());
        let sheet = self.sheet(links, map, image)?;
        let size = self.sheets[sheet].size;
        Ok(Cutout {
            sheet,
            rect: [0, 0, size[0], size[1]],
            transparent: color.map(|it| [it.red, it.green, it.blue]),
            size,
        })
    }

    /// The first gid of the tileset that is the file at `path`.
    pub(super) fn first_gid_of(&self, path: &Path) -> Option<u32> {
        let set = self.homes.iter().position(|it| matches!(it, Home::File(file) if file.path == path))?;
        Some(self.first_gids[set])
    }

    /// Each file that they were read from, with its bytes.
    pub(super) fn files(&self) -> impl Iterator<Item = (&PathBuf, &[u8])> {
        let files = self.homes.iter().filter_map(|home| match home {
            Home::File(file) => Some((&file.path, file.text.as_bytes())),
            Home::Embedded(_) => None,
        });
        files.chain(self.sheets.iter().map(|it| (&it.path, &*it.bytes)))
    }

    /// One more than the highest id in a tileset.
    pub(super) fn count(&self, set: usize) -> u32 {
        let listed = self.parsed[set].tiles().map(|(id, _)| id.saturating_add(1));
        listed.chain(self.grid(set).map(|[columns, rows]| columns * rows)).max().unwrap_or(1)
    }

    /// The first gid that no tileset has.
    pub(super) fn end(&self) -> u32 {
        self.first_gids.last().map_or(1, |first| first.saturating_add(self.count(self.first_gids.len() - 1)))
    }

    /// The tile that a gid names, if a tileset has it.
    pub(super) fn find(&self, gid: u32) -> Option<TileId> {
        let gid = gid & TILE_BITS;
        let set = self.first_gids.partition_point(|&first| first <= gid).checked_sub(1)?;
        Some((set, gid - self.first_gids[set])).filter(|&tile| self.cutout(tile).is_some())
    }

    /// The columns and rows of a tileset that is cut from one image.
    pub(super) fn grid(&self, set: usize) -> Option<[u32; 2]> {
        let tileset = &self.parsed[set];
        let image = tileset.image.as_ref()?;
        let count = |pixels: i32, side: u32| {
            (pixels as u32 + tileset.spacing).saturating_sub(tileset.margin) / (side + tileset.spacing)
        };
        Some([count(image.width, tileset.tile_width), count(image.height, tileset.tile_height)])
    }

    /// A tile's pixels, at their own size.
    pub(super) fn cutout(&self, (set, id): TileId) -> Option<Cutout> {
        let tileset = &self.parsed[set];
        let tile = tileset.get_tile(id);
        let (image, rect) = match tile.as_ref().and_then(|it| it.image.as_ref().zip(it.image_rect)) {
            Some((image, part)) => {
                let (width, height) =
                    (part.width.min(image.width - part.x), part.height.min(image.height - part.y));
                (width > 0 && height > 0)
                    .then(|| (image, [part.x, part.y, width, height].map(|it| it as u32)))?
            }
            None => {
                let [columns, _] = self.grid(set).filter(|[columns, rows]| id < columns * rows)?;
                let (width, height) = (tileset.tile_width, tileset.tile_height);
                let start = |index: u32, side: u32| tileset.margin + index * (side + tileset.spacing);
                (
                    tileset.image.as_ref()?,
                    [start(id % columns, width), start(id / columns, height), width, height],
                )
            }
        };
        let transparent = image.transparent_colour.map(|it| [it.red, it.green, it.blue]);
        Some(Cutout {
            sheet: image.source.to_str()?.parse().ok()?,
            rect,
            transparent,
            size: [rect[2], rect[3]],
        })
    }

    /// A tile's pixels as they are drawn on a map with cells of the size `cell`, and how far they are moved.
    pub(super) fn placed(&self, tile: TileId, cell: [u32; 2]) -> Option<(Cutout, [i32; 2])> {
        let (tileset, cutout) = (&self.parsed[tile.0], self.cutout(tile)?);
        let offset = [tileset.offset_x, tileset.offset_y];
        if tileset.tile_render_size == TileRenderSize::Tile {
            return Some((cutout, offset));
        }
        let mut scale = [0, 1].map(|axis| f64::from(cell[axis]) / f64::from(cutout.size[axis]));
        if tileset.fill_mode == FillMode::PreserveAspectFit {
            scale = [scale[0].min(scale[1]); 2];
        }
        let size = [0, 1].map(|axis| ((f64::from(cutout.size[axis]) * scale[axis]).round() as u32).max(1));
        let [x, y] =
            [0, 1].map(|axis| (f64::from(offset[axis]) * scale[axis]).clamp(-1e6, 1e6).round() as i32);
        let [across, up] = [0, 1].map(|axis| (cell[axis] - size[axis]) as i32 / 2);
        Some((Cutout { size, ..cutout }, [x + across, y - up]))
    }

    /// Whether a tile has the property `collides` or a collision shape.
    pub(super) fn blocks(&self, (set, id): TileId) -> bool {
        let tile = self.parsed[set].get_tile(id);
        tile.is_some_and(|it| {
            normal::switched(&it.properties, "collides") == Some(true) || it.collision.is_some()
        })
    }
}
