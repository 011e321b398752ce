//! Finding good places for opponents and things.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use pokelenny_pack::{Map, Opponent, Pos, World};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::world::Site;

/// Tiles along the route that each opponent may be spread over. On a huge map, nobody is a long trek away.
const TILES_EACH: usize = 60;
/// Tiles that are drawn for each opponent; the one farthest from the others is taken.
const DRAWS: usize = 12;
/// Places that opponents leave free if they can, for a sign and a boss.
const SPARE: usize = 2;
/// The most steps from one opponent to the next, where there is room.
const STRIDE: u32 = 7;
/// How far from a spot the way round it may lead.
const DETOUR_REACH: u32 = 8;

/// Moves those who stand where they cannot, so that a draft can be played. Things that find no place go.
pub(crate) fn settle_draft(site: Site, map: &mut Map) {
    let (mut taken, world) = (BTreeSet::new(), site.world);
    let is_wall = |pos| world.index(pos).is_some() && !world.is_walkable(pos);
    map.things.retain(|it| {
        (site.objection(it.place).is_none() || (!it.kind.has_figure() && is_wall(it.place)))
            && taken.insert(it.place)
    });
    let is_astray = |it: &&mut Opponent| site.objection(it.place).is_some() || !taken.insert(it.place);
    let astray: Vec<_> = map.opponents.iter_mut().filter(is_astray).collect();
    if !astray.is_empty() {
        let taken: Vec<_> = taken.into_iter().collect();
        let mut places = Ground::new(Site { spots: &[], ..site }).choose(&taken, astray.len(), 0).into_iter();
        astray.into_iter().for_each(|it| it.place = places.next().unwrap_or(world.spawn));
    }
}

/// The tiles of a map on which opponents and things may stand.
pub(crate) struct Ground<'a> {
    site: Site<'a>,
    /// Every reachable tile, those nearest the route through the map first.
    tiles: Vec<Pos>,
    route: BTreeSet<Pos>,
}

impl<'a> Ground<'a> {
    pub(crate) fn new(site: Site<'a>) -> Self {
        let route = route(site);
        let tiles = spread(site.world, &route).into_iter().map(|(pos, _)| pos).collect();
        Self { site, tiles, route: route.into_iter().collect() }
    }

    /// Up to `count` places that cut nobody off, with others already on `taken`. `seed` varies the choice.
    pub(crate) fn choose(&self, taken: &[Pos], count: usize, seed: u64) -> Vec<Pos> {
        let mut places = self.spaced(taken, count + SPARE, seed);
        if places.len() < count + SPARE {
            // In a small room, those who stand along the walls leave the most of it.
            let mut crowd = Crowd::new(self.site, taken);
            let next = |_| self.last_resort(&crowd).inspect(|&pos| crowd.add(pos));
            let packed: Vec<_> = (0..count + SPARE).map_while(next).collect();
            places = std::cmp::max_by_key(packed, places, Vec::len);
        }
        places.truncate(count);
        places
    }

    fn spaced(&self, taken: &[Pos], count: usize, seed: u64) -> Vec<Pos> {
        let mut crowd = Crowd::new(self.site, taken);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let near = &self.tiles[..self.tiles.len().min(TILES_EACH * (taken.len() + count).max(10))];
        let good: Vec<_> = near.iter().copied().filter(|&pos| self.is_good(pos, &crowd)).collect();
        let mut last = taken.last().copied().unwrap_or(self.site.start);
        let next = |_| {
            let pos = self.next_spot(&crowd, &mut random);
            let pos = pos.or_else(|| self.next_along(last, &crowd, &mut random));
            let pos = pos.or_else(|| next_good(&good, &crowd, &mut random));
            last = pos.or_else(|| self.last_resort(&crowd))?;
            crowd.add(last);
            Some(last)
        };
        (0..count).map_while(next).collect()
    }

