//! Every kind of question is exported to a sheet, and reads back the same.

use pokelenny_pack::{
    Block, Body, Gaps, Inline, Matching, Multiple, Number, Order, Shuffle, Single, Style, Typed,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::sheet_cells::gif;
use super::*;
use crate::{Format, export, export_with_warnings};

/// What means something in a cell, with a space between each and the next.
const SIGNS: &str = "= -> => → | * [ ] [[ ]] ___ ; , { } {case} {never} &# &#124; &lt; ± .. ' \" $ \\( <b> <gap> ``` _x000D_ \
    A A. B) 1 007 1/2 true - a.png é 水 word All\u{a0}of\u{a0}the\u{a0}above";

fn words() -> impl Strategy<Value = String> {
    let piece =
        prop_oneof![6 => select(SIGNS.split(' ').collect::<Vec<_>>()), 2 => Just(" "), 1 => Just("\n")];
    vec(piece, 1..4)
        .prop_map(|it| it.concat().trim().to_owned())
        .prop_filter("is not blank", |it| !it.is_empty())
}

fn inline() -> impl Strategy<Value = Inline> {
    let styled = |(text, switch): (String, u8)| {
        let mut style = Style::default();
        (style.bold, style.italic, style.underline) = (switch == 0, switch == 1, switch == 2);
        (style.raised, style.lowered, style.code) = (switch == 3, switch == 4, switch == 5);
        Inline::Text { text, style }
    };
    prop_oneof![
        20 => (words(), 0..12_u8).prop_map(styled),
        1 => Just(Inline::Formula { tex: "[a|b]=c".into(), display: false }),
        1 => words().prop_map(|alt| Inline::Picture { file: "pictures/dot.gif".into(), alt }),
    ]
}

fn text() -> impl Strategy<Value = RichText> {
    let line = || vec(inline(), 1..3);
    prop_oneof![
        20 => line().prop_map(|it| vec![Block::Text(it)]),
        1 => words().prop_map(|it| vec![Block::Code(vec![Inline::plain(format!("  {it}"))])]),
        1 => (line(), vec(line(), 1..3)).prop_map(|(it, items)| vec![Block::Text(it), Block::List { numbered: true, items }]),
    ]
    .prop_map(|it| RichText::from_blocks(&it))
}

fn single() -> impl Strategy<Value = Single> {
    (vec(text(), 2..5), any::<Index>(), select(&[Shuffle::All, Shuffle::KeepLast, Shuffle::Never][..]))
        .prop_map(|(choices, key, shuffle)| {
            let mut single = Single::new(choices.clone(), key.index(choices.len()));
            single.shuffle = shuffle;
            single
        })
}

fn typed() -> impl Strategy<Value = Typed> {
    (vec(words(), 1..3), any::<[bool; 2]>()).prop_map(|(answers, [case_counts, wildcards])| {
        let mut typed = Typed::new(answers);
        (typed.case_counts, typed.wildcards) = (case_counts, wildcards);
        typed
    })
}

fn number() -> impl Strategy<Value = Number> {
    let values = select(&["0", "-2.5", "3,5", "1 1/2", "007", "6.02e23", "6 × 10²³"][..]);
    let units = prop_oneof![select(&["", "%", "m/s²", "e5", "$"][..]).prop_map(String::from), words()];
    (values, select(&["", "0.5"][..]), units).prop_map(|(value, tolerance, unit)| {
        let mut number = Number::new(value);
        (number.tolerance, number.unit) = (tolerance.into(), unit);
        number
    })
}

fn any_task() -> impl Strategy<Value = Task> {
    let gap = prop_oneof![
        single().prop_map(Gap::Single),
        typed().prop_map(Gap::Typed),
        number().prop_map(Gap::Number)
    ];
    let matching = |(pairs, decoys): (Vec<_>, _)| {
        let mut matching = Matching::new(pairs);
        matching.decoys = decoys;
        matching.into()
    };
    prop_oneof![
        single().prop_map(Task::from),
        (vec(text(), 3..5), vec(0..3_usize, 1..4))
            .prop_map(|(choices, key)| Multiple::new(choices, key).into()),
        typed().prop_map(Task::from),
        number().prop_map(Task::from),
        vec(text(), 2..5).prop_map(|it| Order::new(it).into()),
        (vec((text(), text()), 2..4), vec(text(), 0..2)).prop_map(matching),
        vec(gap, 1..3).prop_map(|it| Gaps::new(it).into()),
    ]
}

fn item(body: Body) -> Item {
    let has_picture = body.inlines().iter().any(|it| matches!(it, Inline::Picture { .. }));
    let pictures = has_picture.then(|| ("pictures/dot.gif".to_owned(), gif(1).into())).into_iter().collect();
    Item { id: Some("q1".into()), pictures, ..Item::new(body) }
}

fn any_item() -> impl Strategy<Value = Item> {
    let parts = (text(), any_task(), prop::option::of(text()), prop::option::of(words()));
    let whole = |(prompt, task, explanation, category): (RichText, Task, Option<RichText>, _)| {
        let gaps = if let Task::Gaps(it) = &task { it.gaps.len() } else { 0 };
        let gaps = (gaps > 0).then(|| Block::Text(vec![Inline::Gap; gaps]));
        let mut body =
            Body::new(RichText::from_blocks(&[prompt.blocks(), Vec::from_iter(gaps)].concat()), task);
        body.prompt = RichText::from_blocks(&body.prompt.blocks());
        body.explanation = explanation.unwrap_or_default();
        Item { category, ..item(body) }
    };
    parts.prop_map(whole).prop_filter("can be asked", |it| it.body().faults().is_empty())
}

fn assert_comes_back(items: &[Item]) {
    for format in [Format::Csv, Format::Xlsx] {
        let bank = read(export(items, format));
        assert_eq!(
            (&bank.skipped, &bank.warnings, bank.items.len()),
            (&vec![], &vec![], items.len()),
            "{format:?}"
        );
        for (back, item) in bank.items.into_iter().zip(items) {
            let pictures = if format == Format::Csv { item.pictures.clone() } else { back.pictures.clone() };
            assert_eq!(back.body(), item.body(), "{format:?}");
            assert_eq!(&Item { line: 0, pictures, ..back }, item, "{format:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_kind_comes_back(items in vec(any_item(), 1..3)) {
        assert_comes_back(&items);
    }
}

#[test]
fn the_largest_questions_come_back() {
    let texts = |range: std::ops::Range<usize>| {
        range.map(|it| RichText::literal(&format!("n{it}"))).collect::<Vec<_>>()
    };
    let mut matching = Matching::new(texts(0..50).into_iter().zip(texts(50..100)));
    matching.decoys = texts(100..150);
    let tasks: [Task; 3] =
        [matching.into(), Multiple::new(texts(0..12), [10, 11]).into(), Single::new(texts(0..12), 11).into()];
    assert_comes_back(&tasks.map(|it| item(Body::new(RichText::literal("Which?"), it))));
}

#[test]
fn dollars_on_both_sides_of_a_sign_make_no_formula() {
    let [dollar, other] = ["<b>$</b>", "a$"].map(RichText::from_markup);
    let pairs = Matching::new([(dollar.clone(), dollar.clone()), (other.clone(), other.clone())]);
    let gaps = Gaps::new(vec![Gap::Single(Single::new(vec![dollar, other], 0))]);
    let bodies =
        [Body::new(RichText::literal("Pair."), pairs), Body::new(RichText::from_markup("<gap>"), gaps)];
    assert_comes_back(&bodies.map(item));
}

#[test]
fn an_export_is_written_as_a_designer_would_write_it() {
    let mut items = read(examples_with("Lima")[0]).items;
    items.iter_mut().for_each(|it| it.id = Some("q1".into()));
    let csv = String::from_utf8(export(&items, Format::Csv)).unwrap().replace('"', "");
    for row in [
        "q1,,typed,What is the capital of Ukraine?,,,,,Kyiv | Kiev,",
        "q1,,match,Match the capitals.,Peru = Lima,Kenya = Nairobi,'= Oslo,,,",
        "q1,,gaps,Water ___ at 100 °C and ___ at 0 °C.,boils,*freezes | melts,,,,",
    ] {
        assert!(csv.lines().any(|it| it == row), "{csv}");
    }
}

#[test]
fn what_a_sheet_cannot_hold_is_said() {
    let mut item =
        item(Body::new(RichText::from_markup("<img src=\"pictures/dot.gif\">"), Typed::new(["red"])));
    let lost =
        |item: &Item, format| export_with_warnings(std::slice::from_ref(item), format, Path::new("a")).1;
    assert_eq!(lost(&item, Format::Xlsx), []);
    assert!(lost(&item, Format::Csv)[0].message.contains("only their names"));
    item.pictures.insert("pictures/dot.gif".into(), b"<svg/>".to_vec().into());
    assert!(lost(&item, Format::Xlsx)[0].message.contains("SVG"));
}

#[test]
fn the_text_of_a_sheet_with_no_column_for_markup_is_literal() {
    let header = "id,opponent,question,choice A,choice B,choice C,choice D,answer (letter),explanation";
    let bank = read(format!("{header}\nq1,Reed,<b>$x$</b> [a] ```,*a.png,b.png,,,B,&amp;"));
    let item = &bank.items[0];
    assert_eq!(shown(&bank), ["<b>$x$</b> [a] ``` | *a.png | *b.png"]);
    assert_eq!(
        (item.body().prompt.as_literal().as_ref(), item.explanation.as_str()),
        (Some(&item.prompt), "&amp;")
    );
}
