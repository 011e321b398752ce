//! Questions as Moodle XML.

use html_escape::{encode_double_quoted_attribute, encode_text};
use pokelenny_files::wording::excerpt;
use pokelenny_pack::{Body, Gap, Inline, Matching, RichText, Shuffle, Task};

use super::answers::{accepted, decimals, literal, weights};
use super::names::category_path;
use crate::draft::GAP;
use crate::item::Item;
use crate::loss::Loss;
use crate::picture::{self, MOODLE_FILE};
use crate::tree::is_allowed;
use crate::{cloze, html};

/// `items` as a quiz. An opponent goes in an element that Moodle passes over.
pub(crate) fn write(items: &[Item], mut warn: impl FnMut(&Item, Loss)) -> String {
    let mut xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n".to_owned();
    let mut category = None;
    for item in items {
        if item.category.as_deref() != category {
            category = item.category.as_deref();
            let path = format!(
                "$course$/top{}",
                category.map_or(String::new(), |it| format!("/{}", category_path(Some(it))))
            );
            xml += &format!(
                "  <question type=\"category\">\n    <category>{}</category>\n  </question>\n",
                text(&path)
            );
        }
        let mut question = Question { item, lines: Vec::new(), losses: Vec::new() };
        if let Some(kind) = question.write(&item.body()) {
            xml += &format!(
                "  <question type=\"{kind}\">\n    {}\n  </question>\n",
                question.lines.join("\n    ")
            );
        }
        question.losses.dedup();
        question.losses.into_iter().for_each(|it| warn(item, it));
    }
    xml.retain(is_allowed);
    xml + "</quiz>\n"
}

fn text(text: &str) -> String {
    format!("<text>{}</text>", encode_text(text))
}

struct Question<'a> {
    item: &'a Item,
    lines: Vec<String>,
    losses: Vec<Loss>,
}

