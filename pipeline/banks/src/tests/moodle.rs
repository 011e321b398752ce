//! GIFT, Aiken and Moodle XML.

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
fn gift_unescapes_once_and_keeps_single_answers() {
    let bank = read(GIFT);
    let expected = [
        "Is {a: b} = #1 ~ \\n\nor not? | *\\ | \\= | \\d",
        "Weights? | low | half | *full",
        "Is 9° <cold>? | no | *<yes>",
        "What is <html>? | *a tag | a é",
        "The _____ is wet. | Gobi | *Nile",
        "Ice is hot. | True | *False",
    ];
    assert_eq!(shown(&bank), expected);
    let explanations: Vec<&str> = bank.items.iter().map(|it| it.explanation.as_str()).collect();
    assert_eq!(explanations, ["", "Because.", "Very.", "", "", "It is frozen."]);
    assert_eq!(bank.items[0].category.as_deref(), Some("And/or"));
    let reasons = ["several right", "numeric", "short-answer", "matching", "essay", "no closing }"];
    assert_skipped(&bank, &(16..).step_by(2).zip(reasons).collect::<Vec<_>>());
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

#[test]
fn aiken_reads_alike_with_any_spacing() {
    let text = "Is <html> a tag, or not?\nA) Yes, it is\nB) No, it is not\nANSWER: A\nC. elegans is a\nA. fly\nB. worm\nANSWER: B\n";
    let expected =
        ["Is <html> a tag, or not? | *Yes, it is | No, it is not", "C. elegans is a | fly | *worm"];
    for text in [
        text.to_owned(),
        text.replace('\n', "\n\n\n"),
        text.replace(") ", ")").replace("A. ", "A.").replace(": ", ":"),
        text.replace("A)", "a)").replace("B)", "b)").replace("ANSWER: A", "Answer: a"),
        text.replace("ANSWER: B", "Respuesta correcta: B) worm"),
        text.replace('\n', ",,\n"),
        format!("Biology quiz\n\n{text}"),
    ] {
        assert_eq!(shown(&read(&text)), expected, "{text}");
    }
}

#[test]
fn a_broken_aiken_question_spoils_no_other() {
    let bank = read(
        "No key?\nA) a\nB) b\nGood?\nReally?\nA) a\nB) long\nand wrapped\nANSWER: B\nExplanation: Yes.\n\n\
         Far?\nA) a\nB) b\nANSWER: E\nBoth?\nA) a\nB) b\nANSWER: A, B\n\nA) orphan\n",
    );
    assert_eq!(shown(&bank), ["Good?\nReally? | a | *long and wrapped"]);
    assert_eq!((bank.items[0].explanation.as_str(), warnings(&bank)), ("Yes.", vec!["stray-line"]));
    assert_skipped(&bank, &[(1, "no key"), (12, "not among"), (16, "several right")]);
}

pub(super) const XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<quiz><question type="category"><category><text>$course$/top/Heat</text></category></question>
<question type="multichoice"><name><text>n</text></name>
  <questiontext format="html"><text><![CDATA[<p class="MsoNormal">Is 9&deg; <img src="@@PLUGINFILE@@/a.png">&amp;lt;<o:p></o:p></p>]]></text>
    <file name="a.png" encoding="base64">AAAA</file></questiontext>
  <generalfeedback format="html"><text>&lt;p&gt;Cold&amp;nbsp;air.&lt;/p&gt;</text></generalfeedback>
  <answer fraction="-25"><text>10<sup>2</sup></text></answer>
  <answer fraction="100.0000000" format="plain_text"><text>&lt;html&gt;</text><feedback><text>Good.</text></feedback></answer></question>
<question type="truefalse"><questiontext><text>Ice is hot.</text></questiontext>
  <answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text><feedback><text>Frozen.</text></feedback></answer></question>
<question type="multichoice"><questiontext><text>Two?</text></questiontext><answer fraction="50"><text>a</text></answer><answer fraction="50"><text>b</text></answer></question>
<question type="multichoice"><questiontext format="html"><text>See?</text></questiontext><answer fraction="100"><text>&lt;img src="a"&gt;</text></answer><answer><text>b</text></answer></question>
<question type="shortanswer"><questiontext><text>Name?</text></questiontext><answer fraction="100"><text>a</text></answer><answer fraction="0"><text>b</text></answer></question>
</quiz>"#;

#[test]
fn moodle_xml_keeps_categories_and_feedback() {
    let bank = read(XML);
    assert_eq!(shown(&bank), ["Is 9° &lt; | 10² | *<html>", "Ice is hot. | True | *False"]);
    let extras: Vec<_> =
        bank.items.iter().map(|it| (it.explanation.as_str(), it.category.as_deref())).collect();
    assert_eq!(extras, [("Cold air.", Some("Heat")), ("Frozen.", Some("Heat"))]);
    assert_eq!(warnings(&bank), ["needs-picture"]);
    assert_skipped(&bank, &[(11, "several right"), (12, "no text"), (13, "short-answer")]);
}

#[test]
fn moodle_xml_is_read_in_the_encoding_that_it_declares() {
    let text = XML.replace("UTF-8", "ISO-8859-2").replace("Ice", "Főzés");
    assert_eq!(read(encoding_rs::ISO_8859_2.encode(&text).0).items[1].prompt, "Főzés is hot.");
}

#[test]
fn broken_xml_names_its_line() {
    let error = read_with(XML.replace("</generalfeedback>", "</general>"), "").unwrap_err();
    assert_eq!((error.code, error.line), ("bad-xml", Some(6)));
    assert_eq!(read_with(XML.replace("</quiz>", ""), "").unwrap_err().code, "bad-xml");
}
