//! `pokelenny-rules`.

mod quiz {
    use std::collections::BTreeMap;
    use std::error::Error;
    use std::fmt::Debug;
    use std::sync::Arc;

    use pokelenny_pack::{Opponent, Pack, Pos, Question};
    use pokelenny_rules::quiz::*;
    use serde::Serialize;

    use crate::macros::{Auto, Data, Serde};

    items!(self { fn simulate(&Arc<Pack>, f64, u32, u64) -> Summary; });
    calls!(self {
        fn simulate_traced(
            pack: &Arc<Pack>, accuracy: f64, runs: u32, seed: u64, trace: impl FnMut(u32, Event, &Run)
        ) -> Summary;
    });

    traits!(Summary: Data + Default + Eq + Serialize);
    fields!(Summary { runs: u32, won: u32, died: u32, stuck: u32, median_level: u32, .. });

    traits!(Command: Data + Copy + Eq);
    variants!(Command { Step(Direction), Challenge(Direction), Answer(usize), Proceed, .. });

    traits!(Event: Data + Copy + Eq);
    variants!(Event {
        Moved, Crossed, Encounter, Answered { correct: bool, bonus: bool, reward: Reward }, Entered(Phase), ..
    });

    traits!(Outcome: Data + Copy + Eq + Serde);
    fields!(Outcome { defeated: bool, perfect: bool, reward: Reward, .. });

    traits!(Phase: Data + Copy + Eq + Serde);
    variants!(Phase {
        Walking, Asking, Feedback, Result(Outcome), Cleared(u64), LevelUp, Victory, GameOver, ..
    });

    traits!(Refusal: Data + Copy + Eq + Error);
    variants!(Refusal { NotNow, Wall, Occupied(usize), Locked, Nobody, NoSuchChoice, .. });

    traits!(Reward: Data + Copy + Default + Eq + Serde);
    fields!(Reward { xp: u64, hp: u32 });

    traits!(Encounter: Data + Eq);
    fields!(Encounter { opponent: usize, rate: u64, first: bool, rounds: Vec<Round>, .. });
    items!(Encounter { fn right_answers(&Encounter) -> usize; });

    traits!(Round: Data + Eq);
    fields!(Round { question: usize, order: Vec<usize>, bonus: bool, answer: Option<(usize, bool)>, .. });
    items!(Round { fn key(&Round, &Question) -> usize; });

    traits!(History: Data + Default + Eq + Serde);
    fields!(History {
        opponents: BTreeMap<String, OpponentRecord>,
        players: BTreeMap<String, BTreeMap<String, QuestionRecord>>, ..
    });
    items!(History {
        fn question(&History, &str, &str) -> QuestionRecord;
        fn opponent(&History, &str) -> OpponentRecord;
    });

    traits!(OpponentRecord: Data + Copy + Default + Eq + Serde);
    fields!(OpponentRecord { encounters: u32, wins: u32, perfects: u32, .. });

    traits!(QuestionRecord: Data + Copy + Default + Eq + Serde);
    fields!(QuestionRecord { attempts: u32, misses: u32, missed_last: bool, .. });

    traits!(Statistics: Data + Default + Eq + Serde);
    fields!(Statistics {
        right: u32, wrong: u32, defeated: u32, perfects: u32, streak: u32, best_streak: u32,
        missed: Vec<String>, ..
    });

