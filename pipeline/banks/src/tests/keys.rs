//! Keys: one style for a whole column, and no guess where two fit.

use super::*;

fn sheet(rows: &str) -> String {
    format!("Question,Option 1,Option 2,Option 3,Option 4,Answer\n{rows}")
}

const BOTH_FIT: &str = "One?,2,3,4,1,1\n";

#[test]
fn a_key_that_fits_two_ways_is_refused_with_the_flag_that_settles_it() {
    let error = read_with(sheet(BOTH_FIT), "").unwrap_err();
    assert_eq!(
        (error.code, error.line, error.hint.as_str()),
        ("ambiguous-key", Some(2), "add --key position or --key text")
    );
    assert_eq!(answers(&read_with(sheet(BOTH_FIT), "--key position").unwrap()), ["2"]);
    assert_eq!(answers(&read_with(sheet(BOTH_FIT), "--key text").unwrap()), ["1"]);
    assert_eq!(
        read_with(sheet("Vitamin?,C,A,D,B,A"), "").unwrap_err().hint,
        "add --key letter or --key text"
    );
    assert_eq!(read_with("One?,2,3,4,1,1\nTwo?,4,3,2,1,2", "").unwrap_err().code, "ambiguous-key");
}

#[test]
fn the_other_rows_settle_it() {
    assert_eq!(answers(&read(sheet(&format!("{BOTH_FIT}Tree?,Cod,Oak,Elk,Owl,2")))), ["2", "Oak"]);
    assert_eq!(answers(&read(sheet(&format!("{BOTH_FIT}Tree?,Cod,Oak,Elk,Owl,Oak")))), ["1", "Oak"]);
    assert_eq!(answers(&read(sheet(&format!("{BOTH_FIT}Ten?,5,10,15,20,10")))), ["1", "10"]);
    assert_eq!(answers(&read(sheet("Agreed?,1,2,3,4,3"))), ["3"]);
}

#[test]
fn the_template_settles_it() {
    let kahoot = "Question - max 120 characters,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer(s)";
    assert_eq!(answers(&read(format!("{kahoot}\n{BOTH_FIT}"))), ["2"]);
    let episodes = r#"{"episodes": [{"guest": "G", "questions": [{"question": "One?", "choices": ["2", "3", "4", "1"], "answer": "1"}]}]}"#;
    assert_eq!(answers(&read(episodes)), ["1"]);
}

#[test]
fn a_slip_is_not_read_in_another_style() {
    let bank = read(sheet(
        "Tree?,Cod,Oak,Elk,Owl,Oak\nFish?,Cod,Oak,Elk,Owl,Cod\nSum?,10,20,30,40,2\nTool?,Go,Ada,Perl,Lua,C",
    ));
    assert_eq!(answers(&bank), ["Oak", "Cod"]);
    assert_skipped(&bank, &[(4, "not among"), (5, "not among")]);
    let bank = read(sheet("Tree?,Cod,Oak,Elk,Owl,Oak\nSum?,10,20,30,40,2"));
    assert_eq!(answers(&bank), ["Oak"]);
}

#[test]
fn a_mixed_column_gives_up_only_its_unclear_rows() {
    let rows = "A?,Cod,Oak,Elk,Owl,2\nB?,Cod,Oak,Elk,Owl,3\nC?,Cod,Oak,Elk,Owl,Owl\nD?,Cod,Oak,Elk,Owl,a\n";
    let bank = read(sheet(&format!("{rows}{BOTH_FIT}")));
    assert_eq!(answers(&bank), ["Oak", "Elk", "Owl", "Cod"]);
    assert_skipped(&bank, &[(6, "either of two")]);
}

#[test]
fn keys_may_count_from_zero() {
    let rows = "A?,Cod,Oak,Elk,Owl,0\nB?,Cod,Oak,Elk,Owl,1\nC?,Cod,Oak,Elk,Owl,0\n";
    let bank = read(sheet(rows));
    assert_eq!((answers(&bank), warnings(&bank)), (vec!["Cod", "Oak", "Cod"], vec!["guessed-key"]));
    for text in [
        sheet(&format!("{rows}D?,Cod,Oak,Elk,Owl,4")),
        "question,a,b,c,answer_index\nB?,Cod,Oak,Elk,1".to_owned(),
        r#"[{"question": "B?", "options": ["Cod", "Oak", "Elk"], "answer": 1}]"#.to_owned(),
    ] {
        assert!(read_with(&text, "").unwrap_err().hint.contains("--key index"), "{text}");
        assert!(answers(&read_with(&text, "--key index").unwrap()).contains(&"Oak"));
    }
}

#[test]
fn a_key_is_known_in_any_spelling() {
    for key in
        ["b", "(B)", "B.", "Ｂ", "2.0", "[2]", "Option 2", "option_b", "B) Oak", "2. Oak", " oak ", "OAK."]
    {
        assert_eq!(answers(&read(sheet(&format!("Tree?,Cod,Oak,Elk,Owl,{key}")))), ["Oak"], "{key}");
    }
    assert_skipped(&read(sheet("Tree?,Cod,Oak,Elk,Owl,A) Oak")), &[(2, "not among")]);
    assert_eq!(answers(&read(sheet("Cobalt?,CO,Co,C,Cb,Co"))), ["Co"]);
}

#[test]
fn labels_come_off_choices() {
    for key in ["B", "B) Oak", "Oak"] {
        assert_eq!(
            shown(&read(sheet(&format!("Tree?,A) Cod,B) Oak,C) Elk,,{key}")))),
            ["Tree? | Cod | *Oak | Elk"]
        );
    }
    assert_eq!(
        shown(&read(sheet("Sum?,1 - x,2 - x,,,B\nHalf?,1.5,2.5,,,B"))),
        ["Sum? | 1 - x | *2 - x", "Half? | 1.5 | *2.5"]
    );
}

#[test]
fn an_empty_choice_keeps_its_place() {
    assert_eq!(shown(&read(sheet("Bird?,Cod,,Elk,Owl,4"))), ["Bird? | Cod | Elk | *Owl"]);
    assert_eq!(answers(&read("Question,A,C,D,Answer\nDeer?,Cod,Elk,Owl,C")), ["Elk"]);
}
