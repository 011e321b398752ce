//! `pokelenny-editor`.

use std::path::{Path, PathBuf};

use pokelenny_editor::*;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::project::Project;

items!(self { fn run(Option<PathBuf>, PathBuf) -> Result<(), String>; });

traits!(Document: Send + Unpin);
items!(Document {
    fn save(&mut Document) -> Result<(), Diagnostic>;
    fn reload(&mut Document);
    fn open(&Path, &Path, &egui::Context) -> Result<Document, Diagnostic>;
    fn project(&Document) -> &Project;
    fn end_gesture(&mut Document);
    fn undo(&mut Document) -> bool;
    fn redo(&mut Document) -> bool;
    fn is_unsaved(&Document) -> bool;
    fn problems(&Document) -> &[Diagnostic];
    fn settle(&mut Document);
});
calls!(Document {
    fn edit<T>(it: &mut Document, label: &str, edit: impl FnOnce(&mut Project) -> Result<T, Diagnostic>)
        -> Option<T>;
});

traits!(Editor: Unpin);
items!(Editor {
    fn new(PathBuf) -> Editor;
    fn open(&mut Editor, &egui::Context, &Path);
    fn document(&mut Editor) -> Option<&mut Document>;
    fn title(&Editor) -> String;
    fn has_quit(&Editor) -> bool;
    fn show(&mut Editor, &egui::Context);
});
