//! The index and size checks that let the game trust a pack.

use std::collections::BTreeSet;

use crate::{Image, Look, Opponent, Pack, Picture, Pos, Thing, ThingKind, World, is_safe_id, limits, sheet};

type Verdict = Result<(), String>;

fn require(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

pub(crate) fn verify(pack: &Pack) -> Verdict {
    require(is_safe_id(&pack.id), "its id is not a plain name")?;
    require(pack.quiz.faults().is_empty(), "a quiz number is out of range")?;
    require((1..=limits::MAPS).contains(&pack.maps.len()), "it has no maps, or too many")?;
    require(pack.opponents().count() <= limits::OPPONENTS, "it has too many opponents")?;
    pack.images.values().chain(&pack.world.atlases).try_for_each(image)?;
    tiles(&pack.world)?;
    require(pack.layouts.len() <= limits::MAPS, "it has too many layouts")?;
    pack.layouts.iter().chain([&pack.world]).try_for_each(|it| layout(it, &pack.world))?;
    Picture::ALL.iter().try_for_each(|picture| has_image(pack, picture.name()))?;
    for theme in &pack.themes {
        theme.palette.iter().chain([&theme.backdrop]).try_for_each(|name| has_image(pack, name))?;
    }
    if let Some(reaper) = pack.duel_rules() {
        require(reaper.faults().is_empty(), "a Reaper number is out of range")?;
        reaper.images().into_iter().try_for_each(|name| has_image(pack, name))?;
    }
    look(pack, &pack.player)?;
    for (index, map) in pack.maps.iter().enumerate() {
        require(map.layout.is_none_or(|it| it < pack.layouts.len()), "a map's layout is missing")?;
        require(map.theme < pack.themes.len(), "a map's theme is missing")?;
        require(!map.opponents.is_empty(), "a map has no opponents")?;
        map.opponents.iter().try_for_each(|it| opponent(pack, pack.layout(index), it))?;
        map.things.iter().try_for_each(|it| thing(pack, pack.layout(index), it))?;
        let bosses = map.things.iter().filter(|it| it.kind == ThingKind::Boss);
        require(bosses.count() <= 1, "a map has two bosses")?;
        crossings(pack, index)?;
    }
    let things = || pack.things().map(|(_, it)| it);
    duels(pack, things().filter(|it| it.kind == ThingKind::Duellist))?;
    let opponents = || pack.opponents().map(|(_, it)| it);
    unique(pack.maps.iter().map(|map| &map.id), limits::MAPS)?;
    let ids = opponents().map(|it| &it.id).chain(things().map(|it| &it.id));
    unique(ids, limits::OPPONENTS + limits::THINGS)?;
    unique(opponents().flat_map(|it| &it.questions).map(|it| &it.id), limits::QUESTIONS)
}

fn unique<'a>(mut ids: impl Iterator<Item = &'a String>, most: usize) -> Verdict {
    let mut seen = BTreeSet::new();
    require(ids.all(|id| seen.insert(id)), "an id is used twice")?;
    require(seen.len() <= most, "it holds more than the limits allow")
}

fn image(image: &Image) -> Verdict {
    let sides = [image.width, image.height];
    require(sides.iter().all(|side| (1..=limits::IMAGE_SIDE).contains(side)), "an image's size is wrong")?;
    require(image.rgba.len() == (image.width * image.height * 4) as usize, "an image is cut short")
}

fn has_image(pack: &Pack, name: &str) -> Verdict {
    if pack.images.contains_key(name) { Ok(()) } else { Err(format!("the image {name} is missing")) }
}

fn look(pack: &Pack, look: &Look) -> Verdict {
    look.sheets().iter().try_for_each(|name| {
        let size = pack.images.get(name).map(|it| [it.width, it.height]);
        require(size == Some(sheet::SIZE), "a figure's part is missing or has the wrong size")
    })
}

