//! How a test's questions are laid out, and what is no test.

use super::*;

/// A test, and its questions.
pub(super) const CASES: &[(&str, &[&str])] = &[
    (
        "Quiz\nName: ____\n\nQuestion 1 (2 marks)\nWhich one has\n  leaves?\nA. Cod\tC. Elk\nB. Oak\tD. Owl\nAnswer: B",
        &["Which one has leaves? | Cod | *Oak | Elk | Owl"],
    ),
    ("Câu 1: Tree? [1]\nA.Cod B.Oak\nĐáp án: B", &["Tree? | Cod | *Oak"]),
    ("١- Tree?\nأ- Cod\nب- Oak\nالإجابة: ب", &["Tree? | Cod | *Oak"]),
    ("1. Tree?\nА Cod   Б Oak\nОтвет: Б", &["Tree? | Cod | *Oak"]),
    ("1. Tree?\n\n| Cod | |\n|--|--|\n| Oak | ✓ |", &["Tree? | Cod | *Oak"]),
    ("1 Tree?\nA Cod\nB Oak\nAnswer: B", &["Tree? | Cod | *Oak"]),
    ("1. Tree?\nSelect one:\nCod\nOak\nAnswer: Oak", &["Tree? | Cod | *Oak"]),
    ("Q: Tree?\n- Cod\n- Oak\nA: Oak", &["Tree? | Cod | *Oak"]),
    (
        "1. Tree?\n\n| a) Cod | b) Oak |\n|--|--|\n| c) Elk | d) Owl |\n\nAnswer: b",
        &["Tree? | Cod | *Oak | Elk | Owl"],
    ),
    (
        "1. Consider:\n1. Ice is hot.\n2. Ice is cold.\nWhich is so?\n(a) 1\n(b) 2\nAnswer: (b)",
        &["Consider:\n1. Ice is hot.\n2. Ice is cold.\nWhich is so? | 1 | *2"],
    ),
    ("1. Who?\na) A. Lincoln\nb) B. Franklin\nAnswer: b", &["Who? | A. Lincoln | *B. Franklin"]),
    (
        "Give the past tense.\n1. go\n2. see\nAnswers\n1. went\n2. saw",
        &["Give the past tense.\ngo | =went", "Give the past tense.\nsee | =saw"],
    ),
    (
        "| Statement | True | False |\n|--|--|--|\n| Ice is cold. | x | |\n| Is ice hot? | | x |",
        &["Ice is cold. | *True | False", "Is ice hot? | True | *False"],
    ),
];

/// The examples in the manual's page on tests.
pub(super) fn manual() -> Vec<&'static str> {
    let blocks = include_str!("../../../../docs/tests.md").split("\n```").skip(1).step_by(2);
    blocks.filter_map(|it| it.split_once('\n')).filter(|it| it.0 != "sh").map(|it| it.1).collect()
}

#[test]
fn each_layout_is_read_however_it_is_saved() {
    for (text, expected) in CASES {
        for saved in [(*text).to_owned(), text.replace('\n', "\r\n"), format!("\u{feff}\n\n{text}\n\n")] {
            assert_eq!(bodies(&read(&saved)), *expected, "{saved}");
        }
    }
}

#[test]
fn the_manuals_examples_are_read_whole() {
    let banks: Vec<_> = manual().into_iter().map(read).collect();
    let keys: Vec<_> = banks.iter().map(answers).collect();
    assert_eq!(keys, [&["Nile", "False", "Andes", "8849"][..], &["Nile"], &["Egypt"]]);
    assert!(banks.iter().all(|it| it.skipped.is_empty() && it.warnings.is_empty()));
}

#[test]
fn a_sections_heading_is_its_topic() {
    let question = "1. Tree?\na) Cod\n*b) Oak\n";
    let topics = |headings: [&str; 2]| {
        let bank = read(headings.map(|it| format!("{it}\n{question}\n")).concat());
        bank.items.into_iter().map(|it| it.category.unwrap_or_default()).collect::<Vec<_>>()
    };
    for headings in [
        ["Part A: Woods (5 marks)", "Part B: Seas"],
        ["I. Woods", "II. Seas"],
        ["# Test\n## Woods", "## Seas"],
        ["**Woods**", "**Seas**"],
        ["一、Woods", "二、Seas"],
        ["Topic: Woods", "Topic: Seas"],
        ["# Woods\n## Multiple choice", "# Seas\n## Multiple choice"],
    ] {
        assert_eq!(topics(headings), ["Woods", "Seas"], "{headings:?}");
    }
}

