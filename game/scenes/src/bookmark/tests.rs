use std::path::Path;
use std::sync::Arc;

use pokelenny_pack::{Goal, Preset};
use pokelenny_pipeline::project::Project;
use pokelenny_rules::quiz::{Command, Direction, Phase};

use super::*;
use crate::save::Score;

/// The shipped game cut down to three questions for each opponent, as won by somebody who is right 6 times in 10.
fn played(maps: usize) -> (Save, Run) {
    let project = Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let mut pack = pokelenny_pipeline::build(&project).pack.unwrap();
    pack.maps.truncate(maps);
    pack.maps.iter_mut().flat_map(|it| &mut it.opponents).for_each(|it| it.questions.truncate(3));
    (pack.quiz.preset, pack.quiz.goal) = (Preset::Classroom, Goal::EveryOpponent);
    let mut run = Run::new(Arc::new(pack), "Chandra Mukhopadhyay", History::default(), 1);
    let mut answers = 0;
    while run.phase() != Phase::Victory {
        let route = (run.phase() == Phase::Walking)
            .then(|| run.route_to_opponent().or(run.route_across(Direction::South)));
        let commands = match (route.flatten(), run.round().filter(|_| run.phase() == Phase::Asking)) {
            (Some(way), _) => Vec::from_iter(
                way.iter().map(|&it| Command::Step(it)).chain([Command::Challenge(way[way.len() - 1])]),
            ),
            (_, Some((_, round, question))) => {
                answers += 1_u32;
                let is_wrong = answers.wrapping_mul(2_654_435_761) >> 16 & 1023 < 410;
                vec![Command::Answer((round.key(question) + usize::from(is_wrong)) % question.choices.len())]
            }
            _ => vec![Command::Proceed],
        };
        assert!(commands.into_iter().filter(|&it| run.apply(it).is_ok()).count() > 0);
    }
    let score = |number| Score {
        run: number,
        name: run.name().into(),
        level: number,
        points: u64::from(number) * 7_919,
        preset: None,
    };
    let (quiz_scores, reaper_scores) = ((1..=10).map(score).collect(), (11..=20).map(score).collect());
    let (quiz, history) = (Some(run.save()), run.history().clone());
    let (id, name) = ("5d1c09be5d1c09be".to_owned(), run.name().to_owned());
    (Save { id, name, quiz, history, quiz_scores, reaper_scores, ..Save::default() }, run)
}

fn resumed(pack: Pack, text: &str) -> Run {
    let save = read(&pack, text).unwrap();
    Run::restore(Arc::new(pack), save.quiz.as_ref().unwrap(), save.history)
}

#[test]
fn a_game_of_300_questions_fits_in_4096_characters_and_outlives_a_correction() {
    let (save, run) = played(10);
    assert_eq!(run.history().players[run.name()].len(), 300);
    assert_eq!(read(run.pack(), &write(&save, &run, 64_000).unwrap()), Ok(save.clone()));
    let text = write(&save, &run, 4_096).unwrap();
    println!("{} characters", text.len());
    assert_eq!(read(run.pack(), &text).unwrap().quiz_scores, save.quiz_scores);

    let mut corrected = Pack::clone(run.pack());
    corrected.maps[0].opponents.reverse();
    corrected.maps[1].opponents[0].questions.rotate_left(1);
    let again = resumed(corrected, &text);
    assert_eq!(
        (&again.history().players, &again.history().opponents),
        (&run.history().players, &run.history().opponents)
    );
    assert_eq!((again.xp(), again.hp(), again.pos(), again.has_won()), (run.xp(), run.hp(), run.pos(), true));
}

#[test]
fn with_less_room_less_is_kept_and_nothing_is_cut() {
    let (save, run) = played(29);
    let kept = |room| {
        let text = write(&save, &run, room)?;
        let again = resumed(Pack::clone(run.pack()), &text);
        assert!(text.len() <= room && (again.xp(), again.level()) == (run.xp(), run.level()));
        Some((!again.history().opponents.is_empty(), !again.history().players[run.name()].is_empty()))
    };
    assert_eq!(
        [9_000, 4_096, 1_200, 100].map(kept),
        [Some((true, true)), Some((true, false)), Some((false, false)), None]
    );

    let text = write(&save, &run, 4_096).unwrap();
    assert!((0..text.len()).step_by(7).all(|end| read(run.pack(), &text[..end]) == Err(Unreadable::Damaged)));
    assert_eq!(read(run.pack(), "2:whatever"), Err(Unreadable::Newer));
}

#[test]
fn version_1_opens_whole() {
    let mut pack =
        Pack::from_bytes(include_bytes!("../../../../pipeline/pack/tests/fixtures/format-1.pack")).unwrap();
    pack.id = "rivers".to_owned();
    let save = read(&pack, include_str!("../../tests/fixtures/bookmark-v1.txt").trim()).unwrap();
    let record = save.history.question("Robin", "sum");
    assert_eq!(
        (record.attempts, record.misses, record.missed_first, record.missed_last),
        (3, 1, true, false)
    );
    assert_eq!((save.history.opponent("ada").encounters, save.history.opponent("ada").wins), (2, 1));
    assert_eq!((save.millis, save.quiz_scores[0].points), (95_000, 30));
}
