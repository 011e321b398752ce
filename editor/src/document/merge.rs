//! Joining two people's changes to one file.
//!
//! The project's JSON files are joined key by key, and their lists of maps, opponents and questions by id. A
//! question, and any other file, is taken whole from one side.

use std::path::Path;

use pokelenny_pack::Bytes;
use serde_json::{Map, Value};

/// A file's bytes; `None` where there is no file.
pub(super) type Version = Option<Bytes>;

/// Whose version stands where both have changed the same thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Winner {
    Mine,
    Theirs,
}

/// The file with both sides' changes to `base`. None if they clash and there is no `winner`.
pub(super) fn files(
    path: &Path,
    versions @ [base, mine, theirs]: [&Version; 3],
    winner: Option<Winner>,
) -> Option<Version> {
    if let Some(whole) = whole(versions, None) {
        return Some(whole.clone());
    }
    let parse = |it: &Version| {
        serde_json::from_slice::<Value>(it.as_ref().filter(|_| path.starts_with("assets"))?).ok()
    };
    let [Some(base), Some(mine), Some(theirs)] = [base, mine, theirs].map(parse) else {
        return whole(versions, winner).cloned();
    };
    let joined = values("", [Some(&base), Some(&mine), Some(&theirs)], winner)??;
    let same = [&mine, &theirs].iter().position(|it| **it == joined).map(|side| versions[side + 1].clone());
    Some(same.unwrap_or_else(|| Some(format!("{joined:#}\n").into_bytes().into())))
}

/// The one side that holds every change, or else the winner's.
fn whole<T: PartialEq>([base, mine, theirs]: [T; 3], winner: Option<Winner>) -> Option<T> {
    match winner {
        _ if mine == base => Some(theirs),
        _ if theirs == base || theirs == mine => Some(mine),
        _ => winner.map(|it| if it == Winner::Mine { mine } else { theirs }),
    }
}

/// Joins what stands under `key`. The inner `None` is a value that is not there.
fn values(key: &str, versions: [Option<&Value>; 3], winner: Option<Winner>) -> Option<Option<Value>> {
    let parts = versions.map(|it| parts(key, it?));
    let (None, [Some(base), Some(mine), Some(theirs)]) = (whole(versions, None), parts) else {
        return whole(versions, winner).map(Option::<&Value>::cloned);
    };
    let kept = |from: &Map<_, _>, by: &Map<_, _>| {
        Vec::from_iter(from.keys().filter(|it| by.contains_key(*it)).cloned())
    };
    let is_reordered = kept(&base, &mine) != kept(&mine, &base);
    let (first, second) = if is_reordered { (&mine, &theirs) } else { (&theirs, &mine) };
    let mut joined = Map::new();
    for name in first.keys().chain(second.keys().filter(|it| !first.contains_key(*it))) {
        let versions = [&base, &mine, &theirs].map(|it| it.get(name));
        let part = if key == "questions" {
            whole(versions, winner)?.cloned()
        } else {
            values(name, versions, winner)?
        };
        joined.extend(part.map(|it| (name.clone(), it)));
    }
    Some(Some(if versions[0]?.is_array() { joined.into_values().collect() } else { joined.into() }))
}

/// An object's fields, or a list's members by their ids if each has its own.
fn parts(key: &str, value: &Value) -> Option<Map<String, Value>> {
    let Some(list) = value.as_array().filter(|_| matches!(key, "maps" | "opponents" | "questions")) else {
        return value.as_object().cloned();
    };
    let named = |it: &Value| Some((it.get("id").unwrap_or(it).as_str()?.to_owned(), it.clone()));
    list.iter().map(named).collect::<Option<Map<_, _>>>().filter(|it| it.len() == list.len())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn join(versions: [&Value; 3], winner: Option<Winner>) -> Option<Value> {
        let [base, mine, theirs] = versions.map(|it| Some(it.to_string().into_bytes().into()));
        let joined = files(Path::new("assets/a.json"), [&base, &mine, &theirs], winner)?;
        serde_json::from_slice(&joined?).ok()
    }

    #[test]
    fn additions_removals_and_a_new_order_all_stand() {
        let [base, mine, theirs, both] = ["a b c", "c a m", "a b c t", "c a m t"]
            .map(|ids| json!({"maps": [{"id": "north", "opponents": Vec::from_iter(ids.split(' '))}]}));
        assert_eq!(join([&base, &mine, &theirs], None), Some(both));
    }

    #[test]
    fn a_question_is_never_made_of_halves_and_its_winner_keeps_the_rest_of_both() {
        let file = |name, prompt, answer| json!({"name": name, "questions": [{"id": "q", "prompt": prompt, "answer": answer}]});
        let versions = [&file("Ada", "2?", "2"), &file("Ada", "3?", "2"), &file("Ida", "2?", "two")];
        assert_eq!(join(versions, None), None);
        assert_eq!(join(versions, Some(Winner::Mine)), Some(file("Ida", "3?", "2")));
    }
}
