//! A question as an item of one of Canvas's types.

use std::collections::BTreeMap;

use pokelenny_files::wording::excerpt;
use pokelenny_pack::{Gap, Inline, Matching, Number, RichText, Shuffle, Task, Typed};

use super::files::Files;
use super::xml::{element, leaf, quoted};
use crate::draft::GAP;
use crate::item::Item;
use crate::loss::Loss;
use crate::moodle::answers::{decimals, literal};
use crate::picture::{self, PACKAGE_FILE};
use crate::qti::v1::{OWN_ID, OWN_OPPONENT, OWN_PREFIX};
use crate::{answer, html};

/// The id of an item's only response.
const RESPONSE: &str = "response1";

/// `item` with the id `ident`, and what Canvas loses of it.
pub(super) fn write(item: &Item, ident: &str, files: &mut Files) -> (String, Vec<Loss>) {
    let body = item.body();
    let mut writer = Writer::default();
    for inline in body.inlines() {
        let Inline::Picture { file, .. } = inline else { continue };
        match item.pictures.get(&file) {
            Some(bytes) => drop(writer.links.insert(file.clone(), files.add(&file, bytes))),
            None => writer.lose(Loss::PICTURE),
        }
    }
    let Some(kind) = writer.task(&body.task) else { return (String::new(), vec![Loss::KIND]) };
    let own = [(OWN_ID, &item.id), (OWN_OPPONENT, &item.opponent)]
        .map(|it| (it.0, it.1.as_deref().unwrap_or_default()));
    let fields = [("question_type", kind), ("points_possible", "1")].into_iter().chain(own);
    let metadata = fields.map(|(label, entry)| field(label, entry)).collect::<String>() + &writer.metadata;
    let (mut shows, mut feedback) = (String::new(), String::new());
    if !body.explanation.is_blank() {
        let link = "<displayfeedback feedbacktype=\"Response\" linkrefid=\"general_fb\"/>";
        shows = element(
            "respcondition continue=\"Yes\"",
            &format!("<conditionvar><other/></conditionvar>{link}"),
        );
        feedback = element(
            "itemfeedback ident=\"general_fb\"",
            &element("flow_mat", &writer.material(&body.explanation)),
        );
    }
    let score = "<decvar maxvalue=\"100\" minvalue=\"0\" varname=\"SCORE\" vartype=\"Decimal\"/>";
    let parts = [
        element("itemmetadata", &element("qtimetadata", &metadata)),
        element("presentation", &(writer.material(&body.prompt) + &writer.responses)),
        element("resprocessing", &(element("outcomes", score) + &shows + &writer.conditions)),
        feedback,
    ];
    let tag = format!("item ident=\"{ident}\" title={}", quoted(&excerpt(&item.prompt, 60)));
    (element(&tag, &parts.concat()), writer.losses)
}

fn field(label: &str, entry: &str) -> String {
    element("qtimetadatafield", &(leaf("fieldlabel", label) + &leaf("fieldentry", entry)))
}

fn equal(response: &str, value: &str) -> String {
    leaf(&format!("varequal respident=\"{response}\""), value)
}

#[derive(Default)]
struct Writer {
    /// The name that each picture has in the package.
    links: BTreeMap<String, String>,
    metadata: String,
    responses: String,
    conditions: String,
    /// How many choices have an id. Canvas wants those to be numbers, and different within an item.
    ids: usize,
    losses: Vec<Loss>,
}

