//! Adding, changing and removing signs, guides, bosses and duellists. Each edit happens whole or not at all.

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::wording::quoted;
use pokelenny_pack::{Pos, ThingKind};

use crate::cast::Cast;
use crate::place::Ground;
use crate::project::{MANIFEST, Project, ThingEntry};
use crate::world::stage;
pub use crate::world::{Placed, look, of};

/// Adds a thing to a map, and gives its id. It gets an id, a place, and a figure's name and look, if it has none.
pub fn add(project: &mut Project, map: usize, mut thing: ThingEntry) -> Result<String, Diagnostic> {
    project.require_map(map)?;
    if thing.id.is_empty() {
        thing.id = project.ids().fresh(thing.kind.name());
    }
    if thing.kind.has_figure() {
        let stranger = Cast::new(project).invent();
        if thing.name.is_empty() {
            thing.name = stranger.name;
        }
        thing.look = thing.look.clone().or_else(|| {
            let mut look = look(project, &thing)?;
            (look.skin, look.hair, look.hair_color) =
                (stranger.look.skin, stranger.look.hair, stranger.look.hair_color);
            Some(look)
        });
    }
    if thing.place.is_none() {
        thing.place = Some(find_place(project, map, &thing)?);
    }
    let id = thing.id.clone();
    project.edit_manifest(|it| it.maps[map].things.push(thing)).map(|()| id)
}

/// Changes a thing that the manifest lists.
pub fn edit(project: &mut Project, id: &str, edit: impl FnOnce(&mut ThingEntry)) -> Result<(), Diagnostic> {
    let (map, slot) = find(project, id)?;
    project.edit_manifest(|it| edit(&mut it.maps[map].things[slot]))
}

/// Removes a thing that the manifest lists.
pub fn remove(project: &mut Project, id: &str) -> Result<(), Diagnostic> {
    let (map, slot) = find(project, id)?;
    project.edit_manifest(|it| drop(it.maps[map].things.remove(slot)))
}

/// The index of the map on which a thing stands, be it listed or an object.
pub fn map_of(project: &Project, id: &str) -> Option<usize> {
    (0..project.maps().len()).find(|&map| of(project, map).iter().any(|it| it.entry.id == id))
}

/// A free tile in nobody's way: for a boss near the way out, and for any other thing near the way in.
pub(crate) fn find_place(project: &Project, map: usize, thing: &ThingEntry) -> Result<Pos, Diagnostic> {
    let stage = stage(project, map)?;
    let opponents = project.maps()[map].opponents.iter().filter_map(|id| project.opponent(id)?.place);
    let others =
        of(project, map).into_iter().filter(|it| it.entry.id != thing.id).filter_map(|it| it.entry.place);
    let taken: Vec<_> = opponents.chain(others).collect();
    let found = [stage.growing_site(), stage.site()].into_iter().find_map(|site| {
        let goal = site.finish.filter(|_| thing.kind == ThingKind::Boss).unwrap_or(site.start);
        Ground::new(site).near(&taken, goal)
    });
    found.ok_or_else(|| {
        let message = format!("map {} has no room for a {}", map + 1, thing.kind.name());
        Diagnostic::error("no-room", MANIFEST, message, "clear more ground on it").fixed_by(Fix::EditWalls)
    })
}

fn find(project: &Project, id: &str) -> Result<(usize, usize), Diagnostic> {
    let mut maps = project.manifest.parsed()?.maps.iter().enumerate();
    maps.find_map(|(map, it)| Some((map, it.things.iter().position(|it| it.id == id)?))).ok_or_else(|| {
        let message = format!("the project lists no thing with the id {}", quoted(id));
        Diagnostic::error(
            "unknown-thing",
            MANIFEST,
            message,
            "if it is an object of a map, change it in Tiled",
        )
    })
}
