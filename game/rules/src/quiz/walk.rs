//! Walking, crossings and finding the way.

use std::collections::VecDeque;
use std::sync::Arc;

use pokelenny_pack::{Pack, Pos};

use super::{Direction, Event, History, Refusal, Run};

impl Run {
    /// For play-tests: a run that has just cleared the maps before `map`, and stands next to `opponent`.
    pub fn starting_at(pack: Arc<Pack>, name: &str, map: usize, opponent: Option<usize>, seed: u64) -> Self {
        let mut run = Self::new(pack, name, History::default(), seed);
        run.map = map.min(run.pack.maps.len() - 1);
        run.level = run.map as u32 + 1;
        run.xp = run.pack.quiz.threshold(run.level);
        for standing in run.standings[..run.map].iter_mut().flatten() {
            standing.defeated = true;
        }
        let world = &run.pack.world;
        let opponent = opponent.and_then(|index| run.pack.maps[run.map].opponents.get(index));
        let beside = opponent.and_then(|it| world.neighbours(it.place).find(|&pos| run.can_stand(pos)));
        run.pos = beside.unwrap_or(run.pos);
        run
    }

    pub(super) fn step(&mut self, direction: Direction) -> Result<Event, Refusal> {
        let (map, pos) = self.crossing(direction).unwrap_or((self.map, direction.from(self.pos)));
        if !self.is_open(map) {
            return Err(Refusal::Locked);
        }
        if !self.pack.world.is_walkable(pos) {
            return Err(Refusal::Wall);
        }
        let crossed = map != self.map;
        if let Some(opponent) = self.occupant(map, pos) {
            return Err(if crossed { Refusal::Wall } else { Refusal::Occupied(opponent) });
        }
        (self.map, self.pos) = (map, pos);
        Ok(if crossed { Event::Crossed } else { Event::Moved })
    }

    /// The map and tile that a step leads to, if it takes a crossing.
    fn crossing(&self, direction: Direction) -> Option<(usize, Pos)> {
        let Pos { x, y } = self.pos;
        let bottom = self.pack.world.height - 1;
        let target = match direction {
            Direction::South if y == bottom && self.map + 1 < self.pack.maps.len() => (self.map + 1, 0),
            Direction::North if y == 0 && self.map > 0 => (self.map - 1, bottom),
            _ => return None,
        };
        self.pack.world.crossings.contains(&x).then_some((target.0, Pos::new(x, target.1)))
    }

    /// The index of the undefeated opponent who stands on that tile of that map.
    pub fn occupant(&self, map: usize, pos: Pos) -> Option<usize> {
        self.live(map).find(|(_, opponent)| opponent.place == pos).map(|(index, _)| index)
    }

    pub(super) fn can_stand(&self, pos: Pos) -> bool {
        self.pack.world.is_walkable(pos) && self.occupant(self.map, pos).is_none()
    }

    /// The shortest walk within this map to a tile that `is_goal`. A goal on which an opponent stands
    /// counts: the last step then bumps into them.
    pub fn route(&self, is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Direction>> {
        self.search(|pos, _| is_goal(pos))
    }

    /// The shortest walk that bumps into an opponent of this map.
    pub fn route_to_opponent(&self) -> Option<Vec<Direction>> {
        self.search(|_, is_occupied| is_occupied)
    }

    /// `is_goal` hears of each tile, nearest first, and whether an opponent stands on it.
    fn search(&self, is_goal: impl Fn(Pos, bool) -> bool) -> Option<Vec<Direction>> {
        let world = &self.pack.world;
        let mut unseen = world.walkable.clone();
        let mut occupied = vec![false; unseen.len()];
        for index in self.live(self.map).filter_map(|(_, opponent)| world.index(opponent.place)) {
            occupied[index] = true;
        }
        let mut entered_by = vec![Direction::South; unseen.len()];
        let mut pending = VecDeque::with_capacity((world.width + world.height) as usize);
        pending.push_back(self.pos);
        unseen[world.index(self.pos)?] = false;
        let mut goal = is_goal(self.pos, false).then_some(self.pos);
        while goal.is_none() {
            let pos = pending.pop_front()?;
            for direction in Direction::ALL {
                let next = direction.from(pos);
                let Some(index) = world.index(next).filter(|&index| unseen[index]) else { continue };
                (unseen[index], entered_by[index]) = (false, direction);
                if is_goal(next, occupied[index]) {
                    goal = Some(next);
                } else if !occupied[index] {
                    pending.push_back(next);
                }
            }
        }
        let (mut pos, mut steps) = (goal?, Vec::new());
        while pos != self.pos {
            let direction = entered_by[world.index(pos)?];
            steps.push(direction);
            pos = direction.opposite().from(pos);
        }
        steps.reverse();
        Some(steps)
    }

    /// The shortest walk over the southern or northern edge, whether or not the next map is open.
    pub fn route_across(&self, edge: Direction) -> Option<Vec<Direction>> {
        let world = &self.pack.world;
        let row = if edge == Direction::North { 0 } else { world.height - 1 };
        let mut steps = self.route(|pos| pos.y == row && world.crossings.contains(&pos.x))?;
        steps.push(edge);
        Some(steps)
    }
}
