//! Where opponents may stand, and finding good places for them.

use std::borrow::Cow;
use std::collections::{BTreeSet, VecDeque};

use pokelenny_maps::Spot;
use pokelenny_pack::{Opponent, Pos, World};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

/// Tiles along the route that each opponent may be spread over. On a huge map, nobody is a long trek away.
const TILES_EACH: usize = 60;
/// Tiles that are drawn for each opponent; the one farthest from the others is taken.
const DRAWS: usize = 12;
/// How far from a spot the way round it may lead.
const DETOUR_REACH: u32 = 8;

/// Why nobody can stand on `pos`, as the end of a sentence.
pub(crate) fn objection(world: &World, pos: Pos) -> Option<&'static str> {
    let on_edge = pos.y == 0 || pos.y == world.height - 1;
    match () {
        () if world.index(pos).is_none() => Some("is off the map"),
        () if !world.is_walkable(pos) => Some("is blocked"),
        () if pos == world.spawn => Some("is the spawn"),
        () if on_edge && world.crossings.binary_search(&pos.x).is_ok() => Some("is a crossing between maps"),
        () => None,
    }
}

/// The world as a project of `maps` maps has it: with only one, no column is a crossing.
pub(crate) fn stacked(world: &World, maps: usize) -> Cow<'_, World> {
    let mut world = Cow::Borrowed(world);
    if maps == 1 && !world.crossings.is_empty() {
        world.to_mut().crossings.clear();
    }
    world
}

/// Moves those who stand where they cannot, so that a draft can be played.
pub(crate) fn settle_draft(world: &World, opponents: &mut [Opponent]) {
    let mut taken = BTreeSet::new();
    let is_astray = |it: &&mut Opponent| objection(world, it.place).is_some() || !taken.insert(it.place);
    let astray: Vec<_> = opponents.iter_mut().filter(is_astray).collect();
    if !astray.is_empty() {
        let taken: Vec<_> = taken.into_iter().collect();
        let mut places = Ground::new(world, &[]).choose(&taken, astray.len(), 0).into_iter();
        astray.into_iter().for_each(|it| it.place = places.next().unwrap_or(world.spawn));
    }
}

/// The tiles of a world on which opponents may stand.
pub(crate) struct Ground<'a> {
    world: &'a World,
    spots: &'a [Spot],
    /// Every reachable tile, those nearest the route through the map first.
    tiles: Vec<Pos>,
    route: BTreeSet<Pos>,
}

impl<'a> Ground<'a> {
    pub(crate) fn new(world: &'a World, spots: &'a [Spot]) -> Self {
        let route = route(world);
        let tiles = spread(world, &route).into_iter().map(|(pos, _)| pos).collect();
        Self { world, spots, tiles, route: route.into_iter().collect() }
    }

    /// Up to `count` places that cut nobody off, with others already on `taken`. `seed` varies the choice.
    pub(crate) fn choose(&self, taken: &[Pos], count: usize, seed: u64) -> Vec<Pos> {
        let open = self.world.reachable(self.world.spawn, taken);
        let mut crowd = Crowd { world: self.world, open, places: taken.iter().copied().collect() };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let near = &self.tiles[..self.tiles.len().min(TILES_EACH * (taken.len() + count).max(10))];
        let is_good = |&pos: &Pos| self.is_in_view(pos) && !self.route.contains(&pos) && crowd.is_roomy(pos);
        let good: Vec<_> = near.iter().copied().filter(is_good).collect();
        let next = |_| {
            let pos = self.next_spot(&crowd, &mut random);
            let pos = pos.or_else(|| self.next_good(&good, &crowd, &mut random));
            let pos = pos.or_else(|| self.last_resort(&crowd))?;
            crowd.add(pos);
            Some(pos)
        };
        (0..count).map_while(next).collect()
    }

