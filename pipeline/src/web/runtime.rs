//! The part of a page that is the same for every game, and the JSON file that carries it.

use std::io::{self, Read, Write};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Disk, Source, Store};
use pokelenny_pack::{Pack, limits};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
const VERSION: &str = env!("CARGO_PKG_VERSION");
const HOW_TO_GET_IT: &str = concat!(
    "take pokelenny-web.runtime from the release archive of PokéLenny ",
    env!("CARGO_PKG_VERSION"),
    ", or run `cargo web-runtime` in a checkout of that version; keep the file beside the program, or name it \
     with `pokelenny-pipeline web --runtime FILE`"
);

/// The game's program for browsers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runtime {
    format: u32,
    pub(super) version: String,
    pack_format: u32,
    /// HTML from within the head to within the body: styles, the canvas and the scripts.
    pub(super) markup: String,
    /// Base64 of gzip.
    pub(super) wasm: String,
    pub(super) licenses: String,
}

/// What every format has, so that a newer file is told from a damaged one.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

impl Runtime {
    /// The name under which it is looked for.
    pub const FILE_NAME: &str = "pokelenny-web.runtime";

    /// A runtime of this version, from its program, the HTML that starts it, and its licences as plain text.
    pub fn new(wasm: &[u8], markup: String, licenses: String) -> io::Result<Self> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(wasm)?;
        let wasm = BASE64_STANDARD.encode(encoder.finish()?);
        Ok(Self {
            format: FORMAT,
            version: VERSION.into(),
            pack_format: Pack::FORMAT,
            markup,
            wasm,
            licenses,
        })
    }

    /// Reads the runtime that lies beside the running program.
    pub fn beside_program() -> Result<Self, Diagnostic> {
        // A link on the PATH stands for the program, and the runtime lies beside the real one.
        let program = std::env::current_exe().map(|path| Disk.resolve(&path).unwrap_or(path));
        Self::read(&program.unwrap_or_default().with_file_name(Self::FILE_NAME))
    }

    /// [`read_from`](Self::read_from) the disk.
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::read_from(&Disk, path)
    }

    /// Reads a runtime's file, which must be whole and of this program's version.
    pub fn read_from(source: &dyn Source, path: &Path) -> Result<Self, Diagnostic> {
        let refuse = |code, message: String| Diagnostic::error(code, path, message, HOW_TO_GET_IT);
        let bytes = source.read(path).map_err(|error| match error.code {
            "missing-file" => {
                refuse("missing-runtime", "the web runtime, which a page needs, is not here".into())
            }
            _ => error,
        })?;
        let runtime = Self::parse(&bytes).map_err(|why| refuse("bad-runtime", why.into()))?;
        if runtime.version != VERSION || runtime.pack_format != Pack::FORMAT {
            let message = format!(
                "this web runtime is version {} (pack format {}), but the program is {VERSION} (pack format {})",
                runtime.version,
                runtime.pack_format,
                Pack::FORMAT,
            );
            return Err(refuse("runtime-version", message));
        }
        Ok(runtime)
    }

    /// The runtime's file.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec_pretty(self)?)
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, &'static str> {
        const DAMAGED: &str = "this is not a web runtime, or it is damaged";
        let header: Header = serde_json::from_slice(bytes).map_err(|_| DAMAGED)?;
        if header.format > FORMAT {
            return Err("this web runtime was made by a newer PokéLenny");
        }
        serde_json::from_slice(bytes).ok().filter(Self::holds_wasm).ok_or(DAMAGED)
    }

    /// Unpacking checks gzip's checksum: a page made from a damaged runtime would fail only in class.
    fn holds_wasm(&self) -> bool {
        let Ok(gzip) = BASE64_STANDARD.decode(&self.wasm) else { return false };
        let mut wasm = Vec::new();
        let unpacked = GzDecoder::new(gzip.as_slice()).take(limits::FILE_BYTES as u64).read_to_end(&mut wasm);
        unpacked.is_ok_and(|length| length < limits::FILE_BYTES) && wasm.starts_with(b"\0asm")
    }
}
