//! What every request can reach.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pokelenny_pipeline::analysis::{Analysis, html};
use serde::Serialize;

use crate::database::Database;
use crate::game::{Game, Origin};
use crate::gate::{Gate, lock};
use crate::keeper::Keeper;
use crate::listen::Bases;
use crate::refusal::Refusal;
use crate::room::{Room, Snapshot};

/// However large the class, its live report takes at most one part in this many of a core.
const REPORT_RESTS: u32 = 20;

pub(crate) struct Server {
    pub(crate) keeper: Keeper,
    pub(crate) gate: Gate,
    pub(crate) links: Links,
    pub(crate) teacher_key: String,
    pub(crate) projector_key: String,
    origin: Origin,
    game: Mutex<Arc<Game>>,
    report: Mutex<Option<Arc<Report>>>,
}

#[derive(Serialize)]
pub(crate) struct Links {
    pub(crate) join: String,
    pub(crate) teacher: String,
    pub(crate) projector: String,
}

/// The live report, as it was last worked out.
pub(crate) struct Report {
    pub(crate) html: String,
    /// Differs whenever `html` does.
    pub(crate) tag: u32,
    version: u64,
    lasts_until: Instant,
}

impl Server {
    pub(crate) fn start(
        origin: Origin,
        game: Game,
        database: Database,
        bases: &Bases,
    ) -> rusqlite::Result<Arc<Self>> {
        let (teacher_key, projector_key) =
            database.row("SELECT teacher_key, projector_key FROM class", ())?;
        let links = Links {
            join: format!("{}/", bases.pupils),
            teacher: format!("{}/teacher/{teacher_key}", bases.teacher),
            projector: format!("{}/projector/{projector_key}", bases.teacher),
        };
        let (game, gate) = (Arc::new(game), Gate::default());
        let keeper = Keeper::start(Room::open(database, game.clone(), gate.clone())?);
        let (game, report) = (game.into(), Mutex::default());
        Ok(Arc::new(Self { keeper, gate, links, teacher_key, projector_key, origin, game, report }))
    }

    pub(crate) fn game(&self) -> Arc<Game> {
        lock(&self.game).clone()
    }

    /// Builds the game again, and serves it unless it is broken.
    pub(crate) async fn reload_game(self: Arc<Self>) -> Result<(), Refusal> {
        let server = self.clone();
        let game = Arc::new(aside(move || server.origin.load()).await.map_err(|errors| {
            Refusal::BadGame(Vec::from_iter(errors.iter().take(5).map(ToString::to_string)).join("\n"))
        })?);
        let copy = game.clone();
        self.keeper.run(|room| room.replace_game(copy)).await?;
        *lock(&self.game) = game;
        self.forget_report();
        Ok(())
    }

    /// The report of `snapshot`, or a recent one if that takes long. It blocks.
    pub(crate) fn report(&self, snapshot: &Snapshot) -> Arc<Report> {
        let start = Instant::now();
        let last = lock(&self.report).clone();
        last.filter(|it| it.version == snapshot.version || start < it.lasts_until).unwrap_or_else(|| {
            let html = html::report(&Analysis::of(&snapshot.class));
            let lasts_until = start + Duration::min(start.elapsed() * REPORT_RESTS, Duration::from_secs(20));
            let tag = crc32fast::hash(html.as_bytes());
            lock(&self.report)
                .insert(Report { html, tag, version: snapshot.version, lasts_until }.into())
                .clone()
        })
    }

    /// The teacher's own change shows at once.
    pub(crate) fn forget_report(&self) {
        *lock(&self.report) = None;
    }
}

/// Does slow work on another thread, so that pupils are answered meanwhile.
pub(crate) async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