fn opponent(pack: &Pack, layout: &World, opponent: &Opponent) -> Verdict {
    look(pack, &opponent.look)?;
    opponent.portrait.iter().try_for_each(|name| has_image(pack, name))?;
    require(layout.index(opponent.place).is_some(), "an opponent is off the map")?;
    require(!opponent.questions.is_empty(), "an opponent has no questions")?;
    opponent.questions.iter().try_for_each(|question| {
        let choices = question.choices.len();
        let can_be_asked =
            question.stored_body().map_or(limits::CHOICES.contains(&choices), |it| it.faults().is_empty());
        require(can_be_asked && question.answer < choices, "a question cannot be asked")
    })
}

fn thing(pack: &Pack, layout: &World, thing: &Thing) -> Verdict {
    require(layout.index(thing.place).is_some(), "a thing is off the map")?;
    require(thing.look.is_some() == thing.kind.has_figure(), "a thing's figure is missing or out of place")?;
    thing.look.as_ref().map_or_else(|| has_image(pack, Thing::SIGN), |it| look(pack, it))?;
    require(!thing.kind.has_pages() || !thing.pages.is_empty(), "a sign has no pages")
}

fn duels<'a>(pack: &Pack, duellists: impl Iterator<Item = &'a Thing>) -> Verdict {
    let (targets, seconds): (Vec<_>, Vec<_>) = duellists.map(|it| (it.targets, it.seconds)).unzip();
    let can_be_dealt = pack
        .duel_rules()
        .map_or(targets.is_empty(), |it| it.duel_faults(&targets).iter().all(Option::is_none));
    let are_timed = seconds.iter().all(|it| limits::TURN_SECONDS.contains(it));
    require(can_be_dealt && are_timed, "a duel cannot be fought")
}

fn crossings(pack: &Pack, map: usize) -> Verdict {
    let is_end = |layout: &World, Pos { x, y }, step| {
        layout.is_walkable(Pos { x, y }) && !layout.is_walkable(Pos::new(x, y.wrapping_add_signed(step)))
    };
    let (this, next) = (pack.layout(map), pack.layout(map + 1));
    let are_open = pack.crossings(map).all(|it| is_end(this, it.from, 1) && is_end(next, it.to, -1));
    require(are_open, "a crossing is blocked")
}

fn layout(world: &World, base: &World) -> Verdict {
    let sides = [world.width, world.height];
    require(sides.iter().all(|side| (1..=limits::MAP_SIDE).contains(side)), "the map's size is wrong")?;
    let sane_tiles = world.tile_size.iter().all(|side| (1..=limits::IMAGE_SIDE).contains(side));
    require(sane_tiles && world.tile_size == base.tile_size, "the tile size is wrong")?;
    let area = (world.width * world.height) as usize;
    require(world.walkable.len() == area, "the walkable grid is cut short")?;
    require(world.is_walkable(world.spawn), "the spawn is blocked")?;
    let is_open = |&x: &u32| [0, world.height - 1].iter().all(|&y| world.is_walkable([x, y].into()));
    require(world.crossings.iter().all(is_open), "a crossing is blocked")?;
    require(world.layers.len() <= limits::LAYERS, "the map has too many layers")?;
    for layer in &world.layers {
        require(layer.cells.len() == area, "a layer is cut short")?;
        require(layer.offset.iter().chain(&layer.color).all(|it| it.is_finite()), "a layer is misplaced")?;
        let mut tiles = layer.cells.iter().filter_map(|cell| cell.tile());
        require(tiles.all(|tile| tile < base.tiles.len()), "a cell's tile is missing")?;
    }
    Ok(())
}

fn tiles(world: &World) -> Verdict {
    require(world.tiles.iter().all(|tile| !tile.frames.is_empty()), "a tile has no picture")?;
    world.tiles.iter().flat_map(|tile| &tile.frames).try_for_each(|frame| {
        let [x, y, width, height] = frame.rect;
        let fits = |it: &Image| x.saturating_add(width) <= it.width && y.saturating_add(height) <= it.height;
        require(world.atlases.get(frame.atlas).is_some_and(fits), "a tile lies outside its atlas")
    })
}
