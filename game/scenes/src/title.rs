//! The title screen.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::quiz::Direction;
use pokelenny_words::tr;

use crate::game::Game;
use crate::menus::{ClassBoard, Collection, Scores, SettingsMenu, run_name};
use crate::players::{FigurePicker, Players};
use crate::quiz::Quiz;
use crate::reaper::Lobby;
use crate::save::Board;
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
        let rows = rows(ui, game);
        let lengths: Vec<_> = rows.iter().map(Vec::len).collect();
        let (labels, actions): (Vec<_>, Vec<_>) = rows.into_iter().flatten().unzip();
        let menu = Menu::in_rows(ui, &labels, lengths);
        banner(ui, game, Rect { h: menu.rect.y, ..ui.screen });
        cast(ui, game, menu.rect);
        menu.show(ui).map_or(Next::Stay, |pressed| actions[pressed](game))
    }
}

/// The buttons, row by row.
fn rows(ui: &Ui, game: &mut Game) -> Vec<Vec<Entry>> {
    let is_in_class = game.host.classroom().is_some();
    let mut rows: Vec<Vec<Entry>> = Vec::new();
    let (name, level) = (game.run.name(), game.run.level());
    if game.save.quiz.is_some() {
        let label = match game.run.is_over() {
            true => tr!("title-results", name, level),
            false => tr!("continue-as", name, level),
        };
        rows.push(vec![(label, |game| Next::play(Quiz::new(game)))]);
    }
    let starts: [fn(&mut Game) -> Next; 3] = [new_run::<0>, new_run::<1>, new_run::<2>];
    let offered = game.pack.quiz.presets().into_iter().skip(1).map(run_name);
    let runs: Vec<Entry> =
        [tr!("new-run")].into_iter().chain(offered).map(str::to_owned).zip(starts).collect();
    let reaper: Entry = (tr!("reaper-mode").to_owned(), Lobby::open);
    let records: Vec<Entry> = vec![
        (tr!("collection").to_owned(), |game| Next::push(Collection::new(game))),
        match is_in_class {
            true => (tr!("class-board").to_owned(), ClassBoard::open),
            false => (tr!("scores").to_owned(), |game| Next::push(Scores(Board::Quiz(game.run.preset())))),
        },
    ];
    let mut rest: Vec<Entry> = vec![(tr!("settings").to_owned(), |_| Next::push(SettingsMenu))];
    rest.push(match game.is_hosted {
        true => (tr!("player-figure").to_owned(), |_| Next::push(FigurePicker)),
        false => (tr!("players").to_owned(), |_| Next::push(Players::default())),
    });
    if game.host.can_quit() {
        rest.push((tr!("title-quit").to_owned(), |_| Next::Quit));
    }
    for pair in [[runs, Vec::from_iter(game.pack.reaper.is_some().then_some(reaper))], [records, rest]] {
        if ui.is_short() && pair[0].len() + pair[1].len() <= 4 {
            rows.push(pair.concat())
        } else {
            rows.extend(pair)
        }
    }
    rows.retain(|row| !row.is_empty());
    rows
}

/// Goes to a run under the preset that the game offers at this place.
fn new_run<const PLACE: usize>(game: &mut Game) -> Next {
    game.next_preset = game.pack.quiz.presets()[PLACE];
    Quiz::ask_first(game)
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
    let mut figures = vec![(ui.walker(&ui.player(), Direction::East, stride), menu.x - 60.0)];
    for (opponent, step) in game.pack.maps[0].opponents.iter().zip([50.0, 110.0, 170.0]) {
        figures.push((ui.walker(&opponent.look, Direction::West, stride), menu.right() + step));
    }
    for (sprite, x) in figures.iter().filter(|_| menu.x > 200.0) {
        let feet = vec2(*x, ui.screen.h - 22.0);
        ui.shadow(feet, 46.0);
        ui.stand(sprite, Rect::new(feet.x - 50.0, feet.y - 96.0, 100.0, 96.0), WHITE);
    }
}
