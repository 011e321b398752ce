//! Any two columns could be terms and definitions. These are the ones that are not: prices, a timetable, a form, a
//! letter and a program.

use super::sample::Sample;
use crate::cleaning::fold;
use crate::document::Row;
use crate::label::Label;

/// Headers and fields of lists that teach nothing.
const NAMES: &str = "name names surname pupil student class email phone address price cost qty quantity amount total grade \
    score item product task day time room to from subject dear version author title license nombre precio preis prix nom";

const MONEY: &str = "eur euro euros usd dollar dollars gbp pound pounds pence cent cents each peso pesos reais rupees yen 元 円";

/// Whether two columns read as terms and definitions.
pub(super) fn teaches(sample: &Sample, [term, definition]: [usize; 2]) -> bool {
    let share = |percent, holds: &dyn Fn(&Row) -> bool| sample.count(holds) * 100 >= percent * sample.0.len();
    let is_term = |text: &str| {
        text.split_whitespace().count() <= 8 || text.contains(['?', '？', '؟']) || text.contains("__")
    };
    let is_label = |text: &str| text.is_ascii() && matches!(Label::of(text), Some(Label::Letter(0..5)));
    // In a text file, a space after the separator may be that after a sentence's comma.
    let is_sentence = |row: &Row| {
        let is_spaced = row.written.is_some() && row.cells.get(definition).is_some_and(|it| it.indent > 0);
        is_spaced
            && (row.text(term).split(' ').count() > 3 || row.text(definition).ends_with(['.', '!', '?']))
    };
    sample.0.len() >= 3
        && share(70, &|it| is_term(it.text(term)))
        && !names_other_list(sample.0[0])
        && !share(50, &|it| is_name(it.text(term)))
        && !share(25, &is_sentence)
        && !share(50, &|it| is_figure(it.text(definition)) && !it.text(term).ends_with('?'))
        && !share(50, &|it| is_figure(it.text(term)) && !is_year(it.text(term)))
        && !share(60, &|it| is_label(it.text(definition)) || is_label(it.text(term)))
        && !share(25, &|it| is_code(it.text(term), it.text(definition)))
}

/// Whether `row` is the header of a list of people, goods or the like.
pub(super) fn names_other_list(row: &Row) -> bool {
    let filled = || row.texts().filter(|it| !it.is_empty());
    filled().all(|it| it.starts_with(char::is_uppercase) && it.split(' ').count() <= 3)
        && filled().any(is_name)
}

fn is_name(text: &str) -> bool {
    text.len() < 20 && fold(text).rsplit(' ').next().is_some_and(|word| NAMES.split(' ').any(|it| it == word))
}

/// A number, a price, a time or an address.
fn is_figure(text: &str) -> bool {
    let letters = text.chars().filter(|it| it.is_alphabetic()).count();
    let is_money = || {
        text.contains(['$', '€', '£', '¥', '₹'])
            || fold(text).split(' ').any(|word| MONEY.split(' ').any(|it| it == word))
    };
    (text.contains(char::is_numeric) && (letters <= 3 || is_money()))
        || text.contains("://")
        || (text.contains('@') && !text.contains(' '))
}

fn is_year(text: &str) -> bool {
    text.len() <= 8 && text.split(' ').next().is_some_and(|it| it.parse::<u16>().is_ok_and(|it| it > 99))
}

fn is_code(left: &str, right: &str) -> bool {
    let has_signs = |text: &str| {
        text.ends_with([';', '{', '}', ',', ':'])
            || ["()", "==", "\"]", "\")", "')"].iter().any(|it| text.contains(it))
            || (text.contains('_') && !text.contains("__"))
    };
    let is_variable = left.bytes().all(|it| it.is_ascii_lowercase() || it == b'.');
    let is_call =
        right.ends_with(')') && right.split_once('(').is_some_and(|it| it.0.ends_with(char::is_alphanumeric));
    let is_sum = [" * ", " + "].iter().any(|it| right.contains(it))
        && right.split(' ').any(|it| it.len() == 1 && it != "+");
    has_signs(left)
        || has_signs(right)
        || (is_variable && (is_call || is_sum || right.starts_with(['"', '['])))
}
