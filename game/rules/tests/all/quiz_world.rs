//! A small world for the quiz tests, and ways to play in it.

use std::sync::Arc;

use pokelenny_pack::{
    Body, Gap, Gaps, Kind, Map, Matching, Multiple, Number, Opponent, Order, Pack, Pos, Question, RichText,
    Single, Task, Thing, ThingKind, Typed,
};
use pokelenny_rules::quiz::{Command, Direction, Event, History, Phase, Run};

/// Columns 1 and 2 are crossings. Column 11 is open at the top and the bottom, but cut off at the top.
const GROUND: [&str; 6] = [
    "#..########.", //
    "...........#",
    "............",
    "............",
    "............",
    "#..########.",
];

/// Maps with these numbers of opponents, who stand along row 2 and have five questions each. No bonus.
pub(crate) fn pack(buckets: &[u32]) -> Pack {
    let mut pack = Pack::default();
    pack.quiz.bonus_one_in = 0;
    (pack.world.width, pack.world.height) = (12, 6);
    pack.world.walkable = GROUND.concat().chars().map(|tile| tile == '.').collect();
    pack.world.spawn = Pos::new(1, 1);
    pack.world.crossings = vec![1, 2];
    for (number, &size) in buckets.iter().enumerate() {
        let mut map = Map::default();
        map.id = format!("m{number}");
        map.opponents = (0..size).map(|x| opponent(format!("m{number}-o{x}"), Pos::new(x + 1, 2))).collect();
        pack.maps.push(map);
    }
    pack
}

fn opponent(id: String, place: Pos) -> Opponent {
    let mut opponent = Opponent::default();
    for number in 0..5 {
        let mut question = Question::default();
        question.id = format!("{id}-q{number}");
        question.choices = ["right", "wrong", "worse", "worst"].map(String::from).into();
        opponent.questions.push(question);
    }
    (opponent.id, opponent.place) = (id, place);
    opponent
}

/// Puts a thing of `kind` on that tile of that map.
pub(crate) fn place(pack: &mut Pack, map: usize, kind: ThingKind, [x, y]: [u32; 2]) {
    let mut thing = Thing::default();
    (thing.id, thing.kind, thing.place) = (format!("m{map}-{}", kind.name()), kind, Pos::new(x, y));
    (thing.pages, thing.targets, thing.seconds) = (vec![RichText::literal("Hello")], [40, 45].into(), 12);
    pack.maps[map].things.push(thing);
    pack.reaper = serde_json::from_str(include_str!("../../../../assets/reaper.json")).unwrap();
}

/// Maps of any size, each with a sign, a duellist and a boss.
pub(crate) fn furnished(buckets: &[u32]) -> Pack {
    let mut pack = pack(buckets);
    pack.quiz.any_map_size = true;
    for map in 0..buckets.len() {
        place(&mut pack, map, ThingKind::Sign, [3, 0]);
        place(&mut pack, map, ThingKind::Duellist, [0, 3]);
        place(&mut pack, map, ThingKind::Boss, [3, 4]);
    }
    pack
}

/// A question of each kind. The catalog of seeds is played on these, so they never change.
pub(crate) fn body(kind: Kind) -> Body {
    let texts = |words: &str| words.split(' ').map(RichText::literal).collect::<Vec<_>>();
    let mut pi = Number::new("3.14");
    pi.tolerance = "0.01".to_owned();
    let task: Task = match kind {
        Kind::Multiple => Multiple::new(texts("2 4 5 9"), [0, 2]).into(),
        Kind::Typed => Typed::new(["Bogotá", "Santa Fe"]).into(),
        Kind::Number => pi.into(),
        Kind::Order => Order::new(texts("egg larva pupa adult")).into(),
        Kind::Match => Matching::new(
            texts("cat dog owl hen cod eel").into_iter().zip(texts("fur fur wing wing fin fin")),
        )
        .into(),
        Kind::Gaps => {
            let list = || Gap::Single(Single::new(texts("up down left"), 1));
            let word = |word| Gap::Typed(Typed::new([word]));
            let gaps = Gaps::new(vec![list(), word("glacier"), Gap::Number(pi), list(), word("café")]);
            return Body::new(RichText::from_markup("<gap> ".repeat(5)), gaps);
        }
        _ => Single::new(texts("red green blue"), 1).into(),
    };
    Body::new(RichText::literal("Well?"), task)
}

/// `pack`, with a question of each of `kinds` in every pool.
pub(crate) fn asking(mut pack: Pack, kinds: &[Kind]) -> Pack {
    for opponent in pack.maps.iter_mut().flat_map(|map| &mut map.opponents) {
        let question = |&kind: &Kind| Question::new(format!("{}-{}", opponent.id, kind.name()), body(kind));
        opponent.questions = kinds.iter().map(question).collect();
    }
    pack
}

pub(crate) fn start(pack: Pack) -> Run {
    Run::new(Arc::new(pack), "Tester", History::default(), 7)
}

/// Walks up to that opponent of the current map and challenges them.
pub(crate) fn challenge(run: &mut Run, opponent: usize) {
    let place = run.pack().maps[run.map()].opponents[opponent].place;
    let last = approach(run, place);
    assert_eq!(run.apply(Command::Challenge(last)), Ok(Event::Encounter));
}

/// Walks up to `place`, and returns the way to face it.
pub(crate) fn approach(run: &mut Run, place: Pos) -> Direction {
    let mut route = run.route(|pos| pos == place).unwrap();
    let last = route.pop().unwrap();
    walk(run, &route);
    last
}

pub(crate) fn walk(run: &mut Run, route: &[Direction]) {
    for &direction in route {
        run.apply(Command::Step(direction)).unwrap();
    }
}

pub(crate) fn go_south(run: &mut Run) {
    let route = run.route_across(Direction::South).unwrap();
    walk(run, &route);
}

pub(crate) fn answer(run: &mut Run, rightly: bool) -> Event {
    let (_, round, question) = run.round().unwrap();
    let position = (round.key(question) + usize::from(!rightly)) % round.order.len();
    run.apply(Command::Answer(position)).unwrap()
}

pub(crate) fn proceed(run: &mut Run) -> Phase {
    run.apply(Command::Proceed).unwrap();
    run.phase()
}

/// Plays a whole encounter, `+` rightly and `-` wrongly, and returns the phases that were not questions.
pub(crate) fn fight(run: &mut Run, opponent: usize, answers: &str) -> Vec<Phase> {
    challenge(run, opponent);
    play(run, answers)
}

/// As [`fight`], in the encounter under way.
pub(crate) fn play(run: &mut Run, answers: &str) -> Vec<Phase> {
    let mut phases = Vec::new();
    for sign in answers.chars() {
        answer(run, sign == '+');
        while !matches!(proceed(run), Phase::Asking | Phase::Walking) {
            phases.push(run.phase());
            if run.phase() == Phase::GameOver {
                return phases;
            }
        }
    }
    phases
}

/// The ids of the questions of the encounter under way.
pub(crate) fn drawn(run: &Run) -> Vec<String> {
    let pool = &run.opponent().unwrap().questions;
    run.encounter().unwrap().rounds.iter().map(|round| pool[round.question].id.clone()).collect()
}
