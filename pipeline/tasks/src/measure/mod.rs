//! Measures the shipped game against its targets. `docs/speed.md` gives the method.

mod banks;
mod class;
mod clean_build;
mod desktop;
mod editor;
mod editor_page;
mod pipeline;
mod reading;
mod rich;
mod row;
mod web;

use clap::ValueEnum;
use pokelenny_tasks::Result;

use self::row::Row;
use crate::workspace::Workspace;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Part {
    /// The page, in headless Chromium
    Web,
    /// The game in a window, under Xvfb
    Desktop,
    /// Builds and bots
    Pipeline,
    /// Every reader of question banks
    Banks,
    /// Builds with photographs and formulas
    Rich,
    /// Typing, painting and play-testing in the editor, under Xvfb
    Editor,
    /// The editor's page, in headless Chromium
    EditorPage,
    /// The class server, on loopback
    Class,
}

/// Prints a Markdown table, and fails if a target is missed.
pub(crate) fn run(workspace: &Workspace, parts: &[Part], against: Option<&str>, profile: &str) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut rows = Vec::new();
    for part in if parts.is_empty() && against.is_none() { Part::value_variants() } else { parts } {
        rows.extend(match part {
            Part::Web => web::rows(workspace, profile, scratch.path())?,
            Part::Desktop => desktop::rows(workspace, profile, scratch.path())?,
            Part::Pipeline => pipeline::rows(profile)?,
            Part::Banks => banks::rows(profile)?,
            Part::Class => class::rows(workspace, profile)?,
            Part::Rich => rich::rows(workspace, profile)?,
            Part::Editor => editor::rows(profile)?,
            Part::EditorPage => editor_page::rows(workspace, scratch.path())?,
        });
    }
    if let Some(commit) = against {
        rows.push(clean_build::row(workspace, commit, profile, scratch.path())?);
    }
    println!("| Measure | Target | Measured | Holds |\n|---|---|---|---|");
    for Row { measure, target, figure, holds } in &rows {
        println!("| {measure} | {target} | {figure} | {} |", if *holds { "yes" } else { "**no**" });
    }
    if rows.iter().all(|row| row.holds) { Ok(()) } else { Err("a target is missed".into()) }
}
