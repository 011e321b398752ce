//! The title screen.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::quiz::{Direction, Phase};
use pokelenny_words::tr;

use crate::game::Game;
use crate::menus::{Collection, NameEntry, Scores, SettingsMenu};
use crate::quiz::Quiz;
use crate::reaper::Lobby;
use crate::screen::{Next, Screen};
use crate::ui::{Layout, Menu, Style, Ui, color};

/// A button's label, and what it does.
type Entry = (String, fn(&mut Game) -> Next);

pub(crate) struct Title;

impl Screen for Title {
    fn name(&self, _game: &Game) -> &'static str {
        "Title"
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        ui.music(Some(Sound::MusicTitle));
        let picture = ui.picture(Picture::Title);
        ui.cover(&picture, ui.screen, 0.5);
        if ui.is_covered {
            return Next::Stay;
        }
        ui.rest.linger();
        let games = games(game);
        let wide = games.len();
        let (labels, actions): (Vec<_>, Vec<_>) = games.into_iter().chain(extras(game)).unzip();
        let menu = Menu::new(ui, &labels, wide);
        banner(ui, game, Rect { h: menu.rect.y, ..ui.screen });
        cast(ui, game, menu.rect);
        menu.show(ui).map_or(Next::Stay, |pressed| actions[pressed](game))
    }
}

fn games(game: &Game) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    if game.save.quiz.is_some() {
        let (name, level) = (game.run.name(), game.run.level());
        let label = match game.run.phase() {
            Phase::GameOver => tr!("title-results", name, level),
            _ => tr!("continue-as", name, level),
        };
        entries.push((label, |game| Next::play(Quiz::new(game))));
    }
    entries.push((tr!("new-run").to_owned(), |game| {
        Quiz::ask_first(game, |game| Next::push(NameEntry::new(game, Quiz::start)))
    }));
    if game.pack.reaper.is_some() {
        entries.push((tr!("reaper-mode").to_owned(), Lobby::open));
    }
    entries
}

fn extras(game: &Game) -> Vec<Entry> {
    let mut entries: Vec<Entry> = vec![
        (tr!("collection").to_owned(), |game| Next::push(Collection::new(game))),
        (tr!("scores").to_owned(), |_| Next::push(Scores::default())),
        (tr!("settings").to_owned(), |_| Next::push(SettingsMenu)),
    ];
    if game.host.can_quit() {
        entries.push((tr!("title-quit").to_owned(), |_| Next::Quit));
    }
    entries
}

fn banner(ui: &mut Ui, game: &Game, rect: Rect) {
    let mut rest = rect.inset(ui.margin(20.0));
    let style = Style::new(if ui.is_short() { 15.0 } else { 19.0 }, color::NIGHT).bold().centered();
    let line = rest.cut_top(ui.text_height(&game.pack.subtitle, style, rest.w).max(30.0));
    ui.unspoken(|ui| ui.label(&game.pack.subtitle, style, line.offset(vec2(0.0, 2.0))));
    ui.label(&game.pack.subtitle, Style::new(style.size, color::PAPER).bold().centered(), line);
    let bob = vec2(0.0, (ui.time * 1.6).sin() * 3.0);
    ui.headline(&game.pack.title, color::GOLD, rest.cut_top(rest.h.clamp(32.0, 130.0)).offset(bob));
}

/// The player on one side of the menu and the first opponents on the other, where there is room.
fn cast(ui: &mut Ui, game: &Game, menu: Rect) {
    let stride = (ui.time * 4.0) as usize % 4;
    let mut figures = vec![(ui.walker(&game.pack.player, Direction::East, stride), menu.x - 60.0)];
    for (opponent, step) in game.pack.maps[0].opponents.iter().zip([50.0, 110.0, 170.0]) {
        figures.push((ui.walker(&opponent.look, Direction::West, stride), menu.right() + step));
    }
    for (sprite, x) in figures.iter().filter(|_| menu.x > 200.0) {
        let feet = vec2(*x, ui.screen.h - 22.0);
        ui.shadow(feet, 46.0);
        ui.stand(sprite, Rect::new(feet.x - 50.0, feet.y - 96.0, 100.0, 96.0), WHITE);
    }
}
