//! The stretch of the ring that matters in a puzzle.

use carrot_rules::{Attempt, Place, Puzzle, Roll};

/// The last stone of the longest stretch that starts at the warren.
const NEAR: u8 = 11;

/// The first stone of the stretch that leads to the Valley and holds everything in the puzzle. The
/// fox counts only if the dice can bring her there. `None` if it takes the whole ring, for the
/// warren or for her way round.
pub fn first_stone(puzzle: &Puzzle) -> Option<Place> {
    let start = puzzle.start();
    let (fox, things) = (start.fox(), start.surprises());
    let ends = things.springs().flat_map(|spring| [spring.from, spring.to]);
    let bunnies = start.bunnies().places().chain(start.friends().places());
    let first =
        bunnies.chain(things.treats()).chain(ends).min().filter(|&it| it != Place::WARREN)?;

    let fox_faces = start.dice().iter().filter(|&&roll| roll == Roll::Fox).count();
    let comes_to = |place| start.fox_moves_to(place).is_some_and(|it| usize::from(it) <= fox_faces);
    // Her two steps are worth seeing even if they stop just short.
    let heels = Place::new(first.number() - 1).filter(|_| start.fox_pace() > 1);
    if !comes_to(first) && !heels.is_some_and(comes_to) {
        return Some(first);
    }
    Some(fox.cell()).filter(|&cell| cell < first)
}

/// The last stone of a stretch that starts at the warren and holds all that can happen in the puzzle.
/// `None` unless the fox is at the warren's door and the bunnies keep near it.
pub fn last_stone(puzzle: &Puzzle) -> Option<Place> {
    let start = puzzle.start();
    if start.fox().steps_to_warren() != Some(1) || first_stone(puzzle).is_some() {
        return None;
    }
    let things = start.surprises();
    let ends = things.springs().flat_map(|spring| [spring.from, spring.to]);
    let others = start.friends().places().chain(things.treats()).chain(ends);
    Some(others.fold(reach(&start)?, Place::max)).filter(|it| it.number() <= NEAR)
}

/// The furthest stone on which any play puts a bunny. `None` if that is not near the warren.
fn reach(attempt: &Attempt) -> Option<Place> {
    let leader = attempt.bunnies().places().last().unwrap_or(Place::WARREN);
    let mut nexts = attempt.turns().flat_map(|turn| attempt.play(turn));
    let leader = Some(leader).filter(|it| it.number() <= NEAR)?;
    nexts.try_fold(leader, |furthest, next| Some(furthest.max(reach(&next)?)))
}
