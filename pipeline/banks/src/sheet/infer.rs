//! Telling what columns hold from their cells, where no header says. Every such guess is announced.

use super::header::{self, Header, asks};
use super::layout::Layout;
use super::sample::{Sample, repeats_another};
use crate::cleaning::truth;
use crate::document::Row;
use crate::key::find_text;
use crate::label::{Label, is_several};
use crate::options::{Options, Role};

/// `layout` with what it leaves open told from the cells; `None` if no table of questions shows.
pub(super) fn complete(mut layout: Layout, rows: &[Row], options: &Options) -> Option<Layout> {
    let below = &rows[layout.first..];
    match layout.header.clone() {
        _ if layout.roles.is_empty() => {
            layout = Layout { header: layout.header, first: layout.first, ..guess(below)? };
        }
        Some(header) if options.columns.is_empty() => fill_in(&mut layout, &header, below),
        _ => {}
    }
    if layout.header.is_none() {
        layout.header = pass_titles(&mut layout, rows, options);
    }
    layout.order_choices();
    Some(layout)
}

/// The layout of a sheet whose header, if it has one, means nothing here.
pub(super) fn guess(rows: &[Row]) -> Option<Layout> {
    let sample = Sample::of(rows);
    let prompt = sample.prompt()?;
    let key = sample.key(prompt)?;
    let is_true_false = key == prompt + 1
        && sample.most(80, |it| truth(it.text(key)).is_some() && !repeats_another(it, key, prompt));
    let choices = if is_true_false { Vec::new() } else { sample.choices(prompt, key) };
    let mut roles = vec![Role::Ignore; sample.width()];
    choices.iter().for_each(|&it| roles[it] = Role::Choice);
    (roles[prompt], roles[key]) = (Role::Question, Role::Key);
    for column in 0..roles.len() {
        let is_text = sample.length(column) >= 3
            && sample.count(|it| it.text(column).contains(char::is_alphabetic)) > 0;
        let role = match sample.length(column) {
            _ if roles[column] != Role::Ignore || !is_text || sample.counts_up(column) => continue,
            _ if sample.repeats(column) || column < prompt => Role::Category,
            12.. => Role::Explanation,
            _ => continue,
        };
        if !roles.contains(&role) {
            roles[column] = role;
        }
    }
    let mut layout = Layout { roles, guessed: true, ..Layout::default() };
    layout.order_choices();
    let lists_letters = |key: &str| is_several(key, choices.len()) && !key.contains(char::is_numeric);
    let fits = (2..=8).contains(&choices.len())
        && sample.most(60, |it| layout.key_fits(it, key) || lists_letters(it.text(key)));
    (fits || is_true_false).then_some(layout)
}

/// Fills in the prompt, the choices or the key from the columns whose headers are unknown.
fn fill_in(layout: &mut Layout, header: &Header, rows: &[Row]) {
    let sample = Sample::of(rows);
    layout.roles.resize(layout.roles.len().max(sample.width()), Role::Ignore);
    let before = layout.roles.clone();
    let unknown = |layout: &Layout| -> Vec<usize> {
        let is_free =
            |&it: &usize| layout.roles[it] == Role::Ignore && header.is_unknown(it) && sample.filled(it) > 0;
        (0..sample.width()).filter(is_free).collect()
    };
    if layout.column(Role::Question).is_none() {
        let asking = |column: usize| (sample.count(|it| asks(it.text(column))), sample.length(column));
        let longest =
            unknown(layout).into_iter().filter(|&it| sample.is_wordy(it)).max_by_key(|&it| asking(it));
        longest.into_iter().for_each(|column| layout.roles[column] = Role::Question);
    }
    for column in unknown(layout) {
        if continues_choices(layout, header, column) {
            layout.roles[column] = Role::Choice;
            layout.order_choices();
        }
    }
    match layout.column(Role::Key) {
        Some(key) if layout.choices.len() < 2 => add_choices(layout, header, &sample, &unknown(layout), key),
        // A column of small numbers could as well be points or levels, so only letters and text count.
        None if layout.column(Role::Right).is_none() => {
            let fits = |row: &Row, column| {
                !matches!(Label::of(row.text(column)), Some(Label::Number(0..=6)))
                    && layout.key_fits(row, column)
            };
            let keys: Vec<usize> = unknown(layout)
                .into_iter()
                .filter(|&column| sample.most(70, |it| fits(it, column)))
                .collect();
            if let [key] = keys[..] {
                layout.roles[key] = Role::Key;
            }
        }
        _ => {}
    }
    if let Some(key) = layout.column(Role::Key).filter(|&key| stands_apart(layout, &sample, key)) {
        layout.roles[key] = Role::Right;
    }
    layout.guessed = layout.roles != before;
}

