//! The state that every screen shares.

use std::cmp::Reverse;
use std::sync::Arc;

use pokelenny_pack::{Look, Pack, Preset};
use pokelenny_rules::quiz::{History, Run};
use pokelenny_words::tr;

use crate::host::Host;
use crate::player::{Answer, Player};
use crate::save::{Board, Save, Score};
use crate::{roster, storage};

/// How long after a step or a keystroke it is saved. Saving each would make a slow disk stutter.
const SAVE_DELAY: f32 = 0.6;
/// Seconds with nothing to save, after which the player counts as away.
const ABSENCE: f32 = 180.0;

/// The pack, the players, the quiz run and the way out to the platform.
pub(crate) struct Game {
    pub(crate) pack: Arc<Pack>,
    /// The quiz run, which also holds the history. It is a blank one while `save.quiz` is empty.
    pub(crate) run: Run,
    /// The current player.
    pub(crate) save: Save,
    /// The device's other players.
    pub(crate) others: Vec<Save>,
    pub(crate) host: Box<dyn Host>,
    /// A play-test has no title screen: leaving the run returns to the editor.
    pub(crate) is_play_test: bool,
    /// Whether the host says who is playing.
    pub(crate) is_hosted: bool,
    /// Whether the host has a save from a newer version, which must not be replaced.
    pub(crate) is_outdated: bool,
    /// Whether Reaper mode was saved last.
    pub(crate) is_in_reaper: bool,
    /// Whether the player has said who they are since a game was last begun.
    pub(crate) is_known: bool,
    /// What the next quiz run is played under.
    pub(crate) next_preset: Preset,
    /// A message that waits to be shown as a toast.
    pub(crate) message: Option<String>,
    read_only: bool,
    last_save_failed: bool,
    /// Seconds since the first change to the quiz run that is not saved yet.
    unsaved: Option<f32>,
    /// Seconds played since the last save.
    played: f32,
    seed: u64,
}

impl Game {
    /// The game as it was left, and what the player has to be told about their save.
    pub(crate) fn load(pack: Arc<Pack>, mut host: Box<dyn Host>, seed: u64) -> (Self, Option<String>) {
        pokelenny_words::speak(&pack.language);
        let loaded = storage::load(host.as_mut());
        let mut game = Self {
            run: Run::new(Arc::clone(&pack), "", History::default(), seed),
            save: Save::default(),
            others: loaded.roster.others,
            host,
            is_play_test: false,
            is_hosted: false,
            is_outdated: false,
            is_in_reaper: false,
            is_known: false,
            next_preset: pack.quiz.preset,
            message: None,
            read_only: loaded.read_only,
            last_save_failed: false,
            unsaved: None,
            played: 0.0,
            seed,
            pack,
        };
        game.seat(loaded.roster.current);
        (game, loaded.notice)
    }

    /// Makes `save` the current player, and returns the one who was.
    pub(crate) fn seat(&mut self, mut save: Save) -> Save {
        if save.id.is_empty() {
            save.id = roster::new_id((self.seed, self.others.len(), &self.save.id));
        }
        let (pack, history) = (Arc::clone(&self.pack), save.history.clone());
        self.run = match &save.quiz {
            Some(saved) => Run::restore(pack, saved, history),
            None => Run::new(pack, &save.name, history, self.seed),
        };
        (self.unsaved, self.played) = (None, 0.0);
        std::mem::replace(&mut self.save, save)
    }

    pub(crate) fn player(&self) -> Player<'_> {
        Player { save: &self.save, run: &self.run }
    }

    /// The figure of `player`, which is the pack's unless they picked one whose parts it still has.
    pub(crate) fn look_of<'a>(&'a self, player: &'a Save) -> &'a Look {
        let is_whole = |look: &&Look| look.sheets().iter().all(|sheet| self.pack.images.contains_key(sheet));
        player.look.as_ref().filter(is_whole).unwrap_or(&self.pack.player)
    }

    /// Every player's rows of `board`, the best first.
    pub(crate) fn scores(&self, board: Board) -> Vec<&Score> {
        let mut rows: Vec<_> =
            self.others.iter().chain([&self.save]).flat_map(|it| it.scores(board)).collect();
        rows.sort_by_key(|row| Reverse((if board == Board::Reaper { row.level } else { 0 }, row.points)));
        rows
    }

    /// A seed for a new run of either mode.
    pub(crate) fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// Starts a quiz run for the current player.
    pub(crate) fn start_quiz(&mut self) {
        let (seed, history) = (self.next_seed(), self.run.history().clone());
        self.run = Run::new(Arc::clone(&self.pack), &self.save.name, history, seed).under(self.next_preset);
        (self.save.quiz_number, self.is_known) = (self.save.quiz_number.wrapping_add(1), false);
        self.store_quiz();
    }

    /// Tells the host of the answer just given.
    pub(crate) fn report_answer(&mut self, is_right: bool) {
        if let Some((_, round, question)) = self.run.round()
            && let Some(response) = &round.response
        {
            self.host.answered(&Answer {
                question,
                response,
                parts: round.task().describe(response),
                is_right,
            });
        }
    }

    /// Saves the quiz run. Its score is entered as it grows, so an abandoned run counts too.
    pub(crate) fn store_quiz(&mut self) {
        (self.unsaved, self.is_in_reaper) = (None, false);
        let (run, save) = (&self.run, &mut self.save);
        if run.xp() > 0 {
            let (name, preset) =
                (run.name().to_owned(), Some(run.preset()).filter(|it| *it != Preset::Classic));
            let score = Score { run: save.quiz_number, name, level: run.level(), points: run.xp(), preset };
            score.enter(&mut save.quiz_scores, |row| row.points);
        }
        save.has_finished |= run.has_won();
        save.quiz = Some(run.save());
        save.history.clone_from(run.history());
        self.store();
    }

    pub(crate) fn store_quiz_soon(&mut self) {
        self.unsaved.get_or_insert(0.0);
    }

    /// Lets `seconds` pass, and saves what has waited long enough.
    pub(crate) fn wait(&mut self, seconds: f32) {
        self.unsaved = self.unsaved.map(|it| it + seconds);
        if self.unsaved >= Some(SAVE_DELAY) {
            self.store_quiz();
        }
    }

    /// Counts `seconds` as played.
    pub(crate) fn play(&mut self, seconds: f32) {
        self.played = (self.played + seconds).min(ABSENCE);
    }

    /// Writes the save. A failure is told once, and the next save tries again.
    pub(crate) fn store(&mut self) {
        let millis = (std::mem::take(&mut self.played) * 1_000.0).round() as u64;
        self.save.millis = self.save.millis.saturating_add(millis);
        self.host.saved();
        if self.read_only {
            return;
        }
        let failure = storage::store(self.host.as_mut(), &self.save, &self.others).err();
        let is_news = !std::mem::replace(&mut self.last_save_failed, failure.is_some());
        if let Some(why) = failure.filter(|_| is_news) {
            self.message = Some(tr!("save-failed", why));
        }
    }

    /// Hands the player a file named after the game and themselves, and tells them where it went.
    pub(crate) fn offer(&mut self, ending: &str, bytes: &[u8]) {
        let name = format!("{} {}", self.pack.title, self.run.name());
        let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let stem: String = words.join("-").chars().take(50).collect();
        let (Ok(message) | Err(message)) = self.host.offer(&format!("{stem}-{ending}"), bytes);
        self.message = Some(message);
    }
}
