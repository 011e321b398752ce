//! `pokelenny-pipeline`.

use std::fmt::Debug;

use pokelenny_pack::Pack;
use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::*;

use crate::macros::{Auto, Data};

items!(self { fn count(usize, &str) -> String; });

traits!(Placing: Data + Copy + Eq);
places!(Placing { Misplaced, Everyone, .. });

traits!(Built: Auto + Clone + Debug);
fields!(Built { pack: Option<Pack>, diagnostics: Vec<Diagnostic>, .. });

traits!(Exported: Data + Default + Eq);
fields!(Exported { items: Vec<Item>, warnings: Vec<Diagnostic>, .. });

traits!(Imported: Data + Default + Eq);
fields!(Imported {
    added: usize, updated: usize, unchanged: usize, opponents: usize, warnings: Vec<Diagnostic>, ..
});

mod bank {
    use std::path::Path;

    use pokelenny_pipeline::bank::*;
    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::text::Encoding;

    use crate::macros::Data;

    items!(self {
        fn export(&[Item], Format) -> Vec<u8>;
        fn read(&Path, &[u8], &Options) -> Result<Bank, Diagnostic>;
        fn preview(&Path, &[u8], &Options) -> Result<Option<Preview>, Diagnostic>;
    });

    traits!(Format: Data + Copy + Eq);
    places!(Format { Csv, Xlsx, Gift, .. });
    items!(Format { fn of(&Path) -> Result<Format, Diagnostic>; });

