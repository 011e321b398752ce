//! A turn in progress.

use super::form::Form;
use super::parser::{parse, tokens};
use super::{Deal, Expression, Flaw};

/// An expression that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accepted {
    /// The expression.
    pub expression: Expression,
    /// What it made, which after a pause is no longer the turn's target.
    pub target: u32,
    form: Form,
}

impl Accepted {
    pub(super) fn new(expression: Expression, target: u32) -> Self {
        Self { form: Form::of(&expression), expression, target }
    }
}

/// The deal, the clock and the accepted expressions of one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// None before the turn begins, and while it is paused.
    pub deal: Option<Deal>,
    /// The time used.
    pub spent_millis: u64,
    /// The distinct expressions so far, oldest first.
    pub accepted: Vec<Accepted>,
    /// Under strict rules: the points of the best deal that a pause took away. They stand until they are beaten.
    pub kept_points: u64,
}

impl Turn {
    /// The points that a strike would use.
    pub fn points(&self) -> u64 {
        self.accepted_points().max(self.kept_points)
    }

    /// The points of the accepted expressions.
    pub fn accepted_points(&self) -> u64 {
        self.accepted.iter().map(|it| u64::from(it.expression.points())).sum()
    }

    /// Whether `line` would be accepted, and as what. With no deal, every line is as good as empty.
    pub fn judge(&self, line: &str) -> Result<Accepted, Flaw> {
        let deal = self.deal.ok_or(Flaw::Empty)?;
        let new = Accepted::new(deal.check(line)?, deal.target);
        if self.accepted.iter().all(|old| old.form != new.form) {
            return Ok(new);
        }
        Err(if parse(&tokens(line)?)? == new.expression { Flaw::Repeat } else { Flaw::Padding })
    }
}
