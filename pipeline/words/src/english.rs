//! The English messages, which say what messages and variables there are.

/// One of the game's messages.
#[derive(Debug)]
pub struct Message {
    pub(crate) id: &'static str,
    pub(crate) template: &'static str,
    pub(crate) variables: &'static [&'static str],
}

/// In the order of their ids.
pub(crate) const ENGLISH: &[Message] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

impl Message {
    /// The position of the message `id`, if it has exactly these variables. [`tr!`](crate::tr) asks as it compiles.
    #[doc(hidden)]
    pub const fn position(id: &str, variables: &[&str]) -> Option<usize> {
        let mut at = 0;
        while at < ENGLISH.len() && !ENGLISH[at].id.eq_ignore_ascii_case(id) {
            at += 1;
        }
        if at == ENGLISH.len() || ENGLISH[at].variables.len() != variables.len() {
            return None;
        }
        let mut wanted = ENGLISH[at].variables;
        while let [name, rest @ ..] = wanted {
            if !contains(variables, name) {
                return None;
            }
            wanted = rest;
        }
        Some(at)
    }
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => first.eq_ignore_ascii_case(name) || contains(rest, name),
    }
}
