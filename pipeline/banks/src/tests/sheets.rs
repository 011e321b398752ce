//! Text sheets: separators, headers, templates, and sheets with no header.

use super::*;
use crate::{Role, preview};

const RIVERS: [&str; 3] = [
    "Which river is in Egypt? | Congo | *Nile | Niger",
    "Which river is in Paris? | *Seine | Loire | Rhône",
    "Which river is in Rome? | Po | Arno | *Tiber",
];

/// The three questions of `RIVERS`, each as `row` with its parts filled in.
fn sheet(header: &str, row: &str) -> String {
    let mut text = format!("{header}\n");
    for (number, question) in RIVERS.iter().enumerate() {
        let parts: Vec<&str> = question.split(" | ").collect();
        let index = parts[1..].iter().position(|it| it.starts_with('*')).unwrap();
        let mut line = row.to_owned();
        for (name, value) in [
            ("{q}", parts[0]),
            ("{a}", parts[1]),
            ("{b}", parts[2]),
            ("{c}", parts[3]),
            ("{text}", parts[index + 1]),
            ("{letter}", ["A", "B", "C"][index]),
            ("{position}", &(index + 1).to_string()),
            ("{index}", &index.to_string()),
            ("{n}", &(number + 1).to_string()),
        ] {
            line = line.replace(name, value.trim_start_matches('*'));
        }
        text += &(line + "\n");
    }
    text
}

#[track_caller]
fn assert_rivers(text: &str) -> Bank {
    let bank = read(text);
    assert_eq!(shown(&bank), RIVERS, "{text}");
    assert_skipped(&bank, &[]);
    bank
}

#[test]
fn headers_come_in_any_order_case_and_language() {
    for (header, row) in [
        ("QUESTION,OPTION A,OPTION B,OPTION C,ANSWER", "{q},{a},{b},{c},{letter}"),
        ("correct,c,b,a,prompt", "{letter},{c},{b},{a},{q}"),
        ("id,question_text,answer1,answer2,answer3,correct_answer,level", "{n},{q},{a},{b},{c},{position},1"),
        ("Nr.;Frage;Antwort A;Antwort B;Antwort C;Richtige Antwort", "{n};{q};{a};{b};{c};{letter}"),
        ("Pregunta|Respuesta correcta|Opción 1|Opción 2|Opción 3", "{q}|{text}|{a}|{b}|{c}"),
        ("Énoncé\tChoix 1\tChoix 2\tChoix 3\tBonne réponse", "{q}\t{a}\t{b}\t{c}\t{position}"),
        ("题目,选项A,选项B,选项C,答案", "{q},{a},{b},{c},{letter}"),
        ("Вопрос;Вариант 1;Вариант 2;Вариант 3;Правильный ответ", "{q};{a};{b};{c};{position}"),
        ("Câu hỏi,Đáp án A,Đáp án B,Đáp án C,Đáp án đúng", "{q},{a},{b},{c},{letter}"),
        ("Question,Text,Answer,Answer,Answer,Key", "{n},{q},{a},{b},{c},{letter}"),
        ("question,option0,option1,option2,answer", "{q},{a},{b},{c},{index}"),
        ("Question,Choices,,,Answer\n,A,B,C,", "{q},{a},{b},{c},{letter}"),
        ("Question,Answers,,,\nQuestion,A,B,C,Key", "{q},{a},{b},{c},{letter}"),
        ("Question (write here),A,B,C,Correct option A-C", "{q},{a},{b},{c},{letter}"),
        ("question en,option a en,option b en,option c en,answer", "{q},{a},{b},{c},{letter}"),
        ("My quiz,,,,\nAuthor:,Ms Reed\n\nQuestion,A,B,C,Answer", "{q},{a},{b},{c},{letter}\n,,,,"),
        ("question,options,answer", "{q},{a}|{b}|{c},{text}"),
        ("question,options,answer", "{q},\"['{a}', '{b}', '{c}']\",{text}"),
        ("| Question | A | B | C | Answer |\n|---|---|---|---|:--:|", "| {q} | {a} | {b} | {c} | {letter} |"),
    ] {
        assert_eq!(warnings(&assert_rivers(&sheet(header, row))), [""; 0], "{header}");
    }
}

#[test]
fn columns_without_known_headers_are_guessed_aloud() {
    for (header, row) in [
        ("", "{q},{a},{b},{c},{letter}"),
        ("", "{q};{a};{b};{c};{position}"),
        ("", "{q}\t{a}\t{b}\t{c}\t{text}"),
        ("", "{q},{letter},{a},{b},{c}"),
        ("", "{q},{text},{a},{b},{c}"),
        ("", "{position},{q},{a},{b},{c}"),
        ("", "{n},Rivers,{q},{a},{b},{c},{position},20"),
        ("", "{q},easy,{a},{b},{c},30,{letter}"),
        ("", "{q},{letter},{a},{b},{c},The {text} has run through that place for a very long time."),
        ("", "{q}#{a}#{b}#{c}#{letter}"),
        ("Week 3", "{q},{a},{b},{c},{letter}) {text}"),
        ("Swali,Chaguo 1,Chaguo 2,Chaguo 3,Jibu", "{q},{a},{b},{c},{position}"),
        ("Question,A,B,C,Jibu", "{q},{a},{b},{c},{letter}"),
        ("Swali,A,B,C,Answer", "{q},{a},{b},{c},{letter}"),
        ("question,a1,a2,a3,correct,visited", "{q},{a},{b},{c},{position},0"),
        ("Question,Options,,,Answer", "{q},{a},{b},{c},{text}"),
    ] {
        assert_eq!(warnings(&assert_rivers(&sheet(header, row))), ["guessed-columns"], "{header} {row}");
    }
}

