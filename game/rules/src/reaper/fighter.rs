//! The player's side of a fight.

use std::collections::BTreeMap;

use pokelenny_pack::reaper::{ReaperRules, Upgrade};

/// The player's HP, and the upgrades that make their stats.
#[derive(Clone, Debug)]
pub(crate) struct Fighter {
    pub(super) hp: u64,
    pub(super) bought: BTreeMap<Upgrade, u32>,
}

impl Fighter {
    /// Unhurt, and with no upgrades.
    pub(crate) fn new(rules: &ReaperRules) -> Self {
        Self { hp: rules.player.hp.into(), bought: BTreeMap::new() }
    }

    pub(super) fn bought(&self, upgrade: Upgrade) -> u32 {
        self.bought.get(&upgrade).copied().unwrap_or(0)
    }

    /// The stat that `upgrade` raises, as it would be after `more` purchases.
    pub(super) fn stat(&self, rules: &ReaperRules, upgrade: Upgrade, more: u64) -> u64 {
        let gained = (u64::from(self.bought(upgrade)) + more) * u64::from(rules.shop[upgrade].gain);
        match upgrade {
            Upgrade::Hp => u64::from(rules.player.hp) + gained,
            Upgrade::Atk | Upgrade::Def => 100 + gained,
            Upgrade::Luck => gained.min(100),
            Upgrade::Time => gained,
        }
    }
}
