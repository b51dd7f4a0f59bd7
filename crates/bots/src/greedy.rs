//! A hasty child, for whom a team's target is set.

use carrot_rules::{Event, Move, Position, Roll, Turn};

/// Avoids running into the fox, then takes the most carrots now, else runs its leading bunny.
/// `None` when the game is over.
pub fn greedy(position: &Position, roll: Roll) -> Option<Turn> {
    position.turns(roll).max_by_key(|&turn| {
        let mut clear_of_fox = true;
        let after = position.play_telling(turn, |event| clear_of_fox &= event != Event::RanIntoFox);
        let carrots = after.map(|after| after.basket()).ok();
        (clear_of_fox, carrots, matches!(turn.mv, Move::Run(_)), turn.mv.from())
    })
}
