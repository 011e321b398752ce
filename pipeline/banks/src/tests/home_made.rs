//! JSON that people wrote for quizzes of their own.

use super::*;

pub(super) const SHAPES: &[(&str, &str)] = &[
    (r#"{"q": "Wet?", "o": ["Nile", "Gobi"], "a": 0}"#, "Wet? | *Nile | Gobi"),
    (r#"{"q": "Wet?", "a": ["Nile", "Gobi"], "c": 0}"#, "Wet? | *Nile | Gobi"),
    (r#"{"q": "Wet?", "a": "Nile", "b": "Gobi", "c": "Thar", "correct": "a"}"#, "Wet? | *Nile | Gobi | Thar"),
    (
        r#"{"q": "Wet?", "answers": [{"answer": "Gobi", "t": 0}, {"answer": "Nile", "t": 1}]}"#,
        "Wet? | Gobi | *Nile",
    ),
    (r#"{"question": {"text": "Wet?"}, "options": {"Gobi": false, "Nile": true}}"#, "Wet? | Gobi | *Nile"),
    (
        r#"{"question": "Wet?", "options": [{"id": 2, "text": "Nile"}, {"id": 1, "text": "Gobi"}], "answer": 2}"#,
        "Wet? | *Nile | Gobi",
    ),
    (
        r#"{"question": "Wet?", "options": [{"label": "A", "value": "Gobi"}, {"label": "B", "value": "Nile"}], "answer": "B"}"#,
        "Wet? | Gobi | *Nile",
    ),
    (
        r#"{"question": "Wet?", "choices": ["Nile", "Gobi", "Congo"], "correct": [true, false, true]}"#,
        "Wet? | +Nile | Gobi | +Congo",
    ),
    (
        r#"{"question": "Wet?", "answers": [{"code": "x", "correct": true}, {"code": "y"}]}"#,
        "Wet? | *<pre>x</pre> | <pre>y</pre>",
    ),
    (
        r#"{"q": "Wet?", "o": [{"answerText": "Gobi"}, {"answerText": "Nile", "isCorrect": "true"}]}"#,
        "Wet? | Gobi | *Nile",
    ),
    (
        r#"{"q": "Wet?", "o": [{"text": "Gobi", "score": 0}, {"text": "Nile", "score": 2}]}"#,
        "Wet? | Gobi | *Nile",
    ),
    (r#"{"q": "Wet?", "o": [["Gobi", false], ["Nile", true]]}"#, "Wet? | Gobi | *Nile"),
    (r#"{"statement": "Ice is hot.", "isTrue": false}"#, "Ice is hot. | True | *False"),
    (r#"{"question": "Wet?", "type": "short_answer", "answers": ["Nile", "Nil"]}"#, "Wet? | =Nile =Nil"),
    (
        r#"{"question": "___ is ____.", "type": "fill_in_the_blank", "answer": ["Ice", "cold"]}"#,
        "<gap> is <gap>. | [=Ice] | [=cold]",
    ),
    (
        r#"{"question": "Long?", "type": "numeric", "answers": [{"range": [4, 6], "correct": true}, {"value": 9}]}"#,
        "Long? | #5±1",
    ),
    (
        r#"{"question": "Pair.", "pairs": [{"left": "Egypt", "right": "Nile"}, ["Iraq", "Tigris"]]}"#,
        "Pair. | Egypt → Nile | Iraq → Tigris",
    ),
    (
        r#"{"question": "Sort.", "type": "ordering", "choices": ["Nile", "Seine"], "correct": ["Seine", "Nile"]}"#,
        "Sort. | Seine < Nile",
    ),
];

pub(super) const TRANSLATED: &[&str] = &[
    r#"[{"question": {"en": "Wet?", "fr": "Humide ?"}, "options": {"en": ["Nile", "Sand"], "fr": ["Nil", "Sable"]}, "answer": 0}]"#,
    r#"[{"question_en": "Wet?", "question_fr": "Humide ?", "options": [{"en": "Nile", "fr": "Nil"}, {"en": "Sand", "fr": "Sable"}], "answer": 0}]"#,
    r#"[{"id": 1, "en": {"q": "Wet?", "o": ["Nile", "Sand"]}, "fr": {"q": "Humide ?", "o": ["Nil", "Sable"]}, "answer": 0}]"#,
    r#"{"en": [{"q": "Wet?", "o": ["Nile", "Sand"], "a": 0}], "fr": [{"q": "Humide ?", "o": ["Nil", "Sable"], "a": 0}]}"#,
    r#"[{"lang": "en", "q": "Wet?", "o": ["Nile", "Sand"], "a": 0}, {"lang": "fr", "q": "Humide ?", "o": ["Nil", "Sable"], "a": 0}]"#,
];

#[test]
fn a_fields_name_may_spell_out_its_umlauts() {
    let bank =
        read(r#"[{"frage": "Hauptstadt von Peru?", "loesung": "Lima", "erklaerung": "An der Küste."}]"#);
    assert_eq!((answers(&bank), bank.items[0].explanation.as_str()), (vec!["Lima"], "An der Küste."));
}

#[test]
fn every_shape_reads() {
    for (json, expected) in SHAPES {
        assert_eq!(bodies(&read(format!("[{json}]"))), [*expected], "{json}");
    }
}

#[test]
fn one_language_is_read_and_the_others_are_named() {
    for json in TRANSLATED {
        let (first, french) = (read(json), read_with(json, "--language fr-CA").unwrap());
        assert_eq!(
            [shown(&first), shown(&french)],
            [["Wet? | *Nile | Sand"], ["Humide ? | *Nil | Sable"]],
            "{json}"
        );
        assert_eq!(first.languages, ["en", "fr"]);
        assert!(
            first.warnings[0].hint.contains("--language fr")
                && !warnings(&french).contains(&"several-languages")
        );
    }
    let later = read_with(TRANSLATED[3].replace(r#""fr""#, "\n\n\"fr\""), "--language fr").unwrap();
    assert_eq!(later.items[0].line, 3);
}

#[test]
fn what_holds_a_list_names_its_topic() {
    let question = SHAPES[0].0;
    for json in [
        format!(r#"{{"quiz": {{"Rivers": {{"q1": {question}}}, "Seas": [{question}]}}}}"#),
        format!(
            r#"[{{"name": "Rivers", "items": [{question}]}}, {{"title": "Seas", "options": {{}}, "quiz": [{question}]}}]"#
        ),
    ] {
        let bank = read(&json);
        assert_eq!(
            bank.items.iter().map(|it| it.category.as_deref()).collect::<Vec<_>>(),
            [Some("Rivers"), Some("Seas")]
        );
        assert!(bank.items.iter().all(|it| it.source.lines().any(|it| it.1.contains("Wet?"))));
    }
}
