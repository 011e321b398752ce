//! A bank's items, read or skipped, with what the designer has done to them.

use std::borrow::Cow;
use std::collections::BTreeSet;

use pokelenny_pack::Body;
use pokelenny_pipeline::bank::{Bank, Item, Sign, Skipped};
use pokelenny_pipeline::media;

/// How an item stands, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum State {
    Skipped,
    LacksPicture,
    Unsure,
    Ready,
    LeftOut,
}

pub(super) struct Entry {
    /// As it was read, but for its topic and pictures.
    pub(super) item: Item,
    /// Why it was skipped. Its own item is empty.
    pub(super) skip: Option<Box<Skipped>>,
    /// What the designer has made of it, and whether that can be asked.
    mended: Option<(Body, bool)>,
    pub(super) is_left_out: bool,
    /// Whether the designer has answered its doubts.
    pub(super) is_confirmed: bool,
    /// The pictures that it shows and that are nowhere to be found.
    pub(super) lacking: Vec<String>,
}

impl Entry {
    fn new(item: Item, skip: Option<Box<Skipped>>) -> Self {
        Self { item, skip, mended: None, is_left_out: false, is_confirmed: false, lacking: Vec::new() }
    }

    fn as_read(&self) -> Option<Cow<'_, Body>> {
        self.skip.as_ref().map_or_else(|| Some(self.item.body()), |it| it.draft.as_ref().map(Cow::Borrowed))
    }

    /// Its content, unless nothing could be made of it.
    pub(super) fn body(&self) -> Option<Cow<'_, Body>> {
        self.mended.as_ref().map(|it| Cow::Borrowed(&it.0)).or_else(|| self.as_read())
    }

    pub(super) fn set_body(&mut self, body: Body) {
        let (pictures, is_sound) = (media::pictures_of(&body), body.faults().is_empty());
        self.lacking.retain(|it| pictures.contains(it));
        self.mended = Some((body, is_sound));
    }

    pub(super) fn is_mended(&self) -> bool {
        self.mended.is_some()
    }

    /// Takes back every change to its content.
    pub(super) fn restore(&mut self) {
        self.mended = None;
    }

    pub(super) fn state(&self) -> State {
        match &self.mended {
            _ if self.is_left_out => State::LeftOut,
            Some((_, false)) => State::Skipped,
            None if self.skip.is_some() => State::Skipped,
            _ if !self.lacking.is_empty() => State::LacksPicture,
            None if self.item.is_unsure() && !self.is_confirmed => State::Unsure,
            _ => State::Ready,
        }
    }

    pub(super) fn is_taken(&self) -> bool {
        !matches!(self.state(), State::Skipped | State::LeftOut)
    }

    /// The item with its content as it now is.
    pub(super) fn current(&self) -> Item {
        let mut item = self.item.clone();
        if self.is_mended() || self.skip.is_some() {
            self.body().into_iter().for_each(|it| item.set_body(it.into_owned()));
        }
        item
    }
}

/// What is to be imported.
pub(super) struct Choice {
    pub(super) bank: Bank,
    /// The index of the entry of each of the bank's items, and of each that it leaves out.
    pub(super) taken: Vec<usize>,
    pub(super) left: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Entries {
    /// In the file's order.
    pub(super) all: Vec<Entry>,
    /// Indices in the order of the list. It stays as it is while they are mended, so that no row jumps.
    pub(super) listed: Vec<usize>,
    /// Their positions count entries.
    pub(super) signs: Vec<Sign>,
}

impl Entries {
    /// Takes the items out of `bank`. Those that read as they did `before` keep what was done to them.
    pub(super) fn take(bank: &mut Bank, before: Self) -> Self {
        let (mut all, mut starts) = (Vec::new(), Vec::new());
        let mut skips = std::mem::take(&mut bank.left_out).into_iter().peekable();
        for (position, item) in
            std::mem::take(&mut bank.items).into_iter().map(Some).chain([None]).enumerate()
        {
            starts.push(all.len());
            while let Some(mut skip) = skips.next_if(|it| it.position <= position || item.is_none()) {
                all.push(Entry::new(std::mem::take(&mut skip.item), Some(skip.into())));
            }
            all.extend(item.map(|it| Entry::new(it, None)));
        }
        let is_untouched = |it: &Entry| !it.is_mended() && !it.is_left_out && !it.is_confirmed;
        for old in before.all.into_iter().filter(|it| !is_untouched(it)) {
            let is_same =
                |it: &&mut Entry| it.item.prompt == old.item.prompt && it.as_read() == old.as_read();
            if let Some(new) = all.iter_mut().filter(|it| is_untouched(it)).find(is_same) {
                new.item.pictures.extend(old.item.pictures);
                (new.mended, new.is_left_out, new.is_confirmed) =
                    (old.mended, old.is_left_out, old.is_confirmed);
            }
        }
        let mut signs = std::mem::take(&mut bank.signs);
        signs.iter_mut().for_each(|it| it.position = starts.get(it.position).copied().unwrap_or(all.len()));
        Self { listed: (0..all.len()).collect(), all, signs }
    }

    /// The items that show a picture which they do not hold.
    pub(super) fn wanting_pictures(&self) -> Vec<Item> {
        let wants = |it: &&Entry| {
            let pictures = it.body().map(|body| media::pictures_of(&body)).unwrap_or_default();
            pictures.iter().any(|name| !it.item.pictures.contains_key(name))
        };
        self.all.iter().filter(wants).map(Entry::current).collect()
    }

    pub(super) fn note_missing(&mut self, missing: &BTreeSet<String>) {
        for entry in &mut self.all {
            let body = if missing.is_empty() { None } else { entry.body() };
            let mut pictures = body.map(|it| media::pictures_of(&it)).unwrap_or_default();
            pictures.retain(|it| missing.contains(it) && !entry.item.pictures.contains_key(it));
            entry.lacking = pictures;
        }
    }

    /// Lists first what can be mended, then what else needs a look.
    pub(super) fn sort(&mut self) {
        let rank = |it: &Entry| (it.state(), it.skip.as_ref().is_some_and(|it| it.draft.is_none()));
        self.listed.sort_by_key(|&index| (rank(&self.all[index]), index));
    }

    pub(super) fn count(&self, state: State) -> usize {
        self.all.iter().filter(|it| it.state() == state).count()
    }

    pub(super) fn taken(&self) -> usize {
        self.all.iter().filter(|it| it.is_taken()).count()
    }

    /// The first row after `row` that needs a look, from the top again if need be.
    pub(super) fn next_in_need(&self, row: usize) -> Option<usize> {
        (row + 1..self.listed.len())
            .chain(0..row)
            .find(|&it| self.all[self.listed[it]].state() < State::Ready)
    }

    pub(super) fn choice(&self) -> Choice {
        let (taken, left): (Vec<_>, Vec<_>) = (0..self.all.len()).partition(|&it| self.all[it].is_taken());
        let skipped = |&index: &usize| {
            let mut skipped = Skipped::default();
            skipped.item = self.all[index].item.clone();
            skipped
        };
        let mut bank = Bank::default();
        bank.items = taken.iter().map(|&it| self.all[it].current()).collect();
        (bank.left_out, bank.signs) = (left.iter().map(skipped).collect(), self.signs.clone());
        bank.signs
            .iter_mut()
            .for_each(|sign| sign.position = taken.partition_point(|&it| it < sign.position));
        Choice { bank, taken, left }
    }
}
