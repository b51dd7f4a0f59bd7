//! The end of the game.

use super::*;

#[test]
fn nobody_has_won_while_a_bunny_is_in_play() {
    assert_eq!(winners(after(laid(10, &[&[20], &[0]]), run(Two, 20))), None);
}

#[test]
fn most_carrots_wins() {
    let end = after(after(laid(10, &[&[18], &[20]]), hide(Two, 18)), run(Two, 20));
    assert_eq!(winners(end), Some(vec![1]));
}

#[test]
fn players_who_tie_share_the_win() {
    let end = after(after(laid(10, &[&[20], &[20], &[]]), run(Two, 20)), run(Two, 20));
    assert_eq!(winners(end), Some(vec![0, 1]));
}

#[test]
fn nothing_is_played_after_the_end() {
    let end = after(laid(10, &[&[20], &[]]), run(Two, 20));
    assert_eq!((turns(end, Two), end.play(pass(Two))), (vec![], Err(IllegalTurn::GameOver)));
}
