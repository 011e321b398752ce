//! Runs that begin in the middle, for play-tests.

use std::sync::Arc;

use pokelenny_pack::{Pack, Pos, ThingKind};

use super::{History, Run};

impl Run {
    /// For play-tests: a run that has just cleared the maps before `map`, and stands next to `opponent`.
    pub fn starting_at(pack: Arc<Pack>, name: &str, map: usize, opponent: Option<usize>, seed: u64) -> Self {
        let map = map.min(pack.maps.len() - 1);
        let place = opponent.and_then(|index| pack.maps[map].opponents.get(index)).map(|it| it.place);
        Self::starting_beside(pack, name, map, place, seed)
    }

    /// As [`Self::starting_at`], next to whatever stands at `place`. A boss's opponents are defeated already.
    pub fn starting_beside(pack: Arc<Pack>, name: &str, map: usize, place: Option<Pos>, seed: u64) -> Self {
        let mut run = Self::new(Arc::clone(&pack), name, History::default(), seed);
        run.map = map.min(pack.maps.len() - 1);
        run.level = run.map as u32 + 1;
        run.xp = pack.threshold(run.level);
        let at_boss = run.boss(run.map).is_some_and(|(_, boss)| Some(boss.place) == place);
        for standing in run.standings[..run.map + usize::from(at_boss)].iter_mut().flatten() {
            standing.defeated = true;
        }
        for ((_, thing), standing) in pack.things().zip(run.things[..run.map].iter_mut().flatten()) {
            standing.defeated = thing.kind == ThingKind::Boss;
        }
        run.pos = run.way_in();
        run.pos = place.and_then(|it| run.beside(it)).unwrap_or(run.pos);
        run
    }

    /// A free tile next to `place`: by choice one that the player could walk to, and none in a gate.
    fn beside(&self, place: Pos) -> Option<Pos> {
        let (layout, obstacles) = (self.layout(), Vec::from_iter(self.obstacles()));
        let connected = layout.reachable(self.pos, &[]);
        let unhindered = layout.reachable(self.pos, &obstacles);
        let is_in = |grid: &[bool], pos| layout.index(pos).is_some_and(|index| grid[index]);
        let is_gate = |pos| self.pack.crossings(self.map).any(|it| it.from == pos);
        let free = layout.neighbours(place).filter(|&pos| self.can_stand(pos) && is_in(&connected, pos));
        free.min_by_key(|&pos| (!is_in(&unhindered, pos), is_gate(pos)))
    }
}
