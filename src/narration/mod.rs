//! Telling a game: its sounds, what is said to the child, and the exact log.
//!
//! Each is a function of a cue and of what is fixed for the whole game, never of what the board
//! has become since. So they cannot disagree, and hurrying cannot change them.

mod board;
mod call;
mod cast;
mod log;
mod queue;
mod sound;

pub use board::{describe, describe_puzzle, surprises};
pub use call::{caption, is_outdated, is_routine, speech};
pub use carrot_sound::Sound;
pub use cast::{Cast, Kind};
pub use log::{line, result};
pub use queue::{Rank, Speech, SpeechQueue, Subject};
pub use sound::{mood, sound};
