//! Ways of writing a bank that no template foresees. Each is read rightly or reported, never misread.

use super::*;

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) -> Bank {
    let bank = read(text);
    assert_eq!(shown(&bank), expected, "{text}");
    bank
}

#[test]
fn choices_in_one_cell_part_at_their_labels_or_quotes() {
    for cell in [
        "A) Oak, red B) Elm C) Ash",
        "A. Oak, red, B. Elm, C. Ash",
        "a-> Oak, red || b-> Elm || c-> Ash",
        "Oak, red || Elm || Ash",
        r#"{""A"":""Oak, red"",""B"":""Elm"",""C"":""Ash""}"#,
        "{'b': 'Elm', 'a': 'Oak, red', 'c': 'Ash'}",
    ] {
        assert_reads(&format!("MCQ,Choices,Correct\nTree?,\"{cell}\",B"), &["Tree? | Oak, red | *Elm | Ash"]);
    }
    assert_reads("Question,Options,Answer\nList?,[1]|[2],B", &["List? | [1] | *[2]"]);
    let bank = assert_reads(
        "Question,Options,Answer\nSum?,\"1,000, 2,000\",B\nTree?,\"Cod, Oak\",B\nFish?,\"Cod, Oak\",A\nCity?,\"Rome, Italy, Oslo\",B",
        &["Sum? | 1,000 | *2,000", "Tree? | Cod | *Oak", "Fish? | *Cod | Oak"],
    );
    assert_skipped(&bank, &[(5, "more commas")]);
}

#[test]
fn letters_may_be_of_other_alphabets() {
    for letters in ["Α,Β,Γ", "أ,ب,ج", "ก,ข,ค", "ア,イ,ウ", "А,Б,В", "א,ב,ג"] {
        let key = letters.split(',').nth(1).unwrap();
        assert_reads(
            &format!("Question,{letters},Answer\nTree?,Cod,Oak,Elk,{key}"),
            &["Tree? | Cod | *Oak | Elk"],
        );
    }
}

#[test]
fn a_letter_that_looks_like_b_is_the_choice_whose_label_it_looks_like() {
    let (latin, cyrillic) = ("B", "\u{412}");
    for (letters, key, right) in [
        (["A", "B", "C"], cyrillic, "Oak"),
        (["\u{410}", cyrillic, "\u{421}"], latin, "Oak"),
        (["\u{410}", "Б", cyrillic], latin, "Elk"),
        (["\u{410}", "Б", cyrillic], cyrillic, "Elk"),
    ] {
        let [a, b, c] = letters;
        for text in [
            format!("Question,{a},{b},{c},Answer\nWhich?,Cod,Oak,Elk,{key}"),
            format!("Which?\n{a}) Cod\n{b}) Oak\n{c}) Elk\nANSWER: {key}"),
        ] {
            assert_eq!(answers(&read(&text)), [right], "{text}");
        }
    }
}

#[test]
fn numbers_that_belong_to_a_choice_stay_on_it() {
    assert_reads(
        "Question;A;B;Answer\nRatio?;1 : 2;2 : 3;B\nLiga?;1. Liga;2. Liga;B",
        &["Ratio? | 1 : 2 | *2 : 3", "Liga? | 1. Liga | *2. Liga"],
    );
}

#[test]
fn positions_that_could_count_from_zero_are_announced() {
    let sheet = "Question,A,B,C,Answer\nFish?,Cod,Oak,Elk,1\nTree?,Cod,Oak,Elk,2\n";
    assert_eq!(warnings(&read(sheet)), ["guessed-key"]);
    assert_eq!(warnings(&read(format!("{sheet}Deer?,Cod,Oak,Elk,3"))), [""; 0]);
}

