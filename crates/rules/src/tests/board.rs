//! The board and the start.

use super::*;

#[test]
fn the_ring_has_twenty_cells() {
    assert_eq!(Place::new(20).map(Place::number), Some(20));
    assert_eq!(Place::new(21), None);
}

#[test]
fn burrows_grow_richer_along_the_ring() {
    let start = laid(10, &[&[0], &[0]]);
    let burrows = Burrow::ALL.map(|burrow| (burrow.door().number(), start.carrots_in(burrow)));
    assert_eq!(burrows, [(3, 1), (8, 2), (13, 3), (18, 4)]);
}

#[test]
fn the_die_has_four_numbers_and_two_foxes() {
    assert_eq!(Roll::FACES, [FoxFace, Two, Three, Four, Five, FoxFace]);
    assert_eq!(Roll::ALL.map(Roll::steps), [2, 3, 4, 5, 1]);
}

#[test]
fn bunnies_and_the_fox_start_by_player_count() {
    for (players, bunnies, fox) in [(2, 5, 10), (3, 4, 8), (4, 4, 6)] {
        let start = Position::new(Setup::new(players).unwrap());
        assert_eq!(start.fox().number(), fox);
        assert_eq!(start.crowd(Place::WARREN), bunnies * players as u8);
        assert!((0..players).all(|seat| places(start, seat) == vec![0; bunnies.into()]));
    }
}

#[test]
fn the_game_is_for_two_to_four() {
    assert_eq!(Setup::new(1), Err(SetupError::Players(1)));
    assert_eq!(Setup::new(5), Err(SetupError::Players(5)));
}

#[test]
fn play_passes_clockwise_from_the_first_seat() {
    let mut position = Position::new(Setup::new(3).unwrap().with_first(1).unwrap());
    for seat in [1, 2, 0, 1] {
        assert_eq!(position.turn().map(Seat::index), Some(seat));
        position = after(position, run(Two, 0));
    }
}

#[test]
fn a_position_is_small() {
    assert!(size_of::<Position>() <= 128);
}
