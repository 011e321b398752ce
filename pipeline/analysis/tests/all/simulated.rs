//! Classes whose pupils answer as item response theory has it, with misconceptions.

use pokelenny_analysis::{Class, Player};
use pokelenny_pack::{Body, Question, RichText, Single};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The first is true, and the second is a misconception.
pub(crate) const CHOICES: [&str; 4] = ["a", "b", "c", "d"];

pub(crate) struct Simulated {
    pub(crate) class: Class,
    /// For each pupil and question, the choices that they gave, in order.
    pub(crate) answers: Vec<Vec<Vec<usize>>>,
}

pub(crate) fn question(index: usize, key: usize) -> Question {
    let task = Single::new(CHOICES.map(RichText::literal).into(), key);
    let mut question =
        Question::new(format!("q{index}"), Body::new(RichText::literal(&format!("{index}?")), task));
    question.topic = format!("Topic {}", index / 10);
    question
}

/// A class that has met nine in ten of the questions, which have these `keys`. After a miss, half try again.
pub(crate) fn class(seed: u64, pupils: usize, keys: &[usize]) -> Simulated {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let normal = |rng: &mut Xoshiro256PlusPlus| (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0;
    // How hard each is, and how many of those who do not know it the misconception draws.
    let items: Vec<_> = keys.iter().map(|_| (normal(&mut rng) - 0.5, rng.random_range(0.0..0.6))).collect();
    let questions: Vec<_> = keys.iter().enumerate().map(|(index, &key)| question(index, key)).collect();
    let mut simulated = Simulated { class: Class::default(), answers: Vec::new() };
    simulated.class.grade_by(questions.iter().map(|it| ("Reed", it)));
    for pupil in 0..pupils {
        let player = simulated.class.add(Player::new(format!("id{pupil}"), format!("Pupil {pupil:04}")));
        let (ability, mut row) = (normal(&mut rng), vec![Vec::new(); keys.len()]);
        for (index, &(difficulty, lure)) in items.iter().enumerate() {
            let knows = 1.0 / (1.0 + f64::exp(1.7 * (difficulty - ability)));
            let mut goes_on = rng.random_bool(0.9);
            while goes_on {
                let choice = match () {
                    () if rng.random_bool(knows) => 0,
                    () if rng.random_bool(lure) => 1,
                    () => rng.random_range(0..CHOICES.len()),
                };
                let (id, is_right) = (&questions[index].id, choice == keys[index]);
                simulated.class.answer(player, id, &[CHOICES[choice].to_owned()], is_right);
                row[index].push(choice);
                goes_on = !is_right && rng.random_bool(0.5);
            }
        }
        simulated.answers.push(row);
    }
    simulated
}
