//! A game's dice. Roll *n* depends only on the seed, so neither undo nor a reload changes it.

use carrot_rules::Roll;
use carrot_rules::reading::{Field, Object};
use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Serialize, Serializer};

/// Separate streams of the generator, so that no draw tells anything about another.
#[derive(Clone, Copy)]
enum Stream {
    Rolls = 1,
    ComputerChoices = 2,
    Variations = 3,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Dice {
    #[serde(serialize_with = "as_text")]
    pub(super) seed: u64,
    /// Undone rolls, next first. They may have come from a real die or another program.
    #[serde(serialize_with = "as_steps")]
    pub(super) kept: Vec<Roll>,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, kept: Vec::new() }
    }

    /// Tells this game from every other.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The roll for the turn with this number, counted from 0.
    pub fn throw(&mut self, turn: usize) -> Roll {
        if self.has_kept() {
            return self.kept.remove(0);
        }
        // The remainder of 64 bits favours no face by more than one part in 10^18.
        Roll::FACES[(self.draw(Stream::Rolls, turn) % Roll::FACES.len() as u64) as usize]
    }

    /// Puts rolls back, to come again in this order.
    pub fn keep(&mut self, rolls: impl Iterator<Item = Roll>) {
        self.kept = rolls.chain(self.kept.iter().copied()).collect();
    }

    pub fn forget_kept(&mut self) {
        self.kept.clear();
    }

    pub fn has_kept(&self) -> bool {
        !self.kept.is_empty()
    }

    /// The seed for a computer player's choice in this turn.
    pub fn computer_seed(&self, turn: usize) -> u64 {
        self.draw(Stream::ComputerChoices, turn)
    }

    /// A number below `count`, for what varies from game to game, such as who starts. Each `topic`
    /// has a number of its own, which stays the same all game.
    pub fn variation(&self, topic: usize, count: usize) -> usize {
        (self.draw(Stream::Variations, topic) % count as u64) as usize
    }

    fn draw(&self, stream: Stream, number: usize) -> u64 {
        let mut generator = Pcg32::new(self.seed, stream as u64);
        generator.advance(2 * number as u64);
        generator.next_u64()
    }

    pub(super) fn read(json: &Object, seed: u64) -> Self {
        let roll = |steps: Field| {
            Roll::ALL.into_iter().find(|roll| steps.parse() == Some(f64::from(roll.steps())))
        };
        let written = json.at("seed").parse::<String>();
        Self {
            seed: written.and_then(|seed| seed.parse().ok()).unwrap_or(seed),
            kept: json
                .at("kept")
                .items()
                .unwrap_or_default()
                .into_iter()
                .filter_map(roll)
                .collect(),
        }
    }
}

/// JavaScript rounds a number this large.
fn as_text<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

fn as_steps<S: Serializer>(rolls: &[Roll], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rolls.iter().map(|roll| roll.steps()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pearson's statistic for pairs of rolls against a fair die, with 24 degrees of freedom.
    fn chi_squared(pairs: impl Iterator<Item = (Roll, Roll)>) -> f64 {
        let pairs: Vec<_> = pairs.collect();
        let chance = |roll| {
            if roll == Roll::Fox { 2.0 / 6.0 } else { 1.0 / 6.0 }
        };
        let cells = Roll::ALL.into_iter().flat_map(|a| Roll::ALL.map(|b| (a, b)));
        cells
            .map(|cell| {
                let expected = pairs.len() as f64 * chance(cell.0) * chance(cell.1);
                (pairs.iter().filter(|&&pair| pair == cell).count() as f64 - expected).powi(2)
                    / expected
            })
            .sum()
    }

    /// A fair die stays below this 999 times in 1,000.
    const LIMIT: f64 = 51.2;

    #[test]
    fn the_die_is_fair_and_forgets_its_last_roll() {
        let mut dice = Dice::new(7);
        assert!(
            chi_squared((0..30_000).map(|n| (dice.throw(2 * n), dice.throw(2 * n + 1)))) < LIMIT
        );
    }

    #[test]
    fn the_first_rolls_are_fair_across_games() {
        assert!(
            chi_squared((0..30_000).map(Dice::new).map(|mut dice| (dice.throw(0), dice.throw(1))))
                < LIMIT
        );
    }

    /// Saved games rely on this: a change here would change their coming rolls.
    #[test]
    fn a_seed_always_gives_the_same_rolls() {
        let mut dice = Dice::new(2026);
        let rolls: Vec<_> = (0..16).map(|turn| dice.throw(turn).steps()).collect();
        assert_eq!(rolls, [2, 4, 4, 2, 3, 1, 1, 2, 3, 3, 1, 2, 2, 3, 5, 4]);
    }
}
