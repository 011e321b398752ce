//! The whole way from a bank to a played game, with no disk.

use std::path::Path;
use std::sync::Arc;

use pokelenny_pack::Pack;
use pokelenny_pipeline::files::{Memory, Source, Store};
use pokelenny_pipeline::project::{Ids, Project};
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_pipeline::{arrange, bank, build, import};

use crate::yard::{self, MAP, items, stored};

const BANK: &str =
    "Question,A,B,Answer\nRed or blue?,Red,Blue,A\nCat or dog?,Cat,Dog,B\nUp or down?,Up,Down,A\n";

/// Makes a game from a bank and a map in `store`, edits it and saves it.
fn author(store: &Memory, seed: u64) -> Project {
    let (path, mut recipe) = (Path::new("bank.csv"), Recipe::default());
    store.write(path, BANK.as_bytes()).unwrap();
    let bank = bank::read(path, &store.read(path).unwrap(), &bank::Options::default()).unwrap();
    recipe.banks.push((path.into(), bank.items));
    yard::copy_into(store, "yard");
    recipe.map = Some(Path::new("yard").join(MAP));
    let created = starter::create_in(Arc::new(store.clone()), Path::new("game"), Ids::seeded(seed), &recipe);
    let saved = created.unwrap().project;
    let mut project = saved.clone();
    import(&mut project, Path::new("more.csv"), &items(0..6)).unwrap();
    project.edit_manifest(|it| it.title = "In Memory".into()).unwrap();
    arrange::rebalance(&mut project).unwrap();
    project.save(&saved).unwrap();
    project
}

#[test]
fn a_bank_becomes_a_project_that_is_edited_saved_built_and_won() {
    let store = Memory::default();
    author(&store, 1);
    let project = Project::open_in(Arc::new(store), Path::new("game"), Ids::seeded(2)).unwrap();
    let pack = Pack::from_bytes(&build(&project).pack.unwrap().to_bytes().unwrap()).unwrap();
    let questions: usize = pack.opponents().map(|(_, it)| it.questions.len()).sum();
    assert_eq!((pack.title.as_str(), questions), ("In Memory", 9));
    assert_eq!(pokelenny_rules::quiz::simulate(&Arc::new(pack), 1.0, 2, 1).won, 2);
    assert!(!Path::new("game").exists());
}

#[test]
fn the_seed_alone_decides_the_ids() {
    let [first, again, other] = [1, 1, 2].map(|seed| stored(&author(&Memory::default(), seed)));
    assert!(first == again && first != other);
}
