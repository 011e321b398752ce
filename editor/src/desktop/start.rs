//! The ways to begin on a desktop.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::project::MANIFEST;
use pokelenny_scenes::{open_window, sleepy, window_conf};

use super::computer::Desktop;
use super::pane::Pane;
use crate::document::Document;
use crate::shell::Editor;
use crate::window::run_on;

/// Runs the editor until it is closed. With no `folder`, it opens the current one if that is a project.
///
/// It fails, with a sentence for the user, only where no window can be opened.
pub fn run(folder: Option<PathBuf>, data_dir: PathBuf) -> Result<(), String> {
    // The window is found by its first title, so no other may have it.
    let title = format!("PokéLenny Editor ({})", std::process::id());
    let mut conf = sleepy(window_conf(&title));
    conf.miniquad_conf.platform.linux_wm_class = "pokelenny-editor";
    open_window(conf, async move {
        let ctx = egui::Context::default();
        let pane = Pane::attach(&ctx, &title);
        let mut editor = Editor::on(pane.desktop.clone(), data_dir);
        if let Some(folder) = folder.or_else(|| Path::new(MANIFEST).exists().then(|| ".".into())) {
            editor.open(&ctx, &folder);
        }
        run_on(pane, ctx, editor).await;
    })
}

impl Editor {
    /// The editor at its start screen. Recent projects and recovery files are kept in `data_dir`.
    pub fn new(data_dir: PathBuf) -> Self {
        Self::on(Arc::new(Desktop::default()), data_dir)
    }
}

impl Document {
    /// Opens the project in `folder`. Recovery files go in `data_dir`; `ctx` is woken when there is news.
    pub fn open(folder: &Path, data_dir: &Path, ctx: &egui::Context) -> Result<Self, Diagnostic> {
        Self::open_on(Arc::new(Desktop::default()), folder, data_dir, ctx)
    }
}
