//! Undo and redo, as the bytes of each touched file before and after a gesture.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pokelenny_pipeline::project::Change;

use super::merge::Version;
use super::selection::Selection;

/// The oldest steps are forgotten once the history holds more bytes than this.
const MOST_BYTES: usize = 256 << 20;

/// What one gesture did.
pub(super) struct Step {
    pub(super) label: String,
    /// Each file before and after.
    pub(super) files: BTreeMap<PathBuf, [Version; 2]>,
    /// Where the designer was before and after, so that undoing shows what it undid.
    pub(super) selections: [Selection; 2],
}

impl Step {
    fn size(&self) -> usize {
        self.files.values().flatten().flatten().map(|bytes| bytes.len()).sum()
    }

    /// The label, and the files and selection of one side: 0 for before, 1 for after.
    fn side(&self, side: usize) -> (String, Vec<Change>, Selection) {
        let files =
            self.files.iter().map(|(path, it)| Change { path: path.clone(), bytes: it[side].clone() });
        (self.label.clone(), files.collect(), self.selections[side].clone())
    }
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Whether the last step's gesture is still going on.
    open: bool,
}

impl History {
    /// Adds a step, or merges it into one of the same label whose gesture is still going on.
    pub(super) fn record(&mut self, mut step: Step) {
        self.undone.clear();
        if let Some(mut last) = self.done.pop_if(|last| self.open && last.label == step.label) {
            for (path, [before, after]) in step.files {
                last.files.entry(path).or_insert([before, None])[1] = after;
            }
            last.files.retain(|_, [before, after]| before != after);
            step = last;
        }
        self.open = !step.files.is_empty();
        self.done.extend(self.open.then_some(step));
        let mut size: usize = self.done.iter().map(Step::size).sum();
        while size > MOST_BYTES && self.done.len() > 1 {
            size -= self.done.remove(0).size();
        }
    }

    /// Notes where the gesture has left the designer, which a panel sets after its edit.
    pub(super) fn follow(&mut self, selection: &Selection) {
        if let Some(last) = self.done.last_mut() {
            last.selections[1].clone_from(selection);
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.open = false;
    }

    pub(super) fn undo(&mut self) -> Option<(String, Vec<Change>, Selection)> {
        self.open = false;
        self.undone.push(self.done.pop()?);
        Some(self.undone.last()?.side(0))
    }

    pub(super) fn redo(&mut self) -> Option<(String, Vec<Change>, Selection)> {
        self.open = false;
        self.done.push(self.undone.pop()?);
        Some(self.done.last()?.side(1))
    }

    /// The labels of the steps that undo and redo would take.
    pub(super) fn labels(&self) -> [Option<&str>; 2] {
        [&self.done, &self.undone].map(|steps| steps.last().map(|step| step.label.as_str()))
    }

    /// Rewrites what every step holds for `path`, or does nothing if `rewrite` fails for one. Says which.
    pub(super) fn rewrite(&mut self, path: &Path, rewrite: impl Fn(&Version) -> Option<Version>) -> bool {
        let steps = self.done.iter_mut().chain(&mut self.undone);
        let old: Vec<_> = steps.filter_map(|step| step.files.get_mut(path)).flatten().collect();
        let new: Option<Vec<_>> = old.iter().map(|it| rewrite(it)).collect();
        new.map(|new| old.into_iter().zip(new).for_each(|(old, new)| *old = new)).is_some()
    }

    /// Leaves `path` out of every step, so that neither undo nor redo can touch it.
    pub(super) fn forget(&mut self, path: &Path) {
        for steps in [&mut self.done, &mut self.undone] {
            steps.retain_mut(|step| step.files.remove(path).is_none() || !step.files.is_empty());
        }
    }
}
