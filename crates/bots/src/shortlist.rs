//! The moves that a computer player does not make, because an onlooker would see a mistake.

use carrot_network::is_race;
use carrot_rules::{Burrow, Position, Roll, Seat};

use crate::candidate::{Candidate, Fate, prefer};

/// An empty burrow is worth a bunny only if the fox would have it within this many of her moves.
const SHELTER_MOVES: u8 = 4;

/// The candidates that are not plainly worse than another. None loses the moving bunny if that
/// can be avoided, or takes fewer carrots for nothing.
///
/// Two sacrifices remain, because each can win a game: leaving a hopeless bunny to the fox, and
/// taking a burrow's carrots from a rival instead of the Valley's five.
pub fn sensible(position: &Position, roll: Roll) -> Vec<Candidate> {
    without(position, roll, |one, other, seat| {
        takes_fewer_carrots(one, other, seat) && !denies_a_rival(position, one, seat)
    })
}

/// The sensible candidates that make no sacrifice.
pub fn cautious(position: &Position, roll: Roll) -> Vec<Candidate> {
    without(position, roll, |one, other, seat| {
        takes_fewer_carrots(one, other, seat) || loses_more_bunnies(one, other, seat)
    })
}

/// Drops hiding in an empty burrow while the fox is far off, unless nothing else is left.
pub fn purposeful(position: &Position, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    prefer(&mut candidates, |candidate| {
        let moves = || position.fox_moves_to(candidate.turn.mv.from()?);
        candidate.fate != Fate::Burrow(0) || moves().is_some_and(|moves| moves <= SHELTER_MOVES)
    });
    candidates
}

fn without(
    position: &Position,
    roll: Roll,
    is_worse: impl Fn(&Candidate, &Candidate, Seat) -> bool,
) -> Vec<Candidate> {
    let mut all = Candidate::all(position, roll).collect();
    let Some(seat) = position.turn() else { return all };
    for harm in [Fate::RanIntoFox, Fate::Overtaken] {
        prefer(&mut all, |candidate| candidate.fate != harm);
    }
    all.iter().copied().filter(|one| !all.iter().any(|other| is_worse(one, other, seat))).collect()
}

/// Fewer carrots, with the same bunnies left in play.
fn takes_fewer_carrots(one: &Candidate, other: &Candidate, seat: Seat) -> bool {
    let [one, other] = [one, other].map(|candidate| candidate.after.bunnies(seat));
    one.carrots() < other.carrots() && one.in_play().eq(other.in_play())
}

/// More bunnies caught, for no more carrots.
fn loses_more_bunnies(one: &Candidate, other: &Candidate, seat: Seat) -> bool {
    let [one, other] = [one, other].map(|candidate| candidate.after.bunnies(seat));
    one.caught() > other.caught() && one.carrots() <= other.carrots()
}

/// Whether it empties a burrow that a rival's bunny has not yet passed.
fn denies_a_rival(position: &Position, candidate: &Candidate, seat: Seat) -> bool {
    let after = &candidate.after;
    let emptied = Burrow::ALL
        .into_iter()
        .find(|&burrow| after.carrots_in(burrow) < position.carrots_in(burrow));
    let rivals = position.setup().seats().filter(|&other| other != seat && is_race(position));
    let mut places = rivals.flat_map(|rival| after.bunnies(rival).places());
    emptied.is_some_and(|burrow| places.any(|place| place <= burrow.door()))
}
