//! What each level does. How strong they are is tested in `carrot-lab`.

mod common;

use std::collections::HashSet;
use std::num::NonZeroU32;

use carrot_bots::{choose, hint};
use carrot_rules::Roll::{Five, Four, Fox, Three, Two};
use carrot_rules::*;
use common::{events, games, seeded};
use proptest::prelude::*;

fn levels() -> impl Iterator<Item = Level> {
    Player::ALL.iter().filter_map(|&player| match player {
        Player::Human => None,
        Player::Computer(level) => Some(level),
    })
}

/// What an onlooker would object to in a turn, beside another that could have been played.
fn fault(
    position: &Position,
    turn: Turn,
    other: Turn,
    may_sacrifice: bool,
) -> Option<&'static str> {
    let seat = position.turn()?;
    let turns = [turn, other];
    let [this, that] = turns.map(|turn| *position.play(turn).unwrap().bunnies(seat));
    let runs_into_fox = turns.map(|turn| events(position, turn).contains(&Event::RanIntoFox));
    let same_bunny = turn.mv.from() == other.mv.from();
    let is_poorer = this.carrots() < that.carrots();
    let loses_more = this.caught() > that.caught() && this.carrots() <= that.carrots();

    let rules = position.setup().rules();
    let last = Burrow::ALL[3];
    let is_contested = (rules.goal, rules.carrots) == (Goal::Race, Carrots::First)
        && position.carrots_in(last) > 0
        && position.setup().seats().any(|rival| {
            rival != seat && position.bunnies(rival).places().any(|place| place <= last.door())
        });
    let faults = [
        (runs_into_fox == [true, false], "runs into the fox"),
        (loses_more && (same_bunny || !may_sacrifice), "loses a bunny"),
        (
            is_poorer && turns.iter().all(|&turn| position.play(turn).unwrap().is_over()),
            "ends with fewer carrots",
        ),
        (
            same_bunny && this.valley() < that.valley() && !(may_sacrifice && is_contested),
            "stops short of the Valley",
        ),
    ];
    faults.into_iter().find_map(|(is_so, fault)| is_so.then_some(fault))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_level_plays_a_legal_turn_until_the_game_is_over(game in games(), seed: u64) {
        for (position, roll) in game {
            for level in levels() {
                let turn = choose(level, &position, roll, seed);
                prop_assert_eq!(turn.is_none(), position.is_over());
                prop_assert!(turn.is_none_or(|turn| position.turns(roll).any(|legal| legal == turn)));
            }
        }
    }

    #[test]
    fn no_level_and_no_hint_is_plainly_worse_at_once(game in games(), seed: u64) {
        for (position, roll) in game {
            let chosen = levels().filter_map(|level| Some((choose(level, &position, roll, seed)?, level == Level::Wise)));
            for (turn, may_sacrifice) in chosen.chain(hint(&position, roll).map(|hint| (hint.turn, false))) {
                for other in position.turns(roll) {
                    let fault = fault(&position, turn, other, may_sacrifice);
                    prop_assert_eq!(fault, None, "{:?} beside {:?} in {:?}", turn, other, position);
                }
            }
        }
    }

    #[test]
    fn no_level_hides_in_an_empty_burrow_while_the_fox_is_ten_steps_away(game in games(), seed: u64) {
        for (position, roll) in game {
            let is_idle = |turn: Turn| {
                let finds_nothing = events(&position, turn).iter().any(|event| matches!(event, Event::Hid { carrots: 0, .. }));
                let steps = |from: Place| match position.fox().steps_to_warren() {
                    Some(steps) if from == Place::WARREN => steps,
                    _ => (from.number() + CELLS - position.fox().cell().number()) % CELLS,
                };
                finds_nothing && turn.mv.from().is_some_and(|from| steps(from) >= 10)
            };
            let loses = |turn| events(&position, turn).iter().any(|event| match *event {
                Event::Caught { seat, .. } => Some(seat) == position.turn(),
                event => event == Event::RanIntoFox,
            });
            let is_forced = position.turns(roll).all(|turn| is_idle(turn) || loses(turn));
            for turn in levels().filter_map(|level| choose(level, &position, roll, seed)) {
                prop_assert!(is_forced || !is_idle(turn), "{:?} in {:?}", turn, position);
            }
        }
    }

    #[test]
    fn wise_ignores_the_seed(game in games(), seed: u64) {
        for (position, roll) in game.into_iter().step_by(7) {
            prop_assert_eq!(choose(Level::Wise, &position, roll, seed), choose(Level::Wise, &position, roll, 0));
        }
    }
}

