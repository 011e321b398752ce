//! Notices when another program, such as Tiled, changes a project's files.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use pokelenny_pipeline::files::Listed;

use crate::platform::{Job, Platform};

/// The shortest pause between two looks.
const PAUSE: Duration = Duration::from_millis(700);
/// A huge project is looked at less often, so that watching takes at most one part in this many of a core.
const SHARE: u32 = 150;
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

/// Polls, because change notifications do not cross network drives or synced folders reliably.
pub(super) struct Watch {
    pub(super) platform: Arc<dyn Platform>,
    pub(super) root: PathBuf,
    /// Empty at first, so that the first look covers a change made while the project was opening.
    pub(super) known: Vec<Listed>,
}

impl Job for Watch {
    type Order = ();
    /// A file may have changed.
    type News = ();

    fn step(&mut self, _: Option<()>, report: &dyn Fn(())) -> Option<Duration> {
        if self.platform.keeping().is_some() {
            // No other program writes where a browser keeps the projects.
            return None;
        }
        let (store, began) = (self.platform.store(), self.platform.now());
        let files = ["assets", "maps"].map(|folder| store.list(&self.root.join(folder)).unwrap_or_default());
        if std::mem::replace(&mut self.known, files.concat()) != self.known {
            report(());
        }
        Some(((self.platform.now() - began) * SHARE).clamp(PAUSE, LONGEST_PAUSE))
    }
}
