//! Choices that are labelled 1, X and 2, as on a football coupon and in a Nordic quiz walk.

use super::line::Line;
use super::question::Choice;
use super::reader::Reader;
use super::signs::{self, Form, Offered};
use crate::label::Label;

const SIGNS: [&str; 3] = ["1", "X", "2"];

/// `text` as the choice with this `index`.
fn offered(text: &str, index: usize) -> Option<Offered<'_>> {
    let (letter, after) = text.split_at_checked(1).filter(|it| it.0.eq_ignore_ascii_case(SIGNS[index]))?;
    let (stop, rest) = signs::stop(after).or_else(|| Some((' ', after.strip_prefix(' ')?)))?;
    let (label, form) = (Some(Label::Letter(index)), Form { stop, ..Form::default() });
    Some(Offered { label, letter, form, rest: rest.trim_start(), ..Offered::default() })
        .filter(|it| !it.rest.is_empty())
}

/// Where the second and the third begin, if `text` has all three.
pub(super) fn cuts(text: &str) -> Option<Vec<usize>> {
    let first = offered(text, 0).filter(|it| it.form.stop != ' ')?;
    let after = |last: Offered, index| {
        let from = text.len() - last.rest.len();
        last.rest
            .match_indices([' ', '\t'])
            .map(|it| from + it.0 + 1)
            .find_map(|at| offered(&text[at..], index).filter(|it| it.form == first.form).map(|it| (at, it)))
    };
    let (at, second) = after(first, 1)?;
    Some(vec![at, after(second, 2)?.0])
}

/// The one of `choices` that `key` names, if they are labelled so.
pub(super) fn named(key: &str, choices: &[Choice]) -> Option<usize> {
    let are_pools = matches!(choices, [_, second, _] if second.letter.as_str().eq_ignore_ascii_case("x"));
    SIGNS.iter().position(|it| are_pools && it.eq_ignore_ascii_case(key.trim_end_matches(['.', ')'])))
}

impl Reader {
    pub(super) fn pools(&mut self, lines: &[Line]) -> Option<usize> {
        let lines = lines.first_chunk::<3>()?;
        let own = |index: usize| offered(lines[index].prose()?, index);
        let choices = [own(0)?, own(1)?, own(2)?];
        if !self.open().is_some_and(|it| it.is_bare()) {
            self.begin_asked()?;
        }
        lines.iter().zip(choices).for_each(|(line, own)| self.add_choice(line, own));
        Some(lines.len())
    }
}
