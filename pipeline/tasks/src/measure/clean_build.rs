//! A newcomer's first build, beside that of an earlier commit.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use pokelenny_tasks::{Result, output};

use super::row::Row;
use crate::workspace::{Workspace, cargo};

pub(super) fn row(workspace: &Workspace, commit: &str, profile: &str, scratch: &Path) -> Result<Row> {
    let git =
        |folder: &Path, arguments: &[&str]| output(Command::new("git").current_dir(folder).args(arguments));
    let id = git(
        &workspace.root,
        &["rev-parse", "--verify", "--short", "--end-of-options", &format!("{commit}^{{commit}}")],
    )?;
    let (id, earlier) = (id.trim(), scratch.join("earlier"));
    output(
        Command::new("git")
            .args(["clone", "--quiet", "--shared", "--no-checkout"])
            .arg(&workspace.root)
            .arg(&earlier),
    )?;
    git(&earlier, &["checkout", "--quiet", "--detach", id])?;
    let (then, now) = (seconds(&earlier, profile)?, seconds(&workspace.root, profile)?);
    Ok(Row {
        measure: "A clean `cargo build --release`",
        target: "at most 1.2× an earlier commit's",
        figure: format!("{:.2}× ({now:.0} s against {then:.0} s at {id})", now / then),
        holds: now <= 1.2 * then,
    })
}

/// How long the game takes to build from nothing, with its crates already downloaded.
fn seconds(checkout: &Path, profile: &str) -> Result<f64> {
    eprintln!("Building {} from nothing", checkout.display());
    output(cargo().current_dir(checkout).args(["fetch", "--locked", "--quiet"]))?;
    let (mut build, folder) = (cargo(), tempfile::tempdir()?);
    build.current_dir(checkout).args(["build", "--locked", "--quiet", "--profile", profile]);
    // No compiler cache may help either.
    build
        .env("CARGO_TARGET_DIR", folder.path())
        .env("CARGO_BUILD_BUILD_DIR", folder.path())
        .env("RUSTC_WRAPPER", "");
    let began = Instant::now();
    output(&mut build)?;
    Ok(began.elapsed().as_secs_f64())
}
