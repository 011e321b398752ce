//! The map that is being edited.
//!
//! Writing a map's file and drawing it afresh take too long for a frame. So a gesture only dabs the canvas, and the
//! cells that it touches are patched over the old picture. The file is written once, when the gesture ends, and the
//! new picture comes from the background.

use std::collections::BTreeMap;
use std::sync::Arc;

use pokelenny_pack::{Pack, Pos, World};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::map::edit::{Canvas, Dab, Kit, Palette, Prop, Swatch, unflipped};
use pokelenny_pipeline::map::{Loaded, Wall};
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;

use super::cast::Cast;
use super::cell::Cell;
use super::reshape;
use super::target::Target;
use crate::document::Document;

/// The cells that may be patched between gestures. More are slower to draw than the picture is.
const MOST_PATCHES: usize = 6_000;
/// The opacity of the other layers while one is singled out.
pub(super) const DIMMED: f32 = 0.3;

/// What is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Which {
    /// The index of the selected map, if there is any.
    pub(super) map: Option<usize>,
    pub(super) target: Target,
}

/// How a level stands to the project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Fresh,
    /// It has dabs that the project lacks.
    Dabbed,
    /// The project has its dabs, and its picture lacks them.
    Patched,
    /// It has to be opened again.
    Spoilt,
}

pub(super) struct Level {
    pub(super) which: Which,
    pub(super) state: State,
    /// The revision of the document that it is up to date with.
    pub(super) revision: u64,
    pub(super) canvas: Canvas,
    pub(super) kit: Kit,
    pub(super) props: Vec<Prop>,
    pub(super) palettes: Vec<Palette>,
    /// All that the map could take for walls, each with whether it does.
    pub(super) wall_choices: Vec<(Wall, bool)>,
    pub(super) cast: Cast,
    /// Only the size and the walls, as they are with the dabs.
    pub(super) ground: World,
    /// The cells that have been dabbed, each with whether something other than a tile blocks it.
    pub(super) patches: BTreeMap<Pos, bool>,
    /// The world as it was opened, and the themes, for the game's renderer.
    pub(super) pack: Arc<Pack>,
    /// The same with every layer dimmed but the one with an index.
    dimmed: Option<(Option<usize>, Arc<Pack>)>,
    pub(super) loaded: Arc<Loaded>,
    art_revision: u64,
}

/// A pack of nothing but a world and the themes, which is all that the game's renderer needs.
pub(super) fn picture_pack(project: &Project, loaded: &Loaded) -> Result<Arc<Pack>, Vec<Diagnostic>> {
    let mut pack = Pack::default();
    pack.world = loaded.world.clone().ok_or_else(|| loaded.diagnostics.clone())?;
    pack.themes = project.themes().to_vec();
    let palettes = pack.themes.iter().filter_map(|theme| theme.palette.clone());
    pack.images =
        palettes.filter_map(|name| media::image(project, &name).ok().map(|image| (name, image))).collect();
    Ok(Arc::new(pack))
}

/// The index among the project's themes of a map's.
pub(super) fn theme_of(project: &Project, map: Option<usize>) -> Option<usize> {
    let id = &project.maps().get(map?)?.theme;
    project.themes().iter().position(|it| it.id == *id)
}

impl Level {
    /// The work of opening a level of the document as it is now, which may be done anywhere.
    pub(super) fn opening(
        document: &Document,
        which: Which,
    ) -> impl FnOnce() -> Result<Self, Vec<Diagnostic>> + use<> {
        let (project, revision, art_revision) =
            (document.project().clone(), document.revision(), document.art_revision());
        move || {
            let loaded = which.target.load(&project).map_err(|error| vec![error])?;
            let pack = picture_pack(&project, &loaded)?;
            let canvas = which.target.open(&project).map_err(|error| vec![error])?;
            let (kit, mut ground) = (Kit::of(&canvas), World::default());
            (ground.width, ground.height, ground.spawn) =
                (pack.world.width, pack.world.height, pack.world.spawn);
            (ground.tile_size, ground.walkable) = (pack.world.tile_size, pack.world.walkable.clone());
            Ok(Self {
                state: State::Fresh,
                props: kit.props(&canvas),
                palettes: canvas.palettes(),
                wall_choices: canvas.wall_choices(),
                cast: Cast::of(&project, which.map, which.target, &loaded),
                patches: BTreeMap::new(),
                dimmed: None,
                which,
                revision,
                canvas,
                kit,
                ground,
                pack,
                loaded,
                art_revision,
            })
        }
    }

    /// Follows edits that have left the map's files alone. Gives whether it is up to date.
    pub(super) fn catch_up(&mut self, document: &Document) -> bool {
        let project = document.project();
        if self.revision != document.revision()
            && self.state == State::Fresh
            && self.art_revision == document.art_revision()
            && self.pack.themes == project.themes()
            && self.which.target.load(project).is_ok_and(|it| Arc::ptr_eq(&it, &self.loaded))
        {
            self.cast = Cast::of(project, self.which.map, self.which.target, &self.loaded);
            self.revision = document.revision();
        }
        self.revision == document.revision() && self.state != State::Spoilt
    }

    /// Changes the canvas and the walls, and not yet the project.
    pub(super) fn dab(&mut self, dabs: &[Dab]) {
        for dab in dabs {
            let Some(index) = self.ground.index(dab.pos) else { continue };
            if self.canvas.gid(dab.layer, dab.pos) == dab.gid {
                continue;
            }
            let has_other_wall = || !self.ground.walkable[index] && !self.canvas.is_walled(dab.pos);
            let has_other_wall = *self.patches.entry(dab.pos).or_insert_with(has_other_wall);
            self.canvas.dab(std::slice::from_ref(dab));
            self.ground.walkable[index] = !has_other_wall && !self.canvas.is_walled(dab.pos);
            self.state = State::Dabbed;
        }
    }

    /// Gives the project the dabs, as one edit.
    pub(super) fn commit(&mut self, document: &mut Document, label: &str) {
        if self.state != State::Dabbed {
            return;
        }
        let target = self.which.target;
        let has_its_shape = document.edit(label, |project| {
            target.write(project, self.canvas.commit()?)?;
            if !self.canvas.is_infinite() {
                return Ok(true);
            }
            // Erasing its edge makes an infinite map smaller, and its cells are then counted from another corner.
            let now = target.open(project)?;
            let shift = [0, 1].map(|axis| self.canvas.origin()[axis] - now.origin()[axis]);
            reshape::shift_places(project, target, shift, now.size())
                .map(|()| now.size() == self.canvas.size())
        });
        let is_sound = has_its_shape == Some(true) && self.patches.len() <= MOST_PATCHES;
        (self.state, self.revision) =
            (if is_sound { State::Patched } else { State::Spoilt }, document.revision());
    }

    /// Drops the dabs that the project lacks.
    pub(super) fn cancel(&mut self) {
        if self.state == State::Dabbed {
            self.state = State::Spoilt;
        }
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

    /// The indices of the layers in the order in which they are drawn.
    pub(super) fn stacking(&self) -> Vec<usize> {
        let mut layers = Vec::from_iter(0..self.canvas.layers().len());
        layers.sort_by_key(|&it| self.canvas.layers()[it].above);
        layers
    }

    /// The cell as a tile of the map, if it is one.
    pub(super) fn pos(&self, [x, y]: Cell) -> Option<Pos> {
        Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&pos| self.ground.index(pos).is_some())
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
}
