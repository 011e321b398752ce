//! What signs, guides, bosses and duellists say and do. Where they stand is checked with the world.

use std::collections::BTreeSet;
use std::path::PathBuf;

use pokelenny_files::diagnostic::{Diagnostic, Fix, Severity, Subject};
use pokelenny_files::wording::quoted;
use pokelenny_pack::{Inline, RichText, Thing, ThingKind, limits};

use super::flaw::{Flaw, id_flaw, past_limit, too_long, twice};
use crate::media;
use crate::project::{MANIFEST, Project, REAPER, ThingEntry};
use crate::world::{self, Placed};

/// A thing as the checks see it.
pub(super) struct Located<'a> {
    project: &'a Project,
    pub(super) entry: ThingEntry,
    /// Its key in the manifest, or else the Tiled file that has it.
    home: Result<String, PathBuf>,
}

impl<'a> Located<'a> {
    pub(super) fn all(project: &'a Project, map: usize) -> Vec<Self> {
        let located = |(slot, Placed { entry, object }): (usize, Placed)| {
            let file = || world::sketch(project, map).map(|it| it.path().to_owned()).unwrap_or_default();
            let home = if object.is_none() { Ok(format!("maps.{map}.things.{slot}")) } else { Err(file()) };
            Self { project, entry, home }
        };
        world::of(project, map).into_iter().enumerate().map(located).collect()
    }

    pub(super) fn error(&self, code: &'static str, key: &str, message: String, hint: &str) -> Diagnostic {
        let error = match &self.home {
            Ok(own) => self.project.manifest.error(code, &format!("{own}.{key}"), message, hint),
            Err(file) => Diagnostic::error(code, file, message, hint),
        };
        error.about(Subject::Thing(self.entry.id.clone()))
    }

    fn warning(&self, code: &'static str, key: &str, message: String, hint: &str) -> Diagnostic {
        let mut warning = self.error(code, key, message, hint);
        warning.severity = Severity::Warning;
        warning
    }

    pub(super) fn is_listed(&self) -> bool {
        self.home.is_ok()
    }

    /// What messages call it.
    pub(super) fn name(&self) -> String {
        let ThingEntry { kind, name, id, .. } = &self.entry;
        format!("the {} {}", kind.name(), quoted(if name.trim().is_empty() { id } else { name }))
    }
}

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    let maps: Vec<_> = (0..world::sketches(project).len()).map(|map| Located::all(project, map)).collect();
    let count = maps.iter().map(Vec::len).sum();
    if let Some(error) = past_limit("things", count, limits::THINGS) {
        return problems.push(error);
    }
    problems.extend(old_format(project));
    let mut ids = BTreeSet::new();
    for thing in maps.iter().flatten() {
        let is_taken = !ids.insert(&thing.entry.id) || project.opponent(&thing.entry.id).is_some();
        details(thing, is_taken, problems);
        pages(project, thing, problems);
    }
    for (index, things) in maps.iter().enumerate() {
        for second in things.iter().filter(|it| it.entry.kind == ThingKind::Boss).skip(1) {
            let message = format!("{} is not the only boss of map {}", second.name(), index + 1);
            problems.push(second.error(
                "two-bosses",
                "kind",
                message,
                "remove one, or move it to another map",
            ));
        }
    }
    duels(
        project,
        &Vec::from_iter(maps.iter().flatten().filter(|it| it.entry.kind == ThingKind::Duellist)),
        problems,
    );
}

/// Commands and the editor raise the format themselves, so this is for edits by hand and in Tiled.
fn old_format(project: &Project) -> Option<Diagnostic> {
    let manifest = project.manifest().filter(|it| it.format < 2)?;
    let hint = format!("set \"format\" to 2 in {MANIFEST}");
    if manifest.needs_format_2() {
        let message = "the project has maps or things that an older PokéLenny would misread";
        return Some(project.manifest.warning("old-format", "format", message, hint));
    }
    let base = world::base_sketch(project).ok()?;
    let is_shut = base.loaded().exit.is_some() && base.loaded().world.as_ref()?.crossings.is_empty();
    let message = "in format 1, the base map's signs, guides, bosses, duellists and exits are passed over";
    (is_shut || !base.loaded().things.is_empty())
        .then(|| project.manifest.warning("old-format", "format", message, hint))
}

