//! The records of a workbook's stream, as [MS-XLS] lays them out.

pub(super) const FORMULA: usize = 0x06;
pub(super) const END: usize = 0x0a;
pub(super) const PASSWORD: usize = 0x2f;
pub(super) const FONT: usize = 0x31;
pub(super) const CONTINUE: usize = 0x3c;
pub(super) const OBJECT: usize = 0x5d;
pub(super) const SHEET: usize = 0x85;
pub(super) const NUMBERS: usize = 0xbd;
pub(super) const CELL_FORMAT: usize = 0xe0;
pub(super) const SHARED_TEXTS: usize = 0xfc;
pub(super) const SHARED_TEXT: usize = 0xfd;
pub(super) const NUMBER: usize = 0x203;
pub(super) const TEXT: usize = 0x204;
pub(super) const TRUTH: usize = 0x205;
pub(super) const ROW: usize = 0x208;
pub(super) const SHORT_NUMBER: usize = 0x27e;
pub(super) const NUMBER_FORMAT: usize = 0x41e;
pub(super) const BEGIN: usize = 0x809;

/// The number in `length` bytes at `at`; 0 past the end.
pub(super) fn number(data: &[u8], at: usize, length: usize) -> usize {
    data.iter().skip(at).take(length).rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// The type and the data of each record, up to the end of the part with which `stream` begins.
pub(super) fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    // A chart is a part within its sheet's.
    let mut depth = 0_usize;
    std::iter::from_fn(move || {
        let (kind, data);
        (kind, (data, stream)) =
            (number(stream, 0, 2), stream.get(4..)?.split_at_checked(number(stream, 2, 2))?);
        depth = (depth + usize::from(kind == BEGIN)).saturating_sub(usize::from(kind == END));
        (kind != END || depth > 0).then_some((if depth > 1 { 0 } else { kind }, data))
    })
}

/// The `count` characters whose flags are at `at`.
pub(super) fn text(data: &[u8], at: usize, count: usize) -> String {
    let width = 1 + (number(data, at, 1) & 1);
    let units = data.get(at + 1..).unwrap_or_default().chunks(width).take(count);
    String::from_utf16_lossy(&units.map(|it| number(it, 0, width) as u16).collect::<Vec<_>>())
}

/// A text that cells share.
pub(super) struct Shared {
    /// In UTF-16 units.
    pub(super) length: usize,
    /// Where each run starts, and its font.
    pub(super) runs: Vec<(usize, usize)>,
}

/// The shared texts in `parts`: a record, and those that continue it.
pub(super) fn shared(parts: &[&[u8]]) -> Vec<Shared> {
    let mut cursor = Cursor { rest: &[], parts };
    cursor.skip(8);
    std::iter::from_fn(|| cursor.text()).collect()
}

struct Cursor<'a> {
    rest: &'a [u8],
    parts: &'a [&'a [u8]],
}

impl Cursor<'_> {
    /// Moves on to the next part if this one is used up.
    fn fill(&mut self) -> Option<()> {
        while self.rest.is_empty() {
            let (first, others) = self.parts.split_first()?;
            (self.rest, self.parts) = (first, others);
        }
        Some(())
    }

    fn skip(&mut self, mut count: usize) -> Option<()> {
        while count > 0 {
            self.fill()?;
            let length = count.min(self.rest.len());
            (self.rest, count) = (&self.rest[length..], count - length);
        }
        Some(())
    }

    fn number(&mut self, length: usize) -> Option<usize> {
        self.fill()?;
        let number = number(self.rest, 0, length);
        self.skip(length).map(|()| number)
    }

    fn text(&mut self) -> Option<Shared> {
        let (length, flags) = (self.number(2)?, self.number(1)?);
        let runs = if flags & 8 == 0 { 0 } else { self.number(2)? };
        let phonetics = if flags & 4 == 0 { 0 } else { self.number(4)? };
        let (mut left, mut width) = (length, 1 + (flags & 1));
        while left > 0 {
            // Where characters go on in the next part, that says anew how wide they are.
            if self.rest.is_empty() {
                width = 1 + (self.number(1)? & 1);
            }
            let count = left.min(self.rest.len().div_ceil(width));
            (self.rest, left) = (self.rest.get(count * width..)?, left - count);
        }
        let runs = (0..runs).map(|_| Some((self.number(2)?, self.number(2)?))).collect::<Option<_>>()?;
        self.skip(phonetics).map(|()| Shared { length, runs })
    }
}
