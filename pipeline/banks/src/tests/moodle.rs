//! Moodle XML.

use pokelenny_pack::Shuffle;

use super::*;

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
    let expected = [
        r#"Is 9° <img src="a.png" alt="">&amp;lt; | 10<sup>2</sup> | *<html>"#,
        "Ice is hot. | True | *False",
        "Two? | +a | +b",
        r#"See? | *<img src="a" alt=""> | b"#,
        "Name? | =a",
    ];
    assert_eq!(bodies(&bank), expected);
    let extras: Vec<_> =
        bank.items.iter().map(|it| (it.explanation.as_str(), it.category.as_deref())).collect();
    assert_eq!(extras[..2], [("Cold air.", Some("Heat")), ("Frozen.", Some("Heat"))]);
    assert_eq!((&*bank.items[0].pictures["a.png"], warnings(&bank)), (&[0; 3][..], vec![]));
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

/// A quiz of one question.
pub(super) fn quiz(kind: &str, prompt: &str, rest: &str) -> String {
    let prompt = format!("<questiontext format='html'><text><![CDATA[{prompt}]]></text></questiontext>");
    format!("<quiz><question type='{kind}'>{prompt}{rest}</question></quiz>")
}

fn answers_of(answers: &[(i32, &str)]) -> String {
    answers
        .iter()
        .map(|(credit, text)| format!("<answer fraction='{credit}'><text>{text}</text></answer>"))
        .collect()
}

fn pairs(pairs: &[(&str, &str)]) -> String {
    let pair = |(stem, partner): &(&str, &str)| {
        format!("<subquestion><text>{stem}</text><answer><text>{partner}</text></answer></subquestion>")
    };
    pairs.iter().map(pair).collect()
}

fn options_of(name: &str, options: &[(&str, u8)]) -> String {
    options
        .iter()
        .map(|(text, group)| format!("<{name}><text>{text}</text><group>{group}</group></{name}>"))
        .collect()
}

/// A quiz of each type, and the question that it gives.
pub(super) fn kinds() -> Vec<(String, &'static str)> {
    let units = "<units><unit><multiplier>100</multiplier><unit_name>cm</unit_name></unit>\
        <unit><multiplier>1.0</multiplier><unit_name>m</unit_name></unit></units>";
    let number = "<answer fraction='50'><text>2</text><tolerance>1</tolerance></answer>\
        <answer fraction='100'><text>2.5</text><tolerance>0.1</tolerance></answer>";
    let words = [("ice", 1), ("0", 2), ("fire", 1), ("ice", 1), ("100", 2), ("water", 3)];
    let asks = |kind, rest: &str| quiz(kind, "Q", rest);
    let cloze = |prompt| quiz("cloze", prompt, "");
    vec![
        (asks("multichoice", &answers_of(&[(50, "A. half"), (100, "B. all")])), "Q | half | *all"),
        (
            asks("multichoice", &(answers_of(&[(100, "a"), (0, "b")]) + "<single>false</single>")),
            "Q | +a | b",
        ),
        (asks("multichoice", &answers_of(&[(100, "a"), (100, "b"), (0, "c")])), "Q | +a | +b | c"),
        (
            asks(
                "shortanswer",
                &(answers_of(&[(100, "&lt;b>"), (100, r"2\*3"), (0, "*")]) + "<usecase>1</usecase>"),
            ),
            "Q | =<b> =2*3 (case)",
        ),
        (asks("numerical", &[number, units].concat()), "Q | #2.5±0.1 m"),
        (asks("matching", &pairs(&[("a", "x"), ("", "z"), ("b", "x")])), "Q | a → x | b → x | z"),
        (asks("ordering", &answers_of(&[(2, "b"), (3, "c"), (1, "a")])), "Q | a < b < c"),
        (asks("ordering", &answers_of(&[(100, "a"), (0, "b")])), "Q | a < b"),
        (asks("order", &pairs(&[("b", "2"), ("a", "1")])), "Q | a < b"),
        (
            quiz("gapselect", "[[4]] is [[6]] at <b>[[2]]</b>", &options_of("selectoption", &words)),
            "<gap> is water at <gap> | [*ice | fire] | [*0 | 100]",
        ),
        (
            quiz("ddwtos", "a[[[2]]]", &options_of("dragbox", &[("x", 1), ("x&lt;sup>2&lt;/sup>", 1)])),
            "a[<gap>] | [x | *x<sup>2</sup>]",
        ),
        (
            cloze(
                r"{1:SHORTANSWER_C:%100%caf&#233;#Yes~%50%cafe} {2:MCVS:a\}~=<i>b</i>~=c} {:NUMERICAL:=2,5:0,1}",
            ),
            "<gap> <gap> <gap> | [=café (case)] | [a} | *<i>b</i>] | [#2.5±0.1]",
        ),
        (cloze(r"\(\frac{1}{2} = {1:NM:=0.5}\)"), r"\(\frac{1}{2} = \)<gap> | [#0.5]"),
        (cloze("Wet: {1:MULTIRESPONSE_HS:=Nile~Gobi~=Congo}"), "Wet: _____ | +Nile | Gobi | +Congo"),
    ]
}

