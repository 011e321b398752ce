//! Keeps what is in use, and lets go of the rest.

use std::collections::HashMap;
use std::hash::Hash;

/// The frames after which what has not been used is dropped, at the earliest.
const PATIENCE: u32 = 600;

/// Values in two generations. Using one keeps it young, so nothing that every frame needs is made twice.
pub(crate) struct Cache<K, V> {
    young: HashMap<K, V>,
    old: HashMap<K, V>,
    /// The cost of what may be made before the old are dropped.
    budget: usize,
    spent: usize,
    frames: u32,
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    pub(crate) fn new(budget: usize) -> Self {
        Self { young: HashMap::new(), old: HashMap::new(), budget, spent: 0, frames: 0 }
    }

    /// The value for `key`. Unless it is cached, `make` gives it, with its cost.
    pub(crate) fn get(&mut self, key: K, make: impl FnOnce() -> (V, usize)) -> V {
        let value = self.young.entry(key).or_insert_with_key(|key| {
            self.old.remove(key).unwrap_or_else(|| {
                let (value, cost) = make();
                self.spent += cost;
                value
            })
        });
        value.clone()
    }

    /// Call this between frames.
    pub(crate) fn sweep(&mut self) {
        self.frames += 1;
        if self.spent > self.budget || self.frames > PATIENCE {
            (self.old, self.spent, self.frames) = (std::mem::take(&mut self.young), 0, 0);
        }
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&K) -> bool) {
        self.young.retain(|key, _| keep(key));
        self.old.retain(|key, _| keep(key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_every_frame_uses_is_made_once_and_the_rest_is_dropped() {
        let (mut cache, mut made) = (Cache::new(10), 0);
        for frame in 0..100 {
            for key in (0..50).chain([1_000 + frame]) {
                cache.get(key, || (made += 1, 4));
            }
            cache.sweep();
        }
        assert_eq!(made, 150);
        assert!(cache.young.len() + cache.old.len() <= 2 * 53);
        (0..2 * PATIENCE + 2).for_each(|_| cache.sweep());
        assert!(cache.young.is_empty() && cache.old.is_empty());
    }
}
