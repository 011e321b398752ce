use super::*;
use crate::*;

const FORMAT_1: &[u8] = include_bytes!("../../tests/fixtures/format-1.pack");
const FORMAT_2: &[u8] = include_bytes!("../../tests/fixtures/format-2.pack");

fn image([width, height]: [u32; 2]) -> Image {
    Image { width, height, rgba: vec![200; (width * height * 4) as usize].into() }
}

/// What the fixture of format 1 holds.
fn small() -> Pack {
    let task = Single::new(["3", "4"].map(RichText::literal).into(), 1);
    let question = Question::new("sum", Body::new(RichText::literal("2 + 2?"), task));
    let opponent = Opponent {
        id: "ada".into(),
        place: Pos::new(1, 1),
        questions: vec![question],
        ..Opponent::default()
    };
    let tile = Tile { offset: [0, 0], frames: vec![Frame { atlas: 0, rect: [0, 0, 16, 16], millis: 0 }] };
    let cells = vec![Cell::EMPTY, Cell::new(0, [true, false, true]), Cell::new(19, [false; 3]), Cell::EMPTY];
    let mut pack = Pack {
        id: "small".into(),
        title: "Small".into(),
        world: World {
            width: 2,
            height: 2,
            tile_size: [16, 16],
            atlases: vec![image([16, 16])],
            tiles: vec![tile; 20],
            layers: vec![Layer { color: [1.0; 4], cells, ..Layer::default() }],
            walkable: vec![true; 4],
            crossings: vec![0],
            ..World::default()
        },
        maps: vec![Map { id: "first".into(), opponents: vec![opponent], ..Map::default() }],
        themes: vec![Theme { backdrop: Picture::Title.name().into(), ..Theme::default() }],
        ..Pack::default()
    };
    pack.images.extend(Picture::ALL.iter().map(|it| (it.name().to_owned(), image([1, 1]))));
    pack.images.extend(pack.player.sheets().into_iter().map(|name| (name, image(sheet::SIZE))));
    pack
}

