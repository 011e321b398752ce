//! The pictures of a package that is being written.

use std::collections::BTreeMap;

use pokelenny_files::archive::joined;
use pokelenny_pack::Bytes;

const FOLDER: &str = "web_resources/";

#[derive(Default)]
pub(super) struct Files(BTreeMap<String, Bytes>);

impl Files {
    /// Adds a picture, and gives the name by which texts link to it: its own, unless another picture has that.
    pub(super) fn add(&mut self, name: &str, bytes: &Bytes) -> String {
        let mut name = joined("", &name.replace(|it: char| it == ':' || it.is_control(), "-"));
        if name.is_empty() || self.0.get(&format!("{FOLDER}{name}")).is_some_and(|it| it != bytes) {
            name = format!("{:08x}-{name}", crc32fast::hash(bytes));
        }
        self.0.insert(format!("{FOLDER}{name}"), bytes.clone());
        name
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), &**bytes))
    }
}
