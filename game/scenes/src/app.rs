//! The stack of screens, and one frame of the game.

use std::sync::Arc;

use macroquad::prelude::{KeyCode, get_time, set_fullscreen, simulate_mouse_with_touch};
use pokelenny_pack::{Pack, Pos};
use pokelenny_rules::quiz::Run;
use pokelenny_speaker::Speaker;
use pokelenny_words::tr;

use crate::game::Game;
use crate::gpu::{self, Output};
use crate::host::{Forgetful, Host};
use crate::menus::Notice;
use crate::mirror::Reflector;
use crate::player::Report;
use crate::players::Players;
use crate::quiz::Quiz;
use crate::screen::{Next, Screen};
use crate::title::Title;
use crate::ui::{Focus, Input, InputQueue, Surface, Ui};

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
    pub(crate) ui: Ui,
    pub(crate) game: Game,
    pub(crate) input: InputQueue,
    pub(crate) reflector: Reflector,
    /// Never empty while the game runs. Each screen keeps its own focus.
    screens: Vec<(Box<dyn Screen>, Focus)>,
    /// The name of the screen that the last frame showed.
    shown: &'static str,
    /// Whether the host has heard of that screen.
    is_announced: bool,
    announced: &'static str,
    /// When the last frame began, by macroquad's clock.
    clock: Option<f64>,
    /// The gamepad's buttons that are down.
    buttons: u32,
    /// Whether the window has been asked to fill the screen.
    fills_screen: bool,
}

impl App {
    /// The game at its title screen. `pack` has passed [`Pack::verify`]; `seed` decides the first new run.
    pub fn new(pack: Arc<Pack>, host: Box<dyn Host>, seed: u64) -> Self {
        let (mut game, notice) = Game::load(pack, host, seed);
        let notice = game.host.identity().and_then(|it| game.welcome(it)).map(str::to_owned).or(notice);
        if gpu::has_window() {
            // macroquad would make one mouse of all the fingers.
            simulate_mouse_with_touch(false);
        }
        let mut app = Self::showing(Box::new(Title), game);
        if !app.game.is_hosted && !app.game.others.is_empty() {
            app.go(Next::push(Players::default()));
        }
        if let Some(text) = notice {
            app.go(Next::push(Notice::new(tr!("save-heading"), text)));
        }
        app
    }

    /// A quiz run from `start` that keeps no saves, and quits where the game would return to its title.
    pub fn play_test(pack: Arc<Pack>, start: Start, seed: u64) -> Self {
        let opponent = start.opponent.and_then(|index| pack.maps.get(start.map)?.opponents.get(index));
        let place = opponent.map(|it| it.place);
        Self::testing(pack, start.map, place, seed)
    }

    /// A play-test on the map with this index, facing the opponent or the thing at `place`.
    pub fn play_test_beside(pack: Arc<Pack>, map: usize, place: Pos, seed: u64) -> Self {
        Self::testing(pack, map, Some(place), seed)
    }

    fn testing(pack: Arc<Pack>, map: usize, place: Option<Pos>, seed: u64) -> Self {
        let (mut game, _) = Game::load(Arc::clone(&pack), Box::new(Forgetful), seed);
        game.is_play_test = true;
        game.save.name = "Tester".to_owned();
        game.save.seen_quiz_tutorial = true;
        game.run = Run::starting_beside(pack, &game.save.name, map, place, seed);
        Self::showing(Box::new(Quiz::new(&game).facing(&game, place.unwrap_or(game.run.pos()))), game)
    }

    fn showing(screen: Box<dyn Screen>, game: Game) -> Self {
        Self {
            ui: Ui::new(Arc::clone(&game.pack), if cfg!(test) { Speaker::silent() } else { Speaker::open() }),
            game,
            input: InputQueue::new(),
            reflector: Reflector::default(),
            screens: vec![(screen, Focus::default())],
            shown: "",
            is_announced: false,
            announced: "",
            clock: None,
            buttons: 0,
            fills_screen: false,
        }
    }

    /// Reads input, plays and draws. Call it once for each macroquad frame.
    pub fn frame(&mut self) -> Flow {
        // macroquad would put a rest into the frame after the one that ends it.
        let now = get_time();
        let seconds = self.clock.replace(now).map_or(0.0, |last| (now - last).max(0.0) as f32);
        if self.input.collect(self.game.host.keystrokes()) {
            // An input method answers a moment after the key.
            self.ui.keep_awake();
        }
        self.input.collect_pad(self.buttons, seconds);
        self.advance(Surface::window(), seconds)
    }

    /// Sets which buttons of a gamepad are down: a bit for each, by its number in the W3C's standard layout.
    pub fn hold_buttons(&mut self, buttons: u32) {
        self.buttons = buttons;
    }

    /// Whether more frames would show nothing new until the player does something, so that the host may sleep.
    pub fn is_resting(&self) -> bool {
        self.ui.rest.is_resting()
    }

