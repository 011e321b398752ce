//! Merging banks into a project.

use std::path::Path;

use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::project::{Project, QuestionEntry};
use pokelenny_pipeline::{arrange, check, export, import};

use crate::yard::{self, ADA, codes, items, with};

/// Questions added, updated and unchanged, and opponents made.
fn merge(project: &mut Project, items: &[Item]) -> [usize; 4] {
    let it = import(project, Path::new("bank.csv"), items).unwrap();
    [it.added, it.updated, it.unchanged, it.opponents]
}

fn pools(project: &Project) -> Vec<usize> {
    project.in_order().map(|(_, it)| it.questions.len()).collect()
}

fn first_question(project: &Project) -> &QuestionEntry {
    &project.opponent("ada").unwrap().questions[0]
}

#[test]
fn new_questions_fill_the_last_map_and_then_new_ones_and_a_second_import_changes_nothing() {
    let (before, _folder) = yard::open();
    let mut project = before.clone();
    assert_eq!(merge(&mut project, &items(0..11)), [11, 0, 0, 3]);
    assert_eq!((pools(&project), project.maps().len(), check(&project)), (vec![3, 3, 3, 4, 4, 3], 3, vec![]));
    assert!(before.opponents().all(|it| project.opponent(&it.id) == Some(it)));
    let once = project.clone();
    assert_eq!(merge(&mut project, &items(0..11)), [0, 0, 11, 0]);
    assert_eq!(project.changes_since(&once), []);
}

#[test]
fn an_edited_export_updates_by_id_and_keeps_opponents_and_places() {
    let (before, _folder) = yard::open();
    let (mut project, mut sheet) = (before.clone(), export(&before).unwrap().items);
    (sheet[0].prompt, sheet[0].answer, sheet[0].opponent) = ("What is 2 + 3?".into(), 1, Some("Bo".into()));
    sheet.reverse();
    let imported = import(&mut project, Path::new("sheet.csv"), &sheet).unwrap();
    assert_eq!((imported.added, imported.updated, codes(&imported.warnings)), (0, 1, vec!["kept-opponent"]));
    let QuestionEntry { id, prompt, answer, .. } = first_question(&project);
    assert_eq!([id, prompt, answer], ["ada-1", "What is 2 + 3?", "5"]);
    assert_eq!(project.changes_since(&before).len(), 1);
}

#[test]
fn without_an_id_a_question_is_known_by_its_wording_and_keeps_its_explanation() {
    let (mut project, _folder) = yard::open();
    let mut item = Item::default();
    (item.prompt, item.choices) = ("What is  2 × 2?".into(), ["6", "5", "4"].map(String::from).into());
    assert_eq!(merge(&mut project, &[item]), [0, 1, 0, 0]);
    let QuestionEntry { id, answer, explanation, .. } = first_question(&project);
    assert_eq!([id, answer, explanation], ["ada-1", "6", "2 rows of 2 make 4."]);
}

#[test]
fn a_row_copied_with_its_id_is_a_new_question_for_the_opponent_that_it_names() {
    let (mut project, _folder) = yard::open();
    let mut sheet = export(&project).unwrap().items;
    sheet.insert(0, sheet[0].clone());
    (sheet[0].prompt, sheet[0].opponent) = ("What is 1 + 3?".into(), Some(" ADA".into()));
    assert_eq!(merge(&mut project, &sheet), [1, 0, 9, 0]);
    assert_eq!(
        (pools(&project), first_question(&project).prompt.as_str()),
        (vec![4, 3, 3], "What is 2 × 2?")
    );
    assert_eq!(merge(&mut project, &sheet), [0, 0, 10, 0]);
}

#[test]
fn twins_in_one_file_stay_two_and_too_few_join_an_opponent() {
    let (mut project, _folder) = yard::open();
    let twins = [items(0..1), items(0..1)].concat();
    assert_eq!(merge(&mut project, &twins), [2, 0, 0, 0]);
    assert_eq!(merge(&mut project, &twins), [0, 0, 2, 0]);
    assert_eq!(pools(&project), [5, 3, 3]);
}

#[test]
fn odd_ids_and_names_become_plain_files_and_still_match() {
    let (before, _folder) = yard::open();
    let (mut project, mut sheet) = (before.clone(), items(0..3));
    for (index, item) in sheet.iter_mut().enumerate() {
        (item.id, item.opponent) = (Some(format!("../Q {index}")), Some("../../x/".repeat(30)));
    }
    assert_eq!(merge(&mut project, &sheet), [3, 0, 0, 1]);
    assert_eq!(check(&project), []);
    let added = project.changes_since(&before).remove(0).path;
    assert_eq!(added.parent(), Some(Path::new("assets/opponents")));
    sheet[0].prompt = "What comes after nought?".into();
    assert_eq!(merge(&mut project, &sheet), [0, 1, 2, 0]);
}

#[test]
fn in_a_closed_world_the_one_map_grows() {
    let (project, _folder) = yard::open();
    let mut project = yard::closed(&project);
    project.edit_quiz(|it| it.opponents_per_map = 3).unwrap();
    arrange::rebalance(&mut project).unwrap();
    merge(&mut project, &items(0..6));
    assert_eq!((project.maps().len(), check(&project)), (1, vec![]));
    let full = project.clone();
    assert_eq!(import(&mut project, Path::new("bank.csv"), &items(0..300)).unwrap_err().code, "no-room");
    assert_eq!(project.changes_since(&full), []);
}

#[test]
fn a_broken_file_stops_an_import_that_might_repeat_its_questions() {
    let (project, _folder) = yard::open();
    let error = import(&mut with(&project, ADA, "{", ""), Path::new("bank.csv"), &items(0..3)).unwrap_err();
    assert_eq!((error.code, error.file.as_path()), ("bad-json", Path::new(ADA)));
}
