//! A project as one zip file.

use std::fs;
use std::path::Path;

use pokelenny_files::archive::{self, Archive};
use tempfile::TempDir;

use crate::commands::{BANK, run, succeed};
use crate::yard::{self, contents};

/// A folder with `game.zip`, which has the yard in each of `folders` and a note beside them.
fn zipped(folders: &[&str]) -> TempDir {
    let (files, here) = (contents(yard::folder().path()), tempfile::tempdir().unwrap());
    let named =
        |folder| files.iter().map(move |(path, bytes)| (format!("{folder}/{}", path.display()), &bytes[..]));
    let entries =
        Vec::from_iter(folders.iter().flat_map(named).chain([("note.txt".to_owned(), &b"Term 2"[..])]));
    fs::write(
        here.path().join("game.zip"),
        archive::write(entries.iter().map(|(name, it)| (name.as_str(), *it))),
    )
    .unwrap();
    here
}

#[test]
fn a_zip_gives_the_same_pack_as_its_folder_however_it_was_made() {
    let (folder, by_hand) = (yard::folder(), zipped(&["My game"]));
    for command in ["zip -o own.zip", "build -o folder.pack", "build own.zip -o own.pack"] {
        succeed(folder.path(), command);
    }
    succeed(by_hand.path(), "build game.zip -o hand.pack");
    let read = |folder: &TempDir, name| fs::read(folder.path().join(name)).unwrap();
    assert!(
        [read(&folder, "own.pack"), read(&by_hand, "hand.pack")]
            .iter()
            .all(|it| *it == read(&folder, "folder.pack"))
    );
    assert_eq!(
        succeed(folder.path(), "questions own.zip").lines(),
        succeed(folder.path(), "questions").lines()
    );
}

#[test]
fn an_import_changes_the_zip_and_keeps_what_else_it_holds() {
    let here = zipped(&["My game"]);
    fs::write(here.path().join("bank.csv"), BANK).unwrap();
    let count = || succeed(here.path(), "questions game.zip").lines().len();
    let before = count();
    succeed(here.path(), "import bank.csv game.zip");
    assert_eq!(count(), before + 3);
    let bytes = fs::read(here.path().join("game.zip")).unwrap();
    assert_eq!(Archive::open(Path::new(""), &bytes).unwrap().read("note.txt"), Ok(Some("Term 2".into())));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_zip_as_it_was() {
    for (folders, command, cause) in [
        (&["a"][..], "export game.zip -o ./game.zip", "this file holds a project"),
        (&["a"], "build game.zip -o a.pack --tmx a.tmx", "unpack it first"),
        (&["a", "b"], "arrange game.zip", "several projects"),
        (&[], "check game.zip", "holds no project"),
    ] {
        let here = zipped(folders);
        let (before, ran) = (contents(here.path()), run(here.path(), command));
        assert!(ran.status == 1 && ran.messages.contains(cause), "{command}: {}", ran.messages);
        assert!(contents(here.path()) == before);
    }
}
