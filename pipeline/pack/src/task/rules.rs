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
