//! What holds in every game, under every house rule and on any board.

mod boards;

use std::num::NonZeroU32;

use boards::surprises;
use carrot_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A game needs at most 34 fox faces; this many rolls hold about 130.
const ROLLS: usize = 400;

prop_compose! {
    fn setups()(
        players in 2..=4usize, first: Index, bunnies: [Index; 4], short: bool, surprises in surprises(),
        words: [Index; WordRule::ALL.len()], target in 0..30u32,
    ) -> Setup {
        let mut rules = HouseRules::default();
        for (rule, word) in WordRule::ALL.iter().zip(words) {
            rules = word.get(&rule.options(rules).collect::<Vec<_>>()).1;
        }
        rules.goal = NonZeroU32::new(target / 2).map_or(Goal::Race, |target| Goal::Team { target });
        let setup = Setup::new(players).unwrap().with_first(first.index(players)).unwrap().with_rules(rules);
        let setup = setup.with_surprises(surprises);
        let bunnies = bunnies.map(|count| 1 + count.index(setup.usual_bunnies().into()));
        if short { setup.with_bunnies(&bunnies[..players]).unwrap() } else { setup }
    }
}

prop_compose! {
    fn games()(
        setup in setups(),
        players in [select(Player::ALL), select(Player::ALL), select(Player::ALL), select(Player::ALL)],
        picks in prop::collection::vec((select(&Roll::FACES[..]), any::<Index>()), ROLLS),
    ) -> Record {
        let mut record = Record::new(setup).with_players(&players[..setup.players()]).unwrap();
        for (roll, pick) in picks {
            let turns: Vec<_> = record.position().turns(roll).collect();
            if !turns.is_empty() {
                record.play(*pick.get(&turns)).unwrap();
            }
        }
        record
    }
}

fn positions(game: &Record) -> Vec<Position> {
    let mut positions = vec![Position::new(*game.setup())];
    for &turn in game.turns() {
        positions.push(positions.last().unwrap().play(turn).unwrap());
    }
    positions
}

fn crowd(position: &Position, place: Place) -> u8 {
    position.setup().seats().map(|seat| position.bunnies(seat).at(place)).sum()
}

fn all_places() -> impl Iterator<Item = Place> {
    (0..=CELLS).filter_map(Place::new)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_game_ends(game in games()) {
        prop_assert!(game.position().is_over());
    }

    #[test]
    fn no_bunny_appears_or_vanishes(game in games()) {
        for position in positions(&game) {
            for seat in game.setup().seats() {
                let bunnies = position.bunnies(seat);
                let hidden: u8 = Burrow::ALL.iter().map(|&burrow| bunnies.hidden(burrow)).sum();
                let all = bunnies.in_play().count() as u8 + hidden + bunnies.valley() + bunnies.caught();
                prop_assert_eq!(all, game.setup().bunnies(seat));
            }
        }
    }

    #[test]
    fn no_carrot_appears_or_vanishes(game in games()) {
        for position in positions(&game) {
            let all = || game.setup().seats().map(|seat| position.bunnies(seat));
            let from_valley: u8 = all().map(|bunnies| bunnies.valley() * VALLEY_CARROTS).sum();
            let from_burrows: u8 = Burrow::ALL.iter().map(|&burrow| match game.setup().rules().carrots {
                Carrots::Each => all().map(|bunnies| bunnies.hidden(burrow) * burrow.carrots()).sum(),
                _ => burrow.carrots() - position.carrots_in(burrow),
            }).sum();
            let taken = game.setup().surprises().treats().count() - position.surprises().treats().count();
            prop_assert_eq!(position.basket(), from_valley + from_burrows + taken as u8 * TREAT_CARROTS);
        }
    }

    #[test]
    fn no_cell_holds_five_and_none_is_shared_with_the_fox(game in games()) {
        for position in positions(&game) {
            prop_assert!(all_places().skip(1).all(|cell| crowd(&position, cell) <= 4));
            prop_assert_eq!(crowd(&position, position.fox().cell()), 0);
        }
    }

    #[test]
    fn each_fox_move_brings_her_one_nearer_and_the_last_catches(game in games()) {
        for (pair, turn) in positions(&game).windows(2).zip(game.turns()) {
            let [before, after] = [pair[0], pair[1]];
            if turn.roll != Roll::Fox || after.is_over() {
                continue;
            }
            for place in all_places() {
                match before.fox_moves_to(place) {
                    Some(1) => prop_assert_eq!(crowd(&after, place), 0),
                    moves => prop_assert_eq!(after.fox_moves_to(place), moves.map(|n| n - 1)),
                }
            }
        }
    }

    #[test]
    fn there_is_always_a_legal_turn_and_exactly_the_listed_ones_play(game in games()) {
        for position in positions(&game) {
            for roll in Roll::ALL {
                let moves = all_places().flat_map(|place| [Move::Run(place), Move::Hide(place)]);
                let turns = moves.chain([Move::Pass]).map(|mv| Turn { roll, mv });
                let playable: Vec<_> = turns.filter(|&turn| position.play(turn).is_ok()).collect();
                prop_assert_eq!(playable.is_empty(), position.is_over());
                prop_assert_eq!(playable, position.turns(roll).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn a_record_replays_to_the_same_position(game in games(), cut: Index, roll in select(&Roll::ALL[..])) {
        let turns = cut.index(game.turns().len() + 1);
        let mut record = game.rewound(turns);
        prop_assert_eq!(record.position(), &positions(&game)[turns]);
        prop_assert_eq!(record.roll(roll).is_ok(), !record.position().is_over());
        prop_assert_eq!(Record::from_bytes(record.to_json().as_bytes()), Ok(record));
    }

    #[test]
    fn a_mangled_record_is_refused_or_read_alike_by_both_readers(
        game in games(),
        edits in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), b'0'..=b'9'], any::<bool>()), 1..4),
    ) {
        let mut bytes = game.to_json().into_bytes();
        for (at, byte, remove) in edits {
            let at = at.index(bytes.len());
            if remove { bytes.remove(at); } else { bytes[at] = byte; }
        }
        let streamed: Vec<_> = Records::new(&bytes[..]).collect();
        match Record::from_bytes(&bytes) {
            Ok(record) => prop_assert_eq!(streamed, [Ok(record)]),
            Err(_) => prop_assert!(streamed.iter().any(Result::is_err)),
        }
    }
}
