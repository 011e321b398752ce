//! Making, in today's base map, the changes that turned an older one into a painted copy.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use pokelenny_files::diagnostic::Diagnostic;

use super::data::{self, Area, TILE_BITS};
use super::reading::{self, Reading};
use super::syntax::{Document, Element, LAYERS};

/// A layer's attributes that a copy may have of its own.
const STYLE: [&str; 6] = ["name", "visible", "opacity", "tintcolor", "offsetx", "offsety"];
/// Layers of every kind in each of the three maps. Each is looked for among the others.
const MOST_LAYERS: usize = 256;

/// The map that is to `base` as `own` is to `old`. None if `base` is another map altogether.
pub(super) fn merge(old: &Document, own: &Document, base: &Reading) -> Result<Option<Element>, Diagnostic> {
    let now = &base.document;
    reading::tile_layers(old)?;
    reading::tile_layers(own)?;
    if [old, own, now].into_iter().any(|it| keyed(it).nth(MOST_LAYERS).is_some()) {
        let message = "a map that is painted over is past the limit of 256 layers and groups";
        return Err(own.past_limit(0, message, "merge some layers in Tiled"));
    }
    let cell = [old.required::<u32>(&old.root, "tilewidth")?, old.required(&old.root, "tileheight")?];
    let kept: BTreeSet<_> = now.root.all("tileset").map(identity).collect();
    let is_alike = old.root.all("tileset").next().is_none_or(|it| kept.contains(&identity(it)));
    if cell != [base.map.tile_width, base.map.tile_height] || !is_alike {
        return Ok(None);
    }
    let mut tilesets: Vec<_> = now.root.all("tileset").cloned().collect();
    let own_gids = Gids::of(own, base, &mut tilesets)?;
    let merger = Merger {
        old_gids: Gids::of(old, base, &mut tilesets.clone())?,
        own_gids,
        shift: shift(old, base),
        olds: keyed(old).collect(),
        owns: keyed(own).collect(),
        old,
        own,
        base,
    };
    let layers = merger.layers(Some(&now.root), Some(&own.root))?;
    let properties = own_or_base([old, own, now].map(|it| it.root.child("properties")));
    let root = childless(&now.root).with("orientation", "orthogonal");
    Ok(Some(root.holding(properties).holding(tilesets).holding(layers)))
}

fn childless(element: &Element) -> Element {
    Element { attributes: element.attributes.clone(), ..Element::new(&element.name) }
}

/// What a tileset is known by in any of the three maps.
fn identity(tileset: &Element) -> [&str; 2] {
    let file = tileset.get("source").or_else(|| tileset.child("image")?.get("source")).unwrap_or_default();
    [file.rsplit(['/', '\\']).next().unwrap_or_default(), tileset.get("name").unwrap_or_default()]
}

/// What a layer is known by: its id, or in a file without ids its name and how many had that name before it.
type Key<'a> = (&'a str, &'a str, usize);

fn keyed(document: &Document) -> impl Iterator<Item = (Key<'_>, &Element)> {
    let mut seen = BTreeMap::new();
    let mut pending = Vec::from_iter(layers_in(&document.root).rev());
    std::iter::from_fn(move || {
        let layer = pending.pop()?;
        pending.extend(layers_in(layer).rev());
        let label = (layer.name.as_str(), layer.get("id").or(layer.get("name")).unwrap_or_default());
        Some(((label.0, label.1, *seen.entry(label).and_modify(|it| *it += 1).or_insert(0)), layer))
    })
}

fn layers_in(parent: &Element) -> impl DoubleEndedIterator<Item = &Element> {
    parent.children.iter().filter(|it| LAYERS.contains(&it.name.as_str()))
}

/// The counterpart in `layers` of a layer of `document`. Tiled may have given ids to a file that had none.
fn counterpart<'a>(
    layers: &[(Key, &'a Element)],
    document: &Document,
    layer: &Element,
) -> Option<&'a Element> {
    let (key, _) = keyed(document).find(|(_, it)| std::ptr::eq(*it, layer))?;
    let is_namesake = |other: &Element| {
        (other.get("id").is_none() != layer.get("id").is_none())
            && (&other.name, other.get("name")) == (&layer.name, layer.get("name"))
    };
    layers.iter().find(|it| it.0 == key).or_else(|| layers.iter().find(|it| is_namesake(it.1))).map(|it| it.1)
}

