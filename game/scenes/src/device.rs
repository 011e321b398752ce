//! What the host knows of the device that the game is played on.

/// The player's preferences outside the game, and what the platform can do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Device {
    /// How much the browser has been zoomed: 2 is 200%.
    pub zoom: f32,
    /// The pixels in a point, on a platform where that changes and the window does not notice.
    pub density: Option<f32>,
    /// Whether the system asks for little motion.
    pub reduced_motion: bool,
    /// Whether the system asks for high contrast.
    pub high_contrast: bool,
    /// Whether the game can fill the screen.
    pub has_full_screen: bool,
    /// Whether it does now, on a platform where that can end without the game.
    pub is_full_screen: Option<bool>,
    /// Whether the host wants [`Host::show_mirror`](crate::Host::show_mirror).
    pub has_mirror: bool,
    /// Whether it can speak what a mirror asks it to.
    pub has_voice: bool,
}

impl Default for Device {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            density: None,
            reduced_motion: false,
            high_contrast: false,
            has_full_screen: true,
            is_full_screen: None,
            has_mirror: false,
            has_voice: false,
        }
    }
}
