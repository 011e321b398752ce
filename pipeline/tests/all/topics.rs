//! Topics as the structure of a game.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::diagnostic::Fix;
use pokelenny_pipeline::files::Memory;
use pokelenny_pipeline::project::{Ids, Project};
use pokelenny_pipeline::starter::{self, Created, Recipe};
use pokelenny_pipeline::{Grouping, arrange, build, check, export, import};

use crate::yard::{codes, items, with};

/// So many questions on each topic, numbered on from `first`.
pub(crate) fn on_topics(first: usize, topics: &[(&str, usize)]) -> Vec<Item> {
    let names: Vec<_> = topics.iter().flat_map(|&(name, questions)| vec![name; questions]).collect();
    let mut bank = items(first..first + names.len());
    bank.iter_mut().zip(names).for_each(|(item, name)| item.category = Some(name.to_owned()));
    bank
}

pub(crate) fn start(bank: &[Item]) -> Project {
    create(bank, Grouping::Topic).project
}

fn create(bank: &[Item], grouping: Grouping) -> Created {
    let mut recipe = Recipe::default();
    (recipe.banks, recipe.grouping) = (vec![("bank.csv".into(), bank.to_vec())], grouping);
    starter::create_in(Arc::new(Memory::default()), Path::new("game"), Ids::seeded(1), &recipe).unwrap()
}

/// Each map's name with its numbers of opponents and questions, of a project that has no problem.
pub(crate) fn outline(project: &Project) -> Vec<String> {
    assert_eq!(check(project), []);
    let questions =
        |ids: &[String]| ids.iter().map(|id| project.opponent(id).unwrap().questions.len()).sum::<usize>();
    project
        .maps()
        .iter()
        .map(|it| format!("{} {}/{}", it.name, it.opponents.len(), questions(&it.opponents)))
        .collect()
}

#[test]
fn each_topic_has_a_map_with_as_many_opponents_as_it_fills() {
    let bank = on_topics(0, &[("Forces", 15), ("Cells", 6), ("Acids", 9)]);
    assert_eq!(outline(&start(&bank)), ["Forces 5/15", "Cells 2/6", "Acids 3/9"]);
    let even = create(&bank, Grouping::Even).project;
    assert_eq!(Vec::from_iter(even.maps().iter().map(|it| it.opponents.len())), [4, 4, 2]);
}

#[test]
fn a_large_topic_spans_maps_and_a_small_one_joins_its_neighbour() {
    let bank = on_topics(0, &[("Waves", 1), ("Forces", 36), ("Cells", 3), ("Light", 2), ("CELLS ", 1)]);
    let Created { project, warnings, .. } = create(&bank, Grouping::Topic);
    assert_eq!(outline(&project), ["Forces 6/19", "Forces 2 6/18", "Cells 2/6"]);
    assert_eq!(codes(&warnings), ["merged-topics"]);
    assert!(warnings[0].message.ends_with(r#""Waves", "Light""#), "{}", warnings[0]);
    let exported = export(&project).unwrap().items;
    assert_eq!(exported.iter().filter(|it| it.category.as_deref() == Some("Light")).count(), 2);
}

#[test]
fn a_project_that_started_small_grows_into_full_maps() {
    let mut project = start(&items(0..9));
    import(&mut project, Path::new("more.csv"), &items(9..309)).unwrap();
    assert_eq!((project.maps().len(), project.opponents().count(), check(&project)), (11, 103, vec![]));

    let mut shrunk = start(&items(0..9));
    shrunk
        .edit_quiz(|it| (it.any_map_size, it.opponents_per_map, it.rates_per_level) = (false, 1, 3))
        .unwrap();
    let imported = import(&mut shrunk, Path::new("more.csv"), &items(9..309)).unwrap();
    assert_eq!(
        (shrunk.maps().len(), codes(&imported.warnings), check(&shrunk)),
        (11, vec!["grown-maps"], vec![])
    );
}

#[test]
fn later_questions_go_to_their_topic_and_a_stray_topic_gets_a_map_once_it_can() {
    let mut project = start(&on_topics(0, &[("Forces", 27), ("Light", 1), ("Cells", 3)]));
    let more = on_topics(100, &[("Acids", 3), ("forces", 9), ("Cells", 1), ("Light", 2)]);
    import(&mut project, Path::new("more.csv"), &more).unwrap();
    assert_eq!(outline(&project), ["Forces 10/32", "Forces 2 1/4", "Cells 1/4", "Light 1/3", "Acids 1/3"]);
}

#[test]
fn maps_that_an_import_adds_differ_too_unless_the_town_has_been_changed() {
    let layouts = |mut project: Project| {
        import(&mut project, Path::new("more.csv"), &on_topics(100, &[("Acids", 6), ("Cells", 6)])).unwrap();
        assert_eq!(outline(&project).len(), 4);
        let pack = build(&project).pack.unwrap();
        HashSet::<_>::from_iter((0..4).map(|map| pack.layout(map).walkable.clone())).len()
    };
    let project = start(&on_topics(0, &[("Forces", 6), ("Light", 6)]));
    assert_eq!(layouts(with(&project, "maps/town.tmx", "</map>", "\n</map>")), 2);
    assert_eq!(layouts(project), 4);
}

#[test]
fn a_changed_topic_moves_its_question_and_a_renamed_one_renames_its_map() {
    let mut bank = on_topics(0, &[("Forces", 6), ("Cells", 3)]);
    let mut project = start(&bank);
    let id = project.in_order().next().unwrap().1.questions[0].id.clone();
    bank[0].category = Some("Cells".into());
    let imported = import(&mut project, Path::new("bank.csv"), &bank).unwrap();
    assert_eq!(
        (outline(&project), &imported.moved[0].id),
        (vec!["Forces 1/5".into(), "Cells 1/4".into()], &id)
    );
    let map = project.maps()[0].id.clone();
    bank[1..6].iter_mut().for_each(|it| it.category = Some("Motion".into()));
    let imported = import(&mut project, Path::new("bank.csv"), &bank).unwrap();
    assert_eq!(outline(&project), ["Motion 1/5", "Cells 1/4"]);
    assert!(imported.moved.is_empty() && project.maps()[0].id == map);
}

#[test]
fn rebalancing_merges_topics_only_when_it_is_asked_to() {
    let mut project = start(&on_topics(0, &[("Forces", 15), ("Cells", 6), ("Acids", 9)]));
    let before = project.clone();
    arrange::rebalance(&mut project).unwrap();
    assert_eq!(project.changes_since(&before), []);
    project.edit_quiz(|it| it.opponents_per_map = 3).unwrap();
    arrange::rebalance(&mut project).unwrap();
    assert_eq!(outline(&project), ["Forces 3/9", "Forces 2 2/6", "Cells 2/6", "Acids 3/9"]);
    project.edit_quiz(|it| it.any_map_size = false).unwrap();
    assert_eq!(arrange::rebalance(&mut project).unwrap_err().fix, Some(Fix::AllowAnyMapSize));
    arrange::refill(&mut project).unwrap();
    assert_eq!(Vec::from_iter(project.maps().iter().map(|it| it.opponents.len())), [3, 3, 3, 1]);
}
