//! Slow results, remembered for as long as the files that they came from stay the same.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::Bytes;

/// Every read that a result came from, failed ones too: a missing file may turn up.
type Reads = Vec<(PathBuf, Result<Bytes, Diagnostic>)>;

struct Remembered {
    reads: Reads,
    value: Box<dyn Any + Send + Sync>,
}

/// The last result of each job for each key.
#[derive(Default)]
pub(super) struct Memo(Mutex<HashMap<(&'static str, OsString), Arc<Remembered>>>);

impl Memo {
    pub(super) fn get<T: Clone + Send + Sync + 'static>(
        &self,
        source: &dyn Source,
        job: &'static str,
        key: &OsStr,
        compute: impl FnOnce(&dyn Source) -> T,
    ) -> T {
        let (lock, key) = (|| self.0.lock().unwrap_or_else(PoisonError::into_inner), (job, key.to_owned()));
        let known = lock().get(&key).cloned();
        if let Some(known) = known
            && known.reads.iter().all(|(path, bytes)| source.read(path) == *bytes)
            && let Some(value) = known.value.downcast_ref::<T>()
        {
            return value.clone();
        }
        let recorder = Recorder { source, reads: RefCell::default() };
        let value = compute(&recorder);
        let reads = recorder.reads.into_inner();
        lock().insert(key, Arc::new(Remembered { reads, value: Box::new(value.clone()) }));
        value
    }
}

impl fmt::Debug for Memo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Memo")
    }
}

struct Recorder<'a> {
    source: &'a dyn Source,
    reads: RefCell<Reads>,
}

impl Source for Recorder<'_> {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        let bytes = self.source.read(path);
        self.reads.borrow_mut().push((path.to_owned(), bytes.clone()));
        bytes
    }

    fn names(&self, folder: &Path) -> Vec<String> {
        self.source.names(folder)
    }
}
