//! Maps that several tests share.

use serde_json::{Value, json};

use super::super::data::Compression;
use super::*;

/// The gids of the maps of [`encodings`], which are 3 × 2.
pub(super) const GIDS: [u32; 6] = [1, 2, 0, 0x8000_0004, 0x2000_0005, 8];

const COMPRESSIONS: [(&str, Compression); 4] = [
    ("", Compression::None),
    ("zlib", Compression::Zlib),
    ("gzip", Compression::Gzip),
    ("zstd", Compression::Zstd),
];

/// A JSON map with cells of 8 pixels.
pub(super) fn json_map([width, height]: [u32; 2], tilesets: Value, layers: Value) -> String {
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": width, "height": height, "tilewidth": 8, "tileheight": 8, "infinite": false,
        "nextlayerid": 7, "nextobjectid": 9, "tilesets": tilesets, "layers": layers,
    });
    serde_json::to_string_pretty(&map).unwrap()
}

/// [`TILESET`] in JSON.
pub(super) fn json_tileset() -> Value {
    json!({
        "firstgid": 1, "name": "tiles", "tilewidth": 8, "tileheight": 8, "tilecount": 8, "columns": 4,
        "image": "tiles.png", "imagewidth": 32, "imageheight": 16, "margin": 0, "spacing": 0,
        "tiles": [
            { "id": 1, "properties": [{ "name": "collides", "type": "bool", "value": true }] },
            { "id": 2, "objectgroup": { "type": "objectgroup", "objects": [{ "id": 1, "width": 4, "height": 4 }] } },
        ],
    })
}

pub(super) fn json_layer([width, height]: [u32; 2], data: Value) -> Value {
    json!({
        "type": "tilelayer", "id": 1, "name": "Ground", "width": width, "height": height, "x": 0, "y": 0,
        "opacity": 1, "visible": true, "data": data,
    })
}