#[test]
fn the_separator_is_the_one_that_gives_consistent_columns() {
    assert_rivers(&sheet("Question;A;B;C;Answer,,,", "{q};{a};{b};{c};{letter},,,"));
    assert_rivers(&sheet("sep=;\nQuestion;A;B;C;Answer;", "{q}; {a}; \"{b}\"; {c}; {letter};"));
    assert_rivers(&sheet("\"Question,A,B,C,Answer\"", "\"{q},\"\"{a}\"\",{b},{c},{letter}\""));
    assert_rivers(&sheet("\u{feff}\"Question\",A,B,C,Answer", "{q},{a},{b},{c},{letter}"));
    let bank = read(
        "Time: 1,5 h, or what?;1:30, sharp;1:50, sharp;A\nRatio: 2,5 to 1, or what?;2:5, or so;5:2, or so;B",
    );
    assert_eq!(answers(&bank), ["1:30, sharp", "5:2, or so"]);
    assert_eq!(answers(&read_with("Sky?/Blue/Red/A", "--separator /").unwrap()), ["Blue"]);
}

#[test]
fn rows_may_differ_in_length() {
    let bank =
        read("Is ice cold?,Yes,No,A\nWhich is a tree?,Cod,Oak,Elk,Owl,B\nWhich is a fish?,Elm,Elk,Cod,C\n");
    assert_eq!(answers(&bank), ["Yes", "Oak", "Cod"]);
}

#[test]
fn true_or_false_needs_no_choices() {
    let expected = ["Ice is cold. | *True | False", "Fire is cold. | True | *False"];
    for text in [
        "Statement,Answer\nIce is cold.,TRUE\nFire is cold.,f",
        "Ice is cold.,true\nFire is cold.,false",
        "Question,A,B,C,D,Answer\nIce is cold.,True,False,-,-,T\nFire is cold.,True,False,N/A,,F",
        "Question,Correct Answer,Incorrect Answer 1\nIce is cold.,True,False\nFire is cold.,False,True",
    ] {
        assert_eq!(shown(&read(text)), expected, "{text}");
    }
}

#[test]
fn a_right_choice_may_have_its_own_column() {
    let rows = "Egypt?,Nile,Congo,Niger\nParis?,Seine,Loire,\nRome?,All of the above,Tiber,Aniene\n";
    let expected = [
        "Egypt? | *Nile | Congo | Niger",
        "Paris? | *Seine | Loire",
        "Rome? | Tiber | Aniene | *All of the above",
    ];
    for header in [
        "Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)",
        "question,answer,distractor1,distractor2",
        "question,correct,option2,option3",
        "question,answer,option1,option2",
    ] {
        assert_eq!(shown(&read(format!("{header}\n{rows}"))), expected, "{header}");
    }
    let error = read_with(rows, "").unwrap_err();
    assert!(error.code == "unclear-columns" && error.hint.contains("--columns"));
    for text in [rows.to_owned(), format!("Swali,Jibu,Kosa 1,Kosa 2\n{rows}")] {
        assert_eq!(shown(&read_with(text, "--columns question,right,choice,choice").unwrap()), expected);
    }
}

#[test]
fn templates_lose_their_padding_and_instructions_in_silence() {
    let blooket = "\u{feff}\"Blooket\nImport Template\",,,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n\
        (Optional)\",\"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only #)\",";
    assert_rivers(
        &(sheet(blooket, "{n},{q},{a},{b},{c},,20,{position},") + &"4,,,,,,20,,\n,,,,,,,,\n".repeat(500)),
    );
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Answer explanation\n\
        Text of the question,Question Type,Text for option 1,Text for option 2,Text for option 3,The correct choice,";
    let bank = assert_rivers(&sheet(quizizz, "{q},Multiple Choice,{a},{b},{c},{position},See {text}."));
    assert_eq!((bank.items[0].explanation.as_str(), bank.items[0].line), ("See Nile.", 3));
}