/// How far the base map's content has moved, in cells. Only its objects can tell, and only after a resize.
fn shift(old: &Document, base: &Reading) -> [i32; 2] {
    let (now, cell) = (&base.document, base.cell());
    let [mut olds, mut nows] = [old, now].map(|it| keyed(it).flat_map(|(_, layer)| layer.all("object")));
    let pair = olds.next().and_then(|from| Some((from, nows.find(|it| it.get("id") == from.get("id"))?)));
    let [before, after] = [old, now].map(|it| [it.root.get("width"), it.root.get("height")]);
    let Some((from, to)) = pair.filter(|_| before != after) else { return [0; 2] };
    let along =
        |axis, cell: f32| ((number(to, axis) - number(from, axis)) / f64::from(cell)).clamp(-1e6, 1e6);
    [along("x", cell[0]).round() as i32, along("y", cell[1]).round() as i32]
}

fn number(element: &Element, name: &str) -> f64 {
    element.get(name).and_then(|it| it.trim().parse().ok()).unwrap_or(0.0)
}

/// Properties: the copy's where they differ from the old ones, and otherwise the base map's.
fn own_or_base([old, own, base]: [Option<&Element>; 3]) -> Option<Element> {
    let table = |properties: Option<&Element>| -> BTreeMap<String, Element> {
        let all = properties.into_iter().flat_map(|it| &it.children);
        all.map(|it| (it.get("name").unwrap_or_default().to_owned(), it.clone())).collect()
    };
    let (old, own, mut merged) = (table(old), table(own), table(base));
    merged.retain(|name, _| own.contains_key(name) || !old.contains_key(name));
    merged.extend(own.into_iter().filter(|(name, it)| old.get(name).map(Element::value) != Some(it.value())));
    (!merged.is_empty()).then(|| Element::new("properties").holding(merged.into_values()))
}

/// Each of a map's first gids, rising, with what it becomes.
struct Gids(Vec<[u32; 2]>);

impl Gids {
    /// Adds to `tilesets` those of `document` that are not among them.
    fn of(document: &Document, base: &Reading, tilesets: &mut Vec<Element>) -> Result<Self, Diagnostic> {
        let numbered =
            document.root.all("tileset").map(|it| Ok((document.required::<u32>(it, "firstgid")?, it)));
        let mut entries = numbered.collect::<Result<Vec<_>, Diagnostic>>()?;
        entries.sort_by_key(|it| it.0);
        let (mut firsts, mut free) = (Vec::new(), base.tilesets.end());
        let shared: BTreeMap<_, _> = base.document.root.all("tileset").map(|it| (identity(it), it)).collect();
        for (index, &(first, tileset)) in entries.iter().enumerate() {
            if let Some(same) = shared.get(&identity(tileset)) {
                firsts.push([first, number(same, "firstgid") as u32]);
            } else {
                firsts.push([first, free]);
                tilesets.push(tileset.clone().with("firstgid", free));
                free = free.saturating_add(entries.get(index + 1).map_or(0, |next| next.0 - first));
            }
        }
        Ok(Self(firsts))
    }

    fn convert(&self, gid: u32) -> u32 {
        let (tile, flips) = (gid & TILE_BITS, gid & !TILE_BITS);
        let set = self.0.partition_point(|it| it[0] <= tile).checked_sub(1).map(|it| self.0[it]);
        set.map_or(gid, |[from, to]| (tile - from).saturating_add(to).min(TILE_BITS) | flips)
    }
}

struct Merger<'a> {
    old: &'a Document,
    own: &'a Document,
    base: &'a Reading,
    olds: Vec<(Key<'a>, &'a Element)>,
    owns: Vec<(Key<'a>, &'a Element)>,
    old_gids: Gids,
    own_gids: Gids,
    shift: [i32; 2],
}

