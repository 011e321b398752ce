//! The files that a player takes away: results for the teacher, and a share card.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_rules::quiz::Run;

use crate::game::Game;
use crate::gpu;
use crate::screen::Next;
use crate::ui::{Block, Layout, Ui, color, grouped};

/// The size that link previews use.
const CARD: UVec2 = uvec2(1200, 630);

/// The run's figures, each with its label.
pub(super) fn statistics(run: &Run) -> [(&'static str, String); 6] {
    let (figures, pack) = (run.statistics(), run.pack());
    let answers = u64::from(figures.right) + u64::from(figures.wrong);
    let percent = (100 * u64::from(figures.right) + answers / 2) / answers.max(1);
    [
        ("Score", format!("{} XP", grouped(run.xp()))),
        ("Level", format!("{} of {}", run.level(), pack.maps.len())),
        ("Opponents defeated", format!("{} of {}", figures.defeated, pack.opponents().count())),
        ("Right answers", format!("{} of {answers} ({percent}%)", figures.right)),
        ("Perfect Kills", figures.perfects.to_string()),
        ("Best streak", figures.best_streak.to_string()),
    ]
}

/// Offers the player's record of every question that they have answered, in any run.
pub(super) fn results(game: &mut Game) -> Next {
    game.offer("results.json", &game.run.results().to_bytes());
    Next::Stay
}

/// Offers a picture of how the run went.
pub(super) fn card(ui: &mut Ui, game: &mut Game) -> Next {
    let target = gpu::sized_target(&mut None, CARD.as_vec2());
    ui.offscreen(&target, |ui| draw_card(ui, game));
    match gpu::png(CARD.x, CARD.y, &gpu::read(&target)) {
        Ok(bytes) => game.offer("card.png", &bytes),
        Err(why) => game.message = Some(format!("The card could not be made: {why}")),
    }
    Next::Stay
}

fn draw_card(ui: &mut Ui, game: &Game) {
    let run = &game.run;
    let backdrop = ui.image(&game.pack.themes[game.pack.maps[run.map()].theme].backdrop);
    ui.cover(&backdrop, ui.screen, 1.0);
    let mut rest = ui.screen.inset(36.0);
    ui.headline(&game.pack.title, color::GOLD, rest.cut_top(120.0));
    let (player, column) = (ui.figure(&game.pack.player).mirrored(), rest.cut_left(420.0));
    ui.shadow(vec2(column.center().x, column.bottom()), 190.0);
    ui.stand(&player, column, WHITE);
    let verdict = if run.has_won() { "won!".to_owned() } else { format!("reached level {}", run.level()) };
    let mut blocks = vec![Block::Heading(format!("{} {verdict}", run.name())), Block::Rule];
    blocks.extend(statistics(run).map(|(label, value)| Block::Row(label.to_owned(), value)));
    let settings = ui.settings;
    ui.settings.text_size = 2;
    let words = rest.centered(520.0, ui.blocks_height(&blocks, 520.0));
    ui.panel(Picture::PanelGold, words.inset(-32.0));
    ui.blocks(&blocks, words);
    ui.settings = settings;
}
