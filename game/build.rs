//! Runs the pipeline on the repository's own project. The game embeds the pack, and broken content fails
//! the build with the messages of `pokelenny-pipeline check`.

use std::path::{Path, PathBuf};

use pokelenny_pack::PackError;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files;
use pokelenny_pipeline::project::Project;

fn main() {
    println!("cargo::rerun-if-changed=../assets");
    println!("cargo::rerun-if-changed=../maps");
    let diagnostics = build().unwrap_or_else(|error| vec![error]);
    for diagnostic in &diagnostics {
        let instruction = if diagnostic.is_error() { "error" } else { "warning" };
        for line in diagnostic.to_string().lines() {
            println!("cargo::{instruction}={line}");
        }
    }
}

fn build() -> Result<Vec<Diagnostic>, Diagnostic> {
    let built = pokelenny_pipeline::build(&Project::open(Path::new(".."))?);
    if let Some(pack) = &built.pack {
        let path = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default()).join("shipped.pack");
        let too_large =
            |error: PackError| Diagnostic::error("limit", &path, error.to_string(), "make it smaller");
        files::write(&path, &pack.to_bytes().map_err(too_large)?)?;
    }
    Ok(built.diagnostics)
}