#[test]
fn every_type_with_a_fixed_key_is_read() {
    for (xml, expected) in kinds() {
        assert_eq!(bodies(&read(&xml)), [expected], "{xml}");
    }
}

#[test]
fn what_cannot_be_kept_is_skipped_with_its_reason() {
    let two = answers_of(&[(100, "a"), (100, "b"), (0, "c")]);
    for (xml, why) in [
        (quiz("multichoice", "Q", &(two + "<single>true</single>")), "several right"),
        (
            quiz(
                "truefalse",
                "Hear: <audio src='a.ogg'></audio>",
                &answers_of(&[(100, "true"), (0, "false")]),
            ),
            "a sound",
        ),
        (quiz("order", "Q", &pairs(&[("a", "3"), ("b", "1"), ("c", "2")])), "different orders"),
        (quiz("gapselect", "[[0]]", &options_of("selectoption", &[("a", 1), ("b", 1)])), "no answer"),
        (quiz("cloze", "{1:SA:a}", ""), "no key"),
        (quiz("cloze", "{1:SA:=a", ""), "no closing"),
        (quiz("cloze", "{1:REGEXP:=a+}", ""), "REGEXP"),
        (quiz("cloze", "{1:MR:=a~b} {1:SA:=c}", ""), "several choices"),
        (quiz("cloze", &"{1:SA:=a}".repeat(99), ""), "limit is 50"),
        (quiz("calculated", "Q", ""), "calculated"),
        (quiz("description", "", ""), "description"),
    ] {
        assert_skipped(&read(&xml), &[(1, why)]);
    }
}

#[test]
fn the_file_a_choice_or_the_explanation_may_stop_the_shuffle() {
    let shuffle = |last, rest: &str| {
        let answers = answers_of(&[(100, "Oak"), (0, "Cod"), (0, last)]);
        read(quiz("multichoice", "Tree?", &(answers + rest))).items[0].body().shuffle()
    };
    assert_eq!(shuffle("Elk", "<shuffleanswers>\n1\n</shuffleanswers>"), Shuffle::All);
    assert_eq!(shuffle("None of the above", ""), Shuffle::KeepLast);
    assert_eq!(shuffle("Elk", "<shuffleanswers>false</shuffleanswers>"), Shuffle::Never);
    assert_eq!(shuffle("The first two", ""), Shuffle::Never);
    assert_eq!(shuffle("Elk", "<generalfeedback><text>B is wrong.</text></generalfeedback>"), Shuffle::Never);
}

#[test]
fn pictures_come_from_the_file_or_are_left_to_be_found() {
    let choice = |credit, data| {
        format!(
            "<answer fraction='{credit}'><text>&lt;img src='@@PLUGINFILE@@/my%20maps/a.png?time=1' alt='Map'></text>\
             <file name='a.png' path='/my maps/' encoding='base64'>{data}</file></answer>"
        )
    };
    let prompt = "<img src='data:image/gif;base64,AQID'><img src='beside%201.png'><img src='https://example.org/a.png'>";
    let bank = read(quiz("multichoice", prompt, &(choice(100, "BA\n==") + &choice(0, "BQ=="))));
    let item = &bank.items[0];
    let found = |it| match it {
        pokelenny_pack::Inline::Picture { file, .. } => {
            item.pictures.get(&file).map(|it| it.to_vec()).ok_or(file)
        }
        _ => Ok(Vec::new()),
    };
    let expected = [
        Ok(vec![1, 2, 3]),
        Err("beside 1.png".into()),
        Err("https://example.org/a.png".into()),
        Ok(vec![4]),
        Ok(vec![5]),
    ];
    assert_eq!(item.body().inlines().into_iter().map(found).collect::<Vec<_>>(), expected);
    assert_eq!(warnings(&bank), ["needs-picture"]);
}

#[test]
fn xml_that_was_typed_by_hand_reads_like_an_export() {
    let question = "<question type='shortanswer'><questiontext format='plain_text'><text>R&D\u{1}&nbsp;&amp; caf&eacute;?\
        </text></questiontext><answer fraction='100'><text><![CDATA[a & b]]></text></answer></question>";
    for xml in
        [format!("\n<?xml version='1.0'?>\n<!DOCTYPE quiz>\n<quiz>{question}</quiz>"), question.to_owned()]
    {
        assert_eq!(bodies(&read(xml)), ["R&D & café? | =a & b"]);
    }
}

#[test]
fn items_that_are_numbers_show_what_an_old_order_means() {
    for places in [[3, 1, 2], [2, 3, 1]] {
        let item = |(text, place)| {
            format!("<subquestion><text>{text}</text><answer><text>{place}</text></answer></subquestion>")
        };
        let items: String = [5, 9, 1].into_iter().zip(places).map(item).collect();
        let quiz = format!(
            "<quiz><question type='order'><questiontext>Sort.</questiontext>{items}</question></quiz>"
        );
        assert_eq!(bodies(&read(quiz)), ["Sort. | 1 < 5 < 9"]);
    }
}
