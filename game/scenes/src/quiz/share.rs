//! The files that a player takes away: results for the teacher, and a share card.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_rules::quiz::Run;
use pokelenny_words::tr;

use crate::game::Game;
use crate::gpu;
use crate::screen::Next;
use crate::ui::{Block, Layout, Ui, color};

/// The size that link previews use.
const CARD: UVec2 = uvec2(1200, 630);

/// The run's figures, each with its label.
pub(super) fn statistics(run: &Run) -> [(&'static str, String); 6] {
    let (figures, pack) = (run.statistics(), run.pack());
    let answers = u64::from(figures.right) + u64::from(figures.wrong);
    let percent = (100 * u64::from(figures.right) + answers / 2) / answers.max(1);
    [
        (tr!("figure-score"), tr!("figure-xp", xp = run.xp())),
        (tr!("figure-level"), tr!("part-of", part = run.level(), whole = pack.maps.len())),
        (tr!("figure-defeated"), tr!("part-of", part = figures.defeated, whole = pack.opponents().count())),
        (tr!("figure-right"), tr!("figure-share", right = figures.right, answers, percent)),
        (tr!("figure-perfects"), figures.perfects.to_string()),
        (tr!("figure-streak"), figures.best_streak.to_string()),
    ]
}

/// Offers the player's record of every question that they have answered, in any run.
pub(super) fn results(game: &mut Game) -> Next {
    game.store_quiz();
    game.offer("results.json", &game.player().results().to_bytes());
    Next::Stay
}

/// Offers a picture of how the run went.
pub(super) fn card(ui: &mut Ui, game: &mut Game) -> Next {
    let target = gpu::sized_target(&mut None, CARD.as_vec2());
    ui.offscreen(&target, |ui| draw_card(ui, game));
    match gpu::png(CARD.x, CARD.y, &gpu::read(&target)) {
        Ok(bytes) => game.offer("card.png", &bytes),
        Err(why) => game.message = Some(tr!("share-failed", why)),
    }
    Next::Stay
}

fn draw_card(ui: &mut Ui, game: &Game) {
    let run = &game.run;
    let backdrop = ui.image(&game.pack.themes[game.pack.maps[run.map()].theme].backdrop);
    ui.cover(&backdrop, ui.screen, 1.0);
    let mut rest = ui.screen.inset(36.0);
    ui.headline(&game.pack.title, color::GOLD, rest.cut_top(120.0));
    let (player, column) = (ui.figure(&ui.player()).mirrored(), rest.cut_left(420.0));
    ui.shadow(vec2(column.center().x, column.bottom()), 190.0);
    ui.stand(&player, column, WHITE);
    let (name, level) = (run.name(), run.level());
    let verdict = if run.has_won() { tr!("share-won", name) } else { tr!("share-reached", name, level) };
    let mut blocks = vec![Block::Heading(verdict), Block::Rule];
    blocks.extend(statistics(run).map(|(label, value)| Block::Row(label.to_owned(), value)));
    ui.enlargement = 1.3;
    let words = rest.centered(520.0, ui.blocks_height(&blocks, 520.0));
    ui.panel(Picture::PanelGold, words.inset(-32.0));
    ui.blocks(&blocks, words);
}
