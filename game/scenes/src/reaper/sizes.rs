//! The measures that Reaper mode's screens share.

/// The space between neighbouring keys and panels.
pub(super) const GAP: f32 = 6.0;
/// The height of a button that leads on.
pub(super) const BUTTON: f32 = 46.0;
/// The height of the calculator at its smallest, on a phone on its side and on any other screen.
pub(super) const CALCULATOR: [f32; 2] = [256.0, 296.0];
