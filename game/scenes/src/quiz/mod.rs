//! The quiz run's screens. What shows follows from the run's phase; what happens follows from its events.

mod answer;
mod battle;
mod bout;
mod challenge;
mod ending;
mod feedback;
mod footer;
mod hud;
mod intent;
mod lessons;
mod markers;
mod modals;
mod overworld;
mod pause;
mod places;
mod plan;
mod preview;
mod question;
mod review;
mod rival;
mod share;
mod stage;
mod trim;
mod viewer;
mod walker;

use macroquad::prelude::*;
use pokelenny_pack::{Pos, Sound};
use pokelenny_rules::quiz::{ALMOST, Action, Command, Event, Phase, Refusal};
use pokelenny_words::tr;

use self::battle::Battle;
use self::bout::Bout;
use self::intent::Intent;
use self::overworld::Overworld;
pub use self::preview::QuestionPreview;
use crate::game::Game;
use crate::menus::Confirm;
use crate::reaper::Duel;
use crate::screen::{Next, Screen};
use crate::ui::{Effects, Focus, Ui, color};
use crate::{players, refusal};

/// How long the world takes to close in before a battle, and the battle to open.
const WIPE_SECONDS: f32 = 0.5;

pub(crate) struct Quiz {
    overworld: Overworld,
    battle: Battle,
    duel: Option<Duel>,
    /// Drawn over everything, modals included.
    effects: Effects,
    /// Seconds into the battle transition.
    wipe: Option<f32>,
}

impl Quiz {
    pub(crate) fn new(game: &Game) -> Self {
        let (overworld, battle) = (Overworld::new(&game.run), Battle::new(&game.run));
        Self { overworld, battle, duel: None, effects: Effects::default(), wipe: None }
    }

    /// Starts a new run, and goes to it.
    fn start(game: &mut Game) -> Next {
        game.start_quiz();
        Next::play(Self::new(game))
    }

    /// Goes on to a new run, asking first whose it is, or whether it may replace one.
    pub(crate) fn ask_first(game: &mut Game) -> Next {
        let (name, level) = (game.run.name(), game.run.level());
        let text = match game.run.is_over() {
            _ if game.save.quiz.is_none() => {
                return players::ask_who(game, Self::ask_first).unwrap_or_else(|| Self::start(game));
            }
            true => tr!("restart-over", name),
            false => tr!("restart-under-way", name, level),
        };
        let instead = players::someone_else(game);
        Next::push(Confirm {
            heading: tr!("restart-heading"),
            text,
            action: tr!("new-run"),
            then: Self::start,
            instead,
        })
    }

    /// The same screen, with the player turned to `place`.
    pub(crate) fn facing(mut self, game: &Game, place: Pos) -> Self {
        self.overworld.face(&game.run, place);
        self
    }

    /// Shows the calculator duel, and settles it once the player has seen how it ended.
    fn duel(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        self.duel = self.duel.take().or_else(|| Duel::in_quiz(game));
        if let Some(duel) = self.duel.as_mut().filter(|it| !it.is_finished()) {
            return duel.frame(ui, game);
        }
        self.duel = None;
        self.act(ui, game, Action::Command(Command::Proceed));
        self.frame(ui, game)
    }

    /// Draws the world or the battle, and returns what the player chose to do in it.
    fn scene(&mut self, ui: &mut Ui, game: &mut Game) -> Intent {
        let is_closing_in = self.wipe.is_some_and(|seconds| seconds < WIPE_SECONDS);
        match Bout::of(&game.run).filter(|_| !is_closing_in) {
            Some(bout) => self.battle.frame(ui, &bout, self.effects.offset(ui)),
            None => self.overworld.frame(ui, game),
        }
    }

    fn act(&mut self, ui: &mut Ui, game: &mut Game, action: Action) {
        let event = match game.run.act(action) {
            Ok(Event::Drafted) => {
                self.battle.refusal = None;
                return game.store_quiz_soon();
            }
            Ok(Event::Almost) => {
                self.battle.refusal = None;
                ui.play(Sound::Refuse);
                return game.store_quiz();
            }
            Ok(event) => event,
            Err(refusal) => return self.refuse(ui, game, refusal),
        };
        if let Event::Answered { correct, .. } = event {
            game.report_answer(correct);
        }
        game.store_quiz();
        ui.dismiss_toast();
        self.battle.move_on();
        if event == Event::Encounter {
            self.battle = Battle::new(&game.run);
            self.wipe = (!ui.settings.reduced_motion).then_some(0.0);
        }
        match event {
            Event::Entered(Phase::Fallen) => self.overworld = Overworld::new(&game.run),
            Event::Entered(Phase::Duel) => self.duel = Duel::in_quiz(game),
            _ => {}
        }
        ui.focus = Focus::default();
        feedback::react(ui, &game.run, event, &mut self.battle.stage, &mut self.effects);
    }

