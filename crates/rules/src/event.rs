//! What happened in a turn, step by step.

use crate::{Burrow, Fox, Place, Seat, Spring};

/// One thing that happened in a turn. A turn tells its events in order: the moving bunny's,
/// then the fox's. The moving bunny belongs to the seat whose turn it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player had no bunny to move.
    Passed,
    /// The bunny took a step along the ring.
    Hopped {
        /// Where it landed.
        to: Place,
        /// Which step of the move this was, from 1.
        step: u8,
    },
    /// The bunny found its cell full and went back one place.
    Bumped {
        /// Where it went.
        to: Place,
    },
    /// The bunny stepped into a burrow.
    Hid {
        /// Which burrow.
        burrow: Burrow,
        /// What it found there.
        carrots: u8,
    },
    /// The bunny stepped into the Valley.
    Arrived {
        /// What the Valley paid.
        carrots: u8,
    },
    /// The bunny ended on the fox's cell, or slid behind her on her second lap, and was caught.
    RanIntoFox,
    /// The fox took a step.
    FoxStepped {
        /// Where to.
        to: Fox,
    },
    /// The fox caught all of one seat's bunnies at a place.
    Caught {
        /// Whose.
        seat: Seat,
        /// Her cell, or the warren.
        place: Place,
        /// How many.
        count: u8,
    },
    /// The fox has begun her second lap, and takes longer moves from now on.
    FoxSpedUp,
    /// The bunny's run ended on this spring, which carried it.
    Sprang(Spring),
    /// The bunny took the treat from this cell, for [`TREAT_CARROTS`](crate::TREAT_CARROTS).
    TookTreat(Place),
}
