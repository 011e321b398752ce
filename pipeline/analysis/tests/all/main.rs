//! The analysis's tests, in one binary.

mod advice;
mod regrading;
mod simulated;
mod statistics;