impl Writer {
    fn lose(&mut self, loss: Loss) {
        if !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    /// Writes the responses and the conditions, and gives the type.
    fn task(&mut self, task: &Task) -> Option<&'static str> {
        Some(match task {
            Task::Single(task) => {
                let ids = self.list(RESPONSE, "Single", "", &task.choices, task.shuffle, "");
                task.key
                    .and_then(|it| ids.get(it))
                    .into_iter()
                    .for_each(|it| self.score(&equal(RESPONSE, it), 1));
                let is_true_false = task.choices == ["True", "False"].map(RichText::literal);
                if is_true_false { "true_false_question" } else { "multiple_choice_question" }
            }
            Task::Multiple(task) => {
                let ids = self.list(RESPONSE, "Multiple", "", &task.choices, task.shuffle, "");
                let test = |(index, id): (usize, &String)| match task.key.contains(&index) {
                    true => equal(RESPONSE, id),
                    false => element("not", &equal(RESPONSE, id)),
                };
                self.score(&element("and", &ids.iter().enumerate().map(test).collect::<String>()), 1);
                "multiple_answers_question"
            }
            Task::Typed(task) => {
                self.keep_traits(RESPONSE, task);
                self.entry("");
                self.score(&task.accepted.iter().map(|it| equal(RESPONSE, it)).collect::<String>(), 1);
                "short_answer_question"
            }
            Task::Number(task) => self.number(task),
            Task::Order(task) => {
                let (what, hint) =
                    ("Canvas puts items in order only in New Quizzes", "import it into one of those");
                self.lose(Loss::part(what, hint));
                let (ids, labels) = self.labels(&task.items, Shuffle::All, "");
                let shown = element("ims_render_object shuffle=\"Yes\"", &element("flow_label", &labels));
                let tag = format!("response_lid ident=\"{RESPONSE}\" rcardinality=\"Ordered\"");
                self.responses += &element(&tag, &element("render_extension", &shown));
                self.score(&ids.iter().map(|it| equal(RESPONSE, it)).collect::<String>(), 1);
                "ordering_question"
            }
            Task::Match(task) => self.matching(task),
            Task::Gaps(task) => self.gaps(&task.gaps)?,
            _ => return None,
        })
    }