/// What the fixture of format 2 holds: every kind, a picture, a formula and a font.
fn varied() -> Pack {
    let texts = || ["<b>one</b>", r"\(x\)"].map(RichText::from_markup).to_vec();
    let gaps = vec![
        Gap::Single(Single::new(texts(), 1)),
        Gap::Typed(Typed::new(["Ça"])),
        Gap::Number(Number::new("2")),
    ];
    let tasks: [(&str, Task); 7] = [
        (r#"<img src="dot.png" alt="A dot">"#, Single::new(texts(), 0).into()),
        ("Which?", Multiple::new(texts(), [0, 1]).into()),
        ("Where?", Typed::new(["Bogotá"]).into()),
        ("How far?", Number { tolerance: "0.1".into(), unit: "m".into(), ..Number::new("1.5") }.into()),
        ("In order?", Order::new(texts()).into()),
        ("Pairs?", Matching::new(texts().into_iter().zip(texts())).into()),
        ("<gap> <gap> <gap>", Gaps::new(gaps).into()),
    ];
    let mut pack = small();
    pack.maps[0].opponents[0].questions.extend(tasks.map(|(prompt, task)| {
        let mut question = Question::new(task.kind().name(), Body::new(RichText::from_markup(prompt), task));
        question.topic = "Kinds".into();
        question
    }));
    let steps =
        vec![Step::Move([0, 0]), Step::Line([9, 0]), Step::Quad([[9, 9]; 2]), Step::Cubic([[0, 9]; 3])];
    let shapes = vec![Shape { at: [0.0, -0.5], scale: 0.125, steps }];
    pack.formulas.insert(Formula::key("x", false), Formula { width: 1.0, ascent: 0.5, descent: 0.0, shapes });
    pack.illustrations.insert("dot.png".into(), Illustration { width: 1, height: 1, bytes: vec![1].into() });
    pack.fonts.push(vec![2].into());
    pack
}

/// A file with a right checksum, whatever `pack` holds.
fn unchecked(pack: &Pack) -> Vec<u8> {
    let mut cbor = Vec::new();
    ciborium::into_writer(pack, &mut cbor).unwrap();
    frame(&blocks::deflate(&cbor))
}

fn is_damaged(bytes: &[u8]) -> bool {
    matches!(Pack::from_bytes(bytes), Err(PackError::Damaged(_)))
}

#[test]
fn what_is_written_is_read_back() {
    assert_eq!(Pack::from_bytes(&small().to_bytes().unwrap()), Ok(small()));
}

/// Three maps: the base map, a copy with one cell changed, and a narrow one with a guide.
fn stacked() -> Pack {
    let mut pack = small();
    let bare = World { atlases: Vec::new(), tiles: Vec::new(), ..pack.world.clone() };
    let mut changed = bare.clone();
    changed.layers[0].cells[3] = Cell::new(4, [false; 3]);
    let narrow = World { width: 1, height: 4, ..bare };
    pack.layouts = vec![changed, narrow];
    for (layout, id) in ["second", "third"].into_iter().enumerate() {
        let mut map = Map { id: id.into(), layout: Some(layout), ..pack.maps[0].clone() };
        let opponent = &mut map.opponents[0];
        (opponent.id, opponent.questions[0].id, opponent.place) = (id.into(), id.into(), Pos::new(0, 1));
        pack.maps.push(map);
    }
    pack.maps[1].crossings = Some(vec![[Pos::new(1, 1), Pos::new(0, 0)].into()]);
    pack.maps[2].things.push(Thing {
        id: "guide".into(),
        kind: ThingKind::Guide,
        place: Pos::new(0, 3),
        look: Some(Look::default()),
        pages: vec![RichText::literal("Hello")],
        ..Thing::default()
    });
    pack
}

#[test]
fn each_map_keeps_its_layout_its_crossings_and_its_things() {
    let pack = Pack::from_bytes(&stacked().to_bytes().unwrap()).unwrap();
    assert_eq!(pack, stacked());
    assert_eq!([0, 1, 2].map(|map| pack.layout(map).height), [2, 2, 4]);
    let exits = [0, 1, 2].map(|map| Vec::from_iter(pack.crossings(map).map(|it| it.from)));
    assert_eq!(exits, [vec![Pos::new(0, 1)], vec![Pos::new(1, 1)], vec![]]);
}

#[test]
fn a_map_that_differs_in_one_cell_adds_little() {
    let mut pack = stacked();
    let noise =
        (0..40_000_u32).map(|it| Cell::new(crc32fast::hash(&it.to_le_bytes()) as usize % 20, [false; 3]));
    pack.world.layers[0].cells = noise.collect();
    (pack.world.width, pack.world.height, pack.world.walkable) = (200, 200, vec![true; 40_000]);
    pack.maps.truncate(1);
    let alone = pack.to_bytes().unwrap().len();
    pack.layouts.push(World { atlases: Vec::new(), tiles: Vec::new(), ..pack.world.clone() });
    pack.layouts[2].layers[0].cells[7] = Cell::EMPTY;
    assert!(pack.to_bytes().unwrap().len() < alone + alone / 20);
}

#[test]
fn a_wrong_layout_crossing_or_thing_is_refused() {
    let faults: [fn(&mut Pack); 8] = [
        |it| it.maps[1].layout = Some(2),
        |it| it.layouts[0].tile_size = [8, 8],
        |it| it.layouts[1].layers[0].cells[0] = Cell::new(20, [false; 3]),
        |it| it.maps[1].crossings = Some(vec![[Pos::new(1, 1), Pos::new(1, 0)].into()]),
        |it| it.maps[2].things[0].id = "ada".into(),
        |it| it.maps[2].things[0].place.x = 1,
        |it| it.maps[2].things[0].pages.clear(),
        |it| it.maps[2].things[0].kind = ThingKind::Duellist,
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        let mut pack = stacked();
        fault(&mut pack);
        assert!(pack.verify().is_err(), "fault {index}");
    }
}

#[test]
fn format_1_opens() {
    let pack = Pack::from_bytes(FORMAT_1).unwrap();
    assert_eq!((pack.title.as_str(), pack.world, pack.maps), ("Small", small().world, small().maps));
}

#[test]
fn format_2_opens() {
    let pack = Pack::from_bytes(FORMAT_2).unwrap();
    assert_eq!((pack.special_letters(), &pack), (vec!['á', 'ç'], &varied()));
}

#[test]
fn a_question_that_cannot_be_asked_is_refused_even_with_a_right_checksum() {
    let mut pack = small();
    pack.maps[0].opponents[0].questions[0]
        .set_body(Body::new(RichText::literal("How far?"), Number::new("far")));
    assert!(is_damaged(&unchecked(&pack)));
}

#[test]
fn a_newer_format_and_another_kind_of_file_are_told_apart() {
    let mut newer = FORMAT_1.to_vec();
    newer[SIGNATURE.len()] = 3;
    assert_eq!(Pack::from_bytes(&newer), Err(PackError::Newer(3)));
    assert_eq!(Pack::from_bytes(b"question,answer"), Err(PackError::NotAPack));
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    for index in 0..FORMAT_1.len() {
        let mut changed = FORMAT_1.to_vec();
        changed[index] ^= 0x10;
        assert!(
            Pack::from_bytes(&changed).is_err() && Pack::from_bytes(&FORMAT_1[..index]).is_err(),
            "{index}"
        );
    }
}

#[test]
fn a_short_body_is_refused_even_with_a_right_checksum() {
    let body = &FORMAT_1[SIGNATURE.len() + 8..];
    assert!([0, 1, body.len() / 2].iter().all(|&length| is_damaged(&frame(&body[..length]))));
}

#[test]
fn a_wrong_index_is_refused_even_with_a_right_checksum() {
    let faults: [fn(&mut Pack); 10] = [
        |it| it.id = "../saves".into(),
        |it| it.maps[0].theme = 1,
        |it| it.maps[0].opponents[0].place.x = 2,
        |it| it.maps[0].opponents[0].questions[0].answer = 2,
        |it| it.world.tiles.truncate(19),
        |it| it.world.tiles[0].frames[0].rect[0] = u32::MAX,
        |it| it.world.walkable.truncate(3),
        |it| it.world.atlases[0].height = 17,
        |it| it.world.layers = vec![it.world.layers[0].clone(); limits::LAYERS + 1],
        |it| it.world.layers[0].cells = vec![Cell::EMPTY; 1024 * 1024 + 1],
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        let mut pack = small();
        fault(&mut pack);
        assert!(pack.to_bytes().is_err() && is_damaged(&unchecked(&pack)), "fault {index}");
    }
}

/// A file whose CBOR is `start` and then `mebibytes` MiB of `byte`.
fn bomb(start: &[u8], byte: u8, mebibytes: usize) -> Vec<u8> {
    let filler = vec![byte; blocks::BLOCK_BYTES];
    let first = blocks::deflate(&[start, &filler[start.len()..]].concat());
    frame(&[first, blocks::deflate(&filler).repeat((mebibytes << 20) / filler.len())].concat())
}

#[test]
fn a_bomb_of_bytes_is_too_large() {
    // {"font": a string of 2 GiB}
    assert_eq!(Pack::from_bytes(&bomb(b"\xa1\x64font\x5a\x80\0\0\0", 0, 300)), Err(PackError::TooLarge));
}

#[test]
fn a_bomb_of_tiny_values_is_too_large() {
    // {"world": {"walkable": [true, true, ...
    assert_eq!(
        Pack::from_bytes(&bomb(b"\xa1\x65world\xa1\x68walkable\x9f", 0xf5, 20)),
        Err(PackError::TooLarge)
    );
}

#[test]
fn endless_nesting_is_damage() {
    assert!(is_damaged(&bomb(b"\xa1\x61x", 0x81, 1)));
}
