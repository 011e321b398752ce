//! Gaps in a prompt: `Water [boils]`, or `Water ___` with the answers in other cells.

use pokelenny_pack::{Block, Gap, Gaps, Inline, Line, RichText, Single, limits};

use crate::answer::Answer;
use crate::key::Readings;
use crate::parts;
use crate::reason::Reason;

/// A prompt whose gaps have been found.
pub(crate) struct Gapped {
    pub(crate) prompt: RichText,
    /// What stood between each gap's brackets; nothing for a blank.
    inside: Vec<RichText>,
}

impl Gapped {
    /// Gaps are marked in one way: as `<gap>`, by double brackets, by blanks, or by single brackets.
    pub(crate) fn of(prompt: &RichText) -> Self {
        let marked = |prompt: RichText| {
            let count = prompt.inlines().iter().filter(|it| **it == Inline::Gap).count();
            Some(Self { prompt, inside: vec![RichText::default(); count] }).filter(|_| count > 0)
        };
        marked(prompt.clone())
            .or_else(|| bracketed(prompt, ["[[", "]]"]))
            .or_else(|| marked(prompt.flat_map(with_blanks)))
            .or_else(|| bracketed(prompt, ["[", "]"]))
            .unwrap_or_else(|| Self { prompt: prompt.clone(), inside: Vec::new() })
    }

    pub(super) fn count(&self) -> usize {
        self.inside.len()
    }

    /// Whether answers stand in the prompt itself.
    pub(super) fn is_inline(&self) -> bool {
        self.inside.iter().any(|it| !it.is_blank())
    }

    /// The gaps, with their answers from the `key`, from their brackets, or one in each of `cells`.
    ///
    /// Cells that are not the answers are a bank of words, from which every gap is filled.
    pub(crate) fn task(&self, key: &RichText, cells: &[RichText], is_escaped: bool) -> Result<Gaps, Reason> {
        let (answers, bank) = match cells.len() {
            _ if self.count() > limits::GAPS => {
                return Err(Reason::Malformed(
                    "it has more gaps than the limit of 50",
                    "split it into several questions",
                ));
            }
            _ if !key.is_blank() => (self.answers_in(key).ok_or_else(miscounted)?, cells),
            _ if self.is_inline() => (self.inside.clone(), cells),
            count if count == self.count() => (cells.to_vec(), &[][..]),
            0 => return Err(Reason::NoKey),
            _ => return Err(miscounted()),
        };
        let texts: Vec<String> = bank.iter().map(RichText::plain).collect();
        // Moodle's `[[2]]`, and a key such as `B, A`, name words of the bank.
        let numbered =
            |it: &RichText| it.plain().parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < bank.len());
        let are_numbered = answers.iter().all(|it| numbered(it).is_some())
            && texts.iter().all(|it| it.parse::<f64>().is_err());
        let word = |answer: &RichText| match key.is_blank() {
            _ if are_numbered => numbered(answer).map(|it| bank[it].clone()),
            false => Readings::new(&answer.plain(), &texts, 0).beyond_doubt().map(|it| bank[it].clone()),
            true => parts::split(answer, "|").into_iter().next(),
        };
        let gap = |answer: &RichText| match Answer::new(answer, None, is_escaped).gap() {
            gap if bank.is_empty() || matches!(gap, Ok(Gap::Single(_))) => gap,
            _ => {
                let right = word(answer).ok_or_else(|| Reason::UnknownKey(answer.plain()))?;
                let mut words = bank.to_vec();
                let is_listed = |it: &&RichText| it.plain().contains('*');
                for word in answers.iter().filter(|it| !is_listed(it)).filter_map(word).chain([right.clone()])
                {
                    words.extend(Some(word).filter(|it| !words.contains(it)));
                }
                let key = words.iter().position(|it| *it == right);
                Ok(Gap::Single(Single::new(words, key)))
            }
        };
        answers.iter().map(gap).collect::<Result<_, _>>().map(Gaps::new)
    }

    /// The parts of `key`, if it has one for each gap.
    pub(crate) fn answers_in(&self, key: &RichText) -> Option<Vec<RichText>> {
        let lists = ["\n", ";", "；", "|", ",", "，", "、"].into_iter().map(|sign| parts::split(key, sign));
        std::iter::once(vec![key.clone()]).chain(lists).find(|it| it.len() == self.count())
    }
}

fn miscounted() -> Reason {
    let hint =
        "write each answer in its gap, as in Water [boils]; or list them in the key, with ; between them";
    Reason::Malformed("it has more or fewer answers than gaps", hint)
}

/// `inline` with a gap for each run of three underscores or more.
fn with_blanks(inline: Inline) -> Line {
    let Inline::Text { text, style } = &inline else { return vec![inline] };
    let (mut rest, mut line) = (text.as_str(), Line::new());
    while let Some((before, after)) = rest.split_once("___") {
        line.extend([Inline::Text { text: before.to_owned(), style: *style }, Inline::Gap]);
        rest = after.trim_start_matches('_');
    }
    line.push(Inline::Text { text: rest.to_owned(), style: *style });
    line
}

/// `prompt` with a gap for each pair of these brackets. In code, single brackets are the code's own.
fn bracketed(prompt: &RichText, [open, close]: [&str; 2]) -> Option<Gapped> {
    let (mut blocks, mut inside) = (prompt.blocks(), Vec::new());
    let in_code = open.len() > 1;
    for line in
        blocks.iter_mut().filter(|it| in_code || !matches!(it, Block::Code(_))).flat_map(Block::lines_mut)
    {
        // Where the open bracket stands in the line.
        let mut start = None;
        for inline in std::mem::take(line) {
            let (mut rest, style) = match &inline {
                Inline::Text { text, style } if in_code || !style.code => (text.as_str(), *style),
                _ => {
                    line.push(inline);
                    continue;
                }
            };
            let text = |it: &str| Inline::Text { text: it.to_owned(), style };
            while let Some((before, after)) = rest.split_once(if start.is_some() { close } else { open }) {
                line.push(text(before));
                if let Some(start) = start.take() {
                    inside.push(parts::trimmed(vec![Block::Text(line.drain(start..).skip(1).collect())]));
                    line.push(Inline::Gap);
                } else {
                    start = Some(line.len());
                    line.push(text(open));
                }
                rest = after;
            }
            line.push(text(rest));
        }
    }
    (!inside.is_empty()).then(|| Gapped { prompt: RichText::from_blocks(&blocks), inside })
}

/// `prompt` with blanks for its gaps, if those would be found again; else as it is.
pub(super) fn written(prompt: &RichText) -> RichText {
    let blanks = prompt.flat_map(|it| vec![if it == Inline::Gap { Inline::plain("___") } else { it }]);
    if Gapped::of(&blanks).prompt == *prompt { blanks } else { prompt.clone() }
}
