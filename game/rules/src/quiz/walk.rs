//! Walking and crossings.

use pokelenny_pack::Pos;

use super::{Direction, Event, Refusal, Run};

impl Run {
    pub(super) fn step(&mut self, direction: Direction) -> Result<Event, Refusal> {
        let way = self.ways(direction).find(|(from, ..)| *from == self.pos);
        if let Some((_, map, pos)) = way {
            return self.cross(map, pos);
        }
        let pos = direction.from(self.pos);
        if let Some((thing, _)) = self.thing_at(self.map, pos) {
            return Err(Refusal::Thing(thing));
        }
        if !self.layout().is_walkable(pos) {
            return Err(Refusal::Wall);
        }
        if let Some(opponent) = self.occupant(self.map, pos) {
            return Err(Refusal::Occupied(opponent));
        }
        self.pos = pos;
        Ok(Event::Moved)
    }

    fn cross(&mut self, map: usize, pos: Pos) -> Result<Event, Refusal> {
        if map > self.map && !self.is_open(map) {
            return Err(if self.boss(self.map).is_some() { Refusal::Guarded } else { Refusal::Locked });
        }
        if !self.is_free(map, pos) {
            return Err(Refusal::Wall);
        }
        (self.map, self.pos) = (map, pos);
        Ok(Event::Crossed)
    }

    /// Each tile from which a step in `direction` leaves the player's map, with the map and tile it leads to.
    pub(super) fn ways(&self, direction: Direction) -> impl Iterator<Item = (Pos, usize, Pos)> {
        let is_southward = direction == Direction::South;
        let upper = match direction {
            Direction::South => Some(self.map),
            Direction::North => self.map.checked_sub(1),
            Direction::West | Direction::East => None,
        };
        upper.into_iter().flat_map(move |upper| {
            let crossings = self.pack.crossings(upper);
            crossings.map(
                move |it| if is_southward { (it.from, upper + 1, it.to) } else { (it.to, upper, it.from) },
            )
        })
    }

    /// The tile of the neighbouring map to which the middle one of the crossings in `direction` leads.
    pub fn arrival(&self, direction: Direction) -> Option<Pos> {
        self.ways(direction).nth(self.ways(direction).count() / 2).map(|(.., to)| to)
    }

    /// The index of the undefeated opponent who stands on that tile of that map.
    pub fn occupant(&self, map: usize, pos: Pos) -> Option<usize> {
        self.live(map).find(|(_, opponent)| opponent.place == pos).map(|(index, _)| index)
    }

    /// The tiles of the player's map on which somebody or something stands.
    pub fn obstacles(&self) -> impl Iterator<Item = Pos> {
        self.live(self.map).map(|(_, it)| it.place).chain(self.things(self.map).map(|(_, it)| it.place))
    }

    pub(super) fn is_free(&self, map: usize, pos: Pos) -> bool {
        self.pack.layout(map).is_walkable(pos)
            && self.occupant(map, pos).is_none()
            && self.thing_at(map, pos).is_none()
    }

    pub(super) fn can_stand(&self, pos: Pos) -> bool {
        self.is_free(self.map, pos)
    }

    /// The entrance of the player's map, or if that is blocked another way in, or its spawn.
    pub(super) fn way_in(&self) -> Pos {
        let others = self.ways(Direction::North).map(|(from, ..)| from);
        let mut tiles = [self.pack.entrance(self.map)].into_iter().chain(others);
        tiles.find(|&pos| self.can_stand(pos)).unwrap_or(self.layout().spawn)
    }
}
