//! QTI, as Canvas, Blackboard and the standard's own examples write it.

use pokelenny_pack::Shuffle;

use super::*;

fn material(text: &str) -> String {
    format!("<material><mattext texttype='text/html'>{}</mattext></material>", html_escape::encode_text(text))
}

/// A list whose choices have their own texts as ids.
fn list(attributes: &str, stem: &str, choices: &str) -> String {
    let label = |it| format!("<response_label ident='{it}'>{}</response_label>", material(it));
    let labels: String = choices.split(' ').map(label).collect();
    format!(
        "<response_lid {attributes}>{}<render_choice>{labels}</render_choice></response_lid>",
        material(stem)
    )
}

fn equal(response: &str, value: &str) -> String {
    format!("<varequal respident='{response}'>{value}</varequal>")
}

fn scored(tests: &str, action: &str, marks: i32) -> String {
    format!(
        "<respcondition><conditionvar>{tests}</conditionvar><setvar action='{action}'>{marks}</setvar></respcondition>"
    )
}

fn item(kind: &str, prompt: &str, responses: &str, conditions: &str) -> String {
    format!(
        "<item><itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{kind}\
         </fieldentry></qtimetadatafield></qtimetadata></itemmetadata><presentation>{}{responses}</presentation>\
         <resprocessing>{conditions}</resprocessing></item>\n",
        material(prompt)
    )
}

fn quiz(title: &str, items: &str) -> String {
    format!(
        "<questestinterop><assessment title='{title}'><section>{items}</section></assessment></questestinterop>"
    )
}

fn wet(prompt: &str) -> String {
    item("", prompt, &list("ident='r'", "", "Gobi Nile"), &scored(&equal("r", "Nile"), "Set", 100))
}

/// Each shape of version 1.2, and what it reads as.
pub(super) fn first_version() -> Vec<(String, &'static str)> {
    let entry = |kind| {
        format!(
            "<response_str ident='r'><render_fib fibtype='{kind}'><response_label/></render_fib></response_str>"
        )
    };
    let rivers = |attributes| list(attributes, "", "Nile Gobi Congo");
    let parts = |keys: [(&str, &str); 2]| keys.map(|it| scored(&equal(it.0, it.1), "Add", 50)).concat();
    let gaps = list("ident='response_b'", "b", "north up") + &list("ident='response_a'", "a", "Nile Gobi");
    let gap_keys = parts([("response_a", "Nile"), ("response_b", "north")]);
    let lands = |a, b| list(a, "Egypt", "Nile Seine Tigris") + &list(b, "Iraq", "Nile Seine Tigris");
    let ticks =
        format!("<and>{}<not>{}</not>{}</and>", equal("r", "Nile"), equal("r", "Gobi"), equal("r", "Congo"));
    let range = "<or><varequal>5.0</varequal><and><vargte>4.5</vargte><varlte>5.5</varlte></and></or>";
    let half = scored(&equal("r", "Congo"), "Set", 50) + &scored(&equal("r", "Nile"), "Set", 100);
    let added = parts([("r", "Nile"), ("r", "Congo")]) + &scored(&equal("r", "Gobi"), "Subtract", 1);
    let order = scored(&["Gobi", "Congo", "Nile"].map(|it| equal("r", it)).concat(), "Set", 1);
    let sentence = format!("{}{}", entry("String"), material("flows north."));
    let typed = scored(&(equal("r", "Nile") + &equal("r", "The Nile")), "Set", 100);
    [
        (item("", "Q", &rivers("ident='r'"), &half), "Q | *Nile | Gobi | Congo"),
        (
            item("", "Q", &rivers("ident='r' rcardinality='Multiple'"), &scored(&ticks, "Set", 100)),
            "Q | +Nile | Gobi | +Congo",
        ),
        (item("", "Q", &rivers("ident='r' rcardinality='Multiple'"), &added), "Q | +Nile | Gobi | +Congo"),
        (item("", "Q", &rivers("ident='r' rcardinality='Ordered'"), &order), "Q | Gobi < Congo < Nile"),
        (item("", "Q", &entry("String"), &typed), "Q | =Nile =The Nile"),
        (item("", "The", &sentence, &typed), "The _____ flows north. | =Nile =The Nile"),
        (item("", "Q", &entry("Decimal"), &scored(range, "Set", 100)), "Q | #5±0.5"),
        (
            item("multiple_dropdowns_question", "[a] [c] [b]", &gaps, &gap_keys),
            "<gap> [c] <gap> | [*Nile | Gobi] | [*north | up]",
        ),
        (
            item("fill_in_multiple_blanks_question", "[a] [b]", &gaps, &gap_keys),
            "<gap> <gap> | [=Nile =Gobi] | [=north =up]",
        ),
        (
            item("", "Q", &lands("ident='1'", "ident='2'"), &parts([("1", "Nile"), ("2", "Tigris")])),
            "Q | Egypt → Nile | Iraq → Tigris | Seine",
        ),
    ]
    .map(|(item, expected)| (quiz("Rivers", &item), expected))
    .into()
}

