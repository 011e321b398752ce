//! Blocks as text that can be read without any styling.

use super::block::{Block, Inline, Line};

/// Signs, and the characters that show them raised and lowered.
const SIGNS: &str = "0123456789+-−=()";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎";
/// The same for the letters that Unicode has both ways, or only raised.
const LETTERS: &str = "aehijklmnoprstuvxbcdfgwyz";
const RAISED_LETTERS: &str = "ᵃᵉʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛˣᵇᶜᵈᶠᵍʷʸᶻ";
const LOWERED_LETTERS: &str = "ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";

pub(super) fn text(blocks: &[Block]) -> String {
    let lines = blocks.iter().flat_map(|block| match block {
        Block::Text(it) | Block::Code(it) => vec![line(it)],
        Block::List { numbered: true, items } => {
            items.iter().zip(1..).map(|(it, number)| format!("{number}. {}", line(it))).collect()
        }
        Block::List { items, .. } => items.iter().map(|it| format!("• {}", line(it))).collect(),
        Block::Table(rows) => {
            rows.iter().map(|it| it.iter().map(line).collect::<Vec<_>>().join(" | ")).collect()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn line(line: &Line) -> String {
    let plain = |inline: &Inline| match inline {
        Inline::Text { text, style } if style.raised => shifted(text, '^', [RAISED, RAISED_LETTERS]),
        Inline::Text { text, style } if style.lowered => shifted(text, '_', [LOWERED, LOWERED_LETTERS]),
        Inline::Text { text, .. } => text.clone(),
        Inline::Formula { tex, .. } => format!("\\({}\\)", tex.trim()),
        Inline::Picture { alt, .. } if alt.trim().is_empty() => "[picture]".to_owned(),
        Inline::Picture { alt, .. } => format!("[picture: {}]", alt.trim()),
        Inline::Gap => "___".to_owned(),
    };
    line.iter().map(plain).collect()
}

/// `text` in raised or lowered characters, or where Unicode has none, after `sign`: `10²³`, `x^(1/2)`.
fn shifted(text: &str, sign: char, [signs, letters]: [&str; 2]) -> String {
    let forms = || SIGNS.chars().zip(signs.chars()).chain(LETTERS.chars().zip(letters.chars()));
    let form = |it: char| forms().find(|form| form.0 == it).map(|it| it.1);
    let stays = |it: &char| it.is_whitespace() || "°º®™*′'".contains(*it);
    let shifted: Option<String> = text.chars().map(|it| form(it).or(Some(it).filter(stays))).collect();
    shifted.unwrap_or_else(|| match text.chars().count() {
        1 => format!("{sign}{text}"),
        _ => format!("{sign}({text})"),
    })
}
