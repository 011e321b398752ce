//! Project format 2: every kind of question, in files, checks, packs and exports.

use std::path::Path;

use pokelenny_pack::{
    Body, Gap, Gaps, Kind, Multiple, Number, Order, RichText, Shuffle, Single, Task, Typed,
};
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::{MANIFEST, Project, QuestionEntry};
use pokelenny_pipeline::{bank, build, build_draft, check, export, import};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::commands::succeed;
use crate::yard::{self, ADA, codes, of_every_kind, text, with};

/// In Ada's file, this text becomes that, which gives one problem: its code, its line, and some of its words.
const PROBLEMS: &[(&str, &str, &str, usize, &str)] = &[
    ("\"typed\"", "\"typd\"", "bad-json", 39, "one of: single, multiple"),
    ("[\"$2\", \"$3\"]", "[\"$2\", \"$4\"]", "missing-key", 34, "\"$4\" is not one of"),
    ("[\"$2\", \"$3\"]", "[]", "missing-key", 34, "no choice is marked"),
    ("[\"Na\", \"Na+\"]", "\"Na\"", "bad-json", 41, "a list in [ ]"),
    ("\"case_counts\"", "\"case_count\"", "unknown-key", 42, "\"case_counts\""),
    ("9.8", "\"about ten\"", "bad-number", 49, "about ten"),
    ("\"0.1\"", "-1", "bad-number", 50, "below zero"),
    ("\"Hour\"", "\"Minute\"", "equal-choices", 58, "\"Minute\""),
    ("[\"Kite\", \"4\"]", "[\"Kite\"]", "bad-json", 65, "[\"France\", \"Paris\"]"),
    ("\"steam\"", "\"\"", "missing-key", 76, "gap 3: it has no answer"),
    ("\"value\": \"100\"", "\"value\": 100, \"tolerence\": 1", "bad-json", 73, "gap 2"),
    ("turns to <gap>", "turns to it", "bad-gap", 72, "is 2, but the answers are for 3"),
    ("square.svg", "round.svg", "missing-picture", 23, "assets/pictures/round.svg"),
    ("A square of side x", "", "no-alt-text", 23, "no description"),
    ("[\"$2\", \"$3\"]", "[\"$2\", \"$3\", \"$7\"]", "all-right", 32, "every choice"),
    ("[\"Na\", \"Na+\"]", "[\"an N and then a small a\"]", "long-typed-answer", 40, "too long"),
    ("\"Na+\"", "\"Sodium\"", "answer-in-prompt", 40, "sodium"),
    ("9.8,\n      \"tolerance\": \"0.1\"", "9.807", "no-tolerance", 48, "decimals"),
    (", \"Hour\"", "", "two-items", 57, "swapping"),
    ("\"Second\", \"Minute\", \"Hour\"", "\"1. S\", \"2. M\", \"3. H\"", "numbered-items", 57, "numbered"),
    (", [\"Kite\", \"4\"]],\n      \"decoys\": [\"5\"]", "]", "two-pairs", 64, "two pairs"),
];

fn bodies(project: &Project) -> Vec<Body> {
    project.opponent("ada").unwrap().questions.iter().map(QuestionEntry::body).collect()
}

fn format(project: &Project) -> u32 {
    project.manifest().unwrap().format
}

#[test]
fn format_2_opens_with_no_problem_and_reaches_the_pack() {
    let project = of_every_kind();
    let built = build(&project);
    assert_eq!(built.diagnostics, []);
    let pack = built.pack.unwrap();
    let asked = &pack.maps[0].opponents[0].questions;
    assert_eq!(asked.iter().map(|it| it.body().task.kind()).collect::<Vec<_>>(), Kind::ALL);
    assert_eq!(asked.iter().map(|it| it.body().into_owned()).collect::<Vec<_>>(), bodies(&project));
    assert_eq!((asked[0].topic.as_str(), asked[0].shuffle), ("Shapes", Shuffle::Never));
}

#[test]
fn each_problem_is_named_at_its_line_and_stops_no_play_test() {
    let project = of_every_kind();
    for &(from, to, code, line, words) in PROBLEMS {
        let broken = with(&project, ADA, from, to);
        let problems = check(&broken);
        assert_eq!(
            problems.iter().map(|it| (it.code, it.line)).collect::<Vec<_>>(),
            [(code, Some(line))],
            "{to}"
        );
        assert!(problems[0].to_string().contains(words), "{}", problems[0]);
        assert!(problems[0].subject.is_some() && build_draft(&broken).is_ok(), "{to}");
    }
}

