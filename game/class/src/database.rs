//! Opening a class's database, and refusing one that is not.

use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pokelenny_pack::Pack;
use pokelenny_pipeline::diagnostic::Diagnostic;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Result, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::secret;

/// "PkLc", in SQLite's header.
const APPLICATION: i32 = 0x506b_4c63;
const FORMAT: i32 = 1;

/// A class's database, which no other program can open meanwhile.
pub(crate) struct Database(Connection);

/// A value that a column holds as JSON.
pub(crate) struct Json<T>(pub(crate) T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, column: Assign) -> Result<()> {
        serde_json::to_string(&self.0).expect("texts and numbers always serialise").to_sql(column)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

pub(crate) fn usual_path(project: &str) -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "pokelenny");
    folders.map(|it| it.data_dir().join("classes")).unwrap_or_default().join(format!("{project}.sqlite"))
}

pub(crate) fn unusable(path: &Path, error: &rusqlite::Error) -> Diagnostic {
    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) {
        let hint = "stop the server that is running, or name another file with --data";
        return Diagnostic::error("busy", path, "is in use by another program", hint);
    }
    not_ours(path, format!("cannot be used as a class's database: {error}"))
}

fn not_ours(path: &Path, message: String) -> Diagnostic {
    Diagnostic::error(
        "bad-database",
        path,
        message,
        "name another file with --data; this one is left as it is",
    )
}

impl Database {
    /// Opens the database of a class that plays `pack`, or makes it. One that is refused is not changed.
    pub(crate) fn open(path: &Path, pack: &Pack) -> Result<Self, Diagnostic> {
        let failed = |error| unusable(path, &error);
        create_private(path).map_err(|error| not_ours(path, format!("cannot be written: {error}")))?;
        let database =
            Self(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE).map_err(failed)?);
        database.0.busy_timeout(Duration::from_secs(1)).map_err(failed)?;
        database.batch("PRAGMA locking_mode = EXCLUSIVE").map_err(failed)?;
        let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
            FROM pragma_application_id, pragma_user_version";
        match database.row(header, ()).map_err(failed)? {
            (0, 0, 0) => database.create(pack).map_err(failed)?,
            (APPLICATION, FORMAT, _) => {}
            (APPLICATION, format @ FORMAT.., _) => {
                let message = format!("was made by a newer version of this program (class format {format})");
                return Err(Diagnostic::error("newer-format", path, message, "update this program"));
            }
            _ => return Err(not_ours(path, "is another program's database".to_owned())),
        }
        let (project,): (String,) = database.row("SELECT project FROM class", ()).map_err(failed)?;
        if project != pack.id {
            let message =
                format!("is of a class that plays the project {project:?}, but this is {:?}", pack.id);
            return Err(Diagnostic::error("other-project", path, message, "name another file with --data"));
        }
        let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = ON";
        database.batch(settings).map_err(failed)?;
        Ok(database)
    }

    fn create(&self, pack: &Pack) -> Result<()> {
        self.batch(&format!("BEGIN; PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {FORMAT}"))?;
        self.batch(include_str!("schema.sql"))?;
        let insert = "INSERT INTO class (project, teacher_key, projector_key) VALUES (?, ?, ?)";
        self.run(insert, (&pack.id, secret::key(), secret::key()))?;
        self.batch("COMMIT")
    }

    /// Runs statements that have no parameters.
    pub(crate) fn batch(&self, sql: &str) -> Result<()> {
        self.0.execute_batch(sql)
    }

    /// Runs a statement, and gives the number of rows that it changed.
    pub(crate) fn run(&self, sql: &'static str, parameters: impl Params) -> Result<usize> {
        self.0.prepare(sql)?.execute(parameters)
    }

    /// A query's first row, as a tuple.
    pub(crate) fn row<T>(&self, sql: &'static str, parameters: impl Params) -> Result<T>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        self.0.prepare(sql)?.query_row(parameters, |row| row.try_into())
    }

    /// Hands each of a query's rows to `take`, as a tuple.
    pub(crate) fn each<T>(&self, sql: &'static str, take: impl FnMut(T)) -> Result<()>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let (mut statement, mut take) = (self.0.prepare(sql)?, take);
        statement.query_map((), |row| row.try_into())?.try_for_each(|row| row.map(&mut take))
    }
}

/// Makes an empty file if there is none. It will hold the teacher's key, so other users may not read it.
fn create_private(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}
