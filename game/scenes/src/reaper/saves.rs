//! Saving a game of Reaper mode.

use pokelenny_rules::reaper::{Mode, Phase, Run};

use crate::game::Game;
use crate::save::Score;

/// Saves `run`, or forgets it if it is over. Its score is entered as it grows, so an abandoned game counts too.
pub(super) fn store(game: &mut Game, run: &Run) {
    let saves = &mut game.save.reaper;
    if let Some(score) = run.score().filter(|it| it.damage > 0) {
        let row = Score {
            run: saves.number,
            name: saves.name.clone(),
            level: score.levels,
            points: score.damage,
            preset: None,
        };
        row.enter(&mut game.save.reaper_scores, |row| (row.level, row.points));
    }
    let place = match run.mode() {
        Mode::Timed => &mut saves.timed,
        Mode::Practice => &mut saves.practice,
    };
    *place = (run.phase() != Phase::GameOver).then(|| run.save());
    game.is_in_reaper = true;
    game.store();
}
