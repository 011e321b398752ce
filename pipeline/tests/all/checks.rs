//! A broken example for every check on a project's content.

use std::path::Path;

use pokelenny_pack::{Pos, limits};
use pokelenny_pipeline::diagnostic::{Diagnostic, Subject};
use pokelenny_pipeline::project::{MANIFEST, MapEntry, Project, QUIZ, QuestionEntry, REAPER, THEMES};
use pokelenny_pipeline::{build, build_draft, check};

use crate::yard::{self, ADA, codes, put, text, with};

const BO: &str = "assets/opponents/bo.json";
const ADAS_PLACE: &str = "2,\n    1\n";

/// In a file, this text becomes that, which gives one error: its code, its line, and some of its words.
const ERRORS: &[(&str, &str, &str, &str, usize, &str)] = &[
    (ADA, "\"Counter\",", "\"Counter\"", "bad-json", 5, "missing comma"),
    (ADA, "\"6\"", "\"6\",", "bad-json", 26, "remove the comma"),
    (ADA, "\"role\"", "// Hers\n\"role\"", "bad-json", 4, "no comments"),
    (ADA, "\"Counter\"", "“Counter”", "bad-json", 4, "straight double quotes"),
    (ADA, "\"answer\": \"4\"", "\"answer\": 4", "bad-json", 27, "double quotes"),
    (ADA, "\"greeting\"", "\"greting\"", "unknown-key", 5, "\"greeting\""),
    (ADA, "\"hair\": \"bob\"", "\"hair\": \"bob\", \"acessory\": \"cap\"", "unknown-key", 9, "\"accessory\""),
    (ADA, "\"ada-2\",", "\"ada-2\", \"Choices\": [],", "unknown-key", 31, "\"choices\""),
    (QUIZ, "max_hp", "maxhp", "unknown-key", 2, "\"max_hp\""),
    (QUIZ, "100", "0", "bad-rule", 2, "from 1 to 10000"),
    (QUIZ, "100", "-5", "bad-json", 2, "a whole number"),
    (QUIZ, "\"max_hp\"", "\"preset\": \"easy\", \"max_hp\"", "bad-json", 2, "`classroom`"),
    (THEMES, "#ffffff", "white", "bad-json", 6, "not a colour"),
    (THEMES, "title.png", "tilte.png", "missing-file", 7, "assets/art/tilte.png"),
    (THEMES, "art/title.png", "../../title.png", "outside-project", 7, "leads outside"),
    (THEMES, "\"backdrop\"", "\"palette\": \"art/gate.png\", \"backdrop\"", "image-size", 7, "2 pixels high"),
    (MANIFEST, "\"yard\"", "\"../yard\"", "bad-id", 3, "not a plain name"),
    (MANIFEST, "The Yard", " ", "empty-text", 4, "title"),
    (MANIFEST, "maps/yard.tmx", "/maps/yard.tmx", "outside-project", 6, "leads outside"),
    (MANIFEST, "\"reaper\"", "\"font\": \"none.ttf\", \"reaper\"", "missing-file", 7, "assets/none.ttf"),
    (MANIFEST, "\"south\"", "\"north\"", "duplicate-id", 26, "\"north\""),
    (MANIFEST, "\"day\"", "\"dya\"", "unknown-theme", 19, "\"day\""),
    (MANIFEST, "\"cy\"", "\"cy\", \"bo\"", "two-buckets", 30, "map 1"),
    (MANIFEST, "\"cy\"", "\"cy\", \"dee\"", "unknown-opponent", 30, "\"dee\""),
    (MANIFEST, "spiky", "spikey", "unknown-look", 10, "\"spiky\""),
    (ADA, "\"blue\"", "\"ultraviolet\"", "unknown-look", 12, "navy"),
    (ADA, "\"place\"", "\"portrait\": \"ada.jpg\", \"place\"", "missing-file", 14, "assets/ada.jpg"),
    (ADA, "\"Ada\"", "\"\"", "empty-text", 3, "name"),
    (BO, "\"bo-2\"", "\"ada-2\"", "duplicate-id", 31, "question 2"),
    (ADA, "\"id\": \"ada-2\",", "", "bad-id", 30, "has no id"),
    (ADA, "What is 2 × 2?", "", "empty-text", 21, "prompt"),
    (ADA, "\"5\"", "\"\"", "empty-text", 22, "choice"),
    (ADA, "\"5\"", "\" 6\"", "equal-choices", 22, "\"6\""),
    (ADA, "\"5\"", r#""1","2","3","5","7","8","9","a","b","c","d""#, "choice-count", 22, "13 choices"),
    (ADA, "\"4\",\n        \"5\",\n        \"6\"", "\"4\"", "choice-count", 22, "1 choice"),
    (ADA, "\"answer\": \"4\"", "\"answer\": \"four\"", "missing-key", 27, "\"4\", \"5\", \"6\""),
    (ADA, ADAS_PLACE, "0, 0", "bad-place", 14, "is blocked"),
    (ADA, ADAS_PLACE, "4, 2", "bad-place", 14, "is the spawn"),
    (ADA, ADAS_PLACE, "4, 6", "bad-place", 14, "is a crossing"),
    (ADA, ADAS_PLACE, "4294967295, 2", "bad-place", 14, "is off the map"),
    (BO, "6,\n    1\n", "2, 1", "bad-place", 14, "so does \"Ada\""),
    (ADA, ADAS_PLACE, "6, 5", "unreachable", 14, "(6, 5)"),
];

/// The same, for what never stops a build.
const WARNINGS: &[(&str, &str, &str, &str, usize, &str)] = &[
    (ADA, "\"role\"", "\"notes\": 1, \"role\"", "unknown-key", 4, "\"notes\""),
    (ADA, "2 rows of 2 make 4.", "", "no-explanation", 21, "What is 2 × 2?"),
    (ADA, "3 × 3", "2  × 2", "duplicate-prompt", 32, "repeats"),
    (ADA, "\"6\"", "\"None of the above\"", "all-or-none", 21, "What is 2 × 2?"),
    (ADA, "Ready?", "用意", "missing-character", 5, "用 (U+7528), 意 (U+610F)"),
];

fn only(project: &Project) -> Diagnostic {
    let problems = check(project);
    assert_eq!(problems.len(), 1, "{problems:#?}");
    problems[0].clone()
}

fn with_question(project: &Project, prompt: &str, choices: [&str; 2]) -> Project {
    let mut project = project.clone();
    let edit = |it: &mut QuestionEntry| {
        (it.prompt, it.choices, it.answer) =
            (prompt.into(), choices.map(str::to_owned).into(), choices[0].into());
    };
    project.edit_opponent("ada", |it| edit(&mut it.questions[0])).unwrap();
    project
}

#[test]
fn format_1_opens_with_no_problem() {
    let (project, _folder) = yard::open();
    let built = build(&project);
    assert_eq!(built.diagnostics, []);
    let pack = built.pack.unwrap();
    let standing: Vec<_> =
        pack.opponents().map(|(map, it)| (map, it.name.as_str(), it.place.into())).collect();
    assert_eq!(standing, [(0, "Ada", [2, 1]), (0, "Bo", [6, 1]), (1, "Zoë", [1, 5])]);
    assert_eq!((pack.quiz.rates_per_level, pack.quiz.wrong_answer_hp, pack.reaper), (5, 10, None));
}

#[test]
fn each_slip_is_named_with_its_file_line_and_fix_and_stops_no_play_test() {
    let (project, _folder) = yard::open();
    for (slips, is_error) in [(ERRORS, true), (WARNINGS, false)] {
        for &(path, from, to, code, line, words) in slips {
            let broken = with(&project, path, from, to);
            let problem = only(&broken);
            let found = (problem.code, problem.file.as_path(), problem.line, problem.is_error());
            assert_eq!(found, (code, Path::new(path), Some(line), is_error), "{problem}");
            assert!(problem.to_string().contains(words), "{problem}");
            assert_eq!(build(&broken).pack.is_none(), is_error, "{problem}");
            assert_eq!(build_draft(&broken).is_ok(), to != "/maps/yard.tmx", "{problem}");
        }
    }
}

#[test]
fn one_pass_reports_everything_errors_first() {
    let (project, _folder) = yard::open();
    let project = with(&project, ADA, "2 rows of 2 make 4.", "");
    let project = with(&with(&project, BO, "{", ""), QUIZ, "100", "0");
    assert_eq!(
        codes(&check(&yard::closed(&project))),
        ["bad-json", "bad-rule", "no-crossing", "no-explanation"]
    );
}

#[test]
fn buckets_have_to_be_full_but_the_last() {
    let (project, _folder) = yard::open();
    for (size, words) in [("3", "add 1 opponent"), ("1", "move 1 opponent")] {
        let problem = only(&with(&project, QUIZ, ": 2", &format!(": {size}")));
        assert_eq!((problem.code, &problem.subject), ("bucket-size", &Some(Subject::Map("north".into()))));
        assert!(problem.hint.contains(words), "{problem}");
    }
    assert_eq!(codes(&check(&with(&project, MANIFEST, "\"cy\"", ""))), ["no-bucket", "bucket-size"]);
    let mut empty = project.clone();
    empty.edit_manifest(|it| it.maps.clear()).unwrap();
    assert!(codes(&check(&empty)).contains(&"no-maps") && build_draft(&empty).is_ok());
}

#[test]
fn a_copied_file_needs_ids_of_its_own() {
    let (mut project, _folder) = yard::open();
    let ada = text(&project, ADA);
    put(&mut project, "assets/opponents/more/Copy.JSON", ada);
    let problems = check(&project);
    assert_eq!(problems.iter().filter(|it| it.code == "duplicate-id").count(), 4);
    assert!(problems[0].message.contains(ADA) && problems[0].file.ends_with("Copy.JSON"));
}

#[test]
fn an_opponent_needs_questions_and_a_place() {
    let (mut project, _folder) = yard::open();
    project.edit_opponent("bo", |it| (it.place, _) = (None, it.questions.pop())).unwrap();
    let problems = check(&project);
    assert_eq!(codes(&problems), ["no-place", "few-questions"]);
    assert!(problems.iter().all(|it| it.subject == Some(Subject::Opponent("bo".into()))));
}

#[test]
fn one_opponent_can_wall_in_another() {
    let (mut project, _folder) = yard::open();
    project.edit_opponent("ada", |it| it.place = Some(Pos::new(1, 5))).unwrap();
    project.edit_opponent("bo", |it| it.place = Some(Pos::new(1, 3))).unwrap();
    let problem = only(&project);
    assert_eq!((problem.code, &problem.subject), ("unreachable", &Some(Subject::Opponent("ada".into()))));
}

#[test]
fn a_closed_map_names_the_tile_to_clear() {
    let (project, _folder) = yard::open();
    let problem = only(&yard::closed(&project));
    assert_eq!((problem.code, problem.hint.as_str()), ("no-crossing", "clear 1 tile: (4, 4)"));
    assert_eq!(problem.subject, Some(Subject::Tile(Pos::new(4, 4))));
}

#[test]
fn an_answer_that_shows_is_a_warning() {
    let (project, _folder) = yard::open();
    let code = |prompt, choices| codes(&check(&with_question(&project, prompt, choices)));
    assert_eq!(code("Why?", ["Because the axis of the Earth is tilted", "Because of wind"]), ["long-answer"]);
    assert_eq!(code("What is a Triangle?", ["A triangle", "A round shape"]), ["echoed-word"]);
    assert!(code("Which triangle?", ["The triangle on top", "Both triangles"]).is_empty());
}

#[test]
fn a_warning_that_repeats_is_given_once() {
    let (mut project, _folder) = yard::open();
    for id in ["ada", "bo"] {
        project
            .edit_opponent(id, |it| it.questions.iter_mut().for_each(|it| it.explanation.clear()))
            .unwrap();
    }
    let problem = only(&project);
    assert!(
        problem.message.starts_with("in 6 questions") && problem.message.ends_with("and 3 more"),
        "{problem}"
    );
}

#[test]
fn limits_are_named() {
    let (mut project, _folder) = yard::open();
    let prompt = "é".repeat(limits::PROMPT_CHARS);
    assert_eq!(check(&with_question(&project, &prompt, ["a", "b"])), []);
    assert!(only(&with_question(&project, &(prompt + "?"), ["a", "b"])).message.contains("limit of 4000"));
    project.edit_manifest(|it| it.maps.resize(limits::MAPS + 1, MapEntry::default())).unwrap();
    assert!(check(&project).iter().any(|it| it.code == "limit" && it.message.contains("1001 maps")));
}

#[test]
fn a_small_file_that_would_fill_the_memory_is_refused() {
    let (project, _folder) = yard::open();
    for filler in ["{},".repeat(200_000), "0,".repeat(2_000_000)] {
        assert_eq!(
            only(&with(&project, ADA, "\"questions\": [", &format!("\"questions\": [{filler}"))).code,
            "limit"
        );
    }
}

#[test]
fn null_is_no_text() {
    let (project, _folder) = yard::open();
    assert_eq!(
        build(&with(&project, ADA, "\"Counter\"", "null")).pack.unwrap().maps[0].opponents[0].role,
        ""
    );
}

#[test]
fn reaper_data_is_checked_only_when_the_mode_is_on() {
    let (mut project, _folder) = yard::open();
    assert_eq!(only(&with(&project, MANIFEST, "false", "true")).file, Path::new(REAPER));
    put(&mut project, REAPER, include_str!("../../starter/reaper.json"));
    project.edit_reaper(|it| it.player.hp = 0).unwrap();
    assert_eq!(check(&project), []);
    let problem = only(&with(&project, MANIFEST, "false", "true"));
    assert_eq!((problem.code, &problem.subject), ("bad-rule", &Some(Subject::Rule("player.hp".into()))));
}

#[test]
fn files_saved_again_by_other_editors_give_the_same_pack() {
    let (project, _folder) = yard::open();
    let savers: [fn(String) -> Vec<u8>; 8] = [
        |it| it.replace('ë', "e\u{308}\\u0000").into(),
        |it| it.replace("\"place\"", "\"portrait\": null, \"place\"").into(),
        |it| format!("\u{feff}{it}").into(),
        |it| it.replace('\n', "\r\n").into(),
        |it| it.replace('\n', "\r").into(),
        |it| format!("\u{feff}{it}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |it| format!("\u{feff}{it}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |it| encoding_rs::WINDOWS_1252.encode(&it).0.into(),
    ];
    for (index, save) in savers.into_iter().enumerate() {
        let mut saved = project.clone();
        for path in [MANIFEST, QUIZ, THEMES, ADA, "assets/opponents/cy.json"] {
            put(&mut saved, path, save(text(&project, path)));
        }
        assert!(build(&saved).pack == build(&project).pack, "saver {index}");
    }
}