/// One map in each format and encoding, finite and infinite. An infinite one has a second, empty layer.
pub(super) fn encodings() -> Vec<(String, Folder)> {
    let elements: String = GIDS.iter().map(|gid| format!("\n   <tile gid=\"{gid}\"/>")).collect();
    let csv = GIDS.map(|it| it.to_string()).join(",");
    let mut xml = vec![(String::new(), elements), (r#"encoding="csv""#.to_owned(), csv)];
    let mut json = vec![json_layer([3, 2], json!(GIDS))];
    for (name, compression) in COMPRESSIONS {
        let text = compression.encode(&GIDS);
        xml.push((format!(r#"encoding="base64" compression="{name}""#), format!("\n   {text}\n  ")));
        let mut layer = json_layer([3, 2], json!(text));
        (layer["encoding"], layer["compression"]) = (json!("base64"), json!(name));
        json.push(layer);
    }
    let mut maps = Vec::new();
    for (encoding, text) in xml {
        let layer = |data: &str| {
            format!(r#"<layer name="Ground" width="3" height="2"><data {encoding}{data}</layer>"#)
        };
        maps.push((
            format!("TMX {encoding}"),
            tmx([3, 2], &(TILESET.to_owned() + &layer(&format!(">{text}</data>")))),
        ));
        let chunk = layer(&format!(r#"><chunk x="-2" y="-1" width="3" height="2">{text}</chunk></data>"#));
        let map = tmx([3, 2], &format!("{TILESET}{chunk}{}", layer("/>")));
        maps.push((format!("infinite TMX {encoding}"), map.replace(r#"infinite="0""#, r#"infinite="1""#)));
    }
    for mut layer in json {
        let name = format!("JSON {}", layer["compression"]);
        maps.push((
            name.clone(),
            json_map([3, 2], json!([json_tileset()]), json!([layer])).replace('/', "\\/"),
        ));
        let data = layer.as_object_mut().unwrap().remove("data");
        layer["chunks"] = json!([]);
        let empty = layer.clone();
        layer["chunks"] = json!([{ "x": -2, "y": -1, "width": 3, "height": 2, "data": data }]);
        let map = json_map([3, 2], json!([json_tileset()]), json!([layer, empty]));
        maps.push((format!("infinite {name}"), map.replace(r#""infinite": false"#, r#""infinite": true"#)));
    }
    maps.into_iter().map(|(name, map)| (name, Folder::new(map))).collect()
}

/// One map with its tileset embedded or external, in each format, old JSON included.
pub(super) fn tileset_homes() -> Vec<(String, Folder)> {
    let (rows, gids) = ("1,2,3,4", json!([1, 2, 3, 4]));
    let in_json = |tileset| json_map([4, 1], json!([tileset]), json!([json_layer([4, 1], gids.clone())]));
    let mut old = json_tileset();
    old["tiles"] = json!({ "2": { "objectgroup": old["tiles"][1]["objectgroup"] } });
    old["tileproperties"] = json!({ "1": { "collides": true }, "3": { "other": 1 } });
    let mut maps = vec![
        ("embedded TMX".to_owned(), simple(rows, "")),
        ("embedded JSON".to_owned(), Folder::new(in_json(json_tileset()))),
        ("old JSON".to_owned(), Folder::new(in_json(old))),
    ];
    for (name, tileset) in [("set.tsx", TILESET.to_owned()), ("set.tsj", json_tileset().to_string())] {
        let tileset = tileset.replace("tiles.png", "art/other.png");
        let source = format!("../sets/{name}");
        let in_tmx = tmx([4, 1], &format!(r#"<tileset firstgid="1" source="{source}"/>{}"#, layer("", rows)));
        for (format, map) in [("TMX", in_tmx), ("JSON", in_json(json!({ "firstgid": 1, "source": source })))]
        {
            let folder = Folder(BTreeMap::new()).with(MAP, map).with(format!("sets/{name}"), tileset.clone());
            maps.push((
                format!("{name} under {format}"),
                folder.with("sets/art/other.png", png(&pattern(32, 16))),
            ));
        }
    }
    maps
}

/// A map with a tileset of the given attributes and content, cut from an image of 64 × 64.
pub(super) fn cut(attributes: &str, content: &str, rows: &str) -> Folder {
    let image = r#"<image source="big.png" width="64" height="64"/>"#;
    let tileset = format!(r#"<tileset firstgid="1" name="big" {attributes}>{image}{content}</tileset>"#);
    Folder::new(tmx(size_of_rows(rows), &(tileset + &layer("", rows))))
        .with("maps/big.png", png(&pattern(64, 64)))
}

impl Folder {
    /// The same with some text of the map replaced.
    #[track_caller]
    pub(super) fn replacing(self, old: &str, new: &str) -> Self {
        let map = self.text(MAP);
        assert!(map.contains(old), "{old} is not in {map}");
        self.with(MAP, map.replace(old, new))
    }
}

pub(super) const SMALL: &str = r#"tilewidth="8" tileheight="8""#;

/// A gid in each of its eight orientations, with `gap` after each.
fn flips(gid: u32, gap: &str) -> String {
    Vec::from_iter((0..8).map(|bits| format!("{}{gap}", bits << 29 | gid))).join(",")
}

pub(super) fn collection() -> Folder {
    let tileset = r#"<tileset firstgid="9" name="things" tilewidth="12" tileheight="20" tilecount="2" columns="0">
        <tile id="0"><image source="things/wide.png" width="12" height="5"/></tile>
        <tile id="40"><image source="things/tall.png" width="6" height="20"/></tile></tileset>"#;
    let layers = layer("", "1,1,1 1,1,1 1,1,1") + &layer("", "0,0,0 9,0,0 0,0,49");
    let folder = Folder::new(tmx([3, 3], &format!("{TILESET}{tileset}{layers}")));
    folder
        .with("maps/things/wide.png", png(&pattern(12, 5)))
        .with("maps/things/tall.png", png(&pattern(6, 20)))
}

pub(super) fn groups() -> Folder {
    let inner = layer(r##"offsetx="1" offsety="-3" opacity="0.5" tintcolor="#80ff80""##, "4,0 0,5");
    let groups = format!(
        r##"<group offsetx="2" opacity="0.8" tintcolor="#ffff00"><group offsety="1">{inner}</group></group>
        <group visible="0">{}</group>{}"##,
        layer("", "6,6 6,6"),
        layer(r#"visible="0""#, "7,7 7,7"),
    );
    simple("1,1 1,1", &groups)
}

/// An image layer off the grid, and tile objects that are scaled, flipped, and two to a cell.
fn scenery() -> Folder {
    let more = r#"<imagelayer name="Rug" offsetx="3" offsety="5"><image source="rug.png" width="13" height="10"/></imagelayer>
        <objectgroup name="Props"><object gid="4" x="9" y="13" width="8" height="8"/>
        <object gid="2147483653" x="11" y="15" width="8" height="8"/><object gid="6" x="14" y="31" width="16" height="16"/></objectgroup>"#;
    simple("1,1,1,1 1,1,1,1 1,1,1,1 1,1,1,1", more).with("maps/rug.png", png(&pattern(13, 10)))
}

pub(super) const ANIMATION: &str = r#"<tile id="0"><animation><frame tileid="9" duration="100"/><frame tileid="3" duration="250"/></animation></tile>"#;

/// Maps that between them use every way in which Tiled draws a tile layer.
pub(super) fn drawings() -> Vec<(String, Folder)> {
    let empty = ["0"; 16].join(",");
    let overlapping = |order: &str| {
        let map = cut(r#"tilewidth="16" tileheight="16""#, "", "0,0,0,0 1,2,3,0 4,5,6,0");
        map.replacing("infinite", &format!(r#"renderorder="{order}" infinite"#))
    };
    let sized = |width: u32, height: u32| {
        let size = format!(r#"tilewidth="{width}" tileheight="{height}""#);
        cut(SMALL, "", "1,2 2,1").replacing(SMALL, &size)
    };
    let [red, green, blue, _] = pixel(2, 3).0;
    let transparent = format!(r#"trans="{red:02x}{green:02x}{blue:02x}" source"#);
    let drawings = [
        ("flips", simple(&flips(6, ""), "")),
        (
            "flips of a tall tile",
            cut(r#"tilewidth="8" tileheight="16""#, "", &format!("{empty} {}", flips(2, ",0"))),
        ),
        ("margin and spacing", cut(&format!(r#"{SMALL} margin="3" spacing="2""#), "", "1,6,7 8,30,36")),
        ("transparent colour", simple("1,4", "").replacing("source", &transparent)),
        ("tile offset", cut(SMALL, r#"<tileoffset x="3" y="-2"/>"#, "0,0,0 0,1,0 0,0,0")),
        ("animation", cut(SMALL, ANIMATION, "1,2")),
        ("collection", collection()),
        ("groups", groups()),
        ("scenery", scenery()),
        ("tiles of 1 pixel", sized(1, 1)),
        ("tiles of 13 by 27", sized(13, 27)),
        ("tiles of 64 by 32", sized(64, 32)),
    ];
    let orders = ["right-down", "right-up", "left-down", "left-up"].map(|order| (order, overlapping(order)));
    drawings.into_iter().chain(orders).map(|(name, folder)| (name.to_owned(), folder)).collect()
}

/// A map whose spawn is a tile object from a template, with a tileset of its own.
pub(super) fn templated() -> Folder {
    let template = r#"<template><tileset firstgid="1" source="set.tsx"/>
        <object class="Spawn" gid="1" width="8" height="8"/></template>"#;
    let objects = r#"<objectgroup><object id="1" template="parts/hero.tx" x="16" y="16"/></objectgroup>"#;
    let folder = simple("1,1,1 1,1,1 1,1,1", objects).with("maps/parts/hero.tx", template);
    folder.with("maps/parts/set.tsx", TILESET.replace("tiles.png", "../tiles.png"))
}

/// Every shared map.
pub(super) fn all() -> Vec<(String, Folder)> {
    [encodings(), tileset_homes(), drawings(), vec![("template".to_owned(), templated())]].concat()
}
