//! Entering a name, by keyboard or from a grid of letters.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Layout, Style, Ui, color};

const LONGEST: usize = 24;
const NAMELESS: &str = "Player";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣";
const COLUMNS: usize = 7;
const PROMPT: &str = "What is your name?";

pub(crate) struct NameEntry {
    name: String,
    /// The last name is offered selected, so that typing replaces it.
    selected: bool,
    start: fn(&mut Game) -> Next,
}

impl NameEntry {
    /// Puts the name in the save, and then calls `start`.
    pub(crate) fn new(game: &Game, start: fn(&mut Game) -> Next) -> Self {
        Self { name: game.save.name.clone(), selected: true, start }
    }

    /// Adds a character, or with `None` deletes one.
    fn edit(&mut self, ui: &mut Ui, character: Option<char>) {
        if std::mem::take(&mut self.selected) {
            self.name.clear();
        }
        match character {
            Some(character) if self.name.chars().count() < LONGEST => self.name.push(character),
            Some(_) => return ui.play(Sound::Refuse),
            None => _ = self.name.pop(),
        }
        ui.play(Sound::Key);
    }

    fn field(&mut self, ui: &mut Ui, game: &mut Game, rect: Rect) {
        ui.panel(Picture::PanelDark, rect);
        let style = Style::new(22.0, color::PAPER).bold().centered();
        let words = rect.inset(14.0);
        let ink = words.centered(ui.text_width(&self.name, style).min(words.w), 28.0);
        if self.selected {
            ui.fill(ink, color::SKY.with_alpha(0.4));
        }
        ui.label(&self.name, style, words);
        if ui.time.fract() < 0.6 {
            ui.fill(Rect { x: ink.right() + 2.0, w: 2.0, ..ink }, color::GOLD);
        }
        if ui.clicked(rect)
            && let Some(name) = game.host.ask_text(PROMPT, &self.name)
        {
            (self.name, self.selected) = (name.chars().take(LONGEST).collect(), false);
        }
    }

    /// The grid is for the pointer alone, so that Enter always starts.
    fn letters(&mut self, ui: &mut Ui, grid: Rect) {
        for (index, letter) in LETTERS.chars().enumerate() {
            let key = grid.cell(COLUMNS, LETTERS.chars().count() / COLUMNS, 5.0, index);
            ui.panel(Picture::Button, key);
            ui.label(&letter.to_string(), Style::new(18.0, color::INK).bold().centered(), key);
            if ui.clicked(key) {
                let starts_word = self.selected || !self.name.ends_with(char::is_alphabetic);
                let letter = if starts_word { letter } else { letter.to_ascii_lowercase() };
                self.edit(ui, Some(if letter == '␣' { ' ' } else { letter }));
            }
        }
    }
}

impl Screen for NameEntry {
    fn name(&self, _game: &Game) -> &'static str {
        "Name"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if let Some(character) = ui.input.character.take() {
            ui.input.key = None;
            self.edit(ui, Some(character));
        } else if ui.input.take_key(&[KeyCode::Backspace, KeyCode::Delete]) {
            self.edit(ui, None);
        }
        ui.dim();
        let panel = ui.screen.centered((ui.screen.w - 16.0).min(480.0), 450.0);
        ui.panel(Picture::Panel, panel);
        let mut rest = panel.inset(24.0);
        ui.label(PROMPT, Style::new(21.0, color::INK).bold().centered(), rest.cut_top(30.0));
        ui.label(
            "Type it, or pick the letters.",
            Style::new(15.0, color::SLATE).centered(),
            rest.cut_top(40.0),
        );
        self.field(ui, game, rest.cut_top(58.0));
        let buttons = rest.cut_bottom(44.0);
        self.letters(ui, rest.centered(rest.w, rest.h - 28.0));
        let [start, delete, back] = [(0, "Start"), (1, "Delete"), (2, "Back")]
            .map(|(at, label)| ui.button(label, buttons.cell(3, 1, 8.0, at)));
        if delete {
            self.edit(ui, None);
        }
        if start {
            let name = self.name.trim();
            if name.is_empty() { NAMELESS } else { name }.clone_into(&mut game.save.name);
            return (self.start)(game);
        }
        Next::pop_if(back || ui.cancelled())
    }
}
