//! The save file, and keeping it safe.

use pokelenny_rules::quiz::{History, SavedRun};
use pokelenny_rules::reaper;
use pokelenny_words::tr;
use serde::{Deserialize, Serialize};

use crate::host::Host;
use crate::settings::Settings;

const FORMAT: u32 = 2;
/// The same bytes go to both, one after the other, so damage to either loses nothing.
const COPIES: [&str; 2] = ["save.json", "save.backup.json"];
const TABLE_ROWS: usize = 10;

/// All that is remembered about one project.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Save {
    format: u32,
    /// The name entered last.
    pub(crate) name: String,
    pub(crate) settings: Settings,
    pub(crate) seen_quiz_tutorial: bool,
    pub(crate) quiz: Option<SavedRun>,
    /// Tells the saved run's row in the table from other runs' rows.
    pub(crate) quiz_number: u32,
    pub(crate) quiz_scores: Vec<Score>,
    pub(crate) reaper: ReaperSaves,
    pub(crate) reaper_scores: Vec<Score>,
    pub(crate) history: History,
}

/// Reaper mode's games under way. Practice has a place of its own, so that it never costs a timed game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReaperSaves {
    pub(crate) timed: Option<reaper::SavedRun>,
    pub(crate) practice: Option<reaper::SavedRun>,
    /// Who plays the timed game.
    pub(crate) name: String,
    /// Tells the timed game's row in the table from other games' rows.
    pub(crate) number: u32,
    pub(crate) seen_tutorial: bool,
}

/// A row of a high-score table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// Which run of its mode this was.
    pub(crate) run: u32,
    pub(crate) name: String,
    /// The level reached in the quiz; the levels cleared in Reaper mode.
    pub(crate) level: u32,
    /// XP in the quiz; damage dealt in Reaper mode.
    pub(crate) points: u64,
}

impl Score {
    /// Puts this score in `table`, in place of its run's earlier one. The highest `rank` comes first.
    pub(crate) fn enter<K: Ord>(self, table: &mut Vec<Self>, rank: impl Fn(&Self) -> K) {
        table.retain(|row| row.run != self.run);
        table.push(self);
        table.sort_by_key(|row| std::cmp::Reverse(rank(row)));
        table.truncate(TABLE_ROWS);
    }
}

/// What was found in storage.
#[derive(Debug, Default)]
pub(crate) struct Loaded {
    pub(crate) save: Save,
    /// Set where writing would destroy a file that we could not read or set aside.
    pub(crate) read_only: bool,
    /// What the player has to be told.
    pub(crate) notice: Option<String>,
}

impl Save {
    /// Reads the first good copy, and sets damaged ones aside.
    pub(crate) fn load(host: &mut dyn Host) -> Loaded {
        Self::try_load(host).unwrap_or_else(|why| Loaded {
            save: Self::default(),
            read_only: true,
            notice: Some(tr!("save-read-only", why)),
        })
    }

    fn try_load(host: &mut dyn Host) -> Result<Loaded, String> {
        let mut set_aside = None;
        let mut save = None;
        for name in COPIES {
            let Some(bytes) = host.read(name)? else { continue };
            save = Self::parse(&bytes)?;
            if save.is_some() {
                break;
            }
            set_aside = set_aside.or(Some(keep_damaged(host, &bytes)?));
        }
        let notice = set_aside.map(|file| match save {
            Some(_) => tr!("save-damaged", file),
            None => tr!("save-lost", file),
        });
        let mut save = save.unwrap_or_default();
        if notice.is_some() {
            save.store(host)?;
        }
        Ok(Loaded { save, read_only: false, notice })
    }

    /// The save, `None` if it is damaged, or an error if it is newer.
    fn parse(bytes: &[u8]) -> Result<Option<Self>, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        if serde_json::from_slice(bytes).is_ok_and(|Version { format }| format > FORMAT) {
            return Err(tr!("save-newer").to_owned());
        }
        Ok(serde_json::from_slice(bytes).ok())
    }

    /// Writes both copies.
    pub(crate) fn store(&mut self, host: &mut dyn Host) -> Result<(), String> {
        self.format = FORMAT;
        let bytes = serde_json::to_vec(self).map_err(|error| error.to_string())?;
        COPIES.iter().try_for_each(|name| host.write(name, &bytes))
    }
}