impl Merger<'_> {
    /// The layers of a group in the base map's order, each of the copy's own after the one that it follows.
    fn layers(&self, base: Option<&Element>, own: Option<&Element>) -> Result<Vec<Element>, Diagnostic> {
        let mut layers = Vec::new();
        for layer in base.into_iter().flat_map(layers_in) {
            let old = counterpart(&self.olds, &self.base.document, layer);
            let own = old.and_then(|old| counterpart(&self.owns, self.old, old));
            if old.is_none() || own.is_some() {
                layers.push((own, self.layer(layer, old, own, Some(layer))?));
            }
        }
        let mut next = 0;
        for layer in own.into_iter().flat_map(layers_in) {
            if let Some(index) = layers.iter().position(|it| it.0.is_some_and(|it| std::ptr::eq(it, layer))) {
                next = index + 1;
            } else if counterpart(&self.olds, self.own, layer).is_none() {
                layers.insert(next, (Some(layer), self.layer(layer, None, Some(layer), None)?));
                next += 1;
            }
        }
        Ok(layers.into_iter().map(|it| it.1).collect())
    }

    fn layer(
        &self,
        model: &Element,
        old: Option<&Element>,
        own: Option<&Element>,
        base: Option<&Element>,
    ) -> Result<Element, Diagnostic> {
        let mut layer = childless(model);
        layer.attributes.retain(|it| it.name != "x" && it.name != "y");
        if let Some((old, own)) = old.zip(own) {
            for name in STYLE.into_iter().filter(|name| old.get(name) != own.get(name)) {
                layer.attributes.retain(|it| it.name != name);
                layer.attributes.extend(own.attribute(name).cloned());
            }
        }
        layer.children.extend(own_or_base([old, own, base].map(|it| it?.child("properties"))));
        Ok(match model.name.as_str() {
            "layer" => {
                let area = self.base.area;
                layer
                    .with("width", area.width)
                    .with("height", area.height)
                    .holding([self.data(old, own, base)?])
            }
            "objectgroup" => layer.holding(self.objects(old, own, base)),
            "group" => layer.holding(self.layers(base, own)?),
            _ => layer.holding(model.child("image").cloned()),
        })
    }

    fn data(
        &self,
        old: Option<&Element>,
        own: Option<&Element>,
        base: Option<&Element>,
    ) -> Result<Element, Diagnostic> {
        let area = self.base.area;
        let before = Area { left: area.left - self.shift[0], top: area.top - self.shift[1], ..area };
        let grid = |document, layer: Option<&Element>| {
            layer.map_or(Ok(Vec::new()), |it| data::chunks(document, it)).map(|it| data::flatten(it, before))
        };
        let chunks = base.and_then(|it| self.base.chunks.get(&(it.span.start as u32)));
        let mut gids = data::flatten(chunks.cloned().unwrap_or_default(), area);
        for ((gid, old), own) in gids.iter_mut().zip(grid(self.old, old)?).zip(grid(self.own, own)?) {
            if self.own_gids.convert(own) != self.old_gids.convert(old) {
                *gid = self.own_gids.convert(own);
            }
        }
        let mut text = String::new();
        for (index, gid) in gids.iter().enumerate() {
            let _ = write!(text, "{}{gid},", if index % area.width as usize == 0 { "\n" } else { "" });
        }
        text.replace_range(text.len() - 1.., "\n");
        let data = Element::new("data").with("encoding", "csv");
        if !data::is_infinite(&self.base.document) {
            return Ok(Element { text, ..data });
        }
        let chunk = Element::new("chunk").with("x", area.left).with("y", area.top);
        Ok(data.holding([Element { text, ..chunk.with("width", area.width).with("height", area.height) }]))
    }

    /// The base map's objects, but for those that the copy has changed or removed, and then the copy's own.
    fn objects(&self, old: Option<&Element>, own: Option<&Element>, base: Option<&Element>) -> Vec<Element> {
        let [old, own, base] =
            [old, own, base].map(|it| Vec::from_iter(it.into_iter().flat_map(|it| it.all("object"))));
        let prints = |objects: &[&Element]| BTreeSet::from_iter(objects.iter().map(|it| print(it)));
        let (old_prints, own_prints) = (prints(&old), prints(&own));
        let known_by = |it: &Element| it.get("id").map_or_else(|| print(it), str::to_owned);
        let gone: BTreeSet<_> =
            old.into_iter().filter(|it| !own_prints.contains(&print(it))).map(known_by).collect();
        let moved = |object: &Element| {
            let mut object = object.clone();
            for (axis, name) in ["x", "y"].into_iter().enumerate().filter(|it| self.shift[it.0] != 0) {
                let pixels = f64::from(self.shift[axis]) * f64::from(self.base.cell()[axis]);
                object.set(name, number(&object, name) + pixels);
            }
            if object.get("gid").is_some() {
                object.set("gid", self.own_gids.convert(number(&object, "gid") as u32));
            }
            object
        };
        let kept = base.into_iter().filter(|it| !gone.contains(&known_by(it))).cloned();
        kept.chain(own.into_iter().filter(|it| !old_prints.contains(&print(it))).map(moved)).collect()
    }
}

/// What tells one object from another, however a file spells it.
fn print(object: &Element) -> String {
    let place =
        ["x", "y", "width", "height", "rotation", "gid"].map(|it| (number(object, it) * 10.0).round());
    let names = [object.get("name"), object.get("type").filter(|it| !it.is_empty()).or(object.get("class"))];
    let parts = object.descendants().map(|it| [it.get("points").unwrap_or_default(), it.value().trim()]);
    let parts: BTreeSet<_> = parts.flatten().filter(|it| !it.is_empty()).collect();
    format!("{place:?} {:?} {parts:?}", names.map(Option::unwrap_or_default))
}
