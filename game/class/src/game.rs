//! The game that is served.

use std::io::Write;
use std::path::PathBuf;

use axum::body::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use pokelenny_pack::Pack;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Disk, Kind, Source, Store};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::web::{self, Outlet, Runtime};
use pokelenny_pipeline::zipped;

/// Where the game comes from, so that it can be loaded again once it is corrected.
pub(crate) struct Origin {
    pub(crate) path: PathBuf,
    pub(crate) runtime: Runtime,
}

/// A pack, with its page as every pupil gets it.
pub(crate) struct Game {
    pub(crate) pack: Pack,
    pub(crate) page: Bytes,
    pub(crate) gzipped: Bytes,
    /// Differs whenever the page does.
    pub(crate) edition: String,
}

impl Origin {
    pub(crate) fn load(&self) -> Result<Game, Vec<Diagnostic>> {
        let pack = self.pack()?;
        let page = web::page(&pack, &self.runtime, Outlet::Class, &self.path).map_err(|error| vec![error])?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let gzipped = encoder.write_all(page.as_bytes()).and_then(|()| encoder.finish());
        let edition = format!("{:08x}", crc32fast::hash(page.as_bytes()));
        Ok(Game {
            pack,
            page: page.into(),
            gzipped: gzipped.expect("memory takes every write").into(),
            edition,
        })
    }

    fn pack(&self) -> Result<Pack, Vec<Diagnostic>> {
        let locate = |mut error: Diagnostic| {
            error.file = self.path.join(&error.file);
            error
        };
        let project = match Disk.read(&self.path) {
            _ if Disk.kind(&self.path) == Some(Kind::Folder) => Project::open(&self.path).map_err(locate),
            Ok(bytes) if zipped::is_project(&bytes) => zipped::open(&Disk, &self.path),
            read => return read.and_then(|it| self.decode(&it)).map_err(|error| vec![error]),
        };
        let built = pokelenny_pipeline::build(&project.map_err(|error| vec![error])?);
        built
            .pack
            .ok_or_else(|| built.diagnostics.into_iter().filter(Diagnostic::is_error).map(locate).collect())
    }

    fn decode(&self, bytes: &[u8]) -> Result<Pack, Diagnostic> {
        Pack::from_bytes(bytes).map_err(|error| {
            let hint = "name a project's folder, or a file made by `pokelenny-pipeline build`";
            Diagnostic::error("bad-pack", &self.path, error.to_string(), hint)
        })
    }
}