fn details(thing: &Located, is_taken: bool, problems: &mut Vec<Diagnostic>) {
    let entry = &thing.entry;
    let flaws = [
        (
            "id",
            id_flaw(entry.kind.name(), &entry.id).or(is_taken.then(|| twice("thing or opponent", &entry.id))),
        ),
        ("name", too_long("name", &entry.name, limits::NAME_CHARS)),
        ("greeting", too_long("greeting", &entry.greeting, limits::LINE_CHARS)),
        ("parting", too_long("parting line", &entry.parting, limits::LINE_CHARS)),
    ];
    for (key, flaw) in flaws {
        problems.extend(flaw.map(|Flaw(code, message, hint)| thing.error(code, key, message, &hint)));
    }
}

fn pages(project: &Project, thing: &Located, problems: &mut Vec<Diagnostic>) {
    let pages = if thing.entry.kind.has_pages() { thing.entry.pages.as_slice() } else { return };
    if !world::is_playable(&thing.entry) {
        let hint = if thing.is_listed() { "write a page" } else { "give its object the property `text`" };
        problems.push(thing.warning(
            "empty-sign",
            "pages",
            format!("{} says nothing, and is left out", thing.name()),
            hint,
        ));
    }
    if pages.len() > limits::PAGES {
        let message = format!("{} has {} pages; the limit is {}", thing.name(), pages.len(), limits::PAGES);
        problems.push(thing.error("limit", "pages", message, "share them among several signs"));
    }
    for (index, page) in pages.iter().enumerate().take(limits::PAGES) {
        let (key, page) = (format!("pages.{index}"), RichText::from_markup(page.as_str()));
        if let Some(Flaw(code, message, _)) = too_long("page", &page.plain(), limits::PAGE_CHARS) {
            problems.push(thing.error(code, &key, message, "split it into several pages"));
        }
        for inline in page.inlines() {
            let Inline::Picture { file, .. } = inline else { continue };
            if media::is_missing(project, &file) {
                let message = format!("{} lacks its picture {}", thing.name(), quoted(&file));
                let hint = format!("put the picture at assets/{file}, or take its <img> out of the page");
                problems
                    .push(thing.warning("missing-picture", &key, message, &hint).fixed_by(Fix::AddPicture));
            }
        }
    }
}

fn duels(project: &Project, duellists: &[&Located], problems: &mut Vec<Diagnostic>) {
    let Some(first) = duellists.first() else { return };
    let Some(rules) = project.reaper() else {
        let message = format!("{} fights by the rules in {REAPER}, which cannot be read", first.name());
        return problems.push(first.error(
            "bad-duel",
            "kind",
            message,
            "mend that file, or copy it from a new project",
        ));
    };
    // Compiling reports the faults of the rules themselves.
    if !rules.faults().is_empty() {
        return;
    }
    let targets: Vec<_> = duellists.iter().map(|it| it.entry.targets.unwrap_or(Thing::TARGETS)).collect();
    for (duellist, fault) in duellists.iter().zip(rules.duel_faults(&targets)) {
        if let Some(need) = fault {
            let message = format!("the targets of {} cannot be dealt", duellist.name());
            problems.push(duellist.error("bad-duel", "targets", message, &format!("they have to be {need}")));
        }
        if let Some(seconds) = duellist.entry.seconds.filter(|it| !limits::TURN_SECONDS.contains(it)) {
            let message = format!("a turn against {} cannot last {seconds} seconds", duellist.name());
            let hint = format!("use a number from 1 to {}", limits::TURN_SECONDS.end());
            problems.push(duellist.error("bad-duel", "seconds", message, &hint));
        }
    }
}
