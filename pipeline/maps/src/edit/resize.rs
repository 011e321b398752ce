//! Giving a map another size, with its tiles or without them.

use std::collections::BTreeMap;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Pos, limits};

use super::block::step;
use super::kit::Kit;
use super::paint::{csv_rows, text};
use super::{Canvas, Change, checked};
use crate::data::{self, Area, Encoding};
use crate::splice::Splices;
use crate::syntax::Element;
use crate::syntax::LAYERS;

impl Canvas {
    /// The map at another size, with all that is on it moved by `shift`. New cells get the kit's plain ground.
    pub fn resize(&self, kit: &Kit, size: [u32; 2], shift: [i32; 2]) -> Result<Change, Diagnostic> {
        let gid = |layer, pos: Pos| {
            let old = step(pos, shift.map(|it| -it));
            old.filter(|&it| self.index(it).is_some()).map_or(kit.bare(layer, pos), |it| self.gid(layer, it))
        };
        let cell = [self.reading.map.tile_width, self.reading.map.tile_height];
        // An infinite map grows around what it has.
        let moves = if self.is_infinite() { [0; 2] } else { shift };
        let pixels = [0, 1].map(|axis| f64::from(moves[axis]) * f64::from(cell[axis]));
        self.rebuild(size, shift, gid, |splices, layer| match layer.name.as_str() {
            "imagelayer" => nudge(splices, layer, ["offsetx", "offsety"], pixels),
            _ => layer.all("object").for_each(|it| nudge(splices, it, ["x", "y"], pixels)),
        })
    }

    /// A map with these tilesets and layers, and nothing on it but the kit's plain ground.
    pub fn blank(&self, kit: &Kit, size: [u32; 2]) -> Result<Change, Diagnostic> {
        let clear = |splices: &mut Splices, layer: &Element| {
            let spans = layer.all("object").map(|it| it.span.clone());
            if let Some(span) = spans.reduce(|first, last| first.start..last.end) {
                splices.replace(span, "");
            } else if layer.name == "imagelayer" {
                splices.set_flag(layer, "visible", false);
            }
        };
        self.rebuild(size, [0; 2], |layer, pos| kit.bare(layer, pos), clear)
    }

    /// Writes every cell afresh, and has `adjust` see to each layer.
    fn rebuild(
        &self,
        [width, height]: [u32; 2],
        [right, down]: [i32; 2],
        gid: impl Fn(usize, Pos) -> u32,
        adjust: impl Fn(&mut Splices, &Element),
    ) -> Result<Change, Diagnostic> {
        let (document, old) = (&self.reading.document, self.reading.area);
        if [width, height].iter().any(|it| !(1..=limits::MAP_SIDE).contains(it)) {
            let message = format!("a map cannot be {width} × {height} tiles");
            return Err(Diagnostic::error(
                "limit",
                &document.path,
                message,
                "keep each side from 1 to 1,024",
            ));
        }
        let gids = |layer| {
            Vec::from_iter((0..width * height).map(|it| gid(layer, Pos::new(it % width, it / width))))
        };
        let adjust_all =
            |splices: &mut Splices| layers_in(&document.root).into_iter().for_each(|it| adjust(splices, it));
        if self.is_infinite() {
            let new = Area { left: old.left - right, top: old.top - down, width, height };
            let cells = |layer| {
                let painted = gids(layer).into_iter().enumerate().map(|(index, gid)| (new.cell(index), gid));
                let mut cells = BTreeMap::from_iter((0..old.len()).map(|index| (old.cell(index), 0)));
                cells.extend(painted);
                (layer, cells)
            };
            return self.write(&(0..self.layers.len()).map(cells).collect(), adjust_all);
        }
        let mut splices = Splices::new(document);
        let set_size = |splices: &mut Splices, element: &Element| {
            splices.set(element, "width", width);
            splices.set(element, "height", height);
        };
        set_size(&mut splices, &document.root);
        for layer in 0..self.layers.len() {
            let element = self.element(layer)?;
            let data = element.child("data").and_then(|it| Some((it, it.inside.clone()?)));
            let (data, inside) = data.ok_or_else(|| document.refusal("a layer has no data"))?;
            let written = match Encoding::of(document, data)? {
                Encoding::Csv => csv_rows(&gids(layer), width),
                encoding => text(encoding, &gids(layer)),
            };
            splices.replace(inside, written);
            set_size(&mut splices, element);
            ["x", "y"]
                .into_iter()
                .filter(|it| element.get(it).is_some())
                .for_each(|it| splices.set(element, it, 0));
        }
        adjust_all(&mut splices);
        checked(splices, |new| {
            new.root.descendants().filter(|it| it.name == "layer").all(|it| data::chunks(new, it).is_ok())
        })
    }
}

/// The layers of a map or a group, and not the collision shapes of its tilesets.
fn layers_in(parent: &Element) -> Vec<&Element> {
    let layers = parent.children.iter().filter(|it| LAYERS.contains(&it.name.as_str()));
    layers.flat_map(|it| if it.name == "group" { layers_in(it) } else { vec![it] }).collect()
}

fn nudge(splices: &mut Splices, element: &Element, names: [&str; 2], pixels: [f64; 2]) {
    for (name, shift) in names.into_iter().zip(pixels).filter(|it| it.1 != 0.0) {
        let old = element.get(name).and_then(|it| it.trim().parse().ok()).unwrap_or(0.0);
        splices.set(element, name, ((old + shift) * 1e6).round() / 1e6);
    }
}
