//! Opponents, and how they are shared among the maps.

use std::collections::{BTreeMap, BTreeSet};

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_files::wording::{count, nearest, quoted};
use pokelenny_pack::limits;

use super::flaw::{Flaw, id_flaw, past_limit, required, too_long, twice};
use super::parsed::Parsed;
use crate::project::Project;

/// Misspelt ids for which the right one is looked for, since each search reads every id.
const MOST_SUGGESTIONS: usize = 20;

pub(super) fn check(project: &Project, opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    problems.extend(past_limit("maps", project.maps().len(), limits::MAPS));
    problems.extend(past_limit("opponents", opponents.len(), limits::OPPONENTS));
    details(opponents, problems);
    if project.manifest().is_some() {
        sizes(project, problems);
        membership(project, opponents, problems);
    }
}

fn details(opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    let mut paths = BTreeMap::new();
    for &opponent in opponents {
        let file = opponent.file;
        let first = *paths.entry(&file.id).or_insert(&opponent.document.path);
        let repeat = (*first != opponent.document.path).then(|| {
            let Flaw(code, message, hint) = twice("opponent", &file.id);
            Flaw(code, format!("{message}, in {}", first.display()), hint)
        });
        let faults = [
            ("id", id_flaw("opponent", &file.id).or(repeat)),
            ("name", required("name", &file.name, limits::NAME_CHARS)),
            ("role", too_long("role", &file.role, limits::NAME_CHARS)),
            ("greeting", too_long("greeting", &file.greeting, limits::LINE_CHARS)),
            ("parting", too_long("parting line", &file.parting, limits::LINE_CHARS)),
        ];
        for (key, fault) in faults {
            problems.extend(fault.map(|Flaw(code, message, hint)| opponent.error(code, key, message, hint)));
        }
    }
}

fn sizes(project: &Project, problems: &mut Vec<Diagnostic>) {
    let maps = project.maps();
    if maps.is_empty() {
        let hint = "add a map with at least one opponent, or import a question bank";
        problems.push(project.manifest.error("no-maps", "maps", "the project has no maps", hint));
    }
    let Some(rules) = project.quiz().filter(|it| it.opponents_per_map > 0) else { return };
    for (index, map) in maps.iter().enumerate().take(limits::MAPS) {
        let (has, is_last) = (map.opponents.len(), index + 1 == maps.len());
        let (least, size) = rules.map_sizes(is_last).into_inner();
        let rule = match (rules.any_map_size, is_last) {
            (true, _) => "every map needs at least 1".to_owned(),
            (false, true) => format!("the last map needs 1 to {size}"),
            (false, false) => format!("every map but the last needs exactly {size}"),
        };
        let fix = match () {
            () if has < least => format!("add {}", count(least - has, "opponent")),
            () if has > size => format!("move {} to another map", count(has - size, "opponent")),
            () => continue,
        };
        let message =
            format!("map {}, {}, has {}; {rule}", index + 1, quoted(&map.name), count(has, "opponent"));
        let other_way = match has {
            0 => "remove the map",
            _ => "change \"opponents_per_map\" or \"any_map_size\"",
        };
        let hint = format!("{fix}, rebalance (`pokelenny-pipeline arrange`), or {other_way}");
        let error = project.manifest.error("bucket-size", &format!("maps.{index}.opponents"), message, hint);
        problems.push(error.about(Subject::Map(map.id.clone())).fixed_by(Fix::Rebalance));
    }
}

fn membership(project: &Project, opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    let listed: BTreeSet<_> = project.maps().iter().flat_map(|map| &map.opponents).collect();
    let unlisted: Vec<_> = opponents.iter().filter(|it| !listed.contains(&it.file.id)).collect();
    for opponent in &unlisted {
        let hint = "add their id to a map in assets/project.json, or run `pokelenny-pipeline arrange`";
        problems.push(
            opponent
                .error("no-bucket", "id", format!("{} is on no map", opponent.name()), hint)
                .fixed_by(Fix::AssignMap),
        );
    }
    // A file that does not parse has its own error, and is most likely the opponent that it is named after.
    let broken = project.opponent_documents().filter(|it| it.value.is_none());
    let broken: BTreeSet<_> = broken.filter_map(|it| it.path.file_stem()?.to_str()).collect();
    let (mut homes, mut unknown) = (BTreeMap::new(), 0);
    for (index, map) in project.maps().iter().enumerate().take(limits::MAPS) {
        for (slot, id) in map.opponents.iter().enumerate().take(limits::OPPONENTS) {
            let key = format!("maps.{index}.opponents.{slot}");
            if let Some(home) = homes.insert(id, index) {
                let message = format!("{} is already listed on map {}", quoted(id), home + 1);
                let error = project.manifest.error("two-buckets", &key, message, "list each opponent once");
                problems.push(error.about(Subject::Opponent(id.clone())));
            } else if project.opponent(id).is_none() && !broken.contains(id.as_str()) {
                unknown += 1;
                let ids =
                    unlisted.iter().map(|it| it.file.id.as_str()).take_while(|_| unknown <= MOST_SUGGESTIONS);
                let hint = match nearest(id, ids) {
                    Some(meant) => format!("change it to \"{meant}\""),
                    None => "put their file in assets/opponents, or take the id off this map".to_owned(),
                };
                let message = format!("no opponent has the id {}", quoted(id));
                let error = project.manifest.error("unknown-opponent", &key, message, hint);
                problems.push(error.about(Subject::Map(map.id.clone())));
            }
        }
    }
}
