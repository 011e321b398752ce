//! Editing a project in memory, saving it, and arranging it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_pack::Pos;
use pokelenny_pipeline::project::{MANIFEST, Project, QUIZ};
use pokelenny_pipeline::{Placing, arrange, build_draft, check, media};

use crate::yard::{self, ADA, codes, contents, put, text, with};

fn changed(project: &Project, earlier: &Project) -> Vec<PathBuf> {
    project.changes_since(earlier).into_iter().map(|it| it.path).collect()
}

fn buckets(project: &Project) -> Vec<String> {
    project.maps().iter().map(|map| map.opponents.join(" ")).collect()
}

#[test]
fn a_save_writes_only_what_was_edited_and_can_be_undone() {
    let (saved, folder) = yard::open();
    let before = contents(folder.path());
    let mut project = saved.clone();
    project.edit_quiz(|_| {}).unwrap();
    project.edit_opponent("ada", |it| it.name = "Adah".into()).unwrap();
    project.set_file(Path::new("assets/art/gate.png"), None).unwrap();
    assert_eq!(changed(&project, &saved), ["assets/art/gate.png", ADA].map(PathBuf::from));
    assert_eq!(text(&project, ADA), text(&saved, ADA).replace("\"Ada\"", "\"Adah\""));
    project.save(&saved).unwrap();
    assert_eq!(Project::open(folder.path()).unwrap().opponent("ada").unwrap().name, "Adah");
    saved.save(&project).unwrap();
    assert!(contents(folder.path()) == before);
}

#[test]
fn unknown_keys_outlast_edits_and_follow_their_question() {
    let (project, _folder) = yard::open();
    let project = with(&project, ADA, "\"skin\"", "\"mood\": \"calm\", \"skin\"");
    let project = with(&project, ADA, "\"prompt\"", "\"source\": [7], \"prompt\"");
    let mut project = with(&project, MANIFEST, "\"North\",", "\"North\", \"week\": 1,");
    let question = project.opponent("ada").unwrap().questions[0].clone();
    project.edit_opponent("ada", |it| drop(it.questions.remove(0))).unwrap();
    project.edit_opponent("bo", |it| it.questions.push(question)).unwrap();
    project.edit_manifest(|it| it.maps.reverse()).unwrap();
    let json = |path| serde_json::from_str::<serde_json::Value>(&text(&project, path)).unwrap();
    assert_eq!(json(ADA)["look"]["mood"], "calm");
    assert!(!text(&project, ADA).contains("source"));
    assert_eq!(json("assets/opponents/bo.json")["questions"][3]["source"][0], 7);
    assert_eq!([0, 1].map(|map| json(MANIFEST)["maps"][map]["week"].as_u64()), [None, Some(1)]);
}

#[test]
fn a_file_that_does_not_parse_is_never_rewritten() {
    let (project, _folder) = yard::open();
    let broken = with(&project, MANIFEST, "}", "");
    let mut project = broken.clone();
    assert_eq!(arrange::add_map(&mut project).unwrap_err().code, "bad-json");
    assert!(arrange::add_opponent(&mut project, 0).is_err() && project.remove_opponent("ada").is_err());
    assert!(arrange::rebalance(&mut project).is_err() && build_draft(&project).is_err());
    assert_eq!(project.changes_since(&broken), []);
}

