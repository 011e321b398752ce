//! The numbers of the quiz run, as `assets/quiz.json` and the pack both hold them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::limits;

/// The numbers of the quiz run. The default is the shipped game's classic run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct QuizRules {
    /// HP at the start, and the cap on healing.
    pub max_hp: u32,
    /// HP lost for a wrong answer.
    pub wrong_answer_hp: u32,
    /// XP for a right answer at level 1.
    pub xp_rate_start: u32,
    /// What each level adds to that rate.
    pub xp_rate_step: u32,
    /// The highest rate.
    pub xp_rate_cap: u32,
    /// XP from one level to the next, in multiples of the level's rate.
    pub rates_per_level: u32,
    /// Questions in an encounter.
    pub questions_per_encounter: u32,
    /// Right answers that defeat an opponent.
    pub right_answers_to_win: u32,
    /// Further XP for a Perfect Kill, in multiples of the rate.
    pub perfect_rates: u32,
    /// HP healed by a Perfect Kill.
    pub perfect_hp: u32,
    /// One opponent in this many has a bonus question; 0 for none.
    pub bonus_one_in: u32,
    /// Further XP for a right bonus answer, in multiples of the rate.
    pub bonus_rates: u32,
    /// HP healed by a right bonus answer.
    pub bonus_hp: u32,
    /// Opponents on every map but the last.
    pub opponents_per_map: u32,
    /// What wins a classic run.
    pub goal: Goal,
    /// How a run is played, unless the player chooses otherwise.
    pub preset: Preset,
    /// What else the player may choose.
    pub also_offer: Vec<Preset>,
    /// Whether a map may hold any number of opponents. A level's XP then follows from its map.
    pub any_map_size: bool,
}

/// What becomes of a player at 0 HP, and what winning takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    /// One life, and the project's own goal.
    #[default]
    Classic,
    /// At 0 HP the player goes back to the map's entrance. Every opponent has to be defeated.
    Classroom,
    /// As classroom, and every question has to be answered rightly once.
    Mastery,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Classic, Self::Classroom, Self::Mastery];

    /// Its name in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Classroom => "classroom",
            Self::Mastery => "mastery",
        }
    }

    /// The preset with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }

    /// Whether a run goes on after 0 HP.
    pub fn forgives(self) -> bool {
        self != Self::Classic
    }
}

/// What wins a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Defeating the opponents of the last map.
    LastMap,
    /// Defeating every opponent.
    EveryOpponent,
}

impl Default for QuizRules {
    fn default() -> Self {
        Self {
            max_hp: 100,
            wrong_answer_hp: 10,
            xp_rate_start: 10,
            xp_rate_step: 5,
            xp_rate_cap: 50,
            rates_per_level: 24,
            questions_per_encounter: 3,
            right_answers_to_win: 2,
            perfect_rates: 3,
            perfect_hp: 20,
            bonus_one_in: 20,
            bonus_rates: 2,
            bonus_hp: 10,
            opponents_per_map: 10,
            goal: Goal::LastMap,
            preset: Preset::Classic,
            also_offer: Vec::new(),
            any_map_size: false,
        }
    }
}

impl QuizRules {
    /// XP for a right answer at `level`, which counts from 1.
    pub fn rate(&self, level: u32) -> u64 {
        let steps = u64::from(level.saturating_sub(1));
        (u64::from(self.xp_rate_start) + u64::from(self.xp_rate_step) * steps).min(self.xp_rate_cap.into())
    }

    /// The run's XP at which `level` is reached where maps are of one size. [`Pack::threshold`](crate::Pack::threshold)
    /// holds for any game.
    pub fn threshold(&self, level: u32) -> u64 {
        (1..level).map(|below| self.rate(below) * u64::from(self.rates_per_level)).sum()
    }

    /// What the player may choose from, with the usual preset first.
    pub fn presets(&self) -> Vec<Preset> {
        let others = Preset::ALL.iter().filter(|it| **it != self.preset && self.also_offer.contains(it));
        [self.preset].into_iter().chain(others.copied()).collect()
    }

