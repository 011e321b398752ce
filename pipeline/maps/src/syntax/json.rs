//! Tiled's JSON, of any version, as the tree that the same file would have in XML.

use std::collections::BTreeMap;

use pokelenny_files::json::{Fault, Json, Kind};

use super::element::{Attribute, Element};

/// Members that TMX does not have as attributes of the same element.
const ELSEWHERE: &[&str] = &[
    "chunks",
    "compression",
    "data",
    "ellipse",
    "encoding",
    "image",
    "imageheight",
    "imagewidth",
    "point",
    "startx",
    "starty",
    "transparentcolor",
];

/// The root element of `text`, which begins at byte `start`.
pub(super) fn parse(text: &str, start: usize, items_left: &mut usize) -> Result<Element, Fault> {
    let json = Json::parse(text, start..text.len(), items_left)?;
    let tree = Tree(text);
    Ok(if json.get("layers").is_some() {
        tree.map(&json)
    } else if let Some(object) = json.get("object") {
        let tileset = json.get("tileset").map(|it| tree.tileset(it));
        tree.untyped("template", &json).holding(tileset).holding([tree.object(object)])
    } else if json.get("tilewidth").is_some() {
        tree.tileset(&json)
    } else {
        Element::default()
    })
}

fn list<'a>(json: &'a Json, key: &str) -> &'a [Json] {
    json.get(key).map_or(&[], Json::items)
}

fn table<'a>(json: &'a Json, key: &str) -> &'a [(String, Json)] {
    json.get(key).map_or(&[], Json::members)
}

fn located(name: &str, json: &Json) -> Element {
    Element { span: json.span.clone(), inside: json.inside(), ..Element::new(name) }
}

struct Tree<'a>(&'a str);