#[test]
fn questions_prints_each_kind_alike_for_a_project_and_its_pack() {
    let (project, folder) = (of_every_kind(), tempfile::tempdir().unwrap());
    for (path, bytes) in yard::stored(&project) {
        pokelenny_pipeline::files::Disk.write(&folder.path().join(path), &bytes).unwrap();
    }
    succeed(folder.path(), "build -o game.pack");
    let lines = succeed(folder.path(), "questions").lines();
    assert_eq!(lines, succeed(folder.path(), "questions game.pack").lines());
    let expected = [
        json!({"choices": ["x²", "\\(4x\\)"], "key": ["x²"], "topic": "Shapes", "shuffle": "never", "pictures": 1, "formulas": 1}),
        json!({"prompt": "Which cost < $5, if <b> is no tag?", "choices": ["$2", "$7", "$3"], "key": ["$2", "$3"]}),
        json!({"choices": ["Na", "Na+"], "key": ["Na", "Na+"]}),
        json!({"choices": ["9.8"], "key": ["9.8"], "tolerance": 0.1, "unit": "m/s²"}),
        json!({"choices": ["Second", "Minute", "Hour"], "key": ["Second", "Minute", "Hour"]}),
        json!({"choices": ["3", "4", "5"], "key": ["3", "4", "4"], "stems": ["Triangle", "Square", "Kite"]}),
        json!({"prompt": "Water ___ at ___ °C, and turns to ___.", "choices": ["boils", "100", "steam", "melts"], "key": ["boils", "100", "steam"]}),
    ];
    for ((line, expected), kind) in lines.iter().zip(expected).zip(Kind::ALL) {
        assert_eq!((&line["kind"], &line["answer"]), (&json!(kind.name()), &line["key"][0]));
        expected.as_object().unwrap().iter().for_each(|(key, it)| assert_eq!(&line[key], it, "{line}"));
    }
}

#[test]
fn format_1_keeps_its_text_literal_and_its_own_keys_idle() {
    let (project, _folder) = yard::open();
    let own =
        r#""kind": "multiple", "topic": 3, "shuffle": false, "unit": "Week 2", "prompt": "<b>$2$</b> &amp; "#;
    let mut project = with(&project, ADA, "\"prompt\": \"", own);
    assert!(check(&project).iter().all(|it| it.code == "unknown-key" && !it.is_error()));
    let mut body = bodies(&project).remove(0);
    assert_eq!(
        (body.prompt.plain().as_str(), body.task.kind()),
        ("<b>$2$</b> &amp; What is 2 × 2?", Kind::Single)
    );
    body.explanation = RichText::literal("1 < 2");
    project.edit_opponent("ada", |it| it.questions[0].set_body(body)).unwrap();
    let question = &serde_json::from_str::<Value>(&text(&project, ADA)).unwrap()["questions"][0];
    assert_eq!(
        [&question["topic"], &question["unit"], &question["explanation"]],
        [&json!(3), &json!("Week 2"), &json!("1 < 2")]
    );
    assert_eq!(format(&project), 1);
}

#[test]
fn the_format_rises_with_the_first_question_that_needs_it() {
    let (before, _folder) = yard::open();
    let seven = Single::new((0..7).map(|it| RichText::literal(&it.to_string())).collect(), 0);
    for body in bodies(&of_every_kind()).into_iter().chain([Body::new(RichText::literal("?"), seven)]) {
        let mut project = before.clone();
        project.edit_opponent("bo", |it| it.questions[0].set_body(body)).unwrap();
        let changed: Vec<_> = project.changes_since(&before).into_iter().map(|it| it.path).collect();
        assert_eq!(
            (format(&project), changed),
            (2, vec!["assets/opponents/bo.json".into(), MANIFEST.into()])
        );
    }
    let by_hand = with(&of_every_kind(), MANIFEST, "\"format\": 2", "\"format\": 1");
    assert_eq!(codes(&check(&by_hand)), ["old-format"]);
}