/// Whether `column` is a choice whose header is misspelt, or is under a merged "Wrong answers".
fn continues_choices(layout: &Layout, header: &Header, column: usize) -> bool {
    let name = header.row.text(column);
    let is_choice = |column: &usize| layout.roles.get(*column) == Some(&Role::Choice);
    let before = column.checked_sub(1).filter(is_choice);
    if name.is_empty() {
        let is_merged = layout.choices.iter().skip(1).flatten().all(|&it| header.row.text(it).is_empty());
        return before.is_some() && is_merged && layout.column(Role::Right).is_some();
    }
    let is_alike = |other: usize| {
        let (name, other) = (name.to_lowercase(), header.row.text(other).to_lowercase());
        let label =
            |text: &str| Label::of(&text[text.char_indices().next_back()?.0..]).and_then(Label::index);
        name.chars().next() == other.chars().next()
            && name.len().abs_diff(other.len()) <= 1
            && label(&name).zip(label(&other)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
    };
    before.into_iter().chain(Some(column + 1).filter(is_choice)).any(is_alike)
        || before.is_some_and(|it| has_next_letter(name, header.row.text(it)))
}

/// Whether `name` begins as `before` would with the next letter, as "C options" does after "B option".
fn has_next_letter(name: &str, before: &str) -> bool {
    let (Some((own, rest)), Some((other, word))) = (name.split_at_checked(1), before.split_at_checked(1))
    else {
        return false;
    };
    let index = |letter| Label::of(letter).and_then(Label::index);
    !word.is_empty()
        && rest.starts_with(word)
        && index(own).is_some_and(|it| Some(it) == index(other).map(|it| it + 1))
}

/// Takes the longest run of `unknown` columns as choices, if their headers or the keys bear that out.
fn add_choices(layout: &mut Layout, header: &Header, sample: &Sample, unknown: &[usize], key: usize) {
    let mut columns: Vec<usize> =
        unknown.iter().copied().chain(layout.choices.iter().flatten().copied()).collect();
    columns.sort_unstable();
    let Some(run) = columns.chunk_by(|a, b| a + 1 == *b).max_by_key(|it| it.len()) else { return };
    let names = |run: &[usize]| run.iter().map(|&it| header.row.text(it).to_owned()).collect::<Vec<_>>();
    let parts = (2..=run.len()).rev().flat_map(|length| run.windows(length));
    let series = parts.into_iter().find(|it| header::is_series(&names(it)));
    let trial =
        Layout { choices: series.unwrap_or(run).iter().copied().map(Some).collect(), ..Layout::default() };
    let names_text = |row: &Row| find_text(row.text(key), &trial.choice_texts(row)).is_some();
    let has_label = |row: &Row| Label::of(row.text(key)).is_some() && trial.key_fits(row, key);
    if run.len() >= 2 && (series.is_some() || sample.most(70, |it| names_text(it) || has_label(it))) {
        trial.choices.iter().flatten().for_each(|&it| layout.roles[it] = Role::Choice);
        layout.choices = trial.choices;
    }
}

/// Whether "Answer, Option 1, Option 2, Option 3" gives the right choice and then three wrong ones.
fn stands_apart(layout: &Layout, sample: &Sample, key: usize) -> bool {
    let columns: Vec<usize> = layout.choices.iter().flatten().copied().collect();
    let skips_first = layout.choices.first() == Some(&None);
    // Just before "Option 2" it is the first choice, even where it is a number that could be a position.
    let is_first = skips_first && columns.first() == Some(&(key + 1)) && layout.choices[1].is_some();
    let is_own_choice = |row: &Row| {
        let text = row.text(key);
        let is_letter = matches!(Label::of(text), Some(Label::Letter(_)));
        !text.is_empty()
            && !is_letter
            && (is_first || !layout.key_fits(row, key))
            && !is_several(text, 6)
            && Label::split(text).is_none()
    };
    columns.first().is_some_and(|&first| key < first)
        && (skips_first || ((2..=3).contains(&columns.len()) && sample.0.len() >= 3))
        && sample.count(|it| find_text(it.text(key), &layout.choice_texts(it)).is_some()) == 0
        && sample.most(70, is_own_choice)
}

/// Moves past the titles above a sheet with no known header, and past a header in an unknown language.
fn pass_titles(layout: &mut Layout, rows: &[Row], options: &Options) -> Option<Header> {
    let answer = layout.column(Role::Key).or(layout.column(Role::Right))?;
    let is_title = |row: &&Row| row.filled() <= 2 && row.text(answer).is_empty() && !row.texts().any(asks);
    layout.first += rows[layout.first..].iter().take_while(is_title).count();
    let row = rows.get(layout.first).filter(|_| options.header_row.is_none())?;
    let prompt = layout.text(row, Role::Question);
    let is_name = !asks(prompt) && prompt.split_whitespace().count() <= 3;
    let is_series = header::is_series(&layout.choice_texts(row));
    let is_header = match layout.roles[answer] {
        Role::Key if layout.choices.is_empty() => truth(row.text(answer)).is_none(),
        Role::Key => !layout.key_fits(row, answer) || (is_series && prompt.len() == 1),
        _ => is_series,
    };
    (is_name && is_header).then(|| {
        layout.first += 1;
        Header::at(rows, layout.first - 1)
    })
}

/// Lines up the keys of a headerless file whose rows end with the key after however many choices they have.
pub(super) fn align_last_cells(rows: &mut [Row]) {
    let sample = Sample::of(rows);
    let width = rows.iter().map(|it| it.cells.len()).max().unwrap_or(0);
    let ends_with_key = |row: &Row| {
        let last = row.cells.len() - 1;
        let follows_label =
            Label::of(row.text(last.saturating_sub(1))).is_some_and(|it| it.index().is_none_or(|it| it < 6));
        match Label::of(row.text(last)) {
            Some(Label::Letter(index)) => index + 1 < last,
            Some(Label::Number(number)) if number < last => !follows_label,
            _ => repeats_another(row, last, 0),
        }
    };
    let (full, short): (Vec<&Row>, Vec<&Row>) = sample.0.iter().partition(|it| it.cells.len() == width);
    if [full, short].into_iter().all(|group| Sample(group).most(75, ends_with_key)) {
        for row in rows.iter_mut().filter(|it| it.filled() > 2) {
            let (key, length) = (row.cells.pop(), width - 1);
            row.cells.resize_with(length, Default::default);
            row.cells.extend(key);
        }
    }
}
