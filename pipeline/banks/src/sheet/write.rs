//! Questions as a sheet that a designer can edit, and that reads back the same.

use pokelenny_pack::{Block, Body, Inline, Kind, RichText, Shuffle, Style, Task};

use super::gallery::Gallery;
use super::{cells, gaps, pairs};
use crate::answer;
use crate::collector::keep_cited_order;
use crate::document;
use crate::item::Item;
use crate::loss::Loss;
use crate::table::{self, Cell, Table};

const NAMED_PICTURES: Loss = Loss::part(
    "CSV cannot hold its pictures, so only their names were written",
    "import it into this project again, or export as .xlsx",
);
const ODD_PICTURE: Loss = Loss::part(
    "a workbook cannot hold an SVG or WebP picture, so only its name was written",
    "import it into this project again, or export as Moodle XML",
);
const LONG_CELL: Loss =
    Loss::part("one of its texts was cut to what a workbook's cell holds", "export as .csv");

pub(crate) fn csv(items: &[Item], mut warn: impl FnMut(&Item, Loss)) -> Vec<u8> {
    items.iter().filter(|it| !pictures(it).is_empty()).for_each(|it| warn(it, NAMED_PICTURES));
    table::to_csv(&[sheet(items, false)])
}

pub(crate) fn xlsx(items: &[Item], mut warn: impl FnMut(&Item, Loss)) -> Vec<u8> {
    let (table, mut gallery) = (sheet(items, true), Gallery::default());
    for (item, row) in items.iter().zip(&table.rows) {
        for name in pictures(item) {
            match item.pictures.get(&name) {
                Some(bytes) if Gallery::holds(bytes) => drop(gallery.0.insert(name, bytes.clone())),
                Some(_) => warn(item, ODD_PICTURE),
                None => warn(item, Loss::PICTURE),
            }
        }
        if row
            .iter()
            .any(|it| matches!(it, Cell::Text(text) if text.chars().nth(table::CELL_CHARS).is_some()))
        {
            warn(item, LONG_CELL);
        }
    }
    table::to_xlsx_with(&[table], |workbook| gallery.add_to(workbook))
}

fn pictures(item: &Item) -> Vec<String> {
    let file = |it| if let Inline::Picture { file, .. } = it { Some(file) } else { None };
    item.body().inlines().into_iter().filter_map(file).collect()
}

/// What a question's row holds.
struct Written {
    kind: Kind,
    /// The prompt, the key, the explanation, and then the choices.
    texts: Vec<Cell>,
    has_tags: bool,
    /// Its shuffle, where its text would not lead to that one.
    shuffle: Option<Shuffle>,
}

/// Columns that no question needs are left out.
fn sheet(items: &[Item], has_styles: bool) -> Table {
    let rows: Vec<Written> = items.iter().map(|it| written(&it.body(), has_styles)).collect();
    let choices = rows.iter().map(|it| it.texts.len() - 3).max().unwrap_or(0).clamp(4, 100);
    let label = |index: usize| letter(index).unwrap_or_else(|| (index + 1).to_string());
    let mut columns = vec![
        ("id".to_owned(), 20),
        ("opponent".to_owned(), 22),
        ("type".to_owned(), 10),
        ("question".to_owned(), 60),
    ];
    columns.extend((0..choices).map(|it| (format!("choice {}", label(it)), 28)));
    let last =
        [("answer (letter)", 16), ("explanation", 60), ("category", 22), ("shuffle", 10), ("markup", 10)];
    columns.extend(last.map(|(name, width)| (name.to_owned(), width)));
    let has_kinds = rows.iter().any(|it| it.kind != Kind::Single);
    let is_needed: Vec<bool> = (columns.iter())
        .map(|it| match it.0.as_str() {
            "type" => has_kinds,
            "category" => items.iter().any(|it| it.category.is_some()),
            "shuffle" => rows.iter().any(|it| it.shuffle.is_some()),
            "markup" => rows.iter().any(|it| it.has_tags),
            _ => true,
        })
        .collect();
    let text = |text: Option<&str>| Cell::Text(text.unwrap_or_default().to_owned());
    let row = |(item, written): (&Item, Written)| {
        let mut texts = written.texts.into_iter().chain(std::iter::repeat_with(|| text(None)));
        let [prompt, key, explanation] = [(); 3].map(|()| texts.next().unwrap_or(text(None)));
        let shuffle = written.shuffle.map(|it| match it {
            Shuffle::All => "all",
            Shuffle::KeepLast => "keep_last",
            Shuffle::Never => "never",
        });
        let mut cells = vec![
            text(item.id.as_deref()),
            text(item.opponent.as_deref()),
            text(Some(written.kind.name())),
            prompt,
        ];
        cells.extend(texts.take(choices));
        cells.extend([
            key,
            explanation,
            text(item.category.as_deref()),
            text(shuffle),
            text(written.has_tags.then_some("tags")),
        ]);
        needed(cells, &is_needed)
    };
    Table {
        name: "Questions",
        rows: items.iter().zip(rows).map(row).collect(),
        columns: needed(columns, &is_needed),
    }
}

