//! A game whose first encounter asks one question of each kind. The browser tests use it too.

use std::sync::Arc;

use pokelenny_pack::{
    Body, Gap, Gaps, Matching, Multiple, Number, Order, Pack, RichText, Single, Task, Typed,
};
use pokelenny_rules::quiz::{Command, Direction, Run};
use serde_json::{Value, json};

fn texts(words: &str) -> Vec<RichText> {
    words.split(' ').map(RichText::literal).collect()
}

fn bodies() -> [Body; 7] {
    let mut number = Number::new("-40");
    number.unit = "°C".to_owned();
    let gaps = vec![Gap::Single(Single::new(texts("boils melts"), 0)), Gap::Typed(Typed::new(["gas"]))];
    let tasks: [(_, Task); 7] = [
        ("Which is <b>last</b>?", Single::new(texts("a b c d e f g h i j k l"), 11).into()),
        ("Which are even?", Multiple::new(texts("2 4 5"), [0, 1]).into()),
        ("What is summer in French?", Typed::new(["été"]).into()),
        ("Where do the two scales meet?", number.into()),
        ("Put the shortest first.", Order::new(texts("Second Minute Hour")).into()),
        ("Match the young.", Matching::new(texts("Cat Dog").into_iter().zip(texts("Kitten Puppy"))).into()),
        ("Hot water <gap> into a <gap>.", Gaps::new(gaps).into()),
    ];
    tasks.map(|(prompt, task)| Body::new(RichText::from_markup(prompt), task))
}

/// Gives every opponent of `pack` the seven questions, and has them all asked.
pub(crate) fn fill(pack: &mut Pack) {
    pack.maps.truncate(1);
    (pack.quiz.questions_per_encounter, pack.quiz.right_answers_to_win) = (7, 7);
    for opponent in &mut pack.maps[0].opponents {
        opponent.questions.resize(7, Default::default());
        for (index, (question, body)) in opponent.questions.iter_mut().zip(bodies()).enumerate() {
            question.id = format!("{}-{index}", opponent.id);
            question.set_body(body);
        }
    }
}

/// A save at the first of the questions. They come in the order above, with all that they offer reversed.
pub(crate) fn save(pack: &Pack) -> Value {
    let mut run = Run::starting_at(Arc::new(pack.clone()), "Robin", 0, Some(0), 1);
    assert!(Direction::ALL.into_iter().any(|way| run.apply(Command::Challenge(way)).is_ok()));
    let round = |question: &pokelenny_pack::Question| {
        let deal = question.body().task.deal(<[usize]>::reverse);
        json!({
            "question": question.id, "order": deal.offered, "asked": deal.asked, "lists": deal.lists,
            "bonus": false, "answer": null,
        })
    };
    let mut quiz = json!(run.save());
    quiz["encounter"]["rounds"] = pack.maps[0].opponents[0].questions.iter().map(round).collect();
    json!({
        "format": 2, "name": "Robin", "settings": {"reduced_motion": true}, "seen_quiz_tutorial": true,
        "quiz": quiz, "quiz_number": 1, "quiz_scores": [], "history": run.history(), "reaper_scores": [],
        "reaper": {"name": "", "number": 0, "seen_tutorial": false},
    })
}

/// Whether each question that `save` has an answer to was answered rightly.
pub(crate) fn verdicts(save: &Value) -> Vec<bool> {
    let rounds = save["quiz"]["encounter"]["rounds"].as_array().into_iter().flatten();
    rounds.filter_map(|round| round["answer"][1].as_bool()).collect()
}
