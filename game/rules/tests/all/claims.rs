//! Claims of progress: every true one passes, and made-up ones do not.

use std::sync::Arc;

use pokelenny_pack::reaper::Upgrade;
use pokelenny_pack::{Preset, Progress};
use pokelenny_rules::quiz::Bots;
use pokelenny_rules::reaper::{Command, Event, Mode, Phase, Rulebook, Run};
use pokelenny_rules::{Impossible, check_claim};

use crate::quiz_world::{furnished, pack};

#[test]
fn no_quiz_bot_is_refused_at_any_moment() {
    for mut pack in [pack(&[10, 10, 3]), pack(&[1, 1, 1]), furnished(&[4, 1, 7])] {
        (pack.quiz.bonus_one_in, pack.quiz.also_offer) = (1, Preset::ALL.to_vec());
        let pack = Arc::new(pack);
        for (preset, accuracy) in Preset::ALL.iter().flat_map(|it| [0.3, 0.7, 1.0].map(|share| (*it, share)))
        {
            let mut bots = Bots::new(accuracy);
            bots.preset = Some(preset);
            bots.play(&pack, 5, 1, |_, _, run| {
                let mut claim = Progress::default();
                (claim.best_level, claim.best_xp) = (run.level(), run.xp() as u32);
                (claim.finished, claim.map) = (run.has_won(), run.map() as u32 + 1);
                assert_eq!(check_claim(&pack, &claim, run.statistics().right.into()), Ok(()), "{claim:?}");
            });
        }
    }
}

#[test]
fn no_reaper_is_refused_after_any_turn() {
    let pack = furnished(&[1]);
    let book = Rulebook::new(pack.reaper.as_ref().unwrap()).unwrap();
    for (millis, upgrade) in [(400, Upgrade::Atk), (1_500, Upgrade::Luck), (9_000, Upgrade::Hp)] {
        let (mut run, mut played) = (Run::new(Arc::clone(&book), Mode::Timed, 1), 0);
        while run.apply(Command::Deal).is_ok() {
            for way in run.turn().deal.unwrap().solutions().take(20) {
                played += millis;
                if run.apply(Command::Elapse(millis)) == Ok(Event::Elapsed) {
                    run.apply(Command::Submit(&way.to_string())).unwrap();
                } else {
                    break;
                }
            }
            drop(run.apply(Command::Strike));
            let (mut claim, score) = (Progress::default(), run.score().unwrap());
            (claim.reaper_levels, claim.reaper_damage, claim.seconds) =
                (score.levels, score.damage, played / 1_000);
            assert_eq!(check_claim(&pack, &claim, 0), Ok(()), "{claim:?}");
            while run.apply(Command::Buy(upgrade)).is_ok() {}
            drop(run.apply(Command::NextLevel));
        }
        assert_eq!(run.phase(), Phase::GameOver);
    }
}

#[test]
fn made_up_figures_are_refused() {
    let pack = furnished(&[10, 10, 10]);
    let claim = |edit: fn(&mut Progress)| {
        let mut claim = Progress::default();
        (claim.best_level, claim.best_xp, claim.seconds) = (1, 120, 60);
        edit(&mut claim);
        check_claim(&pack, &claim, 6)
    };
    assert_eq!(claim(|_| {}), Ok(()));
    assert_eq!(claim(|it| it.best_level = 2), Err(Impossible::Level));
    assert_eq!(claim(|it| it.best_level = u32::MAX), Err(Impossible::Level));
    assert_eq!(claim(|it| it.map = 4), Err(Impossible::Level));
    assert_eq!(claim(|it| it.best_xp = 200), Err(Impossible::Xp));
    assert_eq!(claim(|it| (it.best_level, it.best_xp) = (3, 600)), Err(Impossible::Xp));
    assert_eq!(claim(|it| it.finished = true), Err(Impossible::Victory));
    assert_eq!(claim(|it| (it.reaper_levels, it.reaper_damage) = (30, 900)), Err(Impossible::Reaper));
    assert_eq!(claim(|it| (it.reaper_levels, it.reaper_damage) = (3, 9_000_000)), Err(Impossible::Reaper));
    assert_eq!(
        claim(|it| (it.reaper_levels, it.reaper_damage) = (u32::MAX, u64::MAX)),
        Err(Impossible::Reaper)
    );
}
