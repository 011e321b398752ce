//! A device's players, and the files that hold them.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use pokelenny_words::tr;
use serde::{Deserialize, Serialize};

use crate::save::{ReaperSaves, Save, Score};

const FORMAT: u32 = 2;

/// A save file, or the file in which one player travels. The current player's fields are at its top level.
#[derive(Serialize)]
struct File<'a> {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    project: Option<&'a str>,
    #[serde(flatten)]
    current: &'a Save,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    others: &'a [Save],
}

/// The part of a [`File`] that every format has.
#[derive(Deserialize)]
struct Version {
    format: u32,
    #[serde(default)]
    project: serde_json::Value,
}

#[derive(Deserialize)]
struct Others {
    #[serde(default)]
    others: Vec<Save>,
}

/// Everybody who plays one project on this device.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Roster {
    /// Whoever played last.
    pub(crate) current: Save,
    pub(crate) others: Vec<Save>,
}

/// The file that holds these players. One that names its `project` can be carried to another device.
pub(crate) fn to_bytes(project: Option<&str>, current: &Save, others: &[Save]) -> Vec<u8> {
    let file = File { format: FORMAT, project, current, others };
    serde_json::to_vec(&file).expect("a save's keys are all strings and numbers")
}

/// The player whom `bytes` carry, if they play `project`.
pub(crate) fn traveller(project: &str, bytes: &[u8]) -> Result<Save, String> {
    let version = serde_json::from_slice::<Version>(bytes).ok();
    let save = serde_json::from_slice::<Save>(bytes).ok().filter(|it| !it.id.is_empty());
    match (version, save) {
        (Some(it), _) if it.format > FORMAT => Err(tr!("player-file-newer")),
        (Some(it), Some(save)) if it.project == project => Ok(save),
        (Some(it), Some(_)) if it.project.is_string() => Err(tr!("player-file-other-game")),
        _ => Err(tr!("player-file-wrong")),
    }
    .map_err(str::to_owned)
}

/// An id that no other player anywhere is likely to have. The clock is in it, since a seed can be given.
pub(crate) fn new_id(salt: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    (salt, macroquad::miniquad::date::now().to_bits()).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Roster {
    /// The players of a save file, `None` if it is damaged, or an error if it is newer.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Option<Self>, String> {
        let Ok(Version { format, .. }) = serde_json::from_slice(bytes) else { return Ok(None) };
        if format > FORMAT {
            return Err(tr!("save-newer").to_owned());
        }
        let parts = serde_json::from_slice::<Save>(bytes).ok().zip(serde_json::from_slice(bytes).ok());
        Ok(parts.map(|(current, Others { others })| match current.id.is_empty() && others.is_empty() {
            true => Self::from_shared(&current),
            false => Self { current, others },
        }))
    }

    /// Makes a player of each name in a save that the whole device shared.
    fn from_shared(shared: &Save) -> Self {
        let rows = shared.quiz_scores.iter().chain(&shared.reaper_scores).map(|row| row.name.as_str());
        let mut names: BTreeSet<&str> =
            rows.chain(shared.history.players.keys().map(String::as_str)).collect();
        names.extend(shared.quiz.as_ref().map(|run| run.name()));
        names.extend(shared.reaper.timed.as_ref().map(|_| shared.reaper.name.as_str()));
        names.remove(shared.name.as_str());
        let others = names.into_iter().map(|name| share_of(shared, name)).collect();
        Self { current: share_of(shared, &shared.name), others }
    }
}

/// What is `name`'s in a shared save. Nothing tells who caught whom, so everybody keeps the whole Collection.
fn share_of(shared: &Save, name: &str) -> Save {
    let rows = |table: &[Score]| table.iter().filter(|row| row.name == name).cloned().collect();
    let (history, id) = shared.history.share_of(name);
    let quiz = shared.quiz.clone().filter(|run| run.name() == name);
    let reaper = ReaperSaves {
        timed: shared.reaper.timed.clone().filter(|_| shared.reaper.name == name),
        practice: shared.reaper.practice.clone().filter(|_| shared.name == name),
        name: name.to_owned(),
        ..shared.reaper
    };
    Save {
        name: name.to_owned(),
        has_finished: quiz.as_ref().is_some_and(|run| run.has_won()),
        quiz,
        quiz_scores: rows(&shared.quiz_scores),
        reaper,
        reaper_scores: rows(&shared.reaper_scores),
        history,
        id: id.unwrap_or_else(|| new_id(name)),
        look: None,
        ..*shared
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const FORMAT_1: &[u8] = include_bytes!("../tests/fixtures/save-v1.json");
    const FORMAT_2: &[u8] = include_bytes!("../tests/fixtures/save-v2.json");

    #[test]
    fn a_save_with_one_name_becomes_that_player_whole() {
        for fixture in [FORMAT_1, FORMAT_2] {
            let roster = Roster::parse(fixture).unwrap().unwrap();
            let bytes = to_bytes(None, &roster.current, &roster.others);
            let [old, new] = [fixture, &bytes].map(|it| serde_json::from_slice::<Value>(it).unwrap());
            for (key, value) in old.as_object().unwrap().iter().filter(|(key, _)| *key != "format") {
                assert_eq!(new[key], *value, "{key}");
            }
            assert!(roster.others.is_empty() && !roster.current.id.is_empty());
            assert_eq!(Roster::parse(&bytes), Ok(Some(roster)));
        }
    }

    #[test]
    fn a_save_with_several_names_gives_each_what_was_theirs() {
        let mut shared: Value = serde_json::from_slice(FORMAT_1).unwrap();
        (shared["name"], shared["reaper"]["name"]) = (json!("Zoë"), json!("Zoë"));
        shared["reaper_scores"] = json!([{"run": 1, "name": "Ali", "level": 3, "points": 400}]);
        let Roster { current: zoe, others } = Roster::parse(shared.to_string().as_bytes()).unwrap().unwrap();
        let [ali, robin] = others.as_slice() else { panic!("{others:?}") };
        let holdings = |it: &Save| {
            let scores = (it.quiz_scores.len(), it.reaper_scores.len());
            (it.quiz.is_some(), it.reaper.timed.is_some(), scores, it.history.players.len())
        };
        assert_eq!(holdings(&zoe), (false, true, (0, 0), 0));
        assert_eq!(holdings(ali), (false, false, (0, 1), 0));
        assert_eq!(holdings(robin), (true, false, (1, 0), 1));
        assert_eq!((&ali.history.opponents, ali.settings), (&robin.history.opponents, robin.settings));
        assert_eq!(BTreeSet::from([&zoe.id, &ali.id, &robin.id]).len(), 3);
    }

    #[test]
    fn a_player_travels_only_to_their_own_game() {
        let robin = Roster::parse(FORMAT_2).unwrap().unwrap().current;
        let bytes = to_bytes(Some("rivers"), &robin, &[]);
        assert_eq!(traveller("rivers", &bytes), Ok(robin));
        assert!(traveller("lakes", &bytes).unwrap_err().contains("another game"));
        assert!(traveller("rivers", br#"{"format": 3}"#).unwrap_err().contains("newer"));
        assert!(traveller("rivers", &bytes[..99]).unwrap_err().contains("not a player"));
    }
}