#[test]
fn each_skipped_row_has_its_line_and_reason() {
    let long = "x".repeat(501);
    let bank = read(format!(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\n\"Two\nlines?\",,a,b,c,1\n\
         Several?,Checkbox,a,b,c,\"1,3\"\nBlank?,Fill-in-the-Blank,grey,gray,,\nOpinion?,Poll,a,b,c,\nNo key?,,a,b,c,\n\
         Far?,,a,b,c,7\nGap?,,a,,c,2\nTwice?,,a,b,a,2\nLone?,,a,,,1\n,,a,b,c,1\nOh, a comma?,,a,b,c,1\nLong?,,a,{long},,1\n"
    ));
    assert_eq!(bodies(&bank), ["Two\nlines? | *a | b | c", "Several? | +a | b | +c", "Blank? | =grey =gray"]);
    let reasons = [
        "\"Poll\"",
        "no key",
        "\"7\" is not among",
        "\"2\" is not among",
        "twice",
        "fewer than 2",
        "prompt is empty",
        "more cells",
        "limit of 500",
    ];
    assert_skipped(&bank, &(6..).zip(reasons).collect::<Vec<_>>());
}

#[test]
fn an_unclosed_quote_is_named_and_swallows_nothing() {
    let bank = read("Question,A,B,Answer\n\"Wet?,Nile,Gobi,A\nDry?,Nile,\"Gobi\",B\n");
    assert_eq!(
        (answers(&bank), warnings(&bank), bank.warnings[0].line),
        (vec!["Nile", "Gobi"], vec!["open-quote"], Some(2))
    );
}

#[test]
fn commas_in_a_last_explanation_need_no_quotes() {
    let bank = read("Question,A,B,Answer,Explanation\nWet?,Nile,Gobi,1,Yes, very\nDry?,Nile,Gobi,2,Sand\n");
    assert_eq!((answers(&bank), bank.items[0].explanation.as_str()), (vec!["Nile", "Gobi"], "Yes, very"));
}

#[test]
fn a_column_of_levels_is_never_taken_for_the_key() {
    let bank = read(sheet("Question,A,B,C,Stars", "{q},{a},{b},{c},{position}"));
    assert_eq!((bank.items.len(), bank.skipped.len(), warnings(&bank)), (0, 3, vec!["no-key-column"]));
    let two_candidates = sheet("", "{q},{a},{b},{c},{position},{n}");
    assert_eq!(read_with(two_candidates, "").unwrap_err().code, "unclear-columns");
}

#[test]
fn the_optional_columns_are_kept_but_numbering_is_no_id() {
    let bank = read("id,Topic,Guest,Question,A,B,Answer,Why\nQ1,Rivers,Reed,Wet?,Nile,Gobi,A,Water.\n");
    let item = &bank.items[0];
    let optional =
        (item.id.as_deref(), item.category.as_deref(), item.opponent.as_deref(), item.explanation.as_str());
    assert_eq!(optional, (None, Some("Rivers"), Some("Reed"), "Water."));
}

#[test]
fn entities_are_decoded_once_unless_they_are_the_subject() {
    let bank = read(
        "Question,A,B,Answer\nIs <html> at 9&deg;?,caf&eacute; &amp;lt;,R&D,A\nWhich HTML is a space?,&nbsp;,&sp;,A",
    );
    assert_eq!(
        shown(&bank),
        ["Is <html> at 9°? | *café &lt; | R&D", "Which HTML is a space? | *&nbsp; | &sp;"]
    );
    assert_eq!(warnings(&bank), ["html-entities"]);
}

#[test]
fn a_picture_is_named_by_its_file_or_missed() {
    let bank =
        read("Question,A,B,Answer,Image\nWho?,a,b,A,who.png\nWhat?,a,b,A,\nWho is in the picture?,a,b,A,\n");
    assert_eq!(
        (bank.items.len(), warnings(&bank), bank.warnings[0].line),
        (3, vec!["needs-picture"], Some(4))
    );
    assert_eq!(bank.items[0].prompt, "Who?\n[picture]");
}

#[test]
fn a_guessed_encoding_is_announced_and_can_be_overridden() {
    let bytes = b"Question,A,B,Answer\nAs li\xe7\xf5es s\xe3o?,a,b,A\n";
    assert_eq!(
        (read(bytes).items[0].prompt.as_str(), warnings(&read(bytes))),
        ("As lições são?", vec!["guessed-encoding"])
    );
    let bank = read_with(bytes, "--encoding windows-1250").unwrap();
    assert_eq!((bank.items[0].prompt.as_str(), bank.warnings.len()), ("As liçőes săo?", 0));
}

#[test]
fn a_preview_shows_the_roles_and_they_read_back_alike() {
    let text = sheet("Title\nKey,C,B,A,Question,Notes", "{letter},{c},{b},{a},{q}");
    let shown_first = preview(Path::new("a"), text.as_bytes(), &Options::default()).unwrap().unwrap();
    assert_eq!(
        shown_first.roles,
        [Role::Key, Role::Choice, Role::Choice, Role::Choice, Role::Question, Role::Ignore]
    );
    assert_eq!(
        (shown_first.header_row, shown_first.rows[2].0, shown_first.rows[2].1[2].as_str()),
        (Some(2), 3, "Nile")
    );
    let bank = read_with(&text, "--header-row 2 --columns key,choice,choice,choice,question,-").unwrap();
    assert_eq!(shown(&bank), RIVERS);
    assert_eq!(read_with(&text, "--columns choice,choice").unwrap_err().code, "bad-columns");
    assert_eq!(preview(Path::new("a"), b"Wet? {T}", &Options::default()), Ok(None));
}