#[test]
fn a_right_choice_that_is_a_small_number_is_no_position() {
    let rows = "1+1?,2,3,4,5\n1+2?,3,4,5,6\n2+2?,4,1,2,3\n";
    let bank = read(format!("Question,Correct Answer,Option 2,Option 3,Option 4\n{rows}"));
    assert_eq!(answers(&bank), ["2", "3", "4"]);
    let bank = read("Question,Answer,Option 1,Option 2,Option 3\n1+1?,2,3,4,5\n1+2?,3,4,5,6\n5+5?,10,1,2,3");
    assert_eq!((bank.items.len(), warnings(&bank)), (0, vec!["unknown-keys"]));
}

#[test]
fn each_choice_may_have_a_mark_beside_it() {
    for header in ["Answer 1,Correct,Answer 2,Correct", "Option A,Correct A,Option B,Correct B"] {
        let text = format!("Question,{header}\nTree?,Cod,0,Oak,1\nFish?,Cod,TRUE,Oak,\nBoth?,Cod,x,Oak,x");
        assert_eq!(bodies(&read(text)), ["Tree? | Cod | *Oak", "Fish? | *Cod | Oak", "Both? | +Cod | +Oak"]);
    }
}

#[test]
fn two_keys_must_agree() {
    let text = "Question,A,B,Correct Option,Correct Answer\nTree?,Cod,Oak,B,Oak\nFish?,Cod,Oak,B,Cod";
    assert_skipped(&assert_reads(text, &["Tree? | Cod | *Oak"]), &[(3, "two keys")]);
}

#[test]
fn a_key_may_give_label_and_text_in_any_way() {
    for key in ["B (Oak)", "B Oak", "Option B: Oak"] {
        assert_reads(&format!("Question,A,B,Answer\nTree?,Cod,Oak,{key}"), &["Tree? | Cod | *Oak"]);
    }
}

#[test]
fn a_row_whose_cells_have_slipped_is_skipped() {
    for (header, good, slipped) in [
        ("Question,A,B,C,Answer,Why", "Deer?,Cod,Oak,Elk,3,So.", "If x=1, what is x+1?,1,2,3,2"),
        ("Question,A,B,C,Answer,Points", "Deer?,Cod,Oak,Elk,3,1", "Tree?,Cod,Oak,2,1"),
        ("", "Deer?,Cod,Oak,Elk,C", "In May, Name a tree.,Cod,Oak,Elk,B"),
    ] {
        let bank = read(format!("{header}\n{good}\n{good}\n{good}\n{slipped}"));
        assert_eq!(answers(&bank), ["Elk"; 3]);
        assert_skipped(&bank, &[(5, "line up")]);
    }
}

#[test]
fn no_choice_is_lost_to_a_misspelt_or_merged_header() {
    for header in ["Option A,Optoin B,Option C", "Option A,Option B,Opton C", "Otion A,Option B,Option C"] {
        let text = format!("Question,{header},Answer\nTree?,Cod,Oak,Elk,B");
        assert_eq!(warnings(&assert_reads(&text, &["Tree? | Cod | *Oak | Elk"])), ["guessed-columns"]);
    }
    assert_reads(
        "Question,Correct answer,Wrong answers,,\nTree?,Oak,Cod,Elk,Owl",
        &["Tree? | *Oak | Cod | Elk | Owl"],
    );
}

#[test]
fn a_second_header_orders_the_rows_below_it() {
    assert_reads(
        "Question,A,B,Answer\nTree?,Cod,Oak,B\nQuestion,Answer,A,B\nThird letter?,B,X,C",
        &["Tree? | Cod | *Oak", "Third letter? | X | *C"],
    );
}

#[test]
fn signs_for_true_and_false_count_only_as_a_column() {
    for [yes, no] in [["V", "F"], ["O", "X"], ["√", "×"]] {
        let bank = read(format!("Question,Answer\nIce is cold.,{yes}\nFire is cold.,{no}"));
        assert_eq!(answers(&bank), ["True", "False"]);
    }
    assert_reads("Question;Réponse\nFroid ?;Oui", &["Froid ? | *Oui | Non"]);
    assert_eq!(answers(&read("Question,Answer\nIron?,Fe\nFluorine?,F\nGold?,Au")), ["Fe", "F", "Au"]);
}

