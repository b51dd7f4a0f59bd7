//! Running along the ring.

use super::*;

#[test]
fn a_number_is_that_many_steps() {
    let start = laid(10, &[&[0, 0], &[0]]);
    assert_eq!(places(after(start, run(Three, 0)), 0), [0, 3]);
    assert_eq!(told(start, run(Three, 0)), [hopped(1, 1), hopped(2, 2), hopped(3, 3)]);
    assert_eq!(after(start, run(Three, 0)).fox(), start.fox());
}

#[test]
fn a_fox_face_is_one_step_even_out_of_the_warren() {
    assert_eq!(places(after(laid(10, &[&[0], &[0]]), run(FoxFace, 0)), 0), [1]);
}

#[test]
fn a_player_with_a_bunny_in_play_must_move() {
    assert_eq!(laid(10, &[&[0], &[0]]).play(pass(Two)), Err(IllegalTurn::MustMove));
}

#[test]
fn only_ones_own_bunny_moves() {
    let start = laid(10, &[&[0], &[3]]);
    assert_eq!(start.play(run(Two, 3)), Err(IllegalTurn::NoBunny(Place(3))));
    assert_eq!(start.play(hide(Two, 3)), Err(IllegalTurn::NoBunny(Place(3))));
}

#[test]
fn without_bunnies_a_number_passes_the_turn() {
    let start = laid(10, &[&[], &[0]]);
    assert_eq!(turns(start, Four), [pass(Four)]);
    assert_eq!(told(start, pass(Four)), [Event::Passed]);
}

#[test]
fn without_bunnies_a_fox_face_moves_the_fox() {
    assert_eq!(after(laid(10, &[&[], &[0]]), pass(FoxFace)).fox().number(), 11);
}

#[test]
fn cell_twenty_is_not_yet_the_valley() {
    assert_eq!(places(after(laid(10, &[&[18], &[0]]), run(Two, 18)), 0), [20]);
}

#[test]
fn the_valley_needs_no_exact_count() {
    let events = told(laid(10, &[&[18], &[0]]), run(Five, 18));
    assert_eq!(events, [hopped(19, 1), hopped(20, 2), Event::Arrived { carrots: 5 }]);
}

#[test]
fn the_valley_pays_five_to_every_bunny() {
    let end = after(after(laid(10, &[&[19, 19], &[]]), run(Two, 19)), pass(Two));
    let bunnies = after(end, run(Two, 19)).bunnies[0];
    assert_eq!((bunnies.valley(), bunnies.carrots()), (2, 10));
}

#[test]
fn a_cell_holds_four_of_any_colours() {
    assert_eq!(places(after(laid(10, &[&[2, 5], &[5, 5]]), run(Three, 2)), 0), [5, 5]);
    assert_eq!(places(after(laid(10, &[&[2, 5], &[5, 5, 5]]), run(Three, 2)), 0), [4, 5]);
}

#[test]
fn two_full_cells_send_a_bunny_back_twice() {
    let start = laid(10, &[&[2], &[5; 4], &[4; 4]]);
    let bumps = [Event::Bumped { to: Place(4) }, Event::Bumped { to: Place(3) }];
    assert_eq!(told(start, run(Three, 2))[3..], bumps);
    assert_eq!(places(after(start, run(Three, 2)), 0), [3]);
}

#[test]
fn a_lifted_bunny_can_return_to_its_own_full_cell() {
    let start = laid(10, &[&[4], &[4, 4, 4], &[5; 4]]);
    assert_eq!(places(after(start, run(FoxFace, 4)), 0), [4]);
}

#[test]
fn a_bunny_can_end_back_in_the_warren() {
    let end = after(laid(10, &[&[0; 4], &[0; 4], &[1; 4]]), run(FoxFace, 0));
    assert_eq!((places(end, 0), end.fox().number()), (vec![0; 4], 11));
}

#[test]
fn full_cells_and_the_fox_can_be_hopped_over() {
    assert_eq!(places(after(laid(10, &[&[8], &[9; 4]]), run(Three, 8)), 0), [11]);
}

#[test]
fn a_bunny_that_ends_on_the_fox_is_caught() {
    let start = laid(10, &[&[9], &[0]]);
    assert_eq!(told(start, run(FoxFace, 9))[..2], [hopped(10, 1), Event::RanIntoFox]);
    assert_eq!(after(start, run(FoxFace, 9)).bunnies[0].caught(), 1);
}

#[test]
fn a_bunny_sent_back_onto_the_fox_is_caught() {
    assert_eq!(after(laid(10, &[&[9], &[11; 4]]), run(Two, 9)).bunnies[0].caught(), 1);
}