    traits!(KeyStyle: Data + Copy + Eq + clap::ValueEnum);
    places!(KeyStyle { Letter, Position, Index, Text, .. });
    items!(KeyStyle { const ALL: &[KeyStyle]; });
    calls!(KeyStyle { @const fn name(it: KeyStyle) -> &'static str; });

    traits!(Options: Data + Default + Eq + clap::FromArgMatches + clap::Args);
    fields!(Options {
        encoding: Option<Encoding>, key: Option<KeyStyle>, columns: Vec<Role>, header_row: Option<usize>,
        sheet: Option<String>, separator: Option<char>, ..
    });

    traits!(Role: Data + Copy + Default + Eq + clap::ValueEnum);
    places!(Role {
        Ignore, Question, Choice, Key, Right, Explanation, Opponent, Category, Id, Type, Picture, ..
    });
    items!(Role { const ALL: &[Role]; });
    calls!(Role { @const fn name(it: Role) -> &'static str; @const fn label(it: Role) -> &'static str; });

    traits!(Item: Data + Default + Eq);
    fields!(Item {
        id: Option<String>, prompt: String, choices: Vec<String>, answer: usize, explanation: String,
        opponent: Option<String>, opponent_role: Option<String>, category: Option<String>, line: usize, ..
    });

    traits!(Bank: Data + Default + Eq);
    fields!(Bank { items: Vec<Item>, skipped: Vec<Diagnostic>, warnings: Vec<Diagnostic>, .. });

    traits!(Preview: Data + Default + Eq);
    fields!(Preview {
        sheets: Vec<String>, sheet: usize, rows: Vec<(usize, Vec<String>)>, header_row: Option<usize>,
        roles: Vec<Role>, ..
    });
}

mod diagnostic {
    use std::error::Error;
    use std::ops::{Deref, DerefMut};
    use std::path::PathBuf;

    use pokelenny_pack::Pos;
    use pokelenny_pipeline::diagnostic::*;
    use serde::Serialize;

    use crate::macros::Data;

    traits!(Severity: Data + Copy + Ord + Serialize);
    places!(Severity { Error, Warning });

    traits!(Subject: Data + Eq + Serialize);
    variants!(Subject { Map(String), Opponent(String), Question(String), Tile(Pos), Rule(String), .. });

    traits!(Diagnostic: Data + Eq + Serialize + Deref<Target = Details> + DerefMut + Error);
    items!(Diagnostic { fn about(Diagnostic, Subject) -> Diagnostic; fn is_error(&Diagnostic) -> bool; });
    calls!(Diagnostic {
        fn error(
            code: &'static str, file: impl Into<PathBuf>, message: impl Into<String>, hint: impl Into<String>
        ) -> Diagnostic;
        fn warning(
            code: &'static str, file: impl Into<PathBuf>, message: impl Into<String>, hint: impl Into<String>
        ) -> Diagnostic;
        fn at_line(it: Diagnostic, line: impl Into<Option<usize>>) -> Diagnostic;
    });

    traits!(Details: Data + Eq + Serialize);
    fields!(Details {
        severity: Severity, code: &'static str, file: PathBuf, message: String, hint: String,
        line: Option<usize>, subject: Option<Subject>, ..
    });
}

mod files {
    use std::fmt::Debug;
    use std::path::Path;

    use pokelenny_pack::Bytes;
    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::files::*;

    use crate::macros::Auto;

    items!(self { fn write(&Path, &[u8]) -> Result<(), Diagnostic>; });

    struct OwnSource;

    impl Source for OwnSource {
        fn read(&self, _: &Path) -> Result<Bytes, Diagnostic> {
            unreachable!()
        }
    }

    calls!(Source { fn read(it: &dyn Source, path: &Path) -> Result<Bytes, Diagnostic>; });

    traits!(Disk: Auto + Copy + Debug + Source);
    const _: Disk = Disk;
}

mod map {
    use std::fmt::Debug;
    use std::path::{Path, PathBuf};

    use pokelenny_pack::{Pos, World};
    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::files::Source;
    use pokelenny_pipeline::map::*;

    use crate::macros::{Auto, Data};

    items!(self {
        fn bundle(&Path) -> Result<Bundle, Vec<Diagnostic>>;
        fn stitched_tmx(&dyn Source, &Path, usize, &[Standing<'_>], &Path) -> Result<Vec<u8>, Diagnostic>;
        fn load(&dyn Source, &Path) -> Loaded;
    });

    traits!(Bundle: Auto + Clone + Debug);
    fields!(Bundle { map: String, files: Vec<(String, Vec<u8>)>, warnings: Vec<Diagnostic>, .. });

    traits!(Standing<'static>: Auto + Copy + Debug);
    fields!(Standing { segment: usize, name: &str, place: Pos });

    traits!(Loaded: Auto + Clone + Debug);
    fields!(Loaded {
        world: Option<World>, diagnostics: Vec<Diagnostic>, files: Vec<PathBuf>, spots: Vec<Spot>, ..
    });

    traits!(Spot: Data + Eq);
    fields!(Spot { name: String, pos: Pos, .. });
}

mod map_edit {
    use std::path::{Path, PathBuf};

    use pokelenny_pack::{Image, Pos};
    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::files::Source;
    use pokelenny_pipeline::map::edit::*;

    use crate::macros::{Auto, Data};

    items!(self { fn unflipped(u32) -> u32; });

    traits!(Palette: Data + Eq);
    fields!(Palette { name: String, columns: usize, swatches: Vec<Swatch>, .. });

    traits!(Swatch: Data + Copy + Eq);
    fields!(Swatch { gid: u32, image: (usize, Option<[u8; 3]>), rect: [u32; 4], .. });

    traits!(Change: Data + Eq);
    fields!(Change { path: PathBuf, bytes: Vec<u8> });

    traits!(TileLayer: Data);
    fields!(TileLayer {
        name: String, drawn: Option<usize>, above: bool, collision: bool, gids: Vec<u32>, ..
    });

    traits!(Canvas: Auto);
    items!(Canvas {
        fn open(&dyn Source, &Path) -> Result<Canvas, Diagnostic>;
        fn size(&Canvas) -> [u32; 2];
        fn origin(&Canvas) -> [i32; 2];
        fn layers(&Canvas) -> &[TileLayer];
        fn gid(&Canvas, usize, Pos) -> u32;
        fn blocks(&Canvas, u32) -> bool;
        fn palettes(&Canvas) -> Vec<Palette>;
        fn image(&Canvas, &Swatch) -> Result<Image, Diagnostic>;
        fn has_images_of(&Canvas, &Canvas) -> bool;
        fn paint(&Canvas, usize, &[(Pos, u32)]) -> Result<Change, Diagnostic>;
        fn move_spawn(&Canvas, Pos) -> Result<Change, Diagnostic>;
        fn add_layer(&Canvas, &str, bool) -> Result<Change, Diagnostic>;
        fn set_blocks(&Canvas, u32, bool) -> Result<Change, Diagnostic>;
    });
}

mod project {
    use std::fmt::Debug;
    use std::path::{Path, PathBuf};
    use std::sync::Arc;

    use pokelenny_pack::reaper::ReaperRules;
    use pokelenny_pack::{Bytes, FigureColors, Image, Look, Pack, Pos, QuizRules, Theme};
    use pokelenny_pipeline::bank::Item;
    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::files::Source;
    use pokelenny_pipeline::map::Loaded;
    use pokelenny_pipeline::project::*;
    use pokelenny_pipeline::{Built, Exported, Imported, Placing};

    use crate::macros::{Auto, Data, Serde};

    items!(self {
        const MANIFEST: &str;
        const QUIZ: &str;
        const REAPER: &str;
        const THEMES: &str;
        const COLORS: &str;
        const OPPONENTS: &str;
        fn fresh_id(&str) -> String;
    });

    traits!(Manifest: Data + Eq + Default + Serde);
    fields!(Manifest {
        format: u32, id: String, title: String, subtitle: String, base_map: String, font: Option<String>,
        reaper: bool, player: Look, maps: Vec<MapEntry>, ..
    });
    items!(Manifest { const FORMAT: u32; });

    traits!(MapEntry: Data + Default + Eq + Serde);
    fields!(MapEntry { id: String, name: String, theme: String, opponents: Vec<String>, .. });

    traits!(OpponentFile: Data + Default + Eq + Serde);
    fields!(OpponentFile {
        id: String, name: String, role: String, greeting: String, parting: String, look: Look,
        portrait: Option<String>, place: Option<Pos>, questions: Vec<QuestionEntry>, ..
    });

    traits!(QuestionEntry: Data + Default + Eq + Serde);
    fields!(QuestionEntry {
        id: String, prompt: String, choices: Vec<String>, answer: String, explanation: String, ..
    });
    items!(QuestionEntry { fn blank() -> QuestionEntry; fn key(&QuestionEntry) -> Option<usize>; });

    traits!(Project: Auto + Clone + Debug + Source);
    items!(Project {
        fn add_map(&mut Project) -> Result<usize, Diagnostic>;
        fn add_opponent(&mut Project, usize) -> Result<String, Diagnostic>;
        fn duplicate_opponent(&mut Project, &str) -> Result<String, Diagnostic>;
        fn move_opponent(&mut Project, &str, usize, usize) -> Result<(), Diagnostic>;
        fn auto_place(&mut Project, usize, Placing) -> Result<(), Diagnostic>;
        fn rebalance(&mut Project) -> Result<(), Diagnostic>;
        fn check(&Project) -> Vec<Diagnostic>;
        fn build(&Project) -> Built;
        fn build_draft(&Project) -> Result<Pack, Diagnostic>;
        fn import(&mut Project, &Path, &[Item]) -> Result<Imported, Diagnostic>;
        fn export(&Project) -> Result<Exported, Diagnostic>;
        fn base_map_path(&Project) -> Result<PathBuf, Diagnostic>;
        fn base_map(&Project) -> Result<Arc<Loaded>, Diagnostic>;
        fn image(&Project, &str) -> Result<Image, Diagnostic>;
        fn portrait(&Project, &str) -> Result<Image, Diagnostic>;
        fn font(&Project) -> Result<Option<Bytes>, Diagnostic>;
        fn insert_opponent(&mut Project, &OpponentFile) -> Result<(), Diagnostic>;
        fn remove_opponent(&mut Project, &str) -> Result<(), Diagnostic>;
        fn open(&Path) -> Result<Project, Diagnostic>;
        fn reload(&Project) -> Result<Project, Diagnostic>;
        fn root(&Project) -> &Path;
        fn contains(&Project, &Path) -> bool;
        fn manifest(&Project) -> Option<&Manifest>;
        fn maps(&Project) -> &[MapEntry];
        fn quiz(&Project) -> Option<&QuizRules>;
        fn reaper(&Project) -> Option<&ReaperRules>;
        fn themes(&Project) -> &[Theme];
        fn figure_colors(&Project) -> Option<&FigureColors>;
        fn map_of(&Project, &str) -> Option<usize>;
        fn set_file(&mut Project, &Path, Option<Bytes>) -> Result<(), Diagnostic>;
        fn apply(&mut Project, &[Change]) -> Result<(), Diagnostic>;
        fn changes_since(&Project, &Project) -> Vec<Change>;
        fn save(&Project, &Project) -> Result<(), Diagnostic>;
        fn guard_output(&Project, &Path) -> Result<(), Diagnostic>;
    });
    calls!(Project {
        fn in_order(it: &Project) -> impl Iterator<Item = (Option<usize>, &OpponentFile)>;
        fn edit_manifest(it: &mut Project, edit: impl FnOnce(&mut Manifest)) -> Result<(), Diagnostic>;
        fn edit_quiz(it: &mut Project, edit: impl FnOnce(&mut QuizRules)) -> Result<(), Diagnostic>;
        fn edit_reaper(it: &mut Project, edit: impl FnOnce(&mut ReaperRules)) -> Result<(), Diagnostic>;
        fn edit_opponent(it: &mut Project, id: &str, edit: impl FnOnce(&mut OpponentFile))
            -> Result<(), Diagnostic>;
        fn paths(it: &Project) -> impl Iterator<Item = &Path>;
        fn figure_parts<'s>(it: &'s Project, kind: &str) -> Vec<&'s str>;
        fn opponents(it: &Project) -> impl Iterator<Item = &OpponentFile>;
        fn opponent<'s>(it: &'s Project, id: &str) -> Option<&'s OpponentFile>;
        fn opponent_path<'s>(it: &'s Project, id: &str) -> Option<&'s Path>;
    });

    traits!(Change: Data + Eq);
    fields!(Change { path: PathBuf, bytes: Option<Bytes> });
}

mod report {
    use std::fmt::Debug;
    use std::path::{Path, PathBuf};

    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::files::Source;
    use pokelenny_pipeline::report::*;

    use crate::macros::{Auto, Data};

    items!(self { fn merge(&dyn Source, &[PathBuf], Format) -> Result<Report, Vec<Diagnostic>>; });

    traits!(Report: Auto + Clone + Debug);
    fields!(Report { bytes: Vec<u8>, players: usize, questions: usize, warnings: Vec<Diagnostic>, .. });

    traits!(Format: Data + Copy + Eq);
    places!(Format { Csv, Xlsx, .. });
    items!(Format { fn of(&Path) -> Result<Format, Diagnostic>; });
}

mod starter {
    use std::fmt::Debug;
    use std::path::{Path, PathBuf};

    use pokelenny_pipeline::bank::Item;
    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::project::Project;
    use pokelenny_pipeline::starter::*;

    use crate::macros::Auto;

    items!(self { fn create(&Path, &Recipe) -> Result<Created, Vec<Diagnostic>>; });

    traits!(Recipe: Auto + Clone + Debug + Default);
    fields!(Recipe {
        title: Option<String>, banks: Vec<(PathBuf, Vec<Item>)>, map: Option<PathBuf>, font: Option<PathBuf>,
        no_reaper: bool, ..
    });

    traits!(Created: Auto + Clone + Debug);
    fields!(Created { project: Project, warnings: Vec<Diagnostic>, .. });
}

mod text {
    use std::path::Path;
    use std::str::FromStr;

    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::text::*;

    use crate::macros::Data;

    items!(self { fn decode(&Path, &[u8], Option<Encoding>) -> Result<Decoded, Diagnostic>; });

    traits!(Encoding: Data + Copy + Eq + FromStr<Err = String>);
    items!(Encoding { fn name(Encoding) -> &'static str; });

    traits!(Decoded: Data + Eq);
    fields!(Decoded { text: String, warning: Option<Diagnostic>, .. });
}

mod web {
    use std::path::Path;

    use pokelenny_pack::Pack;
    use pokelenny_pipeline::diagnostic::Diagnostic;
    use pokelenny_pipeline::web::*;

    use crate::macros::{Data, Serde};

    items!(self { fn write(&Pack, &Runtime, &Path) -> Result<usize, Diagnostic>; });

    traits!(Runtime: Data + Eq + Serde);
    items!(Runtime {
        const FILE_NAME: &str;
        fn new(&[u8], String, String) -> std::io::Result<Runtime>;
        fn beside_program() -> Result<Runtime, Diagnostic>;
        fn read(&Path) -> Result<Runtime, Diagnostic>;
        fn to_bytes(&Runtime) -> std::io::Result<Vec<u8>>;
    });
}
