//! Encounters: the challenge, what answers pay, and the result.

use pokelenny_pack::{Opponent, Pos, Preset, Question, Thing, ThingKind};
use rand::RngExt;

use super::drawing::LONG_ENCOUNTER;
use super::run::Standing;
use super::{Direction, Encounter, Event, Outcome, Phase, Refusal, Reward, Round, Run};
use crate::reaper::Mode;

impl Run {
    /// The opponent of the encounter under way. Against a boss, it is the one whose question is being asked.
    pub fn opponent(&self) -> Option<&Opponent> {
        let (encounter, source) = (self.encounter.as_ref()?, self.round()?.1.source);
        Some(match encounter.boss {
            Some(_) => &self.pack.maps[source.map].opponents[source.opponent],
            None => &self.pack.maps[self.map].opponents[encounter.opponent],
        })
    }

    /// The boss, if the encounter under way is against it.
    pub fn boss_encountered(&self) -> Option<&Thing> {
        Some(&self.pack.maps[self.map].things[self.encounter.as_ref()?.boss?])
    }

    /// The round being asked, or else the one answered last, with its index and question.
    pub fn round(&self) -> Option<(usize, &Round, &Question)> {
        let encounter = self.encounter.as_ref()?;
        let answered = encounter.open_round().unwrap_or(encounter.rounds.len());
        let index = if self.phase == Phase::Asking { answered } else { answered.saturating_sub(1) };
        let round = encounter.rounds.get(index)?;
        Some((index, round, round.source.question(&self.pack)))
    }

    /// The [hits](Encounter::hits) that win the encounter under way.
    pub fn hits_needed(&self) -> usize {
        let Some(encounter) = &self.encounter else { return 0 };
        let own = encounter.rounds.iter().filter(|round| !round.is_back).count();
        encounter.boss.map_or(own.min(self.pack.quiz.right_answers_to_win as usize), |_| boss_falls_to(own))
    }

    /// How many questions the boss of the player's map asks, and how many right answers defeat it.
    pub fn boss_terms(&self) -> [usize; 2] {
        let pools = self.pack.maps[self.map].opponents.iter().map(|it| it.questions.len());
        let asked = pools.sum::<usize>().min(LONG_ENCOUNTER);
        [asked, boss_falls_to(asked)]
    }

    /// The right answers that pay nothing in a rematch with whoever stands on that tile of the player's map.
    pub fn paid_hits(&self, place: Pos) -> usize {
        let opponent = self.occupant(self.map, place).map(|it| &self.standings[self.map][it]);
        let thing = self.thing_at(self.map, place).map(|(it, _)| &self.things[self.map][it]);
        opponent.or(thing).map_or(0, |it| it.best)
    }

    /// Whether whoever stands on that tile has been beaten, and stays only for what has yet to be mastered.
    pub fn is_holding_out(&self, place: Pos) -> bool {
        let boss = self.thing_at(self.map, place).map(|_| self.boss_terms()[1]);
        let needed = boss.unwrap_or(self.pack.quiz.right_answers_to_win as usize);
        self.paid_hits(place) >= needed && self.unmastered() > 0
    }

    /// What a right answer to the current round pays.
    ///
    /// Where a run outlasts any number of misses, rematches would let guessing earn as much as knowing. So
    /// there they pay only past the player's best against that rival.
    pub fn offer(&self) -> Reward {
        let (Some(encounter), Some((index, round, _))) = (&self.encounter, self.round()) else {
            return Reward::default();
        };
        let hits = encounter.rounds[..index].iter().filter(|it| it.verdict() == Some(true)).count();
        let (rules, rate) = (&self.pack.quiz, encounter.rate);
        if round.is_back {
            Reward { xp: rate / 2, hp: 0 }
        } else if hits < self.standing(encounter).best {
            Reward::default()
        } else if round.bonus {
            Reward { xp: rate.saturating_mul((1 + rules.bonus_rates).into()), hp: rules.bonus_hp }
        } else {
            Reward { xp: rate, hp: 0 }
        }
    }

    fn standing(&self, encounter: &Encounter) -> &Standing {
        encounter.boss.map_or(&self.standings[self.map][encounter.opponent], |it| &self.things[self.map][it])
    }

