//! The libraries that ask something.

use html_escape::encode_double_quoted_attribute;
use pokelenny_pack::{Gap, Gaps, Order, Shuffle, Task};
use serde_json::Value;

use super::starred;
use crate::cleaning::tidy;
use crate::credit::{self, Answer, MOST_ANSWERS};
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::package::Package;
use crate::reason::Reason;
use crate::source::Source;
use crate::terms::Card;
use crate::{blanks, picture};

/// The libraries that are one question, whether or not it can be asked here.
const QUESTIONS: &str = "MultiChoice MultiMediaChoice TrueFalse Blanks DragText SortParagraphs ImageSequencing \
    DragQuestion MarkTheWords Essay";

/// A piece of content.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    /// Without `H5P.` and its version.
    pub(super) library: &'a str,
    pub(super) params: &'a Value,
}

/// The name in `H5P.MultiChoice 1.14`.
pub(super) fn library(name: &Value) -> &str {
    string(name).split(' ').next().unwrap_or_default().trim_start_matches("H5P.")
}

impl<'a> Part<'a> {
    /// The parameters of each of its questions; `None` if its library is not known to ask any.
    pub(super) fn questions(self) -> Option<&'a [Value]> {
        let name = match self.library {
            "SingleChoiceSet" => "choices",
            "Summary" => "summaries",
            "Flashcards" => "cards",
            "Dialogcards" => "dialogs",
            library => {
                return QUESTIONS
                    .split(' ')
                    .any(|it| it == library)
                    .then(|| std::slice::from_ref(self.params));
            }
        };
        // A film has a summary at its end even where nobody wrote one.
        let questions = self.params[name].as_array().map_or(&[][..], Vec::as_slice);
        Some(if matches!(questions, [only] if name == "summaries" && list(&only["summary"]).is_empty()) {
            &[]
        } else {
            questions
        })
    }

    pub(super) fn has_cards(self) -> bool {
        self.library.ends_with("cards")
    }
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |it| &it[..it.len().min(MOST_ANSWERS)])
}

fn is_true(value: &Value) -> bool {
    *value == true || *value == "true"
}

/// A picture as HTML; empty if `file` names none.
fn image(file: &Value, alt: &Value) -> String {
    let link = match string(&file["path"]).trim_end_matches("#tmp") {
        "" => return String::new(),
        path if picture::is_remote(path) => path.to_owned(),
        path => picture::encoded(path),
    };
    let [link, alt] = [link.as_str(), string(alt)].map(encode_double_quoted_attribute);
    format!("<div><img src=\"{link}\" alt=\"{alt}\"></div>")
}

/// A picture, a sound or a film that is a part of its own, as HTML.
fn media(part: &Value) -> String {
    let params = &part["params"];
    let plays = ["sources", "files"].iter().any(|it| !list(&params[it]).is_empty());
    if plays { "<embed>".to_owned() } else { image(&params["file"], &params["alt"]) }
}

/// Adds the fields of a question that say what it asks, and not how its buttons read.
pub(super) fn cite(params: &Value, line: usize, source: &mut Source) {
    const FIELDS: &str =
        "question taskDescription text textField questions answers options summary paragraphs correct answer";
    for name in FIELDS.split(' ') {
        for value in params
            .get(name)
            .into_iter()
            .flat_map(|it| if it.is_array() { list(it) } else { std::slice::from_ref(it) })
        {
            let shown = match &value["text"] {
                Value::String(text) => format!("{text:?}, correct: {}", is_true(&value["correct"])),
                _ => value.to_string(),
            };
            if !source.is_full() {
                source.add(line, &format!("{name}: {shown}"));
            }
        }
    }
}

pub(super) struct Reader<'p, 'z> {
    package: &'p mut Package<'z>,
    pub(super) draft: Draft,
}

impl<'p, 'z> Reader<'p, 'z> {
    pub(super) fn new(package: &'p mut Package<'z>) -> Self {
        Self { draft: package.draft(), package }
    }

    fn html(&mut self, html: impl Into<String>) -> Field {
        self.package.field(html.into(), Markup::Html)
    }

    pub(super) fn card(mut self, params: &Value) -> Card {
        let front =
            self.html(string(&params["text"]).to_owned() + &image(&params["image"], &params["imageAltText"]));
        let back = self.html(string(&params["answer"]));
        Card::new(self.draft, &front, &back)
    }

