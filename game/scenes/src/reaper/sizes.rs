//! The measures that Reaper mode's screens share.

/// The space between neighbouring keys and panels.
pub(super) const GAP: f32 = 6.0;
/// The height of a button that leads on.
pub(super) const BUTTON: f32 = 46.0;
