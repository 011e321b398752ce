//! Where one segment leads to the next.

use std::collections::{BTreeSet, VecDeque};

use pokelenny_pack::{Pos, World};

/// Tiles that the search for the fewest may visit. A map of 200 × 200 is searched in full.
const EFFORT: usize = 16_000_000;

/// The columns whose top and bottom tiles can both be walked to from the spawn.
pub(super) fn find(world: &World) -> Vec<u32> {
    let reached = world.reachable(world.spawn, &[]);
    let is_reached = |pos| world.index(pos).is_some_and(|index| reached[index]);
    (0..world.width).filter(|&x| ends(world, x).into_iter().all(is_reached)).collect()
}

fn ends(world: &World, x: u32) -> [Pos; 2] {
    [Pos::new(x, 0), Pos::new(x, world.height - 1)]
}

/// The fewest blocked tiles to clear so that the map has a crossing; none if it has one.
///
/// On a very large map only the most promising columns are tried, so the answer may be a little longer than
/// it need be. It always gives a crossing.
pub fn tiles_to_clear(world: &World) -> Vec<Pos> {
    if !world.crossings.is_empty() || world.index(world.spawn).is_none() {
        return Vec::new();
    }
    // The spawn and a column's two ends are joined most cheaply by three cheapest paths to some tile.
    let from_spawn = Paths::from(world, world.spawn);
    let end_costs = |x| ends(world, x).map(|end| from_spawn.cost[index(world, end)]);
    let mut columns: Vec<_> = (0..world.width).collect();
    columns.sort_by_key(|&x| (end_costs(x).iter().sum::<u32>(), x.abs_diff(world.spawn.x)));
    let mut best: Option<BTreeSet<Pos>> = None;
    let mut tries = (EFFORT / (2 * world.walkable.len())).max(1);
    for x in columns {
        let at_least = end_costs(x).into_iter().max().unwrap_or(0) as usize;
        if tries == 0 || best.as_ref().is_some_and(|best| best.len() <= at_least) {
            continue;
        }
        tries -= 1;
        let [top, bottom] = ends(world, x).map(|end| Paths::from(world, end));
        let paths = [&from_spawn, &top, &bottom];
        let cost = |&meeting: &usize| {
            paths.iter().map(|it| it.cost[meeting]).sum::<u32>() - 2 * u32::from(!world.walkable[meeting])
        };
        let meeting = (0..world.walkable.len()).min_by_key(cost).unwrap_or(0);
        let tiles = paths.iter().flat_map(|it| it.back_from(meeting)).filter(|&it| !world.walkable[it]);
        let tiles = tiles.map(|it| Pos::new(it as u32 % world.width, it as u32 / world.width)).collect();
        best = best.into_iter().chain([tiles]).min_by_key(BTreeSet::len);
    }
    best.into_iter().flatten().collect()
}

fn index(world: &World, pos: Pos) -> usize {
    (pos.y * world.width + pos.x) as usize
}

/// The paths from one tile to every other that cross the fewest blocked tiles.
struct Paths {
    /// The blocked tiles on each path, its ends included.
    cost: Vec<u32>,
    /// The tile before each. The start is its own.
    previous: Vec<usize>,
}

impl Paths {
    fn from(world: &World, start: Pos) -> Self {
        let first = index(world, start);
        let mut paths =
            Self { cost: vec![u32::MAX; world.walkable.len()], previous: vec![first; world.walkable.len()] };
        paths.cost[first] = u32::from(!world.walkable[first]);
        let mut pending = VecDeque::from([start]);
        while let Some(pos) = pending.pop_front() {
            let here = index(world, pos);
            for next in world.neighbours(pos) {
                let there = index(world, next);
                let cost = paths.cost[here] + u32::from(!world.walkable[there]);
                if cost < paths.cost[there] {
                    (paths.cost[there], paths.previous[there]) = (cost, here);
                    if world.walkable[there] { pending.push_front(next) } else { pending.push_back(next) }
                }
            }
        }
        paths
    }

    fn back_from(&self, end: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(end), |&here| Some(self.previous[here]).filter(|&it| it != here))
    }
}
