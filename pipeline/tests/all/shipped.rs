//! The project that the repository is.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pokelenny_pack::{Map, Pack, Preset, Question, QuizRules, Sound, ThingKind};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{Built, build};

static BUILT: LazyLock<Built> = LazyLock::new(|| build(&Project::open(&crate::yard::repository()).unwrap()));

fn pack() -> &'static Pack {
    BUILT.pack.as_ref().unwrap()
}

fn questions(maps: &[Map]) -> impl Iterator<Item = &Question> {
    maps.iter().flat_map(|map| &map.opponents).flat_map(|it| &it.questions)
}

/// The shares of questions whose right choice is strictly the longest, and strictly the shortest.
fn shares(maps: &[Map]) -> [f64; 2] {
    [std::cmp::Ordering::Greater, std::cmp::Ordering::Less].map(|order| {
        let shows = |it: &&Question| {
            let lengths: Vec<_> = it.choices.iter().map(|it| it.chars().count()).collect();
            lengths.iter().filter(|other| lengths[it.answer].cmp(other) == order).count() == lengths.len() - 1
        };
        questions(maps).filter(shows).count() as f64 / questions(maps).count() as f64
    })
}

#[test]
fn it_has_no_problem_and_the_standard_rules() {
    assert_eq!(BUILT.diagnostics, []);
    let mut standard = QuizRules::default();
    standard.also_offer = vec![Preset::Classroom];
    assert_eq!((&pack().quiz, pack().sounds.len()), (&standard, Sound::ALL.len()));
    assert!(pack().reaper.is_some());
}

#[test]
fn it_has_29_maps_283_distinct_opponents_and_1415_questions() {
    let opponents = || pack().opponents().map(|(_, it)| it);
    assert_eq!((pack().maps.len(), opponents().count(), questions(&pack().maps).count()), (29, 283, 1_415));
    assert_eq!(opponents().map(|it| &it.name).collect::<BTreeSet<_>>().len(), 283);
    assert_eq!(opponents().map(|it| &it.look).collect::<BTreeSet<_>>().len(), 283);
    assert!(opponents().all(|it| it.questions.len() == 5));
    assert!(opponents().all(|it| [&it.role, &it.greeting, &it.parting].iter().all(|it| !it.is_empty())));
    assert!(questions(&pack().maps).all(|it| it.choices.len() == 4));
    assert!(pack().maps.iter().map(|map| map.theme).collect::<BTreeSet<_>>().len() >= 8);
}

#[test]
fn the_length_of_a_choice_does_not_give_the_answer_away() {
    let overall = shares(&pack().maps);
    assert!(overall.iter().all(|&share| share <= 0.3), "{overall:?}");
    for map in pack().maps.chunks(1) {
        assert!(shares(map).iter().all(|&share| share <= 0.4), "{}: {:?}", map[0].name, shares(map));
    }
}

#[test]
fn each_map_is_painted_over_the_town_in_its_own_way_and_has_a_sign() {
    let (town, maps) = (&pack().world, 0..pack().maps.len());
    let walls: BTreeSet<_> = maps.clone().map(|map| &pack().layout(map).walkable).collect();
    assert_eq!(walls.len(), 29);
    for map in maps {
        let shared = pack().layout(map).walkable.iter().zip(&town.walkable).filter(|(own, base)| own == base);
        assert!(shared.count() * 5 > town.walkable.len() * 4, "map {map}");
        assert!(pack().maps[map].things.iter().map(|it| it.kind).eq([ThingKind::Sign]));
    }
}
