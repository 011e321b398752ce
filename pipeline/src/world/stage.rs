//! Where each map is entered and left.

use std::collections::BTreeSet;
use std::sync::Arc;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_maps::{End, Sketch, Spot};
use pokelenny_pack::{Crossing, Pos, World};

use super::files::sketch;
use crate::project::Project;

/// A map among its neighbours.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    sketch: Arc<Sketch>,
    /// The tiles on which a step from the map before ends.
    pub ways_in: Vec<Pos>,
    /// The tiles from which a step south leads to the next map.
    pub ways_out: Vec<Pos>,
    /// The tiles that are or could become ways, whether or not a map is there to lead to.
    ends: BTreeSet<Pos>,
    /// Where the map would be left if another came after it.
    finish: Option<Pos>,
    is_alone: bool,
}

/// What decides where one may stand on a map.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(crate) world: &'a World,
    pub(crate) spots: &'a [Spot],
    /// Where the player comes from, and goes to.
    pub(crate) start: Pos,
    pub(crate) finish: Option<Pos>,
    /// The tiles that have to stay free, besides the spawn.
    pub(crate) ways: Option<&'a BTreeSet<Pos>>,
}

impl Site<'_> {
    /// Why nobody can stand on `pos`, as the end of a sentence.
    pub(crate) fn objection(&self, pos: Pos) -> Option<&'static str> {
        match () {
            () if self.world.index(pos).is_none() => Some("is off the map"),
            () if !self.world.is_walkable(pos) => Some("is blocked"),
            () if pos == self.world.spawn => Some("is the spawn"),
            () if self.ways.is_some_and(|it| it.contains(&pos)) => Some("is a crossing between maps"),
            () => None,
        }
    }
}

/// The map with this index among its neighbours. It fails if the map cannot be read.
pub fn stage(project: &Project, map: usize) -> Result<Stage, Diagnostic> {
    let sketch = sketch(project, map)?;
    let Some(world) = &sketch.loaded().world else {
        let error = sketch.loaded().diagnostics.iter().find(|it| it.is_error()).cloned();
        return Err(error.unwrap_or_else(|| pokelenny_files::store::missing(sketch.path())));
    };
    let ways_in =
        Vec::from_iter(map.checked_sub(1).into_iter().flat_map(|it| crossings(project, it)).map(|it| it.to));
    let ways_out = Vec::from_iter(crossings(project, map).into_iter().map(|it| it.from));
    let [exits, entrances] = [(End::Exit, world.height - 1), (End::Entrance, 0)].map(|(end, y)| {
        let columns = || world.crossings.iter().map(|&x| Pos::new(x, y)).collect();
        marked(project, &sketch, end).map_or_else(columns, |it| vec![it])
    });
    Ok(Stage {
        finish: middle(&ways_out).or(middle(&exits)),
        ends: [&ways_in, &ways_out, &exits, &entrances].into_iter().flatten().copied().collect(),
        is_alone: project.maps().len() <= 1,
        ways_in,
        ways_out,
        sketch,
    })
}

impl Stage {
    /// Its size, layers and walls. It has no tiles to draw.
    pub fn world(&self) -> &World {
        self.sketch.loaded().world.as_ref().expect("only a map with a world has a stage")
    }

    /// Where the player comes onto it: the middle one of the ways in, or else the spawn.
    pub fn start(&self) -> Pos {
        middle(&self.ways_in).unwrap_or(self.world().spawn)
    }

    /// Why nobody can stand on `pos`, as the end of a sentence.
    pub fn objection(&self, pos: Pos) -> Option<&'static str> {
        self.site().objection(pos)
    }

    /// Row by row, whether each tile can be walked to from some way in, around `obstacles`.
    pub fn reached(&self, obstacles: &[Pos]) -> Vec<bool> {
        let world = self.world();
        let mut reached = world.reachable(self.start(), obstacles);
        for &entrance in &self.ways_in {
            if world.index(entrance).is_some_and(|index| !reached[index]) {
                reached
                    .iter_mut()
                    .zip(world.reachable(entrance, obstacles))
                    .for_each(|(old, new)| *old |= new);
            }
        }
        reached
    }

    pub(crate) fn sketch(&self) -> &Arc<Sketch> {
        &self.sketch
    }

    /// The site as it is. The only map of a project has no crossings.
    pub(crate) fn site(&self) -> Site<'_> {
        Site { ways: Some(&self.ends).filter(|_| !self.is_alone), ..self.growing_site() }
    }

    /// The site as it will be if maps are added.
    pub(crate) fn growing_site(&self) -> Site<'_> {
        let spots = &self.sketch.loaded().spots;
        Site { world: self.world(), spots, start: self.start(), finish: self.finish, ways: Some(&self.ends) }
    }
}

fn middle(tiles: &[Pos]) -> Option<Pos> {
    tiles.get(tiles.len() / 2).copied()
}

/// In format 1, an object of such a class means nothing.
fn marked(project: &Project, sketch: &Sketch, end: End) -> Option<Pos> {
    let pos = if end == End::Exit { sketch.loaded().exit } else { sketch.loaded().entrance };
    pos.filter(|_| project.manifest().is_some_and(|it| it.format >= 2))
}

/// The tiles of a row that can be walked to.
fn open_edge(sketch: &Sketch, width: u32, y: u32) -> Vec<Pos> {
    (0..width).map(|x| Pos::new(x, y)).filter(|&it| sketch.is_reached(it)).collect()
}

/// The ways from the map with this index to the next, from west to east.
pub(crate) fn crossings(project: &Project, map: usize) -> Vec<Crossing> {
    let Some([this, next, ..]) = project.maps().get(map..) else { return Vec::new() };
    let (Ok(north), Ok(south)) = (sketch(project, map), sketch(project, map + 1)) else { return Vec::new() };
    let (Some(above), Some(below)) = (&north.loaded().world, &south.loaded().world) else {
        return Vec::new();
    };
    let (exit, entrance) = (marked(project, &north, End::Exit), marked(project, &south, End::Entrance));
    let straight = |x| Crossing { from: Pos::new(x, above.height - 1), to: Pos::new(x, 0) };
    let is_unmarked = exit.or(entrance).is_none();
    if is_unmarked && Arc::ptr_eq(&north, &south) {
        return above.crossings.iter().copied().map(straight).collect();
    }
    let outs = exit.map_or_else(|| open_edge(&north, above.width, above.height - 1), |it| vec![it]);
    let ins = entrance.map_or_else(|| open_edge(&south, below.width, 0), |it| vec![it]);
    let shared: Vec<_> = outs.iter().map(|it| straight(it.x)).filter(|it| ins.contains(&it.to)).collect();
    let are_stacked = this.file.is_none() && next.file.is_none();
    if is_unmarked && (are_stacked || (above.width == below.width && !shared.is_empty())) {
        return shared;
    }
    // The openings are joined middle to middle, as wide as the narrower.
    let count = outs.len().min(ins.len());
    let [outs, ins] = [&outs, &ins].map(|it| it[(it.len() - count) / 2..].iter().copied());
    outs.zip(ins).take(count).map(|(from, to)| Crossing { from, to }).collect()
}
