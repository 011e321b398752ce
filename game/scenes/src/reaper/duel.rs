//! A game in progress. This is the one place where input becomes commands, and events become sound and show.

use macroquad::prelude::Rect;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::reaper::{Clash, Command, Event, Mode, Phase, Refusal, Rulebook, Run};
use pokelenny_words::tr;

use super::calculator::{Calculator, HURRY_SECONDS};
use super::dialogs::{GameOver, Help, Pause};
use super::line::Line;
use super::sizes::{CALCULATOR, GAP};
use super::stage::{Scene, Stage};
use super::{briefing, phrasing, receipt, report, saves, shop};
use crate::game::Game;
use crate::refusal;
use crate::screen::{Next, Screen};
use crate::ui::{Focus, Layout, Ui, color};

/// The most of the timer that a kill can give back. It never gives the same deal back.
const SAVE_MILLIS: u64 = 2_000;
/// After a frame this long, such as in a hidden browser tab, the turn is paused.
const ABSENCE_SECONDS: f32 = 3.0;

/// What the lower part of the screen shows.
enum View {
    Briefing,
    Turn,
    Clash(Box<Clash>),
    Shop { news: String },
}

pub(crate) struct Duel {
    run: Run,
    view: View,
    stage: Stage,
    calculator: Calculator,
    /// The line at which a strike with no points was refused. Another there gives up the turn.
    warned: Option<String>,
    /// Whether the player has seen the last clash of a duel in the quiz.
    is_finished: bool,
    /// The part of a millisecond that the run has not been told of yet.
    spare_millis: f32,
}

impl Duel {
    pub(super) fn new(run: Run) -> Self {
        let view = if run.phase() == Phase::Shop { View::shop() } else { View::Briefing };
        Self {
            stage: Stage::new(&run),
            run,
            view,
            calculator: Calculator::default(),
            warned: None,
            is_finished: false,
            spare_millis: 0.0,
        }
    }

