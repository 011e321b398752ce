use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use super::*;
use crate::files::{Memory, Store};

/// A results file with the attempts and misses on each of the questions `q0`, `q1` and so on.
fn results(player: &str, xp: u32, counts: &[(u32, u32)]) -> Value {
    let question = |(index, (attempts, misses))| {
        let (id, prompt) = (format!("q{index}"), format!("Question {index}?"));
        json!({"id": id, "prompt": prompt, "opponent": "Reed", "attempts": attempts, "misses": misses})
    };
    let questions: Vec<Value> = counts.iter().copied().enumerate().map(question).collect();
    json!({"format": 1, "project": "rivers", "title": "Rivers", "player": player, "level": 1, "xp": xp, "questions": questions})
}

/// A file of format 2 whose one question, a typed one, got these wrong responses.
fn typed(player: &str, id: &str, wrong: &[(&str, u32)]) -> Value {
    let misses = wrong.iter().map(|it| it.1).sum();
    let mut file = results(player, 10, &[(misses + 1, misses)]);
    let wrong = wrong.iter().map(|(text, count)| json!({"parts": [text], "right": false, "count": count}));
    let right = json!({"parts": ["Nile"], "right": true, "count": 1});
    let question = &mut file["questions"][0];
    (question["kind"], question["topic"]) = (json!("typed"), json!("Africa"));
    question["responses"] = wrong.chain([right]).collect();
    (file["format"], file["player_id"]) = (json!(2), json!(id));
    file
}

fn merged(files: &[Value], format: Format) -> Result<Report, Vec<Diagnostic>> {
    let store = Memory::default();
    let paths: Vec<PathBuf> = (0..files.len()).map(|it| format!("{it}.json").into()).collect();
    paths.iter().zip(files).for_each(|(path, file)| store.write(path, file.to_string().as_bytes()).unwrap());
    merge(&store, &paths, format)
}