fn page(declared: &str, right: &str, body: &str) -> String {
    let values: String = right.split(',').map(|it| format!("<value>{it}</value>")).collect();
    format!(
        "<assessmentItem><responseDeclaration identifier='R' {declared}><correctResponse>{values}</correctResponse>\
         </responseDeclaration><itemBody>{body}</itemBody></assessmentItem>"
    )
}

fn named(element: &str, texts: &str) -> String {
    texts.split(' ').map(|it| format!("<{element} identifier='{it}'>{it}</{element}>")).collect()
}

fn interaction(name: &str, inside: &str) -> String {
    format!("<{name}Interaction responseIdentifier='R'>{inside}</{name}Interaction>")
}

/// Each shape of versions 2 and 3, and what it reads as.
pub(super) fn later_versions() -> Vec<(String, &'static str)> {
    let choices = format!("<prompt>Q</prompt>{}", named("simpleChoice", "Nile Gobi Congo"));
    let set = |texts| format!("<simpleMatchSet>{}</simpleMatchSet>", named("simpleAssociableChoice", texts));
    let sets = format!("<prompt>Q</prompt>{}{}", set("Egypt Iraq"), set("Nile Seine Tigris"));
    let words = format!("{}<p>The <gap identifier='G'/> is wet.</p>", named("gapText", "Nile Gobi"));
    let rule = "<responseProcessing><equal toleranceMode='relative' tolerance='10'><variable identifier='R'/></equal>\
        </responseProcessing></assessmentItem>";
    let single = page("", "Nile", &interaction("choice", &choices));
    let third =
        single.replace("assessmentItem", "qti-assessment-item").replace("simpleChoice", "qti-simple-choice");
    vec![
        (third.replace("responseIdentifier", "response-identifier"), "Q | *Nile | Gobi | Congo"),
        (single, "Q | *Nile | Gobi | Congo"),
        (
            page("cardinality='multiple'", "Nile,Congo", &interaction("choice", &choices)),
            "Q | +Nile | Gobi | +Congo",
        ),
        (
            page("cardinality='ordered'", "Gobi,Congo,Nile", &interaction("order", &choices)),
            "Q | Gobi < Congo < Nile",
        ),
        (
            page("", "Egypt Nile,Iraq Tigris", &interaction("match", &sets)),
            "Q | Egypt → Nile | Iraq → Tigris | Seine",
        ),
        (page("", "Nile G", &interaction("gapMatch", &words)), "The <gap> is wet. | [*Nile | Gobi]"),
        (
            page("", "b", &format!("Q {}", interaction("inlineChoice", &named("inlineChoice", "a b")))),
            "Q <gap> | [a | *b]",
        ),
        (
            page("", "Nile", &format!("<p>H<sub>2</sub>O? {}</p>", interaction("textEntry", ""))),
            "H<sub>2</sub>O? | =Nile",
        ),
        (
            page("baseType='float'", "20", &format!("Q{}", interaction("textEntry", "")))
                .replace("</assessmentItem>", rule),
            "Q | #20±2",
        ),
    ]
}

fn package(entries: &[(&str, &str)]) -> Vec<u8> {
    zip(&entries.iter().map(|it| (it.0, it.1.as_bytes())).collect::<Vec<_>>(), CompressionMethod::Deflated)
}

fn topics(bank: &Bank) -> Vec<&str> {
    bank.items.iter().map(|it| it.category.as_deref().unwrap_or_default()).collect()
}

#[test]
fn every_shape_reads_bare_and_zipped() {
    for (xml, expected) in first_version().into_iter().chain(later_versions()) {
        for file in
            [package(&[("a/b.xml", &xml), ("__MACOSX/a/._b.xml", "\0\u{5}")]), xml.clone().into_bytes()]
        {
            let bank = read(file);
            assert_eq!((bodies(&bank), warnings(&bank)), (vec![expected.to_owned()], vec![]), "{xml}");
            assert!(!bank.items[0].source.is_empty());
        }
    }
}

#[test]
fn what_has_no_fixed_key_is_skipped_with_its_line() {
    let entry = "<response_str ident='r'><render_fib fibtype='Decimal'/></response_str>";
    let items = [
        item("essay_question", "Why?", entry, ""),
        item("calculated_question", "[x] + 1?", entry, ""),
        item("", "Wet?", &list("ident='r'", "", "Gobi Nile"), ""),
        item("", "Large?", entry, &scored("<vargt>5</vargt>", "Set", 1)),
        item("text_only_question", "Read on.", "", ""),
    ];
    let bank = read(quiz("Rivers", &items.concat()));
    assert_skipped(&bank, &[(1, "essay"), (2, "calculated"), (3, "no key"), (4, "above or below")]);
    assert_eq!((bank.left_out[2].lacks_key, bank.signs[0].text.markup()), (true, "Read on."));
}

