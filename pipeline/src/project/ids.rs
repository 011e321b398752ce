//! Fresh permanent ids.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

use pokelenny_files::wording::slug;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A source of fresh ids. Its clones draw from the same stream, so they never repeat each other.
#[derive(Clone, Debug)]
pub struct Ids(Arc<Mutex<Xoshiro256PlusPlus>>);

impl Ids {
    /// The same seed gives the same ids, so take it from real entropy outside tests.
    pub fn seeded(seed: u64) -> Self {
        Self(Arc::new(Mutex::new(Xoshiro256PlusPlus::seed_from_u64(seed))))
    }

    /// Seeded by the operating system.
    pub fn random() -> Self {
        Self::seeded(RandomState::new().hash_one(()))
    }

    /// A new permanent id that begins with the plain letters of `name`.
    ///
    /// Its random end keeps it apart from every other id, even a deleted one that a save still remembers.
    pub fn fresh(&self, name: &str) -> String {
        const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let random: u64 = self.0.lock().unwrap_or_else(PoisonError::into_inner).random();
        let end: String =
            (0..10).map(|place| char::from(DIGITS[(random >> (5 * place)) as usize % 32])).collect();
        let stem = slug(name);
        format!("{}-{end}", if stem.is_empty() { "id" } else { &stem })
    }
}

/// A new permanent id, from the operating system's entropy.
#[deprecated = "use `project.ids().fresh(name)`"]
pub fn fresh_id(name: &str) -> String {
    Ids::random().fresh(name)
}
