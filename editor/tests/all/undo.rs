//! Undoing any edits restores the original bytes.

use std::path::Path;

use pokelenny_editor::Document;
use pokelenny_pipeline::Placing;
use pokelenny_pipeline::arrange;
use pokelenny_pipeline::bank::{self, Options};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Source;
use pokelenny_pipeline::project::{Project, QuestionEntry};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::files::{Sandbox, replace_in, sheet};

const EDITS: usize = 12;

/// One of every kind of edit, steered by `number` and `text`. Some are refused, which is part of the test.
fn edit(project: &mut Project, kind: usize, number: usize, text: &str) -> Result<(), Diagnostic> {
    let ids: Vec<_> = project.in_order().map(|(_, it)| it.id.clone()).collect();
    let id = ids.get(number % ids.len().max(1)).map_or("nobody", String::as_str);
    let (map, base_map) = (number % 4, Path::new("maps/town.tmx"));
    match kind {
        0 => project.edit_opponent(id, |it| it.name = text.to_owned()),
        1 => project.edit_opponent(id, |it| it.questions.push(QuestionEntry::with_id(format!("q-{number}")))),
        2 => arrange::add_opponent(project, map).map(drop),
        3 => arrange::duplicate_opponent(project, id).map(drop),
        4 => project.remove_opponent(id),
        5 => arrange::move_opponent(project, id, map, number % 3),
        6 => arrange::add_map(project).map(drop),
        7 => arrange::rebalance(project),
        8 => arrange::auto_place(project, map, Placing::Everyone),
        9 => project.edit_quiz(|it| it.max_hp = number as u32),
        10 => project.set_file(base_map, Some([&project.read(base_map)?[..], b"\n"].concat().into())),
        _ => {
            let (path, text) = (Path::new("more.csv"), sheet(&[&format!("Guest {number}")]));
            pokelenny_pipeline::import(
                project,
                path,
                &bank::read(path, text.as_bytes(), &Options::default())?.items,
            )
            .map(drop)
        }
    }
}

#[test]
fn undoing_random_edits_restores_the_original_bytes() {
    let sandbox = Sandbox::new();
    // The editor would write these differently, so only their very bytes can pass.
    replace_in(&sandbox.file_of("Ada"), "\n", "\r\n");
    replace_in(&sandbox.root().join("assets/project.json"), "\"title\"", "\"notes\": 1,\t\"title\"");
    let original = sandbox.bytes();
    let steps = prop::collection::vec((0..EDITS + 3, 0..100_usize, ".{0,8}", any::<bool>()), 1..14);
    let config =
        Config { cases: 24, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&steps, |steps| {
        let mut document = Document::open(&sandbox.root(), &sandbox.path("data"), &egui::Context::default())?;
        for (kind, number, text, new_gesture) in steps {
            match kind.checked_sub(EDITS) {
                None => drop(document.edit("edit", |project| edit(project, kind, number, &text))),
                Some(0) => drop(document.undo()),
                Some(1) => drop(document.redo()),
                Some(_) => document.save()?,
            }
            if new_gesture {
                document.end_gesture();
            }
        }
        while document.redo() {}
        let edited = document.project().clone();
        while document.undo() {}
        while document.redo() {}
        prop_assert_eq!(document.project().changes_since(&edited), []);
        while document.undo() {}
        document.save()?;
        prop_assert!(sandbox.bytes() == original);
        Ok(())
    });
    outcome.unwrap();
}
