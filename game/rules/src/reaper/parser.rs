//! From what the player typed to an expression.

use pokelenny_pack::reaper::Operator;

use super::expression::{Expression, binding};
use super::{Deal, Fraction};

/// The longest line, in characters. It also bounds the parser's recursion.
pub const LINE_CHARS: usize = 60;

/// Why a line earns nothing. The text is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The line is blank.
    #[error("Type an expression first")]
    Empty,
    /// It is longer than [`LINE_CHARS`].
    #[error("That is too long for the calculator")]
    TooLong,
    /// It has a character that is no digit, operator or parenthesis.
    #[error("The calculator has no {0} key")]
    Character(char),
    /// Its parentheses do not pair up.
    #[error("The parentheses are unbalanced")]
    Unbalanced,
    /// An operator or a parenthesis lacks its operand.
    #[error("A number is missing")]
    MissingOperand,
    /// Two operands have nothing between them, or there is only one.
    #[error("An operator is missing")]
    MissingOperator,
    /// It has this number, which is not among the operands.
    #[error("{0} was not dealt")]
    NotDealt(u32),
    /// It has this operand more than once.
    #[error("{0} can be used only once")]
    UsedTwice(u32),
    /// It has no value.
    #[error("That divides by zero")]
    DivisionByZero,
    /// It is not equal to the target.
    #[error("That makes {value}, not {target}")]
    WrongValue {
        /// What it makes.
        value: Fraction,
        /// What it should make.
        target: u32,
    },
    /// It is an accepted expression, perhaps reordered or regrouped.
    #[error("A repeat: reordering makes nothing new")]
    Repeat,
    /// Without the parts that change nothing, it is an accepted expression, or a bare operand.
    #[error("Padding makes nothing new")]
    Padding,
}

/// A piece of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A run of digits.
    Number(u32),
    /// An operator.
    Operator(Operator),
    /// An opening parenthesis.
    Open,
    /// A closing parenthesis.
    Close,
}

impl Token {
    /// What one character means, with the spellings that keyboards offer.
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '+' => Self::Operator(Operator::Add),
            '-' | '−' | '–' => Self::Operator(Operator::Subtract),
            '*' | 'x' | 'X' | '×' => Self::Operator(Operator::Multiply),
            '/' | ':' | '÷' => Self::Operator(Operator::Divide),
            '(' | '[' => Self::Open,
            ')' | ']' => Self::Close,
            _ => Self::Number(character.to_digit(10)?),
        })
    }
}

/// Splits a line into its pieces.
pub fn tokens(line: &str) -> Result<Vec<Token>, Flaw> {
    if line.chars().nth(LINE_CHARS).is_some() {
        return Err(Flaw::TooLong);
    }
    let mut tokens = Vec::new();
    for word in line.split_whitespace() {
        let start = tokens.len();
        for character in word.chars() {
            match (tokens[start..].last_mut(), Token::of(character).ok_or(Flaw::Character(character))?) {
                (Some(Token::Number(number)), Token::Number(digit)) => {
                    *number =
                        number.checked_mul(10).and_then(|it| it.checked_add(digit)).ok_or(Flaw::TooLong)?;
                }
                (_, token) => tokens.push(token),
            }
        }
    }
    Ok(tokens)
}

/// Reads tokens, whichever numbers they hold.
pub(super) fn parse(mut tokens: &[Token]) -> Result<Expression, Flaw> {
    if tokens.is_empty() {
        return Err(Flaw::Empty);
    }
    if unclosed(tokens) != Some(0) {
        return Err(Flaw::Unbalanced);
    }
    let expression = chain(&mut tokens, 0)?;
    if tokens.is_empty() { Ok(expression) } else { Err(Flaw::MissingOperator) }
}

/// How many parentheses are still open, unless one closes too early.
fn unclosed(tokens: &[Token]) -> Option<usize> {
    tokens.iter().try_fold(0_usize, |depth, token| match token {
        Token::Open => Some(depth + 1),
        Token::Close => depth.checked_sub(1),
        _ => Some(depth),
    })
}

/// Takes operands joined by operators that bind at least as tightly as `least`.
fn chain(tokens: &mut &[Token], least: u8) -> Result<Expression, Flaw> {
    let mut left = match tokens.split_off_first() {
        Some(&Token::Number(operand)) => Expression::operand(operand),
        Some(Token::Open) => {
            let inner = chain(tokens, 0)?;
            tokens.split_off_first().filter(|&&it| it == Token::Close).ok_or(Flaw::MissingOperator)?;
            inner
        }
        _ => return Err(Flaw::MissingOperand),
    };
    while let [Token::Operator(operator), rest @ ..] = *tokens
        && binding(*operator) >= least
    {
        *tokens = rest;
        left = left.join(*operator, chain(tokens, binding(*operator) + 1)?);
    }
    Ok(left)
}

impl Deal {
    /// The expression on `line`, if it makes the target from this deal's operands. Under strict rules it
    /// comes without its padding.
    pub fn check(&self, line: &str) -> Result<Expression, Flaw> {
        let (expression, value) = self.evaluate(&tokens(line)?)?;
        if expression.points() == 1 {
            Err(Flaw::MissingOperator)
        } else if value == self.target.into() {
            self.counted(expression).ok_or(Flaw::Padding)
        } else {
            Err(Flaw::WrongValue { value, target: self.target })
        }
    }

    /// What counts of an expression that makes the target, if anything does.
    pub(super) fn counted(&self, expression: Expression) -> Option<Expression> {
        Some(if self.is_strict { expression.core() } else { expression }).filter(|it| it.points() > 1)
    }

    /// The value of a line that is still being typed: an unfinished end is ignored, and parentheses closed.
    pub fn preview(&self, line: &str) -> Result<Fraction, Flaw> {
        let mut tokens = tokens(line)?;
        if let [earlier @ .., Token::Number(last)] = tokens.as_slice() {
            let free = || self.operands.into_iter().filter(|&it| !earlier.contains(&Token::Number(it)));
            if free().all(|it| it != *last) && free().any(|it| it / 10 == *last) {
                tokens.pop();
            }
        }
        while tokens.pop_if(|last| matches!(last, Token::Open | Token::Operator(_))).is_some() {}
        tokens.extend(std::iter::repeat_n(Token::Close, unclosed(&tokens).unwrap_or(0)));
        Ok(self.evaluate(&tokens)?.1)
    }

    fn evaluate(&self, tokens: &[Token]) -> Result<(Expression, Fraction), Flaw> {
        for (index, token) in tokens.iter().enumerate() {
            match *token {
                Token::Number(number) if !self.operands.contains(&number) => {
                    return Err(Flaw::NotDealt(number));
                }
                Token::Number(number) if tokens[..index].contains(token) => {
                    return Err(Flaw::UsedTwice(number));
                }
                _ => {}
            }
        }
        let expression = parse(tokens)?;
        let value = expression.value().ok_or(Flaw::DivisionByZero)?;
        Ok((expression, value))
    }
}
