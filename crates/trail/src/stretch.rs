//! The stretch of the ring that matters in a puzzle.

use carrot_rules::{Place, Puzzle, Roll};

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
