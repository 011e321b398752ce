use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::*;
use crate::{Body, RichText};

fn texts(list: &str) -> Vec<RichText> {
    list.split(',').map(RichText::from_markup).collect()
}

fn typing(task: impl Into<Task>) -> impl Fn(&str) -> Grade {
    let task = task.into();
    move |text| grade(&task, &Response::Text(text.to_owned()))
}

fn number(value: &str, tolerance: &str, unit: &str) -> Number {
    Number { value: value.into(), tolerance: tolerance.into(), unit: unit.into() }
}

fn deal(task: &Task, seed: u64) -> Deal {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    task.deal(|it| it.shuffle(&mut rng))
}

fn body(task: impl Into<Task>) -> Body {
    let task = task.into();
    let gaps = if let Task::Gaps(it) = &task { it.gaps.len() } else { 0 };
    Body::new(RichText::from_markup(format!("Well?{}", "<gap>".repeat(gaps))), task)
}

#[test]
fn typed_text_is_compared_as_people_mean_it() {
    let grade = typing(Typed::new(["Côte d'Ivoire", "Straße"]));
    for text in ["  côte   d’ivoire. ", "Co\u{302}te d'Ivoire", "ＣÔＴＥ d'Ivoire", "STRASSE"] {
        assert_eq!(grade(text), Grade::Right, "{text}");
    }
    assert_eq!(["cote d'ivoire", "Côte d'Ivoir", "Côte d'Iviore"].map(&grade), [Grade::Almost; 3]);
    assert_eq!(["Ghana", " "].map(grade), [Grade::Wrong, Grade::Unfinished]);
}

#[test]
fn a_short_word_a_digit_or_a_power_is_never_almost_right() {
    assert_eq!(
        ["car", "apollo 12", "x2"].map(typing(Typed::new(["cat", "Apollo 11", "x²"]))),
        [Grade::Wrong; 3]
    );
}

#[test]
fn case_and_stars_count_as_the_question_says() {
    let cased = Typed { case_counts: true, ..Typed::new(["Co"]) };
    assert_eq!(["Co", "CO"].map(typing(cased)), [Grade::Right, Grade::Wrong]);
    let wild = typing(Typed { wildcards: true, ..Typed::new(["*fuel*air", r"2\*3"]) });
    assert_eq!(
        ["Fuel and air", "2*3", "2+3", "air, fuel"].map(wild),
        [Grade::Right, Grade::Right, Grade::Wrong, Grade::Wrong]
    );
    assert_eq!(typing(Typed::new(["a*"]))("abc"), Grade::Wrong);
}

#[test]
fn a_number_may_be_written_in_many_ways() {
    for (value, spellings) in [
        (
            "1500.5",
            &[
                "1500,5",
                "1,500.5",
                "1.500,5",
                "1 500,50",
                "1'500.5",
                "3001/2",
                "1500 1/2",
                "1500½",
                "+1.5005E3",
            ][..],
        ),
        ("-0.25", &["−0,25", "–.25", "- 1/4", "1/-4", "-25e-2", "-2.5 × 10⁻¹", "-٠٫٢٥"]),
        ("6.02e23", &["6.02 x 10^23", "6,02·10²³", "602000000000000000000000"]),
        ("1000", &["1,000", "1.000", "1000.", "10^3", "10³", "１０００"]),
        ("1", &["1,000", "1.000"]),
        ("1234567", &["12,34,567"]),
    ] {
        for text in spellings {
            assert_eq!(typing(Number::new(value))(text), Grade::Right, "{text}");
        }
    }
    for text in ["ten", "1/0", "1,2,3", "1e999", "--1", "1 2", ".", "5 kg", "2³", "1_0"] {
        assert_eq!(typing(Number::new("1"))(text), Grade::NotANumber, "{text}");
    }
    assert_eq!(typing(Number::new("125"))("0,125"), Grade::Wrong);
}

