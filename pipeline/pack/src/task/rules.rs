//! What each kind of task has to say about itself.

use super::fault::Fault;
use super::response::{Deal, Grade, Response, Summary};
use crate::rich::RichText;

/// Puts indices in a random order. The caller owns the generator.
pub(super) type Shuffler<'a> = &'a mut dyn FnMut(&mut [usize]);

/// [`Task`](super::Task) documents each of these. None may panic, whatever the draft or the response.
pub(super) trait Rules {
    fn faults(&self) -> Vec<Fault>;

    fn summary(&self) -> Summary;

    fn texts_mut(&mut self) -> Vec<&mut RichText> {
        Vec::new()
    }

    fn deal(&self, _shuffle: Shuffler) -> Deal {
        Deal::default()
    }

    fn allows(&self, deal: &Deal) -> bool {
        *deal == Deal::default()
    }

    fn key(&self, deal: &Deal) -> Response;

    /// The grade of each part, by its index. None if the response is unfinished or does not fit.
    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>>;

    fn describe(&self, response: &Response) -> Vec<String>;

    fn recall(&self, parts: &[String]) -> Option<Response> {
        if let [text] = parts { Some(Response::Text(text.clone())) } else { None }
    }
}

/// `0..count` in a random order.
pub(super) fn shuffled(count: usize, shuffle: Shuffler) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    shuffle(&mut indices);
    indices
}

/// Whether `indices` are `count` different numbers below `end`.
pub(super) fn are_distinct(indices: &[usize], count: usize, end: usize) -> bool {
    indices.len() == count
        && indices.iter().enumerate().all(|(at, it)| *it < end && !indices[..at].contains(it))
}

/// The plain text of the items at `indices`.
pub(super) fn plain_at<'a>(items: &[RichText], indices: impl IntoIterator<Item = &'a usize>) -> Vec<String> {
    indices.into_iter().filter_map(|&index| items.get(index)).map(RichText::plain).collect()
}

/// Undoes [`plain_at`], if each of `texts` is that of exactly one item.
pub(super) fn indices_of<T: FromIterator<usize>>(items: &[RichText], texts: &[String]) -> Option<T> {
    let plain: Vec<_> = items.iter().map(RichText::plain).collect();
    texts.iter().map(|text| the_one((0..plain.len()).filter(|&index| plain[index] == *text))).collect()
}

/// The value that all of `values` are, if there is any.
pub(super) fn the_one<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|it| it == *first))
}
