//! One seeded game between strategies.

use carrot_rules::{Event, Position, Roll, Setup};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::strategy::Strategy;

/// One of the many independent seeds derived from a seed.
pub fn seed_for(seed: u64, branch: u64) -> u64 {
    let mix = |seed| Pcg64Mcg::seed_from_u64(seed).random::<u64>();
    mix(mix(seed) ^ branch)
}

/// A game in progress. As an iterator it plays, and yields the position after each turn.
pub struct Game<'a> {
    position: Position,
    seats: &'a [Strategy],
    random: Pcg64Mcg,
    things_met: usize,
}

/// How a game went.
pub struct Played {
    pub end: Position,
    pub turns: usize,
    /// How often a spring carried a bunny, or one took a treat.
    pub things_met: usize,
}

impl<'a> Game<'a> {
    /// A game of a series. Its dice depend on the series' seed and its own number alone, so any
    /// number of threads plays the same series; and the first move passes round the table.
    pub fn new(setup: Setup, seats: &'a [Strategy], seed: u64, number: u64) -> Self {
        let first = number % setup.players() as u64;
        Self {
            position: Position::new(setup.with_first(first as usize).unwrap_or(setup)),
            seats,
            random: Pcg64Mcg::seed_from_u64(seed_for(seed, number)),
            things_met: 0,
        }
    }

    /// Plays to the end.
    pub fn finish(mut self) -> Played {
        let turns = self.by_ref().count();
        Played { end: self.position, turns, things_met: self.things_met }
    }
}

impl Iterator for Game<'_> {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        let strategy = self.seats.get(self.position.turn()?.index())?;
        let roll = *Roll::FACES.choose(&mut self.random)?;
        let turn = strategy.choose(&self.position, roll, self.random.random())?;
        let count = |event| {
            self.things_met += usize::from(matches!(event, Event::Sprang(_) | Event::TookTreat(_)))
        };
        self.position = self.position.play_telling(turn, count).ok()?;
        Some(self.position)
    }
}
