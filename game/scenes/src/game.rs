//! The state that every screen shares.

use std::sync::Arc;

use pokelenny_pack::Pack;
use pokelenny_rules::quiz::Run;
use pokelenny_words::tr;

use crate::host::Host;
use crate::save::{Save, Score};

/// How long after a step or a keystroke it is saved. Saving each would make a slow disk stutter.
const SAVE_DELAY: f32 = 0.6;

/// The pack, the quiz run, the save and the way out to the platform.
pub(crate) struct Game {
    pub(crate) pack: Arc<Pack>,
    /// The quiz run, which also holds the history. It is a blank one while `save.quiz` is empty.
    pub(crate) run: Run,
    pub(crate) save: Save,
    pub(crate) host: Box<dyn Host>,
    /// A play-test has no title screen: leaving the run returns to the editor.
    pub(crate) is_play_test: bool,
    /// A message that waits to be shown as a toast.
    pub(crate) message: Option<String>,
    read_only: bool,
    last_save_failed: bool,
    /// Seconds since the first change to the quiz run that is not saved yet.
    unsaved: Option<f32>,
    seed: u64,
}

impl Game {
    /// The game as it was left, and what the player has to be told about their save.
    pub(crate) fn load(pack: Arc<Pack>, mut host: Box<dyn Host>, seed: u64) -> (Self, Option<String>) {
        pokelenny_words::speak(&pack.language);
        let loaded = Save::load(host.as_mut());
        let history = loaded.save.history.clone();
        let run = match &loaded.save.quiz {
            Some(saved) => Run::restore(Arc::clone(&pack), saved, history),
            None => Run::new(Arc::clone(&pack), &loaded.save.name, history, seed),
        };
        let (save, read_only) = (loaded.save, loaded.read_only);
        let (is_play_test, last_save_failed) = (false, false);
        (
            Self {
                pack,
                run,
                save,
                host,
                is_play_test,
                message: None,
                read_only,
                last_save_failed,
                unsaved: None,
                seed,
            },
            loaded.notice,
        )
    }

    /// A seed for a new run of either mode.
    pub(crate) fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// Starts a quiz run in the name entered last.
    pub(crate) fn start_quiz(&mut self) {
        let seed = self.next_seed();
        self.run = Run::new(Arc::clone(&self.pack), &self.save.name, self.run.history().clone(), seed);
        self.save.quiz_number = self.save.quiz_number.wrapping_add(1);
        self.store_quiz();
    }

    /// Saves the quiz run. Its score is entered as it grows, so an abandoned run counts too.
    pub(crate) fn store_quiz(&mut self) {
        self.unsaved = None;
        let run = &self.run;
        if run.xp() > 0 {
            let name = run.name().to_owned();
            let score = Score { run: self.save.quiz_number, name, level: run.level(), points: run.xp() };
            score.enter(&mut self.save.quiz_scores, |row| row.points);
        }
        self.save.quiz = Some(run.save());
        self.save.history.clone_from(run.history());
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

    /// Writes the save. A failure is told once, and the next save tries again.
    pub(crate) fn store(&mut self) {
        if self.read_only {
            return;
        }
        let failure = self.save.store(self.host.as_mut()).err();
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
