//! A run as it is saved: by ids, and without its deal, so that coming back buys no thinking time.

use std::collections::BTreeMap;
use std::sync::Arc;

use pokelenny_pack::reaper::Upgrade;
use serde::{Deserialize, Serialize};

use super::fight::Fight;
use super::fighter::Fighter;
use super::parser::{parse, tokens};
use super::{Accepted, Foe, Mode, Rulebook, Run, Turn};
use crate::rng::Rng;

/// All that is needed to go on with a run. The file that holds it carries the format version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    mode: Mode,
    rng: Rng,
    level: u32,
    hp: u64,
    coins: u64,
    damage_dealt: u64,
    bought: BTreeMap<Upgrade, u32>,
    enemy: String,
    enemy_hp: u64,
    condition: Option<String>,
    condition_broken: bool,
    spent_millis: u64,
    /// Each expression with its target.
    accepted: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept_points: Option<u32>,
}

impl SavedRun {
    /// The level that it has reached.
    pub fn level(&self) -> u32 {
        self.level
    }
}

impl Run {
    /// The run as it would be after a pause.
    ///
    /// Save after every deal as well, or a restored run would be dealt the same numbers again.
    pub fn save(&self) -> SavedRun {
        let Fight { mode, player, foe, turn, .. } = &self.fight;
        SavedRun {
            mode: *mode,
            rng: self.rng.clone(),
            level: self.level,
            hp: player.hp,
            coins: self.coins,
            damage_dealt: self.damage_dealt,
            bought: player.bought.clone(),
            enemy: foe.kind.id.clone(),
            enemy_hp: foe.hp,
            condition: foe.condition.as_ref().map(|it| it.id.clone()),
            condition_broken: foe.condition_broken,
            spent_millis: turn.spent_millis,
            accepted: turn.accepted.iter().map(|it| (it.expression.to_string(), it.target)).collect(),
            kept_points: turn.kept_points.try_into().ok().filter(|&it| it > 0),
        }
    }

    /// Goes on with a saved run. If the data has been edited since, all that still applies is kept.
    pub fn restore(book: Arc<Rulebook>, saved: &SavedRun) -> Self {
        let (level, mut rng) = (saved.level.max(1), saved.rng.clone());
        let is_boss = level.is_multiple_of(book.boss_every);
        let kinds = if is_boss { &book.bosses } else { &book.enemies };
        let condition = book.conditions.iter().find(|it| is_boss && Some(&it.id) == saved.condition.as_ref());
        let mut foe = match kinds.iter().find(|kind| kind.id == saved.enemy) {
            Some(kind) => Foe::new(&book, level, kind, condition),
            None => Foe::draw(&book, level, None, &mut rng),
        };
        foe.hp = foe.hp.min(saved.enemy_hp);
        foe.condition_broken = saved.condition_broken;
        let read =
            |(line, target): &(String, u32)| Some(Accepted::new(parse(&tokens(line).ok()?).ok()?, *target));
        let accepted = saved.accepted.iter().filter_map(read).collect();
        let mut player = Fighter { hp: saved.hp, bought: saved.bought.clone() };
        player.hp = player.hp.min(player.stat(&book, Upgrade::Hp, 0));
        let kept_points = saved.kept_points.unwrap_or(0).into();
        let turn = Turn { deal: None, spent_millis: saved.spent_millis, accepted, kept_points };
        let fight = Fight { turn, ..Fight::new(book, saved.mode, player, foe) };
        Self { rng, level, coins: saved.coins, damage_dealt: saved.damage_dealt, fight }
    }
}
