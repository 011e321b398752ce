//! Making new projects.

use std::collections::BTreeSet;
use std::sync::Arc;

use pokelenny_pack::{Goal, Pack, Preset};
use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_pipeline::{build, media};

use crate::yard::{self, MAP, codes, items};

fn recipe(items: Vec<Item>) -> Recipe {
    let mut recipe = Recipe::default();
    recipe.banks.push(("week_one.csv".into(), items));
    recipe
}

/// The pack of a project that is made in a folder of this name, and the codes of the warnings.
fn make(name: &str, recipe: &Recipe) -> (Pack, Vec<&'static str>) {
    let folder = tempfile::tempdir().unwrap();
    let created = starter::create(&folder.path().join(name), recipe).unwrap();
    (build(&created.project.reload().unwrap()).pack.unwrap(), codes(&created.warnings))
}

fn buckets(pack: &Pack) -> Vec<usize> {
    pack.maps.iter().map(|map| map.opponents.len()).collect()
}

#[test]
fn a_small_bank_still_makes_a_journey() {
    let cases = [(3, &[1][..]), (9, &[1, 1, 1]), (41, &[5, 5, 3]), (62, &[7, 7, 6]), (63, &[10, 10, 1])];
    for (questions, sizes) in cases {
        let (pack, warnings) = make("game", &recipe(items(0..questions)));
        assert_eq!((buckets(&pack).as_slice(), pack.quiz.preset), (sizes, Preset::Classroom));
        assert_eq!(pack.opponents().map(|(_, it)| it.questions.len()).sum::<usize>(), questions);
        assert_eq!(
            (pack.quiz.goal, pack.title.as_str(), warnings),
            (Goal::EveryOpponent, "Week One", vec![])
        );
        assert_eq!(pokelenny_rules::quiz::simulate(&Arc::new(pack), 1.0, 2, 1).won, 2);
    }
}

#[test]
fn a_large_cast_has_distinct_names_looks_and_maps() {
    let (pack, _) = make("year-7_science", &recipe(items(0..360)));
    let opponents = || pack.opponents().map(|(_, it)| it);
    assert_eq!(opponents().map(|it| &it.name).collect::<BTreeSet<_>>().len(), 120);
    assert_eq!(opponents().map(|it| &it.look).collect::<BTreeSet<_>>().len(), 120);
    assert!(opponents().all(|it| [&it.role, &it.greeting, &it.parting].iter().all(|it| !it.is_empty())));
    assert_eq!(pack.maps.iter().map(|it| &it.name).collect::<BTreeSet<_>>().len(), 12);
    assert!(pack.maps.windows(2).all(|pair| pair[0].theme != pair[1].theme));
    assert!(pack.title == "Year 7 Science" && pack.reaper.is_some());
}

#[test]
fn every_landmark_of_the_starter_town_gets_somebody() {
    let folder = tempfile::tempdir().unwrap();
    let project = starter::create(folder.path(), &recipe(items(0..63))).unwrap().project;
    let town = media::base_map(&project).unwrap();
    let landmark = |id: &String| {
        let place = project.opponent(id).unwrap().place;
        &town.spots.iter().find(|spot| Some(spot.pos) == place).unwrap().name
    };
    assert_eq!(project.maps()[0].opponents.iter().map(landmark).collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn categories_name_the_maps_or_the_game() {
    let mut bank = items(0..9);
    for (index, item) in bank.iter_mut().enumerate() {
        item.category = Some(["Rivers", "Entertainment: Film", "Rivers"][index % 3].to_owned());
    }
    let (pack, _) = make("demo", &recipe(bank.clone()));
    let names: Vec<_> = pack.maps.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Rivers", "Film"]);
    bank.retain(|it| it.category.as_deref() == Some("Rivers"));
    assert_eq!(make("demo", &recipe(bank)).0.title, "Rivers");
}

#[test]
fn named_opponents_are_kept_and_short_ones_merged() {
    let mut bank = items(0..7);
    for (item, name) in bank.iter_mut().zip(["Ann", "Ben", "Ann", "Cat", "Ann", "Cat", "ann"]) {
        item.opponent = Some(name.to_owned());
    }
    let (pack, warnings) = make("game", &recipe(bank));
    let cast: Vec<_> = pack.opponents().map(|(_, it)| (it.name.as_str(), it.questions.len())).collect();
    assert_eq!((cast, warnings), (vec![("Ann", 4), ("Ben", 3)], vec!["merged-opponents"]));
}

#[test]
fn several_banks_are_pooled_without_repeats() {
    let mut recipe = recipe(items(0..2));
    recipe.banks.push(("week_two.csv".into(), items(1..3)));
    let (pack, warnings) = make("game", &recipe);
    assert_eq!((pack.maps[0].opponents[0].questions.len(), warnings), (3, vec!["repeated-questions"]));
}

#[test]
fn no_bank_makes_a_sound_draft_and_reaper_can_be_left_out() {
    let mut recipe = Recipe::default();
    recipe.no_reaper = true;
    let [(pack, warnings), (other, _)] = [(); 2].map(|()| make("my-game", &recipe));
    assert_eq!((buckets(&pack), pack.quiz.opponents_per_map, warnings), (vec![1], 10, vec![]));
    assert!(pack.reaper.is_none() && !pack.images.keys().any(|name| name.contains("reaper")));
    assert_ne!(pack.id, other.id, "two games must not share their saves");
}

#[test]
fn no_two_maps_are_alike() {
    let (pack, _) = make("game", &recipe(items(0..150)));
    let walls: BTreeSet<_> = (0..pack.maps.len()).map(|map| &pack.layout(map).walkable).collect();
    assert!(pack.maps.len() > 3 && walls.len() == pack.maps.len());
}

#[test]
fn a_closed_map_is_left_by_an_exit() {
    let (project, folder) = yard::open();
    yard::closed(&project).save(&project).unwrap();
    let mut recipe = recipe(items(0..12));
    recipe.map = Some(folder.path().join(MAP));
    let (pack, warnings) = make("game", &recipe);
    assert_eq!((pack.maps.len() > 1, warnings), (true, vec!["closed-border"]));
    assert!(pack.crossings(0).eq([[[1, 5], [4, 0]].map(pokelenny_pack::Pos::from).into()]));
}

#[test]
fn a_failure_writes_nothing_and_nothing_is_overwritten() {
    let folder = yard::folder();
    std::fs::create_dir_all(folder.path().join("other/maps")).unwrap();
    std::fs::write(folder.path().join("other/maps/town.tmx"), "mine").unwrap();
    let before = yard::contents(folder.path());
    for (name, questions, code) in
        [("new", 2, "few-questions"), ("", 3, "folder-taken"), ("other", 3, "folder-taken")]
    {
        let errors = starter::create(&folder.path().join(name), &recipe(items(0..questions))).unwrap_err();
        assert_eq!(codes(&errors), [code]);
    }
    assert!(yard::contents(folder.path()) == before && !folder.path().join("new").exists());
}

#[test]
fn a_map_that_is_all_edge_starts_a_project_of_one_map() {
    let folder = yard::folder();
    let map = r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <image source="../assets/art/icons/star.png" width="16" height="16"/></tileset>
        <layer id="1" name="Ground" width="2" height="2"><data encoding="csv">1,1,1,1</data></layer></map>"#;
    std::fs::write(folder.path().join(MAP), map).unwrap();
    let mut recipe = Recipe::default();
    recipe.map = Some(folder.path().join(MAP));
    assert_eq!(make("edge", &recipe).0.maps.len(), 1);
}
