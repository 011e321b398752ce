//! Correcting a bank and importing it again.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use pokelenny_pipeline::bank::{self, Bank, Options};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{Decisions, Imported, check, import_with};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::commands::{run, succeed};
use crate::topics::{on_topics, start};
use crate::yard::contents;

const SHEET: &str = "Question,A,B,C,Answer
Which organ pumps blood around the body?,Heart,Liver,Lung,A
What is the boiling point of water in degrees Celsius?,100,90,80,A
Which planet is closest to the Sun?,Venus,Mercury,Mars,B
What is 7 × 8?,54,56,58,B
Which gas do plants take in?,Oxygen,Helium,Carbon dioxide,C
What do bees make?,Honey,Silk,Milk,A
Which metal is liquid at room temperature?,Iron,Mercury,Tin,B
";

fn read(text: &str) -> Bank {
    bank::read(Path::new("bank.csv"), text.as_bytes(), &Options::default()).unwrap()
}

/// Ids by prompt.
fn ids(project: &Project) -> BTreeMap<String, String> {
    project.opponents().flat_map(|it| &it.questions).map(|it| (it.prompt.clone(), it.id.clone())).collect()
}

fn merge(project: &mut Project, name: &str, bank: &Bank, decide: impl FnOnce(&mut Decisions)) -> Imported {
    let mut decisions = Decisions::default();
    decide(&mut decisions);
    let imported = import_with(project, Path::new(name), bank, &decisions).unwrap();
    assert_eq!(check(project).into_iter().find(|it| it.is_error()), None);
    imported
}

fn remove(decisions: &mut Decisions) {
    decisions.remove_missing = true;
}

#[test]
fn a_reworded_question_keeps_its_id_even_in_a_renamed_file() {
    let mut project = start(&read(SHEET).items);
    let before = ids(&project);
    let changes = [
        ("Which organ pumps blood around the body?", "Blood is pumped by which organ?"),
        ("Which planet is closest to the Sun?", "Which planet is nearest to the Sun?"),
        ("What do bees make?", "Name the food that comes from a hive."),
    ];
    let text =
        changes.iter().fold(SHEET.replace("Helium", "Neon"), |text, (old, new)| text.replace(old, new));
    let imported = merge(&mut project, "final version.csv", &read(&text), remove);
    assert_eq!((imported.added, imported.updated, imported.removed), (0, 4, 0));
    assert!(changes.iter().all(|(old, new)| ids(&project)[*new] == before[*old]));
    assert_eq!(
        Vec::from_iter(imported.resemblances.iter().map(|it| it.is_doubtful)),
        [false, false, false, true]
    );
}

#[test]
fn another_question_of_the_same_pattern_is_new() {
    let mut project = start(&read(SHEET).items);
    let text = SHEET.replace("7 × 8?,54,56,58", "7 × 9?,61,63,65");
    let imported = merge(&mut project, "bank.csv", &read(&text), |_| {});
    assert_eq!((imported.added, imported.updated, imported.removed), (1, 0, 0));
    assert_eq!(Vec::from_iter(imported.missing.iter().map(|it| it.prompt.as_str())), ["What is 7 × 8?"]);
}

#[test]
fn a_doubtful_match_is_the_designers_to_decide() {
    let mut project = start(&read(SHEET).items);
    let id = ids(&project)["What do bees make?"].clone();
    let bank = read(&SHEET.replace("What do bees make?", "Name the food that comes from a hive."));
    let imported = merge(&mut project, "bank.csv", &bank, |it| it.is_same.extend([(id.clone(), false)]));
    assert_eq!((imported.added, &imported.missing[0].id), (1, &id));
}

#[test]
fn only_this_banks_questions_are_missing_from_it_and_a_skipped_one_is_not() {
    let mut project = start(&read(SHEET).items);
    let mut other = Bank::default();
    other.items = on_topics(0, &[("Counting", 6)]);
    assert_eq!(merge(&mut project, "bank.csv", &other, remove).missing, []);
    let text = SHEET.replace("What do bees make?,Honey,Silk,Milk,A\n", "").replace("58,B", "58,");
    let imported = merge(&mut project, "bank.csv", &read(&text), remove);
    assert_eq!((imported.missing[0].prompt.as_str(), imported.removed), ("What do bees make?", 1));
    assert_eq!((ids(&project).len(), imported.spared.len()), (12, 1));
}

#[test]
fn a_dry_run_shows_everything_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("bank.csv"), SHEET).unwrap();
    let made = succeed(folder, "new game --from bank.csv --preset mastery").messages;
    assert!(made.starts_with("bank.csv: read 7 questions (7 single), skipped 0.\n"), "{made}");
    assert!(fs::read_to_string(folder.join("game/assets/quiz.json")).unwrap().contains("mastery"));
    let text = SHEET
        .replace("What is 7 × 8?,54,56,58,B", "Who wrote Hamlet?,,,,Shakespeare")
        .replace("What do bees make?", "Name the food that comes from a hive.");
    fs::write(folder.join("bank.csv"), text).unwrap();
    let before = contents(folder);
    let said = succeed(folder, "import bank.csv game --dry-run --remove-missing").messages;
    for words in ["(6 single, 1 typed)", "New:\n  line 5: ", "What is 7 × 8?", "--different q-", "1 removed"]
    {
        assert!(said.contains(words), "{words} is not in {said}");
    }
    assert_eq!(run(folder, "import bank.csv game --same q-1").status, 1);
    assert!(contents(folder) == before);
    assert!(succeed(folder, "import bank.csv game").messages.contains("--remove-missing"));
    assert_eq!(succeed(folder, "questions game").lines().len(), 8);
    succeed(folder, "import bank.csv game --remove-missing");
    assert_eq!(succeed(folder, "questions game").lines().len(), 7);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// Each of 30 questions has one of four topics in each edition, or is left out of it.
    #[test]
    fn any_edition_gives_a_sound_project_with_just_its_questions(
        editions in prop::collection::vec(prop::collection::vec(0..5_usize, 30), 3),
    ) {
        let mut banks = editions.iter().map(|topics| {
            let mut bank = Bank::default();
            let all = on_topics(0, &Vec::from_iter(topics.iter().map(|&it| (["A", "B", "C", "D", "-"][it], 1))));
            bank.items = all.into_iter().filter(|it| it.category.as_deref() != Some("-")).collect();
            bank
        });
        let mut project = start(&banks.next().unwrap().items);
        for bank in banks {
            let before = ids(&project);
            merge(&mut project, "bank.csv", &bank, remove);
            let (after, once) = (ids(&project), project.clone());
            prop_assert_eq!(after.len(), bank.items.len());
            prop_assert!(after.iter().all(|(prompt, id)| before.get(prompt).is_none_or(|it| it == id)));
            merge(&mut project, "bank.csv", &bank, remove);
            prop_assert_eq!(project.changes_since(&once), []);
        }
    }
}