fn needed<T>(all: Vec<T>, is_needed: &[bool]) -> Vec<T> {
    all.into_iter().zip(is_needed).filter(|it| *it.1).map(|it| it.0).collect()
}

fn letter(index: usize) -> Option<String> {
    ('A'..='L').nth(index).map(String::from)
}

fn written(body: &Body, has_styles: bool) -> Written {
    // The key is a letter, so that rewording the right choice cannot break it.
    let letters = |key: Vec<usize>| {
        RichText::literal(&key.into_iter().filter_map(letter).collect::<Vec<_>>().join(", "))
    };
    let (mut prompt, none) = (body.prompt.clone(), RichText::default());
    let (key, choices) = match &body.task {
        Task::Single(it) => {
            (letters(it.key.into_iter().filter(|&key| key < it.choices.len()).collect()), it.choices.clone())
        }
        Task::Multiple(it) => (letters(it.key.iter().copied().collect()), it.choices.clone()),
        Task::Typed(it) => (answer::written_words(it), Vec::new()),
        Task::Number(it) => (answer::written_number(it), Vec::new()),
        Task::Order(it) => (none, it.items.clone()),
        Task::Match(it) => (none, pairs::written(it)),
        Task::Gaps(it) => {
            prompt = gaps::written(&prompt);
            (none, it.gaps.iter().map(answer::written).collect())
        }
        _ => (none, Vec::new()),
    };
    let texts: Vec<RichText> = [prompt, key, body.explanation.clone()].into_iter().chain(choices).collect();
    let as_seen: Option<Vec<Cell>> = texts.iter().map(|it| as_seen(it, has_styles)).collect();
    let has_tags = as_seen.is_none();
    let texts =
        as_seen.unwrap_or_else(|| texts.iter().map(|it| Cell::Text(it.markup().to_owned())).collect());
    Written {
        kind: body.task.kind(),
        texts,
        has_tags,
        shuffle: Some(body.shuffle()).filter(|&it| it != usual_shuffle(body)),
    }
}

fn usual_shuffle(body: &Body) -> Shuffle {
    let mut usual = body.clone();
    match &mut usual.task {
        Task::Single(it) => it.shuffle = Shuffle::All,
        Task::Multiple(it) => it.shuffle = Shuffle::All,
        _ => {}
    }
    keep_cited_order(&mut usual);
    usual.shuffle()
}

/// The cell that looks like `text` and reads back as it, if there is one.
fn as_seen(text: &RichText, has_styles: bool) -> Option<Cell> {
    if let Some(literal) = text.as_literal() {
        return (RichText::literal(&literal) == *text).then_some(Cell::Text(literal));
    }
    let blocks = text.blocks();
    let ([Block::Text(line)], true) = (&blocks[..], has_styles && RichText::from_blocks(&blocks) == *text)
    else {
        return None;
    };
    let run = |inline: &Inline| match inline {
        Inline::Text { text, style } if !(style.code || style.raised && style.lowered) => {
            Some((text.clone(), *style))
        }
        _ => None,
    };
    let runs: Vec<_> = line.iter().map(run).collect::<Option<_>>()?;
    // A style on all of a cell is taken for the sheet's look, and a cell is trimmed and unguarded.
    let cell = document::Cell::styled(&runs, document::Kind::Plain);
    let is_kept = cell.text.len() == runs.iter().map(|it| it.0.len()).sum::<usize>()
        && table::unguard(&cell.text) == cell.text;
    let fits = runs.len() > 1 && cell.text.len() < table::CELL_CHARS;
    (is_kept && fits && cells::whole(&cell) == Style::default()).then_some(Cell::Styled(runs))
}