fn lines(report: &Report) -> Vec<String> {
    String::from_utf8_lossy(&report.bytes).replace('"', "").lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn a_class_is_listed_by_player_and_by_question_hardest_first() {
    let files = [results("Zoë", 30, &[(1, 0), (2, 2)]), results("=Al", 50, &[(3, 1), (2, 1), (1, 0)])];
    let expected = [
        "'=Al,1,50,3,6,2,67%,33%,100%,,1,50,,,,↗,↗,✓",
        "Zoë,1,30,2,3,2,33%,50%,50%,,1,30,,,,✓,✗,",
        "",
        "Question,Opponent,Players,Attempts,Misses,Missed,Missed by,Id,Commonest wrong answers,Kind,Topic,Number,\
         Key,Right at first try,Right in the end,Discrimination,Topic at first try,To do",
        "Question 1?,Reed,2,4,3,75%,'=Al, Zoë,q1,,single,,2,,0%,50%,,,Teach again",
        "Question 0?,Reed,2,4,1,25%,'=Al,q0,,single,,1,,50%,100%,,,Teach again",
        "Question 2?,Reed,1,1,0,0%,,q2,,single,,3,,100%,100%,,,",
    ];
    assert_eq!(lines(&merged(&files, Format::Csv).unwrap()), expected);
}

#[test]
fn a_workbook_has_a_sheet_for_each_table_and_names_are_text() {
    let report = merged(&[results("=1+1", 30, &[(4, 1)])], Format::Xlsx).unwrap();
    let mut workbook = Xlsx::new(Cursor::new(report.bytes)).unwrap();
    assert_eq!(
        workbook.sheet_names(),
        ["By player", "By question", "What to do", "By topic", "Players by topic", "Players by questions"]
    );
    let players = workbook.worksheet_range("By player").unwrap();
    assert_eq!((&players[(1, 0)], &players[(1, 6)]), (&Data::String("=1+1".into()), &Data::Float(0.75)));
}

#[test]
fn handing_in_again_doubles_nothing() {
    let (early, late) = (results("zoë ", 10, &[(1, 1)]), results("Zoë", 40, &[(2, 1), (1, 0)]));
    let alone = merged(std::slice::from_ref(&late), Format::Csv).unwrap();
    let again = merged(&[late.clone(), early, late], Format::Csv).unwrap();
    assert_eq!((lines(&again), again.warnings), (lines(&alone), vec![]));
}

#[test]
fn files_that_cannot_be_one_players_get_a_row_each_and_a_warning() {
    let sam = |xp, counts| results("Sam", xp, counts);
    let cases = [
        ("a miss is gone", vec![sam(10, &[(1, 1)]), sam(20, &[(1, 0), (1, 0)])]),
        ("a right answer is gone", vec![sam(10, &[(1, 0)]), sam(0, &[(2, 2)])]),
        ("other questions", vec![sam(10, &[(1, 0)]), sam(20, &[(0, 0), (1, 0), (1, 0)])]),
        ("XP fell with no new run", vec![sam(60, &[(2, 0)]), sam(20, &[(3, 1)])]),
        ("both lead to a third", vec![sam(10, &[(1, 0)]), sam(0, &[(1, 1)]), sam(20, &[(3, 1)])]),
    ];
    for (case, files) in cases {
        let report = merged(&files, Format::Csv).unwrap();
        let codes: Vec<_> = report.warnings.iter().map(|it| it.code).collect();
        assert_eq!((report.players, codes), (2, vec!["same-name"]), "{case}");
        assert!(lines(&report)[1].starts_with("Sam (2),"), "{case}");
    }
    let new_run = merged(&[sam(60, &[(2, 0)]), sam(10, &[(3, 0)])], Format::Csv).unwrap();
    assert_eq!(
        (lines(&new_run)[0].as_str(), new_run.players),
        ("Sam,1,10,1,3,0,100%,100%,100%,,1,10,,,,✓", 1)
    );
}

#[test]
fn ids_tell_namesakes_apart_and_follow_a_player_through_updates() {
    let rows =
        |files: &[Value]| merged(files, Format::Csv).map(|it| (it.players, it.warnings.len())).unwrap();
    let sam = typed("Sam", "a", &[("Congo", 2)]);
    assert_eq!(rows(&[sam.clone(), typed("Sam", "b", &[("Congo", 2)])]), (2, 1));
    assert_eq!(
        rows(&[sam.clone(), results("Sam", 10, &[(1, 0)])]),
        (1, 0),
        "the game was of format 1 before"
    );
    let mut earlier = typed("Sam", "a", &[]);
    earlier["questions"][0]["id"] = json!("since-removed");
    assert_eq!(rows(&[sam, earlier]), (1, 0));
}

#[test]
fn the_commonest_wrong_responses_are_shown_as_text() {
    let files = [
        results("Al", 0, &[(1, 1)]),
        typed("Bo", "b", &[("Congo", 2), ("=1+1", 4), ("Zambezi", 1)]),
        typed("Cy", "c", &[("congo", 1), ("Niger", 2)]),
    ];
    let csv = String::from_utf8(merged(&files, Format::Csv).unwrap().bytes).unwrap();
    assert!(
        csv.contains("\"'=1+1 (4×)\nCongo (3×)\nNiger (2×)\nZambezi (1×)\",\"typed\",\"Africa\""),
        "{csv}"
    );
}

#[test]
fn a_folder_gives_its_results_however_they_were_saved_and_nothing_else() {
    let (store, text) = (Memory::default(), |name| format!("\r\n{}\r\n\r\n", results(name, 0, &[])));
    let utf_16 = format!("\u{feff}{}", text("Bo")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(_, Vec<u8>); 5] = [
        ("in/al.JSON", text("Al").into()),
        ("in/late/bo.txt", utf_16),
        ("in/notes.txt", "Cy was away".into()),
        ("in/._al.JSON", b"\0\x05\x16\x07".into()),
        ("._cy.json", b"\0\x05\x16\x07".into()),
    ];
    files.iter().for_each(|(path, bytes)| store.write(Path::new(path), bytes).unwrap());
    store.write(Path::new("empty/._al.json"), b"").unwrap();
    assert_eq!(find(&store, &["empty".into()]).unwrap_err().message, "holds no results files");
    let paths = find(&store, &["in".into(), "._cy.json".into()]).unwrap();
    let report = merge(&store, &paths, Format::Csv).unwrap();
    assert_eq!((report.players, report.warnings), (2, vec![]));
}

#[test]
fn every_unusable_file_is_named() {
    let mut stranger = results("Al", 0, &[]);
    stranger["project"] = json!("trees");
    let files = [stranger, results("Bo", 0, &[]), json!({"format": 99}), json!("cut"), results("Cy", 0, &[])];
    let errors = merged(&files, Format::Csv).unwrap_err();
    let named: Vec<_> =
        errors.iter().map(|it| (it.code, it.file.file_name().unwrap().to_str().unwrap())).collect();
    assert_eq!(named, [("newer-format", "2.json"), ("bad-results", "3.json"), ("other-project", "0.json")]);
}

#[test]
fn an_archive_gives_its_results_and_a_bad_file_in_it_stops_no_other() {
    let [al, bo] = ["Al", "Bo"].map(|name| results(name, 0, &[(1, 0)]).to_string());
    let entries =
        [("Al_12/a.json", &*al), ("Bo_13/b.txt", &bo), ("Cy_14/c.json", &al[..30]), ("marks.txt", "none")];
    let (store, zip) = (Memory::default(), pokelenny_files::archive::write);
    store.write(Path::new("in/all.zip"), &zip(entries.map(|it| (it.0, it.1.as_bytes())).to_vec())).unwrap();
    store.write(Path::new("in/photos.zip"), &zip(vec![("a.jpg", b"")])).unwrap();
    let analysis = gather(&store, &find(&store, &["in".into()]).unwrap(), None).analysis();
    assert_eq!(Vec::from_iter(analysis.players.iter().map(|it| &it.name)), ["Al", "Bo"]);
    assert!(matches!(&analysis.left_out[..], [only] if only.starts_with("c.json is damaged")));
}

#[test]
fn names_and_answers_stay_text_in_the_page_and_in_json() {
    let hostile = "<img src=x onerror=\"alert(1)\">";
    let files = [typed(hostile, "a", &[("</td><script>", 1)])];
    let page = String::from_utf8(merged(&files, Format::Html).unwrap().bytes).unwrap();
    assert!(page.contains("&lt;img src=x") && page.contains("&lt;/td&gt;&lt;script&gt;"));
    assert!(!page.contains("<img") && !page.contains("<script"));
    let json: Value = serde_json::from_slice(&merged(&files, Format::Json).unwrap().bytes).unwrap();
    assert_eq!((&json["format"], &json["players"][0]["name"]), (&json!(1), &json!(hostile)));
    assert_eq!(json["players"][0]["marks"], json!(["learnt"]));
}
