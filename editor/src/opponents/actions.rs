//! What can be done to opponents and maps. Each is one undo step, and leaves the selection on its result.

use egui::Context;
use pokelenny_pipeline::arrange;
use pokelenny_pipeline::count;
use pokelenny_pipeline::project::QuestionEntry;

use crate::document::{Document, Tab};
use crate::widgets::{self, Field};

pub(super) fn add_opponent(ctx: &Context, document: &mut Document) {
    let map = document.selection.map_index(document.project());
    let added = document.edit("add an opponent", |project| {
        let map = map.map_or_else(|| arrange::add_map(project), Ok)?;
        let id = arrange::add_opponent(project, map)?;
        let question = QuestionEntry::with_id(project.ids().fresh("q"));
        project.edit_opponent(&id, |it| it.questions.push(question)).map(|()| id)
    });
    if let Some(map) = added.as_ref().and_then(|id| document.project().map_of(id))
        && document
            .project()
            .quiz()
            .is_some_and(|it| document.project().maps()[map].opponents.len() > it.opponents_per_map as usize)
    {
        document.tell("This map was full. Rebalance moves its last opponents on to the next.");
    }
    start_naming(ctx, document, added);
}

pub(super) fn duplicate_opponent(ctx: &Context, document: &mut Document, id: &str) {
    let copy = document.edit("duplicate the opponent", |project| arrange::duplicate_opponent(project, id));
    start_naming(ctx, document, copy);
}

fn start_naming(ctx: &Context, document: &mut Document, opponent: Option<String>) {
    let Some(id) = opponent else { return };
    let project = document.project().clone();
    document.selection.pick_opponent(&project, &id);
    document.selection.profile = false;
    if document.selection.tab == Tab::Opponents {
        widgets::focus(ctx, Field::id("Name", &id));
    }
}

pub(super) fn delete_opponent(document: &mut Document, id: &str) {
    let project = document.project();
    let name = project.opponent(id).map_or(id, |it| &it.name).to_owned();
    let bucket = project.map_of(id).map_or(&[][..], |map| &project.maps()[map].opponents);
    let (before, after) = bucket.split_at(bucket.iter().position(|it| it == id).unwrap_or(0));
    let neighbour = after.get(1).or(before.last()).cloned();
    if document.edit("delete the opponent", |project| project.remove_opponent(id)).is_some() {
        document.selection.opponent = neighbour;
        document.tell(format!("{name} deleted. Undo brings them back."));
    }
}

/// Lists an opponent before the one who is now at `slot` of a map, or last if it has fewer.
pub(super) fn move_opponent(document: &mut Document, id: &str, map: usize, slot: usize) {
    let now = document.project().maps()[map].opponents.iter().position(|it| it == id);
    let slot = slot - usize::from(now.is_some_and(|now| now < slot));
    if document.edit("move the opponent", |project| arrange::move_opponent(project, id, map, slot)).is_some()
    {
        document.selection.opponent = Some(id.to_owned());
    }
}

pub(super) fn add_map(ctx: &Context, document: &mut Document) {
    let Some(index) = document.edit("add a map", arrange::add_map) else { return };
    let id = document.project().maps()[index].id.clone();
    document.selection.pick_map(&id);
    if document.selection.tab == Tab::Opponents {
        widgets::focus(ctx, Field::id("Map name", &id));
    }
}

pub(super) fn move_map(document: &mut Document, id: &str, to: usize) {
    let Some(from) = document.project().maps().iter().position(|map| map.id == id) else { return };
    document.edit("move the map", |project| {
        project.edit_manifest(|it| {
            let map = it.maps.remove(from);
            it.maps.insert(to, map);
        })
    });
}

/// Its opponents go to the map before it, or from the first map to the second. Its things and its painting go with it.
pub(super) fn delete_map(document: &mut Document, index: usize) {
    let (heir, orphans) = (index.saturating_sub(1), document.project().maps()[index].opponents.clone());
    let deleted = document.edit("delete the map", |project| {
        let mut painting = None;
        project.edit_manifest(|it| painting = it.maps.remove(index).painted)?;
        let is_unused = |name: &String| project.maps().iter().all(|it| it.painted.as_ref() != Some(name));
        if let Some(name) = painting.filter(is_unused) {
            project.set_file(name.as_ref(), None)?;
        }
        orphans.iter().try_for_each(|id| arrange::move_opponent(project, id, heir, usize::MAX))
    });
    if let Some(map) = deleted.and(document.project().maps().get(heir)).cloned() {
        document.selection.pick_map(&map.id);
        document.tell(format!("Map deleted; {} moved to {}", count(orphans.len(), "opponent"), map.name));
    }
}

pub(super) fn rebalance(document: &mut Document) {
    let before = document.revision();
    if document.edit("rebalance the maps", arrange::rebalance).is_some() {
        let maps = count(document.project().maps().len(), "map");
        let changed = document.revision() != before;
        document.tell(if changed {
            format!("The opponents now fill {maps}")
        } else {
            "The maps are in balance already".into()
        });
    }
}
