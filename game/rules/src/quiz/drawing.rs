//! Which questions an encounter asks.

use pokelenny_pack::Preset;
use rand::RngExt;

use super::round::Source;
use super::{Round, Run};

/// The most questions that a boss asks, and that the last one standing asks under mastery.
pub(super) const LONG_ENCOUNTER: usize = 6;
/// The most questions that mastery brings back after an opponent's own.
const BROUGHT_BACK: usize = 3;

impl Run {
    pub(super) fn deal(&mut self, source: Source) -> Round {
        Round::dealt(source, self.tasks.of(&self.pack, source), &mut self.rng)
    }

    /// Draws a question that is not among `rounds`: the least asked in this run, and among those the ones
    /// that the player missed, then the unseen, then the ones that they got right.
    pub(super) fn draw(&mut self, opponent: usize, rounds: &[Round]) -> Round {
        let drawn = &mut self.standings[self.map][opponent].drawn;
        let times = |drawn: &[usize], question| drawn.iter().filter(|&&it| it == question).count();
        let pool = || Source::pool(&self.pack, self.map, opponent);
        let urgency = |source: &Source| {
            let record = self.history.question(&self.name, &source.question(&self.pack).id);
            (
                rounds.iter().any(|round| round.source == *source),
                times(drawn, source.question),
                !record.missed_last,
                record.attempts > 0,
                self.rng.random::<u32>(),
            )
        };
        let source = pool().min_by_key(urgency).unwrap_or_default();
        drawn.push(source.question);
        // Only the differences between the counts matter, and rematches must not swell the save.
        if pool().all(|it| times(drawn, it.question) > 1) {
            drawn.sort_unstable();
            let mut last = None;
            drawn.retain(|&it| last.replace(it) == Some(it));
        }
        self.deal(source)
    }

    /// A boss's questions, from all of its map's: those still missed, those missed earlier in this run, the
    /// ones not asked yet, and then any.
    pub(super) fn draw_for_boss(&mut self) -> Vec<Round> {
        let standings = &self.standings[self.map];
        let mut sources: Vec<_> =
            (0..standings.len()).flat_map(|it| Source::pool(&self.pack, self.map, it)).collect();
        sources.sort_by_cached_key(|source| {
            let id = &source.question(&self.pack).id;
            (
                !self.history.question(&self.name, id).missed_last,
                !self.misses.contains_key(id),
                standings[source.opponent].drawn.contains(&source.question),
                self.rng.random::<u32>(),
            )
        });
        sources.into_iter().take(LONG_ENCOUNTER).map(|it| self.deal(it)).collect()
    }

    /// The questions that mastery brings back in an encounter, which are all of it if it is `alone`.
    pub(super) fn bring_back(&mut self, alone: bool) -> Vec<Round> {
        let mut owed: Vec<_> = self.owed().collect();
        owed.sort_by_cached_key(|it| !self.misses.contains_key(&it.question(&self.pack).id));
        owed.truncate(if alone { LONG_ENCOUNTER } else { BROUGHT_BACK });
        let mut rounds: Vec<_> = owed.into_iter().map(|it| self.deal(it)).collect();
        rounds.iter_mut().for_each(|round| round.is_back = true);
        rounds
    }

    /// Under mastery, how many questions of the opponents beaten so far have yet to be answered rightly.
    pub fn unmastered(&self) -> usize {
        self.owed().count()
    }

    fn owed(&self) -> impl Iterator<Item = Source> {
        let needed = self.pack.quiz.right_answers_to_win as usize;
        let maps = self.standings.iter().enumerate().take_while(|_| self.preset == Preset::Mastery);
        maps.flat_map(move |(map, standings)| {
            let beaten = standings.iter().enumerate().filter(move |(_, it)| it.defeated || it.best >= needed);
            beaten.flat_map(move |(opponent, standing)| {
                Source::pool(&self.pack, map, opponent).filter(|it| !standing.mastered.contains(&it.question))
            })
        })
    }
}
