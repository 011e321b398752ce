//! Pictures on their way from a bank into a project.

use std::path::Path;
use std::sync::Arc;

use pokelenny_pack::RichText;
use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::files::{Memory, Source, Store};
use pokelenny_pipeline::project::{Ids, Project};
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_pipeline::{build, check, export, import, media};

use crate::yard::{codes, items, of_every_kind};

const BANK: &str = "class/week/bank.csv";

fn drawing(color: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="{color}"/></svg>"#).into()
}

/// A question that differs from the others of these tests in nothing but its picture.
fn showing(source: &str, inside: Option<&str>) -> Item {
    let mut item = items(0..1).remove(0);
    let mut body = item.body().into_owned();
    body.prompt = RichText::from_markup(format!(r#"What is this? <img src="{source}" alt="A square">"#));
    item.set_body(body);
    item.pictures.extend(inside.map(|color| (source.to_owned(), drawing(color).into())));
    item
}

/// The name and bytes of the picture of each question that `showing` made.
fn shown(project: &Project) -> Vec<(String, Option<Vec<u8>>)> {
    let questions =
        project.opponents().flat_map(|it| &it.questions).filter(|it| it.prompt.starts_with("What is this"));
    let bytes = |name: &String| project.read(&Path::new("assets").join(name)).ok().map(|it| it.to_vec());
    questions.flat_map(|it| media::pictures_of(&it.body())).map(|name| (name.clone(), bytes(&name))).collect()
}

fn in_play(project: &Project) -> usize {
    build(project).pack.unwrap().opponents().map(|(_, it)| it.questions.len()).sum()
}

#[test]
fn pictures_of_one_name_stay_apart_and_equal_ones_are_kept_once() {
    let mut project = of_every_kind();
    let [red, blue] = ["red", "blue"].map(|color| showing("../../My Image.SVG", Some(color)));
    let bank = [red.clone(), blue, showing("again.svg", Some("red"))];
    import(&mut project, Path::new(BANK), &bank).unwrap();
    let (names, bytes): (Vec<_>, Vec<_>) = shown(&project).into_iter().unzip();
    assert_eq!(bytes, ["red", "blue", "red"].map(|it| Some(drawing(it))));
    assert!(names[0].starts_with("pictures/my-image-") && names[0].ends_with(".svg") && names[0] == names[2]);

    let next_week = [red, showing("../../My Image.SVG", Some("green"))];
    let imported = import(&mut project, Path::new(BANK), &next_week).unwrap();
    assert_eq!([imported.added, imported.updated, imported.unchanged], [1, 0, 1]);
    let exported = export(&project).unwrap().items;
    assert_eq!(
        exported.iter().flat_map(|it| it.pictures.values()).filter(|it| ***it == drawing("blue")).count(),
        1
    );
}

#[test]
fn only_pictures_of_the_project_or_in_the_banks_own_folder_are_taken() {
    let cases = [
        ("art/a.svg", true),
        ("art\\a.svg", true),
        ("C:\\Users\\me\\b.svg", true),
        ("pictures/square.svg", true),
        ("../private.svg", false),
        ("/class/private.svg", false),
        ("notes.txt", false),
        ("https://example.com/c.svg", false),
    ];
    let before = of_every_kind();
    for path in ["week/art/a.svg", "week/b.svg", "private.svg", "week/notes.txt"] {
        before.store().write(&Path::new("class").join(path), &drawing("red")).unwrap();
    }
    for (source, is_found) in cases {
        let mut project = before.clone();
        let warnings = import(&mut project, Path::new(BANK), &[showing(source, None)]).unwrap().warnings;
        assert_eq!((shown(&project)[0].1.is_some(), warnings.is_empty()), (is_found, is_found), "{source}");
    }
}

#[test]
fn a_question_waits_for_its_picture_and_a_second_import_brings_it() {
    let (store, mut recipe) = (Memory::default(), Recipe::default());
    let bank = [items(1..3), vec![showing("a.svg", None)], items(3..6)].concat();
    recipe.banks.push((BANK.into(), bank.clone()));
    let created =
        starter::create_in(Arc::new(store.clone()), Path::new("game"), Ids::seeded(1), &recipe).unwrap();
    assert_eq!(
        (codes(&created.warnings), created.warnings[0].file.as_path()),
        (vec!["missing-picture"], Path::new(BANK))
    );
    let mut project = created.project;
    assert_eq!((codes(&check(&project)), in_play(&project)), (vec!["missing-picture"], 5));
    assert_eq!(import(&mut project, Path::new(BANK), &bank).unwrap().unchanged, 6);

    store.write(Path::new("class/week/a.svg"), &drawing("red")).unwrap();
    assert_eq!(import(&mut project, Path::new(BANK), &bank).unwrap().added, 0);
    assert_eq!((check(&project), in_play(&project)), (vec![], 6));
}