    /// The free place that is nearest to `goal` and in nobody's way.
    pub(crate) fn near(&self, taken: &[Pos], goal: Pos) -> Option<Pos> {
        let (crowd, tiles) = (Crowd::new(self.site, taken), spread(self.site.world, &[goal]));
        let free = || tiles.iter().map(|it| it.0).filter(|&pos| crowd.admits(pos));
        let is_apart = |pos| {
            distance(pos, goal) > 1
                && crowd.elbow_room(pos) > 1
                && self.site.spots.iter().all(|it| it.pos != pos)
        };
        free().find(|&pos| self.is_good(pos, &crowd) && is_apart(pos)).or_else(|| free().next())
    }

    fn is_good(&self, pos: Pos, crowd: &Crowd) -> bool {
        self.is_in_view(pos) && !self.route.contains(&pos) && crowd.is_roomy(pos)
    }

    /// A place a short walk from `last`: away from the others, and rather onwards than back.
    fn next_along(&self, last: Pos, crowd: &Crowd, random: &mut Xoshiro256PlusPlus) -> Option<Pos> {
        let (mut seen, mut edge) = (BTreeSet::from([last]), vec![last]);
        for _ in 0..STRIDE {
            let beside = edge.iter().flat_map(|&pos| self.site.world.neighbours(pos));
            edge = beside.filter(|&pos| crowd.is_open(pos) && seen.insert(pos)).collect();
        }
        let mut good: Vec<_> =
            seen.into_iter().filter(|&pos| self.is_good(pos, crowd) && crowd.admits(pos)).collect();
        good.shuffle(random);
        good.sort_by_cached_key(|&pos| {
            Reverse(crowd.elbow_room(pos).min(distance(pos, last)).min(STRIDE - 2))
        });
        good.truncate(DRAWS / 4);
        good.into_iter().min_by_key(|&pos| self.site.finish.map(|it| distance(pos, it)))
    }

    /// A free spot, at a landmark where nobody stands yet if there is one.
    fn next_spot(&self, crowd: &Crowd, random: &mut Xoshiro256PlusPlus) -> Option<Pos> {
        let busy = self.site.spots.iter().filter(|it| crowd.places.contains(&it.pos)).map(|it| &it.name);
        let busy: BTreeSet<_> = busy.collect();
        let mut spots: Vec<_> = self.site.spots.iter().collect();
        spots.sort_by_key(|it| (busy.contains(&it.name), distance(it.pos, self.site.start)));
        // The designer chose these, so a nook will do.
        let is_free = |pos| crowd.admits(pos) || (crowd.is_vacant(pos) && crowd.has_detour(pos));
        let landmark = &spots.iter().find(|it| is_free(it.pos))?.name;
        spots.retain(|it| it.name == *landmark);
        spots.shuffle(random);
        let there = spots.iter().map(|it| it.pos).filter(|&pos| is_free(pos));
        there.take(DRAWS).max_by_key(|&pos| crowd.elbow_room(pos).min(3))
    }

    fn last_resort(&self, crowd: &Crowd) -> Option<Pos> {
        let free = || self.tiles.iter().rev().copied().filter(|&pos| crowd.admits(pos));
        free().find(|&pos| self.is_in_view(pos)).or_else(|| free().next())
    }

    /// Whether nothing is drawn over a figure here, whose head reaches into the row above.
    fn is_in_view(&self, pos: Pos) -> bool {
        let is_clear = |pos| {
            let mut above = self.site.world.layers.iter().filter(|layer| layer.above);
            self.site
                .world
                .index(pos)
                .is_some_and(|index| above.all(|layer| layer.cells[index].tile().is_none()))
        };
        let is_on_ground =
            |index: usize| self.site.world.layers.iter().any(|it| it.cells[index].tile().is_some());
        is_clear(pos)
            && is_clear(Pos::new(pos.x, pos.y.wrapping_sub(1)))
            && self.site.world.index(pos).is_some_and(is_on_ground)
    }
}

fn next_good(good: &[Pos], crowd: &Crowd, random: &mut Xoshiro256PlusPlus) -> Option<Pos> {
    let drawn = good.sample(random, 4 * DRAWS).copied().filter(|&pos| crowd.admits(pos));
    drawn.take(DRAWS).max_by_key(|&pos| crowd.elbow_room(pos))
}

