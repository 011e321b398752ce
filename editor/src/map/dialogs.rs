//! The dialogs that resize a map, make a blank one, and cut a picture into tiles.

use std::path::{Path, PathBuf};

use egui::{
    Button, Color32, Context, Grid, Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetType,
    vec2,
};
use pokelenny_files::picture;
use pokelenny_pack::{Bytes, limits};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::map::edit::Cutting;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{arrange, count, layouts};

use super::picture::WHOLE;
use super::reshape;
use super::target::Target;
use super::toolbar::lit;
use crate::document::Document;
use crate::{figures, theme, widgets};

/// The size that a blank map begins with: about one screen of the game.
const BLANK: [u32; 2] = [24, 18];
/// The shortest side that is offered, which leaves room for a way through and somebody beside it.
const LEAST_SIDE: u32 = 5;
const ANCHORS: [[(&str, &str); 3]; 3] = [
    [("↖", "Top left"), ("↑", "Top"), ("↗", "Top right")],
    [("←", "Left"), ("●", "Middle"), ("→", "Right")],
    [("↙", "Bottom left"), ("↓", "Bottom"), ("↘", "Bottom right")],
];

/// A dialog about the selected map.
pub(crate) enum MapDialog {
    Resize(Resize),
    Blank(Blank),
    Tileset(Tileset),
}

impl MapDialog {
    pub(crate) fn resize(document: &Document, is_for_all: bool) -> Result<Self, Diagnostic> {
        let old = under(document).open(document.project())?.size();
        Ok(Self::Resize(Resize { old, size: old, anchor: [1, 1], is_for_all }))
    }

    pub(crate) fn blank() -> Self {
        Self::Blank(Blank { size: BLANK, is_new: false })
    }

    pub(crate) fn tileset(document: &Document, source: &Path) -> Result<Self, Diagnostic> {
        let bytes = document.platform.store().read(source)?;
        let image = picture::packed(picture::decode(source, &bytes)?);
        let loaded = under(document).load(document.project())?;
        let mut cutting = Cutting::default();
        cutting.name = source
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .chars()
            .filter(|it| !it.is_control())
            .collect();
        (cutting.size, cutting.tile) =
            ([image.width, image.height], loaded.world.as_ref().map_or([16; 2], |it| it.tile_size));
        Ok(Self::Tileset(Tileset {
            source: source.to_owned(),
            bytes,
            texture: figures::upload(&document.ctx, &image),
            cutting,
        }))
    }

    /// Gives whether it has closed.
    pub(crate) fn show(&mut self, ctx: &Context, document: &mut Document) -> bool {
        let (title, verb) = match self {
            Self::Resize(_) => ("Resize the map", "Resize"),
            Self::Blank(_) => ("New blank map", "Create"),
            Self::Tileset(_) => ("Add a tileset", "Add"),
        };
        let (clicked, escaped) = widgets::dialog(ctx, title, 460.0, |ui| {
            let is_ready = match self {
                Self::Resize(it) => it.show(ui, document),
                Self::Blank(it) => it.show(ui),
                Self::Tileset(it) => it.show(ui),
            };
            widgets::buttons(ui, is_ready, &[verb, "Cancel"])
        });
        if clicked == Some(0) {
            document.end_gesture();
            // After a refusal the dialog stays, for other numbers.
            return match self {
                Self::Resize(it) => it.apply(document),
                Self::Blank(it) => it.apply(document),
                Self::Tileset(it) => it.apply(document),
            }
            .is_some();
        }
        clicked.is_some() || escaped
    }
}

fn under(document: &Document) -> Target {
    Target::under(document.project(), document.selection.map_index(document.project()))
}

/// A row of two numbers, across and down.
fn pair(ui: &mut Ui, names: [&str; 2], values: [&mut u32; 2], range: std::ops::RangeInclusive<u32>) {
    for (name, value) in names.into_iter().zip(values) {
        ui.label(name);
        widgets::number(ui, name, value, "");
        *value = (*value).clamp(*range.start(), *range.end());
    }
}

fn size_row(ui: &mut Ui, size: &mut [u32; 2]) {
    ui.horizontal(|ui| {
        pair(ui, ["Width", "Height"], size.each_mut(), LEAST_SIDE..=limits::MAP_SIDE);
        ui.label("tiles");
    });
}

pub(crate) struct Resize {
    old: [u32; 2],
    size: [u32; 2],
    /// The column and row, of three each, at which the map stays.
    anchor: [usize; 2],
    is_for_all: bool,
}

impl Resize {
    fn shift(&self) -> [i32; 2] {
        [0, 1].map(|axis| (self.size[axis] as i32 - self.old[axis] as i32) * self.anchor[axis] as i32 / 2)
    }

    fn show(&mut self, ui: &mut Ui, document: &Document) -> bool {
        size_row(ui, &mut self.size);
        widgets::caption(ui, "What is there now stays at the");
        ui.horizontal_top(|ui| {
            Grid::new("anchor").spacing([3.0; 2]).min_col_width(36.0).show(ui, |ui| {
                for (y, row) in ANCHORS.into_iter().enumerate() {
                    for (x, (sign, name)) in row.into_iter().enumerate() {
                        let button = Button::new(sign).min_size(Vec2::splat(36.0));
                        let button = ui.add(if self.anchor == [x, y] { lit(button) } else { button });
                        if widgets::named(button, WidgetType::Button, name).on_hover_text(name).clicked() {
                            self.anchor = [x, y];
                        }
                    }
                    ui.end_row();
                }
            });
            self.diagram(ui);
        });
        let shared = Target::Base.maps(document.project()).len();
        if under(document) == Target::Base && shared > 1 {
            ui.radio_value(&mut self.is_for_all, false, "This map only, which gets a file of its own");
            ui.radio_value(
                &mut self.is_for_all,
                true,
                format!("The base map, under {}", count(shared, "map")),
            );
        } else {
            self.is_for_all = true;
        }
        widgets::hint(
            ui,
            "New ground is plain. Whoever loses their ground, or the way to it, gets a new place.",
        );
        self.size != self.old
    }

