//! Hiding in a burrow.

use super::*;

#[test]
fn hiding_needs_a_step_to_spare() {
    let start = laid(10, &[&[0], &[0]]);
    assert_eq!(turns(start, Three), [run(Three, 0)]);
    assert_eq!(start.play(hide(Three, 0)), Err(IllegalTurn::NoBurrow(Place::WARREN)));
}

#[test]
fn hiding_is_never_compulsory() {
    let start = laid(10, &[&[0, 0, 4, 17], &[0]]);
    assert_eq!(
        turns(start, Four),
        [run(Four, 0), hide(Four, 0), run(Four, 4), run(Four, 17), hide(Four, 17)]
    );
}

#[test]
fn a_bunny_on_the_door_hides_with_a_fox_face() {
    let end = after(laid(10, &[&[8], &[0]]), hide(FoxFace, 8));
    assert_eq!((end.bunnies[0].hidden(Burrow::ALL[1]), end.fox().number()), (1, 11));
}

#[test]
fn spare_steps_are_lost() {
    let hid = Event::Hid { burrow: Burrow::ALL[3], carrots: 4 };
    assert_eq!(told(laid(10, &[&[17], &[0]]), hide(Five, 17)), [hopped(18, 1), hid]);
}

#[test]
fn the_first_bunny_takes_all_and_a_later_one_is_only_safe() {
    let end = after(after(laid(10, &[&[13], &[13]]), hide(Two, 13)), hide(Two, 13));
    let [first, later, ..] = end.bunnies;
    assert_eq!((first.carrots(), later.carrots(), later.hidden(Burrow::ALL[2])), (3, 0, 1));
}

#[test]
fn the_fox_on_the_door_does_not_stop_hiding() {
    assert_eq!(after(laid(13, &[&[12], &[0]]), hide(Two, 12)).bunnies[0].carrots(), 3);
}

#[test]
fn a_hidden_bunny_has_finished_for_good() {
    let end = after(after(laid(12, &[&[13], &[0]]), hide(Two, 13)), run(FoxFace, 0));
    assert_eq!((end.bunnies[0].caught(), turns(end, Two)), (0, vec![pass(Two)]));
}
