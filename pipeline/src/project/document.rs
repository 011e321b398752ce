//! One JSON file of a project, with its parsed view and what is wrong with its form.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::json::Outline;
use pokelenny_files::wording::nearest;
use pokelenny_pack::Bytes;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::error::Category;

/// Keys that are left out when they are empty, so that no parsed value shows them.
const OPTIONAL_KEYS: &[&str] = &[
    "accessory",
    "file",
    "font",
    "greeting",
    "look",
    "pages",
    "painted",
    "palette",
    "parting",
    "place",
    "portrait",
    "seconds",
    "targets",
    "things",
];
/// Three bytes of JSON can be hundreds in memory, so a file's size is no bound. These leave room for a file
/// with every question that a project may have.
const MOST_OBJECTS: usize = 200_000;
const MOST_VALUES: usize = 2_000_000;
/// Unknown keys reported for one file.
const MOST_UNKNOWN_KEYS: usize = 100;

#[derive(Debug)]
pub(crate) struct Document<T> {
    pub(crate) path: PathBuf,
    /// None if the file cannot be read or parsed; `problems` then says why.
    pub(crate) value: Option<T>,
    problems: Vec<Diagnostic>,
    /// The file's bytes if they are UTF-8 already, or else its text as UTF-8.
    utf8: Bytes,
    outline: OnceLock<Option<Outline>>,
}

impl<T: Serialize + DeserializeOwned> Document<T> {
    pub(super) fn parse(path: &Path, bytes: Result<Bytes, Diagnostic>) -> Self {
        let mut document = Self::holding(path, None);
        match bytes.and_then(|bytes| document.decode(bytes)) {
            Ok(()) => document.parse_text(),
            Err(error) => document.problems.push(error),
        }
        document
    }

    /// The view of a file that is not there.
    pub(super) fn holding(path: &Path, value: Option<T>) -> Self {
        Self {
            path: path.into(),
            value,
            problems: Vec::new(),
            utf8: Bytes::default(),
            outline: OnceLock::new(),
        }
    }

    fn decode(&mut self, bytes: Bytes) -> Result<(), Diagnostic> {
        let decoded = pokelenny_files::text::decode(&self.path, &bytes, None)?;
        let count = |sign: char| decoded.text.matches(sign).count();
        if count('{') > MOST_OBJECTS || count(',') > MOST_VALUES {
            let message = "the file is past the limit of 200,000 objects or 2,000,000 values";
            return Err(Diagnostic::error("limit", &self.path, message, "split it, or restore it"));
        }
        self.problems.extend(decoded.warning);
        self.utf8 = if decoded.text.as_bytes() == &*bytes { bytes } else { decoded.text.into_bytes().into() };
        Ok(())
    }

    fn parse_text(&mut self) {
        let mut unknown = Vec::new();
        let mut parser = serde_json::Deserializer::from_slice(&self.utf8);
        let parsed = serde_ignored::deserialize(&mut parser, |key| {
            if unknown.len() < MOST_UNKNOWN_KEYS {
                unknown.push(key.to_string().replace(".?", ""));
            }
        });
        match parsed.and_then(|value| parser.end().map(|()| value)) {
            Ok(value) => self.value = Some(value),
            Err(error) => self.problems.push(bad_json(&self.path, &self.utf8, &error)),
        }
        if !unknown.is_empty() {
            let known = serde_json::to_value(&self.value).unwrap_or_default();
            let found: Vec<_> = unknown.iter().map(|key| self.unknown_key(key, &known)).collect();
            self.problems.extend(found);
        }
    }

    fn unknown_key(&self, key: &str, known: &Value) -> Diagnostic {
        let (parent, name) =
            key.rsplit_once('.').map_or((String::new(), key), |(it, name)| (format!(".{it}"), name));
        let siblings = known.pointer(&parent.replace('.', "/")).and_then(Value::as_object);
        let names = siblings.into_iter().flat_map(|it| it.keys().map(String::as_str));
        unknown_key(&self.path, name, names.chain(OPTIONAL_KEYS.iter().copied())).at_line(self.line(key))
    }

    /// The line of a key such as `questions.2.prompt`.
    pub(crate) fn line(&self, key: &str) -> Option<usize> {
        let outline = self.outline.get_or_init(|| Outline::of(str::from_utf8(&self.utf8).ok()?));
        Some(outline.as_ref()?.line(key))
    }

