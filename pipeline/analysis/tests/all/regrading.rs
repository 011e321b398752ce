//! A corrected key changes the past, and players can be merged.

use pokelenny_analysis::{Analysis, Class, Mark, Player, accepting};
use pokelenny_pack::{Body, Matching, Multiple, Number, Order, Question, RichText, Single, Task, Typed};

fn texts<const N: usize>(texts: [&str; N]) -> Vec<RichText> {
    texts.map(RichText::literal).into()
}

fn parts(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|&it| it.to_owned()).collect()
}

/// The mark of one who gave `given`, which was wrong then, once the question is `task`.
fn regraded(given: &[&str], task: Task) -> Mark {
    let mut class = Class::default();
    let player = class.add(Player::new("a", "Al"));
    class.answer(player, "q", &parts(given), false);
    class.grade_by([("Reed", &Question::new("q", Body::new(RichText::literal("?"), task)))]);
    Analysis::of(&class).players[0].marks[0]
}

#[test]
fn accepting_an_answer_makes_it_right_in_the_past() {
    let cases: [(Task, &[&str]); 5] = [
        (Single::new(texts(["Nile", "Niger"]), 0).into(), &["Niger"]),
        (Multiple::new(texts(["2", "3", "4"]), [0]).into(), &["2", "3"]),
        (Typed::new(["Mediterranean"]).into(), &["the Med"]),
        (Number::new("9.8").into(), &["10"]),
        (Order::new(texts(["egg", "pupa", "larva"])).into(), &["egg", "larva", "pupa"]),
    ];
    for (task, given) in cases {
        assert_eq!(regraded(given, task.clone()), Mark::Wrong, "{given:?}");
        assert_eq!(regraded(given, accepting(&task, &parts(given)).unwrap()), Mark::Right, "{given:?}");
    }
}

#[test]
fn a_response_follows_its_text_and_not_its_position() {
    assert_eq!(regraded(&["Nile"], Single::new(texts(["Congo", "Niger", "Nile"]), 2).into()), Mark::Right);
    let pairs = Matching::new(texts(["Cairo", "Rome"]).into_iter().zip(texts(["Nile", "Tiber"])));
    assert_eq!(regraded(&["Rome → Tiber", "Cairo → Nile"], pairs.into()), Mark::Right);
    assert_eq!(regraded(&["Nile"], Single::new(texts(["The Nile", "Niger"]), 0).into()), Mark::Wrong);
}

#[test]
fn namesakes_are_both_shown_until_they_are_merged() {
    let mut class = Class::default();
    let [first, second] = ["a", "b"].map(|id| class.add(Player::new(id, "Sam")));
    class.answer(first, "q", &parts(&["no"]), false);
    class.answer(second, "q", &parts(&["yes"]), true);
    let rows = |class: &Class| {
        Vec::from_iter(Analysis::of(class).players.into_iter().map(|it| (it.name, it.marks[0])))
    };
    assert_eq!(rows(&class), [("Sam".into(), Mark::Wrong), ("Sam (2)".into(), Mark::Right)]);
    class.merge(first, second);
    assert_eq!(rows(&class), [("Sam".into(), Mark::Learnt)]);
}
