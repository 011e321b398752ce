//! The seven kinds of question, as a sheet writes them.

use pokelenny_pack::{Kind, Shuffle};

use super::*;

fn rows(rows: &str) -> Bank {
    read(format!("Type,Question,A,B,C,D,Answer\n{rows}"))
}

#[track_caller]
fn assert_rows(cases: &[(&str, &str)]) {
    for (row, expected) in cases {
        let bank = rows(row);
        assert_eq!(bodies(&bank), [*expected], "{row} {:?}", bank.skipped);
    }
}

#[test]
fn the_manual_shows_every_kind() {
    let bank = read(examples_with("Lima")[0]);
    assert_eq!(
        bodies(&bank),
        [
            "Which is a metal? | Neon | *Iron | Sulfur",
            "Which are prime? | +Two | Four | +Five",
            "What is the capital of Ukraine? | =Kyiv =Kiev",
            "How long is a marathon? | #42.2±0.1 km",
            "Put these in order of size. | Atom < Cell < Organ",
            "Match the capitals. | Peru → Lima | Kenya → Nairobi | Oslo",
            "Water <gap> at 100 °C and <gap> at 0 °C. | [=boils] | [*freezes | melts]",
        ]
    );
    assert_eq!((bank.skipped, bank.warnings), (vec![], vec![]));
}

#[test]
fn the_template_reads_back_with_every_kind() {
    let bank = read(crate::template());
    let kinds: std::collections::BTreeSet<_> = bank.items.iter().map(|it| it.body().task.kind()).collect();
    assert_eq!(Vec::from_iter(kinds), Kind::ALL);
    assert_eq!(
        bodies(&bank)[9],
        "Which of these is <b>not</b> an element? | O<sub>2</sub> | *H<sub>2</sub>O | N<sub>2</sub>"
    );
    assert_eq!((bank.skipped, bank.warnings), (vec![], vec![]));
}

#[test]
fn a_key_may_list_several_choices_in_any_style() {
    for key in ["\"A, C\"", "AC", "a;c", "A and C", "\"1,3\"", "1 & 3", "Oak | Elm", "\"Elm, Oak\""] {
        assert_rows(&[(&format!(",Trees?,Oak,Cod,Elm,,{key}"), "Trees? | +Oak | Cod | +Elm")]);
    }
    assert_rows(&[
        (",Both?,\"Oak, Elm\",Oak,Elm,,\"Oak, Elm\"", "Both? | *Oak, Elm | Oak | Elm"),
        ("Checkbox,Trees?,Oak,Cod,,,A", "Trees? | +Oak | Cod"),
        ("multiple,Tree?,Oak,Cod,,,A", "Tree? | *Oak | Cod"),
    ]);
}

#[test]
fn each_right_choice_may_have_a_numbered_column() {
    let bank =
        read("Question,Correct Answer 1,Correct Answer 2,Wrong 1\nTrees?,Oak,Elm,Cod\nColour?,grey,gray,");
    assert_eq!(bodies(&bank), ["Trees? | +Oak | +Elm | Cod", "Colour? | =grey =gray"]);
}

#[test]
fn a_list_that_may_mean_something_else_is_no_key() {
    for (row, why) in [
        (",Tree?,Oak,Cod,Elm,,A or C", "one or all"),
        (",Tree?,Oak,Cod,Elm,,A/C", "one or all"),
        (",Half?,1,2,3,,1.3", "one or all"),
        (",Trees?,Oak,Cod,Elm,,\"A, D\"", "not among"),
        (",By size?,Oak,Ant,Cod,,\"B, C, A\"", "another order"),
        ("single,Tree?,Oak,Cod,Elm,,\"A, C\"", "several right"),
    ] {
        assert_skipped(&rows(row), &[(2, why)]);
    }
}

