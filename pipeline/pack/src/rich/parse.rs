//! Markup to blocks.

use std::ops::Range;

use super::block::{Block, Inline, Line, Style, push};
use super::scan::{Piece, piece};

/// A stretch of the source. With no piece, or with a tag that turns out to be none, it is text.
struct Token<'a> {
    source: &'a str,
    piece: Option<Piece>,
    /// For an opening tag, the index of its closing one.
    closed_at: Option<usize>,
}

pub(super) fn blocks(markup: &str) -> Vec<Block> {
    let tokens = tokens(markup);
    let mut blocks = Vec::new();
    let (mut start, mut at) = (0, 0);
    while at < tokens.len() {
        if let Some((block, end)) = block(&tokens, at) {
            blocks.extend(text(&tokens, start..at));
            blocks.push(block);
            (start, at) = (end + 1, end);
        }
        at += 1;
    }
    blocks.extend(text(&tokens, start..at));
    blocks
}

fn tokens(markup: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    // The tags that are open. None is open twice, which bounds the depth.
    let mut open: Vec<(&str, usize)> = Vec::new();
    let mut rest = markup;
    while !rest.is_empty() {
        let in_code = open.iter().any(|(name, _)| matches!(*name, "code" | "pre"));
        let (piece, length) =
            piece(rest, in_code).map_or((None, plain_length(rest)), |it| (Some(it.0), it.1));
        match piece {
            Some(Piece::Open(name)) => {
                open.retain(|it| it.0 != name);
                open.push((name, tokens.len()));
            }
            Some(Piece::Close(name)) => {
                if let Some(depth) = open.iter().position(|it| it.0 == name) {
                    tokens[open.remove(depth).1].closed_at = Some(tokens.len());
                }
            }
            _ => {}
        }
        tokens.push(Token { source: &rest[..length], piece, closed_at: None });
        rest = &rest[length..];
    }
    tokens
}

/// The length of the first character, and of those after it that cannot begin markup.
fn plain_length(text: &str) -> usize {
    text.bytes().skip(1).position(|it| b"<&$\\".contains(&it)).map_or(text.len(), |it| it + 1)
}

/// The block that opens at `at`, and where it closes.
fn block(tokens: &[Token], at: usize) -> Option<(Block, usize)> {
    let (Some(Piece::Open(name)), Some(end)) = (&tokens[at].piece, tokens[at].closed_at) else { return None };
    let lines = |within, name| Some(children(tokens, within, name)?.map(|it| line(tokens, it)).collect());
    let block = match *name {
        "pre" => Block::Code(line(tokens, at + 1..end)),
        "ul" | "ol" => Block::List { numbered: *name == "ol", items: lines(at + 1..end, "li")? },
        "table" => Block::Table(
            children(tokens, at + 1..end, "tr")?.map(|it| lines(it, "td")).collect::<Option<_>>()?,
        ),
        _ => return None,
    };
    Some((block, end))
}

/// The insides of the `name` elements, if there are some and `within` holds nothing else but spaces.
fn children(tokens: &[Token], within: Range<usize>, name: &str) -> Option<std::vec::IntoIter<Range<usize>>> {
    let (mut found, mut at) = (Vec::new(), within.start);
    while at < within.end {
        match (&tokens[at].piece, tokens[at].closed_at) {
            (Some(Piece::Open(it)), Some(end)) if *it == name && end < within.end => {
                found.push(at + 1..end);
                at = end;
            }
            _ if tokens[at].source.trim().is_empty() => {}
            _ => return None,
        }
        at += 1;
    }
    (!found.is_empty()).then(|| found.into_iter())
}

/// The running text between two blocks, less the line break that parts it from each.
fn text(tokens: &[Token], within: Range<usize>) -> Option<Block> {
    let mut line = line(tokens, within.clone());
    let is_break =
        |token: Option<&Token>, has: fn(&str, char) -> bool| token.is_some_and(|it| has(it.source, '\n'));
    let inside = &tokens[within.clone()];
    if let Some(Inline::Text { text, .. }) = line.first_mut()
        && within.start > 0
        && is_break(inside.first(), |it, char| it.starts_with(char))
    {
        text.remove(0);
    }
    if let Some(Inline::Text { text, .. }) = line.last_mut()
        && within.end < tokens.len()
        && is_break(inside.last(), |it, char| it.ends_with(char))
    {
        text.pop();
    }
    line.retain(|it| !matches!(it, Inline::Text { text, .. } if text.is_empty()));
    (!line.is_empty()).then_some(Block::Text(line))
}

fn line(tokens: &[Token], within: Range<usize>) -> Line {
    let (mut line, mut style) = (Line::new(), Style::default());
    for token in &tokens[within.clone()] {
        let mut turn = |name, on: bool| {
            let switch = style.switches().into_iter().find(|it| it.0 == name && *it.1 != on);
            switch.map(|it| *it.1 = on).is_some()
        };
        let inline = match &token.piece {
            Some(Piece::Open(name))
                if token.closed_at.is_some_and(|it| it < within.end) && turn(*name, true) =>
            {
                continue;
            }
            Some(Piece::Close(name)) if turn(*name, false) => continue,
            Some(Piece::Whole(inline)) => inline.clone(),
            Some(Piece::Escaped(char)) => Inline::Text { text: char.to_string(), style },
            _ => Inline::Text { text: token.source.to_owned(), style },
        };
        push(&mut line, inline);
    }
    line
}