    fn standing_mut(&mut self, opponent: usize, boss: Option<usize>) -> &mut Standing {
        boss.map_or(&mut self.standings[self.map][opponent], |it| &mut self.things[self.map][it])
    }

    pub(super) fn challenge(&mut self, direction: Direction, mode: Mode) -> Result<Event, Refusal> {
        let place = direction.from(self.pos);
        let (opponent, boss) = match self.thing_at(self.map, place).map(|(index, it)| (index, it.kind)) {
            Some((index, ThingKind::Duellist)) => return self.begin_duel(index, mode),
            Some((index, ThingKind::Boss)) => match self.live(self.map).count() {
                0 => (0, Some(index)),
                left => return Err(Refusal::TooSoon(left)),
            },
            _ => (self.occupant(self.map, place).ok_or(Refusal::Nobody)?, None),
        };
        let first = !std::mem::replace(&mut self.standing_mut(opponent, boss).met, true);
        let rounds = match boss {
            _ if self.is_holding_out(place) => self.bring_back(true),
            Some(_) => self.draw_for_boss(),
            None => self.draw_for_opponent(opponent, first),
        };
        if boss.is_none() {
            let id = &self.pack.maps[self.map].opponents[opponent].id;
            let record = self.history.opponents.entry(id.clone()).or_default();
            record.encounters = record.encounters.saturating_add(1);
        }
        let rate = self.pack.quiz.rate(self.level);
        self.encounter = Some(Encounter { opponent, rate, first, rounds, boss });
        self.phase = Phase::Asking;
        Ok(Event::Encounter)
    }

    fn draw_for_opponent(&mut self, opponent: usize, first: bool) -> Vec<Round> {
        let mut rounds = Vec::new();
        for _ in 0..self.pack.quiz.questions_per_encounter {
            rounds.push(self.draw(opponent, &rounds));
        }
        // An encounter cannot be left, so a bonus rolled for the first is always spent in it.
        let one_in = self.pack.quiz.bonus_one_in;
        if first && one_in > 0 && self.rng.random_ratio(1, one_in) {
            let round = self.rng.random_range(0..rounds.len());
            rounds[round].bonus = true;
        }
        rounds.extend(self.bring_back(false));
        rounds
    }

    /// Notes the hits of the encounter under way as paid for, where the preset keeps count.
    pub(super) fn note_best(&mut self) {
        let Some(encounter) = self.encounter.as_ref().filter(|_| self.preset.forgives()) else { return };
        let hits = encounter.hits();
        let standing = self.standing_mut(encounter.opponent, encounter.boss);
        standing.best = standing.best.max(hits);
    }

    /// Settles the encounter, if there is one. It asks nothing more.
    pub(super) fn conclude(&mut self) -> Option<Outcome> {
        self.note_best();
        let (encounter, rules) = (self.encounter.as_ref()?, &self.pack.quiz);
        let defeated = encounter.hits() >= self.hits_needed() && !self.holds_out();
        let perfect = defeated && encounter.first && encounter.right_answers() == encounter.rounds.len();
        let offer =
            Reward { xp: encounter.rate.saturating_mul(rules.perfect_rates.into()), hp: rules.perfect_hp };
        let Encounter { opponent, boss, .. } = *encounter;
        self.standing_mut(opponent, boss).defeated = defeated;
        self.statistics.perfects = self.statistics.perfects.saturating_add(perfect.into());
        if boss.is_none() {
            let id = self.pack.maps[self.map].opponents[opponent].id.clone();
            let record = self.history.opponents.entry(id).or_default();
            for (count, earned) in [
                (&mut record.wins, defeated),
                (&mut record.perfects, perfect),
                (&mut self.statistics.defeated, defeated),
            ] {
                *count = count.saturating_add(earned.into());
            }
        }
        let reward = if perfect { self.pay(offer) } else { Reward::default() };
        Some(Outcome { defeated, perfect, reward })
    }

    /// Under mastery the last one standing stays until every question has been answered rightly.
    fn holds_out(&self) -> bool {
        let left = |map| self.live(map).count() + usize::from(self.boss(map).is_some());
        self.preset == Preset::Mastery
            && (0..self.pack.maps.len()).map(left).sum::<usize>() == 1
            && self.unmastered() > 0
    }
}

/// Two in three, rounded up.
fn boss_falls_to(asked: usize) -> usize {
    (2 * asked).div_ceil(3)
}
