//! When hiding is a sensible thing to offer to a child.

use carrot_rules::{Move, Position, Turn};

use crate::candidate::{Candidate, Fate};

/// Running on is risky if the fox would have the bunny within this many of her moves.
const RISKY_MOVES: u8 = 2;
/// A burrow is worth a bunny when its carrots and the player's bunnies in play add up to this. So
/// the more bunnies she has to spare, the poorer a burrow will do.
const WORTH: usize = 6;

/// Whether this turn hides a bunny that had better run on: it can reach the Valley, or the fox is
/// not near and the burrow is too poor.
pub fn hides_too_soon(position: &Position, turn: Turn) -> bool {
    let judge = || {
        let Fate::Burrow(carrots) = Candidate::of(position, turn)?.fate else { return None };
        let run = Candidate::of(position, Turn { mv: Move::Run(turn.mv.from()?), ..turn })?;
        let Fate::At(end) = run.fate else { return Some(run.fate == Fate::Valley) };
        let is_risky = run.after.fox_moves_to(end).is_some_and(|moves| moves <= RISKY_MOVES);
        let in_play = position.bunnies(position.turn()?).in_play().count();
        Some(!is_risky && (carrots == 0 || usize::from(carrots) + in_play < WORTH))
    };
    judge().unwrap_or(false)
}
