//! A run and its history in a few bytes for each opponent and question, for a platform that keeps very little.
//!
//! There are two tables, of opponents and of questions. A row is three bytes of its id's CRC-32, so it outlives edits
//! to the pack, and then flags and counts. A table is its number of rows and then its columns, which deflate well.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use pokelenny_pack::Pack;

use super::save::{SavedRun, SavedStanding, cast};
use super::{History, OpponentRecord, QuestionRecord, Run};

const KEY_BYTES: usize = 3;

/// How much a digest tells. None has the wording of past responses, and counts stop at 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Detail {
    /// Where the player is, with their level, XP and HP.
    Place,
    /// Whom they have met and defeated, too.
    Opponents,
    /// How they did on each question, too.
    Questions,
}

impl Run {
    /// The run without what grows with the pack, and that as tables. [`SavedRun::expand`] puts them together.
    pub fn digest(&self, detail: Detail) -> (SavedRun, Vec<u8>) {
        let mut saved = self.save();
        let (standings, missed) =
            (std::mem::take(&mut saved.opponents), std::mem::take(&mut saved.statistics.missed));
        saved.misses.clear();
        let missed = BTreeSet::from_iter(missed);
        let (mut people, mut questions) = (Vec::new(), Vec::new());
        for (id, pool) in cast(&self.pack) {
            let (met, OpponentRecord { encounters, wins, perfects }) =
                (standings.get(id), self.history.opponent(id));
            let standing = met.cloned().unwrap_or_default();
            let flags = bits([met.is_some(), standing.defeated]);
            people.push((id, [flags, standing.best as u32, encounters, wins, perfects]));
            for id in pool.iter().map(|it| &it.id) {
                let record = self.history.question(&self.name, id);
                let (is_drawn, is_mastered) = (standing.drawn.contains(id), standing.mastered.contains(id));
                let flags = bits([
                    is_drawn,
                    is_mastered,
                    missed.contains(id),
                    record.missed_last,
                    record.missed_first,
                ]);
                questions.push((id, [flags, record.attempts, record.misses]));
            }
        }
        people.retain(|_| detail >= Detail::Opponents);
        questions.retain(|_| detail >= Detail::Questions);
        (saved, [write(&people), write(&questions)].concat())
    }
}

impl SavedRun {
    /// Takes back the tables that [`Run::digest`] gave with it, and gives the history. None if they are cut short.
    pub fn expand(&mut self, pack: &Pack, mut tables: &[u8]) -> Option<History> {
        let (mut people, mut questions) = (read::<5>(&mut tables)?, read::<3>(&mut tables)?);
        let (mut history, mut records) = (History::default(), BTreeMap::new());
        for (id, pool) in cast(pack) {
            let [flags, best, encounters, wins, perfects] = take(&mut people, id);
            let [is_met, defeated] = unbits(flags);
            let mut standing = SavedStanding { defeated, best: best as usize, ..SavedStanding::default() };
            for id in pool.iter().map(|it| &it.id) {
                let [flags, attempts, misses] = take(&mut questions, id);
                let [is_drawn, is_mastered, is_missed, missed_last, missed_first] = unbits(flags);
                standing.drawn.extend(is_drawn.then(|| id.clone()));
                standing.mastered.extend(is_mastered.then(|| id.clone()));
                self.statistics.missed.extend(is_missed.then(|| id.clone()));
                let record =
                    QuestionRecord { attempts, misses: misses.min(attempts), missed_last, missed_first };
                records.extend((attempts > 0).then(|| (id.clone(), record)));
            }
            self.opponents.extend(is_met.then(|| (id.clone(), standing)));
            let record = OpponentRecord { encounters, wins, perfects };
            history.opponents.extend((record != OpponentRecord::default()).then(|| (id.clone(), record)));
        }
        history.players.insert(self.name().to_owned(), records);
        Some(history)
    }
}

/// The rows of each key. Ids that share a key have theirs in the pack's order.
type Table<const N: usize> = BTreeMap<[u8; KEY_BYTES], VecDeque<[u32; N]>>;

fn key(id: &str) -> [u8; KEY_BYTES] {
    let [a, b, c, _] = crc32fast::hash(id.as_bytes()).to_le_bytes();
    [a, b, c]
}

fn bits<const N: usize>(flags: [bool; N]) -> u32 {
    flags.iter().rfold(0, |bits, &flag| bits << 1 | u32::from(flag))
}

fn unbits<const N: usize>(bits: u32) -> [bool; N] {
    std::array::from_fn(|bit| bits >> bit & 1 == 1)
}

/// A row of zeros is left out, unless its key is another's too.
fn write<const N: usize>(rows: &[(&String, [u32; N])]) -> Vec<u8> {
    let used: BTreeSet<_> = rows.iter().filter(|it| it.1 != [0; N]).map(|it| key(it.0)).collect();
    let rows: Vec<_> = rows.iter().map(|it| (key(it.0), it.1)).filter(|it| used.contains(&it.0)).collect();
    let columns = (0..N).flat_map(|column| rows.iter().map(move |it| it.1[column].min(255) as u8));
    (rows.len() as u32)
        .to_le_bytes()
        .into_iter()
        .chain(rows.iter().flat_map(|it| it.0))
        .chain(columns)
        .collect()
}

fn read<const N: usize>(bytes: &mut &[u8]) -> Option<Table<N>> {
    let count = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?) as usize;
    let (keys, _) = bytes.split_off(..count.checked_mul(KEY_BYTES)?)?.as_chunks();
    let columns = bytes.split_off(..count.checked_mul(N)?)?;
    let mut table = Table::new();
    for (row, key) in keys.iter().enumerate() {
        table
            .entry(*key)
            .or_default()
            .push_back(std::array::from_fn(|column| columns[column * count + row].into()));
    }
    Some(table)
}

fn take<const N: usize>(table: &mut Table<N>, id: &str) -> [u32; N] {
    table.get_mut(&key(id)).and_then(VecDeque::pop_front).unwrap_or([0; N])
}
