//! `inspect`.

use std::path::{Path, PathBuf};

use pokelenny_pack::{Crossing, Pack, PackError, World};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Disk, Source};
use serde::Serialize;
use serde_json::{Value, json};

use super::output::{self, Outcome};

/// Print a pack's maps, walkable tiles, opponents and things as JSON
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline inspect my-game.pack")]
pub(super) struct Inspect {
    /// A file written by `build`
    pack: PathBuf,
}

#[derive(Serialize)]
struct Layout<'a> {
    title: &'a str,
    width: u32,
    segment_height: u32,
    spawn: [u32; 2],
    crossings: &'a [u32],
    maps: Vec<Segment<'a>>,
}

/// Segments borrow their grids, since many may share one of a megabyte.
#[derive(Serialize)]
struct Segment<'a> {
    name: &'a str,
    walkable: &'a [String],
    opponents: Vec<Value>,
    things: Vec<Value>,
    /// The ways to the next map, each a tile here and a tile there.
    exits: Vec<Crossing>,
}

impl Inspect {
    pub(super) fn run(self) -> Outcome {
        let pack = decode(&self.pack, &Disk.read(&self.pack)?)?;
        let world = &pack.world;
        let grid = |world: &World| -> Vec<String> {
            let rows = world.walkable.chunks(world.width as usize);
            rows.map(|row| row.iter().map(|&open| if open { '.' } else { '#' }).collect()).collect()
        };
        let grids: Vec<_> = [world].into_iter().chain(&pack.layouts).map(grid).collect();
        let maps = pack.maps.iter().enumerate().map(|(index, map)| {
            let opponents = map.opponents.iter();
            let opponents =
                opponents.map(|it| json!({"id": it.id, "name": it.name, "x": it.place.x, "y": it.place.y}));
            let things = map.things.iter().map(
                |it| json!({"kind": it.kind, "id": it.id, "name": it.name, "x": it.place.x, "y": it.place.y}),
            );
            Segment {
                name: &map.name,
                walkable: &grids[map.layout.map_or(0, |it| it + 1)],
                opponents: opponents.collect(),
                things: things.collect(),
                exits: pack.crossings(index).collect(),
            }
        });
        output::json_lines([Layout {
            title: &pack.title,
            width: world.width,
            segment_height: world.height,
            spawn: pack.layout(0).spawn.into(),
            crossings: &world.crossings,
            maps: maps.collect(),
        }])
    }
}

pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<Pack, Diagnostic> {
    Pack::from_bytes(bytes).map_err(|error| {
        let code = match error {
            PackError::Newer(_) => "newer-format",
            PackError::TooLarge => "limit",
            _ => "bad-pack",
        };
        let text = error.to_string();
        let (message, hint) = text.rsplit_once("; ").unwrap_or((&text, "build it again"));
        Diagnostic::error(code, path, message, hint)
    })
}