    /// The duel that the quiz run is in. Its rules and its save are the run's.
    pub(crate) fn in_quiz(game: &Game) -> Option<Self> {
        let (duellist, fight) = game.run.duel()?;
        let mut duel = Self { is_finished: fight.is_decided(), ..Self::new(fight.clone()) };
        let backdrop = game.pack.themes[game.pack.maps[game.run.map()].theme].backdrop.clone();
        duel.stage.guest = duellist.look.clone().map(|look| (look, backdrop));
        Some(duel)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn store(&self, game: &mut Game) {
        if self.run.is_duel() { game.store_quiz() } else { saves::store(game, &self.run) }
    }

    /// Starts a game for the current player.
    pub(super) fn start(game: &mut Game, mode: Mode) -> Next {
        let Some(book) = game.pack.reaper.as_ref().and_then(Rulebook::new) else { return Next::Title };
        if mode == Mode::Timed {
            game.save.reaper.number = game.save.reaper.number.wrapping_add(1);
            game.save.reaper.name.clone_from(&game.save.name);
        }
        game.is_known = false;
        let run = Run::new(book, mode, game.next_seed());
        saves::store(game, &run);
        Next::play(Self::new(run))
    }

    fn apply(&mut self, ui: &mut Ui, game: &mut Game, command: Command<'_>) {
        let before = self.run.turn().spent_millis / SAVE_MILLIS;
        let result = if self.run.is_duel() { game.run.fight(command) } else { self.run.apply(command) };
        if let Some((_, fight)) = game.run.duel().filter(|_| self.run.is_duel()) {
            self.run.clone_from(fight);
        }
        let is_trifle = result == Ok(Event::Elapsed) && self.run.turn().spent_millis / SAVE_MILLIS == before;
        if result.is_ok() && !is_trifle {
            self.store(game);
        }
        match result {
            Ok(event) => self.present(ui, event),
            Err(refusal) => self.refuse(ui, refusal),
        }
    }

    fn present(&mut self, ui: &mut Ui, event: Event) {
        match event {
            Event::Dealt | Event::Paused => {
                (self.calculator, self.warned) = (Calculator::default(), None);
                self.show(ui, View::Turn);
            }
            Event::Accepted { points, broke_condition } => {
                ui.play(Sound::Accept);
                let news = match broke_condition {
                    true => tr!("calculator-broke", count = points),
                    false => tr!("calculator-accepted", count = points),
                };
                self.calculator.line = Line::default();
                self.calculator.accept(news);
                self.stage.effects.float(format!("+{points}"), self.stage.chests[0], color::GOLD);
                self.stage.effects.burst(
                    self.stage.chests[0],
                    2 * points as usize,
                    color::GOLD,
                    Picture::Star,
                );
            }
            Event::Clashed(clash) => self.show(ui, View::Clash(clash)),
            Event::Bought(upgrade) => {
                ui.play(Sound::Buy);
                self.stage.effects.burst(self.stage.chests[0], 18, color::GOLD, shop::icon(upgrade));
                self.view =
                    View::Shop { news: tr!("shop-bought", item = self.run.book().shop[upgrade].name) };
            }
            Event::LevelBegan => {
                ui.play(if self.run.foe().is_boss { Sound::Boss } else { Sound::Challenge });
                self.show(ui, View::Briefing);
            }
            _ => {}
        }
    }

    fn refuse(&mut self, ui: &mut Ui, refusal: Refusal) {
        if let View::Shop { news } = &mut self.view {
            ui.play(Sound::Refuse);
            *news = refusal::reaper(refusal);
        } else {
            self.calculator.refuse(ui, refusal::reaper(refusal));
        }
    }

    fn show(&mut self, ui: &mut Ui, view: View) {
        (self.view, ui.focus) = (view, Focus::default());
        self.stage.begin();
    }

    fn turn(&mut self, ui: &mut Ui, game: &mut Game, mut rect: Rect) {
        let side = if ui.is_narrow() {
            rect.cut_top((rect.h - 350.0).max(140.0).min(rect.h - CALCULATOR[1] - GAP))
        } else {
            rect.cut_right(rect.w * 0.33)
        };
        _ = if ui.is_narrow() { rect.cut_top(GAP) } else { rect.cut_right(GAP) };
        let entered = self.calculator.show(ui, &self.run, rect);
        let struck = receipt::show(ui, &self.run, side);
        let line = self.calculator.line.text();
        self.warned.take_if(|warned_at| *warned_at != line);
        if entered && !line.is_empty() {
            self.apply(ui, game, Command::Submit(&line));
        } else if struck || entered {
            self.take_line(ui, game);
            if self.run.turn().points() > 0 || self.warned.replace(line).is_some() {
                self.apply(ui, game, Command::Strike);
            } else {
                self.calculator.refuse(ui, tr!("calculator-give-up").to_owned());
            }
        }
    }

    /// Before a deal goes, takes the line if it makes the target as the display has it.
    fn take_line(&mut self, ui: &mut Ui, game: &mut Game) {
        let line = self.calculator.line.finished();
        if self.run.turn().judge(&line).is_ok() {
            self.apply(ui, game, Command::Submit(&line));
        }
    }

    /// Tells the run of real time, which a slow machine must not stretch.
    fn elapse(&mut self, ui: &mut Ui, game: &mut Game) {
        let seconds_left = |run: &Run| run.millis_left().map(|millis| millis.div_ceil(1_000));
        let (before, millis) = (seconds_left(&self.run), self.spare_millis + ui.elapsed * 1_000.0);
        self.spare_millis = millis.fract();
        if self.run.millis_left() <= Some(millis as u64) {
            self.take_line(ui, game);
        }
        self.apply(ui, game, Command::Elapse(millis as u32));
        if seconds_left(&self.run).is_some_and(|now| Some(now) < before && now <= HURRY_SECONDS) {
            ui.play(Sound::Tick);
        }
    }

    fn after_clash(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        match self.run.phase() {
            Phase::GameOver | Phase::Shop if self.run.is_duel() => self.is_finished = true,
            Phase::GameOver => {
                ui.play(Sound::GameOver);
                return Next::push(GameOver { run: self.run.clone(), again: Self::start });
            }
            Phase::Shop => self.show(ui, View::shop()),
            Phase::Ready | Phase::Solving => self.apply(ui, game, Command::Deal),
        }
        Next::Stay
    }

    /// Draws the view, and carries out what the player asks of it.
    fn console(&mut self, ui: &mut Ui, game: &mut Game, rect: Rect) -> Next {
        match &self.view {
            View::Briefing => {
                if briefing::show(ui, &self.run, rect) {
                    self.apply(ui, game, Command::Deal);
                }
            }
            View::Turn => self.turn(ui, game, rect),
            View::Clash(clash) => {
                if !self.stage.has_landed() && ui.input.take_any() {
                    self.stage.skip();
                }
                if report::show(ui, &self.run, clash, self.stage.has_landed(), rect) {
                    return self.after_clash(ui, game);
                }
            }
            View::Shop { news } => {
                if let Some(command) = shop::show(ui, &self.run, news, rect) {
                    self.apply(ui, game, command);
                }
            }
        }
        Next::Stay
    }

    /// Draws the stage. Returns whether the pause button was clicked.
    fn draw_stage(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        let scene = match &self.view {
            View::Briefing => Scene::Entrance,
            View::Turn => Scene::Standing,
            View::Clash(clash) => Scene::Clash(clash),
            View::Shop { .. } => {
                Scene::Break(phrasing::remark(&self.run.book().player.shop_lines, self.run.level() - 1))
            }
        };
        self.stage.draw(ui, &self.run, scene, rect)
    }
}

impl View {
    fn shop() -> Self {
        Self::Shop { news: tr!("shop-hint").to_owned() }
    }
}

impl Screen for Duel {
    fn name(&self, _game: &Game) -> &'static str {
        match self.view {
            View::Briefing => "Reaper enemy",
            View::Turn => "Reaper turn",
            View::Clash(_) if self.stage.has_landed() => "Reaper outcome",
            View::Clash(_) => "Reaper clash",
            View::Shop { .. } => "Reaper shop",
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if self.run.phase() != Phase::GameOver {
            ui.music(Some(Sound::MusicReaper));
        }
        game.play(if ui.is_covered { 0.0 } else { ui.elapsed });
        let is_timed = self.run.mode() == Mode::Timed && self.run.phase() == Phase::Solving;
        let was_away = is_timed && ui.elapsed > ABSENCE_SECONDS;
        if is_timed && !was_away {
            ui.keep_awake();
            self.elapse(ui, game);
        } else if matches!(self.view, View::Turn) && self.run.phase() == Phase::Ready && !ui.is_covered {
            self.apply(ui, game, Command::Deal);
        }

        let mut rest = ui.screen;
        let stage = rest.cut_top(match (ui.is_short(), ui.is_narrow()) {
            (true, _) => (rest.h - CALCULATOR[0] - 2.0 * GAP).min(rest.h * 0.36),
            (_, true) => (rest.h / 2.0 - 144.0).min(360.0),
            _ => rest.h - 334.0,
        });
        if !matches!(self.view, View::Briefing | View::Shop { .. }) {
            ui.entitle(if self.run.is_duel() { tr!("duel") } else { tr!("reaper-mode") });
        }
        ui.fill(rest, color::NIGHT);
        let pauses = self.draw_stage(ui, stage) || (self.run.phase() != Phase::GameOver && ui.cancelled());
        let next = self.console(ui, game, rest.centered(rest.w.min(1_100.0), rest.h).inset(GAP));
        if pauses || was_away {
            if self.run.phase() == Phase::Solving {
                self.take_line(ui, game);
                self.apply(ui, game, Command::Pause);
            }
            return Next::push(Pause(Help::of(&self.run)));
        }
        let seen = if self.run.is_duel() {
            &mut game.save.seen_duel_tutorial
        } else {
            &mut game.save.reaper.seen_tutorial
        };
        if !std::mem::replace(seen, true) {
            game.store();
            return Next::push(Help::of(&self.run));
        }
        next
    }

    fn close(&mut self, game: &mut Game) {
        self.store(game);
    }
}
