//! The ways in which a test gives its keys, and what only looks like one.

use super::*;
use crate::KeyFound;

const TREE_AND_FISH: &[&str] = &["Tree? | Cod | *Oak", "Fish? | *Cod | Oak"];
const KEYLESS: &str = "1. Tree?\na) Cod\nb) Oak\n2. Fish?\na) Cod\nb) Oak\n";

/// A test, and its questions.
pub(super) const CASES: &[(&str, &[&str])] = &[
    ("1. Tree?\na) Cod\n*b) Oak\n2. Fish?\n*a) Cod\nb) Oak", TREE_AND_FISH),
    ("1. Tree?\na) Cod\nb) Oak*\n2. Fish?\na) *Cod\nb) Oak", TREE_AND_FISH),
    ("1. Tree?\na) Cod\nb) Oak (correct)\n2. Fish?\na) Cod ✓\nb) Oak", TREE_AND_FISH),
    ("## Tree?\n- [ ] Cod\n- [x] Oak\n## Fish?\n1. [x] Cod\n1. [ ] Oak", TREE_AND_FISH),
    ("1. Tree?\n☐ Cod  ☒ Oak\n2. Fish?\n(X) Cod\n( ) Oak", TREE_AND_FISH),
    ("**1. Tree?**\na) Cod\nb) **Oak**\n\n**2. Fish?**\n**a) Cod**\nb) Oak", TREE_AND_FISH),
    ("1. Tree?\na) Cod\nb) Oak\nAns. B\n2. Fish?\na) Cod\nb) Oak\nThe correct answer is A.", TREE_AND_FISH),
    ("1. Tree?\na) Cod\nb) Oak\n【答案】B\n2. Fish?\na) Cod\nb) Oak\nResposta: Letra A", TREE_AND_FISH),
    ("1. Tree? (a) Cod (b) Oak  Answer: Oak\n2. Fish? (a) Cod (b) Oak\nA: a", TREE_AND_FISH),
    ("__B__ 1. Tree?\na. Cod\nb. Oak\n( A ) 2. Fish?\na. Cod\nb. Oak", TREE_AND_FISH),
    ("1. Tree?\n1) Cod\n2) Oak\n2. Fish?\n1) Cod 2) Oak\nОтветы: 1-2, 2-1", TREE_AND_FISH),
    (
        "1. Tree?\na. Cod\nb. Oak\nANS: B  PTS: 1\nKEY: woods\n2. Fish?\na. Cod\nb. Oak\nANS: A\tDIF: Easy",
        TREE_AND_FISH,
    ),
    (
        "問1　Tree?\nア　Cod　　イ　Oak\n問2　Fish?\n①　Cod　②　Oak\n【解答】\n問1　イ　　問2　①",
        TREE_AND_FISH,
    ),
    ("1. ___B___ Tree?\na) Cod\nb) Oak\n2. _A_ Fish?\na) Cod\nb) Oak", TREE_AND_FISH),
    ("1-) Tree?\nA-) Cod\n*B-) Oak\n2-) Fish?\n*A-) Cod\nB-) Oak", TREE_AND_FISH),
    ("Question 1 (1,0)\nTree?\na) Cod\n*b) Oak\nQuestion 2. (0–1) Fish?\n*a) Cod\nb) Oak", TREE_AND_FISH),
    (
        "1. Ice floats.  V  F\n2. Lead floats.  V  F\nSoluzioni\n1V, 2F",
        &["Ice floats. | *V | F", "Lead floats. | V | *F"],
    ),
    (
        "True or false\n1. _T_ Ice floats.\n2. _F_ Lead floats.",
        &["Ice floats. | *True | False", "Lead floats. | True | *False"],
    ),
    ("1. Tree?\na) Cod\nb) Oak\nB\n2. Fish?\na) Cod\nb) Oak\n\na", TREE_AND_FISH),
    ("Q1: Tree?\na) Cod\nb) Oak\nA1: ✅ b\nQ2: Fish?\na) Cod\nb) Oak\nAnswer 2: Cod", TREE_AND_FISH),
    (
        "1. Tree?\na) Cod\nb) Oak\nView answer\n\nAnswer: b\n2. Fish?\na) Cod\nb) Oak\nVer respuesta\nCod",
        TREE_AND_FISH,
    ),
    (
        "### 1. Tree?\nA. Cod\nB. Oak\n\n<details>\n<summary>Click to see the answer</summary>\n\n**B**\n</details>\n\n\
         ### 2. Fish?\n1. Cod\n2. Oak\n\n??? note \"Show answer\"\n    The correct answer is **A**. It has gills.",
        TREE_AND_FISH,
    ),
    (
        "1. Tree?\na) Cod\nb) Oak\n答案是B。\n2. Fish?\na) Cod\nb) Oak\nAnswer: a. It swims (unlike option b) all day.",
        TREE_AND_FISH,
    ),
    (
        "Answer key\n1. b\n2. a\n\nNature quiz\n1. Tree?\na) Cod\nb) Oak\n2. Fish?\na) Cod\nb) Oak",
        TREE_AND_FISH,
    ),
    (
        "### 1. Tree?\n<div class=\"letters\" markdown>\n1. Cod\n2. Oak\n</div>\n\n<details>\n<summary>Answer</summary>\n**B**\n</details>\n\n\
         ### 2. Fish?\nA. Cod\nB. Oak\n<details><summary><b>Show answer</b></summary>A</details>",
        TREE_AND_FISH,
    ),
    ("Answers: 1-B, 2-A\n1. Tree?\na) Cod\nb) Oak\n2. Fish?\na) Cod\nb) Oak", TREE_AND_FISH),
    (
        "1. Träd?\n1. Torsk\nX. Älg\n2. Ek\n2. Fisk?\n1) Ek  X) Torsk  2) Älg\n\nFacit\n1. 2\n2. X",
        &["Träd? | Torsk | Älg | *Ek", "Fisk? | Ek | *Torsk | Älg"],
    ),
    ("Ben på en älg?\n1: 2\nX: 6\n2: 4\nRätt svar: 2", &["Ben på en älg? | 2 | 6 | *4"]),
    ("1. It wags (**its** / it's) tail.", &["It wags ___ tail. | *its | it's"]),
    ("True or false?\n( F ) Ice is hot.", &["Ice is hot. | True | *False"]),
    (
        "1. Decide.\na) Ice is hot. T F\nb) Ice is cold. T F\nAnswer: a) F b) T",
        &["Ice is hot. | True | *False", "Ice is cold. | *True | False"],
    ),
    ("1. Alive?\na) Cod\nb) Tin\nc) Oak\nAnswer: a and c", &["Alive? | +Cod | Tin | +Oak"]),
    ("1. Put in order.\na) Two\nb) Six\nc) One\nAnswer: c, a, b", &["Put in order. | One < Two < Six"]),
    ("1. 冰是冷的。（√）\n2. 火是冷的。（×）", &["冰是冷的。 | *正确 | 错误", "火是冷的。 | 正确 | *错误"]),
    (
        "1. Ice is hot.  T / F\n2. Ice is cold.  T / F\nKey\n1. F\n2. T",
        &["Ice is hot. | True | *False", "Ice is cold. | *True | False"],
    ),
    (
        "1. Symbol of fluorine?\nAnswer: F\n2. Legs of 2 ants?\nAnswer: 12",
        &["Symbol of fluorine? | =F", "Legs of 2 ants? | #12"],
    ),
    (
        "1. Ice ___melts___ in the sun.\n2. Capital of Peru?\nAnswer: Lima (on the coast)",
        &["Ice ___ in the sun. | =melts", "Capital of Peru? | =Lima"],
    ),
    (
        "1. Ice ...... and water ...... .\nAnswer: melts, boils",
        &["Ice <gap> and water <gap> . | [=melts] | [=boils]"],
    ),
    (
        "1. Work out:\na) 2 + 2\nb) 3 + 3\nAnswer: a) 4 b) 6",
        &["Work out:\n2 + 2 | #4", "Work out:\n3 + 3 | #6"],
    ),
    (
        "1. Match.\n1) Peru\n2) Chad\na) Asia\nb) Africa\nc) America\nAnswer: 1-c, 2-b",
        &["Match. | Peru → America | Chad → Africa | Asia"],
    ),
    (
        "Matching\n1. Peru    A. Africa\n2. Chad    B. America\n\nAnswers\n1. B\n2. A",
        &["Matching | Peru → America | Chad → Africa"],
    ),
];

