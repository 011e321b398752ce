//! Reaper mode's general numbers, and its shop.

use egui::Ui;
use pokelenny_pack::reaper::{ReaperRules, Upgrade};

use super::form::{Form, section};
use crate::widgets;

pub(super) fn general(ui: &mut Ui, form: &Form<'_>, rules: &mut ReaperRules) {
    section(ui, "The player", |ui| {
        let player = &mut rules.player;
        form.text(ui, "player.name", "Name", &mut player.name);
        form.number(ui, "player.hp", "HP at the start", &mut player.hp, " HP");
        form.number(ui, "player.damage_per_point", "Damage for each point", &mut player.damage_per_point, "");
        let early = &mut player.early_strike_percent;
        form.number(ui, "player.early_strike_percent", "A strike with all the time left deals", early, "%");
        form.number(ui, "player.critical_percent", "A critical hit deals", &mut player.critical_percent, "%");
    });
    section(ui, "Turns", |ui| {
        form.span(ui, "operands", "Numbers dealt", &mut rules.operands, "");
        form.span(ui, "enemy_roll_percent", "An enemy's damage varies", &mut rules.enemy_roll_percent, "%");
        form.number(ui, "boss_every", "A boss comes every", &mut rules.boss_every, " levels");
        ui.checkbox(&mut rules.strict, "Padding a sum, or pausing to think, earns nothing");
    });
    section(ui, "With each level", |ui| {
        let growth = &mut rules.growth;
        form.number(ui, "growth.hp_percent", "Enemy HP grows by", &mut growth.hp_percent, "%");
        form.number(ui, "growth.atk_percent", "Enemy Atk grows by", &mut growth.atk_percent, "%");
        form.number(ui, "growth.targets_step", "Targets rise by", &mut growth.targets_step, "");
        form.number(ui, "growth.targets_cap", "Targets rise in all by at most", &mut growth.targets_cap, "");
    });
}

pub(super) fn shop(ui: &mut Ui, form: &Form<'_>, rules: &mut ReaperRules) {
    section(ui, "Coins", |ui| {
        form.number(ui, "coins.enemy", "An enemy pays", &mut rules.coins.enemy, "");
        form.number(ui, "coins.boss", "A boss pays", &mut rules.coins.boss, "");
        form.number(ui, "coins.condition", "A kept bonus condition pays", &mut rules.coins.condition, "");
    });
    for upgrade in Upgrade::ALL {
        let (title, unit) = match upgrade {
            Upgrade::Hp => ("HP", " HP"),
            Upgrade::Atk => ("Atk", "%"),
            Upgrade::Def => ("Def", "%"),
            Upgrade::Luck => ("Luck", "%"),
            Upgrade::Time => ("Time", " s"),
        };
        let key = |field: &str| format!("shop.{}.{field}", upgrade.key());
        section(ui, &format!("{title} upgrade"), |ui| {
            form.text(ui, &key("name"), "Sold as", &mut rules.shop[upgrade].name);
            form.number(ui, &key("gain"), &format!("{title} gained"), &mut rules.shop[upgrade].gain, unit);
            if upgrade == Upgrade::Hp {
                form.number(ui, "shop.heal", "HP healed", &mut rules.shop.heal, unit);
            }
            let offer = &mut rules.shop[upgrade];
            form.number(ui, &key("price"), &format!("First price of {title}"), &mut offer.price, "");
            form.number(ui, &key("price_step"), &format!("Price rise of {title}"), &mut offer.price_step, "");
            let price = |bought: u64| u64::from(offer.price) + bought * u64::from(offer.price_step);
            widgets::hint(ui, format!("It costs {}, then {}, then {} coins.", price(0), price(1), price(2)));
        });
    }
}
