//! A game as one web page that needs no other file and no network.

mod base85;
mod outlet;
mod runtime;
mod scorm;
#[cfg(test)]
mod tests;

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use html_escape::{encode_double_quoted_attribute, encode_text};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Disk, Store};
use pokelenny_pack::Pack;
use serde_json::Value;

pub use base85::encode as base85;
pub use outlet::{Edition, Outlet};
pub use runtime::Runtime;

/// The page may run what it holds, and the browser refuses it every request.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; \
    style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

/// [`write_in`] the disk.
pub fn write(pack: &Pack, runtime: &Runtime, path: &Path) -> Result<usize, Diagnostic> {
    write_in(&Disk, pack, runtime, path)
}

/// Writes the page of `pack` to `path`, and returns its size in bytes.
pub fn write_in(store: &dyn Store, pack: &Pack, runtime: &Runtime, path: &Path) -> Result<usize, Diagnostic> {
    let page = page(pack, runtime, Outlet::File, path)?;
    store.write(path, page.as_bytes()).map(|()| page.len())
}

/// The page of `pack` for an outlet. `path` only names it in messages.
pub fn page(pack: &Pack, runtime: &Runtime, outlet: Outlet, path: &Path) -> Result<String, Diagnostic> {
    let bytes = pack.to_bytes().map_err(|error| {
        let hint = "run `pokelenny-pipeline check` on the project";
        Diagnostic::error("bad-pack", path, error.to_string(), hint)
    })?;
    Ok(markup(pack, &bytes, runtime, outlet))
}

/// A zip archive that a learning platform takes as a SCORM package. `path` only names it in messages.
pub fn package(pack: &Pack, runtime: &Runtime, edition: Edition, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    Ok(scorm::archive(pack, &page(pack, runtime, Outlet::Scorm(edition), path)?, edition))
}

/// The data comes after the runtime's markup, which shows that the game is loading while the rest arrives.
fn markup(pack: &Pack, bytes: &[u8], runtime: &Runtime, outlet: Outlet) -> String {
    let words = pokelenny_words::outlines(&pack.language, "page-");
    let fill = |markup: String, (id, text): &(&str, String)| {
        markup.replace(&format!("{{{{{id}}}}}"), &encode_double_quoted_attribute(text))
    };
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}{allowance}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="generator" content="PokéLenny {version}">
<meta name="description" content="{subtitle}">
<title>{title}</title>
<script id="words" type="application/json">{json}</script>{outlet}
{markup}
<script id="wasm" type="application/gzip">{wasm}</script>
<script id="pack" type="application/octet-stream">{pack}</script>
<template id="licenses"><pre>{licenses}</pre></template>
</body>
</html>
"#,
        language = encode_double_quoted_attribute(pack.language.tag()),
        direction = if pokelenny_words::runs_leftwards(&pack.language) { "rtl" } else { "ltr" },
        allowance = outlet.allowance(),
        outlet = outlet.markup(pack),
        json = Value::from_iter(words.clone()).to_string().replace('<', "\\u003c"),
        version = encode_double_quoted_attribute(&runtime.version),
        subtitle = encode_double_quoted_attribute(&pack.subtitle),
        title = encode_text(&pack.title),
        markup = words.iter().fold(runtime.markup.clone(), fill),
        // A runtime is checked as it is read.
        wasm = base85::encode(&BASE64_STANDARD.decode(&runtime.wasm).unwrap_or_default()),
        pack = base85::encode(bytes),
        licenses = encode_text(&runtime.licenses),
    )
}
