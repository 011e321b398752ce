//! "Who is playing?"

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::quiz::Direction;
use pokelenny_words::tr;

use super::figure::FigurePicker;
use super::profile::{Profile, shown_name, summary};
use crate::game::Game;
use crate::menus::{Detour, NameEntry};
use crate::roster;
use crate::save::Save;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Layout, Style, Ui, color};

const ROW: f32 = 64.0;
const BUTTON: f32 = 44.0;
const GAP: f32 = 8.0;

#[derive(Default)]
pub(crate) struct Players {
    /// What was about to begin, and goes on once the player has said who they are.
    then: Option<fn(&mut Game) -> Next>,
    /// A player from a file, who is on this device already.
    arrival: Option<Save>,
}

/// The screen that asks who is about to play, and `then` goes on, unless there is no need to ask.
pub(crate) fn ask_who(game: &Game, then: fn(&mut Game) -> Next) -> Option<Next> {
    if game.save.name.is_empty() {
        return Some(Next::push(NameEntry::new(game, then)));
    }
    (!game.is_known && !game.is_hosted).then(|| Next::play(Players { then: Some(then), arrival: None }))
}

/// For a question that would erase the current player's game: the way out for anybody else.
pub(crate) fn someone_else(game: &Game) -> Option<Detour> {
    let is_possible = !game.is_hosted && !game.is_play_test && !game.save.name.is_empty();
    let detour: Detour = (tr!("players-not-me", name = game.save.name), |_| Next::play(Players::default()));
    is_possible.then_some(detour)
}

impl Players {
    fn go_on(&self, game: &mut Game) -> Next {
        self.then.map_or(Next::Title, |then| then(game).in_place())
    }

    fn receive(&mut self, game: &mut Game, bytes: &[u8]) {
        match roster::traveller(&game.pack.id, bytes) {
            Ok(save) if game.find_player(&save.id).is_some_and(|it| *it != save) => self.arrival = Some(save),
            Ok(save) => admit(game, save),
            Err(why) => game.message = Some(why),
        }
    }

    /// Asks which of a player's two saves to keep.
    fn choose_between(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some((there, here)) = self.arrival.as_ref().and_then(|it| Some((it, game.find_player(&it.id)?)))
        else {
            return;
        };
        let blocks = vec![
            Block::Heading(tr!("player-file-twice", name = *shown_name(here))),
            Block::Rule,
            Block::Row(tr!("player-file-here").to_owned(), summary(here)),
            Block::Row(tr!("player-file-there").to_owned(), summary(there)),
        ];
        let pressed = Card::new(blocks, &[tr!("player-file-keep"), tr!("player-file-use")]).show(ui);
        if (pressed.is_some() || ui.cancelled())
            && let Some(save) = self.arrival.take().filter(|_| pressed == Some(1))
        {
            admit(game, save);
        }
    }
}

fn admit(game: &mut Game, save: Save) {
    game.admit(save);
    game.message = game.message.take().or(Some(tr!("player-file-loaded", name = game.save.name)));
}

/// One player in the list. Returns whether they were picked.
fn entry(ui: &mut Ui, game: &Game, player: &Save, rect: Rect) -> bool {
    let response = ui.control(rect);
    ui.button_frame(rect, response.focused);
    let mut rest = rect.centered(rect.w - 36.0, rect.h - 14.0);
    let stride = if response.focused { (ui.time * 4.0) as usize % 4 } else { 0 };
    let figure = ui.walker(game.look_of(player), Direction::South, stride);
    ui.stand(&figure, rest.cut_left(48.0), WHITE);
    rest.cut_left(GAP);
    ui.brief(shown_name(player), Style::new(18.0, color::INK).bold(), rest.cut_top(rest.h * 0.56));
    ui.brief(&summary(player), Style::new(13.0, color::INK), rest);
    response.pressed
}

impl Screen for Players {
    fn name(&self, _game: &Game) -> &'static str {
        if self.arrival.is_some() { "Confirm" } else { "Players" }
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if let Some(bytes) = game.host.take_file() {
            self.receive(game, &bytes);
            ui.focus.current = Some(0);
        }
        if self.arrival.is_some() {
            self.choose_between(ui, game);
            return Next::Stay;
        }
        // Whoever played last comes first, so that Enter carries on; the rest are easiest found by name.
        let mut players: Vec<_> = game.others.iter().collect();
        players.sort_by_cached_key(|it| it.name.to_lowercase());
        let has_current = !game.save.name.is_empty();
        players.splice(..0, has_current.then_some(&game.save));

        let width = (ui.screen.w - 16.0).min(if players.len() > 4 { 680.0 } else { 560.0 });
        let columns = if width > 500.0 && players.len() > 1 { 2 } else { 1 };
        let rows = players.len().div_ceil(columns).max(1);
        let labels = [tr!("players-new"), tr!("players-import"), tr!("players-mine"), tr!("back")];
        let across = if ui.is_short() { 4 } else { 2 };
        let (list, footer) = (rows as f32 * (ROW + GAP) - GAP, (4 / across) as f32 * (BUTTON + GAP));
        let panel =
            ui.screen.centered(width, (list + footer + 56.0 + 2.0 * ui.margin(20.0)).min(ui.screen.h - 16.0));
        ui.dim();
        ui.panel(Picture::Panel, panel);
        let mut rest = panel.inset(ui.margin(20.0));
        let (heading, style) = (rest.cut_top(40.0), Style::new(24.0, color::INK).bold().centered());
        ui.heading(|ui| ui.label(tr!("players-heading"), style, heading));
        rest.cut_top(GAP);
        let footer = rest.cut_bottom(footer - GAP);
        rest.cut_bottom(2.0 * GAP);
        if players.is_empty() {
            ui.label(tr!("players-none"), Style::new(16.0, color::SLATE).centered(), rest);
        }
        let picked = ui.scrolled(rest, list, |ui, grid| {
            let entries = players.iter().enumerate();
            let picked =
                entries.filter(|(index, it)| entry(ui, game, it, grid.cell(columns, rows, GAP, *index)));
            picked.fold(None, |_, (_, it)| Some(it.id.clone()))
        });
        let pressed =
            [0, 1, 2, 3].map(|index| ui.button(labels[index], footer.cell(across, 4 / across, GAP, index)));
        if let Some(id) = picked {
            ui.play(Sound::Confirm);
            game.switch_to(&id);
            return self.go_on(game);
        }
        match pressed.iter().position(|&it| it) {
            Some(0) => Next::push(NameEntry::for_newcomer(self.then.unwrap_or(|_| Next::play(FigurePicker)))),
            Some(1) => {
                game.message = game.host.ask_for_file().err();
                Next::Stay
            }
            Some(2) => Next::push(Profile),
            pressed => Next::pop_if(pressed.is_some() || ui.cancelled()),
        }
    }
}
