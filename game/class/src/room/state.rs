//! What a room holds, and how it is read from the database.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use pokelenny_pack::Progress;
use pokelenny_pipeline::analysis::{Class, Player};
use rusqlite::Result;

use super::questions::Questions;
use crate::board::{Board, Entrant};
use crate::database::{Database, Json};
use crate::game::Game;
use crate::gate::{Gate, Pace};

/// Ranking a large class for every answer would be most of the server's work.
const BOARD_LASTS: Duration = Duration::from_secs(1);

pub(crate) struct Room {
    pub(super) database: Database,
    pub(super) game: Arc<Game>,
    pub(super) gate: Gate,
    pub(super) settings: Settings,
    pub(super) questions: Questions,
    pub(super) class: Class,
    /// By their number in the database.
    pub(super) pupils: BTreeMap<i64, Pupil>,
    /// Grows with every change to the report.
    pub(super) version: u64,
    pub(super) board: Option<(Instant, Arc<Board>)>,
    /// Whether the write-ahead log still holds something that has been deleted.
    pub(super) needs_scrubbing: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub(crate) is_open: bool,
    pub(crate) shows_board: bool,
    pub(crate) goal: Option<u32>,
}

#[derive(Clone, Default)]
pub(super) struct Pupil {
    pub(super) presence: Presence,
    pub(super) pace: Pace,
    /// In seconds since 1970.
    pub(super) joined: i64,
    pub(super) answers: u32,
    /// Those that were right when they were given, and so earned XP.
    pub(super) rights: u32,
    pub(super) solved: usize,
}

/// What the teacher sees of a pupil, besides the report.
#[derive(Clone, Default)]
pub(crate) struct Presence {
    /// Who they are in the [`Class`].
    pub(crate) index: usize,
    pub(crate) code: String,
    /// When their page last spoke, since the server started.
    pub(crate) seen: Option<Instant>,
    pub(crate) in_reaper: bool,
}

/// A room at one moment, to be shown without keeping the room waiting.
pub(crate) struct Snapshot {
    pub(crate) class: Class,
    pub(crate) version: u64,
    pub(crate) pupils: Vec<(i64, Presence)>,
    pub(crate) settings: Settings,
    pub(crate) board: Arc<Board>,
}

impl Room {
    pub(crate) fn open(database: Database, game: Arc<Game>, gate: Gate) -> Result<Self> {
        let (settings, questions, class, pupils) = Default::default();
        let (version, board, needs_scrubbing) = (0, None, false);
        let mut room = Self {
            database,
            game,
            gate,
            settings,
            questions,
            class,
            pupils,
            version,
            board,
            needs_scrubbing,
        };
        room.begin()?;
        room.reload()?;
        room.commit().map(|()| room)
    }

    pub(crate) fn begin(&self) -> Result<()> {
        self.database.batch("BEGIN")
    }

    pub(crate) fn commit(&mut self) -> Result<()> {
        self.database.batch("COMMIT")?;
        if std::mem::take(&mut self.needs_scrubbing) {
            self.database.batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        }
        Ok(())
    }

    /// Forgets all that has happened since the last commit.
    pub(crate) fn roll_back(&mut self) -> Result<()> {
        // SQLite has done so itself after some errors.
        self.database.batch("ROLLBACK").ok();
        self.read_players()
    }

    /// Reads everything again, and grades it by today's game.
    pub(super) fn reload(&mut self) -> Result<()> {
        self.class = Class::default();
        self.class.title.clone_from(&self.game.pack.title);
        self.questions = Questions::load(&self.database, &self.game.pack, &mut self.class)?;
        self.read_players()
    }

    pub(super) fn read_players(&mut self) -> Result<()> {
        let (is_open, shows_board, goal) =
            self.database.row("SELECT is_open, shows_board, goal FROM class", ())?;
        self.settings = Settings { is_open, shows_board, goal };
        let Self { database, class, pupils, .. } = self;
        let before = std::mem::take(pupils);
        before.values().for_each(|it| class.remove(it.presence.index));
        let query = "SELECT number, id, name, code, joined, level, xp, progress FROM players ORDER BY number";
        type Row = (i64, String, String, String, i64, u32, u32, Option<Json<Progress>>);
        database.each(query, |(number, id, name, code, joined, level, xp, progress): Row| {
            let mut player = Player::new(id, name);
            (player.level, player.xp, player.progress) = (level, xp, progress.map(|it| it.0));
            let Pupil { presence, pace, .. } = before.get(&number).cloned().unwrap_or_default();
            let presence = Presence { index: class.add(player), code, ..presence };
            pupils.insert(number, Pupil { presence, pace, joined, ..Pupil::default() });
        })?;
        let query = "SELECT player, question, parts, was_right FROM answers ORDER BY rowid";
        database.each(
            query,
            |(number, question, Json(parts), is_right): (i64, String, Json<Vec<String>>, bool)| {
                if let Some(pupil) = pupils.get_mut(&number) {
                    pupil.note(class, &question, &parts, is_right);
                }
            },
        )?;
        pupils.values_mut().for_each(|it| it.solved = class.solved(it.presence.index));
        let mut paces = HashMap::new();
        database.each("SELECT token, player FROM devices", |(token, number): (String, i64)| {
            paces.extend(pupils.get(&number).map(|it| (token, it.pace.clone())));
        })?;
        self.gate.replace(paces);
        self.touch();
        Ok(())
    }

    /// Notes a change that everybody should see at once.
    pub(super) fn touch(&mut self) {
        self.version += 1;
        self.board = None;
    }

    pub(crate) fn board(&mut self) -> Arc<Board> {
        if let Some((_, board)) = self.board.as_ref().filter(|it| it.0.elapsed() < BOARD_LASTS) {
            return board.clone();
        }
        let entrant = |(&number, pupil): (&i64, &Pupil)| {
            let player = self.class.player(pupil.presence.index)?;
            let progress = player.progress.unwrap_or_default();
            Some(Entrant { number, name: &player.name, progress, solved: pupil.solved })
        };
        let entrants: Vec<_> = self.pupils.iter().filter_map(entrant).collect();
        let questions = self.game.pack.opponents().map(|(_, it)| it.questions.len()).sum();
        let board = Arc::new(Board::new(&entrants, questions, self.settings.goal, self.settings.shows_board));
        self.board = Some((Instant::now(), board.clone()));
        board
    }

    pub(crate) fn snapshot(&mut self) -> Snapshot {
        let pupils = self.pupils.iter().map(|(&number, it)| (number, it.presence.clone())).collect();
        let (version, settings) = (self.version, self.settings);
        Snapshot { class: self.class.clone(), version, pupils, settings, board: self.board() }
    }
}

impl Pupil {
    pub(super) fn note(&mut self, class: &mut Class, question: &str, parts: &[String], is_right: bool) {
        class.answer(self.presence.index, question, parts, is_right);
        self.answers += 1;
        self.rights += u32::from(is_right);
    }
}

/// Seconds since 1970.
pub(super) fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_secs() as i64)
}
