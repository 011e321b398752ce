//! QTI 2 and 3. An item is a page of XHTML with interactions in it, and a declaration of each one's right response.

mod item;
mod key;
mod page;

pub(super) use item::item;