#[test]
fn a_bunny_hides_rather_than_run_into_the_fox() {
    let record = br#"{"version":1,"players":2,"rules":{"bunnies":[1,1]},"turns":[
        {"roll":5,"from":0},{"roll":5,"from":0},{"roll":2,"from":5},{"roll":3,"from":5},
        {"roll":3,"from":7,"hide":true}]}"#;
    let position = *Record::from_bytes(record).unwrap().position();
    for level in levels() {
        let turn = choose(level, &position, Two, 0).unwrap();
        assert_eq!(turn.mv, Move::Hide(Place::new(8).unwrap()), "{level:?}");
    }
}

/// `choose` cannot match a level that it has not heard of, and would play it as `wise`.
#[test]
fn each_level_plays_a_game_of_its_own() {
    let game = |level| {
        let mut record = Record::new(Setup::new(2).unwrap());
        for (seed, roll) in (0..).zip(Roll::FACES.into_iter().cycle()) {
            let Some(turn) = choose(level, record.position(), roll, seed) else { break };
            record.play(turn).unwrap();
        }
        record.turns().to_vec()
    };
    assert_eq!(levels().map(game).collect::<HashSet<_>>().len(), levels().count());
}

/// A game of one bunny each. Seat 0 runs with each of its rolls, and so does seat 1, but for
/// hiding on a four.
fn duel(goal: Goal, own: &[Roll], other: &[Roll]) -> Position {
    let mut rules = HouseRules::default();
    rules.goal = goal;
    let setup = Setup::new(2).unwrap().with_bunnies(&[1, 1]).unwrap().with_rules(rules);
    let rolls =
        own.iter().zip(other).flat_map(|(&own, &other)| [(own, false), (other, other == Four)]);
    rolls.fold(Position::new(setup), |position, (roll, hide)| {
        position.play(position.turns(roll).nth(hide.into()).unwrap()).unwrap()
    })
}

const FINISHES_WITH_3: [Roll; 5] = [Five, Five, Four, Two, Two];
const FINISHES_WITH_5: [Roll; 5] = [Five; 5];

/// With the fox at its heels, `wise` rolls a three on cell 16: four sure carrots, or on for five.
fn hides_at_the_last_burrow(goal: Goal, other: [Roll; 5]) -> bool {
    let own = [Fox, Fox, Fox, Fox, Fox, Fox, Fox, Fox, Five, Fox, Fox, Fox];
    let position = duel(goal, &own, &[&other[..], &[Fox; 7]].concat());
    let turn = choose(Level::Wise, &position, Three, 0).unwrap();
    assert_eq!((turn.mv.from(), position.fox().cell().number()), (Place::new(16), 15));
    matches!(turn.mv, Move::Hide(_))
}

#[test]
fn wise_banks_when_ahead_and_gambles_when_behind() {
    assert!(hides_at_the_last_burrow(Goal::Race, FINISHES_WITH_3));
    assert!(!hides_at_the_last_burrow(Goal::Race, FINISHES_WITH_5));
}

#[test]
fn wise_gathers_what_its_team_lacks() {
    let team = |target| Goal::Team { target: NonZeroU32::new(target).unwrap() };
    assert!(hides_at_the_last_burrow(team(9), FINISHES_WITH_5));
    assert!(!hides_at_the_last_burrow(team(8), FINISHES_WITH_3));
}

#[test]
fn the_last_move_takes_five_carrots_rather_than_four() {
    let position = duel(Goal::Race, &[Five, Four, Five, Three], &[Four, Two, Two, Two]);
    for (level, seed) in levels().flat_map(|level| (0..50).map(move |seed| (level, seed))) {
        let turn = choose(level, &position, Five, seed).unwrap();
        assert_eq!(turn.mv, Move::Run(Place::new(17).unwrap()), "{level:?}");
    }
}

#[test]
fn easy_takes_the_carrots_that_fill_the_basket() {
    let hides = |target, seed| {
        let start = duel(Goal::Team { target: NonZeroU32::new(target).unwrap() }, &[], &[]);
        choose(Level::Easy, &start, Four, seed).unwrap().mv == Move::Hide(Place::WARREN)
    };
    assert!((0..100).all(|seed| hides(1, seed)));
    assert!((0..100).filter(|&seed| hides(2, seed)).count() < 35);
}

#[test]
fn easy_takes_the_first_carrot_that_it_sees_and_then_varies_with_its_seed() {
    let start = Position::new(Setup::new(2).unwrap());
    let hide = Turn { roll: Four, mv: Move::Hide(Place::WARREN) };
    assert!((0..100).all(|seed| choose(Level::Easy, &start, Four, seed) == Some(hide)));

    let run =
        |position: Position, roll| position.play(position.turns(roll).next().unwrap()).unwrap();
    let later = [Two, Two].into_iter().fold(start, run);
    let turns: HashSet<_> = (0..100).map(|seed| choose(Level::Easy, &later, Fox, seed)).collect();
    assert_eq!(turns.len(), 2);
}