    traits!(Run: Auto + Clone + Debug);
    items!(Run {
        fn opponent(&Run) -> Option<&Opponent>;
        fn round(&Run) -> Option<(usize, &Round, &Question)>;
        fn offer(&Run) -> Reward;
        fn new(Arc<Pack>, &str, History, u64) -> Run;
        fn starting_at(Arc<Pack>, &str, usize, Option<usize>, u64) -> Run;
        fn apply(&mut Run, Command) -> Result<Event, Refusal>;
        fn next_threshold(&Run) -> Option<u64>;
        fn is_defeated(&Run, usize, usize) -> bool;
        fn has_met(&Run, usize, usize) -> bool;
        fn is_open(&Run, usize) -> bool;
        fn pack(&Run) -> &Arc<Pack>;
        fn name(&Run) -> &str;
        fn hp(&Run) -> u32;
        fn xp(&Run) -> u64;
        fn level(&Run) -> u32;
        fn map(&Run) -> usize;
        fn pos(&Run) -> Pos;
        fn phase(&Run) -> Phase;
        fn encounter(&Run) -> Option<&Encounter>;
        fn has_won(&Run) -> bool;
        fn statistics(&Run) -> &Statistics;
        fn history(&Run) -> &History;
        fn save(&Run) -> SavedRun;
        fn restore(Arc<Pack>, &SavedRun, History) -> Run;
        fn occupant(&Run, usize, Pos) -> Option<usize>;
        fn route_to_opponent(&Run) -> Option<Vec<Direction>>;
        fn route_across(&Run, Direction) -> Option<Vec<Direction>>;
    });
    calls!(Run {
        fn live(it: &Run, map: usize) -> impl Iterator<Item = (usize, &Opponent)>;
        fn route(it: &Run, is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Direction>>;
    });

    traits!(SavedRun: Data + Eq + Serde);

    traits!(Direction: Data + Copy + Eq);
    places!(Direction { South, West, East, North });
    items!(Direction {
        const ALL: [Direction; 4];
        fn offset(Direction) -> [i32; 2];
        fn opposite(Direction) -> Direction;
        fn from(Direction, Pos) -> Pos;
        fn between(Pos, Pos) -> Option<Direction>;
    });
}

mod reaper {
    use std::error::Error;
    use std::fmt::{Debug, Display};
    use std::ops::Deref;
    use std::sync::Arc;

    use pokelenny_pack::reaper::{Condition, Enemy, Operator, ReaperRules, Span, Upgrade};
    use pokelenny_rules::reaper::*;
    use serde::Serialize;

    use crate::macros::{Auto, Data, Serde};

    items!(self {
        const LINE_CHARS: usize;
        fn simulate(&Arc<Rulebook>, f64, Buying, u32, u64) -> Summary;
        fn tokens(&str) -> Result<Vec<Token>, Flaw>;
    });
    calls!(self {
        fn simulate_watched(
            book: &Arc<Rulebook>, pace: f64, buying: Buying, runs: u32, seed: u64, starting: impl FnMut(u32)
        ) -> Summary;
    });

    traits!(Buying: Data + Copy + Eq);
    variants!(Buying { Mix, Only(Upgrade), Nothing });

    traits!(Summary: Data + Default + Serialize);
    fields!(Summary {
        runs: u32, median_level: u32, max_level: u32, median_turns_per_fight: u32, mean_level: f64,
        unfinished: u32, ..
    });

    traits!(Clash: Data + Eq);
    fields!(Clash {
        target: u32, solution: Option<Expression>, roll_percent: u64, enemy_damage: u64, points: u64,
        base_damage: u64, time_percent: u64, critical: bool, player_damage: u64, hurt: Hurt,
        payout: Option<Payout>, ..
    });

    traits!(Hurt: Data + Copy + Eq);
    variants!(Hurt { Nobody, Player(u64), Enemy(u64) });

    traits!(Payout: Data + Copy + Default + Eq);
    fields!(Payout { coins: u32, bonus: u32, .. });