/// Keeps `bytes` under a name that is still free, and returns the name.
fn keep_damaged(host: &mut dyn Host, bytes: &[u8]) -> Result<String, String> {
    let mut number = 1;
    loop {
        let name = format!("save.damaged-{number}.json");
        if host.read(&name)?.is_none() {
            return host.write(&name, bytes).map(|()| name);
        }
        number += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    type Memory = BTreeMap<String, Vec<u8>>;

    impl Host for Memory {
        fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
            Ok(self.get(name).cloned())
        }

        fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
            self.insert(name.to_owned(), bytes.to_vec());
            Ok(())
        }

        fn offer(&mut self, file_name: &str, bytes: &[u8]) -> Result<String, String> {
            self.write(file_name, bytes).map(|()| String::new())
        }
    }

    fn stored() -> Memory {
        let mut host = Memory::new();
        Save { name: "Zoë".to_owned(), ..Save::default() }.store(&mut host).unwrap();
        host
    }

    #[test]
    fn a_save_of_format_1_opens_whole() {
        let fixture = include_bytes!("../tests/fixtures/save-v1.json");
        let mut host = Memory::from([("save.json".to_owned(), fixture.to_vec())]);
        let mut loaded = Save::load(&mut host);
        assert_eq!((loaded.notice, loaded.save.name.as_str()), (None, "Robin"));
        loaded.save.store(&mut host).unwrap();
        let upgraded = str::from_utf8(fixture).unwrap().replacen("\"format\":1", "\"format\":2", 1);
        assert_eq!(host["save.json"], upgraded.as_bytes(), "nothing is dropped");
    }

    #[test]
    fn a_save_of_format_2_opens_whole_with_its_half_made_response() {
        let fixture = include_bytes!("../tests/fixtures/save-v2.json");
        let mut host = Memory::from([("save.json".to_owned(), fixture.to_vec())]);
        Save::load(&mut host).save.store(&mut host).unwrap();
        assert_eq!(host["save.backup.json"], fixture, "nothing is dropped");
    }

    #[test]
    fn a_damaged_save_is_set_aside_and_the_good_copy_used() {
        let mut host = stored();
        for (damage, aside) in
            [(&b"{\"format\":1,\"na"[..], "save.damaged-1.json"), (b"{}", "save.damaged-2.json")]
        {
            host.write("save.json", damage).unwrap();
            let loaded = Save::load(&mut host);
            assert_eq!((loaded.save.name.as_str(), &host[aside][..]), ("Zoë", damage));
            assert!(loaded.notice.unwrap().contains(aside));
            assert_eq!(Save::load(&mut host).notice, None, "it is said once");
        }
    }

    #[test]
    fn with_no_good_copy_the_game_starts_afresh_and_keeps_both() {
        let mut host = stored();
        host.values_mut().for_each(|bytes| bytes.truncate(20));
        let loaded = Save::load(&mut host);
        assert!(loaded.save.name.is_empty() && loaded.notice.unwrap().contains("afresh"));
        assert_eq!(host.keys().filter(|name| name.contains("damaged")).count(), 2);
    }

    #[test]
    fn a_newer_save_is_refused_and_left_intact() {
        let mut host = Memory::from([("save.json".to_owned(), b"{\"format\":3}".to_vec())]);
        let before = host.clone();
        let loaded = Save::load(&mut host);
        assert!(loaded.read_only && loaded.notice.unwrap().contains("newer"));
        assert_eq!(host, before);
    }

    #[test]
    fn a_table_keeps_the_best_ten_and_one_row_a_run() {
        let mut table = Vec::new();
        for (run, points) in (0..12).map(|run| (run, u64::from(run))).chain([(5, 99)]) {
            Score { run, name: String::new(), level: 1, points }.enter(&mut table, |row| row.points);
        }
        assert_eq!(table.iter().map(|row| row.run).collect::<Vec<_>>(), [5, 11, 10, 9, 8, 7, 6, 4, 3, 2]);
    }
}
