//! Collects the licences that have to travel with other people's code and fonts.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use pokelenny_tasks::Result;
use walkdir::WalkDir;

use crate::workspace::{Package, WASM, Workspace};

const INTRODUCTION: &str = "This software includes the Rust standard library (MIT OR Apache-2.0; copyright The Rust \
    Project Developers)\nand the packages below, some of which hold fonts. Their licence files follow the list. A \
    package that\nhas no such file is under the standard text of the licence that it names.\n";
/// How the terms of the MIT licence begin. What stands before them is each package's own.
const MIT_TERMS: &str = "Permission is hereby granted, free of charge";

/// Our licence, and the notices for the wasm program of `package`.
pub(crate) fn of_page(workspace: &Workspace, package: &str) -> Result<String> {
    let ours = fs::read_to_string(workspace.root.join("LICENSE"))?;
    Ok(format!("PokéLenny\n\n{ours}\n{}", notices(&workspace.third_parties(&[package], WASM)?)?))
}

/// A list of `packages`, then each distinct licence text once, under the names and copyrights that it covers.
pub(crate) fn notices(packages: &[&Package]) -> Result<String> {
    let mut notices = format!("{INTRODUCTION}\n");
    let mut users = BTreeMap::<String, (String, Vec<String>)>::new();
    for package in packages {
        let license = package.license.as_deref().unwrap_or("see its licence file");
        let origin =
            package.authors.iter().chain(&package.repository).cloned().collect::<Vec<_>>().join(", ");
        writeln!(notices, "{} {} ({license}) {origin}", package.name, package.version)?;
        for entry in WalkDir::new(package.folder()).sort_by_file_name() {
            let entry = entry?;
            let path = entry.path().strip_prefix(package.folder())?;
            if entry.file_type().is_file() && applies(path, license) {
                let text = String::from_utf8_lossy(&fs::read(entry.path())?).trim().replace("\r\n", "\n");
                let (holders, terms) = text.split_at(text.find(MIT_TERMS).unwrap_or(0));
                let (_, names) = users
                    .entry(terms.split_whitespace().collect())
                    .or_insert_with(|| (terms.to_owned(), Vec::new()));
                let holders =
                    holders.lines().filter(|line| !line.is_empty()).map(|line| format!("\n    {line}"));
                names.push(format!("{}/{}{}", package.name, path.display(), holders.collect::<String>()));
            }
        }
    }
    let mut texts: Vec<_> = users.values().map(|(text, names)| (names.join("\n"), text)).collect();
    texts.sort();
    for (names, text) in texts {
        writeln!(notices, "\n{}\n{names}\n\n{text}", "=".repeat(80))?;
    }
    Ok(notices)
}

/// Whether the file at `path` in a package under `license` has terms that we rely on.
fn applies(path: &Path, license: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_terms =
        ["license", "licence", "copying", "copyright", "notice"].iter().any(|it| name.starts_with(it));
    let is_font_terms = path.starts_with("fonts") && name.ends_with(".txt");
    let is_left_out = ["tests", "examples", "benches"].iter().any(|folder| path.starts_with(folder));
    // Where there is a choice we take MIT, which spares every page some copies of a far longer text.
    let is_declined = name.contains("apache") && license.contains("MIT") && !license.contains("AND");
    (is_terms || is_font_terms) && !is_left_out && !is_declined && !name.ends_with(".rs")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::{WASM, Workspace};

    #[test]
    fn apache_is_left_out_only_where_mit_can_stand_for_it() {
        let path = Path::new("LICENSE-APACHE");
        assert!(!applies(path, "MIT OR Apache-2.0"));
        assert!(applies(path, "Apache-2.0") && applies(path, "MIT AND Apache-2.0"));
    }

    #[test]
    fn the_web_runtimes_notices_cover_its_font_and_its_loader() {
        let workspace = Workspace::open(None).unwrap();
        let notices = notices(&workspace.third_parties(&["pokelenny-web"], WASM).unwrap()).unwrap();
        assert!(
            notices.contains("Bitstream Vera Fonts Copyright") && notices.contains("miniquad/LICENSE-MIT")
        );
    }
}
