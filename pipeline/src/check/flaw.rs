//! What can be wrong with any id, text or count.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::quoted;
use pokelenny_pack::is_safe_id;

use crate::project::MANIFEST;

/// The code, message and hint of an error that does not know its place yet.
pub(super) struct Flaw(pub(super) &'static str, pub(super) String, pub(super) String);

pub(super) fn id_flaw(kind: &str, id: &str) -> Option<Flaw> {
    let message = match id {
        _ if is_safe_id(id) => return None,
        "" => format!("the {kind} has no id"),
        _ => format!("the {kind}'s id {} is not a plain name", quoted(id)),
    };
    let hint = "give it an \"id\" of up to 80 small letters, digits, hyphens and underscores";
    Some(Flaw("bad-id", message, hint.to_owned()))
}

pub(super) fn twice(kind: &str, id: &str) -> Flaw {
    let message = format!("another {kind} already has the id {}", quoted(id));
    Flaw("duplicate-id", message, "give the newer one an id of its own".to_owned())
}

pub(super) fn required(what: &str, text: &str, most: usize) -> Option<Flaw> {
    let empty = || Flaw("empty-text", format!("the {what} is empty"), format!("write the {what}"));
    text.trim().is_empty().then(empty).or_else(|| too_long(what, text, most))
}

pub(super) fn too_long(what: &str, text: &str, most: usize) -> Option<Flaw> {
    let length = text.chars().count();
    let message = || format!("the {what} has {length} characters; the limit is {most}");
    (length > most).then(|| Flaw("limit", message(), "shorten it".to_owned()))
}

pub(super) fn past_limit(what: &str, count: usize, most: usize) -> Option<Diagnostic> {
    let message = format!("the project has {count} {what}; the limit is {most}");
    let error = || Diagnostic::error("limit", MANIFEST, message, "split it into several games");
    (count > most).then(error)
}
