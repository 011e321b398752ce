//! Lists of terms and definitions.

use super::*;
use crate::KeyFound;

const WORDS: [(&str, &str); 5] = [
    ("el perro", "dog"),
    ("el gato", "cat"),
    ("la casa", "house, home"),
    ("el libro", "book"),
    ("la mesa", "table"),
];

fn written(before: &str, sign: &str, after: &str) -> String {
    WORDS.iter().map(|it| format!("{before}{}{sign}{}{after}", it.0, it.1)).collect()
}

/// The same list, as people and programs write it.
pub(super) fn lists() -> Vec<String> {
    let signs = ["\t", " - ", " – ", "---", ": ", " = ", ";", ",", " | ", " -> "];
    let mut lists: Vec<_> = signs.iter().map(|sign| written("", sign, "\n")).collect();
    lists.extend([
        written("", "\u{a0}-\u{a0}", "\n"),
        format!("\"Word\",\"Part of speech\",\"Meaning\"\n{}", written("\"", "\",\"noun\",\"", "\"\n")),
        format!("#separator:tab;\n#html:false;\n{}", written("", ";", "\n")),
        written("", "&", "&"),
        written("", "\t", ";"),
        written("", ",", ";"),
        written("- **", "**: ", "\n\n"),
        written("7. ", " — ", "\n"),
        format!("Week 3\nName: ______\n\n{}", written("", " - ", "\n")),
        format!("Spanish,English\n{}", written("", ",\"", "\"\n")),
        format!("No;Term;Definition;Notes\n{}", written("1;", ";", ";\n")),
        format!(
            "#separator:tab\n#html:true\n#guid column:1\n{}",
            written("x\t", "[sound:a.mp3]\t<div>", "</div>\n")
        ),
        format!("[{}]", written("{\"front\": \"", "\", \"back\": \"", "\"},").trim_end_matches(',')),
    ]);
    lists
}

fn pairs(bank: &Bank) -> Vec<(&str, &str)> {
    bank.items.iter().map(|it| it.prompt.as_str()).zip(answers(bank)).collect()
}

#[test]
fn a_list_gives_the_same_questions_however_it_is_written() {
    let expected = read(&lists()[0]);
    assert_eq!((pairs(&expected), warnings(&expected)), (WORDS.into(), vec!["guessed-pairs"]));
    assert!(expected.items.iter().all(|it| it.choices.len() == 4 && it.key_found == KeyFound::Pair));
    for list in lists() {
        assert_eq!(shown(&read(&list)), shown(&expected), "{list}");
    }
}

#[test]
fn a_title_with_a_dash_is_no_term() {
    let bank = read(
        "Latin - Unit 2\nLearn these by Monday\n\nPeople\nrex - king\npuer - boy\nmiles - soldier\nnauta - sailor\n",
    );
    assert_eq!(
        Vec::from_iter(bank.items.iter().map(|it| it.prompt.as_str())),
        ["rex", "puer", "miles", "nauta"]
    );
}

#[test]
fn no_wrong_choice_is_right_too() {
    let bank = read(
        "amo\tlove, like\ndiligo\tto love\nbanco\tbank\nbanco\tbench\nsedile\tbench (a seat)\nrex\tking\n",
    );
    let choices = |index: usize| bank.items[index].choices.join("|");
    assert!(!choices(0).contains("to love") && !choices(1).contains("like"), "{:?}", shown(&bank));
    assert!(!choices(2).contains("bench") && !choices(3).contains("bank") && !choices(3).contains("seat"));
}

#[test]
fn a_list_is_typed_matched_or_reversed_on_request() {
    let asked = |flags| bodies(&read_with(&lists()[1], flags).unwrap());
    assert_eq!(asked("--pairs type")[2], "la casa | =house, home =house =home");
    assert_eq!(asked("--pairs type --reverse")[0], "dog | =el perro");
    assert!(
        matches!(&asked("--pairs match")[..], [only] if only.ends_with("el libro → book | la mesa → table"))
    );
    let numbers: String = (0..23).map(|it| format!("n{}\t{}\n", it, it % 11)).collect();
    let bank = read_with(numbers, "--pairs match").unwrap();
    let sizes = bank.items.iter().map(|it| it.choices.len());
    assert_eq!((sizes.clone().sum(), sizes.max()), (23, Some(5)));
    let long = "Delta\tthe low land that a river builds where it meets the sea\nOasis\tgreen spot\n";
    assert_skipped(&read_with(long, "--pairs type").unwrap(), &[(1, "too long")]);
    assert_eq!(
        pairs(&read_with("Question,Answer\nWet?,Nile\nDry?,Gobi\n", "--reverse").unwrap())[0],
        ("Nile", "Wet?")
    );
}

#[test]
fn headings_and_decks_are_topics() {
    let topics = |text| read(text).items.into_iter().map(|it| it.category.unwrap()).collect::<Vec<_>>();
    let typed = "Pets:\nperro - dog\ngato - cat\npez - fish\n\nHome\ncasa - house\nmesa - table\n";
    assert_eq!(topics(typed), ["Pets", "Pets", "Pets", "Home", "Home"]);
    assert_eq!(topics("#deck column:1\nA::Pets\tperro\tdog\nHome\tcasa\thouse\n"), ["Pets", "Home"]);
    assert_eq!(topics("Definition,Word,Unit\ndog,perro,Pets\nhouse,casa,Home\n"), ["Pets", "Home"]);
}

#[test]
fn a_cloze_note_has_gaps() {
    let bank = read(
        "#separator:tab\n#html:true\nThe {{c1::<b>Nile</b>::river}} flows {{c2::north}}.\tTo the sea.\n",
    );
    assert_eq!(bodies(&bank), ["The <gap> (river) flows <gap>. | [=Nile] | [=north]"]);
}

#[test]
fn other_lists_are_no_questions() {
    for text in [
        "Apples - $1.20\nPears - $0.90\nPlums - $2.10\nFigs - $3.00\n",
        "Apples,1.20\nPears,0.90\nPlums,2.10\nFigs,3.00\n",
        "Tea - 2 euros\nCoffee - 3 euros\nCake - 4 euros\n",
        "Date: 3 May\nTo: all parents\nFrom: the head\nSubject: trip\n\nWe are going to the farm.\n",
        "import os\nx = 1\ny = x + 2\nz = y * x\nwho = \"Ada\"\n",
        "Name,Class\nAda,Red\nBo,Blue\nCy,Green\n",
        "9:00 - Assembly\n9:30 - Maths\n10:30 - Break\n11:00 - Art\n",
        "width = read()\nheight = read()\narea = width * height\nmax_area = area\n",
        "Dear parents,\nOn Monday, we visit the farm.\nIf it rains, bring boots.\nAfter lunch, we return.\nYours, the school\n",
    ] {
        assert!(read_with(text, "").is_err(), "{text}");
    }
}
