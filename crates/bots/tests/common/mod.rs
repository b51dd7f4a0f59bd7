//! Positions from random games at any table.

#[path = "../../../rules/tests/boards/mod.rs"]
mod boards;

use std::num::NonZeroU32;

use boards::surprises;
use carrot_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

prop_compose! {
    fn setups()(
        players in 2..=4usize, first: Index, bunnies: [Index; 4], short: bool, surprises in surprises(),
        words: [Index; WordRule::ALL.len()],
        target in select(&[0, 0, 0, 0, 1, 12, 30, u32::MAX][..]),
    ) -> Setup {
        let mut rules = HouseRules::default();
        for (rule, word) in WordRule::ALL.iter().zip(words) {
            rules = word.get(&rule.options(rules).collect::<Vec<_>>()).1;
        }
        rules.goal = NonZeroU32::new(target).map_or(Goal::Race, |target| Goal::Team { target });
        let setup = Setup::new(players).unwrap().with_first(first.index(players)).unwrap().with_rules(rules);
        let setup = setup.with_surprises(surprises);
        let bunnies = bunnies.map(|count| 1 + count.index(setup.usual_bunnies().into()));
        if short { setup.with_bunnies(&bunnies[..players]).unwrap() } else { setup }
    }
}

prop_compose! {
    /// Each position of a game, the last included, with the roll that came in it. The players
    /// seldom hide, so that the games last.
    pub fn games()(
        setup in setups(),
        picks in prop::collection::vec((select(&Roll::FACES[..]), any::<Index>(), prop::bool::weighted(0.2)), 300),
    ) -> Vec<(Position, Roll)> {
        let mut position = Position::new(setup);
        let mut game = Vec::new();
        for (roll, pick, may_hide) in picks {
            game.push((position, roll));
            if position.is_over() {
                break;
            }
            let turns: Vec<_> = position.turns(roll).filter(|turn| may_hide || !matches!(turn.mv, Move::Hide(_))).collect();
            position = position.play(*pick.get(&turns)).unwrap();
        }
        game
    }
}

pub fn events(position: &Position, turn: Turn) -> Vec<Event> {
    let mut events = Vec::new();
    position.play_telling(turn, |event| events.push(event)).unwrap();
    events
}
