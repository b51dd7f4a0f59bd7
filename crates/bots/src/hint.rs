//! A good move, and a true reason for it that a child understands.

use carrot_rules::{Place, Position, Roll, Turn};

use crate::choice::{Choice, End, prefer};
use crate::search;

/// The fox is close behind a bunny that she would catch in this many moves.
const CLOSE: u8 = 3;

/// A move to suggest, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub turn: Turn,
    /// What to say of it.
    pub reason: Reason,
}

/// What can truly be said for a move. Where several things can, a hint gives the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// "This bunny can reach the Valley!"
    Valley,
    /// "There are carrots in this burrow!"
    Carrots,
    /// "The fox cannot catch a bunny in a burrow." The burrow is empty.
    Shelter,
    /// "Leave the warren before the fox gets there."
    LeaveWarren,
    /// "Run past the burrow: there are more carrots further on." The bunny could have hidden.
    RicherAhead,
    /// "The fox is close behind this bunny. Run!" She is at most three of her moves from it.
    Escape,
    /// "This bunny is behind: help it catch up." Its player has another further on.
    CatchUp,
    /// "This bunny gets nearer to the Valley."
    Onward,
    /// "No bunny can get ahead safely this time." Every move loses its bunny or gains no ground.
    Stuck,
}

/// The move that `wise` likes best among those that get a bunny ahead without losing it, or
/// among all if there is none; `None` when the player has no bunny to move.
pub fn hint(position: &Position, roll: Roll) -> Option<Hint> {
    let mut choices = Choice::all(position, roll).collect();
    // A sacrifice or a wait is now and then the best move, but not one to teach.
    prefer(&mut choices, |choice| reason(position, choice) != Some(Reason::Stuck));
    let choice = search::best_choice(position, choices)?;
    Some(Hint { turn: choice.turn, reason: reason(position, &choice)? })
}

fn reason(position: &Position, choice: &Choice) -> Option<Reason> {
    let from = choice.turn.mv.from()?;
    let bunnies = position.bunnies(position.turn()?);
    let is_chased = position.fox_moves_to(from).is_some_and(|moves| moves <= CLOSE);
    let mut places = bunnies.places();
    let is_last = places.next() == Some(from) && places.next().is_some();
    Some(match choice.end {
        End::Valley => Reason::Valley,
        End::Burrow(0) => Reason::Shelter,
        End::Burrow(_) => Reason::Carrots,
        End::Nowhere | End::RanIntoFox | End::Overtaken => Reason::Stuck,
        End::At(to) if to == from => Reason::Stuck,
        End::At(_) if from == Place::WARREN => Reason::LeaveWarren,
        End::At(to) if from.burrow_within(to.number() - from.number()).is_some() => {
            Reason::RicherAhead
        }
        End::At(_) if is_chased => Reason::Escape,
        End::At(_) if is_last => Reason::CatchUp,
        End::At(_) => Reason::Onward,
    })
}
