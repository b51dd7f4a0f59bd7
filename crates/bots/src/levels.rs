//! The three computer players.

use carrot_rules::{Level, Position, Roll, Turn};

use crate::chance::Chance;
use crate::choice::{Choice, End, best};
use crate::network::Network;
use crate::search;

/// The turn that a level plays for a roll; `None` only when the game is over.
///
/// `seed` stands for the whims of `easy` and `clever`: give each turn its own. `wise` has none.
pub fn choose(level: Level, position: &Position, roll: Roll, seed: u64) -> Option<Turn> {
    let chance = Chance::new(seed);
    let choice = match level {
        Level::Easy => easy(position, roll, chance),
        Level::Clever => clever(position, roll, chance),
        // `Level` is not exhaustive; a test notices a new one that falls through to `wise`.
        _ => search::best_choice(position, Choice::all(position, roll).collect()),
    };
    choice.map(|choice| choice.turn)
}

/// Keeps clear of the fox, never misses the Valley and is drawn to carrots, but has no plan.
fn easy(position: &Position, roll: Roll, mut chance: Chance) -> Option<Choice> {
    best(Choice::harmless(position, roll), |choice| {
        let appeal = match choice.end {
            End::Valley => 2.0,
            End::Burrow(0) => -0.05,
            End::Burrow(_) => 0.1,
            _ => 0.0,
        };
        appeal + chance.fraction()
    })
}

/// Two moves whose harvests differ by less than this many carrots can look alike to `clever`.
const CLEVER_BLUR: f32 = 2.8;

/// Gathers carrots with a rough eye, whoever is ahead.
fn clever(position: &Position, roll: Roll, mut chance: Chance) -> Option<Choice> {
    let seat = position.turn()?;
    let mut network = Network::trained();
    best(Choice::harmless(position, roll), |choice| {
        network.forecast(&choice.after).harvest(position, seat) + CLEVER_BLUR * chance.fraction()
    })
}
