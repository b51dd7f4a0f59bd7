//! A team's target on a board with surprises. No table could hold every board, so it is tried out.

use std::num::NonZeroU32;

use carrot_network::Random;
use carrot_rules::{Goal, Level, Position, Roll, Setup};

use crate::{choose, greedy};

/// Enough to place the target within a carrot, and few enough for the start of a game.
const GAMES: usize = 100;
/// The share of games, in percent, that the target should let the team win.
const WINS: usize = 55;

/// The target that `greedy`, with `easy` partners, comes nearest to reaching in that share of some
/// seeded games.
pub fn target(setup: &Setup) -> NonZeroU32 {
    let mut rules = setup.rules();
    rules.goal = Goal::Team { target: NonZeroU32::MAX };
    let mut random = Random::new(0);
    let baskets: [u8; GAMES] = std::array::from_fn(|number| {
        let table = setup.with_first(number % setup.players()).unwrap_or(*setup);
        basket(table.with_rules(rules), &mut random)
    });
    let wins = |target| baskets.iter().filter(|&&basket| basket >= target).count();
    let nearest = (1..=u8::MAX).min_by_key(|&target| (100 * wins(target) / GAMES).abs_diff(WINS));
    nearest.and_then(|target| NonZeroU32::new(target.into())).unwrap_or(NonZeroU32::MIN)
}

/// Plays one game, with the child in the first of the seats that have the most bunnies.
fn basket(setup: Setup, random: &mut Random) -> u8 {
    let child = setup.seats().min_by_key(|&seat| u8::MAX - setup.bunnies(seat));
    let mut position = Position::new(setup);
    loop {
        let roll = random.pick(&Roll::FACES);
        let turn = if position.turn() == child {
            greedy(&position, roll)
        } else {
            choose(Level::Easy, &position, roll, random.below(1 << 30) as u64)
        };
        match turn.and_then(|turn| position.play(turn).ok()) {
            Some(after) => position = after,
            None => return position.basket(),
        }
    }
}