    /// Whom a run under `preset` has to defeat.
    pub fn goal_under(&self, preset: Preset) -> Goal {
        if preset.forgives() { Goal::EveryOpponent } else { self.goal }
    }

    /// How many opponents a map may hold.
    pub fn map_sizes(&self, is_last: bool) -> RangeInclusive<usize> {
        let size = self.opponents_per_map as usize;
        match (self.any_map_size, is_last) {
            (true, _) => 1..=limits::OPPONENTS,
            (false, true) => 1..=size,
            (false, false) => size..=size,
        }
    }

    /// Each number that makes no sense: its key, its value, and the range that it has to lie in.
    pub fn faults(&self) -> Vec<(&'static str, u32, RangeInclusive<u32>)> {
        const MOST: u32 = 10_000;
        let mut numbers = vec![
            ("max_hp", self.max_hp, 1..=MOST),
            ("wrong_answer_hp", self.wrong_answer_hp, 0..=MOST),
            ("xp_rate_start", self.xp_rate_start, 1..=MOST),
            ("xp_rate_step", self.xp_rate_step, 0..=MOST),
            ("xp_rate_cap", self.xp_rate_cap, self.xp_rate_start.clamp(1, MOST)..=MOST),
            ("rates_per_level", self.rates_per_level, 1..=MOST),
            ("questions_per_encounter", self.questions_per_encounter, 1..=10),
            ("right_answers_to_win", self.right_answers_to_win, 1..=self.questions_per_encounter.max(1)),
            ("perfect_rates", self.perfect_rates, 0..=MOST),
            ("perfect_hp", self.perfect_hp, 0..=MOST),
            ("bonus_one_in", self.bonus_one_in, 0..=MOST),
            ("bonus_rates", self.bonus_rates, 0..=MOST),
            ("bonus_hp", self.bonus_hp, 0..=MOST),
            ("opponents_per_map", self.opponents_per_map, 1..=1_000),
        ];
        numbers.retain(|(_, value, range)| !range.contains(value));
        numbers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_rises_by_five_up_to_fifty() {
        let rules = QuizRules::default();
        assert_eq!([1, 2, 8, 9, 10, 29].map(|level| rules.rate(level)), [10, 15, 45, 50, 50, 50]);
    }

    #[test]
    fn thresholds_are_cumulative() {
        let thresholds = [1, 2, 3, 4, 5, 9, 10, 29].map(|level| QuizRules::default().threshold(level));
        assert_eq!(thresholds, [0, 240, 600, 1_080, 1_680, 5_280, 6_480, 29_280]);
    }

    #[test]
    fn maps_of_any_size_ask_for_four_fifths_of_what_they_pay() {
        let maps = [10, 1, 4, 2]
            .map(|size| crate::Map { opponents: vec![Default::default(); size], ..Default::default() })
            .into();
        let mut pack = crate::Pack { maps, ..Default::default() };
        assert_eq!([2, 3, 4].map(|level| pack.threshold(level)), [240, 600, 1_080]);
        pack.quiz.any_map_size = true;
        assert_eq!([1, 2, 3, 4].map(|level| pack.threshold(level)), [0, 240, 276, 468]);
    }

    #[test]
    fn the_usual_preset_is_offered_first_and_each_only_once() {
        let text = r#"{"preset": "classroom", "also_offer": ["classic", "classroom", "classic"]}"#;
        let rules: QuizRules = serde_json::from_str(text).unwrap();
        assert_eq!(rules.presets(), [Preset::Classroom, Preset::Classic]);
        assert_eq!(QuizRules::default().presets(), [Preset::Classic]);
    }

    #[test]
    fn senseless_numbers_are_named_with_their_range() {
        assert_eq!(QuizRules::default().faults(), []);
        let rules = QuizRules { max_hp: 0, right_answers_to_win: 4, ..QuizRules::default() };
        assert_eq!(rules.faults(), [("max_hp", 0, 1..=10_000), ("right_answers_to_win", 4, 1..=3)]);
    }
}