    /// A frame in which `key` is pressed and `seconds` pass, whatever the window says. For benchmarks.
    #[doc(hidden)]
    pub fn scripted_frame(&mut self, key: Option<KeyCode>, seconds: f32) -> Flow {
        self.input.push(Input { key, ..Input::default() });
        self.advance(Surface::window(), seconds)
    }

    /// Such a frame that fills no pixels. For benchmarks.
    #[doc(hidden)]
    pub fn unseen_frame(&mut self, key: Option<KeyCode>, seconds: f32) -> Flow {
        let output = gpu::OUTPUT.replace(Output::Dropped);
        let flow = self.scripted_frame(key, seconds);
        gpu::OUTPUT.set(output);
        flow
    }

    /// The quiz run. For benchmarks.
    #[doc(hidden)]
    pub fn run(&self) -> &Run {
        &self.game.run
    }

    pub(crate) fn advance(&mut self, surface: Surface, seconds: f32) -> Flow {
        self.greet_new_screen();
        self.hear_host();
        let Self { ui, game, screens, input, reflector, .. } = self;
        let mut press = input.next();
        if press.is_paste {
            press = Input::typing(game.host.paste().unwrap_or_default().trim());
        }
        press.focused.into_iter().for_each(|it| reflector.follow(it));
        ui.begin_frame(surface, press, seconds);
        input.wait(ui.dt);
        game.wait(ui.dt);
        ui.look = Some(game.look_of(&game.save).clone());
        ui.hidden = game.host.hidden_height() / ui.scale;
        ui.typing.entry = game.host.field_entry();
        if ui.input.take_key(&[KeyCode::F4]) {
            ui.read_again();
        }
        let ground = screens.iter().rposition(|(screen, _)| !screen.is_overlay()).unwrap_or(0);
        let Some(((top, focus), below)) = screens.split_last_mut() else { return Flow::Quit };
        if let Some((screen, focus)) = below.get_mut(ground) {
            ui.covered(|ui| ui.with_focus(focus, |ui| screen.frame(ui, game)));
        }
        let next = ui.with_focus(focus, |ui| top.frame(ui, game));
        let is_staying = matches!(next, Next::Stay) && !focus.is_new && top.name(game) == self.shown;
        if is_staying && input.is_listening() && !std::mem::replace(&mut self.is_announced, true) {
            self.announced = self.shown;
            game.host.announce(self.shown);
        }
        if let Some(message) = game.message.take().or_else(|| is_staying.then(|| game.host.take_news())?) {
            game.host.announce(&message);
            reflector.message = Some(message.clone());
            ui.toast(message);
        }
        if is_staying
            && ui.record.is_on
            && let Some(mirror) = reflector.reflect(ui, focus, self.shown, &game.pack.title)
        {
            game.host.show_mirror(mirror);
        }
        let field = ui.typing.field.take();
        game.host.show_field(field.as_ref());
        (input.takes_text, input.takes_steps) = (field.is_some(), ui.takes_steps);
        ui.typing.shown = field;
        ui.end_frame();
        self.go(next);
        if self.screens.is_empty() { Flow::Quit } else { Flow::Continue }
    }

    /// Takes in the device, and what the player has done in the mirror.
    fn hear_host(&mut self) {
        let (device, settings) = (self.game.host.device(), self.game.save.settings);
        self.ui.adopt(settings, device);
        // Where the platform knows better, the setting is not kept: a browser fills the screen only on a press.
        let fills_screen = settings.full_screen && device.is_full_screen.is_none();
        if std::mem::replace(&mut self.fills_screen, fills_screen) != fills_screen && gpu::has_window() {
            set_fullscreen(fills_screen);
        }
        while let Some(request) = self.game.host.take_request() {
            self.reflector.accept(request).into_iter().for_each(|it| self.input.push(it));
        }
    }

    /// Keeps the presses that were meant for one screen from the next. A screen counts as new when it is
    /// resumed, and when it changes its name or replaces its controls, as for a question or a shop.
    fn greet_new_screen(&mut self) {
        let Some((top, focus)) = self.screens.last_mut() else { return };
        let before = std::mem::replace(&mut self.shown, top.name(&self.game));
        if std::mem::take(&mut focus.is_new) || before != self.shown {
            self.is_announced = false;
            self.reflector.turn_over();
            self.ui.keep_awake();
            if !before.is_empty() {
                self.input.hold_off();
            }
        }
    }

    /// How the player stands, with a save of at most `room` characters.
    pub fn report(&self, room: usize) -> Report {
        let report = self.game.player().report(if self.game.is_outdated { 0 } else { room });
        Report { is_in_reaper: self.game.is_in_reaper, ..report }
    }

    /// The name of the last screen that was ready for input, as [`Host::announce`] heard it.
    pub fn screen(&self) -> &'static str {
        self.announced
    }

    /// Saves what has happened since the last save. Call it before the window closes.
    pub fn close(&mut self) {
        self.screens.iter_mut().for_each(|(screen, _)| screen.close(&mut self.game));
    }

    pub(crate) fn go(&mut self, next: Next) {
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
