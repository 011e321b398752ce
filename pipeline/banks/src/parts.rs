//! Taking a text apart at the signs that designers write in it. Formulas, code and pictures are never parted.

use pokelenny_pack::{Block, Inline, RichText};

/// More parts than any question can use.
const MOST: usize = 128;

/// The parts of `text` between each `sign` and the next, trimmed.
pub(crate) fn split(text: &RichText, sign: &str) -> Vec<RichText> {
    let (mut parts, mut blocks) = (Vec::new(), Vec::new());
    for block in text.blocks() {
        let Block::Text(inlines) = block else {
            blocks.push(block);
            continue;
        };
        let mut line = Vec::new();
        for inline in inlines {
            match inline {
                Inline::Text { text, style } if !style.code => {
                    for (index, text) in text.splitn(MOST, sign).enumerate() {
                        if index > 0 {
                            blocks.push(Block::Text(std::mem::take(&mut line)));
                            parts.push(trimmed(std::mem::take(&mut blocks)));
                        }
                        line.push(Inline::Text { text: text.to_owned(), style });
                    }
                }
                other => line.push(other),
            }
        }
        blocks.push(Block::Text(line));
    }
    parts.push(trimmed(blocks));
    parts
}

/// `texts` one after another. Their markup cannot just be joined: two dollar signs would make a formula.
pub(crate) fn joined<'a>(texts: impl IntoIterator<Item = &'a RichText>) -> RichText {
    let mut blocks = Vec::new();
    for block in texts.into_iter().flat_map(RichText::blocks) {
        match (blocks.last_mut(), block) {
            (Some(Block::Text(line)), Block::Text(more)) => line.extend(more),
            (_, block) => blocks.push(block),
        }
    }
    trimmed(blocks)
}

/// `text` without its first `count` characters, which are plain or styled text.
pub(crate) fn after(text: &RichText, mut count: usize) -> RichText {
    let rest = text.flat_map(|mut inline| {
        if let Inline::Text { text, .. } = &mut inline {
            let end = text.char_indices().nth(count).map_or(text.len(), |it| it.0);
            count -= text.drain(..end).count();
        }
        vec![inline]
    });
    trimmed(rest.blocks())
}

/// The text that shows `blocks`, with no space at either end.
pub(crate) fn trimmed(mut blocks: Vec<Block>) -> RichText {
    let is_blank = |it: &Inline| matches!(it, Inline::Text { text, .. } if text.trim().is_empty());
    blocks.retain(|it| !matches!(it, Block::Text(line) if line.iter().all(is_blank)));
    if let Some(Block::Text(line)) = blocks.first_mut() {
        line.drain(..line.iter().take_while(|it| is_blank(it)).count());
        if let Some(Inline::Text { text, .. }) = line.first_mut() {
            *text = text.trim_start().to_owned();
        }
    }
    if let Some(Block::Text(line)) = blocks.last_mut() {
        line.truncate(line.len() - line.iter().rev().take_while(|it| is_blank(it)).count());
        if let Some(Inline::Text { text, .. }) = line.last_mut() {
            text.truncate(text.trim_end().len());
        }
    }
    RichText::from_blocks(&blocks)
}

/// `text` with each of `signs` written as its number, such as `&#124;`, so that nothing parts it there.
pub(crate) fn escaped(text: &RichText, signs: &[&str]) -> RichText {
    changed(text, |text| {
        ["&#"].iter().chain(signs).fold(text.to_owned(), |text, sign| {
            let mut chars = sign.chars();
            text.replace(sign, &format!("&#{};{}", chars.next().map_or(0, u32::from), chars.as_str()))
        })
    })
}

/// Undoes [`escaped`].
pub(crate) fn unescaped(text: &RichText) -> RichText {
    changed(text, |text| {
        let mut pieces = text.split("&#");
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| {
            let sign = piece.split_once(';').and_then(|it| Some((char::from_u32(it.0.parse().ok()?)?, it.1)));
            text + &sign.map_or_else(|| format!("&#{piece}"), |(sign, rest)| format!("{sign}{rest}"))
        })
    })
}

fn changed(text: &RichText, change: impl Fn(&str) -> String) -> RichText {
    text.flat_map(|inline| match inline {
        Inline::Text { text, style } => vec![Inline::Text { text: change(&text), style }],
        other => vec![other],
    })
}