#[test]
fn a_course_gives_each_quiz_once_with_its_pictures_and_topics() {
    let picture = wet("<img src='%24IMS-CC-FILEBASE%24/My%20files/a.png?download=1' alt='A map'>");
    let bank_title = "<qtimetadata><qtimetadatafield><fieldlabel>bank_title</fieldlabel><fieldentry>Spare</fieldentry>\
        </qtimetadatafield></qtimetadata>";
    let pool = "<section title='Group 1'><selection_ordering><selection><sourcebank_ref>gone</sourcebank_ref>\
        <selection_number>1</selection_number></selection></selection_ordering></section>";
    let bank = read(package(&[
        ("imsmanifest.xml", "<manifest/>"),
        (
            "non_cc_assessments/b.xml.qti",
            &format!("<questestinterop><objectbank>{bank_title}{}</objectbank></questestinterop>", wet("3")),
        ),
        ("q/assessment_qti.xml", &quiz("Rivers", &wet("1"))),
        ("non_cc_assessments/q.xml.qti", &quiz("Rivers", &(wet("<img src='lost.png'>") + &picture + pool))),
        ("web_resources/My files/a.png", "PNG"),
    ]));
    assert_eq!(
        (topics(&bank), warnings(&bank)),
        (vec!["Rivers", "Rivers", "Spare"], vec!["missing-bank", "needs-picture"])
    );
    assert_eq!(&*bank.items[1].pictures["My files/a.png"], b"PNG");
}

#[test]
fn a_test_orders_its_items_and_its_sections_are_topics() {
    let asking =
        |prompt| page("", "a", &format!("{prompt}{}", interaction("choice", &named("simpleChoice", "a b"))));
    let section = |title, file| {
        format!(
            "<assessmentSection title='{title}'><assessmentItemRef href='../{file}'/></assessmentSection>"
        )
    };
    let test = format!(
        "<assessmentTest>{}{}</assessmentTest>",
        section("Rivers", "z.xml"),
        section("Deserts", "a.xml")
    );
    let bank =
        read(package(&[("a.xml", &asking("Dry?")), ("t/test.xml", &test), ("z.xml", &asking("Wet?"))]));
    assert_eq!((topics(&bank), &*bank.items[0].prompt), (vec!["Rivers", "Deserts"], "Wet?"));
    assert!(read_with(test, "").unwrap_err().hint.contains(".zip"));
}

#[test]
fn feedback_on_the_right_answer_explains_it_and_praise_does_not() {
    let shows = |choice, id| {
        format!(
            "<respcondition><conditionvar>{}</conditionvar><displayfeedback linkrefid='{id}'/></respcondition>",
            equal("r", choice)
        )
    };
    let feedback = [("no", "It is sand."), ("correct", "Well done!"), ("yes", "It is a river.")]
        .map(|(id, text)| format!("<itemfeedback ident='{id}'>{}</itemfeedback>", material(text)));
    // As in Blackboard, the right condition has no marks, and only shows the feedback called "correct".
    let conditions = shows("Gobi", "no") + &shows("Nile", "yes") + &shows("Nile", "correct");
    let choices = list("ident='r'", "", "Gobi Nile").replace("<render_choice", "<render_choice shuffle='No'");
    let bank = read(quiz(
        "",
        &item("", "Wet?", &choices, &conditions).replace("</item>", &(feedback.concat() + "</item>")),
    ));
    assert_eq!((answers(&bank), &*bank.items[0].explanation), (vec!["Nile"], "It is a river."));
    assert!(matches!(&bank.items[0].body().task, Task::Single(it) if it.shuffle == Shuffle::Never));
}

#[test]
fn a_broken_or_hostile_package_is_refused() {
    let (good, deep) = (quiz("", &wet("Q")), quiz("", &("<a>".repeat(300) + &"</a>".repeat(300))));
    let whole = package(&[("a.xml", &good)]);
    for (bytes, code, why) in [
        (whole[..whole.len() - 30].to_vec(), "bad-archive", "cut short"),
        (package(&[("a.xml", &good), ("../b.png", "")]), "bad-archive", "leads outside"),
        (package(&[("a.xml", &format!("<!DOCTYPE a [<!ENTITY b 'c'>]>{good}"))]), "bad-xml", "entities"),
        (package(&[("a.xml", &good[..good.len() / 2])]), "bad-xml", "a.xml"),
        (package(&[("a.xml", &quiz("", &"&".repeat(4_000_000)))]), "limit", "4,000,000"),
        (package(&[("a.xml", &deep)]), "bad-xml", "nested deeper"),
        (package(&[("imsmanifest.xml", "<manifest/>")]), "unknown-format", "no QTI questions"),
    ] {
        let error = read_with(bytes, "").unwrap_err();
        assert!(error.code == code && error.message.contains(why), "{error}");
    }
}