    traits!(Command<'static>: Data + Copy + Eq);
    variants!(Command { Deal, Elapse(u32), Submit(&'static str), Strike, Pause, Buy(Upgrade), NextLevel, .. });

    traits!(Event: Data + Eq);
    variants!(Event {
        Dealt, Elapsed, Accepted { points: u32, broke_condition: bool }, Clashed(Box<Clash>), Paused,
        Bought(Upgrade), LevelBegan, ..
    });

    traits!(Mode: Data + Copy + Eq + Serde);
    places!(Mode { Timed, Practice });

    traits!(Phase: Data + Copy + Eq);
    places!(Phase { Ready, Solving, Shop, GameOver });

    traits!(Refusal: Data + Copy + Eq + Error + From<Flaw>);
    variants!(Refusal { WrongPhase, Flawed(Flaw), Short(u64), Useless, .. });

    traits!(Deal: Data + Copy + Eq);
    items!(Deal {
        const OPERANDS: usize;
        fn target(&Deal) -> u32;
        fn operands(&Deal) -> [u32; 6];
        fn check(&Deal, &str) -> Result<Expression, Flaw>;
        fn preview(&Deal, &str) -> Result<Fraction, Flaw>;
    });
    calls!(Deal { fn solutions(it: &Deal) -> impl Iterator<Item = Expression> + use<>; });

    traits!(Rulebook: Auto + Debug + Deref<Target = ReaperRules>);
    items!(Rulebook { fn new(&ReaperRules) -> Option<Arc<Rulebook>>; });
    calls!(Rulebook {
        fn deal(it: &Rulebook, targets: Span, condition: Option<&Condition>, rng: &mut impl rand::Rng)
            -> Option<Deal>;
    });

    traits!(Expression: Data + Eq + Display);
    items!(Expression { fn points(&Expression) -> u32; fn keeps(&Expression, &Condition) -> bool; });

    traits!(Foe: Data + Eq);
    fields!(Foe {
        kind: Enemy, is_boss: bool, hp: u64, max_hp: u64, atk_percent: u64, targets: Span,
        condition: Option<Condition>, condition_broken: bool, ..
    });
    items!(Foe { fn open_condition(&Foe) -> Option<&Condition>; });

    traits!(Fraction: Data + Copy + From<u32> + Eq + Display);

    traits!(Flaw: Data + Copy + Eq + Error);
    variants!(Flaw {
        Empty, TooLong, Character(char), Unbalanced, MissingOperand, MissingOperator, NotDealt(u32),
        UsedTwice(u32), DivisionByZero, WrongValue { value: Fraction, target: u32 }, Repeat, ..
    });

    traits!(Token: Data + Copy + Eq);
    variants!(Token { Number(u32), Operator(Operator), Open, Close });
    items!(Token { fn of(char) -> Option<Token>; });

    traits!(Run: Auto + Clone + Debug);
    items!(Run {
        fn damage_now(&Run) -> u64;
        fn threat(&Run) -> [u64; 2];
        fn new(Arc<Rulebook>, Mode, u64) -> Run;
        fn apply(&mut Run, Command<'_>) -> Result<Event, Refusal>;
        fn phase(&Run) -> Phase;
        fn book(&Run) -> &Arc<Rulebook>;
        fn mode(&Run) -> Mode;
        fn level(&Run) -> u32;
        fn hp(&Run) -> u64;
        fn coins(&Run) -> u64;
        fn foe(&Run) -> &Foe;
        fn turn(&Run) -> &Turn;
        fn score(&Run) -> Option<Score>;
        fn turn_millis(&Run) -> Option<u64>;
        fn millis_left(&Run) -> Option<u64>;
        fn time_percent(&Run) -> u64;
        fn bought(&Run, Upgrade) -> u32;
        fn stat(&Run, Upgrade) -> u64;
        fn stat_after(&Run, Upgrade) -> u64;
        fn hp_after_upgrade(&Run) -> u64;
        fn price(&Run, Upgrade) -> u64;
        fn can_buy(&Run, Upgrade) -> Result<(), Refusal>;
        fn save(&Run) -> SavedRun;
        fn restore(Arc<Rulebook>, &SavedRun) -> Run;
    });

    traits!(Score: Data + Copy + Ord);
    fields!(Score { levels: u32, damage: u64 });

    traits!(SavedRun: Data + Eq + Serde);

    traits!(Accepted: Data + Eq);
    fields!(Accepted { expression: Expression, target: u32, .. });

    traits!(Turn: Data + Default + Eq);
    fields!(Turn { deal: Option<Deal>, spent_millis: u64, accepted: Vec<Accepted>, .. });
    items!(Turn { fn points(&Turn) -> u64; fn judge(&Turn, &str) -> Result<Accepted, Flaw>; });
}
