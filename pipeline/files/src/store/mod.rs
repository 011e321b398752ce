//! The one way to files. Every read and write of the pipeline and the editor goes through a [`Store`].

mod contract;
mod disk;
mod memory;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use contract::{Kind, Listed, Lock, Source, Stamp, Store, missing, unwritable};
pub use disk::Disk;
pub use memory::Memory;

use crate::diagnostic::Diagnostic;

/// [`Store::write`] on the [`Disk`].
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    Disk.write(path, bytes)
}
