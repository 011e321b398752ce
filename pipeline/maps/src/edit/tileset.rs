//! Adding a tileset that is cut from a picture.

use pokelenny_files::diagnostic::Diagnostic;
use serde_json::json;

use super::{Canvas, Change, change};
use crate::syntax::{Element, Format};
use crate::tilesets::TILES;

/// A picture, and how it is cut into tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cutting {
    /// The name of the tileset.
    pub name: String,
    /// The picture's path from the map's folder, with forward slashes.
    pub source: String,
    /// The picture's width and height.
    pub size: [u32; 2],
    /// Those of a tile.
    pub tile: [u32; 2],
    /// The pixels around the tiles.
    pub margin: u32,
    /// The pixels between them.
    pub spacing: u32,
}

impl Cutting {
    /// The columns and rows of tiles.
    pub fn grid(&self) -> [u32; 2] {
        [0, 1].map(|axis| {
            let room = self.size[axis].saturating_add(self.spacing).saturating_sub(self.margin);
            room.checked_div(self.tile[axis].saturating_add(self.spacing)).unwrap_or(0)
        })
    }
}

impl Canvas {
    /// Adds a tileset after the others. Tiles of another size than the map's cells are drawn to fit them.
    pub fn add_tileset(&self, cutting: &Cutting) -> Result<Change, Diagnostic> {
        let Cutting { name, source, size: [width, height], tile, margin, spacing } = cutting;
        let (document, [columns, rows]) = (&self.reading.document, cutting.grid());
        if columns == 0 || rows == 0 || tile.contains(&0) {
            let message = "the picture is smaller than one tile";
            return Err(Diagnostic::error("map-edit", source, message, "give a smaller size for its tiles"));
        }
        let (first_gid, count) = (self.next_gid(), u64::from(columns) * u64::from(rows));
        if count > TILES {
            let message = format!("the picture would give {count} tiles; the limit is 1,048,576");
            return Err(Diagnostic::error("limit", source, message, "give a larger size for its tiles"));
        }
        let fits = *tile == [self.reading.map.tile_width, self.reading.map.tile_height];
        let mut members = json!({
            "firstgid": first_gid, "name": name, "tilewidth": tile[0], "tileheight": tile[1], "spacing": spacing,
            "margin": margin, "tilecount": count, "columns": columns,
        });
        if !fits {
            members["tilerendersize"] = json!("grid");
        }
        change(document, |splices| {
            if document.format == Format::Json {
                (members["image"], members["imagewidth"], members["imageheight"]) =
                    (json!(source), json!(width), json!(height));
                splices.append_to(&splices.json(&document.root)?, "tilesets", &members.to_string());
                return Ok(());
            }
            let image =
                Element::new("image").with("source", source).with("width", width).with("height", height);
            let mut tileset = Element::new("tileset").holding([image]);
            for (name, value) in members.as_object().into_iter().flatten() {
                tileset.set(name, value.as_str().map_or_else(|| value.to_string(), str::to_owned));
            }
            let last = document.root.children.iter().rposition(|it| it.name == "tileset");
            splices.add_children(&document.root, last.map_or(0, |it| it + 1), &[tileset]);
            Ok(())
        })
    }

    /// The gid after the last tileset's last.
    fn next_gid(&self) -> u32 {
        let tilesets = &self.reading.tilesets;
        let Some((set, first)) = tilesets.first_gids.iter().enumerate().next_back() else { return 1 };
        let listed = tilesets.parsed[set].tiles().map(|(id, _)| id.saturating_add(1));
        let cut = tilesets.grid(set).map(|[columns, rows]| columns * rows);
        first.saturating_add(listed.chain(cut).max().unwrap_or(1))
    }
}
