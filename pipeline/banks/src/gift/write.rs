//! Questions as GIFT.

use pokelenny_pack::{Body, Gap, Inline, Matching, RichText, Shuffle, Task};

use super::signs::{comment, escape};
use crate::draft::GAP;
use crate::item::Item;
use crate::loss::Loss;
use crate::moodle::answers::{accepted, decimals, literal, weights};
use crate::moodle::names::category_path;
use crate::{html, picture};

const USE_XML: &str = "export as Moodle XML";

/// `items` as GIFT. Ids and opponents go in comments, and ids where Moodle looks for them.
pub(crate) fn write(items: &[Item], mut warn: impl FnMut(&Item, Loss)) -> String {
    let mut lines = Vec::new();
    let mut category = None;
    for item in items {
        let mut question = Question { item, comments: Vec::new(), losses: Vec::new(), is_plain: true };
        match question.write(&item.body()) {
            Ok(source) => {
                if item.category.as_deref() != category {
                    category = item.category.as_deref();
                    lines.push(format!("$CATEGORY: {}\n", category_path(category)));
                }
                lines.extend(item.id.iter().map(|id| format!("// [id:{}]", id.replace(['\n', '\r'], " "))));
                lines.push(format!(
                    "// {} {}",
                    comment::OPPONENT,
                    escape(item.opponent.as_deref().unwrap_or_default())
                ));
                lines.extend(question.comments.iter().map(|it| format!("// {it}")));
                lines.push(source);
            }
            Err(loss) => question.losses = vec![loss],
        }
        question.losses.dedup();
        question.losses.into_iter().for_each(|it| warn(item, it));
    }
    lines.join("\n")
}

struct Question<'a> {
    item: &'a Item,
    comments: Vec<String>,
    losses: Vec<Loss>,
    /// Whether its prompt is plain text, and so each text that names no format.
    is_plain: bool,
}

impl Question<'_> {
    /// Its source, or why GIFT cannot hold it.
    fn write(&mut self, body: &Body) -> Result<String, Loss> {
        let prompt = self.text(&body.prompt, true);
        self.is_plain = prompt.starts_with("[plain]");
        let mut answers = self.answers(&body.task)?;
        if !body.explanation.is_blank() {
            answers.push(format!("####{}", self.text(&body.explanation, true)));
        }
        let answers = format!("{{\n    {}\n}}", answers.join("\n    "));
        Ok(match prompt.split_once(GAP) {
            Some((before, after)) => format!("{before}{answers}{after}\n"),
            None => format!("{prompt} {answers}\n"),
        })
    }

    fn answers(&mut self, task: &Task) -> Result<Vec<String>, Loss> {
        Ok(match task {
            Task::Single(task) => {
                self.shuffle(&task.choices, task.shuffle);
                let mark = |index| if task.key == Some(index) { '=' } else { '~' };
                task.choices
                    .iter()
                    .enumerate()
                    .map(|(index, it)| format!("{}{}", mark(index), self.text(it, false)))
                    .collect()
            }
            Task::Multiple(task) => {
                self.shuffle(&task.choices, task.shuffle);
                weights(task)
                    .map(|(choice, share)| format!("~%{share}%{}", self.text(choice, false)))
                    .collect()
            }
            Task::Typed(task) if task.accepted.iter().any(|it| it.contains("->")) => {
                return Err(Loss::whole("GIFT cannot hold an answer with -> in it", USE_XML));
            }
            Task::Typed(task) => {
                if task.case_counts {
                    self.only_comment(
                        comment::CASE_COUNTS.into(),
                        "GIFT cannot tell Moodle that capitals count",
                    );
                }
                accepted(task)
                    .map(|it| format!("={}{}", if needs_format(&it) { "[plain]" } else { "" }, escape(&it)))
                    .collect()
            }
            Task::Number(task) => {
                if !task.unit.is_empty() {
                    self.only_comment(
                        format!("{} {}", comment::UNIT, escape(&task.unit)),
                        "GIFT cannot tell Moodle its unit",
                    );
                }
                vec![format!("#{}", decimals(task, &mut self.losses).map(|it| escape(&it)).join(":"))]
            }
            Task::Match(task) => self.pairs(task),
            Task::Gaps(task) => {
                let task: Task = match &task.gaps[..] {
                    [Gap::Single(it)] => it.clone().into(),
                    [Gap::Typed(it)] => it.clone().into(),
                    [Gap::Number(it)] => it.clone().into(),
                    _ => {
                        return Err(Loss::whole("GIFT holds only one gap", USE_XML));
                    }
                };
                self.comments.push(comment::GAP.into());
                self.answers(&task)?
            }
            _ => return Err(Loss::KIND),
        })
    }

    fn pairs(&mut self, task: &Matching) -> Vec<String> {
        // The first `->` ends a stem. In HTML it is `-&gt;`.
        let mut stem =
            |it: &RichText| if it.markup().contains("->") { self.html(it) } else { self.text(it, false) };
        let mut stems: Vec<String> = task.pairs.iter().map(|it| stem(&it.stem)).collect();
        stems.resize(task.partners().len(), String::new());
        self.losses
            .extend(task.partners().iter().any(|it| literal(it).is_none()).then_some(Loss::RICH_PARTNER));
        stems
            .iter()
            .zip(task.partners())
            .map(|(stem, it)| format!("={stem} -> {}", escape(&it.plain())))
            .collect()
    }

    /// Moodle shuffles whatever comes as GIFT. Reading it here finds the choices that cite others again.
    fn shuffle(&mut self, choices: &[RichText], shuffle: Shuffle) {
        let found = Shuffle::of(&choices.iter().map(RichText::plain).collect::<Vec<_>>());
        if shuffle != Shuffle::All {
            let comment = if shuffle == Shuffle::Never { comment::KEEP_ORDER } else { comment::KEEP_LAST };
            self.comments.extend((shuffle != found).then(|| comment.into()));
            self.losses.push(Loss::part("GIFT cannot tell Moodle to keep the order of its choices", USE_XML));
        }
    }

    /// Keeps something for reading back, which Moodle will not see.
    fn only_comment(&mut self, comment: String, what: &'static str) {
        self.comments.push(comment);
        self.losses.push(Loss::part(what, USE_XML));
    }

    /// `text` escaped, after its format where it `names_format` or must.
    fn text(&mut self, text: &RichText, names_format: bool) -> String {
        let Some(plain) = literal(text) else { return self.html(text) };
        let format = if names_format || !self.is_plain || needs_format(&plain) { "[plain]" } else { "" };
        format!("{format}{}", escape(&plain))
    }

    /// A picture in it is a data URL.
    fn html(&mut self, text: &RichText) -> String {
        let pictures = &self.item.pictures;
        let is_missing =
            |it: &Inline| matches!(it, Inline::Picture { file, .. } if !pictures.contains_key(file));
        self.losses.extend(text.inlines().iter().any(is_missing).then_some(Loss::PICTURE));
        let source = |file: &str| match pictures.get(file) {
            Some(bytes) => picture::data_url(file, bytes),
            None if picture::is_remote(file) => file.to_owned(),
            None => picture::encoded(file),
        };
        format!("[html]{}", escape(&html::write(text, GAP, source)))
    }
}

/// A leading format keeps "%50%" from being a weight, and "[html]" from being a format.
fn needs_format(text: &str) -> bool {
    text.trim_start().starts_with(['%', '['])
}
