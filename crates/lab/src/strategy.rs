//! Whoever can take a seat in the lab: the levels, and three baselines to measure them by.

use std::fmt;
use std::sync::LazyLock;

use carrot_rules::{Level, Player, Position, Roll, Turn};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Any legal move.
    Random,
    /// Avoids running into the fox, then takes the most carrots now, else runs its leading bunny.
    Greedy,
    /// Any bunny, and then any of its ends that the page lights up.
    Child,
    Level(Level),
}

impl Strategy {
    /// `None` when the game is over.
    pub fn choose(self, position: &Position, roll: Roll, seed: u64) -> Option<Turn> {
        match self {
            Self::Random => position.turns(roll).choose(&mut Pcg32::seed_from_u64(seed)),
            Self::Greedy => carrot_bots::greedy(position, roll),
            Self::Child => child(position, roll, &mut Pcg32::seed_from_u64(seed)),
            Self::Level(level) => carrot_bots::choose(level, position, roll, seed),
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Child => "child",
            Self::Level(level) => Player::Computer(level).word(),
        }
    }
}

fn child(position: &Position, roll: Roll, random: &mut Pcg32) -> Option<Turn> {
    let bunny = position.turns(roll).map(|turn| turn.mv.from()).dedup().choose(random)?;
    let is_lit = |&turn: &Turn| !carrot_bots::hides_too_soon(position, turn);
    position.turns(roll).filter(|turn| turn.mv.from() == bunny).filter(is_lit).choose(random)
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Strategy>> = LazyLock::new(|| {
            let levels = Player::ALL.iter().filter_map(|&player| match player {
                Player::Human => None,
                Player::Computer(level) => Some(Strategy::Level(level)),
            });
            levels.chain([Strategy::Random, Strategy::Greedy, Strategy::Child]).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}
