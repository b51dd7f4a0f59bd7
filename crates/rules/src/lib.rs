//! The rules of Carrot Valley, the record that a game is stored as, and [`Puzzle`]s.
//!
//! ```
//! use carrot_rules::{Event, Move, Place, Record, Roll, Setup, Turn};
//!
//! let mut record = Record::new(Setup::new(2)?);
//!
//! // From the warren, a 4 runs to cell 4 or hides in the first burrow.
//! let turns: Vec<Turn> = record.position().turns(Roll::Four).collect();
//! assert_eq!(turns[0].mv, Move::Run(Place::WARREN));
//! assert_eq!(turns[1].mv, Move::Hide(Place::WARREN));
//!
//! // Playing a turn tells what happened: three hops, then the burrow.
//! let events = record.play(turns[1])?;
//! assert!(matches!(events[3], Event::Hid { carrots: 1, .. }));
//!
//! // A game is its record.
//! let reopened = Record::from_json(&record.to_json())?;
//! assert_eq!(reopened.position(), record.position());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate has no clock, no randomness and no browser: the caller throws the die.
//! A [`Position`] is small and `Copy`, is only ever reached by legal turns from a
//! valid [`Setup`], and plays without allocating.
//!
//! The feature `bytes`, which is on by default, adds the readers of files and streams.

#![warn(missing_docs)]

mod board;
mod bunnies;
mod die;
mod event;
mod file;
mod house_rules;
mod play;
mod player;
mod position;
mod puzzle;
mod ready_board;
mod record;
mod setup;
mod surprises;
mod turn;

pub use board::{Burrow, CELLS, Fox, Place, TREAT_CARROTS, VALLEY_CARROTS};
pub use bunnies::Bunnies;
pub use die::Roll;
pub use event::Event;
pub use file::{Cause, MAX_RECORD_BYTES, RecordError};
pub use house_rules::{Carrots, Goal, HouseRules, Temper, WordRule};
pub use player::{Level, Player};
pub use position::Position;
pub use puzzle::{Attempt, Outcome, Puzzle, PuzzleError};
pub use ready_board::ReadyBoard;
pub use record::Record;
pub use setup::{MAX_PLAYERS, Seat, Setup, SetupError};
pub use surprises::{MAX_SPRINGS, MAX_TREATS, Spring, SurpriseError, Surprises};
pub use turn::{IllegalTurn, Move, Turn};
#[cfg(feature = "bytes")]
pub use {puzzle::Puzzles, record::Records};

/// For the workspace's other formats, which are read as records are. It may change in any release.
#[doc(hidden)]
pub mod reading {
    pub use crate::file::{Field, Kind, Object, trimmed};
}

#[cfg(test)]
mod tests;
