//! QTI: version 1.2, as Canvas and Blackboard write it, and versions 2 and 3, which have a file for each item.

mod nodes;
mod read;
mod v1;
mod v2;
mod write;

pub(crate) use read::{ENDINGS, is_qti, read, read_package};
pub(crate) use write::write;