#[test]
fn a_passage_goes_with_the_questions_that_it_names() {
    let passage = "Ada rowed across the lake at dawn, and came home with three trout.";
    let bank = read(format!(
        "Read this for questions 1 and 2.\n{passage}\n1. Who?\nAnswer: Ada\n2. When?\nAnswer: dawn\n3. Capital of Peru?\nAnswer: Lima"
    ));
    assert_eq!(
        bank.items.iter().map(|it| it.prompt.starts_with(passage)).collect::<Vec<_>>(),
        [true, true, false]
    );
}

#[test]
fn a_question_with_no_number_is_parted_from_an_open_one_above_it() {
    let bank = read("1. Explain why leaves fall.\n\nWhich is a tree?\na) Cod\n*b) Oak");
    assert_eq!(shown(&bank), ["Which is a tree? | Cod | *Oak"]);
    assert_skipped(&bank, &[(1, "leaves fall")]);
    let unclear = read("1. Which is a tree?\nWelches ist ein Baum?\na) Cod\n*b) Oak");
    assert_eq!(shown(&unclear), ["Which is a tree?\nWelches ist ein Baum? | Cod | *Oak"]);
    assert_eq!(warnings(&unclear), ["unsure-choices"]);
}

#[test]
fn the_lists_in_an_explanation_are_no_questions() {
    for list in ["**Why not the others:**\n- a) A cod swims.", "1. Look for bark.\n2. A cod swims."] {
        let bank = read(format!(
            "1. Tree?\na) Cod\nb) Oak\nAnswer: b\nExplanation: It has bark.\n{list}\n\n2. Fish?\na) Cod\nb) Oak\nAnswer: a"
        ));
        assert_eq!(shown(&bank), ["Tree? | Cod | *Oak", "Fish? | *Cod | Oak"]);
        assert!(bank.items[0].explanation.ends_with("A cod swims."), "{list}");
        assert_eq!((bank.skipped.len(), &bank.items[1].category), (0, &None), "{list}");
    }
}

#[test]
fn a_question_may_have_a_bare_line_for_each_choice_and_for_its_key() {
    for (title, keys) in
        [("", ["c", "a"]), ("2\n", ["3", "1"]), ("", ["Oak\n", "Cod"]), ("", ["C\n50", "A\n100"])]
    {
        let [tree, fish] = keys;
        let text = format!(
            "{title}Which is a tree?\nCod\nElk\nOak\n{tree}\nWhich is a fish?\nCod\nOwl\nElm\n{fish}\n"
        );
        assert_eq!(
            shown(&read(&text)),
            ["Which is a tree? | Cod | Elk | *Oak", "Which is a fish? | *Cod | Owl | Elm"],
            "{text}"
        );
    }
}

#[test]
fn code_keeps_its_lines_and_may_be_a_choice() {
    let bank = read(
        "### Which loops?\n\n```\nif a:\n    b) 1\n```\n\n- [x]\n\n```\nwhile a:\n    b()\n```\n\n- [ ] `b()`\n",
    );
    assert_eq!(shown(&bank), ["Which loops?\nif a:\n    b) 1 | *while a:\n    b() | b()"]);
}

#[test]
fn a_table_of_questions_in_a_document_is_read_as_a_sheet() {
    let page = "<html><h1>Quiz</h1><table><tr><th>Question<th>A<th>B<th>Answer<tr><td>Tree?<td>Cod<td>Oak<td>B</table>";
    assert_eq!(shown(&read(page)), ["Tree? | Cod | *Oak"]);
}

#[test]
fn what_asks_nothing_is_refused() {
    for text in [
        "Dear parents,\n\nOn Friday we visit the museum. Please bring:\n1. A packed lunch\n2. A coat\n\nAny questions? Call us.\n\nYours,\nThe office",
        "Price list\n1. Tea ........ 1.20\n2. Coffee ........ 1.80\n3. Cake ........ 2.50",
        "class Point:\n    a: int\n    b: int\n\ndef main():\n    answer = 42\n    print(answer, Point(1, 2))\n",
        "## To do\n\n- [x] Mark the essays\n- [ ] Book the coach\n",
    ] {
        let page = format!("<html><body><p>{}</p>", text.replace('\n', "</p><p>"));
        for file in [text, &page] {
            assert_eq!(
                read_with(file, "").map(|it| shown(&it)).unwrap_err().message,
                "holds no questions",
                "{file}"
            );
        }
    }
}