#[test]
fn a_tolerance_is_exact_and_includes_its_ends() {
    let grade = typing(number("0.3", "0.1", "m²"));
    assert_eq!(["0.2", "0.4", "0.4 m²"].map(&grade), [Grade::Right; 3]);
    assert_eq!(["0.19999999999999999999", "0.40000000000000000001"].map(grade), [Grade::Wrong; 2]);
    assert_eq!(Number::between("-1", "0,5"), Some(number("-0.25", "0.75", "")));
    assert_eq!(
        ["2/6", "3.141", "1,000"].map(Number::standard),
        [Some("1/3".into()), Some("3.141".into()), None]
    );
}

#[test]
fn equal_partners_are_offered_once_and_are_interchangeable() {
    let task = Task::from(Matching::new(texts("cat,cod,cow").into_iter().zip(texts("mammal,fish,mammal"))));
    assert_eq!(deal(&task, 1).offered.len(), 2);
    let pairs = |it: &[usize]| grade(&task, &Response::Pairs(it.iter().copied().enumerate().collect()));
    assert_eq!(
        [pairs(&[2, 1, 0]), pairs(&[1, 0, 2]), pairs(&[0, 1])],
        [Grade::Right, Grade::Wrong, Grade::Unfinished]
    );
}

#[test]
fn the_worst_gap_decides() {
    let task =
        Task::from(Gaps::new(vec![Gap::Typed(Typed::new(["freezes"])), Gap::Number(Number::new("0"))]));
    let filled = |it: [&str; 2]| {
        grade(&task, &Response::Gaps(it.map(|it| Filling::Text(it.into())).into_iter().enumerate().collect()))
    };
    let given = [["freezes", "0"], ["frezes", "0"], ["frezes", "1"], ["boils", "nil"], ["", "0"]];
    assert_eq!(
        given.map(filled),
        [Grade::Right, Grade::Almost, Grade::Wrong, Grade::NotANumber, Grade::Unfinished]
    );
}

#[test]
fn each_fault_has_its_code_and_place() {
    let pairs = |stems, partners| Matching::new(texts(stems).into_iter().zip(texts(partners)));
    for (body, code, part) in [
        (Body::new(RichText::from_markup("<b> </b>"), Typed::new(["a"])), "empty-text", Part::Prompt),
        (Body::new(RichText::from_markup("<gap>"), Typed::new(["a"])), "bad-gap", Part::Prompt),
        (
            Body::new(RichText::literal("a"), Gaps::new(vec![Gap::Typed(Typed::new(["a"]))])),
            "bad-gap",
            Part::Prompt,
        ),
        (
            Body::new(RichText::from_markup("<img src=\"a\">".repeat(17)), Typed::new(["a"])),
            "limit",
            Part::Prompt,
        ),
        (body(Single::new(texts("a"), 0)), "choice-count", Part::List),
        (body(Single::new(texts("a b,a  b"), 0)), "equal-choices", Part::Entry(1)),
        (body(Multiple::new(texts("a,b"), [])), "missing-key", Part::Key),
        (body(Typed { wildcards: true, ..Typed::new(["*"]) }), "missing-key", Part::Entry(0)),
        (body(number("1,000", "", "")), "bad-number", Part::Key),
        (body(number("1", "-1", "")), "bad-number", Part::Tolerance),
        (body(Order::new(texts(&format!("a,{}", "b".repeat(501))))), "limit", Part::Entry(1)),
        (body(pairs("a,b", "c,c")), "equal-choices", Part::List),
        (body(Gaps::new(vec![Gap::Typed(Typed::default())])), "missing-key", Part::Entry(0)),
    ] {
        assert_eq!(
            body.faults().iter().map(|it| (it.code(), it.part)).collect::<Vec<_>>(),
            [(code, part)],
            "{body:?}"
        );
    }
    assert_eq!(body(Single::new(texts("if a:\n  b,if a:\nb"), 0)).faults(), []);
}

#[test]
fn a_change_of_kind_keeps_what_it_can() {
    let single = Body::new(RichText::literal("___ is red."), Single::new(texts("Venus,Mars"), 1));
    assert_eq!(single.with_kind(Kind::Typed).task, Typed::new(["Mars"]).into());
    assert_eq!(single.with_kind(Kind::Order).task, Order::new(texts("Venus,Mars")).into());
    for kind in [Kind::Multiple, Kind::Gaps] {
        let changed = single.with_kind(kind);
        assert_eq!((changed.faults(), changed.with_kind(Kind::Single)), (vec![], single.clone()));
    }
}

