//! What the teacher is told to do.

use pokelenny_analysis::{Analysis, Class, Player};

use crate::simulated::{self, CHOICES};

/// `--nocapture` prints the figures that the manual gives.
#[test]
fn planted_wrong_keys_are_found_with_few_false_alarms() {
    const CLASSES: u64 = 200;
    let (mut found, mut false_alarms) = (0, 0);
    for seed in 0..CLASSES {
        let mut keys = [0; 40];
        (keys[7], keys[23]) = (1 + seed as usize % 3, 1 + seed as usize / 3 % 3);
        let analysis = Analysis::of(&simulated::class(seed, 30, &keys).class);
        for doubt in &analysis.advice.doubtful_keys {
            let names_the_truth = analysis.questions[doubt.question].answers[doubt.answer].text == CHOICES[0];
            found += u64::from(keys[doubt.question] != 0 && names_the_truth);
            false_alarms += u64::from(keys[doubt.question] == 0);
        }
    }
    println!("found {found} of {}; {false_alarms} false alarms among {}", CLASSES * 2, CLASSES * 38);
    assert!(found >= CLASSES * 2 * 3 / 4 && false_alarms <= CLASSES / 2, "{found}, {false_alarms}");
}

/// Ten pupils on three topics of ten questions each. `misses` says who gets which wrong; no two agree on much.
fn analysis(misses: impl Fn(usize, usize) -> bool) -> Analysis {
    let (mut class, questions) =
        (Class::default(), Vec::from_iter((0..30).map(|it| simulated::question(it, 0))));
    class.grade_by(questions.iter().map(|it| ("Reed", it)));
    for pupil in 0..10 {
        let player = class.add(Player::new("", format!("Pupil {pupil}")));
        for (index, question) in questions.iter().enumerate() {
            let choice = if misses(pupil, index) { 1 + pupil % 3 } else { 0 };
            class.answer(player, &question.id, &[CHOICES[choice].to_owned()], choice == 0);
        }
    }
    Analysis::of(&class)
}

#[test]
fn a_weak_topic_leads_and_then_single_questions_of_other_topics() {
    let advice = analysis(|pupil, question| match question {
        10..20 => (pupil + question) % 2 == 0 || question == 14,
        3 => pupil < 8,
        25 => pupil < 6,
        27 => pupil < 4,
        _ => false,
    })
    .advice;
    let lessons = Vec::from_iter(advice.teach_again.iter().map(|it| (it.topic.as_deref(), it.questions[0])));
    assert_eq!(lessons, [(Some("Topic 1"), 14), (None, 3), (None, 25)]);
}

#[test]
fn a_pupil_far_behind_is_named_with_their_weakest_topic() {
    let advice = analysis(|pupil, question| pupil == 4 && question >= 18).advice;
    let struggles = Vec::from_iter(advice.need_help.iter().map(|it| (it.player, it.weakest_topic)));
    assert_eq!((struggles, advice.teach_again), (vec![(4, Some(2))], vec![]));
}
