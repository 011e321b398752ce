//! What a question asks, whether it can be asked, and whether a response is right.
//!
//! Each kind has a file, in which it implements `Rules`. [`Task`] only hands each call on, so another kind
//! is another file and a line in its list.

mod any;
mod choice;
mod decimal;
mod fault;
mod gaps;
mod matching;
mod number;
mod order;
mod response;
mod rules;
#[cfg(test)]
mod tests;
mod typed;

pub use any::{Kind, Task, grade};
pub use choice::{Multiple, Single};
pub use fault::{Fault, Flaw, Part};
pub(crate) use fault::{text_fault, too_long};
pub use gaps::{Gap, Gaps};
pub use matching::{Matching, Pair};
pub use number::Number;
pub use order::Order;
pub use response::{Deal, Filling, Grade, Response, Summary};
pub use typed::Typed;