#[test]
fn with_no_choices_the_answer_is_typed_as_it_looks() {
    for (key, task) in [
        ("Lima", "=Lima"),
        ("grey|gray", "=grey =gray"),
        ("|x|", "=|x|"),
        ("NaCl {case}", "=NaCl (case)"),
        ("photo* {wildcards}", "=photo* (wildcards)"),
        ("a {b}", "=a {b}"),
        ("007", "=007"),
        ("3/4", "=3/4"),
        ("3 Idiots", "=3 Idiots"),
        ("2m", "=2m"),
        ("\"1,000\"", "=1,000"),
        ("1945 {typed}", "=1945"),
        ("-3.5", "#-3.5"),
        ("\"3,5\"", "#3,5"),
        ("25%", "#25 %"),
        ("$1.50", "#1.50 $"),
        ("9.8 m/s²", "#9.8 m/s²"),
        ("6.02e23", "#6.02e23"),
        ("3.14 +- 0.01", "#3.14±0.01"),
        ("200 g ± 5%", "#200±10 g"),
        ("1..5", "#3±2"),
    ] {
        assert_rows(&[(&format!(",What?,,,,,{key}"), &format!("What? | {task}"))]);
    }
}

#[test]
fn a_type_settles_how_the_answer_is_typed() {
    assert_rows(&[
        ("numeric,Half?,,,,,1/2", "Half? | #1/2"),
        ("Zahl,Legs?,,,,,8 legs", "Legs? | #8 legs"),
        (",Who?,-,-,-,-,Tom", "Who? | =Tom"),
        (",Sodium?,,,,,Na", "Sodium? | =Na"),
        ("typed,Year?,,,,,1945", "Year? | =1945"),
        ("typed,Is it?,,,,,yes", "Is it? | =yes"),
        ("Short Answer,Colour?,grey,gray,,,", "Colour? | =grey =gray"),
        ("typed,Count lines?,ls | wc,,,,", "Count lines? | =ls | wc"),
        ("填空题,Capital?,Lima,,,,A", "Capital? | =Lima"),
        ("text,Tree?,Oak,Cod,,,A", "Tree? | *Oak | Cod"),
        ("Botany,Tree?,Oak,Cod,,,A", "Tree? | *Oak | Cod"),
    ]);
    let bank = read("Question,Answer,Tolerance,Unit\nSpeed?,9.8,0.1,m/s\nLegs?,8,,\nCity?,Lima,,");
    assert_eq!(bodies(&bank), ["Speed? | #9.8±0.1 m/s", "Legs? | #8", "City? | =Lima"]);
    assert_eq!(read("Question,Answer,Unit\nLegs?,8,Unit 1").items[0].category.as_deref(), Some("Unit 1"));
}

#[test]
fn what_nobody_could_type_is_skipped() {
    for (row, why) in [
        (",Why?,,,,,Because the Earth turns once a day on an axis that is tilted", "too long"),
        (",Which? A) Oak B) Cod,,,,,A", "label"),
        (",Half?,,,,,$\\frac{1}{2}$", "formula"),
        ("number,Many?,,,,,\"1,000\"", "not plainly one number"),
        ("Multiple Choice,Tree?,,,,,Oak", "fewer than 2"),
        (",Why?,,,,,N/A", "no key"),
        (",Why?,,,,,?", "no key"),
        ("Essay,Why?,,,,,So.", "\"Essay\""),
    ] {
        assert_skipped(&rows(row), &[(2, why)]);
    }
    assert_skipped(&rows(",Who?,,,,,Tom\n,Sky?,,,,,blue\n,Ice is hot.,,,,,F"), &[(4, "true or false")]);
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Correct Answer\nIce is ___.,Fill-in-the-Blank,hot,cold,2";
    assert_skipped(&read(quizizz), &[(2, "only its key")]);
    assert_skipped(&rows(",Tree?,Cod,Elk,Oak,,3\n,Fish?,,,,,2"), &[(3, "label")]);
}