/// Those who stand on one map.
struct Crowd<'a> {
    site: Site<'a>,
    /// The tiles that can be walked to among them.
    open: Vec<bool>,
    places: BTreeSet<Pos>,
}

impl<'a> Crowd<'a> {
    fn new(site: Site<'a>, taken: &[Pos]) -> Self {
        Self { site, open: site.world.reachable(site.start, taken), places: taken.iter().copied().collect() }
    }

    fn add(&mut self, pos: Pos) {
        self.places.insert(pos);
        if let Some(index) = self.site.world.index(pos) {
            self.open[index] = false;
        }
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.site.world.index(pos).is_some_and(|index| self.open[index])
    }

    /// Whether each of the eight tiles around is open, clockwise from the north.
    fn ring(&self, pos: Pos) -> [bool; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(x, y)| self.is_open(Pos::new(pos.x.wrapping_add_signed(x), pos.y.wrapping_add_signed(y))))
    }

    /// Whether this is open ground, and not a corridor, a doorway or the step beside the spawn.
    fn is_roomy(&self, pos: Pos) -> bool {
        self.ring(pos).iter().filter(|&&open| open).count() >= 5 && distance(pos, self.site.start) > 2
    }

    /// Whether one more can stand here and leave every neighbour in reach.
    fn is_vacant(&self, pos: Pos) -> bool {
        let has_other_way = |other| self.site.world.neighbours(other).any(|it| it != pos && self.is_open(it));
        self.is_open(pos)
            && self.site.objection(pos).is_none()
            && self.site.world.neighbours(pos).filter(|it| self.places.contains(it)).all(has_other_way)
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
        let sides = |pos| self.site.world.neighbours(pos).filter(|&it| self.is_open(it));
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

/// The shortest walk through the map, or just its start if it leads nowhere.
fn route(site: Site) -> Vec<Pos> {
    let steps = spread(site.world, &[site.start]);
    let finish = steps.iter().position(|&(pos, _)| Some(pos) == site.finish).unwrap_or(0);
    let indices = std::iter::successors(Some(finish), |&index| (index > 0).then(|| steps[index].1));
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
    use pokelenny_maps::Spot;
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

    fn site<'a>(world: &'a World, spots: &'a [Spot]) -> Site<'a> {
        Site { world, spots, start: world.spawn, finish: None, ways: None }
    }

    #[test]
    fn without_spots_each_stands_a_short_walk_from_the_one_before() {
        let places = Ground::new(site(&field(60), &[])).choose(&[], 10, 1);
        assert!(places.windows(2).all(|it| (4..=STRIDE).contains(&distance(it[0], it[1]))), "{places:?}");
    }

    #[test]
    fn each_landmark_gets_one_before_any_gets_two() {
        let spot = |(name, x, y): (&str, u32, u32)| Spot::new(name, Pos::new(x, y));
        let spots = [("well", 3, 3), ("well", 6, 3), ("farm", 15, 15)].map(spot);
        let places = Ground::new(site(&field(20), &spots)).choose(&[], 4, 1);
        assert_eq!([places[0].y, places[1].y, places[2].y], [3, 15, 3]);
        assert_eq!(places.len(), 4);
    }

    #[test]
    fn nobody_is_hidden_while_there_is_ground_in_view() {
        let mut world = field(20);
        let roof = (0..400).map(|index| if index % 20 < 12 { Cell::new(0, [false; 3]) } else { Cell::EMPTY });
        world.layers.push(Layer { above: true, cells: roof.collect(), ..Layer::default() });
        let places = Ground::new(site(&world, &[])).choose(&[], 10, 1);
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
            let places = Ground::new(site(&world, &spots)).choose(&[], 81, seed);
            let [before, after] = [&[][..], &places].map(|it| world.reachable(world.spawn, it));
            let tiles = |reached: &[bool]| reached.iter().filter(|&&it| it).count();
            prop_assert_eq!(tiles(&before), tiles(&after) + places.len());
            for &place in &places {
                prop_assert!(world.neighbours(place).any(|it| after[world.index(it).unwrap()]));
            }
        }
    }
}