#[test]
fn exported_items_change_nothing_at_home_and_arrive_whole_elsewhere() {
    let before = of_every_kind();
    let (mut project, mut items) = (before.clone(), export(&before).unwrap().items);
    assert_eq!(import(&mut project, Path::new("a.xml"), &items).unwrap().unchanged, 13);
    assert_eq!(project.changes_since(&before), []);

    let (mut other, _folder) = yard::open();
    items.truncate(7);
    items.iter_mut().for_each(|it| (it.id, it.opponent) = (None, Some("Dee".into())));
    assert_eq!(import(&mut other, Path::new("a.xml"), &items).unwrap().added, 7);
    let arrived = &other.opponents().find(|it| it.name == "Dee").unwrap().questions;
    assert_eq!(arrived[1..].iter().map(QuestionEntry::body).collect::<Vec<_>>(), bodies(&before)[1..]);
    assert_eq!((arrived[0].topic.as_str(), format(&other), check(&other)), ("Shapes", 2, vec![]));

    let mut corrected = items[2].body().into_owned();
    corrected.task = Typed::new(["Na"]).into();
    items[2].set_body(corrected);
    let imported = import(&mut other, Path::new("a.xml"), &items).unwrap();
    assert_eq!([imported.added, imported.updated, imported.unchanged], [0, 1, 6]);
}

#[test]
fn every_kind_comes_back_unchanged_from_every_format_that_holds_it() {
    let before = of_every_kind();
    for name in ["a.xlsx", "a.csv", "a.xml"].map(Path::new) {
        let bytes = bank::export(&export(&before).unwrap().items, bank::Format::of(name).unwrap());
        let (mut project, items) =
            (before.clone(), bank::read(name, &bytes, &Default::default()).unwrap().items);
        let imported = import(&mut project, name, &items).unwrap();
        assert_eq!(bodies(&project), bodies(&before), "{name:?}");
        assert_eq!((imported.unchanged, project.changes_since(&before)), (13, vec![]), "{name:?}");
    }
}

fn draft() -> impl Strategy<Value = Body> {
    let word = || {
        prop::sample::select(
            &["", " ", "a", " a", "b", "<b>a</b>", "1 < 2", "$x$", "&lt;", "All of the above"][..],
        )
    };
    let rich = move || word().prop_map(RichText::from_markup);
    let list = move || prop::collection::vec(rich(), 0..4);
    let single = move || {
        (list(), 0..5usize, prop::sample::select(&[Shuffle::All, Shuffle::Never][..])).prop_map(
            |(choices, key, shuffle)| {
                let mut task = Single::new(choices.clone(), (key < choices.len()).then_some(key));
                task.shuffle = shuffle;
                task
            },
        )
    };
    let typed = move || prop::collection::vec(word(), 0..3).prop_map(Typed::new);
    let number = move || word().prop_map(Number::new);
    let gap = prop_oneof![
        single().prop_map(Gap::Single),
        typed().prop_map(Gap::Typed),
        number().prop_map(Gap::Number)
    ];
    let ticked = |(choices, bits): (Vec<_>, u8)| {
        Multiple::new(choices.clone(), (0..choices.len()).filter(|it| bits >> it & 1 == 1))
    };
    let task = prop_oneof![
        single().prop_map(Task::from),
        (list(), any::<u8>()).prop_map(ticked).prop_map(Task::from),
        typed().prop_map(Task::from),
        number().prop_map(Task::from),
        list().prop_map(|it| Order::new(it).into()),
        (list(), list())
            .prop_map(|(stems, it)| pokelenny_pack::Matching::new(stems.into_iter().zip(it)).into()),
        prop::collection::vec(gap, 0..3).prop_map(|it| Gaps::new(it).into()),
    ];
    (rich(), task).prop_map(|(prompt, task)| Body::new(prompt, task))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_draft_comes_back_from_its_file_whatever_was_there_before(earlier in draft(), body in draft()) {
        let mut question = QuestionEntry::default();
        question.set_body(earlier);
        question.set_body(body.clone());
        let read: QuestionEntry = serde_json::from_str(&serde_json::to_string(&question).unwrap()).unwrap();
        prop_assert_eq!(read.body(), body);
        prop_assert_eq!(read, question);
    }
}
