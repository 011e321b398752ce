//! A question as a file gave it, and its texts as rich text.

use std::collections::{BTreeMap, BTreeSet};

use html_escape::decode_html_entities;
use pokelenny_pack::{Block, Bytes, Inline, Line, Multiple, RichText, Shuffle, Single, Task, limits};

use crate::cleaning::{plain_spaces, tidy_lines};
use crate::html;
use crate::item::Item;
use crate::markup::{Markup, has_formatting, is_about_markup, markdown_as_html};
use crate::note::Note;
use crate::picture;
use crate::reason::Reason;

/// Stands for a gap in a prompt of any markup. Unicode sets it aside for such a use within a program.
pub(super) const GAP: &str = "\u{fdd0}";

/// A text as a reader found it.
#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    pub(super) text: String,
    pub(super) markup: Markup,
    /// The files that came with it, by name.
    pub(super) files: BTreeMap<String, Bytes>,
}

impl Field {
    pub(super) fn new(text: impl Into<String>, markup: Markup) -> Self {
        Self { text: text.into(), markup, files: BTreeMap::new() }
    }

    /// The same as HTML, to stand among other HTML.
    pub(super) fn as_html(&self) -> String {
        let is_html = matches!(self.markup, Markup::Html | Markup::HtmlLines);
        if is_html || (self.markup == Markup::Undeclared && has_formatting(&self.text)) {
            return self.text.clone();
        }
        html_escape::encode_text(&self.text).replace('\n', "<br>")
    }

    /// Whether it shows nothing, like the `<p><br></p>` that an editor leaves.
    pub(super) fn is_blank(&self) -> bool {
        let may_be_tags = self.text.len() < 200 && self.text.trim_start().starts_with(['<', '&']);
        let is_html = matches!(self.markup, Markup::Html | Markup::HtmlLines);
        let shows_nothing = |it: html::Page| it.blocks.is_empty() && it.lost.is_none();
        self.text.trim().is_empty()
            || (may_be_tags && is_html && shows_nothing(html::read(&self.text, false)))
    }
}

/// A question as a reader found it, but for its task.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub(super) prompt: Field,
    pub(super) explanation: Field,
    /// Its id, opponent, category, line and pictures.
    pub(super) item: Item,
    /// What is read before the prompt.
    pub(super) passage: RichText,
    /// Which choices may move, if the file says so apart from the task.
    pub(super) shuffle: Option<Shuffle>,
    /// Code that goes below the prompt.
    pub(super) code: String,
    /// The pictures that go below the prompt.
    pub(super) below: Line,
    /// Whether an export wrote it, so that nothing about it needs guessing.
    pub(super) exported: bool,
    /// Whether it came in an archive, so that its pictures are not beside the bank.
    pub(super) packaged: bool,
    /// The warnings to give if it becomes a question.
    pub(super) notes: BTreeSet<Note>,
    /// What one of its texts holds that cannot be kept.
    pub(super) lost: Option<Reason>,
    /// What it would ask if it had a key that could be used.
    pub(super) keyless: Option<Task>,
}

impl Draft {
    pub(super) fn is_export(&self) -> bool {
        self.exported || self.prompt.markup == Markup::Exact
    }

    /// Keeps `choices`, so that a person can tick the right one, or `several`, if the item is skipped.
    pub(super) fn offer_choices(&mut self, choices: Vec<RichText>, several: bool) {
        if choices.len() > 1 {
            self.keyless = Some(if several {
                Multiple::new(choices, []).into()
            } else {
                Single::new(choices, None).into()
            });
        }
    }

    /// Puts the picture at `source` below the prompt. With no `bytes`, it is a data URL or beside the bank.
    pub(super) fn show_picture(&mut self, source: &str, bytes: Option<Bytes>) {
        let picture = self.picture(source, bytes, "");
        self.below.push(picture);
    }

    /// The same picture, for any of its texts.
    pub(super) fn picture(&mut self, source: &str, bytes: Option<Bytes>, alt: &str) -> Inline {
        let file = match bytes {
            Some(bytes) => self.keep(source, bytes),
            None => self.find_picture(source, &BTreeMap::new()),
        };
        Inline::Picture { file, alt: alt.to_owned() }
    }

    /// A choice or another of this question's texts. Its pictures and warnings stay with the draft.
    pub(super) fn rich(&mut self, field: &Field) -> RichText {
        let text = field.text.as_str();
        let plain = |text: &str| match plain_spaces(&tidy_lines(text)) {
            text if text.contains(['$', '\\']) => RichText::with_formulas(&text),
            text => RichText::literal(&text),
        };
        match self.markup_of(field) {
            Markup::Html => self.html(text, false, field),
            Markup::HtmlLines => self.html(text, true, field),
            Markup::Markdown => self.html(&markdown_as_html(text), false, field),
            Markup::Entities => plain(&decode_html_entities(text)),
            Markup::Undeclared | Markup::Plain => plain(text),
            Markup::Exact => RichText::literal(&tidy_lines(text)),
            Markup::Rich => RichText::from_markup(tidy_lines(text)),
        }
    }

