//! A puzzle in play. Its turns are a game's; only the order of play and the ending differ.

use super::{MOST_DICE, Puzzle};
use crate::{Bunnies, Burrow, Event, Fox, IllegalTurn, Place, Position, Roll, Surprises, Turn};

/// How a puzzle ended. Whether a safe ending is also golden takes a solver to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Lost: the fox caught one of the child's bunnies.
    Caught,
    /// Lost: the dice ran out with a bunny still in play.
    OutOfDice,
    /// All the child's bunnies have finished.
    Safe,
}

/// A puzzle between two turns. Like a [`Position`], it is `Copy` and plays without allocating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    /// Always the child's turn. It stays private because no game could reach it.
    pub(super) position: Position,
    dice: [Roll; MOST_DICE],
    dice_count: u8,
    used: u8,
}

impl Attempt {
    pub(super) fn new(position: Position, row: &[Roll]) -> Self {
        let mut dice = [Roll::Fox; MOST_DICE];
        dice[..row.len()].copy_from_slice(row);
        Self { position, dice, dice_count: row.len() as u8, used: 0 }
    }

    /// The whole row of dice, the used ones included.
    pub fn dice(&self) -> &[Roll] {
        &self.dice[..self.dice_count.into()]
    }

    /// How many turns have been played.
    pub fn used(&self) -> usize {
        self.used.into()
    }

    /// The die of the next turn; `None` when the puzzle has ended.
    pub fn roll(&self) -> Option<Roll> {
        self.outcome().is_none().then(|| self.dice[self.used()])
    }

    /// How the puzzle ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.bunnies().caught() > 0 {
            Some(Outcome::Caught)
        } else if !self.bunnies().any_in_play() {
            Some(Outcome::Safe)
        } else {
            (self.used == self.dice_count).then_some(Outcome::OutOfDice)
        }
    }

    /// The child's bunnies and score.
    pub fn bunnies(&self) -> &Bunnies {
        self.position.bunnies(Puzzle::CHILD)
    }

    /// The resting friends.
    pub fn friends(&self) -> &Bunnies {
        self.position.bunnies(Puzzle::FRIENDS)
    }

    /// Where the fox is.
    pub fn fox(&self) -> Fox {
        self.position.fox()
    }

    /// As [`Position::fox_pace`].
    pub fn fox_pace(&self) -> u8 {
        self.position.fox_pace()
    }

    /// As [`Position::fox_moves_to`].
    pub fn fox_moves_to(&self, place: Place) -> Option<u8> {
        self.position.fox_moves_to(place)
    }

    /// What the next bunny into this burrow would find.
    pub fn carrots_in(&self, burrow: Burrow) -> u8 {
        self.position.carrots_in(burrow)
    }

    /// As [`Position::surprises`].
    pub fn surprises(&self) -> Surprises {
        self.position.surprises()
    }

    /// Every legal turn, in the order of [`Position::turns`]; none when the puzzle has ended.
    pub fn turns(&self) -> impl Iterator<Item = Turn> + Clone + use<> {
        self.roll().map(|roll| self.position.turns(roll)).into_iter().flatten()
    }

    /// The puzzle after a turn.
    pub fn play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        self.play_telling(turn, |_| {})
    }

    /// The puzzle after a turn, telling each [`Event`] on the way. An illegal turn tells none.
    pub fn play_telling(&self, turn: Turn, tell: impl FnMut(Event)) -> Result<Self, IllegalTurn> {
        if self.roll().ok_or(IllegalTurn::GameOver)? != turn.roll {
            return Err(IllegalTurn::WrongRoll);
        }
        let mut next = Self { used: self.used + 1, ..*self };
        let goes_on = |position: &Position| position.bunnies(Puzzle::CHILD).any_in_play();
        next.position.take_turn(Puzzle::CHILD, turn, goes_on, tell)?;
        Ok(next)
    }
}
