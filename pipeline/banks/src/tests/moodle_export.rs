//! Every kind goes to Moodle XML, QTI and GIFT and reads back the same, or a warning says what was lost.

use pokelenny_pack::{
    Block, Body, Gaps, Inline, Line, Matching, Multiple, Number, Order, Shuffle, Single, Style, Typed,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Format, export_with_warnings};

const PICTURE: &str = "pictures/a & b.png";

/// Pieces that mean something to HTML, XML, GIFT, a cloze field or TeX, parted by `|`.
const PIECES: &str = "=|~|#|{|}|:|::|//|%50%|->|####|[html]|[[1]]|{1:SA:=a}|&|&amp;|&#38;|<b>|</b>|<|>|]]>|\"|'|\\|n|\\(|\\)|$|\
    *|A) x|1|C#|é|水|word| |  |\u{a0}|\t|\n|\n\n";

fn words() -> impl Strategy<Value = String> {
    let joined = prop::collection::vec(select(PIECES.split('|').collect::<Vec<_>>()), 1..5);
    joined.prop_map(|it| it.concat().trim().to_owned()).prop_filter("is not blank", |it| !it.is_empty())
}

fn line() -> impl Strategy<Value = Line> {
    let styled = (words(), any::<[bool; 5]>()).prop_map(|(text, switches)| {
        let mut style = Style::default();
        [style.bold, style.italic, style.underline, style.raised, style.code] = switches;
        Inline::Text { text, style }
    });
    let formula = (select(vec![r"\frac{a}{b}", "x < y  & z", "a=b~c#"]), any::<bool>());
    let inline = prop_oneof![
        3 => words().prop_map(Inline::plain),
        2 => styled,
        1 => formula.prop_map(|(tex, display)| Inline::Formula { tex: tex.into(), display }),
        1 => Just(Inline::Picture { file: PICTURE.into(), alt: "A \"b\" <c>".into() }),
    ];
    prop::collection::vec(inline, 1..3)
}

fn rich() -> BoxedStrategy<RichText> {
    let lines = || prop::collection::vec(line(), 2);
    let block = prop_oneof![
        words().prop_map(|it| Block::Code(vec![Inline::plain(format!("  {it}"))])),
        (any::<bool>(), lines()).prop_map(|(numbered, items)| Block::List { numbered, items }),
        prop::collection::vec(lines(), 1..3).prop_map(Block::Table),
    ];
    prop_oneof![
        2 => words().prop_map(|it| RichText::literal(&it)),
        2 => line().prop_map(|it| RichText::from_blocks(&[Block::Text(it)])),
        1 => (line(), block).prop_map(|(line, block)| RichText::from_blocks(&[Block::Text(line), block])),
    ]
    .boxed()
}

fn texts() -> impl Strategy<Value = Vec<RichText>> {
    prop::collection::vec(rich(), 2..5)
}

fn single(shuffles: Vec<Shuffle>) -> impl Strategy<Value = Single> {
    (texts(), any::<Index>(), select(shuffles)).prop_map(|(choices, key, shuffle)| {
        let mut task = Single::new(choices.clone(), key.index(choices.len()));
        task.shuffle = shuffle;
        task
    })
}

fn typed() -> impl Strategy<Value = Typed> {
    (prop::collection::vec(words(), 1..3), any::<[bool; 2]>()).prop_map(
        |(accepted, [case_counts, wildcards])| {
            let mut task = Typed::new(accepted);
            task.case_counts = case_counts;
            task.wildcards = wildcards && task.accepted.iter().any(|it| it.replace("\\*", "").contains('*'));
            task
        },
    )
}

fn number(units: Vec<&'static str>) -> impl Strategy<Value = Number> {
    let parts = (select(vec!["0", "-2.50", "6.02e23"]), select(vec!["", "0.1"]), select(units));
    parts.prop_map(|(value, tolerance, unit)| {
        let mut task = Number::new(value);
        (task.tolerance, task.unit) = (tolerance.into(), unit.into());
        task
    })
}

fn any_task() -> impl Strategy<Value = Task> {
    let gap = prop_oneof![
        single(vec![Shuffle::All, Shuffle::Never]).prop_map(Gap::Single),
        typed().prop_map(Gap::Typed),
        number(vec![""]).prop_map(Gap::Number)
    ];
    let partner = || prop_oneof![9 => words().prop_map(|it| RichText::literal(&it)), 1 => rich()];
    let matching = (prop::collection::vec((rich(), partner()), 2..4), prop::option::of(partner()));
    prop_oneof![
        single(vec![Shuffle::All, Shuffle::KeepLast, Shuffle::Never]).prop_map_into(),
        (texts(), 1..3_usize).prop_map(|(choices, right)| Multiple::new(choices, 0..right).into()),
        typed().prop_map_into(),
        number(vec!["", "m/s²", "<#>"]).prop_map_into(),
        texts().prop_map(|it| Order::new(it).into()),
        matching.prop_map(|(pairs, decoy)| {
            let mut task = Matching::new(pairs);
            task.decoys.extend(decoy);
            task.into()
        }),
        prop::collection::vec(gap, 1..3).prop_map(|it| Gaps::new(it).into()),
    ]
}

