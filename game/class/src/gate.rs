//! Who is asking, and whether they ask too often. It is settled before a request's body is read.
//!
//! Nothing goes by address, since a whole school may share one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use axum::http::request::Parts;

use crate::refusal::Refusal;

/// Requests a second, from one player or from one connection that is nobody's yet.
const RATE: f64 = 20.0;

/// A bucket of requests that fills at [`RATE`], and holds a second's worth. Clones share it.
#[derive(Clone)]
pub(crate) struct Pace(Arc<Mutex<(f64, Instant)>>);

impl Default for Pace {
    fn default() -> Self {
        Self(Arc::new(Mutex::new((RATE, Instant::now()))))
    }
}

impl Pace {
    /// Counts a request from nobody known against its connection.
    pub(crate) fn admit_stranger(request: &Parts) -> Result<(), Refusal> {
        request.extensions.get::<Self>().map_or(Ok(()), Self::admit)
    }

    pub(crate) fn admit(&self) -> Result<(), Refusal> {
        let (left, since) = &mut *lock(&self.0);
        let now = Instant::now();
        *left = RATE.min(*left + RATE * now.duration_since(std::mem::replace(since, now)).as_secs_f64());
        if *left < 1.0 {
            return Err(Refusal::TooFrequent);
        }
        *left -= 1.0;
        Ok(())
    }
}

/// The pace of each device's token. One player's devices share theirs.
#[derive(Clone, Default)]
pub(crate) struct Gate(Arc<Mutex<HashMap<String, Pace>>>);

impl Gate {
    pub(crate) fn pace_of(&self, token: &str) -> Option<Pace> {
        lock(&self.0).get(token).cloned()
    }

    pub(crate) fn let_in(&self, token: String, pace: Pace) {
        lock(&self.0).insert(token, pace);
    }

    pub(crate) fn shut_out(&self, token: &str) {
        lock(&self.0).remove(token);
    }

    pub(crate) fn replace(&self, paces: HashMap<String, Pace>) {
        *lock(&self.0) = paces;
    }
}

/// Nothing that is guarded here is ever left half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
