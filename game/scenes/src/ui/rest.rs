//! Noticing that nothing is happening, so that a still screen costs a battery almost nothing.

/// How long figures breathe and cursors blink after the player last did anything.
const LIVELY_SECONDS: f32 = 3.0;
/// The same for scenery, which is there to be looked at.
const LINGERING_SECONDS: f32 = 30.0;
/// How long the picture then has to stay the same.
const STILL_SECONDS: f32 = 0.2;

#[derive(Default)]
pub(crate) struct Rest {
    /// Seconds since the player did anything.
    quiet: f32,
    /// Whether this frame, or else the last, shows scenery.
    lingers: [bool; 2],
    /// A fingerprint of what the last frame drew.
    picture: u64,
    /// Seconds since that changed.
    still: f32,
}

impl Rest {
    pub(super) fn begin(&mut self, seconds: f32, is_idle: bool) {
        self.quiet = if is_idle { self.quiet + seconds } else { 0.0 };
        self.lingers = [false, self.lingers[0]];
    }

    /// Hears of a frame that drew `picture`.
    pub(super) fn end(&mut self, picture: u64, seconds: f32) {
        let is_same = std::mem::replace(&mut self.picture, picture) == picture;
        self.still = if is_same && !self.is_lively() { self.still + seconds } else { 0.0 };
    }

    pub(super) fn wake(&mut self) {
        self.quiet = 0.0;
    }

    /// Keeps scenery moving for longer. Call it every frame.
    pub(crate) fn linger(&mut self) {
        self.lingers[0] = true;
    }

    pub(super) fn is_lively(&self) -> bool {
        self.quiet < if self.lingers.contains(&true) { LINGERING_SECONDS } else { LIVELY_SECONDS }
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.still >= STILL_SECONDS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rests_once_the_player_and_the_picture_are_still_and_wakes_at_either() {
        let mut rest = Rest::default();
        let mut after = |seconds, is_idle, picture| {
            rest.begin(seconds, is_idle);
            rest.end(picture, seconds);
            rest.is_resting()
        };
        assert!(!after(1.0, true, 1) && !after(1.0, true, 1));
        assert!(!after(2.0, true, 2), "something has moved");
        assert!(after(0.3, true, 2));
        assert!(!after(0.3, false, 2) && !after(1.0, true, 2));
    }
}