prop_compose! {
    fn item()(mut prompt in rich(), task in any_task(), explanation in prop::option::of(rich()), name in words()) -> Item {
        if let Task::Gaps(task) = &task {
            let blocks = RichText::from_markup(format!("{}{}", "<gap> is ".repeat(task.gaps.len()), prompt.markup())).blocks();
            prompt = RichText::from_blocks(&blocks);
        }
        let mut body = Body::new(prompt, task);
        body.explanation = explanation.unwrap_or_default();
        let has_picture = body.inlines().iter().any(|it| matches!(it, Inline::Picture { .. }));
        Item {
            id: Some("q1".into()),
            opponent: Some(name),
            category: Some("And/or".into()),
            pictures: has_picture.then(|| (PICTURE.into(), vec![1, 2, 3, 4].into())).into_iter().collect(),
            ..Item::new(body)
        }
    }
}

/// Whether reading would neither skip `item` nor stop its shuffle.
fn is_settled(item: &Item) -> bool {
    let cites = Shuffle::of(&item.choices) != Shuffle::All
        || Shuffle::is_cited(&item.explanation, item.choices.len());
    item.body().faults().is_empty() && !cites
}

/// What is read back, and the warnings of the export.
fn round_trip(item: &Item, format: Format) -> (Vec<Item>, Vec<String>) {
    let (bytes, losses) = export_with_warnings(std::slice::from_ref(item), format, Path::new("out"));
    let bank = if bytes.is_empty() { Bank::default() } else { read(&bytes) };
    assert_eq!((bank.skipped, bank.warnings), (vec![], vec![]), "{}", String::from_utf8_lossy(&bytes));
    (
        bank.items.into_iter().map(|it| Item { line: 0, ..it }).collect(),
        losses.iter().map(|it| it.message.clone()).collect(),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_kind_comes_back(item in item().prop_filter("could have been read", is_settled)) {
        prop_assert_eq!(round_trip(&item, Format::Moodle).0, std::slice::from_ref(&item));
        prop_assert_eq!(round_trip(&item, Format::Qti).0, std::slice::from_ref(&item));
        let (back, losses) = round_trip(&item, Format::Gift);
        if losses.iter().any(|it| it.contains("left out")) {
            prop_assert_eq!(back, []);
        } else if !losses.iter().any(|it| it.contains("right-hand side")) {
            prop_assert_eq!(back, [item]);
        }
    }
}

#[test]
fn each_loss_has_its_warning() {
    let ask = |prompt: &str, task: Task| Item::new(Body::new(RichText::from_markup(prompt), task));
    let mut metres = Number::new("3");
    metres.unit = "m".into();
    let gaps = Gaps::new(vec![Gap::Typed(Typed::new(["a"])), Gap::Number(metres.clone())]);
    for (item, format, words) in [
        (ask("Q", metres.into()), Format::Gift, "its unit"),
        (ask("Q", Order::new(["a", "b"].map(RichText::literal).into()).into()), Format::Gift, "left out"),
        (ask("<gap> <gap>", gaps.clone().into()), Format::Gift, "only one gap"),
        (ask("<gap> <gap>", gaps.into()), Format::Moodle, "a unit"),
        (ask("Q", Number::new("1/3").into()), Format::Moodle, "rounded"),
        (ask("<img src=\"a.png\">", Number::new("1").into()), Format::Gift, "pictures is missing"),
    ] {
        let losses = round_trip(&item, format).1;
        assert!(losses.len() == 1 && losses[0].contains(words), "{losses:?}");
    }
}

#[test]
fn the_shares_of_right_choices_are_ones_that_moodle_imports() {
    let known = ["100", "50", "33.33333", "25", "20", "16.66667", "14.28571", "12.5", "11.11111", "10", "5"];
    for count in 1..=12 {
        let task = Multiple::new(vec![RichText::default(); count], 0..count);
        let shares: Vec<String> = crate::moodle::answers::weights(&task).map(|it| it.1).collect();
        let total: f64 = shares.iter().map(|it| it.parse::<f64>().unwrap()).sum();
        assert!(
            (total - 100.0).abs() < 0.001 && shares.iter().all(|it| known.contains(&it.as_str())),
            "{shares:?}"
        );
    }
}
