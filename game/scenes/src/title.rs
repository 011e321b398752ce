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
use crate::ui::{Layout, Style, Ui, color};

const ROW: f32 = 46.0;
const GAP: f32 = 8.0;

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
        banner(ui, game);
        let (games, extras) = (games(game), extras(game));
        let height = (games.len() + extras.len().div_ceil(2)) as f32 * (ROW + GAP);
        let mut menu = Rect { y: ui.screen.h - height - 20.0, ..ui.screen.centered(350.0, height) };
        cast(ui, game, menu);
        let mut next = Next::Stay;
        for row in games.chunks(1).chain(extras.chunks(2)) {
            let strip = menu.cut_top(ROW);
            menu.cut_top(GAP);
            for (index, (label, action)) in row.iter().enumerate() {
                if ui.button(label, strip.cell(row.len(), 1, GAP, index)) {
                    next = action(game);
                }
            }
        }
        next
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

fn banner(ui: &mut Ui, game: &Game) {
    let mut rest = ui.screen.inset(20.0);
    let style = Style::new(19.0, color::NIGHT).bold().centered();
    let line = rest.cut_top(ui.text_height(&game.pack.subtitle, style, rest.w).max(30.0));
    ui.label(&game.pack.subtitle, style, line.offset(vec2(0.0, 2.0)));
    ui.label(&game.pack.subtitle, Style::new(style.size, color::PAPER).bold().centered(), line);
    let bob = vec2(0.0, (ui.time * 1.6).sin() * 3.0);
    ui.headline(&game.pack.title, color::GOLD, rest.cut_top(130.0).offset(bob));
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
