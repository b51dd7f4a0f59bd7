//! The fox.

use super::*;

#[test]
fn she_catches_everyone_on_the_cell_she_steps_on() {
    let start = laid(10, &[&[0, 11], &[11, 11]]);
    let seats: Vec<_> = start.setup().seats().collect();
    let caught = |seat: usize, count| Event::Caught { seat: seats[seat], place: Place(11), count };
    let stepped = Event::FoxStepped { to: start.fox().next().unwrap() };
    assert_eq!(told(start, run(FoxFace, 0)), [hopped(1, 1), stepped, caught(0, 1), caught(1, 2)]);
}

#[test]
fn she_stays_if_the_move_has_ended_the_game() {
    assert_eq!(after(laid(10, &[&[20], &[]]), run(FoxFace, 20)).fox().number(), 10);
}

#[test]
fn the_warren_is_safe_until_she_reaches_its_door() {
    let end = after(laid(19, &[&[0, 5], &[0]]), run(FoxFace, 5));
    assert_eq!((end.fox().cell(), end.crowd(Place::WARREN)), (Place(20), 2));
}

#[test]
fn at_the_door_she_empties_the_warren() {
    let end = after(laid(20, &[&[0, 5], &[0, 0, 1]]), run(FoxFace, 5));
    assert_eq!((end.fox().number(), end.fox().cell()), (21, Place(1)));
    assert_eq!((end.bunnies[0].caught(), end.bunnies[1].caught()), (1, 3));
}

#[test]
fn she_counts_her_steps_to_the_warren() {
    let steps = |fox| laid(fox, &[&[], &[15]]).fox().steps_to_warren();
    assert_eq!([steps(10), steps(20), steps(21)], [Some(11), Some(1), None]);
}

#[test]
fn her_speeding_up_is_told_once_and_only_if_the_game_goes_on() {
    let speeds_up =
        |fox, bunny| told(laid(fox, &[&[], &[bunny]]), pass(FoxFace)).contains(&Event::FoxSpedUp);
    assert_eq!(
        [speeds_up(19, 9), speeds_up(20, 9), speeds_up(21, 9), speeds_up(20, 0)],
        [false, true, false, false]
    );
}

#[test]
fn on_her_second_lap_she_takes_two_steps() {
    let end = after(laid(25, &[&[6, 7], &[]]), run(FoxFace, 7));
    assert_eq!((end.fox().number(), places(end, 0), end.bunnies[0].caught()), (27, vec![8], 1));
}

#[test]
fn she_always_completes_her_move() {
    assert_eq!(after(laid(25, &[&[], &[6]]), pass(FoxFace)).fox().number(), 27);
}

#[test]
fn she_stops_on_cell_twenty() {
    let end = after(laid(39, &[&[], &[20]]), pass(FoxFace));
    assert_eq!((end.fox().number(), end.is_over()), (40, true));
}

#[test]
fn her_moves_to_a_place_follow_her_pace() {
    let start = laid(10, &[&[0], &[0]]);
    let moves = |position: Position, place| position.fox_moves_to(Place(place));
    assert_eq!([11, 20, 0, 1, 4].map(|place| moves(start, place)), [1, 10, 11, 11, 13].map(Some));
    let earliest = sleepy(Position::new(Setup::new(4).unwrap()));
    assert_eq!(moves(earliest, 6), Some(20));
    assert_eq!(moves(laid(25, &[&[], &[9]]), 3), None);
}

#[test]
fn a_step_onto_an_empty_cell_tells_of_no_catch() {
    let start = laid(10, &[&[], &[0]]);
    let stepped = Event::FoxStepped { to: start.fox().next().unwrap() };
    assert_eq!(told(start, pass(FoxFace)), [Event::Passed, stepped]);
}
