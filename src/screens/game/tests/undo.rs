//! Undo: how far back it goes, when it ends, and that no roll changes.

use carrot_rules::Roll;

use crate::state::tests::*;

const AGAINST_COMPUTER: &str = r#","seats":["human","clever"],"rolled":4"#;

fn rolls(record: &Record) -> Vec<Roll> {
    record.turns().iter().map(|turn| turn.roll).chain(record.rolled()).collect()
}

fn can_undo(page: &Page) -> bool {
    page.game().can_undo(page.state.parts.settings().options())
}

#[test]
fn undo_takes_the_computers_reply_and_the_next_roll_with_it() {
    let mut page = Page::at("", "", AGAINST_COMPUTER);
    let choosing = page.record().clone();
    assert!(!can_undo(&page));
    page.make(Move::Run(Place::WARREN));
    page.tap(Input::Roll);
    assert_eq!(rolls(page.record()).len(), 3);
    page.tap(Input::Undo);
    assert_eq!(page.record(), &choosing);
    assert!(matches!(page.game().phase(), Phase::Choose(_)));
    assert_eq!(Record::from_json(page.stored().unwrap()), Ok(choosing));
}

#[test]
fn undo_passes_over_turns_that_had_no_choice() {
    let turns =
        r#"{"roll":4,"from":0},{"roll":2,"from":0},{"roll":2,"from":4},{"roll":2,"from":2}"#;
    let mut page = Page::at("", turns, r#","seats":["human","easy"],"rules":{"bunnies":[1,1]}"#);
    page.tap(Input::Undo);
    assert_eq!(rolls(page.record()), [Roll::Four]);
}

#[test]
fn the_same_dice_come_again_even_if_they_were_not_ours_and_after_a_reload() {
    let turns =
        r#"{"roll":4,"from":0},{"roll":2,"from":0},{"roll":5,"from":4},{"roll":"fox","from":2}"#;
    let mut page = Page::at("motion=off", turns, r#","seats":["human","easy"],"rolled":3"#);
    let thrown = rolls(page.record());
    page.tap(Input::Undo);
    page.tap(Input::Undo);
    assert_eq!(rolls(page.record()), [Roll::Four]);
    let mut page = Page::open("motion=off&realdie=on", page.stored().map(String::as_str));
    page.finish();
    assert_eq!(rolls(page.record())[..thrown.len()], thrown);
}

#[test]
fn undo_ends_once_the_next_person_has_rolled() {
    let mut page = Page::at("", "", r#","rolled":4,"dice":{"kept":[2]}"#);
    page.make(Move::Hide(Place::WARREN));
    assert!(can_undo(&page));
    page.jab(Input::Roll);
    assert!(!can_undo(&page));
    page.rest();
    assert!(!can_undo(&page), "nor after that person's forced move");
}

#[test]
fn adults_can_switch_undo_off() {
    let mut page = Page::at("undo=off", "", AGAINST_COMPUTER);
    page.make(Move::Run(Place::WARREN));
    page.tap(Input::Undo);
    assert_eq!(page.record().turns().len(), 2);
}

#[test]
fn a_wrong_face_is_corrected_by_touching_the_right_one() {
    let mut page = Page::at("realdie=on&undo=off", "", "");
    page.tap(Input::Face(Roll::Four));
    page.tap(Input::Face(Roll::Five));
    assert_eq!(rolls(page.record()), [Roll::Five]);
}

#[test]
fn a_wrong_face_is_taken_back_even_after_its_only_move_and_the_computers_reply() {
    for query in ["realdie=on", "realdie=on&undo=off"] {
        let mut page = Page::at(query, "", r#","seats":["human","easy"]"#);
        page.tap(Input::Face(Roll::Three));
        let reply = rolls(page.record())[1];
        page.tap(Input::Undo);
        assert!(page.game().awaits_face(page.state.parts.settings().options()));
        page.tap(Input::Face(Roll::Two));
        assert_eq!(rolls(page.record()), [Roll::Two, reply]);
    }
}

#[test]
fn with_a_real_die_undo_takes_back_the_move_and_then_its_face() {
    let mut page = Page::at("realdie=on", "", "");
    page.tap(Input::Face(Roll::Four));
    page.make(Move::Hide(Place::WARREN));
    for expected in [&[Roll::Four][..], &[]] {
        page.tap(Input::Undo);
        assert_eq!((page.record().turns().len(), &rolls(page.record())[..]), (0, expected));
    }
}

#[test]
fn with_undo_off_a_wrong_face_is_taken_back_after_a_chosen_move_too() {
    let mut page = Page::at("realdie=on&undo=off", "", "");
    page.tap(Input::Face(Roll::Four));
    page.make(Move::Hide(Place::WARREN));
    page.tap(Input::Undo);
    assert_eq!(rolls(page.record()), []);
}

#[test]
fn before_the_first_hop_by_hand_undo_takes_back_only_the_choice() {
    for seats in [r#"["human","easy"]"#, r#"["human","human"]"#] {
        let mut page =
            Page::at("count=on", BEHIND_THE_FOX, &format!(r#","seats":{seats},"rolled":4"#));
        let choosing = page.record().clone();
        page.make(Move::Run(Place::WARREN));
        page.tap(Input::Undo);
        assert!(*page.record() == choosing && page.game().phase().choice().is_some());
    }
}
