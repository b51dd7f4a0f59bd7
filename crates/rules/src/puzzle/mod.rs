//! A puzzle: a checked starting position, and a row of dice that lie face up.

mod attempt;
#[cfg(feature = "bytes")]
mod bytes;
mod error;
mod json;

pub use attempt::{Attempt, Outcome};
#[cfg(feature = "bytes")]
pub use bytes::Puzzles;
pub use error::PuzzleError;

use crate::board::CELL_ROOM;
use crate::{Bunnies, Burrow, Fox, Place, Position, Roll, Seat, Setup, Surprises};

const MOST_BUNNIES: usize = 5;
const MOST_FRIENDS: usize = 12;
const MOST_DICE: usize = 12;

/// A valid puzzle. It serialises to the form that [`Puzzle::from_json`] reads.
///
/// ```
/// use carrot_rules::{Outcome, Puzzle};
///
/// let puzzle = Puzzle::from_json(r#"{"version":1,"fox":35,"bunnies":[16],"dice":[2,"fox"]}"#)?;
///
/// // The bunny runs to 18, and then hides with the fox face.
/// let mut attempt = puzzle.start();
/// while let Some(turn) = attempt.turns().last() {
///     attempt = attempt.play(turn)?;
/// }
/// assert_eq!((attempt.outcome(), attempt.bunnies().carrots()), (Some(Outcome::Safe), 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Attempt,
}

impl Puzzle {
    /// The seat that [`Event::Caught`](crate::Event::Caught) names for the child's bunnies.
    pub const CHILD: Seat = Seat(0);
    /// The seat that it names for friends.
    pub const FRIENDS: Seat = Seat(1);

    /// A puzzle without friends and with full burrows. The fox's place is from 1 to 40.
    pub fn new(fox: u8, bunnies: &[Place], dice: &[Roll]) -> Result<Self, PuzzleError> {
        if !(1..=MOST_BUNNIES).contains(&bunnies.len()) {
            return Err(PuzzleError::Bunnies(bunnies.len()));
        }
        if !(1..=MOST_DICE).contains(&dice.len()) {
            return Err(PuzzleError::Dice(dice.len()));
        }
        let mut position = Position::new(Setup::for_puzzle());
        position.fox = Fox::new(fox).ok_or(PuzzleError::Fox(fox))?;
        Self { start: Attempt::new(position, dice) }.with(Self::CHILD, bunnies)
    }

    /// The same puzzle, with friends resting on these cells. They never move, and fill cells.
    pub fn with_friends(self, friends: &[Place]) -> Result<Self, PuzzleError> {
        if friends.len() > MOST_FRIENDS {
            return Err(PuzzleError::Friends(friends.len()));
        }
        if friends.contains(&Place::WARREN) {
            return Err(PuzzleError::FriendInWarren);
        }
        self.with(Self::FRIENDS, friends)
    }

    /// The same puzzle, with no carrots in this burrow.
    #[must_use]
    pub fn with_empty(mut self, burrow: Burrow) -> Self {
        self.start.position.burrows[burrow.index()] = 0;
        self
    }

    /// The same puzzle, with these treats and springs. Friends may rest on them, and the child's
    /// bunnies may not start on them.
    pub fn with_surprises(mut self, surprises: Surprises) -> Result<Self, PuzzleError> {
        for place in self.start.bunnies().places() {
            if surprises.has_treat(place) {
                return Err(PuzzleError::OnTreat(place));
            }
            if surprises.spring_at(place).is_some() {
                return Err(PuzzleError::OnSpring(place));
            }
        }
        let position = &mut self.start.position;
        (position.setup, position.surprises) =
            (position.setup.with_surprises(surprises), surprises);
        Ok(self)
    }

    /// The puzzle before its first turn.
    pub fn start(&self) -> Attempt {
        self.start
    }

    /// Replaces a seat's bunnies.
    fn with(mut self, seat: Seat, places: &[Place]) -> Result<Self, PuzzleError> {
        let position = &mut self.start.position;
        let fox = position.fox;
        position.bunnies[seat.index()] = Bunnies::in_warren(0);
        for &place in places {
            if place == fox.cell() {
                return Err(PuzzleError::OnFox(place));
            }
            if fox.on_second_lap() && place < fox.cell() {
                return Err(PuzzleError::BehindFox(place));
            }
            if place != Place::WARREN && position.crowd(place) == CELL_ROOM {
                return Err(PuzzleError::Crowded(place));
            }
            position.bunnies[seat.index()].put(place);
        }
        Ok(self)
    }
}
