//! HTML as the blocks that a reader would see.

use std::mem::{replace, take};

use pokelenny_pack::{Block, Inline, Line};

use super::lines::Lines;
use super::look::{Look, Spacing, is_hidden, is_struck_out};
use super::mathml;
use super::tree::{self, Element, Node};
use crate::cleaning::tidy;
use crate::note::Note;
use crate::picture;
use crate::reason::Reason;

pub(super) const PARAGRAPHS: &[&str] = &[
    "address",
    "article",
    "aside",
    "blockquote",
    "caption",
    "center",
    "dd",
    "div",
    "dt",
    "figcaption",
    "figure",
    "footer",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "li",
    "p",
    "section",
    "summary",
    "table",
    "tr",
];

/// A merged cell covers at most this many rows or columns.
const MOST_SPAN: usize = 16;

/// What a piece of HTML shows. A picture's name is its `src`.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) blocks: Vec<Block>,
    pub(crate) notes: Vec<Note>,
    /// What it holds that rich text cannot.
    pub(crate) lost: Option<Reason>,
}

/// Reads `html`, in which a line break is a space unless it `keeps_lines`.
pub(crate) fn read(html: &str, keeps_lines: bool) -> Page {
    let Some(root) = tree::parse(html) else {
        let lost =
            Reason::Malformed("its HTML is nested deeper than the limit of 200", "remove its formatting");
        return Page { lost: Some(lost), ..Page::default() };
    };
    let mut reader = Reader { html, page: Page::default(), lines: Lines::default(), depth: 0 };
    let spacing = if keeps_lines { Spacing::Lines } else { Spacing::Collapsed };
    reader.children(&root, Look { spacing, ..Look::default() });
    reader.end_text();
    reader.page
}

struct Reader<'a> {
    html: &'a str,
    page: Page,
    lines: Lines,
    /// How many items and cells are open. Within one, a list, a table or code is only lines of text.
    depth: usize,
}

