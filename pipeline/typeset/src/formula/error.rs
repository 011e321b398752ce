//! Why a formula cannot be typeset.

use std::fmt;
use std::ops::Range;

use ratex_parser::ParseError;

/// A fault in a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormulaError {
    /// What is wrong.
    pub message: String,
    /// The characters of the TeX that are at fault, counted from 0, unless it is the whole.
    pub place: Option<Range<usize>>,
}

impl FormulaError {
    pub(super) fn whole(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    /// At some bytes of `tex`.
    pub(super) fn at(tex: &str, bytes: Range<usize>, message: impl Into<String>) -> Self {
        let count = |end| tex.get(..end).map(|it: &str| it.chars().count());
        let place = count(bytes.start).zip(count(bytes.end)).map(|(start, end)| start..end);
        Self { message: message.into(), place }
    }

    /// At the first `part` of `tex`.
    pub(super) fn about(tex: &str, part: &str, message: impl Into<String>) -> Self {
        match tex.find(part) {
            Some(start) => Self::at(tex, start..start + part.len(), message),
            None => Self::whole(message),
        }
    }

    /// The parser's error, in a designer's words where it is a common one.
    pub(super) fn parsing(tex: &str, error: ParseError) -> Self {
        let says = |words| error.message.contains(words);
        if says("Recursion limit") {
            return Self::whole("it is nested past the limit of 32 deep");
        }
        if says("Too many expansions") || says("limit exceeded") || says("budget") {
            return Self::whole("its macros expand past the limit");
        }
        if let Some(brace) = unmatched_brace(tex) {
            let message = if tex[brace..].starts_with('{') {
                "this { is never closed"
            } else {
                "this } closes nothing"
            };
            return Self::at(tex, brace..brace + 1, message);
        }
        if let Some(command) = error.message.strip_prefix("Undefined control sequence: ") {
            return Self::about(tex, command, format!("there is no command {command}"));
        }
        let mut message: String = error.message.replace("'EOF'", "the end").chars().take(200).collect();
        message.get_mut(..1).map(str::make_ascii_lowercase);
        match error.loc {
            Some(place) => Self::at(tex, place.start..place.end, message),
            None => Self::whole(message),
        }
    }
}

/// The byte of a brace that has no partner.
fn unmatched_brace(tex: &str) -> Option<usize> {
    let (mut open, mut bytes) = (Vec::new(), tex.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'{' => open.push(at),
            b'}' if open.pop().is_none() => return Some(at),
            _ => {}
        }
    }
    open.pop()
}

impl fmt::Display for FormulaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{} (character {})", self.message, place.start + 1),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for FormulaError {}