    /// An error at `key`.
    pub(crate) fn error(
        &self,
        code: &'static str,
        key: &str,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Diagnostic {
        Diagnostic::error(code, &self.path, message, hint).at_line(self.line(key))
    }

    /// A warning at `key`.
    pub(crate) fn warning(
        &self,
        code: &'static str,
        key: &str,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Diagnostic {
        Diagnostic::warning(code, &self.path, message, hint).at_line(self.line(key))
    }

    /// The file as plain JSON, whatever its shape.
    pub(super) fn raw(&self) -> Option<Value> {
        serde_json::from_slice(&self.utf8).ok()
    }

    /// The value, or the reason that there is none.
    pub(crate) fn parsed(&self) -> Result<&T, Diagnostic> {
        self.value.as_ref().ok_or_else(|| {
            let error = self.problems.iter().find(|it| it.is_error()).cloned();
            error.unwrap_or_else(|| pokelenny_files::store::missing(&self.path))
        })
    }

    /// What is wrong with the file's form, its absence included.
    pub(crate) fn faults(&self) -> Vec<Diagnostic> {
        if self.problems.is_empty() {
            self.parsed().err().into_iter().collect()
        } else {
            self.problems.clone()
        }
    }

    /// The file's bytes after `edit`, with its unknown keys kept. None if nothing changed.
    pub(super) fn edited(&self, edit: impl FnOnce(&mut T)) -> Result<Option<Bytes>, Diagnostic>
    where
        T: Clone + PartialEq,
    {
        let before = self.parsed()?;
        let mut after = before.clone();
        edit(&mut after);
        if after == *before {
            return Ok(None);
        }
        let as_json = |value: &T| serde_json::from_slice::<Value>(&to_bytes(value)).unwrap_or_default();
        let mut json = as_json(&after);
        graft(&self.raw().unwrap_or_default(), &as_json(before), &mut json);
        Ok(Some(to_bytes(&json)))
    }
}

/// A value as every project file is written.
pub(crate) fn to_bytes(value: &impl Serialize) -> Bytes {
    let mut bytes = serde_json::to_vec_pretty(value).expect("project files have only text keys");
    bytes.push(b'\n');
    bytes.into()
}

/// Scripts write `null` where there is nothing to say.
pub(super) fn text_or_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// Copies into `after` the keys that `file` has and its parsed view, `before`, lacks.
fn graft(file: &Value, before: &Value, after: &mut Value) {
    match (file, before, after) {
        (Value::Object(file), Value::Object(before), Value::Object(after)) => {
            for (key, value) in file {
                match (before.get(key), after.get_mut(key)) {
                    (Some(before), Some(after)) => graft(value, before, after),
                    (None, None) => drop(after.insert(key.clone(), value.clone())),
                    _ => {}
                }
            }
        }
        (Value::Array(file), Value::Array(before), Value::Array(after)) => {
            // Items that have ids may have been reordered.
            for (index, (file, before)) in file.iter().zip(before).enumerate().filter(|(_, (a, b))| a != b) {
                let moved_to =
                    before.get("id").map(|id| after.iter().position(|it| it.get("id") == Some(id)));
                if let Some(after) = moved_to.unwrap_or(Some(index)).and_then(|index| after.get_mut(index)) {
                    graft(file, before, after);
                }
            }
        }
        _ => {}
    }
}

/// A near miss is an error, because the value that the designer meant is not being used.
pub(crate) fn unknown_key<'a>(path: &Path, name: &str, known: impl Iterator<Item = &'a str>) -> Diagnostic {
    let message = format!("the key \"{name}\" is not known here");
    match nearest(name, known.filter(|it| *it != name)) {
        Some(meant) => Diagnostic::error("unknown-key", path, message, format!("rename it to \"{meant}\"")),
        None => Diagnostic::warning("unknown-key", path, message, "remove it; the game does not use it"),
    }
}

fn bad_json(path: &Path, utf8: &[u8], error: &serde_json::Error) -> Diagnostic {
    let text = error.to_string();
    let what = text.rsplit_once(" at line ").map_or(text.as_str(), |(what, _)| what);
    let what = what.replace("u32", "a whole number, 0 or more").replace("a sequence", "a list in [ ]");
    let line = utf8.split(|&byte| byte == b'\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    let is_at = |signs: &[&str]| signs.iter().any(|sign| rest.starts_with(sign.as_bytes()));
    let hint = match error.classify() {
        Category::Data => "correct this value; text goes in double quotes, and numbers do not",
        Category::Eof => "the file stops early: close every quote and bracket, or restore it",
        _ if what == "trailing comma" => "remove the comma after the last item",
        _ if is_at(&["//", "/*", "#", "```"]) => "remove this; JSON has no comments",
        _ if is_at(&["“", "”", "„", "'"]) => "use straight double quotes: \"",
        _ => "look here and on the line before for a missing comma, quote or bracket",
    };
    let message = format!("{} (column {})", pokelenny_files::wording::excerpt(&what, 200), error.column());
    Diagnostic::error("bad-json", path, message, hint).at_line(error.line().max(1))
}
