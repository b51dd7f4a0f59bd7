//! Why a puzzle is refused.

use super::{MOST_BUNNIES, MOST_DICE, MOST_FRIENDS};
use crate::Place;
use crate::board::CELL_ROOM;

/// Why a puzzle cannot be laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The place that the fox was given.
    #[error("the fox's place is from 1 to 40, not {0}")]
    Fox(u8),
    /// How many bunnies the child was given.
    #[error("a puzzle has 1 to {MOST_BUNNIES} bunnies, not {0}")]
    Bunnies(usize),
    /// How many friends were given.
    #[error("a puzzle has up to {MOST_FRIENDS} friends, not {0}")]
    Friends(usize),
    /// How many dice were given.
    #[error("a puzzle has 1 to {MOST_DICE} dice, not {0}")]
    Dice(usize),
    /// A friend was put in the warren.
    #[error("friends rest on cells 1 to 20, not in the warren")]
    FriendInWarren,
    /// This cell has more bunnies, friends included, than fit.
    #[error("cell {} has more than {CELL_ROOM} bunnies", .0.number())]
    Crowded(Place),
    /// A bunny or a friend is on this cell, and so is the fox.
    #[error("a bunny is on cell {}, where the fox is", .0.number())]
    OnFox(Place),
    /// A bunny or a friend is at this place, where the fox would already have caught it.
    #[error(
        "the fox is on her second lap, so no bunny can be behind her or in the warren, \
         but one is at place {}",
        .0.number()
    )]
    BehindFox(Place),
    /// One of the child's bunnies is on this cell, and so is a treat.
    #[error("a bunny starts on cell {}, where a treat lies", .0.number())]
    OnTreat(Place),
    /// One of the child's bunnies is on this cell, from which a spring leads.
    #[error("a bunny starts on cell {}, where a spring starts", .0.number())]
    OnSpring(Place),
}
