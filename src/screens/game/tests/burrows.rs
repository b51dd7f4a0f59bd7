//! Burrows that light up only when they are worth hiding in.

use carrot_rules::Burrow;

use crate::state::tests::*;

/// The first player has bunnies in the warren and on stone 2, and the first burrow is empty.
const EMPTIED: &str = r#"{"roll":2,"from":0},{"roll":4,"from":0,"hide":true}"#;
const HIDE: Move = Move::Hide(Place::WARREN);

fn emptied(query: &'static str) -> Page {
    Page::at(query, EMPTIED, r#","rolled":4"#)
}

fn made(page: &Page) -> Option<Move> {
    page.record().turns().get(2).map(|turn| turn.mv)
}

#[test]
fn a_bunny_runs_past_a_quiet_burrow_at_one_tap_unless_the_guides_are_off() {
    for (query, mv) in [("", Some(Move::Run(Place::WARREN))), ("guides=off", None)] {
        let mut page = emptied(query);
        page.tap(Input::Pick(Place::WARREN));
        assert_eq!(made(&page), mv);
    }
}

#[test]
fn a_touch_on_a_quiet_burrow_asks_and_a_second_hides() {
    for first in [Input::Knock(Burrow::ALL[0]), Input::Move(HIDE)] {
        let mut page = emptied("");
        page.tap(Input::Lift(Place::WARREN));
        page.tap(first);
        assert_eq!(made(&page), None);
        page.tap(Input::Move(HIDE));
        assert_eq!(made(&page), Some(HIDE));
    }
}

#[test]
fn a_carried_bunny_goes_into_a_quiet_burrow_without_hopping_there_again() {
    let mut page = emptied("count=on");
    page.jab(Input::Lift(Place::WARREN));
    page.jab(Input::Carry(HIDE));
    assert!(matches!(page.session().phase().cue(), Some(Cue::Hid { carrots: 0, .. })));
}

#[test]
fn a_bunny_that_is_carried_to_the_fox_waits_for_a_confirmation() {
    let mut page = Page::at("", BEHIND_THE_FOX, r#","rolled":"fox""#);
    page.jab(Input::Lift(place(9)));
    page.tap(Input::Carry(Move::Run(place(9))));
    assert_eq!(page.session().phase().choice().unwrap().warned, Some(Move::Run(place(9))));
}
