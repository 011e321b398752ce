//! An archive of questions and the pictures that they name.

use std::collections::HashMap;
use std::path::Path;

use pokelenny_files::archive::{self, Archive};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::text::{self, Decoded};
use pokelenny_files::wording::quoted;
use pokelenny_pack::{Block, Bytes, Inline, limits};

use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::{html, picture, tree};

/// The default is the package of a bare file, whose pictures are beside it.
#[derive(Default)]
pub(crate) struct Package<'a> {
    archive: Option<Archive<'a>>,
    /// The folder of the entry that is being read, from which its links lead.
    folder: String,
    /// The entry that has each file name; `None` where several have it.
    by_file_name: HashMap<String, Option<String>>,
    /// What has been unpacked, since many questions may show one picture.
    pictures: HashMap<String, Option<Bytes>>,
}

impl<'a> Package<'a> {
    pub(crate) fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let (archive, mut by_file_name) = (Archive::open(path, bytes)?, HashMap::new());
        for name in archive.names() {
            by_file_name.entry(file_name(name)).and_modify(|it| *it = None).or_insert(Some(name.to_owned()));
        }
        Ok(Self { archive: Some(archive), by_file_name, ..Self::default() })
    }

    /// The names of the entries that end in one of these ways, in any case.
    pub(crate) fn names(&self, endings: &[&str]) -> Vec<String> {
        let fits = |name: &&str| endings.iter().any(|it| name.to_lowercase().ends_with(it));
        self.archive.iter().flat_map(|it| it.names()).filter(fits).map(str::to_owned).collect()
    }

    /// The text of the entry called `name`; `None` if there is none, or it does not begin with `sign`.
    pub(crate) fn text(&mut self, name: &str, sign: char) -> Result<Option<Decoded>, Diagnostic> {
        let Some(archive) = &mut self.archive else { return Ok(None) };
        if archive.size(name) > Some(limits::FILE_BYTES as u64) {
            let most = limits::FILE_BYTES >> 20;
            let message = format!("its entry {} is larger than the limit of {most} MiB", quoted(name));
            return Err(Diagnostic::error(
                "limit",
                archive.path,
                message,
                "export fewer questions at a time",
            ));
        }
        // Whatever the encoding, only a byte order mark, zeros and spaces can come before the first sign.
        let begins = |bytes: &Vec<u8>| bytes.iter().find(|it| it.is_ascii_graphic()) == Some(&(sign as u8));
        let bytes = archive.read(name)?.filter(begins);
        bytes.map(|it| text::decode(archive.path, &it, tree::declared_encoding(&it))).transpose()
    }

    /// A draft whose pictures are in this package.
    pub(crate) fn draft(&self) -> Draft {
        Draft { packaged: self.archive.is_some(), ..Draft::default() }
    }

    /// From now on, links lead from the entry called `name`.
    pub(crate) fn enter(&mut self, name: &str) {
        folder(name).clone_into(&mut self.folder);
    }

    /// `text` with the pictures that it shows.
    pub(crate) fn field(&mut self, text: String, markup: Markup) -> Field {
        let mut field = Field::new(text, markup);
        if self.archive.is_some() && ["<img", "<IMG"].iter().any(|it| field.text.contains(it)) {
            let blocks = html::read(&field.text, false).blocks;
            for inline in blocks.iter().flat_map(Block::lines).flatten() {
                if let Inline::Picture { file, .. } = inline {
                    let name = picture::locate(file).0;
                    field.files.extend(self.picture(&name).map(|bytes| (name, bytes)));
                }
            }
        }
        field
    }

    /// The picture at `link`. Platforms keep theirs in folders of their own, so its name alone may find it.
    fn picture(&mut self, link: &str) -> Option<Bytes> {
        let archive = self.archive.as_mut().filter(|_| !picture::is_remote(link))?;
        let mut places =
            [self.folder.as_str(), "web_resources", ""].map(|it| archive::joined(it, link)).into_iter();
        let name = places
            .find(|it| archive.contains(it))
            .or_else(|| self.by_file_name.get(&file_name(link))?.clone())?;
        let unpack = |name: &String| archive.read(name).ok().flatten().map(Bytes::from);
        self.pictures.entry(name).or_insert_with_key(unpack).clone()
    }
}

/// The folder of the entry called `name`.
pub(crate) fn folder(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |it| it.0)
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase()
}