#[test]
fn a_printed_test_reads_as_aiken() {
    for choices in ["A. Cod B. Oak C. Elk D. Owl", "A) Cod\tB) Oak\nC) Elk\tD) Owl"] {
        assert_reads(&format!("Deer?\n{choices}\nAnswer: C"), &["Deer? | Cod | Oak | *Elk | Owl"]);
    }
    assert_reads("**Who?**\nA. Al B. Cole\nB. Jo C. Day\n**Answer: B**", &["Who? | Al B. Cole | *Jo C. Day"]);
    let bank = assert_reads("Name: ___\n1. Tree?\nA. Cod\nB. Oak\nAnswer: B (Oak)", &["Tree? | Cod | *Oak"]);
    assert_eq!(warnings(&bank), [""; 0]);
    for (key, why) in [("A\nANSWER: B", "disagree"), ("A or B", "several right")] {
        assert_skipped(&read(format!("Alive?\nA) Cod\nB) Oak\nANSWER: {key}")), &[(1, why)]);
    }
}

#[test]
fn gift_signs_within_an_answer_are_text() {
    let bank =
        assert_reads("Whose? {=it&#039;s ~its}\n\nSolve. {\n~x = 1\n~none\n}", &["Whose? | *it's | its"]);
    assert_skipped(&bank, &[(3, "no key")]);
}

#[test]
fn a_blank_moodle_answer_is_passed_over() {
    let answer = |credit, text| format!("<answer fraction='{credit}'><text>{text}</text></answer>");
    let answers = [answer(0, "Cod"), answer(0, ""), answer(100, "Oak")].concat();
    let prompt = "<questiontext><text>Tree?</text></questiontext>";
    assert_reads(
        &format!("<quiz><question type='multichoice'>{prompt}{answers}</question></quiz>"),
        &["Tree? | Cod | *Oak"],
    );
}

#[test]
fn labelled_json_choices_are_in_the_order_of_their_labels() {
    for choices in [r#""options": {"c": "Oak", "a": "Cod"}"#, r#""C": "Oak", "A": "Cod""#] {
        assert_reads(
            &format!(r#"[{{"question": "Tree?", {choices}, "answer": "C"}}]"#),
            &["Tree? | Cod | *Oak"],
        );
    }
}

#[test]
fn choices_in_two_languages_are_counted_once() {
    let header = "question_en,question_nl,option_a_en,option_a_nl,option_b_en,option_b_nl,answer";
    assert_reads(&format!("{header}\nTree?,Boom?,Owl,Uil,Oak,Eik,B"), &["Tree? | Owl | *Oak"]);
}

#[test]
fn a_second_right_answer_is_not_dropped() {
    let text = "Question,Correct Answer,Correct Answer 2,Wrong 1\nTree?,Oak,,Cod\nTrees?,Oak,Elm,Cod";
    assert_eq!(bodies(&read(text)), ["Tree? | *Oak | Cod", "Trees? | +Oak | +Elm | Cod"]);
}

#[test]
fn labels_that_are_not_the_files_habit_get_a_warning() {
    let start = "Question,A,B,Answer\nWho?,A. Lincoln,B. Franklin,A\n";
    let bank = read(format!("{start}Tree?,Cod,Oak,B"));
    assert_eq!((warnings(&bank), bank.warnings[0].line), (vec!["choice-labels"], Some(2)));
    assert!(read(format!("{start}Tree?,A. Cod,B. Oak,B")).warnings.is_empty());
}

#[test]
fn text_that_was_saved_garbled_gets_a_warning() {
    let bank = |drink: &str| read(format!("Question,A,B,Answer\nDrink?,{drink},Oak,A"));
    assert_eq!((answers(&bank("CafÃ©")), warnings(&bank("CafÃ©"))), (vec!["CafÃ©"], vec!["garbled-text"]));
    for drink in ["Café", "SÃO JOÃO", "Чай", "½ × ¾", "3×½", "Spaß…", "CAFÉ’S", "Gâteau"] {
        assert!(bank(drink).warnings.is_empty(), "{drink}");
    }
}
