//! The language that this thread's game is in.

use std::cell::{Cell, RefCell};

use pokelenny_pack::Language;

use crate::english::ENGLISH;
use crate::fill;
use crate::value::Value;

thread_local! {
    /// Each language is kept for good, once, so that a fixed message can stand where a literal would.
    static KEPT: RefCell<Vec<&'static Language>> = const { RefCell::new(Vec::new()) };
    static CURRENT: Cell<&'static Language> = Cell::new(keep(&Language::default()));
}

fn keep(language: &Language) -> &'static Language {
    KEPT.with_borrow_mut(|kept| {
        kept.iter().copied().find(|it| *it == language).unwrap_or_else(|| {
            let new = &*Box::leak(Box::new(language.clone()));
            kept.push(new);
            new
        })
    })
}

/// Makes [`tr!`](crate::tr) speak `language` on this thread. Until then it speaks English.
pub fn speak(language: &Language) {
    CURRENT.set(keep(language));
}

/// The current language's tag, such as `es`.
pub fn tag() -> &'static str {
    CURRENT.get().tag()
}

/// Whether the current language is written from right to left, so that screens are mirrored.
pub fn is_rtl() -> bool {
    fill::runs_leftwards(CURRENT.get())
}

/// `number` with the current language's separator between thousands.
pub fn grouped(number: u64) -> String {
    fill::grouped(CURRENT.get(), number)
}

#[doc(hidden)]
pub fn fixed(position: usize) -> &'static str {
    fill::template(CURRENT.get(), &ENGLISH[position]).0
}

#[doc(hidden)]
pub fn filled(position: usize, values: &[(&str, Value)]) -> String {
    fill::fill(CURRENT.get(), &ENGLISH[position], values)
}

/// A message in the current language: a `&'static str` if it has no variables, and otherwise a `String`.
///
/// `tr!("coins", count)` is short for `tr!("coins", count = count)`. It does not compile unless English has that
/// message, with exactly those variables.
#[macro_export]
macro_rules! tr {
    (@position $id:literal $($name:ident)*) => {{
        const POSITION: usize = $crate::Message::position($id, &[$(stringify!($name)),*])
            .expect(concat!("English has no message ", $id, " with exactly these variables:" $(, " $", stringify!($name))*));
        POSITION
    }};
    (@value $name:ident) => { $crate::Argument::value(&$name) };
    (@value $name:ident $value:expr) => { $crate::Argument::value(&$value) };
    ($id:literal) => { $crate::fixed($crate::tr!(@position $id)) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::filled(
            $crate::tr!(@position $id $($name)+),
            &[$((stringify!($name), $crate::tr!(@value $name $($value)?))),+],
        )
    };
}
