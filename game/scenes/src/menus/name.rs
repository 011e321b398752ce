//! Entering a name, by keyboard or from a grid of letters.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_words::tr;

use crate::entry::Entry;
use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Field, Layout, Style, Ui, color};

const LONGEST: usize = 24;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣";
const COLUMNS: usize = 7;

pub(crate) struct NameEntry {
    field: Field,
    start: fn(&mut Game) -> Next,
}

impl NameEntry {
    /// Puts the name in the save, and then calls `start`.
    pub(crate) fn new(game: &Game, start: fn(&mut Game) -> Next) -> Self {
        // The last name is offered selected, so that typing replaces it.
        Self { field: Field::new(Entry::new("", &game.save.name, ""), tr!("name-prompt"), LONGEST), start }
    }

    fn field(&mut self, ui: &mut Ui, game: &mut Game, rect: Rect) {
        if ui.input.click.is_some_and(|point| rect.contains(point))
            && let Some(name) = game.host.ask_text(tr!("name-prompt"), self.field.text())
        {
            let name: String = name.chars().take(LONGEST).collect();
            self.field = Field::new(Entry::new(&name, "", ""), tr!("name-prompt"), LONGEST);
        }
        // The field is no control, so that Enter starts at once; it has the arrows until Tab or Down moves on.
        if self.field.edit(ui, rect, 22.0, ui.focus.current == Some(0)) {
            ui.focus.current = Some(0);
        }
    }

    /// The grid is for the pointer alone, so that Enter always starts.
    fn letters(&mut self, ui: &mut Ui, grid: Rect) {
        for (index, letter) in LETTERS.chars().enumerate() {
            let key = grid.cell(COLUMNS, LETTERS.chars().count() / COLUMNS, 5.0, index);
            ui.panel(Picture::Button, key);
            ui.label(&letter.to_string(), Style::new(18.0, color::INK).bold().centered(), key);
            if ui.clicked(key) {
                let letter = if self.field.starts_word() { letter } else { letter.to_ascii_lowercase() };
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
        let height = if has_letters { 450.0 } else { 196.0 };
        let panel = ui.visible().centered((ui.screen.w - 16.0).min(480.0), height);
        ui.panel(Picture::Panel, panel);
        let mut rest = panel.inset(24.0);
        ui.label(tr!("name-prompt"), Style::new(21.0, color::INK).bold().centered(), rest.cut_top(30.0));
        let (note, room) = if has_letters { (tr!("name-hint"), 40.0) } else { ("", 8.0) };
        ui.label(note, Style::new(15.0, color::SLATE).centered(), rest.cut_top(room));
        self.field(ui, game, rest.cut_top(58.0));
        let buttons = rest.cut_bottom(44.0);
        if has_letters {
            self.letters(ui, rest.centered(rest.w, rest.h - 28.0));
        }
        let [start, delete, back] = [(0, tr!("name-start")), (1, tr!("name-delete")), (2, tr!("back"))]
            .map(|(at, label)| ui.button(label, buttons.cell(3, 1, 8.0, at)));
        if delete {
            self.field.backspace(ui);
        }
        if start {
            let name = self.field.text().trim();
            if name.is_empty() { tr!("name-default") } else { name }.clone_into(&mut game.save.name);
            return (self.start)(game);
        }
        Next::pop_if(back || ui.cancelled())
    }
}
