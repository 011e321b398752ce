//! What a turn is played with.

/// A target, and the operands to make it from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) target: u32,
    pub(super) operands: [u32; Self::OPERANDS],
    /// Whether a padded expression counts as its core.
    pub(super) is_strict: bool,
}

impl Deal {
    /// The operands in a deal.
    pub const OPERANDS: usize = 6;

    /// The number to make.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// Different numbers, in rising order.
    pub fn operands(&self) -> [u32; Self::OPERANDS] {
        self.operands
    }
}
