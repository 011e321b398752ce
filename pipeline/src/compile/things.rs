//! Compiling signs, guides, bosses and duellists. What is wrong with one is for the checks to say.

use pokelenny_files::wording::shown;
use pokelenny_pack::reaper::ReaperRules;
use pokelenny_pack::{RichText, Thing, ThingKind, limits};

use crate::examine::as_shown;
use crate::project::{Project, ThingEntry};
use crate::world;

/// The thing, unless it has no place or no page.
pub(super) fn compile(project: &Project, entry: &ThingEntry) -> Option<Thing> {
    let mut thing = Thing::default();
    (thing.kind, thing.place) = (entry.kind, entry.place.filter(|_| world::is_playable(entry))?);
    thing.name = shown(&entry.name);
    (thing.greeting, thing.parting) = (shown(&entry.greeting), shown(&entry.parting));
    thing.look = world::look(project, entry);
    if entry.kind.has_pages() {
        let pages = entry.pages.iter().map(|it| as_shown(&RichText::from_markup(it.as_str())));
        thing.pages = pages.filter(|it| !it.is_blank()).take(limits::PAGES).collect();
    }
    if entry.kind == ThingKind::Duellist {
        thing.targets = entry.targets.unwrap_or(Thing::TARGETS);
        thing.seconds =
            entry.seconds.filter(|it| limits::TURN_SECONDS.contains(it)).unwrap_or(Thing::SECONDS);
    }
    Some(thing)
}

/// Leaves out the duellists who cannot fight by `rules`.
pub(super) fn drop_unfit_duellists(maps: &mut [pokelenny_pack::Map], rules: Option<&ReaperRules>) {
    let duellists = maps.iter().flat_map(|it| &it.things).filter(|it| it.kind == ThingKind::Duellist);
    let targets: Vec<_> = duellists.map(|it| it.targets).collect();
    let mut faults = rules.map(|it| it.duel_faults(&targets)).unwrap_or_default().into_iter();
    for map in maps {
        map.things.retain(|it| it.kind != ThingKind::Duellist || faults.next() == Some(None));
    }
}
