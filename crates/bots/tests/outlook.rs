//! The odds mean what they say.

mod common;

use carrot_bots::{Weather, outlook};
use carrot_rules::*;
use common::{events, games, seeded};
use proptest::prelude::*;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// Where a run leaves its bunny before the fox moves; `None` if it is no longer in play.
fn resting_place(position: &Position, turn: Turn) -> Option<Place> {
    events(position, turn).into_iter().fold(turn.mv.from(), |place, event| match event {
        Event::Hopped { to, .. } | Event::Bumped { to } => Some(to),
        Event::Sprang(spring) => Some(spring.to),
        Event::Hid { .. } | Event::Arrived { .. } | Event::RanIntoFox => None,
        _ => place,
    })
}

/// Plays on at random until the seat's turn after next, leaving its bunny at `place` alone, and
/// says whether that is still there. `None` if the seat had nothing else to move.
fn rests(mut position: Position, seat: Seat, place: Place, dice: &mut Pcg32) -> Option<bool> {
    for _ in 1..2 * position.setup().players() {
        if position.bunnies(seat).at(place) == 0 {
            return Some(false);
        }
        let roll = Roll::FACES[dice.next_u32() as usize % Roll::FACES.len()];
        let leaves_it =
            |turn: &Turn| position.turn() != Some(seat) || turn.mv.from() != Some(place);
        let turns: Vec<_> = position.turns(roll).filter(leaves_it).collect();
        position =
            position.play(turns[(dice.next_u32() as usize).checked_rem(turns.len())?]).unwrap();
    }
    Some(position.bunnies(seat).at(place) > 0)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_odds_match_games_played_on(game in games(), seed: u64) {
        const TRIALS: u32 = 1500;
        let mut dice = Pcg32::seed_from_u64(seed);
        for (position, roll) in game {
            let Some((seat, turn)) = position.turn().zip(position.turns(roll).next()) else { continue };
            let Some(place) = resting_place(&position, turn) else { continue };
            let after = position.play(turn).unwrap();
            let percent = outlook(&position, turn).unwrap().percent;
            let trials = if percent.is_multiple_of(100) { 20 } else { TRIALS };
            let rested: Option<u32> = (0..trials).map(|_| rests(after, seat, place, &mut dice).map(u32::from)).sum();
            if let Some(rested) = rested {
                let measured = 100.0 * f64::from(rested) / f64::from(trials);
                prop_assert!((measured - f64::from(percent)).abs() < 5.0, "{percent}% against {measured}%");
            }
        }
    }

    #[test]
    fn a_finished_bunny_has_sun_and_a_lost_one_the_fox(game in games()) {
        for (position, roll) in game {
            for turn in position.turns(roll) {
                let seen = outlook(&position, turn).map(|outlook| (outlook.percent, outlook.weather));
                for event in events(&position, turn) {
                    match event {
                        Event::Hid { .. } | Event::Arrived { .. } => prop_assert_eq!(seen, Some((100, Weather::Sun))),
                        Event::RanIntoFox => prop_assert_eq!(seen, Some((0, Weather::Fox))),
                        Event::Passed => prop_assert_eq!(seen, None),
                        _ => {}
                    }
                }
            }
        }
    }
}

#[test]
fn the_weather_clears_with_each_cell_ahead_of_the_fox() {
    // Seat 0 stands on cell 9, and the fox on cell 10.
    let mut position = Position::new(Setup::new(2).unwrap().with_bunnies(&[1, 1]).unwrap());
    for roll in [Roll::Five, Roll::Two, Roll::Four, Roll::Two] {
        position = position.play(position.turns(roll).next().unwrap()).unwrap();
    }
    let run = |roll| {
        let outlook = outlook(&position, position.turns(roll).next().unwrap()).unwrap();
        (outlook.percent, outlook.weather)
    };
    let expected = [
        (30, Weather::Fox),
        (74, Weather::Cloud),
        (96, Weather::Sun),
        (100, Weather::Sun),
        (0, Weather::Fox),
    ];
    assert_eq!(Roll::ALL.map(run), expected);
}

#[test]
fn an_illegal_turn_has_no_outlook() {
    let turn = Turn { roll: Roll::Two, mv: Move::Hide(Place::WARREN) };
    assert_eq!(outlook(&Position::new(Setup::new(2).unwrap()), turn), None);
}
