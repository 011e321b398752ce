//! Signs, guides, bosses and duellists, as they stand in the world.

use pokelenny_pack::{Pos, Thing, ThingKind};

use super::{Direction, Event, Refusal, Run};

impl Run {
    /// The things that still stand on the map with this index, each with its index there.
    pub fn things(&self, map: usize) -> impl Iterator<Item = (usize, &Thing)> {
        let things = self.pack.maps[map].things.iter().enumerate();
        things.filter(move |&(index, _)| !self.things[map][index].defeated)
    }

    /// The thing that stands on that tile of that map, with its index there.
    pub fn thing_at(&self, map: usize, pos: Pos) -> Option<(usize, &Thing)> {
        self.things(map).find(|(_, thing)| thing.place == pos)
    }

    /// Whether this run has read or challenged that thing of that map.
    pub fn has_visited(&self, map: usize, thing: usize) -> bool {
        self.things[map][thing].met
    }

    /// The undefeated boss of the map with this index, with its index among the things there.
    pub fn boss(&self, map: usize) -> Option<(usize, &Thing)> {
        self.things(map).find(|(_, thing)| thing.kind == ThingKind::Boss)
    }

    /// Whether the map with this index may be entered from the north: the level opens it, and no boss holds it.
    pub fn is_open(&self, map: usize) -> bool {
        map < self.level as usize && map.checked_sub(1).is_none_or(|before| self.boss(before).is_none())
    }

    /// Whether that map's opponents and its boss are all defeated.
    pub fn is_cleared(&self, map: usize) -> bool {
        self.standings[map].iter().all(|it| it.defeated) && self.boss(map).is_none()
    }

    /// Where those stand who have to be defeated next on the player's map: its opponents, and then its boss.
    pub fn quarry(&self) -> Vec<Pos> {
        let opponents: Vec<_> = self.live(self.map).map(|(_, it)| it.place).collect();
        let boss = self.boss(self.map).filter(|_| opponents.is_empty());
        boss.map_or(opponents, |(_, it)| vec![it.place])
    }

    /// The signs and guides that this run has read, from north to south, each with the index of its map.
    pub fn lessons(&self) -> impl Iterator<Item = (usize, &Thing)> {
        let standings = self.pack.things().zip(self.things.iter().flatten());
        standings.filter(|((_, thing), it)| it.met && thing.kind.has_pages()).map(|(lesson, _)| lesson)
    }

    pub(super) fn read(&mut self, direction: Direction) -> Result<Event, Refusal> {
        let thing = self.thing_at(self.map, direction.from(self.pos));
        let (index, _) = thing.filter(|(_, it)| it.kind.has_pages()).ok_or(Refusal::Nobody)?;
        self.things[self.map][index].met = true;
        Ok(Event::Read(index))
    }
}
