//! A good move, and a true reason for it that a child understands.

use carrot_rules::{Place, Position, Roll, Turn};

use crate::candidate::{Candidate, Fate, prefer};
use crate::{search, shortlist};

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

/// What can truly be said for a move. Where several things can, a hint gives the first, except that
/// a treat and then a mushroom come before any other reason to run.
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
    /// "This bunny is behind. Help it catch up!" Its player has another further on.
    CatchUp,
    /// "This bunny gets nearer to the Valley."
    Onward,
    /// "No bunny can get ahead safely this time." Every move loses its bunny or gains no ground.
    Stuck,
    /// "There is a carrot on this stone!"
    Treat,
    /// "The mushroom will bounce this bunny ahead!"
    Mushroom,
}

/// The move that `wise` likes best among those that get a bunny ahead without losing it, or
/// among all if there is none; `None` when the player has no bunny to move.
pub fn hint(position: &Position, roll: Roll) -> Option<Hint> {
    let mut candidates = shortlist::cautious(position, roll);
    // A wait is now and then the best move, but not one to teach.
    prefer(&mut candidates, |candidate| reason(position, candidate) != Some(Reason::Stuck));
    let candidate = search::best_candidate(position, shortlist::purposeful(position, candidates))?;
    Some(Hint { turn: candidate.turn, reason: reason(position, &candidate)? })
}

fn reason(position: &Position, candidate: &Candidate) -> Option<Reason> {
    let from = candidate.turn.mv.from()?;
    let bunnies = position.bunnies(position.turn()?);
    let is_chased = position.fox_moves_to(from).is_some_and(|moves| moves <= CLOSE);
    // Then even a slide is an escape.
    let is_about_to_be_caught =
        candidate.turn.roll == Roll::Fox && position.fox_moves_to(from) == Some(1);
    let mut places = bunnies.places();
    let is_last = places.next() == Some(from) && places.next().is_some();
    Some(match candidate.fate {
        Fate::Valley => Reason::Valley,
        Fate::Burrow(0) => Reason::Shelter,
        Fate::Burrow(_) => Reason::Carrots,
        Fate::Passed | Fate::RanIntoFox | Fate::Overtaken => Reason::Stuck,
        Fate::At(_) if candidate.after.basket() > position.basket() => Reason::Treat,
        Fate::At(to) if to < from && is_about_to_be_caught => Reason::Escape,
        Fate::At(to) if to <= from => Reason::Stuck,
        Fate::At(_) if candidate.spring.is_some_and(|it| !it.is_slide()) => Reason::Mushroom,
        Fate::At(_) if from == Place::WARREN => Reason::LeaveWarren,
        Fate::At(to) if from.burrow_within(to.number() - from.number()).is_some() => {
            Reason::RicherAhead
        }
        Fate::At(_) if is_chased => Reason::Escape,
        Fate::At(_) if is_last => Reason::CatchUp,
        Fate::At(_) => Reason::Onward,
    })
}