impl Reader<'_> {
    fn children(&mut self, element: &Element, look: Look) {
        for node in &element.children {
            match node {
                Node::Text(text) => self.lines.text(text, look),
                Node::Element(element) if is_hidden(element) => {}
                Node::Element(element) => self.element(element, look.within(element)),
            }
        }
    }

    fn element(&mut self, element: &Element, mut look: Look) {
        self.page.notes.extend(is_struck_out(element).then_some(Note::StruckOut));
        let mut around = |open, close| {
            self.lines.text(open, look);
            self.children(element, look);
            self.lines.text(close, look);
        };
        match element.name.as_str() {
            "q" => around("“", "”"),
            "rt" => around("(", ")"),
            "td" | "th" => around(" ", " "),
            "br" if matches!(look.spacing, Spacing::Code | Spacing::Exact) => self.lines.text("\n", look),
            "br" => self.lines.break_line(look),
            "img" | "svg" | "math" | "script" => self.object(element),
            "audio" | "video" | "iframe" | "embed" | "object" | "canvas" => {
                let why = "it has a sound, a film or an embedded page, which the game cannot play";
                self.page.lost = Some(Reason::Malformed(why, "reword it so that it stands alone"));
            }
            "ul" | "ol" => self.list(element, look),
            "table" if self.depth == 0 && rows(element).flat_map(cells).nth(1).is_some() => {
                self.table(element, look)
            }
            "pre" if self.depth == 0 => {
                let mut code = self.line(element, look, true);
                for inline in &mut code {
                    if let Inline::Text { style, .. } = inline {
                        style.code = false;
                    }
                }
                self.block((!code.is_empty()).then_some(Block::Code(code)));
            }
            name if name == "pre" || PARAGRAPHS.contains(&name) => {
                look.style.code |= name == "pre";
                self.lines.end_line();
                self.children(element, look);
                self.lines.end_line();
            }
            _ => self.children(element, look),
        }
    }

    /// A picture or a formula, in any of the forms that editors and typesetters leave.
    fn object(&mut self, element: &Element) {
        let attribute = |name| element.attribute(name).unwrap_or_default().trim();
        let formula = |tex: &str, display| Some(Inline::Formula { tex: tidy(tex), display });
        let source = self.html.get(element.span()).unwrap_or_default();
        let inline = match element.name.as_str() {
            "img" if let Some(tex) = element.attribute("data-equation-content") => formula(tex, false),
            "img" if element.has_class(&["texrender"]) => formula(attribute("alt"), false),
            "img" => Some(Inline::Picture { file: attribute("src").into(), alt: tidy(attribute("alt")) }),
            "svg" => {
                let space = if element.attribute("xmlns").is_some() {
                    ""
                } else {
                    " xmlns='http://www.w3.org/2000/svg'"
                };
                let svg = format!("<svg{space}{}", source.get("<svg".len()..).unwrap_or_default());
                let file = format!("data:image/svg+xml;base64,{}", picture::to_base64(svg.as_bytes()));
                Some(Inline::Picture { file, alt: tidy(attribute("aria-label")) })
            }
            "script" if attribute("type").starts_with("math/tex") => {
                formula(&element.text(), attribute("type").contains("display"))
            }
            "math" if let Some(tex) = mathml::tex(element) => formula(&tex, attribute("display") == "block"),
            "math" => {
                let why = "it has MathML of a kind that cannot be read";
                self.page.lost =
                    Some(Reason::Malformed(why, "write the formula in TeX, between \\( and \\)"));
                None
            }
            _ => {
                self.page.notes.push(Note::Script);
                None
            }
        };
        match inline {
            Some(Inline::Formula { tex: name, .. } | Inline::Picture { file: name, .. })
                if name.is_empty() => {}
            Some(inline) => self.lines.push(inline),
            None => {}
        }
    }

    fn list(&mut self, list: &Element, look: Look) {
        let (labels, numbered) = (Labels::of(list), list.name == "ol");
        let items = list.elements().filter(|it| !is_hidden(it));
        // A list is a block where the block's own bullets or numbers are the right ones.
        if self.depth == 0 && (!numbered || labels.at(0) == "1. ") && items.clone().all(|it| it.name == "li")
        {
            let items: Vec<Line> = items.map(|it| self.line(it, look.within(it), false)).collect();
            return self.block((!items.is_empty()).then_some(Block::List { numbered, items }));
        }
        let (indent, mut count) = ("  ".repeat(self.depth), 0);
        self.depth += 1;
        for item in items {
            if item.name == "li" {
                self.lines
                    .label(&format!("{indent}{}", if numbered { labels.at(count) } else { "• ".into() }));
                count += 1;
            }
            self.element(item, look.within(item));
        }
        self.depth -= 1;
    }

    fn table(&mut self, table: &Element, look: Look) {
        table.elements().filter(|it| it.name == "caption").for_each(|it| self.element(it, look));
        // For each column, how many more rows a merged cell above covers.
        let (mut grid, mut covered) = (Vec::new(), Vec::<usize>::new());
        for row in rows(table) {
            let mut line = Vec::new();
            for cell in cells(row) {
                while covered.get(line.len()).is_some_and(|&it| it > 0) {
                    line.push(Line::new());
                }
                let span =
                    |name| cell.attribute(name).and_then(|it| it.trim().parse().ok()).unwrap_or(1_usize);
                let columns = line.len()..line.len() + span("colspan").clamp(1, MOST_SPAN);
                line.push(self.line(cell, look.within(row).within(cell), false));
                line.resize(columns.end, Line::new());
                covered.resize(covered.len().max(columns.end), 0);
                covered[columns].fill(span("rowspan").min(MOST_SPAN));
            }
            covered.iter_mut().take(line.len().max(MOST_SPAN)).for_each(|it| *it = it.saturating_sub(1));
            grid.push(line);
        }
        grid.retain(|it| !it.is_empty());
        self.block(Some(Block::Table(grid)));
    }

    /// All that is in `element`, as one line.
    fn line(&mut self, element: &Element, look: Look, is_code: bool) -> Line {
        let outer = take(&mut self.lines);
        self.depth += 1;
        self.children(element, look);
        self.depth -= 1;
        replace(&mut self.lines, outer).finish(is_code)
    }

    fn block(&mut self, block: Option<Block>) {
        self.end_text();
        self.page.blocks.extend(block);
    }

    fn end_text(&mut self) {
        let line = take(&mut self.lines).finish(false);
        self.page.blocks.extend((!line.is_empty()).then_some(Block::Text(line)));
    }
}

pub(super) fn rows(table: &Element) -> impl Iterator<Item = &Element> {
    let parts = table.elements().filter(|it| !is_hidden(it));
    parts.flat_map(|it| [it].into_iter().chain(it.elements())).filter(|it| it.name == "tr" && !is_hidden(it))
}

pub(super) fn cells(row: &Element) -> impl Iterator<Item = &Element> {
    row.elements().filter(|it| ["td", "th"].contains(&it.name.as_str()) && !is_hidden(it))
}

/// The labels of an ordered list. Choices such as "I and III only" mean nothing without them.
pub(super) struct Labels {
    kind: String,
    start: usize,
}

impl Labels {
    pub(super) fn of(list: &Element) -> Self {
        let kind = list.style("list-style-type").or(list.style("list-style"));
        let start = list.attribute("start").and_then(|it| it.trim().parse::<u16>().ok()).unwrap_or(1).into();
        Self { kind: kind.or(list.attribute("type").map(Into::into)).unwrap_or_default(), start }
    }

    pub(super) fn at(&self, index: usize) -> String {
        const ROMAN: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
        let (kind, number) = (self.kind.as_str(), self.start + index);
        let label = match number {
            1..40 if kind.eq_ignore_ascii_case("i") || kind.contains("roman") => {
                "x".repeat(number / 10) + ROMAN[number % 10]
            }
            1..=26 if kind.eq_ignore_ascii_case("a") || kind.contains("alpha") || kind.contains("latin") => {
                ('a'..='z').nth(number - 1).into_iter().collect()
            }
            _ => number.to_string(),
        };
        let is_upper = ["A", "I"].contains(&kind) || kind.contains("upper");
        (if is_upper { label.to_uppercase() } else { label }) + ". "
    }
}