    /// The question that `part` asks with these `params`.
    pub(super) fn question(mut self, part: Part, params: &Value) -> (Draft, Result<Task, Reason>) {
        let asked = ["question", "taskDescription", "text"].iter().map(|it| string(&params[it]));
        let prompt =
            asked.chain([string(&part.params["intro"])]).find(|it| !it.is_empty()).unwrap_or_default();
        // Older versions have the part itself where newer ones have its `type`.
        let shown = media(params["media"].get("type").unwrap_or(&params["media"]));
        self.draft.prompt = self.html(format!("<div>{prompt}</div>{shown}"));
        let task = self.task(part.library, params);
        (self.draft, task)
    }

    fn task(&mut self, library: &str, params: &Value) -> Result<Task, Reason> {
        let behaviour = &params["behaviour"];
        match library {
            "MultiChoice" | "MultiMediaChoice" => self.choice(params),
            "TrueFalse" => {
                let is_so = params.get("correct").map(is_true).ok_or(Reason::NoKey)?;
                let answers = [("trueText", "True", is_so), ("falseText", "False", !is_so)].map(
                    |(name, word, is_right)| {
                        Answer::new(self.html(params["l10n"][name].as_str().unwrap_or(word)), is_right)
                    },
                );
                self.explain(&behaviour["feedbackOnCorrect"]);
                credit::choice(&mut self.draft, &answers, Some(false), Shuffle::All)
            }
            // The first is the right one.
            "SingleChoiceSet" | "Summary" => {
                let texts = list(params.get("answers").unwrap_or(&params["summary"])).iter().zip(0..);
                let answers: Vec<_> =
                    texts.map(|(it, index)| Answer::new(self.html(string(it)), index == 0)).collect();
                credit::choice(&mut self.draft, &answers, Some(false), Shuffle::All)
            }
            "Blanks" => {
                let lines: String = list(&params["questions"])
                    .iter()
                    .map(|it| format!("<div>{}</div>", string(it)))
                    .collect();
                let case_counts = behaviour["caseSensitive"] != false;
                let gap = |it: &String| blanks::typed(it.split('/'), case_counts).map(Gap::Typed);
                Ok(Gaps::new(self.gapped(&lines).iter().map(gap).collect::<Result<_, _>>()?).into())
            }
            "DragText" => {
                let right = self.gapped(&string(&params["textField"]).replace('\n', "<br>"));
                let (wrong, mut gaps) = (starred::split(string(&params["distractors"])).1, Vec::new());
                for word in &right {
                    let words = right
                        .iter()
                        .chain(&wrong)
                        .map(|it| (Field::new(tidy(it), Markup::Plain), it == word));
                    gaps.push(blanks::list(&mut self.draft, words, Shuffle::All)?);
                }
                Ok(Gaps::new(gaps).into())
            }
            "SortParagraphs" | "ImageSequencing" => {
                let html = |it: &Value| string(it).to_owned() + &image(&it["image"], &it["imageDescription"]);
                let items = list(params.get("paragraphs").unwrap_or(&params["sequenceImages"]));
                let fields: Vec<_> = items.iter().map(|it| self.html(html(it))).collect();
                Ok(Order::new(fields.iter().map(|it| self.draft.rich(it)).collect()).into())
            }
            "DragQuestion" => Err(Reason::kind("a question of dragging onto a picture")),
            "Essay" => Err(Reason::essay()),
            _ => Err(Reason::of_type(&format!("H5P.{library}"))),
        }
    }

    fn choice(&mut self, params: &Value) -> Result<Task, Reason> {
        let (behaviour, mut answers) = (&params["behaviour"], Vec::new());
        for choice in list(params.get("answers").unwrap_or(&params["options"])) {
            let is_right = is_true(&choice["correct"]);
            if is_right {
                self.explain(&choice.get("tipsAndFeedback").unwrap_or(choice)["chosenFeedback"]);
            }
            answers.push(Answer::new(
                self.html(string(&choice["text"]).to_owned() + &media(&choice["media"])),
                is_right,
            ));
        }
        let several = match string(behaviour.get("type").unwrap_or(&behaviour["questionType"])) {
            "single" => false,
            "multi" => true,
            _ => answers.iter().filter(|it| it.is_right()).count() > 1,
        };
        let shuffle = if behaviour["randomAnswers"] == false { Shuffle::Never } else { Shuffle::All };
        credit::choice(&mut self.draft, &answers, Some(several), shuffle)
    }

    fn explain(&mut self, feedback: &Value) {
        let feedback = self.html(string(feedback));
        if self.draft.explanation.is_blank() && credit::explains(&feedback) {
            self.draft.explanation = feedback;
        }
    }

    /// Puts `html` below the prompt, and gives what its gaps accept.
    fn gapped(&mut self, html: &str) -> Vec<String> {
        let (text, gaps) = starred::split(html);
        self.draft.prompt = self.html(format!("{}<div>{text}</div>", self.draft.prompt.text));
        gaps
    }
}
