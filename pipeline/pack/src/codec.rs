//! Packs as bytes: the signature, the format version, a CRC-32 of the rest, and CBOR in deflate blocks.

use crate::blocks::{self, Inflater, MOST_READS};
use crate::{Pack, integrity, limits};

const SIGNATURE: &[u8; 8] = b"PKLNPACK";

/// Why bytes are not a usable pack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The signature is missing.
    #[error("this is not a PokéLenny pack; make one with `pokelenny-pipeline build`")]
    NotAPack,
    /// It has this format version, which is above [`Pack::FORMAT`].
    #[error("this pack has format {0}, made by a newer PokéLenny; update PokéLenny to open it")]
    Newer(u32),
    /// The checksum or an index is wrong.
    #[error("this pack is damaged ({0}); copy it again, or build it again from its project")]
    Damaged(String),
    /// It is past [`limits::FILE_BYTES`] or [`limits::UNPACKED_BYTES`].
    #[error("this pack is past the limit of 64 MiB, or 256 MiB unpacked; use smaller maps, art or sound")]
    TooLarge,
}

impl Pack {
    /// The format version that this release writes.
    pub const FORMAT: u32 = 2;

    /// Whether `bytes` begin as a pack does.
    pub fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

    /// The pack's file. Equal packs give equal bytes, and what is written can be read back.
    pub fn to_bytes(&self) -> Result<Vec<u8>, PackError> {
        self.verify()?;
        let mut cbor = Vec::new();
        let mut stored = self.clone();
        stored.toggle_differences();
        let saved = stored.index_images();
        ciborium::into_writer(&stored, &mut cbor).map_err(|error| PackError::Damaged(error.to_string()))?;
        drop(stored);
        if cbor.len() + saved > limits::UNPACKED_BYTES {
            return Err(PackError::TooLarge);
        }
        let bytes = frame(&blocks::deflate(&cbor));
        // Fewer bytes than this cannot be past any limit; for more, reading is the sure test.
        if cbor.len() > MOST_READS {
            drop(cbor);
            Self::from_bytes(&bytes)?;
        }
        Ok(bytes)
    }

    /// Reads a pack's file, and checks its version, checksum and indices.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PackError> {
        let damaged = |why: &str| PackError::Damaged(why.to_owned());
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(PackError::NotAPack)?;
        let (format, rest) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
        let format = u32::from_le_bytes(*format);
        if format > Self::FORMAT {
            return Err(PackError::Newer(format));
        }
        if bytes.len() > limits::FILE_BYTES {
            return Err(PackError::TooLarge);
        }
        if format == 0 || crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
            return Err(damaged("its checksum is wrong"));
        }
        let mut inflater = Inflater::new(body);
        let mut pack: Self = ciborium::from_reader(&mut inflater).map_err(|_| {
            if inflater.is_over_budget() {
                PackError::TooLarge
            } else {
                damaged("its contents cannot be read")
            }
        })?;
        if !pack.expand_images() {
            return Err(PackError::TooLarge);
        }
        pack.toggle_differences();
        pack.verify()?;
        Ok(pack)
    }

    /// Checks every index and size, as [`Pack::from_bytes`] does.
    pub fn verify(&self) -> Result<(), PackError> {
        integrity::verify(self).map_err(PackError::Damaged)
    }
}

fn frame(body: &[u8]) -> Vec<u8> {
    [SIGNATURE.as_slice(), &Pack::FORMAT.to_le_bytes(), &crc32fast::hash(body).to_le_bytes(), body].concat()
}

#[cfg(test)]
mod tests;
