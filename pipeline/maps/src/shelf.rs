//! Tilesets that have been read already.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::links::{self, Links};
use super::syntax::{Document, Element};
use super::tilesets::Tilesets;

/// Which tilesets a map has: its folder, and each one's first gid and file.
type Listing = (PathBuf, Vec<[String; 2]>);

/// The tilesets of the last few maps. Most maps of a game have the same, and they are slow to read.
#[derive(Default)]
pub(super) struct Shelf(Mutex<Vec<(Listing, Tilesets)>>);

impl Shelf {
    const ROOM: usize = 4;

    /// The tilesets of `map`, if they are here and none of their files has changed.
    pub(super) fn find(&self, links: &mut Links, map: &Document) -> Option<Tilesets> {
        let listing = listing(map)?;
        let shelf = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let tilesets = shelf.iter().find(|it| it.0 == listing)?.1.clone();
        drop(shelf);
        let is_current =
            tilesets.files().all(|(path, bytes)| links.read(path).is_ok_and(|now| *now == *bytes));
        is_current.then_some(tilesets)
    }

    /// Keeps the tilesets of `map`, which were read without any problem.
    pub(super) fn keep(&self, map: &Document, tilesets: &Tilesets) {
        let Some(listing) = listing(map) else { return };
        let mut shelf = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        shelf.retain(|it| it.0 != listing);
        shelf.insert(0, (listing, tilesets.clone()));
        shelf.truncate(Self::ROOM);
    }
}

/// None for a map that holds a tileset itself.
fn listing(map: &Document) -> Option<Listing> {
    let entry = |it: &Element| Some([it.get("firstgid")?.to_owned(), it.get("source")?.to_owned()]);
    Some((links::folder(&map.path).to_owned(), map.root.all("tileset").map(entry).collect::<Option<_>>()?))
}