fn task() -> impl Strategy<Value = Task> {
    let list = |most| {
        prop::collection::btree_set("[a-cé]{1,3}", 2..=most)
            .prop_map(|it| it.iter().map(|it| RichText::literal(it)).collect::<Vec<_>>())
    };
    let single = move |most| {
        (list(most), any::<usize>()).prop_map(|(it, key)| Single::new(it.clone(), key % it.len()))
    };
    let typed = || {
        (prop::collection::vec(r"[a-cÉß*.\\ ]{0,4}x[a*. ]{0,3}", 1..3), any::<[bool; 2]>())
            .prop_map(|(accepted, [case_counts, wildcards])| Typed { accepted, case_counts, wildcards })
    };
    let numbers = || {
        (r"-?[0-9]{1,5}(\.[0-9]{1,4})?(e-?[0-9]{1,2})?", "[0-9]?").prop_map(|it| number(&it.0, &it.1, "m"))
    };
    let gap = prop_oneof![
        single(30).prop_map(Gap::Single),
        typed().prop_map(Gap::Typed),
        numbers().prop_map(Gap::Number)
    ];
    prop_oneof![
        single(12).prop_map(Task::from),
        (list(12), 1..4usize)
            .prop_map(|(it, step)| Multiple::new(it.clone(), (0..it.len()).step_by(step)).into()),
        typed().prop_map(Task::from),
        numbers().prop_map(Task::from),
        list(12).prop_map(|it| Order::new(it).into()),
        (list(20), list(6), 1..6usize).prop_map(|(stems, mut partners, kept)| {
            let decoys = partners.split_off(kept.min(partners.len()));
            Matching { decoys, ..Matching::new(stems.into_iter().zip(partners.into_iter().cycle())) }.into()
        }),
        prop::collection::vec(gap, 1..8).prop_map(|it| Gaps::new(it).into()),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 600, failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_key_is_right_however_the_task_is_dealt(task in task(), seed: u64) {
        prop_assert_eq!(body(task.clone()).faults(), []);
        let deal = deal(&task, seed);
        let key = task.key(&deal);
        prop_assert!(task.allows(&deal) && deal.admits(&key));
        prop_assert_eq!(grade(&task, &key), Grade::Right);
        let recalled = task.recall(&task.describe(&key));
        prop_assert_eq!(recalled.map(|it| grade(&task, &it)), Some(Grade::Right));
        let summary = task.summary();
        prop_assert!(summary.key.iter().all(|it| summary.choices.contains(it)));
    }

    #[test]
    fn only_the_key_is_right_wherever_it_is_shown(task in task(), seed: u64) {
        let deal = deal(&task, seed);
        let responses = match task.kind() {
            Kind::Single => deal.offered.iter().map(|&it| Response::Choice(it)).collect(),
            Kind::Multiple => (1..deal.offered.len()).map(|it| Response::Choices(deal.offered[..it].iter().copied().collect())).collect(),
            Kind::Order => vec![Response::Order(deal.offered.clone())],
            Kind::Match => vec![Response::Pairs(deal.asked.iter().copied().zip(deal.offered.iter().copied().cycle()).collect())],
            _ => Vec::new(),
        };
        for response in responses {
            prop_assert_eq!(grade(&task, &response), Grade::right_if(response == task.key(&deal)));
        }
    }

    #[test]
    fn another_tasks_deal_or_response_never_panics(task in task(), other in task(), seed: u64, text in r"[0-9 ,./ex^×⁻²½-]{0,12}") {
        let deal = deal(&other, seed);
        for kind in Kind::ALL {
            let draft = body(task.clone()).with_kind(*kind).task;
            prop_assert_eq!(draft.kind(), *kind);
            draft.allows(&deal);
            for response in [other.key(&deal), draft.key(&deal), Response::Text(text.clone())] {
                let is_described = !draft.describe(&response).is_empty();
                prop_assert!(is_described || !grade(&draft, &response).is_answer());
            }
        }
    }
}
