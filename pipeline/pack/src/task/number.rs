//! Typing a number.

use num_rational::BigRational;
use serde::{Deserialize, Serialize};

use super::decimal;
use super::fault::{Fault, Flaw, Part, too_long};
use super::response::{Deal, Grade, Response, Summary};
use super::rules::Rules;
use crate::limits;

/// The player types a number within the tolerance of the value. Both are kept as written, so they are exact.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Number {
    /// What is right, such as `3.5`, `1/3` or `6.02e23`.
    pub value: String,
    /// How far off a response may be, ends included. Empty for none.
    pub tolerance: String,
    /// What stands beside the field; may be empty.
    pub unit: String,
}

impl Number {
    /// A value with no tolerance and no unit.
    pub fn new(value: impl Into<String>) -> Self {
        Self { value: value.into(), ..Self::default() }
    }

    /// The number that accepts everything from `low` to `high`, if both are numbers in that order.
    pub fn between(low: &str, high: &str) -> Option<Self> {
        let (low, high) = (decimal::value(low)?, decimal::value(high)?);
        let half = (&high - &low) / BigRational::from_integer(2.into());
        let (value, tolerance) = (written(&(&low + &half)), written(&half));
        (low <= high).then(|| Self { value, tolerance, unit: String::new() })
    }

    /// A designer's number with only digits, `-` and `.`, or as `a/b` if its decimals never end.
    ///
    /// None if `text` is no number, or could be two.
    pub fn standard(text: &str) -> Option<String> {
        decimal::value(text).map(|it| written(&it))
    }

    fn margin(&self) -> Option<BigRational> {
        if self.tolerance.trim().is_empty() {
            Some(BigRational::default())
        } else {
            decimal::value(&self.tolerance)
        }
    }
}

impl Rules for Number {
    fn faults(&self) -> Vec<Fault> {
        let value = match self.value.trim() {
            "" => Some(Flaw::NoAnswer),
            text => decimal::value(text).is_none().then(|| Flaw::NotANumber(text.to_owned())),
        };
        let tolerance = match self.margin() {
            Some(it) => (it < BigRational::default()).then_some(Flaw::NegativeTolerance),
            None => Some(Flaw::NotANumber(self.tolerance.clone())),
        };
        let unit = too_long("unit", &self.unit, limits::NAME_CHARS);
        let flaws = [(Part::Key, value), (Part::Tolerance, tolerance), (Part::Unit, unit)];
        flaws.into_iter().filter_map(|(part, flaw)| Some(Fault::new(part, flaw?))).collect()
    }

    fn summary(&self) -> Summary {
        Summary::of_key(Some(self.value.trim().to_owned()).filter(|it| !it.is_empty()).into_iter().collect())
    }

    fn key(&self, _: &Deal) -> Response {
        Response::Text(self.value.trim().to_owned())
    }

    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>> {
        let Response::Text(text) = response else { return None };
        let text = Some(text.trim()).filter(|it| !it.is_empty())?;
        // The unit stands beside the field, but people type it too.
        let unit = self.unit.trim();
        let spellings = [Some(text), text.strip_suffix(unit), text.strip_prefix(unit)];
        let readings = spellings.into_iter().flatten().map(decimal::readings).find(|it| !it.is_empty());
        let (value, margin) = (decimal::value(&self.value)?, self.margin()?);
        let range = &value - &margin..=value + margin;
        let grade = |readings: Vec<_>| Grade::right_if(readings.iter().any(|it| range.contains(it)));
        Some(vec![(0, readings.map_or(Grade::NotANumber, grade))])
    }

    fn describe(&self, response: &Response) -> Vec<String> {
        if let Response::Text(text) = response { vec![text.trim().to_owned()] } else { Vec::new() }
    }
}

fn written(value: &BigRational) -> String {
    const MOST_PLACES: usize = 80;
    let mut scaled = value.clone();
    for places in 0..=MOST_PLACES {
        if scaled.is_integer() {
            let digits = format!("{:0>width$}", scaled.numer().magnitude().to_string(), width = places + 1);
            let (whole, decimals) = digits.split_at(digits.len() - places);
            let sign = if *value < BigRational::default() { "-" } else { "" };
            return format!("{sign}{whole}{}{decimals}", if places == 0 { "" } else { "." });
        }
        scaled *= BigRational::from_integer(10.into());
    }
    value.to_string()
}
