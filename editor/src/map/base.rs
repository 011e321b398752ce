//! The base map as the tab needs it, and the edits that change its files.

use std::sync::Arc;
use std::time::Duration;

use pokelenny_pack::{Pack, Pos, World};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::map::Loaded;
use pokelenny_pipeline::map::edit::{Canvas, Change, Palette, Swatch, unflipped};
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;

use super::cell::Cell;
use crate::document::Document;

/// A map that opens within this time is changed at every cell of a stroke. A slower one shows the stroke over
/// the old picture, and is changed once at its end.
const QUICK: Duration = Duration::from_millis(25);
/// The opacity of the other layers while one is singled out.
const DIMMED: f32 = 0.3;

/// One state of the base map.
pub(super) struct Base {
    pub(super) canvas: Canvas,
    pub(super) palettes: Vec<Palette>,
    pub(super) is_quick: bool,
    /// The world and the themes, for the game's renderer.
    pub(super) pack: Arc<Pack>,
    /// The same with every layer dimmed but the one with an index.
    dimmed: Option<(Option<usize>, Arc<Pack>)>,
    loaded: Arc<Loaded>,
    art_revision: u64,
}

impl Base {
    pub(super) fn open(document: &Document) -> Result<Self, Vec<Diagnostic>> {
        let (project, began) = (document.project(), document.platform.now());
        let loaded = media::base_map(project).map_err(|error| vec![error])?;
        let mut pack = Pack::default();
        pack.world = loaded.world.clone().ok_or_else(|| loaded.diagnostics.clone())?;
        pack.themes = project.themes().to_vec();
        let palettes = pack.themes.iter().filter_map(|theme| theme.palette.clone());
        pack.images = palettes
            .filter_map(|name| media::image(project, &name).ok().map(|image| (name, image)))
            .collect();
        let canvas = open_canvas(project).map_err(|error| vec![error])?;
        Ok(Self {
            palettes: canvas.palettes(),
            is_quick: document.platform.now() - began < QUICK,
            pack: Arc::new(pack),
            dimmed: None,
            art_revision: document.art_revision(),
            canvas,
            loaded,
        })
    }

    /// Whether the edits since it was opened have left it as it is.
    pub(super) fn is_current(&self, document: &Document) -> bool {
        self.art_revision == document.art_revision()
            && self.pack.themes == document.project().themes()
            && media::base_map(document.project()).is_ok_and(|it| Arc::ptr_eq(&it, &self.loaded))
    }

    pub(super) fn world(&self) -> &World {
        &self.pack.world
    }

    /// The pack in which only one of the canvas's layers is drawn in full.
    pub(super) fn dimmed_but(&mut self, layer: usize) -> Arc<Pack> {
        let kept = self.canvas.layers().get(layer).and_then(|it| it.drawn);
        self.dimmed.take_if(|(old, _)| *old != kept);
        let dim = || {
            let mut pack = Pack::clone(&self.pack);
            let others = pack.world.layers.iter_mut().enumerate().filter(|(index, _)| Some(*index) != kept);
            others.for_each(|(_, layer)| layer.color[3] *= DIMMED);
            (kept, Arc::new(pack))
        };
        self.dimmed.get_or_insert_with(dim).1.clone()
    }

    /// The cell as a tile of the map, if it is one.
    pub(super) fn pos(&self, [x, y]: Cell) -> Option<Pos> {
        Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?))
            .filter(|&pos| self.world().index(pos).is_some())
    }

    /// The cell of the map that is nearest to `cell`.
    pub(super) fn clamp(&self, cell: Cell) -> Cell {
        [0, 1].map(|axis| cell[axis].clamp(0, self.canvas.size()[axis] as i32 - 1))
    }

    /// The indices of the palette and the swatch of a gid.
    pub(super) fn locate(&self, gid: u32) -> Option<(usize, usize)> {
        let gid = unflipped(gid);
        let palette = self.palettes.partition_point(|it| it.swatches[0].gid <= gid).checked_sub(1)?;
        Some((palette, self.palettes[palette].swatches.binary_search_by_key(&gid, |it| it.gid).ok()?))
    }

    pub(super) fn swatch(&self, gid: u32) -> Option<&Swatch> {
        self.locate(gid).map(|(palette, swatch)| &self.palettes[palette].swatches[swatch])
    }

    pub(super) fn first_gid(&self) -> Option<u32> {
        Some(self.palettes.first()?.swatches[0].gid)
    }

    /// Sets gids on a layer. Returns how far that moved the map's cells, as erasing an infinite map's edge does.
    pub(super) fn paint(
        &self,
        document: &mut Document,
        label: &str,
        layer: usize,
        cells: &[(Pos, u32)],
    ) -> Option<Cell> {
        if cells.iter().all(|&(pos, gid)| self.canvas.gid(layer, pos) == gid) {
            return Some([0; 2]);
        }
        document.edit(label, |project| {
            write(project, self.canvas.paint(layer, cells)?)?;
            if cells.iter().all(|&(_, gid)| gid != 0) {
                return Ok([0; 2]);
            }
            let origin = open_canvas(project)?.origin();
            let shift = [0, 1].map(|axis| self.canvas.origin()[axis] - origin[axis]);
            if shift != [0; 2] {
                keep_places(project, shift)?;
            }
            Ok(shift)
        })
    }
}

pub(super) fn open_canvas(project: &Project) -> Result<Canvas, Diagnostic> {
    Canvas::open(project, &media::base_map_path(project)?)
}

pub(super) fn write(project: &mut Project, change: Change) -> Result<(), Diagnostic> {
    project.set_file(&change.path, Some(change.bytes.into()))
}

/// Keeps everybody on the ground that they stood on, now that its cells are counted from another corner.
fn keep_places(project: &mut Project, [x, y]: Cell) -> Result<(), Diagnostic> {
    let ids: Vec<_> = project.opponents().map(|it| it.id.clone()).collect();
    let moved = |pos: Pos| Pos::new(pos.x.saturating_add_signed(x), pos.y.saturating_add_signed(y));
    ids.iter().try_for_each(|id| project.edit_opponent(id, |it| it.place = it.place.map(moved)))
}
