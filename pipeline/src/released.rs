//! Methods of an earlier release, kept as views of the functions that took their place.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_maps::Loaded;
use pokelenny_pack::{Bytes, Image, Pack};

use crate::arrange::{self, Placing};
use crate::build::{self, Built};
use crate::export::{self, Exported};
use crate::import::{self, Imported};
use crate::media;
use crate::project::{Ids, Project, QuestionEntry};

impl Project {
    /// Every problem, errors first.
    #[deprecated = "use `pokelenny_pipeline::check`"]
    pub fn check(&self) -> Vec<Diagnostic> {
        build::check(self)
    }

    /// Checks the project and, if it has no error, makes its pack.
    #[deprecated = "use `pokelenny_pipeline::build`"]
    pub fn build(&self) -> Built {
        build::build(self)
    }

    /// A pack for a play-test or a preview.
    #[deprecated = "use `pokelenny_pipeline::build_draft`"]
    pub fn build_draft(&self) -> Result<Pack, Diagnostic> {
        build::build_draft(self)
    }

    /// Refuses `path` as a place for output if that would overwrite the project.
    #[deprecated = "use `pokelenny_pipeline::guard_output`"]
    pub fn guard_output(&self, path: &Path) -> Result<(), Diagnostic> {
        build::guard_output(self, path)
    }

    /// Merges in the items of the bank at `bank`.
    #[deprecated = "use `pokelenny_pipeline::import`"]
    pub fn import(&mut self, bank: &Path, items: &[Item]) -> Result<Imported, Diagnostic> {
        import::import(self, bank, items)
    }

    /// Every question, as a bank's item.
    #[deprecated = "use `pokelenny_pipeline::export`"]
    pub fn export(&self) -> Result<Exported, Diagnostic> {
        export::export(self)
    }

    /// Adds an empty map at the south end.
    #[deprecated = "use `pokelenny_pipeline::arrange::add_map`"]
    pub fn add_map(&mut self) -> Result<usize, Diagnostic> {
        arrange::add_map(self)
    }

    /// Adds an invented opponent to a map.
    #[deprecated = "use `pokelenny_pipeline::arrange::add_opponent`"]
    pub fn add_opponent(&mut self, map: usize) -> Result<String, Diagnostic> {
        arrange::add_opponent(self, map)
    }

    /// Adds a copy of an opponent after them.
    #[deprecated = "use `pokelenny_pipeline::arrange::duplicate_opponent`"]
    pub fn duplicate_opponent(&mut self, id: &str) -> Result<String, Diagnostic> {
        arrange::duplicate_opponent(self, id)
    }

    /// Lists an opponent at `slot` of a map.
    #[deprecated = "use `pokelenny_pipeline::arrange::move_opponent`"]
    pub fn move_opponent(&mut self, id: &str, map: usize, slot: usize) -> Result<(), Diagnostic> {
        arrange::move_opponent(self, id, map, slot)
    }

    /// Finds places on one map.
    #[deprecated = "use `pokelenny_pipeline::arrange::auto_place`"]
    pub fn auto_place(&mut self, map: usize, whom: Placing) -> Result<(), Diagnostic> {
        arrange::auto_place(self, map, whom)
    }

    /// Refills the maps in order, and places the misplaced.
    #[deprecated = "use `pokelenny_pipeline::arrange::rebalance`"]
    pub fn rebalance(&mut self) -> Result<(), Diagnostic> {
        arrange::rebalance(self)
    }

    /// The path of the Tiled map that the manifest names.
    #[deprecated = "use `pokelenny_pipeline::media::base_map_path`"]
    pub fn base_map_path(&self) -> Result<PathBuf, Diagnostic> {
        media::base_map_path(self)
    }

    /// The base map with its diagnostics.
    #[deprecated = "use `pokelenny_pipeline::media::base_map`"]
    pub fn base_map(&self) -> Result<Arc<Loaded>, Diagnostic> {
        media::base_map(self)
    }

    /// The image of this name below `assets`.
    #[deprecated = "use `pokelenny_pipeline::media::image`"]
    pub fn image(&self, name: &str) -> Result<Image, Diagnostic> {
        media::image(self, name)
    }

    /// The image of this name below `assets`, scaled as a portrait.
    #[deprecated = "use `pokelenny_pipeline::media::portrait`"]
    pub fn portrait(&self, name: &str) -> Result<Image, Diagnostic> {
        media::portrait(self, name)
    }

    /// The project's own font, if it names one.
    #[deprecated = "use `pokelenny_pipeline::media::font`"]
    pub fn font(&self) -> Result<Option<Bytes>, Diagnostic> {
        media::font(self)
    }
}

impl QuestionEntry {
    /// A question with a fresh permanent id, and nothing else.
    #[deprecated = "use `QuestionEntry::with_id(project.ids().fresh(\"q\"))`"]
    pub fn blank() -> Self {
        Self::with_id(Ids::random().fresh("q"))
    }
}
