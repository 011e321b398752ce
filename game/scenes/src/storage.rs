//! Keeping the save file safe.

use pokelenny_words::tr;

use crate::host::Host;
use crate::roster::{self, Roster};
use crate::save::Save;

/// The same bytes go to both, one after the other, so damage to either loses nothing.
const COPIES: [&str; 2] = ["save.json", "save.backup.json"];

/// What was found in storage.
#[derive(Debug, Default)]
pub(crate) struct Loaded {
    pub(crate) roster: Roster,
    /// Set where writing would destroy a file that we could not read or set aside.
    pub(crate) read_only: bool,
    /// What the player has to be told.
    pub(crate) notice: Option<String>,
}

/// Reads the first good copy, and sets damaged ones aside.
pub(crate) fn load(host: &mut dyn Host) -> Loaded {
    try_load(host).unwrap_or_else(|why| Loaded {
        roster: Roster::default(),
        read_only: true,
        notice: Some(tr!("save-read-only", why)),
    })
}

fn try_load(host: &mut dyn Host) -> Result<Loaded, String> {
    let mut set_aside = None;
    let mut roster = None;
    for name in COPIES {
        let Some(bytes) = host.read(name)? else { continue };
        roster = Roster::parse(&bytes)?;
        if roster.is_some() {
            break;
        }
        set_aside = set_aside.or(Some(keep_damaged(host, &bytes)?));
    }
    let notice = set_aside.map(|file| match roster {
        Some(_) => tr!("save-damaged", file),
        None => tr!("save-lost", file),
    });
    let roster = roster.unwrap_or_default();
    if notice.is_some() {
        store(host, &roster.current, &roster.others)?;
    }
    Ok(Loaded { roster, read_only: false, notice })
}

/// Writes both copies.
pub(crate) fn store(host: &mut dyn Host, current: &Save, others: &[Save]) -> Result<(), String> {
    let bytes = roster::to_bytes(None, current, others);
    COPIES.iter().try_for_each(|name| host.write(name, &bytes))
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
        store(&mut host, &Save { name: "Zoë".to_owned(), ..Save::default() }, &[]).unwrap();
        host
    }

    #[test]
    fn a_damaged_save_is_set_aside_and_the_good_copy_used() {
        let mut host = stored();
        for (damage, aside) in
            [(&b"{\"format\":1,\"na"[..], "save.damaged-1.json"), (b"{}", "save.damaged-2.json")]
        {
            host.write("save.json", damage).unwrap();
            let loaded = load(&mut host);
            assert_eq!((loaded.roster.current.name.as_str(), &host[aside][..]), ("Zoë", damage));
            assert!(loaded.notice.unwrap().contains(aside));
            assert_eq!(load(&mut host).notice, None, "it is said once");
        }
    }

    #[test]
    fn with_no_good_copy_the_game_starts_afresh_and_keeps_both() {
        let mut host = stored();
        host.values_mut().for_each(|bytes| bytes.truncate(20));
        let loaded = load(&mut host);
        assert!(loaded.roster.current.name.is_empty() && loaded.notice.unwrap().contains("afresh"));
        assert_eq!(host.keys().filter(|name| name.contains("damaged")).count(), 2);
    }

    #[test]
    fn a_newer_save_is_refused_and_left_intact() {
        let mut host = Memory::from([("save.json".to_owned(), b"{\"format\":3}".to_vec())]);
        let before = host.clone();
        let loaded = load(&mut host);
        assert!(loaded.read_only && loaded.notice.unwrap().contains("newer"));
        assert_eq!(host, before);
    }
}
