//! The figure by which bots' runs are summed up.

/// The middle value, the lower of two; 0 where there is none.
pub(crate) fn median(values: &mut [u32]) -> u32 {
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
