//! Maps are built here in memory, each as small as its point allows.

mod adopting;
mod building;
mod copies;
mod drawing;
mod editing;
mod fixtures;
mod meaning;
mod mutations;
mod painting;
mod refusals;
mod render;
mod reshaping;
mod with_tiled;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{self, Source};
use pokelenny_pack::{Bytes, Pos, World};

use super::edit::{Canvas, Change};
use super::{Loaded, load};

const MAP: &str = "maps/map.tmx";

/// Files in memory, with a map at [`MAP`].
#[derive(Clone, Debug, PartialEq)]
struct Folder(BTreeMap<PathBuf, Vec<u8>>);

impl Source for Folder {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.0.get(path).map(|bytes| bytes.clone().into()).ok_or_else(|| store::missing(path))
    }

    fn names(&self, folder: &Path) -> Vec<String> {
        let name = |path: &PathBuf| Some(path.strip_prefix(folder).ok()?.iter().next()?.to_str()?.to_owned());
        self.0.keys().filter_map(name).collect()
    }
}

impl Folder {
    /// A map, in either format whatever its name says, beside `tiles.png`: 4 × 2 tiles of 8 pixels.
    fn new(map: impl Into<Vec<u8>>) -> Self {
        Self(BTreeMap::new()).with(MAP, map).with("maps/tiles.png", png(&pattern(32, 16)))
    }

    fn with(mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), bytes.into());
        self
    }

    fn text(&self, path: &str) -> String {
        String::from_utf8(self.0[Path::new(path)].clone()).unwrap()
    }

    fn load(&self) -> Loaded {
        load(self, Path::new(MAP))
    }

    #[track_caller]
    fn world(&self) -> World {
        let loaded = self.load();
        assert!(!loaded.diagnostics.iter().any(Diagnostic::is_error), "{:?}", loaded.diagnostics);
        loaded.world.unwrap()
    }

    fn problems(&self, code: &str) -> Vec<Diagnostic> {
        self.load().diagnostics.into_iter().filter(|it| it.code == code).collect()
    }

    /// The rows of the walkable grid, with `#` for a blocked tile.
    #[track_caller]
    fn ground(&self) -> Vec<String> {
        let world = self.world();
        let row = |row: &[bool]| row.iter().map(|&open| if open { '.' } else { '#' }).collect();
        world.walkable.chunks(world.width as usize).map(row).collect()
    }

    fn canvas(&self) -> Canvas {
        Canvas::open(self, Path::new(MAP)).unwrap()
    }

    #[track_caller]
    fn edited(&self, edit: impl FnOnce(&Canvas) -> Result<Change, Diagnostic>) -> Self {
        let Change { path, bytes } = edit(&self.canvas()).unwrap();
        self.clone().with(path, bytes)
    }

    fn write_to(&self, folder: &Path) {
        self.0.iter().for_each(|(path, bytes)| store::write(&folder.join(path), bytes).unwrap());
    }
}

/// An opaque image in which no two pixels are alike.
fn pattern(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, pixel)
}

fn pixel(x: u32, y: u32) -> Rgba<u8> {
    Rgba([(x * 7) as u8, (y * 13) as u8, (200 + x / 8 * 31 + y / 8 * 17) as u8, 255])
}

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// `tiles.png` as a tileset in which gid 2 has `collides` and gid 3 a collision shape.
const TILESET: &str = r#"<tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="8" columns="4">
  <image source="tiles.png" width="32" height="16"/>
  <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="2"><objectgroup><object id="1" x="0" y="0" width="4" height="4"/></objectgroup></tile>
 </tileset>"#;

/// A TMX map with cells of 8 pixels.
fn tmx([width, height]: [u32; 2], body: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{width}" height="{height}" tilewidth="8" tileheight="8" infinite="0">
 {body}
</map>
"#
    )
}

/// A CSV layer from rows such as `"1,2 3,4"`.
fn layer(attributes: &str, rows: &str) -> String {
    let [width, height] = size_of_rows(rows);
    let csv = rows.replace(' ', ",\n");
    format!(
        "<layer {attributes} width=\"{width}\" height=\"{height}\"><data encoding=\"csv\">\n{csv}\n</data></layer>"
    )
}

fn size_of_rows(rows: &str) -> [u32; 2] {
    [rows.split(' ').next().unwrap().split(',').count() as u32, rows.split(' ').count() as u32]
}

/// A map of [`TILESET`] with a ground layer, and `more` above it.
fn simple(rows: &str, more: &str) -> Folder {
    Folder::new(tmx(size_of_rows(rows), &format!("{TILESET}{}{more}", layer(r#"name="Ground""#, rows))))
}

fn at(x: u32, y: u32) -> Pos {
    Pos::new(x, y)
}