#[test]
fn a_newer_project_is_refused_whatever_its_shape() {
    let folder = yard::folder();
    fs::write(folder.path().join(MANIFEST), r#"{"maps": 3, "format": 3}"#).unwrap();
    assert_eq!(Project::open(folder.path()).unwrap_err().code, "newer-format");
    assert_eq!(Project::open(&folder.path().join("maps")).unwrap_err().code, "no-project");
}

#[test]
fn no_name_leads_out_of_the_project() {
    let (mut project, _folder) = yard::open();
    for path in ["../x", "assets/../../x", "/assets/x", "Cargo.toml", "assets"] {
        assert_eq!(project.set_file(Path::new(path), None).unwrap_err().code, "outside-project", "{path}");
    }
    let mut opponent = project.opponent("ada").unwrap().clone();
    opponent.id = "../quiz".into();
    assert_eq!(project.insert_opponent(&opponent).unwrap_err().code, "bad-id");
}

#[test]
fn a_reload_sees_what_another_program_changed() {
    let (project, folder) = yard::open();
    fs::write(folder.path().join(QUIZ), r#"{"max_hp": 7}"#).unwrap();
    fs::remove_file(folder.path().join(ADA)).unwrap();
    fs::write(folder.path().join("assets/opponents/._bo.json"), "left by a Mac").unwrap();
    let reloaded = project.reload().unwrap();
    assert_eq!(changed(&reloaded, &project), [ADA, QUIZ].map(PathBuf::from));
    assert_eq!((reloaded.quiz().unwrap().max_hp, reloaded.opponent("ada")), (7, None));
}

#[test]
fn the_map_and_images_are_decoded_again_only_after_their_files_change() {
    let (mut project, _folder) = yard::open();
    let (map, gate) = (media::base_map(&project).unwrap(), media::image(&project, "art/gate.png").unwrap());
    project.edit_quiz(|it| it.max_hp = 5).unwrap();
    assert!(Arc::ptr_eq(&map, &media::base_map(&project).unwrap()));
    assert_eq!(gate.rgba.as_ptr(), media::image(&project, "art/gate.png").unwrap().rgba.as_ptr());
    put(&mut project, "assets/art/icons/star.png", "no longer the map's tileset");
    assert!(media::base_map(&project).unwrap().diagnostics.iter().any(|it| it.is_error()));
}

#[test]
fn a_draft_plays_with_its_maps_where_they_are() {
    let (mut project, _folder) = yard::open();
    arrange::add_map(&mut project).unwrap();
    let last = arrange::add_map(&mut project).unwrap();
    let id = arrange::add_opponent(&mut project, last).unwrap();
    project.edit_opponent("ada", |it| (it.place, it.questions[0].answer) = (None, String::new())).unwrap();
    let pack = build_draft(&project).unwrap();
    assert_eq!((pack.maps.len(), &pack.maps[3].opponents[0].id), (4, &id));
    let ada = &pack.maps[0].opponents[0];
    assert!(ada.questions.len() == 2 && pack.world.is_walkable(ada.place));
}

#[test]
fn a_new_opponent_lacks_only_questions_and_a_copy_lacks_nothing() {
    let (project, _folder) = yard::open();
    let (mut added, mut copied) = (project.clone(), project);
    arrange::add_opponent(&mut added, 1).unwrap();
    assert_eq!(codes(&check(&added)), ["few-questions"]);
    let copy = arrange::duplicate_opponent(&mut copied, "cy").unwrap();
    assert_eq!(buckets(&copied)[1], format!("cy {copy}"));
    assert_eq!(codes(&check(&copied)), ["duplicate-prompt"]);
}

#[test]
fn whoever_moves_to_a_taken_tile_gives_way() {
    let (mut project, _folder) = yard::open();
    project.edit_opponent("bo", |it| it.place = Some(Pos::new(1, 5))).unwrap();
    arrange::move_opponent(&mut project, "bo", 1, 0).unwrap();
    assert_eq!(buckets(&project), ["ada", "bo cy"]);
    assert_eq!(project.opponent("cy").unwrap().place, Some(Pos::new(1, 5)));
    assert_eq!(codes(&check(&project)), ["bucket-size"]);
}

#[test]
fn rebalancing_refills_in_order_and_keeps_good_places() {
    let (project, _folder) = yard::open();
    for (size, expected) in [(1, &["bo", "cy", "ada"][..]), (3, &["bo cy ada"])] {
        let mut project = with(&project, MANIFEST, "\"ada\"", "\"nobody\"");
        project.edit_quiz(|it| it.opponents_per_map = size).unwrap();
        let before = project.clone();
        arrange::rebalance(&mut project).unwrap();
        assert_eq!(buckets(&project), expected);
        assert_eq!((check(&project), changed(&project, &before)), (vec![], vec![MANIFEST.into()]));
    }
}

#[test]
fn auto_placing_mends_bad_places_or_says_that_there_is_no_room() {
    let (mut project, _folder) = yard::open();
    project.edit_opponent("ada", |it| it.place = Some(Pos::new(6, 5))).unwrap();
    arrange::auto_place(&mut project, 0, Placing::Misplaced).unwrap();
    assert_eq!((check(&project), project.opponent("bo").unwrap().place), (vec![], Some(Pos::new(6, 1))));
    let refusal = (0..30).find_map(|_| arrange::add_opponent(&mut project, 0).err()).unwrap();
    assert_eq!(refusal.code, "no-room");
    assert!(codes(&check(&project)).iter().all(|code| ["few-questions", "bucket-size"].contains(code)));
}
