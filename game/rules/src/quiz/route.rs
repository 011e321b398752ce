//! Finding the way within a map.

use std::collections::VecDeque;

use pokelenny_pack::Pos;

use super::{Direction, Run};

impl Run {
    /// The shortest walk within this map to a tile that `is_goal`. A goal on which an opponent or a thing stands
    /// counts: the last step then bumps into it.
    pub fn route(&self, is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Direction>> {
        self.search(|pos, _| is_goal(pos))
    }

    /// The shortest walk that bumps into an opponent of this map or, once they are all defeated, its boss.
    pub fn route_to_opponent(&self) -> Option<Vec<Direction>> {
        self.route_to_any(&self.quarry())
    }

    /// The shortest walk that bumps into whatever stands on one of `places`.
    pub(super) fn route_to_any(&self, places: &[Pos]) -> Option<Vec<Direction>> {
        places.first()?;
        self.search(|pos, is_occupied| is_occupied && places.contains(&pos))
    }

    /// The shortest walk through a crossing to the south or north, whether or not the next map is open.
    pub fn route_across(&self, edge: Direction) -> Option<Vec<Direction>> {
        let ways = self.ways(edge).filter(|&(_, map, to)| self.is_free(map, to));
        let tiles: Vec<_> = ways.map(|(from, ..)| from).collect();
        let mut steps = self.search(|pos, is_occupied| !is_occupied && tiles.contains(&pos))?;
        steps.push(edge);
        Some(steps)
    }

    /// `is_goal` hears of each tile, nearest first, and whether anything stands on it.
    fn search(&self, is_goal: impl Fn(Pos, bool) -> bool) -> Option<Vec<Direction>> {
        let world = self.layout();
        let mut unseen = world.walkable.clone();
        let mut occupied = vec![false; unseen.len()];
        for index in self.obstacles().filter_map(|place| world.index(place)) {
            // A sign may stand on a wall.
            (unseen[index], occupied[index]) = (true, true);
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
}