#[test]
fn each_way_of_giving_a_key_is_read() {
    for (text, expected) in CASES {
        assert_eq!(bodies(&read(text)), *expected, "{text}");
    }
}

#[test]
fn a_list_of_keys_is_read_in_any_layout() {
    for list in [
        "Answer key\n1. b\n2. a",
        "Biology test – ANSWERS\n1) B   2) A",
        "Gabarito: 1-B, 2-A",
        "Mark scheme: 1: b, 2: a",
        "Mark scheme\n1 B 1\n2 A 1",
        "Đáp án\n1B 2A",
        "Answers\nAnswer 1: B\nAnswer 2: A ✓",
        "参考答案\n1-2 BA",
        "\n1. B\n2. A",
        "Lösungen\nFrage 1: b) Oak\nFrage 2: Cod",
        "\n| Question | 1 | 2 |\n|--|--|--|\n| Answer | B | A |",
        "## Key\n\n| No. | Answer |\n|--|--|\n| 2 | A |\n| 1 | B |",
    ] {
        let bank = read(format!("{KEYLESS}{list}"));
        assert_eq!(bodies(&bank), TREE_AND_FISH, "{list}");
        assert_eq!((bank.items[0].key_found, bank.skipped.len()), (KeyFound::KeyList, 0), "{list}");
    }
}

