//! JSON banks.

use super::*;

#[test]
fn open_trivia_reads_alike_in_each_encoding() {
    for [category, question, right, wrong] in [
        ["Food &amp; Drink", "Is caf&eacute; 1+1 &#039;hot&#039;?", "90&deg;", "&lt;b&gt;"],
        ["Food%20%26%20Drink", "Is%20caf%C3%A9%201%2B1%20%27hot%27%3F", "90%C2%B0", "%3Cb%3E"],
        ["Food+%26+Drink", "Is+caf%C3%A9+1%2B1+%27hot%27%3F", "90%C2%B0", "%3Cb%3E"],
        ["Rm9vZCAmIERyaW5r", "SXMgY2Fmw6kgMSsxICdob3QnPw==", "OTDCsA==", "PGI+"],
    ] {
        let list = serde_json::json!([
            {"category": category, "question": question, "correct_answer": right, "incorrect_answers": [wrong]}
        ]);
        for json in [serde_json::json!({"response_code": 0, "results": list}), list] {
            let bank = read(json.to_string());
            assert_eq!(shown(&bank), ["Is café 1+1 'hot'? | *90° | <b>"]);
            assert_eq!((bank.items[0].category.as_deref(), bank.warnings.len()), (Some("Food & Drink"), 0));
        }
    }
}

#[test]
fn plain_text_is_not_taken_for_an_encoding() {
    let bank = read(
        r#"[{"question": "2+2", "correct_answer": 4, "incorrect_answers": ["1+4", "50%25"]},
            {"question": "What is &amp;lt; here?", "correct_answer": "Rome", "incorrect_answers": ["Oslo"]}]"#,
    );
    assert_eq!(shown(&bank), ["2+2 | *4 | 1+4 | 50%25", "What is &lt; here? | *Rome | Oslo"]);
}

#[test]
fn a_guest_is_an_opponent_and_a_bad_question_has_its_line() {
    let bank = read(
        r#"{"episodes": [{"guest": "Ana Río", "title": "On maps", "category": "Geography", "url": "x", "questions": [
            {"question": "Wet?", "choices": ["Gobi", "Nile"], "answer": "Nile", "explanation": "Water.", "difficulty": "easy"},
            {"question": "Dry?", "choices": ["Gobi", "Nile"], "answer": "Sahara"},
            {"question": "Hot?", "choices": ["Gobi", "Nile"]},
            {"choices": ["Gobi", "Nile"], "answer": "Nile"}]},
          {"guest": "Nobody", "title": "No questions", "questions": []}]}"#,
    );
    let item = &bank.items[0];
    let names = [&item.opponent, &item.opponent_role, &item.category].map(|it| it.as_deref().unwrap());
    assert_eq!(
        (names, item.explanation.as_str(), item.line),
        (["Ana Río", "On maps", "Geography"], "Water.", 2)
    );
    assert_skipped(&bank, &[(3, "not among"), (4, "no key"), (5, "prompt is empty")]);
}

#[test]
fn other_lists_of_questions_read_too() {
    for json in [
        "{\"prompt\": \"Wet?\", \"choices\": [\"Gobi\", \"Nile\"], \"answer\": \"Nile\"}\n",
        r#"{"quiz": [{"question": "Wet?", "answers": {"a": "Gobi", "b": "Nile"}, "correctAnswer": "b"}]}"#,
        r#"[{"question": "Wet?", "A": "Gobi", "B": "Nile", "answer": "B"}]"#,
        r#"[{"text": "Wet?", "answers": [{"text": "Gobi", "correct": false}, {"text": "Nile", "isCorrect": true}]}]"#,
    ] {
        assert_eq!(shown(&read(json)), ["Wet? | Gobi | *Nile"], "{json}");
    }
}

#[test]
fn a_statement_needs_no_choices() {
    let bank = read(r#"[{"text": "Ice is <b>hot</b> at $0^\\circ$.", "correct_answer": false}]"#);
    assert_eq!(bodies(&bank), [r"Ice is <b>hot</b> at \(0^\circ\). | True | *False"]);
}

#[test]
fn a_list_of_keys_ticks_choices_unless_it_could_mean_something_else() {
    let bank = read(
        r#"[{"question": "Wet?", "choices": ["Nile", "Gobi", "Congo"], "correct": ["Nile", "Congo"]},
            {"question": "<p>Dry?</p>", "correct_answer": ["<i>Gobi</i>", "Thar"], "incorrect_answers": ["Nile"]},
            {"question": "Sort.", "type": "cloze", "choices": ["a", "b", "c"], "correct": ["a", "b", "c"]},
            {"question": "Which?", "pick_from": ["Nile", "Gobi"], "answer": "Nile"}]"#,
    );
    assert_eq!(bodies(&bank), ["Wet? | +Nile | Gobi | +Congo", "Dry? | +<i>Gobi</i> | +Thar | Nile"]);
    assert_skipped(&bank, &[(3, "list of keys"), (4, "choices were not found")]);
}

#[test]
fn printed_questions_keep_their_kinds() {
    let line = |kind, rest| {
        format!(
            r#"{{"prompt": "Q", "kind": "{kind}", "shuffle": "all", "pictures": 0, "formulas": 0, {rest}}}"#
        )
    };
    let lines = [
        line("single", r#""choices": ["2", "1"], "key": ["1"]"#),
        line("number", r#""choices": ["2"], "key": ["2"], "tolerance": 0.5, "unit": "m""#),
        line("order", r#""choices": ["a", "b"], "key": ["a", "b"]"#),
        line("match", r#""choices": ["x", "y"], "key": ["x", "x"], "stems": ["a", "b"]"#),
        line("gaps", r#""choices": ["a", "b"], "key": ["a"]"#),
    ];
    let bank = read(lines.join("\n"));
    assert_eq!(bodies(&bank), ["Q | 2 | *1", "Q | #2±0.5 m", "Q | a < b", "Q | a → x | b → x | y"]);
    assert_skipped(&bank, &[(5, "not enough")]);
}

#[test]
fn broken_json_names_its_line() {
    let error = read_with("// Rivers\n[{\"question\": \"Wet?\"},\n]", "").unwrap_err();
    assert_eq!((error.code, error.line), ("bad-json", Some(3)));
}

#[test]
fn code_beside_a_prompt_is_shown_and_a_number_called_code_is_not() {
    let bank = read(
        r#"[{"question": "Prints?", "code": "if a:\n  print($b$)", "choices": ["1", "x"], "answer": "x"},
            {"question": "Wet?", "code": "Q-17", "choices": ["Nile", "Gobi"], "answer": "Nile"}]"#,
    );
    let prompts: Vec<_> = bank.items.iter().map(|it| it.body().prompt.markup().to_owned()).collect();
    assert_eq!(prompts, ["Prints?\n<pre>if a:\n  print($b$)</pre>", "Wet?"]);
}
