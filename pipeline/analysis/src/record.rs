//! All that one player answered to one question.

use pokelenny_pack::QuestionResult;

use crate::asked::Asked;
use crate::figures::{Mark, Score};

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// Indices into the question's responses, each with its count, in the order first given.
    pub(crate) tries: Vec<(u32, u32)>,
    latest: Option<u32>,
    /// Wrong and right answers whose responses were not kept.
    unlisted: [u32; 2],
}

impl Record {
    pub(crate) fn of(result: &QuestionResult, asked: &mut Asked) -> Self {
        let mut unlisted = [result.misses, result.attempts.saturating_sub(result.misses)];
        let (mut tries, mut latest) = (Vec::with_capacity(result.responses.len()), None);
        for (position, response) in result.responses.iter().enumerate() {
            // The counts rule, should an edited file list more responses than they allow.
            let left = &mut unlisted[usize::from(response.right)];
            let count = response.count.min(*left);
            *left -= count;
            if count > 0 {
                let index = asked.index_of(&response.parts, response.right) as u32;
                tries.push((index, count));
                latest = latest.or((result.latest == Some(position)).then_some(index));
            }
        }
        Self { tries, latest, unlisted }
    }

    /// Adds `count` of one response, which was given after all the others.
    pub(crate) fn add(&mut self, index: u32, count: u32) {
        match self.tries.iter_mut().find(|it| it.0 == index) {
            Some(same) => same.1 = same.1.saturating_add(count),
            None => {
                // Most records hold one or two, and a large class has hundreds of thousands.
                self.tries.reserve_exact(1);
                self.tries.push((index, count));
            }
        }
        self.latest = Some(index);
    }

    /// Adds all of `later`.
    pub(crate) fn append(&mut self, later: &Self) {
        later.tries.iter().for_each(|&(index, count)| self.add(index, count));
        self.latest = later.latest;
        self.unlisted = [0, 1].map(|it| self.unlisted[it].saturating_add(later.unlisted[it]));
    }

    /// The first response, unless it came before the game kept responses.
    pub(crate) fn first(&self) -> Option<usize> {
        let is_whole = self.unlisted == [0, 0] || self.tries.len() >= QuestionResult::RESPONSES;
        self.tries.first().filter(|_| is_whole).map(|it| it.0 as usize)
    }

    /// Where the order is not known, any miss is taken to be the first try and any right answer the last.
    pub(crate) fn score(&self, asked: &Asked) -> Score {
        let is_right = |index: usize| asked.given[index].is_right;
        let mut counts = self.unlisted.map(u64::from);
        for &(index, count) in &self.tries {
            counts[usize::from(is_right(index as usize))] += u64::from(count);
        }
        let [misses, rights] = counts;
        let at_first = self.first().map_or(self.unlisted[0] == 0, is_right);
        let at_last = self.latest.map_or(rights > 0, |it| is_right(it as usize));
        Score {
            answered: 1,
            right_first: at_first.into(),
            right_in_the_end: at_last.into(),
            attempts: misses + rights,
            misses,
        }
    }

    pub(crate) fn mark(score: Score) -> Mark {
        match (score.right_first, score.right_in_the_end) {
            (1, _) => Mark::Right,
            (_, 1) => Mark::Learnt,
            _ => Mark::Wrong,
        }
    }
}