#[test]
fn an_item_cites_its_lines_and_those_of_its_key() {
    let bank = read(format!("{KEYLESS}\nAnswers\n1. b (it has leaves)\n2. a"));
    let lines: Vec<_> = bank.items[0].source.lines().collect();
    assert_eq!(lines, [(1, "1. Tree?"), (2, "a) Cod"), (3, "b) Oak"), (9, "1. b (it has leaves)")]);
    assert_eq!(bank.items[0].explanation, "it has leaves");
}

#[test]
fn numbers_that_restart_are_told_apart_by_their_sections() {
    let test = format!("Part A\n{KEYLESS}Part B\n{KEYLESS}Answers\n");
    for list in ["1. a 2. a\n1. b 2. b", "Part B: 1. b 2. b\nPart A: 1. a 2. a"] {
        assert_eq!(answers(&read(format!("{test}{list}"))), ["Cod", "Cod", "Oak", "Oak"], "{list}");
    }
    let unclear = read(format!("{test}1. a 2. b"));
    assert!(
        unclear.items.is_empty() && unclear.skipped.iter().all(|it| it.message.contains("more than once"))
    );
}

#[test]
fn a_test_with_no_key_says_so_and_keeps_its_drafts() {
    let bank = read(format!("{KEYLESS}3. Capital of Peru?\nAnswer: ________\nGood luck!"));
    assert_eq!((bank.items.len(), warnings(&bank)), (0, vec!["no-keys"]));
    let drafts =
        bank.left_out.iter().filter(|it| it.lacks_key).map(|it| task(&it.draft.as_ref().unwrap().task));
    assert_eq!(drafts.collect::<Vec<_>>(), ["Cod | Oak", "Cod | Oak", "="]);
}

#[test]
fn no_key_is_invented() {
    for text in [
        "1. Tree?\na) **Cod**\nb) **Oak**\n2. Fish?\na) **Cod**\nb) **Oak**".to_owned(),
        format!("{KEYLESS}3. Book?\na) **Emma**\nb) Oak"),
        format!("{KEYLESS}3. Pointer?\na) *p\nb) p"),
        "1. Tree?\na) Cod\nb) Oak\nAnswer: a) Oak".to_owned(),
        "1. Tree?\na) Cod\nb) Oak\nAnswer: B (or A)".to_owned(),
        "1. Alive?\na) Cod\nb) Tin\nc) Oak\nAnswer: A, C, since both of them grow".to_owned(),
        "1. Tree?\n*a) Cod\nb) Oak\nAnswer: B".to_owned(),
        "1. Tree?\na) Cod\nb) Oak\nAnswer: A  B".to_owned(),
        "1. Why ___ and ___?\nAnswer:\n2. How long? (in cm)\nAnswer the question: now".to_owned(),
        format!("{KEYLESS}\n## Key\n\n| No. | Red | Blue |\n|--|--|--|\n| 1 | A | B |\n| 2 | B | A |"),
    ] {
        assert_eq!(bodies(&read(&text)), [""; 0], "{text}");
    }
}

#[test]
fn a_list_that_is_longer_than_its_test_casts_doubt() {
    let bank = read(format!("{KEYLESS}Answers\n1. b\n2. a\n3. b"));
    assert_eq!((warnings(&bank), bank.items[0].is_unsure()), (vec!["unsure-key"], true));
}

#[test]
fn the_teachers_copy_stands_for_the_pupils() {
    let bank = read(format!("{KEYLESS}\nAnswer key\n\n{}", CASES[0].0));
    assert_eq!(bodies(&bank), TREE_AND_FISH);
    assert_skipped(&bank, &[]);
}
