//! Mutation fuzzing. `MAP_MUTATIONS` sets the number of rounds, and `MAP_SEED` the first seed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::super::bundle::bundle_from;
use super::super::{stitched_tmx, tiles_to_clear};
use super::*;

const VALUES: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "-1",
    "7",
    "16",
    "0.5",
    "1.0",
    "1e9",
    "-1e11",
    "1e39",
    "NaN",
    "255",
    "8192",
    "268435455",
    "2147483647",
    "-2147483648",
    "4294967295",
    "99999999999999999999",
    "null",
    "true",
    "[]",
    "{}",
    "\"\"",
    "é",
    "map.tmx",
    "..",
    "&#0;",
    "&amp;",
    "\\ud800",
    "<!-- -->",
    "<![CDATA[1]]>",
    "<tile/>",
    "<data/>",
    "<properties/>",
];

/// Splits a text into words and single marks.
fn tokens(text: &str) -> Vec<&str> {
    let is_word = |it: char| it.is_alphanumeric() || "._-".contains(it);
    let words = text.split_inclusive(|it| !is_word(it));
    let split =
        words.flat_map(|it| <[&str; 2]>::from(it.split_at(it.trim_end_matches(|it| !is_word(it)).len())));
    split.filter(|it| !it.is_empty()).collect()
}

/// Mostly keeps the syntax whole, so that most mutants get past the parser.
fn mutate(bytes: &mut Vec<u8>, donor: &str, rng: &mut Xoshiro256PlusPlus) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    let (mut parts, donated) = (tokens(&text), tokens(donor));
    if parts.is_empty() {
        return;
    }
    let starts = |parts: &[&str], test: fn(char) -> bool| {
        Vec::from_iter((0..parts.len()).filter(|&index| parts[index].starts_with(test)))
    };
    let mut pick = |indices: Vec<usize>| indices.choose(rng).copied().unwrap_or(0);
    let (number, word) = (pick(starts(&parts, char::is_numeric)), pick(starts(&parts, char::is_alphabetic)));
    let (mark, other_mark) =
        (pick(starts(&parts, |it| "<{, ".contains(it))), pick(starts(&donated, |it| "<{, ".contains(it))));
    let (other_word, length) = (pick(starts(&donated, char::is_alphabetic)), rng.random_range(1..40));
    let run = |parts: &[&str], start: usize| {
        start..(start + length..parts.len()).find(|&end| parts[end] == parts[start]).unwrap_or(start + 1)
    };
    match rng.random_range(0..12) {
        _ if bytes.starts_with(b"\x89PNG") => return *bytes.get_mut(length * 3).unwrap_or(&mut 0) ^= 1,
        0..5 => parts[number] = VALUES.choose(rng).unwrap(),
        5 => parts[word] = VALUES.choose(rng).unwrap(),
        6..8 => parts[word] = donated[other_word],
        8 => drop(parts.drain(run(&parts, mark))),
        9 => drop(parts.splice(mark..mark, parts[run(&parts, mark)].to_vec())),
        10 => drop(parts.splice(mark..mark, donated[run(&donated, other_mark)].iter().copied())),
        _ => parts.insert(mark, VALUES.choose(rng).unwrap()),
    }
    *bytes = parts.concat().into_bytes();
}

/// Does all that the product does with a map. Returns whether it loaded.
fn exercise(folder: &Folder) -> bool {
    let loaded = folder.load();
    let is_broken = loaded.diagnostics.iter().any(Diagnostic::is_error);
    let Some(world) = loaded.world else {
        assert!(is_broken);
        return false;
    };
    assert_sound(&world);
    if is_broken || world.walkable.len() > 10_000 {
        return false;
    }
    assert!(world.is_walkable(world.spawn));
    assert_eq!(tiles_to_clear(&world).is_empty(), !world.crossings.is_empty());
    let bundle = bundle_from(folder, Path::new(MAP)).unwrap();
    let copy = Folder(bundle.files.into_iter().map(|(name, bytes)| (name.into(), bytes)).collect());
    assert_eq!(load(&copy, Path::new(&bundle.map)).world.as_ref(), Some(&world));
    drop(stitched_tmx(folder, Path::new(MAP), 2, &[], Path::new("world.tmx")));
    assert_edits_hold(folder, &world);
    true
}

