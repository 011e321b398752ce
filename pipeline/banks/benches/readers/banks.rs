//! The same questions in every format.

use pokelenny_banks::{Format, Item, export};
use pokelenny_files::archive;
use serde_json::{Value, json};

use crate::office;

/// Gives a bank of so many questions.
type Make = fn(usize) -> Vec<u8>;

pub(crate) const ALL: [(&str, Make); 19] = [
    ("Word", |count| office::word(&items(count))),
    ("OpenDocument text", |count| office::open_text(&items(count))),
    ("Markdown", markdown),
    ("HTML", html),
    ("Plain text", |count| each(count, |item, number| paragraphs(item, number).join("\n") + "\n\n").into()),
    ("CSV", |count| export(&items(count), Format::Csv)),
    ("xlsx", |count| export(&items(count), Format::Xlsx)),
    ("xls", |count| office::old_workbook(&rows(count))),
    ("ods", |count| office::open_sheet(&rows(count))),
    ("GIFT", |count| export(&items(count), Format::Gift)),
    ("Moodle XML", |count| export(&items(count), Format::Moodle)),
    ("QTI 1.2", |count| export(&items(count), Format::Qti)),
    ("QTI 2.1", qti),
    ("Blackboard", blackboard),
    ("H5P", h5p),
    ("JSON", json),
    ("Terms on lines", |count| terms(count, " - ", "\n").into()),
    ("Quizlet on one line", |count| terms(count, "&", "&").into()),
    ("Anki", |count| format!("#separator:tab\n#html:true\n{}", terms(count, "\t", "\n")).into()),
];

/// A word that no other number has.
fn word(number: usize) -> String {
    const SYLLABLES: [&str; 10] = ["ka", "lo", "mi", "nu", "pe", "ra", "si", "to", "vu", "ze"];
    format!("{number:06}").bytes().map(|it| SYLLABLES[usize::from(it - b'0')]).collect()
}

fn items(count: usize) -> Vec<Item> {
    let item = |number: usize| {
        let mut item = Item::default();
        item.prompt = format!("Which river flows through the old town of {}?", word(number));
        item.choices = (0..4).map(|it| format!("The {} river", word(4 * number + it))).collect();
        (item.id, item.answer) = (Some(format!("river-{}", word(number))), number % 4);
        item
    };
    (0..count).map(item).collect()
}

fn each(count: usize, write: impl Fn(&Item, usize) -> String) -> String {
    items(count).iter().zip(1..).map(|(item, number)| write(item, number)).collect()
}

/// The choices of `item`, each written with whether it is right.
fn choices(item: &Item, write: impl Fn(&str, bool) -> String) -> String {
    item.choices.iter().enumerate().map(|(index, it)| write(it, index == item.answer)).collect()
}

fn key(item: &Item) -> String {
    ('A'..).nth(item.answer).into_iter().collect()
}

/// A question as it is typed in a test. Its numbers start again, as they do in each section.
fn paragraphs(item: &Item, number: usize) -> Vec<String> {
    let choices = ('A'..).zip(&item.choices).map(|(letter, it)| format!("{letter}) {it}"));
    let prompt = format!("{}. {}", (number - 1) % 100 + 1, item.prompt);
    [prompt].into_iter().chain(choices).chain([format!("Answer: {}", key(item))]).collect()
}

fn rows(count: usize) -> Vec<Vec<String>> {
    let header = ["Question", "A", "B", "C", "D", "Answer"].map(String::from).into();
    let row = |item: &Item| [vec![item.prompt.clone()], item.choices.clone(), vec![key(item)]].concat();
    [header].into_iter().chain(items(count).iter().map(row)).collect()
}

fn markdown(count: usize) -> Vec<u8> {
    let choice = |text: &str, is_right| format!("- [{}] {text}\n", if is_right { 'x' } else { ' ' });
    each(count, |item, _| format!("## {}\n\n{}\n", item.prompt, choices(item, choice))).into()
}

fn html(count: usize) -> Vec<u8> {
    let body = each(count, |item, number| format!("<p>{}</p>\n", paragraphs(item, number).join("</p><p>")));
    format!("<!DOCTYPE html><html><body>{body}</body></html>").into()
}

fn qti(count: usize) -> Vec<u8> {
    let file = |(item, number): (&Item, usize)| {
        let choice = |(letter, text)| format!("<simpleChoice identifier='{letter}'>{text}</simpleChoice>");
        let xml = format!(
            "<assessmentItem><responseDeclaration identifier='R'><correctResponse><value>{}</value></correctResponse>\
             </responseDeclaration><itemBody><choiceInteraction responseIdentifier='R'><prompt>{}</prompt>{}\
             </choiceInteraction></itemBody></assessmentItem>",
            key(item),
            item.prompt,
            ('A'..).zip(&item.choices).map(choice).collect::<String>()
        );
        (format!("items/{number}.xml"), xml)
    };
    let files: Vec<_> = items(count).iter().zip(0..).map(file).collect();
    archive::write(files.iter().map(|it| (it.0.as_str(), it.1.as_bytes())))
}

fn blackboard(count: usize) -> Vec<u8> {
    let choice = |text: &str, is_right| format!("\t{text}\t{}correct", if is_right { "" } else { "in" });
    each(count, |item, _| format!("MC\t<p>{}</p>{}\n", item.prompt, choices(item, choice))).into()
}

fn flagged(item: &Item) -> Value {
    let answer = |(index, text)| json!({"text": text, "correct": index == item.answer});
    json!({"question": item.prompt, "answers": item.choices.iter().enumerate().map(answer).collect::<Value>()})
}

fn h5p(count: usize) -> Vec<u8> {
    let part = |item| json!({"library": "H5P.MultiChoice 1.16", "params": flagged(item)});
    let items = items(count);
    let content = json!({"questions": items.iter().map(part).collect::<Value>()}).to_string();
    archive::write([
        ("h5p.json", &br#"{"mainLibrary": "H5P.QuestionSet"}"#[..]),
        ("content/content.json", content.as_bytes()),
    ])
}

fn json(count: usize) -> Vec<u8> {
    format!("{:#}", items(count).iter().map(flagged).collect::<Value>()).into()
}

fn terms(count: usize, sign: &str, end: &str) -> String {
    (0..count).map(|it| format!("{}{sign}the {} river{end}", word(it), word(7 * it))).collect()
}
