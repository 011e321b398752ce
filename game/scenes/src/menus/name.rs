//! Entering a name, by keyboard or from a grid of letters.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_words::tr;

use crate::entry::Entry;
use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::seating::LONGEST_NAME;
use crate::ui::{FINGER, Field, Layout, Style, Ui, color};

/// The keys that the grid has room for.
const KEYS: usize = 28;
const SPACING: f32 = 4.0;

pub(crate) struct NameEntry {
    field: Field,
    start: fn(&mut Game) -> Next,
    /// Whether the name is a new player's, and not a new one for the current player.
    is_newcomer: bool,
}

impl NameEntry {
    /// Names the current player, and then calls `start`.
    pub(crate) fn new(game: &Game, start: fn(&mut Game) -> Next) -> Self {
        // The last name is offered selected, so that typing replaces it.
        Self {
            field: Field::new(Entry::new("", &game.save.name, ""), tr!("name-prompt"), LONGEST_NAME),
            start,
            is_newcomer: false,
        }
    }

    /// Adds a player by the name, and then calls `start`.
    pub(crate) fn for_newcomer(start: fn(&mut Game) -> Next) -> Self {
        Self {
            field: Field::new(Entry::default(), tr!("name-prompt"), LONGEST_NAME),
            start,
            is_newcomer: true,
        }
    }

    fn field(&mut self, ui: &mut Ui, game: &mut Game, rect: Rect) {
        if ui.input.click.is_some_and(|point| rect.contains(point))
            && let Some(name) = game.host.ask_text(tr!("name-prompt"), self.field.text())
        {
            let name: String = name.chars().take(LONGEST_NAME).collect();
            self.field = Field::new(Entry::new(&name, "", ""), tr!("name-prompt"), LONGEST_NAME);
        }
        // The field is no control, so that Enter starts at once; it has the arrows until Tab or Down moves on.
        if self.field.edit(ui, rect, 22.0, ui.focus.current == Some(0)) {
            ui.focus.current = Some(0);
        }
    }

    /// Only a gamepad's focus goes to the grid, so that Enter always starts.
    fn letters(&mut self, ui: &mut Ui, grid: Rect) {
        let columns =
            if ui.is_short() { 10 } else { 7.min(((grid.w + SPACING) / (FINGER + SPACING)) as usize) };
        for (index, letter) in tr!("language-letters").chars().take(KEYS).enumerate() {
            let key = grid.cell(columns, KEYS.div_ceil(columns), SPACING, index);
            ui.panel(Picture::Button, key);
            ui.unspoken(|ui| {
                ui.label(&letter.to_string(), Style::new(18.0, color::INK).bold().centered(), key)
            });
            // A screen reader has the field, and no use for these.
            if ui.unspoken(|ui| ui.screen_key(key)) {
                let small = letter.to_lowercase().next().filter(|_| !self.field.starts_word());
                let letter = small.unwrap_or(letter);
                self.field.insert(ui, &if letter == '␣' { ' ' } else { letter }.to_string());
            }
        }
    }
}

impl Screen for NameEntry {
    fn name(&self, _game: &Game) -> &'static str {
        "Name"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        ui.dim();
        // A phone's keyboard takes the place of the letters.
        let has_letters = ui.hidden == 0.0;
        let (room, padding) = (ui.visible().inset(4.0), ui.margin(24.0));
        let size = match (ui.is_short(), has_letters) {
            (true, true) => vec2(560.0, 312.0),
            (true, false) => vec2(560.0, 134.0),
            (false, true) => vec2(480.0, if ui.screen.w < 420.0 { 480.0 } else { 450.0 }),
            (false, false) => vec2(480.0, 196.0),
        };
        let panel = room.centered(size.x.min(room.w), size.y);
        ui.panel(Picture::Panel, panel);
        let mut rest = panel.inset(padding);
        let style = Style::new(21.0, color::INK).bold().centered();
        let (prompt, field) = if ui.is_short() {
            let row = rest.cut_top(54.0);
            (row.cell(2, 1, 8.0, 0), row.cell(2, 1, 8.0, 1))
        } else {
            let (prompt, note) = (rest.cut_top(30.0), rest.cut_top(if has_letters { 40.0 } else { 8.0 }));
            if has_letters {
                ui.unspoken(|ui| ui.label(tr!("name-hint"), Style::new(15.0, color::SLATE).centered(), note));
            }
            (prompt, rest.cut_top(58.0))
        };
        ui.heading(|ui| ui.label(tr!("name-prompt"), style, prompt));
        self.field(ui, game, field);
        let buttons = rest.cut_bottom(FINGER);
        let [start, delete, back] = [(0, tr!("name-start")), (1, tr!("name-delete")), (2, tr!("back"))]
            .map(|(at, label)| ui.button(label, buttons.cell(3, 1, 8.0, at)));
        if has_letters {
            ui.unmirrored(rest.centered(rest.w, rest.h - 28.0), |ui, grid| self.letters(ui, grid));
        }
        if delete {
            self.field.backspace(ui);
        }
        if start {
            match game.name_player(self.field.text(), self.is_newcomer) {
                Ok(()) => return (self.start)(game).in_place(),
                Err(why) => game.message = Some(why),
            }
        }
        Next::pop_if(back || ui.cancelled())
    }
}
