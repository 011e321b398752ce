//! A map's things: those that the manifest lists, and those that are objects in its Tiled file.

use pokelenny_maps::ThingObject;
use pokelenny_pack::reaper::Span;
use pokelenny_pack::{Look, RichText, Thing, ThingKind};

use super::files::sketch;
use crate::project::{Project, ThingEntry};

/// A line of a Tiled object's text that begins another page.
const PAGE_BREAK: &str = "---";

/// A thing on a map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// What it is, and where.
    pub entry: ThingEntry,
    /// Its object in the map's Tiled file, unless the manifest lists it.
    pub object: Option<usize>,
}

/// The things of the map with this index, the manifest's first. In format 1, no object is a thing.
pub fn of(project: &Project, map: usize) -> Vec<Placed> {
    let Some(listed) = project.maps().get(map) else { return Vec::new() };
    let mut things: Vec<_> =
        listed.things.iter().map(|it| Placed { entry: it.clone(), object: None }).collect();
    if project.manifest().is_some_and(|it| it.format >= 2)
        && let Ok(sketch) = sketch(project, map)
    {
        let placed =
            |it: &ThingObject| Placed { entry: entry(project, &listed.id, it), object: Some(it.object) };
        things.extend(sketch.loaded().things.iter().map(placed));
    }
    things
}

fn entry(project: &Project, map: &str, object: &ThingObject) -> ThingEntry {
    let text =
        |name: &str| object.properties.get(name).map(|it| it.trim().to_owned()).filter(|it| !it.is_empty());
    // What is no number becomes 0, which the checks refuse.
    let number = |text: &str| text.trim().parse::<f64>().unwrap_or(0.0) as u32;
    let whole = text("text").unwrap_or_default();
    let lines: Vec<_> = whole.lines().collect();
    let pages = lines.split(|it| it.trim() == PAGE_BREAK).map(|it| it.join("\n").trim().to_owned());
    let [min, max] = ["min", "max"].map(|name| text(name).map(|it| number(&it)));
    let mut entry = ThingEntry {
        id: format!("{}-object-{}", map.chars().take(60).collect::<String>(), object.id),
        kind: object.kind,
        name: object.name.clone(),
        place: object.pos,
        look: None,
        greeting: text("greeting").unwrap_or_default(),
        parting: text("parting").unwrap_or_default(),
        pages: pages.filter(|it| !it.is_empty()).collect(),
        targets: min
            .or(max)
            .map(|_| Span { min: min.unwrap_or(Thing::TARGETS.min), max: max.unwrap_or(Thing::TARGETS.max) }),
        seconds: text("seconds").map(|it| number(&it)),
    };
    entry.look = look(project, &entry).map(|mut look| {
        let Look { skin, hair, hair_color, clothes, clothes_color, .. } = &mut look;
        let parts = [skin, hair, hair_color, clothes, clothes_color];
        for (part, name) in parts.into_iter().zip(["skin", "hair", "hair_color", "clothes", "clothes_color"])
        {
            text(name).into_iter().for_each(|it| *part = it);
        }
        look.accessory = text("accessory").or(look.accessory);
        look
    });
    entry
}

/// How a thing looks, if its kind has a figure. One that names no look is the player in the dress of its kind.
pub fn look(project: &Project, thing: &ThingEntry) -> Option<Look> {
    let (clothes, color, accessory) = match thing.kind {
        kind if !kind.has_figure() => return None,
        _ if thing.look.is_some() => return thing.look.clone(),
        ThingKind::Boss => ("robe", "purple", "crown"),
        ThingKind::Duellist => ("suit", "navy", "glasses"),
        _ => ("apron", "green", "sun_hat"),
    };
    let mut look = project.manifest()?.player.clone();
    if project.figure_parts("clothes").contains(&clothes) {
        clothes.clone_into(&mut look.clothes);
    }
    if project.figure_colors().is_some_and(|it| it.clothes.contains_key(color)) {
        color.clone_into(&mut look.clothes_color);
    }
    look.accessory = project.figure_parts("accessories").contains(&accessory).then(|| accessory.to_owned());
    Some(look)
}

/// Whether a thing has anything to do. A sign with no page has not, and is left out of the game.
pub(crate) fn is_playable(thing: &ThingEntry) -> bool {
    !thing.kind.has_pages() || thing.pages.iter().any(|it| !RichText::from_markup(it.as_str()).is_blank())
}
