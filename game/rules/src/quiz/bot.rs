//! A player who walks the world, clears the maps in order, and is right with a given probability.

use std::collections::BTreeSet;

use pokelenny_pack::{Filling, Grade, Response, Thing, ThingKind, grade};
use rand::RngExt;

use super::round::Source;
use super::{Action, Command, Direction, Event, Phase, Refusal, Round, Run};
use crate::reaper;
use crate::rng::Rng;

/// Challenges in a row that defeat nobody, after which a run is cut short.
const PATIENCE: u32 = 10_000;
/// The ways to a duel's target that a bot looks for in a turn, which takes it all the time that there is.
const WAYS: usize = 3;

/// How a bot's run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Won,
    Died,
    /// No play could end it.
    Stuck,
    /// It could have gone on.
    CutShort,
}

/// What a run took, beside its answers.
#[derive(Default)]
pub(super) struct Effort {
    /// The steps before each challenge to somebody new.
    pub(super) walks: Vec<u32>,
    pub(super) steps: u32,
    pub(super) challenges: u32,
    pub(super) pages: u32,
    pub(super) duel_millis: u64,
}

pub(super) struct Bot<T> {
    pub(super) run: Run,
    pub(super) effort: Effort,
    accuracy: f64,
    learns: f64,
    known: BTreeSet<Source>,
    /// Steps since the last challenge.
    walked: u32,
    /// Challenges since the last win.
    fruitless: u32,
    rng: Rng,
    trace: T,
}

impl<T: FnMut(Event, &Run)> Bot<T> {
    pub(super) fn new(run: Run, accuracy: f64, learns: f64, rng: Rng, trace: T) -> Self {
        let (effort, known) = (Effort::default(), BTreeSet::new());
        Self { run, effort, accuracy, learns, known, walked: 0, fruitless: 0, rng, trace }
    }

    pub(super) fn play(&mut self) -> End {
        let cannot_die = self.run.preset().forgives() || self.run.pack().quiz.wrong_answer_hp == 0;
        let is_hopeless = self.accuracy == 0.0 && self.learns == 0.0 && cannot_die;
        loop {
            let went_on = match self.run.phase() {
                Phase::Victory => return End::Won,
                Phase::GameOver => return End::Died,
                Phase::Walking if is_hopeless && self.fruitless > 0 => return End::Stuck,
                Phase::Walking if self.fruitless >= PATIENCE => return End::CutShort,
                Phase::Walking => self.walk(),
                Phase::Asking => self.answer(),
                Phase::Duel => self.duel(),
                Phase::Result(outcome) | Phase::Duelled(outcome) if outcome.defeated => {
                    self.fruitless = 0;
                    self.apply(Command::Proceed).ok()
                }
                _ => self.apply(Command::Proceed).ok(),
            };
            if went_on.is_none() {
                return End::Stuck;
            }
        }
    }

    /// Goes to whoever is nearest, of those it has to defeat and the things that it has not tried. Failing that
    /// it goes south, and failing that to a duellist who may be in the way.
    fn walk(&mut self) -> Option<()> {
        let (run, map) = (&self.run, self.run.map());
        let places = |wanted: &dyn Fn(usize, &Thing) -> bool| -> Vec<_> {
            run.things(map).filter(|&(index, it)| wanted(index, it)).map(|(_, it)| it.place).collect()
        };
        let untried = places(&|index, it| it.kind != ThingKind::Boss && !run.has_visited(map, index));
        let route = (run.route_to_any(&[run.quarry(), untried].concat()))
            .or_else(|| run.route_across(Direction::South).filter(|_| run.is_open(map + 1)))
            .or_else(|| run.route_to_any(&places(&|_, it| it.kind == ThingKind::Duellist)))?;
        route.into_iter().try_for_each(|direction| self.step(direction).ok())
    }

    fn step(&mut self, direction: Direction) -> Result<(), Refusal> {
        let map = self.run.map();
        let is_new = match self.apply(Command::Step(direction)) {
            Err(Refusal::Occupied(opponent)) => !self.run.has_met(map, opponent),
            Err(Refusal::Thing(index)) => {
                let thing = &self.run.pack().maps[map].things[index];
                if thing.kind.has_pages() {
                    self.effort.pages += thing.pages.len() as u32;
                    return self.apply(Command::Read(direction));
                }
                !self.run.has_visited(map, index)
            }
            stepped => {
                (self.walked, self.effort.steps) = (self.walked + 1, self.effort.steps.saturating_add(1));
                return stepped;
            }
        };
        self.effort.walks.extend(Some(std::mem::take(&mut self.walked)).filter(|_| is_new));
        (self.fruitless, self.effort.challenges) = (self.fruitless + 1, self.effort.challenges + 1);
        self.apply(Command::Challenge(direction))
    }

    fn answer(&mut self) -> Option<()> {
        let (_, round, _) = self.run.round()?;
        let key = round.task().key(&round.deal);
        let slips = self.rng.random::<f64>() >= self.accuracy && !self.known.contains(&round.source);
        let slip = slips.then(|| wrong_response(round, &key)).flatten();
        // Feedback shows the answer, whatever was given.
        if self.learns > 0.0 && self.rng.random::<f64>() < self.learns {
            self.known.insert(round.source);
        }
        self.act(Action::Respond(slip.unwrap_or(key))).ok()
    }

    /// Plays a turn, in which it finds each of the shortest ways as often as it answers rightly.
    fn duel(&mut self) -> Option<()> {
        if self.run.fight(reaper::Command::Deal).is_err() {
            return self.apply(Command::Proceed).ok();
        }
        let (_, fight) = self.run.duel()?;
        let (deal, millis) = (fight.turn().deal?, fight.turn_millis()?);
        for way in deal.solutions().take(WAYS) {
            if self.rng.random::<f64>() < self.accuracy {
                self.run.fight(reaper::Command::Submit(&way.to_string())).ok()?;
            }
        }
        self.effort.duel_millis += millis;
        self.run.fight(reaper::Command::Elapse(u32::MAX)).ok().map(drop)
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.act(Action::Command(command))
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let event = self.run.act(action)?;
        (self.trace)(event, &self.run);
        Ok(())
    }
}

/// A response to `round` that is plainly wrong, made by spoiling `key`.
fn wrong_response(round: &Round, key: &Response) -> Option<Response> {
    let offered = round.deal.offered.iter().copied();
    let texts = || ["0", "1e400", "?"].map(str::to_owned).into_iter();
    let tries: Vec<Response> = match key {
        Response::Choice(_) => offered.map(Response::Choice).collect(),
        Response::Choices(_) => offered.map(|it| Response::Choices([it].into())).collect(),
        Response::Order(_) => vec![Response::Order(offered.collect())],
        Response::Pairs(pairs) => {
            offered.map(|it| Response::Pairs(pairs.keys().map(|&stem| (stem, it)).collect())).collect()
        }
        Response::Gaps(gaps) => {
            let (&gap, list) = (round.deal.asked.first()?, round.deal.lists.first()?);
            let fillings = list.iter().copied().map(Filling::Choice).chain(texts().map(Filling::Text));
            fillings.map(|it| Response::Gaps(gaps.clone().into_iter().chain([(gap, it)]).collect())).collect()
        }
        _ => texts().map(Response::Text).collect(),
    };
    tries.into_iter().find(|it| grade(round.task(), it) == Grade::Wrong)
}
