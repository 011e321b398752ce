//! Compiles the English messages into a table, so that the game needs no Fluent parser.

#![allow(clippy::disallowed_methods, reason = "a build script has no store")]

#[path = "src/fluent.rs"]
mod fluent;
#[path = "src/marks.rs"]
mod marks;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent::{Catalog, Fault};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut files = BTreeMap::new();
    for entry in fs::read_dir("languages/en")? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "ftl") {
            files.insert(path.clone(), fs::read_to_string(path)?);
        }
    }
    let (mut catalog, mut faults) = (Catalog::default(), Vec::new());
    let mut ids = catalog.add(files.values().map(String::as_str), &mut faults);
    ids.retain(|id| !id.starts_with(marks::STARTER));
    ids.sort_unstable();
    let mut table = String::new();
    for id in ids {
        let Ok(mut template) = catalog.template(id).map_err(|fault| faults.push(fault)) else { continue };
        template.variables.sort_unstable();
        template.variables.dedup();
        let (text, variables) = (template.text, template.variables);
        writeln!(table, "Message {{ id: {id:?}, template: {text:?}, variables: &{variables:?} }},")?;
    }
    for Fault { at, message, hint } in faults {
        for (path, source) in &files {
            if let Some(line) = fluent::line_of(at, source) {
                println!("cargo::error={}:{line}: {message}; {hint}", path.display());
            }
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("english.rs"), format!("&[{table}]"))?)
}