impl Tree<'_> {
    fn scalar<'a>(&'a self, json: &'a Json) -> Option<&'a str> {
        match &json.kind {
            Kind::Text(text) => Some(text),
            Kind::Word => Some(&self.0[json.span.clone()]).filter(|&word| word != "null"),
            _ => None,
        }
    }

    fn attribute(&self, name: &str, json: &Json) -> Option<Attribute> {
        let value = match (&json.kind, self.scalar(json)?) {
            (Kind::Word, "true") if name != "value" => "1",
            (Kind::Word, "false") if name != "value" => "0",
            (_, value) => value,
        };
        Some(Attribute { name: name.to_owned(), value: value.to_owned(), span: json.span.clone() })
    }

    /// An element whose attributes are the given members, each as a JSON key and a TMX name.
    fn renamed(&self, name: &str, json: &Json, keys: &[(&str, &str)]) -> Element {
        let attributes = keys.iter().filter_map(|(key, name)| self.attribute(name, json.get(key)?));
        Element { attributes: attributes.collect(), ..located(name, json) }
    }

    /// An element with the object's plain members and its properties.
    fn element(&self, name: &str, json: &Json) -> Element {
        let is_attribute = |key: &str| {
            !key.is_empty() && key.bytes().all(|it| it.is_ascii_alphabetic()) && !ELSEWHERE.contains(&key)
        };
        let members = json.members().iter().filter(|(key, _)| is_attribute(key));
        let attributes = members.filter_map(|(key, value)| self.attribute(key, value)).take(64).collect();
        let properties = json.get("properties").map(|it| self.properties(it));
        Element { attributes, ..located(name, json) }.holding(properties)
    }

    /// The same, where `type` only names the element.
    fn untyped(&self, name: &str, json: &Json) -> Element {
        let mut element = self.element(name, json);
        element.attributes.retain(|it| it.name != "type");
        element
    }

    /// Properties are a list since Tiled 1.2, and were a table before.
    fn properties(&self, json: &Json) -> Element {
        let keys = [("name", "name"), ("type", "type"), ("propertytype", "propertytype"), ("value", "value")];
        let listed = json.items().iter().map(|it| {
            let members = it.get("value").filter(|it| !it.members().is_empty());
            self.renamed("property", it, &keys).holding(members.map(|it| self.properties(it)))
        });
        let tabled = json.members().iter().map(|(name, value)| {
            let mut property = located("property", value).with("name", name);
            if matches!((&value.kind, self.scalar(value)), (Kind::Word, Some("true" | "false"))) {
                property.set("type", "bool");
            }
            property.attributes.extend(self.attribute("value", value));
            property
        });
        located("properties", json).holding(listed).holding(tabled)
    }

    fn map(&self, json: &Json) -> Element {
        let tilesets = list(json, "tilesets").iter().map(|it| self.tileset(it));
        self.untyped("map", json).holding(tilesets).holding(self.layers(json))
    }

    fn layers(&self, parent: &Json) -> Vec<Element> {
        let layer = |json: &Json| match json.get("type").and_then(Json::as_str) {
            Some("group") => self.untyped("group", json).holding(self.layers(json)),
            Some("objectgroup") => self.objects(json),
            Some("imagelayer") => self.untyped("imagelayer", json).holding(self.image(json)),
            _ => self.untyped("layer", json).holding(self.data(json)),
        };
        list(parent, "layers").iter().map(layer).collect()
    }

    fn data(&self, layer: &Json) -> Option<Element> {
        let fill = |mut element: Element, data: Option<&Json>| {
            element.inside = data.and_then(Json::inside);
            let written = element.inside.clone().map_or("", |inside| &self.0[inside]);
            element.text = data.and_then(Json::as_str).unwrap_or(written).to_owned();
            element
        };
        let keys = [("encoding", "encoding"), ("compression", "compression")];
        let mut data = self.renamed("data", layer, &keys);
        if data.get("encoding").is_none_or(str::is_empty) {
            data.set("encoding", "csv");
        }
        let Some(chunks) = layer.get("chunks") else { return Some(fill(data, Some(layer.get("data")?))) };
        data.inside = chunks.inside();
        Some(data.holding(chunks.items().iter().map(|it| fill(self.element("chunk", it), it.get("data")))))
    }

    fn objects(&self, json: &Json) -> Element {
        self.untyped("objectgroup", json).holding(list(json, "objects").iter().map(|it| self.object(it)))
    }

    fn object(&self, json: &Json) -> Element {
        let shapes = json.members().iter().filter_map(|(key, value)| match key.as_str() {
            "point" | "ellipse" if self.scalar(value) == Some("true") => Some(located(key, value)),
            "polygon" | "polyline" => {
                let along = |point: &Json, axis| {
                    point.get(axis).and_then(|it| self.scalar(it)).unwrap_or("0").to_owned()
                };
                let points = value.items().iter().map(|it| format!("{},{}", along(it, "x"), along(it, "y")));
                Some(located(key, value).with("points", points.collect::<Vec<_>>().join(" ")))
            }
            "text" => {
                let text = value.get("text").and_then(Json::as_str).unwrap_or_default().to_owned();
                Some(Element { text, ..self.element("text", value) })
            }
            _ => None,
        });
        self.element("object", json).holding(shapes)
    }

    fn image(&self, json: &Json) -> Option<Element> {
        let keys = [
            ("image", "source"),
            ("imagewidth", "width"),
            ("imageheight", "height"),
            ("transparentcolor", "trans"),
        ];
        Some(self.renamed("image", json, &keys))
            .filter(|it| it.get("source").is_some_and(|it| !it.is_empty()))
    }

    fn tileset(&self, json: &Json) -> Element {
        let offset = json.get("tileoffset").map(|it| self.element("tileoffset", it));
        let listed = list(json, "tiles").iter().map(|it| self.tile(it));
        let tileset = self.untyped("tileset", json).holding(offset).holding(self.image(json));
        tileset.holding(listed).holding(self.tabled_tiles(json)).holding(self.wang_sets(json))
    }

    fn wang_sets(&self, tileset: &Json) -> Option<Element> {
        let tile = |tile: &Json| {
            let colors = tile.get("wangid").and_then(Json::inside).map_or("", |inside| &self.0[inside]);
            self.element("wangtile", tile).with("wangid", colors)
        };
        let set = |set: &Json| {
            let colors = list(set, "colors").iter().map(|it| self.element("wangcolor", it));
            self.element("wangset", set).holding(colors).holding(list(set, "wangtiles").iter().map(tile))
        };
        tileset.get("wangsets").map(|it| located("wangsets", it).holding(it.items().iter().map(set)))
    }

    /// Before Tiled 1.2, tiles and their properties were two tables by id.
    fn tabled_tiles(&self, tileset: &Json) -> Vec<Element> {
        let tiles = table(tileset, "tiles").iter().map(|(id, it)| (id, self.tile(it).with("id", id)));
        let mut tiles: BTreeMap<_, _> = tiles.collect();
        for (id, properties) in table(tileset, "tileproperties") {
            let tile = tiles.entry(id).or_insert_with(|| located("tile", properties).with("id", id));
            tile.children.push(self.properties(properties));
        }
        tiles.into_values().collect()
    }

    fn tile(&self, json: &Json) -> Element {
        let animation = json.get("animation").map(|frames| {
            located("animation", frames).holding(frames.items().iter().map(|it| self.element("frame", it)))
        });
        let shapes = json.get("objectgroup").map(|it| self.objects(it));
        self.element("tile", json).holding(self.image(json)).holding(shapes).holding(animation)
    }
}
