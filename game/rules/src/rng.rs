//! Chance.

/// The generator that a run owns and saves. Its numbers are the same on every platform.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;