    fn number(&mut self, task: &Number) -> &'static str {
        let mut rounded = Vec::new();
        let [value, tolerance] = decimals(task, &mut rounded);
        if !rounded.is_empty() {
            self.lose(Loss {
                what: "Canvas has no fractions, so its number was rounded",
                ..Loss::ENDLESS_NUMBER
            });
        }
        if !task.unit.is_empty() {
            self.lose(Loss::part("Canvas takes a number without its unit", "name the unit in the question"));
        }
        let [middle, margin] = [&value, &tolerance].map(|it| it.parse::<f64>().unwrap_or_default());
        let bound = |name: &str, end: f64| {
            let end = if margin == 0.0 { None } else { Number::standard(&format!("{end:.13e}")) };
            leaf(&format!("{name} respident=\"{RESPONSE}\""), end.as_ref().unwrap_or(&value))
        };
        let range = element("and", &(bound("vargte", middle - margin) + &bound("varlte", middle + margin)));
        self.score(&element("or", &(equal(RESPONSE, &value) + &range)), 1);
        self.keep(RESPONSE, &Gap::Number(task.clone()));
        self.entry(" fibtype=\"Decimal\"");
        "numerical_question"
    }

    fn matching(&mut self, task: &Matching) -> &'static str {
        let mut partners: Vec<RichText> = Vec::new();
        for pair in &task.pairs {
            if !partners.contains(&pair.partner) {
                partners.push(pair.partner.clone());
            }
        }
        partners.extend(task.decoys.iter().cloned());
        if partners.iter().chain(task.pairs.iter().map(|it| &it.stem)).any(|it| it.as_literal().is_none()) {
            self.lose(Loss::part("Canvas shows pairs as plain text", "look at the question there"));
        }
        let (ids, labels) = self.labels(&partners, Shuffle::All, "");
        for (pair, index) in task.pairs.iter().zip(1..) {
            let response = format!("response_{index}");
            let inside = self.material(&pair.stem) + &element("render_choice", &labels);
            self.responses += &element(&format!("response_lid ident=\"{response}\""), &inside);
            let right = partners.iter().position(|it| *it == pair.partner).unwrap_or_default();
            self.score(&equal(&response, &ids[right]), task.pairs.len());
        }
        "matching_question"
    }

    fn gaps(&mut self, gaps: &[Gap]) -> Option<&'static str> {
        let are_lists = gaps.iter().all(|it| matches!(it, Gap::Single(_)));
        for (gap, index) in gaps.iter().zip(1..) {
            let response = format!("response_gap{index}");
            let (choices, key, shuffle, way) = match gap {
                Gap::Single(list) => (list.choices.clone(), list.key, list.shuffle, "dropdown"),
                Gap::Typed(typed) => {
                    self.keep_traits(&response, typed);
                    (
                        typed.accepted.iter().map(|it| RichText::literal(it)).collect(),
                        Some(0),
                        Shuffle::All,
                        "openEntry",
                    )
                }
                Gap::Number(number) => {
                    let what = "Canvas takes a number in a gap only as it is written";
                    self.lose(Loss::part(what, "ask for the number in a question of its own"));
                    self.keep(&response, gap);
                    (vec![RichText::literal(&number.value)], Some(0), Shuffle::All, "openEntry")
                }
                _ => return None,
            };
            if way == "dropdown" && !are_lists {
                let what =
                    "it has gaps to type and to pick, and Canvas's Classic Quizzes would accept every choice";
                self.lose(Loss::part(what, "import it into New Quizzes, or make all its gaps alike"));
            }
            let name = element("material", &leaf("mattext", &format!("gap{index}")));
            let ids =
                self.list(&response, "Single", &name, &choices, shuffle, &format!(" answer_type=\"{way}\""));
            key.and_then(|it| ids.get(it))
                .into_iter()
                .for_each(|it| self.score(&equal(&response, it), gaps.len()));
        }
        Some(if are_lists { "multiple_dropdowns_question" } else { "fill_in_multiple_blanks_question" })
    }

    fn keep_traits(&mut self, response: &str, typed: &Typed) {
        if typed.case_counts || typed.wildcards {
            let what = "Canvas does not tell capitals from small letters, and has no wildcards";
            self.lose(Loss::part(what, "look at the answers there"));
            self.keep(response, &Gap::Typed(typed.clone()));
        }
    }

    /// Keeps the whole of an answer of which QTI holds only a part.
    fn keep(&mut self, response: &str, gap: &Gap) {
        self.metadata += &field(&format!("{OWN_PREFIX}{response}"), answer::written(gap).markup());
    }

    /// A box to type in.
    fn entry(&mut self, attributes: &str) {
        let shown = element(
            &format!("render_fib{attributes}"),
            "<response_label ident=\"answer1\" rshuffle=\"No\"/>",
        );
        self.responses +=
            &element(&format!("response_str ident=\"{RESPONSE}\" rcardinality=\"Single\""), &shown);
    }

    /// A list to pick from. Gives the ids of its choices.
    fn list(
        &mut self,
        response: &str,
        cardinality: &str,
        stem: &str,
        choices: &[RichText],
        shuffle: Shuffle,
        attributes: &str,
    ) -> Vec<String> {
        let (ids, labels) = self.labels(choices, shuffle, attributes);
        let tag =
            format!("render_choice shuffle=\"{}\"", if shuffle == Shuffle::Never { "No" } else { "Yes" });
        self.responses += &element(
            &format!("response_lid ident=\"{response}\" rcardinality=\"{cardinality}\""),
            &format!("{stem}{}", element(&tag, &labels)),
        );
        ids
    }

    fn labels(&mut self, choices: &[RichText], shuffle: Shuffle, attributes: &str) -> (Vec<String>, String) {
        let (mut ids, mut labels) = (Vec::new(), String::new());
        for choice in choices {
            self.ids += 1;
            ids.push((1000 + self.ids).to_string());
            let fixed = if shuffle == Shuffle::KeepLast && ids.len() == choices.len() {
                " rshuffle=\"No\""
            } else {
                ""
            };
            let tag = format!("response_label ident=\"{}\"{fixed}{attributes}", 1000 + self.ids);
            labels += &element(&tag, &self.material(choice));
        }
        (ids, labels)
    }

    /// Gives the marks for `tests`, which are those of one of that many `parts`.
    fn score(&mut self, tests: &str, parts: usize) {
        let (tag, action, marks) = match parts {
            1 => ("respcondition continue=\"No\"", "Set", "100".to_owned()),
            _ => ("respcondition", "Add", format!("{:.2}", 100.0 / parts as f64)),
        };
        let marks = leaf(&format!("setvar action=\"{action}\" varname=\"SCORE\""), &marks);
        self.conditions += &element(tag, &(element("conditionvar", tests) + &marks));
    }

    fn material(&self, text: &RichText) -> String {
        let source = |file: &str| match self.links.get(file) {
            None if picture::is_remote(file) => file.to_owned(),
            link => format!("{PACKAGE_FILE}{}", picture::encoded(link.map_or(file, String::as_str))),
        };
        let (kind, written) = match literal(text).filter(|it| !it.contains("[gap")) {
            Some(plain) => ("text/plain", plain),
            None => {
                let html = html::write(text, GAP, source).replace("[gap", "&#91;gap");
                let named = |(piece, index): (&str, usize)| match index {
                    0 => piece.to_owned(),
                    _ => format!("[gap{index}]{piece}"),
                };
                ("text/html", html.split(GAP).zip(0..).map(named).collect())
            }
        };
        element("material", &leaf(&format!("mattext texttype=\"{kind}\""), &written))
    }
}