    /// A free spot, at a landmark where nobody stands yet if there is one.
    fn next_spot(&self, crowd: &Crowd, random: &mut Xoshiro256PlusPlus) -> Option<Pos> {
        let busy = self.spots.iter().filter(|it| crowd.places.contains(&it.pos)).map(|it| &it.name);
        let busy: BTreeSet<_> = busy.collect();
        let mut spots: Vec<_> = self.spots.iter().collect();
        spots.sort_by_key(|it| (busy.contains(&it.name), distance(it.pos, self.world.spawn)));
        // The designer chose these, so a nook will do.
        let is_free = |pos| crowd.admits(pos) || (crowd.is_vacant(pos) && crowd.has_detour(pos));
        let landmark = &spots.iter().find(|it| is_free(it.pos))?.name;
        spots.retain(|it| it.name == *landmark);
        spots.shuffle(random);
        let there = spots.iter().map(|it| it.pos).filter(|&pos| is_free(pos));
        there.take(DRAWS).max_by_key(|&pos| crowd.elbow_room(pos).min(3))
    }

    fn next_good(&self, good: &[Pos], crowd: &Crowd, random: &mut Xoshiro256PlusPlus) -> Option<Pos> {
        let drawn = good.sample(random, 4 * DRAWS).copied().filter(|&pos| crowd.admits(pos));
        if crowd.places.is_empty() {
            // Somebody is there to be met in the first view.
            return drawn.min_by_key(|&pos| distance(pos, self.world.spawn).abs_diff(4));
        }
        drawn.take(DRAWS).max_by_key(|&pos| crowd.elbow_room(pos))
    }

    fn last_resort(&self, crowd: &Crowd) -> Option<Pos> {
        let free = || self.tiles.iter().rev().copied().filter(|&pos| crowd.admits(pos));
        free().find(|&pos| self.is_in_view(pos)).or_else(|| free().next())
    }

    /// Whether nothing is drawn over a figure here, whose head reaches into the row above.
    fn is_in_view(&self, pos: Pos) -> bool {
        let is_clear = |pos| {
            let mut above = self.world.layers.iter().filter(|layer| layer.above);
            self.world.index(pos).is_some_and(|index| above.all(|layer| layer.cells[index].tile().is_none()))
        };
        let is_on_ground = |index: usize| self.world.layers.iter().any(|it| it.cells[index].tile().is_some());
        is_clear(pos)
            && is_clear(Pos::new(pos.x, pos.y.wrapping_sub(1)))
            && self.world.index(pos).is_some_and(is_on_ground)
    }
}

/// Those who stand on one map.
struct Crowd<'a> {
    world: &'a World,
    /// The tiles that can be walked to among them.
    open: Vec<bool>,
    places: BTreeSet<Pos>,
}

impl Crowd<'_> {
    fn add(&mut self, pos: Pos) {
        self.places.insert(pos);
        if let Some(index) = self.world.index(pos) {
            self.open[index] = false;
        }
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.world.index(pos).is_some_and(|index| self.open[index])
    }

    /// Whether each of the eight tiles around is open, clockwise from the north.
    fn ring(&self, pos: Pos) -> [bool; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(x, y)| self.is_open(Pos::new(pos.x.wrapping_add_signed(x), pos.y.wrapping_add_signed(y))))
    }

    /// Whether this is open ground, and not a corridor, a doorway or the step beside the spawn.
    fn is_roomy(&self, pos: Pos) -> bool {
        self.ring(pos).iter().filter(|&&open| open).count() >= 5 && distance(pos, self.world.spawn) > 2
    }

    /// Whether one more can stand here and leave every neighbour in reach.
    fn is_vacant(&self, pos: Pos) -> bool {
        let has_other_way = |other| self.world.neighbours(other).any(|it| it != pos && self.is_open(it));
        self.is_open(pos)
            && objection(self.world, pos).is_none()
            && self.world.neighbours(pos).filter(|it| self.places.contains(it)).all(has_other_way)
    }

    /// Whether one more can stand here and be passed with a sidestep.
    fn admits(&self, pos: Pos) -> bool {
        // A way through this tile can go round it if its open sides are joined by open corners.
        let ring = self.ring(pos);
        let sides = [0, 2, 4, 6].into_iter().filter(|&side| ring[side]);
        let joined = sides.clone().filter(|side| ring[side + 1] && ring[(side + 2) % 8]).count();
        (1..=joined + 1).contains(&sides.count()) && self.is_vacant(pos)
    }

    /// Whether this tile's open sides are joined by short ways that avoid it.
    fn has_detour(&self, pos: Pos) -> bool {
        let sides = |pos| self.world.neighbours(pos).filter(|&it| self.is_open(it));
        let (mut seen, mut pending) = (BTreeSet::from([pos]), Vec::from_iter(sides(pos).take(1)));
        while let Some(next) = pending.pop() {
            if distance(next, pos) <= DETOUR_REACH && seen.insert(next) {
                pending.extend(sides(next));
            }
        }
        seen.len() > 1 && sides(pos).all(|it| seen.contains(&it))
    }

    fn elbow_room(&self, pos: Pos) -> u32 {
        self.places.iter().map(|&other| distance(pos, other)).min().unwrap_or(u32::MAX)
    }
}