#[test]
fn items_stand_in_order_or_a_key_orders_them() {
    for row in [
        "Ant,Cod,Oak,,",
        "A) Ant,B) Cod,C) Oak,,",
        "Oak,Ant,Cod,,BCA",
        "Oak,Ant,Cod,,2-3-1",
        "Oak,Ant,Cod,,Ant > Cod > Oak",
    ] {
        assert_rows(&[(&format!("Reorder,By size.,{row}"), "By size. | Ant < Cod < Oak")]);
    }
    assert_skipped(&rows("order,By size.,Oak,Ant,Cod,,B"), &[(2, "all its items")]);
}

#[test]
fn pairs_part_at_the_sign_that_they_all_have_once() {
    assert_rows(&[
        ("Zuordnung,Pair.,a - 1,b - 2,,,", "Pair. | a → 1 | b → 2"),
        ("match,Pair.,x + 1 = 2 -> 1,2x = 4 -> 2,-> 3,,", "Pair. | x + 1 = 2 → 1 | 2x = 4 → 2 | 3"),
        ("match,Pair.,$x=1$ = one,$x=2$ = two,,,", "Pair. | \\(x=1\\) → one | \\(x=2\\) → two"),
        ("match,Pair.,,,,,a => 1; b => 2", "Pair. | a → 1 | b → 2"),
    ]);
    for cells in ["A → B = one,C → D = two,,,", "a = 1,b = 2,c - 3,,", "Oak,Elm,,,"] {
        assert_skipped(&rows(&format!("match,Pair.,{cells}")), &[(2, "unclear what its pairs")]);
    }
}

#[test]
fn gaps_are_brackets_or_blanks() {
    assert_rows(&[
        ("cloze,A [grey|gray] cat has [4] legs.,,,,,", "A <gap> cat has <gap> legs. | [=grey =gray] | [#4]"),
        ("gaps,a[0] is the [[first]].,,,,,", "a[0] is the <gap>. | [=first]"),
        ("gaps,$[a]$ is a [list].,,,,,", "\\([a]\\) is a <gap>. | [=list]"),
        ("Fill in the blanks,___ and _____.,,,,,salt; pepper", "<gap> and <gap>. | [=salt] | [=pepper]"),
        ("gaps,___ and ___.,salt,*pepper | sand,,,", "<gap> and <gap>. | [=salt] | [*pepper | sand]"),
        ("gaps,[one] and [two].,,,,,salt; pepper", "<gap> and <gap>. | [=salt] | [=pepper]"),
        ("gaps,[Ice] is [cold].,hot,,,,", "<gap> is <gap>. | [hot | *Ice | cold] | [hot | Ice | *cold]"),
        ("gaps,[[2]] is [[1]].,cold,Ice,,,", "<gap> is <gap>. | [cold | *Ice] | [*cold | Ice]"),
        ("gaps,___ is ___.,cold,Ice,,,B; A", "<gap> is <gap>. | [cold | *Ice] | [*cold | Ice]"),
        ("Fill in the blank,Ice is ___.,hot,cold,,,B", "Ice is ___. | hot | *cold"),
    ]);
    assert_skipped(&rows("gaps,___ and ___.,,,,,salt"), &[(2, "fewer answers")]);
    assert_skipped(&rows("gaps,Salt and ___.,,,,,"), &[(2, "no key")]);
    assert_skipped(&rows("gaps,[Salt] and [].,,,,,"), &[(2, "gap 2")]);
    assert_skipped(&rows(",What is a[0]?,,,,,"), &[(2, "no key")]);
    assert_eq!(bodies(&read("Type,Question\ngaps,Ice is [cold].")), ["Ice is <gap>. | [=cold]"]);
}

#[test]
fn a_column_may_stop_the_shuffle() {
    let bank = read("Question,A,B,Answer,Shuffle\nOne?,a,b,A,no\nTwo?,a,b,A,\nThree?,a,b,A,keep_last");
    let shuffles: Vec<_> = bank.items.iter().map(|it| it.body().shuffle()).collect();
    assert_eq!(shuffles, [Shuffle::Never, Shuffle::All, Shuffle::KeepLast]);
}