    /// The new bounds over the old.
    fn diagram(&self, ui: &mut Ui) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 114.0), Sense::hover());
        let [new, old] = [(self.size, [0; 2]), (self.old, self.shift())].map(|(size, at)| {
            Rect::from_min_size(at.map(|it| it as f32).into(), size.map(|it| it as f32).into())
        });
        let both = new.union(old);
        let shown =
            Rect::from_center_size(room.center(), both.size() * (room.size() / both.size()).min_elem());
        let on_screen = egui::emath::RectTransform::from_to(both, shown);
        let painter = ui.painter();
        painter.rect_filled(on_screen.transform_rect(old), 0, theme::wash(theme::RED));
        painter.rect_filled(on_screen.transform_rect(new), 0, theme::wash(theme::GREEN));
        painter.rect_filled(
            on_screen.transform_rect(old.intersect(new)),
            0,
            theme::GREEN.gamma_multiply(0.6),
        );
        painter.rect_stroke(
            on_screen.transform_rect(new),
            0,
            Stroke::new(2.0, theme::BLUE),
            StrokeKind::Inside,
        );
    }

    fn apply(&self, document: &mut Document) -> Option<()> {
        let (map, target) = (document.selection.map_index(document.project()), under(document));
        document.edit("resize the map", |project| match map.filter(|_| !self.is_for_all) {
            Some(map) => {
                layouts::give_copy(project, map)?;
                reshape::resize(project, Target::Map(map), self.size, self.shift())
            }
            None => reshape::resize(project, target, self.size, self.shift()),
        })
    }
}

pub(crate) struct Blank {
    size: [u32; 2],
    /// Whether it is another map, and not the selected one's new layout.
    is_new: bool,
}

impl Blank {
    fn show(&mut self, ui: &mut Ui) -> bool {
        size_row(ui, &mut self.size);
        ui.radio_value(&mut self.is_new, false, "In place of this map, whose opponents stay");
        ui.radio_value(&mut self.is_new, true, "As another map, at the south end");
        widgets::hint(
            ui,
            "It is plain ground in a Tiled file of its own, with the base map's tilesets and layers.",
        );
        true
    }

    fn apply(&self, document: &mut Document) -> Option<()> {
        let selected = document.selection.map_index(document.project()).filter(|_| !self.is_new);
        let map = document.edit("make a blank map", |project: &mut Project| {
            let map = selected.map_or_else(|| arrange::add_map(project), Ok)?;
            reshape::blank(project, map, self.size).map(|()| project.maps()[map].id.clone())
        })?;
        document.selection.pick_map(&map);
        Some(())
    }
}

pub(crate) struct Tileset {
    source: PathBuf,
    bytes: Bytes,
    texture: TextureHandle,
    cutting: Cutting,
}

impl Tileset {
    fn show(&mut self, ui: &mut Ui) -> bool {
        self.sheet(ui);
        let cutting = &mut self.cutting;
        Grid::new("cutting").show(ui, |ui| {
            pair(ui, ["Tile width", "Tile height"], cutting.tile.each_mut(), 1..=limits::IMAGE_SIDE);
            ui.end_row();
            pair(
                ui,
                ["Margin", "Spacing"],
                [&mut cutting.margin, &mut cutting.spacing],
                0..=limits::IMAGE_SIDE,
            );
        });
        let ([columns, rows], [width, height]) = (cutting.grid(), cutting.size);
        let tiles = count(columns as usize * rows as usize, "tile");
        widgets::hint(
            ui,
            format!(
                "{width} × {height} pixels give {tiles}. Those of another size than the map's are scaled to fit."
            ),
        );
        columns > 0 && rows > 0
    }

    /// The picture, with the lines that it is cut along.
    fn sheet(&self, ui: &mut Ui) {
        let (stage, _) = ui.allocate_exact_size(vec2(ui.available_width(), 260.0), Sense::hover());
        let (size, painter) = (self.texture.size_vec2(), ui.painter());
        let scale = (stage.shrink(8.0).size() / size).min_elem();
        let shown = Rect::from_center_size(stage.center(), size * scale);
        painter.rect_filled(stage, 8, theme::INK);
        painter.image(self.texture.id(), shown, WHOLE, Color32::WHITE);
        let Cutting { tile, margin, spacing, .. } = self.cutting;
        let edges = |axis: usize| {
            let starts = (0..self.cutting.grid()[axis]).map(move |it| margin + it * (tile[axis] + spacing));
            let is_legible = tile[axis] as f32 * scale >= 4.0;
            starts
                .filter(move |_| is_legible)
                .flat_map(move |it| [it, it + tile[axis]])
                .map(move |it| shown.min[axis] + it as f32 * scale)
        };
        let stroke = Stroke::new(1.0, theme::GOLD.gamma_multiply(0.6));
        edges(0).for_each(|x| _ = painter.vline(x, shown.y_range(), stroke));
        edges(1).for_each(|y| _ = painter.hline(shown.x_range(), y, stroke));
    }

    fn apply(&self, document: &mut Document) -> Option<()> {
        let (target, picture) = (under(document), (self.source.as_path(), self.bytes.clone()));
        document.edit("add the tileset", |project| {
            reshape::add_tileset(project, target, picture, self.cutting.clone())
        })
    }
}