fn distance(a: Pos, b: Pos) -> u32 {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y))
}

/// The shortest walks from the spawn to the ways north and south, or just the spawn if there are none.
fn route(world: &World) -> Vec<Pos> {
    let steps = spread(world, &[world.spawn]);
    let back_from_row = |y: u32| {
        let exit = steps.iter().position(|(pos, _)| pos.y == y && world.crossings.contains(&pos.x));
        std::iter::successors(Some(exit.unwrap_or(0)), |&index| (index > 0).then(|| steps[index].1))
    };
    let indices = [0, world.height - 1].into_iter().flat_map(back_from_row);
    indices.filter_map(|index| Some(steps.get(index)?.0)).collect()
}

/// The tiles that can be walked to from `starts`, nearest first, each with the index of the one before it.
fn spread(world: &World, starts: &[Pos]) -> Vec<(Pos, usize)> {
    let mut unseen = world.walkable.clone();
    let mut pending: VecDeque<_> = starts.iter().map(|&pos| (pos, 0)).collect();
    let mut steps = Vec::new();
    while let Some((pos, before)) = pending.pop_front() {
        if world.index(pos).is_some_and(|index| std::mem::take(&mut unseen[index])) {
            pending.extend(world.neighbours(pos).map(|next| (next, steps.len())));
            steps.push((pos, before));
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use pokelenny_pack::{Cell, Layer};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn field(side: u32) -> World {
        let mut world = World::default();
        (world.width, world.height, world.spawn) = (side, side, Pos::new(side / 2, 1));
        world.walkable = vec![true; (side * side) as usize];
        let cells = vec![Cell::new(0, [false; 3]); world.walkable.len()];
        world.layers = vec![Layer { cells, ..Layer::default() }];
        world
    }

    #[test]
    fn each_landmark_gets_one_before_any_gets_two() {
        let spot = |(name, x, y): (&str, u32, u32)| Spot::new(name, Pos::new(x, y));
        let spots = [("well", 3, 3), ("well", 6, 3), ("farm", 15, 15)].map(spot);
        let places = Ground::new(&field(20), &spots).choose(&[], 4, 1);
        assert_eq!([places[0].y, places[1].y, places[2].y], [3, 15, 3]);
        assert_eq!(places.len(), 4);
    }

    #[test]
    fn nobody_is_hidden_while_there_is_ground_in_view() {
        let mut world = field(20);
        let roof = (0..400).map(|index| if index % 20 < 12 { Cell::new(0, [false; 3]) } else { Cell::EMPTY });
        world.layers.push(Layer { above: true, cells: roof.collect(), ..Layer::default() });
        let places = Ground::new(&world, &[]).choose(&[], 10, 1);
        assert!(places.len() == 10 && places.iter().all(|pos| pos.x >= 12), "{places:?}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn however_crowded_nothing_is_cut_off(
            walkable in prop::collection::vec(prop::bool::weighted(0.7), 81),
            seed: u64,
        ) {
            let mut world = field(9);
            world.walkable = walkable;
            world.walkable[13] = true;
            let spot = |index: u32| Spot::new("", Pos::new(index % 9, index / 9));
            let spots: Vec<_> = (0..81).step_by(5).map(spot).collect();
            let places = Ground::new(&world, &spots).choose(&[], 81, seed);
            let [before, after] = [&[][..], &places].map(|it| world.reachable(world.spawn, it));
            let tiles = |reached: &[bool]| reached.iter().filter(|&&it| it).count();
            prop_assert_eq!(tiles(&before), tiles(&after) + places.len());
            for &place in &places {
                prop_assert!(world.neighbours(place).any(|it| after[world.index(it).unwrap()]));
            }
        }
    }
}
