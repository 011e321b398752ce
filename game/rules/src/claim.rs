//! Whether the rules could have given the progress that somebody claims.
//!
//! The bounds are those of perfect play and perfect luck, so they catch a made-up figure and never a true one.

use pokelenny_pack::reaper::{ReaperRules, Upgrade};
use pokelenny_pack::{Goal, Pack, Progress, ThingKind};

use crate::quiz::Run;

/// Far more points than anybody can type in a second of Reaper mode.
const POINTS_A_SECOND: f64 = 50.0;

/// The part of a claim that no game can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The level or the map is past the last, or the XP does not reach the level.
    #[error("the level or the map does not fit the game or the XP")]
    Level,
    /// The right answers cannot earn the XP.
    #[error("that many right answers cannot earn that much XP")]
    Xp,
    /// The right answers cannot defeat everybody whom the goal names.
    #[error("that many right answers cannot win the game")]
    Victory,
    /// The damage does not fit the levels, or the time played.
    #[error("that Reaper score cannot be reached in the time played")]
    Reaper,
}

/// Checks `progress` in `pack`, by somebody who has given `right_answers` in all their runs together.
pub fn check_claim(pack: &Pack, progress: &Progress, right_answers: u64) -> Result<(), Impossible> {
    let (maps, level, xp) = (pack.maps.len() as u32, progress.best_level, u64::from(progress.best_xp));
    // XP too large for the field is claimed as the largest that it holds.
    let is_short = xp < pack.threshold(level.min(maps)).min(u32::MAX.into());
    if level > maps || progress.map > maps || is_short {
        Err(Impossible::Level)
    } else if xp > most_xp(pack, level.max(1), right_answers) {
        Err(Impossible::Xp)
    } else if progress.finished && right_answers < fewest_to_win(pack) {
        Err(Impossible::Victory)
    } else if !reaper_fits(pack.reaper.as_ref(), progress) {
        Err(Impossible::Reaper)
    } else {
        Ok(())
    }
}

/// The fewest right answers that defeat the opponents of the map with this index.
fn fewest_to_clear(pack: &Pack, map: usize) -> u64 {
    pack.maps[map].opponents.len() as u64 * u64::from(pack.quiz.right_answers_to_win)
}

fn fewest_to_win(pack: &Pack) -> u64 {
    let takes_all = pack.quiz.presets().into_iter().all(|it| pack.quiz.goal_under(it) == Goal::EveryOpponent);
    let first = if takes_all { 0 } else { pack.maps.len() - 1 };
    (first..pack.maps.len()).map(|map| fewest_to_clear(pack, map)).sum()
}

/// The most XP of a run that stops at `level`: a top-up for each map that `right` answers can clear, and on top of
/// that every answer, bonus, Perfect Kill and duel at the last rate.
fn most_xp(pack: &Pack, level: u32, right: u64) -> u64 {
    let (rules, open) = (&pack.quiz, level as usize);
    let mut left = right;
    let clears = |&map: &usize| left.checked_sub(fewest_to_clear(pack, map)).map(|it| left = it).is_some();
    let cleared = (0..open).take_while(clears).count() as u32;
    let things = |kind| pack.things().filter(move |(map, it)| *map < open && it.kind == kind);
    let bosses =
        things(ThingKind::Boss).filter(|&(map, _)| fewest_to_clear(pack, map) <= right).count() as u64;
    let opponents = pack.opponents().filter(|(map, _)| *map < open).count() as u64;
    let perfects = opponents.min(right / u64::from(rules.questions_per_encounter)) + bosses;
    let bonuses = if rules.bonus_one_in == 0 { 0 } else { opponents.min(right) };
    let extras = perfects * u64::from(rules.perfect_rates)
        + bonuses * u64::from(rules.bonus_rates)
        + things(ThingKind::Duellist).count() as u64 * Run::DUEL_RATES;
    let earned = right.saturating_add(extras).saturating_mul(rules.rate(level));
    earned.saturating_add(pack.threshold((cleared + 1).min(pack.maps.len() as u32)))
}

/// Whether the damage is enough to clear the levels, and little enough to be dealt in the time played.
fn reaper_fits(rules: Option<&ReaperRules>, progress: &Progress) -> bool {
    let Some(rules) = rules else { return (progress.reaper_levels, progress.reaper_damage) == (0, 0) };
    let share = |percent: u32| f64::from(percent) / 100.0;
    let (levels, damage) = (f64::from(progress.reaper_levels), progress.reaper_damage as f64);
    let enemies = || rules.enemies.iter().chain(&rules.bosses);

    let frailest = f64::from(enemies().map(|it| it.hp).min().unwrap_or(1));
    let growth = share(rules.growth.hp_percent);
    let grown = if growth > 0.0 { ((1.0 + growth).powf(levels) - 1.0) / growth } else { levels };
    // Each enemy's HP is rounded.
    let least = (frailest * grown * (1.0 - 1e-9) - levels / 2.0).max(levels);

    let coins = levels * f64::from(rules.coins.enemy.max(rules.coins.boss) + rules.coins.condition);
    let sharpener = &rules.shop[Upgrade::Atk];
    let atk = 1.0 + share(sharpener.gain) * coins / f64::from(sharpener.price.max(1));
    let luckiest = share(rules.player.early_strike_percent) * share(rules.player.critical_percent);
    let softest = share(enemies().map(|it| it.def_percent).min().unwrap_or(100)).min(1.0);
    let seconds = f64::from(progress.seconds) + 1.0;
    let points = seconds * POINTS_A_SECOND;
    let most = points * f64::from(rules.player.damage_per_point) * atk * luckiest / softest;
    (least..=most).contains(&damage) && levels * 3.0 <= points
}
