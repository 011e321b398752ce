//! H5P.

use serde_json::{Value, json};

use super::*;

pub(super) fn content() -> Value {
    let part =
        |library: &str, params: Value| json!({"library": format!("H5P.{library} 1.8"), "params": params});
    let map = json!({"type": part("Image", json!({"file": {"path": "images/a.png"}, "alt": "A map"}))});
    let nile = json!({"text": "<div>Nile</div>", "correct": true, "tipsAndFeedback": {"chosenFeedback": "A river."}});
    json!({"questions": [
        part("MultiChoice", json!({"question": "<p>Wet?</p>", "media": map, "answers": [{"text": "Gobi"}, nile]})),
        part("MultiChoice", json!({"question": "Wet?", "answers": [nile, {"text": "Gobi"}], "behaviour": {"type": "multi"}})),
        part("TrueFalse", json!({"question": "Chaud ?", "correct": "false", "l10n": {"trueText": "Vrai", "falseText": "Faux"}})),
        part("Blanks", json!({"text": "Fill.", "questions": ["<p>The *Nile/Nil:a river* is wet.</p>"], "behaviour": {"caseSensitive": false}})),
        part("DragText", json!({"textField": "*Ice\\+Yes* is *cold*.", "distractors": "*hot*"})),
        part("Column", json!({"content": [
            {"content": part("AdvancedText", json!({"text": "Read on."}))},
            {"content": part("SingleChoiceSet", json!({"choices": [{"question": "Dry?", "answers": ["Gobi", "Nile"]}]}))},
            {"content": part("SortParagraphs", json!({"taskDescription": "Sort.", "paragraphs": ["Seine", "Nile"]}))},
        ]})),
        part("DragQuestion", json!({"question": {}})),
        part("Crossword", json!({"taskDescription": "Solve."})),
        part("TrueFalse", json!({"question": "Heard?", "correct": "true", "media": {"type": part("Video", json!({"sources": [{}]}))}})),
    ]})
}

fn package(main: &str, content: &Value) -> Vec<u8> {
    let (about, content) = (json!({"title": "Rivers", "mainLibrary": main}).to_string(), content.to_string());
    let entries =
        [("h5p.json", &*about), ("content/content.json", &*content), ("content/images/a.png", "PNG")];
    zip(&entries.map(|it| (it.0, it.1.as_bytes())), CompressionMethod::Deflated)
}

#[test]
fn every_question_of_a_set_is_read_or_named() {
    let bank = read(package("H5P.QuestionSet", &content()));
    assert_eq!(
        bodies(&bank)[1..],
        [
            "Wet? | +Nile | Gobi",
            "Chaud ? | Vrai | *Faux",
            "Fill.\nThe <gap> is wet. | [=Nile =Nil]",
            "<gap> is <gap>. | [*Ice | cold | hot] | [Ice | *cold | hot]",
            "Dry? | *Gobi | Nile",
            "Sort. | Seine < Nile",
        ]
    );
    assert_skipped(&bank, &[(8, "dragging"), (9, "H5P.Crossword"), (10, "a film")]);
    let first = &bank.items[0];
    assert_eq!(
        (answers(&bank)[0], &*first.explanation, first.category.as_deref()),
        ("Nile", "A river.", Some("Rivers"))
    );
    assert_eq!(&*first.pictures["images/a.png"], b"PNG");
    assert_eq!(bodies(&read(content().to_string())), bodies(&bank));
}

#[test]
fn cards_are_terms() {
    let cards =
        json!({"dialogs": [{"text": "<p>perro</p>", "answer": "dog"}, {"text": "gato", "answer": "cat"}]});
    let bank = read_with(package("H5P.Dialogcards", &cards), "--pairs type").unwrap();
    assert_eq!(bodies(&bank), ["perro | =dog", "gato | =cat"]);
}
