//! The player's preferences.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// Each text size, as a percentage of the usual.
pub(crate) const TEXT_SIZES: [u8; 5] = [100, 125, 150, 175, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// From 0 to 10.
    pub(crate) music: u8,
    /// From 0 to 10.
    pub(crate) effects: u8,
    pub(crate) full_screen: bool,
    /// An index into [`TEXT_SIZES`].
    pub(crate) text_size: u8,
    pub(crate) reduced_motion: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) high_contrast: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) read_aloud: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 6,
            effects: 8,
            full_screen: false,
            text_size: 0,
            reduced_motion: false,
            high_contrast: false,
            read_aloud: false,
        }
    }
}

impl Settings {
    /// How much larger than usual text is.
    pub(crate) fn text_share(self) -> f32 {
        f32::from(TEXT_SIZES[usize::from(self.text_size).min(TEXT_SIZES.len() - 1)]) / 100.0
    }
}
