//! Scaled pictures, kept in the project's folder so that the next build need not scale them again.
//!
//! An entry is a picture's bytes and then a checksum of them and of all that they were made from, so one that
//! is stale or damaged is passed over. Nothing is lost if the folder is deleted or cannot be written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pokelenny_files::picture;
use pokelenny_pack::{Bytes, Illustration};

use crate::project::{MANIFEST, Project};

const FOLDER: &str = ".pokelenny/pictures";

/// A checksum of what a picture is made from.
#[derive(Clone, Copy)]
pub(super) struct Origin(u32);

impl Origin {
    pub(super) fn of(file: &[u8], fonts: &[Bytes]) -> Self {
        let mut sum = crc32fast::Hasher::new();
        sum.update(env!("CARGO_PKG_VERSION").as_bytes());
        sum.update(file);
        fonts.iter().for_each(|font| sum.update(font));
        Self(sum.finalize())
    }

    fn seal(self, bytes: &[u8]) -> [u8; 4] {
        let mut sum = crc32fast::Hasher::new_with_initial(self.0);
        sum.update(bytes);
        sum.finalize().to_le_bytes()
    }
}

pub(super) fn get(project: &Project, name: &str, origin: Origin) -> Option<Illustration> {
    let entry = project.store().read(&path(project, name)).ok()?;
    let (bytes, _) = entry.split_last_chunk().filter(|(bytes, seal)| origin.seal(bytes) == **seal)?;
    let [width, height] = picture::size(Path::new(name), bytes).ok()?;
    Some(Illustration { width, height, bytes: bytes.to_vec().into() })
}

/// Makes the cache hold `pictures` and no others, if the project has been saved.
pub(super) fn keep(project: &Project, pictures: &BTreeMap<&str, (Illustration, Origin)>) {
    let store = project.store();
    if !store.exists(&project.root().join(MANIFEST)) {
        return;
    }
    let mut stale = store.list(&project.root().join(FOLDER)).unwrap_or_default();
    for (name, (picture, origin)) in pictures {
        let path = path(project, name);
        stale.retain(|it| it.path != path);
        if get(project, name, *origin).is_none() {
            store.write(&path, &[&picture.bytes[..], &origin.seal(&picture.bytes)].concat()).ok();
        }
    }
    for entry in stale.iter().filter(|it| it.path.extension().is_some_and(|it| it == "scaled")) {
        store.remove(&entry.path).ok();
    }
}

fn path(project: &Project, name: &str) -> PathBuf {
    project.root().join(FOLDER).join(format!("{:08x}.scaled", crc32fast::hash(name.as_bytes())))
}
