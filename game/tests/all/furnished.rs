//! A small game with things in it, for the tests of screens.

use pokelenny_pack::{Pack, Picture, Pos, Preset, RichText, Thing, ThingKind, World};

/// The top left of `base`, this many tiles across and down, with nothing in the way.
fn corner(base: &World, side: u32) -> World {
    let mut room = base.clone();
    (room.width, room.height, room.spawn) = (side, side, Pos::new(3, 0));
    (room.walkable, room.crossings) = (vec![true; (side * side) as usize], Vec::new());
    (room.atlases, room.tiles) = (Vec::new(), Vec::new());
    for layer in &mut room.layers {
        let rows = layer.cells.chunks(base.width as usize).take(side as usize);
        layer.cells = rows.flat_map(|row| &row[..side as usize]).copied().collect();
    }
    room
}

/// Two small maps of different sizes, each with one opponent. The first has one thing of every kind.
pub(crate) fn furnished(shipped: &Pack) -> Pack {
    let mut pack = shipped.clone();
    pack.maps.truncate(2);
    (pack.quiz.preset, pack.quiz.any_map_size, pack.quiz.wrong_answer_hp) = (Preset::Classroom, true, 40);
    pack.layouts = vec![corner(&pack.world, 18), corner(&pack.world, 14)];
    let sign = pack.images[Picture::Book.name()].clone();
    pack.images.entry(Thing::SIGN.to_owned()).or_insert(sign);
    let things = ThingKind::ALL.iter().zip(&pack.maps[0].opponents[1..]).zip([2, 5, 8, 11]);
    let things = things.map(|((&kind, model), x)| {
        let mut thing = Thing::default();
        (thing.id, thing.kind, thing.place) = (kind.name().to_owned(), kind, Pos::new(x, 6));
        (thing.name, thing.look) = (model.name.clone(), kind.has_figure().then(|| model.look.clone()));
        thing.pages = ["A <b>prime</b> has exactly two factors.", "So 1 is <i>not</i> prime."]
            .map(RichText::from_markup)
            .into();
        (thing.targets, thing.seconds) = (Thing::TARGETS, 600);
        thing
    });
    let things = things.collect();
    for (index, map) in pack.maps.iter_mut().enumerate() {
        map.opponents.truncate(1);
        (map.layout, map.opponents[0].place, map.things) = (Some(index), Pos::new(9, 9), Vec::new());
    }
    (pack.maps[0].things, pack.maps[0].crossings) =
        (things, Some(vec![[Pos::new(9, 17), Pos::new(3, 0)].into()]));
    pack
}
