//! Exact arithmetic.

use pokelenny_pack::reaper::Operator;

/// The exact value of an expression.
///
/// It is kept unreduced, which makes the solver several times faster. Only a target and six dealt operands
/// ever meet in one, so neither part comes near the limit of its type.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    numerator: i64,
    /// Never zero.
    denominator: i64,
}

impl Fraction {
    /// The result of `self operator other`, unless that divides by zero.
    pub(super) fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let (a, b, c, d) = (self.numerator, self.denominator, other.numerator, other.denominator);
        let (numerator, denominator) = match operator {
            Operator::Add => (a * d + c * b, b * d),
            Operator::Subtract => (a * d - c * b, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide => (a * d, b * c),
        };
        (denominator != 0).then_some(Self { numerator, denominator })
    }

    pub(super) fn is_negative(self) -> bool {
        self.numerator.signum() * self.denominator.signum() < 0
    }

    pub(super) fn is_zero(self) -> bool {
        self.numerator == 0
    }
}

impl From<u32> for Fraction {
    fn from(whole: u32) -> Self {
        Self { numerator: whole.into(), denominator: 1 }
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        let cross = |a: &Self, b: &Self| i128::from(a.numerator) * i128::from(b.denominator);
        cross(self, other) == cross(other, self)
    }
}

impl Eq for Fraction {}

/// In lowest terms: `7`, `−3` or `7/2`.
impl std::fmt::Display for Fraction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (top, bottom) = (self.numerator.unsigned_abs(), self.denominator.unsigned_abs());
        let (mut divisor, mut rest) = (bottom, top);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let sign = if self.is_negative() { "−" } else { "" };
        match bottom / divisor {
            1 => write!(f, "{sign}{}", top / divisor),
            bottom => write!(f, "{sign}{}/{bottom}", top / divisor),
        }
    }
}
