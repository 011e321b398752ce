//! Saves and offered files on a desktop.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};
use pokelenny_scenes::{Host, Keystroke, TextField};
use pokelenny_words::tr;

use crate::typing::Typing;

/// With this set, each screen and message is printed as a line, for tests and assistive scripts.
const ANNOUNCE: &str = "POKELENNY_ANNOUNCE";
/// Ends the name of a file that is still being written.
const PARTIAL: &str = "partial";

pub(crate) struct Desktop {
    /// This project's folder.
    saves: PathBuf,
    /// Where results files and share cards go.
    offers: PathBuf,
    /// Held while the game runs, so that a second window cannot overwrite this one's progress.
    lock: Option<File>,
    /// The file that the player has asked for, until the game takes it.
    picked: Option<Vec<u8>>,
    pub(crate) typing: Typing,
    /// Only on Windows does miniquad keep to the scale of the first screen.
    #[cfg(windows)]
    pub(crate) window: Option<pokelenny_system::Window>,
}

impl Desktop {
    pub(crate) fn new(data_dir: Option<PathBuf>, project: &str) -> Self {
        let downloads = || Some(UserDirs::new()?.download_dir()?.to_owned());
        let usual = || Some(ProjectDirs::from("", "", "pokelenny")?.data_dir().to_owned());
        let offers = data_dir.clone().or_else(downloads).or_else(usual).unwrap_or_default();
        let saves = data_dir.or_else(usual).unwrap_or_default().join(project);
        Self {
            saves,
            offers,
            lock: None,
            picked: None,
            typing: Typing::default(),
            #[cfg(windows)]
            window: None,
        }
    }

    /// Takes the lock. Where there can be none, saving itself reports what is wrong with the folder.
    fn lock(&mut self) -> Result<(), String> {
        if self.lock.is_none() {
            self.lock =
                fs::create_dir_all(&self.saves).and_then(|()| File::create(self.saves.join("lock"))).ok();
            if let Some(Err(TryLockError::WouldBlock)) = self.lock.as_ref().map(File::try_lock) {
                self.lock = None;
                return Err(tr!("desktop-locked").to_owned());
            }
            // A save that was cut short leaves its file beside the good one.
            let paths = fs::read_dir(&self.saves).into_iter().flatten().flatten().map(|it| it.path());
            paths
                .filter(|it| it.extension() == Some(PARTIAL.as_ref()))
                .for_each(|it| drop(fs::remove_file(it)));
        }
        Ok(())
    }
}

impl Host for Desktop {
    #[cfg(windows)]
    fn device(&mut self) -> pokelenny_scenes::Device {
        let mut device = pokelenny_scenes::Device::default();
        device.density = self.window.map(|it| it.scale());
        device
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.lock()?;
        let path = self.saves.join(name);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(tr!("desktop-unreadable", file = shown(&path), error = error.to_string())),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        write(&self.saves.join(name), bytes)
    }

    fn offer(&mut self, file_name: &str, bytes: &[u8]) -> Result<String, String> {
        let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
        let mut path = self.offers.join(file_name);
        let mut copy = 1;
        while path.exists() {
            copy += 1;
            path.set_file_name(format!("{stem}-{copy}.{extension}"));
        }
        write(&path, bytes).map(|()| tr!("desktop-saved", file = shown(&path)))
    }

    /// There is no dialog: it is the newest player's file in the folder where such files arrive.
    fn ask_for_file(&mut self) -> Result<(), String> {
        let entries = fs::read_dir(&self.offers).into_iter().flatten().flatten();
        let is_players = |name: &str| name.contains("-player") && name.ends_with(".json");
        let files = entries.filter(|it| it.file_name().to_str().is_some_and(is_players));
        let newest = files.max_by_key(|it| it.metadata().and_then(|it| it.modified()).ok());
        let path = newest.ok_or_else(|| tr!("desktop-no-player-file", folder = shown(&self.offers)))?.path();
        let unreadable =
            |error: io::Error| tr!("desktop-unreadable", file = shown(&path), error = error.to_string());
        self.picked = Some(fs::read(&path).map_err(unreadable)?);
        Ok(())
    }

    fn take_file(&mut self) -> Option<Vec<u8>> {
        #[cfg(windows)]
        if let Some(path) = self.window.and_then(|it| it.take_dropped().pop()) {
            return fs::read(path).ok();
        }
        self.picked.take().or_else(|| macroquad::input::get_dropped_files().pop()?.bytes)
    }

    fn show_field(&mut self, field: Option<&TextField>) {
        self.typing.follow(field);
    }

    fn keystrokes(&mut self) -> Option<Vec<Keystroke>> {
        self.typing.keystrokes()
    }

    fn paste(&mut self) -> Option<String> {
        macroquad::miniquad::window::clipboard_get()
    }

    fn announce(&mut self, what: &str) {
        if std::env::var_os(ANNOUNCE).is_some() {
            // A listener that has gone away is no reason to stop the game.
            let _ = writeln!(io::stdout(), "{what}");
        }
    }
}

/// Writes `bytes` beside `path`, syncs them and renames them over it.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let replace = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let beside = path.with_added_extension(PARTIAL);
        let mut file = File::create(&beside)?;
        let written =
            file.write_all(bytes).and_then(|()| file.sync_all()).and_then(|()| fs::rename(&beside, path));
        written.inspect_err(|_| drop(fs::remove_file(&beside)))
    };
    replace().map_err(|error| tr!("desktop-unwritable", file = shown(path), error = error.to_string()))
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_window_is_kept_out_of_the_first_ones_saves() {
        let folder = tempfile::tempdir().unwrap();
        let open = |project| Desktop::new(Some(folder.path().to_owned()), project);
        let mut first = open("one");
        first.write("save.json", b"mine").unwrap();
        assert_eq!(first.read("save.json"), Ok(Some(b"mine".to_vec())));
        assert!(open("one").read("save.json").unwrap_err().contains("another window"));
        assert_eq!(open("two").read("save.json"), Ok(None));
    }

    #[test]
    fn what_a_kill_left_is_cleared_by_the_next_start() {
        let folder = tempfile::tempdir().unwrap();
        let left = folder.path().join("one/save.json.partial");
        write(&left, b"half").unwrap();
        assert_eq!(Desktop::new(Some(folder.path().to_owned()), "one").read("save.json"), Ok(None));
        assert!(!left.exists());
    }

    #[test]
    fn an_offered_file_never_replaces_another() {
        let folder = tempfile::tempdir().unwrap();
        let mut desktop = Desktop::new(Some(folder.path().to_owned()), "one");
        desktop.offer("results.json", b"first").unwrap();
        assert!(desktop.offer("results.json", b"second").unwrap().ends_with("results-2.json"));
        assert_eq!(fs::read(folder.path().join("results.json")).unwrap(), b"first");
    }
}