    fn refuse(&mut self, ui: &mut Ui, game: &mut Game, refusal: Refusal) {
        ui.play(Sound::Refuse);
        game.host.announce(self.battle.refusal.insert(refusal::quiz(refusal)));
    }

    /// Bars that close over the world from both sides, and draw back from the battle.
    fn draw_wipe(&mut self, ui: &mut Ui) {
        let Some(seconds) = self.wipe else { return };
        let (height, progress) = (ui.screen.h / 10.0, seconds / WIPE_SECONDS);
        for bar in 0..10_u8 {
            let share = ((1.0 - (progress - 1.0).abs()) * 1.6 - f32::from(bar) * 0.05).clamp(0.0, 1.0);
            let width = ui.screen.w * share;
            let x = if (bar % 2 == 0) == (progress < 1.0) { 0.0 } else { ui.screen.w - width };
            ui.fill(Rect::new(x, f32::from(bar) * height, width, height), color::NIGHT);
        }
        self.wipe = (progress < 2.0 && !ui.input.take_any()).then_some(seconds + ui.dt);
    }
}

/// Playing on after a victory ends where nobody is left.
fn shown_phase(game: &Game) -> Phase {
    match game.run.phase() {
        Phase::Walking if game.run.is_over() => Phase::Victory,
        phase => phase,
    }
}

/// No choice looks picked before the player picks it, and an ending leads with what they can learn from it.
fn first_focus(phase: Phase) -> Option<usize> {
    match phase {
        Phase::Asking => None,
        Phase::GameOver | Phase::Victory => Some(ending::REVIEW_BUTTON),
        _ => Some(0),
    }
}

impl Screen for Quiz {
    fn name(&self, game: &Game) -> &'static str {
        match shown_phase(game) {
            _ if self.wipe.is_some() => "Transition",
            _ if !game.save.seen_quiz_tutorial => "How to play",
            Phase::Asking if game.run.round().is_some_and(|(_, round, _)| round.had_almost) => ALMOST,
            Phase::Asking => "Question",
            Phase::Feedback => "Feedback",
            Phase::Result(_) => "Result",
            Phase::Cleared(_) => "Map cleared",
            Phase::LevelUp => "Level up",
            Phase::Victory => "Victory",
            Phase::GameOver => "Game over",
            Phase::Fallen => "Fall",
            Phase::Duel => self.duel.as_ref().map_or("Transition", |it| it.name(game)),
            Phase::Duelled(_) => "Duel result",
            _ if self.overworld.is_challenged() => "Challenge",
            _ => "Overworld",
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let phase = shown_phase(game);
        if phase == Phase::Duel {
            return self.duel(ui, game);
        }
        game.play(if ui.is_covered { 0.0 } else { ui.elapsed });
        if ui.focus.age <= ui.dt {
            ui.focus.current = first_focus(phase);
        }
        ui.music(match phase {
            Phase::GameOver | Phase::Victory => None,
            _ if game.run.encounter().is_some() => Some(Sound::MusicBattle),
            _ => Some(Sound::MusicOverworld),
        });
        let modal: Option<fn(&mut Ui, &mut Game) -> Intent> = match phase {
            Phase::LevelUp => Some(modals::level_up),
            Phase::Cleared(_) => Some(modals::cleared),
            Phase::Fallen => Some(modals::fallen),
            Phase::Duelled(_) => Some(modals::duelled),
            Phase::Victory | Phase::GameOver => Some(ending::show),
            _ if !game.save.seen_quiz_tutorial => Some(modals::first_tutorial),
            _ => None,
        };
        let intent = if modal.is_some() || self.wipe.is_some() {
            ui.covered(|ui| ui.with_focus(&mut Focus::default(), |ui| self.scene(ui, game)));
            modal.filter(|_| !ui.is_covered).map_or(Intent::None, |modal| modal(ui, game))
        } else {
            self.scene(ui, game)
        };
        self.draw_wipe(ui);
        if !ui.is_covered {
            self.effects.draw(ui, ui.screen);
        }
        match intent {
            Intent::None if modal.is_none() && ui.cancelled() => return Next::push(pause::Pause),
            Intent::None => {}
            Intent::Act(action) => self.act(ui, game, action),
            Intent::Refused(refusal) => self.refuse(ui, game, refusal),
            Intent::NewRun => {
                game.next_preset = game.run.preset();
                return Self::ask_first(game);
            }
            Intent::Go(next) => return next,
        }
        Next::Stay
    }

    fn close(&mut self, game: &mut Game) {
        game.store_quiz();
    }
}