fn assert_sound(world: &World) {
    let mut cells = world.layers.iter().flat_map(|it| &it.cells);
    assert!(cells.all(|cell| cell.tile().is_none_or(|tile| !world.tiles[tile].frames.is_empty())));
    assert!(world.layers.iter().all(|it| it.offset.iter().chain(&it.color).all(|it| it.is_finite())));
    for frame in world.tiles.iter().flat_map(|it| &it.frames) {
        let ([x, y, width, height], atlas) = (frame.rect, &world.atlases[frame.atlas]);
        assert!(x + width < atlas.width && y + height < atlas.height);
    }
}

/// An edit may be refused, but one that is made does what it says.
fn assert_edits_hold(folder: &Folder, world: &World) {
    let canvas = folder.canvas();
    let after = |change: Result<Change, _>| change.ok().map(|it| folder.clone().with(it.path, it.bytes));
    let corner = at(world.width - 1, world.height - 1);
    if let Some(moved) = after(canvas.move_spawn(corner)).filter(|_| world.is_walkable(corner)) {
        assert_eq!(moved.world().spawn, corner);
    }
    if let Some(added) = after(canvas.add_layer("New", true)) {
        assert_eq!(added.canvas().layers().len(), canvas.layers().len() + 1);
    }
    for swatch in canvas.palettes().iter().flat_map(|it| &it.swatches).take(4) {
        let (gid, layer) = (swatch.gid, swatch.gid as usize % 2);
        if let Some(painted) = after(canvas.paint(layer, &[(corner, gid)])) {
            assert_eq!(painted.canvas().gid(layer, corner), gid);
        }
        if let Some(toggled) = after(canvas.set_blocks(gid, !canvas.blocks(gid))) {
            assert_ne!(toggled.canvas().blocks(gid), canvas.blocks(gid));
        }
    }
}

#[test]
fn a_spawn_too_far_away_to_be_moved_exactly_is_refused() {
    assert_eq!(fixtures::templated().replacing(r#"y="16""#, r#"y="1e9""#).problems("bad-map").len(), 1);
}

#[test]
fn a_tile_that_is_listed_twice_is_refused() {
    let folder = simple("1", "").replacing(r#"<tile id="2">"#, r#"<tile id="1.0">"#);
    assert_eq!(folder.problems("bad-map")[0].message, "the tileset lists tile 1 twice");
}

#[test]
fn an_infinite_layer_with_data_instead_of_chunks_is_not_damaged_by_painting() {
    for (name, folder) in
        fixtures::encodings().into_iter().filter(|(name, _)| name.starts_with("infinite JSON"))
    {
        let odd = folder.replacing(r#""chunks": []"#, r#""data": []"#);
        assert_eq!(odd.canvas().paint(1, &[(at(0, 0), 1)]).unwrap_err().code, "map-edit", "{name}");
    }
}

#[test]
fn mutated_maps_load_soundly_or_are_refused() {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse::<u64>().unwrap());
    let (first, rounds) = (setting("MAP_SEED", 0), setting("MAP_MUTATIONS", 600));
    let originals = fixtures::all();
    let (mut loaded, mut failed) = (0, Vec::new());
    for seed in first..first + rounds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let [mut folder, donor] = [(); 2].map(|()| originals.choose(&mut rng).unwrap().1.clone());
        for _ in 0..rng.random_range(1..4) {
            let path = Vec::from_iter(folder.0.keys().cloned()).choose(&mut rng).unwrap().clone();
            let is_spared = path.extension().is_some_and(|it| it == "png") && rng.random_bool(0.9);
            let bytes = folder.0.get_mut(if is_spared { Path::new(MAP) } else { &path }).unwrap();
            mutate(bytes, &donor.text(MAP), &mut rng);
        }
        match std::panic::catch_unwind(|| exercise(&folder)) {
            Ok(loads) => loaded += u64::from(loads),
            Err(_) => {
                println!("seed {seed}: {}", String::from_utf8_lossy(&folder.0[Path::new(MAP)]));
                failed.push(seed);
            }
        }
    }
    println!("{loaded} of {rounds} mutants loaded");
    assert_eq!(failed, [0_u64; 0], "these seeds failed");
    assert!(loaded > rounds / 10, "too few mutants get past the parser");
}