impl Question<'_> {
    /// Writes its elements, and gives its type.
    fn write(&mut self, body: &Body) -> Option<&'static str> {
        let item = self.item;
        self.element("name", &text(&excerpt(&item.prompt, 80)));
        self.value("idnumber", item.id.as_deref().unwrap_or_default());
        self.value("opponent", item.opponent.as_deref().unwrap_or_default());
        let prompt = match &body.task {
            Task::Gaps(task) => self.cloze(&body.prompt, &task.gaps),
            _ => self.field("questiontext", "", &body.prompt),
        };
        let explanation = self.field("generalfeedback", "", &body.explanation);
        self.lines.extend([prompt, explanation]);
        self.task(&body.task)
    }

    fn task(&mut self, task: &Task) -> Option<&'static str> {
        Some(match task {
            Task::Single(task) => {
                let share = |index| if task.key == Some(index) { "100" } else { "0" };
                if task.choices == ["True", "False"].map(RichText::literal) && task.shuffle == Shuffle::All {
                    (0..)
                        .zip(["true", "false"])
                        .for_each(|(index, it)| self.plain_answer(share(index), it, ""));
                    return Some("truefalse");
                }
                self.options(true, task.shuffle);
                task.choices.iter().enumerate().for_each(|(index, it)| self.answer(share(index), it));
                "multichoice"
            }
            Task::Multiple(task) => {
                self.options(false, task.shuffle);
                weights(task).for_each(|(choice, share)| self.answer(&share, choice));
                "multichoice"
            }
            Task::Typed(task) => {
                self.value("usecase", if task.case_counts { "1" } else { "0" });
                accepted(task).for_each(|it| self.plain_answer("100", &it, ""));
                "shortanswer"
            }
            Task::Number(task) => {
                let [value, tolerance] = decimals(task, &mut self.losses);
                self.plain_answer(
                    "100",
                    &value,
                    &format!("<tolerance>{}</tolerance>", encode_text(&tolerance)),
                );
                if !task.unit.is_empty() {
                    let name = encode_text(&task.unit);
                    self.element(
                        "units",
                        &format!("<unit><multiplier>1</multiplier><unit_name>{name}</unit_name></unit>"),
                    );
                }
                "numerical"
            }
            Task::Order(task) => {
                self.value("selecttype", "ALL");
                self.value("gradingtype", "ALL_OR_NOTHING");
                task.items.iter().zip(1..).for_each(|(it, position)| self.answer(&position.to_string(), it));
                "ordering"
            }
            Task::Match(task) => self.matching(task),
            Task::Gaps(_) => "cloze",
            _ => {
                self.losses.push(Loss::KIND);
                return None;
            }
        })
    }

    fn options(&mut self, is_single: bool, shuffle: Shuffle) {
        self.value("single", &is_single.to_string());
        self.value("shuffleanswers", &(shuffle == Shuffle::All).to_string());
        // Moodle shuffles all or none.
        self.lines.extend((shuffle == Shuffle::KeepLast).then(|| "<keeplast/>".into()));
    }

    fn matching(&mut self, task: &Matching) -> &'static str {
        let blank = RichText::default();
        let decoys = task.decoys.iter().map(|it| (&blank, it));
        for (stem, partner) in task.pairs.iter().map(|it| (&it.stem, &it.partner)).chain(decoys) {
            self.losses.extend(partner.as_literal().is_none().then_some(Loss::RICH_PARTNER));
            let (stem, partner) = (self.field("subquestion", "", stem), self.field("answer", "", partner));
            self.lines.push(stem.replace("</subquestion>", &format!("{partner}</subquestion>")));
        }
        "matching"
    }

    /// The prompt with a cloze field in each gap.
    fn cloze(&mut self, prompt: &RichText, gaps: &[Gap]) -> String {
        let mut fields = gaps.iter().map(|it| self.cloze_field(it)).collect::<Vec<_>>().into_iter();
        let mut pieces = vec![];
        for piece in self::html(prompt).replace('{', "&#123;").split(GAP) {
            pieces.extend([piece.to_owned(), fields.next().unwrap_or_default()]);
        }
        let lists =
            gaps.iter().flat_map(|it| if let Gap::Single(list) = it { &list.choices[..] } else { &[] });
        let files = self.files(lists.chain([prompt]));
        format!("<questiontext format=\"html\">{}{files}</questiontext>", text(&pieces.concat()))
    }

    fn cloze_field(&mut self, gap: &Gap) -> String {
        let (kind, answers): (String, Vec<String>) = match gap {
            Gap::Single(list) => {
                let choice = |(index, choice): (usize, &RichText)| {
                    let html = html(choice);
                    let bare = html.strip_prefix("<p>").and_then(|it| it.strip_suffix("</p>"));
                    let html = bare.filter(|it| !it.contains("</p>")).unwrap_or(&html);
                    format!(
                        "{}{}",
                        if list.key == Some(index) { "=" } else { "" },
                        cloze::escaped(html, true)
                    )
                };
                // A menu shows no formatting, where a column of buttons does.
                let layout = if list.choices.iter().all(|it| it.as_literal().is_some()) { "" } else { "V" };
                let kind = format!("MC{layout}{}", if list.shuffle == Shuffle::All { "S" } else { "" });
                (kind, list.choices.iter().enumerate().map(choice).collect())
            }
            Gap::Typed(typed) => {
                let answers = accepted(typed).map(|it| format!("={}", cloze::escaped(&it, false))).collect();
                (if typed.case_counts { "SAC" } else { "SA" }.into(), answers)
            }
            Gap::Number(number) => {
                let (what, hint) = ("a cloze field cannot hold a unit", "write the unit after its gap");
                self.losses.extend((!number.unit.is_empty()).then_some(Loss::part(what, hint)));
                ("NM".into(), vec![format!("={}", decimals(number, &mut self.losses).join(":"))])
            }
            _ => {
                self.losses.push(Loss::KIND);
                return "_____".into();
            }
        };
        format!("{{1:{kind}:{}}}", answers.join("~"))
    }

    fn answer(&mut self, share: &str, choice: &RichText) {
        let answer = self.field("answer", &format!(" fraction=\"{share}\""), choice);
        self.lines.push(answer);
    }

    fn plain_answer(&mut self, share: &str, answer: &str, more: &str) {
        self.lines.push(format!(
            "<answer fraction=\"{share}\" format=\"plain_text\">{}{more}</answer>",
            text(answer)
        ));
    }

    /// An element that holds `content`, with its pictures.
    fn field(&mut self, name: &str, attributes: &str, content: &RichText) -> String {
        let (format, source) =
            literal(content).map_or_else(|| ("html", html(content)), |it| ("plain_text", it));
        format!("<{name}{attributes} format=\"{format}\">{}{}</{name}>", text(&source), self.files([content]))
    }

    fn files<'t>(&mut self, texts: impl IntoIterator<Item = &'t RichText>) -> String {
        let name = |it| if let Inline::Picture { file, .. } = it { Some(file) } else { None };
        let names: std::collections::BTreeSet<String> =
            texts.into_iter().flat_map(RichText::inlines).filter_map(name).collect();
        let mut files = String::new();
        for path in names {
            let Some(bytes) = self.item.pictures.get(&path) else {
                self.losses.push(Loss::PICTURE);
                continue;
            };
            let path = encode_double_quoted_attribute(&path);
            let (folder, name) = path.split_at(path.rfind('/').map_or(0, |it| it + 1));
            let data = picture::to_base64(bytes);
            files += &format!("<file name=\"{name}\" path=\"/{folder}\" encoding=\"base64\">{data}</file>");
        }
        files
    }

    fn value(&mut self, name: &str, value: &str) {
        self.element(name, &encode_text(value));
    }

    fn element(&mut self, name: &str, xml: &str) {
        self.lines.push(format!("<{name}>{xml}</{name}>"));
    }
}

fn html(text: &RichText) -> String {
    let source = |file: &str| match picture::is_remote(file) {
        true => file.to_owned(),
        false => format!("{MOODLE_FILE}{}", picture::encoded(file)),
    };
    html::write(text, GAP, source)
}