    /// The prompt, with its gaps and the pictures below it.
    pub(super) fn rich_prompt(&mut self) -> RichText {
        let mut prompt = self.rich(&self.prompt.clone());
        if prompt.markup().contains(GAP) {
            prompt = prompt.flat_map(with_gaps);
        }
        if !self.passage.markup().is_empty() && !prompt.is_blank() {
            let apart = Block::Text(vec![Inline::plain("")]);
            prompt = RichText::from_blocks(&[self.passage.blocks(), vec![apart], prompt.blocks()].concat());
        }
        if !self.code.trim().is_empty() {
            let code = Block::Code(vec![Inline::plain(tidy_lines(&self.code))]);
            prompt = RichText::from_blocks(&[prompt.blocks(), vec![code]].concat());
        }
        if self.below.is_empty() {
            return prompt;
        }
        RichText::from_blocks(&[prompt.blocks(), vec![Block::Text(self.below.clone())]].concat())
    }

    /// The explanation, cut to its limit. Its question is asked whatever is lost of it.
    pub(super) fn rich_explanation(&mut self) -> RichText {
        let explanation = self.rich(&self.explanation.clone());
        self.notes.extend(self.lost.take().map(|_| Note::Media));
        let length = |it: &Inline| if let Inline::Text { text, .. } = it { text.chars().count() } else { 1 };
        if explanation.markup().len() <= limits::EXPLANATION_CHARS
            || explanation.inlines().iter().map(length).sum::<usize>() <= limits::EXPLANATION_CHARS
        {
            return explanation;
        }
        self.notes.insert(Note::CutExplanation);
        let text: String =
            explanation.plain().chars().take(limits::EXPLANATION_CHARS - 1).chain(['…']).collect();
        RichText::with_formulas(&text)
    }

    /// What `field` is written in. Where it does not say, a guess is made and noted.
    fn markup_of(&mut self, field: &Field) -> Markup {
        let text = field.text.trim();
        if field.markup != Markup::Undeclared || !text.contains(['<', '&']) {
            return field.markup;
        }
        let is_wrapped = |text: &str| text.starts_with('<') && text.ends_with('>');
        let is_page = |text: &str| is_wrapped(text) && text.starts_with("<p") && text.contains("</p>");
        let prompt = self.prompt.text.trim();
        if is_page(prompt) && text.contains('<') && (text == prompt || has_formatting(text)) {
            return Markup::Html;
        }
        if !is_page(prompt) && is_about_markup(prompt) {
            return Markup::Plain;
        }
        // Under a plain prompt, a choice such as `<b>x</b>` is more likely the code that is asked for.
        let is_code = is_wrapped(text)
            && !has_formatting(prompt)
            && !["<p", "<img", "<code", "<math"].iter().any(|it| text.starts_with(it));
        if has_formatting(text) && !is_code {
            self.notes.insert(Note::Tags);
            return Markup::HtmlLines;
        }
        self.notes.extend((decode_html_entities(text) != text).then_some(Note::Entities));
        Markup::Entities
    }

    fn html(&mut self, html: &str, keeps_lines: bool, field: &Field) -> RichText {
        let html::Page { mut blocks, notes, lost } = html::read(html, keeps_lines);
        self.notes.extend(notes);
        self.lost = self.lost.take().or(lost);
        let inlines = blocks.iter_mut().flat_map(Block::lines_mut).flatten();
        let pictures =
            inlines.filter_map(|it| if let Inline::Picture { file, .. } = it { Some(file) } else { None });
        for file in pictures.take(limits::PICTURES + 1) {
            *file = self.find_picture(file, &field.files);
        }
        RichText::from_blocks(&blocks)
    }

    /// The name by which the item knows the picture at `source`.
    fn find_picture(&mut self, source: &str, files: &BTreeMap<String, Bytes>) -> String {
        let (name, data) = picture::locate(source);
        let attached = || files.get(&name).or(self.prompt.files.get(&name)).cloned();
        if let Some(bytes) = data.map(Bytes::from).or_else(attached) {
            return self.keep(&name, bytes);
        }
        if self.packaged
            || picture::is_remote(source)
            || picture::attached(source).is_some()
            || source.starts_with("data:")
        {
            self.notes.insert(Note::MissingPicture);
        }
        name
    }

    /// Each choice may bring a different picture of one name, such as `image.png`.
    fn keep(&mut self, name: &str, bytes: Bytes) -> String {
        let name = match self.item.pictures.get(name) {
            Some(other) if *other != bytes => format!("{:08x}-{name}", crc32fast::hash(&bytes)),
            _ => name.to_owned(),
        };
        self.item.pictures.insert(name.clone(), bytes);
        name
    }
}

/// `inline`, parted at each [`GAP`].
fn with_gaps(inline: Inline) -> Line {
    let parts: Vec<Option<Inline>> = match &inline {
        Inline::Text { text, style } => {
            text.split(GAP).map(|it| Some(Inline::Text { text: it.into(), style: *style })).collect()
        }
        Inline::Formula { tex, .. } if tex.contains(GAP) => {
            let formula = |it: &str| {
                (!it.trim().is_empty()).then(|| Inline::Formula { tex: it.into(), display: false })
            };
            tex.split(GAP).map(formula).collect()
        }
        _ => return vec![inline],
    };
    parts.into_iter().flat_map(|it| [Some(Inline::Gap), it]).skip(1).flatten().collect()
}
