//! The solver agrees with playing out every line.

use carrot_bots::solve;
use carrot_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Every way to play on: a random player's chance of it, and its carrots if it is safe.
fn every_play(attempt: &Attempt) -> Vec<(f64, Option<u8>)> {
    if let Some(outcome) = attempt.outcome() {
        return vec![(1.0, (outcome == Outcome::Safe).then(|| attempt.bunnies().carrots()))];
    }
    let turns = attempt.turns().count() as f64;
    let plays = attempt.turns().flat_map(|turn| every_play(&attempt.play(turn).unwrap()));
    plays.map(|(chance, carrots)| (chance / turns, carrots)).collect()
}

fn places(most: usize) -> impl Strategy<Value = Vec<Place>> {
    prop::collection::vec((0..=CELLS).prop_map(|number| Place::new(number).unwrap()), 1..=most)
}

/// Those of some random things that can lie together.
fn surprises() -> impl Strategy<Value = Surprises> {
    (places(5), places(7)).prop_map(|(treats, ends)| {
        let springs = ends.chunks_exact(2).map(|ends| Spring { from: ends[0], to: ends[1] });
        let laid = springs.fold(Surprises::default(), |all, it| all.with_spring(it).unwrap_or(all));
        treats[1..].iter().fold(laid, |all, &cell| all.with_treat(cell).unwrap_or(all))
    })
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (bare_puzzles(), surprises()).prop_map(|(puzzle, surprises)| {
        let free = puzzle.start().bunnies().places().fold(surprises, Surprises::without);
        puzzle.with_surprises(free).unwrap()
    })
}

fn bare_puzzles() -> impl Strategy<Value = Puzzle> {
    let dice = prop::collection::vec(select(&Roll::FACES[..]), 1..=8);
    let parts = (1..=40u8, places(5), dice, places(3), 0..=4usize, any::<[bool; 4]>());
    parts.prop_filter_map("an impossible layout", |(fox, bunnies, dice, cells, crowd, empty)| {
        let puzzle =
            Puzzle::new(fox, &bunnies, &dice).ok()?.with_friends(&cells.repeat(crowd)).ok()?;
        let empty = Burrow::ALL.into_iter().filter(|burrow| empty[burrow.index()]);
        Some(empty.fold(puzzle, Puzzle::with_empty))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_agrees_with_brute_force_all_along_a_random_play(puzzle in puzzles(), picks: [Index; 9]) {
        let mut attempt = puzzle.start();
        for pick in picks {
            let plays = every_play(&attempt);
            let best = plays.iter().filter_map(|play| play.1).max();
            let chance_of = |least: Option<u8>| -> f64 {
                plays.iter().filter(|play| play.1.is_some() && play.1 >= least).map(|play| play.0).sum()
            };
            let solution = solve(&attempt);
            prop_assert_eq!(solution.best, best);
            prop_assert!((solution.safe - chance_of(None)).abs() < 1e-9);
            prop_assert!((solution.golden - chance_of(best)).abs() < 1e-9);

            let end = solution.line.iter().fold(attempt, |at, &turn| at.play(turn).unwrap());
            if best.is_some() {
                prop_assert_eq!(every_play(&end), [(1.0, best)]);
                prop_assert_eq!(end.outcome(), Some(Outcome::Safe));
            } else {
                prop_assert_eq!(solution.line, []);
            }

            let turns: Vec<_> = attempt.turns().collect();
            if !turns.is_empty() {
                attempt = attempt.play(*pick.get(&turns)).unwrap();
            }
        }
    }
}
