//! Permanent ids.

use crate::limits;

/// Whether `id` can name a file or folder on every platform without leading out of its parent.
pub fn is_safe_id(id: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte);
    (1..=limits::ID_CHARS).contains(&id.len()) && id.bytes().all(allowed)
}
