//! GIFT.

use super::*;

pub(super) const GIFT: &str = r"// A comment {=not ~a question}
$CATEGORY: $course$/top/Signs/And//or

::Escapes\:: a title::Is \{a\: b\} \= \#1 \~ \\n\nor not? {=\\ ~\\\= ~\d#No.}

Weights? {~%-15%low ~%50%half ~%100%full#Because.}

[html]<p>Is <b>9&deg;</b> &lt;cold&gt;?</p>{~<i>no</i> =[plain]<yes> ####<p>Very.</p>}

What is <html>? {=a tag ~a &eacute;}

The {~Gobi =Nile} is wet.

Ice is hot.{F#It is frozen.#Well done.}

Two? {~%50%a ~%50%b ~c}

Sum? {#4}

Name? {=Nile =The Nile}

Pair? {=a -> 1 =b -> 2}

Essay? {}

Open? {=a ~b
";

#[test]
fn gift_unescapes_once_and_reads_each_kind() {
    let bank = read(GIFT);
    let expected = [
        "Is {a: b} = #1 ~ \\n\nor not? | *\\ | \\= | \\d",
        "Weights? | low | half | *full",
        "Is <b>9°</b> <cold>? | <i>no</i> | *<yes>",
        "What is <html>? | *a tag | a é",
        "The _____ is wet. | Gobi | *Nile",
        "Ice is hot. | True | *False",
        "Two? | +a | +b | c",
        "Sum? | #4",
        "Name? | =Nile =The Nile",
        "Pair? | a → 1 | b → 2",
    ];
    assert_eq!(bodies(&bank), expected);
    let explanations: Vec<&str> = bank.items.iter().map(|it| it.explanation.as_str()).collect();
    assert_eq!(explanations[..6], ["", "Because.", "Very.", "", "", "It is frozen."]);
    assert_eq!(bank.items[0].category.as_deref(), Some("And/or"));
    assert_skipped(&bank, &[(24, "essay"), (26, "no closing }")]);
}

#[test]
fn gift_is_read_as_it_was_meant_where_moodle_would_stumble() {
    let bank = read(
        "One? {=a ~b}\nTwo? {\n~a\n\n=b\n}\n::T:: Three?\n\n{~a =b}\n\n\
         Solve it. {\n=x = 2\n~x=3 # about ~3\n}\n\nWhat is int[] a = {1, 2}; in? {\n=C#\n~F# # No.\n}",
    );
    let expected = [
        "One? | *a | b",
        "Two? | a | *b",
        "Three? | a | *b",
        "Solve it. | *x = 2 | x=3",
        "What is int[] a = {1, 2}; in? | *C# | F#",
    ];
    assert_eq!(shown(&bank), expected);
}

#[test]
fn a_sheet_about_braces_or_with_lettered_lines_is_a_sheet() {
    assert_eq!(answers(&read("Question,A,B,Answer\nWhich is GIFT?,{=a ~b},{#1},A")), ["{=a ~b}"]);
    assert_eq!(answers(&read("Question,A,B,Answer\n\"Which?\nA) x\nB) y\",first,second,B")), ["second"]);
}

pub(super) const KINDS: &[(&str, &str)] = &[
    ("Pi? {#3.14:0.01}", "Pi? | #3.14±0.01"),
    ("Small? {#-1..0.5#Good.}", "Small? | #-0.25±0.75"),
    ("Year? {#\n=%50%1914:5 # Near.\n=1914:0\n~#No.\n}", "Year? | #1914"),
    ("Who? {=Ada* =%50%Bob =%0%*#No.}", "Who? | =Ada* (wildcards)"),
    ("Solve it. {=x = 2 =x\\=2}", "Solve it. | =x = 2 =x=2"),
    ("Ice {=melts} in the sun.", "Ice _____ in the sun. | =melts"),
    ("A fifth is {~25 =20}% of it", "A fifth is _____% of it | 25 | *20"),
    ("A half is {~25 =50}%", "A half is _____% | 25 | *50"),
    ("[html]<p>Wet? {=Nile ~Gobi}</p>", "Wet? | *Nile | Gobi"),
    ("Wet? {~Gobi ~=Nile}", "Wet? | Gobi | *Nile"),
    ("Wet? {\n~Gobi\n~=Nile\n}", "Wet? | Gobi | *Nile"),
    ("Equal? {\n~=\n===\n~!=\n}", "Equal? | = | *== | !="),
    ("Wet? {\n=Nile#Yes. ~Gobi#No.\n~Thar#No. ~Namib\n}", "Wet? | *Nile | Gobi | Thar | Namib"),
    ("Wet? {=Nile =Congo ~Gobi}", "Wet? | +Nile | +Congo | Gobi"),
    (
        "Pair? {\n=C# -> .NET\n=[html]<b>Go</b> -> Google\n= -> Sun\n}",
        "Pair? | C# → .NET | <b>Go</b> → Google | Sun",
    ),
    ("Is $a \\neq b$,\\nor $\\\\nu$? {T}", "Is \\(a \\neq b\\),\nor \\(\\nu\\)? | *True | False"),
    ("Sort. {>3 ALL VERTICAL\nant\ncat\ncow\n}", "Sort. | ant < cat < cow"),
    ("Ice {=melts ~burns} at {#0} degrees.", "Ice <gap> at <gap> degrees. | [*melts | burns] | [#0]"),
    ("A {1:SA:=cat} has {:NM:=4} legs. {####So.}", "A <gap> has <gap> legs. | [=cat] | [#4]"),
    (
        "[markdown]Is `a*b` **not** \\(a*b*c\\)? {=*no* ~yes}",
        "Is <code>a*b</code> <b>not</b> \\(a*b*c\\)? | *<i>no</i> | yes",
    ),
    ("Is $\\mathbb{F}$ a field? {=yes ~no}", "Is \\(\\mathbb{F}\\) a field? | *yes | no"),
];

#[test]
fn every_way_of_writing_answers_is_read() {
    for (source, expected) in KINDS {
        assert_eq!(bodies(&read(source)), [*expected], "{source}");
    }
}

#[test]
fn questions_whose_signs_line_up_are_no_sheet() {
    let bank = read("Ice {1:SA:=melts} in {1:SA:=May}.\n\nSnow {1:SA:=falls} in {1:SA:=June}.\n");
    assert_eq!(answers(&bank), ["melts", "falls"]);
}

#[test]
fn no_key_is_invented() {
    for (source, why) in [
        ("Wet? {~%50%Nile ~Gobi}", "no key"),
        ("Wet? {=%50%Nile}", "no key"),
        ("Any? {=*}", "accepts anything"),
        ("Root? {#=2 =-2}", "several different numbers"),
        ("Many? {#1,000}", "not plainly one number"),
        ("Pair? {=a -> 1 =b}", "no ->"),
        ("A {1:SA:} b", "no answer"),
        ("A {1:SA:=a} b {=c ~d}", "both"),
    ] {
        assert_skipped(&read(source), &[(1, why)]);
    }
}

#[test]
fn a_comment_in_a_terminals_colours_is_still_a_comment() {
    let bank = read("\u{1b}[1;32m// Rivers\u{1b}[0m\nWet? {=Nile ~Gobi}\n");
    assert_eq!(shown(&bank), ["Wet? | *Nile | Gobi"]);
}
