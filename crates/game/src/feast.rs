//! Counting the carrots out at the end of a game.

use carrot_rules::{Goal, Seat};

use crate::scene::Scene;

/// How far the count goes. Rivals' baskets are counted side by side, so the winner's goes on
/// longest. A team's are counted into one.
pub fn total(scene: &Scene) -> u8 {
    match scene.setup.rules().goal {
        Goal::Team { .. } => scene.scores.iter().sum(),
        _ => scene.scores.into_iter().max().unwrap_or(0),
    }
}

/// How many of a seat's carrots are among those counted so far.
pub fn counted_for(scene: &Scene, seat: Seat, counted: u8) -> u8 {
    let earlier = match scene.setup.rules().goal {
        Goal::Team { .. } => scene.scores[..seat.index()].iter().sum(),
        _ => 0,
    };
    scene.scores[seat.index()].min(counted.saturating_sub(earlier))
}
