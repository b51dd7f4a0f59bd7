//! What a series of games adds up to.

use carrot_rules::{Goal, MAX_PLAYERS, Seat, Setup};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::game::{Game, Played};
use crate::statistics::Share;
use crate::strategy::Strategy;

/// A win is counted in twelfths, which two, three or four can share. Whole numbers add up the
/// same in any order, and so on any number of threads.
const WHOLE_WIN: u64 = 12;
/// Games in which more things are met than this are counted with it.
const MOST_MET: usize = 31;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    games: u64,
    turns: u64,
    ties: u64,
    someone_has_nothing: u64,
    starter_wins: u64,
    wins: [u64; MAX_PLAYERS],
    carrots: [u64; MAX_PLAYERS],
    /// How many games had each number of things met.
    by_things_met: [u64; MOST_MET + 1],
}

impl Tally {
    /// Plays a series on all cores. `setup` gives the table for each game's number.
    pub fn of_series(
        setup: impl Fn(u64) -> Setup + Sync,
        seats: &[Strategy],
        games: u64,
        seed: u64,
        progress: &ProgressBar,
    ) -> Self {
        (0..games)
            .into_par_iter()
            .map(|number| Game::new(setup(number), seats, seed, number).finish())
            .inspect(|_| progress.inc(1))
            .map(Self::of_game)
            .reduce(Self::default, Self::plus)
    }

    fn of_game(Played { end, turns, things_met }: Played) -> Self {
        let setup = end.setup();
        let winners: Vec<_> = end.winners().into_iter().flatten().collect();
        let sharing = if setup.rules().goal == Goal::Race { winners.len() } else { 1 };
        let mut tally =
            Self { games: 1, turns: turns as u64, ties: (sharing > 1).into(), ..Self::default() };
        for seat in winners {
            tally.wins[seat.index()] = WHOLE_WIN / sharing as u64;
        }
        for seat in setup.seats() {
            let carrots = end.bunnies(seat).carrots();
            tally.carrots[seat.index()] = carrots.into();
            tally.someone_has_nothing |= u64::from(carrots == 0);
        }
        tally.by_things_met[things_met.min(MOST_MET)] = 1;
        tally.starter_wins = tally.wins[setup.first().index()];
        tally
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            turns: self.turns + other.turns,
            ties: self.ties + other.ties,
            someone_has_nothing: self.someone_has_nothing + other.someone_has_nothing,
            starter_wins: self.starter_wins + other.starter_wins,
            wins: std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            carrots: std::array::from_fn(|seat| self.carrots[seat] + other.carrots[seat]),
            by_things_met: std::array::from_fn(|met| {
                self.by_things_met[met] + other.by_things_met[met]
            }),
        }
    }

    pub fn wins(&self, seat: Seat) -> Share {
        Share::new(self.wins[seat.index()] as f64 / WHOLE_WIN as f64, self.games)
    }

    pub fn starter_wins(&self) -> Share {
        Share::new(self.starter_wins as f64 / WHOLE_WIN as f64, self.games)
    }

    pub fn ties(&self) -> Share {
        Share::new(self.ties as f64, self.games)
    }

    pub fn someone_has_nothing(&self) -> Share {
        Share::new(self.someone_has_nothing as f64, self.games)
    }

    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.games as f64
    }

    /// The most things that are met in at least half of the games.
    pub fn median_things_met(&self) -> usize {
        let games_from = |met: usize| self.by_things_met[met..].iter().sum::<u64>();
        (0..=MOST_MET).rfind(|&met| 2 * games_from(met) >= self.games).unwrap_or(0)
    }

    pub fn mean_carrots(&self, seat: Seat) -> f64 {
        self.carrots[seat.index()] as f64 / self.games as f64
    }
}
