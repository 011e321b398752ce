//! What the page and the editor tell each other. `page/letters.d.ts` is the scripts' copy.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::input::Input;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Incoming {
    /// With its bytes: one that was kept, or that the designer has given.
    File {
        path: PathBuf,
    },
    /// With its bytes.
    Font {
        name: String,
    },
    /// What was given under this name before makes way.
    Replacing {
        path: PathBuf,
    },
    Dropped {
        path: PathBuf,
    },
    /// The answer to [`Outgoing::Pick`].
    Picked {
        path: Option<PathBuf>,
    },
    /// Why changes are not being kept, or that they are again.
    Trouble {
        text: Option<String>,
    },
    Size {
        scale: f32,
    },
    /// The text, or else the bytes of a PNG file, or neither.
    Paste {
        text: String,
    },
    Return,
    HandOut,
    #[serde(untagged)]
    Input(Input),
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Outgoing<'a> {
    /// With its bytes. All that one frame keeps and forgets is one transaction.
    Keep {
        path: &'a Path,
    },
    Forget {
        path: &'a Path,
    },
    /// With its bytes.
    Download {
        name: &'a str,
        is_project: bool,
    },
    /// With no extensions, a folder.
    Pick {
        extensions: &'a [&'a str],
    },
    Copy {
        text: &'a str,
    },
    /// The characters that no font has.
    Lacking {
        text: &'a str,
    },
    /// A frame has been drawn. The next is due after `pause` milliseconds, and a field's cursor is at `caret`.
    Frame {
        pause: Option<f64>,
        caret: Option<[f32; 2]>,
    },
    Title {
        text: &'a str,
    },
    Playing {
        is_playing: bool,
    },
    Announce {
        text: &'a str,
    },
    Working {
        text: &'a str,
    },
}
