//! The game's sound effects and tunes, as samples.
//!
//! ```
//! use carrot_sound::{RATE, Sound};
//!
//! let samples = Sound::Rattle.samples();
//! assert!(samples.len() < RATE as usize, "the die lands within a second");
//! ```
//!
//! The page only plays the samples, so what the tests measure here is what a child hears.

mod band;
mod effects;
mod garden;
mod instrument;
mod run;
mod tunes;

pub use band::{Band, Beat};
pub use effects::{Feeling, Sound};
pub use tunes::{Mood, Tune};

/// Samples a second. There is one channel.
pub const RATE: u32 = 24_000;
