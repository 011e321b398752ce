//! A file or a pasted text, and what it reads as.

use std::path::{Path, PathBuf};

use pokelenny_files::archive::is_archive;
use pokelenny_pack::Bytes;
use pokelenny_pipeline::bank::{self, Bank, KeyFound, Options, SheetPreview};
use pokelenny_pipeline::diagnostic::{Diagnostic, Fix};

use crate::platform::{Pasted, Platform};

pub(crate) struct Reading {
    pub(super) path: PathBuf,
    bytes: Bytes,
    /// What is read in place of a file. The designer can edit it.
    pub(super) pasted: Option<String>,
    pub(super) options: Options,
    pub(super) sheet: Option<SheetPreview>,
    pub(super) read: Result<Bank, Diagnostic>,
    /// Whether it holds terms and their definitions.
    pub(super) has_pairs: bool,
}

impl Reading {
    pub(crate) fn of_file(platform: &dyn Platform, path: &Path) -> Result<Self, Diagnostic> {
        Ok(Self::new(path.to_owned(), platform.store().read(path)?, None))
    }

    /// A short test that shows what can be asked.
    pub(crate) fn of_example() -> Self {
        Self::new("Science sampler.md".into(), include_bytes!("example.md").to_vec().into(), None)
    }

    /// The clipboard's text, or else none so far.
    pub(crate) fn of_clipboard(platform: &dyn Platform) -> Self {
        let text = if let Some(Pasted::Text(text)) = platform.paste() { text } else { String::new() };
        Self::new(platform.documents().join("pasted text"), Vec::new().into(), Some(text))
    }

    fn new(path: PathBuf, bytes: Bytes, pasted: Option<String>) -> Self {
        let (options, read) = (Options::default(), Ok(Bank::default()));
        Self { path, bytes, pasted, options, sheet: None, read, has_pairs: false }
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// Whether it may be a small part of what goes by its name.
    pub(super) fn is_part(&self) -> bool {
        self.pasted.is_some() || self.options.sheet.is_some()
    }

    /// Whether it has an encoding to choose.
    pub(super) fn is_text_file(&self) -> bool {
        let is_workbook = self.sheet.as_ref().is_some_and(|it| !it.sheets.is_empty());
        self.pasted.is_none() && !is_workbook && !is_archive(&self.bytes)
    }

    /// Whether anything that was said of it is mended by `fix`.
    pub(super) fn asks_for(&self, fix: Fix) -> bool {
        match &self.read {
            Ok(bank) => bank.warnings.iter().chain(&bank.skipped).any(|it| it.fix == Some(fix)),
            Err(error) => error.fix == Some(fix),
        }
    }

    pub(super) fn read_again(&mut self) {
        let bytes = self.pasted.as_ref().map_or(&self.bytes[..], String::as_bytes);
        self.sheet = bank::preview(&self.path, bytes, &self.options).ok().flatten();
        self.read = bank::read(&self.path, bytes, &self.options);
        let mut items = self.read.iter().flat_map(|it| &it.items);
        self.has_pairs = items.any(|it| it.key_found == KeyFound::Pair)
            || self.options.pairs.is_some()
            || self.options.reverse
            || self.asks_for(Fix::ChoosePairStyle);
    }
}
