//! The stack of screens, and one frame of the game.

use std::sync::Arc;

use macroquad::prelude::{KeyCode, get_frame_time};
use pokelenny_pack::Pack;
use pokelenny_rules::quiz::Run;
use pokelenny_speaker::Speaker;
use pokelenny_words::tr;

use crate::game::Game;
use crate::host::{Forgetful, Host};
use crate::menus::Notice;
use crate::quiz::Quiz;
use crate::screen::{Next, Screen};
use crate::title::Title;
use crate::ui::{Focus, Input, InputQueue, Ui};

/// Whether the game goes on after a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    /// Call [`App::frame`] again.
    Continue,
    /// The player has left.
    Quit,
}

/// Where a play-test begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// The index of a map.
    pub map: usize,
    /// The index on that map of the opponent to stand beside.
    pub opponent: Option<usize>,
}

/// The whole game.
pub struct App {
    ui: Ui,
    game: Game,
    input: InputQueue,
    /// Never empty while the game runs. Each screen keeps its own focus.
    screens: Vec<(Box<dyn Screen>, Focus)>,
    /// The name of the screen that the last frame showed.
    shown: &'static str,
    /// Whether the host has heard of that screen.
    is_announced: bool,
    announced: &'static str,
}

impl App {
    /// The game at its title screen. `pack` has passed [`Pack::verify`]; `seed` decides the first new run.
    pub fn new(pack: Arc<Pack>, host: Box<dyn Host>, seed: u64) -> Self {
        let (game, notice) = Game::load(pack, host, seed);
        if game.save.settings.full_screen {
            macroquad::window::set_fullscreen(true);
        }
        let mut app = Self::showing(Box::new(Title), game);
        if let Some(text) = notice {
            app.go(Next::push(Notice::new(tr!("save-heading"), text)));
        }
        app
    }

    /// A quiz run from `start` that keeps no saves, and quits where the game would return to its title.
    pub fn play_test(pack: Arc<Pack>, start: Start, seed: u64) -> Self {
        let (mut game, _) = Game::load(Arc::clone(&pack), Box::new(Forgetful), seed);
        game.is_play_test = true;
        game.save.name = "Tester".to_owned();
        game.save.seen_quiz_tutorial = true;
        game.run = Run::starting_at(pack, &game.save.name, start.map, start.opponent, seed);
        Self::showing(Box::new(Quiz::new(&game)), game)
    }

    fn showing(screen: Box<dyn Screen>, game: Game) -> Self {
        let ui = Ui::new(Arc::clone(&game.pack), Speaker::open());
        let screens = vec![(screen, Focus::default())];
        Self { ui, game, input: InputQueue::new(), screens, shown: "", is_announced: false, announced: "" }
    }

    /// Reads input, plays and draws. Call it once for each macroquad frame.
    pub fn frame(&mut self) -> Flow {
        self.input.collect();
        self.advance(get_frame_time())
    }

    /// A frame in which `key` is pressed and `seconds` pass, whatever the window says. For benchmarks.
    #[doc(hidden)]
    pub fn scripted_frame(&mut self, key: Option<KeyCode>, seconds: f32) -> Flow {
        self.input.push(Input { key, ..Input::default() });
        self.advance(seconds)
    }

    /// The quiz run. For benchmarks.
    #[doc(hidden)]
    pub fn run(&self) -> &Run {
        &self.game.run
    }

    fn advance(&mut self, seconds: f32) -> Flow {
        self.greet_new_screen();
        let Self { ui, game, screens, input, .. } = self;
        ui.begin_frame(input.next(), seconds, game.save.settings);
        input.wait(ui.dt);
        game.wait(ui.dt);
        ui.hidden = game.host.hidden_height() / ui.scale;
        ui.typing.entry = game.host.field_entry();
        ui.typing.composed = ui.input.character.map(|character| game.host.compose(character));
        let ground = screens.iter().rposition(|(screen, _)| !screen.is_overlay()).unwrap_or(0);
        let Some(((top, focus), below)) = screens.split_last_mut() else { return Flow::Quit };
        if let Some((screen, focus)) = below.get_mut(ground) {
            ui.with_focus(focus, |ui| ui.covered(|ui| screen.frame(ui, game)));
        }
        let next = ui.with_focus(focus, |ui| top.frame(ui, game));
        let is_staying = matches!(next, Next::Stay) && !focus.is_new && top.name(game) == self.shown;
        if is_staying && input.is_listening() && !std::mem::replace(&mut self.is_announced, true) {
            self.announced = self.shown;
            game.host.announce(self.shown);
        }
        if let Some(message) = game.message.take() {
            game.host.announce(&message);
            ui.toast(message);
        }
        let field = ui.typing.field.take();
        game.host.show_field(field.as_ref());
        input.takes_text = field.is_some();
        ui.typing.shown = field;
        ui.end_frame();
        self.go(next);
        if self.screens.is_empty() { Flow::Quit } else { Flow::Continue }
    }

    /// Keeps the presses that were meant for one screen from the next. A screen counts as new when it is
    /// resumed, and when it changes its name or replaces its controls, as for a question or a shop.
    fn greet_new_screen(&mut self) {
        let Some((top, focus)) = self.screens.last_mut() else { return };
        let before = std::mem::replace(&mut self.shown, top.name(&self.game));
        if std::mem::take(&mut focus.is_new) || before != self.shown {
            self.is_announced = false;
            if !before.is_empty() {
                self.input.hold_off();
            }
        }
    }

    /// The name of the last screen that was ready for input, as [`Host::announce`] heard it.
    pub fn screen(&self) -> &'static str {
        self.announced
    }

    /// Saves what has happened since the last save. Call it before the window closes.
    pub fn close(&mut self) {
        self.screens.iter_mut().for_each(|(screen, _)| screen.close(&mut self.game));
    }

    fn go(&mut self, next: Next) {
        let title = usize::from(!self.game.is_play_test);
        let (keep, screen) = match next {
            Next::Stay => return,
            Next::Push(screen) => (self.screens.len(), Some(screen)),
            Next::Replace(screen) => (self.screens.len() - 1, Some(screen)),
            Next::Pop => (self.screens.len() - 1, None),
            Next::Play(screen) => (title, Some(screen)),
            Next::Title => {
                self.screens[0].1 = Focus::default();
                self.ui.dismiss_toast();
                (title, None)
            }
            Next::Quit => (0, None),
        };
        self.screens.truncate(keep);
        self.screens.extend(screen.map(|screen| (screen, Focus::default())));
    }
}
