//! Finding where each GIFT question starts and ends.

use super::signs::unescaped;
use crate::cloze;

/// One question's source, without its comments.
#[derive(Debug, Default)]
pub(super) struct Block<'a> {
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) comments: Vec<&'a str>,
    /// The path of the last `$CATEGORY:` line.
    pub(super) category: &'a str,
}

/// The questions of a file. A blank line ends one, as in Moodle, unless it is plainly unfinished; and a
/// question that follows another with no blank line is still its own.
pub(super) struct Blocks<'a> {
    lines: std::iter::Peekable<std::iter::Enumerate<std::str::Lines<'a>>>,
    category: &'a str,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { lines: text.lines().enumerate().peekable(), category: "" }
    }

    /// Whether the lines up to the next blank one hold a brace, and so another question.
    fn another_follows(&self) -> bool {
        let ahead = self.lines.clone().take(20).map(|it| it.1).take_while(|it| !it.trim().is_empty());
        ahead.flat_map(unescaped).any(|it| it.1 == b'{')
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Block<'a>;

    fn next(&mut self) -> Option<Block<'a>> {
        let mut block = Block::default();
        let (mut depth, mut has_answers, mut after_blank) = (0_usize, false, false);
        while let Some(&(index, raw)) = self.lines.peek() {
            let line = raw.trim();
            let category =
                line.get(..10).filter(|it| it.eq_ignore_ascii_case("$CATEGORY:")).map(|_| &line[10..]);
            if !block.text.is_empty() && !line.is_empty() {
                let is_closed = has_answers && depth == 0;
                let continues = match depth {
                    0 => !has_answers && line.starts_with('{'),
                    _ => line.starts_with(['=', '~', '#', '}']),
                };
                let starts_anew = line.starts_with("::") && (has_answers || depth > 0);
                let in_answers = depth > 0 && line.starts_with("//");
                if (after_blank && !continues && !in_answers)
                    || starts_anew
                    || category.is_some()
                    || (is_closed && self.another_follows())
                {
                    break;
                }
            }
            self.lines.next();
            after_blank = line.is_empty() || (after_blank && line.starts_with("//"));
            if let Some(path) = category {
                self.category = path;
            } else if let Some(comment) = line.strip_prefix("//") {
                block.comments.push(comment.trim());
            } else if !line.is_empty() {
                if block.text.is_empty() {
                    block.line = index + 1;
                }
                block.text.push_str(if depth == 0 { raw.trim_end() } else { line });
                block.text.push('\n');
                for (at, byte) in unescaped(line) {
                    depth = (depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
                    // Braces in a prompt's code have none of the answers' marks.
                    has_answers |= depth > 0 && (b"=~#".contains(&byte) && opens_answer(&line[..at]));
                    has_answers |= byte == b'{' && line[at + 1..].trim_start().starts_with(['T', 'F', '}']);
                    has_answers |= byte == b'{' && cloze::head(&line[at + 1..]).is_some();
                }
            }
        }
        block.category = self.category;
        (!block.text.is_empty()).then_some(block)
    }
}

/// Whether a mark after `before` is the first thing on its line or in its braces.
fn opens_answer(before: &str) -> bool {
    let before = before.trim_end();
    before.is_empty() || before.ends_with('{')
}
